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
      - {when: [swing: {used: true}], say: "It has had its last go."}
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
      - {when: [snare: {used: true}], say: "It will catch nothing now."}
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
      - {when: [dead_tree: {broken: true}], say: "There is less of it than there was."}
      - Dry as a biscuit. That long bough would come off if somebody bounced on it.
  thicket:
    name: Briar patch
    description:
      - {when: [thicket: {used: true}], say: "You have had all the dry ones."}
      - The rain never gets in under here. It is full of dry sticks, if you go slowly.
  doe:
    name: Doe
    description:
      - {when: [doe: {used: true}], say: "She has shown you all that she had to show."}
      - She looks at you, walks a few steps, and looks again. Deer know where the dry wood lies.
  cradle:
    name: Cradle
    description:
      - {when: [cradle: {broken: true}], say: "Only the headboard is left."}
      - An oak cradle, put out by the road. It is good dry wood.
  owls:
    name: Owls' nest
    description:
      - {when: [owls: {out: true}], say: "They sit on the bare ground and watch you."}
      - Three chicks and their mother, on a great heap of dry sticks.
  den:
    name: Den
    description:
      - {when: [den: {used: true}], say: "Once was enough."}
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
      - {when: [bush: {used: true}], say: "What is left is for the birds."}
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
      - {when: [supper: {used: true}], say: "An empty plate, and a spoon."}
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
      - {when: [old_coat: {searched: true}], say: "Its pockets hang straight now."}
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
    hint: There is a rope at the top of the swing, and only one way up.
    outcomes:
      over_the_trees:
        formerly: [swing_high]
        affect: [0.25, 0.3]
        feeling: joy
        text: >-
          Higher, and higher, until the seat goes light and you can see over the trees. You grab, let go of
          everything else, and land in a heap of rope, yelling with joy.
      seat_breaks:
        affect: [-0.2, 0.3]
        feeling: fright
        text: >-
          At the very top the seat breaks. You grab the spare rope because it is there, and it lowers you into
          the nettles.
      slides_off:
        affect: [0.1, -0.2]
        feeling: quiet
        text: >-
          You swing gently, to and fro, and each time the rope slips an inch. At last it pours down into your
          lap.
  plait_ivy:
    action: Plait a rope
    inputs: [ivy_wall: {stripped: false}]
    outputs: [rope, ivy_wall: {stripped: true}]
    hint: Three strands of ivy are as strong as a rope.
    outcomes:
      humming:
        formerly: [plait_ivy]
        affect: [0.18, -0.25]
        feeling: comfort
        text: >-
          You sit against stones still warm from the day. Left over middle, right over middle, as Mam does
          your hair. By the end you are humming what she hums.
      height_marks:
        affect: [-0.24, -0.18]
        feeling: sorrow
        text: >-
          Under the ivy is a doorpost, notched for a child's height, year by year. The notches stop at your
          chin. You plait your rope with your back to it.
      starlings:
        affect: [0.06, 0.3]
        feeling: excitement
        text: >-
          You give one pull, and two hundred starlings explode out of the wall, and you sit down with a lapful
          of ivy.
  untangle_goat:
    action: Untangle her
    inputs: [goat: {loose: false}]
    outputs: [rope, goat: {loose: true}]
    hint: The goat has more rope than she wants.
    outcomes:
      leans_on_you:
        formerly: [untangle_goat]
        affect: [0.3, 0.03]
        feeling: tenderness
        text: >-
          You walk her backwards round the stake eleven times and slip the knot. She stretches her neck,
          sighs, and leans her whole warm weight against your legs.
      bolts:
        affect: [0.14, 0.3]
        feeling: thrill
        text: The knot slips, and she is off, with you on the other end. You win the rope at the second hedge.
      rubbed_raw:
        affect: [-0.26, -0.04]
        feeling: pity
        text: >-
          It has worn through to the flesh. When you have got it off she goes on standing with her chin on the
          ground, not knowing that she can stop.
  follow_snare:
    action: Take the cord
    inputs: [snare: {used: false}]
    outputs: [rope, snare: {used: true}]
    hint: The snare has a long cord.
    outcomes:
      a_day_late:
        formerly: [follow_snare]
        affect: [-0.27, -0.2]
        feeling: sorrow
        text: >-
          At the end of the cord is a hare, a day too late to help. She had worn a neat circle in the grass.
          You work the noose off over her ears, and cover her with earth.
      in_time:
        affect: [0.28, 0.16]
        feeling: joy
        text: >-
          At the end of the cord is a hare, alive! You work the noose off over her ears, and she goes away
          across the field in three enormous leaps.
      empty:
        affect: [0.04, -0.24]
        feeling: quiet
        text: It has caught a thistle. You wind the cord slowly round your hand, and fill in the peg hole.
  enter_vault:
    action: Go down for the rope
    inputs: [crypt: {searched: false}]
    outputs: [rope, crypt: {searched: true}]
    hint: The bearers left their rope in the vault.
    outcomes:
      pulls_back:
        formerly: [enter_vault]
        affect: [-0.2, 0.35]
        feeling: fright
        text: >-
          The rope runs under a coffin. You pull, and it comes, and then it stops. Then something at the other
          end pulls back. You do not remember the stairs.
      cool_and_dry:
        affect: [0.04, -0.3]
        feeling: quiet
        text: >-
          It is cool and dry, and everybody in it is minding their own business. The rope is hanging on a
          nail.
      nobody_comes:
        affect: [-0.26, -0.12]
        feeling: sorrow
        text: >-
          The rope lies by the newest coffin, with the flowers. There is one bunch, and the card is from the
          undertaker.
  unpick_sack:
    action: Unpick it
    inputs: [sack: {used: false}]
    outputs: [rope, sack: {used: true}]
    hint: A sack is only rope that has been arranged differently.
    outcomes:
      thread_by_thread:
        formerly: [unpick_sack]
        affect: [-0.05, -0.3]
        feeling: weariness
        text: >-
          Pull a thread, twist it, lay it by. Pull a thread, twist it, lay it by. Your foot goes to sleep, and
          you envy it. At some point there is a rope.
      all_in_one:
        affect: [0.24, 0.14]
        feeling: delight
        text: >-
          You find the one right thread, and run with it, and the whole sack unzips behind you with a noise
          like a duck.
      rats:
        affect: [-0.22, 0.26]
        feeling: fright
        text: >-
          The sack is not empty. They go up your arms and over your head, one after another, and you count
          nine.
  cut_line:
    action: Take the line
    tags: [cruel]
    inputs: [washing_line: {used: false}]
    outputs: [rope, washing_line: {used: true}]
    hint: A washing line is a rope, once the washing is off it.
    outcomes:
      small_shirt:
        formerly: [cut_line]
        affect: [-0.3, 0.1]
        feeling: shame
        text: >-
          You drag the line out through the pegs, and it all goes down in the mud. The last thing to fall is a
          very small shirt, much darned. Your ears burn.
      nobody_sees:
        affect: [-0.12, -0.1]
        feeling: shame
        text: You let the washing down into the mud, quietly. Somebody will think that it was the wind.

  # Wood.
  bounce_bough:
    action: Bounce on the bough
    inputs: [dead_tree: {broken: false}]
    outputs: [firewood, dead_tree: {broken: true}]
    hint: The dead tree has a bough that is nearly ready to come off.
    outcomes:
      cannon:
        formerly: [bounce_bough]
        affect: [0.2, 0.3]
        feeling: delight
        text: >-
          One. Two. On three there is a crack like a cannon, and you ride the bough to the ground, where it
          bursts into firewood. You wish that there were another.
      wrong_side:
        affect: [-0.22, 0.3]
        feeling: pain
        text: >-
          It is not the bough that goes, but the tree. You lie under a heap of firewood, finding out which
          parts of you still work.
      sighs_down:
        affect: [0.08, -0.2]
        feeling: quiet
        text: It sinks under you as gently as a cow kneeling, and comes away in your arms.
  gather_sticks:
    action: Gather sticks
    inputs: [thicket: {used: false}]
    outputs: [firewood, thicket: {used: true}]
    hint: It is dry under the briars.
    outcomes:
      wren:
        formerly: [gather_sticks]
        affect: [0.12, -0.3]
        feeling: peace
        text: >-
          Under the briars it is dry and hushed. You ease the sticks out one at a time, so as not to wake a
          wren that is asleep a hand's breadth from your face.
      held_fast:
        affect: [-0.2, 0.22]
        feeling: alarm
        text: >-
          Going in is easy, for all the thorns point that way. You tear yourself out backwards, with the
          sticks, and without some of your hair.
      somebodys_bed:
        affect: [-0.24, -0.14]
        feeling: pity
        text: >-
          The sticks have been laid side by side, for a bed, with a child's shoe under one end. Nobody has
          slept on it since the winter.
  follow_doe:
    action: Follow her
    inputs: [doe: {used: false}]
    outputs: [firewood, doe: {used: true}]
    hint: The doe wants to show you something.
    outcomes:
      tidies_you:
        formerly: [follow_doe]
        affect: [0.3, -0.08]
        feeling: tenderness
        text: >-
          She leads you to her own bed, under a fallen ash, and stands by while you fill your arms. As you go
          she licks the top of your head, once, to tidy it.
      races:
        affect: [0.22, 0.28]
        feeling: thrill
        text: >-
          She trots, and you trot. She runs, and you run, over logs and through the fern, until she leaps a
          fallen ash and leaves you in its dry branches.
      shows_you:
        affect: [-0.28, -0.14]
        feeling: sorrow
        text: >-
          She leads you to a fallen ash, and looks at you. Her fawn is underneath. You lift off the branches,
          one by one, though it has been too late for days.
  break_cradle:
    action: Break it up
    inputs: [cradle: {broken: false}]
    outputs: [firewood, cradle: {broken: true}]
    hint: The cradle is dry oak, and nobody wants it.
    outcomes:
      half_a_name:
        formerly: [break_cradle]
        affect: [-0.3, -0.25]
        feeling: sorrow
        text: >-
          It comes apart easily; it was made to be taken down and kept for the next one. On the headboard
          somebody had got as far as carving a name. You leave that piece.
      twins:
        affect: [0.28, 0.1]
        feeling: amusement
        text: There is a note pinned inside. "Help yourself. It was twins, and we needed a bigger one."
  raid_den:
    action: Crawl in for wood
    inputs: [den: {used: false}]
    outputs: [firewood, den: {used: true}]
    hint: There is dry wood in the den, and its owner is asleep.
    outcomes:
      claws:
        formerly: [raid_den]
        affect: [-0.12, 0.36]
        feeling: fright
        text: >-
          One branch. Two. The third is warm, and has claws on the end. The breathing stops. You come out
          backwards faster than you have ever gone forwards.
      badger_snores:
        affect: [0.14, -0.24]
        feeling: quiet
        text: >-
          It is a badger, on its back, with its paws in the air. You draw out the branches in time with the
          snores.
      just_in_time:
        affect: [0.16, 0.3]
        feeling: thrill
        text: >-
          You snatch an armful and roll, and the jaws close on the place where you were. You have never felt
          so wide awake!
  rob_owls:
    action: Pull the nest apart
    tags: [cruel]
    inputs: [owls: {out: false}]
    outputs: [firewood, owls: {out: true, hurt: true}]
    hint: The owls are sitting on all the wood that you need.
    outcomes:
      screaming:
        formerly: [rob_owls]
        affect: [-0.32, 0.2]
        feeling: shame
        text: >-
          You haul, and the chicks spill out like dropped eggs. Their mother comes at your face, screaming.
          You hit her with a piece of her own house.
      on_the_ground:
        affect: [-0.16, -0.12]
        feeling: shame
        text: >-
          You tip them out, and take their house. They sit in a row on the bare ground, and watch you carry it
          off.

  # Food.
  shake_apples:
    action: Shake it
    inputs: [apple_tree: {used: false}]
    outputs: [food, apple_tree: {used: true}]
    hint: The apples are ready to fall.
    outcomes:
      all_at_once:
        formerly: [shake_apples]
        affect: [0.3, 0.2]
        feeling: delight
        text: >-
          They come down all at once, drumming on your hood and bowling off in every direction. You chase
          them, laughing, with one already in your mouth.
      hornets:
        affect: [-0.16, 0.32]
        feeling: alarm
        text: Down come a dozen apples and a hornets' nest. You find that you can pick up apples at a run.
      one_by_one:
        affect: [0.12, -0.22]
        feeling: quiet
        text: >-
          You have only to lean on it. They drop into the long grass, one at a time, with a sound like slow
          footsteps.
  pick_berries:
    action: Pick berries
    inputs: [bush: {used: false}]
    outputs: [food, bush: {used: true}]
    hint: There are berries under the leaves.
    outcomes:
      blackbird:
        formerly: [pick_berries]
        affect: [0.2, -0.25]
        feeling: peace
        text: >-
          One for the basket, one for you. The leaves are cool, a blackbird is working the other side, and for
          a while there is nowhere else that you have to be.
      mostly_mould:
        affect: [-0.2, -0.18]
        feeling: weariness
        text: >-
          The frost has been at them. One in twenty is fit to eat, and you turn over every leaf, with your
          back aching.
      a_bear:
        affect: [-0.1, 0.34]
        feeling: fright
        text: >-
          Somebody is picking the other side. You have said good evening before you see the size of the paw.
  tuck_in_granny:
    action: Tuck her shawl in
    inputs: [granny: {awake: false}]
    outputs: [food, granny: {awake: true}]
    hint: The old woman's shawl has slipped, and she has been baking.
    outcomes:
      noticed:
        formerly: [tuck_in_granny]
        affect: [0.32, -0.03]
        feeling: gratitude
        text: >-
          One eye opens. "Forty people have gone by," she says, "and you are the first that noticed." The buns
          are under the chair, still hot. She gives you the lot.
      wrong_name:
        affect: [-0.26, -0.14]
        feeling: sorrow
        text: >-
          "There you are, Annie," she says. "I've baked every day." You are not Annie. You take the buns, and
          say that you will not be so long next time.
      wakes_up:
        affect: [0.18, 0.26]
        feeling: amusement
        text: >-
          She goes off like a jack-in-the-box, and pelts you with buns until she has found her spectacles. You
          may keep the ones that you caught.
  steal_honey:
    action: Reach for the comb
    inputs: [wasp_bank: {picked: false}]
    outputs: [food, wasp_bank: {picked: true}]
    hint: There is honey in the bank, for someone who can run.
    outcomes:
      run:
        formerly: [steal_honey]
        affect: [0.04, 0.36]
        feeling: thrill
        text: >-
          In to the shoulder, and out, and run! The hum rises to a howl behind you. You go round a tree twice
          and flat into a ditch, holding the comb up out of the wet.
      drowsy:
        affect: [0.22, -0.2]
        feeling: wonder
        text: >-
          The cold has made them drowsy. They walk about on your wrist, like a warm glove, and let you break
          off a piece.
      stung:
        affect: [-0.26, 0.26]
        feeling: pain
        text: >-
          You get the comb. They get your arm, your neck, and the inside of one ear, and it goes on for a long
          way down the road.
  take_supper:
    action: Read the note
    inputs: [supper: {used: false}]
    outputs: [food, supper: {used: true}]
    hint: Somebody has left a supper by the road.
    outcomes:
      for_will:
        formerly: [take_supper]
        affect: [-0.25, -0.26]
        feeling: sorrow
        text: >-
          "For Will, if he comes this way. If not, for whoever is hungry." The paper is soft with age. The
          bread is today's. You wrap it up, and put the note back.
      will_came_home:
        affect: [0.3, 0.06]
        feeling: joy
        text: >-
          "This was for Will, but he has COME HOME, and we are having goose. Whoever you are, eat it up!"
  fight_goose:
    action: Fight it for the loaf
    inputs: [goose: {moved: false}]
    outputs: [food, goose: {moved: true}]
    hint: The goose is standing on a loaf.
    outcomes:
      most_of_the_loaf:
        formerly: [fight_goose]
        affect: [-0.17, 0.28]
        feeling: pain
        text: >-
          It gets your wrist, your ear and the back of your knee. You call it something that you once heard Da
          call an anchor. You win most of the loaf, and are shaking with rage.
      outwitted:
        affect: [0.24, 0.22]
        feeling: triumph
        text: >-
          You point at the sky, and it looks. It is still looking when you are over the stile with the whole
          loaf.
      shares:
        affect: [0.1, -0.18]
        feeling: quiet
        text: You sit down, and wait. It finds that a loaf is dull without a fight, and steps off.
  take_eggs:
    action: Take the eggs
    tags: [cruel]
    inputs: [gull_nest: {searched: false}]
    outputs: [food, gull_nest: {searched: true}]
    hint: There are eggs in the plover's nest.
    outcomes:
      every_egg:
        formerly: [take_eggs]
        affect: [-0.3, 0.03]
        feeling: shame
        text: >-
          The plover limps off with one wing trailing, begging you to chase her instead. You know that trick.
          You take every egg, while she tries it again and again.
      still_warm:
        affect: [-0.14, -0.14]
        feeling: shame
        text: >-
          She comes back while you are still in sight, and settles down on nothing, and gets up, and settles
          again.

  # A coin.
  beat_drum:
    action: Play for pennies
    inputs: [drum: {used: false}]
    outputs: [coin, drum: {used: true}]
    hint: A drummer by the road is seldom left unpaid.
    outcomes:
      hens:
        formerly: [beat_drum]
        affect: [0.28, 0.3]
        feeling: joy
        text: >-
          You give it everything. A carter's horse picks up the step, then the carter, then all his hens. He
          spins you a coin as they go jigging out of sight.
      funeral:
        affect: [-0.24, -0.14]
        feeling: dismay
        text: >-
          You are well into a polka when the cart comes round the bend, with a small box on it. The man gives
          you a coin, to stop.
      horse_bolts:
        affect: [-0.14, 0.32]
        feeling: alarm
        text: >-
          The first bang sends a carter's horse straight at you. You dive for the ditch, and something that he
          throws at you turns out to be silver.
  trade_button:
    action: Offer a button
    inputs: [jackdaw_nest: {searched: false}]
    outputs: [coin, jackdaw_nest: {searched: true}]
    hint: The jackdaw has a coin, and would rather have a button.
    outcomes:
      fair_trade:
        formerly: [trade_button]
        affect: [0.28, 0]
        feeling: amusement
        text: >-
          The jackdaw studies your button with each eye in turn, and then lays the coin in your palm. You
          part, each sure of having had the better of it.
      mams_button:
        affect: [-0.2, -0.12]
        feeling: longing
        text: >-
          It will take only the top one, that Mam sewed on with the wrong thread the night before you left.
          The wind gets in where it was.
      whole_family:
        affect: [0.08, 0.3]
        feeling: excitement
        text: >-
          Eleven more jackdaws arrive to bid. You get away with the coin, and your coat held shut in both
          hands.
  wait_at_spring:
    action: Wait for the water to still
    inputs: [fountain: {fished: false}]
    outputs: [coin, fountain: {fished: true}]
    hint: There are coins in the spring, for those who can keep still.
    outcomes:
      own_face:
        formerly: [wait_at_spring]
        affect: [0.08, -0.3]
        feeling: peace
        text: >-
          The ripples widen and slow, and your breath slows with them. The sky comes back, then your own face,
          and then, just under it, a coin.
      far_from_home:
        affect: [-0.22, -0.2]
        feeling: longing
        text: >-
          The water stills, and there is somebody thin and dirty in it, a long way from home. You reach
          through her for the coin.
      frog_brings_it:
        affect: [0.26, 0.08]
        feeling: delight
        text: A frog comes up to see what you are waiting for. It has a coin on its head, and no idea.
  reach_in_pool:
    action: Reach in
    inputs: [bog_pool: {searched: false}]
    outputs: [coin, bog_pool: {searched: true}]
    hint: Something shines at the bottom of the black pool.
    outcomes:
      fingers:
        formerly: [reach_in_pool]
        affect: [-0.22, 0.33]
        feeling: horror
        text: >-
          The mud takes your arm, then your shoulder, then your cheek. The coin is lying in somebody's hand.
          You have to open the fingers to get it.
      first_try:
        affect: [0.18, 0.24]
        feeling: thrill
        text: >-
          You lie flat, hook a toe round a root, and plunge in to the ear. Got it, first try, with a smack
          like a giant's kiss!
      slow_mud:
        affect: [-0.06, -0.26]
        feeling: weariness
        text: >-
          The mud gives an inch a minute. You lie with your cheek on the moss, and watch a beetle go all the
          way past.
  search_coat:
    action: Search the pocket
    inputs: [old_coat: {searched: false}]
    outputs: [coin, old_coat: {searched: true}]
    hint: The scarecrow has something in its pocket.
    outcomes:
      never_opened:
        formerly: [search_coat]
        affect: [-0.22, -0.26]
        feeling: sorrow
        text: >-
          A coin, folded in a letter. "This is for your fare home. We are not angry any more." It was never
          opened. His mother must have put the coat where she could see it.
      for_the_finder:
        affect: [0.26, -0.08]
        feeling: gratitude
        text: A coin, folded in a paper. "For whoever stops to straighten his hat." You straighten it.
  chase_wisp:
    action: Chase it
    inputs: [wisp: {chased: false}]
    outputs: [coin, wisp: {chased: true}]
    hint: A wisp knows where silver is buried.
    outcomes:
      head_over_heels:
        formerly: [chase_wisp]
        affect: [0.12, 0.35]
        feeling: thrill
        text: >-
          Over a log, under a bough, clean across a ditch that you would never have tried! It stops dead, and
          you go head over heels, and there by your nose is a coin.
      goes_out:
        affect: [-0.22, 0.28]
        feeling: fright
        text: >-
          It leads you to the middle of the bog, and goes out. You crawl back, feeling for each tussock, and
          one of them has a coin in it.
      strolls:
        affect: [0.16, -0.2]
        feeling: wonder
        text: It is too tired to be chased. You stroll along together, and it sits down on a coin.
  rob_beggar:
    action: Take the coin
    tags: [cruel]
    inputs: [begging_bowl: {empty: false}]
    outputs: [coin, begging_bowl: {empty: true}]
    hint: Nobody is watching the beggar's bowl.
    outcomes:
      bless_you:
        formerly: [rob_beggar]
        affect: [-0.35, -0.05]
        feeling: shame
        text: >-
          You lift it out without a sound. "Is somebody there?" calls a voice, a little way off. "Bless you,
          if so." You stand quite still until he stops listening.
      rings:
        affect: [-0.2, 0.22]
        feeling: shame
        text: >-
          It rings against the bowl. "Thank you!" he calls, and you hear him hurrying back to see what you
          have given.
