# The key to walls. The waller lends his handkerchief, the bull follows it, and the old wall is for practice.

areas:
  wallers_field:
    name: The Waller's Field
    objective: Get past the bull, and learn from the waller how a wall comes down
    goal: {old_wall: {down: true}}
    target: [0.1, 0.5]
    tolerance: 0.15
    scene: [old_wall, waller, bull]
    intro: Something heavy is pawing the ground, and somebody is saying "Now then" to it.

items:
  old_wall:
    name: Old wall
    isa: fixture
    description:
      - {when: [old_wall: {down: true}], say: "Enough for a new wall, with one stone over."}
      - It has to come down before it falls on a sheep. The bull likes to scratch on it.
  waller:
    name: Waller
    isa: fixture
    sprite: odo
    description: His fingers are all the same length, from being under things.
    talk:
      - {when: [old_wall: {down: true}], say: '"Any wall with a crack in it, now. Not houses."'}
      - {when: [bull: {dodged: true}], say: '"Knock along it till one goes tink. Then stand somewhere else."'}
      - '"Every wall has one stone that''s doing the work. I''d show you on that one, but for him."'
  bull:
    name: Bull
    isa: watcher
    description:
      - {when: [bull: {dodged: true}], say: "He has beaten the handkerchief, and is resting on his laurels."}
      - He is looking at your hood. It would be as well to give him something else to look at.
  handkerchief: {name: Spotted handkerchief, isa: earned, description: It is the size of a small sail.}

rules:
  ask_waller:
    action: Offer to see to the bull
    areas: [wallers_field]
    inputs: [waller: {willing: false}]
    outputs: [handkerchief, waller: {willing: true}, player: {heart: warm}]
    hint: The waller has something that a bull would chase.
    outcomes:
      bets:
        affect: [0.18, 0.2]
        feeling: amusement
        text: >-
          He looks at you, and at the bull, and bets you a lesson that you can't. He even lends you the
          handkerchief.
      shares:
        affect: [0.18, -0.18]
        feeling: comfort
        text: >-
          Not on an empty stomach, he says. He unties his dinner, gives you the larger half, and then the
          handkerchief.
      no_prentice:
        affect: [-0.22, -0.16]
        feeling: pity
        text: Fifty years, and nobody has wanted to learn. He uses the handkerchief before he gives it to you.
      last_lad:
        affect: [-0.18, 0.24]
        feeling: dread
        text: >-
          He hands you a handkerchief with a round hole through it. "The last lad was slower than you," he
          says. "I should think."
  dodge_bull:
    action: Wave the handkerchief
    areas: [wallers_field]
    inputs: [bull: {dodged: false}, handkerchief]
    outputs: [bull: {dodged: true}]
    hint: Hold the handkerchief well out to one side.
    cues: [{carry: handkerchief}, {shake: bull}]
    outcomes:
      under_your_arm:
        affect: [0.2, 0.26]
        feeling: thrill
        text: >-
          He goes by under your arm like a goods wagon, and wears it away on one horn. You bow to the waller.
        cues: [{move: bull, to: player, by: [-2, 0.4], seconds: 0.6}, {pose: player, how: bow, seconds: 0.8}]
      over_his_eyes:
        affect: [0.18, -0.2]
        feeling: relief
        text: The wind lays it over his eyes. He concludes that it is bedtime, and folds up.
      prefers_hood:
        affect: [-0.22, 0.28]
        feeling: fright
        text: >-
          He prefers the hood. You see the field from above, and by the time that you land he has settled for
          the handkerchief.
        cues:
          - {move: bull, to: player, seconds: 0.4}
          - {move: player, by: [1, 0], hop: 2, seconds: 0.8}
          - {fall: player}
      too_old:
        affect: [-0.22, -0.16]
        feeling: pity
        text: >-
          He runs four steps, and his knees go. He lies there with the cloth on his horn, not looking at
          either of you.
  learn_to_knock:
    action: Knock, and listen
    areas: [wallers_field]
    inputs: [old_wall: {down: false}, bull: {dodged: true}, waller: {willing: true}]
    outputs: [old_wall: {down: true}, bull, waller, player: {knocks: true, air: bright}]
    hint: The way to the wall is clear. Find the stone that sounds different.
    cues:
      - {pose: player, how: strike}
      - {gesture: rhythm, text: Knock}
      - {sound: rumble}
      - {burst: dust, at: old_wall}
      - {shake: screen}
    outcomes:
      first_go:
        affect: [0.28, 0.24]
        feeling: triumph
        text: >-
          Tock, tock, tink. One push, and it goes down from end to end like a row of books. "Took me till I
          was thirty," he shouts. You have the knack of walls.
      shakes_hands:
        affect: [0.32, 0]
        feeling: pride
        text: >-
          You find the stone, and the wall comes down round it. He wipes his hand on his trousers and shakes
          yours, as one waller to another.
      kneels:
        affect: [0.2, -0.28]
        feeling: peace
        outputs: [old_wall: {down: true}, bull, waller, player: {knocks: true, air: still}]
        text: >-
          You lay your ear to it, and can hear where it is tired. You ease out that one stone, and it lies
          down with a sigh. Any wall would tell you, now.
      every_stone:
        affect: [0, -0.3]
        feeling: weariness
        outputs: [old_wall: {down: true}, bull, waller, player: {knocks: true, air: still}]
        text: >-
          There are six hundred stones, and it is the last but one. Your knuckles will know that sound for the
          rest of your life.
      fathers:
        affect: [-0.26, -0.24]
        feeling: sorrow
        outputs: [old_wall: {down: true}, bull, waller, player: {knocks: true, air: low}]
        text: >-
          The stone that goes tink has a thumbprint in the mortar. He fits his own to it. "My father's," he
          says. "Well. Now you know how."
      wrens:
        affect: [-0.32, 0.02]
        feeling: dismay
        outputs: [old_wall: {down: true}, bull, waller, player: {knocks: true, air: low}]
        text: >-
          It comes down just as he said. Neither of you knew about the wren's nest. You have the knack now,
          and you will look first.
      toward_you:
        affect: [-0.22, 0.32]
        feeling: fright
        outputs: [old_wall: {down: true}, bull, waller, player: {knocks: true, air: wild}]
        text: >-
          Tink. He has not yet told you which way they fall. He gets you by the hood as the top course lands
          in your footprints. That is the whole lesson.
      and_the_next:
        affect: [0.02, 0.32]
        feeling: excitement
        outputs: [old_wall: {down: true}, bull, waller, player: {knocks: true, air: wild}]
        text: >-
          Tink, and down it goes, and a stone bounds away and finds the same spot on a pigsty. "That's the
          knack," he says. "Run."
