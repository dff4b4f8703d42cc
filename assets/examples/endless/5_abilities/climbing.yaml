# The key to cliffs. The snail shows how and the ram is outwitted, in either order.

areas:
  kite_crag:
    name: The Kite on the Crag
    objective: Find out how to climb, get past the ram, and fetch down the kite
    goal: {crag: {climbed: true}}
    target: [0.4, 0.35]
    tolerance: 0.15
    scene: [crag, ram]
    intro: Something is flapping, high up, and cannot get away.

items:
  crag:
    name: Crag
    isa: fixture
    description:
      - {when: [crag: {climbed: true}], say: "It looks smaller, now that you have seen the top of its head."}
      - There is a kite caught at the top. A silver trail goes all the way up, so somebody knows how.
  ram:
    name: Ram
    isa: watcher
    description:
      - {when: [ram: {beaten: true}], say: "He is thinking it over. It may take some days."}
      - Nobody goes up his crag. He shuts his eyes when he charges, which might be useful.
  snail:
    name: Snail
    description:
      - {when: [snail: {watched: true}], say: "She is having a rest on the summit."}
      - She has been up the crag twice this year, and is keeping in practice on a stone.
    talk:
      - {when: [snail: {watched: true}], say: '"Move one thing. Keep the rest on the rock."'}
      - '"Watch," she says. It takes her some time to say it.'

rules:
  watch_snail:
    action: Watch how she does it
    areas: [kite_crag]
    inputs: [snail: {watched: false}]
    outputs: [snail: {watched: true}]
    hint: The best climber here is the snail.
    cues: [{pose: player, how: crouch, seconds: 1.2}]
    outcomes:
      overhang:
        affect: [0.2, 0.2]
        feeling: wonder
        text: >-
          She does the overhang upside down, with her house on. You catch yourself cheering. She only ever
          moves one bit at a time!
      an_hour:
        affect: [0.14, -0.22]
        feeling: peace
        text: >-
          You lie with your chin on your hands. She moves a little of herself, and keeps the rest on the rock.
          That is all there is to it.
      cracked:
        affect: [-0.22, -0.16]
        feeling: pity
        text: >-
          Her shell has been mended in three places. One bit at a time, she says, and no hurrying. Her husband
          hurried.
      thrush:
        affect: [-0.18, 0.24]
        feeling: alarm
        text: >-
          A thrush drops on her, and tugs, and you come flailing in. She has not budged. So that is what
          holding on looks like.
  outwit_ram:
    action: Let him charge, and duck
    areas: [kite_crag]
    inputs: [ram: {beaten: false}]
    outputs: [ram: {beaten: true}]
    hint: The ram shuts his eyes when he charges.
    cues:
      - {shake: ram}
      - {pose: player, how: crouch}
      - {move: ram, to: player, by: [-1.5, 0], hop: 1, seconds: 0.6}
      - {sound: thud}
    outcomes:
      rings:
        affect: [0.2, 0.24]
        feeling: delight
        text: >-
          He sails over you and meets the county. It rings like a bell. He sits down, with every sign of
          having enjoyed it.
      honour:
        affect: [0.18, -0.18]
        feeling: relief
        text: He goes over, opens his eyes, and sees nobody. Having won, he lies down.
      one_eye:
        affect: [-0.22, 0.28]
        feeling: pain
        text: >-
          He keeps one eye open. You get your breath back in a gorse bush, and he lies down, having made his
          point.
      horn:
        affect: [-0.24, -0.14]
        feeling: pity
        text: >-
          He hits a stone, and the tip of a horn breaks off. He noses it for a while, and does not care who
          climbs what.
  learn_to_climb:
    action: Climb for the kite
    areas: [kite_crag]
    inputs: [crag: {climbed: false}, ram: {beaten: true}, snail: {watched: true}]
    outputs: [crag: {climbed: true}, ram, snail, player: {climbs: true, air: bright}]
    hint: Go up the crag as the snail would.
    cues:
      - {move: player, to: crag, by: [0, 0.2]}
      - {pose: player, how: reach}
      - {gesture: hold, text: One thing at a time}
      - {move: player, by: [0, 0], height: 1.5, seconds: 1.5}
    outcomes:
      flies:
        affect: [0.28, 0.24]
        feeling: joy
        text: >-
          A hand, a foot, a hand, and no more rock. You shake the kite loose and it goes straight up, and so
          does your heart. You can climb.
      easy:
        affect: [0.32, 0]
        feeling: pride
        text: >-
          You keep waiting for the hard part, and then you are at the top, letting the kite go. It seems that
          you can climb.
      lighthouse:
        affect: [0.2, -0.28]
        feeling: comfort
        outputs: [crag: {climbed: true}, ram, snail, player: {climbs: true, air: still}]
        text: >-
          You free the kite, and sit. Very far back, something winks, and counts ten, and winks. You can see
          home from anywhere, if you climb.
      snails_pace:
        affect: [0, -0.3]
        feeling: quiet
        outputs: [crag: {climbed: true}, ram, snail, player: {climbs: true, air: still}]
        text: >-
          One thing at a time. You think of nothing but the next inch, until the kite lifts off past your
          face. You can climb.
      message:
        affect: [-0.26, -0.24]
        feeling: sorrow
        outputs: [crag: {climbed: true}, ram, snail, player: {climbs: true, air: low}]
        text: >-
          There is writing on the kite: DEAR GRAN, IS IT NICE THERE. It had got this far. You send it on, and
          climb down like an expert.
      nails:
        affect: [-0.32, 0.02]
        feeling: pain
        outputs: [crag: {climbed: true}, ram, snail, player: {climbs: true, air: low}]
        text: >-
          It costs two fingernails and both knees, and the kite comes to pieces in your hand. But no cliff
          will stop you now.
      hold_breaks:
        affect: [-0.22, 0.32]
        feeling: fright
        outputs: [crag: {climbed: true}, ram, snail, player: {climbs: true, air: wild}]
        text: >-
          The last hold comes away, and the kite with it. The other three were on the rock, as she said. You
          stay there a long time, knowing how to climb.
      takes_off:
        affect: [0.02, 0.32]
        feeling: thrill
        outputs: [crag: {climbed: true}, ram, snail, player: {climbs: true, air: wild}]
        text: >-
          You climb it like a stair, and free the kite, and forget to let go. It is much the quickest way
          down.
