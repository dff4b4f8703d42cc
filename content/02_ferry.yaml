# Reedwater Ferry: cross the river. Three needs side by side, in any order, then the crossing.
#
#   the leak stopped + something to pole with + Odo's leave  -> reckon the strokes, and launch
#
# The idea: count and reckon. Odo's rule is a stroke for each drowned foot of the flood post, and one for each drowned
# house with a lodger. The post tells only its length and what is dry, and the lodgers are the swans on the roofs,
# which no words count. The boat's answer is the post's length, less its dry feet, plus the swans.
#
# The river runs down the map: the village, then the weir, then the estuary and the boats.

areas:
  ferry:
    name: Reedwater Ferry
    objective: Get across the river
    checklist:
      - {say: Win Odo over, when: [odo: {willing: true}], after: [odo, boat, stove, locket]}
      - say: Stop the ferry's leak
        when: [boat: {sound: true}]
        after: [boat, odo, ferry_wrack, pitch_pot, moss, sailcloth, duck_nest, otter]
      - say: Find something to push her with
        when: [pole]
        after: [boat, odo, heron, sapling, memorial_oar, drifting_pole, washing_line]
      - say: Count the strokes, and launch her
        after: [tell_odo, light_stove, return_locket, pipe_for_odo, threaten_odo]
    goal: {boat: {launched: true}}
    exits: [{to: market, name: Board the ferry}]
    target: [0.4, -0.2]
    tolerance: 0.15
    steps: [3, 9]
    scene: [odo, boat, heron, eel_trap, flood_post, ferry_wrack]
    scenery: marsh
    weather: rain
    exit_barrier: mooring
    mending: >-
      The moon slides out over the marsh, and picks out something new: {things}.
    intro:
      - say: >-
          Black water, a drowned village, a weir. The ferry leaks, and the ferryman will not look at it.
        pages:
          - >-
            Seven scraps of sail. At this size you could put Da in your pocket, and keep him there.
    intro_cues:
      - {camera: [18, 7], seconds: 1.2}
      - {wait: text}
      - {camera: [19.5, 21.6], seconds: 1.5}
      - {wait: text}
      - {camera: player}
    dressing:
      # Close in to the bank, so that no panel hides them from the post or the ferry.
      - {appear: ferry_roof, at: [18.7, 3.9], scale: 0.55}
      - {appear: ferry_swan, at: [18.60, 3.95], height: 0.45, scale: 0.7}
      - {appear: ferry_roof#2, at: [17.55, 3.8], scale: 0.55}
      - {appear: ferry_swan#2, at: [17.45, 3.85], height: 0.45, scale: 0.7}
      - {appear: ferry_roof#3, at: [18.7, 5.15], scale: 0.55}
      - {appear: ferry_swan#3, at: [18.60, 5.20], height: 0.45, scale: 0.7, when: [boat: {answer_3: {at_least: 3}}]}
      - {appear: ferry_roof#4, at: [17.55, 5.05], scale: 0.55}
      - {appear: ferry_swan#4, at: [17.45, 5.10], height: 0.45, scale: 0.7, when: [boat: {answer_3: {at_least: 4}}]}
      - {appear: ferry_roof#5, at: [19.9, 4.5], scale: 0.55}
      - {pose: flood_post, props: {dry: 5}, when: [boat: {answer_2: 5}]}
      - {pose: flood_post, props: {dry: 6}, when: [boat: {answer_2: 6}]}
      - {appear: ferry_weir, at: [16.9, 15.2]}
      - {appear: ferry_weir#2, at: [22.8, 15.2]}
      - {appear: ferry_weir#3, at: [28.5, 15.2]}
      - {appear: kittiwake, at: [19, 21.6], scale: 0.36}
      - {pose: kittiwake, how: rock}
      - {light: kittiwake, size: 3, colour: "#aab4dc"}
      - {appear: smack, at: [17.4, 22], scale: 0.22}
      - {pose: smack, how: rock}
      - {appear: smack#2, at: [20.4, 22.1], scale: 0.22}
      - {pose: smack#2, how: rock}
      - {appear: smack#3, at: [21.4, 21.4], scale: 0.24}
      - {pose: smack#3, how: rock}
      - {appear: smack#4, at: [18.2, 22.7], scale: 0.17}
      - {pose: smack#4, how: rock}
      - {appear: smack#5, at: [22.5, 22.2], scale: 0.19}
      - {pose: smack#5, how: rock}
      - {appear: smack#6, at: [19.7, 22.8], scale: 0.16}
      - {pose: smack#6, how: rock}
      - {appear: ferry_boots, at: [10, 6.3], height: 0.25, scale: 0.8}
      - {appear: ferry_slack_line, at: [8, 10], after: borrow_prop/drawers_fly}
      - {appear: ferry_slack_line, at: [8, 10], props: {shirts: true}, after: borrow_prop/small_shirts}
      - {appear: ferry_garland, at: [14, 3], after: take_oar}
      - {appear: ferry_heap, at: [15, 4], after: wrack_goes_back}
      - {pose: eel_trap, props: {empty: true}, after: free_eel}
      - {appear: ferry_eggs, at: [3, 13], after: rob_nest/duck_flees}
      - {appear: ferry_stars, at: [21.5, 7.6], after: drift_over/fireflies}
      - {move: boat, to: [19.2, 8], when: [boat: {launched: true}]}
      - {pose: boat, props: {holed: true}, when: [player: {stranded_odo: true}]}
      - {appear: ferry_pole, at: [20.2, 7.9], when: [boat: {launched: true}]}
      - {pose: ferry_pole, props: {oar: true}, after: take_oar}
      - {pose: ferry_pole, props: {post: true}, after: uproot_flood_post}
    outro:
      - when: [player: {stranded_odo: true}]
        say: >-
          She gets you over, and settles in the shallows for good. When you look back, Odo is still standing at
          the end of his jetty, with nothing to wait for.
      - when: [boat: {course: weir}, fawn: {follows: true}]
        say: >-
          Your count finds the one smooth place in the weir. You hug the fawn, and land below Tallow Cross.
      - when: [boat: {course: weir}]
        say: >-
          Your count finds the one smooth place in the weir. It spits you out below Tallow Cross.
      - when: [boat: {course: sail}]
        say: >-
          The sail fills, and she swoops across to Tallow Cross.
      - when: [boat: {course: village}]
        say: >-
          You whisper your way up the drowned street. Tallow Cross is just as dark.
      - when: [fawn: {follows: true}]
        say: >-
          You never touch a chimney. The fawn is first ashore at Tallow Cross.
      - >-
        You never touch a chimney. Uphill is Tallow Cross, all dark.
    outro_cues:
      - {vanish: barrier, meanwhile: true}
      - {ride: boat, who: fawn, by: [0.45, -0.1], meanwhile: true, when: [boat: {course: {not: sail}}]}
      - {ride: boat, who: fawn, by: [0.45, 0.5], meanwhile: true, when: [boat: {course: sail}]}
      - {ride: boat, by: [-0.45, -0.1], when: [boat: {course: {not: sail}}]}
      - {ride: boat, by: [-0.45, 0.5], when: [boat: {course: sail}]}
      - {face: player, to: right}
      - {face: fawn, to: right}
      - {carry: ferry_pole, by: [-0.45, 0.75], seconds: 0.2}
      - {camera: boat, by: [1, 0], seconds: 0}
      - {appear: ferry_street, at: [24, 9.7], seconds: 1, meanwhile: true, when: [boat: {course: village}]}
      - {appear: ferry_street#2, at: [27.6, 9.2], seconds: 1, meanwhile: true, when: [boat: {course: village}]}
      - {move: odo, to: [20.3, 9], seconds: 3, meanwhile: true, when: [player: {stranded_odo: true}]}
      - {pose: player, how: push}
      - {move: boat, to: [24, 8.5], seconds: 2.7, meanwhile: true}
      - {gesture: rhythm, text: Pole her out, times: 3}
      - {move: boat, to: [28.6, 9], seconds: 2, meanwhile: true}
      - {say: "... {boat.answer}, and turn!", seconds: 2}
      - {pose: boat, how: rock, when: [boat: {course: weir}]}
      - {sound: rumble, when: [boat: {course: weir}]}
      - {pose: player, how: crouch, when: [boat: {course: weir}]}
      - {move: boat, to: [29, 14.5], seconds: 1.3, when: [boat: {course: weir}]}
      - {shake: boat, when: [boat: {course: weir}]}
      - {move: boat, to: [29.4, 17], hop: 0.9, seconds: 0.6, when: [boat: {course: weir}]}
      - {sound: splash, when: [boat: {course: weir}]}
      - {burst: splash, at: boat, by: [-0.8, 0], when: [boat: {course: weir}]}
      - {burst: splash, at: boat, by: [0.8, 0], when: [boat: {course: weir}]}
      - {shake: screen, meanwhile: true, when: [boat: {course: weir}]}
      - {move: boat, to: [31.7, 16.7], seconds: 1, when: [boat: {course: weir}]}
      - {sound: glad, when: [boat: {course: sail}]}
      - {burst: splash, at: boat, when: [boat: {course: sail}]}
      - {pose: player, how: jump, when: [boat: {course: sail}]}
      - {pose: boat, how: rock, when: [boat: {course: sail}]}
      - {move: boat, to: [31.2, 12], hop: 1.2, seconds: 1.1, when: [boat: {course: sail}]}
      - {burst: splash, at: boat, when: [boat: {course: sail}]}
      - {pose: player, how: bow, when: [boat: {course: village}]}
      - {sound: toll, when: [boat: {course: village}]}
      - {move: boat, to: [28.7, 6], seconds: 1.6, when: [boat: {course: village}]}
      - {move: boat, to: [31.2, 7], seconds: 1.4, when: [boat: {course: village}]}
      - {move: boat, to: [31.2, 11], seconds: 1.4, when: [boat: {course: false}]}
      - {pose: boat, how: stand}
      - &stand {pose: player, how: stand}
      - {vanish: ferry_pole, seconds: 0.1}
      - {move: fawn, to: boat, by: [2.7, 0.2], hop: 0.7, seconds: 0.5, when: [fawn: {follows: true}]}
      - {move: player, to: boat, by: [1.8, 0.1], hop: 0.6, seconds: 0.5}
      - {shake: fawn, meanwhile: true, when: [fawn: {follows: true}]}
      - {burst: splash, at: fawn, when: [fawn: {follows: true}]}
      - {pose: boat, how: sink, when: [player: {stranded_odo: true}]}
      - {face: player, to: left, seconds: 0.7, when: [player: {stranded_odo: true}]}
      - {camera: [25.6, 10], seconds: 1.4, when: [player: {stranded_odo: true}]}
      - {camera: boat, by: [3, -0.6], seconds: 0.8, when: [player: {stranded_odo: false}]}
    legend:
      {o: odo, b: boat, h: heron, e: eel_trap, f: flood_post, s: stove, d: duck_nest, m: memorial_oar,
       p: drifting_pole, t: otter, w: washing_line, k: ferry_wrack}
    decor: {H: reed_hut, K: stook, N: nets, R: drowned_roof, C: steeple, G: signpost, U: town_house}
    map: |
      TTTTTTTTTTTTTTT%~~~~~~~~~~~~~~~~~%TTTTTTT
      TTTT%%%TTT%%%%%%~~~~~~~~~~~~~~~~~%%TTTTTT
      TT%......%%..,,_p~~~~~~~~~~~~~~~~_%%TTTTT
      TT.....*....,m__~~~~~~~~~~~~~~~~~_..%%TTT
      T%...:........_k_~~~~~~~~~~~~~~~~_....%TT
      T%..*:.K.HHH.NN__~~~~~~~~~C~~~~~__.UUU..T
      TT%%.:,,.HHH*..__~~~~~~~~~~~~~~~__.UUU..T
      T%%G.:...s++o.f__b~~~~~~~RR~~~~~___.....T
      ::::::::..++...___~~~~~~~~~~~~~~___...UUU
      T%...::::::@::::=====>~~~~~~~~~~___...UUU
      TT.*.%%.w..*...___~~~~~~~~~~~~~~__:::::::
      T%...~~~..K.*.__e~~~~~~~~RR~~~~~___......
      T%..~~~~~h...___~~~RR~RR~~~~~~~~___.UUU.T
      TT.d~~~~~,,*t__~~~~~~~~~~~~~~~~~___.UUU.T
      TT%..~~~,,...__~~~~~~~~~~~~~~~~~__......T
      TTT%.*....*.__~~~~~~~~~~~~~~~~~~___...%%T
      TTTT%%%%%%%%%~~~~~~~~~~~~~~~~~~~~____%%TT
      TTTTTTT%%%%%~~~~~~~~~~~~~~~~~~~~~_____%%%
      TTTTTTT%%%%~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

items:
  # Always here.
  odo:
    name: Odo the ferryman
    personality:
      {openness: -0.5, conscientiousness: 0.4, extraversion: -0.6, agreeableness: -0.1, neuroticism: -0.3}
    isa: person
    description:
      - when: [odo: {willing: true}]
        say: A big man in a wide straw hat and waders, with the ferry's rope in his hand.
      - >-
        A big stooped man in a wide straw hat and waders. He will not look at the river. One finger is tapping out
        some old tune.
    talk:
      # The rule comes first, and whatever is still wanting after it, in any mood.
      - when: [odo: {willing: true}, boat: {launched: false}]
        who: odo
        say: >-
          Mind the rule. A stroke for each foot of my post that's drowned, and one for each drowned house with a
          lodger. Tell me the count at the ferry, when you launch her.
        pages:
          - - when: [boat: {sound: false}, pitch_pot]
              who: odo
              say: The ferry's sprung a seam. I'd have seen to it, but the pitch has set like a rock.
            - when: [boat: {sound: false}, moss]
              who: odo
              say: The ferry's sprung a seam. My father never bought pitch in his life. He said the bog grew better.
            - when: [boat: {sound: false}, otter]
              who: odo
              say: The ferry would be dry if she had her bung. Somebody with whiskers thinks it's a toy.
            - when: [boat: {sound: false}]
              who: odo
              say: The ferry's sprung a seam. The river that made the hole generally leaves something to fill it.
            - {when: [pole], who: odo, say: You can see the whole street from the jetty.}
            - when: [memorial_oar]
              who: odo
              say: The pole's gone. There's one oar on this bank, and I'll not be the one to take it down.
            - when: [drifting_pole]
              who: odo
              say: The river had my pole. It can't have got far, with all the snags upstream.
            - who: odo
              say: >-
                The pole's gone. Anything long and straight would do, bar my flood post. That heron sees where things
                end up.
      - when: [odo: {emotion: terrified}]
        say: >-
          "Keep that flame off me! Take her, and go!"
      - when: [player: {stranded_odo: true}]
        say: He is staring at the hole in her side.
      - when: [player: {took_oar: true}, boat: {launched: true}]
        say: >-
          "Board from the end of the jetty. That oar pulls a little to the left. He always said that it was
          the river."
      - when: [boat: {launched: true}]
        say: >-
          "Board her from the end of the jetty, and count out loud."
      - when: [odo: {willing: false}]
        arc: [tragedy, icarus, oedipus]
        who: odo
        say: Nobody crosses tonight. The river's too quiet under the noise. I've heard it like that once before.
        pages:
          - &trouble
            - {when: [stove], who: odo, say: And I can't think for the cold. Not a spark in the place.}
            - {when: [locket], who: odo, say: "I'd my boy's face on a chain, and the wind's had even that."}
      - when: [odo: {willing: false}]
        arc: [rags_to_riches, cinderella, man_in_a_hole]
        who: odo
        say: Nobody crosses tonight. Though that's the first light I've seen since dusk, and I'll own it's a sight.
        pages: [*trouble]
      - who: odo
        say: Nobody crosses tonight. Not without a better reason than I've heard yet.
        pages: [*trouble]
    guesses:
      apple: &no_fare
        - {when: [odo: {willing: true}], say: '"Keep it. You''ve further to go than I have."'}
        - '"It''s not the fare that''s wanting." He glances at the small boots by his door.'
      pine_knot: *no_fare
      tallow: *no_fare
      quilt: *no_fare
      bandage: '"It''s nowhere that you could tie up," he says, and glances at the small boots by his door.'
      spyglass: '"I''ve seen all I want of water. If you''ve something to tell me, tell it."'
      lantern:
        - when: [stove: {lit: false}]
          say: '"That''s two fingers warm," he says. "It won''t boil a kettle, held there."'
        - He holds his hands to it. "That's the last? Then keep it out of the wind by my post."
      axe: '"I''ve been asked for the ferry all manner of ways," he says, and waits until you put it away.'
      scarf: It goes round him not quite once. "Your Mam's knitting," he says. "Keep it on."
      whistle:
        - {when: [odo: {willing: true}], say: '"Save your breath for the pole."'}
        - The wind takes the notes off sideways. "What?" says Odo. It will have to be words.
      pole: '"That''s the thing. The wet end goes in the river."'
      locket: '"Keep it by you until you''re over," he says, not looking. "He always wanted to get across."'
      pitch: &not_me '"It''s not me that leaks."'
      moss: *not_me
      bung: *not_me
      ferry_wrack: *not_me
      sailcloth: *not_me
  boat:
    name: Ferry
    isa: landmark
    description:
      - when: [boat: {launched: true}]
        say: The ferry is ready. You can board her from the end of the jetty.
      - when: [boat: {sound: false}, pole]
        say: &leaking >-
          A flat green punt, with the river coming up through a seam as wide as your thumb. It wants something soft
          rammed in, and the flood has left all sorts along the bank.
      - when: [boat: {sound: false}]
        say: *leaking
        pages: [Her pole has gone too. The heron may have seen where.]
      - when: [odo: {willing: false}]
        say: The ferry is dry now, but she is Odo's, and he has not said that you may.
      - when: [pole]
        say: Dry, lent, and with something to push her by. Between her and the far bank lies a street of chimneys.
      - The ferry is dry now, but there is nothing to push her with. The heron may have seen where her pole went.
    answer:
      # There are fewer swans than dry feet, so the number on the cap is never the answer.
      sum: [[13, 15], [-6, -5], [2, 4]]
      question:
        - after: uproot_flood_post
          say: >-
            "A stroke for each foot of my post that's drowned, and one for each drowned house with a lodger."
            The post is in your bag. How many strokes?
        - >-
          "A stroke for each foot of my post that's drowned, and one for each drowned house with a lodger."
          How many strokes?
      wrong: >-
        "That's down somebody's chimney. It's the feet you can't see that count. And look at those roofs: they're
        not all empty."
    guesses:
      pine_knot:
        - when: [boat: {sound: false}]
          say: Sticky, but the wrong shape for a long seam. Something off the bank would squash in.
        - &tight She is tight already.
      apple:
        - when: [boat: {sound: false}]
          say: It bobs straight out. Something soft off the bank would stay put.
        - *tight
      bandage:
        - when: [boat: {sound: false}]
          say: The river strains through it. It needs something muddier, off the bank.
        - *tight
      quilt:
        - when: [boat: {sound: false}]
          say: It would drink the river and sink her. A fistful of something off the bank would do.
        - *tight
      tallow:
        - when: [boat: {sound: false}]
          say: The right idea, but an inch of candle and a yard of seam. There is more stuff on the bank.
        - *tight
      cobble:
        - when: [boat: {sound: false}]
          say: Now she has a leak and a stone in her. Something soft, off the bank, would squash in.
        - *tight
      feverfew:
        - when: [boat: {sound: false}]
          say: It is not that sort of ailment. Try the bank for something muddier.
        - *tight
      spyglass: It is a very large leak, or a very small boat.
      lantern: She is too wet to burn, which is lucky, and too wet to dry.
      axe:
        - {when: [boat: {sound: false}], say: She has a hole already.}
        - You have only just stopped the last one.
      scarf:
        - when: [boat: {sound: false}]
          say: Not Mam's scarf, unless nothing else will hold. Try what the flood has left on the bank first.
        - She is as snug as she is going to be.
      whistle: Da says never to whistle in a boat. There is wind enough.
      pitch: &dry She is tight already. Any more would be decoration.
      moss: *dry
      bung: *dry
      ferry_wrack: *dry
      sailcloth: She is tight already, and it is too far gone to hold the wind.
  heron:
    name: Heron
    personality: {conscientiousness: 0.9, extraversion: -0.4, neuroticism: -0.8}
    isa: landmark
    description:
      - when: [heron: {followed: true}]
        say: A grey heron on one leg. It has gone back to thinking about frogs.
      - A grey heron on one leg, staring at something in the reeds that is too long to swallow.
    guesses:
      apple: It is not a frog. The heron goes on staring into the reeds.
      spyglass: You follow its stare. One of those reeds is very straight.
      lantern: Its eye does not move from the reeds. What is it looking at?
      axe: It has a longer reach than you, and knows it.
      scarf: There is a great deal of neck, but it does not feel the cold.
      whistle: It waits until you have finished, like Mam.
      pole: It has two of its own.
  eel_trap:
    name: Eel trap
    isa: landmark
    description:
      - {after: free_eel, say: "A long wicker basket, with nobody knocking."}
      - A long wicker basket. Something is knocking about inside.
    guesses:
      axe: There is a perfectly good lid.
      lantern: It is wicker. You look from a little farther off.
  flood_post:
    name: Flood post
    isa: landmark
    description: >-
      It stands in a well that fills from the river, with a stripe to every foot. Burnt into the cap is
      {boat.answer_1} FEET. Only {boat.answer_2} stripes are above the water. Counts are given at the ferry.
    guesses:
      spyglass: It shows nothing under the water. The cap and the dry stripes tell you all that you need.
      lantern: The water is too brown to see into. But the cap says how long the post is, and you can see what is dry.
      axe: '"Read it, don''t fell it!" Odo shouts.'
      pole: You cannot feel the bottom. Whoever burnt the number into the cap has saved you the trouble.
      scarf: It has stripes enough.

  # For the leak.
  ferry_wrack:
    name: Flood wrack
    isa: earned
    unique: true
    description:
      - {when: [boat: {sound: false}], say: "Straw, weed and blue clay, left by the flood. It squashes into any shape."}
      - Straw, weed and blue clay, with no leak left to stop.
    no_use: That would only make it muddy. Wrack is for stopping leaks.
    guesses:
      lantern: It is far too wet to burn.
      axe: It is soft enough for fingers.
  pitch_pot:
    name: Pitch pot
    description:
      - when: [pitch_pot: {empty: true}]
        say: An iron pot, scraped clean.
      - An iron pot of boat pitch, stone cold and set hard.
    guesses:
      pine_knot: &unlit It would warm the pot if it were alight. You have something that is.
      tallow: *unlit
      cobble: It rings like a bell. Da never hit his; he stood it by the fire.
      axe: The axe bounces. Da never hit his; he stood it by the fire.
  pitch:
    name: Soft pitch
    isa: earned
    description: A warm black lump on a stick. It would keep the water out of anything.
  moss:
    name: Bog moss
    isa: loose
    description: A soft green cushion. Wherever it is wet, it swells.
  sailcloth:
    name: Old sail
    isa: loose
    description: A brown sail, more patch than sail. There is about one patch more left in it.
  duck_nest:
    name: Duck's nest
    description:
      - when: [boat: {sound: true}]
        say: A duck, sitting on four eggs.
      - A duck sits tight on four eggs, in a nest of thick down. The rain runs straight off it.
    guesses:
      apple: She will not leave the eggs for it. There is loose down all round her.
      lantern: She wants them warm, not boiled.
      whistle: She says what she thinks of it, in one word.
      axe: No.
  otter:
    name: Otter
    personality: {openness: 0.8, conscientiousness: -0.7, extraversion: 0.8, agreeableness: 0.5}
    thinks: chance
    description:
      - when: [otter: {caught: true}]
        say: A young otter, lying on its back and looking for something else to steal.
      - A young otter, juggling the ferry's cork bung. It clearly wants to be chased.
    guesses:
      apple: &toy
        - {when: [otter: {caught: true}], say: "It juggles that for a bit, and hands it back."}
        - It juggles both, and bowls yours back. It will not swap. It wants to be chased.
      pine_knot: *toy
      cobble: *toy
      tallow: *toy
      moss: *toy
      locket: Not that. It is somebody's.
      axe: It would only want to juggle it. Legs are what this game needs.
      pole: It ducks, delighted. Legs are what this game needs.
      whistle: It whistles back, better, and looks over its shoulder to see if you are coming.
      scarf: It would love that. You would never see it again.
      lantern: It admires itself in the glass.
  bung:
    name: Cork bung
    isa: earned
    description: Somewhat chewed. There is green paint round the rim.


  # For a pole.
  pole:
    name: Pole
    isa: earned
    unique: true
    description:
      - after: uproot_flood_post
        say: >-
          Odo's flood post, with a stripe to every foot. Burnt into the cap is {boat.answer_1} FEET. Only the top
          {boat.answer_2} stripes are dry.
      - {after: take_oar, say: "Tam's oar. It is long enough to pole the ferry with."}
      - Twice your height, and stout enough to push the ferry.
  sapling:
    name: Young ash
    description: Straight as a rule, twice your height, and much too well rooted to pull up.
    guesses:
      lantern: Green wood, in the rain. It would only sulk.
  memorial_oar:
    name: Garlanded oar
    description: A long oar set upright and hung with dry flowers. TAM, AGED 12. It would reach the river bed.
    guesses:
      axe: It would lift out, if you could bring yourself to.
      lantern: The letters have been cut again, lately, to keep them sharp.
  drifting_pole:
    name: Snagged pole
    description: The ferry's own pole, caught on a snag where the water runs fastest.
    guesses:
      bandage: It unrolls, and floats off sideways. Somebody will have to get wet.
      cobble: A hit! It stays snagged. Somebody will have to get wet.
      scarf: You cast, and fall a yard short. Somebody will have to get wet.
      axe:
        - {when: [pole], say: You have a pole already. The river may keep that one.}
        - The snag is out of the axe's reach. Somebody will have to get wet.
  washing_line:
    name: Washing line
    description: Odo's enormous spotted drawers, held aloft by a long forked prop.
    guesses:
      lantern: It would take until spring to dry those.
      axe: The prop is only leaning there.


  # For Odo.
  stove:
    name: Odo's stove
    description:
      - when: [stove: {lit: true}]
        say: A little pot-bellied stove, purring.
      - A little pot-bellied stove, laid and cold, with a kettle on top. Odo keeps looking at it.
    guesses:
      pine_knot: &laid It has fuel enough. What it has not got is a flame.
      tallow: *laid
      axe: There is kindling in it already.
  locket:
    name: Tin locket
    isa: loose
    description: Inside is a drawing of a boy with Odo's ears.

  # Only ever pictured.
  ferry_roof: {name: Drowned house, spawnable: false, description: "Only the roof is left."}
  ferry_heap: {name: Flood wrack, spawnable: false, sprite: ferry_wrack, description: "No leak is left to stop."}
  ferry_swan: {name: Swan, spawnable: false, description: "It has taken the top floor."}
  ferry_weir: {name: Weir, spawnable: false, description: "The whole river, falling downstairs."}
  ferry_pole: {name: Ferry pole, spawnable: false, description: "Wet at one end."}
  ferry_turnip: {name: Turnip, spawnable: false, description: "Just the size of the hole."}
  ferry_wave: {name: Flood wave, spawnable: false, description: "Brown water, with somebody's gate on it."}
  ferry_tree: {name: Floating tree, spawnable: false, description: "Roots and all."}
  ferry_cow: {name: Drowned cow, spawnable: false, description: "From some farm upstream."}
  ferry_stump: {name: Sunken stump, spawnable: false, description: "Sharp, and just under the water."}
  ferry_street: {name: Drowned street, spawnable: false, description: "Chimneys and a garden gate."}
  ferry_stars: {name: Stars, spawnable: false, description: "The river is full of them."}
  ferry_drawers: {name: Odo's drawers, spawnable: false, description: "Enormous, and spotted."}
  ferry_slack_line: {name: Slack line, spawnable: false, description: "It misses its prop."}
  ferry_mug: {name: Mug, spawnable: false, description: "Chipped, and clean."}
  ferry_boots: {name: Small boots, spawnable: false, description: "Greased this week."}
  ferry_eel: {name: Eel, spawnable: false, description: "It is not a pole."}
  ferry_frog: {name: Frog, spawnable: false, description: "It was minding its own business."}
  ferry_duck: {name: Duck, spawnable: false, description: "Off her nest."}
  ferry_eggs: {name: Duck eggs, spawnable: false, description: "Four of them."}
  ferry_down: {name: Duck down, spawnable: false, description: "A handful."}
  ferry_sock: {name: Sock, spawnable: false, description: "One of yours."}
  ferry_clay: {name: Blue clay, spawnable: false, description: "As smooth as butter."}
  ferry_garland: {name: Garland, spawnable: false, description: "Dry flowers."}
  ferry_fence: {name: Little fence, spawnable: false, description: "To keep the deer off."}

rules:
  # Need: Odo's leave.
  tell_odo:
    action: Tell him about the boats
    areas: [ferry]
    inputs: [odo: {willing: false}]
    outputs: [odo: {willing: true, won_by: trust}]
    hint: Odo has a reason for saying no. Find it out, before you give him yours.
    hints: [Ask him about what stands by his door.]
    shown_after: ask_about_tam
    reply: Then you know what it is to wait. Seven boats are out, and my Da's in the Kittiwake.
    cues:
      - &to_odo {move: player, to: odo, seconds: 0.4}
      - {face: player, to: odo}
      - {face: odo, to: player}
    outcomes:
      shakes_hands:
        formerly: [tell_odo]
        affect: [0.2, 0.05]
        feeling: pride
        stirs: {odo: admiration}
        cues:
          - {pose: player, how: reach}
          - {pose: odo, how: reach, seconds: 0.5}
          - {shake: player, meanwhile: true}
          - {shake: odo, seconds: 0.9}
          - {pose: odo, how: stand}
          - *stand
        text:
          - say: >-
              "And it's you they've sent?" He shakes your hand. "She's yours."
            pages:
              - &rule
                who: odo
                say: >-
                  To miss the chimneys: a stroke for each foot of
                  my post that's drowned, and one for each drowned house with a lodger. Then turn.
      long_silence:
        affect: [0.03, -0.2]
        feeling: quiet
        cues:
          - {face: odo, to: right, seconds: 1}
          - {burst: tears, at: odo, height: 1.2, seconds: 1}
          - {pose: odo, how: bow, seconds: 0.5}
          - {pose: odo, how: stand}
        text:
          - say: >-
              Odo hears you out, and then he hears the river out. "Take her, then."
            pages: [*rule]
      rolls_his_sleeves:
        affect: [0.16, 0.24]
        feeling: hope
        stirs: {odo: hopeful}
        cues:
          - {say: "The Kittiwake?", who: odo, seconds: 1}
          - {appear: odo, scale: 1.15, seconds: 0}
          - {pose: odo, how: jump, seconds: 0.9}
          - {pose: odo, how: stand}
        text:
          - say: >-
              "Your Da pulled me out of this river once! Take her, and may she fly!"
            pages: [*rule]
      river_rising:
        formerly: [warn_of_flood]
        affect: [-0.1, 0.3]
        feeling: alarm
        stirs: {odo: fear}
        cues:
          - {sound: rumble}
          - {move: odo, to: [15.6, 8.2], seconds: 0.8, meanwhile: true}
          - {move: player, to: [17, 8.2], seconds: 0.8}
          - {appear: ferry_wave, at: [18.6, 3], seconds: 0.1}
          - {move: ferry_wave, to: [18.8, 14], seconds: 2.2, meanwhile: true}
          - {wait: 0.8}
          - {pose: boat, how: rock}
          - {burst: splash}
          - {move: player, by: [-0.7, 0], height: 0.5, seconds: 0.3}
          - {pose: player, how: swing, seconds: 1.1}
          - {vanish: ferry_wave, meanwhile: true}
          - {pose: boat, how: stand}
          - *stand
          - {move: player, height: 0, seconds: 0.3}
        text:
          - say: >-
              Odo hoists you clear of a wall of water. "If you'll face that, take her."
            pages: [*rule]
      heard_it_before:
        affect: [-0.24, -0.08]
        feeling: sorrow
        outputs: [odo: {willing: true, won_by: locket}]
        stirs: {odo: sad}
        cues:
          - {wait: 0.6}
          - {move: odo, by: [0.7, 0.6], seconds: 0.7}
          - {pose: odo, how: bow}
          - {burst: tears, at: odo, height: 1, seconds: 0.9}
        text:
          - say: >-
              "My Tam was going for help, too," he says. "He was about your size." He looks at his boots.
              "Take her. I can't watch."
            pages: [*rule]
  light_stove:
    action: Light it
    areas: [ferry]
    inputs: [stove: {lit: false}, odo: {willing: false}]
    outputs: [odo: {willing: true, won_by: tea}, stove: {lit: true}]
    hint: Odo is cold, and you have the only flame.
    shown_after: [odo, stove]
    tried_with: lantern
    not_yet:
      - {when: [stove: {lit: true}], say: It is purring already.}
    cues:
      - {move: player, to: stove, seconds: 0.4}
      - {face: player, to: stove}
      - {pose: player, how: reach, seconds: 0.5}
      - {appear: stove}
      - {burst: smoke, at: stove, height: 1.2}
      - *stand
      - {move: odo, to: stove, by: [-1.3, -0.05], seconds: 0.7, meanwhile: true}
      - {move: player, to: stove, by: [0.9, 0.3], seconds: 0.7}
      - {face: odo, to: stove}
      - {face: player, to: stove}
      - {appear: ferry_mug, at: stove, seconds: 0}
      - {carry: ferry_mug, who: odo}
    outcomes:
      one_mug:
        formerly: [light_stove]
        affect: [0.2, -0.26]
        feeling: comfort
        stirs: {odo: calm}
        influences: {odo: warmth}
        cues:
          - {wait: 0.5}
          - {carry: ferry_mug, by: [-0.25, 0.2], seconds: 0.6}
          - {pose: player, how: crouch, seconds: 0.7}
        text:
          - say: >-
              You share one mug. "Take the boat," he says comfortably.
            pages: [*rule]
      two_mugs:
        affect: [-0.2, -0.15]
        feeling: sorrow
        outputs: [odo: {willing: true, won_by: locket}, stove: {lit: true}]
        stirs: {odo: sad}
        influences: {odo: warmth}
        cues:
          - {appear: ferry_mug#2, at: stove, by: [0.2, 0.6], scale: 0.7}
          - {pose: odo, how: bow}
          - {burst: smoke, at: stove, height: 1, seconds: 1.2}
        text:
          - say: >-
              Odo takes down two mugs without thinking. The small one has TAM on it. "Take the boat," he says.
            pages: [*rule]
  return_locket:
    action: Give him the locket
    areas: [ferry]
    inputs: [odo: {willing: false}, locket]
    outputs: [odo: {willing: true, won_by: locket}]
    hint: That locket belongs to someone here.
    hidden: true
    cues:
      - *to_odo
      - {face: player, to: odo}
      - {face: odo, to: player}
      - {carry: locket, by: [0.12, 0.18]}
      - {pose: player, how: reach, seconds: 0.4}
      - {carry: locket, who: odo}
      - *stand
    outcomes:
      holds_it_shut:
        formerly: [return_locket]
        affect: [-0.2, -0.22]
        feeling: sorrow
        stirs: {odo: {sad: 1, gratitude: 0.9}}
        cues:
          - {move: odo, by: [0.6, 0.2], seconds: 0.4}
          - {pose: odo, how: bow, seconds: 1}
        text:
          - when: [player: {took_oar: true}]
            say: >-
              Odo holds it shut, and looks at the oar. "He wanted to cross at night, too," he says at last.
              "Take her. I'm tired of minding."
            pages: [*rule]
          - say: >-
              It was his drowned boy's. "He wanted to cross at night, too. Take her."
            pages: [*rule]
      opens_it:
        affect: [0.22, -0.08]
        feeling: tenderness
        outputs: [odo: {willing: true, won_by: trust}]
        stirs: {odo: gratitude}
        cues:
          - {light: odo, how: flash, size: 4}
          - {burst: tears, at: odo, height: 1}
          - {pose: odo, props: {willing: true}}
          - {shake: odo, seconds: 1}
        text:
          - say: >-
              Inside is his drowned boy. "I thought I'd lost him twice. Take the boat, child."
            pages: [*rule]
  pipe_for_odo:
    action: Play him a tune
    areas: [ferry]
    inputs: [odo: {willing: false}, whistle]
    outputs: [odo: {willing: true, won_by: jig}, whistle]
    offer: planned
    hint: Odo has not heard music for a long time.
    hidden: true
    cues:
      - *to_odo
      - {face: player, to: odo}
      - {face: odo, to: player}
      - {appear: glade_pipe, at: player, seconds: 0}
      - {carry: glade_pipe, by: [0.03, 0.03], seconds: 0}
      - {sound: jig}
      - {appear: slow_air, at: player, by: [0.2, 0.1], height: 1.2, seconds: 0.1}
      - {move: slow_air, height: 1.9, seconds: 1, meanwhile: true}
      - {pose: player, how: rock, seconds: 1}
      - {vanish: slow_air, meanwhile: true}
    outcomes:
      dances:
        formerly: [pipe_for_odo]
        affect: [0.25, 0.25]
        feeling: joy
        stirs: {odo: happy}
        cues:
          - {pose: odo, how: dance, props: {willing: true}}
          - {pose: player, how: dance}
          - {move: odo, by: [1, 0.8], seconds: 0.8}
          - {move: odo, by: [-0.7, 0.7], seconds: 0.8}
          - {move: odo, to: home, seconds: 0.8}
        text:
          - when: [player: {took_oar: true}]
            say: >-
              "That was Tam's tune," he says, looking at the oar. One wader starts tapping. Soon he is
              thundering round the landing, laughing, and you may have any boat you like.
            pages: [*rule]
          - say: >-
              Soon he is thundering round the landing, and you may have any boat you like.
            pages: [*rule]
      tams_tune:
        affect: [-0.22, 0.08]
        feeling: dismay
        outputs: [odo: {willing: true, won_by: locket}, whistle]
        stirs: {odo: sad}
        cues:
          - {shake: odo, meanwhile: true}
          - {pose: player, how: tremble}
          - {say: Not that one!, who: odo, seconds: 1.1}
          - *stand
          - {move: odo, by: [0.7, 0.6], seconds: 0.4}
          - {pose: odo, how: bow, seconds: 0.5}
        text:
          - say: >-
              It was his drowned boy's tune. "Take the boat. Only stop."
            pages: [*rule]
  threaten_odo:
    action: Threaten to fire his reeds
    tags: [cruel]
    areas: [ferry]
    inputs: [odo: {willing: false}]
    outputs: [odo: {willing: true, won_by: threat}, player: {hard: true}]
    hint: Odo's living is dry reeds, and you are holding a flame.
    reply: Lend her, or I'll put this flame to your reeds.
    cues:
      - {move: player, to: [10.4, 7.3], seconds: 0.7}
      - {face: player, to: right}
      - {pose: player, how: reach}
      - {face: odo, to: player}
    outcomes:
      screams:
        formerly: [threaten_odo]
        affect: [-0.3, 0.25]
        feeling: shame
        stirs: {odo: terrified}
        cues:
          - {pose: player, how: strike}
          - {burst: smoke, at: [10.8, 6], height: 1, seconds: 0.7}
          - {burst: smoke, at: [11.2, 6], height: 1}
          - {pose: odo, how: tremble}
          - {say: Take her!, who: odo, seconds: 1.2}
          - *stand
        text:
          - say: >-
              You swing the lantern at his winter's thatch until the tips smoke. "Take her!" he screams. "Take
              her, you wicked child!"
            pages:
              - &rule_spat
                who: odo
                say: >-
                  You'll have the rule, for the boat's sake, or you'll hit a chimney. A stroke for each foot of my
                  post that's drowned, and one for each drowned house with a lodger. Then turn.
      shrugs:
        affect: [-0.12, -0.04]
        feeling: shame
        stirs: {odo: {anger: 0.6}}
        cues:
          - {wait: 0.6}
          - {say: You only had to ask., who: odo, seconds: 1.4}
          - {pose: player, how: bow, seconds: 0.5}
        text:
          - say: >-
              You hold the lantern by his winter's thatch. He looks at it, and at you. "You only had to ask,"
              he says. "Take her."
            pages: [*rule_spat]

  # Need: stop the leak.
  give_up_scarf:
    action: Ram flood wrack into the seam
    areas: [ferry]
    inputs: [boat: {sound: false}]
    outputs: [boat: {sound: true}]
    hint: Something soft will stop a leak for one crossing.
    hints: [Pick up what the flood has left on the bank. Then use it on the ferry.]
    hidden: true
    tried_with: ferry_wrack
    cues:
      - &to_boat {move: player, to: boat, by: [-1.3, 0.1], seconds: 0.4}
      - {face: player, to: boat}
      - {pose: player, how: crouch, seconds: 0.5}
    outcomes:
      clay:
        affect: [0.1, -0.2]
        feeling: quiet
        cues:
          - {appear: ferry_clay, at: player, seconds: 0}
          - {carry: ferry_clay, by: [0.12, 0.18]}
          - {pose: player, how: push}
          - {move: ferry_clay, to: boat, by: [0, 0.05], height: 0.3, hop: 0.3, seconds: 0.5}
          - {vanish: ferry_clay, seconds: 0.2}
          - {appear: boat}
          - {pose: player, how: stand, seconds: 0.4}
        text: You thumb the blue clay along the seam, and the trickle stops.
      turnip:
        when: [player: {fawn_lost: false}]
        affect: [0.2, 0.16]
        feeling: amusement
        cues:
          - {appear: ferry_turnip, at: [17, 5.4]}
          - {pose: ferry_turnip, how: rock}
          - {move: ferry_turnip, to: [17.4, 6.4], seconds: 0.9}
          - {move: ferry_turnip, to: boat, by: [0, 0.05], height: 0.4, hop: 0.6, seconds: 0.4}
          - {ride: boat, by: [0, -0.4], seconds: 0.4}
          - {pose: player, how: jump}
          - {sound: thud}
          - {appear: boat}
          - {move: player, to: boat, by: [-1.3, 0.1], hop: 0.4, seconds: 0.4}
          - *stand
        text: One round hole is left. A turnip bobs by, exactly the size.
      plank_goes:
        affect: [-0.14, 0.28]
        feeling: alarm
        cues:
          - {pose: player, how: push, seconds: 0.6}
          - {sound: splash}
          - {burst: splash, at: boat}
          - {shake: boat, meanwhile: true}
          - {fall: player, by: [-0.6, 0], seconds: 0.4}
          - {burst: splash, seconds: 0.5}
          - *stand
          - {move: player, to: boat, by: [-1.3, 0.1], seconds: 0.3}
          - {pose: player, how: push, seconds: 0.6}
          - {appear: boat}
          - {pose: player, how: stand, seconds: 0.4}
        text: The plank lets go, and the river is in your lap! You jam it back, and it holds.
      scarf:
        formerly: [give_up_scarf]
        when: [scarf]
        affect: [-0.16, -0.16]
        feeling: sorrow
        cues:
          - {appear: scarf#2, at: player, scale: 0.7, seconds: 0}
          - {carry: scarf#2, by: [0.12, 0.18]}
          - {pose: player, how: push}
          - {move: scarf#2, to: boat, by: [0, 0.05], height: 0.3, hop: 0.3, seconds: 0.5}
          - {vanish: scarf#2, seconds: 0.2}
          - {appear: boat}
          - {pose: player, how: bow, seconds: 0.8}
        text: You bind it with the end of Mam's scarf, and watch the red go black.
      bails_and_bails:
        affect: [-0.22, 0.04]
        feeling: weariness
        cues:
          - {pose: player, how: strike}
          - {burst: splash, at: boat, seconds: 0.7}
          - {burst: splash, seconds: 0.6}
          - {appear: ferry_sock, at: player, seconds: 0}
          - {carry: ferry_sock, by: [0.12, 0.18]}
          - {pose: player, how: push}
          - {move: ferry_sock, to: boat, by: [0, 0.05], height: 0.3, hop: 0.3, seconds: 0.5}
          - {vanish: ferry_sock, seconds: 0.2}
          - {appear: boat}
          - {pose: player, how: bow, seconds: 0.4}
        text: It stays put at last, in your own sock. You are wet to the neck.
  soften_pitch:
    action: Warm the pitch at your flame
    areas: [ferry]
    inputs: [pitch_pot: {empty: false}, boat: {sound: false}]
    outputs: [pitch, pitch_pot: {empty: true}, boat]
    hint: Pitch softens when it is warmed.
    hidden: true
    tried_with: lantern
    not_yet:
      - {when: [pitch_pot: {empty: true}], say: There is nothing left in it to warm.}
      - {when: [boat: {sound: true}], say: "It would soften, but the leak is stopped already."}
    cues:
      - {move: player, to: pitch_pot, seconds: 0.4}
      - {face: player, to: pitch_pot}
      - {pose: player, how: crouch}
      - {light: pitch_pot, size: 3, seconds: 0.8}
    outcomes:
      shines:
        formerly: [soften_pitch]
        affect: [0.06, -0.18]
        feeling: quiet
        cues:
          - {wait: 0.6}
          - {appear: pitch_pot}
          - {carry: pitch, by: [0.12, 0.18]}
          - {pose: player, how: stand, seconds: 0.4}
        text: Slowly the black skin shines, and sags.
      flares:
        affect: [-0.1, 0.24]
        feeling: alarm
        cues:
          - {sound: thud}
          - {light: pitch_pot, how: flash, size: 10, meanwhile: true}
          - {burst: smoke, at: pitch_pot, height: 0.5}
          - {fall: player, seconds: 0.4}
          - {wait: 0.5}
          - *stand
          - {sound: knock}
          - {shake: pitch_pot}
          - {appear: pitch_pot}
          - {carry: pitch, by: [0.12, 0.18]}
          - {pose: player, how: stand, seconds: 0.4}
        text: It goes up with a woof. You feel for your eyebrows.
      smells_of_da:
        affect: [0.16, 0.05]
        feeling: comfort
        cues:
          - {burst: smoke, at: pitch_pot, height: 0.5}
          - {pose: player, how: rock, seconds: 1}
          - {appear: pitch_pot}
          - {carry: pitch, by: [0.12, 0.18]}
          - {pose: player, how: stand, seconds: 0.4}
        text: It softens, and smells of Da's hands.
  pay_seam:
    action: Pitch the seam
    areas: [ferry]
    inputs: [boat: {sound: false}, pitch]
    outputs: [boat: {sound: true}]
    hint: The soft pitch goes into the ferry's seam.
    hidden: true
    cues:
      - *to_boat
      - {face: player, to: boat}
      - {carry: pitch, by: [0.12, 0.18]}
      - {pose: player, how: push}
      - {move: pitch, to: boat, by: [0, 0.05], height: 0.3, hop: 0.3, seconds: 0.5}
      - {vanish: pitch, seconds: 0.2}
    outcomes:
      tidy_job:
        formerly: [pay_seam]
        affect: [0.17, -0.1]
        feeling: pride
        cues:
          - {appear: boat}
          - {pose: player, how: stand, seconds: 0.4}
        text: One smooth line, and the trickle stops.
      scalded:
        formerly: [scald_hand]
        affect: [-0.25, 0.26]
        feeling: pain
        cues:
          - {burst: smoke, at: boat}
          - {pose: player, how: tremble}
          - {say: Ow! Ow!, seconds: 1.1}
          - {appear: boat}
          - {pose: player, how: stand, seconds: 0.4}
        text: It sticks to your hand, burning. You howl, and hold it there.
  pack_moss:
    action: Pack the seam with moss
    areas: [ferry]
    inputs: [boat: {sound: false}, moss]
    outputs: [boat: {sound: true}]
    hint: Moss swells when it is wet.
    hidden: true
    cues:
      - *to_boat
      - {face: player, to: boat}
      - {carry: moss, by: [0.12, 0.18]}
      - {pose: player, how: push}
      - {move: moss, to: boat, by: [0, 0.05], height: 0.3, hop: 0.3, seconds: 0.5}
      - {vanish: moss, seconds: 0.2}
    outcomes:
      pinch_by_pinch:
        formerly: [pack_moss]
        affect: [0.08, -0.24]
        feeling: quiet
        cues:
          - {wait: 0.9}
          - {appear: boat}
          - {pose: player, how: stand, seconds: 0.4}
        text: Pinch by pinch, the trickle stops.
      cold_work:
        affect: [-0.18, -0.12]
        feeling: weariness
        cues:
          - {burst: splash, at: boat, seconds: 0.9}
          - {appear: boat}
          - {pose: player, how: tremble, seconds: 0.9}
        text: By the time it holds you cannot feel your hands.
  patch_with_sail:
    action: Patch the seam with the old sail
    areas: [ferry]
    inputs: [boat: {sound: false}, sailcloth]
    outputs: [boat: {sound: true}]
    hint: Canvas will stop a leak.
    hidden: true
    cues:
      - *to_boat
      - {face: player, to: boat}
      - {carry: sailcloth, by: [0.12, 0.18]}
    outcomes:
      sucks_tight:
        affect: [0.16, 0.14]
        feeling: pride
        cues:
          - {pose: player, how: push}
          - {move: sailcloth, to: boat, by: [0, 0.05], height: 0.3, hop: 0.3, seconds: 0.5}
          - {vanish: sailcloth, seconds: 0.2}
          - {appear: boat}
          - {pose: player, how: jump, seconds: 0.9}
          - *stand
        text: The river itself sucks it tight into the seam. It works!
      wraps_you:
        affect: [-0.14, 0.26]
        feeling: fright
        cues:
          - {appear: sailcloth, scale: 1.7, seconds: 0}
          - {carry: sailcloth, by: [-0.3, 0.25], seconds: 0.2}
          - {pose: player, how: tremble}
          - {move: player, to: [18, 7.1], seconds: 1}
          - {sound: splash}
          - {burst: splash}
          - {pose: player, how: sink, seconds: 0.6}
          - {move: sailcloth, to: boat, by: [0, 0.1], seconds: 0.3}
          - {vanish: sailcloth, seconds: 0.2}
          - {appear: boat}
          - {move: player, to: boat, by: [-1.3, 0.1], seconds: 0.5}
          - *stand
        text: The gale wraps you in it, and walks you into the river. It does stop the leak.
  ask_duck:
    action: Gather the loose down
    areas: [ferry]
    inputs: [duck_nest, boat: {sound: false}]
    outputs: [boat: {sound: true}, duck_nest]
    hint: There is down caught in the reeds all round the nest.
    cues:
      - {move: fawn, to: [3, 11], seconds: 0.4, meanwhile: true}
      - {move: player, to: duck_nest, by: [-0.9, -0.05], seconds: 0.4}
      - {face: player, to: duck_nest}
      - {pose: player, how: crouch}
      - {appear: ferry_down, at: duck_nest, by: [0, 0.3], seconds: 0.2}
      - {carry: ferry_down, by: [0.12, 0.18]}
    outcomes:
      shows_the_eggs:
        formerly: [ask_duck]
        affect: [0.24, -0.1]
        feeling: tenderness
        cues:
          - {pose: duck_nest, how: rock}
          - {say: Wek., who: duck_nest, seconds: 0.9}
          - {pose: duck_nest, how: stand}
          - *stand
          - &dark {fade: out, seconds: 0.2}
          - &at_boat {move: player, to: boat, by: [-1.3, 0.1], seconds: 0}
          - &see_boat {camera: boat, seconds: 0}
          - &face_boat {face: player, to: right}
          - &light {fade: in, seconds: 0.2}
          - &down_in {move: ferry_down, to: boat, by: [0, 0.05], height: 0.3, seconds: 0.4}
          - &down_gone {vanish: ferry_down, seconds: 0.1}
          - &mended {appear: boat}
          - *dark
          - &back {move: player, to: home, seconds: 0}
          - &see_her {camera: player, seconds: 0}
          - *light
        text: She lets you see the eggs. The down just stops the leak.
      empty_nest:
        affect: [-0.22, -0.06]
        feeling: pity
        cues:
          - {sound: silence, seconds: 8}
          - {pose: player, how: bow, seconds: 1.1}
          - *stand
          - *dark
          - *at_boat
          - *see_boat
          - *face_boat
          - *light
          - *down_in
          - *down_gone
          - *mended
          - *dark
          - *back
          - *see_her
          - *light
        text: Her eggs are stone cold. She goes on sitting while you stop the leak.
  rob_nest:
    action: Tear the nest from under her
    tags: [cruel]
    areas: [ferry]
    inputs: [duck_nest, boat: {sound: false}]
    outputs: [boat: {sound: true}, player: {hard: true}]
    offer: planned
    hint: Duck down would plug the ferry.
    shown_after: duck_nest
    cues:
      - {move: fawn, to: [3, 11], seconds: 0.4, meanwhile: true}
      - {move: player, to: duck_nest, by: [-0.9, -0.05], seconds: 0.4}
      - {face: player, to: duck_nest}
      - {pose: player, how: pull}
      - {shake: duck_nest}
      - {vanish: duck_nest, seconds: 0}
      - {appear: ferry_eggs, at: [3, 13], seconds: 0}
      - {appear: ferry_duck, at: [3, 13], height: 0.4, seconds: 0}
      - {appear: ferry_down, at: duck_nest, by: [0, 0.3], seconds: 0.2}
      - {carry: ferry_down, by: [0.12, 0.18]}
    outcomes:
      eggs_roll:
        formerly: [rob_nest]
        affect: [-0.3, 0.1]
        feeling: shame
        cues:
          - {sound: silence, seconds: 8}
          - {pose: ferry_duck, how: tremble}
          - {move: ferry_eggs, to: [5, 13], seconds: 0.5}
          - {burst: splash, at: ferry_eggs}
          - {vanish: ferry_eggs}
          - *stand
          - *dark
          - *at_boat
          - *see_boat
          - *face_boat
          - *light
          - *down_in
          - *down_gone
          - *mended
          - *dark
          - *back
          - *see_her
          - *light
        text: >-
          The duck beats at your arms, and the eggs roll into the water one after another. You run the down to
          the ferry, and it stops the leak.
      duck_flees:
        affect: [-0.12, 0.1]
        feeling: shame
        cues:
          - {move: ferry_duck, by: [5, -1.5], height: 1.5, seconds: 0.8}
          - {vanish: ferry_duck, seconds: 0.1}
          - *stand
          - *dark
          - *at_boat
          - *see_boat
          - *face_boat
          - *light
          - *down_in
          - *down_gone
          - *mended
          - *dark
          - *back
          - *see_her
          - *light
        text: >-
          The duck goes off across the water, shouting. You leave her eggs on the bare mud, and stop the leak
          with their bed.
  chase_otter:
    action: Chase it
    areas: [ferry]
    inputs: [otter: {caught: false}, boat: {sound: false}]
    outputs: [bung, otter: {caught: true}, boat]
    hint: The otter will only give up the bung for a game.
    cues:
      - {pose: otter, how: jump}
      - {move: player, to: otter, seconds: 0.4}
      - {pose: otter, how: lie}
      - {move: otter, to: [15.6, 13.3], seconds: 0.7, meanwhile: true}
      - {pose: player, how: lie}
      - {wait: 0.3}
    outcomes:
      mudslide:
        formerly: [chase_otter]
        affect: [0.2, 0.25]
        feeling: delight
        stirs: {otter: happy}
        cues:
          - {move: player, to: [14, 13.2], seconds: 0.7}
          - {burst: splash, at: otter}
          - {pose: otter, how: stand}
          - {appear: otter}
          - {appear: bung, at: otter, seconds: 0}
          - {carry: bung, by: [0.12, 0.18], seconds: 0.5}
          - {pose: player, how: jump, seconds: 0.9}
          - *stand
        text: Down the mudslide you both go. It awards you the bung.
      into_the_river:
        affect: [-0.14, 0.27]
        feeling: fright
        cues:
          - {move: player, to: [15, 13.8], seconds: 0.6}
          - {sound: splash}
          - {burst: splash}
          - {pose: player, how: sink}
          - {pose: otter, how: stand}
          - {appear: otter}
          - {shake: player}
          - {appear: bung, at: otter, seconds: 0}
          - {carry: bung, by: [0.12, 0.18], seconds: 0.3}
          - *stand
          - {move: player, to: [13.6, 13], seconds: 0.4}
        text: You slide right into the current. The bung floats into your ear.
  fit_bung:
    action: Stamp the bung in
    areas: [ferry]
    inputs: [boat: {sound: false}, bung]
    outputs: [boat: {sound: true}]
    hint: The bung fits a hole in the ferry.
    hidden: true
    cues:
      - *to_boat
      - {face: player, to: boat}
      - {carry: bung, by: [0.12, 0.18]}
      - {pose: player, how: push}
      - {move: bung, to: boat, by: [0, 0.05], height: 0.3, hop: 0.3, seconds: 0.5}
      - {vanish: bung, seconds: 0.2}
    outcomes:
      tight:
        formerly: [fit_bung]
        affect: [0.12, 0.1]
        feeling: amusement
        cues:
          - {ride: boat, seconds: 0.3}
          - {pose: player, how: jump, seconds: 0.45}
          - {sound: thud}
          - {burst: splash, at: boat}
          - {appear: boat}
          - {move: player, to: boat, by: [-1.3, 0.1], hop: 0.4, seconds: 0.4}
          - *stand
        text: One stamp, one last rude squirt, and she is tight.
      chewed:
        affect: [-0.12, 0.08]
        feeling: unease
        cues:
          - {appear: boat}
          - *stand
          - {shake: boat}
          - {face: player, to: left, seconds: 0.6}
        text: It goes in with one finger. You try not to look at it.

  # Need: a pole.
  watch_with_heron:
    action: Follow its stare
    areas: [ferry]
    inputs: [heron: {followed: false}, boat: {launched: false}]
    outputs: [pole, heron: {followed: true}, boat]
    hint: The heron is staring at something in the reeds.
    cues:
      - {move: player, to: [9.4, 12.9], seconds: 0.5}
      - {face: player, to: left}
      - {face: heron, to: left}
      - {appear: ferry_pole, at: [7.4, 12.7]}
    outcomes:
      too_straight:
        formerly: [watch_with_heron]
        affect: [0.08, -0.24]
        feeling: quiet
        cues:
          - {wait: 1}
          - {move: player, to: [8.4, 12.9], seconds: 0.6}
          - {pose: player, how: pull}
          - {burst: splash, seconds: 0.6}
          - &hold_pole {carry: ferry_pole, by: [0.2, 0.25]}
          - *stand
          - {move: player, to: [9.4, 12.9], seconds: 0.6}
          - &stow_pole {vanish: ferry_pole, seconds: 0.15}
        text: One of the reeds is too straight. You draw out the pole.
      fawn_finds_it:
        formerly: [fawn_finds_pole]
        when: [fawn: {follows: true}]
        affect: [0.22, -0.06]
        feeling: delight
        stirs: {fawn: pride}
        cues:
          - {move: fawn, to: [8, 12.8], hop: 0.3, seconds: 0.9}
          - {pose: fawn, how: bow, seconds: 0.5}
          - {carry: ferry_pole, who: fawn}
          - {pose: fawn, how: stand}
          - {move: fawn, to: player, seconds: 0.5}
          - *hold_pole
          - {pose: fawn, how: jump, seconds: 0.4}
          - *stow_pole
        text: The fawn fetches the lost pole, pleased with you both.
      vaults:
        affect: [0.18, 0.22]
        feeling: thrill
        cues:
          - {move: player, to: [8.5, 12.9], hop: 0.5, seconds: 0.4}
          - {move: player, to: [7.6, 12.8], hop: 0.5, seconds: 0.4}
          - *hold_pole
          - {move: player, to: [10, 13], hop: 2, seconds: 1}
          - {burst: dust, seconds: 0.4}
          - *stow_pole
        text: There is the pole! You vault back on it without wetting a boot.
      eel:
        affect: [-0.1, 0.28]
        feeling: fright
        cues:
          - {appear: ferry_eel, at: [7.3, 12.7]}
          - {move: player, to: [8.7, 12.9]}
          - {carry: ferry_eel, by: [0.12, 0.18]}
          - {pose: player, how: tremble}
          - {say: Aaah!, seconds: 0.9}
          - {move: ferry_eel, to: [6, 13.2], hop: 1.2, seconds: 0.4}
          - {burst: splash, at: ferry_eel}
          - {vanish: ferry_eel, seconds: 0.1}
          - *stand
          - *hold_pole
          - {move: player, to: [9.4, 12.9], seconds: 0.2}
          - *stow_pole
        text: The pole wraps itself round your arm. The next one is wood.
      childs_pole:
        affect: [-0.22, -0.12]
        feeling: sorrow
        cues:
          - {appear: ferry_pole, scale: 0.65, seconds: 0}
          - {move: player, to: [8.4, 12.9], seconds: 0.7}
          - *hold_pole
          - {move: player, to: [9.4, 12.9], seconds: 0.9}
          - {pose: player, how: bow, seconds: 0.8}
          - *stow_pole
        text: You find an old pole, cut down for somebody your size.
  cut_pole:
    action: Fell it
    areas: [ferry]
    inputs: [sapling, axe, boat: {launched: false}]
    outputs: [pole, axe, boat]
    hint: You have an axe, and the ash is the right length.
    hidden: true
    not_yet: {when: [pole], say: "You have a pole. Let it grow."}
    cues:
      - {move: player, to: sapling, seconds: 0.4}
      - {face: player, to: sapling}
      - {carry: axe, by: [0.12, 0.18]}
      - {pose: player, how: strike, seconds: 0.55}
      - {sound: knock}
      - {shake: sapling, seconds: 0.6}
      - {sound: knock}
      - {shake: sapling, seconds: 0.6}
      - {sound: knock}
      - *stand
      - {fall: sapling}
    outcomes:
      first_tree:
        formerly: [cut_pole]
        affect: [0.17, 0.2]
        feeling: pride
        cues:
          - {pose: player, how: jump, seconds: 0.7}
          - *stand
        text: Three ringing strokes, and down it swishes. Timber!
      planted_for_tam:
        affect: [-0.2, 0.04]
        feeling: dismay
        cues:
          - {appear: ferry_fence, at: sapling, by: [0, 0.15]}
          - {pose: player, how: bow, seconds: 0.5}
        text: Too late, you see the little fence. Somebody had planted it.
  take_oar:
    action: Take down the oar
    areas: [ferry]
    inputs: [memorial_oar, boat: {launched: false}]
    outputs: [pole, player: {took_oar: true}, boat]
    hint: There is an oar on the bank, though it is not there to be used.
    cues:
      - {move: player, to: memorial_oar, seconds: 0.4}
      - {face: player, to: memorial_oar}
    outcomes:
      worn_grip:
        formerly: [take_oar]
        affect: [-0.25, -0.1]
        feeling: sorrow
        cues:
          - {pose: player, how: reach, seconds: 0.5}
          - {appear: ferry_pole, at: memorial_oar, by: [0, 0], props: {oar: true}, seconds: 0}
          - {appear: ferry_garland, at: memorial_oar, by: [0, 0.05], height: 0.7, seconds: 0}
          - {vanish: memorial_oar, seconds: 0.1}
          - {move: ferry_garland, to: [14, 3], height: 0, seconds: 0.6}
          - *hold_pole
          - {pose: player, how: bow, seconds: 0.9}
          - *stow_pole
        text:
          - when: [odo: {won_by: jig}]
            say: >-
              You lift off the garlands, and behind you the laughing stops. The grip is worn to a hand the
              size of yours.
          - You lift off the garlands, and have your pole. The grip is worn to a hand the size of yours.
      wants_using:
        affect: [0.14, -0.14]
        feeling: tenderness
        outputs: [pole, boat]
        cues:
          - {say: "May I?", seconds: 0.8, meanwhile: true}
          - {move: odo, to: memorial_oar, by: [1.4, -0.1], seconds: 1.4}
          - {face: odo, to: left}
          - {pose: odo, how: reach, seconds: 0.5}
          - {appear: ferry_pole, at: memorial_oar, by: [0, 0], props: {oar: true}, seconds: 0}
          - {appear: ferry_garland, at: memorial_oar, by: [0, 0.05], height: 0.7, seconds: 0}
          - {vanish: memorial_oar, seconds: 0.1}
          - {move: ferry_garland, to: [14, 3], height: 0, seconds: 0.6}
          - *hold_pole
          - {pose: odo, how: stand, seconds: 0.4}
          - *stow_pole
        text: >-
          "It was made for rowing," says Odo, and lifts off the garlands himself.
  wade_for_pole:
    action: Wade out for it
    areas: [ferry]
    inputs: [drifting_pole, boat: {launched: false}]
    outputs: [pole, boat]
    hint: The ferry's pole is out in the current.
    cues:
      - {move: drifting_pole, to: [19.4, 2], seconds: 0.6, meanwhile: true}
      - {move: player, to: [15.8, 2.4], seconds: 0.6}
    outcomes:
      goes_under:
        formerly: [wade_for_pole]
        affect: [-0.15, 0.3]
        feeling: fright
        cues:
          - {move: player, to: [17.6, 2.2]}
          - {sound: splash}
          - {burst: splash}
          - {pose: player, how: sink}
          - {move: player, to: [18.7, 2.2], seconds: 0.8}
          - {burst: splash}
          - {shake: player}
          - {vanish: drifting_pole, seconds: 0.1}
          - {appear: ferry_pole, at: player, seconds: 0}
          - *hold_pole
          - {move: player, to: [16.7, 2.4], seconds: 0.6}
          - *stand
          - {move: player, to: [15.3, 2.6], hop: 0.3, seconds: 0.4}
          - *stow_pole
        text: You go under to the eyes, lantern held high, and your hand hits the pole.
      stepping_stones:
        affect: [0.14, 0.22]
        feeling: thrill
        cues:
          - {pose: player, how: rock}
          - {move: player, to: [18.7, 2.2], seconds: 1.3}
          - {vanish: drifting_pole, seconds: 0.1}
          - {appear: ferry_pole, at: player, seconds: 0}
          - *hold_pole
          - {move: player, to: [15.3, 2.6], seconds: 0.9}
          - {pose: player, how: jump, seconds: 0.45}
          - *stand
          - *stow_pole
        text: You walk out along a drowned wall, and the pole is yours!
  borrow_prop:
    action: Borrow the prop
    areas: [ferry]
    inputs: [washing_line, boat: {launched: false}]
    outputs: [pole, boat]
    hint: Something long is holding up the washing.
    cues:
      - {move: player, to: washing_line, seconds: 0.4}
      - {face: player, to: washing_line}
      - {pose: player, how: pull, seconds: 0.7}
      - {vanish: washing_line, seconds: 0.1}
      - {appear: ferry_pole, at: [8.3, 10], seconds: 0}
      - {appear: ferry_slack_line, at: [8, 10], seconds: 0}
      - *stand
      - {carry: ferry_pole, by: [0.2, 0.25], meanwhile: true}
    outcomes:
      drawers_fly:
        formerly: [borrow_prop]
        affect: [0.24, 0.15]
        feeling: amusement
        cues:
          - {appear: ferry_drawers, at: [7.8, 10.1], height: 0.4, seconds: 0}
          - {pose: ferry_drawers, how: dance}
          - {pose: player, how: rock}
          - {move: ferry_drawers, by: [6, 0], height: 2.6, seconds: 2}
          - {vanish: ferry_drawers}
          - *stow_pole
        text:
          - when: [odo: {won_by: threat}]
            say: >-
              The wind fills Odo's drawers, and they sail off over the marsh, legs kicking. You have no right
              to laugh, after what you said to him, and that makes it impossible to stop.
          - >-
            The wind fills Odo's drawers, and they sail off over the marsh, legs kicking. You have a pole.
      small_shirts:
        affect: [-0.18, -0.1]
        feeling: pity
        cues:
          - {pose: ferry_slack_line, props: {shirts: true}, seconds: 0.8}
          - {pose: player, how: bow, seconds: 0.9}
          - *stow_pole
        text: The line sags. He still washes a boy's shirts, every week.
  uproot_flood_post:
    action: Steal it, and leave them no warning
    tags: [cruel]
    areas: [ferry]
    inputs: [flood_post, boat: {launched: false}]
    outputs: [pole, player: {hard: true}, boat]
    hint: The flood post is about the length of a pole.
    shown_after: read_flood_post
    cues:
      - {move: player, to: flood_post, seconds: 0.4}
      - {face: player, to: flood_post}
      - {pose: player, how: pull}
      - {shake: flood_post, seconds: 0.9}
    outcomes:
      screeches:
        formerly: [uproot_flood_post]
        affect: [-0.2, 0.17]
        feeling: shame
        cues:
          - {shake: flood_post, seconds: 0.9}
          - {burst: splash, at: flood_post}
          - {vanish: flood_post, seconds: 0}
          - {appear: ferry_pole, at: [14, 7], props: {post: true}, seconds: 0}
          - *hold_pole
          - *stand
          - {pose: odo, how: tremble}
          - {say: "No!", who: odo, seconds: 1}
          - *stow_pole
        text: >-
          The post comes out with a screech. "That's all the warning we get!" Odo shouts. Your hands are full of
          splinters.
      comes_easily:
        affect: [-0.12, -0.06]
        feeling: shame
        cues:
          - {burst: splash, at: flood_post}
          - {vanish: flood_post, seconds: 0}
          - {appear: ferry_pole, at: [14, 7], props: {post: true}, seconds: 0}
          - *hold_pole
          - *stand
          - {pose: odo, how: bow, seconds: 0.9}
          - *stow_pole
        text: >-
          The post comes up like a carrot. The next flood will take the marsh folk in their beds, but you have your
          pole.

  # Finish: the crossing.
  drift_over:
    action: Launch her
    areas: [ferry]
    inputs: [boat: {sound: true, launched: false}, pole, odo: {willing: true}]
    outputs: [boat: {launched: true}, odo]
    asks: boat
    hint: Odo's rule has two parts. One is on his flood post, and the other is out on the water.
    hints:
      - The post says how long it is, and how much is dry. The rest of it is drowned.
      - Nobody said that a lodger must be a person. Look at the roofs beside the ferry.
      - Take the dry feet from the whole post. Then add one for each swan.
    not_yet:
      - {when: [boat: {sound: false}], say: You could pole her straight to the bottom. She is still leaking.}
      - {when: [odo: {willing: false}], say: '"Did I say that you could?" says Odo, without looking up.'}
    cues:
      - {move: player, to: [15.8, 6.2], seconds: 0.6, meanwhile: true}
      - {move: odo, to: [15.2, 5.3], seconds: 0.8, meanwhile: true}
      - {camera: [18.5, 7.6], seconds: 0}
      - {say: "{boat.answer}. That's the count.", who: odo, seconds: 1.5}
      - {face: player, to: right}
      - {face: odo, to: right}
      - {pose: player, how: push}
      - {wait: 0.5}
    outcomes:
      fireflies:
        formerly: [drift_over]
        affect: [0.18, -0.28]
        feeling: peace
        cues:
          - *stand
          - {appear: ferry_stars, at: [21.5, 7.6], seconds: 1.6, meanwhile: true}
          - {light: [21, 7], size: 10, colour: "#aab4dc", seconds: 1.6, meanwhile: true}
          - {move: boat, to: [19.2, 8], seconds: 2.6}
          - {wait: 0.6}
        text:
          - when: [odo: {won_by: threat}]
            say: >-
              Odo has gone quiet, and the reeds have stopped smoking. The ferry slides off the mud onto a
              river full of stars, and waits for you by the jetty.
          - >-
            The ferry slides out to the jetty, on a river full of stars.
      shanty:
        formerly: [sing_over]
        when: [player: {hard: false}]
        affect: [0.3, 0.08]
        feeling: joy
        stirs: {odo: joy}
        cues:
          - {move: odo, to: [15.7, 5.7], seconds: 0.3}
          - {pose: odo, how: push}
          - {sound: jig}
          - {say: "Way, hey!", who: odo, seconds: 1}
          - {move: boat, to: [19.2, 8], seconds: 1.2, meanwhile: true}
          - {say: And up she goes!, seconds: 1.2}
          - {burst: splash, at: boat}
          - {pose: odo, how: dance}
          - {pose: player, how: dance, seconds: 1.4}
        text: Odo starts a hauling song, and she is afloat before the rude verse.
      floats:
        affect: [0.14, -0.04]
        feeling: relief
        cues:
          - {move: boat, to: [19.2, 8], seconds: 1}
          - {burst: splash, at: boat}
          - {move: player, to: [16.9, 8]}
          - {pose: player, how: bow, seconds: 1.2}
          - {pose: player, how: jump, seconds: 0.9}
          - *stand
        text: She floats, and not a drop comes through.
      takes_wing:
        formerly: [sail_over]
        affect: [0.22, 0.26]
        feeling: thrill
        outputs: [boat: {launched: true, course: sail}, odo]
        cues:
          - *stand
          - {appear: boat, seconds: 0}
          - {sound: glad}
          - {ride: boat, by: [-0.45, 0.5]}
          - {camera: boat, seconds: 0}
          - {pose: boat, how: rock}
          - {move: boat, to: [21, 7.7], seconds: 0.6}
          - {burst: splash, at: boat}
          - {move: boat, to: [24.5, 8.6], hop: 0.8, seconds: 0.8}
          - {burst: splash, at: boat}
          - {say: Wheee!, meanwhile: true}
          - {move: boat, to: [21.5, 7.8], hop: 0.5, seconds: 0.8}
          - {move: boat, to: [19.2, 8], seconds: 0.6}
          - {face: boat, to: right}
          - {pose: boat, how: stand}
          - {move: player, to: [18.6, 9], hop: 0.6, seconds: 0.5}
        text: Odo finds a sail, and the fat old ferry flies once round the pool!
      slack_water:
        affect: [0, -0.12]
        feeling: quiet
        cues:
          - *stand
          - {move: boat, to: [18.4, 7.6], seconds: 0.7}
          - {move: boat, to: [19.8, 7.6], seconds: 1.3}
          - {move: boat, to: [19, 7.8], seconds: 1}
          - {move: boat, to: [19.2, 8], seconds: 0.7}
          - {face: boat, to: right}
          - {burst: tears, at: boat, height: 0.6, seconds: 0.6}
        text: She grates off the mud, and lies with the rain pattering in her.
      weir:
        formerly: [shoot_weir]
        affect: [-0.08, 0.3]
        feeling: alarm
        outputs: [boat: {launched: true, course: weir}, odo]
        cues:
          - {sound: rumble}
          - {pose: boat, how: rock}
          - {pose: player, how: pull}
          - {move: boat, to: [21.6, 7.8], seconds: 1.2, meanwhile: true}
          - {move: player, to: [17, 8.8], seconds: 0.5}
          - {burst: dust}
          - {move: player, to: [19.8, 9], seconds: 0.7}
          - {sound: knock}
          - {shake: screen}
          - {move: player, to: [18, 9], seconds: 1, meanwhile: true}
          - {face: player, to: right}
          - {move: boat, to: [19.2, 8], seconds: 1}
          - {face: boat, to: right}
          - *stand
          - {camera: [20, 12], seconds: 1.4}
        text: The current drags you down the jetty. It will take her over the weir, however you pole.
      rope_parts:
        formerly: [cut_ferry_rope]
        affect: [-0.3, 0.16]
        feeling: dismay
        outputs: [boat: {launched: true}, player: {stranded_odo: true}, odo]
        stirs: {odo: distressed}
        cues:
          - {appear: ferry_stump, at: [20.1, 8.05], meanwhile: true}
          - {move: boat, to: [19.2, 8], seconds: 0.8}
          - {sound: thud}
          - {burst: splash, at: ferry_stump}
          - {pose: boat, props: {holed: true, launched: true}}
          - *stand
          - {shake: boat, meanwhile: true}
          - {shake: screen}
          - {vanish: ferry_stump, seconds: 0.8}
          - {move: odo, to: [16.9, 8.1], seconds: 1}
          - {pose: odo, how: bow}
          - {burst: tears, at: odo, height: 1}
          - {sound: sad, seconds: 1}
        text: >-
          The count is right, but a drifting stump stoves in her side. She will last one crossing. "She's all I have,"
          says Odo. "Go on."
      river_in_spate:
        affect: [-0.22, 0.3]
        feeling: dread
        outputs: [boat: {launched: true, course: weir}, odo]
        stirs: {odo: fear}
        cues:
          - {move: boat, to: [19.2, 8], seconds: 0.7}
          - *stand
          - {pose: boat, how: rock}
          - {camera: [20.5, 7.6], seconds: 0}
          - {sound: rumble}
          - {appear: ferry_tree, at: [24, 4]}
          - {move: ferry_tree, to: [24, 14], seconds: 2.8, meanwhile: true}
          - {wait: 1}
          - {appear: ferry_cow, at: [23.6, 4]}
          - {pose: ferry_cow, how: rock}
          - {move: ferry_cow, to: [23.8, 10], seconds: 2.2, meanwhile: true}
          - {pose: player, how: tremble, seconds: 1.5}
          - {vanish: ferry_tree}
          - {pose: odo, how: bow, seconds: 0.6}
        text: A tree goes by, and a drowned cow. "That current will have you over the weir," says Odo.
      drowned_village:
        formerly: [cross_drowned_village]
        affect: [-0.24, -0.16]
        feeling: sorrow
        outputs: [boat: {launched: true, course: village}, odo]
        cues:
          - {ride: boat, by: [-0.3, -0.1]}
          - {move: boat, to: [18.2, 7.5], seconds: 0.6}
          - {appear: ferry_pole, at: player, seconds: 0}
          - {carry: ferry_pole, by: [-0.45, 0.75]}
          - {appear: ferry_street, at: [22.6, 8.2], seconds: 1.2, meanwhile: true}
          - {move: boat, to: [21.6, 7.4], seconds: 1.5}
          - {sound: knock}
          - {pose: player, how: bow, seconds: 0.8}
          - {sound: toll}
          - {move: boat, to: [19.2, 8], seconds: 1.4}
          - {face: boat, to: right}
          - {move: player, to: [18.6, 9], hop: 0.5, seconds: 0.5}
        text:
          - when: [odo: {won_by: jig}]
            say: >-
              You are still humming as you bring her round to the jetty, until you see chimneys under the
              keel. Your pole touches a roof, then a step, then somebody's garden gate.
          - >-
            You bring her round to the jetty. Your pole
            touches a roof, then a step, then somebody's garden gate.

  # Side actions.
  free_eel:
    action: Open the trap
    areas: [ferry]
    inputs: [eel_trap, boat: {launched: false}]
    outputs: [eel_trap, boat]
    hint: Something wants to be out of that basket.
    cues:
      - {move: player, to: eel_trap, by: [-1, 0], seconds: 0.4}
      - {face: player, to: eel_trap}
      - {pose: player, how: crouch}
      - {shake: eel_trap}
      - {pose: eel_trap, props: {empty: true}}
    outcomes:
      thanks:
        formerly: [free_eel]
        affect: [0.12, 0.04]
        cues:
          - {appear: ferry_eel, at: eel_trap, by: [0, 0.1], scale: 1.2}
          - {move: ferry_eel, to: [18, 11], hop: 0.7, seconds: 0.7}
          - {burst: splash, at: ferry_eel}
          - {vanish: ferry_eel, seconds: 0.2}
          - *stand
        text: An eel pours away, with a flick that might be thanks.
      bites:
        affect: [-0.07, 0.12]
        cues:
          - {appear: ferry_eel, at: eel_trap, by: [0, 0.1], scale: 1.2}
          - {carry: ferry_eel, by: [0.12, 0.18]}
          - {pose: player, how: strike, seconds: 1}
          - {move: ferry_eel, to: [18, 11], hop: 0.7, seconds: 0.7}
          - {burst: splash, at: ferry_eel}
          - {vanish: ferry_eel, seconds: 0.2}
          - *stand
        text: An eel comes out teeth first, and has to be shaken off.
      too_long:
        affect: [-0.11, -0.06]
        cues:
          - {appear: ferry_eel, at: eel_trap, by: [0, 0.1], scale: 1.2}
          - {pose: ferry_eel, how: capsize}
          - {move: ferry_eel, by: [0.8, 0.6], seconds: 1}
          - {pose: player, how: bow, seconds: 0.5}
        text: The knocking was only the current. The eel has been dead for days.
  read_flood_post:
    action: Read the notches
    areas: [ferry]
    inputs: [flood_post, boat: {launched: false}]
    outputs: [flood_post, boat]
    hint: Each notch has a year.
    outcomes:
      tam:
        formerly: [read_flood_post]
        affect: [-0.11, -0.06]
        text: >-
          The highest has no year, only a name: Tam.
      rising:
        formerly: [check_river]
        affect: [-0.07, 0.12]
        text: The water climbs a hair's breadth while you watch. It is rising.
      falling:
        affect: [0.1, -0.06]
        text: There is a finger's breadth of wet wood above the water. The river has begun to go down.
  bow_to_heron:
    action: Bow to the heron
    areas: [ferry]
    inputs: [heron, boat: {launched: false}]
    outputs: [heron, boat]
    hint: It looks like someone important.
    cues:
      - {move: player, to: heron, by: [1.3, 0.2], seconds: 0.4}
      - {face: player, to: heron}
      - {face: heron, to: player}
      - {pose: player, how: bow, seconds: 0.8}
    outcomes:
      bows_back:
        formerly: [bow_to_heron]
        affect: [0.09, 0.1]
        stirs: {heron: astonished}
        cues:
          - {pose: heron, how: bow, seconds: 0.7}
          - {appear: ferry_frog, at: heron, seconds: 0}
          - {carry: ferry_frog, who: heron, by: [0, -0.6]}
          - {pose: heron, how: stand}
          - {pose: player, how: stand, seconds: 0.8}
        text: You bow. The heron bows back, comes up with a frog, and looks astonished.
      stillness:
        formerly: [listen_to_reeds]
        affect: [0.06, -0.11]
        cues:
          - {pose: player, how: stand, seconds: 1}
        text: The heron takes no notice at all, and goes on taking none, so beautifully that you feel rested.
      croaks:
        affect: [-0.07, 0.1]
        cues:
          - {pose: heron, how: reach}
          - {say: KRAAK!, who: heron, seconds: 0.9, meanwhile: true}
          - {fall: player, by: [0.4, 0], seconds: 0.4}
          - {wait: 0.6}
          - *stand
          - {pose: heron, how: stand}
        text: The heron lets out a noise like a gate in a nightmare, right in your face.
  plead_with_odo:
    action: Say that you must cross
    areas: [ferry]
    inputs: [odo: {willing: false}, boat: {launched: false}]
    outputs: [odo, boat]
    hint: He has heard that before, from somebody.
    reply: I have to get across, and I'm not afraid of the river.
    outcomes:
      nor_was_he:
        affect: [-0.06, -0.04]
        text: >-
          "Nor was he," says Odo. He is not looking at you, but at something by the hut door.
      sensible_age:
        affect: [0.06, 0.04]
        text: >-
          "That's what's wrong with your size of boot," says Odo, almost fondly, and glances at the hut door.
  ask_about_tam:
    action: Ask whose the small boots are
    areas: [ferry]
    inputs: [odo, boat: {launched: false}]
    outputs: [odo, boat]
    hint: He looks at you as if you reminded him of someone.
    reply: Whose are those small boots?
    outcomes:
      small_boots:
        formerly: [ask_about_tam]
        affect: [-0.12, -0.04]
        stirs: {odo: {sad: 0.5}}
        text: The boots stand by the hut door. "Tam's," says Odo. "He never came back over." They are freshly greased.
      one_boy:
        affect: [0.1, -0.05]
        text: >-
          "My boy's, that the river took. He could whistle through his ears." It seems to do Odo good to say it.
  light_stove_anyway:
    action: Light it for him
    areas: [ferry]
    inputs: [stove: {lit: false}, odo: {willing: true}]
    outputs: [odo, stove: {lit: true}]
    hint: Odo is still cold.
    tried_with: lantern
    cues:
      - {face: player, to: stove}
      - {pose: player, how: reach, seconds: 0.7}
      - {pose: player, how: stand}
    outcomes:
      no_need:
        affect: [0.06, -0.03]
        text: >-
          "You'd no need," says Odo. "That's what makes it warm."
      tea_for_one:
        affect: [-0.04, -0.04]
        text: >-
          The stove catches. "I don't often bother," says Odo, "just for the one."
