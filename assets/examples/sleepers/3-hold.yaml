# The other side of the fork. A sprite follows its item's state: piano.png is the crate, and piano.open.png the piano.
items:
  piano:
    name: Odile's piano
    spawnable: false
    description:
      - {when: [piano: {open: false}], say: "A crate, stencilled MARSH, THIS WAY UP. Four bolts hold the front on."}
      - {when: [piano: {heard: false}], say: "A walnut upright, with crayon on one leg. There is nowhere to sit."}
      - {when: [piano: {cracked: true}], say: Split from top to bottom. The crayon on its leg is unharmed.}
      - The last note is still somewhere in the hold.
    guesses:
      stool: {when: [piano: {open: false}], say: She would be sitting at a crate.}
  heater:
    name: crate heater
    spawnable: false
    description:
      - {when: [heater: {empty: true}], say: Ticking as it cools.}
      - when: [piano: {heard: false}]
        say: One cell, keeping one crate from the cold. "Wait," says Odile. "Let me play her once, first."
      - Odile has shut her eyes. She nods.
    guesses: {spanner: The cell just lifts out. It is not a bolt that is stopping you.}
  stool: {name: piano stool, carryable: true, spawnable: false, description: Red plush. The seat is worn to one shape.}

rules:
  unbolt_crate:
    action: Unbolt the crate
    areas: [hold]
    inputs: [piano: {open: false}, spanner]
    outputs: [piano: {open: true}, spanner]
    hidden: true
    hint: The crate is bolted shut.
    hints: [Use your spanner on it.]
    cues: [{carry: spanner}, {pose: player, how: pull}, {sound: ratchet}, {wait: 1.2}, {burst: dust, at: piano}, reveal]
    outcomes:
      drawing:
        affect: [0.12, 0.1]
        feeling: delight
        stirs: {odile: joy}
        cues: [{pose: odile, how: jump, seconds: 0.9}]
        text: Taped inside is a drawing of a horse in a space helmet. "The little smuggler," says Odile.
      slips:
        affect: [-0.1, 0.2]
        feeling: alarm
        stirs: {odile: fear}
        cues: [{sound: boom}, {shake: screen}, {move: player, by: [0, 1], hop: 0.6}]
        text: The ship shudders as the last bolt turns. The front of the crate slams down where you just were.
      photograph:
        affect: [-0.08, -0.1]
        feeling: longing
        stirs: {odile: sad}
        cues: [{pose: odile, how: bow, seconds: 1}]
        text: On top stands a photograph of a man in a garden. Sixty years have faded him almost white.

  play_piano:
    action: Set the stool for her
    areas: [hold]
    inputs: [piano: {open: true, heard: false}, stool, odile]
    outputs: [piano: {heard: true}, odile]
    hidden: true
    hint: She cannot play standing up.
    hints: [Her stool is among the luggage.]
    cues:
      - {move: player, to: piano, by: [-1.4, 0.8]}
      - {appear: stool, at: piano, by: [0, 0.6]}
      - {move: odile, to: piano, by: [0, 0.75]}
      - {vanish: stool, seconds: 0}
      - {pose: odile, how: rock, props: {seated: true}}
      - {sound: piano}
      - {wait: 3}
    outcomes:
      duet:
        affect: [0.3, 0.12]
        feeling: joy
        stirs: {odile: joy}
        cues: [{pose: player, how: dance, seconds: 1.5}]
        text: She plays Pia's bedtime tune, and leaves a gap. You have one beep. It turns out to be the right one.
      string:
        affect: [-0.15, 0.25]
        feeling: fright
        stirs: {odile: fear}
        cues: [{sound: zap}, {shake: piano}, {pose: odile, how: tremble, seconds: 1}]
        text: Four bars in, she stops dead and holds one key against the hum. "It has dropped again.
          Tuck, it's sliding."
      unfinished:
        affect: [-0.25, -0.15]
        feeling: sorrow
        stirs: {odile: sad}
        cues: [{pose: odile, how: slump, seconds: 1}, {burst: tears, at: odile}]
        text: She plays the bottom half of a duet, and leaves all the rests. "Pia does the top," she says.

  take_heater_cell:
    action: Take the cell
    areas: [hold]
    inputs: [heater: {empty: false}, piano: {heard: true}]
    outputs: [heater: {empty: true}, cell, piano]
    hint: The heater has a cell in it.
    cues:
      - {pose: player, how: pull, seconds: 0.9}
      - {sound: power_down}
      - reveal
      - {carry: cell}
      - {pose: player, how: stand}
    outcomes:
      quilts:
        affect: [0.15, 0.05]
        feeling: hope
        stirs: {odile: joy}
        cues: [{move: odile, to: piano}, {pose: odile, how: reach, seconds: 1}]
        text: Odile pats the walnut. "She stood twenty winters in a church hall. She'll think it's Sunday."
      warning:
        affect: [-0.18, 0.2]
        feeling: dread
        stirs: {odile: fear}
        cues: [{sound: alarm}, {light: player, how: flash, colour: "#ff4030", size: 12}]
        text: 'The coil fades. Overhead the ship says, quite politely: "Row Nine. Twenty minutes."'
      cracks:
        affect: [-0.18, -0.12]
        feeling: sorrow
        stirs: {odile: sad}
        outputs: [heater: {empty: true}, cell, piano: {cracked: true}]
        cues: [{sound: zap}, {shake: piano}, {pose: odile, how: bow, seconds: 1}]
        text: The cold comes in. The soundboard splits, with every note at once. Odile does not turn round.

areas:
  hold:
    name: The Hold
    tiled: maps/hold.tmx
    indoors: true
    exit_barrier: hatch
    scene: [piano, heater, stool]
    goal: {heater: {empty: true}}
    objective: Find a power cell
    checklist:
      - {say: Open Odile's crate, when: [piano: {open: true}]}
      - {say: Let her play it once, when: [piano: {heard: true}], after: unbolt_crate}
      - {say: Take the heater's cell, when: [heater: {empty: true}], after: [heater, play_piano]}
    target: [0.53, 0.23]
    tolerance: 0.15
    exits: [{to: heart, name: The pump room}]
    intro: Everyone was allowed one thing. Here are four thousand one things, in the cold. One has a heater.
    dressing:
      - {light: heater, colour: "#ffd0a0", size: 5, when: [heater: {empty: false}]}
      - {appear: stool, at: piano, by: [0, 0.6], when: [piano: {heard: true}]}
