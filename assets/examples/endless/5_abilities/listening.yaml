# The key to the dark. A fallen bat is carried home past the badger, and shows how to see by ear.

areas:
  bat_cave:
    name: The Bats' Cave
    objective: Carry the fallen bat home past the badger, and learn how it sees in the dark
    goal: {cave: {entered: true}}
    target: [-0.1, -0.3]
    tolerance: 0.15
    scene: [cave, badger]
    intro: Something in the grass is ticking, like a very small clock.

items:
  cave:
    name: Cave
    isa: fixture
    description:
      - {when: [cave: {entered: true}], say: "You know every inch of it, and have never seen it."}
      - The lantern's light stops at the door, like a dog outside a shop. You would need a guide.
  badger:
    name: Badger
    isa: watcher
    description:
      - {when: [badger: {scratched: true}], say: "He has gone quite flat."}
      - He keeps the door. He also keeps trying to reach a place between his shoulders.
    talk:
      - {when: [badger: {scratched: true}], say: '"Go in. Go anywhere. Take the furniture."'}
      - '"Nobody goes in. I''m in a mood. I have been in it since it began to itch."'
  tussock:
    name: Ticking tussock
    description:
      - {when: [tussock: {searched: true}], say: "It is only grass now."}
      - There is a young bat in it, as big as your thumb, who cannot take off from the ground.
  bat: {name: Young bat, isa: earned, description: "It clicks, and listens, and knows where your nose is."}

rules:
  pick_up_bat:
    action: Pick up the bat
    areas: [bat_cave]
    inputs: [tussock: {searched: false}]
    outputs: [bat, tussock: {searched: true}, player: {heart: warm}]
    hint: Whatever is ticking in the grass knows its way in the dark.
    cues: [{pose: player, how: crouch, seconds: 0.8}]
    outcomes:
      answers:
        affect: [0.18, 0.2]
        feeling: delight
        text: >-
          It clicks at you. You click back, and it is so shocked at what you have said that it falls up your
          sleeve.
      ear:
        affect: [0.16, -0.2]
        feeling: tenderness
        text: It climbs you by inches, and hangs itself up behind your ear, where it is warm.
      mother:
        affect: [-0.24, -0.16]
        feeling: sorrow
        text: It is holding on to its mother, who has been cold for some time. You undo it a finger at a time.
      stoat:
        affect: [-0.18, 0.24]
        feeling: alarm
        text: >-
          A stoat has got there at the same moment. You are quicker by about a whisker, and feel the whisker.
  scratch_badger:
    action: Scratch his back
    areas: [bat_cave]
    inputs: [badger: {scratched: false}]
    outputs: [badger: {scratched: true}]
    hint: The badger has an itch that he cannot reach.
    cues: [{pose: player, how: push}, {gesture: rhythm, text: Left a bit}]
    outcomes:
      drums:
        affect: [0.2, 0.2]
        feeling: amusement
        text: Left. Down. There! His back leg goes like a mill, and rows him clean out of the doorway.
      melts:
        affect: [0.16, -0.2]
        feeling: comfort
        text: He sinks by degrees, like a loaf taken out too soon, until you could step over him.
      snaps:
        affect: [-0.2, 0.26]
        feeling: fright
        text: Wrong place. His teeth meet in your cuff. He holds on, and steers your hand to the right one.
      she_did_it:
        affect: [-0.22, -0.16]
        feeling: pity
        text: '"She used to do that," he says, and lies down with his face to the rock. "Go on, then."'
  learn_to_listen:
    action: Go in, and click
    areas: [bat_cave]
    inputs: [cave: {entered: false}, bat, badger: {scratched: true}]
    outputs: [cave: {entered: true}, badger, player: {listens: true, air: bright}]
    hint: Take the bat into the cave, and do as it does.
    cues: [{move: player, to: cave, by: [0, 0.1]}, {fade: out}, {gesture: rhythm, text: Click}, {fade: in}]
    outcomes:
      cathedral:
        affect: [0.28, 0.24]
        feeling: wonder
        text: >-
          It clicks, and you click, and all at once the echo has a shape: pillars, arches, ten thousand bats,
          all saying hello. You can see in the dark, with your ears.
      handed_up:
        affect: [0.32, 0]
        feeling: joy
        text: >-
          You copy it until the walls answer, and walk straight to the one who is calling. She takes it off
          your finger. No dark will stop you now.
      drips:
        affect: [0.2, -0.28]
        feeling: peace
        outputs: [cave: {entered: true}, badger, player: {listens: true, air: still}]
        text: >-
          You hang it up with the rest, and stand and click. Each drip shows you a little more of the room.
          The dark is only a place with the light off.
      by_shins:
        affect: [0, -0.3]
        feeling: weariness
        outputs: [cave: {entered: true}, badger, player: {listens: true, air: still}]
        text: >-
          Click, bump. Click, bump. Click, and you stop, because there is something there. It takes all night
          to hang up one bat, but you can go by ear.
      empty_roof:
        affect: [-0.26, -0.24]
        feeling: sorrow
        outputs: [cave: {entered: true}, badger, player: {listens: true, air: low}]
        text: >-
          You learn to hear the walls, and then the roof, and that the roof is bare. They have gone south. You
          hang it up where they were.
      not_taken:
        affect: [-0.32, 0.02]
        feeling: dismay
        outputs: [cave: {entered: true}, badger, player: {listens: true, air: low}]
        text: >-
          You find the roost by ear, as you could find anything now. It smells of you, and they shuffle away
          and leave a space all round it.
      breathing:
        affect: [-0.22, 0.32]
        feeling: horror
        outputs: [cave: {entered: true}, badger, player: {listens: true, air: wild}]
        text: >-
          Click: a wall. Click: a boulder. Click: the boulder is nearer. You throw the bat at the roof, and
          run out through the dark without touching a thing.
      all_at_once:
        affect: [0.02, 0.32]
        feeling: thrill
        outputs: [cave: {entered: true}, badger, player: {listens: true, air: wild}]
        text: >-
          You click too loudly, and the whole roof lets go. You run out in the thick of them, turning when
          they turn, and can hear every stone coming.
