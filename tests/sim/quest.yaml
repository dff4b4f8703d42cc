# The smallest pack that gives every evaluator its means on the endless journey.
layout: {guards: [dog]}
endless:
  locks:
    - {lock: river, won_in: pool, behind: island}
    - wall
    - dark
    - door
locks:
  river: {barrier: river, thing: ford, key: {player: {swims: true}}, affect: [0.2, 0.1], hint: Learn to swim.}
  wall: {barrier: wall, thing: crack, key: hammer}
  dark: {barrier: dark, thing: murk, key: {player: {sees: true}}}
  door: {key: key, uses_up: true, affect: [0.1, 0]}
items:
  ford: {name: deep water}
  crack: {}
  murk: {}
  door: {}
  hammer: {carryable: true}
  key: {carryable: true, spawnable: false}
  dog: {spawnable: false}
  bell: {spawnable: false}
  otter: {spawnable: false}
  shell: {spawnable: false}
  owl: {}
  chest: {}
rules:
  ring: {inputs: bell, outputs: [bell: {rung: true}], affect: [0.1, -0.1]}
  learn: {inputs: otter, outputs: [otter: {done: true}, player: {swims: true}], affect: [0.3, 0.2]}
  listen: {inputs: shell, outputs: [shell: {heard: true}], affect: [0.3, -0.2]}
  watch: {inputs: owl, outputs: [player: {sees: true}, owl], affect: [-0.2, 0]}
  search: {inputs: [chest: {empty: false}], outputs: [key, chest: {empty: true}], affect: [-0.1, 0.1]}
areas:
  field: {goal: {bell: {rung: true}}, scene: [bell]}
  pool: {goal: {otter: {done: true}}, scene: [otter]}
  island: {goal: {shell: {heard: true}}, scene: [shell]}
