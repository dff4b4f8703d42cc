# The pump room: a counter (the pump's cells), and an answer that each seed draws anew (the order of the valves).
items:
  pump:
    spawnable: false
    props: {cells: 0}
    description:
      - {when: [pump: {running: true}], say: It beats like something asleep.}
      - {when: [pump: {cells: 3}], say: All three cells are in. Now the four valves must be opened in the right order.}
      - {when: [pump: {cells: 2}], say: Two cells of three. There is no other on this deck. Except that you run on two.}
      - "Three sockets, and cells in {pump.cells} of them."
    guesses: {spanner: Nothing is loose. Hob saw to that. It is only hungry.}
    # Each valve has a clue. {pump.clue_2} is the clue of whichever comes second in this run.
    answer:
      order: {red: the whistler, blue: the frosty one, green: the weeper, yellow: the bandaged one}
      question: In what order do you open the valves?
      wrong: The pipes knock, and the valves spring shut. No harm done. Hob left notes, and Odile has been listening.
  valve: {abstract: true, spawnable: false, guesses: {spanner: The valves are worked from the pump.}}
  red: {isa: valve, name: red valve, description: A thread of steam escapes from it on one high note.}
  blue: {isa: valve, name: blue valve, description: It has grown a beard of ice.}
  green: {isa: valve, name: green valve, description: "A drop gathers under it, and falls. Then another."}
  yellow: {isa: valve, name: yellow valve, description: Its pipe is bound up in a cloth just like yours.}
  slate:
    name: Hob's notes
    spawnable: false
    description:
      - pages:
          - 'Chalk, in square letters: "TUCK. To start her, leave {pump.clue_4} till last."'
          - '"Open {pump.clue_3} straight after {pump.clue_2}." The next line has run in the damp. Then: "Oil your
            left track."'
    guesses: {cloth: It is the only thing that he ever wrote to you.}
  hob:
    name: Hob
    spawnable: false
    description:
      - {when: [hob: {resting: true}], say: His arm is down at last.}
      - Hob, who minds the pump. When its motor failed he turned it by hand, for six years, until he seized. A cell
        still glows behind his bolted chest plate.
    guesses: {cloth: You do his face. It does not wake him., cell: It is not power that he lacks. He is worn through.}

rules:
  relieve_hob:
    action: Unbolt his chest plate
    areas: [heart]
    inputs: [hob: {resting: false}, spanner]
    outputs: [cell, hob: {resting: true}, spanner]
    hidden: true
    hint: Hob has a cell that he no longer needs.
    hints: [Use your spanner on him.]
    cues: [{carry: spanner}, {pose: player, how: pull}, {sound: ratchet}, {wait: 1.2}, {pose: player, how: stand}]
    outcomes:
      pat:
        affect: [0.2, 0]
        feeling: tenderness
        cues: [{say: Good lad., who: hob}, {sound: power_down}, reveal]
        text: His eye flickers, and finds you. The great arm comes down and pats you once on the lid. Your watch.
      lets_go:
        affect: [-0.15, 0.3]
        feeling: alarm
        cues: [reveal, {sound: boom}, {burst: smoke, at: hob}, {shake: screen}]
        text: The cell comes free, and his arm drops. It was holding a seam shut. Steam screams across the room.
      log:
        affect: [-0.3, -0.15]
        feeling: grief
        cues: [{sound: power_down}, reveal, {pose: player, how: bow, seconds: 1.2}]
        text: 'His log comes out with the cell. It says the same thing every day for six years: "Let the
          little one sleep."'

  # A counter: `add` raises it, `at_most` tests it, and pump.cells-1.png shows it.
  fit_cell:
    action: Fit a cell
    areas: [heart]
    inputs: [pump: {cells: {at_most: 1}}, cell]
    outputs: [pump: {cells: {add: 1}}]
    repeatable: true
    hint: The pump has an empty socket.
    cues: [{carry: cell}, {pose: player, how: reach, seconds: 0.5}, {sound: clunk}, {vanish: cell}, reveal]
    text:
      - {when: [pump: {cells: 0}], say: "It clicks home. That is {pump.cells} of 3."}
      - That is {pump.cells} of 3. You look round for another, and then you look down.

  give_own_cell:
    action: Give it one of your own
    areas: [heart]
    inputs: [pump: {cells: 2}, player]
    outputs: [pump: {cells: {add: 1}}, player: {dim: true}]
    hint: You run on two cells. You could get by on one.
    cues:
      - {move: odile, to: pump, by: [2, 1], meanwhile: true}
      - {move: player, to: pump, by: [0, 1]}
      - {face: player, to: down}
      - {pose: player, how: crouch}
      - {gesture: hold, text: Open your chest}
      - {sound: power_down}
      - {burst: sparks}
      - reveal
      - {pose: player, how: stand}
    outcomes:
      steadied:
        affect: [0.2, 0.25]
        feeling: pride
        cues: [{move: odile, to: player}, {pose: odile, how: bow, seconds: 1}]
        text: One of your eyes goes out. Odile gets down on her bad knees and looks into the other.
          "Very distinguished."
      blackout:
        affect: [-0.2, 0.3]
        feeling: fright
        cues: [{fall: player}, {fade: out}, {move: odile, to: player, seconds: 0}, {fade: in}, {shake: player}]
        text: Everything stops. You come back with one eye, and Odile thumping your lid. "Three minutes, Tuck! Get up!"
      forgets:
        affect: [-0.2, -0.2]
        feeling: sorrow
        cues: [{pose: player, how: slump, seconds: 1.2}]
        text: One eye goes out. That cell held the faces. You had four thousand by heart, and now you have two.

  start_pump:
    action: Open the valves
    areas: [heart]
    inputs: [pump: {cells: 3, running: false}]
    outputs: [pump: {running: true}]
    asks: pump
    hint: Read Hob's notes, ask Odile, and look at each valve.
    hints: ["One is last, and two go together but not first. So the first is the one that nobody mentions."]
    cues:
      - {pose: player, how: push}
      - {sound: ratchet}
      - {shake: pump, seconds: 1}
      - {sound: power_up}
      - reveal
      - {light: pump, how: flash, colour: "#d0fff0", size: 14}
      - {pose: player, how: stand}
    outcomes:
      true_a:
        affect: [0.4, 0.35]
        feeling: triumph
        stirs: {odile: joy}
        cues: [{burst: ring, at: pump}, {pose: odile, how: dance}, {pose: player, how: jump, seconds: 1.8}]
        text: The hum climbs, and climbs, and settles. Odile strikes her tuning fork and holds it up. You
          cannot tell them apart.
      surge:
        affect: [-0.2, 0.4]
        feeling: alarm
        stirs: {odile: fear}
        cues: [{sound: alarm}, {burst: smoke, at: pump}, {shake: screen, seconds: 1}, {move: odile, to: [13, 3]}]
        text: It catches, and races. The cold is going down the row like a train. Any berth still open
          when it peaks will
          lock for good. "Mine," says Odile.
      one_short:
        affect: [-0.3, -0.1]
        feeling: grief
        stirs: {odile: sad}
        cues: [{sound: silence, seconds: 8}, {pose: odile, how: bow}, {pose: player, how: slump, seconds: 1.5}]
        text: It turns. The sleepers' lamps come up green, all but one. Berth 31, Mr Abara, who was bringing the bees.
          He went an hour before you woke.
      steady:
        affect: [0.25, -0.3]
        feeling: relief
        stirs: {odile: relaxed}
        cues: [{pose: odile, how: crouch, seconds: 1}]
        text: It turns over once, like a sleeper, and goes on turning. Odile sits down on a pipe and
          takes off a slipper.

areas:
  heart:
    name: The Pump Room
    tiled: maps/heart.tmj
    indoors: true
    exit_barrier: hatch
    scene: [pump, hob, slate, red, blue, green, yellow]
    goal: {pump: {running: true}}
    objective: Start the pump
    checklist:
      - {say: Fit three cells, when: [pump: {cells: 3}]}
      - {say: Open the valves in order, when: [pump: {running: true}]}
    target: [0.68, 0.55]
    tolerance: 0.15
    exits: [{to: home, name: Back to Row Nine}]
    intro: You have never heard this room quiet. Beside the pump, with one arm still raised, stands old Hob.
    dressing: [{light: pump, colour: "#d0fff0", size: 7, when: [pump: {running: true}]}]
