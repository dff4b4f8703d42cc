# A choice between two people. There is one candle, and either answer ends the stretch.

areas:
  one_candle:
    name: One Candle
    objective: Hear both travellers, find the candle, and choose who has it
    goal: [midwife: {lit: true}, old_man: {lit: true}]
    target: [-0.4, -0.3]
    tolerance: 0.15
    scene: [midwife, fingerpost, old_man]
    intro: Two people are saying "No, after you" in the dark, and neither of them means it.

items:
  midwife:
    name: Midwife
    isa: fixture
    description: Her sleeves are rolled up already.
    talk:
      - {when: [midwife: {lit: true}], say: '"Let it burn up a moment, and I''m off."'}
      - when: [old_man: {lit: true}]
        say: '"They''ve been getting born without me for a long while. Most of them."'
      - '"I can''t cross the moss without a light. There was a candle somewhere about."'
  old_man:
    name: Old man
    isa: fixture
    description: He has put on a tie.
    talk:
      - {when: [old_man: {lit: true}], say: '"I''m just getting the words in order."'}
      - {when: [midwife: {lit: true}], say: '"It''ll be light at six. He was always one for hanging on."'}
      - '"I''d not find the hill path in this. But the lady was here first, or I was."'
  fingerpost:
    name: Fingerpost
    isa: fixture
    description: MOSS FARM 3, says one arm. HIGH COTTAGE 3, says the other. You could not go with both.
  candle:
    name: Candle end
    carryable: true
    sprite: cold_candle
    description: About three miles of it, and too short to cut.

rules:
  hear_midwife:
    action: Ask where she is going
    areas: [one_candle]
    inputs: [midwife: {heard: false}]
    outputs: [midwife: {heard: true}]
    hint: Hear what the midwife has to say.
    outcomes:
      twins:
        affect: [0.18, 0.2]
        feeling: amusement
        text: >-
          Moss Farm. Twins, by the look of it, and a father who faints at lambing. She would not miss it for
          anything.
      four_hundred:
        affect: [0.14, -0.2]
        feeling: comfort
        text: >-
          To a birth at Moss Farm. It will be her four hundredth, and she can still tell you all their names.
          She starts to.
      third_try:
        affect: [-0.22, -0.14]
        feeling: sorrow
        text: To Moss Farm, for the third time. They have not got the cradle down, this time, until they see.
      too_soon:
        affect: [-0.18, 0.24]
        feeling: alarm
        text: >-
          A baby at Moss Farm, a month early and the wrong way up. The boy who brought word had run his boots
          off.
  hear_old_man:
    action: Ask where he is going
    areas: [one_candle]
    inputs: [old_man: {heard: false}]
    outputs: [old_man: {heard: true}]
    hint: Hear what the old man has to say.
    outcomes:
      the_pig:
        affect: [0.16, 0.2]
        feeling: amusement
        text: >-
          His brother is dying again, and they have not spoken for thirty years. It was about a pig. He does
          the pig.
      same_bed:
        affect: [0.12, -0.2]
        feeling: tenderness
        text: >-
          To sit with his brother, who is near the end. They shared a bed as boys, and he never could get off
          to sleep alone.
      letter:
        affect: [-0.22, -0.16]
        feeling: sorrow
        text: His brother is dying, and has sent for him. He shows you the letter. It says "Well?"
      by_dawn:
        affect: [-0.18, 0.22]
        feeling: dread
        text: >-
          His brother will not see morning, and there is a thing that he has to be told. He grips your wrist
          until it hurts.
  light_midwife:
    action: Give her the candle
    areas: [one_candle]
    inputs: [midwife: {heard: true, lit: false}, candle, old_man: {heard: true, lit: false}]
    outputs: [midwife: {lit: true}, old_man, player: {air: bright}]
    hint: There is one candle, and no right answer. The midwife could have it.
    cues: [{carry: candle}, {light: midwife, size: 3}]
    outcomes:
      his_name:
        affect: [0.28, 0.16]
        feeling: joy
        text: >-
          The old man lights it for her himself. She asks his name, and says that the baby shall have it,
          whatever sort it is.
      one_in:
        affect: [0.16, -0.27]
        feeling: peace
        outputs: [midwife: {lit: true}, old_man, player: {air: still}]
        text: >-
          "One coming and one going," he says, "and the one going knows the way." He makes room for you on the
          bank.
      takes_off_tie:
        affect: [-0.26, -0.22]
        feeling: sorrow
        outputs: [midwife: {lit: true}, old_man, player: {air: low}]
        text: >-
          He says that it is quite right. He says so twice. Then he takes off his tie, and rolls it up small.
      window:
        affect: [-0.3, 0.06]
        feeling: grief
        outputs: [midwife: {lit: true}, old_man, player: {air: low}]
        text: >-
          As the wick takes, a window that you had not noticed, high on the hill, goes dark. He had noticed
          it.
      goes_anyway:
        affect: [-0.2, 0.3]
        feeling: alarm
        outputs: [midwife: {lit: true}, old_man, player: {air: wild}]
        text: >-
          He starts up the hill without it. You hear him fall, and get up, and fall, and you fetch him back
          bleeding.
      bellows:
        affect: [0.06, 0.3]
        feeling: excitement
        outputs: [midwife: {lit: true}, old_man, player: {air: wild}]
        text: >-
          So he fills his chest, and roars "I'M SORRY!" at the hill. After a time, very faintly, the hill says
          "SO YOU SHOULD BE."
  light_old_man:
    action: Give him the candle
    areas: [one_candle]
    inputs: [old_man: {heard: true, lit: false}, candle, midwife: {heard: true, lit: false}]
    outputs: [old_man: {lit: true}, midwife, player: {air: bright}]
    hint: There is one candle, and no right answer. The old man could have it.
    cues: [{carry: candle}, {light: old_man, size: 3}]
    outcomes:
      a_cry:
        affect: [0.27, 0.22]
        feeling: joy
        text: >-
          She is drawing breath to tell you what she thinks, when over the moss comes a thin, furious,
          brand-new yell. "Well!" she says.
      straightens:
        affect: [0.3, -0.04]
        feeling: tenderness
        text: >-
          She nods, and straightens his tie for him. "There'll be other babies," she says. "You've the one
          brother."
      moonrise:
        affect: [0.04, -0.28]
        feeling: quiet
        outputs: [old_man: {lit: true}, midwife, player: {air: still}]
        text: >-
          She sits down on her bag to wait for the moon. He stands with his hand round the flame. Nobody has
          anything to add.
      no_word:
        affect: [-0.26, -0.22]
        feeling: sorrow
        outputs: [old_man: {lit: true}, midwife, player: {air: low}]
        text: She does not argue. She rolls down her sleeves, one and then the other, and buttons them.
      scream:
        affect: [-0.24, 0.28]
        feeling: dread
        outputs: [old_man: {lit: true}, midwife, player: {air: wild}]
        text: >-
          A cry comes over the moss, and it is not a baby's. The midwife looks at you. You will remember how.
