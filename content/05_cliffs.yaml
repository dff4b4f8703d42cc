# Wreckers' Gap: put out the false light and get over the chasm. A chain, then a fork.
#
#   the hound dealt with -> Corvin dealt with -> the fire put out --+-> the bridge tied up, by basket or gully
#                                          the bridge made good ----+-> the bridge tried
#
# This is where a dark story can take the fawn away: see `sell_fawn`.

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
      - Make the bridge safe
    goal: {bridge: {crossed: true}}
    target: [-0.3, 0.7]
    path: zigzag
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
      There is a light on the cliff, and it is in the wrong place. Someone has struck a green wrecker's flare
      above the reef, where the boats will take it for the harbour. Beyond it, a rope bridge sags over the
      gap.
    outro:
      - when: [player: {sold_fawn: true}]
        say: >-
          You go on from the bridge, toward the lighthouse. You keep slowing down for someone who is not
          there.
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
      - when: [basket_hoist]
        say: >-
          "The bridge is loose at the far end. I get over there by the cargo basket."
      - when: [gully]
        say: >-
          "The bridge is loose at the far end. Go round by the gully, if you can stand to see it."
      - when: [bridge: {mended: false}]
        say: >-
          "The bridge won't bear you as it is. It wants rope, or timber."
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
      - when: [basket_hoist]
        say: It has come loose at the far end. The cargo basket would get you there, to tie it up.
      - when: [gully]
        say: It has come loose at the far end. The gully would get you there, to tie it up.
      - when: [rope_coil]
        say: Two posts and a tangle of rotten rope. There is a coil of new line somewhere on this cliff.
      - Two posts and a tangle of rotten rope. It needs a new line or new boards.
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
    description: A basket on a cable, slung across the gap. You could ride it, once the false light is out.
  gully:
    name: Gully steps
    description: >-
      Wet steps down to the wreckers' beach, and up the other side. A way over, once the false light is out.

rules:
  # Need: get past the hound. The first two are the player's own choice.
  loosen_collar:
    action: Loosen her collar
    areas: [cliffs]
    inputs: [hound: {quiet: false}]
    outputs: [hound: {quiet: true}]
    affect: [0.2, -0.1]
    stirs: {hound: [gratitude, relief]}
    influences: {hound: {freedom: 0.6}}
    hint: The hound's collar has rubbed her raw.
    text: You let it out two holes. The growl runs down, and she lays her great head on your foot.
  scorch_hound:
    action: Swing the hot lantern at her
    areas: [cliffs]
    inputs: [hound: {quiet: false}]
    outputs: [hound: {quiet: true, hurt: true}, player: {hard: true}]
    affect: [-0.3, 0.25]
    stirs: {hound: terrified}
    hint: The hound is afraid of your flame.
    text: The hot glass catches her across the nose. She screams, and thrashes to the far end of her chain.
  throw_float:
    action: Throw the float
    areas: [cliffs]
    inputs: [hound: {quiet: false}, cork_float]
    outputs: [hound: {quiet: true, glad: true}]
    affect: [0.25, 0.25]
    stirs: {hound: happy}
    hint: That float was a dog's toy.
    text: >-
      Up go her ears. She brings it back at a gallop, knocks you flat, and washes your face while you squeal.
  lull_hound:
    action: Play her the slow air
    areas: [cliffs]
    inputs: [hound: {quiet: false}, whistle]
    outputs: [hound: {quiet: true}, whistle]
    affect: [0.15, -0.3]
    stirs: {hound: sleepy}
    offer: planned
    hint: Da's slow air puts anything to sleep.
    text: She tilts her head, croons a bar or two, turns round three times, and folds up.
  feed_hound:
    action: Give her the biscuit
    areas: [cliffs]
    inputs: [hound: {quiet: false}, ship_biscuit]
    outputs: [hound: {quiet: true}]
    affect: [-0.15, -0.25]
    stirs: {hound: {gratitude: 0.5}}
    hint: The hound is starving.
    text: >-
      She has hardly the teeth for it. She creeps off to mumble it, and you can count every bone in her back.
  dash_past_hound:
    action: Run her round the post
    areas: [cliffs]
    inputs: [hound: {quiet: false}]
    outputs: [hound: {quiet: true}]
    affect: [-0.05, 0.35]
    stirs: {hound: anger}
    offer: planned
    hint: Her chain would shorten, if she chased you in a circle.
    text: >-
      Three times round, with her jaws clashing at your heels. The chain snaps tight an inch from your leg.


  # Need, once past the hound: Corvin.
  show_crew_list:
    action: Show him the crew list
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}, crew_list]
    outputs: [corvin: {yielded: true, mood: false, grieving: true}, hound]
    affect: [-0.25, -0.2]
    stirs: {corvin: remorse}
    hint: Corvin should read who is aboard tonight.
    text: >-
      His finger stops. "I didn't know he'd gone to sea," he says. "She never writes." He sits down on the wet
      rock, an old man.
  haunt_corvin:
    action: Rise up as a ghost
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}, bedsheet]
    outputs: [corvin: {yielded: true, mood: false, haunted: true}, hound]
    affect: [0.2, 0.3]
    stirs: {corvin: terrified}
    hint: Corvin fears the drowned. Find something white.
    text: >-
      "Cor-vin!" you moan, glowing. He leaps clean out of the captain's boots and into a gorse bush. It is the
      best thing you have ever done.
  give_rum:
    action: Hand him the bottle
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}, rum]
    outputs: [corvin: {yielded: true, mood: false, asleep: true}, hound]
    affect: [0.05, -0.3]
    influences: {corvin: drink}
    hint: Corvin is cold, and there is rum about.
    text: He drinks, hums a little, and drinks again. By and by his chin comes to rest on his buttons.
  warm_corvin:
    action: Share your lantern's warmth
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}]
    outputs: [corvin: {yielded: true, mood: false, glad: true}, hound]
    affect: [0.2, -0.25]
    stirs: {corvin: gratitude}
    influences: {corvin: warmth}
    offer: planned
    hint: There is no heat in that flare, and Corvin is shivering.
    text:
      - when: [hound: {hurt: true}]
        say: >-
          You say that you are sorry about the dog, and he says that he has done worse. He spreads his hands
          to your flame. "I'd forgotten they were yellow. Do as you like with mine."
      - >-
        He spreads his hands to it. You sit together, out of the wind. "I'd forgotten they were yellow," he
        says. "Do as you like with mine."
  fight_corvin:
    action: Rush him
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}]
    outputs: [corvin: {yielded: true, mood: false}, hound]
    affect: [-0.25, 0.35]
    stirs: {corvin: hate}
    offer: planned
    hint: He will not expect a child to charge.
    text:
      - when: [hound: {glad: true}]
        say: >-
          Brack may like you, but he does not. He drags you to the edge by the hair, and you bite to the bone.
          He reels, falls, and lies clutching his knee.
      - >-
        He gets you by the hair, and drags you to the edge. You bite to the bone. He reels, falls, and lies
        clutching his knee.
  sell_fawn:
    action: Trade him the fawn
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}, fawn: {follows: true}]
    outputs: [corvin: {yielded: true, mood: false}, fawn: {follows: false, sold: true}, player: {fawn_lost: true, sold_fawn: true}, hound]
    affect: [-0.45, -0.15]
    stirs: {fawn: lonely, corvin: gloating}
    offer: planned
    excludes: [throw_float, topple_flare, ride_basket]
    hint: Corvin is hungry, and he is looking at the fawn.
    text: >-
      "That, for the flare." The fawn goes to him because you lead her there. She thinks that it must be all
      right.
  offer_honest_work:
    action: Offer him honest work
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}]
    outputs: [corvin: {yielded: true, mood: false, glad: true}, hound]
    affect: [0.25, -0.05]
    stirs: {corvin: hopeful}
    offer: planned
    hint: With Mam laid up, the lamps will need somebody who is good with fires.
    text:
      - when: [hound: {hurt: true}]
        say: >-
          "You burn my dog, and then offer me a place?" But he tries the word over: lamplighter. Nobody has
          wanted him for anything in years, and he steps aside.
      - >-
        "Me? A lamplighter?" He tries the word over. Nobody has wanted him for anything in years, and he steps
        aside.


  # Need, once Corvin yields: put out the false light.
  smother_flare:
    action: Smother it with sand
    areas: [cliffs]
    inputs: [false_fire: {lit: true}, corvin: {yielded: true}]
    outputs: [false_fire: {lit: false}, corvin]
    affect: [0.1, -0.25]
    offer: planned
    hint: Nobody is guarding the flare now.
    text: Handful by handful the green glare sinks. The kind, ordinary dark comes back, with stars in it.
  topple_flare:
    action: Heave it over the cliff
    areas: [cliffs]
    inputs: [false_fire: {lit: true}, corvin: {yielded: true}]
    outputs: [false_fire: {lit: false, felled: true}, corvin, player: {turned_boats: true}]
    affect: [0.2, 0.25]
    offer: planned
    hint: Nobody is guarding the flare now.
    text:
      - when: [corvin: {grieving: true}]
        say: >-
          Over it goes, like a green comet, and seven little sails swing away from the reef. "That one's his!"
          Corvin shouts. They cannot get in without the true light, but you have won them time.
      - >-
        Over it goes, like a green comet. Seven little sails swing away from the reef, and you dance on the
        spot. They cannot get in without the true light, but you have won them time!
  fell_flare:
    action: Chop down the post
    areas: [cliffs]
    inputs: [false_fire: {lit: true}, corvin: {yielded: true}, axe]
    outputs: [false_fire: {lit: false, felled: true}, corvin, axe]
    affect: [0.1, 0.3]
    offer: planned
    hint: The flare stands on a wooden post, and you have an axe.
    text: >-
      Chips fly, and green sparks rain round your ears. One more swing, and you leap clear as it crashes down
      and goes out.
  beat_out_flare:
    action: Beat it out
    areas: [cliffs]
    inputs: [false_fire: {lit: true}, corvin: {yielded: true}]
    outputs: [false_fire: {lit: false}, corvin, player: {singed: true}]
    affect: [-0.2, 0.25]
    offer: planned
    hint: Nobody is guarding the flare now.
    text: >-
      It spits, and your sleeve goes up. You roll on the turf, screaming, until you and the flare are both
      out.
  douse_too_late:
    action: Put it out and look to sea
    areas: [cliffs]
    inputs: [false_fire: {lit: true}, corvin: {yielded: true}]
    outputs: [false_fire: {lit: false}, corvin, player: {saw_wrecks: true}]
    affect: [-0.3, -0.15]
    stirs: {corvin: {remorse: 0.7}}
    offer: planned
    hint: Nobody is guarding the flare now.
    text:
      - when: [corvin: {haunted: true}]
        say: >-
          Without the glare you can see the reef, and the ghost stops being funny. The ribs of last winter's
          boats stand there in a row. Nobody came to put it out for them.
      - when: [corvin: {glad: true}]
        say: >-
          Without the glare you can see what he did before tonight. The ribs of last winter's boats stand on
          the reef in a row. Nobody came to put it out for them.
      - >-
        Without the glare you can see the reef. The ribs of last winter's boats stand on it in a row. Nobody
        came to put it out for them.


  # Need, for the bridge only: make it good.
  rig_bridge:
    action: Throw the grapnel across
    areas: [cliffs]
    inputs: [bridge: {mended: false}, rope_coil]
    outputs: [bridge: {mended: true}]
    affect: [0.15, 0.2]
    offer: planned
    hint: The bridge needs a new line.
    text: You whirl it, let fly, and it bites the far post first time. The bridge jumps taut.
  rig_with_corvin:
    action: Ask Corvin to help rig it
    areas: [cliffs]
    inputs: [bridge: {mended: false}, rope_coil, corvin: {yielded: true}]
    outputs: [bridge: {mended: true}, corvin]
    affect: [0.2, -0.15]
    stirs: {corvin: pride}
    offer: planned
    excludes: [fight_corvin, haunt_corvin, give_rum, sell_fawn]
    hint: Bring the rope to the bridge. Corvin was a sailor once.
    text: His knots are beautiful. He shows you each one twice, and grunts when you get it right.
  crawl_with_rope:
    action: Crawl out with the rope
    areas: [cliffs]
    inputs: [bridge: {mended: false}, rope_coil]
    outputs: [bridge: {mended: true}]
    affect: [-0.2, 0.25]
    offer: planned
    hint: Somebody has to carry the new line out to where the old one broke.
    text: >-
      A board drops from under your knee, and you never hear it land. You tie the knot with your eyes shut,
      and crawl back shaking.
  board_bridge:
    action: Lay the planks on the bridge
    areas: [cliffs]
    inputs: [wreck_timber, bridge: {mended: false}]
    outputs: [bridge: {mended: true}]
    affect: [-0.15, -0.2]
    hint: The wreckage would make boards.
    text: One has half a name on it, in somebody's careful paint. You lay that one face down.


  # Finish: the bridge is proved or tied up. The player then walks over it.
  walk_bridge:
    action: Try your weight on it
    areas: [cliffs]
    inputs: [bridge: {mended: true, crossed: false}, false_fire: {lit: false}]
    outputs: [bridge: {crossed: true}, false_fire]
    affect: [0.2, -0.25]
    offer: planned
    hint: The bridge will bear you now.
    text:
      - when: [player: {sold_fawn: true}]
        say: >-
          You try a few boards, and they hold. The wind has dropped. You tell yourself that you will come back
          for her, and breathe with the sea until you believe it.
      - when: [player: {singed: true}]
        say: >-
          You try a few boards, and they hold. The wind has dropped, and the spray is cool on your burnt arm.
          Far below, the sea breathes in and out.
      - >-
        You try a few boards, and they hold. The wind has dropped, and the bridge rocks like a hammock. Far
        below, the sea breathes in and out. You can cross when you like.
  carry_fawn_over:
    action: Show the fawn that it is safe
    areas: [cliffs]
    inputs: [bridge: {mended: true, crossed: false}, false_fire: {lit: false}, fawn: {follows: true}]
    outputs: [bridge: {crossed: true}, false_fire, fawn]
    affect: [0.3, -0.05]
    stirs: {fawn: gratitude}
    offer: planned
    hint: The fawn will not set foot on the bridge.
    text: >-
      She lets you gather up all four legs, and carry her a little way out and back. She does not look down
      once, only at you. Now she would follow you over anything.
  run_bridge:
    action: Run out and test it
    areas: [cliffs]
    inputs: [bridge: {mended: true, crossed: false}, false_fire: {lit: false}]
    outputs: [bridge: {crossed: true}, false_fire]
    affect: [-0.15, 0.3]
    offer: planned
    hint: The bridge may bear you. There is one quick way to find out.
    text: >-
      Halfway over, one of the old strands parts, then another. You run back uphill on falling boards, and hit
      the edge with your chin. What is left will have to do.
  ride_basket:
    action: Ride over, and tie up the bridge
    areas: [cliffs]
    inputs: [basket_hoist, bridge: {crossed: false}, false_fire: {lit: false}]
    outputs: [bridge: {crossed: true, mended: true}, basket_hoist, false_fire]
    affect: [0.2, 0.2]
    hint: The cargo basket goes over the gap.
    text:
      - when: [player: {saw_wrecks: true}]
        say: >-
          You kick off, and the wind blows the wrecks clean out of your head. You haul the bridge taut from
          the far side, and whoop all the way back for your bag.
      - when: [player: {singed: true}]
        say: >-
          You kick off, still smoking, and the rush of air is bliss. You haul the bridge taut from the far
          side, and whoop all the way back for your bag.
      - >-
        You kick off. The cable sings and the gulls scatter. You haul the bridge taut from the far side, and
        whoop all the way back for your bag.
  take_gully:
    action: Go round, and tie up the bridge
    areas: [cliffs]
    inputs: [gully, bridge: {crossed: false}, false_fire: {lit: false}]
    outputs: [bridge: {crossed: true, mended: true}, gully, false_fire]
    affect: [-0.2, -0.15]
    hint: The gully leads down, and up the other side.
    text:
      - when: [player: {turned_boats: true}]
        say: >-
          Other boats had nobody to turn them. The beach is all their boots, sorted by size. You trudge past
          to tie up the bridge's far end, and past again for your bag.
      - >-
        The beach is all boots, sorted by size. You trudge the length of it to tie up the bridge's far end,
        and the length of it back for your bag.


  # Side actions.
  add_stone:
    action: Add a stone
    areas: [cliffs]
    inputs: [cairn]
    outputs: [cairn]
    affect: [0.05, -0.09]
    hint: Everybody who passes does.
    text: You find a flat one, and turn it until it sits. It will be here when you come back.
  shout_from_cairn:
    action: Climb up and shout for Da
    areas: [cliffs]
    inputs: [cairn]
    outputs: [cairn]
    affect: [0.04, 0.11]
    hint: You would be heard further from the top.
    text: >-
      "I'm coming!" you bawl, and the wind takes it the right way.
  wipe_figurehead:
    action: Wipe her face
    areas: [cliffs]
    inputs: [figurehead]
    outputs: [figurehead]
    affect: [-0.07, -0.08]
    hint: She has weed in her eyes.
    text: Somebody carved her from his own daughter. You can tell by the chipped tooth.
  peer_into_gap:
    action: Look over the edge
    areas: [cliffs]
    inputs: [bridge]
    outputs: [bridge]
    affect: [-0.07, 0.11]
    hint: It is a long way down.
    text: A pebble goes from under your toe. You count to five, and your knees turn to string.
  crown_figurehead:
    action: Give her a crown of sea pinks
    areas: [cliffs]
    inputs: [figurehead]
    outputs: [figurehead: {crowned: true}]
    affect: [0.1, 0.02]
    hint: She has had no flowers for a long time.
    text: It slips over one eye, and makes her look as if she has been to a party.
