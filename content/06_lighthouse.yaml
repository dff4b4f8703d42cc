# Gannet Light: light the great lamp. Four needs, one of them two steps deep, then the song and the flame.
#
#   (the keeper's key -> the winch freed) + the lens made good + a wick + oil
#     -> the boats called -> the lighthouse lit
#
# The ending has a cause. Boats are lost only if some misfortune has made the player `late`. The last step's
# outcomes are large, so that no sum of small ones lets a tragedy end well.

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
      - {say: Then call to the boats, when: [great_lamp: {hailed: true}]}
    goal: {lighthouse: {lit: true}}
    target: [0.5, 0.4]
    tolerance: 0.15
    steps: [3, 9]
    scene: [isbel, lighthouse, great_lamp, seal, tide_pool, logbook]
    scenery: skerries
    weather: wind
    mending: >-
      A wave draws back, and the wet shine shows you something more: {things}.
    intro:
      - when: [player: {by_sands: true}]
        say: >-
          The last rock. The great lamp is down in the yard on its chain, wanting a lens, a wick and oil.
          Isbel the keeper sits by it with the winch key in her fist, doing nothing. Back on the cliff the
          green light still burns, and out in the dark you can hear oars, not knowing which way to pull.
      - when: [player: {turned_boats: true}]
        say: >-
          The last rock. The great lamp is down in the yard on its chain, and will not burn until its lens,
          its wick and its oil are seen to. Isbel the keeper sits by it with the winch key in her fist, doing
          nothing. The boats that you turned have nothing to steer by, and the tide is carrying them back to
          the reef.
      - >-
        The last rock. The great lamp is down in the yard on its chain, and will not burn until its lens, its
        wick and its oil are seen to. Isbel the keeper sits by it with the winch key in her fist, doing
        nothing. Out in the dark you can hear oars, pulling against a tide that sets toward the reef.
    outro:
      - when: [player: {boats: lost}]
        say: The beam goes round, and round, over the water. You stand under it until the sky turns grey.
      - when: [player: {boats: some}]
        say: The beam goes round. You go down to the beach, where people are already counting.
      - when: [player: {dawn: quiet}]
        say: The beam goes round, slow as breathing. You walk down to the beach, and sit with your back to a boat.
      - The beam swings out across the sea, and you run for the beach as fast as your legs will go.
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
          "The lens has rolled off into the sea. Or it may be in the pool."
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
          "No wick. Look down inside the burner."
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
      - when: [great_lamp: {hailed: false}, player: {song: true}]
        say: >-
          "They'll take it for a wrecker's, after so long dark. Stand by the lamp and call. Have you nothing
          that he'd know you by?"
      - when: [great_lamp: {hailed: false}]
        say: >-
          "They'll take it for a wrecker's, after so long dark. Stand by the lamp and shout to them."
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
      - when: [great_lamp: {hailed: false}]
        say: The lamp is ready. But the boats will not trust it, unless they know who is lighting it.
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
  # Need: Isbel's winch key.
  show_isbel_flame:
    action: Show her the flame
    areas: [lighthouse]
    inputs: [isbel: {helping: false}]
    outputs: [isbel: {helping: true, mood: false}]
    hint: Isbel thinks that there is no fire left in the world.
    outcomes:
      all_that_way:
        formerly: [show_isbel_flame]
        affect: [0.12, 0.04]
        feeling: hope
        stirs: {isbel: hopeful}
        text: >-
          She has not really seen you until now. You hold the flame where it falls on her face. "All that
          way?" She gets to her feet, and holds out the key.
      all_the_voices:
        formerly: [tell_isbel_journey]
        affect: [0.15, 0.19]
        feeling: delight
        stirs: {isbel: happy}
        text: >-
          "How did you get that here?" You tell her, with all the voices. By the end she is slapping her knee
          and shaking the key at you. "Well, what are we sitting here for?"
      thaws:
        affect: [0.09, -0.2]
        feeling: tenderness
        stirs: {isbel: relief}
        text: >-
          She looks at it for a long time, as you would at a baby. Her breathing slows. Then she unbends her
          fingers, one by one, from round the key.
      fell_asleep:
        formerly: [sit_by_isbel]
        affect: [-0.12, -0.19]
        feeling: sorrow
        outputs: [isbel: {helping: true, mood: false, sad: true}]
        stirs: {isbel: sad}
        text: >-
          She will not look at it. "I fell asleep," she says. "That's all it was. I'm too old." She puts the
          key in your lap, and does not ask for it back.
      an_hour_ago:
        affect: [-0.15, 0.17]
        feeling: dread
        outputs: [isbel: {helping: true, mood: false, sad: true}, player: {late: true}]
        stirs: {isbel: fear}
        text: >-
          "Oh, child. If you had come an hour ago." She holds out the key, and it slips from her cold fingers,
          into the dark. So you both go over the yard for it on your knees, while the tide runs.
  warm_isbel:
    action: Pour her some tea
    areas: [lighthouse]
    inputs: [isbel: {helping: false}, flask]
    outputs: [isbel: {helping: true, mood: false}]
    hint: Isbel's hands are too cold to open.
    outcomes:
      fingers_loosen:
        formerly: [warm_isbel]
        affect: [0.11, -0.21]
        feeling: comfort
        stirs: {isbel: gratitude}
        influences: {isbel: warmth}
        text: >-
          You hold the cup with her until her fingers loosen. The key is in them. "That's better," she sighs.
      cannot_hold_it:
        affect: [-0.12, -0.14]
        feeling: pity
        outputs: [isbel: {helping: true, mood: false, sad: true}, player: {late: true}]
        influences: {isbel: warmth}
        text: >-
          It runs down her chin. You have to chafe her hands for a long, long while before they will let go of
          the key.
  blame_isbel:
    action: Tell her it's all her fault
    tags: [cruel]
    areas: [lighthouse]
    inputs: [isbel: {helping: false}]
    outputs: [isbel: {helping: true, mood: false, sad: true}, player: {hard: true}]
    hint: Shame might move her.
    outcomes:
      flinches:
        formerly: [blame_isbel]
        affect: [-0.2, 0.17]
        feeling: shame
        stirs: {isbel: guilty}
        text:
          - when: [player: {turned_boats: true}]
            say: >-
              You turned them once, and now they are drifting back to the reef while she sits there. "If my Da
              drowns, you did it!" She flinches, and flings the key at your feet.
          - >-
            She just sits there, and the whole night's fright comes up your throat. "If my Da drowns, you did
            it!" She flinches as if you had thrown a stone, and flings the key at your feet.
      agrees:
        affect: [-0.08, -0.1]
        feeling: shame
        stirs: {isbel: guilty}
        text: >-
          "Yes," says Isbel. She holds out the key, and you would give a good deal to have it to say over
          again.

  # Need, once you have the key: free the winch.
  pick_gears:
    action: See what has jammed the winch
    areas: [lighthouse]
    inputs: [great_lamp: {freed: false}, isbel: {helping: true}]
    outputs: [great_lamp: {freed: true}, isbel]
    hint: The sea has been in the great lamp's winch.
    outcomes:
      weed:
        formerly: [pick_gears]
        affect: [0.05, -0.2]
        feeling: quiet
        text:
          - when: [player: {late: true}]
            say: >-
              It is only weed. You draw it out tooth by tooth, and are thankful for something to look at. At
              last the wheel turns.
          - >-
            It is only weed. You draw it out tooth by tooth, a ribbon at a time, until the wheel turns to a
            finger, ticking like a clock.
      sea_lettuce:
        formerly: [fawn_pulls]
        when: [fawn: {follows: true}]
        affect: [0.15, -0.04]
        feeling: delight
        stirs: {fawn: pride}
        text: >-
          It is jammed with sea lettuce, and the fawn has had no supper. She eats her way neatly to the last
          cog, and looks up at you for more.
      crab:
        affect: [0.12, 0.15]
        feeling: amusement
        text: >-
          It is a crab, holding the chain in both hands. You offer it your bootlace instead, and the wheel
          spins free.
      gannet:
        formerly: [clear_gannet]
        affect: [-0.14, -0.13]
        feeling: sorrow
        outputs: [great_lamp: {freed: true}, isbel, player: {late: true}]
        text:
          - when: [player: {whale: died}]
            say: >-
              It is a gannet, wound in tight. Getting it out takes longer than you can spare. That is two that
              you have got loose tonight, and both too late.
          - when: [player: {fawn_lost: true}]
            say: >-
              It is a gannet, wound in tight. Getting it out takes longer than you can spare. You fold its
              wings for it: you have had practice at goodbyes tonight.
          - >-
            It is a gannet, which had no light to steer by either. Getting it out takes longer than you can
            spare. You fold its wings for it.
      nineteen_parts:
        formerly: [strip_winch]
        affect: [-0.09, -0.19]
        feeling: weariness
        outputs: [great_lamp: {freed: true}, isbel, player: {late: true}]
        text: >-
          Nineteen parts, laid out in rows on the wet stone. It is the nineteenth. You put them all back with
          numb fingers, and neither of you asks what time it is.
  crank_with_isbel:
    action: Heave on the winch with Isbel
    areas: [lighthouse]
    inputs: [great_lamp: {freed: false}, isbel: {helping: true}]
    outputs: [great_lamp: {freed: true}, isbel]
    hint: The winch is too stiff for one. Go to the great lamp.
    outcomes:
      in_a_heap:
        formerly: [crank_with_isbel]
        affect: [0.11, 0.14]
        feeling: delight
        stirs: {isbel: {happy: 0.6}}
        text:
          - when: [isbel: {sad: true}]
            say: >-
              She comes because you cannot do it alone. Heave! Heave! It gives all at once, you land in a
              heap, and a laugh is knocked out of both of you.
          - Heave! Heave! It gives all at once, and you land in a heap of yellow oilskin, laughing.
      lets_go:
        formerly: [force_winch]
        affect: [-0.04, 0.21]
        feeling: alarm
        text: >-
          The jam lets go with a bang. The handle whirls past your teeth, and the chain cracks like a whip.
      slow_and_sure:
        affect: [0.09, -0.17]
        feeling: comfort
        text:
          - when: [player: {late: true}]
            say: >-
              She shows you how to lean instead of pull. You lean, with your faces close together, and neither
              looks at the sea. The winch comes round.
          - when: [isbel: {sad: true}]
            say: >-
              She only watches, until she cannot bear to see it done wrong. "Lean, child. Don't pull." You
              lean together, breathing in time, and with a long sigh the winch comes round.
          - >-
            She shows you how to lean instead of pull. You lean together, breathing in time, and with a long
            sigh the winch comes round.
      handle_snaps:
        formerly: [break_axe]
        affect: [-0.15, 0.1]
        feeling: dismay
        outputs: [great_lamp: {freed: true}, isbel, player: {late: true}]
        text: >-
          The handle snaps like a carrot. You have to dig the stump out of the cogs with your nails, and turn
          the wheel by its spokes, while the tide runs.

  # Need: the lens.
  lift_lens_from_pool:
    action: Look for the lens
    areas: [lighthouse]
    inputs: [tide_pool, great_lamp: {clear: false}]
    outputs: [great_lamp: {clear: true}, tide_pool]
    hint: The lens may have rolled into the pool.
    outcomes:
      stiller_water:
        formerly: [lift_lens_from_pool]
        affect: [0.07, -0.2]
        feeling: quiet
        text: >-
          It lies on the sand like a piece of stiller water. You ease it out, and it slides into its place.
      seal_brings_it:
        formerly: [seal_fetches_lens]
        affect: [0.15, 0.13]
        feeling: delight
        stirs: {seal: pride}
        text: >-
          The seal slides in past your elbow. Up she comes with the lens on her nose, and applauds herself
          while you fit it.
      wave:
        affect: [-0.07, 0.22]
        feeling: fright
        text: >-
          You have it in both arms when a wave fills the pool, and tries to take the two of you back out. You
          crawl to the lamp, streaming, and slam it home.
      in_pieces:
        affect: [-0.15, -0.14]
        feeling: dismay
        outputs: [great_lamp: {clear: true}, tide_pool, player: {late: true}]
        text: >-
          It is there, in five pieces, and the fifth takes half an hour to find. You fit them into the lamp
          with arms that are dead to the shoulder. Out on the water somebody has stopped calling.
  polish_lens:
    action: Polish the lens
    areas: [lighthouse]
    inputs: [great_lamp: {clear: false}, chamois]
    outputs: [great_lamp: {clear: true}]
    hint: The leather takes salt off glass.
    outcomes:
      tiny_lanterns:
        formerly: [polish_lens]
        affect: [0.11, -0.24]
        feeling: peace
        text:
          - when: [isbel: {sad: true}]
            say: >-
              You rub in small circles until the ache has gone out of your throat. The salt clears, and a
              hundred tiny lanterns look back at you.
          - >-
            Small circles, ring after ring. The salt clears, and a hundred tiny lanterns look peacefully back
            at you.
      baked_on:
        affect: [-0.12, -0.15]
        feeling: weariness
        outputs: [great_lamp: {clear: true}, player: {late: true}]
        text: >-
          The salt is baked on like enamel. You rub until the leather wears through, and then with your cuff,
          and all the while the night is going.
  piece_lens:
    action: Piece the lens together
    areas: [lighthouse]
    inputs: [glass_shards, great_lamp: {clear: false}]
    outputs: [great_lamp: {clear: true}, player: {late: true}]
    hint: The broken pane can be mended.
    outcomes:
      fewer_oars:
        formerly: [piece_lens]
        affect: [-0.15, -0.19]
        feeling: sorrow
        text: >-
          Forty pieces, and each fits only one way. It takes most of an hour. By the end of it you can hear
          fewer oars.
      falls_together:
        affect: [0.12, -0.1]
        feeling: wonder
        outputs: [great_lamp: {clear: true}]
        text: >-
          They have fallen in order, like a dropped pack of cards. Each piece shows you the next, and the last
          goes in with a click.
  dash_to_skerry:
    action: Dash out for the spare lens
    areas: [lighthouse]
    inputs: [skerry: {empty: false}, great_lamp: {clear: false}]
    outputs: [great_lamp: {clear: true}, skerry: {empty: true}]
    hint: Count the waves, and run for the locker.
    outcomes:
      third_wave:
        formerly: [dash_to_skerry]
        affect: [0.06, 0.24]
        feeling: thrill
        text: >-
          One wave, two, go! The third falls on the rock like a house, just behind you. You slam the spare
          lens home, gasping.
      cut_off:
        affect: [-0.15, 0.17]
        feeling: dread
        outputs: [great_lamp: {clear: true}, skerry: {empty: true}, player: {late: true}]
        text: >-
          You get there, and the sea shuts behind you. You cling to the locker with the lens inside your coat,
          counting waves, and it is two hundred before one lets you back.
  spend_mirror:
    action: Set the mirror in the lamp
    areas: [lighthouse]
    inputs: [great_lamp: {clear: false}, mirror]
    outputs: [great_lamp: {clear: true}, player: {late: true}]
    hint: A mirror can stand in for a lens.
    outcomes:
      two_names:
        formerly: [spend_mirror]
        affect: [-0.17, -0.03]
        feeling: sorrow
        text: >-
          Isbel's wedding mirror will do for a lens, but not until you have broken off the frame, with the two
          names on it. That takes far too long, and she watches it all.
      best_use:
        affect: [0.12, 0.03]
        feeling: hope
        outputs: [great_lamp: {clear: true}]
        text: >-
          Isbel's wedding mirror drops in where the lens was, as if made for it. "It never showed me anything
          I liked so well," she says.

  # Need: a wick.
  dry_old_wick:
    action: Look in the burner for a wick
    areas: [lighthouse]
    inputs: [great_lamp: {wicked: false}]
    outputs: [great_lamp: {wicked: true}]
    hint: A little of the old wick has slipped down inside the burner.
    outcomes:
      stump:
        formerly: [dry_old_wick]
        affect: [0.05, -0.2]
        feeling: quiet
        text: >-
          A stump of the old one has slipped down inside. You tease it up with a pin, and hold it by your
          lantern until it stops steaming. It will do.
      mams_scarf:
        formerly: [scarf_for_wick]
        when: [scarf]
        affect: [0.15, 0.04]
        feeling: joy
        text: >-
          There is none. But Mam hemmed your scarf with old lamp wick, and a length of it fits as if
          she had measured. So she will help to light it after all.
      spare:
        affect: [0.11, 0.17]
        feeling: delight
        text: >-
          You reach in to the shoulder, and there is a tin, and in the tin, bone dry, a whole new wick! Some
          keeper long ago thought of tonight.
      shirt:
        formerly: [tear_hem]
        affect: [-0.15, 0.15]
        feeling: dread
        outputs: [great_lamp: {wicked: true}, player: {late: true}]
        text: >-
          There is none, and a scream comes off the water. You tear up your shirt. The first strip is too wet,
          and so is the second. You rip and rip, sobbing with hurry, while the minutes go.
      sodden:
        affect: [-0.12, -0.17]
        feeling: weariness
        outputs: [great_lamp: {wicked: true}, player: {late: true}]
        text: >-
          The old one is there, full of sea. There is nothing to do but hold it by your little flame, and turn
          it, and wait. It takes nearly an hour.
  raid_gull:
    action: Climb to the gull's nest for the wick
    areas: [lighthouse]
    inputs: [gull_nest: {searched: false}, great_lamp: {wicked: false}]
    outputs: [wick, gull_nest: {searched: true}, great_lamp]
    hint: The gull has the wick.
    outcomes:
      at_your_eyes:
        formerly: [raid_gull]
        affect: [-0.02, 0.21]
        feeling: alarm
        text: >-
          The gull comes screaming at your eyes. You cling with your knees, snatch the wick, and slither down.
      swaps:
        affect: [0.11, 0.09]
        feeling: amusement
        text:
          - when: [player: {late: false}, isbel: {sad: false}]
            say: >-
              You offer the gull your hair ribbon. She looks it over, and stands up off the wick like a lady
              getting out of a cab.
          - >-
            You offer the gull your hair ribbon. She looks it over, and steps off the wick. It is warm from
            her, and dry, and you could kiss her.
  fit_wick:
    action: Thread the wick
    areas: [lighthouse]
    inputs: [great_lamp: {wicked: false}, wick]
    outputs: [great_lamp: {wicked: true}]
    hint: The wick goes in the great lamp.
    outcomes:
      trimmed:
        formerly: [fit_wick]
        affect: [0.09, -0.1]
        feeling: pride
        text: You trim it square, the way Mam does. It stands up neat and white.
      will_not_thread:
        affect: [-0.11, -0.07]
        feeling: weariness
        outputs: [great_lamp: {wicked: true}, player: {late: true}]
        text: >-
          Your fingers are too cold to feel it. You miss the slot eleven times before it goes in, and all
          the while the oars are getting slower.
  plait_wick:
    action: Plait a wick
    areas: [lighthouse]
    inputs: [great_lamp: {wicked: false}, cotton]
    outputs: [great_lamp: {wicked: true}]
    hint: Net cotton will make a wick.
    outcomes:
      left_over_middle:
        formerly: [plait_wick]
        affect: [0.09, -0.21]
        feeling: comfort
        text:
          - when: [player: {late: true}]
            say: >-
              You have lost time, but your fingers do not know it. Left over middle, right over middle, like
              Mam doing your hair. Your breath slows.
          - >-
            Left over middle, right over middle, like Mam doing your hair. Your shoulders come down from round
            your ears.
      rotten:
        affect: [-0.12, -0.09]
        feeling: dismay
        outputs: [great_lamp: {wicked: true}, player: {late: true}]
        text: It is rotten, and comes apart as you finish. You begin again. You begin three times.
  unravel_jersey:
    action: Unravel the jersey for a wick
    areas: [lighthouse]
    inputs: [great_lamp: {wicked: false}, blue_jersey]
    outputs: [great_lamp: {wicked: true}, player: {late: true}]
    hint: The wool of that jersey would burn, once it was dry.
    outcomes:
      his_pattern:
        formerly: [unravel_jersey]
        affect: [-0.27, -0.15]
        feeling: grief
        text: >-
          The sea has washed up a blue jersey. Every family knits its own pattern, and this is Mam's, with the
          mistake in the cuff. You have a long time to think about it while the wool dries.
      off_a_line:
        affect: [0.12, -0.05]
        feeling: relief
        outputs: [great_lamp: {wicked: true}]
        text: >-
          The sea has washed up a blue jersey, and you make yourself look. There is a clothes peg on the
          shoulder: it has only blown off somebody's line. It unravels in one long run.

  # Need: oil.
  share_oil:
    action: Look to the oil
    areas: [lighthouse]
    inputs: [great_lamp: {filled: false}]
    outputs: [great_lamp: {filled: true}]
    hint: The lamp is dry. There may be some left in its tank, or in your lantern.
    outcomes:
      a_spoonful:
        formerly: [share_oil]
        affect: [0.1, -0.19]
        feeling: peace
        text: >-
          The tank is only a cupful short of the mark. You make it up from your own, and keep back a spoonful.
          The lantern has not much further to go.
      reserve_tap:
        affect: [0.14, 0.17]
        feeling: delight
        text: >-
          Under the tank is a little tap that Isbel has never had cause to turn. You turn it, and oil comes
          gulping up the glass, gallons of it!
      water_in_it:
        affect: [-0.14, -0.15]
        feeling: weariness
        outputs: [great_lamp: {filled: true}, player: {late: true}]
        text: >-
          There is oil, with the sea on top of it and under it. You skim it off with a spoon. You do not let
          yourself listen for oars, and then you do, and wish you had not.
      tank_splits:
        affect: [-0.15, 0.15]
        feeling: dread
        outputs: [great_lamp: {filled: true}, player: {late: true}]
        text: >-
          There is some, and it is running out over your boots: the tank has split. By the time that you have
          stopped it, and mopped the oil back with your hair, there is shouting from the reef.
  ride_cask:
    action: Bring the oil to the lamp
    areas: [lighthouse]
    inputs: [oil_cask, great_lamp: {filled: false}]
    outputs: [great_lamp: {filled: true}, oil_cask]
    hint: The cask will roll.
    outcomes:
      circus:
        formerly: [ride_cask]
        affect: [0.14, 0.17]
        feeling: delight
        outputs: [great_lamp: {filled: true}]
        text: >-
          You roll it, and it gets away, so you jump on top and run backward. You arrive like a circus, and
          the oil glugs in.
      by_the_cupful:
        formerly: [ladle_oil]
        affect: [0.09, -0.24]
        feeling: quiet
        text: >-
          It has a tap, and a cup on a string. To and fro you go, with even steps, not spilling a drop. The
          gold line creeps up the glass.
      stove_in:
        affect: [-0.14, -0.05]
        feeling: dismay
        outputs: [great_lamp: {filled: true}, oil_cask, player: {late: true}]
        text: >-
          It is stove in underneath, and most of the oil is in the sand. You wring out what there is, a
          handful at a time, while the tide runs.
  dive_for_oil:
    action: Go down for a jar
    areas: [lighthouse]
    inputs: [cellar, great_lamp: {filled: false}]
    outputs: [great_lamp: {filled: true}, cellar]
    hint: The oil is in the flooded cellar.
    outcomes:
      hatch_slams:
        formerly: [dive_for_oil]
        affect: [-0.06, 0.21]
        feeling: fright
        text: >-
          A wave slams the hatch on you. You heave it up with your head, choking, and stagger to the lamp with
          a jar.
      floats_up:
        affect: [0.11, -0.03]
        feeling: relief
        text: You lift the hatch, and a jar floats up the steps and nudges your boot, corked and full.
  drain_cans:
    action: Drain the cans into the lamp
    areas: [lighthouse]
    inputs: [empty_cans, great_lamp: {filled: false}]
    outputs: [great_lamp: {filled: true}, player: {late: true}, empty_cans]
    hint: There is a drop left in every can.
    outcomes:
      sixty_cans:
        formerly: [drain_cans]
        affect: [-0.12, -0.21]
        feeling: weariness
        text: >-
          Drip. Drip. Sixty cans, and no way to hurry any of them. The stars move a long way while you do it.
      one_is_full:
        affect: [0.12, 0.12]
        feeling: relief
        outputs: [great_lamp: {filled: true}, empty_cans]
        text: Empty, empty, empty, and the fourth nearly pulls your arm off. It has never been opened!

  # Need, once the lamp is ready: tell the boats that this light is the true one.
  sing_to_boats:
    action: Sing Mam's song to the boats
    areas: [lighthouse]
    inputs:
      - great_lamp: {clear: true, wicked: true, filled: true, freed: true, hailed: false}
      - player: {song: true}
    outputs: [great_lamp: {hailed: true}, player: {answered: true}]
    hint: Da will not know which light to trust. Mam gave you something for that.
    outcomes:
      only_me:
        when: [player: {late: false}]
        affect: [0.16, 0.12]
        feeling: joy
        text: >-
          They must know that this light is no wrecker's. You fill your chest. "Who's that out so late, so
          late?" And out of all that dark, flat as ever, and roaring with joy: "Only me, love! Leave the
          gate!"
      all_the_boats:
        when: [player: {late: false}]
        affect: [0.12, -0.17]
        feeling: tenderness
        text: >-
          So that they will know the light for yours, you sing, just as Mam does. "Who's that out so late, so
          late?" It comes back low over the water, first Da, and then every man in every boat. "Only me, love.
          Leave the gate."
      third_time:
        affect: [0.1, -0.01]
        feeling: hope
        text: >-
          They will trust no light until they know whose it is, so you sing. "Who's that out so late, so
          late?" Wind. You sing it again. Wind, and then, so hoarse that it is hardly a tune, the voice that
          you have walked all night for. "Only me, love. Leave the gate."
      too_near:
        affect: [0, 0.22]
        feeling: alarm
        text: >-
          You sing, so that Da will know which light is yours. "Who's that out so late, so late?" "Only me,
          love!" He is alive! But it comes from the wrong side, much too near, where the reef is. Quick, the
          flame!
      half_of_it:
        affect: [-0.16, 0.1]
        feeling: dread
        text: >-
          You sing, so that Da will know the light for yours. "Who's that out so late, so late?" A long way
          out, a voice that you know begins. "Only me, love." Then a sea breaks, and you wait for the rest.
      your_own_voice:
        when: [player: {late: true}]
        affect: [-0.15, -0.15]
        feeling: longing
        outputs: [great_lamp: {hailed: true}, player: {answered: false}]
        text: >-
          Da will know the light by this. "Who's that out so late, so late?" You leave the gap for him, as Mam
          does. You leave it a long time. Then, very small, so that the song will be finished, you sing his
          line yourself.
  # For a player who comes without the song: from an older save, or on an endless journey.
  shout_to_boats:
    action: Shout to the boats
    areas: [lighthouse]
    inputs: [great_lamp: {clear: true, wicked: true, filled: true, freed: true, hailed: false}]
    unless: [player: {song: true}]
    outputs: [great_lamp: {hailed: true}]
    hint: The boats must be told that this light is the true one.
    outcomes:
      heard:
        affect: [0.12, 0.04]
        feeling: hope
        text: >-
          "Gannet Light!" you shout, so that they will not take it for a wrecker's. Somebody bangs an oar in
          reply.
      blown_back:
        affect: [-0.12, -0.06]
        feeling: weariness
        text: You shout that the true light is coming, until your voice cracks. The wind brings most of it back.

  # Finish. How the boats fare depends on whether anything made the player `late`.
  light_in_peace:
    action: Give it your flame
    areas: [lighthouse]
    inputs:
      - great_lamp: {hailed: true}
      - isbel
      - lighthouse: {lit: false}
    outputs: [lighthouse: {lit: true}, player: {boats: all}, great_lamp: {hoisted: true}, isbel: {sad: false}]
    hint: The great lamp only wants your flame.
    outcomes:
      triumph:
        formerly: [light_in_triumph]
        when: [player: {late: false}]
        affect: [0.36, 0.18]
        feeling: triumph
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: all, dawn: loud}
          - great_lamp: {hoisted: true}
          - isbel: {sad: false}
        stirs: {isbel: triumphant}
        text:
          - when: [isbel: {sad: true}]
            say: >-
              Up it goes, blazing, and the night splits open. Five, six, seven boats! "I didn't mean it!" you
              yell, and Isbel swings you off your feet, cheering.
          - when: [player: {whale: home}]
            say: >-
              Up it goes, blazing, and the night splits open. Five, six, seven boats! And ahead of them,
              showing the way through the reef, go two spouts: a big one, and a small one that you know.
          - >-
            Up it goes, blazing, and the night splits open. Five, six, seven boats! They are cheering, and you
            are cheering louder.
      just_in_time:
        formerly: [light_just_in_time]
        affect: [0.2, 0.24]
        feeling: relief
        stirs: {isbel: relief}
        text:
          - when: [player: {turned_boats: true}]
            say: >-
              Your flame gutters, dies to a spark, and catches! The tide has dragged Da's boat all the way
              back, to a length from the rocks. You see the helm go over.
          - >-
            Your flame gutters, dies to a spark, and catches! The beam finds Da's boat where the tide has
            dragged it, a length from the rocks, and you see the helm go over.
      seven_sails:
        when: [player: {late: false}]
        affect: [0.24, 0.02]
        feeling: joy
        stirs: {isbel: happy}
        text:
          - when: [player: {whale: home}]
            say: >-
              It takes at once, and goes up the tower like a sunrise. You count boats with your finger, and
              make it nine. Then two of them blow, and dive, and it is seven. It is all seven.
          - >-
            It takes at once, and goes up the tower like a sunrise. You count boats with your finger. Seven.
            You count them again, for the pleasure of it.
      like_cows:
        formerly: [light_in_peace]
        when: [player: {late: false}]
        affect: [0.3, -0.34]
        feeling: peace
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: all, dawn: quiet}
          - great_lamp: {hoisted: true}
          - isbel: {sad: false}
        stirs: {isbel: relief}
        text:
          - when: [isbel: {sad: true}]
            say: >-
              The flame steps across, and rises up the tower. One by one the boats turn for home, like cows at
              evening. "All seven," you tell Isbel, and she takes your hand.
          - >-
            The flame steps across, and rises up the tower. One by one the boats turn for home, like cows at
            evening. You can put the lantern down.
      wind_drops:
        affect: [0.2, -0.2]
        feeling: relief
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: all, dawn: quiet}
          - great_lamp: {hoisted: true}
          - isbel: {sad: false}
        stirs: {isbel: relief}
        text: >-
          The lamp goes softly up its chain, and as it reaches the top the wind drops. Seven boats are lying
          out there on their oars, too tired to cheer. Slowly, one after another, they turn for home.
      five_sails:
        formerly: [light_for_some]
        when: [player: {late: true}]
        affect: [-0.06, -0.1]
        feeling: sorrow
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: some}
          - great_lamp: {hoisted: true}
          - isbel: {sad: true}
        stirs: {isbel: sad}
        text: >-
          The lamp creaks up the tower, and the first boat that it finds is Da's. Then you count the rest. You
          count again, slowly, and it is five.
      no_answer:
        when: [player: {late: true}]
        affect: [-0.3, 0.06]
        feeling: grief
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: lost}
          - great_lamp: {hoisted: true}
          - isbel: {sad: true}
        stirs: {isbel: fears_confirmed}
        text: >-
          The lamp climbs its chain, and boats come crawling in under the beam. You run along the rocks,
          asking each one for Da. The men will not look at you.
      strikes:
        formerly: [light_on_wreck]
        when: [player: {late: true}]
        affect: [-0.45, 0.14]
        feeling: horror
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: lost}
          - great_lamp: {hoisted: true}
          - isbel: {sad: true}
        stirs: {isbel: fears_confirmed}
        text:
          - when: [player: {turned_boats: true}]
            say: >-
              They held off the reef as long as arms could. The beam leaps out in time to show you Da's boat
              strike. You scream his name. When the light comes round again, there is only foam.
          - >-
            The beam leaps out in time to show you Da's boat strike. You scream his name. When the light comes
            round again, there is only foam.
      foam:
        when: [player: {late: true}]
        affect: [-0.4, -0.06]
        feeling: grief
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: lost}
          - great_lamp: {hoisted: true}
          - isbel: {sad: true}
        stirs: {isbel: fears_confirmed}
        text: >-
          Up it goes, and the beam swings out. Six boats turn toward it. You wait for the seventh, through one
          turn of the light, and another, until Isbel puts her hand over your eyes.
      empty_sea:
        formerly: [light_on_empty_sea]
        when: [player: {late: true}]
        affect: [-0.42, -0.26]
        feeling: grief
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: lost}
          - great_lamp: {hoisted: true}
          - isbel: {sad: true}
        stirs: {isbel: fears_confirmed}
        text:
          - when: [player: {answered: true}]
            say: >-
              It burns beautifully. You sing again, to show him where to look, and again. The beam goes out
              over a wide grey sea, to where the voice was, and there is one mast rolling there.
          - when: [player: {heard_horn: true}]
            say: >-
              The horn that answered your bell sounded once more while you worked, from the reef, and broke
              off. The lamp burns beautifully. It shows a wide grey sea, and one mast rolling in it.
          - when: [player: {turned_boats: true}]
            say: >-
              It burns beautifully, an hour too late. Where you saw seven sails turn, the beam finds a wide
              grey sea, and one mast rolling in it.
          - >-
            It burns beautifully. But the oars stopped some time ago, and the beam reaches over a wide grey
            sea, with one mast rolling in it and nothing else at all.

  # Side actions, until the lamp is lit.
  read_log:
    action: Open the log
    areas: [lighthouse]
    inputs: [logbook, lighthouse: {lit: false}]
    outputs: [logbook, lighthouse]
    hint: Isbel writes down everything.
    outcomes:
      light_out:
        formerly: [read_log]
        affect: [-0.12, -0.05]
        text: >-
          "Light out, ten past nine." Under it, many times over: "Light out."
      signs:
        formerly: [sign_log]
        affect: [0.12, 0.05]
        text: Every visitor signs. Under Business, you put Lamplighter.
      forty_years:
        affect: [0.08, -0.11]
        text: >-
          Forty years of the same three words, in the same round hand: "Lit. All well."
  bark_at_seal:
    action: Bark at her
    areas: [lighthouse]
    inputs: [seal, lighthouse: {lit: false}]
    outputs: [seal, lighthouse]
    hint: She looks as if she would answer.
    outcomes:
      forty_rocks:
        formerly: [bark_at_seal]
        when: [player: {late: false}]
        affect: [0.1, 0.1]
        stirs: {seal: excited}
        text: She barks back, and so do forty rocks that you had not known were seals.
      sinks:
        affect: [0.06, -0.11]
        text: She blinks at you kindly, and sinks until only her nose is left.
      keening:
        affect: [-0.12, -0.05]
        text: She answers with a long, falling cry. Gran used to say that they do it for the drowned.
  watch_anemones:
    action: Look into the pool
    areas: [lighthouse]
    inputs: [tide_pool, lighthouse: {lit: false}]
    outputs: [tide_pool, lighthouse]
    hint: The pool has not noticed the gale.
    outcomes:
      anemones:
        formerly: [watch_anemones]
        affect: [0.08, -0.11]
        text: Anemones open in your light, one slow arm at a time.
      shrimps:
        when: [player: {late: false}]
        affect: [0.11, 0.08]
        text: A hundred shrimps rush to your light, with their eyes shining like sparks.
      pipe:
        affect: [-0.12, -0.07]
        text: A clay pipe is rolling to and fro on the bottom. It has not been in the water long.
  look_up_tower:
    action: Look straight up
    areas: [lighthouse]
    inputs: [lighthouse: {lit: false}]
    outputs: [lighthouse]
    hint: It is very tall.
    outcomes:
      falling:
        formerly: [look_up_tower]
        affect: [-0.08, 0.11]
        text: The clouds race, and the whole tower seems to be falling on you.
      nearly_there:
        when: [player: {late: false}]
        affect: [0.11, 0.06]
        text: >-
          You have seen it from your bed every night of your life, the size of a pin. And you have walked
          here.
      blind:
        affect: [-0.11, -0.08]
        text: You have never seen it dark. It is like a face with the eyes shut.
