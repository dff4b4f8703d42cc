# Every key, in many styles. Tests mutate and edit it.
---
format: 1
title: 'The fawn''s wood'   # quoted
start: [0, -.1]
bag: [lantern: {lit: yes}]
opening: >
  It is late,
  and getting dark.

ending:
- when: {player: {kind: true}}   # a flag
  say: Home, and glad.
- Home.
emotions: {wistful: [-0.1, -0.3]}

x-shared:
  soft: &soft [0.1, 0.05]
items:
  # Kinds first.
  tool: &tool {abstract: true, carryable: true}
  axe: {isa: tool, name: Woodcutter's axe, spawnable: false, sprite: hatchet}
  lantern:
    <<: *tool
    abstract: false  # overrides the merge
    unique: true
  herb: {}
  bush:
  fawn:
    unique: &sure true
    props: {sick: *sure, mood: shy, legs: 4}
    personality: {openness: 0.5}
    description: "A {fawn.mood} {fawn}, é, 鹿, 🦌."
    talk: [{when: [fawn: {sick: true}], say: Ouch}, Hello]
rules:
  pick_herb: &pick
    inputs: bush
    outputs: [
      herb,  # the main one
      bush,
    ]
    affect: *soft
    repeatable: True
  pick_again:
    <<: [*pick]
    offer: planned
  heal_fawn:
    action: Heal
    inputs:
      - fawn: {sick: true}
      # and something to heal with
      - herb
    outputs: [tool, fawn: {sick: false}, player: {kind: true}]
    affect: {valence: .4, arousal: .25}
    text: The {fawn} finds its feet.
    hint: Try a herb.  # short
    areas: [glade]
    excludes: pick_again
    stirs: {fawn: gratitude}
areas:
  glade:
    name: The glade
    goal: axe
    objective: Find an axe
    target: [0.5, 0.3]  # hopeful
    tolerance: 0.15
    steps: [1, 5]
    depth: 2
    scene: [fawn, bush]
    path: {through: [Wistful, [0.2, 0.2]]}
    intro: Trees.
    outro: No more trees.
    scenery: marsh
    legend: {f: fawn}
    map: |  # drawn
      TTTTTT
      T@.f*>
      T#~

    # after the map
  ford: {goal: {fawn: {sick: false}}, target: wistful, path: zig-zag}
arcs:
  tragedy: {glade: sad}
  dip: [happy, wistful, [0.1, 0.1]]
