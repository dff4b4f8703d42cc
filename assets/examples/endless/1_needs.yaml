# The four needs, and the ways to them. None of these rules names an area.

items:
  rope: {name: Rope, isa: earned, description: "Long enough, and it will bear your weight."}
  firewood: {name: Dry wood, isa: earned, description: "An armful of dry wood, some of it quite stout."}
  food: {name: Something to eat, isa: earned, sprite: basket, description: "It is hard not to start on it."}
  coin: {name: Silver coin, isa: earned, description: "Worn so smooth that the king has no face."}

  # For rope.
  swing:
    name: Old swing
    description:
      - {when: [swing: {used: true}], say: "It has had its last and best go."}
      - Nobody has swung here for years. A spare rope is looped over the top, higher than you can reach.
  ivy_wall:
    name: Ivied wall
    description:
      - {when: [ivy_wall: {stripped: true}], say: "Bare stones, and a snail moving house."}
      - All that is left of a house. The ivy is long and supple, and would plait into a rope.
  goat:
    name: Tangled goat
    description:
      - {when: [goat: {loose: true}], say: "She is eating everything that she could not reach before."}
      - She has walked round her stake until her chin is on the ground. There is a lot of rope in that knot.
  snare:
    name: Snare
    description:
      - {when: [snare: {used: true}], say: "Only the peg and the wire, and a small heap of earth."}
      - A poacher's snare on a long cord. The cord runs into the grass, and is pulled tight.
  crypt:
    name: Open vault
    description:
      - {when: [crypt: {searched: true}], say: "You are not going in there again."}
      - Steps go down into the dark. Coffins are lowered on ropes, and the ropes are often left.
  washing_line:
    name: Washing line
    description:
      - {when: [washing_line: {used: true}], say: "Somebody will have to wash it all again."}
      - Somebody's whole morning of work, hung on a good long rope.
  sack:
    name: Hemp sack
    description:
      - {when: [sack: {used: true}], say: "You never want to see another thread."}
      - It could be unpicked and twisted into rope, by someone with a great deal of time.

  # For wood.
  dead_tree:
    name: Dead tree
    description:
      - {when: [dead_tree: {broken: true}], say: "One bough shorter, thanks to you."}
      - Dry as a biscuit. That long bough would come off if somebody bounced on it.
  thicket:
    name: Briar patch
    description:
      - {when: [thicket: {used: true}], say: "The wren has gone back to bed."}
      - The rain never gets in under here. It is full of dry sticks, if you go slowly.
  doe:
    name: Doe
    description:
      - {when: [doe: {used: true}], say: "She has decided that you are a sort of fawn."}
      - She looks at you, walks a few steps, and looks again. Deer know where the dry wood lies.
  cradle:
    name: Cradle
    description:
      - {when: [cradle: {broken: true}], say: "The headboard, with its carved name."}
      - An oak cradle, put out by the road. It is good dry wood, and has never been used.
  owls:
    name: Owls' nest
    description:
      - {when: [owls: {out: true}], say: "They sit on the bare ground and watch you."}
      - Three chicks and their mother, on a great heap of dry sticks.
  den:
    name: Den
    description:
      - {when: [den: {used: true}], say: "Something in there is awake now."}
      - Something has dragged a lot of dry branches into this hole. You can hear it breathing.

  # For food.
  apple_tree:
    name: Apple tree
    description:
      - {when: [apple_tree: {used: true}], say: "The rest are holding on tight."}
      - Wild apples, so ripe that one good shake would do it.
  bush:
    name: Berry bush
    description:
      - {when: [bush: {used: true}], say: "You have left the high ones for the birds."}
      - Small sweet berries, one under each leaf. There is no way to pick them quickly.
  granny:
    name: Old woman
    sprite: tansy
    description: She has carried her rocking chair out to the road. There is a smell of baking about her.
    talk:
      - {when: [granny: {awake: true}], say: '"Mind you eat the crusts."'}
      - She snores, and says something about currant buns.
  wasp_bank:
    name: Wild bees
    description:
      - {when: [wasp_bank: {picked: true}], say: "They remember you."}
      - The whole bank hums. There is honeycomb just inside, about an arm's length in.
  gull_nest:
    name: Plover's nest
    description:
      - {when: [gull_nest: {searched: true}], say: "She is still sitting near it."}
      - Speckled eggs, still warm. They would make a meal.
  supper:
    name: Laid supper
    description:
      - {when: [supper: {used: true}], say: "There will be another here tomorrow."}
      - A supper set out by the road, with a note under the spoon.
  goose:
    name: Goose
    description:
      - {when: [goose: {moved: true}], say: "It is planning something."}
      - It has stolen a whole loaf from somewhere, and is standing on it.

  # For a coin.
  drum:
    name: Drum
    description:
      - {when: [drum: {used: true}], say: "It is still humming a little."}
      - A drum that fell off some fair's wagon. Passing carters would pay for a tune.
  jackdaw_nest:
    name: Jackdaw's nest
    description:
      - {when: [jackdaw_nest: {searched: true}], say: "Your button has the place of honour."}
      - There is a coin among the twigs. The jackdaw is much more interested in your buttons.
  fountain:
    name: Wayside spring
    description:
      - {when: [fountain: {fished: true}], say: "The water has closed over, and is still again."}
      - TAKE ONE IF YOU NEED ONE, says the stone. There are coins on the bottom, seen only when it is still.
  begging_bowl:
    name: Beggar's bowl
    description:
      - {when: [begging_bowl: {empty: true}], say: "Empty. You know why."}
      - One coin in a wooden bowl. Its owner is blind, and has gone to look for water.
  bog_pool:
    name: Black pool
    description:
      - {when: [bog_pool: {searched: true}], say: "A bubble comes up, and then another."}
      - Something silver shines in the mud, a long way down.
  old_coat:
    name: Scarecrow
    description:
      - {when: [old_coat: {searched: true}], say: "The letter is back in its pocket."}
      - That is too good a coat for a scarecrow. One pocket hangs heavy.
  wisp:
    name: Wisp
    description:
      - {when: [wisp: {chased: true}], say: "It is pretending to be out of breath."}
      - A little cold flame that hops from foot to foot. They say that wisps lead to buried silver.

rules:
  # Rope.
  swing_high:
    action: Swing for the rope
    inputs: [swing: {used: false}]
    outputs: [rope, swing: {used: true}]
    affect: [0.25, 0.3]
    hint: There is a rope at the top of the swing, and only one way up.
    text: >-
      Higher, and higher, until the seat goes light and you can see over the trees. You grab, let go of
      everything else, and land in a heap of rope, yelling with joy.
  plait_ivy:
    action: Plait a rope
    inputs: [ivy_wall: {stripped: false}]
    outputs: [rope, ivy_wall: {stripped: true}]
    affect: [0.18, -0.25]
    hint: Three strands of ivy are as strong as a rope.
    text: >-
      You sit against stones still warm from the day. Left over middle, right over middle, as Mam does your
      hair. By the end you are humming what she hums.
  untangle_goat:
    action: Untangle her
    inputs: [goat: {loose: false}]
    outputs: [rope, goat: {loose: true}]
    affect: [0.32, 0.05]
    hint: The goat has more rope than she wants.
    text: >-
      You walk her backwards round the stake eleven times and slip the knot. She stretches her neck, sighs, and
      leans her whole warm weight against your legs.
  follow_snare:
    action: Take the cord
    inputs: [snare: {used: false}]
    outputs: [rope, snare: {used: true}]
    affect: [-0.27, -0.2]
    hint: The snare has a long cord.
    text: >-
      At the end of the cord is a hare, a day too late to help. She had worn a neat circle in the grass. You
      work the noose off over her ears, and cover her with earth.
  enter_vault:
    action: Go down for the rope
    inputs: [crypt: {searched: false}]
    outputs: [rope, crypt: {searched: true}]
    affect: [-0.2, 0.35]
    hint: The bearers left their rope in the vault.
    text: >-
      The rope runs under a coffin. You pull, and it comes, and then it stops. Then something at the other end
      pulls back. You do not remember the stairs.
  cut_line:
    action: Take the line
    inputs: [washing_line: {used: false}]
    outputs: [rope, washing_line: {used: true}]
    affect: [-0.3, 0.1]
    hint: A washing line is a rope, once the washing is off it.
    text: >-
      You drag the line out through the pegs, and it all goes down in the mud. The last thing to fall is a very
      small shirt, much darned. Your ears burn.
  unpick_sack:
    action: Unpick it
    inputs: [sack: {used: false}]
    outputs: [rope, sack: {used: true}]
    affect: [-0.05, -0.3]
    hint: A sack is only rope that has been arranged differently.
    text: >-
      Pull a thread, twist it, lay it by. Pull a thread, twist it, lay it by. Your foot goes to sleep, and you
      envy it. At some point there is a rope.

  # Wood.
  bounce_bough:
    action: Bounce on the bough
    inputs: [dead_tree: {broken: false}]
    outputs: [firewood, dead_tree: {broken: true}]
    affect: [0.2, 0.3]
    hint: The dead tree has a bough that is nearly ready to come off.
    text: >-
      One. Two. On three there is a crack like a cannon, and you ride the bough to the ground, where it bursts
      into firewood. You wish that there were another.
  gather_sticks:
    action: Gather sticks
    inputs: [thicket: {used: false}]
    outputs: [firewood, thicket: {used: true}]
    affect: [0.1, -0.3]
    hint: It is dry under the briars.
    text: >-
      Under the briars it is dry and hushed. You ease the sticks out one at a time, so as not to wake a wren
      that is asleep a hand's breadth from your face.
  follow_doe:
    action: Follow her
    inputs: [doe: {used: false}]
    outputs: [firewood, doe: {used: true}]
    affect: [0.32, -0.08]
    hint: The doe wants to show you something.
    text: >-
      She leads you to her own bed, under a fallen ash, and stands by while you fill your arms. As you go she
      licks the top of your head, once, to tidy it.
  break_cradle:
    action: Break it up
    inputs: [cradle: {broken: false}]
    outputs: [firewood, cradle: {broken: true}]
    affect: [-0.3, -0.25]
    hint: The cradle is dry oak, and nobody wants it.
    text: >-
      It comes apart easily; it was made to be taken down and kept for the next one. On the headboard somebody
      had got as far as carving a name. You leave that piece.
  rob_owls:
    action: Pull the nest apart
    inputs: [owls: {out: false}]
    outputs: [firewood, owls: {out: true, hurt: true}]
    affect: [-0.32, 0.2]
    hint: The owls are sitting on all the wood that you need.
    text: >-
      You haul, and the chicks spill out like dropped eggs. Their mother comes at your face, screaming. You
      hit her with a piece of her own house.
  raid_den:
    action: Crawl in for wood
    inputs: [den: {used: false}]
    outputs: [firewood, den: {used: true}]
    affect: [-0.1, 0.38]
    hint: There is dry wood in the den, and its owner is asleep.
    text: >-
      One branch. Two. The third is warm, and has claws on the end. The breathing stops. You come out backwards
      faster than you have ever gone forwards.

  # Food.
  shake_apples:
    action: Shake it
    inputs: [apple_tree: {used: false}]
    outputs: [food, apple_tree: {used: true}]
    affect: [0.3, 0.2]
    hint: The apples are ready to fall.
    text: >-
      They come down all at once, drumming on your hood and bowling off in every direction. You chase them,
      laughing, with one already in your mouth.
  pick_berries:
    action: Pick berries
    inputs: [bush: {used: false}]
    outputs: [food, bush: {used: true}]
    affect: [0.2, -0.25]
    hint: There are berries under the leaves.
    text: >-
      One for the basket, one for you. The leaves are cool, a blackbird is working the other side, and for a
      while there is nowhere else that you have to be.
  tuck_in_granny:
    action: Tuck her shawl in
    inputs: [granny: {awake: false}]
    outputs: [food, granny: {awake: true}]
    affect: [0.33, -0.03]
    hint: The old woman's shawl has slipped, and she has been baking.
    text: >-
      One eye opens. "Forty people have gone by," she says, "and you are the first that noticed." The buns are
      under the chair, still hot. She gives you the lot.
  steal_honey:
    action: Reach for the comb
    inputs: [wasp_bank: {picked: false}]
    outputs: [food, wasp_bank: {picked: true}]
    affect: [0.02, 0.38]
    hint: There is honey in the bank, for someone who can run.
    text: >-
      In to the shoulder, and out, and run! The hum rises to a howl behind you. You go round a tree twice and
      flat into a ditch, holding the comb up out of the wet.
  take_eggs:
    action: Take the eggs
    inputs: [gull_nest: {searched: false}]
    outputs: [food, gull_nest: {searched: true}]
    affect: [-0.3, 0.03]
    hint: There are eggs in the plover's nest.
    text: >-
      The plover limps off with one wing trailing, begging you to chase her instead. You know that trick. You
      take every egg, while she tries it again and again.
  take_supper:
    action: Read the note
    inputs: [supper: {used: false}]
    outputs: [food, supper: {used: true}]
    affect: [-0.25, -0.28]
    hint: Somebody has left a supper by the road.
    text: >-
      "For Will, if he comes this way. If not, for whoever is hungry." The paper is soft with age. The bread is
      today's. You wrap it up, and put the note back.
  fight_goose:
    action: Fight it for the loaf
    inputs: [goose: {moved: false}]
    outputs: [food, goose: {moved: true}]
    affect: [-0.17, 0.28]
    hint: The goose is standing on a loaf.
    text: >-
      It gets your wrist, your ear and the back of your knee. You call it something that you once heard Da call
      an anchor. You win most of the loaf, and are shaking with rage.

  # A coin.
  beat_drum:
    action: Play for pennies
    inputs: [drum: {used: false}]
    outputs: [coin, drum: {used: true}]
    affect: [0.28, 0.3]
    hint: A drummer by the road is seldom left unpaid.
    text: >-
      You give it everything. A carter's horse picks up the step, then the carter, then all his hens. He spins
      you a coin as they go jigging out of sight.
  trade_button:
    action: Offer a button
    inputs: [jackdaw_nest: {searched: false}]
    outputs: [coin, jackdaw_nest: {searched: true}]
    affect: [0.28, 0]
    hint: The jackdaw has a coin, and would rather have a button.
    text: >-
      The jackdaw studies your button with each eye in turn, and then lays the coin in your palm. You part, each
      sure of having had the better of it.
  wait_at_spring:
    action: Wait for the water to still
    inputs: [fountain: {fished: false}]
    outputs: [coin, fountain: {fished: true}]
    affect: [0.06, -0.3]
    hint: There are coins in the spring, for those who can keep still.
    text: >-
      The ripples widen and slow, and your breath slows with them. The sky comes back, then your own face, and
      then, just under it, a coin.
  rob_beggar:
    action: Take the coin
    inputs: [begging_bowl: {empty: false}]
    outputs: [coin, begging_bowl: {empty: true}]
    affect: [-0.35, -0.05]
    hint: Nobody is watching the beggar's bowl.
    text: >-
      You lift it out without a sound. "Is somebody there?" calls a voice, a little way off. "Bless you, if
      so." You stand quite still until he stops listening.
  reach_in_pool:
    action: Reach in
    inputs: [bog_pool: {searched: false}]
    outputs: [coin, bog_pool: {searched: true}]
    affect: [-0.22, 0.33]
    hint: Something shines at the bottom of the black pool.
    text: >-
      The mud takes your arm, then your shoulder, then your cheek. The coin is lying in somebody's hand. You
      have to open the fingers to get it.
  search_coat:
    action: Search the pocket
    inputs: [old_coat: {searched: false}]
    outputs: [coin, old_coat: {searched: true}]
    affect: [-0.2, -0.28]
    hint: The scarecrow has something in its pocket.
    text: >-
      A coin, folded in a letter. "This is for your fare home. We are not angry any more." It was never opened.
      His mother must have put the coat where she could see it.
  chase_wisp:
    action: Chase it
    inputs: [wisp: {chased: false}]
    outputs: [coin, wisp: {chased: true}]
    affect: [0.1, 0.35]
    hint: A wisp knows where silver is buried.
    text: >-
      Over a log, under a bough, clean across a ditch that you would never have tried! It stops dead, and you go
      head over heels, and there by your nose is a coin.
