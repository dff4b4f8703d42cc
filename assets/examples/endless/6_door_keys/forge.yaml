# A door key left in the fire. The smith's dog lets nobody near until it hears the day's work end.

areas:
  forge:
    name: The Empty Forge
    objective: Tell the smith's dog that work is over, and get the key out of the fire
    goal: {forge_fire: {asleep: true}}
    target: [-0.3, -0.2]
    tolerance: 0.15
    scene: [forge_fire, smiths_dog]
    intro:
      - when: [player: {banked_forge: true}]
        say: Another forge, and another dog. Where do all the smiths go?
      - There is a smell of hot iron, and no sound of a hammer.

items:
  forge_fire:
    name: Forge
    isa: fixture
    description:
      - {when: [forge_fire: {asleep: true}], say: "It ticks as it cools."}
      - A new key lies in the heart of it. This fire has been up far too long.
  smiths_dog:
    name: Smith's dog
    isa: watcher
    sprite: hound
    description:
      - {when: [smiths_dog: {quiet: true}], say: "He is off duty, all over."}
      - Nobody goes near the fire in working hours. They end when the anvil is rung, and it never has been.
  anvil:
    name: Anvil
    description:
      - {when: [anvil: {rung: true}], say: "The hammer is laid down, as it should be at night."}
      - "Chalked on the side: THREE TAPS FOR KNOCKING OFF."

rules:
  ring_anvil:
    action: Give it three taps
    areas: [forge]
    inputs: [anvil: {rung: false}]
    outputs: [anvil: {rung: true}]
    hint: The dog is waiting to hear the anvil.
    cues: [{pose: player, how: strike}, {gesture: rhythm, text: Tap}, {sound: toll}]
    outcomes:
      bounces:
        affect: [0.2, 0.22]
        feeling: delight
        text: The hammer bounces, and does the other two by itself, and then a few for fun.
      evening:
        affect: [0.14, -0.22]
        feeling: peace
        text: Ting, ting, ting. It is such an end-of-the-day sound that you yawn.
      handle:
        affect: [-0.22, -0.16]
        feeling: sorrow
        text: The handle is worn to the shape of one hand. There is ivy growing round it.
      toe:
        affect: [-0.18, 0.26]
        feeling: pain
        text: Two on the anvil, and one on your foot. It seems to count.
  stand_dog_down:
    action: Tell him that he is a good dog
    areas: [forge]
    inputs: [smiths_dog: {quiet: false}, anvil: {rung: true}]
    outputs: [smiths_dog: {quiet: true}, anvil, player: {heart: warm}]
    hint: The dog has heard the anvil. Somebody usually says something to him next.
    outcomes:
      flattened:
        affect: [0.22, 0.22]
        feeling: joy
        text: He had been almost sure of it. You are knocked flat, and washed.
        cues: [{move: smiths_dog, to: player, hop: 0.4, seconds: 0.4}, {fall: player}]
      three_turns:
        affect: [0.16, -0.22]
        feeling: relief
        text: He turns round three times, and lets go a breath that he has been holding since the spring.
      looks_past:
        affect: [-0.24, -0.16]
        feeling: pity
        text: He wags, and looks past you at the road, for whoever should have said it.
      wrong_voice:
        affect: [-0.18, 0.26]
        feeling: fright
        text: He takes your whole arm in his mouth while he thinks about it. Then he gives it back.
  take_hot_key:
    action: Sing it down, and take the key
    areas: [forge]
    inputs: [forge_fire: {asleep: false}, smiths_dog: {quiet: true}]
    outputs: [forge_fire: {asleep: true}, door_key, smiths_dog, player: {banked_forge: true, air: bright}]
    hint: You know a song for fires.
    cues: [{pose: player, how: rock, seconds: 1.2}, {burst: smoke, at: forge_fire}]
    outcomes:
      hands_it_over:
        affect: [0.3, 0.18]
        feeling: delight
        text: The fire has never been sung to. It goes pink, and pushes the key out to you with one flame.
      like_an_egg:
        affect: [0.22, -0.27]
        feeling: comfort
        outputs: [forge_fire: {asleep: true}, door_key, smiths_dog, player: {banked_forge: true, air: still}]
        text: The coals go grey one by one. The key keeps your pocket warm for miles, like a boiled egg.
      colours:
        affect: [0, -0.3]
        feeling: quiet
        outputs: [forge_fire: {asleep: true}, door_key, smiths_dog, player: {banked_forge: true, air: still}]
        text: You sit and watch the key go from yellow to red to plum to key.
      ticket:
        affect: [-0.28, -0.2]
        feeling: sorrow
        outputs: [forge_fire: {asleep: true}, door_key, smiths_dog, player: {banked_forge: true, air: low}]
        text: "It is the best work that you ever saw. On the wall is a ticket: LAST JOB, THEN REST."
      too_soon:
        affect: [-0.26, 0.26]
        feeling: pain
        outputs: [forge_fire: {asleep: true}, door_key, smiths_dog, player: {banked_forge: true, air: wild}]
        text: The fire is asleep, but the key is not. You will have its shape in your palm until you are old.
      quench:
        affect: [0.04, 0.32]
        feeling: excitement
        outputs: [forge_fire: {asleep: true}, door_key, smiths_dog, player: {banked_forge: true, air: wild}]
        text: >-
          You flip the key into the trough, and it screams, and goes round like a water beetle, and you catch
          it on the third lap.
