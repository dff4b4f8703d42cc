# Gathering three of a kind, from any three of four hiding places.

areas:
  ducklings:
    name: Three Short
    objective: Find three ducklings, and bring them back to the duck
    goal: {duck: {complete: true}}
    target: [0.5, 0.1]
    tolerance: 0.15
    scene: [duck]
    intro: The whole field is going peep, in different places.

items:
  duck:
    name: Duck
    isa: fixture
    description:
      - {when: [duck: {complete: true}], say: "She is sitting on as many of them as she can."}
      - She keeps looking behind her, where the line should be.
    talk:
      - {when: [duck: {complete: true}], say: '"Nobody is going anywhere until they are married."'}
      - when: [duckling]
        say: '"Is that peeping coming from you? Three, mind. I shan''t be easy with less."'
      - '"Keep together, I said. Three of them, I had. Follow the peeping, would you?"'
  duckling: {name: Duckling, isa: earned, description: "It weighs nothing, and all of that is feet."}
  old_boot:
    name: Old boot
    description:
      - {when: [old_boot: {searched: true}], say: "There is only the smell now."}
      - It is going peep.
  nettles:
    name: Nettles
    description:
      - {when: [nettles: {searched: true}], say: "They have had the best of it."}
      - There is something yellow in the very middle.
  churn:
    name: Milk churn
    description:
      - {when: [churn: {searched: true}], say: "Empty, and still ringing a little."}
      - It is going peep in a very deep voice.
  lost_hat:
    name: Walking hat
    description:
      - {when: [lost_hat: {searched: true}], say: "It has settled down."}
      - It was not there a moment ago. It was about a foot to the left.

rules:
  tip_boot:
    action: Tip it out
    areas: [ducklings]
    inputs: [old_boot: {searched: false}]
    outputs: [duckling, old_boot: {searched: true}]
    hint: Boots do not peep.
    outcomes:
      in_the_toe:
        affect: [0.14, -0.2]
        feeling: tenderness
        text: It has gone to sleep in the toe. It slides into your hand without waking.
      and_a_toad:
        affect: [0.14, 0.2]
        feeling: amusement
        text: Out comes a duckling, and then a toad, who had been enjoying the company.
      calls_it_mother:
        affect: [-0.2, -0.14]
        feeling: pity
        text: It had decided that the boot was its mother. It cries to be put back.
  wade_nettles:
    action: Wade in
    areas: [ducklings]
    inputs: [nettles: {searched: false}]
    outputs: [duckling, nettles: {searched: true}]
    hint: One of them is in the nettles. It would be.
    cues: [{move: player, to: nettles, by: [0, 0.1]}, {pose: player, how: tremble, seconds: 0.7}]
    outcomes:
      stung:
        affect: [-0.18, 0.22]
        feeling: pain
        text: >-
          It keeps one step ahead of you, all the way round. You are stung in places that you had thought were
          indoors.
      grasp:
        affect: [0.18, 0.16]
        feeling: pride
        text: You grasp them hard, as people say, and for once people are right. One duckling.
      down:
        affect: [-0.2, -0.12]
        feeling: sorrow
        text: It is sitting very still, beside some feathers from another year.
  reach_in_churn:
    action: Reach down inside
    areas: [ducklings]
    inputs: [churn: {searched: false}]
    outputs: [duckling, churn: {searched: true}]
    hint: Something small is making a large noise in the churn.
    outcomes:
      rolls:
        affect: [0.16, 0.22]
        feeling: thrill
        text: You lean too far, and the churn goes over, and you all three roll to the bottom of the field.
        cues: [{pose: player, how: spin, seconds: 0.9}]
      circles:
        affect: [0.1, -0.2]
        feeling: quiet
        text: It is paddling round an inch of rain, thinking that this is the sea. You wait for it to come by.
      sinking:
        affect: [-0.18, 0.22]
        feeling: alarm
        text: >-
          The peeping stops. You go in to the shoulder, and find it with the last joint of one finger, and it
          coughs.
  catch_hat:
    action: Catch the hat
    areas: [ducklings]
    inputs: [lost_hat: {searched: false}]
    outputs: [duckling, lost_hat: {searched: true}]
    hint: That hat has feet.
    cues: [{move: lost_hat, by: [0.6, 0], hop: 0.2}, {move: lost_hat, to: home, hop: 0.2}]
    outcomes:
      chase:
        affect: [0.18, 0.2]
        feeling: delight
        text: It is surprisingly quick on the corners. You bring it down with a flying tackle.
      night:
        affect: [0.12, -0.2]
        feeling: tenderness
        text: You lift the brim. It looks up at the lantern, and takes it for morning.
      hawk:
        affect: [-0.18, 0.22]
        feeling: fright
        text: >-
          As you lift it something drops out of the sky, and you put the hat back just in time. You try again,
          from underneath.
      worn_out:
        affect: [-0.16, -0.16]
        feeling: pity
        text: It has been walking toward the edge of the dark since noon, and the edge kept moving.
  spare_duckling: # check: allow unusable-rule
    action: Hand over another
    areas: [ducklings]
    inputs: [duck: {complete: true}, duckling]
    outputs: [duck]
    repeatable: true
    affect: [0.03, 0]
    hint: She may have miscounted.
    text: '"Three," she says firmly, and sits on that one too.'
  return_ducklings:
    action: Hand over all three
    areas: [ducklings]
    inputs: [duck: {complete: false}, duckling: 3]
    outputs: [duck: {complete: true}, player: {air: bright}]
    hint: That makes three. Take them to the duck.
    cues: [{pose: player, how: crouch, seconds: 0.8}]
    outcomes:
      parade:
        affect: [0.27, 0.22]
        feeling: joy
        text: >-
          She forms them up and takes them twice round the field, and you find that you are marching at the
          back.
      pecks_you:
        affect: [0.3, 0]
        feeling: tenderness
        text: >-
          She gives each one a small peck, for going off. Then she gives you one, so that you shall not feel
          left out.
      go_under:
        affect: [0.18, -0.27]
        feeling: peace
        outputs: [duck: {complete: true}, player: {air: still}]
        text: They go in under her, one, two, three, and the peeping runs down like a clock.
      counts:
        affect: [0, -0.28]
        feeling: quiet
        outputs: [duck: {complete: true}, player: {air: still}]
        text: She counts them. She counts them from the other end. You tiptoe off during the ninth count.
      were_nine:
        affect: [-0.25, -0.22]
        feeling: sorrow
        outputs: [duck: {complete: true}, player: {air: low}]
        text: >-
          "Three," she says. "That's all of them." It was nine on Sunday, but she has had to be practical.
      smallest:
        affect: [-0.3, 0.02]
        feeling: pity
        outputs: [duck: {complete: true}, player: {air: low}]
        text: >-
          Two run to her. The third walks, and sits down, and walks. She looks at it, and then she does not
          look at it.
      thief:
        affect: [-0.2, 0.3]
        feeling: fright
        outputs: [duck: {complete: true}, player: {air: wild}]
        text: >-
          The drake comes home, and finds somebody with his children in a bag. He does not wait to hear about
          it.
      off_again:
        affect: [0.02, 0.3]
        feeling: excitement
        outputs: [duck: {complete: true}, player: {air: wild}]
        text: >-
          They set off at once in three directions. You dive, and she dives, and it ends in a heap with the
          right number in it.
