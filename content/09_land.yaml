# The look of the later places. The glade is the built-in wood, and the ferry its marsh.

biomes:
  fairground:
    like: autumn
    frequency: 0
    shade: "#5e5446"
    grass: "#94985a"
    patch: "#a6a260"
  saltings:
    like: marsh
    frequency: 0
    shade: "#4c5a78"
    grass: "#869a9c"
    patch: "#96a6aa"
    path: "#cdc2ac"
    shallows: "#6a94ac"
    depths: "#3a6088"
    growth: {thicket: 1}
    trees: {snag: 2, alder: 1}
    flowers: {ling: 2, cotton: 1}
    on_grass: {marram: 3, straw: 2, glowcaps: 1}
    in_shallows: {rushes: 1}
  headland:
    like: heath
    frequency: 0
    drop: 1
    surf: 0.9
    mist: 0
    shade: "#3f6464"
    grass: "#6f9478"
    patch: "#829c80"
    cliff: "#9a96ac"
    growth: {thicket: 2, rock: 1}
    flowers: {thrift: 2, ling: 2}
  strand:
    like: coast
    frequency: 0
    surf: 0.7
    grass: "#8fae84"
    patch: "#9db888"
    path: "#dcc08c"
    sand: "#e2c898"
    shallows: "#6cb0c0"
    growth: {thicket: 1}
    thickets: {gorse: 1}
    on_grass: {marram: 5, pebbles: 1}
    on_sand: {shell: 3, starfish: 1, pebbles: 2}
  skerries:
    like: coast
    frequency: 0
    drop: 0.3
    growth: {thicket: 1, rock: 1}
