# The built-in biomes. A pack's `biomes` takes the same keys: see docs/worlds.md.
wood:
  height: 0.5
  moisture: 0.55
  tension: 0.5
  frequency: 2.2
  cover: 0.5
  bloom: 0.25
  ponds: 0.1
  props: 0.3
  growth: {tree: 12, thicket: 3, rock: 1}
  shade: "#265f57"
  grass: "#51976a"
  patch: "#60a062"
  path: "#ccb079"
  sand: "#edd29c"
  bank: "#764c3e"
  shallows: "#5498b2"
  depths: "#2b668e"
  cliff: "#78839f"
  surf: 0.35
  trees: {oak: 4, fir: 3, birch: 2, maple: 1}
  rocks: {rock: 1, boulders: 1}
  thickets: {bush: 2, bramble: 1}
  flowers: {daisies: 1, bluebells: 2}
  on_grass: {tuft: 14, fern: 2, mushrooms: 1, pebbles: 1}
  on_sand: {pebbles: 1}
  in_shallows: {lily: 2, rushes: 1}
  landmarks: {great_tree: 1, pool: 1, ruin: 1, woodpile: 1}
marsh:
  height: 0.3
  moisture: 0.9
  tension: 0.7
  cover: 0.35
  bloom: 0.25
  ponds: 0.6
  props: 0.3
  growth: {tree: 2, thicket: 5}
  shade: "#204e60"
  grass: "#607e5d"
  patch: "#6a8a60"
  path: "#b5996c"
  sand: "#ae975f"
  bank: "#533c4f"
  shallows: "#448d8a"
  depths: "#204e66"
  cliff: "#66708a"
  surf: 0.18
  mist: 0.5
  trees: {willow: 3, alder: 2, snag: 1}
  rocks: {boulders: 1, rock: 1}
  thickets: {reeds: 1}
  flowers: {cotton: 2, bluebells: 1}
  on_grass: {tuft: 6, marram: 2, cotton: 1, glowcaps: 1}
  on_sand: {pebbles: 1, marram: 1}
  in_shallows: {lily: 1, rushes: 1}
  landmarks: {drowned_tower: 1, jetty: 2, toadstool: 1}
coast:
  height: 0.1
  moisture: 0.45
  tension: 0.25
  sea: true
  cover: 0.2
  bloom: 0.25
  bare: 0.3
  props: 0.3
  growth: {tree: 1, thicket: 3, rock: 2}
  shade: "#327872"
  grass: "#6dab7d"
  patch: "#7cb479"
  path: "#f0d18e"
  sand: "#f4d79a"
  bank: "#dbab74"
  shallows: "#68a7bb"
  depths: "#265883"
  cliff: "#c8cedc"
  surf: 0.9
  trees: {pine: 1}
  rocks: {chalk: 2, crag: 1, boulders: 1}
  thickets: {gorse: 2, bush: 1}
  flowers: {thrift: 2, daisies: 1}
  on_grass: {marram: 2, tuft: 2, pebbles: 1}
  on_sand: {shell: 1, starfish: 1, pebbles: 2, marram: 1}
  landmarks: {wreck: 1, jetty: 1, watchtower: 1}
meadow:
  height: 0.35
  moisture: 0.3
  tension: 0.1
  frequency: 2.5
  cover: 0.12
  bloom: 0.6
  props: 0.3
  growth: {tree: 2, thicket: 4}
  shade: "#4f8f5c"
  grass: "#9cc268"
  patch: "#b0cc6c"
  path: "#ecd29a"
  sand: "#edd29c"
  bank: "#96603f"
  shallows: "#6cb4c8"
  depths: "#3884a6"
  cliff: "#c9b08c"
  surf: 0.3
  trees: {blossom: 3, birch: 1}
  rocks: {boulders: 1}
  thickets: {bush: 3, roses: 2}
  flowers: {poppies: 2, daisies: 2}
  on_grass: {tuft: 5, daisies: 1}
  on_sand: {pebbles: 1}
  in_shallows: {lily: 1}
  landmarks: {windmill: 1, orchard: 1, hayfield: 1, pool: 1}
autumn:
  height: 0.55
  moisture: 0.25
  tension: 0.35
  cover: 0.42
  bloom: 0.15
  props: 0.4
  growth: {tree: 10, thicket: 4, rock: 1}
  shade: "#7a4a42"
  grass: "#bf9450"
  patch: "#cda456"
  path: "#edd29c"
  sand: "#e6c48c"
  bank: "#5c3b3e"
  shallows: "#5a98a4"
  depths: "#2b5c80"
  cliff: "#a08878"
  surf: 0.25
  trees: {beech: 3, aspen: 2, maple: 1}
  rocks: {boulders: 1}
  thickets: {bracken: 1}
  flowers: {mushrooms: 1}
  on_grass: {straw: 5, litter: 6, mushrooms: 1}
  on_sand: {pebbles: 1}
  in_shallows: {rushes: 1}
  landmarks: {ruin: 1, woodpile: 1, toadstool: 1, orchard: 1}
heath:
  height: 0.75
  moisture: 0.55
  tension: 0.55
  frequency: 1.6
  cover: 0.22
  bloom: 0.55
  ponds: 0.15
  props: 0.3
  growth: {tree: 1, thicket: 6, rock: 4}
  shade: "#4a4678"
  grass: "#86809c"
  patch: "#988aac"
  path: "#cdbba4"
  sand: "#c8bca8"
  bank: "#4a3850"
  shallows: "#5888ac"
  depths: "#2a4878"
  cliff: "#78839f"
  surf: 0.2
  mist: 0.3
  trees: {pine: 3, snag: 1}
  rocks: {crag: 2, boulders: 1, rock: 1}
  thickets: {heather: 4, gorse: 1}
  flowers: {ling: 3, cotton: 1}
  on_grass: {straw: 3, ling: 2, pebbles: 1}
  on_sand: {pebbles: 1}
  in_shallows: {rushes: 1}
  landmarks: {stone_ring: 1, watchtower: 1, dolmen: 1}
snow:
  height: 0.95
  moisture: 0.75
  tension: 0.5
  frequency: 1.5
  cover: 0.35
  props: 0.12
  growth: {tree: 6, thicket: 2, rock: 2}
  shade: "#8c9cc8"
  grass: "#dde5f2"
  patch: "#eef3fa"
  path: "#b4b4c8"
  sand: "#c2e0e8"
  bank: "#8691ab"
  shallows: "#8cc4d8"
  depths: "#3d74a0"
  cliff: "#6f7ba0"
  surf: 0.15
  trees: {snow_fir: 1}
  rocks: {snow_rock: 1}
  thickets: {snow_bush: 1}
  flowers: {straw: 1}
  on_grass: {straw: 2, pebbles: 1}
  on_sand: {pebbles: 1}
  landmarks: {ice_spire: 2, dolmen: 1}
ash:
  height: 0.7
  moisture: 0.25
  tension: 1
  frequency: 2.5
  limit: 4
  cover: 0.35
  bloom: 0.15
  bare: 0.25
  props: 0.2
  growth: {tree: 3, thicket: 3, rock: 3}
  shade: "#332b48"
  grass: "#625868"
  patch: "#6e626e"
  path: "#a8928a"
  sand: "#8e7a78"
  bank: "#2b2140"
  shallows: "#4c7488"
  depths: "#283c60"
  cliff: "#5a5070"
  surf: 0.12
  mist: 0.25
  trees: {burnt_tree: 1}
  rocks: {basalt: 1}
  thickets: {thorns: 1}
  flowers: {cinders: 1}
  on_grass: {straw: 2, cinders: 1, pebbles: 2}
  on_sand: {cinders: 1, pebbles: 1}
  landmarks: {vent: 2, ruin: 1, stone_ring: 1}
