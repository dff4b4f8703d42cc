# A door key at the bottom of a pond. The heron is drawn off with a fish of tin.

areas:
  heron_pond:
    name: The Heron's Pond
    objective: Draw the heron off, and dive for the key
    goal: {pond: {dived: true}}
    target: [0.1, -0.3]
    tolerance: 0.15
    scene: [pond, heron]
    intro:
      - when: [player: {dived: true}]
        say: Another pond with a glint in it. People are very careless with keys.
      - Something glints at the bottom of a pond, and something tall is standing over it.

items:
  pond:
    name: Pond
    isa: fixture
    description:
      - {when: [pond: {dived: true}], say: "The mud is settling again."}
      - There is a key on the bottom. The heron takes it for a fish, and stabs whatever comes near.
  heron:
    name: Heron
    isa: watcher
    description:
      - {when: [heron: {followed: true}], say: "He has a shinier fish to watch now."}
      - He has been waiting since spring for that key to move. Only something shinier would shift him.
  midden:
    name: Rubbish heap
    description:
      - {when: [midden: {searched: true}], say: "Nothing else in it shines."}
      - Crocks, bones and half a kettle. Something in it catches the light.
  spoon: {name: Bright spoon, isa: earned, description: "From the side, it is very like a sprat."}

rules:
  search_midden:
    action: Dig for what shines
    areas: [heron_pond]
    inputs: [midden: {searched: false}]
    outputs: [spoon, midden: {searched: true}]
    hint: There is something shinier than a key in the rubbish heap.
    cues: [{pose: player, how: pull, seconds: 0.9}]
    outcomes:
      upside_down:
        affect: [0.2, 0.2]
        feeling: amusement
        text: A spoon! You rub it up, and there you are, upside down and mostly nose.
      polish:
        affect: [0.14, -0.2]
        feeling: quiet
        text: It is a spoon. You sit and work at it with ash and your hem, until it has a small moon in it.
      christening:
        affect: [-0.22, -0.16]
        feeling: sorrow
        text: It is a christening spoon, with a date on it. It has never been used.
      slides:
        affect: [-0.18, 0.24]
        feeling: alarm
        text: You pull out a spoon, and it turns out to have been holding up the heap.
  lure_heron:
    action: Spin the spoon past him
    areas: [heron_pond]
    inputs: [heron: {followed: false}, spoon]
    outputs: [heron: {followed: true}]
    hint: The heron would take the spoon for a better fish.
    outcomes:
      gallops:
        affect: [0.2, 0.22]
        feeling: delight
        text: You have never seen a heron gallop. It is like a deckchair falling downstairs.
        cues: [{move: heron, by: [2, 0], hop: 0.5}]
      new_vigil:
        affect: [0.16, -0.2]
        feeling: relief
        text: He steps after it, one leg at a time, and settles down to wait for it to move.
        cues: [{move: heron, by: [1, 0], seconds: 1.5}]
      stabs:
        affect: [-0.2, 0.26]
        feeling: fright
        text: He strikes before it has left your hand. The beak goes between two of your fingers.
        cues: [{pose: heron, how: strike, seconds: 0.9}]
      so_thin:
        affect: [-0.22, -0.16]
        feeling: pity
        text: As he turns you see how thin he is. He goes after the spoon with such hope.
  dive_for_key:
    action: Dive for the key
    areas: [heron_pond]
    inputs: [pond: {dived: false}, heron: {followed: true}]
    outputs: [pond: {dived: true}, door_key, heron, player: {dived: true, air: bright}]
    hint: The heron is looking the other way.
    cues:
      - {move: player, to: pond, by: [0, 0.05], hop: 0.8}
      - {burst: splash}
      - {pose: player, how: sink, seconds: 1}
    outcomes:
      otter_style:
        affect: [0.3, 0.2]
        feeling: triumph
        text: >-
          Down, round and up, with the key in your teeth. The otter would have said that it was nearly
          swimming.
      green_room:
        affect: [0.24, -0.26]
        feeling: peace
        outputs: [pond: {dived: true}, door_key, heron, player: {dived: true, air: still}]
        text: >-
          It is warm at the bottom, and the moon comes down in ropes. You stay as long as your breath does,
          and remember the key.
      groping:
        affect: [0, -0.3]
        feeling: weariness
        outputs: [pond: {dived: true}, door_key, heron, player: {dived: true, air: still}]
        text: A stick. A stone. A stick. The same stone. On the eleventh dive, a key.
      label:
        affect: [-0.28, -0.2]
        feeling: sorrow
        outputs: [pond: {dived: true}, door_key, heron, player: {dived: true, air: low}]
        text: The key has a label on it, and you can just read it. IN CASE YOU CHANGE YOUR MIND.
      held:
        affect: [-0.26, 0.28]
        feeling: horror
        outputs: [pond: {dived: true}, door_key, heron, player: {dived: true, air: wild}]
        text: Something down there is holding the other end. It lets go one finger at a time.
      eel:
        affect: [0.04, 0.32]
        feeling: excitement
        outputs: [pond: {dived: true}, door_key, heron, player: {dived: true, air: wild}]
        text: You come up with the key in one hand and an eel down your neck, and do a dance that has no name.
