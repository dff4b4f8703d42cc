title: The moat
locks:
  river: {barrier: river, thing: ford, key: {player: {swims: true}}, action: Swim, affect: [0.2, 0.1]}
  door: {key: key, affect: [0.1, 0]}
items:
  ford: {}
  door: {}
  otter: {spawnable: false}
  smith: {spawnable: false}
  bell: {spawnable: false}
  fish: {carryable: true}
  coin: {carryable: true}
  key: {carryable: true, spawnable: false}
rules:
  learn: {inputs: [otter, fish], outputs: [player: {swims: true}, otter], affect: [0.1, 0]}
  buy: {inputs: [smith, coin], outputs: [key, smith], affect: [0, 0.1]}
  eat: {inputs: [fish], outputs: [player: {fed: true}]}
  ring: {inputs: [bell], outputs: [bell: {rung: true}], affect: [0.1, 0.1]}
areas:
  moat:
    goal: {bell: {rung: true}}
    target: [0.5, 0.3]
    scene: [otter, smith, bell]
    locks: [river, door]
    legend: {r: ford, d: door, o: otter, s: smith, b: bell}
    map: |
      ###################
      #.o...~~..s.#.....#
      #.....rr....#..b..#
      #.@...rr....d.....>
      #...*.~~..*.#..*..#
      ###################
