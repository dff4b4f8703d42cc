# Gannet Light: light the great lamp. Four needs, one of them two steps deep, then the flame.
#
#   (the keeper's key -> the winch freed) + the lens made good + a wick + oil  -> the lighthouse lit
#
# The ending has a cause. The slow, sad ways leave the player `late`, and every boat comes home only with
# `late: false`. Boats are lost only after a `delayed` winch. The finishes are large steps, so that no sum of
# small ones lets a tragedy end well.

areas:
  lighthouse:
    name: Gannet Light
    objective: Light the great lamp
    checklist:
      - {say: Get the keeper's key, when: [isbel: {helping: true}]}
      - {say: Free the winch, when: [great_lamp: {freed: true}]}
      - {say: Make good the lens, when: [great_lamp: {clear: true}]}
      - {say: Fit a wick, when: [great_lamp: {wicked: true}]}
      - {say: Fill it with oil, when: [great_lamp: {filled: true}]}
    goal: {lighthouse: {lit: true}}
    target: [0.5, 0.4]
    path: curve
    tolerance: 0.15
    steps: [3, 9]
    scene: [isbel, lighthouse, great_lamp, seal, tide_pool, logbook]
    scenery: skerries
    weather: wind
    mending: >-
      A wave draws back, and the wet shine shows you something more: {things}.
    intro:
      - when: [player: {turned_boats: true}]
        say: >-
          The last rock. The great lamp is down in the yard on its chain, with its lens spoiled, its wick gone
          and its oil spilt, and the keeper sits beside it, doing nothing. The boats that you turned have
          nothing to steer by, and the tide is carrying them back to the reef.
      - >-
        The last rock. The great lamp is down in the yard on its chain, with its lens spoiled, its wick gone
        and its oil spilt, and the keeper sits beside it, doing nothing. Out in the dark you can hear oars,
        pulling against a tide that sets toward the reef.
    outro:
      - when: [player: {boats: lost}]
        say: The beam goes round, and round, over the water. You stand under it until the sky turns grey.
      - The beam swings out across the sea. You blow on your fingers, and go down to the beach to wait.
    legend:
      {l: lighthouse, g: great_lamp, i: isbel, s: seal, t: tide_pool, b: logbook, k: skerry, n: gull_nest,
       h: glass_shards}
    decor: {P: lobster_pots, N: nets, B: rowboat, D: barrels, F: fence, S: sea_stack, R: reef}
    map: |
      ~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~S~~~~~~~#,,,,#~~~~~S~~
      ~~~~~~~~~#n,,%%l%D,,#~~~~~
      ~~~~~~~~,,.:.++++++.,,~~~~
      ~~RR~~~,FF*:++++++++b.,~~~
      ~~~~~~~,,..+i++g++++..*#~~
      ##,~~~,,*..++++++++h..,,##
      ::::::::@:::+++++++::____>
      #,,~~~,.,P..*.::..NN.___##
      ~~~~~~~..*...__:_..*__~~~~
      ~~~~~~~~.,,__BB__t___P~~~~
      ~~~~~~~~~~__*_____*__~~~~~
      ~~~RR~~~~~~__s___k__~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~RR~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~

items:
  # Always here.
  isbel:
    name: Isbel the keeper
    personality: {conscientiousness: 0.7, extraversion: -0.5, agreeableness: -0.1, neuroticism: 0.7}
    isa: person
    props: {mood: sad}
    description: >-
      A tall white-haired woman in yellow oilskins. She has struck every match that she had. The lamp's winch
      key is hers.
    talk:
      - when: [isbel: {emotion: guilty}]
        say: >-
          "I know. I know I did. You needn't say it twice."
      - when: [isbel: {emotion: hopeful}]
        say: >-
          "It might be done. Oh, child, it might just be done."
      - when: [lighthouse: {lit: true}, player: {late: true}]
        say: She puts her oilskin round you, and says nothing.
      - when: [lighthouse: {lit: true}, fawn: {follows: true}]
        say: >-
          "I shall have to put in the log that it was lit by a child and a deer. They'll think that I drink."
      - when: [lighthouse: {lit: true}]
        say: >-
          "Forty years, and I never saw it lit by anyone so short."
      - when: [isbel: {helping: false}, flask]
        say: >-
          "Forty years, and I let it go out. My hands won't open for the cold. I had a flask of tea,
          somewhere."
      - when: [isbel: {helping: false}]
        say: >-
          "Forty years, and I let it go out. It's no use. You'll not have the winch key from me just for
          standing there."
      - when: [great_lamp: {freed: false}]
        say: >-
          "The key's no good by itself: the winch has jammed. It's on the lamp's frame. Go and look."
      - when: [great_lamp: {clear: false}, chamois]
        say: >-
          "The lens is blind with salt. There's a leather for it, blown about the yard."
      - when: [great_lamp: {clear: false}, glass_shards]
        say: >-
          "There's a pane out of the lens. The pieces are all there, on the ground."
      - when: [great_lamp: {clear: false}, skerry]
        say: >-
          "The spare lens is in the locker on the skerry. You'd have to beat the waves."
      - when: [great_lamp: {clear: false}, mirror]
        say: >-
          "A looking glass would throw the light. There's my wedding mirror, if it's survived."
      - when: [great_lamp: {clear: false}]
        say: >-
          "The lens has rolled off into the sea. That seal knows where. Or it may be in the pool."
      - when: [great_lamp: {wicked: false}, wick]
        say: >-
          "That's a wick. Put it in the lamp."
      - when: [great_lamp: {wicked: false}, gull_nest]
        say: >-
          "A gull's had the wick for her nest, up on the ledge."
      - when: [great_lamp: {wicked: false}, cotton]
        say: >-
          "No wick. Three strands of net cotton would plait into one."
      - when: [great_lamp: {wicked: false}, blue_jersey]
        say: >-
          "No wick. Wool would do. There's a jersey washed up, though I'd rather you didn't look."
      - when: [great_lamp: {wicked: false}]
        say: >-
          "No wick. Look down inside the burner, or think what you have on you that would burn."
      - when: [great_lamp: {filled: false}, oil_cask]
        say: >-
          "It's dry. There's a cask of oil that the gale rolled off."
      - when: [great_lamp: {filled: false}, cellar]
        say: >-
          "It's dry. The oil's in the cellar, and so is the sea."
      - when: [great_lamp: {filled: false}, empty_cans]
        say: >-
          "It's dry, and so are the cans. There might be a drop in each."
      - when: [great_lamp: {filled: false}]
        say: >-
          "It's dry. But you've oil in that lantern, and it hasn't much further to go."
      - >-
        "Lens, wick, oil and winch. Go to the lamp, child. It's your flame."
  lighthouse:
    name: Lighthouse
    isa: landmark
    description:
      - when: [lighthouse: {lit: true}]
        say: Gannet Light, burning.
      - A white tower with a red band, dark at the top. Its lamp is down in the yard, on the end of a chain.
  great_lamp:
    name: Great lamp
    isa: landmark
    description:
      - when: [lighthouse: {lit: true}]
        say: The great lamp has gone up the tower with your flame.
      - when: [great_lamp: {clear: false}]
        say: >-
          A brass lamp taller than you, on a chain. It will throw no beam until something is done about its
          lens.
      - when: [great_lamp: {wicked: false}]
        say: The lens is good now, but the burner has no wick.
      - when: [great_lamp: {filled: false}]
        say: It has a lens and a wick, but no oil.
      - when: [isbel: {helping: false}]
        say: The lamp is ready. It cannot be hoisted without Isbel's winch key.
      - when: [great_lamp: {freed: false}]
        say: The lamp is ready, and you have the key, but its winch is jammed.
      - Lens, wick, oil and winch are ready. It only wants your flame.
  seal:
    name: Seal
    personality:
      {openness: 0.9, conscientiousness: -0.3, extraversion: 0.6, agreeableness: 0.6, neuroticism: -0.3}
    isa: landmark
    description: A fat grey seal with an interested face. She dives for anything that shines.
  tide_pool:
    name: Tide pool
    isa: landmark
    description: A deep, clear rock pool. Whatever rolls off the yard ends up in here.
  logbook:
    name: Keeper's log
    isa: landmark
    description: A big book on a stand, with its pages weighted by a stone.


  # For Isbel.
  flask:
    name: Flask of tea
    isa: loose
    description: Wrapped in a sock, and still hot. Isbel's hands are blue.


  # For the lens.
  chamois:
    name: Polishing leather
    isa: loose
    description: A soft yellow leather, for taking the salt off the great lamp's lens.
  glass_shards:
    name: Broken pane
    description: A pane of the lens, in forty pieces. It could be put together, but not quickly.
  skerry:
    name: Skerry locker
    description:
      - when: [skerry: {empty: true}]
        say: A red locker, open and full of sea.
      - A red locker on a rock, marked SPARE LENS. Every third wave goes right over it.
  mirror:
    name: Wedding mirror
    isa: loose
    description: Isbel's silver looking glass. Set in the great lamp it would throw a beam, and be ruined.


  # For the wick.
  wick:
    name: Wick
    isa: earned
    description: A flat cotton wick, as wide as your hand, for the great lamp.
  gull_nest:
    name: Gull's nest
    description:
      - when: [gull_nest: {searched: true}]
        say: The gull is rearranging what you left her.
      - High on a rock, and lined with the great lamp's wick. The gull is at home.
  cotton:
    name: Net cotton
    isa: loose
    description: A hank of soft white twine. It could be plaited into the great lamp for a wick.
  blue_jersey:
    name: Blue jersey
    isa: loose
    description: >-
      A fisherman's jersey, washed up empty. Dried and unravelled, it would make a wick for the great lamp.


  # For the oil.
  oil_cask:
    name: Cask of oil
    description:
      - when: [great_lamp: {filled: true}]
        say: A cask, a good deal lighter.
      - Full, and lying on its side. It could be got to the great lamp one way or another.
  cellar:
    name: Cellar hatch
    description:
      - when: [great_lamp: {filled: true}]
        say: Black water slops on the steps.
      - Black water slops on the steps. Oil jars for the great lamp are bobbing about down there.
  empty_cans:
    name: Empty cans
    description:
      - when: [great_lamp: {filled: true}]
        say: Sixty cans, now truly empty.
      - A stack of oil cans. With a drop from each, you might fill the great lamp in the end.

rules:
  # Need: Isbel's winch key. The first two are the player's own choice.
  show_isbel_flame:
    action: Show her the flame
    areas: [lighthouse]
    inputs: [isbel: {helping: false}]
    outputs: [isbel: {helping: true, mood: false}]
    affect: [0.2, 0.05]
    stirs: {isbel: hopeful}
    hint: Isbel thinks that there is no fire left in the world.
    text: >-
      She has not really seen you until now. You hold the flame where it falls on her face. "All that way?"
      She gets to her feet, and holds out the key.
  blame_isbel:
    action: Tell her it's all her fault
    areas: [lighthouse]
    inputs: [isbel: {helping: false}]
    outputs: [isbel: {helping: true, mood: false, sad: true}, player: {hard: true}]
    affect: [-0.25, 0.2]
    stirs: {isbel: guilty}
    hint: Shame might move her.
    text:
      - when: [player: {turned_boats: true}]
        say: >-
          You turned them once, and now they are drifting back to the reef while she sits there. "If my Da
          drowns, you did it!" She flinches, and flings the key at your feet.
      - >-
        She just sits there, and the whole night's fright comes up your throat. "If my Da drowns, you did it!"
        She flinches as if you had thrown a stone, and flings the key at your feet.
  warm_isbel:
    action: Pour her some tea
    areas: [lighthouse]
    inputs: [isbel: {helping: false}, flask]
    outputs: [isbel: {helping: true, mood: false}]
    affect: [0.15, -0.25]
    stirs: {isbel: gratitude}
    influences: {isbel: warmth}
    hint: Isbel's hands are too cold to open.
    text: You hold the cup with her until her fingers loosen. The key is in them. "That's better," she sighs.
  sit_by_isbel:
    action: Sit down beside her
    areas: [lighthouse]
    inputs: [isbel: {helping: false}]
    outputs: [isbel: {helping: true, mood: false, sad: true}]
    affect: [-0.1, -0.3]
    stirs: {isbel: sad}
    offer: planned
    excludes: [light_in_triumph]
    hint: Isbel has something to say, if someone would wait.
    text: >-
      "I fell asleep," she says. "That's all it was. I'm too old." She puts the key in your lap, and does not
      ask for it back.
  tell_isbel_journey:
    action: Tell her how you got here
    areas: [lighthouse]
    inputs: [isbel: {helping: false}]
    outputs: [isbel: {helping: true, mood: false}]
    affect: [0.25, 0.2]
    stirs: {isbel: happy}
    offer: planned
    hint: Isbel needs a good story.
    text:
      - when: [player: {fawn_lost: true}]
        say: >-
          You leave out the fawn, and do all the other voices. By the end she is slapping her knee and hunting
          for the key. "Well, what are we sitting here for?"
      - when: [player: {hard: true}]
        say: >-
          You do all the voices, and skip the parts that you are not proud of. By the end she is slapping her
          knee and hunting for the key. "Well, what are we sitting here for?"
      - >-
        You do all the voices. By the end she is slapping her knee and hunting for the key. "Well, what are we
        sitting here for?"


  # Need, once you have the key: free the winch.
  crank_with_isbel:
    action: Heave on the winch with Isbel
    areas: [lighthouse]
    inputs: [great_lamp: {freed: false}, isbel: {helping: true}]
    outputs: [great_lamp: {freed: true}, isbel]
    affect: [0.15, 0.15]
    stirs: {isbel: {happy: 0.6}}
    offer: planned
    hint: The winch is too stiff for one. Go to the great lamp.
    text:
      - when: [isbel: {sad: true}]
        say: >-
          She comes because you cannot do it alone. Heave! Heave! It gives all at once, you land in a heap,
          and a laugh is knocked out of both of you.
      - Heave! Heave! It gives all at once, and you land in a heap of yellow oilskin, laughing.
  pick_gears:
    action: Pick the weed out of the winch
    areas: [lighthouse]
    inputs: [great_lamp: {freed: false}, isbel: {helping: true}]
    outputs: [great_lamp: {freed: true}, isbel]
    affect: [0.03, -0.22]
    offer: planned
    hint: The sea has been in the great lamp's winch.
    text: >-
      Tooth by tooth, a ribbon at a time. When it is clean the wheel turns to a finger, ticking like a clock.
  force_winch:
    action: Jump on the winch handle
    areas: [lighthouse]
    inputs: [great_lamp: {freed: false}, isbel: {helping: true}]
    outputs: [great_lamp: {freed: true}, isbel]
    affect: [-0.1, 0.25]
    offer: planned
    hint: The great lamp's winch wants your whole weight.
    text: The jam lets go with a bang. The handle whirls past your teeth, and the chain cracks like a whip.
  clear_gannet:
    action: See what has jammed the winch
    areas: [lighthouse]
    inputs: [great_lamp: {freed: false}, isbel: {helping: true}]
    outputs: [great_lamp: {freed: true, delayed: true}, isbel, player: {late: true}]
    affect: [-0.2, -0.15]
    offer: planned
    hint: There is something white in the great lamp's winch.
    text:
      - when: [player: {fawn_lost: true}]
        say: >-
          It is a gannet, wound in tight. Getting it out takes longer than you can spare. You fold its wings
          for it: you have had practice at goodbyes tonight.
      - >-
        It is a gannet, which had no light to steer by either. Getting it out takes longer than you can spare.
        You fold its wings for it.
  break_axe:
    action: Lever the winch with your axe
    areas: [lighthouse]
    inputs: [great_lamp: {freed: false}, isbel: {helping: true}, axe]
    outputs: [great_lamp: {freed: true, delayed: true}, isbel, player: {late: true}]
    affect: [-0.2, 0.1]
    offer: planned
    hint: The axe would make a lever for the great lamp's winch.
    text: >-
      The axe has come all the way from home with you, and it snaps like a carrot. You have to dig the pieces
      out of the cogs with your nails, while the tide runs.
  strip_winch:
    action: Take the winch to pieces
    areas: [lighthouse]
    inputs: [great_lamp: {freed: false}, isbel: {helping: true}]
    outputs: [great_lamp: {freed: true, delayed: true}, isbel, player: {late: true}]
    affect: [-0.1, -0.2]
    offer: planned
    hint: The fault is somewhere deep inside the great lamp's winch.
    text: >-
      Nineteen parts, laid out in rows on the wet stone. It is the nineteenth. You put them all back with numb
      fingers, and neither of you asks what time it is.
  fawn_pulls:
    action: Let the fawn help with the winch
    areas: [lighthouse]
    inputs: [great_lamp: {freed: false}, isbel: {helping: true}, fawn: {follows: true}]
    outputs: [great_lamp: {freed: true}, isbel, fawn]
    affect: [0.25, -0.05]
    stirs: {fawn: pride}
    offer: planned
    hint: The fawn has found something to eat in the great lamp's winch.
    text: >-
      It is jammed with sea lettuce, and she has had no supper. She eats her way neatly to the last cog, and
      looks up at you for more.


  # Need: the lens.
  polish_lens:
    action: Polish the lens
    areas: [lighthouse]
    inputs: [great_lamp: {clear: false}, chamois]
    outputs: [great_lamp: {clear: true}]
    affect: [0.15, -0.3]
    hint: The leather takes salt off glass.
    text:
      - when: [isbel: {sad: true}]
        say: >-
          You rub in small circles until the ache has gone out of your throat. The salt clears, and a hundred
          tiny lanterns look back at you.
      - >-
        Small circles, ring after ring. The salt clears, and a hundred tiny lanterns look peacefully back at
        you.
  piece_lens:
    action: Piece the lens together
    areas: [lighthouse]
    inputs: [glass_shards, great_lamp: {clear: false}]
    outputs: [great_lamp: {clear: true}, player: {late: true}]
    affect: [-0.2, -0.25]
    hint: The broken pane can be mended.
    text: >-
      Forty pieces, and each fits only one way. It takes most of an hour. By the end of it you can hear fewer
      oars.
  dash_to_skerry:
    action: Dash out for the spare lens
    areas: [lighthouse]
    inputs: [skerry: {empty: false}, great_lamp: {clear: false}]
    outputs: [great_lamp: {clear: true}, skerry: {empty: true}]
    affect: [-0.05, 0.3]
    hint: Count the waves, and run for the locker.
    text: >-
      One wave, two, go! The third falls on the rock like a house, just behind you. You slam the spare lens
      home, gasping.
  spend_mirror:
    action: Set the mirror in the lamp
    areas: [lighthouse]
    inputs: [great_lamp: {clear: false}, mirror]
    outputs: [great_lamp: {clear: true}, player: {late: true}]
    affect: [-0.3, 0]
    hint: A mirror can stand in for a lens.
    text: >-
      It will not fit until you have broken off the frame, with the two names on it. That takes far too long,
      and Isbel watches it all.
  seal_fetches_lens:
    action: Send her after the lens
    areas: [lighthouse]
    inputs: [seal, great_lamp: {clear: false}]
    outputs: [great_lamp: {clear: true}, seal]
    affect: [0.25, 0.15]
    stirs: {seal: pride}
    offer: planned
    hint: The seal dives for anything that shines.
    text: >-
      You point, and she is gone. Up she comes with the lens on her nose, and applauds herself while you fit
      it.
  lift_lens_from_pool:
    action: Feel for the lens
    areas: [lighthouse]
    inputs: [tide_pool, great_lamp: {clear: false}]
    outputs: [great_lamp: {clear: true}, tide_pool]
    affect: [0.05, -0.2]
    offer: planned
    hint: The lens may have rolled into the pool.
    text: It lies on the sand like a piece of stiller water. You ease it out, and it slides into its place.


  # Need: a wick.
  raid_gull:
    action: Climb up for the wick
    areas: [lighthouse]
    inputs: [gull_nest: {searched: false}]
    outputs: [wick, gull_nest: {searched: true}]
    affect: [0, 0.25]
    hint: The gull has the wick.
    text: She comes at your eyes, screaming. You cling on with your knees, snatch the wick, and slither down.
  fit_wick:
    action: Thread the wick
    areas: [lighthouse]
    inputs: [great_lamp: {wicked: false}, wick]
    outputs: [great_lamp: {wicked: true}]
    affect: [0.1, -0.15]
    hint: The wick goes in the great lamp.
    text: You trim it square, the way Mam does. It stands up neat and white.
  plait_wick:
    action: Plait a wick
    areas: [lighthouse]
    inputs: [great_lamp: {wicked: false}, cotton]
    outputs: [great_lamp: {wicked: true}]
    affect: [0.1, -0.25]
    hint: Net cotton will make a wick.
    text:
      - when: [player: {late: true}]
        say: >-
          You have lost time, but your fingers do not know it. Left over middle, right over middle, like Mam
          doing your hair. Your breath slows.
      - >-
        Left over middle, right over middle, like Mam doing your hair. Your shoulders come down from round
        your ears.
  dry_old_wick:
    action: Fish out the stump of the old wick
    areas: [lighthouse]
    inputs: [great_lamp: {wicked: false}]
    outputs: [great_lamp: {wicked: true}]
    affect: [0, -0.25]
    offer: planned
    hint: A little of the old wick has slipped down inside the burner.
    text: You tease it up with a pin, and hold it by your lantern until it stops steaming. It will do.
  unravel_jersey:
    action: Unravel the jersey for a wick
    areas: [lighthouse]
    inputs: [great_lamp: {wicked: false}, blue_jersey]
    outputs: [great_lamp: {wicked: true}, player: {late: true}]
    affect: [-0.3, -0.2]
    hint: The wool of that jersey would burn, once it was dry.
    text: >-
      Every family knits its own pattern. You know whose this is, and you have a long time to think of it
      while the wool dries.
  scarf_for_wick:
    action: Make a wick of Mam's scarf
    areas: [lighthouse]
    inputs: [great_lamp: {wicked: false}, scarf]
    outputs: [great_lamp: {wicked: true}]
    affect: [0.25, 0.05]
    offer: planned
    hint: Mam's scarf has had years of lamp oil wiped on it.
    text: It fits as if she had measured. So Mam will help to light it after all.
  tear_hem:
    action: Tear up your shirt for a wick
    areas: [lighthouse]
    inputs: [great_lamp: {wicked: false}]
    outputs: [great_lamp: {wicked: true}, player: {late: true}]
    affect: [-0.2, 0.15]
    offer: planned
    hint: Your shirt is cotton.
    text: >-
      A scream comes off the water: there is less time than you thought. The first strip is too wet, and so is
      the second. You rip and rip, sobbing with hurry, while the minutes go.


  # Need: oil.
  ride_cask:
    action: Roll it to the lamp
    areas: [lighthouse]
    inputs: [oil_cask, great_lamp: {filled: false}]
    outputs: [great_lamp: {filled: true}]
    affect: [0.2, 0.2]
    offer: planned
    hint: The cask will roll.
    text: It gets away, so you jump on top and run backward. You arrive like a circus, and the oil glugs in.
  ladle_oil:
    action: Carry the oil over by the cupful
    areas: [lighthouse]
    inputs: [oil_cask, great_lamp: {filled: false}]
    outputs: [great_lamp: {filled: true}, oil_cask]
    affect: [0.1, -0.3]
    offer: planned
    hint: The cask has a tap, and a cup on a string.
    text:
      - when: [player: {late: true}]
        say: >-
          You make yourself walk, for a spill would cost more time still. To and fro, with even steps. The
          gold line creeps up the glass.
      - To and fro, with even steps, not spilling a drop. The gold line creeps up the glass.
  dive_for_oil:
    action: Go down for a jar
    areas: [lighthouse]
    inputs: [cellar, great_lamp: {filled: false}]
    outputs: [great_lamp: {filled: true}, cellar]
    affect: [-0.05, 0.25]
    hint: The oil is in the flooded cellar.
    text: >-
      A wave slams the hatch on you. You heave it up with your head, choking, and stagger to the lamp with a
      jar.
  drain_cans:
    action: Drain the cans into the lamp
    areas: [lighthouse]
    inputs: [empty_cans, great_lamp: {filled: false}]
    outputs: [great_lamp: {filled: true}, player: {late: true}, empty_cans]
    affect: [-0.15, -0.25]
    hint: There is a drop left in every can.
    text: Drip. Drip. Sixty cans, and no way to hurry any of them. The stars move a long way while you do it.
  share_oil:
    action: Share your lantern's oil
    areas: [lighthouse]
    inputs: [great_lamp: {filled: false}]
    outputs: [great_lamp: {filled: true}]
    affect: [0.15, -0.2]
    offer: planned
    hint: Your lantern will not need much more.
    text:
      - when: [player: {late: true}]
        say: >-
          You pour, and keep back a spoonful. Whatever is happening out there, pouring has to be done slowly,
          and it steadies your hands.
      - >-
        You pour, and keep back a spoonful. The lantern is so light now that your arm floats up, and it is a
        relief.


  # Finish, in time: every boat comes home.
  light_in_triumph:
    action: Light it, and haul away
    areas: [lighthouse]
    inputs: [great_lamp: {clear: true, wicked: true, filled: true, freed: true}, isbel, lighthouse: {lit: false}, player: {late: false}]
    outputs: [lighthouse: {lit: true}, player: {boats: all}, great_lamp: {hoisted: true}, isbel: {sad: false}]
    affect: [0.4, 0.2]
    stirs: {isbel: triumphant}
    offer: planned
    hint: The great lamp only wants your flame.
    text:
      - when: [isbel: {sad: true}]
        say: >-
          Up it goes, blazing, and the night splits open. Five, six, seven sails! "I didn't mean it!" you
          yell, and Isbel swings you off your feet, cheering.
      - >-
        Up it goes, blazing, and the night splits open. Five, six, seven sails! They are cheering, and you are
        cheering louder.
  light_in_peace:
    action: Give it your flame
    areas: [lighthouse]
    inputs: [great_lamp: {clear: true, wicked: true, filled: true, freed: true}, isbel, lighthouse: {lit: false}, player: {late: false}]
    outputs: [lighthouse: {lit: true}, player: {boats: all}, great_lamp: {hoisted: true}, isbel: {sad: false}]
    affect: [0.37, -0.3]
    stirs: {isbel: relief}
    offer: planned
    hint: The great lamp only wants your flame.
    text:
      - when: [isbel: {sad: true}]
        say: >-
          The flame steps across, and rises up the tower. One by one the boats turn for home, like cows at
          evening. "All seven," you tell Isbel, and she takes your hand.
      - >-
        The flame steps across, and rises up the tower. One by one the boats turn for home, like cows at
        evening. You can put the lantern down.
  light_just_in_time:
    action: Light it, quickly
    areas: [lighthouse]
    inputs: [great_lamp: {clear: true, wicked: true, filled: true, freed: true}, isbel, lighthouse: {lit: false}, player: {late: false}]
    outputs: [lighthouse: {lit: true}, player: {boats: all}, great_lamp: {hoisted: true}, isbel: {sad: false}]
    affect: [0.3, 0.25]
    stirs: {isbel: relief}
    offer: planned
    hint: The great lamp only wants your flame.
    text:
      - when: [player: {turned_boats: true}]
        say: >-
          Your flame gutters, dies to a spark, and catches! The tide has dragged Da's boat all the way back,
          to a length from the rocks. You see the helm go over.
      - >-
        Your flame gutters, dies to a spark, and catches! The beam finds Da's boat where the tide has dragged
        it, a length from the rocks, and you see the helm go over.


  # Finish, late: boats are lost.
  light_for_some:
    action: Light it, and count the sails
    areas: [lighthouse]
    inputs: [great_lamp: {clear: true, wicked: true, filled: true, delayed: true}, isbel, lighthouse: {lit: false}]
    outputs: [lighthouse: {lit: true}, player: {boats: some}, great_lamp: {hoisted: true}, isbel: {sad: true}]
    affect: [-0.3, -0.25]
    stirs: {isbel: sad}
    offer: planned
    excludes: [tell_isbel_journey, seal_fetches_lens, scarf_for_wick, ride_cask, polish_lens]
    hint: The great lamp only wants your flame.
    text:
      - when: [player: {turned_boats: true}]
        say: >-
          The lamp creaks up the tower. From the cliff you saw seven sails, but that was long ago. You count
          five. You count again, slowly, and it is five.
      - The lamp creaks up the tower. You count five sails. You count again, slowly, and it is five.
  light_on_wreck:
    action: Light it, and look to the reef
    areas: [lighthouse]
    inputs: [great_lamp: {clear: true, wicked: true, filled: true, delayed: true}, isbel, lighthouse: {lit: false}]
    outputs: [lighthouse: {lit: true}, player: {boats: lost}, great_lamp: {hoisted: true}, isbel: {sad: true}]
    affect: [-0.4, 0.1]
    stirs: {isbel: fears_confirmed}
    offer: planned
    excludes: [tell_isbel_journey, seal_fetches_lens, scarf_for_wick, ride_cask, polish_lens]
    hint: The great lamp only wants your flame.
    text:
      - when: [player: {turned_boats: true}]
        say: >-
          They held off the reef as long as arms could. The beam leaps out in time to show you Da's boat
          strike. You scream his name. When the light comes round again, there is only foam.
      - >-
        The beam leaps out in time to show you Da's boat strike. You scream his name. When the light comes
        round again, there is only foam.
  light_on_empty_sea:
    action: Light it, though it is late
    areas: [lighthouse]
    inputs: [great_lamp: {clear: true, wicked: true, filled: true, delayed: true}, isbel, lighthouse: {lit: false}]
    outputs: [lighthouse: {lit: true}, player: {boats: lost}, great_lamp: {hoisted: true}, isbel: {sad: true}]
    affect: [-0.35, -0.3]
    stirs: {isbel: fears_confirmed}
    offer: planned
    excludes: [tell_isbel_journey, seal_fetches_lens, scarf_for_wick, ride_cask, polish_lens]
    hint: The great lamp only wants your flame.
    text:
      - when: [player: {heard_horn: true}]
        say: >-
          The horn that answered your bell sounded once more while you worked, from the reef, and broke off.
          The lamp burns beautifully. It shows a wide grey sea, and one mast rolling in it.
      - when: [player: {turned_boats: true}]
        say: >-
          It burns beautifully, an hour too late. Where you saw seven sails turn, the beam finds a wide grey
          sea, and one mast rolling in it.
      - >-
        It burns beautifully. But the oars stopped some time ago, and the beam goes out over a wide grey sea,
        with one mast rolling in it and nothing else at all.


  # Side actions.
  read_log:
    action: Read the last page
    areas: [lighthouse]
    inputs: [logbook]
    outputs: [logbook]
    affect: [-0.09, -0.05]
    hint: Isbel writes down everything.
    text: >-
      "Light out, ten past nine." Under it, many times over: "Light out."
  sign_log:
    action: Write your name in it
    areas: [lighthouse]
    inputs: [logbook]
    outputs: [logbook]
    affect: [0.1, 0.04]
    hint: Every visitor signs.
    text: Under Business, you put Lamplighter.
  bark_at_seal:
    action: Bark at her
    areas: [lighthouse]
    inputs: [seal]
    outputs: [seal]
    affect: [0.07, 0.1]
    stirs: {seal: excited}
    hint: She looks as if she would answer.
    text: She barks back, and so do forty rocks that you had not known were seals.
  watch_anemones:
    action: Watch the anemones
    areas: [lighthouse]
    inputs: [tide_pool]
    outputs: [tide_pool]
    affect: [0.04, -0.1]
    hint: The pool has not noticed the gale.
    text: They open in your light, one slow arm at a time.
  look_up_tower:
    action: Look straight up
    areas: [lighthouse]
    inputs: [lighthouse]
    outputs: [lighthouse]
    affect: [-0.05, 0.1]
    hint: It is very tall.
    text: The clouds race, and the whole tower seems to be falling on you.
