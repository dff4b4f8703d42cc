# The Long Road: the pack that `play --endless` plays. See docs/endless.md.
#
# Every `affect` is [valence, arousal]. The values are model-labelled, and have not been measured on people.
#
# How it is built
#   - There are four needs (rope, firewood, food, a coin), with six or seven ways to each. The ways name no
#     area, and each has a prop of its own, so they fit anywhere. Their outcomes are spread over the plane.
#   - Each area has two or three needs, somebody to meet kindly or not, and a finish with eight outcomes.
#   - What the child does wrong is tagged `cruel`, and no plan needs it.
#   - A finish uses up all that was gathered for it, so the bag is empty again at the end of a stretch.
#   - The meeting sets `heart`, and the finish sets `air`. The leanings turn those into land and puzzles.
format: 1
title: The Long Road

drift: {rest: [0, 0], half_life: 120, step: 8, fade: 0.15}
director: {rest: 20, hint_after: 90}
never_forced: [cruel]
mending: "You look again, and there is something that you had walked straight past: {things}."

opening: >-
  The lighthouse is lit, and the lantern is still burning. Mam says that a flame like that should not be kept
  at home. There is a road at the end of the garden, and nobody has ever found the other end of it.

endless:
  apart: 0.35
  carry: 4
  leanings:
    - {when: [player: {heart: warm}], biomes: [meadow, autumn], areas: [camp, well], weight: 3}
    - {when: [player: {heart: cold}], biomes: [ash, heath], areas: [toll, burial], weight: 4}
    - {when: [player: {air: bright}], biomes: [meadow, coast], weight: 3}
    - {when: [player: {air: wild}], biomes: [heath, ash], areas: [bell], weight: 3}
    - {when: [player: {air: low}], biomes: [marsh, snow], areas: [lamp], weight: 3}
    - {when: [player: {air: still}], biomes: [wood, snow], weight: 3}
  locks:
    - {lock: river, won_in: [otter_pool]}
    - {lock: wall, won_in: [wallers_field]}
    - {lock: cliff, won_in: [kite_crag]}
    - {lock: flame, won_in: [charcoal_kiln]}
    - {lock: dark, won_in: [bat_cave]}
    - {lock: round_door, won_in: [heron_pond]}
    - {lock: square_door, won_in: [heron_pond]}
    - {lock: peaked_door, won_in: [heron_pond]}

items:
  # An item with neither of these kinds is a prop: it appears when a puzzle uses it.
  fixture: {abstract: true, spawnable: false} # stands in a scene
  earned: {abstract: true, carryable: true, spawnable: false} # comes only from a rule
  watcher: {abstract: true, isa: fixture} # stands guard beside whatever gives a key
