# Tallow Cross: get oil for the lantern. A long chain, with the price found on the side.
#
#   Pip's mood -> the town gate -> the goose moved -> Widow Tansy woken --+
#   a penny --------------------------------------------------------------+-> the lantern filled
#
# The mood that Pip is left in decides how the gate can be opened. Some finishes need no penny.

locks:
  town_gate: {barrier: door, rule: ask_pip_the_trick} # any way of opening it counts

areas:
  market:
    name: Tallow Cross
    objective: Get oil for your lantern
    checklist:
      - {say: Open the town gate, when: [town_gate: {open: true}]}
      - {say: Shift the goose, when: [goose: {moved: true}]}
      - {say: Wake the chandler, when: [tansy: {awake: true}]}
      - Come to terms with her
    goal: {player: {refilled: true}}
    target: [0.6, 0.4]
    tolerance: 0.15
    steps: [3, 9]
    scene: [shop, goose, tansy, pip, fountain, notice_board, town_gate]
    locks: [town_gate]
    layout: {candidates: 2}
    scenery: fairground
    mending: >-
      A torn awning flaps back, and there is more to the fair than you thought: {things}.
    intro: >-
      Your flame has shrunk to a bead: the lantern is nearly dry. There is a chandler in the town, but the
      gate has been barred against the gale. Outside, in what is left of the autumn fair, a boy is shaking.
    outro:
      - when: [player: {robbed_tansy: true}]
        say: The flame stands tall on oil that you did not pay for. You leave by the back lane.
      - The flame stands up again. Past the last house the road goes out onto the saltings, and into fog.
    legend:
      {s: shop, g: goose, t: tansy, p: pip, f: fountain, n: notice_board, j: jory, l: greasy_pole, w: pawn_stall,
       b: begging_bowl, r: grating, o: town_gate}
    decor:
      {A: house, B: town_house, C: stone_house, D: barrels, E: crates, S: stall, H: hat_stall, Y: tent,
       U: bunting, K: cart}
    map: |
      TTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTT
      TAAABBBCCCTTTTTBBBAAACCCTT
      TAAABBBCCCD%s%DBBBAAACCCWW
      TWE++++++++++++t+++++++,,W
      TW+++*+++++++g++++n+++*+EW
      TW+HH++++++++++++++++++++W
      TW++++++++f+++++KK+*+++++>
      TW,,+SS*+++++++++++++SS++W
      TW,,*..++++++++++++,,..,,W
      WWWWWWWWWWWWWoWWWWWWWWWWWW
      TT%%,,E.....+++p.b.D,,%%TT
      TT%YYY..l.*.+r+....SS..%TT
      TT.YYY......:::.*......%TT
      T%....*.j..:@::..w..*.E%TT
      :::::::::::::..........%TT
      T%%UUU....*..,,..UUU..%TTT
      TT%,,.*....KK,,.*...,%TTTT
      TTT%%%%%%%%%%%%%%%%%%TTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTT

items:
  # Always here.
  tansy:
    name: Widow Tansy
    personality:
      {openness: -0.2, conscientiousness: 0.5, extraversion: 0.2, agreeableness: 0.3, neuroticism: -0.2}
    likes: {goose: 0.9, pip: 0.4}
    isa: person
    description:
      - when: [tansy: {awake: true}]
        say: >-
          The chandler: small and sharp, in a nightcap and shawl, with an oil can at her elbow.
      - when: [goose: {moved: true}]
        say: >-
          The chandler, asleep in her rocking chair by the shop door. Now you can get near enough to wake her.
      - >-
        The chandler, in nightcap and shawl, asleep in a rocking chair by her shop. Her goose will not let you
        near enough to wake her.
    talk:
      - when: [tansy: {emotion: terrified}]
        say: >-
          "Who's there? I've a broom! I've a goose!"
      - when: [tansy: {emotion: sad}]
        say: >-
          "Don't mind me. It takes me like this, on waking."
      - when: [player: {robbed_tansy: true}]
        say: She has nothing to say to you.
      - when: [player: {refilled: true}]
        say: >-
          "You've had your oil. The coast road's east."
      - when: [tansy: {awake: true}, penny]
        say: >-
          "Oil's a penny, and I see that you have one."
      - when: [tansy: {awake: true}]
        say: >-
          "Oil's a penny. If you've no penny, you had better have something else to try on me."
      - She snores, on one note.
  pip:
    name: Pip
    personality:
      {openness: 0.7, conscientiousness: -0.4, extraversion: 0.7, agreeableness: 0.2, neuroticism: 0.1}
    likes: {goose: -0.6, tansy: 0.5}
    isa: person
    props: {mood: anxious}
    description:
      - when: [pip: {mood: anxious}, town_gate: {open: false}]
        say: >-
          A barefoot boy in a man's jacket, shut out with the storm. He would know a way in, if he were not
          too frightened to think.
      - A barefoot boy in a man's jacket, who sleeps under the stalls and knows everything.
    talk:
      - when: [pip: {mood: anxious}, town_gate: {open: false}]
        say: >-
          "They b-barred it and forgot me. The big tent went right over my head. I can't do the gate, not
          while I'm like this."
      - when: [pip: {mood: hostile}, town_gate: {open: false}]
        say: >-
          "Coward, am I? Go to that gate and dare me. Go on."
      - when: [town_gate: {open: false}]
        say: >-
          "That gate's never kept me out yet. Go up to it, and I'll show you."
      - when: [pip: {emotion: gloating}]
        say: >-
          "She's had that coming since Easter," he says, deeply content.
      - when: [pip: {emotion: triumphant}]
        say: >-
          "Champion of the square! You can be second."
      - when: [player: {robbed_pip: true}]
        say: He looks at you, and then at his bowl. "Go and spend it, then."
      - when: [player: {robbed_tansy: true}]
        say: >-
          "I'd go east, and quick. I'll sit with her a bit. She gives me the candle ends."
      - when: [shop: {broken: true}, player: {refilled: true}]
        say: >-
          "I'll say it was the gale. East, for the coast, and listen for the chapel bell."
      - when: [player: {refilled: true}]
        say: >-
          "East, for the coast. There's fog. Listen for the chapel bell."
      - when: [goose: {moved: false}, bun]
        say: >-
          "That's Duchess. She's had three tinkers and a bishop. She'd sell her soul for a bun, though."
      - when: [goose: {moved: false}, sack]
        say: >-
          "That's Duchess. Put a sack over her and she thinks it's bedtime."
      - when: [goose: {moved: false}]
        say: >-
          "That's Duchess. You won't get to the Widow till she's shifted, nicely or not."
      - when: [tansy: {awake: false}, drum]
        say: >-
          "The Widow slept through the gale. The band left a drum, mind."
      - when: [tansy: {awake: false}, pebble]
        say: >-
          "The Widow slept through the gale. But she'd hear her own window break."
      - when: [tansy: {awake: false}, cold_candle]
        say: >-
          "The Widow always has a candle by her. She'd wake if it was lit again."
      - when: [tansy: {awake: false}]
        say: >-
          "Go right up to the Widow. She talks in her sleep, and she's scared of fire."
      - when: [penny]
        say: >-
          "You've a penny! Go and spend it, before I ask you for it."
      - when: [jory]
        say: >-
          "A penny? Jory the fiddler pays, if you're any use to him."
      - when: [greasy_pole]
        say: >-
          "A penny? There's one on top of the greasy pole. Nobody's ever got it."
      - when: [pawn_stall]
        say: >-
          "A penny? The pawn stall has an honesty box. That whistle's worth one."
      - when: [grating]
        say: >-
          "A penny? There's one down the drain. I'd not put my arm in. Rats."
      - when: [begging_bowl]
        say: >-
          "I've only the one penny, in my bowl there. It's tomorrow's bread."
      - >-
        "Pennies? People throw them in the fountain. Or there's ways to get oil off the Widow without."
  goose:
    name: Duchess the goose
    personality:
      {openness: -0.4, conscientiousness: 0.6, extraversion: 0.6, agreeableness: -0.6, neuroticism: 0.5}
    likes: {tansy: 1, player: -0.1}
    isa: landmark
    description:
      - when: [goose: {hurt: true}]
        say: A large white goose, trailing one wing.
      - when: [goose: {moved: true}]
        say: A large white goose, off duty.
      - A large white goose with a blue ribbon, on guard. Nobody reaches the chandler until she is dealt with.
  shop:
    name: Chandler's shop
    isa: landmark
    description:
      - when: [shop: {broken: true}]
        say: The bow window is all over the street, and the rain is getting at the candles.
      - A narrow shop with a bow window full of candles. The sign says OIL, ONE PENNY. NO CREDIT.
  fountain:
    name: Wishing fountain
    isa: landmark
    description: A stone fish spouts into a round basin. People throw pennies in.
  town_gate:
    name: Town gate
    isa: landmark
    sprite: door
    description:
      - when: [town_gate: {open: true}]
        say: The gate stands open. Across the square is the chandler's shop.
      - when: [pip: {mood: anxious}]
        say: Oak, and barred on the inside. That boy may know a way, but he is in no state to tell it.
      - Oak, and barred on the inside. Pip is ready to try it.
  notice_board:
    name: Notice board
    isa: landmark
    description: A board under a little roof, with wet papers flapping on it.


  # For the goose.
  bun:
    name: Currant bun
    isa: loose
    description: Left over from the fair. The goose has not taken her eye off it.
  sack:
    name: Flour sack
    isa: loose
    description: Empty, and about the size of a goose.


  # For waking the Widow.
  drum:
    name: Big drum
    isa: loose
    description: The band's bass drum. Beaten beside a sleeper, it could not fail.
  pebble:
    name: Half brick
    isa: loose
    description: It would go through a shop window, and wake whoever owned it.
  cold_candle:
    name: Night light
    isa: loose
    description: The Widow's own candle, in a saucer, blown out. She might wake gently to it.


  # For a penny.
  penny:
    name: Penny
    isa: earned
    description: >-
      One brown penny: the price of a lantern of oil.
  jory:
    name: Jory the fiddler
    personality:
      {openness: 0.8, conscientiousness: -0.5, extraversion: 0.8, agreeableness: 0.6, neuroticism: -0.1}
    unique: true
    description: >-
      A long thin fiddler in a yellow waistcoat. He has a hat full of pennies, and nobody to play for.
    talk:
      - when: [jory: {paid: true}]
        say: >-
          "That's the only time I've been glad of an audience of one. Spend it well."
      - >-
        "A whole fair blown away, and I'd tunes left. A penny for anyone who'll keep me company."
  greasy_pole:
    name: Greasy pole
    description:
      - when: [greasy_pole: {won: true}]
        say: A striped pole, with most of its grease now on you.
      - A striped pole wound with ribbons, with the prize penny still on top.
  pawn_stall:
    name: Pawn stall
    description: A stall of other people's treasures. LEAVE GOODS, TAKE A PENNY. Your whistle would do.
  grating:
    name: Drain
    description:
      - when: [grating: {searched: true}]
        say: Small eyes look up at you.
      - A penny shines at the bottom, an arm's length down. Things are moving round it.
  begging_bowl:
    name: Pip's bowl
    description:
      - when: [begging_bowl: {empty: true}]
        say: A cracked wooden bowl, with nothing in it.
      - A cracked wooden bowl, with Pip's only penny in it.

rules:
  # Need: Pip out of his fright. The first two are the player's own choice.
  comfort_pip:
    action: Tell him that the worst is over
    areas: [market]
    inputs: [pip: {mood: anxious}]
    outputs: [pip: {mood: relaxed}]
    affect: [0.15, -0.1]
    stirs: {pip: [gratitude, relief]}
    hint: The boy by the gate needs a kind word.
    text: You say it in Mam's voice, and rub his back until the hiccups stop. "I wasn't crying," he says.
  taunt_pip:
    action: Call him a coward
    areas: [market]
    inputs: [pip: {mood: anxious}]
    outputs: [pip: {mood: hostile}]
    affect: [-0.15, 0.15]
    stirs: {pip: {anger: 0.6}}
    hint: A boy cannot be frightened and furious at once.
    text: >-
      It works like a slap. He comes up with his fists shut and his ears scarlet, and you take a step back.
  clown_for_pip:
    action: Pretend to be the gale
    areas: [market]
    inputs: [pip: {mood: anxious}]
    outputs: [pip: {mood: exuberant}]
    affect: [0.2, 0.15]
    stirs: {pip: happy}
    offer: planned
    hint: The boy by the gate would be less afraid of a gale that he could laugh at.
    text: >-
      You blow out your cheeks, rampage round him, and trip on a tent peg. He snorts, and then you are both
      helpless. "Do the falling bit again!"
  confide_in_pip:
    action: Admit that you are frightened too
    areas: [market]
    inputs: [pip: {mood: anxious}]
    outputs: [pip: {mood: relaxed}]
    affect: [-0.15, -0.15]
    stirs: {pip: [liking, pity]}
    offer: planned
    hint: The boy by the gate thinks that he is the only one.
    text: >-
      You tell him about Da. "Mine went out when I was four," he says. You sit against the wall together, and
      there is nothing to add. But he has stopped shaking.


  # Need, once Pip is in a mood to help: the gate.
  ask_pip_the_trick:
    action: Ask Pip how it opens
    areas: [market]
    inputs: [town_gate: {open: false}, pip: {mood: relaxed}]
    outputs: [town_gate: {open: true}, pip: {mood: false}]
    affect: [0.1, -0.15]
    stirs: {pip: {pride: 0.6}}
    hint: Pip is calm now, and he knows that gate.
    text: >-
      He slides a spoon through the crack, and feels about, humming. The bar lifts as softly as an eyebrow.
  use_pips_hole:
    action: Let Pip show you his own way in
    areas: [market]
    inputs: [town_gate: {open: false}, pip: {mood: relaxed}]
    outputs: [town_gate: {open: true}, pip: {mood: false}]
    affect: [-0.2, -0.1]
    offer: planned
    excludes: [bowl_bun]
    hint: Pip is calm now, and he has a way through the wall.
    text: >-
      It is a hole in the wall, with a sack in it and half a comb. "That's my house," he says. "Mind the wet."
      He crawls through it, and lifts the bar.
  dare_pip_over:
    action: Dare Pip to climb it
    areas: [market]
    inputs: [town_gate: {open: false}, pip: {mood: hostile}]
    outputs: [town_gate: {open: true}, pip: {mood: false}]
    affect: [-0.1, 0.2]
    hint: Pip is angry enough to climb anything.
    text: >-
      At the top a gust takes his jacket, and him in it. There is a thud, and a horrible pause. Then the bar
      scrapes back. "Say it again," he pants.
  bunk_pip_over:
    action: Give Pip a leg up
    areas: [market]
    inputs: [town_gate: {open: false}, pip: {mood: exuberant}]
    outputs: [town_gate: {open: true}, pip: {mood: false}]
    affect: [0.1, 0.2]
    stirs: {pip: triumphant}
    hint: Pip is ready for anything, and he weighs nothing.
    text: One, two, and over he sails like a pancake. The gate flies open, and he bows you in.


  # Need, once inside: move the goose. The first two are the player's own choice.
  flatter_goose:
    action: Tell her she's beautiful
    areas: [market]
    inputs: [goose: {moved: false}, town_gate: {open: true}]
    outputs: [goose: {moved: true}, town_gate]
    affect: [0.15, 0.05]
    stirs: {goose: [pride, happy]}
    hint: Nobody ever says anything nice to a goose.
    text: You admire her neck, her ribbon and her feet. She thinks it over, agrees, and steps aside.
  kick_goose:
    action: Kick her out of the way
    areas: [market]
    inputs: [goose: {moved: false}, town_gate: {open: true}]
    outputs: [goose: {moved: true, hurt: true}, player: {hard: true}, town_gate]
    affect: [-0.25, 0.25]
    stirs: {goose: fear}
    hint: You have boots, and she has not.
    text: She gets your shin, and you get her wing. Something cracks. She flaps off in a circle, screaming.
  bowl_bun:
    action: Bowl the bun across the square
    areas: [market]
    inputs: [goose: {moved: false}, bun, town_gate: {open: true}]
    outputs: [goose: {moved: true}, town_gate]
    affect: [0.2, 0.25]
    stirs: {goose: excited}
    hint: The goose wants that bun.
    text: >-
      Off goes the bun, off goes the goose, and off goes a whole stall of hats. Even Pip has to cheer.
  hood_goose:
    action: Slip the sack over her
    areas: [market]
    inputs: [goose: {moved: false}, sack, town_gate: {open: true}]
    outputs: [goose: {moved: true, hooded: true}, town_gate]
    affect: [0.05, -0.25]
    stirs: {goose: sleepy}
    hint: Birds go to sleep in the dark.
    text: The sack grumbles, sways, and settles. After a while it begins to snore.
  bait_goose:
    action: Make her chase you
    areas: [market]
    inputs: [goose: {moved: false}, town_gate: {open: true}]
    outputs: [goose: {moved: true}, town_gate]
    affect: [-0.1, 0.3]
    stirs: {goose: anger}
    offer: planned
    hint: She cannot guard the shop and chase you too.
    text: >-
      She comes like a thrown spear. You dive through a stall with her beak in your coat, and she is left
      tangled in the bunting.
  outwait_goose:
    action: Wait until she tires
    areas: [market]
    inputs: [goose: {moved: false}, town_gate: {open: true}]
    outputs: [goose: {moved: true}, town_gate]
    affect: [-0.15, -0.2]
    offer: planned
    hint: Even a goose must sleep sometime.
    text: >-
      You sit on the wet cobbles while the cold climbs your back. It is a long, dull time before her head goes
      under her wing.
  fawn_meets_goose:
    action: Introduce the fawn
    areas: [market]
    inputs: [goose: {moved: false}, fawn: {follows: true}, town_gate: {open: true}]
    outputs: [goose: {moved: true}, fawn, town_gate]
    affect: [0.25, -0.15]
    stirs: {fawn: joy, goose: liking}
    offer: planned
    hint: The goose may like the fawn better than she likes you.
    text: Nose meets beak. The goose tidies the fawn's white ear for her, and sits down, content.


  # Need, once the goose is moved: wake Widow Tansy.
  beat_drum:
    action: Beat the drum
    areas: [market]
    inputs: [tansy: {awake: false}, goose: {moved: true}, drum]
    outputs: [tansy: {awake: true, woke: dancing}, goose]
    affect: [0.15, 0.3]
    stirs: {tansy: excited}
    hint: Carry the drum to the Widow.
    text:
      - when: [goose: {hurt: true}]
        say: >-
          BOOM. She is out of the chair and four steps into a polka before her eyes open. It is as well for
          you that she is facing away from her goose.
      - >-
        BOOM. She is out of the chair and four steps into a polka before her eyes open. "Who's for the next?"
        she cries.
  break_window:
    action: Put the brick through the window
    areas: [market]
    inputs: [shop, pebble, tansy: {awake: false}, goose: {moved: true}]
    outputs: [tansy: {awake: true}, shop: {broken: true}, goose]
    affect: [-0.25, 0.3]
    stirs: {tansy: terrified}
    hint: She would wake if her window broke.
    text: >-
      The whole bow window comes down in knives. She starts up, clutching her chest, shrieking for the watch.
  relight_candle:
    action: Light her night light
    areas: [market]
    inputs: [tansy: {awake: false}, goose: {moved: true}, cold_candle]
    outputs: [tansy: {awake: true, woke: smiling}, goose]
    affect: [0.2, -0.2]
    stirs: {tansy: gratitude}
    hint: Bring the Widow her candle.
    text:
      - when: [goose: {hurt: true}]
        say: >-
          You set it by her, burning. The glow finds her face, and she wakes by degrees, smiling. She slept
          through what happened to her goose.
      - You set it by her, burning. The glow finds her face, and she wakes by degrees, smiling.
  wake_from_dream:
    action: Touch her hand
    areas: [market]
    inputs: [tansy: {awake: false}, goose: {moved: true}]
    outputs: [tansy: {awake: true, woke: grieving}, goose]
    affect: [-0.25, -0.15]
    stirs: {tansy: sad}
    offer: planned
    hint: The Widow is dreaming of someone.
    text: >-
      "Will? You're home?" Then she sees who it is, and you watch her remember. "Oh," she says. "A customer."
  fawn_wakes_tansy:
    action: Let the fawn wake her
    areas: [market]
    inputs: [tansy: {awake: false}, goose: {moved: true}, fawn: {follows: true}]
    outputs: [tansy: {awake: true, woke: smiling}, goose, fawn]
    affect: [0.25, 0.1]
    stirs: {tansy: happy}
    offer: planned
    hint: The fawn is interested in the Widow's nightcap.
    text: >-
      The fawn eats the tassel, then starts on an ear. "Give over, Will," giggles the Widow, and opens her
      eyes on a deer.
  cry_fire:
    action: Shout "Fire!"
    areas: [market]
    inputs: [tansy: {awake: false}, goose: {moved: true}]
    outputs: [tansy: {awake: true, woke: alarmed}, goose]
    affect: [-0.05, 0.35]
    stirs: {tansy: fear}
    offer: planned
    hint: There is one word that wakes any chandler.
    text: >-
      She shoots upright with a bucket in each hand. Shutters bang all round the square, and you duck just in
      time.


  # Need: a penny.
  dance_for_jory:
    action: Dance to his fiddle
    areas: [market]
    inputs: [jory: {paid: false}]
    outputs: [penny, jory: {paid: true}]
    affect: [0.25, 0.25]
    stirs: {jory: happy}
    offer: planned
    hint: Jory wants someone to play for.
    text: >-
      He plays faster and you dance faster, until the fair spins and you both fall over laughing. He flips
      you a penny.
  hear_jory:
    action: Listen to his last tune
    areas: [market]
    inputs: [jory: {paid: false}]
    outputs: [penny, jory: {paid: true}]
    affect: [0.15, -0.25]
    stirs: {jory: calm}
    offer: planned
    hint: Jory wants someone to play for.
    text: >-
      It is a cradle song, hardly louder than the dripping eaves. When it has quite ended he puts a penny in
      your palm.
  climb_greasy_pole:
    action: Climb for the prize
    areas: [market]
    inputs: [greasy_pole: {won: false}]
    outputs: [penny, greasy_pole: {won: true}]
    affect: [0.1, 0.35]
    hint: There is a penny at the top of the pole.
    text: >-
      Up three feet, down two. At the top the wind swings you right out over the roofs, and you snatch it with
      your heart in your mouth.
  pawn_whistle:
    action: Pawn Da's whistle
    areas: [market]
    inputs: [pawn_stall, whistle]
    outputs: [penny, pawn_stall]
    affect: [-0.25, -0.2]
    hint: The stall gives a penny for a keepsake.
    text: You lay it between a christening spoon and some spectacles. It still has the marks of his teeth.
  reach_into_drain:
    action: Reach down for the penny
    areas: [market]
    inputs: [grating: {searched: false}]
    outputs: [penny, grating: {searched: true}]
    affect: [-0.2, 0.3]
    hint: There is a penny in the drain.
    text: >-
      You are in to the shoulder when something wet runs up your sleeve. It bites. You come out yelling, with
      the penny.
  rob_pip:
    action: Take his penny
    areas: [market]
    inputs: [begging_bowl: {empty: false}, pip, town_gate: {open: true}]
    outputs: [penny, begging_bowl: {empty: true}, player: {hard: true, robbed_pip: true}, pip, town_gate]
    affect: [-0.35, 0]
    stirs: {pip: [resentment, anger]}
    excludes: [bowl_bun, clown_for_pip, confide_in_pip, use_pips_hole]
    hint: Pip has a penny, and is not watching it.
    text: He was watching. He does not even call out. He just turns the bowl over and sits on it.
  borrow_from_pip:
    action: Ask to borrow his penny
    areas: [market]
    inputs: [begging_bowl: {empty: false}, pip, town_gate: {open: true}]
    outputs: [penny, begging_bowl: {empty: true}, pip, town_gate]
    affect: [0.25, -0.05]
    stirs: {pip: pride}
    hint: Pip has a penny. You could simply ask.
    text: >-
      "For the boats?" He rubs it clean on his jacket first. "That makes me part owner of the lighthouse," he
      says.
  fish_fountain:
    action: Feel about for a penny
    areas: [market]
    inputs: [fountain: {fished: false}, town_gate: {open: true}]
    outputs: [penny, fountain: {fished: true}, town_gate]
    affect: [0, -0.2]
    offer: planned
    hint: People throw pennies in the fountain.
    text: You trail your fingers along the bottom, to and fro, until they meet a coin. Its wish is long over.


  # Finish: the oil. Whoever has a penny can simply buy it.
  buy_oil:
    action: Buy oil
    areas: [market]
    inputs: [tansy: {awake: true}, penny, player: {refilled: false}]
    outputs: [player: {refilled: true}, tansy]
    affect: [0.1, -0.25]
    stirs: {tansy: {calm: 0.7}}
    hint: The Widow is awake, and you have a penny.
    text:
      - when: [shop: {broken: true}]
        say: >-
          You own up, and sweep the glass into a heap while she gets her breath. "You'll work that off in
          spring," she says, and pours. The flame stretches, and settles.
      - when: [tansy: {woke: alarmed}]
        say: >-
          She looks about for the fire, finds only your bead of flame, and sets the buckets down. "Well, it
          was an emergency," she allows, and pours. The flame stretches, and settles.
      - when: [goose: {hurt: true}]
        say: >-
          She takes Duchess on her knee and binds the wing. It will mend. Then she pours, without a word, and
          the flame stretches, and settles.
      - when: [tansy: {woke: dancing}]
        say: >-
          She subsides into her chair and fans herself. When her hand is steady she pours, in a slow gold
          thread. The flame stretches, and settles.
      - She pours in a slow gold thread, and trims your wick unasked. The flame stretches, and settles.
  share_flame:
    action: Buy oil, and offer the town a light
    areas: [market]
    inputs: [tansy: {awake: true}, penny, player: {refilled: false}]
    outputs: [player: {refilled: true}, tansy]
    affect: [0.3, 0.2]
    stirs: {tansy: happy}
    offer: planned
    excludes: [break_window]
    hint: Pay the Widow. You have something that she needs, too.
    text:
      - when: [tansy: {woke: alarmed}]
        say: >-
          "So that's your fire!" She fills the lantern and lights a taper from it. The whole town is up
          already, thanks to you, and the flame runs from door to door to a storm of cheers.
      - when: [player: {robbed_pip: true}]
        say: >-
          She fills your lantern and lights a taper from it. The flame runs from door to door, until all
          Tallow Cross but one boy is out in its nightshirt, cheering you.
      - when: [goose: {hurt: true}]
        say: >-
          She has sharp words about her goose, but she fills your lantern, and lights a taper from it. The
          flame runs from door to door, until all Tallow Cross is out and cheering.
      - when: [tansy: {woke: grieving}]
        say: >-
          She dries her eyes, pours, and takes a light. "Will would have had the whole street lit by now."
          Soon it is, and all Tallow Cross is out in its nightshirt, cheering you.
      - >-
        She fills your lantern and lights a taper from it. The flame runs from door to door, until all Tallow
        Cross is out in its nightshirt, cheering you.
  name_your_mam:
    action: Tell her whose child you are
    areas: [market]
    inputs: [tansy: {awake: true}, player: {refilled: false}]
    outputs: [player: {refilled: true}, tansy]
    affect: [0.25, -0.2]
    stirs: {tansy: gratitude}
    offer: planned
    excludes: [break_window, cry_fire]
    hint: The Widow knows the lamplighter.
    text:
      - when: [goose: {hurt: true}]
        say: >-
          She looks at her goose, and then at you. "For your mother's sake," she says quietly, and fills the
          lantern to the brim.
      - >-
        "Your mother lit my step for a year after Will, and never charged." She fills the lantern to the brim,
        and does up your top button.
  trade_scarf:
    action: Offer Mam's scarf for oil
    areas: [market]
    inputs: [tansy: {awake: true}, scarf, player: {refilled: false}]
    outputs: [player: {refilled: true}, tansy]
    affect: [-0.2, -0.25]
    stirs: {tansy: {satisfaction: 0.6}}
    offer: planned
    hint: The Widow would take wool in place of a penny.
    text:
      - when: [shop: {broken: true}]
        say: >-
          "That's for the oil. The window you'll owe me." She stuffs it in the hole, and pours. The wind finds
          the back of your neck, where Mam tied the knot.
      - when: [tansy: {woke: dancing}]
        say: >-
          At the word oil she stops dancing, and is all business. She measures it against her arm, and pours.
          The wind finds the back of your neck, where Mam tied the knot.
      - >-
        She measures it against her arm, and pours. The wind finds the back of your neck, where Mam tied the
        knot.
  buy_dregs:
    action: Buy what oil is left
    areas: [market]
    inputs: [tansy: {awake: true}, penny, player: {refilled: false}]
    outputs: [player: {refilled: true}, tansy]
    affect: [-0.2, -0.15]
    stirs: {tansy: sad}
    offer: planned
    hint: The Widow is awake, and you have a penny.
    text:
      - when: [shop: {broken: true}]
        say: >-
          She looks at her window, and is too tired to be angry. You get the brown dregs of the can. "I broke
          things too, the night I carried a light down there," she says. "It made no difference."
      - when: [tansy: {woke: alarmed}]
        say: >-
          She sees that there is no fire, and what the lantern is for, and lets the buckets sink. You get the
          brown dregs of the can. "I ran shouting too, once," she says. "It made no difference."
      - when: [tansy: {woke: dancing}]
        say: >-
          Then she sees the lantern, and the dance goes out of her. She tips in the brown dregs of the can. "I
          carried a light down there once," she says. "It made no difference."
      - when: [tansy: {woke: smiling}]
        say: >-
          Her smile lasts until she learns where you are going. She tips in the brown dregs of the can. "I
          carried a light down there once," she says. "It made no difference."
      - >-
        Your penny buys the brown dregs of the can. "I carried a light down there once," she says. "It made no
        difference."
  snatch_oil:
    action: Grab the can and run
    areas: [market]
    inputs: [tansy: {awake: true}, player: {refilled: false}]
    outputs: [player: {refilled: true, robbed_tansy: true}, tansy]
    affect: [-0.15, 0.35]
    stirs: {tansy: anger}
    offer: planned
    hint: She has put the can down within your reach.
    text:
      - when: [tansy: {woke: smiling}]
        say: >-
          She is still smiling, and the can is just there, and you have no penny. "Thief!" You pour as you
          run, with a broom whistling past your ear.
      - when: [tansy: {woke: dancing}]
        say: >-
          You wait until the polka turns her back. "Thief!" You pour as you run, with oil down your legs and a
          broom whistling past your ear.
      - >-
        "Thief!" You pour as you run, with oil down your legs and a broom whistling past your ear.
  lie_to_tansy:
    action: Lie that her husband's boat is back
    areas: [market]
    inputs: [tansy: {awake: true}, player: {refilled: false}]
    outputs: [player: {refilled: true, robbed_tansy: true, hard: true}, tansy]
    affect: [-0.35, 0.1]
    stirs: {tansy: distressed}
    offer: planned
    excludes: [relight_candle, dance_for_jory, hear_jory, fawn_meets_goose, fawn_wakes_tansy]
    hint: She would give oil for nothing, if it were for her drowned husband.
    text:
      - when: [shop: {broken: true}]
        say: >-
          "I had to wake you! Will's boat is in!" She knows better, after ten years, but she forgets the
          window. She slops the oil in for nothing, and starts to pin up her hair. You feel sick.
      - when: [tansy: {woke: alarmed}]
        say: >-
          She has caught you in one lie already. But Will has been drowned ten years, and this is the one that
          she has been waiting for. She slops the oil in, and starts to pin up her hair. You feel sick.
      - when: [tansy: {woke: dancing}]
        say: >-
          "The drum was for Will! His boat is in!" He has been drowned ten years. She slops the oil in for
          nothing, shaking, and starts to pin up her hair for him. You feel sick.
      - when: [tansy: {woke: grieving}]
        say: >-
          "Then it wasn't a dream?" Will has been drowned ten years. She slops the oil in for nothing,
          shaking, and starts to pin up her hair for him. You feel sick.
      - >-
        Will has been drowned ten years. She slops the oil in for nothing, shaking, and starts to pin up her
        hair for him. You feel sick.


  # Side actions.
  make_wish:
    action: Make a wish
    areas: [market]
    inputs: [fountain]
    outputs: [fountain]
    affect: [0.07, -0.08]
    hint: It may work without a penny.
    text: You shut your eyes and think of seven boats, tied up in a row.
  read_notices:
    action: Read the notices
    areas: [market]
    inputs: [notice_board]
    outputs: [notice_board]
    affect: [-0.1, -0.04]
    hint: Somebody has pinned up a list.
    text: BOATS NOT YET IN. Da's is fourth, and they have spelled him wrong.
  read_reward:
    action: Look at the wanted poster
    areas: [market]
    inputs: [notice_board]
    outputs: [notice_board]
    affect: [-0.06, 0.1]
    hint: One of the papers has a face on it.
    text: CORVIN, WRECKER. Last seen on the cliff road. That is your road.
  window_shop:
    action: Look at the candles
    areas: [market]
    inputs: [shop: {broken: false}]
    outputs: [shop]
    affect: [0.08, -0.04]
    hint: There is more than oil in there.
    text: Candles shaped like pears, like fish, like a bishop. You choose one for Mam, for when you are rich.
  race_pip:
    action: Race him round the fountain
    areas: [market]
    inputs: [pip, town_gate: {open: true}]
    outputs: [pip, town_gate]
    affect: [0.08, 0.1]
    stirs: {pip: triumphant}
    hint: Pip looks as if he thinks that he is fast.
    text:
      - when: [player: {robbed_pip: true}]
        say: He runs, all right, but only to keep the fountain between you.
      - He wins, by cheating. You demand a rematch on the way home.
  warm_pip:
    action: Let him warm his hands
    areas: [market]
    inputs: [pip, town_gate: {open: true}]
    outputs: [pip, town_gate]
    affect: [0.1, -0.03]
    stirs: {pip: gratitude}
    influences: {pip: warmth}
    hint: Pip's fingers are blue.
    text:
      - when: [player: {robbed_pip: true}]
        say: He thinks about it, and holds out his hands. It is a start.
      - He cups them round the lantern, and for once has nothing clever to say.
