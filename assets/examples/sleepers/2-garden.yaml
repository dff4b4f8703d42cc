# One side of the fork. Both sides end with a cell in the bag, so the next room need not know which was taken.
items:
  tree:
    name: pear tree
    spawnable: false
    description:
      - {when: [tree: {bare: true}], say: It has put out one more year of leaves than anybody asked for.}
      - {when: [tree: {picked: true}], say: Sixty years of pears with nobody to eat them. Now one has been eaten.}
      - It was a twig at launch. The pears hang far out of reach, but they look ready to drop at a bump.
    guesses:
      shears: The pears are six of you up.
      spanner: You could throw it. You have only the one.
  lamp_box:
    name: sun-lamp box
    spawnable: false
    description:
      - {when: [lamp_box: {empty: true}], say: An empty socket.}
      - {when: [lamp_box: {cut: false}], say: The cell for the tree's lamp is in here. Ivy has tied the lid shut.}
      - when: [odile: {fed: false}]
        say: The lid is on a spring, and somebody must hold it. Odile's hands are shaking with hunger.
      - Odile can hold the lid now. The tree will have to live on starlight.
    guesses:
      spanner: {when: [lamp_box: {cut: false}], say: The bolts are under the ivy. It wants cutting.}
  shears: {carryable: true, spawnable: false, description: "A gardener's, left ready for a gardener."}
  pear: {carryable: true, spawnable: false, description: A pear.}

rules:
  cut_ivy:
    action: Cut the ivy
    areas: [garden]
    inputs: [lamp_box: {cut: false}, shears]
    outputs: [lamp_box: {cut: true}]
    hidden: true
    hint: Something has grown over the sun-lamp box.
    hints: [The shears are by the potting bench.]
    cues: [{carry: shears}, {pose: player, how: strike}, {sound: snip}, {wait: 1}, {burst: dust, at: lamp_box}, reveal]
    outcomes:
      moths:
        affect: [0.12, 0.1]
        feeling: wonder
        stirs: {odile: joy}
        cues: [{burst: sparks, at: lamp_box, height: 1}]
        text: The ivy falls, and up go a hundred white moths. They are not on the manifest. Odile counts them anyway.
      live_wire:
        affect: [-0.1, 0.2]
        feeling: alarm
        stirs: {odile: fear}
        cues: [{sound: zap}, {burst: sparks, at: lamp_box}, {shake: screen}]
        text: The ivy has eaten through a cable. It spits, and all down the ship you hear breakers letting go.
      label:
        affect: [-0.08, -0.1]
        feeling: longing
        stirs: {odile: sad}
        text: 'Under the ivy is a label, in pencil: "Please keep my tree lit. Back soon."'

  # `shown_after` keeps a deed off the prompt until the player has had a look.
  pick_pear:
    action: Bump the trunk
    areas: [garden]
    inputs: [tree: {picked: false}, odile]
    outputs: [odile: {fed: true}, tree: {picked: true}]
    shown_after: tree
    hint: Odile has not eaten. Look at the tree.
    cues:
      - {move: odile, to: tree, by: [1.5, 0.6], meanwhile: true}
      - {move: player, to: tree, by: [-0.7, 0.2]}
      - {face: player, to: tree}
      - {pose: player, how: push}
      - {gesture: rhythm, text: Bump, times: 2}
      - {sound: clunk}
      - {shake: tree}
      - {pose: player, how: stand}
      - {appear: pear, at: tree, by: [0.7, 0.7], height: 2.2}
      - {move: pear, to: tree, by: [0.7, 0.7], height: 0, seconds: 0.4}
    outcomes:
      sweet:
        affect: [0.3, 0.12]
        feeling: delight
        stirs: {odile: joy}
        cues: [{carry: pear, who: odile}, {pose: odile, how: dance, seconds: 1.5}]
        text: She eats it with juice running to her elbow, and describes it to you, carefully, so that
          you have some too.
      bough:
        affect: [-0.15, 0.25]
        feeling: fright
        stirs: {odile: fear}
        cues: [{sound: boom}, {shake: screen}, {fall: odile}, {carry: pear, who: odile}]
        text: The pear drops. Then the whole deck drops, a foot, as the power sags. She eats lying down, fast.
      kitchen:
        affect: [-0.25, -0.15]
        feeling: sorrow
        stirs: {odile: sad}
        cues: [{carry: pear, who: odile}, {pose: odile, how: slump, seconds: 1}, {burst: tears, at: odile}]
        text: She takes one bite and stops. "We had one by the kitchen door. They will all be dead now, the neighbours."

  take_lamp_cell:
    action: Take the cell
    areas: [garden]
    inputs: [lamp_box: {cut: true, empty: false}, odile: {fed: true}, tree]
    outputs: [lamp_box: {empty: true}, cell, odile, tree]
    hint: Odile can hold the lid of the box now.
    cues:
      - {move: odile, to: lamp_box, by: [1.1, 0], meanwhile: true}
      - {move: player, to: lamp_box, by: [-1.1, 0]}
      - {face: player, to: lamp_box}
      - {pose: player, how: pull, seconds: 0.9}
      - {sound: power_down}
      - {light: tree, size: 0}
      - {carry: cell}
      - {pose: player, how: stand}
    outcomes:
      starlight:
        affect: [0.15, 0.05]
        feeling: wonder
        stirs: {odile: joy}
        cues: [{light: tree, colour: "#a0ffd0", size: 6, seconds: 1.5}]
        text: The lamp goes out, and the moss on the trunk begins to glow. The tree made its own arrangements years ago.
      hot:
        affect: [-0.18, 0.2]
        feeling: dread
        stirs: {odile: fear}
        cues: [{sound: alarm}, {light: player, how: flash, colour: "#ff4030", size: 12}]
        text: 'The lamp goes out. In the dark the ship says, quite politely: "Row Nine. Twenty minutes."'
      leaves_fall:
        affect: [-0.18, -0.12]
        feeling: sorrow
        stirs: {odile: sad}
        outputs: [lamp_box: {empty: true}, cell, odile, tree: {bare: true}]
        cues: [{burst: dust, at: tree, height: 2}, {pose: tree, props: {bare: true}}, {wait: 1}]
        text: The lamp goes out. The tree has waited sixty years for an autumn, and lets go of every leaf at once.

areas:
  garden:
    name: The Garden
    tiled: maps/garden.tmj
    indoors: true
    exit_barrier: hatch
    scene: [tree, lamp_box, shears]
    goal: {lamp_box: {empty: true}}
    objective: Find a power cell
    checklist:
      - {say: Free the sun-lamp box, when: [lamp_box: {cut: true}]}
      - {say: Find Odile something to eat, when: [odile: {fed: true}]}
      - {say: Take the lamp's cell, when: [lamp_box: {empty: true}], after: cut_ivy}
    target: [0.53, 0.23]
    tolerance: 0.15
    exits: [{to: heart, name: The pump room}]
    intro: Nobody told the garden to wait. It has climbed out of its trays, and one lamp still burns over a tree.
    dressing: [{light: tree, colour: "#ffe0a0", size: 7, when: [lamp_box: {empty: false}]}]
