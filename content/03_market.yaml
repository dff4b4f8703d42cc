# Tallow Cross: get oil for the lantern. A long chain, with the price found on the side.
#
#   Pip's mood -> the town gate -> the goose moved -> Widow Tansy woken --+
#   a penny --------------------------------------------------------------+-> the lantern filled
#
# The mood that Pip is left in decides how the gate can be opened.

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
      - {say: Find a penny, when: [penny]}
      - Buy the oil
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
      Your flame has shrunk to a bead: the lantern is nearly dry. Widow Tansy sells oil in the town, if you
      can get past her goose, but the gate has been barred against the gale. Outside, in what is left of the
      autumn fair, a boy is shaking.
    outro:
      - when: [player: {robbed_tansy: true}]
        say: The flame stands tall on oil that you did not pay for. You leave by the back lane.
      - when: [player: {lit_town: true}]
        say: They cheer you all the way to the last house. Behind you, every window in Tallow Cross is yellow.
      - when: [player: {hurried: true}]
        say: You run, with a hand round the flame. Past the last house the road goes out into fog.
      - when: [player: {warned: true}]
        say: The flame burns brown and low. Only Pip watches you go, out past the last house and into the fog.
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
          "Oil's a penny, and no credit. Try the fountain, like everybody else."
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
          "Go right up to the Widow, and take her hand. She talks in her sleep."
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
        "Pennies? People throw them in the fountain."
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
    unique: true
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
  # Need: Pip out of his fright.
  comfort_pip:
    action: Sit down with him
    areas: [market]
    inputs: [pip: {mood: anxious}]
    outputs: [pip: {mood: relaxed}]
    hint: The boy by the gate needs a kind word.
    outcomes:
      hiccups:
        formerly: [comfort_pip]
        affect: [0.17, -0.14]
        feeling: tenderness
        stirs: {pip: [gratitude, relief]}
        text: >-
          You tell him that the worst is over, in Mam's voice, and rub his back until the hiccups stop. "I
          wasn't crying," he says.
      his_da_too:
        formerly: [confide_in_pip]
        affect: [-0.2, -0.12]
        feeling: sorrow
        stirs: {pip: [liking, pity]}
        text: >-
          You tell him about Da. "Mine went out when I was four," he says. You sit against the wall together,
          and there is nothing to add. But he has stopped shaking.
      tent_comes_back:
        affect: [-0.14, 0.28]
        feeling: fright
        outputs: [pip: {mood: exuberant}]
        stirs: {pip: fear}
        text: >-
          You have hardly sat down when the big tent comes back over the wall, poles and all. You drag him
          clear by the collar. "I'm with you," he gasps. "Anywhere but here."
      falling_bit:
        affect: [0.22, 0.2]
        feeling: amusement
        outputs: [pip: {mood: exuberant}]
        stirs: {pip: happy}
        text: >-
          You sit on a tent peg, and get up again very fast. He snorts, and then you are both helpless. "Do it
          again!"
  clown_for_pip:
    action: Pretend to be the gale
    areas: [market]
    inputs: [pip: {mood: anxious}]
    outputs: [pip: {mood: exuberant}]
    hint: The boy by the gate would be less afraid of a gale that he could laugh at.
    outcomes:
      helpless:
        formerly: [clown_for_pip]
        affect: [0.24, 0.22]
        feeling: delight
        stirs: {pip: happy}
        text: >-
          You blow out your cheeks, rampage round him, and are defeated by a bucket. He laughs until he has to
          lie down. "Do the falling bit again!"
      real_gale:
        affect: [-0.06, 0.28]
        feeling: alarm
        text: >-
          You blow out your cheeks, and the real gale takes the roof off a stall. He stares at you. "Don't do
          that again," he says, but he is on his feet.
      blows_itself_out:
        affect: [0.1, -0.2]
        feeling: tenderness
        outputs: [pip: {mood: relaxed}]
        stirs: {pip: relief}
        text: >-
          You are a gale that is getting tired. You yawn, droop, and blow yourself out against his shoulder.
          He yawns too.
      not_funny:
        affect: [-0.22, 0.06]
        feeling: dismay
        outputs: [pip: {mood: relaxed}]
        stirs: {pip: sad}
        text: >-
          He watches politely to the end. "It took my blanket," he says. "I only had the one." But he has
          stopped shaking.
  taunt_pip:
    action: Call him a coward
    tags: [cruel]
    areas: [market]
    inputs: [pip: {mood: anxious}]
    outputs: [pip: {mood: hostile}]
    hint: A boy cannot be frightened and furious at once.
    outcomes:
      slap:
        formerly: [taunt_pip]
        affect: [-0.2, 0.2]
        feeling: shame
        stirs: {pip: {anger: 0.6}}
        text: >-
          It works like a slap. He comes up with his fists shut and his ears scarlet, and you take a step
          back.
      sets_his_jaw:
        affect: [-0.1, 0.06]
        feeling: shame
        stirs: {pip: {anger: 0.6}}
        text: >-
          He has been called worse, by bigger. He wipes his nose, and gives you a look that he is going to
          keep.

  # Need, once Pip is in a mood to help: the gate.
  ask_pip_the_trick:
    action: Ask Pip to open it
    areas: [market]
    inputs: [town_gate: {open: false}, pip: {mood: relaxed}]
    outputs: [town_gate: {open: true}, pip: {mood: false}]
    hint: Pip is calm now, and he knows that gate.
    outcomes:
      spoon:
        formerly: [ask_pip_the_trick]
        affect: [0.14, -0.18]
        feeling: wonder
        stirs: {pip: {pride: 0.6}}
        text: >-
          He slides a spoon through the crack, and feels about, humming. The bar lifts as softly as an
          eyebrow.
      his_house:
        formerly: [use_pips_hole]
        affect: [-0.22, -0.1]
        feeling: pity
        text: >-
          His way in is a hole in the wall, with a sack in it and half a comb. "That's my house," he says.
          "Mind the wet." He crawls through it, and lifts the bar.
      open_sesame:
        affect: [0.2, 0.16]
        feeling: delight
        stirs: {pip: triumphant}
        text: >-
          He kicks it in one particular place, and it swings open like a church. "I should charge," he says.
      bar_drops:
        affect: [-0.16, 0.26]
        feeling: fright
        text: >-
          He gets his arm through and lifts the bar, and the wind does the rest. The gate bursts in, and
          flings him across the cobbles. It is a horribly long time before he swears.
  bunk_pip_over:
    action: Give Pip a leg up
    areas: [market]
    inputs: [town_gate: {open: false}, pip: {mood: exuberant}]
    outputs: [town_gate: {open: true}, pip: {mood: false}]
    hint: Pip is ready for anything, and he weighs nothing.
    outcomes:
      pancake:
        formerly: [bunk_pip_over]
        affect: [0.18, 0.22]
        feeling: delight
        stirs: {pip: triumphant}
        text: One, two, and over he sails like a pancake. The gate flies open, and he bows you in.
      spikes:
        affect: [-0.08, 0.28]
        feeling: alarm
        text: >-
          Up he goes, and his jacket catches on the spikes. He hangs there, kicking, over a long drop, and
          then there is a rip, and a thud, and the bar scrapes back.
      weighs_nothing:
        affect: [-0.2, 0]
        feeling: pity
        text: >-
          You brace yourself, and nearly throw him over the town. There is nothing in that jacket but sticks.
          He lifts the bar at the third try.
  dare_pip_over:
    action: Dare Pip to climb it
    areas: [market]
    inputs: [town_gate: {open: false}, pip: {mood: hostile}]
    outputs: [town_gate: {open: true}, pip: {mood: false}]
    hint: Pip is angry enough to climb anything.
    outcomes:
      thud:
        formerly: [dare_pip_over]
        affect: [-0.14, 0.22]
        feeling: alarm
        text: >-
          At the top a gust takes his jacket, and him in it. There is a thud, and a horrible pause. Then the
          bar scrapes back. "Say it again," he pants.
      shows_you:
        affect: [0.1, 0.18]
        feeling: relief
        text: >-
          He is over it like a cat, purely to spite you. The gate swings open. "Coward," he says, trying out
          how it sounds on somebody else.

  # Need, once inside: move the goose.
  flatter_goose:
    action: Talk the goose out of the way
    areas: [market]
    inputs: [goose: {moved: false}, town_gate: {open: true}]
    outputs: [goose: {moved: true}, town_gate]
    hint: Nobody ever says anything nice to a goose.
    outcomes:
      agrees:
        formerly: [flatter_goose]
        affect: [0.17, 0.04]
        feeling: amusement
        stirs: {goose: [pride, happy]}
        text: You admire her neck, her ribbon and her feet. She thinks it over, agrees, and steps aside.
      meets_the_fawn:
        formerly: [fawn_meets_goose]
        when: [fawn: {follows: true}]
        affect: [0.24, -0.15]
        feeling: tenderness
        outputs: [goose: {moved: true, resting: true}, town_gate]
        stirs: {fawn: joy, goose: liking}
        text: >-
          She is not listening. She has seen the fawn. Nose meets beak, and the goose tidies that one white
          ear for her, and sits down, content.
      nods_off:
        affect: [0.1, -0.22]
        feeling: quiet
        outputs: [goose: {moved: true, resting: true}, town_gate]
        stirs: {goose: sleepy}
        text: >-
          You tell her about your day, in a low voice, in order. Somewhere about the ferry her head goes under
          her wing.
      parades:
        affect: [0.22, 0.24]
        feeling: delight
        stirs: {goose: [pride, happy]}
        text: >-
          You call her Your Grace, and bow. She is so pleased that she makes you follow her twice round the
          fountain, honking, in procession.
      charges:
        formerly: [bait_goose]
        affect: [-0.14, 0.3]
        feeling: fright
        stirs: {goose: anger}
        text: >-
          You get as far as "Nice goose." She comes like a thrown spear. You dive through a stall with her
          beak in your coat, and she is left tangled in the bunting.
      outwaited:
        formerly: [outwait_goose]
        affect: [-0.2, -0.12]
        feeling: weariness
        outputs: [goose: {moved: true, resting: true}, town_gate]
        text: >-
          She will not be talked to. You sit on the wet cobbles while the cold climbs your back and the boats
          wait, and it is a long time before her head goes under her wing.
  bowl_bun:
    action: Bowl the bun across the square
    areas: [market]
    inputs: [goose: {moved: false}, bun, town_gate: {open: true}]
    outputs: [goose: {moved: true}, town_gate]
    hint: The goose wants that bun.
    outcomes:
      hats:
        formerly: [bowl_bun]
        affect: [0.22, 0.25]
        feeling: delight
        stirs: {goose: excited}
        text: >-
          It is a stale one, left over from the fair. Off it goes, off goes the goose, and off goes a whole
          stall of hats. Even Pip has to cheer.
      pips_supper:
        affect: [-0.22, 0.08]
        feeling: dismay
        text: >-
          Off goes a stale bun from the fair, and off goes the goose. Pip watches it all the way down her
          neck. He had not seen it lying there, and has had nothing since Tuesday.
  hood_goose:
    action: Slip the sack over her
    areas: [market]
    inputs: [goose: {moved: false}, sack, town_gate: {open: true}]
    outputs: [goose: {moved: true, hooded: true}, town_gate]
    hint: Birds go to sleep in the dark.
    outcomes:
      snores:
        formerly: [hood_goose]
        affect: [0.08, -0.25]
        feeling: quiet
        stirs: {goose: sleepy}
        text: The sack grumbles, sways, and settles. After a while it begins to snore.
      sack_fights:
        affect: [-0.16, 0.26]
        feeling: alarm
        stirs: {goose: anger}
        text: >-
          The sack goes mad. It breaks a crate, and nearly your wrist, before it blunders under a cart and
          stays there, hissing.
  kick_goose:
    action: Kick her out of the way
    tags: [cruel]
    areas: [market]
    inputs: [goose: {moved: false}, town_gate: {open: true}]
    outputs: [goose: {moved: true, hurt: true}, player: {hard: true}, town_gate]
    hint: You have boots, and she has not.
    outcomes:
      cracks:
        formerly: [kick_goose]
        affect: [-0.28, 0.25]
        feeling: shame
        stirs: {goose: fear}
        text: >-
          She gets your shin, and you get her wing. Something cracks. She flaps off in a circle, screaming.
      limps:
        affect: [-0.12, 0.06]
        feeling: shame
        stirs: {goose: fear}
        text: >-
          She is much lighter than she looks. She picks herself up, and goes and stands behind a barrel, with
          one wing not quite shut.

  # Need, once the goose is moved: wake Widow Tansy.
  wake_from_dream:
    action: Touch the Widow's hand
    areas: [market]
    inputs: [tansy: {awake: false}, goose: {moved: true}]
    outputs: [tansy: {awake: true, woke: grieving}, goose]
    hint: The Widow is dreaming of someone.
    outcomes:
      remembers:
        formerly: [wake_from_dream]
        affect: [-0.25, -0.12]
        feeling: sorrow
        stirs: {tansy: sad}
        text: >-
          "Will? You're home?" Then she sees who it is, and you watch her remember. "Oh," she says. "A
          customer."
      by_degrees:
        affect: [0.14, -0.2]
        feeling: comfort
        outputs: [tansy: {awake: true, woke: smiling}, goose]
        stirs: {tansy: calm}
        text: >-
          She pats it, still asleep, and tucks it under her shawl to warm. By and by she opens one eye.
          "That's not mine," she says comfortably.
      tassel:
        formerly: [fawn_wakes_tansy]
        when: [fawn: {follows: true}]
        affect: [0.24, 0.12]
        feeling: amusement
        outputs: [tansy: {awake: true, woke: smiling}, goose]
        stirs: {tansy: happy}
        text: >-
          The fawn gets there first. She eats the tassel, then starts on an ear. "Give over, Will," giggles
          the Widow, and opens her eyes on a deer.
      asked_to_dance:
        affect: [0.2, 0.24]
        feeling: delight
        outputs: [tansy: {awake: true, woke: dancing}, goose]
        stirs: {tansy: excited}
        text: >-
          "I thought you'd never ask," she says, and is out of the chair and whirling you round the square
          before her eyes are open.
      fire:
        formerly: [cry_fire]
        affect: [-0.14, 0.3]
        feeling: alarm
        outputs: [tansy: {awake: true, woke: alarmed}, goose]
        stirs: {tansy: fear}
        text: >-
          She opens her eyes on your flame. "Fire!" She shoots upright with a bucket in each hand, and you get
          the lantern behind you just as the first one hits.
  beat_drum:
    action: Beat the drum
    areas: [market]
    inputs: [tansy: {awake: false}, goose: {moved: true}, drum]
    outputs: [tansy: {awake: true, woke: dancing}, goose]
    hint: Carry the drum to the Widow.
    outcomes:
      polka:
        formerly: [beat_drum]
        affect: [0.17, 0.3]
        feeling: delight
        stirs: {tansy: excited}
        text:
          - when: [goose: {hurt: true}]
            say: >-
              BOOM. She is out of the chair and four steps into a polka before her eyes open. It is as well
              for you that she is facing away from her goose.
          - >-
            BOOM. She is out of the chair and four steps into a polka before her eyes open. "Who's for the
            next?" she cries.
      the_gun:
        affect: [-0.22, 0.24]
        feeling: dread
        outputs: [tansy: {awake: true, woke: grieving}, goose]
        stirs: {tansy: fear}
        text: >-
          BOOM. She starts up, grey in the face. "The gun! Will's on the reef!" That was ten years ago, and
          you have to watch her count them.
  relight_candle:
    action: Light her night light
    areas: [market]
    inputs: [tansy: {awake: false}, goose: {moved: true}, cold_candle]
    outputs: [tansy: {awake: true, woke: smiling}, goose]
    hint: Bring the Widow her candle.
    outcomes:
      smiling:
        formerly: [relight_candle]
        affect: [0.2, -0.2]
        feeling: tenderness
        stirs: {tansy: gratitude}
        text:
          - when: [goose: {hurt: true}]
            say: >-
              You set it by her, burning. The glow finds her face, and she wakes by degrees, smiling. She
              slept through what happened to her goose.
          - You set it by her, burning. The glow finds her face, and she wakes by degrees, smiling.
      for_will:
        affect: [-0.2, -0.12]
        feeling: sorrow
        outputs: [tansy: {awake: true, woke: grieving}, goose]
        stirs: {tansy: sad}
        text: >-
          She wakes to find you holding your flame to it. "It went out?" Ten years she has kept it lit for a
          drowned man, and it went out while she slept.
  break_window:
    action: Put the brick through the window
    tags: [cruel]
    areas: [market]
    inputs: [shop, pebble, tansy: {awake: false}, goose: {moved: true}]
    outputs: [tansy: {awake: true}, shop: {broken: true}, goose]
    hint: She would wake if her window broke.
    outcomes:
      knives:
        formerly: [break_window]
        affect: [-0.27, 0.3]
        feeling: shame
        stirs: {tansy: terrified}
        text: >-
          The whole bow window comes down in knives. She starts up, clutching her chest, shrieking for the
          watch.
      her_sign:
        affect: [-0.14, 0.1]
        feeling: shame
        stirs: {tansy: distressed}
        text: >-
          It goes through the pane with her husband's name on it. She wakes, and looks at the hole, and does
          not even shout.

  # Need: a penny.
  fish_fountain:
    action: Feel about for a penny
    areas: [market]
    inputs: [fountain: {fished: false}, town_gate: {open: true}, player: {refilled: false}]
    outputs: [penny, fountain: {fished: true}, town_gate]
    hint: People throw pennies in the fountain.
    outcomes:
      old_wish:
        formerly: [fish_fountain]
        affect: [0.02, -0.2]
        feeling: quiet
        text: >-
          You trail your fingers along the bottom, to and fro, until they meet a coin. Its wish is long over.
      first_try:
        affect: [0.2, 0.2]
        feeling: delight
        text: >-
          The stone fish coughs, and spits a penny straight into your hand. You thank it, and would swear that
          it winks.
      falls_in:
        affect: [-0.12, 0.28]
        feeling: alarm
        text: >-
          You lean too far. The cold shuts your lungs like a fist, and you come up with a penny in one hand
          and the lantern, just, in the other.
      tonights_wish:
        affect: [-0.22, -0.06]
        feeling: sorrow
        text: >-
          There are seven new pennies, side by side. Somebody has been wishing for the boats. You have to take
          one of them out.
  dance_for_jory:
    action: Keep the fiddler company
    areas: [market]
    inputs: [jory: {paid: false}, player: {refilled: false}]
    outputs: [penny, jory: {paid: true}]
    hint: Jory wants someone to play for.
    outcomes:
      reel:
        formerly: [dance_for_jory]
        affect: [0.25, 0.25]
        feeling: joy
        stirs: {jory: happy}
        text: >-
          He plays faster and you dance faster, until the fair spins and you both fall over laughing. He flips
          you a penny.
      cradle_song:
        formerly: [hear_jory]
        affect: [0.16, -0.25]
        feeling: peace
        stirs: {jory: calm}
        text: >-
          It is a cradle song, hardly louder than the dripping eaves. When it has quite ended he puts a penny
          in your palm.
      lament:
        affect: [-0.2, -0.14]
        feeling: sorrow
        stirs: {jory: sad}
        text: >-
          He asks where you are going, and then plays the one about the seven boats. He remembers too late how
          it ends. He gives you a penny, not looking at you.
      string_snaps:
        affect: [-0.06, 0.24]
        feeling: alarm
        text: >-
          He plays against the gale, faster and wilder, until a string goes like a whip past your eye. He pays
          up, for the fright.
  climb_greasy_pole:
    action: Climb for the prize
    areas: [market]
    inputs: [greasy_pole: {won: false}, player: {refilled: false}]
    outputs: [penny, greasy_pole: {won: true}]
    hint: There is a penny at the top of the pole.
    outcomes:
      snatched:
        formerly: [climb_greasy_pole]
        affect: [0.12, 0.32]
        feeling: thrill
        text: >-
          Up three feet, down two. At the top the wind swings you right out over the roofs, and you snatch the
          penny with your heart in your mouth.
      falls:
        affect: [-0.2, 0.27]
        feeling: pain
        text: >-
          You have the penny in your fingers when your knees let go. The cobbles knock all the breath out of
          you, and it is in no hurry to come back.
  pawn_whistle:
    action: Pawn Da's whistle
    areas: [market]
    inputs: [pawn_stall, whistle, player: {refilled: false}]
    outputs: [penny, pawn_stall]
    hint: The stall gives a penny for a keepsake.
    outcomes:
      teeth_marks:
        formerly: [pawn_whistle]
        affect: [-0.25, -0.18]
        feeling: sorrow
        text: >-
          You lay it between a christening spoon and some spectacles, with the marks of his teeth uppermost,
          and take a penny from the dish.
      on_trust:
        affect: [0.18, -0.1]
        feeling: gratitude
        outputs: [penny, pawn_stall, whistle]
        text: >-
          LEAVE GOODS, TAKE A PENNY, says the sign. Under it somebody has chalked: FREE TONIGHT, TO ANYONE
          WITH A BOAT OUT. You take your penny, and put Da's whistle back in your pocket.
  reach_into_drain:
    action: Reach down for the penny
    areas: [market]
    inputs: [grating: {searched: false}, player: {refilled: false}]
    outputs: [penny, grating: {searched: true}]
    hint: There is a penny in the drain.
    outcomes:
      bitten:
        formerly: [reach_into_drain]
        affect: [-0.2, 0.3]
        feeling: fright
        text: >-
          You are in to the shoulder when something wet runs up your sleeve. It bites. You come out yelling,
          with the penny.
      rats_help:
        affect: [0.14, 0.18]
        feeling: amusement
        text: >-
          It is an inch too far, until a rat sits on the other edge and tips it into your fingers. You both
          pretend that this did not happen.
  borrow_from_pip:
    action: Ask to borrow his penny
    areas: [market]
    inputs: [begging_bowl: {empty: false}, pip, town_gate: {open: true}, player: {refilled: false}]
    outputs: [penny, begging_bowl: {empty: true}, pip, town_gate]
    hint: Pip has a penny. You could simply ask.
    outcomes:
      part_owner:
        formerly: [borrow_from_pip]
        affect: [0.24, -0.03]
        feeling: gratitude
        stirs: {pip: pride}
        text: >-
          "For the boats?" He rubs it clean on his jacket first. "That makes me part owner of the lighthouse,"
          he says.
      tomorrows_bread:
        affect: [-0.2, -0.04]
        feeling: pity
        text: He gives it to you at once. "I'm not hungry tomorrow," he says.
  rob_pip:
    action: Take his penny
    tags: [cruel]
    areas: [market]
    inputs: [begging_bowl: {empty: false}, pip, town_gate: {open: true}, player: {refilled: false}]
    outputs: [penny, begging_bowl: {empty: true}, player: {hard: true, robbed_pip: true}, pip, town_gate]
    offer: planned
    hint: Pip has a penny, and is not watching it.
    outcomes:
      was_watching:
        formerly: [rob_pip]
        affect: [-0.33, 0]
        feeling: shame
        stirs: {pip: [resentment, anger]}
        text: He was watching. He does not even call out. He just turns the bowl over and sits on it.
      knows:
        affect: [-0.14, 0.14]
        feeling: shame
        stirs: {pip: resentment}
        text: >-
          You have it up your sleeve in a moment. Behind you, you hear him pick up the bowl, and shake it, and
          shake it again.

  # Finish: the oil.
  buy_oil:
    action: Buy oil
    areas: [market]
    inputs: [tansy: {awake: true}, penny, player: {refilled: false}]
    outputs: [player: {refilled: true}, tansy]
    hint: The Widow is awake, and you have a penny.
    outcomes:
      gold_thread:
        formerly: [buy_oil]
        affect: [0.14, -0.24]
        feeling: relief
        stirs: {tansy: {calm: 0.7}}
        text:
          - when: [shop: {broken: true}]
            say: >-
              You own up, and sweep the glass into a heap while she gets her breath. "You'll work that off in
              spring," she says, and pours. The flame stretches, and settles.
          - when: [tansy: {woke: alarmed}]
            say: >-
              She looks about for the fire, finds only your bead of flame, and sets the buckets down. "Well,
              it was an emergency," she allows, and pours. The flame stretches, and settles.
          - when: [goose: {hurt: true}]
            say: >-
              She takes Duchess on her knee and binds the wing. It will mend. Then she pours, without a word,
              and the flame stretches, and settles.
          - when: [tansy: {woke: dancing}]
            say: >-
              She subsides into her chair and fans herself. When her hand is steady she pours, in a slow gold
              thread. The flame stretches, and settles.
          - She pours in a slow gold thread, and trims your wick unasked. The flame stretches, and settles.
      for_your_mam:
        formerly: [name_your_mam]
        when: [shop: {broken: false}]
        affect: [0.28, -0.24]
        feeling: gratitude
        stirs: {tansy: gratitude}
        text: >-
          She pushes the penny back at you, and then sees that you are proud, and takes it. "Your mother lit
          my step for a year after Will." She fills the lantern to the brim, and does up your top button.
      town_lit:
        formerly: [share_flame]
        when: [shop: {broken: false}]
        affect: [0.32, 0.2]
        feeling: joy
        outputs: [player: {refilled: true, lit_town: true}, tansy]
        stirs: {tansy: happy}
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
            She fills your lantern and lights a taper from it. The flame runs from door to door, until all
            Tallow Cross is out in its nightshirt, cheering you.
      good_measure:
        affect: [0.14, 0.1]
        feeling: hope
        stirs: {tansy: hopeful}
        text: >-
          "For the light? Why didn't you say?" She gives you the best, that she keeps for the church. The
          flame jumps up, white and eager.
      flares_up:
        affect: [0.16, 0.3]
        feeling: thrill
        stirs: {tansy: excited}
        text: >-
          She pours with a flourish, and the flame goes up a foot high and singes the tassel off her nightcap.
          "That'll be seen!" she crows. "Run, child, run!"
      last_can:
        affect: [-0.16, 0.06]
        feeling: unease
        outputs: [player: {refilled: true, warned: true}, tansy]
        text: >-
          She tilts the can, and tilts it further. "That's the last in the town, and it may get you there,"
          she says. "Don't dawdle, and don't get lost."
      short_measure:
        affect: [-0.06, -0.12]
        feeling: weariness
        text: >-
          A penny buys a penny's worth. She measures it to the drop, and it comes a little over halfway up the
          glass.
      spills:
        affect: [-0.04, 0.26]
        feeling: alarm
        outputs: [player: {refilled: true, hurried: true}, tansy]
        text: >-
          Your flame goes out. No: there is one blue bead, on the very end of the wick. Nobody breathes while
          she pours. It shivers, and climbs. "Run," says the Widow, "before it thinks again."
      news_from_the_coast:
        affect: [-0.26, 0.24]
        feeling: dread
        outputs: [player: {refilled: true, hurried: true}, tansy]
        stirs: {tansy: fear}
        text: >-
          She is pouring when a rider goes through the square without stopping. "Wreckers' light on the cliff!
          They'll have all seven!" The oil runs over her hand, and she does not notice.
      dregs:
        formerly: [buy_dregs, trade_scarf]
        affect: [-0.3, -0.06]
        feeling: sorrow
        outputs: [player: {refilled: true, warned: true}, tansy]
        stirs: {tansy: sad}
        text:
          - when: [shop: {broken: true}]
            say: >-
              She looks at her window, and is too tired to be angry. You get the brown dregs of the can. "I
              broke things too, the night I carried a light down there," she says. "It made no difference."
          - when: [tansy: {woke: alarmed}]
            say: >-
              She sees that there is no fire, and what the lantern is for, and lets the buckets sink. You get
              the brown dregs of the can. "I ran shouting too, once," she says. "It made no difference."
          - when: [tansy: {woke: dancing}]
            say: >-
              Then she sees the lantern, and the dance goes out of her. She tips in the brown dregs of the
              can. "I carried a light down there once," she says. "It made no difference."
          - when: [tansy: {woke: smiling}]
            say: >-
              Her smile lasts until she learns where you are going. She tips in the brown dregs of the can. "I
              carried a light down there once," she says. "It made no difference."
          - >-
            Your penny buys the brown dregs of the can. "I carried a light down there once," she says. "It
            made no difference."
  snatch_oil:
    action: Grab the can and run
    tags: [cruel]
    areas: [market]
    inputs: [tansy: {awake: true}, penny, player: {refilled: false}]
    outputs: [player: {refilled: true, robbed_tansy: true, hard: true}, tansy]
    offer: planned
    hint: She has put the can down within your reach.
    outcomes:
      thief:
        formerly: [snatch_oil]
        affect: [-0.15, 0.3]
        feeling: shame
        outputs: [player: {refilled: true, robbed_tansy: true, hard: true}, tansy, penny]
        stirs: {tansy: anger}
        text: >-
          You could pay, but she is so slow. "Thief!" You pour as you run, with oil down your legs and a broom
          whistling past your ear.
      lies:
        formerly: [lie_to_tansy]
        affect: [-0.35, 0.1]
        feeling: shame
        outputs: [player: {refilled: true, robbed_tansy: true, hard: true}, tansy, penny]
        stirs: {tansy: distressed}
        text: >-
          She has hold of the other side. "It's for Will!" you say. "His boat is in!" He has been drowned ten
          years. She lets go, shaking, and starts to pin up her hair for him. You feel sick.
      gets_away:
        affect: [0.04, 0.28]
        feeling: excitement
        outputs: [player: {refilled: true, robbed_tansy: true, hard: true}, tansy, penny]
        stirs: {tansy: anger}
        text: >-
          You are over the counter and round the fountain before she has found her slippers. You will be sorry
          later. Just now your legs are delighted.
      lets_you:
        affect: [-0.12, -0.14]
        feeling: shame
        outputs: [player: {refilled: true, robbed_tansy: true, hard: true}, tansy, penny]
        stirs: {tansy: sad}
        text: >-
          Nobody chases you. When you look back she is still sitting there, with her hand out for the penny.

  # Side actions.
  make_wish:
    action: Make a wish
    areas: [market]
    inputs: [fountain, player: {refilled: false}]
    outputs: [fountain]
    hint: It may work without a penny.
    outcomes:
      in_a_row:
        formerly: [make_wish]
        affect: [0.09, -0.09]
        text: You shut your eyes and think of seven boats, tied up in a row.
      splash:
        affect: [0.1, 0.1]
        text: >-
          You wish so hard that your ears pop, and the stone fish squirts a yard higher. That must mean yes.
      cannot_picture:
        affect: [-0.11, -0.05]
        text: You shut your eyes to wish for Da, and for a moment you cannot think what he looks like.
  read_notices:
    action: Read the notices
    areas: [market]
    inputs: [notice_board, player: {refilled: false}]
    outputs: [notice_board]
    hint: Somebody has pinned up a list.
    outcomes:
      spelled_wrong:
        formerly: [read_notices]
        affect: [-0.12, -0.04]
        text: BOATS NOT YET IN. Da's is fourth, and they have spelled him wrong.
      wanted:
        formerly: [read_reward]
        affect: [-0.08, 0.12]
        text: CORVIN, WRECKER. Last seen on the cliff road. It is that, or the sands.
      lost_goose:
        formerly: [window_shop]
        affect: [0.11, 0.06]
        text: >-
          LOST, ONE BISHOP'S HAT. Under it, in another hand: ASK THE GOOSE.
  race_pip:
    action: Race him round the fountain
    areas: [market]
    inputs: [pip, town_gate: {open: true}, player: {refilled: false}]
    outputs: [pip, town_gate]
    hint: Pip looks as if he thinks that he is fast.
    outcomes:
      cheats:
        formerly: [race_pip]
        affect: [0.1, 0.11]
        stirs: {pip: triumphant}
        text:
          - when: [player: {robbed_pip: true}]
            say: He runs, all right, but only to keep the fountain between you.
          - He wins, by cheating. You demand a rematch on the way home.
      slates:
        affect: [-0.07, 0.12]
        text: You are neck and neck when a slate bursts on the cobbles between you. You call it a draw.
      bare_feet:
        affect: [-0.11, -0.04]
        text: You win easily, and then you see what the cobbles have done to his feet.
  warm_pip:
    action: Let him warm his hands
    areas: [market]
    inputs: [pip, town_gate: {open: true}, player: {refilled: false}]
    outputs: [pip, town_gate]
    hint: Pip's fingers are blue.
    outcomes:
      nothing_clever:
        formerly: [warm_pip]
        affect: [0.11, -0.08]
        stirs: {pip: gratitude}
        influences: {pip: warmth}
        text:
          - when: [player: {robbed_pip: true}]
            say: He thinks about it, and holds out his hands. It is a start.
          - He cups them round the lantern, and shuts his eyes, and you watch the blue go out of them.
      hurts:
        affect: [-0.1, 0.05]
        influences: {pip: warmth}
        text: The feeling comes back into them, and it makes him cry.
