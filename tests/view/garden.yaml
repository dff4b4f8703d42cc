format: 1
title: The garden gate
start: [0, 0]

# Items are the kinds of thing. The generator places those that its puzzle needs,
# unless they say `spawnable: false`.
items:
  gate:
    spawnable: false
    props: {locked: true}
    description:                       # the first line that applies is shown
      - {when: {gate: {locked: true}}, say: "Iron, and locked. The lane home is just behind it."}
      - It stands open.
  key: {carryable: true, spawnable: false, description: Small and cold.}
  apple: {carryable: true, spawnable: false, description: Red on one side.}
  stick: {carryable: true, description: Long enough to reach a nest.}
  apple_tree: {description: One apple hangs low.}
  nest: {description: Something glints among the twigs. A crow watches you.}
  bench: {description: A good place to wait and see.}
  gardener:
    unique: true                       # never two at once
    props: {hungry: true}
    description: A key hangs from her belt.
    talk:
      - {when: {gardener: {hungry: true}}, say: "Digging since dawn, and not a bite to eat."}
      - Mind how you go.

# Rules are what the player can do. The player acts on the first input.
# An input that is not among the outputs is used up. `affect` is added to the player's feeling.
rules:
  # The kind way.
  pick_apple:
    action: Pick
    inputs: [apple_tree]
    outputs: [apple, apple_tree]
    affect: [0.1, 0.1]
    text: It comes away with a twist.
    hint: The tree has an apple to spare.
  feed_gardener:
    action: Feed
    inputs: [gardener: {hungry: true}, apple]
    outputs: [key, gardener: {hungry: false}]
    affect: [0.3, 0.1]
    text: The {gardener} beams, and unhooks her key.
    hint: The gardener has not eaten.

  # The frightening way.
  rob_nest:
    action: Knock down
    inputs: [nest, stick]
    outputs: [key]
    affect: [-0.6, 0.5]
    text: A key falls with the twigs, and the crow comes screaming at your head.
    hint: A stick would reach that nest.

  # The quiet way.
  rest:
    action: Sit a while
    inputs: [bench]
    outputs: [key, bench]
    affect: [0.4, -0.4]
    text: The moon comes out, and lights up a key in the grass by your foot.
    hint: There is no hurry. Sit down.

  # All three end here.
  unlock_gate:
    action: Unlock
    inputs: [gate: {locked: true}, key]
    outputs: [gate: {locked: false}]
    affect: [0.1, 0.1]
    text: The gate swings wide.
    hint: Try the key in the gate.

# Areas are played in the order written.
areas:
  garden:
    name: The walled garden
    goal: {gate: {locked: false}}
    objective: Unlock the gate
    target: [0.5, 0.3]                 # try `fearful`, or `calm`
    tolerance: 0.15                    # how near is near enough
    scene: [gate]                      # always here, whatever the puzzle
    intro: You have stayed too long, and someone has locked the gate.
    # @ start   > exit   * where things may appear   g the gate (see `legend`)
    # . grass   , flowers   : path   ~ water   T tree   # rock   % thicket
    map: |
      TTTTTTTTTTTTTTTTTTTT
      TT..,,....T....,,.TT
      T...*.........*....T
      T.......,,.......g.T
      T.@::::::::::::::::>
      T......:...........T
      T..*...:..~~~...*..T
      T,.....*.~~~~~.....T
      TT,,......~~~...,,TT
      TTTTTTTTTTTTTTTTTTTT
    legend: {g: gate}
