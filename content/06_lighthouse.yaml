# Gannet Light: light the great lamp. Four needs, one of them two steps deep, then the song and the flame.
#
#   (the keeper's key -> the winch freed) + the lens made good + a wick + oil
#     -> the boats called -> the lighthouse lit
#
# The idea: the last part is not in the bag, nor anywhere on the rock, because the child is wearing it. When all is
# ready the gale takes the lamp's tin baffle. The log has its shape, Isbel knows what stuff will stand in for tin, and
# the tide pool is a mirror. The player must name it: her own hood, which she goes without from then on.
#
# So the lamp takes all that kept her warm and lit: the scarf for a wick (the gull will only trade for it), the
# lantern's oil or its heat, and the hood. A child with no scarf can ask Isbel. With each need that is met, the boats
# drift nearer the reef.
#
# The ending has a cause. Boats are lost only if some misfortune has made the player `late`. The last step's
# outcomes are large, so that no sum of small ones lets a tragedy end well.
#
# Those who were treated well on the road come to haul on the chain, and wait on the beach. The reef and the boats lie
# off the map to the north-east, and the beach is beyond the exit.

areas:
  lighthouse:
    name: Gannet Light
    objective: Light the great lamp
    checklist:
      - {say: Get the key from Isbel, when: [isbel: {helping: true}]}
      - say: Free the winch
        when: [great_lamp: {freed: true}]
        after: [great_lamp, show_isbel_flame, warm_isbel, blame_isbel]
      - {say: Give the lamp a lens, when: [great_lamp: {clear: true}], after: &told [great_lamp, isbel, lighthouse]}
      - {say: Give it a wick, when: [great_lamp: {wicked: true}], after: *told}
      - {say: Give it oil, when: [great_lamp: {filled: true}], after: *told}
      - say: Tell the boats whose light it is
        when: [great_lamp: {hailed: true}]
        after: [logbook, pick_gears, crank_with_isbel]
      - {say: Name a baffle at the lamp, when: [lighthouse: {lit: true}], after: baffle_goes}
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
      - pages:
          - >-
            The tower is dark, and its great lamp is down in the yard. Isbel the keeper sits by it, clutching the winch
            key.
          - - when: [player: {by_sands: true}]
              say: The green light still burns, and the boats do not know which way to pull. Da's is nearest the reef.
            - when: [player: {turned_boats: true}]
              say: The tide is carrying back the boats that you turned. Da's is nearest the reef.
            - All seven boats are pulling against the tide. Da's is nearest the reef. You can see his cap.
    intro_cues:
      - {move: player, by: [1.6, 0], seconds: 1.2, meanwhile: true}
      - {camera: [15, 1.6], seconds: 1.8}
      - {camera: [14, 6], seconds: 1.2}
      - &page {wait: text}
      - {camera: [27, 3.2], seconds: 1.6}
      - &da_seen {move: kittiwake, by: [-0.2, 0.2], scale: 0.95, seconds: 1.5, meanwhile: true}
      - &rumble {sound: rumble}
      - {burst: splash, at: gannet_reef, height: 0.5}
      - {wait: 1}
      - *page
    dressing:
      # The lamp on its chain. It shares a picture with its winch, which is all that is left below once it has gone up.
      - {light: lighthouse, size: 0, when: [lighthouse: {lit: false}]}
      - {appear: gannet_chain, at: [15, 5.9], when: [lighthouse: {lit: false}]}
      - {light: gannet_chain, size: 0}
      - {appear: gannet_baffle, at: [15, 6.02], height: 1.18, scale: 0.8, before: baffle_goes,
         when: [lighthouse: {lit: false}]}
      - {move: great_lamp, by: [0.5, 0], when: [lighthouse: {lit: false}]}
      - {move: great_lamp, by: [1, 0], when: [lighthouse: {lit: true}]}
      - {light: lighthouse, how: beam, size: 18, height: 2.95, when: [lighthouse: {lit: true}]}
      - {move: skerry, by: [0, 1.2]}
      # The boats at sea.
      - {appear: gannet_reef, at: [24.6, 3.2]}
      - {appear: kittiwake, at: [28.8, 3], scale: 0.7, props: {torn: true}}
      - {face: kittiwake, to: left}
      - {pose: kittiwake, how: rock}
      - {appear: smack, at: [28.8, 0], scale: 0.38}
      - {appear: smack#2, at: [30.5, 0.3], scale: 0.4}
      - {appear: smack#3, at: [31.6, 1.2], scale: 0.42}
      - {appear: smack#4, at: [31.4, 4], scale: 0.48}
      - {appear: smack#5, at: [29.2, 5.2], scale: 0.48}
      - {appear: smack#6, at: [32.4, 2.6], scale: 0.44}
      - &first_rocks {pose: smack, how: rock}
      - &second_rocks {pose: smack#2, how: rock}
      - &third_rocks {pose: smack#3, how: rock}
      - &fourth_rocks {pose: smack#4, how: rock}
      - &fifth_rocks {pose: smack#5, how: rock}
      - &sixth_rocks {pose: smack#6, how: rock}
      # The tide sets them toward the reef while the lamp is made ready.
      - {move: kittiwake, by: [-0.4, 0], when: [great_lamp: {freed: true}]}
      - {move: smack, by: [-0.3, 0], when: [great_lamp: {freed: true}]}
      - {move: smack#2, by: [-0.3, 0], when: [great_lamp: {freed: true}]}
      - {move: smack#5, by: [-0.3, 0], when: [great_lamp: {freed: true}]}
      - {move: kittiwake, by: [-0.4, 0], when: [great_lamp: {clear: true}]}
      - {move: smack, by: [-0.3, 0], when: [great_lamp: {clear: true}]}
      - {move: smack#2, by: [-0.3, 0], when: [great_lamp: {clear: true}]}
      - {move: smack#5, by: [-0.3, 0], when: [great_lamp: {clear: true}]}
      - {move: kittiwake, by: [-0.4, 0], when: [great_lamp: {wicked: true}]}
      - {move: smack, by: [-0.3, 0], when: [great_lamp: {wicked: true}]}
      - {move: smack#2, by: [-0.3, 0], when: [great_lamp: {wicked: true}]}
      - {move: smack#5, by: [-0.3, 0], when: [great_lamp: {wicked: true}]}
      - {move: kittiwake, by: [-0.4, 0], when: [great_lamp: {filled: true}]}
      - {move: smack, by: [-0.3, 0], when: [great_lamp: {filled: true}]}
      - {move: smack#2, by: [-0.3, 0], when: [great_lamp: {filled: true}]}
      - {move: smack#5, by: [-0.3, 0], when: [great_lamp: {filled: true}]}
      # The boats as their fate left them.
      - {move: smack, to: [30.6, 5.2], scale: 0.55, when: [lighthouse: {lit: true}]}
      - {move: smack#2, to: [32, 4.9], scale: 0.55, when: [lighthouse: {lit: true}]}
      - {move: smack#3, to: [33.4, 5.4], scale: 0.55, when: [lighthouse: {lit: true}]}
      - {move: smack#4, to: [31.5, 6.6], scale: 0.55, when: [lighthouse: {lit: true}]}
      - {move: smack#5, to: [34.8, 6.2], scale: 0.55, when: [lighthouse: {lit: true}]}
      - {move: smack#6, to: [32.9, 6.6], scale: 0.55, when: [lighthouse: {lit: true}]}
      - {move: kittiwake, to: [28.8, 5.9], scale: 0.8, when: [lighthouse: {lit: true}]}
      - {appear: smack, at: [25.7, 2.3], props: {wrecked: true}, when: [player: {boats: some}]}
      - {appear: smack#5, at: [24.8, 4.1], props: {wrecked: true}, when: [player: {boats: some}]}
      - {vanish: kittiwake, when: [player: {boats: lost}]}
      - {appear: gannet_foam, at: [26.7, 3.65], when: [player: {boats: lost}]}
      - {appear: blue_cap, at: [26.7, 3.7], scale: 1.3, when: [player: {boats: lost}]}
      - &cap_rocks {pose: blue_cap, how: rock}
      - {appear: gannet_mast, at: [28.6, 3.2], scale: 0.8, after: &emptied light_in_peace/empty_sea}
      - {vanish: smack, after: *emptied}
      - {vanish: smack#2, after: *emptied}
      - {vanish: smack#3, after: *emptied}
      - {vanish: smack#4, after: *emptied}
      - {vanish: smack#5, after: *emptied}
      - {vanish: smack#6, after: *emptied}
      - {weather: clear, after: light_in_peace/wind_drops}
      # Friends, gone ahead to the beach.
      - {appear: boat, at: [26.2, 6.6], props: {launched: true, sound: true},
         after: &odo_won [tell_odo, light_stove, return_locket, pipe_for_odo],
         when: &afloat [lighthouse: {lit: true}, player: {boats: {not: lost}}]}
      - {appear: odo, at: [26.2, 6.6], scale: 0.9, props: {willing: true}, after: *odo_won, when: *afloat}
      - {ride: boat, who: odo}
      - {appear: pip, at: [31, 8.6], props: {mood: false}, after: &pip_won [comfort_pip, clown_for_pip],
         when: [lighthouse: {lit: true}, player: {robbed_pip: false}]}
      - {appear: tansy, at: [32.2, 9], props: {at_gannet: true},
         after: &tansy_won [wake_from_dream, beat_drum, relight_candle], before: kick_goose,
         when: [lighthouse: {lit: true}, player: {robbed_tansy: false}]}
      - {appear: maud, at: [33.4, 8.7], after: &maud_won [fawn_finds_rope, twist_ivy, haul_well_rope, untie_goat],
         when: [lighthouse: {lit: true}]}
      - {pose: pip, props: {mood: anxious}, when: &mourning [lighthouse: {lit: true}, player: {boats: {not: all}}]}
      - {pose: odo, props: {willing: false}, when: *mourning}
      - {pose: tansy, props: {grieving: true}, when: *mourning}
      - {pose: maud, props: {grieving: true}, when: *mourning}
    outro:
      - pages:
          - - when: [player: {boats: lost}]
              say: Behind you the beam goes round, and round. You stand at the water's edge, and wait for the day.
            - when: [player: {boats: some}]
              say: You leave the beam going round, and go down to the beach, where the counting has begun again.
            - when: [player: {dawn: quiet}]
              say: Behind you the beam goes round, slow as breathing. You go and sit on the shingle.
            - You run for the beach.
          - - when: [player: {boats: lost, robbed_tansy: false}]
              after: *tansy_won
              before: kick_goose
              who: tansy
              show: [tansy: {at_gannet: true}]
              say: I stood just here, for Will. You needn't talk, and you needn't come away.
            - when: [player: {boats: lost}]
              after: *odo_won
              who: odo
              show: [odo: {willing: true}]
              say: I'll row all day. If he's there to be found, I'll find him.
            - {when: [player: {boats: lost}], who: isbel, say: I'll stand with you.}
            - when: [player: {boats: some}]
              after: *odo_won
              who: odo
              show: [odo: {willing: true}]
              say: A flat boat will go where they can't. Keep that light on me.
            - when: [player: {boats: all, robbed_pip: false}]
              after: *pip_won
              who: pip
              show: [pip: {mood: false}]
              say: I ran all the way, and I pulled the hardest. Tell your Da. Tell him my name.
          - - {after: threaten_odo, say: "A flat boat would be a help in that surf. Odo's stays on its own side."}
          - - {after: [rob_pip, taunt_pip], say: "Every boy on the coast will say that he was here. Pip is not."}
          - - {after: [snatch_oil, break_window, kick_goose],
               say: "Widow Tansy has met the boats for ten years, but not tonight."}
          - - {after: take_guide_line, say: "Sister Maud would have come, but she will not go out without her cord."}
    outro_cues:
      - {sound: silence, seconds: 120, when: [player: {boats: lost}]}
      - {sound: silence, seconds: 60, when: [player: {boats: some}]}
      - {camera: [28.6, 7], seconds: 0}
      - {appear: isbel, at: [23, 8], seconds: 0}
      - {appear: boat, at: [24.8, 6.8], props: {launched: true, sound: true}, seconds: 0, after: *odo_won,
         when: &lost [player: {boats: lost}]}
      - {appear: odo, at: [24.8, 6.8], scale: 0.9, props: {willing: false}, seconds: 0, after: *odo_won, when: *lost}
      - {ride: boat, who: odo, seconds: 0, when: *lost}
      - {move: isbel, to: [26.7, 9], seconds: 3.5, meanwhile: true, when: [player: {boats: {not: lost}}]}
      - {move: fawn, to: [27.8, 8.7], seconds: 2.6, meanwhile: true, when: [player: {boats: {not: lost}}]}
      - {move: isbel, to: [27.3, 8.6], seconds: 4, meanwhile: true, when: [player: {boats: lost}]}
      - {move: fawn, to: [28.6, 9.5], seconds: 2.6, meanwhile: true, when: [player: {boats: lost}]}
      - {move: player, to: [29, 8.2], hop: 0.3, seconds: 1.3, when: [player: {boats: all, dawn: loud}]}
      - {move: player, to: [29, 8.2], hop: 0.3, seconds: 1.3, when: [player: {boats: all, dawn: false}]}
      - {move: player, to: [29, 8.2], seconds: 2.8, when: [player: {dawn: quiet}]}
      - {move: player, to: [29, 8.2], seconds: 2.8, when: [player: {boats: some}]}
      - {move: player, to: [29, 8.2], seconds: 4, when: [player: {boats: lost}]}
      - {face: player, to: up}
      - {pose: player, how: jump, when: [player: {boats: all}]}
      - {pose: player, how: crouch, when: [player: {dawn: quiet}]}
      - {pose: pip, how: jump, when: [player: {boats: all}]}
      - {sound: peal, after: *maud_won, when: [player: {boats: all}]}
      - {sound: toll, after: *maud_won, when: [player: {boats: lost}]}
      - {sound: toll, after: *maud_won, when: [player: {boats: some}]}
      - {move: boat, to: [26.4, 4.8], seconds: 3, when: [player: {boats: some}], meanwhile: true}
      - {move: boat, to: [25.6, 5.2], seconds: 4, when: [player: {boats: lost}], meanwhile: true}
      - {move: tansy, to: [29.9, 8.4], seconds: 2.5, when: [player: {boats: lost}]}
      - {pose: pip, how: bow, when: [player: {boats: lost}]}
      - {pose: maud, how: bow, when: [player: {boats: lost}]}
      - {wait: 1.5}
    ending_cues:
      - {sound: silence, seconds: 120, when: [player: {boats: lost}]}
      - {fade: out, seconds: 1.2}
      - {light: [30, 0.5], size: 30, colour: "#ffd9a8", seconds: 0, when: [player: {boats: all}]}
      - {light: [30, 0.5], size: 30, colour: "#aab4dc", seconds: 0, when: [player: {boats: some}]}
      - {light: [30, 0.5], size: 30, colour: "#8691ab", seconds: 0, when: [player: {boats: lost}]}
      - {vanish: gannet_foam, seconds: 0}
      - {move: blue_cap, to: [28.4, 5.2], seconds: 0}
      - {appear: gannet_planks, at: [27.2, 5.6], seconds: 0, when: [player: {boats: lost}]}
      - {appear: gannet_planks#2, at: [30.2, 5.2], scale: 0.8, seconds: 0, when: [player: {boats: lost}]}
      - {pose: player, props: {flame: out}, when: [player: {boats: lost}]}
      - {light: player, size: 0, seconds: 0, when: [player: {boats: lost}]}
      - {pose: player, how: stand}
      - {fade: in, seconds: 1.2}
      # All seven: Da wades ashore.
      - {pose: kittiwake, how: stand, props: {torn: false, empty: true}, when: [player: {boats: all}]}
      - {appear: da, at: [30, 6.4], when: [player: {boats: all}]}
      - {pose: da, how: sink}
      - {burst: splash, at: da}
      - {sound: splash, when: [player: {boats: all}]}
      - {move: da, to: [29.9, 7.3], seconds: 1.6}
      - {pose: da, how: stand}
      - {move: da, to: [29.8, 8.2], seconds: 0.7}
      - {face: da, to: left}
      - &face_sea {face: player, to: right}
      - {say: Da!, seconds: 0.9, when: [player: {boats: all}]}
      - {carry: player, who: da, by: [-0.2, -0.2], seconds: 0.6}
      - {sound: glad, when: [player: {boats: all}]}
      - {pose: da, how: dance, seconds: 2.4}
      - {say: "Only me, love.", who: da, seconds: 2}
      - {move: player, to: [29.1, 8.3], when: [player: {dawn: quiet}]}
      - {pose: da, how: crouch, when: [player: {dawn: quiet}]}
      - {pose: player, how: bow, seconds: 2, when: [player: {dawn: quiet}]}
      # Five: he is carried up the beach.
      - {pose: kittiwake, how: stand, props: {torn: false, empty: true}, when: [player: {boats: some}]}
      - {appear: isbel, at: [29.9, 7.2], when: [player: {boats: some}]}
      - {appear: da, at: [29.9, 7.2], when: [player: {boats: some}]}
      - {pose: da, how: lie, when: [player: {boats: some}]}
      - {carry: da, who: isbel, by: [-0.3, 0.1], when: [player: {boats: some}]}
      - {move: isbel, to: [30.1, 8.6], seconds: 3, when: [player: {boats: some}]}
      - {move: da, to: [30, 9.1], seconds: 0.8, when: [player: {boats: some}]}
      - {move: player, to: [28.9, 9.1], when: [player: {boats: some}]}
      - {pose: player, how: crouch, seconds: 2.5, when: [player: {boats: some}]}
      # Lost: the tide brings in his cap.
      - {face: player, to: up, when: [player: {boats: lost}]}
      - {move: gannet_planks, to: [27.4, 7.1], seconds: 5, meanwhile: true}
      - {move: gannet_planks#2, to: [30.8, 7], seconds: 5, meanwhile: true}
      - {move: blue_cap, to: [28.7, 6.7], seconds: 2.6}
      - {move: blue_cap, by: [0, -0.3], seconds: 1}
      - {move: blue_cap, to: [28.4, 7.7], scale: 0.85, seconds: 2}
      - {pose: blue_cap, how: stand, seconds: 1.2}
      - {face: player, to: left, when: [player: {boats: lost}]}
      - {pose: player, how: crouch, seconds: 1, when: [player: {boats: lost}]}
      - {carry: blue_cap, by: [-0.25, 0.2], seconds: 0.9, when: [player: {boats: lost}]}
      - {face: player, to: down, when: [player: {boats: lost}]}
      - {wait: 3.5, when: [player: {boats: lost}]}
    legend:
      {l: lighthouse, g: great_lamp, i: isbel, s: seal, t: tide_pool, b: logbook, k: skerry, n: gull_nest,
       h: glass_shards}
    decor: {P: lobster_pots, N: nets, B: rowboat, D: barrels, F: fence, S: sea_stack, R: reef}
    map: |
      ~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~S~~~~~~~#,,,,#~~~~~~~~
      ~~~~~~~~~#n,,%%l%D,,#~~~~~
      ~~~~~~~~,,.:.b+++++.,,~~~~
      ~~RR~~~,FF*:++++++++..,~~~
      ~~~~~~~,,..+i++g++++..*#~~
      ##,~~~,,*..++++++++h..,,~~
      ::::::::@:::+++++++::____>
      #,,~~~,.,P..*.::..NN.___#_
      ~~~~~~~..*...__:_..*__###_
      ~~~~~~~~.,,__BB__t___P~~#_
      ~~~~~~~~~~__*_____*__~~~#_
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
    description:
      - when: [isbel: {helping: true}]
        say: A tall white-haired woman in yellow oilskins, on her feet again.
      - >-
        A tall white-haired woman in yellow oilskins, with the winch key in her fist. She has struck every match that
        she had, and has not looked up since.
    guesses:
      scarf:
        - &not_that
          when: [great_lamp: {hailed: true, hoisted: false}]
          say: '"Warm, but the wrong shape. If you have thought of the right one, name it at the lamp."'
        - when: [great_lamp: {wicked: false}]
          say: She rubs it between finger and thumb. "Good wool. That would drink oil. It's wasted on my neck."
        - She is wearing four layers already. It is not that kind of cold.
      quilt: &isbel_cloth
        - *not_that
        - {when: [great_lamp: {wicked: false}], say: '"Never mind me. That''s good dry cloth, and the lamp has none."'}
        - '"Keep it for whoever comes out of that water."'
      bandage: *isbel_cloth
      rum: '"Not on duty. It is a light that I want, child."'
      bun: &isbel_fed '"I could not swallow, with that lamp out."'
      apple: *isbel_fed
      ship_biscuit: *isbel_fed
      crew_list: '"I know their names. I have been saying them."'
      spyglass: '"I can hear where they are, thank you."'
      whistle: '"Not in a gale, child! Do you want more wind?"'
      axe: '"I had thought of that," says Isbel, "but it is the Board''s tower."'
      mirror: '"I know what I look like. It would do more good with a flame in front of it."'
      chamois: '"It is not me that wants polishing."'
      blue_jersey: She looks at it, and then at you, and says that wool burns as well as cotton.
      cotton: '"Three strands, and plait it tight. But do it at the lamp."'
      wick: '"That''s it. But I am not the one who is to be lit."'
      lantern: '"I have seen it, bless you. Take it to the lamp."'
    talk:
      - {when: [player: {boats: lost}],
         say: "She puts her oilskin round you. In a while, she turns you east, down the path to the beach."}
      - when: [player: {boats: some}]
        say: >-
          "Five is five more than none. Go down to the beach, child, east along the path. He'll want you."
      - when: [lighthouse: {lit: true}, fawn: {follows: true}]
        say: >-
          "I shall have to put in the log that it was lit by a child and a deer. They'll think that I drink."
      - when: [lighthouse: {lit: true}]
        say: >-
          "Forty years, and I never saw it lit by anyone so short."
      - when: [isbel: {helping: false}]
        pages:
          - - arc: [tragedy, icarus, oedipus]
              say: >-
                "Forty years, and I let it go out. I have been listening to the oars. They were quicker an hour ago."
            - arc: [rags_to_riches, cinderella, man_in_a_hole]
              say: >-
                "Forty years, and I let it go out. And still they row, the obstinate great fools."
            - >-
              "Forty years, and I let it go out. It's no use."
          - - when: [flask]
              say: >-
                "There's not a spark on this coast, and my hands won't open for the cold. I had something hot, once, in
                a sock."
            - >-
              "What do you want with a winch key? There's not a spark left on this coast to wind up."
      - when: [great_lamp: {hailed: true}]
        pages:
          - >-
            "No more tin, and my oilskins would go up like a torch. Thick cloth might stand it, if it had been out in
            the weather all night, and was sewn to the shape. That's in the log."
          - >-
            "It's not in your bag." She looks at you, and then at the sea. "No. I'll not ask it of a child. You must
            name it yourself, at the lamp."
      - pages:
          - - {when: [isbel: {emotion: guilty}], say: '"I know I did. You needn''t say it twice."'}
            - {when: [isbel: {emotion: hopeful}], say: '"It might be done. Oh, child, it might just be done."'}
          - - when: [great_lamp: {freed: false}]
              say: >-
                "The key's in, but it won't turn. The sea has been in the winch, there by the lamp."
            - when: [great_lamp: {clear: false}, chamois]
              say: >-
                "There's a spare lens under the lamp, blind with salt. And the wind has had my cleaning things."
            - when: [great_lamp: {clear: false}, glass_shards]
              say: >-
                "The lens is broken. I heard every piece of it land."
            - when: [great_lamp: {clear: false}, skerry]
              say: >-
                "The spare lens is kept on the skerry. You'd have to beat the waves."
            - when: [great_lamp: {clear: false}, mirror]
              say: >-
                "No lens. Any good glass would throw the light. I had one for a wedding present."
            - when: [great_lamp: {clear: false}]
              say: >-
                "The lens went rolling off down the yard. I heard a splash, but only a small one."
          - - {when: [great_lamp: {wicked: false}, wick], say: '"You have the wick. The lamp has not."'}
            - when: [great_lamp: {wicked: false}]
              say: >-
                "A wick's only something long and soft that will drink oil. But every stitch I own is oilskin. You
                look warmly wrapped."
          - - when: [great_lamp: {filled: false}]
              say: >-
                "And not a drop of oil that I can get at. How far did you say you'd come? And it never once went out?"
          - - when: [great_lamp: {freed: true, clear: true, wicked: true, filled: true}]
              say: >-
                "They'll take it for a wrecker's, after so long dark. Stand by the lamp, and give him something from
                home."
  lighthouse:
    name: Lighthouse
    isa: landmark
    description:
      - when: [lighthouse: {lit: true}]
        say: Gannet Light, burning.
      - A white tower with a red band, dark at the top. A chain hangs from the empty lamp room to the yard.
    guesses:
      lantern:
        - {when: [lighthouse: {lit: true}], say: It has one of its own now.}
        - From up there it would be lost in the haze. It needs the great lamp round it.
      axe: It would take some time, and it is wanted upright.
  great_lamp:
    name: Great lamp
    isa: landmark
    description:
      - when: [lighthouse: {lit: true}]
        say: The great lamp has gone up the tower with your flame.
      - when: [great_lamp: {hailed: true}]
        say: >-
          The lamp wants something over its chimney, where the baffle was. Isbel would know what might do. Once you have
          thought of it, name it here. A wrong guess costs nothing.
      - when: [great_lamp: {clear: false}]
        pages:
          - A brass lamp taller than you. Its lens has gone, and left a scrape across the yard, down toward the shore.
          - - when: [great_lamp: {wicked: false, filled: false}]
              say: &lacks_both >-
                The burner is an empty slot, as wide as a strip of knitting. The tank is dry. It is made just like the
                one that you carry, and smells the same.
            - when: [great_lamp: {wicked: false}]
              say: &lacks_wick >-
                The burner has no wick: only an empty slot, as wide as a strip of knitting. Any dry cloth might do.
            - when: [great_lamp: {filled: false}]
              say: &lacks_oil >-
                The tank is dry, and a cupful would start it. It is made just like the one that you carry, and smells
                the same.
      - {when: [great_lamp: {wicked: false, filled: false}], say: *lacks_both}
      - {when: [great_lamp: {wicked: false}], say: *lacks_wick}
      - {when: [great_lamp: {filled: false}], say: *lacks_oil}
      - when: [isbel: {helping: false}]
        say: The lamp is ready. Its winch will not turn without Isbel's key.
      - when: [great_lamp: {freed: false}]
        say: The lamp is ready, and the key is in, but the winch is jammed.
      - The lamp is ready. But the boats will not trust it, unless they know who is lighting it.
    answer:
      words: {hood: "comes to a point, and is closed all round but for one round hole in front"}
      question: >-
        Isbel knows what stuff would make a baffle, and the log has its shape. In one word, what will you give the lamp?
      wrong: >-
        "Not that," says Isbel. "It must be ready sewn, and no bigger than a pudding basin. A part of something,
        maybe." She is taking great care not to look at you.
    guesses:
      scarf: &lamp_cloth
        - &no_shape
          when: [great_lamp: {hailed: true, hoisted: false}]
          say: Cloth, yes, but it must be sewn to the baffle's shape. It is not in your bag, so choose "Name a baffle".
        - {when: [great_lamp: {clear: false}], say: "It has its wick. No rubbing will put a lens back."}
        - It has its wick. Keep the rest for yourself.
      bandage: *lamp_cloth
      quilt: *lamp_cloth
      sack: &too_coarse
        - *no_shape
        - when: [great_lamp: {wicked: false}]
          say: Cloth is the right idea, but that is too stiff to drink oil. It wants something soft enough to wear.
      sailcloth: *too_coarse
      bedsheet: *too_coarse
      wet_sail: *too_coarse
      rope_coil: &no_wick
        - when: [great_lamp: {wicked: false}]
          say: It would only smoulder. A wick is flat, and woven, and soft enough to wear.
      moss: *no_wick
      damp_straw: *no_wick
      tallow: &no_oil
        - when: [great_lamp: {filled: false}]
          say: It would burn, but it will not pour. The tank takes lamp oil, like any lantern.
        - It has oil now, and wants no other fuel.
      cold_candle: *no_oil
      pitch: *no_oil
      pine_knot: *no_oil
      rum:
        - {when: [great_lamp: {filled: false}], say: "One blue flash, and no eyebrows. It takes oil, like any lantern."}
      spyglass:
        - when: [great_lamp: {clear: false}]
          say: Its lens is the size of a penny. The lamp's own was like a cartwheel, and has rolled toward the shore.
      chest_key: &no_force
        - {when: [isbel: {helping: false}], say: The winch answers to nothing but Isbel's key.}
        - {when: [great_lamp: {freed: false}], say: "It would chip the cogs. This is a job for hands."}
      cobble: *no_force
      pebble: *no_force
      pole: *no_force
      spade: *no_force
      whistle: &no_noise
        - &no_cover
          when: [great_lamp: {hailed: true, hoisted: false}]
          say: Nothing in your bag is the shape that the log shows. If you know what is, choose "Name a baffle".
        - Any wrecker can make a noise. The boats want words, and ones that only home would know.
      drum: *no_noise
      clapper: *no_noise
      bucket: [*no_cover]
      basket: [*no_cover]
      axe:
        - *no_cover
        - One good swing would free the winch from the lamp, the chain and all further use.
      flask:
        - *no_cover
        - It has been run on whale, colza and paraffin, but never on tea. Isbel has.
  seal:
    name: Seal
    personality:
      {openness: 0.9, conscientiousness: -0.3, extraversion: 0.6, agreeableness: 0.6, neuroticism: -0.3}
    isa: landmark
    description: A fat grey seal with an interested face. She dives for anything that shines.
    guesses:
      lantern: She would love to dive for it. That is the trouble.
      whistle: She claps. She would clap anything.
      scarf: She has a better coat than you have.
      axe: She rolls over, to have her stomach scratched with it.
      mirror: She has never met anyone so handsome. It might throw a light as well as a seal.
  tide_pool:
    name: Tide pool
    isa: landmark
    description:
      - when: [great_lamp: {hailed: true, hoisted: false}]
        say: No baffle has rolled in here. There is only your own reflection, small and round, and coming to a point.
      - A deep, clear rock pool. Whatever rolls off the yard ends up in here.
    guesses:
      lantern: The light only slides about on top. Whatever is down there wants an arm.
      axe: The water closes up again directly.
      pole: &by_arm Whatever is down there might scratch. It wants an arm.
      spade: *by_arm
      bucket: The sea would fill it faster than you could bail. It is no deeper than your arm.
  logbook:
    name: Keeper's log
    isa: landmark
    description:
      - &drawing
        when: [great_lamp: {hailed: true, hoisted: false}]
        say: >-
          The wind has turned to a drawing of the baffle, "to keep the weather off the flame". The thing
          {great_lamp.clue}. When you know what would do, go to the lamp.
      - A big book on a stand, with every part of the lamp drawn in it, and forty years of boats.
    guesses:
      lantern: Forty years would burn for about a minute. It is better read.


  # For Isbel.
  flask:
    name: Flask of tea
    isa: loose
    description: Wrapped in a sock, and still hot. Isbel's hands are blue.


  # For the lens.
  chamois:
    name: Polishing leather
    isa: loose
    description: A soft yellow leather, stiff with old salt and smelling of glass.
  glass_shards:
    name: Broken pane
    description: A pane of the lens, in forty pieces. It could be put together, but not quickly.
  skerry:
    name: Skerry locker
    description:
      - when: [skerry: {empty: true}]
        say: A green locker, open and full of sea.
      - A green locker on a rock, marked SPARE LENS. Every third wave goes right over it.
    guesses:
      rope_coil: There is nothing to tie it to. Count the waves, and run.
      chest_key: It is not locked. The sea is the lock.
  mirror:
    name: Wedding mirror
    isa: loose
    description: Isbel's silver looking glass. It flings your little flame right across the yard.


  # For the wick.
  wick:
    name: Wick
    isa: earned
    description: A flat cotton wick, as wide as your hand. It is far too big for your lantern.
  gull_nest:
    name: Gull's nest
    description:
      - when: [gull_nest: {searched: true}]
        say: The gull is rearranging what you left her.
      - >-
        The gull has lined her nest with the great lamp's wick, and will not leave her eggs on bare rock. She likes
        a soft bed.
    guesses:
      axe: She has the longer reach.
      whistle: She knows a louder one.
      bun: &gull_fed She can eat that without getting up. It is bedding that she cares about.
      apple: *gull_fed
      ship_biscuit: *gull_fed
      cobble: &gull_pelted There are eggs in there. She might trade, for something as soft.
      pebble: *gull_pelted
      pole: *gull_pelted
      moss: &gull_bedding Not good enough. She has had woven stuff, and will not go back.
      damp_straw: *gull_bedding
      sack: &gull_coarse Too scratchy. She would take something soft enough to wear.
      sailcloth: *gull_coarse
      bedsheet: *gull_coarse
      wet_sail: *gull_coarse
      lantern: That would light the wick, in the wrong place and with a gull on it.
  cotton:
    name: Net cotton
    isa: loose
    description: A hank of soft white twine. It would soak up anything, and plait like hair.
  blue_jersey:
    name: Blue jersey
    isa: loose
    description: A fisherman's jersey, washed up empty. One long thread of oily wool hangs from the cuff.


  # For the oil.
  oil_cask:
    name: Cask of oil
    description:
      - when: [great_lamp: {filled: true}]
        say: A cask, a good deal lighter.
      - Lamp oil, but the cold has set it like lard. Not a drop will pour until it is warmer.
    guesses:
      axe: Then the oil would be here, and the lamp over there.
      lantern: The lamp has all that it needs.
      scarf: &no_heat [{when: [great_lamp: {filled: false}], say: "That keeps warmth in. It has none to give."}]
      quilt: *no_heat
      flask: &some_heat [{when: [great_lamp: {filled: false}], say: "Warmth is right, but it would take a flame."}]
      tallow: &unlit [{when: [great_lamp: {filled: false}], say: "It is not lit. You have something that is."}]
      cold_candle: *unlit
      pine_knot: *unlit
  cellar:
    name: Cellar hatch
    description:
      - when: [great_lamp: {filled: true}]
        say: Black water slops on the steps.
      - Black water slops on the steps. Oil jars are clinking down there, but it is too dark to see where.
    guesses:
      bucket: &blind [{when: [great_lamp: {filled: false}], say: "You fish about blind, and get sea. It wants light."}]
      pole: *blind
      rope_coil: *blind
      tallow: *unlit
      cold_candle: *unlit
      pine_knot: *unlit
  empty_cans:
    name: Empty cans
    description:
      - when: [great_lamp: {filled: true}]
        say: Sixty cans, now truly empty.
      - Oil cans, each with its dregs set like lard by the cold. Nothing will pour until it is warmer.
    guesses: {scarf: *no_heat, quilt: *no_heat, flask: *some_heat, tallow: *unlit, cold_candle: *unlit,
              pine_knot: *unlit}


  # Only ever pictured.
  gannet_chain: {name: Chain, spawnable: false, description: "It runs from the lamp to the top of the tower."}
  gannet_reef: {name: The reef, spawnable: false, description: "Black teeth, with the tide running on to them."}
  gannet_wave: {name: Wave, spawnable: false, description: "A sea as high as a house."}
  gannet_foam: {name: Foam, spawnable: false, description: "A ring of foam."}
  gannet_mast: {name: Mast, spawnable: false, description: "A mast, with a bird on the rag of its sail."}
  gannet_planks: {name: Planks, spawnable: false, description: "Blue planks."}
  gannet_lens: {name: Lens, spawnable: false, carryable: true, description: "Rings of thick glass."}
  gannet_key: {name: Winch key, spawnable: false, carryable: true, description: "Isbel's iron key."}
  gannet_baffle: {name: Baffle, spawnable: false, description: "Tin, to keep the wind out of the chimney."}
  gannet_hood: {name: Your hood, spawnable: false, description: "Red, and wet through."}
  gannet_crab: {name: Crab, spawnable: false, description: "It has a good grip."}
  gannet_bird: {name: Gannet, spawnable: false, description: "It had no light to steer by."}
  gannet_weed: {name: Weed, spawnable: false, description: "Green ribbons."}
  gannet_cog: {name: Cog, spawnable: false, description: "One of nineteen parts."}
  gannet_pour: {name: Tipped lantern, spawnable: false, description: "A thread of oil runs from it."}
  gannet_spill: {name: Spilt oil, spawnable: false, description: "All over the stones."}
  gannet_brine: {name: Sea water, spawnable: false, description: "Drawn off by the spoonful."}
  gannet_pipe: {name: Clay pipe, spawnable: false, description: "Not long in the water."}
  gannet_jar: {name: Jar of oil, spawnable: false, carryable: true, description: "Corked, and full."}
  gannet_handbell: {name: Handbell, spawnable: false, carryable: true, description: "Sister Maud's, for fog."}

rules:
  # Need: Isbel's winch key.
  show_isbel_flame:
    action: Show her the flame
    areas: [lighthouse]
    inputs: [isbel: {helping: false}]
    outputs: [isbel: {helping: true, mood: false}]
    hint: Isbel thinks that there is no fire left in the world.
    reply: There is one spark. Look up, and see what I have brought.
    tried_with: lantern
    hints: [You have carried the proof that she is wrong all the way from home.]
    cues:
      - {move: player, to: isbel, seconds: 0.5}
      - {face: player, to: isbel}
      - {pose: player, how: reach}
      - {light: isbel, size: 5, seconds: 0.4}
    outcomes:
      all_that_way:
        formerly: [show_isbel_flame]
        affect: [0.12, 0.04]
        feeling: hope
        stirs: {isbel: hopeful}
        text: >-
          "All that way?" Isbel gets up, and you run her key to the winch.
        cues:
          - &isbel_up {pose: isbel, how: stand, props: {helping: true, mood: false}}
          - &stand {pose: player, how: stand}
          - &key_out {appear: gannet_key, at: isbel, by: [-0.3, 0.1], height: 0.6, seconds: 0.3}
          - &key_held {carry: gannet_key, by: [0.15, 0.15], seconds: 0.2}
          - &key_run {move: player, to: [15.2, 6.8], seconds: 0.6}
          - &key_in {move: gannet_key, to: [16.15, 6.1], height: 0.5, hop: 0.5, seconds: 0.4}
      all_the_voices:
        formerly: [tell_isbel_journey]
        affect: [0.15, 0.19]
        feeling: delight
        stirs: {isbel: happy}
        text: You tell her, with all the voices, and she laughs you off to the winch with the key.
        cues:
          - {pose: player, how: dance, seconds: 0.7}
          - *isbel_up
          - {pose: isbel, how: jump, seconds: 0.5}
          - *stand
          - *key_out
          - *key_held
          - *key_run
          - *key_in
      thaws:
        affect: [0.09, -0.2]
        feeling: tenderness
        stirs: {isbel: relief}
        text: Isbel looks at it as you would at a baby, and gives up the winch key.
        cues:
          - {wait: 0.3}
          - *isbel_up
          - *stand
          - *key_out
          - *key_held
          - *key_run
          - *key_in
      fell_asleep:
        formerly: [sit_by_isbel]
        affect: [-0.12, -0.19]
        feeling: sorrow
        outputs: [isbel: {helping: true, mood: false, sad: true}]
        stirs: {isbel: sad}
        text: >-
          "I fell asleep," says Isbel. "I'm too old." She lets you take the key to the winch.
        cues:
          - {light: isbel, size: 0, seconds: 0.2}
          - &isbel_low {pose: isbel, how: stand, props: {helping: true, sad: true}}
          - {pose: isbel, how: bow}
          - *stand
          - *key_out
          - *key_held
          - *key_run
          - *key_in
          - {burst: tears, at: isbel, height: 1}
          - {wait: 0.3}
      an_hour_ago:
        affect: [-0.15, 0.17]
        feeling: dread
        outputs: [isbel: {helping: true, mood: false, sad: true}, player: {late: true}]
        stirs: {isbel: fear}
        text: >-
          "If you had come an hour ago." She drops the winch key, and the tide runs while you hunt for it.
        cues:
          - *isbel_low
          - *key_out
          - {fall: gannet_key, by: [0.8, 1.2], seconds: 0.4}
          - {vanish: gannet_key, seconds: 0.1}
          - {pose: player, how: crawl}
          - {pose: isbel, how: crouch}
          - {move: player, by: [0.8, 1], seconds: 0.5}
          - &dusk {fade: out, seconds: 0.25}
          - &later {fade: in, seconds: 0.25}
          - *stand
          - *key_held
          - *key_run
          - *key_in
  warm_isbel:
    action: Pour her some tea
    areas: [lighthouse]
    inputs: [isbel: {helping: false}, flask]
    outputs: [isbel: {helping: true, mood: false}]
    hint: Isbel's hands are too cold to open.
    hidden: true
    hints: [Something hot is lying about the yard in a sock.]
    cues:
      - {move: player, to: isbel, seconds: 0.5}
      - {face: player, to: isbel}
      - {carry: flask, seconds: 0.1}
      - &reach {pose: player, how: reach, seconds: 0.3}
      - {carry: flask, who: isbel, seconds: 0.1}
      - {burst: smoke, at: isbel, height: 0.8}
    outcomes:
      fingers_loosen:
        formerly: [warm_isbel]
        affect: [0.11, -0.21]
        feeling: comfort
        stirs: {isbel: gratitude}
        influences: {isbel: warmth}
        text: Her fingers loosen, and you take the key to the winch.
        cues:
          - {wait: 0.3}
          - {vanish: flask, seconds: 0.1}
          - *isbel_up
          - *stand
          - *key_out
          - *key_held
          - *key_run
          - *key_in
      cannot_hold_it:
        affect: [-0.12, -0.14]
        feeling: pity
        outputs: [isbel: {helping: true, mood: false, sad: true}, player: {late: true}]
        influences: {isbel: warmth}
        text: She cannot hold the cup. You chafe her hands until they give up the winch key.
        cues:
          - {pose: isbel, how: tremble}
          - {fall: flask, by: [0.5, 0.5], seconds: 0.4}
          - {pose: player, how: push, seconds: 0.5}
          - *dusk
          - *later
          - *isbel_low
          - *stand
          - *key_out
          - *key_held
          - *key_run
          - *key_in
  blame_isbel:
    action: Tell her it's all her fault
    tags: [cruel]
    areas: [lighthouse]
    inputs: [isbel: {helping: false}]
    outputs: [isbel: {helping: true, mood: false, sad: true}, player: {hard: true}]
    hint: Shame might move her.
    reply: You let it go out. If my Da drowns, you did it!
    cues:
      - {move: player, to: isbel, seconds: 0.5}
      - {face: player, to: isbel}
      - {pose: player, how: strike}
      - {say: It's your fault!, seconds: 1.1}
      - *stand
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
              drowns, you did it!" She flinches, and flings you the key. You ram it into the winch.
          - >-
            The whole night's fright has come up your throat. Isbel flinches as if you had thrown a stone, and flings
            you the key. You ram it into the winch.
        cues:
          - {shake: isbel, seconds: 0.3}
          - *isbel_low
          - *key_out
          - {fall: gannet_key, to: player, by: [0, 0.4], seconds: 0.3}
          - &knock {sound: knock}
          - &crouch {pose: player, how: crouch, seconds: 0.4}
          - *stand
          - *key_held
          - *key_run
          - *key_in
      agrees:
        affect: [-0.08, -0.1]
        feeling: shame
        stirs: {isbel: guilty}
        text: >-
          "Yes," says Isbel. She holds out the key. You fit it in the winch, and would give a good deal to have that
          to say over again.
        cues:
          - *isbel_low
          - *key_out
          - *key_held
          - *key_run
          - *key_in
          - &droop {pose: player, how: bow, seconds: 0.5}

  # Need, once the key is in: free the winch.
  pick_gears:
    action: Feel about in the winch
    areas: [lighthouse]
    inputs: [great_lamp: {freed: false}, isbel: {helping: true}]
    outputs: [great_lamp: {freed: true}, isbel]
    hint: The sea has been in the great lamp's winch.
    cues:
      - &da_waits {move: kittiwake, by: [0, 0], seconds: 0}
      - &to_winch {move: player, to: [17.1, 6.2], seconds: 0.5}
      - &face_winch {face: player, to: left}
      - *crouch
    outcomes:
      weed:
        formerly: [pick_gears]
        affect: [0.05, -0.2]
        feeling: quiet
        text:
          - when: [player: {late: true}]
            say: It is only weed, and at last the wheel turns.
          - You draw out weed until the wheel ticks like a clock.
        cues:
          - &weed {appear: gannet_weed, at: [16.15, 6.1], height: 0.2, seconds: 0.1}
          - {carry: gannet_weed, seconds: 0.1}
          - {pose: player, how: pull, seconds: 0.7}
          - {vanish: gannet_weed, seconds: 0.1}
          - *stand
          - *knock
          - &winch_turns {shake: great_lamp, seconds: 0.4}
      sea_lettuce:
        formerly: [fawn_pulls]
        when: [fawn: {follows: true}]
        affect: [0.15, -0.04]
        feeling: delight
        stirs: {fawn: pride}
        text: It is sea lettuce, and the fawn eats the winch free.
        cues:
          - *weed
          - {move: fawn, to: [15.4, 6.5], seconds: 0.4}
          - {face: fawn, to: right}
          - {pose: fawn, how: bow}
          - {vanish: gannet_weed, seconds: 0.7}
          - {pose: fawn, how: jump}
          - *stand
          - *winch_turns
      crab:
        affect: [0.12, 0.15]
        feeling: amusement
        text: A crab has the chain, and swaps it for your bootlace.
        cues:
          - {appear: gannet_crab, at: [16.15, 6.1], height: 0.6, seconds: 0.1}
          - {pose: gannet_crab, how: dance}
          - *reach
          - {move: gannet_crab, by: [-0.6, 1.8], height: 0, hop: 0.5, seconds: 0.6}
          - *winch_turns
          - &hop {pose: player, how: jump, seconds: 0.5}
      gannet:
        formerly: [clear_gannet]
        affect: [-0.14, -0.13]
        feeling: sorrow
        outputs: [great_lamp: {freed: true}, isbel, player: {late: true}]
        text:
          - when: [player: {whale: died}]
            say: You are too late for the gannet in the cogs, as you were for the whale.
          - when: [player: {fawn_lost: true}]
            say: >-
              You lose time freeing a dead gannet: another goodbye.
          - You lose time freeing a dead gannet, which had no light either.
        cues:
          - {appear: gannet_bird, at: [16.15, 6.1], height: 0.5, seconds: 0.1}
          - {wait: 0.3}
          - *dusk
          - *later
          - {move: gannet_bird, to: [16.3, 6.9], height: 0, seconds: 0.4}
          - &spent {pose: player, how: slump}
      nineteen_parts:
        formerly: [strip_winch]
        affect: [-0.09, -0.19]
        feeling: weariness
        outputs: [great_lamp: {freed: true}, isbel, player: {late: true}]
        text: You take the whole winch apart to find the jam, while the tide runs.
        cues:
          - {appear: gannet_cog, at: [15.7, 7], seconds: 0.1}
          - {appear: gannet_cog#2, at: [16.3, 7], seconds: 0.1}
          - {appear: gannet_cog#3, at: [16.9, 7], seconds: 0.1}
          - {appear: gannet_cog#4, at: [17.5, 7], seconds: 0.1}
          - {wait: 0.4}
          - *dusk
          - *later
          - {vanish: gannet_cog#4, seconds: 0.1}
          - {vanish: gannet_cog#3, seconds: 0.1}
          - {vanish: gannet_cog#2, seconds: 0.1}
          - {vanish: gannet_cog, seconds: 0.1}
          - *winch_turns
          - *spent
  crank_with_isbel:
    action: Heave on the winch with Isbel
    areas: [lighthouse]
    inputs: [great_lamp: {freed: false}, isbel: {helping: true}]
    outputs: [great_lamp: {freed: true}, isbel]
    hint: The winch is too stiff for one. Go to the great lamp.
    cues:
      - *da_waits
      - {move: isbel, to: [17.9, 6.1], seconds: 0.4, meanwhile: true}
      - *to_winch
      - {wait: 0.3}
      - *face_winch
      - {face: isbel, to: left}
      - {pose: isbel, how: pull}
      - {pose: player, how: pull, seconds: 0.8}
    outcomes:
      in_a_heap:
        formerly: [crank_with_isbel]
        affect: [0.11, 0.14]
        feeling: delight
        stirs: {isbel: {happy: 0.6}}
        text:
          - when: [isbel: {sad: true}]
            say: It gives, and knocks a laugh out of you both.
          - It gives, and you land in a heap, laughing.
        cues:
          - &thud {sound: thud}
          - {shake: great_lamp, meanwhile: true, seconds: 0.3}
          - {fall: isbel, by: [0.7, 0.2], meanwhile: true, seconds: 0.4}
          - {fall: player, by: [0.8, 0.4], seconds: 0.4}
          - {burst: dust}
      lets_go:
        formerly: [force_winch]
        affect: [-0.04, 0.21]
        feeling: alarm
        text: The jam lets go, and the handle whirls past your teeth.
        cues:
          - *thud
          - &jolt {shake: screen, meanwhile: true, seconds: 0.3}
          - {shake: gannet_chain, meanwhile: true, seconds: 0.3}
          - {pose: isbel, how: crouch}
          - {pose: player, how: crouch}
          - *winch_turns
          - &shiver {pose: player, how: tremble, seconds: 0.5}
      slow_and_sure:
        affect: [0.09, -0.17]
        feeling: comfort
        text:
          - when: [player: {late: true}]
            say: You lean together, not looking at the sea, and it turns.
          - when: [isbel: {sad: true}]
            say: >-
              "Lean, child. Don't pull." You lean together, and it turns.
          - You lean together, and the winch sighs round.
        cues:
          - {pose: isbel, how: bow}
          - *droop
          - *winch_turns
          - {pose: isbel, how: stand}
          - *stand
      handle_snaps:
        formerly: [break_axe]
        affect: [-0.15, 0.1]
        feeling: dismay
        outputs: [great_lamp: {freed: true}, isbel, player: {late: true}]
        text: The handle snaps, and you drag the wheel round while the tide runs.
        cues:
          - *knock
          - {appear: gannet_cog, at: [16.5, 6.1], height: 0.5, seconds: 0}
          - {move: gannet_cog, by: [1.6, 1.2], height: 0, hop: 1.2, meanwhile: true, seconds: 0.5}
          - {fall: player, by: [0.4, 0.6], seconds: 0.4}
          - {move: isbel, by: [0.8, -0.3], seconds: 0.2}
          - {face: isbel, to: left}
          - {pose: isbel, how: slump}
          - *dusk
          - *stand
          - *to_winch
          - *face_winch
          - *later
          - *crouch

  # Need: the lens.
  lift_lens_from_pool:
    action: Reach into the pool
    areas: [lighthouse]
    inputs: [tide_pool, great_lamp: {clear: false}]
    outputs: [great_lamp: {clear: true}, tide_pool]
    hint: The lens rolled away downhill.
    hints: [Whatever rolls off the yard ends up in the same place.]
    cues:
      - *da_waits
      - {move: player, to: tide_pool, by: [-0.9, 0], seconds: 0.5}
      - {face: player, to: tide_pool}
      - *crouch
      - {burst: ring, at: tide_pool}
    outcomes:
      stiller_water:
        formerly: [lift_lens_from_pool]
        affect: [0.07, -0.2]
        feeling: quiet
        text: You lift out the lens, like a piece of stiller water.
        cues:
          - {appear: gannet_lens, at: tide_pool, seconds: 0.1}
          - {wait: 0.3}
          - *stand
          - &lens_held {carry: gannet_lens, by: [0.15, 0.1], seconds: 0.1}
          - &to_lamp {move: player, to: great_lamp, by: [-1.45, 0.25], seconds: 0.5}
          - &face_lamp {face: player, to: great_lamp}
          - *reach
          - &lens_in {vanish: gannet_lens, seconds: 0.2}
          - reveal
          - *page
          - &to_sea {camera: [25.5, 3.8], seconds: 0}
          - &da_drifts {move: kittiwake, by: [-0.4, 0], seconds: 1.1, meanwhile: true}
          - &lens_cry {say: "Show a light!", who: kittiwake, seconds: 1.2}
      seal_brings_it:
        formerly: [seal_fetches_lens]
        affect: [0.15, 0.13]
        feeling: delight
        stirs: {seal: pride}
        text: The seal brings up the lens on her nose, and applauds herself.
        cues:
          - {move: seal, to: tide_pool, by: [0.2, 0], hop: 0.6, seconds: 0.5}
          - &splash {sound: splash}
          - {pose: seal, how: sink, seconds: 0.3}
          - {pose: seal, how: jump}
          - {appear: gannet_lens, at: seal, by: [0.3, 0.1], height: 0.9, seconds: 0.1}
          - {wait: 0.3}
          - *stand
          - *lens_held
          - *to_lamp
          - *face_lamp
          - *reach
          - *lens_in
          - reveal
          - &gleam {burst: sparks, at: great_lamp, by: [-0.5, 0], height: 0.9}
          - *page
          - *to_sea
          - *da_drifts
          - *lens_cry
      wave:
        affect: [-0.07, 0.22]
        feeling: fright
        text: A wave nearly takes you and the lens, but you crawl to the lamp.
        cues:
          - *lens_held
          - {appear: gannet_wave, at: [20, 12.4], scale: 0.6, seconds: 0.1}
          - {move: gannet_wave, to: tide_pool, by: [0, 0.3], scale: 0.9, seconds: 0.3}
          - *splash
          - {burst: splash}
          - {fall: player, by: [0.5, 0.6], seconds: 0.3}
          - &sea_falls {vanish: gannet_wave, seconds: 0.4}
          - *stand
          - {pose: player, how: crawl}
          - *lens_held
          - *to_lamp
          - *face_lamp
          - *reach
          - *lens_in
          - reveal
          - *page
          - *to_sea
          - *da_drifts
          - *lens_cry
      in_pieces:
        affect: [-0.15, -0.14]
        feeling: dismay
        outputs: [great_lamp: {clear: true}, tide_pool, player: {late: true}]
        text: The lens is in pieces. While you fit them, somebody at sea stops calling.
        cues:
          - {appear: glass_shards#2, at: tide_pool, scale: 0.7, seconds: 0.1}
          - *dusk
          - *later
          - {carry: glass_shards#2, seconds: 0.1}
          - *stand
          - *to_lamp
          - *face_lamp
          - {vanish: glass_shards#2, seconds: 0.1}
          - reveal
          - *spent
          - *page
          - *to_sea
          - *da_drifts
          - {wait: 1.2}
  polish_lens:
    action: Polish the lens
    areas: [lighthouse]
    inputs: [great_lamp: {clear: false}, chamois]
    outputs: [great_lamp: {clear: true}]
    hint: Salt comes off glass, with the right thing to rub it.
    hidden: true
    hints: [There is a leather blown about the yard. Try it on the lamp.]
    cues:
      - *da_waits
      - *to_lamp
      - *face_lamp
      - {appear: gannet_lens, at: great_lamp, by: [-0.7, 0.4], seconds: 0.1}
      - {carry: chamois, seconds: 0.1}
      - {pose: player, how: push, seconds: 0.8}
    outcomes:
      tiny_lanterns:
        formerly: [polish_lens]
        affect: [0.11, -0.24]
        feeling: peace
        text:
          - when: [isbel: {sad: true}]
            say: You roll the lens back up the yard. You rub until the salt clears, and your throat stops aching.
          - You roll the lens back up the yard, and rub. The salt clears, and a hundred tiny lanterns look back.
        cues:
          - {vanish: chamois, seconds: 0.1}
          - *lens_held
          - *to_lamp
          - *face_lamp
          - *reach
          - *lens_in
          - reveal
          - *gleam
          - *stand
          - *page
          - *to_sea
          - *da_drifts
          - *lens_cry
      baked_on:
        affect: [-0.12, -0.15]
        feeling: weariness
        outputs: [great_lamp: {clear: true}, player: {late: true}]
        text: You roll the lens back up the yard. The salt is baked on, and the night goes while you rub.
        cues:
          - *dusk
          - *later
          - {vanish: chamois, seconds: 0.1}
          - *lens_held
          - *to_lamp
          - *face_lamp
          - *reach
          - *lens_in
          - reveal
          - *spent
          - *page
          - *to_sea
          - *da_drifts
          - *lens_cry
  piece_lens:
    action: Sort through the pieces
    areas: [lighthouse]
    inputs: [glass_shards, great_lamp: {clear: false}]
    outputs: [great_lamp: {clear: true}, player: {late: true}]
    hint: The broken pane can be mended.
    cues:
      - *da_waits
      - {face: player, to: glass_shards}
      - *crouch
      - {shake: glass_shards, seconds: 0.3}
    outcomes:
      fewer_oars:
        formerly: [piece_lens]
        affect: [-0.15, -0.19]
        feeling: sorrow
        text: Forty pieces later, you can hear fewer oars.
        cues:
          - *dusk
          - *later
          - {vanish: glass_shards, seconds: 0.1}
          - *stand
          - *lens_held
          - *to_lamp
          - *face_lamp
          - *reach
          - *lens_in
          - reveal
          - *spent
          - *page
          - *to_sea
          - *da_drifts
          - *lens_cry
      falls_together:
        affect: [0.12, -0.1]
        feeling: wonder
        outputs: [great_lamp: {clear: true}]
        text: Each piece shows you the next, and the last clicks home.
        cues:
          - *knock
          - {vanish: glass_shards, seconds: 0.1}
          - *stand
          - *lens_held
          - *to_lamp
          - *face_lamp
          - *reach
          - *lens_in
          - reveal
          - *gleam
          - *page
          - *to_sea
          - *da_drifts
          - *lens_cry
  dash_to_skerry:
    action: Dash out between the waves
    areas: [lighthouse]
    inputs: [skerry: {empty: false}, great_lamp: {clear: false}]
    outputs: [great_lamp: {clear: true}, skerry: {empty: true}]
    hint: Count the waves, and run for the locker.
    cues:
      - *da_waits
      - {move: player, to: skerry, by: [-0.85, -0.45], hop: 0.6, seconds: 0.5}
      - {face: player, to: right}
      - *reach
      - *lens_held
      - {appear: gannet_wave, at: skerry, by: [2.6, 1.2], scale: 0.6, seconds: 0.1}
    outcomes:
      third_wave:
        formerly: [dash_to_skerry]
        affect: [0.06, 0.24]
        feeling: thrill
        text: You snatch the lens, and the third wave falls just behind you!
        cues:
          - {move: gannet_wave, to: skerry, by: [0, 0.3], scale: 1.1, seconds: 0.4, meanwhile: true}
          - {move: player, by: [-1, -3], seconds: 0.4}
          - *splash
          - *jolt
          - {burst: splash, at: skerry}
          - *sea_falls
          - *lens_held
          - *to_lamp
          - *face_lamp
          - *reach
          - *lens_in
          - reveal
          - *page
          - *to_sea
          - *da_drifts
          - *lens_cry
      cut_off:
        affect: [-0.15, 0.17]
        feeling: dread
        outputs: [great_lamp: {clear: true}, skerry: {empty: true}, player: {late: true}]
        text: You have the lens, but it is two hundred waves before one lets you back.
        cues:
          - {move: gannet_wave, to: skerry, by: [-0.4, -0.9], scale: 1, seconds: 0.4}
          - *splash
          - {burst: splash}
          - *shiver
          - *dusk
          - *sea_falls
          - *later
          - *stand
          - *lens_held
          - *to_lamp
          - *face_lamp
          - *reach
          - *lens_in
          - reveal
          - *spent
          - *page
          - *to_sea
          - *da_drifts
          - *lens_cry
  spend_mirror:
    action: Set the mirror in the lamp
    areas: [lighthouse]
    inputs: [great_lamp: {clear: false}, mirror]
    outputs: [great_lamp: {clear: true}, player: {late: true}]
    hint: Something else might throw a light as a lens does.
    hidden: true
    hints: [Isbel had a wedding present that would. Try it on the lamp.]
    cues:
      - *da_waits
      - *to_lamp
      - *face_lamp
      - {carry: mirror, seconds: 0.1}
      - {wait: 0.3}
    outcomes:
      two_names:
        formerly: [spend_mirror]
        affect: [-0.17, -0.03]
        feeling: sorrow
        text: It fits once you have slowly broken off the frame, with its two names.
        cues:
          - {pose: player, how: strike, seconds: 0.6}
          - *knock
          - {pose: isbel, how: bow}
          - *dusk
          - *later
          - &mirror_up {move: mirror, to: [15, 6.3], height: 0.9, hop: 0.8, seconds: 0.5}
          - {vanish: mirror, seconds: 0.1}
          - reveal
          - *spent
          - *page
          - *to_sea
          - *da_drifts
          - *lens_cry
      best_use:
        affect: [0.12, 0.03]
        feeling: hope
        outputs: [great_lamp: {clear: true}]
        text: It fits. "It never showed me anything I liked so well," says Isbel.
        cues:
          - *reach
          - *mirror_up
          - {vanish: mirror, seconds: 0.1}
          - reveal
          - *gleam
          - *page
          - *to_sea
          - *da_drifts
          - *lens_cry

  # Need: a wick.
  dry_old_wick:
    action: Tear off a strip of cloth
    areas: [lighthouse]
    inputs: [great_lamp: {wicked: false}]
    outputs: [great_lamp: {wicked: true}]
    hint: A wick is only something long and soft that will drink oil.
    shown_after: ask_for_cloth
    tried_with: [scarf, bandage, quilt]
    hints:
      - It need not have been made for a wick. What did you bring from home?
      - - {when: [scarf], say: Mam knitted you something long and soft. Try it on the lamp.}
        - You have left your scarf behind. Once Isbel is on her feet, tell her so.
    cues:
      - *da_waits
      - *to_lamp
      - *face_lamp
      # The scarf is shown only when no other cloth can have been meant.
      - {carry: scarf, by: [0.1, 0.1], seconds: 0, when: [scarf], before: ask_for_cloth}
      - {vanish: scarf, seconds: 0, when: [bandage]}
      - {vanish: scarf, seconds: 0, when: [quilt]}
      - {pose: player, how: pull, seconds: 0.9}
      - {vanish: scarf, seconds: 0, before: ask_for_cloth}
      - &wick_held {carry: wick, by: [0.1, 0.1], seconds: 0.1}
    outcomes:
      stump:
        formerly: [dry_old_wick]
        affect: [0.05, -0.2]
        feeling: quiet
        text:
          - when: [bandage]
            say: &strip_drinks A folded strip stands up as if it had always been a wick.
          - {when: [quilt], say: *strip_drinks}
          - {after: ask_for_cloth, say: *strip_drinks}
          - when: [scarf]
            say: Mam's scarf makes a wick. It always was too long.
          - *strip_drinks
        cues:
          - *reach
          - &wick_up {move: wick, to: [15, 6.3], height: 0.9, hop: 0.9, seconds: 0.5}
          - &wick_in {vanish: wick, seconds: 0.2}
          - reveal
      mams_scarf:
        formerly: [scarf_for_wick]
        when: [scarf]
        affect: [0.15, 0.04]
        feeling: joy
        text: Mam hemmed your scarf with lamp wick! She will help to light it after all.
        cues:
          - *reach
          - *wick_up
          - *wick_in
          - reveal
          - *gleam
      spare:
        affect: [0.11, 0.17]
        feeling: delight
        text:
          - when: [bandage]
            say: &strip_fits Rrrip! It fits to a thread.
          - {when: [quilt], say: *strip_fits}
          - {after: ask_for_cloth, say: *strip_fits}
          - when: [scarf]
            say: A foot of Mam's scarf makes it the coast's only knitted lighthouse.
          - *strip_fits
        cues:
          - *reach
          - *wick_up
          - *wick_in
          - reveal
          - *gleam
      shirt:
        formerly: [tear_hem]
        affect: [-0.15, 0.15]
        feeling: dread
        outputs: [great_lamp: {wicked: true}, player: {late: true}]
        text:
          - when: [bandage]
            say: &strip_frays A scream comes off the water, and you spoil strip after strip.
          - {when: [quilt], say: *strip_frays}
          - {after: ask_for_cloth, say: *strip_frays}
          - when: [scarf]
            say: Somebody screams at sea, and Mam's scarf takes an age to tear.
          - *strip_frays
        cues:
          - &call {sound: call}
          - *jolt
          - {burst: tears, height: 0.8}
          - *dusk
          - *later
          - *reach
          - *wick_up
          - *wick_in
          - reveal
          - *spent
      sodden:
        affect: [-0.12, -0.17]
        feeling: weariness
        outputs: [great_lamp: {wicked: true}, player: {late: true}]
        text:
          - when: [bandage]
            say: &strip_wet The strip fits, but takes an hour to dry.
          - {when: [quilt], say: *strip_wet}
          - {after: ask_for_cloth, say: *strip_wet}
          - when: [scarf]
            say: The end of Mam's scarf fits, but takes an hour to dry.
          - *strip_wet
        cues:
          - {burst: smoke, height: 0.6}
          - *crouch
          - *dusk
          - *later
          - *reach
          - *wick_up
          - *wick_in
          - reveal
          - *spent
  raid_gull:
    action: Offer her other bedding
    areas: [lighthouse]
    inputs: [gull_nest: {searched: false}, great_lamp: {wicked: false}]
    outputs: [wick, gull_nest: {searched: true}, great_lamp]
    hint: The gull has the wick, and would only give it up for something as soft.
    shown_after: ask_for_cloth
    tried_with: [scarf, bandage, quilt]
    hints:
      - - {when: [scarf], say: Mam knitted you something soft. Try it on the nest.}
        - You have left your scarf behind. Once Isbel is on her feet, tell her so.
    cues:
      - {move: player, to: gull_nest, by: [1, 0.2], seconds: 0.5}
      - {face: player, to: gull_nest}
      - {move: player, by: [0, 0], height: 0.7, seconds: 0.4}
    outcomes:
      at_your_eyes:
        formerly: [raid_gull]
        affect: [-0.02, 0.21]
        feeling: alarm
        text: The gull goes for your eyes, but you make the swap.
        cues:
          - {pose: gull_nest, how: tremble}
          - {say: Kyaaa!, who: gull_nest, meanwhile: true}
          - *shiver
          - *wick_held
          - reveal
          - {move: player, by: [0.1, 0.5], height: 0, seconds: 0.3}
          - *thud
          - *crouch
      swaps:
        affect: [0.11, 0.09]
        feeling: amusement
        text:
          - when: [player: {late: false}, isbel: {sad: false}]
            say: She steps off the wick like a lady leaving a cab.
          - She swaps, and the wick is warm and dry.
        cues:
          - *reach
          - {pose: gull_nest, how: rock, seconds: 0.5}
          - {pose: gull_nest, how: stand}
          - *wick_held
          - reveal
          - {move: player, by: [0.4, 0.4], height: 0, seconds: 0.5}
          - *hop
  fit_wick:
    action: Thread the wick
    areas: [lighthouse]
    inputs: [great_lamp: {wicked: false}, wick]
    outputs: [great_lamp: {wicked: true}]
    hint: You have a wick, and the lamp has none.
    hidden: true
    cues:
      - *da_waits
      - *to_lamp
      - *face_lamp
      - *wick_held
    outcomes:
      trimmed:
        formerly: [fit_wick]
        affect: [0.09, -0.1]
        feeling: pride
        text: You trim it square, as Mam does.
        cues:
          - *wick_held
          - *face_lamp
          - *reach
          - *wick_up
          - *wick_in
          - reveal
          - *gleam
          - *stand
      will_not_thread:
        affect: [-0.11, -0.07]
        feeling: weariness
        outputs: [great_lamp: {wicked: true}, player: {late: true}]
        text: Your cold fingers miss and miss, while the oars get slower.
        cues:
          - *reach
          - *shiver
          - *dusk
          - *later
          - *wick_held
          - *face_lamp
          - *reach
          - *wick_up
          - *wick_in
          - reveal
          - *spent
  plait_wick:
    action: Plait a wick
    areas: [lighthouse]
    inputs: [great_lamp: {wicked: false}, cotton]
    outputs: [great_lamp: {wicked: true}]
    hint: A wick is only something soft, plaited.
    hidden: true
    hints: [Nets are mended with cotton. Try some on the lamp.]
    cues:
      - *da_waits
      - *to_lamp
      - {carry: cotton, seconds: 0.1}
      - {pose: player, how: pull, seconds: 0.7}
    outcomes:
      left_over_middle:
        formerly: [plait_wick]
        affect: [0.09, -0.21]
        feeling: comfort
        text:
          - when: [player: {late: true}]
            say: Left over middle, like Mam doing your hair, and your breath slows.
          - Left over middle, right over middle, like Mam doing your hair.
        cues:
          - {vanish: cotton, seconds: 0.1}
          - *wick_held
          - *face_lamp
          - *reach
          - *wick_up
          - *wick_in
          - reveal
      rotten:
        affect: [-0.12, -0.09]
        feeling: dismay
        outputs: [great_lamp: {wicked: true}, player: {late: true}]
        text: The cotton is rotten, and you begin three times.
        cues:
          - {burst: dust}
          - *droop
          - *dusk
          - *later
          - {vanish: cotton, seconds: 0.1}
          - *wick_held
          - *face_lamp
          - *reach
          - *wick_up
          - *wick_in
          - reveal
          - *spent
  unravel_jersey:
    action: Unravel the jersey
    areas: [lighthouse]
    inputs: [great_lamp: {wicked: false}, blue_jersey]
    outputs: [great_lamp: {wicked: true}, player: {late: true}]
    hint: The wool of that jersey would burn, once it was dry.
    hidden: true
    hints: [A jersey has washed up. Try it on the lamp.]
    cues:
      - *da_waits
      - *to_lamp
      - {carry: blue_jersey, seconds: 0.1}
      - *stand
      - {wait: 0.3}
    outcomes:
      his_pattern:
        formerly: [unravel_jersey]
        affect: [-0.27, -0.15]
        feeling: grief
        text: >-
          The sea has washed up a blue jersey. Every family knits its own pattern, and this is Mam's, with the
          mistake in the cuff. Da keeps it in the bottom of the boat.
          You have a long time to think about that while the wool dries.
        cues:
          - *crouch
          - {burst: tears, height: 0.7}
          - {wait: 0.3}
          - *dusk
          - *later
          - {vanish: blue_jersey, seconds: 0.1}
          - *wick_held
          - *face_lamp
          - *reach
          - *wick_up
          - *wick_in
          - reveal
          - *spent
      off_a_line:
        affect: [0.12, -0.05]
        feeling: relief
        outputs: [great_lamp: {wicked: true}]
        text: >-
          It has a peg on it: only somebody's washing. It unravels in one run.
        cues:
          - *hop
          - {pose: player, how: pull}
          - {vanish: blue_jersey, seconds: 0.6}
          - *wick_held
          - *face_lamp
          - *reach
          - *wick_up
          - *wick_in
          - reveal

  # Need: oil.
  share_oil:
    action: Tip your lantern over the tank
    areas: [lighthouse]
    inputs: [great_lamp: {filled: false}]
    outputs: [great_lamp: {filled: true}]
    hint: Not quite all the oil on this rock is Isbel's.
    hidden: true
    tried_with: lantern
    hints: [Something has been burning oil all night., Your lantern has some to spare. Try it on the lamp.]
    cues:
      - *da_waits
      - {move: player, to: great_lamp, by: [-1.95, -0.05], seconds: 0.5}
      - *face_lamp
      - {pose: player, how: reach, props: {flame: pouring}}
      - {appear: gannet_pour, at: great_lamp, by: [-0.95, 0.1], height: 0.1, seconds: 0}
      - {wait: 0.6}
      - {light: player, size: 3, seconds: 0}
      - {wait: 0.6}
      - {vanish: gannet_pour, seconds: 0}
      - {pose: player, how: stand, props: {flame: false}}
      - {pose: player, props: {flame: low}, when: [player: {flame: low}]}
      - {pose: player, props: {flame: tall}, when: [player: {flame: tall}]}
    outcomes:
      a_spoonful:
        formerly: [share_oil]
        affect: [0.1, -0.19]
        feeling: peace
        text: You pour, and keep back one spoonful for the flame.
        cues:
          - reveal
          - *stand
          - {light: player, size: 5, seconds: 0.5}
          - *page
          - *to_sea
          - *da_drifts
          - &oil_cry {say: "Breakers ahead!", who: kittiwake, seconds: 1.2}
      reserve_tap:
        affect: [0.14, 0.17]
        feeling: delight
        text: Your flame shrinks as you pour. "Enough!" shouts Isbel. "Enough till sunrise!"
        cues:
          - {light: player, size: 2, seconds: 0}
          - {wait: 0.5}
          - reveal
          - *gleam
          - *page
          - *to_sea
          - *da_drifts
          - *oil_cry
      water_in_it:
        affect: [-0.14, -0.15]
        feeling: weariness
        outputs: [great_lamp: {filled: true}, player: {late: true}]
        text: The tank has sea in it. You spoon that out first, while the oars slow.
        cues:
          - {burst: splash, at: great_lamp, by: [-0.5, 0]}
          - {appear: gannet_brine, at: great_lamp, by: [-0.6, 0.6], seconds: 0.2}
          - *crouch
          - *dusk
          - *later
          - reveal
          - *spent
          - *page
          - *to_sea
          - *da_drifts
          - *oil_cry
      tank_splits:
        affect: [-0.15, 0.15]
        feeling: dread
        outputs: [great_lamp: {filled: true}, player: {late: true}]
        text: The tank leaks, and before you have plugged it there is shouting from the reef.
        cues:
          - *knock
          - {appear: gannet_spill, at: great_lamp, by: [-0.9, 0.6], seconds: 0.2}
          - *jolt
          - {pose: player, how: crawl, seconds: 0.5}
          - *dusk
          - {vanish: gannet_spill, seconds: 0}
          - *later
          - reveal
          - *spent
          - *page
          - *to_sea
          - *da_drifts
          - *oil_cry
  ride_cask:
    action: Hold your flame to the tap
    areas: [lighthouse]
    inputs: [oil_cask, great_lamp: {filled: false}]
    outputs: [great_lamp: {filled: true}, oil_cask]
    hint: The oil in the cask is too cold to pour.
    tried_with: lantern
    hints: [You have carried something warm all night.]
    cues:
      - *da_waits
      - {move: player, to: oil_cask, seconds: 0.5}
      - {face: player, to: oil_cask}
      - {light: oil_cask, size: 4, seconds: 0.3, meanwhile: true}
      - *reach
    outcomes:
      circus:
        formerly: [ride_cask]
        affect: [0.14, 0.17]
        feeling: delight
        outputs: [great_lamp: {filled: true}]
        text: The cask thaws, and you ride it to the lamp like a circus.
        cues:
          - {ride: oil_cask, by: [0, -0.25], seconds: 0.2}
          - {pose: player, how: dance}
          - {move: oil_cask, to: great_lamp, by: [-1.6, 0.4], seconds: 0.9}
          - *thud
          - {vanish: oil_cask, seconds: 0.1}
          - *to_lamp
          - reveal
          - *gleam
          - *page
          - *to_sea
          - *da_drifts
          - *oil_cry
      by_the_cupful:
        formerly: [ladle_oil]
        affect: [0.09, -0.24]
        feeling: quiet
        text: The oil thaws, and cup by cup the tank fills.
        cues:
          - *stand
          - &jar_held {carry: gannet_jar, seconds: 0.1}
          - *to_lamp
          - *face_lamp
          - *reach
          - &jar_up {move: gannet_jar, to: [15, 6.3], height: 0.6, hop: 0.6, seconds: 0.4}
          - &jar_gone {vanish: gannet_jar, seconds: 0.2}
          - reveal
          - *stand
          - *page
          - *to_sea
          - *da_drifts
          - *oil_cry
      stove_in:
        affect: [-0.14, -0.05]
        feeling: dismay
        outputs: [great_lamp: {filled: true}, oil_cask, player: {late: true}]
        text: The cask leaks, and you wring oil from sand while the tide runs.
        cues:
          - {burst: splash, at: oil_cask}
          - *crouch
          - *dusk
          - *later
          - *stand
          - *jar_held
          - *to_lamp
          - *face_lamp
          - *reach
          - *jar_up
          - *jar_gone
          - reveal
          - *spent
          - *page
          - *to_sea
          - *da_drifts
          - *oil_cry
  dive_for_oil:
    action: Take your lantern down
    areas: [lighthouse]
    inputs: [cellar, great_lamp: {filled: false}]
    outputs: [great_lamp: {filled: true}, cellar]
    hint: The oil is in the flooded cellar.
    tried_with: lantern
    hints: [The cellar is too dark to search without a light.]
    cues:
      - *da_waits
      - {move: player, to: cellar, seconds: 0.5}
      - {face: player, to: cellar}
      - {light: cellar, size: 4, seconds: 0.3, meanwhile: true}
      - *reach
    outcomes:
      hatch_slams:
        formerly: [dive_for_oil]
        affect: [-0.06, 0.21]
        feeling: fright
        text: A wave slams the hatch, but you come up choking with a jar.
        cues:
          - {move: player, to: cellar, by: [0, 0.05], seconds: 0.5}
          - {pose: player, how: sink}
          - {appear: gannet_wave, at: cellar, by: [2, 1], scale: 0.5, seconds: 0.1}
          - {move: gannet_wave, to: cellar, by: [0.2, 0.2], scale: 0.9, seconds: 0.4}
          - {vanish: player, seconds: 0}
          - *thud
          - *jolt
          - {shake: cellar, seconds: 0.5, meanwhile: true}
          - *sea_falls
          - {appear: player, seconds: 0.1}
          - {burst: splash}
          - *stand
          - *jar_held
          - *to_lamp
          - *face_lamp
          - *reach
          - *jar_up
          - *jar_gone
          - reveal
          - *page
          - *to_sea
          - *da_drifts
          - *oil_cry
      floats_up:
        affect: [0.11, -0.03]
        feeling: relief
        text: A full jar comes nudging your boot.
        cues:
          - *stand
          - {appear: gannet_jar, at: cellar, seconds: 0.1}
          - {move: gannet_jar, to: player, seconds: 0.5}
          - *jar_held
          - *to_lamp
          - *face_lamp
          - *reach
          - *jar_up
          - *jar_gone
          - reveal
          - *page
          - *to_sea
          - *da_drifts
          - *oil_cry
  drain_cans:
    action: Hold your flame to the cans
    areas: [lighthouse]
    inputs: [empty_cans, great_lamp: {filled: false}]
    outputs: [great_lamp: {filled: true}, player: {late: true}, empty_cans]
    hint: There is a drop left in every can, too cold to pour.
    tried_with: lantern
    hints: [You have carried something warm all night.]
    cues:
      - *da_waits
      - {move: player, to: empty_cans, seconds: 0.5}
      - {face: player, to: empty_cans}
      - {light: empty_cans, size: 4, seconds: 0.3, meanwhile: true}
      - *reach
    outcomes:
      sixty_cans:
        formerly: [drain_cans]
        affect: [-0.12, -0.21]
        feeling: weariness
        text: Sixty cans drip, and the sky grows paler.
        cues:
          - *dusk
          - *later
          - *stand
          - *jar_held
          - *to_lamp
          - *face_lamp
          - *reach
          - *jar_up
          - *jar_gone
          - reveal
          - *spent
          - *page
          - *to_sea
          - *da_drifts
          - *oil_cry
      one_is_full:
        affect: [0.12, 0.12]
        feeling: relief
        outputs: [great_lamp: {filled: true}, empty_cans]
        text: The fourth can has never been opened!
        cues:
          - {pose: player, how: pull, seconds: 0.9}
          - *stand
          - *jar_held
          - *to_lamp
          - *face_lamp
          - *reach
          - *jar_up
          - *jar_gone
          - reveal
          - *page
          - *to_sea
          - *da_drifts
          - *oil_cry

  # Need, once the lamp is ready: tell the boats that this light is the true one.
  sing_to_boats:
    action: Sing out to the boats
    areas: [lighthouse]
    inputs:
      - great_lamp: {clear: true, wicked: true, filled: true, freed: true, hailed: false}
      - player: {song: true}
    outputs: [great_lamp: {hailed: true}, player: {answered: true}]
    hint: Da will not know which light to trust. Mam gave you something for that.
    cues:
      - &seaward {camera: [23.4, 3], seconds: 0}
      - &fawn_to_rocks {move: fawn, to: [21.2, 5.7], seconds: 1.5, meanwhile: true}
      - &to_rocks {move: player, to: [21.7, 4.8], seconds: 1.4}
      - *face_sea
      - {pose: player, how: reach}
      - *call
      - {burst: ring, height: 0.7}
      - &sing {say: "Kittiwake! Who's that out so late, so late?", seconds: 2.6}
      - *stand
    outcomes:
      only_me:
        when: [player: {late: false}]
        affect: [0.16, 0.12]
        feeling: joy
        text: >-
          Out of the haze it comes, flat as ever, and roaring with joy: "Only me, love! Leave the gate!"
        cues:
          - {wait: 0.8}
          - *da_seen
          - &da_waves {pose: kittiwake, props: {cap_raised: true}}
          - &answer {sound: answer}
          - &da_rings {burst: ring, at: kittiwake, height: 0.6}
          - {say: "Only me, love! Leave the gate!", who: kittiwake}
          - *hop
      all_the_boats:
        when: [player: {late: false}]
        affect: [0.12, -0.17]
        feeling: tenderness
        text: >-
          It comes back low over the water, first Da, and then every man in every boat. "Only me, love. Leave the gate."
        cues:
          - {wait: 0.8}
          - *da_seen
          - *answer
          - *da_rings
          - &only_me {say: "Only me, love. Leave the gate.", who: kittiwake, seconds: 2.8}
          - *answer
          - {say: "Only me, love.", who: smack#2, seconds: 2.2, meanwhile: true}
          - {say: "Leave the gate.", who: smack#4, seconds: 2.2, meanwhile: true}
          - {say: "Leave the gate.", who: smack#5, seconds: 2.2}
      third_time:
        affect: [0.1, -0.01]
        feeling: hope
        text: >-
          Wind. You sing it again. Wind, and then, so hoarse that it is hardly a tune, the voice that you have walked
          all night for. "Only me, love. Leave the gate."
        cues:
          - {wait: 1.6}
          - *call
          - *sing
          - {wait: 1.6}
          - *da_seen
          - *answer
          - *da_rings
          - *only_me
      too_near:
        affect: [0, 0.22]
        feeling: alarm
        text: >-
          "Only me, love!" He is alive! But it comes from much too near the reef. Quick, the flame!
        cues:
          - *rumble
          - {move: kittiwake, to: [26.8, 3.3], scale: 0.95, seconds: 1.4}
          - *answer
          - {say: "Only me, love!", who: kittiwake}
          - {burst: splash, at: gannet_reef, height: 0.5}
          - *jolt
          - *shiver
      half_of_it:
        affect: [-0.16, 0.1]
        feeling: dread
        text: >-
          Out by the reef, a voice that you know begins. "Only me, love." Then a sea breaks, and you wait for the rest.
        cues:
          - *da_seen
          - *answer
          - &sea_rises {appear: gannet_wave, at: [31, 3.7], scale: 0.5, seconds: 0.5}
          - {move: gannet_wave, to: [27.4, 3.6], scale: 0.9, seconds: 1.8, meanwhile: true}
          - {say: "Only me, love.", who: kittiwake, seconds: 1.8}
          - *splash
          - &spray {burst: splash, at: kittiwake, height: 0.5}
          - *sea_falls
          - {wait: 2}
      your_own_voice:
        when: [player: {late: true}]
        affect: [-0.15, -0.15]
        feeling: longing
        outputs: [great_lamp: {hailed: true}, player: {answered: false}]
        text: >-
          You leave the gap for him, as Mam does. You leave it a long time. Then, very small, so that the song will be
          finished, you sing his line yourself.
        cues:
          - {sound: silence, seconds: 8}
          - {move: kittiwake, by: [1.2, -0.8], scale: 0.5, seconds: 4, meanwhile: true}
          - {wait: 4}
          - {pose: player, how: bow}
          - {say: "Only me, love. Leave the gate.", seconds: 3}
  # For a player who comes without the song: from an older save, or on an endless journey.
  shout_to_boats:
    action: Shout to the boats
    areas: [lighthouse]
    inputs: [great_lamp: {clear: true, wicked: true, filled: true, freed: true, hailed: false}]
    unless: [player: {song: true}]
    outputs: [great_lamp: {hailed: true}]
    hint: The boats must be told that this light is the true one.
    cues:
      - *seaward
      - *fawn_to_rocks
      - *to_rocks
      - *face_sea
      - {pose: player, how: reach}
      - *call
      - {say: Kittiwake! Kittiwake!}
      - *stand
    outcomes:
      heard:
        affect: [0.12, 0.04]
        feeling: hope
        text: >-
          "Kittiwake! Gannet Light!" No wrecker would know to shout that. Somebody bangs an oar in reply.
        cues:
          - {wait: 0.6}
          - *da_seen
          - *da_waves
          - *knock
          - *da_rings
          - {wait: 0.8}
          - *hop
      blown_back:
        affect: [-0.12, -0.06]
        feeling: weariness
        text: You shout her name until your voice cracks. The wind brings most of it back.
        cues:
          - *rumble
          - {burst: dust}
          - {move: player, by: [-0.5, 0], seconds: 0.5}
          - *face_sea
          - *droop

  # The last part goes missing.
  baffle_goes:
    trigger: near
    areas: [lighthouse]
    inputs: [great_lamp: {hailed: true, hoisted: false}]
    outputs: [great_lamp]
    stirs: {isbel: fear}
    cues:
      - {move: player, to: [13.7, 6.6], seconds: 0.5, meanwhile: true}
      - {camera: [16.5, 4.6], seconds: 0.5}
      - *face_lamp
      - *rumble
      - {shake: gannet_baffle, seconds: 0.9}
      - *knock
      - *jolt
      - {pose: gannet_baffle, how: spin}
      - {pose: player, how: reach}
      - {move: gannet_baffle, to: [23, 2.6], height: 0, hop: 2.4, scale: 1.4, seconds: 1.8}
      - {burst: splash, at: gannet_baffle}
      - {vanish: gannet_baffle, seconds: 0.2}
    text:
      who: isbel
      say: The baffle! It kept the wind off the flame. What else would? Name it at the lamp!

  # Finish. How the boats fare depends on whether anything made the player `late`.
  light_in_peace:
    action: Name a baffle, and light the lamp
    areas: [lighthouse]
    inputs:
      - great_lamp: {hailed: true}
      - isbel
      - lighthouse: {lit: false}
    outputs:
      - lighthouse: {lit: true}
      - player: {boats: all, bareheaded: true}
      - great_lamp: {hoisted: true}
      - isbel: {sad: false}
    hint: The lamp needs a new baffle. Ask Isbel what it could be made of, and see the log for its shape.
    tried_with: lantern
    asks: great_lamp
    hints:
      - It is not in your bag, and it is not lying about. Look in the tide pool.
      - Something pointed, with a round hole to look out of, has kept the weather off you all night.
    not_yet:
      - {when: [lighthouse: {lit: true}], say: "It has your flame already, and is doing more with it."}
      - {when: [great_lamp: {clear: false}], say: "With no lens it would light the yard, and nothing else."}
      - {when: [great_lamp: {wicked: false}], say: There is no wick for the flame to stand on.}
      - {when: [great_lamp: {freed: false}], say: "Down here, no boat would see it. The winch must turn first."}
      - Not yet. They would take it for a wrecker's, and steer away. They must hear first whose light it is.
    cues:
      # The hood goes on and the flame goes in.
      - {camera: [15.6, 5.6], seconds: 0}
      - {vanish: gannet_baffle, seconds: 0}
      - {move: fawn, to: [17, 7.4], meanwhile: true}
      - {move: isbel, to: [17.9, 6.1], seconds: 1, meanwhile: true}
      - *to_lamp
      - {face: player, to: down}
      - {say: "It's the only one you have, child.", who: isbel, seconds: 2}
      - {pose: player, props: {bareheaded: true}}
      - {appear: gannet_hood, at: player, by: [0, 0.05], height: 0.55, seconds: 0}
      - {move: gannet_hood, by: [0, 0], height: 1.3, seconds: 0.8}
      - *face_lamp
      - *reach
      - {move: gannet_hood, to: great_lamp, by: [-0.5, 0.05], height: 1.16, hop: 0.4, seconds: 0.7}
      - {vanish: gannet_hood, seconds: 0}
      - {appear: great_lamp#2, at: [16, 6], props: {clear: true, wicked: true, filled: true, hoisted: true}, seconds: 0}
      - {move: great_lamp, to: [15, 6], seconds: 0}
      - {pose: great_lamp, props: {clear: true, wicked: true, filled: true, hooded: true, lit: true, hoisted: false}}
      - {pose: player, how: tremble}
      - {say: I'm not cold., seconds: 1.6, meanwhile: true}
      - {light: great_lamp, size: 9, seconds: 1.6}
      - *first_rocks
      - *second_rocks
      - *third_rocks
      - *fourth_rocks
      - *fifth_rocks
      - *sixth_rocks
      - {pose: kittiwake, how: rock}
      - {pose: great_lamp#2, how: stand}
      - *stand
      - *to_winch
      - *face_winch
      - {face: isbel, to: left}
      # Those who were treated well have followed the flame, and come all at once.
      - {appear: odo, at: [22, 8], props: {willing: true}, after: *odo_won, seconds: 0}
      - {appear: pip, at: [11, 8], props: {mood: false}, after: *pip_won, when: [player: {robbed_pip: false}],
         seconds: 0}
      - {appear: tansy, at: [10.6, 8], props: {at_gannet: true}, after: *tansy_won, before: kick_goose,
         when: [player: {robbed_tansy: false}], seconds: 0}
      - {appear: maud, at: [10.4, 8], after: *maud_won, seconds: 0}
      - {carry: gannet_jar, who: tansy, seconds: 0}
      - {carry: gannet_handbell, who: maud, seconds: 0}
      - {move: odo, to: [18.9, 6.2], seconds: 1.2, meanwhile: true}
      - {move: pip, to: [19.7, 6.5], hop: 0.5, seconds: 1.2, meanwhile: true}
      - {move: tansy, to: [13.9, 6.2], seconds: 1.2, meanwhile: true}
      - {move: maud, to: [12.7, 6.8], seconds: 1.2, meanwhile: true}
      - {say: "All hands! Haul!", who: isbel, seconds: 1.4}
      - {light: great_lamp, size: 13, after: *tansy_won, before: kick_goose, when: [player: {robbed_tansy: false}]}
      - *jar_gone
      - {pose: maud, how: strike}
      - {sound: peal, after: *maud_won}
      - {say: I had thought that more would come., who: isbel,
         after: [threaten_odo, taunt_pip, rob_pip, snatch_oil, break_window, kick_goose, take_guide_line]}
      # Up the tower.
      - {face: odo, to: left}
      - {face: pip, to: left}
      - {pose: odo, how: pull}
      - {pose: pip, how: pull}
      - {pose: isbel, how: pull}
      - {pose: player, how: pull}
      - {gesture: hold, text: Haul it up the tower, seconds: 1.5}
      - {camera: [15.6, 3.2], seconds: 0}
      - *rumble
      - {move: great_lamp, by: [0, 0], height: 5.55, scale: 0.4, seconds: 2}
      - {pose: odo, how: stand}
      - {pose: pip, how: stand}
      - {pose: isbel, how: stand}
      - {pose: maud, how: stand}
    outcomes:
      triumph:
        formerly: [light_in_triumph]
        when: [player: {late: false}]
        affect: [0.36, 0.18]
        feeling: triumph
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: all, dawn: loud, bareheaded: true}
          - great_lamp: {hoisted: true}
          - isbel: {sad: false}
        stirs: {isbel: triumphant}
        text:
          - when: [isbel: {sad: true}]
            say: >-
              Up goes the lamp in your hood, and the haze splits open. Five, six, seven boats! "I didn't mean it!" you
              yell, and Isbel swings you off your feet, cheering.
          - when: [player: {whale: home}]
            say: >-
              Up goes the lamp in your hood, and the haze splits open. Five, six, seven boats! And ahead of them,
              showing the way through the reef, go two spouts: a big one, and a small one that you know.
          - >-
            Up goes the lamp in your hood, and the haze splits open. Five, six, seven boats! They are cheering, and you
            are cheering louder.
        cues:
          - &lamp_in {vanish: great_lamp, seconds: 0.2}
          - &chain_in {vanish: gannet_chain, seconds: 0}
          - &tower_lit {pose: lighthouse, props: {lit: true}}
          - &tower_glows {light: lighthouse, size: 8, height: 2.95, seconds: 0}
          - &blaze {light: lighthouse, how: flash, size: 22, height: 2.95, seconds: 1.2, meanwhile: true}
          - &beam_round {light: lighthouse, how: beam, size: 18, height: 2.95}
          - {sound: peal}
          - *stand
          - *seaward
          - *fawn_to_rocks
          - &isbel_to_rocks {move: isbel, to: [20.2, 4], seconds: 1.8, meanwhile: true}
          - *to_rocks
          - *face_sea
          - &beam_on_da {light: lighthouse, how: beam, size: 22, height: 2.95, colour: "#80704a", to: kittiwake}
          - *da_waves
          - &whale {appear: whale, at: [27, 4.2], scale: 0.5, props: &swims {loose: true, wet: true, floated: true},
                    when: [player: {whale: home}]}
          - &mother {appear: whale#2, at: [29.6, 2], scale: 0.85, props: *swims, when: [player: {whale: home}]}
          - &whale_leads {move: whale, to: [22.8, 5], hop: 0.5, seconds: 3.5, meanwhile: true}
          - &mother_leads {move: whale#2, to: [27, 3.6], seconds: 3.5, meanwhile: true}
          - &cheer {pose: player, how: jump}
          - {pose: pip, how: jump}
          - &homeward {camera: [26, 4.4], seconds: 0}
          - &first_home {move: smack, to: [30.6, 5.2], scale: 0.55, seconds: 4, meanwhile: true}
          - &second_home {move: smack#2, to: [32, 4.9], scale: 0.55, seconds: 4, meanwhile: true}
          - &third_home {move: smack#3, to: [33.4, 5.4], scale: 0.55, seconds: 4, meanwhile: true}
          - &fourth_home {move: smack#4, to: [31.5, 6.6], scale: 0.55, seconds: 4, meanwhile: true}
          - &fifth_home {move: smack#5, to: [34.8, 6.2], scale: 0.55, seconds: 4, meanwhile: true}
          - &sixth_home {move: smack#6, to: [32.9, 6.6], scale: 0.55, seconds: 4, meanwhile: true}
          - &da_home {move: kittiwake, to: [28.8, 5.9], scale: 0.8, seconds: 4}
          - *beam_round
          - {burst: sparks}
          - {say: Hurrah!, who: kittiwake, meanwhile: true}
          - *stand
          - &isbel_holds {move: isbel, to: player, by: [-0.55, -0.1], seconds: 1.4}
          - {carry: player, who: isbel, by: [0, -0.3]}
          - {pose: isbel, how: dance, seconds: 1.8}
          - &whale_dives {vanish: whale, meanwhile: true}
          - &mother_dives {vanish: whale#2}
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
        cues:
          - {light: great_lamp, size: 1, seconds: 0.8}
          - {pose: great_lamp, props: {lit: false}}
          - {wait: 1.2}
          - *lamp_in
          - *chain_in
          - *tower_lit
          - *tower_glows
          - *blaze
          - *beam_round
          - *stand
          - *seaward
          - *fawn_to_rocks
          - *isbel_to_rocks
          - *to_rocks
          - *face_sea
          - *beam_on_da
          - *rumble
          - {move: kittiwake, to: [26.8, 3.3], scale: 0.85, seconds: 1.6}
          - *spray
          - *shiver
          - {face: kittiwake, to: right}
          - {pose: kittiwake, how: bow, seconds: 0.6}
          - {move: kittiwake, to: [28, 4.2], seconds: 0.9}
          - {pose: kittiwake, how: rock}
          - *cheer
          - *homeward
          - *first_home
          - *second_home
          - *third_home
          - *fourth_home
          - *fifth_home
          - *sixth_home
          - *da_home
          - *beam_round
      seven_sails:
        when: [player: {late: false}]
        affect: [0.24, 0.02]
        feeling: joy
        stirs: {isbel: happy}
        text:
          - when: [player: {whale: home}]
            say: >-
              The lamp takes at once, and goes up the tower like a sunrise. You count boats with your finger, and
              make it nine. Then two of them blow, and dive, and it is seven. It is all seven.
          - >-
            The lamp takes at once, and goes up the tower like a sunrise. You count boats with your finger. Seven.
            You count them again, for the pleasure of it.
        cues:
          - *lamp_in
          - *chain_in
          - *tower_lit
          - *tower_glows
          - *blaze
          - *beam_round
          - *stand
          - *seaward
          - *fawn_to_rocks
          - *isbel_to_rocks
          - *to_rocks
          - *face_sea
          - *beam_on_da
          - *da_waves
          - *whale
          - *mother
          - *whale_leads
          - *mother_leads
          - {pose: player, how: reach}
          - {say: "... five, six, seven.", seconds: 3.5, meanwhile: true}
          - *homeward
          - *first_home
          - *second_home
          - *third_home
          - *fourth_home
          - *fifth_home
          - *sixth_home
          - *da_home
          - *whale_dives
          - *mother_dives
          - *beam_round
          - {say: Seven!, meanwhile: true}
          - *hop
      like_cows:
        formerly: [light_in_peace]
        when: [player: {late: false}]
        affect: [0.3, -0.34]
        feeling: peace
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: all, dawn: quiet, bareheaded: true}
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
        cues:
          - *lamp_in
          - *chain_in
          - *tower_lit
          - *tower_glows
          - *blaze
          - *beam_round
          - *stand
          - *seaward
          - *fawn_to_rocks
          - *isbel_to_rocks
          - *to_rocks
          - *face_sea
          - *beam_on_da
          - *homeward
          - *fifth_home
          - {wait: 0.6}
          - *fourth_home
          - {wait: 0.6}
          - *sixth_home
          - *first_home
          - {wait: 0.6}
          - *second_home
          - *third_home
          - *da_home
          - *beam_round
          - *isbel_holds
          - *crouch
      wind_drops:
        affect: [0.2, -0.2]
        feeling: relief
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: all, dawn: quiet, bareheaded: true}
          - great_lamp: {hoisted: true}
          - isbel: {sad: false}
        stirs: {isbel: relief}
        text: >-
          The lamp goes softly up its chain, and as it reaches the top the wind drops. Seven boats are lying
          out there on their oars, too tired to cheer. Slowly, one after another, they turn for home.
        cues:
          - *lamp_in
          - *chain_in
          - *tower_lit
          - *tower_glows
          - *blaze
          - *beam_round
          - *stand
          - *seaward
          - *fawn_to_rocks
          - *isbel_to_rocks
          - *to_rocks
          - *face_sea
          - {weather: clear}
          - {pose: smack, how: stand}
          - {pose: smack#2, how: stand}
          - {pose: smack#3, how: stand}
          - {pose: smack#4, how: stand}
          - {pose: smack#5, how: stand}
          - {pose: smack#6, how: stand}
          - {pose: kittiwake, how: stand}
          - *beam_on_da
          - {wait: 1.6}
          - *homeward
          - *first_home
          - *second_home
          - *third_home
          - *fourth_home
          - *fifth_home
          - *sixth_home
          - *da_home
          - *beam_round
          - *crouch
      five_sails:
        formerly: [light_for_some]
        when: [player: {late: true}]
        affect: [-0.06, -0.1]
        feeling: sorrow
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: some, bareheaded: true}
          - great_lamp: {hoisted: true}
          - isbel: {sad: true}
        stirs: {isbel: sad}
        text:
          - pages:
              - >-
                The first boat that the beam finds is Da's, and you see her come round. Two others try, and the tide
                will not let them.
              - >-
                You count the rest. You count again, slowly, and it is five.
              - {who: isbel, say: "Go down to the beach, child. East, along the path. He'll want you."}
        cues:
          - *lamp_in
          - *chain_in
          - *tower_lit
          - *tower_glows
          - *blaze
          - *beam_round
          - *stand
          - *seaward
          - *fawn_to_rocks
          - *isbel_to_rocks
          - *to_rocks
          - *face_sea
          - *beam_on_da
          - *second_home
          - *third_home
          - *fourth_home
          - *sixth_home
          - {move: kittiwake, to: [28.8, 5.9], scale: 0.8, seconds: 4, meanwhile: true}
          - *hop
          - *stand
          - {move: smack, to: [25.7, 2.3], scale: 0.55, seconds: 2.6, meanwhile: true}
          - {move: smack#5, to: [24.8, 4.1], scale: 0.55, seconds: 2}
          - *thud
          - *jolt
          - *splash
          - {pose: smack#5, how: bow, seconds: 0.7}
          - *thud
          - {pose: smack, how: bow, seconds: 0.7}
          - {pose: smack#5, how: rock, props: {wrecked: true}, seconds: 0.7}
          - {pose: smack, how: rock, props: {wrecked: true}}
          - {sound: silence, seconds: 20}
          - *homeward
          - *beam_round
          - {wait: 1.2}
          - *page
          - {say: "... four. Five.", seconds: 2.2}
          - &isbel_bows {pose: isbel, how: bow, props: {sad: true}}
          - *droop
      no_answer:
        when: [player: {late: true}]
        affect: [-0.3, 0.06]
        feeling: grief
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: lost, bareheaded: true}
          - great_lamp: {hoisted: true}
          - isbel: {sad: true}
        stirs: {isbel: fears_confirmed}
        text:
          - pages:
              - >-
                Boats come crawling in under the beam. You run along the rocks, asking each one for Da. The men will
                not look at you.
              - >-
                The Kittiwake comes last, by herself, with her mast gone and nobody at the helm.
              - >-
                She goes down quite gently. Something small and blue does not.
              - &to_the_beach {who: isbel, say: "Go down to the beach, child. East, along the path. When you can."}
        cues:
          # What the dressing will show is kept out of sight until its time.
          - &foam {appear: gannet_foam, at: [26.7, 3.65], seconds: 0}
          - &foam_hid {vanish: gannet_foam, seconds: 0}
          - &cap_set {appear: blue_cap, at: [26.7, 3.7], seconds: 0}
          - &cap_hid {vanish: blue_cap, seconds: 0}
          - {appear: kittiwake, at: [33, 2.6], props: {torn: true, dismasted: true}, seconds: 0}
          - &da_gone {vanish: kittiwake, seconds: 0}
          - *lamp_in
          - *chain_in
          - *tower_lit
          - *tower_glows
          - *blaze
          - *beam_round
          - *stand
          - *seaward
          - *fawn_to_rocks
          - *isbel_to_rocks
          - *to_rocks
          - *face_sea
          - *first_home
          - *second_home
          - *third_home
          - *fourth_home
          - *fifth_home
          - *sixth_home
          - {wait: 1.6}
          - {move: player, to: [22.2, 5.5], seconds: 1}
          - {say: Da?, seconds: 1.2}
          - {face: smack#5, to: right}
          - {say: Where's my Da?, seconds: 1.6}
          - &hush {sound: silence, seconds: 40}
          - &pip_sees {pose: pip, how: slump, props: {mood: anxious}}
          - {pose: odo, props: {willing: false}}
          - &tansy_sees {pose: tansy, how: slump, props: {grieving: true}}
          - &maud_sees {pose: maud, how: slump, props: {grieving: true}}
          - *page
          - *to_rocks
          - *face_sea
          - &close {camera: [24.6, 3.4], seconds: 0}
          - {appear: kittiwake, props: {torn: true, dismasted: true}, seconds: 1, meanwhile: true}
          - *beam_on_da
          - {move: kittiwake, to: [27, 3.6], scale: 1.25, seconds: 5}
          - *knock
          - *page
          - &settles {pose: kittiwake, how: sink}
          - {wait: 1.8}
          - &foam_spreads {appear: gannet_foam, seconds: 1, meanwhile: true}
          - {vanish: kittiwake, seconds: 2.5}
          - &beam_on_spot {light: lighthouse, how: beam, size: 22, height: 2.95, colour: "#80704a",
                           to: [26.6, 3.2], seconds: 0}
          - &cap {appear: blue_cap, at: [26.7, 3.7], scale: 1.3, seconds: 1.6}
          - *cap_rocks
          - &kneel {pose: player, how: crouch}
          - *isbel_holds
          - *isbel_bows
          - {wait: 2}
      strikes:
        formerly: [light_on_wreck]
        when: [player: {late: true}]
        affect: [-0.45, 0.14]
        feeling: horror
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: lost, bareheaded: true}
          - great_lamp: {hoisted: true}
          - isbel: {sad: true}
        stirs: {isbel: fears_confirmed}
        text:
          - pages:
              - - when: [player: {turned_boats: true}]
                  say: >-
                    They held off the reef as long as arms could. The beam leaps out, and Da sees it. He knows who
                    has lit it. He stands up in the boat, and lifts his cap to you.
                - >-
                  The beam leaps out, and Da sees it. He knows who has lit it. He stands up in the boat, and lifts
                  his cap to you.
              - >-
                You scream his name. The light goes round, because that is what it does.
              - >-
                When it comes again there is only foam, and his cap.
              - *to_the_beach
        cues:
          # What the dressing will show is kept out of sight until its time.
          - *foam
          - *foam_hid
          - *cap_set
          - *cap_hid
          - *lamp_in
          - *chain_in
          - *tower_lit
          - *tower_glows
          - *blaze
          - *beam_round
          - *stand
          - *seaward
          - *fawn_to_rocks
          - *isbel_to_rocks
          - *to_rocks
          - *face_sea
          - *first_home
          - *second_home
          - *third_home
          - *fourth_home
          - *fifth_home
          - *sixth_home
          - *beam_on_da
          - *close
          - &da_near {move: kittiwake, to: [27.6, 3.6], scale: 1.25, seconds: 2}
          - *da_waves
          - *hush
          - *pip_sees
          - &odo_runs {say: "Hold on! I'll fetch my boat!", who: odo, seconds: 1.5}
          - &odo_goes {move: odo, to: [14, 11], seconds: 2, meanwhile: true}
          - *tansy_sees
          - *maud_sees
          - {wait: 1.6}
          - *page
          - *sea_rises
          - *rumble
          - {move: gannet_wave, to: [29.6, 3.5], scale: 1.5, seconds: 2}
          - {move: gannet_wave, to: [28.2, 3.5], seconds: 0.9, meanwhile: true}
          - {move: kittiwake, to: [26.7, 3.6], hop: 0.6, seconds: 0.9}
          - *thud
          - *jolt
          - {pose: kittiwake, how: bow, props: {dismasted: true}}
          - {appear: gannet_mast, at: kittiwake, height: 1.5, seconds: 0}
          - {move: gannet_mast, by: [1.6, 0.7], height: 0, seconds: 0.8, meanwhile: true}
          - *sea_falls
          - {pose: player, how: reach}
          - {say: Da!, seconds: 1.6}
          - *settles
          - {wait: 2.4}
          - {light: lighthouse, how: beam, size: 18, height: 2.95, to: [12, -8], seconds: 0}
          - *page
          - &dim {fade: out, seconds: 1.3}
          - *da_gone
          - {vanish: gannet_mast, seconds: 0}
          - *foam
          - *stand
          - {wait: 1}
          - *beam_on_spot
          - &undim {fade: in, seconds: 1.3}
          - {wait: 1.2}
          - *cap
          - *cap_rocks
          - *kneel
          - *isbel_holds
          - *isbel_bows
          - {wait: 2}
      foam:
        when: [player: {late: true}]
        affect: [-0.4, -0.06]
        feeling: grief
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: lost, bareheaded: true}
          - great_lamp: {hoisted: true}
          - isbel: {sad: true}
        stirs: {isbel: fears_confirmed}
        text:
          - pages:
              - >-
                Six boats turn toward the light. The seventh has too little sail left to turn with. You can see Da
                trying.
              - >-
                You wait for her to come up, through one turn of the light, and another.
              - >-
                Isbel puts her hand over your eyes. You have already seen the cap.
              - *to_the_beach
        cues:
          # What the dressing will show is kept out of sight until its time.
          - *foam
          - *foam_hid
          - *cap_set
          - *cap_hid
          - *lamp_in
          - *chain_in
          - *tower_lit
          - *tower_glows
          - *blaze
          - *beam_round
          - *stand
          - *seaward
          - *fawn_to_rocks
          - *isbel_to_rocks
          - *to_rocks
          - *face_sea
          - *first_home
          - *second_home
          - *third_home
          - *fourth_home
          - *fifth_home
          - *sixth_home
          - *beam_on_da
          - *close
          - *da_near
          - {face: kittiwake, to: right}
          - {wait: 0.9}
          - {face: kittiwake, to: left}
          - {move: kittiwake, to: [26.9, 3.6], seconds: 1.6}
          - *hush
          - *pip_sees
          - *odo_runs
          - *odo_goes
          - *tansy_sees
          - *maud_sees
          - *page
          - *sea_rises
          - *rumble
          - {move: gannet_wave, to: [26.9, 3.8], scale: 1.8, seconds: 3.2}
          - *splash
          - *jolt
          - {pose: kittiwake, how: sink, props: {torn: false, cap_raised: false, wrecked: true}}
          - {vanish: gannet_wave, seconds: 1.4}
          - {pose: player, how: reach}
          - {wait: 1}
          - *foam_spreads
          - {vanish: kittiwake, seconds: 2.2}
          - *beam_round
          - *stand
          - *page
          - *dim
          - *undim
          - *beam_on_spot
          - *cap
          - *cap_rocks
          - {wait: 1}
          - {move: isbel, to: player, by: [-0.4, -0.1], seconds: 1.2}
          - *isbel_bows
          - {wait: 1}
          - {fade: out, seconds: 2}
      empty_sea:
        formerly: [light_on_empty_sea]
        when: [player: {late: true}]
        affect: [-0.42, -0.26]
        feeling: grief
        outputs:
          - lighthouse: {lit: true}
          - player: {boats: lost, bareheaded: true}
          - great_lamp: {hoisted: true}
          - isbel: {sad: true}
        stirs: {isbel: fears_confirmed}
        text:
          - pages:
              - - when: [player: {answered: true}]
                  say: >-
                    The lamp burns beautifully. The reef has had six boats, and Da's is filling. You sing, to show him
                    where to look. He looks.
                - when: [player: {heard_horn: true}]
                  say: >-
                    The lamp burns beautifully. The horn that answered your bell has stopped. There is one boat left,
                    filling fast, and Da in her, looking up at your light.
                - when: [player: {turned_boats: true}]
                  say: >-
                    The lamp burns beautifully, an hour too late. Of the seven sails that you saw turn there is one
                    left, and Da under it, looking up at your light.
                - >-
                  The lamp burns beautifully. But the oars have stopped. There is one boat left, filling fast, and Da in
                  her, looking up at your light.
              - >-
                The beam reaches over a wide grey sea. There is one mast rolling in it, and a cap, and nothing else
                at all.
              - *to_the_beach
        cues:
          # What the dressing will show is kept out of sight until its time.
          - *foam
          - *foam_hid
          - *cap_set
          - *cap_hid
          - {appear: gannet_mast, at: [28.6, 3.2], scale: 0.8, seconds: 0}
          - {vanish: gannet_mast, seconds: 0}
          - {vanish: smack, seconds: 0}
          - {vanish: smack#2, seconds: 0}
          - {vanish: smack#3, seconds: 0}
          - {vanish: smack#4, seconds: 0}
          - {vanish: smack#5, seconds: 0}
          - {vanish: smack#6, seconds: 0}
          - *lamp_in
          - *chain_in
          - *tower_lit
          - *tower_glows
          - *blaze
          - *beam_round
          - *stand
          - *seaward
          - *fawn_to_rocks
          - *isbel_to_rocks
          - *to_rocks
          - *face_sea
          - *hush
          - *pip_sees
          - *odo_runs
          - *odo_goes
          - *tansy_sees
          - *maud_sees
          - *beam_on_da
          - *close
          - {move: kittiwake, to: [27, 3.5], scale: 0.8, seconds: 2.5}
          - {pose: kittiwake, how: bow}
          - *page
          - {pose: kittiwake, how: stand, seconds: 1}
          - {pose: player, how: reach}
          - {pose: kittiwake, props: {dismasted: true}}
          - {appear: gannet_mast, seconds: 0.5}
          - *splash
          - {wait: 1.2}
          - *settles
          - {wait: 2.4}
          - *beam_on_spot
          - *foam_spreads
          - {vanish: kittiwake, seconds: 3.5}
          - *stand
          - *cap
          - *cap_rocks
          - {wait: 1.2}
          - *kneel
          - *isbel_holds
          - *isbel_bows
          - {wait: 2}

  # Side actions, until the lamp is lit.
  ask_for_cloth:
    action: Ask what would do for a wick
    areas: [lighthouse]
    inputs: [isbel: {helping: true}, great_lamp: {wicked: false}]
    unless: [scarf]
    outputs: [isbel, great_lamp]
    hint: Isbel knows what will burn.
    reply: I had a scarf, but I have left it behind.
    outcomes:
      shirt_tail:
        affect: [0.05, 0.03]
        text: {who: isbel, say: "You've not left your shirt behind, have you? Go to the lamp, and get tearing."}
      sighs:
        affect: [-0.05, -0.03]
        text: {who: isbel, say: "Then it must be your shirt tail, and you'll be cold. Go to the lamp, and tear it."}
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
        text:
          - *drawing
          - >-
            "Light out, ten past nine." Under it, many times over: "Light out."
      signs:
        formerly: [sign_log]
        affect: [0.12, 0.05]
        text:
          - *drawing
          - Every visitor signs. Under Business, you put Lamplighter.
      forty_years:
        affect: [0.08, -0.11]
        text:
          - *drawing
          - >-
            Forty years of the same three words, in the same round hand: "Lit. All well."
  bark_at_seal:
    action: Bark at her
    areas: [lighthouse]
    inputs: [seal, lighthouse: {lit: false}]
    outputs: [seal, lighthouse]
    hint: She looks as if she would answer.
    cues:
      - {face: player, to: seal}
      - {say: Arf!, seconds: 0.8}
    outcomes:
      forty_rocks:
        formerly: [bark_at_seal]
        when: [player: {late: false}]
        affect: [0.1, 0.1]
        stirs: {seal: excited}
        text: The seal barks back, and so do forty rocks that you had not known were seals.
        cues:
          - {pose: seal, how: jump}
          - {say: Arf! Arf!, who: seal, seconds: 0.8}
          - {appear: seal#2, at: [10.4, 15], scale: 1.1}
          - {appear: seal#3, at: [15, 15.2], scale: 1.1}
          - {pose: seal#2, how: sink}
          - {pose: seal#3, how: sink}
          - {say: Arf!, who: seal#2, meanwhile: true}
          - {say: Arf!, who: seal#3}
      sinks:
        affect: [0.06, -0.11]
        text: The seal blinks at you kindly, and sinks until only her nose is left.
        cues:
          - {move: seal, by: [0, 1.3], seconds: 0.9}
          - *splash
          - {pose: seal, how: sink, seconds: 1.2}
      keening:
        affect: [-0.12, -0.05]
        text: The seal answers with a long, falling cry. Gran used to say that they do it for the drowned.
        cues:
          - {pose: seal, how: pull}
          - {sound: sad}
          - {burst: ring, at: seal}
          - {wait: 1}
          - *droop
  watch_anemones:
    action: Look into the pool
    areas: [lighthouse]
    inputs: [tide_pool, lighthouse: {lit: false}]
    outputs: [tide_pool, lighthouse]
    hint: The pool has not noticed the gale.
    cues:
      - {face: player, to: tide_pool}
      - *crouch
      - {light: tide_pool, size: 4}
      - {burst: ring, at: tide_pool}
      - {wait: 0.8}
    outcomes:
      anemones:
        formerly: [watch_anemones]
        affect: [0.08, -0.11]
        text:
          - &reflection
            when: [great_lamp: {hailed: true, hoisted: false}]
            say: Your own face looks up, snug out of the wind, in something round that comes to a point.
          - Anemones open in your light, one slow arm at a time.
      shrimps:
        when: [player: {late: false}]
        affect: [0.11, 0.08]
        cues: [{burst: sparks, at: tide_pool}, *hop]
        text:
          - *reflection
          - A hundred shrimps rush to your light, with their eyes shining like sparks.
      pipe:
        affect: [-0.12, -0.07]
        cues:
          - {appear: gannet_pipe, at: tide_pool, by: [0.05, 0.05], height: 0.12, scale: 1.15}
          - {pose: gannet_pipe, how: rock}
          - *spent
          - {wait: 1}
        text:
          - *reflection
          - A clay pipe is rolling to and fro on the bottom. It has not been in the water long.
  look_up_tower:
    action: Look straight up
    areas: [lighthouse]
    inputs: [lighthouse: {lit: false}]
    outputs: [lighthouse]
    hint: It is very tall.
    cues:
      - {face: player, to: up}
      - {camera: lighthouse, by: [0, -2.6], seconds: 1.2}
    outcomes:
      falling:
        formerly: [look_up_tower]
        affect: [-0.08, 0.11]
        cues:
          - {pose: lighthouse, how: rock}
          - {pose: player, how: tremble, seconds: 1.2}
          - {pose: lighthouse, how: stand}
        text: The clouds race, and the whole tower seems to be falling on you.
      nearly_there:
        when: [player: {late: false}]
        affect: [0.11, 0.06]
        cues: [*hop]
        text: >-
          You have seen it from your bed every night of your life, the size of a pin. And you have walked
          here.
      blind:
        affect: [-0.11, -0.08]
        cues: [*spent, {wait: 0.6}]
        text: You have never seen it dark before. It is like a face with the eyes shut.
  pour_tea_anyway:
    action: Give her some tea
    areas: [lighthouse]
    inputs: [isbel: {helping: true}, flask]
    outputs: [isbel, flask]
    hint: Her hands are still blue.
    hidden: true
    cues:
      - {face: player, to: isbel}
      - {carry: flask}
      - {pose: player, how: reach, seconds: 0.4}
      - {carry: flask, who: isbel}
      - {pose: player, how: stand}
    outcomes:
      thaws:
        affect: [0.06, -0.03]
        cues: [{burst: smoke, at: isbel, height: 0.8}, {wait: 0.8}, {carry: flask}]
        text: >-
          Isbel drinks a capful, and her fingers begin to bend. "Save the rest for the men."
      spills:
        affect: [-0.04, -0.04]
        cues: [{burst: splash, at: isbel}, {shake: isbel, seconds: 0.8}, {carry: flask}]
        text: >-
          Isbel shakes so that half the capful is spilt. "Save the rest," she says. "Somebody may need it."
