# The affect values in this pack are model-labelled: a model's guess at what a player feels, not a measurement.
#
# This file has what the whole story shares. Each other file has one room: its things, its deeds and its area.
# The look is in theme.toml. Pictures, maps and sounds are found by name in the folders beside it.
title: The Sleepers' Watch
first_area: berths
bag: [cloth, spanner]

# Before each deed, 30% of the feeling so far fades. So it takes sad events to stay sad.
drift: {half_life: 900, fade: 0.3}
# The director chooses how each deed turns out, to end each room near its target.
director: {}

# An arc is a target for each area, as [valence, arousal]. The rooms are the same; the outcomes differ.
offered_arcs: [safe_harbour, close_call, long_watch]
arcs:
  safe_harbour: {berths: [0.36, 0.13], garden: [0.53, 0.23], hold: [0.53, 0.23], heart: [0.68, 0.55], home: [0.84, 0.3]}
  close_call:
    {berths: [-0.25, 0.46], garden: [-0.41, 0.61], hold: [-0.41, 0.61], heart: [-0.45, 0.78], home: [0.5, -0.2]}
  long_watch:
    berths: [-0.32, -0.25]
    garden: [-0.49, -0.35]
    hold: [-0.49, -0.35]
    heart: [-0.6, -0.33]
    home: [-0.76, -0.44]

items:
  # The player's properties are story flags. While `dim` is true, player/down.dim.png and its kin are drawn.
  player: {name: Tuck, props: {dim: false}}
  cloth:
    name: polishing cloth
    carryable: true
    spawnable: false
    kept: true
    description: Yellow once. You have polished four thousand lids with it, and know every face.
    no_use: You give the {target} a polish. It is no better, but it shines.
  spanner:
    carryable: true
    spawnable: false
    kept: true
    description: It fits every bolt on the ship. Somebody thought of that, long ago, and you are grateful.
    no_use: You look the {target} over for a bolt. There is none that needs you.
  cell:
    name: power cell
    carryable: true
    spawnable: false
    kept: true
    description: Warm as an egg. There are no more being made.

no_use: You hold the {thing} up to the {target}. Nothing in your manual covers this.

opening:
  - pages:
      - The ship is sixty years out, with forty-one to go. Four thousand people are asleep in it.
      - show: player
        say: You are Tuck. You are the size of a laundry basket. Once a year you wake, polish the lids,
          and go back to your dock.
      - It has not been a year. And somebody is humming.

# Of a list of lines, the first that applies is used. `after` names a deed, or deed/outcome.
ending:
  - after: close_lid/will_not_take
    pages:
      - Odile lives eleven years. She teaches you cribbage, and cheats. Each evening she reads to the glass.
      - Then one morning there is no humming. You fold the blanket. You do the next thirty years alone.
      - At landfall a girl climbs out and asks for her grandmother. You have four thousand evenings of her, recorded.
        You begin with the first.
  - after: close_lid/stays
    pages:
      - Odile stays up nineteen years, and tunes every pipe on the ship. She says that she never had a better post.
      - At landfall a girl wakes to a hum that is perfectly in tune. "Gran did that," she says. You tell her how.
  - after: close_lid/by_a_hair
    pages:
      - You do not go back to your dock. You park where you can see both green lamps, and for forty-one years they hold.
      - At landfall Odile wakes with a stiff neck and a child on top of her. "Did I miss anything?" You tell her no.
  - pages:
      - Forty-one times you wake and polish the lids. You always do two of them twice.
      - Then there is a sun in the window. "Gran," says Pia, "I dreamed you were up." "Nonsense," says Odile, and
        winks at you.

# Each entry is a page, left out if none of its lines applies.
epilogue:
  - - {after: tell_truth, show: [odile: {cold: false}], say: You gave her the number when she asked. She
    never doubted you after that.}
    - show: [odile: {cold: false}]
      say: You never did say the number. She had read it off the board on her first day, and let you be kind.
  - - {after: take_lamp_cell/leaves_fall, show: pear, say: The tree did not live. You kept five pips. Three came up.}
    - {after: pick_pear, show: pear, say: The first orchard on the new world is all one kind of pear.}
    - after: take_heater_cell/cracks
      show: [piano: {open: true, cracked: true}]
      say: The piano never sounds again. They make the school door out of its lid.
    - after: play_piano
      show: [piano: {open: true}]
      say: The piano is carried ashore. It is a little flat. It is played every day.
  - - after: start_pump/one_short
      show: [hob: {resting: true}]
      say: They name the first two hills Hob and Abara. There are bees on both.
    - {show: [hob: {resting: true}], say: Hob stands in the first square. Children climb on him all day.}
  - - after: promise
      show: [fork, player: {dim: true}]
      say: You promised to watch over Pia, and you did, on one cell. She carries you down the ramp herself.
    - show: [fork, player: {dim: true}]
      say: You promised only to be there, and you were, on one cell. Pia strikes the fork on your head. It is an A.
