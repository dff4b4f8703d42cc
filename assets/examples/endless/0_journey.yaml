# The Long Road: the pack that `play --endless` plays. See docs/endless.md.
#
# Every `affect` is [valence, arousal]. The values are model-labelled, and have not been measured on people.
#
# The files
#   1_needs       Rope, firewood, food and a coin, with six or seven ways to each. The ways name no area,
#                 and each has a prop of its own, so they fit anywhere.
#   2_places      Six stretches that each ask for two or three of the needs.
#   3_puzzles/    Seven stretches that ask for none, each a different shape of puzzle.
#   4_locks       Five barriers that an ability opens, and three doors that use up their keys.
#   5_abilities/  The stretch in which each ability is learnt.
#   6_door_keys/  The stretches that give a key to whichever door is due.
#   7_behind/     What waits for a player who comes back to a lock: a wonder, a keepsake and a note in a tin.
#
# How it is built
#   - A deed's outcomes are spread over the plane, and a stretch's last deed has the most.
#   - What the child does wrong is tagged `cruel`, and no plan needs it.
#   - A stretch uses up all that was gathered for it, so only keys and keepsakes stay in the bag.
#   - A meeting sets `heart`, and a last deed sets `air`. The leanings turn those into land and puzzles.
format: 1
title: The Long Road

drift: {rest: [0, 0], half_life: 120, step: 8, fade: 0.15}
director: {rest: 20, hint_after: 90}
never_forced: [cruel]
mending: "You look again, and there is something that you had walked straight past: {things}."
no_use: You hold them up side by side, and nothing occurs to either of them.

opening: >-
  The lighthouse is lit, and the lantern is still burning. Mam says that a flame like that should not be kept
  at home. There is a road at the end of the garden, and nobody has ever found the other end of it.

endless:
  apart: 0.35
  carry: 4
  leanings:
    # The six places are all errands, so the other shapes come more readily.
    - {areas: [fair, chimes, fold, sentry_post, tin_bird, ducklings, one_candle], weight: 3}
    - {when: [player: {heart: warm}], biomes: [meadow, autumn], areas: [camp, well, fold], weight: 3}
    - {when: [player: {heart: cold}], biomes: [ash, heath], areas: [toll, burial, one_candle], weight: 4}
    - {when: [player: {air: bright}], biomes: [meadow, coast], weight: 3}
    - {when: [player: {air: wild}], biomes: [heath, ash], areas: [bell, chimes], weight: 3}
    - {when: [player: {air: low}], biomes: [marsh, snow], areas: [lamp, sentry_post], weight: 3}
    - {when: [player: {air: still}], biomes: [wood, snow], weight: 3}
  locks:
    - {lock: river, won_in: [otter_pool], behind: [fallen_star, summer_tree]}
    - {lock: wall, won_in: [wallers_field], behind: [summer_tree, giant]}
    - {lock: cliff, won_in: [kite_crag], behind: [giant, road_knitter]}
    - {lock: flame, won_in: [charcoal_kiln], behind: [ash_nest, fallen_star]}
    - {lock: dark, won_in: [bat_cave], behind: [road_knitter, ash_nest]}
    - lock: round_door
      won_in: &door_keys [heron_pond, magpie_tree, forge]
      behind: &wonders [fallen_star, summer_tree, giant, ash_nest, road_knitter]
    - {lock: square_door, won_in: *door_keys, behind: *wonders}
    - {lock: peaked_door, won_in: *door_keys, behind: *wonders}

items:
  # An item with neither of these kinds is a prop: it appears when a puzzle uses it.
  fixture: {abstract: true, spawnable: false} # stands in a scene
  earned: {abstract: true, carryable: true, spawnable: false} # comes only from a rule
  watcher: {abstract: true, isa: fixture} # stands guard beside whatever gives a key
  keepsake: {abstract: true, isa: earned, kept: true} # is never needed, and never left behind
