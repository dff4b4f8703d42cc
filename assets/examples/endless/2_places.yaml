# What a stretch may be. In the endless journey each gets a target of its own; those written here are for
# playing or checking the areas in order.

areas:
  camp:
    name: A Cold Camp
    objective: Speak to the pedlar, and bring wood and food to his fire
    goal: {fire: {lit: true}}
    target: [0.45, -0.25]
    tolerance: 0.15
    scene: [fire, pedlar]
    intro: Somewhere ahead, somebody is sneezing.
  well:
    name: A Voice in the Well
    objective: Speak to the gardener, and get her pup out with a rope and something to eat
    goal: {well: {emptied: true}}
    target: [0.1, 0.5]
    tolerance: 0.15
    scene: [well, gardener]
    intro: There is a thin howling ahead, with an echo to it.
  toll:
    name: The Toll-keeper's Hound
    objective: Speak to the keeper, and quiet his hound with food and a coin for the toll
    goal: {hound: {quiet: true}}
    target: [-0.4, 0.35]
    tolerance: 0.15
    scene: [hound, keeper, notice_board]
    intro: A dog is barking up the road, hoarsely, as if it has been at it for days.
  burial:
    name: A Stranger's Grave
    objective: Speak to the fiddler, and bring wood and a coin to the grave
    goal: {grave: {lit: true}}
    target: [-0.45, -0.3]
    tolerance: 0.15
    scene: [grave, fiddler]
    intro: Somebody is tuning a fiddle, and not going on to play it.
  lamp:
    name: The Dark Crossroads
    objective: Help the boy to make a ladder of wood and rope, and light the lamp
    goal: {lamp: {lit: true}}
    target: [0.1, -0.3]
    tolerance: 0.15
    scene: [lamp, boy]
    intro: There should be a light where these roads meet.
  bell:
    name: The Travellers' Bell
    objective: Speak to the sister, and bring a rope, a coin and food to the bell
    goal: {bell: {rung: true}}
    target: [0.4, 0.35]
    tolerance: 0.15
    scene: [bell, sister]
    intro: A bell used to call in the lost from here. It is very quiet.

items:
  fire:
    name: Campfire
    isa: fixture
    props: {lit: false}
    description:
      - {when: [fire: {lit: true}], say: "It will burn until morning."}
      - Wet ash. It needs dry wood, something to cook, and the pedlar's say.
  pedlar:
    name: Pedlar
    isa: fixture
    description: He has ribbons, pins and mousetraps, and nothing that would burn or could be eaten.
    talk:
      - {when: [fire: {lit: true}], say: '"I can feel my feet. I had forgotten how many there were."'}
      - {when: [firewood, food], say: '"Wood and supper both? Put that lantern to the fire, child."'}
      - '"Two days without a fire or a bite. There''s wood and food about, if I could only stand."'
  well:
    name: Dry well
    isa: fixture
    sprite: old_well
    description:
      - {when: [well: {emptied: true}], say: "Empty, and somebody means to put a lid on it."}
      - Two eyes shine at the bottom. The bucket needs more rope, and something in it to tempt a pup.
  gardener:
    name: Gardener
    isa: fixture
    description: She has been leaning over the well for so long that its edge is printed on her apron.
    talk:
      - {when: [well: {emptied: true}], say: '"He is never going out of my sight again."'}
      - {when: [rope, food], say: '"That should reach. Oh, quickly!"'}
      - '"The rope''s too short, and he''d not get in the bucket anyway. Not unless there was food in it."'
  pup:
    name: Pup
    isa: fixture
    description: Mostly mud, with a tail at one end.
  hound:
    name: Hound
    isa: fixture
    description:
      - {when: [hound: {hurt: true}], say: "He will not look at you."}
      - {when: [hound: {quiet: true}], say: "Without the noise he is quite a small dog."}
      - You can count his ribs. He is fed only when a toll is paid, so it will take both food and a coin.
  keeper:
    name: Toll-keeper
    isa: fixture
    sprite: porter
    description: His buttons are polished, and his cuffs are worn through.
    talk:
      - {when: [hound: {quiet: true}], say: '"I can hear myself think. I had hoped for better."'}
      - '"No toll, no dog''s dinner. That''s the regulation. And everyone goes round by the field."'
  notice_board:
    name: Table of tolls
    isa: fixture
    description: CART, ONE COIN. HORSE, ONE COIN. CHILD WITH LANTERN, and here the paint is still wet, ONE COIN.
  grave:
    name: New grave
    isa: fixture
    description:
      - {when: [grave: {lit: true}], say: "It has a light now, like the others."}
      - The stone has no name. The custom is a fire at the foot, a coin under the turf, and a tune.
  fiddler:
    name: Fiddler
    isa: fixture
    sprite: jory
    description: He has dug the grave himself, and it has spoilt his good trousers.
    talk:
      - {when: [grave: {lit: true}], say: '"I hope that somebody does as much for me."'}
      - '"Found him by the road. He should have a fire and a coin for the crossing, and I''ve neither."'
  lamp:
    name: Crossroads lamp
    isa: fixture
    sprite: street_lamp
    description:
      - {when: [lamp: {lit: true}], say: "It can be seen from a long way down all four roads."}
      - Far out of reach, with its ladder in pieces. The boy could make another, from wood and rope.
  boy:
    name: Lamp boy
    isa: fixture
    sprite: pip
    description: It is his first week, and the coat was his brother's.
    talk:
      - {when: [lamp: {lit: true}], say: '"You won''t say about the ladder?"'}
      - {when: [ladder], say: '"You go up. You''ve got the flame, and I''ve got a feeling."'}
      - '"I only leaned on it. Get me some wood and a rope before anybody finds out."'
  ladder: {name: Ladder, isa: earned, description: "No two rungs agree, but it is tall enough."}
  bell:
    name: Bell
    isa: fixture
    props: {hung: true}
    description:
      - {when: [bell: {rung: true}], say: "If you lay your hand on it, it is still trembling."}
      - It has no rope. Whoever rings it must leave a coin and a meal for those that it brings in.
  sister:
    name: Sister
    isa: fixture
    sprite: maud
    description: She has kept the bell for fifty years, and the rope gave out before she did.
    talk:
      - {when: [bell: {rung: true}], say: '"Now we wait. That is most of the work."'}
      - '"A rope to ring it, and a coin and a meal for whoever comes. I''ll not call folk in to nothing."'

rules:
  # A Cold Camp. In each area somebody is met kindly or not, and the last step has most of the outcomes.
  rub_hands:
    action: Warm his hands
    areas: [camp]
    inputs: [pedlar: {met: false}]
    outputs: [pedlar: {met: true}, player: {heart: warm}]
    hint: The pedlar is too cold to think.
    outcomes:
      holds_on:
        formerly: [rub_hands]
        affect: [0.15, -0.08]
        feeling: tenderness
        text: >-
          You fold his fingers round the lantern, and hold them there until they can hold on by themselves.
      sneezes:
        affect: [0.14, 0.2]
        feeling: amusement
        text: The warmth gets to his nose first. He sneezes so hard that every mousetrap in his pack goes off.
      two_fingers:
        affect: [-0.2, -0.12]
        feeling: pity
        text: >-
          Eight of his fingers come back. He looks at the other two, and says that he never used them much.
      not_breathing:
        affect: [-0.14, 0.26]
        feeling: alarm
        text: >-
          They are as cold as keys, and his eyes are shut. You shake him, and shout, and shake him again
          before he gasps.
  name_price:
    action: Name your price
    tags: [cruel]
    areas: [camp]
    inputs: [pedlar: {met: false}]
    outputs: [pedlar: {met: true}, player: {heart: cold}]
    hint: You have the only flame for miles, and the pedlar knows it.
    outcomes:
      half_his_stock:
        formerly: [name_price]
        affect: [-0.17, 0.08]
        feeling: shame
        text: Half of his stock, you say, for a light. He looks at you for a long time, and nods.
  feast:
    action: Light the fire
    areas: [camp]
    inputs: [fire: {lit: false}, firewood, food, pedlar: {met: true}]
    outputs: [fire: {lit: true, high: true}, pedlar, player: {air: bright}]
    hint: The fire is ready for your flame.
    outcomes:
      ribbons:
        formerly: [feast]
        affect: [0.27, 0.22]
        feeling: joy
        text: >-
          It goes up with a roar. He eats, thaws, and turns out to know a song with nineteen verses and a
          dance. You are both wearing ribbons by the end.
      steam:
        formerly: [doze_by_fire]
        affect: [0.2, -0.27]
        feeling: peace
        outputs: [fire: {lit: true}, pedlar, player: {air: still}]
        text: The wood ticks and settles. Neither of you says anything, and steam rises gently from his boots.
      third_share:
        formerly: [hear_pedlar]
        affect: [-0.25, -0.22]
        feeling: sorrow
        outputs: [fire: {lit: true}, pedlar, player: {air: low}]
        text: >-
          He shares the food into three without thinking, looks at the third share, and slowly puts it back.
          "She used to do the ribbons," he says.
      eyes:
        formerly: [eyes_in_dark]
        affect: [-0.22, 0.28]
        feeling: fright
        outputs: [fire: {lit: true, high: true}, pedlar, player: {air: wild}]
        text: >-
          The flames leap, and all round the camp, much closer than the trees, pairs of eyes light up. They
          have been there the whole time. You throw them the supper.
      best_ribbon:
        affect: [0.3, 0]
        feeling: gratitude
        outputs: [fire: {lit: true}, pedlar, player: {air: bright}]
        text: >-
          He eats with his eyes shut. Afterwards he goes through his whole pack for the best ribbon, and ties
          it on your lantern.
      too_ill:
        affect: [-0.3, 0.02]
        feeling: dismay
        outputs: [fire: {lit: true}, pedlar, player: {air: low}]
        text: >-
          It burns well, but he cannot eat, and his cough has a new sound in it. He asks you how far it is to
          a town, and you lie.
      fireworks:
        affect: [0.02, 0.3]
        feeling: excitement
        outputs: [fire: {lit: true}, pedlar, player: {air: wild}]
        text: He had forgotten what he keeps under the ribbons. The first rocket goes between your knees.
      embers:
        affect: [0, -0.28]
        feeling: quiet
        outputs: [fire: {lit: true}, pedlar, player: {air: still}]
        text: >-
          It catches, and you eat. He is asleep before he has swallowed, and you sit and watch the wood go
          grey.

  # A Voice in the Well.
  promise_gardener:
    action: Promise to get him out
    areas: [well]
    inputs: [gardener: {met: false}]
    outputs: [gardener: {met: true}, player: {heart: warm}]
    hint: The gardener cannot work the windlass while she is crying.
    outcomes:
      every_day:
        formerly: [promise_gardener]
        affect: [0.15, 0.08]
        feeling: resolve
        text: >-
          You say it as if you did this every day. She wipes her nose on her glove, and takes hold of the
          handle.
      breathes:
        affect: [0.1, -0.2]
        feeling: tenderness
        text: You make her breathe with you, in and out, until her hands are still enough to hold the handle.
      all_she_has:
        affect: [-0.2, -0.12]
        feeling: pity
        text: >-
          "My husband promised things," she says. "He's all I have left of him." But she takes hold of the
          handle.
      splash:
        affect: [-0.14, 0.26]
        feeling: alarm
        text: >-
          As you say it there is a splash, and the howling stops. It is a long moment before it starts again.
          She seizes the handle.
  blame_gardener:
    action: Ask who left it uncovered
    tags: [cruel]
    areas: [well]
    inputs: [gardener: {met: false}]
    outputs: [gardener: {met: true}, player: {heart: cold}]
    hint: Somebody should have put a lid on that well.
    outcomes:
      i_did:
        formerly: [blame_gardener]
        affect: [-0.17, -0.04]
        feeling: shame
        text: She stops crying, which is worse. "I did," she says, and takes hold of the handle.
  haul_pup:
    action: Send the bucket down
    areas: [well]
    inputs: [well: {emptied: false}, rope, food, gardener: {met: true}]
    outputs: [well: {emptied: true}, gardener: {hungry: false}, pup, player: {air: bright}]
    hint: The bucket will reach now.
    outcomes:
      spinning:
        formerly: [haul_pup]
        affect: [0.28, 0.22]
        feeling: joy
        text: >-
          Up comes the bucket, spinning, with a tail going round the other way. He leaps out and washes both
          your faces with his mouth still full.
      asleep:
        formerly: [coax_pup]
        affect: [0.2, -0.26]
        feeling: tenderness
        outputs: [well: {emptied: true}, gardener: {hungry: false}, pup, player: {air: still}]
        text: >-
          You wait until the chewing stops, then wind so slowly that the handle never squeaks. He arrives
          curled up in the bucket, fast asleep.
      collar:
        formerly: [one_of_two]
        affect: [-0.28, -0.2]
        feeling: sorrow
        outputs: [well: {emptied: true}, gardener, pup, player: {air: low}]
        text: >-
          The first time it brings up the pup. The second time it brings up his mother's collar. "She went in
          after him," says the gardener. "She kept him out of the wet."
      wall_bulges:
        formerly: [climb_down]
        affect: [-0.18, 0.3]
        feeling: fright
        outputs: [well: {emptied: true}, gardener, pup, player: {air: wild}]
        text: >-
          He will not get in, so you go down yourself. You have him in your hood when the wall begins to
          bulge. She drags you both over the edge as the bottom falls in.
      in_her_apron:
        affect: [0.3, 0]
        feeling: relief
        outputs: [well: {emptied: true}, gardener, pup, player: {air: bright}]
        text: >-
          Up he comes, with not a scratch on him. She wraps him in her apron, and then, having an arm to
          spare, you.
      back_legs:
        affect: [-0.3, 0.02]
        feeling: pity
        outputs: [well: {emptied: true}, gardener, pup, player: {air: low}]
        text: >-
          He comes up alive, and wags, and tries to run to her. His back legs do not come too. "I'll carry
          him," she says. "I'll just carry him."
      handle_spins:
        affect: [0.02, 0.3]
        feeling: alarm
        outputs: [well: {emptied: true}, gardener, pup, player: {air: wild}]
        text: >-
          The handle gets away from you both, the bucket shoots up, and the pup goes on without it. You catch
          him at the second bounce.
      long_wait:
        affect: [0, -0.28]
        feeling: quiet
        outputs: [well: {emptied: true}, gardener, pup, player: {air: still}]
        text: >-
          It takes him an hour to trust the bucket. You sit with a finger on the rope, like an angler, until
          it grows heavy.

  # The Toll-keeper's Hound.
  admire_buttons:
    action: Admire his buttons
    areas: [toll]
    inputs: [keeper: {met: false}]
    outputs: [keeper: {met: true}, player: {heart: warm}]
    hint: Nobody has said a civil word to the keeper for years.
    outcomes:
      goes_pink:
        formerly: [admire_buttons]
        affect: [0.16, 0]
        feeling: amusement
        text: >-
          He goes pink. He does them every morning, he says, in case anyone should come. You may approach the
          dog.
      salutes:
        affect: [0.14, 0.2]
        feeling: delight
        text: >-
          He comes to attention so hard that one flies off and rings the toll bell. You may approach the dog!
      eleven_years:
        affect: [-0.2, -0.14]
        feeling: pity
        text: >-
          You are the first to come by the road in eleven years. He has done them every morning. You may
          approach the dog.
      counts_them:
        affect: [0.04, -0.22]
        feeling: quiet
        text: He tells you about each one, in order. There are fourteen. After that you may approach the dog.
      chain_gives:
        affect: [-0.14, 0.26]
        feeling: alarm
        text: >-
          While he is showing you, the staple of the dog's chain comes half out of the wall. You had better be
          quick, he says.
  threaten_keeper:
    action: Threaten to report him
    tags: [cruel]
    areas: [toll]
    inputs: [keeper: {met: false}]
    outputs: [keeper: {met: true}, player: {heart: cold}]
    hint: The keeper is afraid of losing his post.
    outcomes:
      moustache:
        formerly: [threaten_keeper]
        affect: [-0.16, 0.1]
        feeling: shame
        text: >-
          You take his number, loudly. His moustache shakes. He has nowhere else to live, he says; do as you
          like.
  romp_with_hound:
    action: Pay, and feed the hound
    areas: [toll]
    inputs: [hound: {quiet: false}, food, coin, keeper: {met: true}]
    outputs: [hound: {quiet: true, glad: true}, keeper, player: {air: bright}]
    hint: You have the toll, and the hound's dinner.
    outcomes:
      somersault:
        formerly: [romp_with_hound]
        affect: [0.26, 0.24]
        feeling: delight
        text: >-
          He takes it out of the air, turns a somersault, and brings you his ball. The keeper says that it is
          against regulations, and asks for a turn.
      by_hand:
        formerly: [hand_feed_hound]
        affect: [0.2, -0.27]
        feeling: peace
        outputs: [hound: {quiet: true}, keeper, player: {air: still}]
        text: >-
          A scrap at a time, the growl runs down. He lays his chin on your boot, and you hear the wind again.
      cowers:
        formerly: [hound_cowers]
        affect: [-0.27, -0.18]
        feeling: pity
        outputs: [hound: {quiet: true, hurt: true}, keeper, player: {air: low}]
        text: >-
          At the sight of a lifted hand he goes flat and silent, and waits for it. He will not touch the food
          until you have gone a long way off.
      lunges:
        formerly: [hound_lunges]
        affect: [-0.22, 0.3]
        feeling: fright
        outputs: [hound: {quiet: true}, keeper, player: {air: wild}]
        text: >-
          The chain is longer than it looked. You are on your back with his teeth in your hood before he
          smells the basket, and takes that instead.
      unchained:
        affect: [0.3, 0]
        feeling: joy
        outputs: [hound: {quiet: true}, keeper, player: {air: bright}]
        text: >-
          The keeper looks it up, and finds that a dog who has been paid for may be let off. He has never seen
          grass from the other side.
      keeper_eats:
        affect: [-0.3, 0.02]
        feeling: dismay
        outputs: [hound: {quiet: true}, keeper, player: {air: low}]
        text: >-
          The hound eats half, and noses the rest toward the keeper, who turns his back on you to eat it. So
          that is how it has been.
      round_the_legs:
        affect: [0.02, 0.3]
        feeling: excitement
        outputs: [hound: {quiet: true}, keeper, player: {air: wild}]
        text: >-
          He goes round you both three times with the chain, and gulps his dinner while you topple like a
          tree.
      receipt:
        affect: [0, -0.28]
        feeling: quiet
        outputs: [hound: {quiet: true}, keeper, player: {air: still}]
        text: >-
          The hound eats, and lies down. In the hush the keeper writes you a receipt, in triplicate, blotting
          each.

  # A Stranger's Grave.
  stand_as_kin:
    action: Offer to stand as family
    areas: [burial]
    inputs: [fiddler: {met: false}]
    outputs: [fiddler: {met: true}, player: {heart: warm}]
    hint: A burial needs a mourner.
    outcomes:
      grandchild:
        formerly: [stand_as_kin]
        affect: [0.14, -0.1]
        feeling: tenderness
        text: You will be his grandchild, you say, just for tonight. The fiddler takes off his hat to you.
      invents_him:
        affect: [0.16, 0.2]
        feeling: amusement
        text: >-
          Then you must know all about him, says the fiddler. By the time that you have finished, he was a
          pirate, and twice a bishop.
      nothing_to_say:
        affect: [-0.2, -0.14]
        feeling: sorrow
        text: Family says a few words. You open your mouth, and there is nothing that anybody knows about him.
      your_own_name:
        affect: [-0.14, 0.26]
        feeling: dread
        text: >-
          The fiddler asks your name, for the stone, and goes white. It is the only word that the man said.
  ask_for_boots:
    action: Ask who gets his boots
    tags: [cruel]
    areas: [burial]
    inputs: [fiddler: {met: false}]
    outputs: [fiddler: {met: true}, player: {heart: cold}]
    hint: The dead man had good boots.
    outcomes:
      a_long_way:
        formerly: [ask_for_boots]
        affect: [-0.17, 0.06]
        feeling: shame
        text: >-
          "He does," says the fiddler. "He has a long way to go." He does not look at you again.
  dance_wake:
    action: Give him his fire and his coin
    areas: [burial]
    inputs: [grave: {lit: false}, firewood, coin, fiddler: {met: true}]
    outputs: [grave: {lit: true}, fiddler, player: {air: bright}]
    hint: The stranger can have his fire and his coin now.
    outcomes:
      reel:
        formerly: [dance_wake]
        affect: [0.25, 0.25]
        feeling: joy
        text: >-
          His heels were worn down like a dancer's, so a reel it is. You stamp round the fire until the sparks
          fly, and could swear that there are three shadows.
      cradle_song:
        formerly: [keep_vigil]
        affect: [0.17, -0.28]
        feeling: peace
        outputs: [grave: {lit: true}, fiddler, player: {air: still}]
        text: >-
          The coin goes under the turf, and the smoke goes straight up. The fiddler plays a cradle song. It
          seems a good place to have stopped walking.
      wooden_horse:
        formerly: [find_his_name]
        affect: [-0.28, -0.22]
        feeling: sorrow
        outputs: [grave: {lit: true}, fiddler, player: {air: low}]
        text: >-
          The fiddler lays the man's bundle in beside the coin. It holds a wooden horse, new, with a ribbon
          on. Somewhere down the road, somebody is being allowed to stay up.
      from_underneath:
        formerly: [grave_knocks]
        affect: [-0.2, 0.32]
        feeling: horror
        outputs: [grave: {lit: true}, fiddler, player: {air: wild}]
        text: >-
          The flame burns green. You lay the coin on the earth, and it is drawn slowly down out of sight, from
          underneath. The fiddler plays very fast indeed.
      others_come:
        affect: [0.3, 0]
        feeling: gratitude
        text: >-
          A shepherd sees the fire, and comes over, and then a carter and his wife. In the end he has as good
          a funeral as anybody.
      his_brother:
        affect: [-0.3, 0.02]
        feeling: grief
        outputs: [grave: {lit: true}, fiddler, player: {air: low}]
        text: >-
          The fiddler gets through four bars. "I said that I found him," he says. "I'd been looking for nine
          years. He was my brother."
      sparks:
        affect: [0.02, 0.3]
        feeling: excitement
        outputs: [grave: {lit: true}, fiddler, player: {air: wild}]
        text: >-
          The wind gets under the fire, and sends it up in a roaring pillar, higher than the trees. Wherever
          he is going, they know that he is coming.
      burns_down:
        affect: [0, -0.28]
        feeling: quiet
        outputs: [grave: {lit: true}, fiddler, player: {air: still}]
        text: >-
          The coin goes under the turf. You both stand there until the fire has burnt down, and then it is
          done.

  # The Dark Crossroads: the needs make a ladder, and the ladder is the one need of the finish.
  build_together:
    action: Make a ladder together
    areas: [lamp]
    inputs: [boy, firewood, rope]
    outputs: [ladder, boy, player: {heart: warm}]
    hint: The boy can make a ladder out of what you have.
    outcomes:
      an_inch_taller:
        formerly: [build_together]
        affect: [0.16, 0.02]
        feeling: pride
        text: You hold and he ties. It was rotten anyway, you tell him, and he stands about an inch taller.
      race:
        affect: [0.16, 0.22]
        feeling: delight
        text: You start at opposite ends, and race. It meets in the middle, very nearly.
      knot_by_knot:
        affect: [0.06, -0.22]
        feeling: quiet
        text: Neither of you talks. There is only the creak of each knot being drawn tight.
      his_brothers_job:
        affect: [-0.2, -0.14]
        feeling: pity
        text: >-
          He ties as his brother showed him. It was his brother's lamp, and his brother's ladder, until it
          broke the first time.
      wheels:
        affect: [-0.14, 0.26]
        feeling: alarm
        text: >-
          You are on the last rung when you hear wheels, far off and coming fast, toward a turning that nobody
          can see.
  make_him_build:
    action: Make him do it alone
    tags: [cruel]
    areas: [lamp]
    inputs: [boy, firewood, rope]
    outputs: [ladder, boy, player: {heart: cold}]
    hint: It was the boy who broke the ladder.
    outcomes:
      head_down:
        formerly: [make_him_build]
        affect: [-0.17, 0.02]
        feeling: shame
        text: He broke it, you say, and fold your arms. He ties every rung with his head down, sniffing.
  lamp_answered:
    action: Climb up and light it
    areas: [lamp]
    inputs: [lamp: {lit: false}, ladder]
    outputs: [lamp: {lit: true}, player: {air: bright}]
    hint: The ladder will reach the lamp.
    outcomes:
      answered:
        formerly: [lamp_answered]
        affect: [0.27, 0.22]
        feeling: joy
        text: >-
          Far off, another lamp answers, and then another beyond it, hill after hill to the edge of the sky.
          They were all waiting for this one. The boy throws his cap in the air.
      moths:
        formerly: [lamp_moths]
        affect: [0.18, -0.28]
        feeling: peace
        outputs: [lamp: {lit: true}, player: {air: still}]
        text: >-
          You wipe the glass and turn the wick low, as Mam taught you. Moths come in out of the dark, one by
          one, and you stay on the top rung to watch them.
      wheel_tracks:
        formerly: [lamp_too_late]
        affect: [-0.26, -0.22]
        feeling: sorrow
        outputs: [lamp: {lit: true}, player: {air: low}]
        text: >-
          From up here the light shows last night's wheel tracks. They miss the turning, and go on toward the
          marsh. None come back. You tell the boy that you saw nothing.
      knots_let_go:
        formerly: [ladder_falls]
        affect: [-0.18, 0.32]
        feeling: fright
        outputs: [lamp: {lit: true}, player: {air: wild}]
        text: >-
          The wick catches as the knots let go. The ladder drops away in pieces, and you hang by one hand from
          the hot iron, kicking, until your legs find the post.
      finds_the_way:
        affect: [0.3, 0]
        feeling: pride
        text: >-
          It has hardly caught when a woman with a baby comes out of the dark, on the wrong road, and sees the
          right one.
      dismissed:
        affect: [-0.3, 0.02]
        feeling: dismay
        outputs: [lamp: {lit: true}, player: {air: low}]
        text: >-
          The light shows a paper, nailed to the post since morning. The lamp having been dark, the boy is not
          to come again. He cannot read, and asks what it says.
      coach:
        affect: [0.02, 0.3]
        feeling: excitement
        outputs: [lamp: {lit: true}, player: {air: wild}]
        text: >-
          It flares up just as the night coach comes through at a gallop. The horses see the turning, and take
          it on two wheels, under your feet.
      four_roads:
        affect: [0, -0.28]
        feeling: quiet
        outputs: [lamp: {lit: true}, player: {air: still}]
        text: >-
          It burns, and shows four empty roads. You climb down, and the boy sits against the post to mind it.

  # The Travellers' Bell: three needs.
  take_her_arm:
    action: Give her your arm
    areas: [bell]
    inputs: [sister: {met: false}]
    outputs: [sister: {met: true}, player: {heart: warm}]
    hint: The sister has been standing for a long time.
    outcomes:
      the_hands_for_it:
        formerly: [take_her_arm]
        affect: [0.15, -0.08]
        feeling: tenderness
        text: She weighs no more than a coat. "You may ring it," she says. "You have the hands for it."
      sets_the_pace:
        affect: [0.14, 0.2]
        feeling: amusement
        text: >-
          She takes it, and sets off at such a pace that it is you who are being helped. "Keep up. You may
          ring it."
      last_winter:
        affect: [-0.2, -0.14]
        feeling: pity
        text: You can feel every bone. "You ring it," she says. "I shall not be here to, by spring."
      falls:
        affect: [-0.14, 0.26]
        feeling: alarm
        text: >-
          Her knees go just as you reach her, and you both land on the stones. "Never mind me," she gasps.
          "The bell."
  doubt_sister:
    action: Say that nobody will come
    tags: [cruel]
    areas: [bell]
    inputs: [sister: {met: false}]
    outputs: [sister: {met: true}, player: {heart: cold}]
    hint: The sister has kept this bell for nobody.
    outcomes:
      nobody_had_said_it:
        formerly: [doubt_sister]
        affect: [-0.16, -0.03]
        feeling: shame
        text: >-
          "No," she says. "I have often thought so. But nobody had said it." She waves you toward the bell.
  ring_them_in:
    action: Ring the bell
    areas: [bell]
    inputs: [bell: {rung: false}, rope, coin, food, sister: {met: true}]
    outputs: [bell: {rung: true, roped: true}, sister, player: {air: bright}]
    hint: The bell can be rung now.
    outcomes:
      shepherd:
        formerly: [ring_them_in]
        affect: [0.26, 0.22]
        feeling: joy
        text: >-
          The rope lifts you clean off your feet. On the ninth stroke there is a shout, and a shepherd runs by
          with a lamb under each arm, three days lost and laughing.
      one_low_note:
        formerly: [ring_once]
        affect: [0.17, -0.28]
        feeling: peace
        outputs: [bell: {rung: true, roped: true}, sister, player: {air: still}]
        text: >-
          One low note goes out over the land. You both listen to it getting wider, until it is the same as
          the quiet.
      nobody_comes:
        formerly: [ring_for_nobody]
        affect: [-0.26, -0.24]
        feeling: sorrow
        outputs: [bell: {rung: true, roped: true}, sister, player: {air: low}]
        text: >-
          Nobody comes. She straightens the plate, and says a man's name, not to you. So that is who it has
          been for, these fifty years.
      splits:
        formerly: [ring_alarm]
        affect: [-0.22, 0.3]
        feeling: horror
        outputs: [bell: {rung: true, roped: true, cracked: true}, sister, player: {air: wild}]
        text: >-
          The bell splits with a shriek, and something far too large to be a traveller answers it. When you
          dare to open your eyes, the meal has gone, and so has the plate.
      a_child:
        affect: [0.3, 0]
        feeling: relief
        text: >-
          Before the third stroke has died, a very small boy walks out of the bracken, and asks if that is his
          supper.
      too_far:
        affect: [-0.3, 0.02]
        feeling: dismay
        outputs: [bell: {rung: true, roped: true}, sister, player: {air: low}]
        text: >-
          A voice answers, a long way out on the moor. You ring, and it answers. You ring, and it is further
          off. You ring until your hands bleed.
      goes_over:
        affect: [0.02, 0.3]
        feeling: excitement
        outputs: [bell: {rung: true, roped: true}, sister, player: {air: wild}]
        text: >-
          It goes right over, and snatches you up into the frame, and every dog for ten miles has something to
          say.
      the_hour:
        affect: [0, -0.28]
        feeling: quiet
        outputs: [bell: {rung: true, roped: true}, sister, player: {air: still}]
        text: You give it twelve even strokes. Nobody is lost tonight, it seems. She covers the plate.
