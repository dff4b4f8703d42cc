# Reedwater Ferry: cross the river. Three needs side by side, in any order, then the crossing.
#
#   the leak stopped + something to pole with + Odo's leave  -> cast off

areas:
  ferry:
    name: Reedwater Ferry
    objective: Launch the ferry
    checklist:
      - {say: Get Odo's leave, when: [odo: {willing: true}]}
      - {say: Stop the leak, when: [boat: {sound: true}]}
      - {say: Find a pole, when: [pole]}
    goal: {boat: {launched: true}}
    target: [0.4, -0.2]
    tolerance: 0.15
    steps: [3, 9]
    scene: [odo, boat, heron, eel_trap, flood_post]
    scenery: marsh
    weather: rain
    exit_barrier: mooring
    mending: >-
      The moon slides out over the marsh, and picks out something new: {things}.
    intro: >-
      The lane ends in black water, with a drowned village under it and a weir grumbling downstream. The ferry
      is there, ankle deep inside and with no pole, and the ferryman has turned his back on it.
    outro:
      - when: [player: {stranded_odo: true}]
        say: >-
          You push across. When you look back from the far bank, Odo is still standing at the end of his
          jetty, with nothing to wait for.
      - when: [boat: {course: weir}, fawn: {follows: true}]
        say: >-
          You lie on the fawn, and slip the rope. The bow hangs over nothing, and down you both go, with the
          lantern in your teeth. The river spits you out below the roofs of Tallow Cross.
      - when: [boat: {course: weir}]
        say: >-
          You jump aboard and slip the rope. The bow hangs over nothing, and down you go with the lantern in
          your teeth. The river spits you out below the roofs of Tallow Cross.
      - when: [boat: {course: sail}]
        say: You jump aboard, and she takes the river in one long swoop. Uphill are the roofs of Tallow Cross.
      - when: [boat: {course: village}]
        say: >-
          You cross by way of the drowned high street. Uphill is Tallow Cross, just as dark.
      - when: [fawn: {follows: true}]
        say: >-
          You push across with the fawn in the bow. She is first ashore, and shakes herself all over you.
          Uphill are the roofs of Tallow Cross.
      - You step aboard and push off. Uphill are the roofs of Tallow Cross, and not a window lit.
    legend:
      {o: odo, b: boat, h: heron, e: eel_trap, f: flood_post, s: stove, d: duck_nest, m: memorial_oar,
       p: drifting_pole, t: otter, w: washing_line}
    decor: {H: reed_hut, K: stook, N: nets, R: drowned_roof, C: steeple, G: signpost}
    map: |
      TTTTTTTTTTTTTTT%~~~~~~~~~~~~
      TTTT%%%TTT%%%%%%~~~~~~~~~~~~
      TT%......%%..,,_p~~~~~~~~~~~
      TT..w..*....,m__~~~~~RR~~~~~
      T%...:........___~~~~~~~~C~~
      T%..*:.K.HHH.NN__~~~~~~~~~~~
      TT%%.:,,.HHH*..__~~RR~~~~~~~
      T%%G.:...s++o.f__b~~~~~~~RR~
      ::::::::..++...___~~~~~~~~~~
      T%...::::::@::::=====>~~~~~~
      TT.*.%%....*...___~~~~~~~~~~
      T%...~~~..K.*.__e~~~~~~~~~~~
      T%..~~~~~h...___~~~~~RR~~~~~
      TT.d~~~~~,,*t__~~~~~~~~~~~~~
      TT%..~~~,,...__~~~RR~~~~~~~~
      TTT%.*....*.__~~~~~~~~~~~~~~
      TTTT%%%%%%%%%~~~~~~~~~~~~~~~
      TTTTTTT%%%%%~~~~~~~~~~~~~~~~

items:
  # Always here.
  odo:
    name: Odo the ferryman
    personality:
      {openness: -0.5, conscientiousness: 0.4, extraversion: -0.6, agreeableness: -0.1, neuroticism: -0.3}
    isa: person
    description: >-
      A big stooped man in a wide straw hat and waders. He keeps his back to the river.
    talk:
      - when: [odo: {emotion: terrified}]
        say: >-
          "Keep that flame off me! Take what you like!"
      - when: [odo: {emotion: happy}]
        say: >-
          "Forty years," he puffs, "and the knees remembered every step."
      - when: [odo: {emotion: sad}]
        say: >-
          He opens his mouth, shakes his head, and looks at the river.
      - when: [player: {stranded_odo: true}]
        say: He is staring at the hole in her side.
      - when: [player: {took_oar: true}, boat: {launched: true}]
        say: >-
          "Board from the end of the jetty. That oar pulls a little to the left. He always said that it was
          the river."
      - when: [boat: {launched: true}]
        say: >-
          "Board her from the end of the jetty, and keep her nose upstream."
      - when: [odo: {willing: false}, stove]
        say: >-
          "Nobody crosses tonight. I can't think for the cold, with my stove out. Nobody has a light."
      - when: [odo: {willing: false}, locket]
        say: >-
          "Nobody crosses. I'd a locket with my boy's face in it, and the wind's had even that."
      - when: [odo: {willing: false}]
        say: >-
          "Nobody crosses tonight. Not without a better reason than I've heard yet."
      - when: [boat: {sound: false}, pitch]
        say: >-
          "That's pitch you've got. Into the seam with it."
      - when: [boat: {sound: false}, pitch_pot]
        say: >-
          "She's sprung a seam. There's pitch in the pot, if you can soften it."
      - when: [boat: {sound: false}, moss]
        say: >-
          "She's sprung a seam. My father used bog moss."
      - when: [boat: {sound: false}, duck_nest]
        say: >-
          "She's sprung a seam. Down would pack it, if you can face the duck."
      - when: [boat: {sound: false}, otter]
        say: >-
          "It's only the bung that's out. That otter thinks it's a toy."
      - when: [boat: {sound: false}]
        say: >-
          "She's sprung a seam. Have a look at it. Most things will stop a leak, for one crossing."
      - when: [pole]
        say: >-
          "Leak stopped, and a pole. Go to her, then, and see how the river wants crossing."
      - when: [memorial_oar]
        say: >-
          "The pole's gone. There's one oar on this bank, and I'll not be the one to take it down."
      - when: [drifting_pole]
        say: >-
          "My pole's in the river, caught in the race. Mind the current."
      - when: [washing_line]
        say: >-
          "The pole's gone. What's holding up my washing is about the length."
      - when: [sapling]
        say: >-
          "The pole's gone. You've an axe, and there's a young ash."
      - >-
        "My pole's in the reeds somewhere. Try by the heron. Just you leave my flood post be."
  boat:
    name: Ferry
    isa: landmark
    description:
      - when: [boat: {launched: true}]
        say: The ferry is ready. You can board her from the end of the jetty.
      - when: [boat: {sound: false}]
        say: A flat green punt, with water coming in. The leak must be stopped before anything else.
      - when: [odo: {willing: false}]
        say: The ferry is dry now, but she is Odo's, and he has not said that you may.
      - when: [pole]
        say: Dry, lent, and with something to push her by. She is ready to cross.
      - The ferry is dry now, but there is nothing to push her with. You need a pole.
  heron:
    name: Heron
    personality: {conscientiousness: 0.9, extraversion: -0.4, neuroticism: -0.8}
    isa: landmark
    description:
      - when: [heron: {followed: true}]
        say: A grey heron on one leg. It has gone back to thinking about frogs.
      - A grey heron on one leg, staring into the reeds. Not much in this marsh gets past it.
  eel_trap:
    name: Eel trap
    isa: landmark
    description: A long wicker basket. Something is knocking about inside.
  flood_post:
    name: Flood post
    isa: landmark
    description: A striped post, notched for the height of every flood.


  # For the leak.
  pitch_pot:
    name: Pitch pot
    description:
      - when: [pitch_pot: {empty: true}]
        say: An iron pot, scraped clean.
      - An iron pot of boat pitch, set hard. A flame would soften it.
  pitch:
    name: Soft pitch
    isa: earned
    description: A warm black lump on a stick, ready for the ferry's seam.
  moss:
    name: Bog moss
    isa: loose
    description: A soft green cushion. Packed into a leak, it swells.
  sailcloth:
    name: Old sail
    isa: loose
    description: A brown sail, more patch than sail. It would do for one patch more, on the ferry.
  duck_nest:
    name: Duck's nest
    description:
      - when: [boat: {sound: true}]
        say: A duck, asleep on five eggs.
      - A duck sits tight on five eggs, in a nest of thick down that would plug a leak.
  otter:
    name: Otter
    personality: {openness: 0.8, conscientiousness: -0.7, extraversion: 0.8, agreeableness: 0.5}
    thinks: chance
    description:
      - when: [otter: {caught: true}]
        say: A young otter, lying on its back and looking for something else to steal.
      - A young otter, juggling the ferry's cork bung. It clearly wants to be chased.
  bung:
    name: Cork bung
    isa: earned
    description: Somewhat chewed, but it will still fit the hole in the ferry.


  # For a pole.
  pole:
    name: Pole
    isa: earned
    unique: true
    description: Twice your height, and stout enough to push the ferry.
  sapling:
    name: Young ash
    description: Straight as a rule, and the length of a ferry pole. It would take an axe.
  memorial_oar:
    name: Garlanded oar
    description: A long oar set upright and hung with dry flowers. TAM, AGED 12. It would serve as a pole.
  drifting_pole:
    name: Snagged pole
    description: The ferry's own pole, caught on a snag where the water runs fastest.
  washing_line:
    name: Washing line
    description: Odo's enormous spotted drawers, held aloft by a very useful pole.


  # For Odo.
  stove:
    name: Odo's stove
    description:
      - when: [stove: {lit: true}]
        say: A little pot-bellied stove, purring.
      - A little pot-bellied stove with a kettle on top. He would do much for whoever lit it.
  locket:
    name: Tin locket
    isa: loose
    description: Inside is a drawing of a boy with Odo's ears.

rules:
  # Need: Odo's leave.
  tell_odo:
    action: Tell him about the boats
    areas: [ferry]
    inputs: [odo: {willing: false}]
    outputs: [odo: {willing: true, won_by: trust}]
    hint: Odo does not know why you have come.
    outcomes:
      shakes_hands:
        formerly: [tell_odo]
        affect: [0.2, 0.05]
        feeling: pride
        stirs: {odo: admiration}
        text: >-
          "Seven boats? And it's you they've sent?" He puts out a hand like a shovel, and shakes yours. "She's
          yours."
      long_silence:
        affect: [0.03, -0.2]
        feeling: quiet
        text: >-
          He hears you out, and then he hears the river out. Rain drips from his hat. "Take her, then," he
          says.
      rolls_his_sleeves:
        affect: [0.16, 0.24]
        feeling: hope
        stirs: {odo: hopeful}
        text: >-
          "The Kittiwake? Your Da pulled me out of this river once!" He is on his feet, and twice the size.
          "Take her, and may she fly!"
      river_rising:
        formerly: [warn_of_flood]
        affect: [-0.1, 0.3]
        feeling: alarm
        stirs: {odo: fear}
        text: >-
          As you speak, a wall of brown water comes round the bend, and goes by an inch below your boots with
          somebody's gate on it. Odo has you by the collar. "If you'll face that," he says, "take her."
      heard_it_before:
        affect: [-0.24, -0.08]
        feeling: sorrow
        outputs: [odo: {willing: true, won_by: locket}]
        stirs: {odo: sad}
        text: >-
          "My Tam was going for help, too," he says. "He was about your size." He turns his back again. "Take
          her. I can't watch."
  light_stove:
    action: Light it for Odo
    areas: [ferry]
    inputs: [stove: {lit: false}, odo: {willing: false}]
    outputs: [odo: {willing: true, won_by: tea}, stove: {lit: true}]
    hint: Odo is cold, and you have the only flame.
    outcomes:
      one_mug:
        formerly: [light_stove]
        affect: [0.2, -0.26]
        feeling: comfort
        stirs: {odo: calm}
        influences: {odo: warmth}
        text: >-
          The kettle ticks, then sings. You share one mug, with your feet on the fender. "Take the boat," he
          says comfortably.
      two_mugs:
        affect: [-0.2, -0.15]
        feeling: sorrow
        outputs: [odo: {willing: true, won_by: locket}, stove: {lit: true}]
        stirs: {odo: sad}
        influences: {odo: warmth}
        text: >-
          He takes down two mugs without thinking. The small one has TAM on it. He looks at it until the
          kettle has boiled dry. "Take the boat," he says.
  return_locket:
    action: Give him the locket
    areas: [ferry]
    inputs: [odo: {willing: false}, locket]
    outputs: [odo: {willing: true, won_by: locket}]
    hint: That locket belongs to someone here.
    outcomes:
      holds_it_shut:
        formerly: [return_locket]
        affect: [-0.2, -0.22]
        feeling: sorrow
        stirs: {odo: {sad: 1, gratitude: 0.9}}
        text:
          - when: [player: {took_oar: true}]
            say: >-
              He holds it shut, and looks at the oar. "He wanted to cross at night, too," he says at last.
              "Take her. I'm tired of minding."
          - >-
            You found it lying by the river. It was his drowned boy's, and he holds it shut. "He wanted to
            cross at night, too," he says at last. "Take her. I'm tired of minding."
      opens_it:
        affect: [0.22, -0.08]
        feeling: tenderness
        outputs: [odo: {willing: true, won_by: trust}]
        stirs: {odo: gratitude}
        text: >-
          You found it lying by the river. He opens it with a thumbnail, and there is his drowned boy, and his
          whole face comes undone. "I thought I'd lost him twice. Take the boat, child. Take anything."
  pipe_for_odo:
    action: Play him a tune
    areas: [ferry]
    inputs: [odo: {willing: false}, whistle]
    outputs: [odo: {willing: true, won_by: jig}, whistle]
    offer: planned
    hint: Odo has not heard music for a long time.
    outcomes:
      dances:
        formerly: [pipe_for_odo]
        affect: [0.25, 0.25]
        feeling: joy
        stirs: {odo: happy}
        text:
          - when: [player: {took_oar: true}]
            say: >-
              "That was Tam's tune," he says, looking at the oar. One wader starts tapping. Soon he is
              thundering round the landing, laughing, and you may have any boat you like.
          - >-
            One wader starts tapping. By the second time through he is thundering round the landing, roaring
            with laughter, and you may have any boat you like.
      tams_tune:
        affect: [-0.22, 0.08]
        feeling: dismay
        outputs: [odo: {willing: true, won_by: locket}, whistle]
        stirs: {odo: sad}
        text: >-
          "Not that one!" It comes out of him like a bark. It was his drowned boy's tune, and you could not
          have known. "Take the boat. Only stop."
  threaten_odo:
    action: Threaten to fire his reeds
    tags: [cruel]
    areas: [ferry]
    inputs: [odo: {willing: false}]
    outputs: [odo: {willing: true, won_by: threat}, player: {hard: true}]
    hint: Odo's living is dry reeds, and you are holding a flame.
    outcomes:
      screams:
        formerly: [threaten_odo]
        affect: [-0.3, 0.25]
        feeling: shame
        stirs: {odo: terrified}
        text: >-
          You swing the lantern at his winter's thatch until the tips smoke. "Take her!" he screams. "Take
          her, you wicked child!"
      shrugs:
        affect: [-0.12, -0.04]
        feeling: shame
        stirs: {odo: {anger: 0.6}}
        text: >-
          You hold the lantern by his winter's thatch. He looks at it, and at you. "You only had to ask," he
          says. "Take her."

  # Need: stop the leak.
  give_up_scarf:
    action: Stop the leak with what you can find
    areas: [ferry]
    inputs: [boat: {sound: false}]
    outputs: [boat: {sound: true}]
    hint: Almost anything will stop a leak for one crossing.
    outcomes:
      clay:
        affect: [0.1, -0.2]
        feeling: quiet
        text: >-
          There is blue clay under the bank, as smooth as butter. You thumb it along the seam, and the trickle
          thins, and stops.
      turnip:
        when: [player: {fawn_lost: false}]
        affect: [0.2, 0.16]
        feeling: amusement
        text: >-
          A turnip comes bobbing down the river, exactly the size of the hole. You stamp it home, and name the
          ferry after it.
      plank_goes:
        affect: [-0.14, 0.28]
        feeling: alarm
        text: >-
          You press on the seam, and the whole plank lets go. The river is in your lap! You jam it back with
          your knee and wedge it, gasping.
      scarf:
        formerly: [give_up_scarf]
        when: [scarf]
        affect: [-0.16, -0.16]
        feeling: sorrow
        text: >-
          Nothing holds but wool. You cut the end off Mam's scarf, that she was a whole winter knitting, and
          watch the red go slowly black.
      bails_and_bails:
        affect: [-0.22, 0.04]
        feeling: weariness
        text: >-
          Mud washes out, and so does grass. It is your own sock that holds in the end, and by then you are
          wet to the neck and the night is an hour older.
  soften_pitch:
    action: Warm the pitch at your flame
    areas: [ferry]
    inputs: [pitch_pot: {empty: false}, boat: {sound: false}]
    outputs: [pitch, pitch_pot: {empty: true}, boat]
    hint: Pitch softens when it is warmed.
    outcomes:
      shines:
        formerly: [soften_pitch]
        affect: [0.06, -0.18]
        feeling: quiet
        text: You hold the lantern under the pot and wait. Slowly the black skin shines, and sags.
      flares:
        affect: [-0.1, 0.24]
        feeling: alarm
        text: >-
          It sulks, and sulks, and then goes up with a woof. You slam the lid on it, and feel for your
          eyebrows.
      smells_of_da:
        affect: [0.16, 0.05]
        feeling: comfort
        text: It softens, and the smell is Da's hands, and Saturday mornings on the slip.
  pay_seam:
    action: Pitch the seam
    areas: [ferry]
    inputs: [boat: {sound: false}, pitch]
    outputs: [boat: {sound: true}]
    hint: The soft pitch goes into the ferry's seam.
    outcomes:
      tidy_job:
        formerly: [pay_seam]
        affect: [0.17, -0.1]
        feeling: pride
        text: You draw it along the crack in one smooth line. The trickle thins, and stops. A tidy job.
      scalded:
        formerly: [scald_hand]
        affect: [-0.25, 0.26]
        feeling: pain
        text: >-
          The seam gapes, and you clap the pitch on bare-handed. It sticks to you, burning. You howl, and hold
          it there.
  pack_moss:
    action: Pack the seam with moss
    areas: [ferry]
    inputs: [boat: {sound: false}, moss]
    outputs: [boat: {sound: true}]
    hint: Moss swells when it is wet.
    outcomes:
      pinch_by_pinch:
        formerly: [pack_moss]
        affect: [0.08, -0.24]
        feeling: quiet
        text: Pinch by pinch you press it in. The river slides by, and the weir drones far off, like a hive.
      cold_work:
        affect: [-0.18, -0.12]
        feeling: weariness
        text: >-
          It washes out as fast as you press it in. By the time it holds you cannot feel your hands, and do
          not much want to.
  patch_with_sail:
    action: Patch the seam with the old sail
    areas: [ferry]
    inputs: [boat: {sound: false}, sailcloth]
    outputs: [boat: {sound: true}]
    hint: Canvas will stop a leak.
    outcomes:
      sucks_tight:
        affect: [0.16, 0.14]
        feeling: pride
        text: >-
          You pass it under her, as Da once showed you, and the river itself sucks it tight into the seam. It
          works! It really works!
      wraps_you:
        affect: [-0.14, 0.26]
        feeling: fright
        text: >-
          The gale gets into it first. It wraps you from head to foot and walks you into the river, and you
          fight your way out of it under the boat. It does stop the leak.
  ask_duck:
    action: Gather loose down for the leak
    areas: [ferry]
    inputs: [duck_nest, boat: {sound: false}]
    outputs: [boat: {sound: true}, duck_nest]
    hint: There is down caught in the reeds all round the nest.
    outcomes:
      shows_the_eggs:
        formerly: [ask_duck]
        affect: [0.24, -0.1]
        feeling: tenderness
        text: >-
          You take only what the duck has dropped. She watches, murmuring, and lets you see the eggs. It is
          just enough to stop the leak.
      empty_nest:
        affect: [-0.22, -0.06]
        feeling: pity
        text: >-
          There is plenty, for the duck has been plucking herself bare. The flood has been over her eggs, and
          they are stone cold. She goes on sitting while you stop the leak.
  rob_nest:
    action: Tear out the down for the leak
    tags: [cruel]
    areas: [ferry]
    inputs: [duck_nest, boat: {sound: false}]
    outputs: [boat: {sound: true}, player: {hard: true}]
    offer: planned
    hint: Duck down would plug the ferry.
    outcomes:
      eggs_roll:
        formerly: [rob_nest]
        affect: [-0.3, 0.1]
        feeling: shame
        text: >-
          The duck beats at your arms, and the eggs roll into the river one after another. You run the down to
          the ferry, and it stops the leak.
      duck_flees:
        affect: [-0.12, 0.1]
        feeling: shame
        text: >-
          The duck goes off across the water, shouting. You leave her eggs on the bare mud, and stop the leak
          with their bed.
  chase_otter:
    action: Chase it for the bung
    areas: [ferry]
    inputs: [otter: {caught: false}, boat: {sound: false}]
    outputs: [bung, otter: {caught: true}, boat]
    hint: The otter will only give up the bung for a game.
    outcomes:
      mudslide:
        formerly: [chase_otter]
        affect: [0.2, 0.25]
        feeling: delight
        stirs: {otter: happy}
        text: Down the mudslide it goes, and down you go after it, shrieking. It awards you the bung.
      into_the_river:
        affect: [-0.14, 0.27]
        feeling: fright
        text: >-
          It goes down the mudslide, and you cannot stop. You fetch up with your legs in the current, clawing
          at roots, and the bung floats into your ear.
  fit_bung:
    action: Stamp the bung in
    areas: [ferry]
    inputs: [boat: {sound: false}, bung]
    outputs: [boat: {sound: true}]
    hint: The bung fits a hole in the ferry.
    outcomes:
      tight:
        formerly: [fit_bung]
        affect: [0.12, 0.1]
        feeling: amusement
        text: One stamp, one last rude squirt, and she is tight.
      chewed:
        affect: [-0.12, 0.08]
        feeling: unease
        text: It is so chewed that it goes in with one finger. It is holding. You try not to look at it.

  # Need: a pole.
  watch_with_heron:
    action: Search the reeds for the pole
    areas: [ferry]
    inputs: [heron: {followed: false}, boat: {launched: false}]
    outputs: [pole, heron: {followed: true}, boat]
    hint: The heron is staring at something in the reeds.
    outcomes:
      too_straight:
        formerly: [watch_with_heron]
        affect: [0.08, -0.24]
        feeling: quiet
        text: >-
          You stand as the heron stands, until the ripples die. One of the reeds is too straight. You draw out
          the pole.
      fawn_finds_it:
        formerly: [fawn_finds_pole]
        when: [fawn: {follows: true}]
        affect: [0.22, -0.06]
        feeling: delight
        stirs: {fawn: pride}
        text: >-
          The fawn picks her way in where the mud would not bear you, and stands waiting with her chin on the
          lost pole, pleased with you both.
      vaults:
        affect: [0.18, 0.22]
        feeling: thrill
        text: >-
          There it is, upright in the mud, three tussocks out. You take a run, catch it, and vault the whole
          way back without wetting a boot.
      eel:
        affect: [-0.1, 0.28]
        feeling: fright
        text: >-
          You take hold of the pole, and it wraps itself round your arm. The one next to it, when you have
          finished screaming, is wood.
      childs_pole:
        affect: [-0.22, -0.12]
        feeling: sorrow
        text: >-
          You find a pole, but not Odo's. It has been there for years, and was cut down for somebody your
          size.
  cut_pole:
    action: Fell it for a pole
    areas: [ferry]
    inputs: [sapling, axe, boat: {launched: false}]
    outputs: [pole, axe, boat]
    hint: You have an axe, and the ash is the right length.
    outcomes:
      first_tree:
        formerly: [cut_pole]
        affect: [0.17, 0.2]
        feeling: pride
        text: Three ringing strokes, and down it swishes. Your first tree!
      planted_for_tam:
        affect: [-0.2, 0.04]
        feeling: dismay
        text: >-
          It is down before you see the little fence round its foot. Somebody had planted it, and had been
          keeping the deer off.
  take_oar:
    action: Take down the oar
    areas: [ferry]
    inputs: [memorial_oar, boat: {launched: false}]
    outputs: [pole, player: {took_oar: true}, boat]
    hint: There is an oar on the bank, though it is not there to be used.
    outcomes:
      worn_grip:
        formerly: [take_oar]
        affect: [-0.25, -0.1]
        feeling: sorrow
        text:
          - when: [odo: {won_by: jig}]
            say: >-
              You lift off the garlands, and behind you the laughing stops. The grip is worn to a hand the
              size of yours.
          - You lift off the garlands and lay them in the grass. The grip is worn to a hand the size of yours.
      wants_using:
        affect: [0.14, -0.14]
        feeling: tenderness
        outputs: [pole, boat]
        text: >-
          You ask first. "It was made for rowing," says Odo, after a while, and lifts off the garlands
          himself. It fits your hand.
  wade_for_pole:
    action: Wade out for it
    areas: [ferry]
    inputs: [drifting_pole, boat: {launched: false}]
    outputs: [pole, boat]
    hint: The ferry's pole is out in the current.
    outcomes:
      goes_under:
        formerly: [wade_for_pole]
        affect: [-0.15, 0.3]
        feeling: fright
        text: >-
          The bottom drops away. You go under to the eyes, with the lantern at the very top of your arm, and
          your other hand hits wood.
      stepping_stones:
        affect: [0.14, 0.22]
        feeling: thrill
        text: >-
          The current plucks at your knees, but your feet find a drowned wall, and you walk out along it as if
          on the water itself. Got it!
  borrow_prop:
    action: Borrow the prop
    areas: [ferry]
    inputs: [washing_line, boat: {launched: false}]
    outputs: [pole, boat]
    hint: Something long is holding up the washing.
    outcomes:
      drawers_fly:
        formerly: [borrow_prop]
        affect: [0.24, 0.15]
        feeling: amusement
        text:
          - when: [odo: {won_by: threat}]
            say: >-
              The wind fills Odo's drawers, and they sail off over the marsh, legs kicking. You have no right
              to laugh, after what you said to him, and that makes it impossible to stop.
          - >-
            The wind fills Odo's drawers, and they sail off over the marsh, legs kicking. You laugh until you
            have to lean on the pole.
      small_shirts:
        affect: [-0.18, -0.1]
        feeling: pity
        text: >-
          The line sags, and you see what hangs behind the drawers. He still washes a boy's shirts, every
          week.
  uproot_flood_post:
    action: Wrench it up for a pole
    tags: [cruel]
    areas: [ferry]
    inputs: [flood_post, boat: {launched: false}]
    outputs: [pole, player: {hard: true}, boat]
    hint: The flood post is about the length of a pole.
    outcomes:
      screeches:
        formerly: [uproot_flood_post]
        affect: [-0.2, 0.17]
        feeling: shame
        text: >-
          It comes out with a screech. "That's all the warning we get!" Odo shouts. Your hands are full of
          splinters.
      comes_easily:
        affect: [-0.12, -0.06]
        feeling: shame
        text: >-
          It comes up like a carrot. The next flood will take the marsh folk in their beds, but you have your
          pole.

  # Finish: the crossing.
  drift_over:
    action: Launch her
    areas: [ferry]
    inputs: [boat: {sound: true, launched: false}, pole, odo: {willing: true}]
    outputs: [boat: {launched: true}, odo]
    hint: The ferry is ready.
    outcomes:
      fireflies:
        formerly: [drift_over]
        affect: [0.18, -0.28]
        feeling: peace
        text:
          - when: [odo: {won_by: threat}]
            say: >-
              Odo has gone quiet, and the reeds have stopped smoking. The ferry slides off the mud onto a
              river full of stars, and waits for you by the jetty.
          - >-
            The clouds part. The ferry slides off the mud without a sound, onto a river full of stars, and
            waits for you by the jetty.
      shanty:
        formerly: [sing_over]
        when: [player: {hard: false}]
        affect: [0.3, 0.08]
        feeling: joy
        stirs: {odo: joy}
        text: >-
          Odo puts his shoulder to her, and starts a hauling song. He bawls the verses, you bawl the chorus,
          and she is bobbing by the jetty before you get to the rude one.
      floats:
        affect: [0.14, -0.04]
        feeling: relief
        text: >-
          One shove, and she floats. You watch the seam for a slow count of twenty, and not a drop comes
          through. She will do.
      takes_wing:
        formerly: [sail_over]
        affect: [0.22, 0.26]
        feeling: thrill
        outputs: [boat: {launched: true, course: sail}, odo]
        text: >-
          The wind gets into your coat, and makes a sail of you. You try her once round the pool and back to
          the jetty, and the fat old ferry gets up and flies. You yell for joy.
      slack_water:
        affect: [0, -0.12]
        feeling: quiet
        text: >-
          She grates off the mud, turns once round, and lies by the jetty with the rain pattering in her. It
          is a wide river, and there is nothing to do but cross it.
      weir:
        formerly: [shoot_weir]
        affect: [-0.08, 0.3]
        feeling: alarm
        outputs: [boat: {launched: true, course: weir}, odo]
        text: >-
          The current snatches her, and drags you down the bank on your heels, toward a grumble that has
          become a roar. You get her rope round the jetty just in time. The only way across is over the weir.
      rope_parts:
        formerly: [cut_ferry_rope]
        affect: [-0.3, 0.16]
        feeling: dismay
        outputs: [boat: {launched: true}, player: {stranded_odo: true}, odo]
        stirs: {odo: distressed}
        text: >-
          As she slides in, a sunken stump stoves in her side. She will last the one crossing, and never
          another. "She's all I have," says Odo. And then: "Go on. Go on, it's done now."
      river_in_spate:
        affect: [-0.22, 0.3]
        feeling: dread
        outputs: [boat: {launched: true, course: weir}, odo]
        stirs: {odo: fear}
        text: >-
          She is hardly afloat when a whole tree goes by, and then a drowned cow, rolling over. The slack
          water has gone. "It's the weir or nothing," says Odo, and he takes off his hat.
      drowned_village:
        formerly: [cross_drowned_village]
        affect: [-0.24, -0.16]
        feeling: sorrow
        outputs: [boat: {launched: true, course: village}, odo]
        text:
          - when: [odo: {won_by: jig}]
            say: >-
              You are still humming as you bring her round to the jetty, until you see chimneys under the
              keel. Your pole touches a roof, then a step, then somebody's garden gate.
          - >-
            You bring her round to the jetty by the slack water. Chimneys pass slowly beneath you. Your pole
            touches a roof, then a step, then somebody's garden gate.

  # Side actions.
  free_eel:
    action: Open the trap
    areas: [ferry]
    inputs: [eel_trap, boat: {launched: false}]
    outputs: [eel_trap, boat]
    hint: Something wants to be out of that basket.
    outcomes:
      thanks:
        formerly: [free_eel]
        affect: [0.12, 0.04]
        text: An eel pours over your hand and away, with a flick that might be thanks.
      bites:
        affect: [-0.07, 0.12]
        text: An eel comes out teeth first, and has to be shaken off.
      too_long:
        affect: [-0.11, -0.06]
        text: It was only the current knocking. The eel has been dead for days.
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
        text: A stripe goes under while you watch. It is rising.
      falling:
        affect: [0.1, -0.06]
        text: There is a hand's breadth of wet wood above the water. The river has begun to go down.
  bow_to_heron:
    action: Bow to the heron
    areas: [ferry]
    inputs: [heron, boat: {launched: false}]
    outputs: [heron, boat]
    hint: It looks like someone important.
    outcomes:
      bows_back:
        formerly: [bow_to_heron]
        affect: [0.09, 0.1]
        stirs: {heron: astonished}
        text: You bow. The heron bows back, comes up with a frog, and looks astonished.
      stillness:
        formerly: [listen_to_reeds]
        affect: [0.06, -0.11]
        text: It takes no notice at all, and goes on taking none, so beautifully that you feel rested.
      croaks:
        affect: [-0.07, 0.1]
        text: It lets out a noise like a gate in a nightmare, right in your face.
  ask_about_tam:
    action: Ask whose the small boots are
    areas: [ferry]
    inputs: [odo, boat: {launched: false}]
    outputs: [odo, boat]
    hint: He looks at you as if you reminded him of someone.
    outcomes:
      small_boots:
        formerly: [ask_about_tam]
        affect: [-0.12, -0.04]
        stirs: {odo: {sad: 0.5}}
        text: They stand just inside the hut door. "Tam's," says Odo. They have been greased this week.
      one_boy:
        affect: [0.1, -0.05]
        text: >-
          "My boy's. He could whistle through his ears." It seems to do Odo good to say it.
