# Events: what happens by itself. None is ever a step of a puzzle, and none changes a thing.
#
# Each place has eight for the director to choose from, one in each direction of the plane, starting from
# pleasure and going round by excitement. It uses them sparingly, and never once the goal is met.
# Those that the world sets off are small,
# as they come whether or not they suit the story.
#
# The player may be anywhere, so cues are staged round them. What needs open water takes the camera there.

items:
  # Only ever pictured.
  event_moth: {name: Moth, spawnable: false, description: "As big as your hand."}
  event_gust: {name: Gust, spawnable: false, description: "Cold, and in a hurry."}
  event_star: {name: Shooting star, spawnable: false, description: "Green as a bottle."}
  event_rooks: {name: Rooks, spawnable: false, description: "All wings."}
  event_knots: {name: Knots, spawnable: false, description: "Little birds, more than you can count."}
  event_bats: {name: Bats, spawnable: false, description: "A stream of them."}
  event_limb: {name: Fallen limb, spawnable: false, description: "As thick as your waist."}
  event_leaf: {name: Leaf, spawnable: false, description: "One of the last."}
  event_nest: {name: Wren's nest, spawnable: false, description: "Lined with moss and down."}
  event_hedgehog: {name: Hedgehog, spawnable: false, description: "It has somewhere to be."}
  event_cow: {name: Cow, spawnable: false, description: "She wants only to look."}
  event_salmon: {name: Salmon, spawnable: false, description: "All silver."}
  event_snipe: {name: Snipe, spawnable: false, description: "Mostly beak."}
  event_mire: {name: Mire, spawnable: false, description: "Deeper than it looked."}
  event_lamb: {name: Drowned lamb, spawnable: false, description: "The river has it."}
  event_organ: {name: Fair organ, spawnable: false, description: "Nobody is turning it."}
  event_barrel: {name: Barrel, spawnable: false, description: "Empty, by the sound of it."}
  event_slate: {name: Slate, spawnable: false, description: "Off somebody's roof."}
  event_rose: {name: White rose, spawnable: false, description: "Open, in October."}
  event_headstone: {name: Small headstone, spawnable: false, description: "There is one date on it."}
  event_sheep: {name: Sheep, spawnable: false, description: "A warm heap."}
  event_shadow: {name: Your shadow, spawnable: false, description: "Ten feet tall."}
  event_spout: {name: Blowhole, spawnable: false, description: "The sea comes up through it."}
  event_turf: {name: Edge of the cliff, spawnable: false, description: "A yard of it."}
  event_spray: {name: Spray, spawnable: false, description: "The top of a wave."}
  event_sea_fire: {name: Sea fire, spawnable: false, description: "A wave, breaking green."}
  event_oar: {name: Oar, spawnable: false, description: "Blue and white, on the blade."}
  event_prints: {name: Footprints, spawnable: false, description: "Full of water."}
  event_starfish: {name: Starfish, spawnable: false, description: "Left by the gale."}
  event_step: {name: Footprint, spawnable: false, description: "It is not yours."}

rules:
  # Set off by the world.
  lantern_halo:
    trigger: enter
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [-0.03, 0.03]
    feeling: unease
    text: You cannot stop seeing Da's torn sail.
  seal_surfaces:
    trigger: near
    areas: [lighthouse]
    inputs: [seal, lighthouse: {lit: false}]
    outputs: [seal, lighthouse]
    affect: [0, 0.02]
    text: The seal lifts her head.
  hound_stirs:
    trigger: near
    areas: [cliffs]
    inputs: [hound: {quiet: false}]
    outputs: [hound]
    affect: [-0.02, 0.05]
    text: A chain drags. The hound has noticed you.
  road_forks:
    trigger: near
    areas: [chapel]
    inputs: [bell: {rung: true}, fingerpost]
    outputs: [bell, fingerpost]
    text: >-
      Up the cliff road, a wrecker's green light is fooling the boats. Down on the sands, something is crying. You
      can only go to one.
  wrack_goes_back:
    trigger: near
    areas: [ferry]
    inputs: [boat: {sound: true}, ferry_wrack]
    outputs: [boat]
    text: [{after: give_up_scarf, say: You toss the spare wrack back.}, The wrack can stay on the bank.]
  midnight:
    trigger: enter
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.04]
    text: The town clock strikes twelve.
  rain_on_glass:
    trigger: weather
    weather: rain
    inputs: [player]
    outputs: [player]
    affect: [-0.03, -0.02]
    text: Rain hisses on the lantern.

  # What you are most attached to. The dearer it is, the more these move you.
  keepsake_comfort:
    trigger: director
    inputs: [keepsake: {dearest: true}, player: {held_keepsake: false}]
    outputs: [keepsake, player: {held_keepsake: true}]
    affect: [0.16, -0.06]
    cues:
      - {carry: keepsake, by: [0.25, 0.15]}
      - {wait: 0.8}
    text: You hold on to {keepsake}. It is something of home.
  keepsake_scare:
    trigger: director
    inputs: [keepsake: {dearest: true}, player: {mislaid_keepsake: false}]
    outputs: [keepsake, player: {mislaid_keepsake: true}]
    affect: [-0.12, 0.14]
    cues:
      - {pose: player, how: tremble, seconds: 0.5}
      - {face: player, to: left, seconds: 0.3}
      - {face: player, to: right, seconds: 0.3}
      - {carry: keepsake, by: [0.25, 0.15]}
      - {pose: player, how: stand, seconds: 0.4}
    text: >-
      {keepsake} is gone! You turn out every pocket, sick with fright, before you find it in your other hand.

  # Slight ones for the whole road, once each. A larger event would overshoot a small miss.
  flame_nods:
    trigger: director
    inputs: [player: {flame_nods: false}]
    outputs: [player: {flame_nods: true}]
    affect: [0.1, 0]
    text: The flame leans ahead, like a dog that knows the way.
  second_wind:
    trigger: director
    inputs: [player: {second_wind: false}]
    outputs: [player: {second_wind: true}]
    affect: [0.07, 0.07]
    cues:
      - {sound: jig}
      - {pose: player, how: dance, seconds: 1.4}
      - {pose: player, how: stand}
    text: Your feet have found Da's jig.
  moth_blunders:
    trigger: director
    inputs: [player: {moth_blunders: false}]
    outputs: [player: {moth_blunders: true}]
    affect: [0, 0.1]
    cues:
      - {appear: event_moth, at: player, by: [2.5, 0.1], height: 1.5, scale: 1.2, seconds: 0}
      - {face: player, to: event_moth}
      - {move: event_moth, by: [-2, 0], seconds: 0.5, height: 0.3}
      - {shake: player, meanwhile: true}
      - {move: event_moth, by: [0.5, 0], seconds: 0.25, height: 0.7}
      - {move: event_moth, by: [-0.5, 0], seconds: 0.25, height: 0.3}
      - {move: event_moth, by: [2, 0], seconds: 0.6, height: 2.5}
      - {vanish: event_moth, seconds: 0.2}
    text: A huge moth bats against the glass.
  flame_ducks:
    trigger: director
    inputs: [player: {flame_ducks: false}]
    outputs: [player: {flame_ducks: true}]
    affect: [-0.07, 0.07]
    cues:
      - {appear: event_gust, at: player, by: [-2.5, 0.1], height: 0.2, seconds: 0}
      - {move: event_gust, by: [2, 0], seconds: 0.35}
      - {pose: player, how: crouch, props: {flame: low}}
      - {light: player, size: 3, seconds: 0}
      - {move: event_gust, by: [2.5, 0], seconds: 0.35}
      - {vanish: event_gust, seconds: 0.2}
      - {wait: 0.3}
      - {pose: player, how: stand}
    text: A gust knocks the flame flat.
  heel_blisters:
    trigger: director
    inputs: [player: {heel_blisters: false}]
    outputs: [player: {heel_blisters: true}]
    affect: [-0.1, 0]
    text: Your boot has rubbed through the sock.
  thinks_of_bed:
    trigger: director
    inputs: [player: {thinks_of_bed: false}]
    outputs: [player: {thinks_of_bed: true}]
    affect: [-0.07, -0.07]
    text: You think of your bed, with nobody in it.
  eyes_close:
    trigger: director
    inputs: [player: {eyes_close: false}]
    outputs: [player: {eyes_close: true}]
    affect: [0, -0.1]
    cues:
      - {pose: player, how: bow}
      - {fade: out, seconds: 0.9}
      - {wait: 0.3}
      - {pose: player, how: stand}
      - {fade: in, seconds: 0.4}
    text: For a few steps you are asleep.
  lantern_warms:
    trigger: director
    inputs: [player: {lantern_warms: false}]
    outputs: [player: {lantern_warms: true}]
    affect: [0.07, -0.07]
    text: The lantern is as warm as a cat.

  # The Home Glade.
  bun_in_pocket:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [0.2, 0]
    text: Mam has slipped seed cake into your coat.
  shooting_star:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [0.14, 0.14]
    cues:
      - {appear: event_star, at: player, by: [-4.5, 0], height: 3, scale: 1.4, seconds: 0}
      - {light: event_star, size: 5, seconds: 0}
      - {face: player, to: up}
      - {move: event_star, by: [9, 0], seconds: 1.2, height: 1.8}
      - {face: player, to: right}
      - {vanish: event_star, seconds: 0.3, meanwhile: true}
      - {light: event_star, size: 0, seconds: 0.3}
    text: A green star falls, going your way.
  rooks_go_up:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.2]
    cues:
      - {appear: event_rooks, at: player, by: [-2.5, 0.2], height: 0.6, seconds: 0}
      - {appear: event_rooks#2, at: player, by: [2.5, 0.2], height: 0.4, seconds: 0}
      - {pose: player, how: crouch}
      - {move: event_rooks, by: [5, 0], seconds: 1.5, height: 3.5, meanwhile: true}
      - {move: event_rooks#2, by: [-5, 0], seconds: 1.5, height: 3}
      - {vanish: event_rooks, seconds: 0.2, meanwhile: true}
      - {vanish: event_rooks#2, seconds: 0.2}
      - {pose: player, how: stand}
    text: Every rook in the wood goes up at once.
  limb_falls:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, 0.14]
    cues:
      - {sound: knock}
      - {appear: event_limb, at: player, by: [0, 0.1], height: 3.2, seconds: 0.2}
      - {shake: event_limb, seconds: 0.4}
      - {move: player, by: [1.5, 0], seconds: 0.4, hop: 0.4, meanwhile: true}
      - {move: event_limb, by: [0, 0], seconds: 0.45, height: 0}
      - {sound: thud}
      - {burst: dust, at: event_limb}
      - {face: player, to: event_limb}
      - {shake: screen, seconds: 0.5}
    text: A limb thumps down where you stood.
  spilt_nest:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [-0.2, 0]
    cues:
      - {appear: event_nest, at: player, by: [1.2, 0.2], seconds: 0.5}
      - {face: player, to: event_nest}
      - {pose: player, how: crouch, seconds: 0.8}
    text: A fallen wren's nest, so carefully lined.
  dark_village:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, -0.14]
    text: Not one window is lit, down the whole valley.
  leaves_settle:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [0, -0.2]
    cues:
      - {appear: event_leaf, at: player, by: [-1, 0.2], height: 2, scale: 1.3, seconds: 0}
      - {appear: event_leaf#2, at: player, by: [1.3, 0.3], height: 2.8, scale: 1.3, seconds: 0}
      - {pose: event_leaf, how: swing}
      - {pose: event_leaf#2, how: swing}
      - {move: event_leaf#2, by: [-0.4, 0], seconds: 2.2, height: 0, meanwhile: true}
      - {move: event_leaf, by: [0.3, 0], seconds: 1.5, height: 0}
      - {pose: event_leaf, how: stand, seconds: 0.7}
      - {pose: event_leaf#2, how: stand}
    text: The wind drops, and the last leaves settle.
  hedgehog_passes:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [0.14, -0.14]
    cues:
      - {appear: event_hedgehog, at: player, by: [-1.8, 0.6], seconds: 0.2}
      - {face: player, to: down}
      - {move: event_hedgehog, by: [1.8, 0], seconds: 0.8}
      - {burst: dust, at: event_hedgehog, by: [0.4, 0]}
      - {move: event_hedgehog, by: [0, 0], seconds: 0.3, hop: 0.25}
      - {move: event_hedgehog, by: [1.8, 0], seconds: 0.8}
    text: A hedgehog trundles by, and sneezes.

  # The Ferry.
  cows_come:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [0.2, 0]
    cues:
      - {appear: event_cow, at: player, by: [-3.2, 0], meanwhile: true, seconds: 0.4}
      - {appear: event_cow#2, at: player, by: [-2.8, -1], meanwhile: true, seconds: 0.4}
      - {appear: event_cow#3, at: player, by: [-3.1, 1.1], seconds: 0.4}
      - {move: event_cow, by: [1.7, 0], seconds: 1.2, meanwhile: true}
      - {move: event_cow#2, by: [1.7, 0], seconds: 1.2, meanwhile: true}
      - {move: event_cow#3, by: [1.6, 0], seconds: 1.2}
      - {face: player, to: event_cow}
      - {wait: 0.5}
    text: Three cows come to breathe on you kindly.
  salmon_leaps:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [0.14, 0.14]
    cues:
      - {camera: [22.5, 10.8], seconds: 0.6}
      - {light: [22.5, 10.8], size: 7, seconds: 0}
      - {appear: event_salmon, at: [21, 10.8], scale: 1.6, seconds: 0}
      - {burst: splash, at: event_salmon}
      - {move: event_salmon, by: [2.5, 0], seconds: 1, hop: 1.6}
      - {sound: splash}
      - {burst: splash, at: event_salmon}
      - {vanish: event_salmon, seconds: 0.1}
      - {burst: ring, at: event_salmon, seconds: 0.5}
    text: A salmon leaps, just because it can.
  snipe_bursts:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.2]
    cues:
      - {appear: event_snipe, at: player, by: [0.4, 0.1], seconds: 0}
      - {burst: dust}
      - {move: player, by: [-0.4, 0], seconds: 0.3, hop: 0.4, meanwhile: true}
      - {move: event_snipe, by: [1.4, 0], seconds: 0.35, height: 0.8}
      - {face: player, to: event_snipe}
      - {move: event_snipe, by: [-0.6, 0], seconds: 0.3, height: 1.4}
      - {move: event_snipe, by: [1.8, 0], seconds: 0.35, height: 1.9}
      - {move: event_snipe, by: [-0.5, 0], seconds: 0.25, height: 2.5}
      - {move: event_snipe, by: [1.8, 0], seconds: 0.3, height: 3}
      - {vanish: event_snipe, seconds: 0.2}
    text: >-
      A snipe bursts from under your boot and zigzags off, creaking.
  bank_gives:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, 0.14]
    cues:
      - {appear: event_mire, at: player, by: [0, 0], scale: 1.4, seconds: 0.2}
      - {sound: splash}
      - {burst: splash}
      - {pose: player, how: sink}
      - {shake: screen, seconds: 0.4}
      - {shake: player, seconds: 0.9}
    text: The bank lets go, and you are in to the thigh.
  drowned_lamb:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [-0.2, 0]
    cues:
      - {appear: event_lamb, at: [17.6, 11.6], scale: 1.4, seconds: 0}
      - {light: event_lamb, size: 5, seconds: 0}
      - {pose: event_lamb, how: rock}
      - {camera: event_lamb, seconds: 0.7, meanwhile: true}
      - {move: event_lamb, by: [-0.3, 2], seconds: 2.4}
    text: >-
      The river carries a lamb past, turning it slowly over.
  boots_fill:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, -0.14]
    text: The marsh has found the hole in your boot.
  water_stills:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [0, -0.2]
    text: >-
      The ripples die, and the marsh lies as flat as a slate.
  ducks_murmur:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [0.14, -0.14]
    text: >-
      Somewhere in the reeds, ducks are talking in their sleep.

  # The Market.
  shutter_blessing:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [0.2, 0]
    text: >-
      A shutter opens a crack. "That's the lamplighter's child," someone whispers. "Good luck, my dear."
  organ_starts:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [0.14, 0.14]
    cues:
      - {appear: event_organ, at: player, by: [1.7, -0.1]}
      - {pose: event_organ, how: rock}
      - {appear: slow_air, at: event_organ, by: [0, 0.05], height: 1.2, seconds: 0}
      - {move: slow_air, by: [-1.2, 0], height: 1.7, seconds: 1.6, meanwhile: true}
      - {sound: jig}
      - {pose: player, how: dance, seconds: 1.6}
      - {pose: player, how: stand}
    text: >-
      The wind turns the fair organ, and you dance to eight bars of a polka.
  barrel_rolls:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.2]
    cues:
      - {appear: event_barrel, at: player, by: [-4, 0.1], seconds: 0}
      - {pose: event_barrel, how: spin}
      - {sound: rumble}
      - {face: player, to: event_barrel}
      - {move: event_barrel, by: [8, 0], seconds: 1.8, meanwhile: true}
      - {wait: 0.5}
      - {move: player, by: [0, -0.9], seconds: 0.35, hop: 0.5}
      - {face: player, to: right, seconds: 0.95}
      - {vanish: event_barrel, seconds: 0.2}
    text: >-
      An empty barrel comes booming out of the dark, and you hop out of its road.
  slate_smashes:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, 0.14]
    cues:
      - {appear: event_slate, at: player, by: [0.9, 0.2], height: 3.2, seconds: 0}
      - {pose: event_slate, how: spin}
      - {move: event_slate, by: [0, 0], seconds: 0.6, height: 0}
      - {pose: event_slate, how: stand, props: {broken: true}}
      - {sound: knock}
      - {burst: dust, at: event_slate}
      - {shake: screen, seconds: 0.3, meanwhile: true}
      - {move: player, by: [-0.5, 0], seconds: 0.3, hop: 0.4}
      - {face: player, to: event_slate}
      - {pose: player, how: tremble, seconds: 0.6}
    text: A slate explodes at your feet.
  door_bolted:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [-0.2, 0]
    text: >-
      You hear a door being bolted, quietly, as your light goes by.
  sodden_bunting:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, -0.14]
    text: You had saved all summer for this fair.
  eaves_drip:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [0, -0.2]
    text: >-
      Nothing moves in the square. The eaves drip, slower and slower.
  oven_wall:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [0.14, -0.14]
    text: The baker's cellar still smells of warm bread.

  # The Chapel.
  late_rose:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [0.2, 0]
    cues:
      - {appear: event_rose, at: player, by: [1.2, 0.2], seconds: 0.5}
      - {face: player, to: event_rose}
      - {pose: player, how: bow, seconds: 0.8}
    text: >-
      Your light falls on one white rose, open, in October, among the nettles.
  fog_ring:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [0.14, 0.14]
    cues:
      - {face: player, to: up}
      - {appear: event_shadow, at: player, by: [0, -0.8], seconds: 0.7}
      - {light: event_shadow, size: 6, height: 1.3, seconds: 0}
      - {pose: player, how: dance, seconds: 0.7}
      - {pose: player, how: stand}
      - {pose: event_shadow, how: rock, seconds: 0.8}
    text: Your shadow stands ten feet tall on the fog, and waves back.
  bats_pour:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.2]
    cues:
      - {appear: event_bats, at: player, by: [-4, 0], height: 1.8, seconds: 0}
      - {appear: event_bats#2, at: player, by: [-5, 0.9], height: 1, seconds: 0}
      - {pose: player, how: crouch}
      - {move: event_bats, by: [8, 0], seconds: 1.7, height: 1.4, hop: -0.6, meanwhile: true}
      - {move: event_bats#2, by: [9, 0], seconds: 1.7, height: 0.3, hop: -0.6}
      - {vanish: event_bats, seconds: 0.2, meanwhile: true}
      - {vanish: event_bats#2, seconds: 0.2}
      - {pose: player, how: stand}
    text: Bats pour out of the chapel roof.
  second_footsteps:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, 0.14]
    cues:
      - {wait: 0.3}
      - {sound: knock}
      - {appear: event_step, at: player, by: [-2, -0.15], seconds: 0}
      - {burst: dust, at: event_step, seconds: 0.5}
      - {sound: knock}
      - {appear: event_step#2, at: player, by: [-1.2, 0.2], seconds: 0}
      - {burst: dust, at: event_step#2, seconds: 0.4}
      - {face: player, to: left}
      - {pose: player, how: tremble, seconds: 0.7}
    text: >-
      You stop walking. The footsteps go on for two more steps.
  small_headstone:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [-0.2, 0]
    cues:
      - {appear: event_headstone, at: player, by: [0.8, 0.2], seconds: 0.5}
      - {face: player, to: event_headstone}
      - {sound: knock}
      - {move: player, by: [-0.3, 0], seconds: 0.3, hop: 0.3}
      - {face: player, to: event_headstone}
      - {pose: player, how: crouch, seconds: 0.7}
    text: >-
      You stub your toe on a very small headstone. There is only one date on it.
  fog_soaks:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, -0.14]
    text: The fog has got right through your coat.
  fog_hush:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [0, -0.2]
    text: >-
      It is so quiet that you can hear the wick burning.
  sheep_sleep:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [0.14, -0.14]
    cues:
      - {appear: event_sheep, at: player, by: [1.7, 0.2], seconds: 0.5}
      - {face: player, to: event_sheep}
      - {wait: 0.7}
    text: Sheep lie asleep in a warm heap.

  # The Cliffs.
  das_initials:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [0.2, 0]
    text: Da's initials are on this rock, and Mam's.
  boats_sing:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [0.14, 0.14]
    text: A scrap of song blows up from the sea. They are still rowing!
  blowhole:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.2]
    cues:
      - {sound: rumble}
      - {shake: screen, seconds: 0.5}
      - {appear: event_spout, at: player, by: [1.4, 0], scale: 0.2, seconds: 0}
      - {face: player, to: event_spout}
      - {sound: splash}
      - {move: event_spout, by: [0, 0], seconds: 0.3, scale: 1.1}
      - {pose: player, how: crouch}
      - {burst: splash, at: event_spout, height: 2.6, seconds: 0.4}
      - {burst: splash, height: 1, seconds: 0.5}
      - {move: event_spout, by: [0, 0], seconds: 0.4, scale: 0.3, meanwhile: true}
      - {vanish: event_spout, seconds: 0.4}
      - {pose: player, how: stand}
    text: >-
      The ground booms, and a blowhole flings the sea thirty feet over your head.
  edge_crumbles:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, 0.14]
    cues:
      - {appear: event_turf, at: [13, 15], by: [0, 0.5], scale: 1.6, seconds: 0}
      - {light: [13, 16], size: 7, seconds: 0}
      - {camera: [13, 15], seconds: 0.5}
      - {shake: event_turf, seconds: 0.4}
      - {burst: dust, at: event_turf}
      - {move: event_turf, by: [0, 1.8], seconds: 0.8, scale: 0.8}
      - {vanish: event_turf, seconds: 0.1}
      - {sound: splash}
      - {burst: splash, at: event_turf, seconds: 0.4}
    text: >-
      A yard of the cliff's edge slides away without a sound. It is a long way down to the splash.
  wreckers_heap:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [-0.2, 0]
    text: >-
      Behind a rock, someone has sorted sea boots into pairs. There are a great many pairs.
  gull_cries:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, -0.14]
    text: >-
      One gull is calling, over and over, along an empty ledge.
  between_gusts:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [0, -0.2]
    text: >-
      The wind stops to draw breath, and you find that you can hear your own.
  thyme_underfoot:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [0.14, -0.14]
    text: >-
      You have trodden on wild thyme. For a moment the whole cliff smells of August.

  # The Sands.
  cockle_supper:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [0.2, 0]
    text: >-
      Dilly pushes something into your hand without looking round. It is half of her supper.
  knots_wheel:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [0.14, 0.14]
    cues:
      - {appear: event_knots, at: player, by: [-3, -0.5], scale: 1.3, seconds: 0.2}
      - {face: player, to: event_knots}
      - {move: event_knots, by: [5.5, 0], seconds: 0.9, height: 1.6}
      - {light: event_knots, how: flash, size: 8, meanwhile: true}
      - {face: player, to: event_knots}
      - {move: event_knots, by: [-5.5, 0], seconds: 0.9, height: 2.6, scale: 0.9}
      - {vanish: event_knots, seconds: 0.2}
    text: Ten thousand little birds turn at once, and flash silver.
  bar_booms:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.2]
    cues:
      - {sound: rumble}
      - {shake: screen, seconds: 1, meanwhile: true}
      - {burst: dust}
      - {move: player, by: [0, 0], seconds: 0.35, hop: 0.4}
      - {pose: player, how: crouch, seconds: 0.7}
      - {pose: player, how: stand}
    text: >-
      A sea hits the bar, and the whole beach jumps under your feet.
  prints_fill:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, 0.14]
    cues:
      - {appear: event_prints, at: player, by: [-1, 0], meanwhile: true, seconds: 0.3}
      - {appear: event_prints#2, at: player, by: [-2.05, 0], meanwhile: true, seconds: 0.3}
      - {appear: event_prints#3, at: player, by: [-3.1, 0], seconds: 0.3}
      - {face: player, to: left, seconds: 0.5}
      - {vanish: event_prints#3, seconds: 0.6}
      - {vanish: event_prints#2, seconds: 0.6}
    text: >-
      You look back for your footprints. They have filled with water, and the furthest have gone.
  starfish_strewn:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [-0.2, 0]
    cues:
      - {appear: event_starfish, at: player, by: [-1.6, 0.7], meanwhile: true, seconds: 0.6}
      - {appear: event_starfish#2, at: player, by: [1.6, 0.6], seconds: 0.6}
      - {face: player, to: down}
      - {pose: player, how: crouch, seconds: 0.8}
    text: >-
      The gale has left starfish all along the tide line, thousands of them. You cannot put them all back.
  curlew_calls:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, -0.14]
    text: >-
      A curlew calls, a long way off. You had not known that there could be so much of nowhere.
  sand_ticks:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [0, -0.2]
    text: >-
      The wind lies down. All round you the wet sand is ticking, very softly, with cockles.
  two_skies:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [0.14, -0.14]
    text: >-
      The clouds part, and the wet sand has every star in it. You stand in the middle of the sky.

  # The Lighthouse.
  shore_gathers:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [0.2, 0]
    text: People on the shore see your flame, and all stand up.
  sea_fire:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [0.14, 0.14]
    cues:
      - {appear: event_sea_fire, at: [13, 15.2], seconds: 0}
      - {camera: [13, 14], seconds: 0.7}
      - {light: event_sea_fire, size: 8, colour: "#a0c870", seconds: 0.3}
      - {sound: splash}
      - {burst: sparks, at: event_sea_fire, by: [-1.2, 0], seconds: 0.3}
      - {burst: sparks, at: event_sea_fire, seconds: 0.3}
      - {burst: sparks, at: event_sea_fire, by: [1.2, 0], seconds: 0.6}
    text: >-
      A wave breaks in green sparks from end to end, and the whole bay glitters after it.
  wave_over_wall:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.2]
    cues:
      - {sound: rumble}
      - {appear: event_spray, at: player, by: [-3, 0.2], height: 0.6, seconds: 0.2}
      - {face: player, to: event_spray}
      - {pose: player, how: reach}
      - {move: event_spray, by: [2.6, 0], seconds: 0.7, height: 0.4, hop: 1}
      - {sound: splash}
      - {burst: splash, by: [-0.7, 0]}
      - {burst: splash, by: [0.7, 0]}
      - {shake: screen, seconds: 0.4, meanwhile: true}
      - {vanish: event_spray, seconds: 0.4}
      - {pose: player, how: stand, seconds: 0.3}
    text: >-
      The wind flings the top of a wave clean over the rocks, and you snatch the lantern away just in time.
  keel_grinds:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, 0.14]
    text: >-
      Out in the dark, wood grinds on rock, and a man shouts.
  oar_ashore:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [-0.2, 0]
    cues:
      - {appear: event_oar, at: [3.5, 11.2], seconds: 0}
      - {light: event_oar, size: 5, seconds: 0}
      - {camera: event_oar, seconds: 0.7, meanwhile: true}
      - {move: event_oar, by: [2.5, 0], seconds: 1.9}
      - {sound: knock}
      - {shake: event_oar, seconds: 0.3}
    text: >-
      An oar noses in among the rocks. You know the colours on the blade.
  arms_ache:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, -0.14]
    text: >-
      You have carried the lantern so long that your fingers will not open. You are only a child, and it is
      very late.
  slack_water:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [0, -0.2]
    text: >-
      The tide stands at the turn. The sea breathes in, and holds it.
  morning_star:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [0.14, -0.14]
    text: >-
      The cloud thins in the east, and there is the morning star, as steady as a nail.
