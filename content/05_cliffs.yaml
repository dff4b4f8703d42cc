# Wreckers' Gap: put out the false light and get over the chasm. A chain, and a need beside it.
#
#   the hound dealt with -> Corvin dealt with -> the fire put out --+
#                                          the bridge made good ----+-> the bridge tried

locks:
  gap: {barrier: bridge, thing: bridge, rule: walk_bridge} # any way over counts

areas:
  cliffs:
    name: Wreckers' Gap
    objective: Cross the gap
    checklist:
      - {say: Quiet the hound, when: [hound: {quiet: true}]}
      - {say: Deal with the wrecker, when: [corvin: {yielded: true}]}
      - {say: Put out his false light, when: [false_fire: {lit: false}]}
      - {say: Mend the bridge, when: [bridge: {mended: true}]}
      - Try your weight on it
    goal: {bridge: {crossed: true}}
    exits: [to: lighthouse]
    target: [-0.3, 0.7]
    tolerance: 0.15
    steps: [3, 9]
    scene: [corvin, hound, false_fire, bridge, figurehead, cairn]
    locks: [gap]
    layout: {candidates: 2}
    scenery: headland
    weather: storm
    mending: >-
      Lightning! It prints the whole cliff on your eyes, and with it something you had missed: {things}.
    intro: >-
      The road climbs out of the fog, to a light that is in the wrong place. Someone has struck a green
      wrecker's flare above the reef, where the boats will take it for the harbour. Beyond it, a rope bridge
      sags over the gap.
    outro:
      - when: [player: {sold_fawn: true}]
        say: >-
          You go on from the bridge, toward the lighthouse. You keep slowing down for someone who is not
          there.
      - when: [bridge: {frayed: true}, fawn: {follows: true}]
        say: >-
          You cross on your knees, with the fawn round your neck and the ropes ticking. You are both still
          shaking when the lighthouse comes in sight, black against the clouds.
      - when: [bridge: {frayed: true}]
        say: >-
          You cross on your hands and knees, with the ropes ticking. Your legs are still shaking when the
          lighthouse comes in sight, black against the clouds.
      - when: [bridge: {counted: true}]
        say: You cross without looking down again. The lighthouse is still a long way off, and quite dark.
      - when: [bridge: {flown: true}]
        say: You take the bridge at a run. There ahead is the lighthouse, and nothing left between you and it!
      - when: [fawn: {follows: true}]
        say: >-
          The fawn is over, and still pressed against your leg. The cliff behind you is honestly dark, and
          there ahead stands the lighthouse.
      - >-
        The bridge is behind you, and the cliff is honestly dark. Ahead, black against the clouds, stands the
        lighthouse.
    legend:
      {c: corvin, h: hound, f: false_fire, b: bridge, g: figurehead, n: cairn, k: basket_hoist, u: gully,
       w: wreck_timber}
    decor: {H: boat_hut, D: barrels, S: sea_stack, R: reef, B: ribs, G: signpost}
    map: |
      ~~~~~~~~~~~~~~~##%>%##~~~~~~~~
      ~~~~~~~~~~~~~~#,,.:.,,#~~~~~~~
      ~~~~~~~~~~~~~~,...:G..,~~~~~~~
      ~~~~~~~~~~~~~~~~~~b~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~b~~~~~~~~~~~
      ~~~~~~~S~~~~~~~~~~b~~~~~~~S~~~
      ~~~~~~~~~~~~~~~~~~b~~~~~~~~~~~
      ###~~~~~~~~~,.k..,b.,u,~~~~~~~
      ##%,,n,~~~,,...*..:....,~~~~~~
      #%..*.,..*..#.....:.DHHH,~~~~~
      #%%G..%%.....,,*..:..HHH,,~~~~
      :::::@:::::...::::::..*..,,~~~
      #%%..,*.:::::::..,.h:::c..f,~~
      ##,,...g,,..*..%.....*..,,,~~~
      ###,,....,,...*..w..,~~~~~~~~~
      ####~~~~~~~,,....,,~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~RR~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~BB~~
      ~~~~~RR~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~BB~~~~RR~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

items:
  # Always here.
  corvin:
    name: Corvin the wrecker
    personality:
      {openness: -0.2, conscientiousness: 0.2, extraversion: 0.1, agreeableness: -0.8, neuroticism: 0.2}
    likes: {hound: 0.7}
    props: {mood: hostile}
    isa: person
    description:
      - when: [corvin: {yielded: true}]
        say: The wrecker has no more fight in him. The flare is yours to deal with.
      - when: [hound: {quiet: true}]
        say: A gaunt man in a drowned captain's coat. He stands between you and the flare.
      - A gaunt man in a drowned captain's coat, tending the flare. You cannot get near him for the hound.
    talk:
      - when: [corvin: {emotion: pity, asleep: false}]
        say: >-
          "She was only doing as I taught her." His voice is not quite steady.
      - when: [corvin: {emotion: terrified, asleep: false}]
        say: >-
          "Did you see it? All white, it was. It knew my name."
      - when: [corvin: {asleep: true}]
        say: >-
          "Flare first," he mumbles, "then the gap. Bridge is rotten. Look about you."
      - when: [hound: {quiet: false}]
        say: >-
          "That's far enough. Brack hasn't eaten since Sunday."
      - when: [corvin: {yielded: false}, crew_list]
        say: >-
          "The sea gives, and I pick up. What's it to me who's aboard? I never read the crew lists."
      - when: [corvin: {yielded: false}, bedsheet]
        say: >-
          "I fear nothing living. It's the drowned I listen for, coming up the cliff all in white."
      - when: [corvin: {yielded: false}, rum]
        say: >-
          "Cold work, this. There was a bottle came ashore, if I could find it."
      - when: [corvin: {yielded: false}]
        say: >-
          "The flare stays lit. Unless you've something to say to me, or something to trade."
      - when: [false_fire: {lit: true}]
        say: >-
          "Put it out, then. I'll not stop you."
      - when: [corvin: {grieving: true}, bridge: {crossed: true}]
        say: >-
          "If you see him, he's a red-haired lad. Don't say who was asking."
      - when: [corvin: {glad: true}, bridge: {crossed: true}]
        say: >-
          "Over you go. I'll stop here, and see that nobody lights it again."
      - when: [bridge: {crossed: true}]
        say: >-
          "It'll bear you now. Go on."
      - when: [bridge: {mended: false}]
        say: >-
          "The bridge won't bear you as it is. It wants knotting, or new rope, or timber."
      - >-
        "It should bear you. I'd try it first."
  hound:
    name: Brack the hound
    personality:
      {openness: -0.3, conscientiousness: 0.3, extraversion: 0.3, agreeableness: -0.5, neuroticism: 0.7}
    likes: {corvin: 0.8}
    isa: landmark
    description:
      - when: [hound: {hurt: true}]
        say: A shaggy grey hound, as far from you as her chain allows, pawing at her nose.
      - when: [hound: {glad: true}]
        say: A shaggy grey hound with a red float, hoping that you will throw it again.
      - when: [hound: {quiet: true}]
        say: A shaggy grey hound, who will not trouble you again.
      - >-
        A shaggy grey hound on a long chain, all ribs and teeth. She must be got past before you can reach her
        master.
  false_fire:
    name: False light
    isa: landmark
    props: {lit: true}
    description:
      - when: [false_fire: {felled: true}]
        say: What is left of the wrecker's post. It will lure nobody now.
      - when: [false_fire: {lit: false}]
        say: An iron basket on a post, dark and stinking.
      - when: [corvin: {yielded: true}]
        say: A green flare in an iron basket on a post. Nobody is guarding it now.
      - >-
        A green flare in an iron basket on a post, luring the boats onto the reef. It would light no lamp.
        Corvin guards it.
  bridge:
    name: Rope bridge
    isa: landmark
    description:
      - when: [bridge: {crossed: true}]
        say: The bridge is as good as it will ever be. Walk across.
      - when: [bridge: {mended: true}, false_fire: {lit: true}]
        say: It will bear you now. But you cannot leave that false light burning.
      - when: [bridge: {mended: true}]
        say: It should bear you now. You had better try it first.
      - when: [rope_coil]
        say: Two posts and a tangle of rotten rope. There is a coil of new line somewhere on this cliff.
      - Two posts and a tangle of rotten rope. It could be knotted together, by someone light.
  figurehead:
    name: Figurehead
    isa: landmark
    description:
      - when: [figurehead: {crowned: true}]
        say: A wooden lady in a blue dress, and a crown of sea pinks.
      - A wooden lady in a blue dress, all that is left of some ship.
  cairn:
    name: Cairn
    isa: landmark
    description: A heap of stones among the sea pinks. Each traveller adds one.


  # For the hound and her master.
  ship_biscuit:
    name: Ship's biscuit
    isa: loose
    description: Hard as a tile. A hungry dog would not mind.
  cork_float:
    name: Cork float
    isa: loose
    description: A round red net float, covered in tooth marks. Some dog once loved chasing it.
  crew_list:
    name: Crew list
    isa: loose
    description: A wet page of tonight's crews. One of the boys has the same surname as Corvin.
  bedsheet:
    name: White sail
    isa: loose
    description: A rag of white canvas. With a lantern under it, you would look like one of the drowned.
  rum:
    name: Bottle of rum
    isa: loose
    description: Washed up, and full. It would put a bigger man than Corvin to sleep.


  # For the gap.
  rope_coil:
    name: Coil of rope
    isa: loose
    description: Sound new line with a grapnel, long enough to rig the bridge.
  wreck_timber:
    name: Wreckage
    description: Painted planks, from some boat that trusted the flare. They would mend the bridge.
  basket_hoist:
    name: Cargo basket
    description: A basket on a cable, slung across the gap. You could ride it, and tie up the bridge's far end.
  gully:
    name: Gully steps
    description: Wet steps down to the wreckers' beach, and up the other side to the bridge's loose end.

rules:
  # Need: get past the hound.
  loosen_collar:
    action: Hold out your hand to her
    areas: [cliffs]
    inputs: [hound: {quiet: false}]
    outputs: [hound: {quiet: true}]
    hint: The hound's collar has rubbed her raw.
    outcomes:
      collar:
        formerly: [loosen_collar]
        affect: [0.2, -0.08]
        feeling: tenderness
        stirs: {hound: [gratitude, relief]}
        influences: {hound: {freedom: 0.6}}
        text: >-
          She lets you feel under her collar, where it has rubbed her raw. You let it out two holes. The growl
          runs down, and she lays her great head on your foot.
      slow_air:
        formerly: [lull_hound]
        affect: [0.08, -0.2]
        feeling: quiet
        stirs: {hound: sleepy}
        text: >-
          You hum Da's slow air while she smells your fingers. She croons a bar or two, turns round three
          times, and folds up.
      bowled_over:
        affect: [0.2, 0.26]
        feeling: delight
        outputs: [hound: {quiet: true, glad: true}]
        stirs: {hound: happy}
        text: >-
          She comes at you with a roar, knocks you flat, and starts washing your ears. Nobody has held out a
          hand to her since she was a pup.
      round_the_post:
        formerly: [dash_past_hound]
        affect: [-0.1, 0.33]
        feeling: fright
        stirs: {hound: anger}
        text: >-
          She goes for it. You run three times round her post, with her jaws clashing at your heels, and the
          chain snaps tight an inch from your leg.
      flinches:
        affect: [-0.22, 0]
        feeling: pity
        stirs: {hound: fear}
        text: >-
          At the sight of a lifted hand she goes flat and silent, and waits for it. She is still waiting when
          you have gone by.
  throw_float:
    action: Throw the float
    areas: [cliffs]
    inputs: [hound: {quiet: false}, cork_float]
    outputs: [hound: {quiet: true, glad: true}]
    hint: That float was a dog's toy.
    outcomes:
      gallop:
        formerly: [throw_float]
        affect: [0.24, 0.25]
        feeling: delight
        stirs: {hound: happy}
        text: >-
          Up go her ears. She brings it back at a gallop, knocks you flat, and washes your face while you
          squeal.
      chain_snaps_tight:
        affect: [-0.2, 0.24]
        feeling: dismay
        outputs: [hound: {quiet: true}]
        stirs: {hound: distress}
        text: >-
          The wind takes it over the edge, and she flies after it, until the chain throws her on her back. It
          was the only thing that she had. She lies and looks at the place where it went.
  feed_hound:
    action: Give her the biscuit
    areas: [cliffs]
    inputs: [hound: {quiet: false}, ship_biscuit]
    outputs: [hound: {quiet: true}]
    hint: The hound is starving.
    outcomes:
      every_bone:
        formerly: [feed_hound]
        affect: [-0.18, -0.16]
        feeling: pity
        stirs: {hound: {gratitude: 0.5}}
        text: >-
          She has hardly the teeth for it. She creeps off to mumble it, and you can count every bone in her
          back.
      shakes_hands:
        affect: [0.18, 0.02]
        feeling: amusement
        outputs: [hound: {quiet: true, glad: true}]
        stirs: {hound: gratitude}
        text: It goes down in one crack. She thinks hard, sits, and offers you a paw, out of some other life.
  scorch_hound:
    action: Swing the hot lantern at her
    tags: [cruel]
    areas: [cliffs]
    inputs: [hound: {quiet: false}]
    outputs: [hound: {quiet: true, hurt: true}, player: {hard: true}]
    hint: The hound is afraid of your flame.
    outcomes:
      screams:
        formerly: [scorch_hound]
        affect: [-0.3, 0.25]
        feeling: shame
        stirs: {hound: terrified}
        text: >-
          The hot glass catches her across the nose. She screams, and thrashes to the far end of her chain.
      backs_off:
        affect: [-0.12, 0.14]
        feeling: shame
        stirs: {hound: fear}
        text: >-
          It only singes her whiskers. She backs away to the end of her chain. She knows about hot things
          already.

  # Need, once past the hound: Corvin.
  warm_corvin:
    action: Ask him to put it out
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}]
    outputs: [corvin: {yielded: true, mood: false, glad: true}, hound]
    hint: Nobody has ever simply asked him.
    outcomes:
      yellow_flame:
        formerly: [warm_corvin]
        affect: [0.16, -0.18]
        feeling: relief
        stirs: {corvin: gratitude}
        influences: {corvin: warmth}
        text: >-
          He is not listening. He is spreading his hands to your lantern, for there is no comfort in that
          green glare. "I'd forgotten they were yellow," he says. "Do as you like with mine."
      honest_work:
        formerly: [offer_honest_work]
        affect: [0.22, 0.08]
        feeling: hope
        stirs: {corvin: hopeful}
        text: >-
          You mention that the lamps will need somebody who is good with fires. "Me? A lamplighter?" He tries
          the word over. Nobody has wanted him for anything in years, and he steps aside.
      stands_your_ground:
        affect: [0.1, 0.3]
        feeling: triumph
        outputs: [corvin: {yielded: true, mood: false, bested: true}, hound]
        stirs: {corvin: fear}
        text: >-
          He comes at you with a boathook, and you do not move. "My Da is out there," you say, in a voice that
          you did not know you had. It is the wrecker who steps back.
      by_the_hair:
        formerly: [fight_corvin]
        affect: [-0.22, 0.34]
        feeling: fright
        outputs: [corvin: {yielded: true, mood: false, bested: true}, hound]
        stirs: {corvin: hate}
        text: >-
          For an answer he comes at you, and you back away until your heels are over nothing. His foot turns
          on a stone, and he goes down clutching his knee, and you crawl away from the drop, shaking.
      too_late_anyway:
        affect: [-0.26, 0.06]
        feeling: dread
        outputs: [corvin: {yielded: true, mood: false}, hound]
        stirs: {corvin: gloating}
        text: >-
          He shrugs, and steps aside. "Put it out, and welcome. They've been steering by it this hour past."
  show_crew_list:
    action: Show him the crew list
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}, crew_list]
    outputs: [corvin: {yielded: true, mood: false, grieving: true}, hound]
    hint: Corvin should read who is aboard tonight.
    outcomes:
      his_son:
        formerly: [show_crew_list]
        affect: [-0.25, -0.1]
        feeling: sorrow
        stirs: {corvin: remorse}
        text: >-
          His finger stops at his own son's name. "I didn't know he'd gone to sea," he says. "She never
          writes." He sits down on the wet rock, an old man.
      my_boy:
        affect: [0.1, 0.28]
        feeling: hope
        outputs: [corvin: {yielded: true, mood: false, glad: true}, hound]
        stirs: {corvin: hopeful}
        text: >-
          His finger stops. "That's my boy. That's my boy out there!" He is clawing at the flare's lashings
          before you can speak. "Don't stand there, help me!"
  haunt_corvin:
    action: Rise up as a ghost
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}, bedsheet]
    outputs: [corvin: {yielded: true, mood: false, haunted: true}, hound]
    hint: Corvin fears the drowned. Find something white.
    outcomes:
      gorse_bush:
        formerly: [haunt_corvin]
        affect: [0.2, 0.3]
        feeling: delight
        stirs: {corvin: terrified}
        text: >-
          "Cor-vin!" you moan, with the lantern glowing through a bedsheet. He leaps clean out of the
          captain's boots and into a gorse bush. It is the best thing you have ever done.
      knows_the_name:
        affect: [-0.2, 0.28]
        feeling: horror
        stirs: {corvin: terrified}
        text: >-
          You put the lantern under a bedsheet, and moan. "Which one are you?" he screams, on his knees, and
          starts to guess. He knows so many names. Some of them are children's.
  give_rum:
    action: Hand him the bottle
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}, rum]
    outputs: [corvin: {yielded: true, mood: false, asleep: true}, hound]
    hint: Corvin is cold, and there is rum about.
    outcomes:
      chin_on_buttons:
        formerly: [give_rum]
        affect: [0.05, -0.24]
        feeling: quiet
        influences: {corvin: drink}
        text: He drinks, hums a little, and drinks again. By and by his chin comes to rest on his buttons.
      talks:
        affect: [-0.2, 0.04]
        feeling: dread
        influences: {corvin: drink}
        text: >-
          He drinks, and tells you how long it takes a boat to break up, and what comes ashore first. He is
          still telling you when he falls asleep.
  sell_fawn:
    action: Trade him the fawn
    tags: [cruel]
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}, fawn: {follows: true}]
    outputs:
      - corvin: {yielded: true, mood: false}
      - fawn: {follows: false, sold: true}
      - player: {fawn_lost: true, sold_fawn: true, hard: true}
      - hound
    hint: Corvin is hungry, and he is looking at the fawn.
    outcomes:
      led_there:
        formerly: [sell_fawn]
        affect: [-0.4, -0.1]
        feeling: shame
        stirs: {fawn: lonely, corvin: gloating}
        text: >-
          "That, for the flare." The fawn goes to him because you lead her there. She thinks that it must be
          all right.
      cries_after_you:
        affect: [-0.36, 0.24]
        feeling: shame
        stirs: {fawn: terrified, corvin: gloating}
        text: >-
          "That, for the flare." She understands when the string goes on. You had not known that a deer could
          scream.

  # Need, once Corvin yields: put out the false light.
  smother_flare:
    action: Put it out
    areas: [cliffs]
    inputs: [false_fire: {lit: true}, corvin: {yielded: true}]
    outputs: [false_fire: {lit: false}, corvin]
    hint: Nobody is guarding the flare now.
    outcomes:
      sand:
        formerly: [smother_flare]
        affect: [0.1, -0.2]
        feeling: relief
        text: >-
          You smother it with sand, and handful by handful the green glare sinks. The kind, ordinary dark
          comes back, and you are glad of it.
      comet:
        formerly: [topple_flare]
        affect: [0.22, 0.25]
        feeling: triumph
        outputs: [false_fire: {lit: false, felled: true}, corvin, player: {turned_boats: true}]
        text: >-
          You put your shoulder to the post, and over it goes, like a green comet. Seven little sails swing
          away from the reef! They cannot get in without the true light, but you have won them time.
      sleeve_catches:
        formerly: [beat_out_flare]
        affect: [-0.2, 0.3]
        feeling: pain
        outputs: [false_fire: {lit: false}, corvin, player: {singed: true}]
        text: >-
          It spits, and your sleeve goes up. You roll on the turf, yelling, until you and the flare are both
          out. The coat has had the worst of it.
      last_winters:
        formerly: [douse_too_late]
        affect: [-0.26, -0.06]
        feeling: sorrow
        outputs: [false_fire: {lit: false}, corvin, player: {saw_wrecks: true}]
        stirs: {corvin: {remorse: 0.7}}
        text:
          - when: [corvin: {haunted: true}]
            say: >-
              Without the glare you can see the reef, and the ghost stops being funny. The ribs of last
              winter's boats stand there in a row. Nobody came to put it out for them.
          - when: [corvin: {glad: true}]
            say: >-
              Without the glare you can see what he did before tonight. The ribs of last winter's boats stand
              on the reef in a row. Nobody came to put it out for them.
          - >-
            Without the glare you can see the reef. The ribs of last winter's boats stand on it in a row.
            Nobody came to put it out for them.
  fell_flare:
    action: Chop down the post
    areas: [cliffs]
    inputs: [false_fire: {lit: true}, corvin: {yielded: true}, axe]
    outputs: [false_fire: {lit: false, felled: true}, corvin, axe]
    hint: The flare stands on a wooden post, and you have an axe.
    outcomes:
      crashes:
        formerly: [fell_flare]
        affect: [0.1, 0.3]
        feeling: thrill
        text: >-
          Chips fly, and green sparks rain round your ears. One more swing, and you leap clear as it crashes
          down and goes out.
      falls_your_way:
        affect: [-0.14, 0.32]
        feeling: fright
        outputs: [false_fire: {lit: false, felled: true}, corvin, axe, player: {singed: true}]
        text: >-
          The wind takes it at the last stroke, and brings it down on your side. You roll clear with green
          fire in your hair, and the edge of the cliff under your elbow.
      one_stroke:
        affect: [0.12, -0.04]
        feeling: relief
        text: >-
          It is rotten at the foot. One stroke, and it lies down in the wet grass and goes out with a hiss.
      a_mast:
        affect: [-0.22, 0]
        feeling: sorrow
        outputs: [false_fire: {lit: false, felled: true}, corvin, axe, player: {saw_wrecks: true}]
        text: >-
          It is hard chopping, for the post is a mast. Low down, under the tar, you come on the name of
          Grandad's boat.

  # Need: make the bridge good.
  crawl_with_rope:
    action: Knot up the old ropes
    areas: [cliffs]
    inputs: [bridge: {mended: false}]
    outputs: [bridge: {mended: true}]
    hint: Somebody has to crawl out to where the ropes have parted.
    outcomes:
      board_drops:
        formerly: [crawl_with_rope]
        affect: [-0.2, 0.3]
        feeling: fright
        text: >-
          You crawl out to the break. A board drops from under your knee, and you never hear it land. You tie
          the knot with your eyes shut, and crawl back shaking.
      catches_the_end:
        affect: [0.14, 0.28]
        feeling: thrill
        text: >-
          The loose end is lashing about over the gap. You lean out, further than is wise, and the gale slaps
          it right into your hand!
      corvins_knots:
        formerly: [rig_with_corvin]
        when: [corvin: {glad: true}]
        affect: [0.18, -0.12]
        feeling: comfort
        stirs: {corvin: pride}
        text: >-
          Corvin comes and takes the ends from you. His knots are beautiful. He shows you each one twice, and
          grunts when you get it right.
      six_knots:
        affect: [0.03, -0.14]
        feeling: quiet
        text: Six breaks, and six knots. You do not look down, and there is nothing else to it.
      cut:
        affect: [-0.22, 0.04]
        feeling: dread
        text: >-
          The ropes have not rotted. They were cut, so that nobody off a wreck could go for help. You knot
          them with cold hands.
  rig_bridge:
    action: Throw the grapnel across
    areas: [cliffs]
    inputs: [bridge: {mended: false}, rope_coil]
    outputs: [bridge: {mended: true}]
    hint: The bridge needs a new line.
    outcomes:
      bites:
        formerly: [rig_bridge]
        affect: [0.17, 0.2]
        feeling: pride
        text: You whirl it, let fly, and it bites the far post first time. The bridge jumps taut.
      drags_you:
        affect: [-0.14, 0.3]
        feeling: fright
        text: >-
          It bites at the fifth throw, and the bridge bucks, and drags you to the very lip before you get a
          turn round a rock.
  board_bridge:
    action: Lay the planks on the bridge
    areas: [cliffs]
    inputs: [wreck_timber, bridge: {mended: false}]
    outputs: [bridge: {mended: true}]
    hint: The wreckage would make boards.
    outcomes:
      half_a_name:
        formerly: [board_bridge]
        affect: [-0.2, -0.12]
        feeling: sorrow
        text: One has half a name on it, in somebody's careful paint. You lay that one face down.
      good_oak:
        affect: [0.14, -0.04]
        feeling: resolve
        text: >-
          It is good oak, and fits as if it had been cut for this. That boat will carry somebody safely after
          all.
  ride_basket:
    action: Ride over, and tie up the bridge
    areas: [cliffs]
    inputs: [basket_hoist, bridge: {mended: false}]
    outputs: [bridge: {mended: true}, basket_hoist]
    hint: The cargo basket goes over the gap.
    outcomes:
      cable_sings:
        formerly: [ride_basket]
        affect: [0.2, 0.24]
        feeling: thrill
        text: >-
          You kick off, with the lantern on your belt. The cable sings and the gulls scatter. You haul the bridge
          taut from the far side, and ride back for the fun of it.
      sticks:
        affect: [-0.18, 0.32]
        feeling: fright
        text: >-
          Halfway over, the wheel jams, and the bottom of the basket begins to go. You do the rest hand over
          hand, tie up the bridge, and are trembling too much to do more than crawl back along its rope for
          your lantern.
  take_gully:
    action: Go round, and tie up the bridge
    areas: [cliffs]
    inputs: [gully, bridge: {mended: false}]
    outputs: [bridge: {mended: true}, gully]
    hint: The gully leads down, and up the other side.
    outcomes:
      what_came_ashore:
        formerly: [take_gully]
        affect: [-0.22, -0.12]
        feeling: sorrow
        text: >-
          The way lies through what Corvin did not think worth keeping: letters, a doll, a set of teeth. You
          trudge past it all to tie up the bridge's far end, and past it all again.
      out_of_the_wind:
        affect: [0.1, -0.18]
        feeling: quiet
        text: >-
          Down here there is no wind at all, only ferns, and a trickle of water. You leave your lantern in the
          shelter while you climb to tie the far end, and find it burning steadily when you come back.

  # Finish: the bridge is proved. The player then walks over it.
  walk_bridge:
    action: Try your weight on it
    areas: [cliffs]
    inputs: [bridge: {mended: true, crossed: false}, false_fire: {lit: false}]
    outputs: [bridge: {crossed: true}, false_fire]
    hint: The bridge will bear you now.
    outcomes:
      holds:
        formerly: [walk_bridge]
        affect: [0.14, -0.14]
        feeling: relief
        text:
          - when: [player: {sold_fawn: true}]
            say: >-
              You try a few boards, and they hold. The wind has dropped. You tell yourself that you will come
              back for her, and breathe with the sea until you believe it.
          - when: [player: {singed: true}]
            say: >-
              You try a few boards, and they hold. The wind has dropped, and the spray is cool on your burnt
              arm. Far below, the sea breathes in and out.
          - >-
            You try a few boards, and they hold. The wind has dropped, and the bridge rocks like a hammock.
            Far below, the sea breathes in and out. You can cross when you like.
      carries_the_fawn:
        formerly: [carry_fawn_over]
        when: [fawn: {follows: true}]
        affect: [0.28, 0]
        feeling: tenderness
        stirs: {fawn: gratitude}
        text: >-
          The fawn will not set foot on it. So you gather up all four legs, and carry her a little way out and
          back. She does not look down once, only at you. Now she would follow you over anything.
      flies:
        affect: [0.24, 0.26]
        feeling: thrill
        outputs: [bridge: {crossed: true, flown: true}, false_fire]
        text: >-
          It holds! It does better than hold: it bounces. You go out to the middle with the gulls scattering
          and the whole sea under your boots, and whoop for joy.
      sways:
        affect: [0, 0.08]
        feeling: resolve
        text: It dips, and creaks, and takes your weight. It will do, if you keep moving.
      gust:
        affect: [-0.04, 0.32]
        feeling: alarm
        outputs: [bridge: {crossed: true, frayed: true}, false_fire]
        text: >-
          You are halfway out when a gust turns the whole bridge on its side. You hang on by an elbow until it
          swings back. But it held.
      strands_part:
        formerly: [run_bridge]
        affect: [-0.22, 0.32]
        feeling: fright
        outputs: [bridge: {crossed: true, frayed: true}, false_fire]
        text: >-
          Halfway over, one of the old strands parts, then another, and the bridge drops a yard. You scramble
          back, and hit the edge with your chin. Two ropes are still whole, and they will have to do.
      six_sails:
        affect: [-0.28, 0.12]
        feeling: dread
        outputs: [bridge: {crossed: true, counted: true}, false_fire]
        text: >-
          It holds. From the middle you can see the whole bay, and the boats. They have no masts up now. They
          are rowing, and the tide is taking them backward, toward the reef.
      numb:
        affect: [-0.1, -0.14]
        feeling: weariness
        outputs: [bridge: {crossed: true, counted: true}, false_fire]
        text: >-
          It holds. You stand on it, with the wind going through you, and the whole long night catches up with
          your legs.
      boots:
        affect: [-0.24, -0.14]
        feeling: sorrow
        outputs: [bridge: {crossed: true, counted: true}, false_fire]
        text: >-
          It holds. Between the boards you can see the wreckers' beach, far below. It is all boots, set out in
          rows, and sorted by size.

  # Side actions.
  add_stone:
    action: Add a stone
    areas: [cliffs]
    inputs: [cairn, bridge: {crossed: false}]
    outputs: [cairn, bridge]
    hint: Everybody who passes does.
    outcomes:
      sits:
        formerly: [add_stone]
        affect: [0.07, -0.1]
        text: You find a flat one, and turn it until it sits. It will be here when you come back.
      shouts:
        formerly: [shout_from_cairn]
        affect: [0.07, 0.12]
        text: >-
          You climb up to put it on the very top. "I'm coming!" you bawl, and the wind takes it the right way.
      slides:
        affect: [-0.08, 0.11]
        text: Your stone brings down half the heap, and you listen to the stones going over the edge.
  wipe_figurehead:
    action: Tidy up the wooden lady
    areas: [cliffs]
    inputs: [figurehead, bridge: {crossed: false}]
    outputs: [figurehead, bridge]
    hint: She has weed in her eyes.
    outcomes:
      chipped_tooth:
        formerly: [wipe_figurehead]
        affect: [-0.1, -0.07]
        text: >-
          You wipe the weed from her eyes. Somebody carved her from his own daughter: you can tell by the
          chipped tooth.
      crowned:
        formerly: [crown_figurehead]
        affect: [0.12, 0.04]
        outputs: [figurehead: {crowned: true}, bridge]
        text: >-
          You give her a crown of sea pinks. It slips over one eye, and makes her look as if she has been to a
          party.
      stares:
        affect: [-0.07, 0.12]
        text: Lightning shows you her face, an inch from yours, with its mouth wide open.
  peer_into_gap:
    action: Look over the edge
    areas: [cliffs]
    inputs: [bridge: {crossed: false}]
    outputs: [bridge]
    hint: It is a long way down.
    outcomes:
      counts_five:
        formerly: [peer_into_gap]
        affect: [-0.08, 0.12]
        text: A pebble goes from under your toe. You count to five, and your knees turn to string.
      spray:
        affect: [0.08, 0.12]
        text: >-
          A wave bursts far below, and the spray comes all the way up, and hangs round your lantern in a
          rainbow.
      ledge:
        affect: [0.05, -0.1]
        text: A yard below the edge, out of all the wind, a row of kittiwakes is fast asleep.
