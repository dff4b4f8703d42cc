# An order drawn from the seed. The slab has the first half, and the owl has the last.

areas:
  chimes:
    name: The Ringing Stones
    objective: Find out the order of the four stones, and strike them
    goal: {ringing_stones: {rung: true}}
    target: [0.1, 0.5]
    tolerance: 0.15
    scene: [ringing_stones, slab, old_owl]
    intro: The wind is humming four notes, and cannot get them in the right order.

items:
  ringing_stones:
    name: Ringing stones
    isa: fixture
    description:
      - {when: [ringing_stones: {rung: true}], say: "The carvings are warm, and buzz under your finger."}
      - Four stones, carved with a hare, a frog, a fox and a moth. Each is worn in one place, by striking.
    answer:
      order:
        carved_hare: the one who sleeps in a furrow
        carved_frog: the one who left his tail in the pond
        carved_fox: the one who counts the hens
        carved_moth: the one who loves your lantern
      question: First {ringing_stones.clue_1}, then {ringing_stones.clue_2}. Last, {ringing_stones.clue_4}.
      wrong: It sounds like a dresser falling over. The owl shuts her eyes.
  carved_hare: {name: Hare, isa: fixture, sprite: hare}
  carved_frog: {name: Frog, isa: fixture, sprite: frog}
  carved_fox: {name: Fox, isa: fixture, sprite: fox}
  carved_moth: {name: Moth, isa: fixture, sprite: moth}
  slab:
    name: Mossy slab
    isa: fixture
    description:
      - when: [slab: {scraped: true}]
        say: "It says: first {ringing_stones.clue_1}, then {ringing_stones.clue_2}. The rest has broken off."
      - There is writing under the moss.
  old_owl:
    name: Old owl
    isa: fixture
    sprite: owl
    description: She is the only one left who has heard them rung.
    talk:
      - {when: [ringing_stones: {rung: true}], say: '"A little fast."'}
      - when: [old_owl: {asked: true}]
        say: '"It ends with {ringing_stones.clue_4}. One always remembers the end."'
      - '"I was an egg at the time. You would have to jog my memory."'

rules:
  scrape_slab:
    action: Scrape off the moss
    areas: [chimes]
    inputs: [slab: {scraped: false}]
    outputs: [slab: {scraped: true}]
    hint: The beginning of the tune is under the moss.
    cues: [{pose: player, how: push, seconds: 0.9}]
    outcomes:
      one_piece:
        affect: [0.18, 0.2]
        feeling: delight
        text: >-
          It comes off in one piece, like a wig. First {ringing_stones.clue_1}, it says, then
          {ringing_stones.clue_2}.
      by_finger:
        affect: [0.12, -0.2]
        feeling: quiet
        text: >-
          You clear each letter with a fingernail. First {ringing_stones.clue_1}, then
          {ringing_stones.clue_2}.
      lest:
        affect: [-0.2, -0.14]
        feeling: sorrow
        text: >-
          First {ringing_stones.clue_1}, then {ringing_stones.clue_2}. Above that it says AS EVERY CHILD
          KNOWS.
      earwigs:
        affect: [-0.16, 0.24]
        feeling: horror
        text: >-
          The letters are full of earwigs. When they have gone, mostly up you, it says: first
          {ringing_stones.clue_1}, then {ringing_stones.clue_2}.
  hum_to_owl:
    action: Hum what the wind is humming
    areas: [chimes]
    inputs: [old_owl: {asked: false}]
    outputs: [old_owl: {asked: true}]
    hint: The owl might remember how it ends, if she heard it done badly.
    outcomes:
      conducts:
        affect: [0.18, 0.2]
        feeling: amusement
        text: '"No, no, NO!" She beats time on your head. "It ends with {ringing_stones.clue_4}!"'
      from_inside:
        affect: [0.14, -0.2]
        feeling: tenderness
        text: >-
          She heard it through the shell, she says, with her mother on top. It ended with
          {ringing_stones.clue_4}.
      the_rest_gone:
        affect: [-0.2, -0.14]
        feeling: pity
        text: '"It ends with {ringing_stones.clue_4}," she says. "I had all of it, last winter."'
      screech:
        affect: [-0.16, 0.24]
        feeling: fright
        text: >-
          You sound just like a vole. She apologises, lets go of your ear, and says that it ends with
          {ringing_stones.clue_4}.
        cues: [{move: old_owl, to: player, hop: 1, seconds: 0.5}, {shake: player}]
  strike_stones:
    action: Strike the stones
    areas: [chimes]
    inputs: [ringing_stones: {rung: false}, slab: {scraped: true}, old_owl: {asked: true}]
    outputs: [ringing_stones: {rung: true}, slab, old_owl, player: {air: bright}]
    asks: ringing_stones
    hint: You know the first, the second and the last. That leaves only one.
    cues: [{pose: player, how: strike, seconds: 1.8}, {sound: peal}, {burst: ring, at: ringing_stones}]
    outcomes:
      they_dance:
        affect: [0.28, 0.22]
        feeling: wonder
        text: >-
          The four notes join hands. Out of the grass come a hare, a frog, a fox and a moth, and go once round
          the stones on their hind legs.
        cues:
          - {appear: carved_hare, at: ringing_stones, by: [-1.2, 0.8]}
          - {appear: carved_frog, at: ringing_stones, by: [1.2, 0.8]}
          - {pose: carved_hare, how: dance}
          - {pose: carved_frog, how: jump, seconds: 1.5}
      wind_has_it:
        affect: [0.3, 0]
        feeling: joy
        text: The wind stops, and listens, and tries it over. It goes off across the county, getting it right.
      settles:
        affect: [0.18, -0.28]
        feeling: peace
        outputs: [ringing_stones: {rung: true}, slab, old_owl, player: {air: still}]
        text: >-
          It is what the hill is put to bed with. All round you the daisies shut, and the owl's head sinks
          into her neck.
      long_note:
        affect: [0, -0.28]
        feeling: quiet
        outputs: [ringing_stones: {rung: true}, slab, old_owl, player: {air: still}]
        text: >-
          The last note goes on for so long that you sit down. You are never quite sure that it has stopped.
      supper_call:
        affect: [-0.26, -0.22]
        feeling: sorrow
        outputs: [ringing_stones: {rung: true}, slab, old_owl, player: {air: low}]
        text: >-
          It is the call for a village to come in to supper. You see now that the humps in the grass are in
          rows.
      not_the_same:
        affect: [-0.3, 0.02]
        feeling: dismay
        outputs: [ringing_stones: {rung: true}, slab, old_owl, player: {air: low}]
        text: >-
          It is perfect. The owl says nothing for a while. "I had thought that it was beautiful," she says.
      fifth:
        affect: [-0.22, 0.3]
        feeling: dread
        outputs: [ringing_stones: {rung: true}, slab, old_owl, player: {air: wild}]
        text: One, two, three, four. Then, from a long way under your feet, five.
      teeth:
        affect: [0.02, 0.3]
        feeling: excitement
        outputs: [ringing_stones: {rung: true}, slab, old_owl, player: {air: wild}]
        text: >-
          The chord comes up through your boots, and stands your hair on end, and the owl is shot off her
          perch like a cork.
