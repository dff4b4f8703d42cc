# yaml-language-server: $schema=pack.schema.json
#
# You say how the player should feel on leaving an area, and Moodwright leads them there:
# the player chooses the deed, and the story chooses how it turns out.
# A feeling is [valence, arousal]: unpleasant to pleasant, and still to stirred, each from -1 to 1.
#
# Play this pack, change `target` at the bottom, save, and regenerate the area.
format: 1
title: The garden gate
start: [0, 0]
director: {share: 0}                   # picks each outcome as the player acts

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
  # One way to the key.
  pick_apple:
    action: Pick
    inputs: [apple_tree]
    outputs: [apple, apple_tree]
    affect: [0.1, 0.1]
    text: The apple comes away with a twist.
    hint: The tree has an apple to spare.
  feed_gardener:
    action: Feed
    inputs: [gardener: {hungry: true}, apple]
    outputs: [key, gardener: {hungry: false}]
    hint: The gardener has not eaten.
    outcomes:                          # one deed, and the ways that it can turn out
      beams:
        affect: [0.3, 0.1]
        text: The {gardener} beams, and unhooks her key.
      warns:
        affect: [-0.8, 0.4]
        feeling: dread
        text: She sees the sun going down, and pushes the key at you. "Run. They let the dogs out at dusk."
      shares:
        affect: [0.35, -0.5]
        text: She cuts it in two, and you eat on the warm wall. When you get up, the key is in your lap.

  # Another.
  poke_nest:
    action: Poke
    inputs: [nest, stick]
    outputs: [key, nest]
    hint: A stick would reach that nest.
    outcomes:
      catch: {affect: [0.3, 0.3], text: "A key tumbles out, and you catch it in one hand."}
      crow: {affect: [-0.65, 0.55], text: "A key falls, and the crow comes screaming at your head."}
      eggs: {affect: [0.4, -0.45], text: "A key slides out. Three blue eggs sleep on, undisturbed."}

  # Both end here.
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
