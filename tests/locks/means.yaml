# A pack that gives every evaluator the means: three locks of each kind that has a key here, a third kind
# to see early, and a guard for each key. Its areas are calm, middling and tense.
title: The means
layout:
  guards: [goose]
locks:
  river: {barrier: river, thing: ford, key: {player: {swims: true}}}
  door: {key: key}
  wall: {barrier: wall, thing: crack, key: powder}
  dark: {barrier: dark, thing: lamp_post, key: lantern}
  flame: {barrier: flame, thing: blaze, key: jug}
  bridge: {barrier: bridge, thing: gap, key: plank}
items:
  ford: {}
  door: {}
  crack: {}
  lamp_post: {}
  blaze: {}
  gap: {}
  goose: {spawnable: false}
  otter: {}
  smith: {}
  mortar: {}
  hearth: {}
  potter: {}
  sawyer: {}
  bell: {spawnable: false}
  gong: {spawnable: false}
  drum: {spawnable: false}
  fish: {carryable: true}
  coin: {carryable: true}
  charcoal: {carryable: true}
  clay: {carryable: true}
  log: {carryable: true}
  key: {carryable: true, spawnable: false}
  powder: {carryable: true, spawnable: false}
  lantern: {carryable: true, spawnable: false}
  jug: {carryable: true, spawnable: false}
  plank: {carryable: true, spawnable: false}
rules:
  learn: {inputs: [otter, fish], outputs: [player: {swims: true}, otter], areas: meadow}
  buy: {inputs: [smith, coin], outputs: [key, smith], areas: meadow}
  ring: {inputs: [bell], outputs: [bell: {rung: true}], affect: [0.6, -0.2]}
  mix: {inputs: [mortar, charcoal], outputs: [powder, mortar], areas: heath}
  kindle: {inputs: [hearth], outputs: [lantern, hearth], areas: heath}
  strike: {inputs: [gong], outputs: [gong: {rung: true}], affect: [-0.5, 0.3]}
  throw: {inputs: [potter, clay], outputs: [jug, potter], areas: wood}
  saw: {inputs: [sawyer, log], outputs: [plank, sawyer], areas: wood}
  beat: {inputs: [drum], outputs: [drum: {rung: true}], affect: [-0.5, 0.5]}
areas:
  meadow:
    goal: {bell: {rung: true}}
    target: [0.6, -0.2]
    scene: [bell, goose, goose]
    locks: [river, door]
    choose_locks: 2
    nooks: [river, river, door, door, wall]
  heath:
    goal: {gong: {rung: true}}
    target: [0.1, 0.1]
    scene: [gong, goose, goose]
    locks: [wall, dark]
    choose_locks: 2
    nooks: [wall, wall, dark, dark, flame]
  wood:
    goal: {drum: {rung: true}}
    target: [-0.4, 0.6]
    scene: [drum, goose, goose]
    locks: [flame, bridge]
    choose_locks: 2
    nooks: [flame, flame, bridge, bridge, door]
    shortcuts: 1
