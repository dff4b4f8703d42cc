# The key to rivers. The swan is lured off, the otter is freed, and she pays with a lesson.

areas:
  otter_pool:
    name: The Otter's Pool
    objective: Get past the swan and free the otter, who could teach you to swim
    goal: {mill_pool: {swum: true}}
    target: [0.4, 0.35]
    tolerance: 0.15
    scene: [mill_pool, otter, swan]
    intro: Somebody ahead is swearing in a small, wet voice.

items:
  mill_pool:
    name: Deep pool
    isa: fixture
    description:
      - {when: [mill_pool: {swum: true}], say: "A good deal of it is in your ears."}
      - Green, and then black. It would be a good place to learn, with somebody to pull you out.
  otter:
    name: Otter
    isa: fixture
    props: {caught: true}
    description:
      - {when: [otter: {caught: true}], say: "She is done up in fishing line like a parcel."}
      - She is never the same shape twice.
    talk:
      - when: [mill_pool: {swum: true}]
        say: '"You swim like a chair. But you swim. Any river you like, now."'
      - {when: [otter: {caught: false}], say: '"Can''t swim? At your age? Get in that pool."'}
      - '"His Majesty won''t let anyone near me. He''d sell his own eggs for watercress, mind."'
  swan:
    name: Swan
    isa: watcher
    description:
      - {when: [swan: {busy: true}], say: "It is hard to be terrible with your mouth full."}
      - He owns the pool, the bank and the otter. He can break a man's arm, and looks as if he keeps count.
  cress_bed:
    name: Cress bed
    description:
      - {when: [cress_bed: {picked: true}], say: "Stalks, and your footprints filling up."}
      - Watercress, in a ditch too narrow for a swan.
  cress: {name: Watercress, isa: earned, description: It is dripping down your sleeve.}

rules:
  pick_cress:
    action: Pick watercress
    areas: [otter_pool]
    inputs: [cress_bed: {picked: false}]
    outputs: [cress, cress_bed: {picked: true}]
    hint: The swan cannot reach the watercress, and you can.
    cues: [{pose: player, how: crouch, seconds: 0.7}]
    outcomes:
      frog:
        affect: [0.18, 0.2]
        feeling: amusement
        text: The third handful has a frog in it. You both scream, and he is the first to see the funny side.
      cold_fingers:
        affect: [0.14, -0.2]
        feeling: quiet
        text: The ditch runs clear over your wrists. You pick a leaf for the swan and a leaf for you.
      small_boat:
        affect: [-0.2, -0.14]
        feeling: sorrow
        text: Under the cress is a toy boat, green with age. Somebody once leaned out too far after it.
      leeches:
        affect: [-0.18, 0.22]
        feeling: horror
        text: You come out with a fine bunch, and five leeches who have had the same idea about you.
  lure_swan:
    action: Throw him the cress
    areas: [otter_pool]
    inputs: [swan: {busy: false}, cress]
    outputs: [swan: {busy: true}]
    hint: The swan would leave his post for watercress.
    outcomes:
      stately:
        affect: [0.16, -0.16]
        feeling: relief
        text: He lets it lie long enough to show that it was his idea, and then turns his back on you to dine.
      on_his_head:
        affect: [0.2, 0.2]
        feeling: delight
        text: It lands on his head. He goes round and round after it, like a king looking for his hat.
        cues: [{pose: swan, how: spin, seconds: 1.2}]
      wing:
        affect: [-0.2, 0.26]
        feeling: pain
        text: >-
          He does not wait for you to throw. The wing catches you across the ribs, and he eats off your chest.
        cues: [{move: swan, to: player, seconds: 0.4}, {fall: player}]
      half:
        affect: [-0.22, -0.14]
        feeling: pity
        text: He carries half of it to an empty nest, and lays it on the rest of the halves. Then he eats.
  free_otter:
    action: Unwind her
    areas: [otter_pool]
    inputs: [otter: {caught: true}, swan: {busy: true}]
    outputs: [otter: {caught: false}, swan, player: {heart: warm}]
    hint: The swan is busy. Now for the otter.
    outcomes:
      like_a_top:
        affect: [0.2, 0.2]
        feeling: delight
        text: >-
          You find the end and pull, and she comes off it like a top. "Right," she says, staggering. "I owe
          you a lesson."
      loop_by_loop:
        affect: [0.14, -0.2]
        feeling: tenderness
        text: >-
          She holds your thumb while you do it, loop by loop. All she has to pay with, she says, is swimming.
      two_days:
        affect: [-0.22, -0.14]
        feeling: pity
        text: >-
          It has been two days. Her cubs called for the first of them. She will teach you, she says; she had
          the lesson ready.
      hook:
        affect: [-0.18, 0.24]
        feeling: pain
        text: >-
          There is a hook in it, and you find it with your thumb. "Water's good for that," she says. "Lesson.
          Now."
  learn_to_swim:
    action: Get in and learn to swim
    areas: [otter_pool]
    inputs: [mill_pool: {swum: false}, otter: {caught: false}]
    outputs: [mill_pool: {swum: true}, otter, player: {swims: true, air: bright}]
    hint: The otter is waiting to give you your lesson, in the pool.
    cues:
      - {move: player, to: mill_pool, by: [0, 0.05], hop: 0.7}
      - {burst: splash}
      - {pose: player, how: sink}
      - {gesture: rhythm, text: Kick}
    outcomes:
      race:
        affect: [0.27, 0.22]
        feeling: joy
        text: >-
          "Fall over slowly, and keep on." You do, and you keep on, and by the third time round she has to try
          to beat you. You can swim.
      paw:
        affect: [0.3, 0]
        feeling: pride
        text: >-
          She holds up your chin with one paw, all the way across. When you turn to thank her, she is sitting
          on the far bank. You can swim.
      stars:
        affect: [0.18, -0.27]
        feeling: peace
        outputs: [mill_pool: {swum: true}, otter, player: {swims: true, air: still}]
        text: >-
          She has you lie on your back and do nothing. The water takes your weight, and there are all the
          stars. After that, swimming is only going somewhere.
      widths:
        affect: [0, -0.28]
        feeling: weariness
        outputs: [mill_pool: {swum: true}, otter, player: {swims: true, air: still}]
        text: >-
          One width. Again. One width. Again. Somewhere after the fortieth you notice that you have stopped
          touching the bottom.
      so_little:
        affect: [-0.25, -0.22]
        feeling: sorrow
        outputs: [mill_pool: {swum: true}, otter, player: {swims: true, air: low}]
        text: >-
          It takes ten minutes. You think of all the names on the stone at home, and that it takes ten
          minutes.
      cold:
        affect: [-0.3, 0.02]
        feeling: dismay
        outputs: [mill_pool: {swum: true}, otter, player: {swims: true, air: low}]
        text: >-
          The cold shuts on you like a door. You learn because she will not let you out until you do, and you
          are sick on the bank. But you can swim.
      weed:
        affect: [-0.2, 0.3]
        feeling: fright
        outputs: [mill_pool: {swum: true}, otter, player: {swims: true, air: wild}]
        text: >-
          The weed takes your ankle, and the lantern is a small smear a long way up. You go to it. "That," she
          says, when you can hear, "was swimming."
      mill_race:
        affect: [0.02, 0.3]
        feeling: thrill
        outputs: [mill_pool: {swum: true}, otter, player: {swims: true, air: wild}]
        text: >-
          She pushes you in where the current is. You go three times round the pool, yelling, and the third
          time you are steering.
