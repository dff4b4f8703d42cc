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
          You step aboard and push off. You can hear Odo calling all the way over, and a long way up the road.
      - when: [boat: {course: weir}]
        say: >-
          You jump aboard and slip the rope. The bow hangs over nothing, and down you go with the lantern in
          your teeth. The river spits you out below the roofs of Tallow Cross.
      - when: [boat: {course: sail}]
        say: You jump aboard, and she takes the river in one long swoop. Uphill are the roofs of Tallow Cross.
      - when: [boat: {course: village}]
        say: >-
          You cross by way of the drowned high street. Uphill is Tallow Cross, with no more lights than it
          had.
      - when: [fawn: {follows: true}]
        say: >-
          You pole across with the fawn in the bow. She is first ashore, and shakes herself all over you.
          Uphill are the roofs of Tallow Cross.
      - You step aboard and pole across. Uphill are the roofs of Tallow Cross, and not a window lit.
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
        say: He is staring at the loose end of the rope.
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
          "She's sprung a seam. Wool would stop it, if you had any you could spare."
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
        "My pole's in the reeds somewhere. That heron sees everything. So would a deer. Just you leave my
        flood post be."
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


  # For Odo, and for the crossing.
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
  sailcloth:
    name: Old sail
    isa: loose
    description: A patched brown sail. Once the ferry is ready, this wind would fill it.

rules:
  # Need: Odo's leave. The first two are the player's own choice.
  tell_odo:
    action: Tell him about the boats
    areas: [ferry]
    inputs: [odo: {willing: false}]
    outputs: [odo: {willing: true, won_by: trust}]
    affect: [0.2, 0.05]
    stirs: {odo: admiration}
    hint: Odo does not know why you have come.
    text:
      - when: [player: {took_post: true}]
        say: >-
          "Seven boats? So that's what you wanted with my post." He puts out a hand like a shovel, and shakes
          yours. "She's yours."
      - >-
        "Seven boats? And you've come all this way?" He puts out a hand like a shovel, and shakes yours.
        "She's yours."
  threaten_odo:
    action: Threaten to fire his reeds
    areas: [ferry]
    inputs: [odo: {willing: false}]
    outputs: [odo: {willing: true, won_by: threat}, player: {hard: true}]
    affect: [-0.3, 0.25]
    stirs: {odo: terrified}
    hint: Odo's living is dry reeds, and you are holding a flame.
    text: >-
      You swing the lantern at his winter's thatch until the tips smoke. "Take her!" he screams. "Take her,
      you wicked child!"
  light_stove:
    action: Light it for Odo
    areas: [ferry]
    inputs: [stove: {lit: false}, odo: {willing: false}]
    outputs: [odo: {willing: true, won_by: tea}, stove: {lit: true}]
    affect: [0.2, -0.3]
    stirs: {odo: calm}
    influences: {odo: warmth}
    hint: Odo is cold, and you have the only flame.
    text:
      - when: [player: {took_post: true}]
        say: >-
          He grumbles about his post until the kettle sings. You share one mug, with your feet on the fender.
          "I can cut another," he says comfortably. "Take the boat."
      - >-
        The kettle ticks, then sings. You share one mug, with your feet on the fender. "Take the boat," he
        says comfortably.
  return_locket:
    action: Give him the locket
    areas: [ferry]
    inputs: [odo: {willing: false}, locket]
    outputs: [odo: {willing: true, won_by: locket}]
    affect: [-0.2, -0.25]
    stirs: {odo: {sad: 1, gratitude: 0.9}}
    hint: That locket belongs to someone here.
    text:
      - when: [player: {took_oar: true}]
        say: >-
          He holds it shut, and looks at the oar. "He wanted to cross at night, too," he says at last. "Take
          her. I'm tired of minding."
      - >-
        He holds it shut. "He wanted to cross at night, too," he says at last. "Take her. I'm tired of
        minding."
  warn_of_flood:
    action: Cry that the dam has gone
    areas: [ferry]
    inputs: [odo: {willing: false}]
    outputs: [odo: {willing: true, won_by: flood}]
    affect: [-0.05, 0.3]
    stirs: {odo: fear}
    offer: planned
    hint: Odo would not stay to argue with a flood.
    text: >-
      You yell it so well that you believe it yourself. "Save yourself! Take the boat!" he bellows, and you
      both stare upstream with pounding hearts.
  pipe_for_odo:
    action: Play him the jig
    areas: [ferry]
    inputs: [odo: {willing: false}, whistle]
    outputs: [odo: {willing: true, won_by: jig}, whistle]
    affect: [0.25, 0.25]
    stirs: {odo: happy}
    offer: planned
    hint: Odo has not heard music for a long time.
    text:
      - when: [player: {took_oar: true}]
        say: >-
          "That was Tam's tune," he says, looking at the oar. One wader starts tapping. Soon he is thundering
          round the landing, laughing, and you may have any boat you like.
      - when: [player: {took_post: true}]
        say: >-
          He means to stay cross about his post, but one wader starts tapping. Soon he is thundering round the
          landing, roaring with laughter, and you may have any boat you like.
      - >-
        One wader starts tapping. By the second time through he is thundering round the landing, roaring with
        laughter, and you may have any boat you like.


  # Need: stop the leak.
  soften_pitch:
    action: Warm it at your flame
    areas: [ferry]
    inputs: [pitch_pot: {empty: false}]
    outputs: [pitch, pitch_pot: {empty: true}]
    affect: [0.05, -0.2]
    hint: Pitch softens when it is warmed.
    text: You hold the lantern under the pot and wait. Slowly the black skin shines, and sags.
  pay_seam:
    action: Pitch the seam
    areas: [ferry]
    inputs: [boat: {sound: false}, pitch]
    outputs: [boat: {sound: true}]
    affect: [0.15, -0.1]
    offer: planned
    hint: The soft pitch goes into the ferry's seam.
    text: You draw it along the crack in one smooth line. The trickle thins, and stops. A tidy job.
  scald_hand:
    action: Slap the pitch on, hot
    areas: [ferry]
    inputs: [boat: {sound: false}, pitch]
    outputs: [boat: {sound: true}]
    affect: [-0.25, 0.3]
    offer: planned
    hint: The water is coming in fast. Get that pitch on.
    text: >-
      The seam gapes, and you clap the pitch on bare-handed. It sticks to you, burning. You howl, and hold it
      there.
  pack_moss:
    action: Pack the seam with moss
    areas: [ferry]
    inputs: [boat: {sound: false}, moss]
    outputs: [boat: {sound: true}]
    affect: [0.05, -0.25]
    hint: Moss swells when it is wet.
    text: Pinch by pinch you press it in. The river slides by, and the weir drones far off, like a hive.
  ask_duck:
    action: Gather loose down for the leak
    areas: [ferry]
    inputs: [duck_nest, boat: {sound: false}]
    outputs: [boat: {sound: true}, duck_nest]
    affect: [0.25, -0.1]
    hint: There is down caught in the reeds all round the nest.
    text: >-
      You take only what she has dropped. She watches, murmuring, and lets you see the eggs. You run it down
      to the ferry, and it is just enough to stop the leak.
  rob_nest:
    action: Tear out the down for the leak
    areas: [ferry]
    inputs: [duck_nest, boat: {sound: false}]
    outputs: [boat: {sound: true}, player: {hard: true}]
    affect: [-0.3, 0.1]
    hint: Duck down would plug the ferry.
    text: >-
      The duck beats at your arms, and the eggs roll into the river one after another. You run the down to
      the ferry, and it stops the leak.
  chase_otter:
    action: Chase it for the bung
    areas: [ferry]
    inputs: [otter: {caught: false}]
    outputs: [bung, otter: {caught: true}]
    affect: [0.2, 0.25]
    stirs: {otter: happy}
    hint: The otter will only give up the bung for a game.
    text: Down the mudslide it goes, and down you go after it, shrieking. It awards you the bung.
  fit_bung:
    action: Stamp the bung in
    areas: [ferry]
    inputs: [boat: {sound: false}, bung]
    outputs: [boat: {sound: true}]
    affect: [0.1, 0.1]
    hint: The bung fits a hole in the ferry.
    text: One stamp, one last rude squirt, and she is tight.
  give_up_scarf:
    action: Stuff the seam with your scarf
    areas: [ferry]
    inputs: [boat: {sound: false}, scarf]
    outputs: [boat: {sound: true}]
    affect: [-0.2, -0.2]
    offer: planned
    hint: Wool would stop the leak, and you are wearing some.
    text: The scarf stops the leak. Mam was all last winter knitting it. You watch the red go slowly black.


  # Need: a pole.
  cut_pole:
    action: Fell it for a pole
    areas: [ferry]
    inputs: [sapling, axe]
    outputs: [pole, axe]
    affect: [0.15, 0.2]
    hint: You have an axe, and the ash is the right length.
    text: Three ringing strokes, and down it swishes. Your first tree!
  take_oar:
    action: Take down the oar
    areas: [ferry]
    inputs: [memorial_oar]
    outputs: [pole, player: {took_oar: true}]
    affect: [-0.25, -0.1]
    hint: There is an oar on the bank, though it is not there to be used.
    text:
      - when: [odo: {won_by: jig}]
        say: >-
          You lift off the garlands, and behind you the laughing stops. The grip is worn to a hand the size of
          yours.
      - You lift off the garlands and lay them in the grass. The grip is worn to a hand the size of yours.
  uproot_flood_post:
    action: Wrench it up for a pole
    areas: [ferry]
    inputs: [flood_post]
    outputs: [pole, player: {took_post: true}]
    affect: [-0.2, 0.15]
    offer: planned
    hint: The flood post is about the length of a pole.
    text:
      - when: [odo: {won_by: tea}]
        say: >-
          There is nothing else long enough. It comes out with a screech, and Odo drops the mug that you
          shared. "That's all the warning we get! I said the boat, not that!"
      - when: [odo: {won_by: jig}]
        say: >-
          There is nothing else long enough. It comes out with a screech, and Odo stops dead in mid-step.
          "That's all the warning we get!" Your hands are full of splinters.
      - when: [odo: {won_by: flood}]
        say: >-
          It comes out with a screech. "With the dam gone?" Odo shouts. "That's all the warning we get!" Your
          hands are full of splinters.
      - >-
        It comes out with a screech. "That's all the warning we get!" Odo shouts. Your hands are full of
        splinters.
  wade_for_pole:
    action: Wade out for it
    areas: [ferry]
    inputs: [drifting_pole]
    outputs: [pole]
    affect: [-0.15, 0.3]
    hint: The ferry's pole is out in the current.
    text: >-
      The bottom drops away. You go under to the eyes, with the lantern at the very top of your arm, and your
      other hand hits wood.
  borrow_prop:
    action: Borrow the prop
    areas: [ferry]
    inputs: [washing_line]
    outputs: [pole]
    affect: [0.25, 0.15]
    excludes: [return_locket]
    hint: Something long is holding up the washing.
    text:
      - when: [odo: {won_by: threat}]
        say: >-
          The wind fills Odo's drawers, and they sail off over the marsh, legs kicking. You have no right to
          laugh, after what you said to him, and that makes it impossible to stop.
      - >-
        The wind fills Odo's drawers, and they sail off over the marsh, legs kicking. You laugh until you have
        to lean on the pole.
  watch_with_heron:
    action: Keep still, and look where it looks
    areas: [ferry]
    inputs: [heron: {followed: false}]
    outputs: [pole, heron: {followed: true}]
    affect: [0.05, -0.25]
    offer: planned
    hint: The heron is staring at something in the reeds.
    text: >-
      You stand as it stands, until the ripples die. One of the reeds is too straight. You draw out the pole.
  fawn_finds_pole:
    action: Let her nose through the reeds
    areas: [ferry]
    inputs: [fawn: {follows: true, found_pole: false}]
    outputs: [pole, fawn: {found_pole: true}]
    affect: [0.2, -0.1]
    stirs: {fawn: pride}
    offer: planned
    hint: The fawn can go where the mud would not bear you.
    text: She picks her way in, and stands waiting with her chin on the lost pole, pleased with you both.


  # Finish: the crossing.
  drift_over:
    action: Ease her off the mud
    areas: [ferry]
    inputs: [boat: {sound: true, launched: false}, pole, odo: {willing: true}]
    outputs: [boat: {launched: true}, odo]
    affect: [0.15, -0.35]
    offer: planned
    hint: The ferry is ready, and the wind has dropped.
    text:
      - when: [odo: {won_by: flood}]
        say: >-
          No flood comes, and your heart slows. The ferry slides off the mud onto a river full of
          fireflies. She waits for you by the jetty.
      - when: [odo: {won_by: threat}]
        say: >-
          Odo has gone quiet, and the reeds have stopped smoking. The ferry slides off the mud onto a river
          full of fireflies, and waits for you by the jetty.
      - >-
        The ferry slides off the mud without a sound, onto a river full of fireflies, and waits for you by
        the jetty.
  sail_over:
    action: Hoist the old sail
    areas: [ferry]
    inputs: [boat: {sound: true, launched: false}, pole, sailcloth, odo: {willing: true}]
    outputs: [boat: {launched: true, course: sail}, odo]
    affect: [0.25, 0.25]
    hint: Bring the old sail, and the pole can be a mast.
    text:
      - when: [odo: {won_by: locket}]
        say: >-
          The sail cracks full, and you fly once round the pool and back to the jetty, yelling for joy. Odo
          has lifted his head. "That's how he did it!" he calls.
      - >-
        The pole makes a mast, and the sail cracks full. You try her once round the pool and back to the
        jetty, and the fat old ferry gets up and flies. You yell for joy.
  sing_over:
    action: Launch her to a shanty
    areas: [ferry]
    inputs: [boat: {sound: true, launched: false}, pole, odo: {willing: true}]
    outputs: [boat: {launched: true}, odo]
    affect: [0.3, 0.1]
    stirs: {odo: joy}
    offer: planned
    excludes: [warn_of_flood, return_locket, take_oar]
    hint: The ferry is ready, and Odo knows a song to heave by.
    text:
      - when: [player: {hard: true}]
        say: >-
          You sing out Da's hauling song, and at every chorus she slides a yard, until she is bobbing by the
          jetty. The frogs come in on the low notes.
      - when: [player: {took_post: true}]
        say: >-
          Odo is sulking about his post, so you start alone, and get the words wrong. He cannot bear it. By
          the third verse he is bawling along, and she is bobbing by the jetty.
      - >-
        Odo bawls the verses, you bawl the chorus, and at every heave she slides a yard. She is bobbing by the
        jetty before you get to the rude one.
  shoot_weir:
    action: Launch her into the weir stream
    areas: [ferry]
    inputs: [boat: {sound: true, launched: false}, pole, odo: {willing: true}]
    outputs: [boat: {launched: true, course: weir}, odo]
    affect: [-0.1, 0.35]
    offer: planned
    hint: The ferry is ready. The quickest way is the loudest.
    text: >-
      Out in the stream, the weir's grumble is a roar. The current snatches her, and drags you down the bank
      on your heels. You get her rope round the jetty just in time. And that is the way across!
  cut_ferry_rope:
    action: Throw off the hauling rope
    areas: [ferry]
    inputs: [boat: {sound: true, launched: false}, pole, odo: {willing: true}]
    outputs: [boat: {launched: true}, player: {hard: true, stranded_odo: true}, odo]
    affect: [-0.3, 0.1]
    stirs: {odo: anger}
    offer: planned
    excludes: [light_stove, pipe_for_odo, watch_with_heron, fawn_finds_pole, chase_otter, borrow_prop, pay_seam]
    hint: The rope that hauls the ferry back will only slow you.
    text:
      - when: [odo: {won_by: trust}]
        say: >-
          It would drag, so you let the river have it. Odo looks at the hand that he shook yours with. "How'll
          I get her back? She's all I have!" You shove her along to the jetty.
      - >-
        It would drag, so you let the river have it. "How'll I get her back?" Odo cries. "She's all I have!"
        You shove her along to the jetty.
  cross_drowned_village:
    action: Bring her round by the old village
    areas: [ferry]
    inputs: [boat: {sound: true, launched: false}, pole, odo: {willing: true}]
    outputs: [boat: {launched: true, course: village}, odo]
    affect: [-0.2, -0.25]
    offer: planned
    hint: The ferry is ready. The slack water lies over the drowned village.
    text:
      - when: [odo: {won_by: jig}]
        say: >-
          You are still humming as you bring her round to the jetty, until you see chimneys under the keel.
          Your pole touches a roof, then a step, then somebody's garden gate.
      - when: [odo: {won_by: flood}]
        say: >-
          No flood comes. But one did once, and you bring her round to the jetty over its work. Your pole
          touches a roof, then a step, then somebody's garden gate.
      - >-
        You bring her round to the jetty by the slack water. Chimneys pass slowly beneath you. Your pole
        touches a roof, then a step, then somebody's garden gate.


  # Side actions.
  free_eel:
    action: Let the eel go
    areas: [ferry]
    inputs: [eel_trap]
    outputs: [eel_trap]
    affect: [0.1, 0.03]
    hint: Something wants to be out of that basket.
    text: It pours over your hand and away, with a flick that might be thanks.
  read_flood_post:
    action: Read the notches
    areas: [ferry]
    inputs: [flood_post]
    outputs: [flood_post]
    affect: [-0.08, -0.06]
    hint: Each notch has a year.
    text: >-
      The highest has no year, only a name: Tam.
  check_river:
    action: Check the water's height
    areas: [ferry]
    inputs: [flood_post]
    outputs: [flood_post]
    affect: [-0.06, 0.1]
    hint: The post shows what the river is doing.
    text: A stripe goes under while you watch. It is rising.
  bow_to_heron:
    action: Bow
    areas: [ferry]
    inputs: [heron]
    outputs: [heron]
    affect: [0.07, 0.08]
    stirs: {heron: astonished}
    hint: It looks like someone important.
    text: You bow. The heron bows back, comes up with a frog, and looks astonished.
  ask_about_tam:
    action: Ask if he has children
    areas: [ferry]
    inputs: [odo]
    outputs: [odo]
    affect: [-0.1, -0.03]
    stirs: {odo: {sad: 0.5}}
    hint: He looks at you as if you reminded him of someone.
    text: >-
      "No," says Odo. Inside the hut door stands a pair of small boots, greased this week.
  listen_to_reeds:
    action: Play the slow air to the river
    areas: [ferry]
    inputs: [whistle, boat]
    outputs: [whistle, boat]
    affect: [0.04, -0.1]
    hint: Tunes carry over water.
    text: The notes go out across the river, and the reeds say hush.
