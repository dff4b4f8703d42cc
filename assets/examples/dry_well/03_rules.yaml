rules:
  # Learning to swim
  empty_trap:
    action: Reach in
    inputs: [eel_trap]
    outputs: [eel, eel_trap]
    areas: meadows
    affect: [-0.1, 0.1]
    text: It is like shaking hands with a wet sleeve.
  otter_lesson:
    action: Pay for a lesson
    inputs: [otter, eel]
    outputs: [player: {swims: true}, otter]
    areas: meadows
    affect: [0.3, 0.1]
    text: The otter eats the fee first, then pushes you in. By the third time you are laughing. You can swim.
    hint: The otter gives lessons, for an eel.
  practise:
    action: Practise swimming
    inputs: [pool, cork_float]
    outputs: [player: {swims: true}, pool]
    areas: meadows
    affect: [0.15, -0.05]
    text: You kick up and down until you notice that the float is on the other side of the pool. You can swim.
    hint: With something to hold you up, you could practise in the pool.

  # The round key
  trade_with_jackdaw:
    action: Swap a penny
    inputs: [nest, penny]
    outputs: [round_key, nest]
    areas: meadows
    affect: [0.1, 0.05]
    text: The jackdaw looks at the penny with each eye in turn, and kicks the key out to make room.
  rob_nest:
    action: Pull the key out
    inputs: [nest]
    outputs: [round_key, nest: {searched: true}]
    areas: meadows
    offer: planned
    affect: [-0.1, 0.2]
    text: Half the nest comes with it. You hear about this for some time.
  ask_heron:
    action: Ask him to lift his foot
    inputs: [heron]
    outputs: [round_key, heron]
    areas: meadows
    affect: [0.1, -0.1]
    text: He had not thought of that. Under it is a key with a round head.

  grease_sluice:
    action: Grease and wind
    inputs: [sluice, tallow]
    outputs: [sluice: {raised: true}]
    affect: [0.15, -0.05]
    text: The handle thinks it over, then goes round as sweetly as a spoon in tea.
    hint: Rust gives way to grease.
  force_sluice:
    action: Force
    inputs: [sluice, crowbar]
    outputs: [sluice: {raised: true}, crowbar]
    affect: [0.1, 0.15]
    text: It screams, and jumps up a foot. So do you.
    hint: Rust gives way to a crowbar.

  # A light
  borrow_ember:
    action: Blow on the ember
    inputs: [hearth, lantern: {lit: false}]
    outputs: [lantern: {lit: true}, hearth]
    areas: quarry
    affect: [0.05, -0.1]
    text: It has waited years for someone to ask. The lantern fills with yellow.
    hint: The hearth is not quite out. Bring a lantern.
  catch_wisp: # check: allow consumes-character
    action: Offer it a home
    inputs: [wisp, lantern: {lit: false}]
    outputs: [lantern: {lit: true}]
    areas: quarry
    affect: [-0.15, 0.05]
    text: It goes in through the glass without opening it, and turns round to watch you.
    hint: The wisp would like somewhere to live. Bring a lantern.

  # Powder
  mix_powder:
    action: Mix, gently
    inputs: [mortar, saltpetre, charcoal]
    outputs: [powder_horn, mortar]
    areas: quarry
    affect: [-0.1, 0.05]
    text: You have never stirred anything so politely. It just fills the horn that hangs on the handle.
    hint: The pot wants something white and something black.
  break_magazine:
    action: Prise open
    inputs: [magazine: {open: false}, crowbar]
    outputs: [powder_horn, magazine: {open: true}, crowbar]
    areas: quarry
    affect: [-0.25, 0.1]
    text: The crowbar strikes one spark. You both watch it all the way to the ground.
    hint: The powder chest would give way to a crowbar.

  lever_boulder:
    action: Lever
    inputs: [boulder, pole]
    outputs: [boulder: {shifted: true}]
    affect: [-0.15, 0.05]
    text: It rolls over the place where you were standing a moment ago. The pole is matchwood.
    hint: A long pole would move it.
  harness_goat:
    action: Harness
    inputs: [goat: {harnessed: false}, rope]
    outputs: [goat: {harnessed: true, follows: true}]
    areas: quarry
    affect: [0.05, 0]
    text: She eats the spare end and agrees to come.
  haul_boulder:
    action: Haul
    inputs: [boulder, goat: {harnessed: true}]
    outputs: [boulder: {shifted: true}, goat: {follows: false}]
    affect: [-0.15, -0.1]
    text: The boulder comes out like a tooth. Under it the mud is cracked, and has been for days.
    hint: A goat could pull it, if she had a rope.

  # The jug
  dip_jug:
    action: Dip the jug
    inputs: [rain_butt, jug: {full: false}]
    outputs: [jug: {full: true}, rain_butt]
    areas: springhead
    affect: [0.05, -0.05]
    text: You scrape up a spoonful. When you look again the jug is brimming.
    hint: The jug needs only a drop to start it.
  wring_moss:
    action: Wring the moss into it
    inputs: [jug: {full: false}, moss]
    outputs: [jug: {full: true}]
    areas: springhead
    offer: planned
    affect: [0.1, 0.05]
    text: One drop. Then a gurgle, from much further down than the bottom of the jug.

  # The well-keeper's two keys
  hush_owl:
    action: Offer earplugs
    inputs: [owl, cotton]
    outputs: [square_key, owl]
    areas: springhead
    affect: [0.1, -0.15]
    text: His eyes close, and then, one toe at a time, his foot opens.
  search_cairn:
    action: Lift the rattling stone
    inputs: [cairn]
    outputs: [square_key, cairn]
    areas: springhead
    affect: [0, -0.05]
    text: A square key. You put the stone back, and add one of your own.
  soothe_hare:
    action: Bind her feet
    inputs: [hare, herb]
    outputs: [peaked_key, hare]
    areas: springhead
    affect: [0.2, -0.05]
    text: She stands up in her green slippers. The three-cornered key is still warm.
  search_coat:
    action: Try the pockets
    inputs: [keepers_coat: {searched: false}]
    outputs: [peaked_key, keepers_coat: {searched: true}]
    areas: springhead
    affect: [-0.05, -0.15]
    text: A three-cornered key, and a note that says "Back soon."

  clear_spring:
    action: Clear its mouth
    inputs: [spring]
    outputs: [spring: {flowing: true}]
    affect: [0.2, -0.05]
    text: You hook out the ash with a finger. It coughs, begs your pardon, and pours.
  whistle_to_spring:
    action: Play the three notes
    inputs: [spring, whistle]
    outputs: [spring: {flowing: true}, whistle]
    affect: [0.25, -0.1]
    text: Far down in the hill, something hums the fourth.
