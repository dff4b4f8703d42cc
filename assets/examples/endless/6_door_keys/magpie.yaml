# A door key at the top of a tree. The magpie cannot pass a looking glass.

areas:
  magpie_tree:
    name: The Magpie's Hoard
    objective: Find the magpie something to look at, and climb for the key
    goal: {hoard: {robbed: true}}
    target: [0.1, 0.5]
    tolerance: 0.15
    scene: [hoard, magpie]
    intro:
      - when: [player: {robbed_magpie: true}]
        say: Another tree is jingling. The magpies have been warned about you.
      - There is a tree ahead that jingles when the wind blows.

items:
  hoard:
    name: Hoard tree
    isa: fixture
    description:
      - {when: [hoard: {robbed: true}], say: "There is a key-shaped place where the twigs have not faded."}
      - Thimbles, spectacles, somebody's tooth, and a door key, all a long way up.
  magpie:
    name: Magpie
    isa: watcher
    description:
      - {when: [magpie: {smitten: true}], say: "He has met somebody at last."}
      - He goes for the eyes of anybody who climbs. They are shiny.
    talk:
      - {when: [magpie: {smitten: true}], say: '"Not now."'}
      - '"Mine. All mine. Have you ever seen a handsomer bird? I never have. I should like to."'
  trunk:
    name: Lost trunk
    sprite: chest
    description:
      - {when: [trunk: {open: true}], say: "The rest is petticoats."}
      - It fell off a coach. It belonged to the sort of lady who would pack a looking glass.
  looking_glass: {name: Looking glass, isa: earned, sprite: mirror, description: Somebody grubby looks back.}

rules:
  open_trunk:
    action: Look through it
    areas: [magpie_tree]
    inputs: [trunk: {open: false}]
    outputs: [looking_glass, trunk: {open: true}]
    hint: There will be a looking glass in the trunk.
    outcomes:
      hats:
        affect: [0.2, 0.2]
        feeling: delight
        text: Six hats, and a glass to see them in. It would be wasteful not to.
      lavender:
        affect: [0.16, -0.2]
        feeling: comfort
        text: >-
          It smells like the drawer at home. You stay in it for a while, and come out with a looking glass.
      never_worn:
        affect: [-0.22, -0.16]
        feeling: sorrow
        text: The glass is wrapped in a wedding dress, with the pins still in.
      a_face:
        affect: [-0.18, 0.26]
        feeling: fright
        text: >-
          There is a face at the bottom, wild and filthy, and it screams. It is some time before you pick up
          the looking glass.
  show_magpie:
    action: Show him the glass
    areas: [magpie_tree]
    inputs: [magpie: {smitten: false}, looking_glass]
    outputs: [magpie: {smitten: true}]
    hint: The magpie would like to see a handsome bird.
    outcomes:
      bows:
        affect: [0.2, 0.22]
        feeling: amusement
        text: He bows. The other bows. He cannot believe his luck, and does the dance.
        cues: [{pose: magpie, how: dance, seconds: 1.2}]
      gazes:
        affect: [0.14, -0.2]
        feeling: quiet
        text: He looks for a long time, and then leans his head against the other one's.
      two_for_joy:
        affect: [-0.22, -0.16]
        feeling: pity
        text: '"Two," he says. "That''s joy, isn''t it? I have only ever been the one."'
      rival:
        affect: [-0.18, 0.26]
        feeling: alarm
        text: >-
          He goes for it, with you still holding it. You put it down in a storm of beak, and leave them to
          settle it.
        cues: [{pose: magpie, how: strike, seconds: 0.9}, {shake: player}]
  climb_for_key:
    action: Climb for the key
    areas: [magpie_tree]
    inputs: [hoard: {robbed: false}, magpie: {smitten: true}]
    outputs: [hoard: {robbed: true}, door_key, magpie, player: {robbed_magpie: true, air: bright}]
    hint: The magpie has eyes for nobody else. Up you go.
    cues:
      - {move: player, to: hoard, by: [0, 0.2]}
      - {pose: player, how: reach}
      - {move: player, by: [0, 0], height: 1.2, seconds: 1.2}
    outcomes:
      chimes:
        affect: [0.3, 0.2]
        feeling: joy
        text: >-
          After cliffs, a tree is a joke. You take the key, and come down through the spoons, playing all of
          them.
      sways:
        affect: [0.24, -0.26]
        feeling: peace
        outputs: [hoard: {robbed: true}, door_key, magpie, player: {robbed_magpie: true, air: still}]
        text: >-
          You put the key in your pocket, and stay. The top of the tree goes a little way east, and a little
          way west.
      unpick:
        affect: [0, -0.3]
        feeling: weariness
        outputs: [hoard: {robbed: true}, door_key, magpie, player: {robbed_magpie: true, air: still}]
        text: It is woven in. You undo eleven twigs and a watch chain, and do them all up again after.
      rings:
        affect: [-0.28, -0.2]
        feeling: sorrow
        outputs: [hoard: {robbed: true}, door_key, magpie, player: {robbed_magpie: true, air: low}]
        text: The key is under nine wedding rings. You think of nine people, turning out their pockets.
      bough_goes:
        affect: [-0.24, 0.3]
        feeling: fright
        outputs: [hoard: {robbed: true}, door_key, magpie, player: {robbed_magpie: true, air: wild}]
        text: You have the key when the bough goes. You meet each of the others on the way down.
      avalanche:
        affect: [0.04, 0.32]
        feeling: excitement
        outputs: [hoard: {robbed: true}, door_key, magpie, player: {robbed_magpie: true, air: wild}]
        text: The key was holding it all in. For a quarter of a minute it rains thimbles.
