# A wonder: the lantern hatches a firebird. It leaves a feather.

areas:
  ash_nest:
    name: The Egg in the Ashes
    objective: Save the egg from the cold
    goal: {all: [fire_egg: {flown: true}, tin: {open: true}]}
    checklist:
      - {say: "Hatch it, and see the bird off", when: [fire_egg: {flown: true}]}
      - {say: Open the tin, when: [tin: {open: true}]}
    target: [0.4, 0.4]
    tolerance: 0.15
    scene: [fire_egg, tin]
    intro:
      - {when: [player: {hatched_bird: true}], say: "Cinnamon again. She has been and got old already."}
      - There is a smell of cinnamon, and your flame is leaning forward to see.

items:
  fire_egg:
    name: Nest of ashes
    isa: fixture
    description:
      - {when: [fire_egg: {flown: true}], say: "Gold shell, as thin as burnt paper."}
      - {when: [fire_egg: {lit: true}], say: "She is a minute old, and has seen it all before."}
      - One gold egg, going cold. The fire that should have hatched it was rained on.
  firebird: {name: Firebird, isa: fixture} # only pictured
  fire_feather:
    name: Firebird's feather
    isa: keepsake
    description: It burns all the time, and is never any shorter. It is good for cold feet.

rules:
  hatch_egg:
    action: Lend it your flame
    areas: [ash_nest]
    inputs: [fire_egg: {lit: false, flown: false}]
    outputs: [fire_egg: {lit: true}]
    hint: The egg needs a flame, and you have one.
    cues:
      - {pose: player, how: crouch}
      - {gesture: hold, text: Keep it close}
      - reveal
      - {light: fire_egg, how: flash, size: 8}
      - {burst: sparks, at: fire_egg}
    outcomes:
      sunrise:
        affect: [0.4, 0.32]
        feeling: wonder
        text: >-
          It opens like a sunrise. For a mile round the birds begin to sing, and in the middle stands
          something wet and golden, saying "Ah, that's better."
      purrs:
        affect: [0.34, -0.3]
        feeling: tenderness
        text: >-
          A tap, and a long wait, and a tap. She comes out a candle's worth at a time, and sits in your hands,
          and does not burn them.
      bang:
        affect: [0.06, 0.44]
        feeling: excitement
        text: It goes off like a chestnut. When you can see again you have no fringe, and there is a firebird.
      again:
        affect: [-0.12, -0.32]
        feeling: pity
        text: >-
          She looks at the ashes, and at her new feet. "Oh," she says. "Again." She had been having such a
          good rest.
      takes_it_all:
        affect: [-0.1, 0.38]
        feeling: fright
        text: >-
          The egg drinks your flame right off the wick. You count eleven in the dark before a beak comes out,
          and gives it back.
  see_bird_off:
    action: Toss her into the air
    areas: [ash_nest]
    inputs: [fire_egg: {lit: true}, player: {hatched_bird: false}]
    outputs: [fire_egg: {lit: false, flown: true}, fire_feather, player: {hatched_bird: true}]
    hint: The firebird needs a start.
    cues: &firebird_flies
      - reveal
      - {pose: player, how: reach}
      - {appear: firebird, at: fire_egg, seconds: 0}
      - {move: firebird, by: [3, 0], height: 6, scale: 0.4, seconds: 1.6}
      - {vanish: firebird}
    outcomes:
      signs_it:
        affect: [0.2, 0.18]
        feeling: joy
        text: >-
          She writes something across the sky, with a flourish. The full stop floats down, and is a feather,
          and is yours.
      fair_swap:
        affect: [0.18, -0.18]
        feeling: gratitude
        text: >-
          "A light for a light," she says, and leaves a feather in your hand. You watch until she is one of
          the stars.
      five_hundred:
        affect: [-0.04, -0.16]
        feeling: longing
        text: >-
          "Come and see me in five hundred years," she calls. You have not the heart to say. A feather comes
          down.
  see_bird_off_again:
    action: Toss her up again
    areas: [ash_nest]
    inputs: [fire_egg: {lit: true}, player: {hatched_bird: true}]
    outputs: [fire_egg: {lit: false, flown: true}, player]
    hint: The firebird needs a start, as before.
    cues: *firebird_flies
    outcomes:
      not_grown:
        affect: [0.2, 0.16]
        feeling: amusement
        text: >-
          "You again! Five hundred years, and you haven't grown." It must be a longer road than it feels.
      kept_it:
        affect: [0.16, -0.18]
        feeling: tenderness
        text: >-
          She sees that you have kept the feather. Nobody has ever been there twice, she says, and goes up
          slowly.
