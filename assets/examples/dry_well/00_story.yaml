# Generated land with all five kinds of lock. See docs/locks.md.
title: The Dry Well
start: [-0.2, -0.1]
opening: >-
  This morning the bucket came up with nothing in it but a snail. The grown-ups are holding a meeting
  about it. You have put on your boots, and are going up the valley to ask the water where it has got to.
ending: >-
  You race the water home and lose. By the time you reach the green the well is talking to itself again,
  and the meeting has just agreed that something ought to be done.

layout:
  guards: [watcher]

areas:
  meadows:
    name: The water meadows
    biomes: [meadow, marsh]
    goal: {sluice: {raised: true}}
    objective: Raise the sluice
    target: [0.45, 0.25]
    scene: [sluice, goose, goose]
    locks: [river, round_door]
    choose_locks: 2
    nooks: [river, river, round_door, round_door]
    finds: [whistle, apple, locket, supper]
    intro: The river is fat and pleased with itself, and the ditch to the village is dust. Something is shut.
    outro: A trickle, and no more. The trouble is further up.

  quarry:
    name: The old quarry
    biomes: [heath, wood]
    goal: {boulder: {shifted: true}}
    objective: Shift the boulder out of the stream bed
    target: [-0.1, 0.7]
    scene: [boulder, hound, hound]
    locks: [dark, wall]
    choose_locks: 2
    nooks: [wall, wall, dark, dark, river]
    finds: [spyglass, mirror, drum, cold_candle, flask]
    shortcuts: 1
    intro: The quarrymen left in a hurry, and the hill has been letting itself go ever since.
    outro: Behind the boulder the stream bed is warm, and it smells of smoke.

  springhead:
    name: The springhead
    biomes: [ash, autumn]
    goal: {spring: {flowing: true}}
    objective: Wake the spring
    target: [0.7, -0.15]
    steps: [5, 14]
    scene: [spring, wasps, wasps, wasps]
    locks: [flame, square_door, peaked_door]
    choose_locks: 3
    nooks: [flame, flame, dark, wall]
    finds: [bun, bell_rope, blanket, scarf]
    shortcuts: 1
    layout:
      aims: {backtracking: 0} # the last stretch should flow
    intro: The heath has been burning for a week. Somewhere behind the smoke a very small voice has stopped singing.
    outro: It runs over your boots and sets off down the hill without waiting.
