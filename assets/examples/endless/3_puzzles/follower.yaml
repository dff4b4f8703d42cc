# Leading a follower home, past somebody who would rather that you did not.

areas:
  fold:
    name: A Lamb Out Late
    objective: Find the lamb, see off the fox, and lead the lamb back to the ewe
    goal: {ewe: {content: true}}
    target: [0.45, -0.25]
    tolerance: 0.15
    scene: [ewe]
    intro: A sheep is asking the same question over and over.

items:
  ewe:
    name: Ewe
    isa: fixture
    description:
      - {when: [ewe: {content: true}], say: "She is chewing again."}
      - She can count up to one, and it keeps coming out wrong.
  lamb:
    name: Lamb
    description:
      - {when: [lamb: {home: true}], say: "It has forgotten the whole thing."}
      - {when: [lamb: {follows: true}], say: "It has decided that the lantern is a kind of sheep."}
      - It is standing perfectly still in the dark, in the hope of being overlooked.
  fox:
    name: Fox
    description:
      - {when: [fox: {foiled: true}], say: "He was only passing."}
      - He is sitting where a lamb would have to go by.
    talk:
      - {when: [fox: {foiled: true}], say: '"I don''t even like lamb."'}
      - {when: [lamb: {follows: true}], say: '"You look tired. Shall I mind that for you?"'}
      - '"Lamb? What lamb? I am looking at the view."'

rules:
  coax_lamb:
    action: Coax it to follow
    areas: [fold]
    inputs: [lamb: {follows: false, home: false}]
    outputs: [lamb: {follows: true}, player: {heart: warm}]
    hint: The lamb would follow anybody who seemed to know the way.
    cues: [{pose: player, how: crouch, seconds: 0.8}]
    outcomes:
      bleats:
        affect: [0.2, 0.22]
        feeling: delight
        text: >-
          You try a bleat. It is evidently a good one, for the lamb goes straight up in the air, and comes
          down at your heel.
        cues: [{pose: lamb, how: jump, seconds: 1}]
      finger:
        affect: [0.16, -0.22]
        feeling: tenderness
        text: You hold out a finger, and wait. It takes the finger in its mouth, and is yours.
      three_legs:
        affect: [-0.22, -0.16]
        feeling: pity
        text: It comes at once, on three legs, apologising.
      ditch:
        affect: [-0.18, 0.26]
        feeling: alarm
        text: >-
          It bolts, into the ditch, and goes under. You get it out by the tail, and it will not leave you now.
  face_fox:
    action: Stand between him and the lamb
    areas: [fold]
    inputs: [fox: {foiled: false}, lamb: {follows: true}]
    outputs: [fox: {foiled: true}, lamb]
    hint: The lamb will not go home while the fox is watching.
    outcomes:
      butted:
        affect: [0.22, 0.22]
        feeling: amusement
        text: He is explaining that he is not afraid of you when the lamb gets him in the ribs.
        cues: [{move: lamb, to: fox, hop: 0.4, seconds: 0.4}, {fall: fox}]
      stared_down:
        affect: [0.14, -0.22]
        feeling: relief
        text: >-
          You hold up the lantern, and look at him as Mam looks at mud. In the end he yawns, and lies down.
      cubs:
        affect: [-0.22, -0.16]
        feeling: pity
        text: >-
          He gives way. Behind him four small faces, who had been promised something, go back down their hole.
      tug:
        affect: [-0.2, 0.28]
        feeling: fright
        text: >-
          He goes through your legs. For a moment you each have an end of the lamb, and then he has only wool.
        cues: [{move: fox, to: lamb, seconds: 0.3}, {pose: player, how: pull, seconds: 0.9}]
  bring_lamb_home:
    action: Give her back her lamb
    areas: [fold]
    inputs: [ewe: {content: false}, lamb: {follows: true}, fox: {foiled: true}]
    outputs: [ewe: {content: true}, lamb: {follows: false, home: true}, fox, player: {air: bright}]
    hint: Lead the lamb to the ewe.
    cues: [{move: lamb, to: ewe, hop: 0.4}]
    outcomes:
      full_tilt:
        affect: [0.28, 0.24]
        feeling: joy
        text: It hits her at full tilt, and goes in underneath, and its tail spins like a catherine wheel.
      one:
        affect: [0.32, 0]
        feeling: relief
        text: >-
          She smells it from end to end, and counts it. One. She looks at you as if you had invented the
          number.
      wool:
        affect: [0.2, -0.28]
        feeling: comfort
        outputs: [ewe: {content: true}, lamb: {follows: false, home: true}, fox, player: {air: still}]
        text: She lies down round it, and there is some of her left over. You lean on that for a while.
      no_thanks:
        affect: [0, -0.3]
        feeling: quiet
        outputs: [ewe: {content: true}, lamb: {follows: false, home: true}, fox, player: {air: still}]
        text: >-
          She stops in the middle of a bleat, and begins to eat. You stand and listen to the grass tearing.
      two:
        affect: [-0.26, -0.24]
        feeling: sorrow
        outputs: [ewe: {content: true}, lamb: {follows: false, home: true}, fox, player: {air: low}]
        text: >-
          She licks it all over. Then she looks behind you, and goes on calling. You had not known that she
          could count to two.
      smells_of_you:
        affect: [-0.32, 0.02]
        feeling: dismay
        outputs: [ewe: {content: true}, lamb: {follows: false, home: true}, fox, player: {air: low}]
        text: >-
          It smells of lamp oil now, and she knocks it down twice before she will have it. It keeps looking
          round for you.
      charges:
        affect: [-0.22, 0.32]
        feeling: fright
        outputs: [ewe: {content: true}, lamb: {follows: false, home: true}, fox, player: {air: wild}]
        text: >-
          She sees her lamb, and something red behind it. You are over the wall before you know that you have
          been hit.
        cues: [{move: ewe, to: player, seconds: 0.3}, {fall: player, by: [-1, 0]}]
      whole_flock:
        affect: [0.02, 0.32]
        feeling: excitement
        outputs: [ewe: {content: true}, lamb: {follows: false, home: true}, fox, player: {air: wild}]
        text: >-
          She tells the others. You had taken them for rocks. Two hundred sheep come to see, and you are
          carried some way.
