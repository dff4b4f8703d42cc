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
  # A Cold Camp. In each area the first two rules are the player's own choice.
  rub_hands:
    action: Warm his hands
    areas: [camp]
    inputs: [pedlar: {met: false}]
    outputs: [pedlar: {met: true}, player: {heart: warm}]
    affect: [0.15, -0.05]
    hint: The pedlar is too cold to think.
    text: You fold his fingers round the lantern, and hold them there until they can hold on by themselves.
  name_price:
    action: Name your price
    areas: [camp]
    inputs: [pedlar: {met: false}]
    outputs: [pedlar: {met: true}, player: {heart: cold}]
    affect: [-0.15, 0.08]
    hint: You have the only flame for miles, and the pedlar knows it.
    text: Half of his stock, you say, for a light. He looks at you for a long time, and nods.
  feast:
    action: Build it high
    areas: [camp]
    offer: planned
    inputs: &camp [fire: {lit: false}, firewood, food, pedlar: {met: true}]
    outputs: [fire: {lit: true, high: true}, pedlar, player: {air: bright}]
    affect: [0.27, 0.2]
    hint: &camp_hint The fire is ready for your flame.
    text: >-
      It goes up with a roar. He eats, thaws, and turns out to know a song with nineteen verses and a dance. You
      are both wearing ribbons by the end.
  doze_by_fire:
    action: Light it, and sit a while
    areas: [camp]
    offer: planned
    inputs: *camp
    outputs: [fire: {lit: true}, pedlar, player: {air: still}]
    affect: [0.2, -0.27]
    hint: *camp_hint
    text: The wood ticks and settles. Neither of you says anything, and steam rises gently from his boots.
  hear_pedlar:
    action: Light it, and ask about home
    areas: [camp]
    offer: planned
    inputs: *camp
    outputs: [fire: {lit: true}, pedlar, player: {air: low}]
    affect: [-0.23, -0.22]
    hint: *camp_hint
    text: >-
      He shares the food into three without thinking, looks at the third share, and slowly puts it back. "She
      used to do the ribbons," he says.
  eyes_in_dark:
    action: Light it quickly
    areas: [camp]
    offer: planned
    inputs: *camp
    outputs: [fire: {lit: true, high: true}, pedlar, player: {air: wild}]
    affect: [-0.22, 0.28]
    hint: *camp_hint
    text: >-
      The flames leap, and all round the camp, much closer than the trees, pairs of eyes light up. They have
      been there the whole time. You throw them the supper.

  # A Voice in the Well.
  promise_gardener:
    action: Promise to get him out
    areas: [well]
    inputs: [gardener: {met: false}]
    outputs: [gardener: {met: true}, player: {heart: warm}]
    affect: [0.14, 0.06]
    hint: The gardener cannot work the windlass while she is crying.
    text: You say it as if you did this every day. She wipes her nose on her glove, and takes hold of the handle.
  blame_gardener:
    action: Ask who left it uncovered
    areas: [well]
    inputs: [gardener: {met: false}]
    outputs: [gardener: {met: true}, player: {heart: cold}]
    affect: [-0.16, -0.04]
    hint: Somebody should have put a lid on that well.
    text: She stops crying, which is worse. "I did," she says, and takes hold of the handle.
  haul_pup:
    action: Haul him up
    areas: [well]
    offer: planned
    inputs: &well [well: {emptied: false}, rope, food, gardener: {met: true}]
    outputs: [well: {emptied: true}, gardener: {hungry: false}, pup, player: {air: bright}]
    affect: [0.28, 0.22]
    hint: &well_hint The bucket will reach now.
    text: >-
      Up comes the bucket, spinning, with a tail going round the other way. He leaps out and washes both your
      faces with his mouth still full.
  coax_pup:
    action: Lower it softly
    areas: [well]
    offer: planned
    inputs: *well
    outputs: [well: {emptied: true}, gardener: {hungry: false}, pup, player: {air: still}]
    affect: [0.2, -0.26]
    hint: *well_hint
    text: >-
      You wait until the chewing stops, then wind so slowly that the handle never squeaks. He arrives curled
      up in the bucket, fast asleep.
  one_of_two:
    action: Send the bucket down twice
    areas: [well]
    offer: planned
    inputs: *well
    outputs: [well: {emptied: true}, gardener, pup, player: {air: low}]
    affect: [-0.26, -0.2]
    hint: *well_hint
    text: >-
      The first time it brings up the pup. The second time it brings up his mother's collar. "She went in after
      him," says the gardener. "She kept him out of the wet."
  climb_down:
    action: Go down yourself
    areas: [well]
    offer: planned
    inputs: *well
    outputs: [well: {emptied: true}, gardener, pup, player: {air: wild}]
    affect: [-0.18, 0.3]
    hint: *well_hint
    text: >-
      You have him in your hood when the wall begins to bulge. Stones go by your ears in the dark. She drags you
      both over the edge as the bottom falls in.

  # The Toll-keeper's Hound.
  admire_buttons:
    action: Admire his buttons
    areas: [toll]
    inputs: [keeper: {met: false}]
    outputs: [keeper: {met: true}, player: {heart: warm}]
    affect: [0.15, 0]
    hint: Nobody has said a civil word to the keeper for years.
    text: He goes pink. He does them every morning, he says, in case anyone should come. You may approach the dog.
  threaten_keeper:
    action: Threaten to report him
    areas: [toll]
    inputs: [keeper: {met: false}]
    outputs: [keeper: {met: true}, player: {heart: cold}]
    affect: [-0.14, 0.1]
    hint: The keeper is afraid of losing his post.
    text: You take his number, loudly. His moustache shakes. He has nowhere else to live, he says; do as you like.
  romp_with_hound:
    action: Pay, and throw his dinner
    areas: [toll]
    offer: planned
    inputs: &toll [hound: {quiet: false}, food, coin, keeper: {met: true}]
    outputs: [hound: {quiet: true, glad: true}, keeper, player: {air: bright}]
    affect: [0.26, 0.24]
    hint: &toll_hint You have the toll, and the hound's dinner.
    text: >-
      He takes it out of the air, turns a somersault, and brings you his ball. The keeper says that it is
      against regulations, and asks for a turn.
  hand_feed_hound:
    action: Pay, and feed him by hand
    areas: [toll]
    offer: planned
    inputs: *toll
    outputs: [hound: {quiet: true}, keeper, player: {air: still}]
    affect: [0.2, -0.27]
    hint: *toll_hint
    text: A scrap at a time, the growl runs down. He lays his chin on your boot, and you hear the wind again.
  hound_cowers:
    action: Pay, and reach out to him
    areas: [toll]
    offer: planned
    inputs: *toll
    outputs: [hound: {quiet: true, hurt: true}, keeper, player: {air: low}]
    affect: [-0.27, -0.18]
    hint: *toll_hint
    text: >-
      At the sight of a lifted hand he goes flat and silent, and waits for it. He will not touch the food until
      you have gone a long way off.
  hound_lunges:
    action: Pay, and edge closer
    areas: [toll]
    offer: planned
    inputs: *toll
    outputs: [hound: {quiet: true}, keeper, player: {air: wild}]
    affect: [-0.22, 0.3]
    hint: *toll_hint
    text: >-
      The chain is longer than it looked. You are on your back with his teeth in your hood before he smells the
      basket, and takes that instead.

  # A Stranger's Grave.
  stand_as_kin:
    action: Offer to stand as family
    areas: [burial]
    inputs: [fiddler: {met: false}]
    outputs: [fiddler: {met: true}, player: {heart: warm}]
    affect: [0.12, -0.08]
    hint: A burial needs a mourner.
    text: You will be his grandchild, you say, just for tonight. The fiddler takes off his hat to you.
  ask_for_boots:
    action: Ask who gets his boots
    areas: [burial]
    inputs: [fiddler: {met: false}]
    outputs: [fiddler: {met: true}, player: {heart: cold}]
    affect: [-0.15, 0.06]
    hint: The dead man had good boots.
    text: '"He does," says the fiddler. "He has a long way to go." He does not look at you again.'
  dance_wake:
    action: Call for a reel
    areas: [burial]
    offer: planned
    inputs: &burial [grave: {lit: false}, firewood, coin, fiddler: {met: true}]
    outputs: [grave: {lit: true}, fiddler, player: {air: bright}]
    affect: [0.25, 0.25]
    hint: &burial_hint The stranger can have his fire and his coin now.
    text: >-
      His heels were worn down like a dancer's, so a reel it is. You stamp round the fire until the sparks fly,
      and could swear that there are three shadows.
  keep_vigil:
    action: Keep watch
    areas: [burial]
    offer: planned
    inputs: *burial
    outputs: [grave: {lit: true}, fiddler, player: {air: still}]
    affect: [0.15, -0.3]
    hint: *burial_hint
    text: >-
      The coin goes under the turf, and the smoke goes straight up. The fiddler plays a cradle song. It seems a
      good place to have stopped walking.
  find_his_name:
    action: Lift the turf for the coin
    areas: [burial]
    offer: planned
    inputs: *burial
    outputs: [grave: {lit: true}, fiddler, player: {air: low}]
    affect: [-0.28, -0.22]
    hint: *burial_hint
    text: >-
      The fiddler lays the man's bundle in beside the coin. It holds a wooden horse, new, with a ribbon on.
      Somewhere down the road, somebody is being allowed to stay up.
  grave_knocks:
    action: Light the fire, and listen
    areas: [burial]
    offer: planned
    inputs: *burial
    outputs: [grave: {lit: true}, fiddler, player: {air: wild}]
    affect: [-0.2, 0.32]
    hint: *burial_hint
    text: >-
      The flame burns green. You lay the coin on the earth, and it is drawn slowly down out of sight, from
      underneath. The fiddler plays very fast indeed.

  # The Dark Crossroads: the needs make a ladder, and the ladder is the one need of the finish.
  build_together:
    action: Make a ladder together
    areas: [lamp]
    inputs: [boy, firewood, rope]
    outputs: [ladder, boy, player: {heart: warm}]
    affect: [0.15, 0.02]
    hint: The boy can make a ladder out of what you have.
    text: You hold and he ties. It was rotten anyway, you tell him, and he stands about an inch taller.
  make_him_build:
    action: Make him do it alone
    areas: [lamp]
    inputs: [boy, firewood, rope]
    outputs: [ladder, boy, player: {heart: cold}]
    affect: [-0.15, 0.02]
    hint: It was the boy who broke the ladder.
    text: He broke it, you say, and fold your arms. He ties every rung with his head down, sniffing.
  lamp_answered:
    action: Light it, and wave
    areas: [lamp]
    offer: planned
    inputs: &lamp [lamp: {lit: false}, ladder]
    outputs: [lamp: {lit: true}, player: {air: bright}]
    affect: [0.27, 0.22]
    hint: &lamp_hint The ladder will reach the lamp.
    text: >-
      Far off, another lamp answers, and then another beyond it, hill after hill to the edge of the sky. They
      were all waiting for this one. The boy throws his cap in the air.
  lamp_moths:
    action: Trim it, and light it
    areas: [lamp]
    offer: planned
    inputs: *lamp
    outputs: [lamp: {lit: true}, player: {air: still}]
    affect: [0.18, -0.28]
    hint: *lamp_hint
    text: >-
      You wipe the glass and turn the wick low, as Mam taught you. Moths come in out of the dark, one by one,
      and you stay on the top rung to watch them.
  lamp_too_late:
    action: Light it, and look about
    areas: [lamp]
    offer: planned
    inputs: *lamp
    outputs: [lamp: {lit: true}, player: {air: low}]
    affect: [-0.26, -0.22]
    hint: *lamp_hint
    text: >-
      From up here the light shows last night's wheel tracks. They miss the turning, and go on toward the
      marsh. None come back. You tell the boy that you saw nothing.
  ladder_falls:
    action: Climb up in the wind
    areas: [lamp]
    offer: planned
    inputs: *lamp
    outputs: [lamp: {lit: true}, player: {air: wild}]
    affect: [-0.18, 0.32]
    hint: *lamp_hint
    text: >-
      The wick catches as the knots let go. The ladder drops away in pieces, and you hang by one hand from the
      hot iron, kicking, until your legs find the post.

  # The Travellers' Bell: three needs.
  take_her_arm:
    action: Give her your arm
    areas: [bell]
    inputs: [sister: {met: false}]
    outputs: [sister: {met: true}, player: {heart: warm}]
    affect: [0.13, -0.05]
    hint: The sister has been standing for a long time.
    text: She weighs no more than a coat. "You may ring it," she says. "You have the hands for it."
  doubt_sister:
    action: Say that nobody will come
    areas: [bell]
    inputs: [sister: {met: false}]
    outputs: [sister: {met: true}, player: {heart: cold}]
    affect: [-0.14, -0.03]
    hint: The sister has kept this bell for nobody.
    text: '"No," she says. "I have often thought so. But nobody had said it." She waves you toward the bell.'
  ring_them_in:
    action: Ring with all your weight
    areas: [bell]
    offer: planned
    inputs: &bell [bell: {rung: false}, rope, coin, food, sister: {met: true}]
    outputs: [bell: {rung: true, roped: true}, sister, player: {air: bright}]
    affect: [0.26, 0.22]
    hint: &bell_hint The bell can be rung now.
    text: >-
      The rope lifts you clean off your feet. On the ninth stroke there is a shout, and a shepherd runs by with
      a lamb under each arm, three days lost and laughing.
  ring_once:
    action: Ring once
    areas: [bell]
    offer: planned
    inputs: *bell
    outputs: [bell: {rung: true, roped: true}, sister, player: {air: still}]
    affect: [0.16, -0.28]
    hint: *bell_hint
    text: One low note goes out over the land. You both listen to it getting wider, until it is the same as the quiet.
  ring_for_nobody:
    action: Ring, and wait
    areas: [bell]
    offer: planned
    inputs: *bell
    outputs: [bell: {rung: true, roped: true}, sister, player: {air: low}]
    affect: [-0.24, -0.24]
    hint: *bell_hint
    text: >-
      Nobody comes. She straightens the plate, and says a man's name, not to you. So that is who it has been
      for, these fifty years.
  ring_alarm:
    action: Ring as hard as you can
    areas: [bell]
    offer: planned
    inputs: *bell
    outputs: [bell: {rung: true, roped: true, cracked: true}, sister, player: {air: wild}]
    affect: [-0.22, 0.3]
    hint: *bell_hint
    text: >-
      The bell splits with a shriek, and something far too large to be a traveller answers it. When you dare to
      open your eyes, the meal has gone, and so has the plate.
