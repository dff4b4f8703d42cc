# Tallow Cross: get oil for the lantern. A long chain, with the price found on the side.
#
#   Pip's mood -> the town gate -> the goose moved -> Widow Tansy woken --+
#   a penny --------------------------------------------------------------+-> the lantern filled
#
# The mood that Pip is left in decides how the gate can be opened.
#
# The idea: see with somebody else's eyes. Nothing can be done with the goose by one who does not know her name, which
# the seed draws. Her prize card is torn. The end of it, on the notice board, fits dozens of words. Pip saw the rest,
# and says that it had only three drawings on it: he cannot read, and they are the shapes of capital letters.

locks:
  town_gate: {barrier: door, rule: ask_pip_the_trick} # any way of opening it counts

areas:
  market:
    name: Tallow Cross
    objective: Get oil for your lantern
    checklist:
      - {say: Get into the town, when: [town_gate: {open: true}]}
      - say: Get past the goose
        when: [goose: {moved: true}]
        after: [goose, tansy, notice_board, ask_pip_the_trick, bunk_pip_over, dare_pip_over]
      - say: Wake the chandler
        when: [tansy: {awake: true}]
        after: [tansy, flatter_goose, bowl_bun, hood_goose, kick_goose]
      - say: Find a penny for oil
        when: [penny]
        after: [shop, fountain, wake_from_dream, beat_drum, relight_candle, break_window]
      - Fill the lantern
    goal: {player: {refilled: true}}
    target: [0.6, 0.4]
    tolerance: 0.15
    steps: [3, 9]
    scene: [shop, goose, tansy, pip, fountain, notice_board, town_gate]
    locks: [town_gate]
    layout: {candidates: 2}
    scenery: fairground
    mending: >-
      A torn awning flaps back, and you add to your list of what might be useful: {things}.
    intro:
      - pages:
          - - arc: &ends_badly [tragedy, icarus, oedipus]
              say: Seven sails. Da's looks very small.
            - Seven sails, and Da's still upright.
          - >-
            The lantern is nearly dry. Widow Tansy sells oil, but the gate is barred. Outside it, a boy is shaking.
    intro_cues:
      - {camera: [12, 22.3], seconds: 1.6}
      - {wait: text}
      - {camera: player, by: [1, -1.5], seconds: 1.2}
      - {pose: player, how: bow, seconds: 0.7}
      - {pose: player, how: stand}
      - {face: player, to: pip}
      - {light: pip, size: 4}
      - {say: H-hic!, who: pip}
    dressing:
      - {pose: player, props: {flame: low}, when: &dry [player: {refilled: false}]}
      - {light: player, size: 6, when: *dry}
      - {pose: player, props: {flame: brown}, when: &brown [player: {warned: true}]}
      - {light: player, size: 7, colour: "#d1965e", when: *brown}
      - {pose: pip, how: tremble, when: [pip: {mood: anxious}, town_gate: {open: false}]}
      - {move: goose, by: [0, -0.3], when: [goose: {moved: false}]}
      - {pose: tansy, props: {canless: true}, when: [player: {robbed_tansy: true}]}
      - {appear: tallow_bucket, at: tansy, by: [1, 0.1], when: [tansy: {woke: alarmed}]}
      - {appear: tallow_candle, at: tansy, by: [1, 0.1], props: {lit: true}, after: relight_candle}
      - {light: tallow_candle, size: 4, after: relight_candle}
      - {appear: tallow_hole, at: [14.3, 10.3], after: ask_pip_the_trick/his_house}
      - {appear: tallow_hat, at: [3, 7.2], after: bowl_bun/hats}
      - {appear: tallow_hat#2, at: [5.6, 7], after: bowl_bun/hats}
      - {appear: tallow_windows, at: shop, by: [0, 0.03], props: {house: shop}, when: &lit [player: {lit_town: true}]}
      - {light: shop, size: 6, when: *lit}
      - {appear: tallow_windows#2, at: [2, 3], by: [0, 0.23], when: *lit}
      - {light: [2, 3], by: [0, -0.5], size: 6, when: *lit}
      - {appear: tallow_windows#3, at: [5, 3], by: [0, 0.23], props: {house: tall}, when: *lit}
      - {light: [5, 3], by: [0, -0.5], size: 6, when: *lit}
      - {appear: tallow_windows#4, at: [8, 3], by: [0, 0.23], props: {house: stone}, when: *lit}
      - {light: [8, 3], by: [0, -0.5], size: 6, when: *lit}
      - {appear: tallow_windows#5, at: [16, 3], by: [0, 0.23], props: {house: tall}, when: *lit}
      - {light: [16, 3], by: [0, -0.5], size: 6, when: *lit}
      - {appear: tallow_windows#6, at: [19, 3], by: [0, 0.23], when: *lit}
      - {light: [19, 3], by: [0, -0.5], size: 6, when: *lit}
      - {appear: tallow_windows#7, at: [22, 3], by: [0, 0.23], props: {house: stone}, when: *lit}
      - {light: [22, 3], by: [0, -0.5], size: 6, when: *lit}
      - {appear: kittiwake, at: [12, 23], scale: 0.36}
      - {pose: kittiwake, how: rock}
      - {light: kittiwake, size: 3, colour: "#aab4dc"}
      - {appear: smack, at: [8, 22.9], scale: 0.22}
      - {pose: smack, how: rock}
      - {appear: smack#2, at: [9.4, 23.5], scale: 0.2}
      - {pose: smack#2, how: rock}
      - {appear: smack#3, at: [10.5, 22.6], scale: 0.24}
      - {pose: smack#3, how: rock}
      - {appear: smack#4, at: [13.7, 22.7], scale: 0.24}
      - {pose: smack#4, how: rock}
      - {appear: smack#5, at: [14.8, 23.5], scale: 0.2}
      - {pose: smack#5, how: rock}
      - {appear: smack#6, at: [16.3, 23], scale: 0.22}
      - {pose: smack#6, how: rock}
    outro:
      - when: [player: {robbed_tansy: true}]
        say: The flame stands tall on oil that you did not pay for. You leave with your head down.
      - when: [player: {lit_town: true}]
        say: Behind you, every window in Tallow Cross is yellow.
      - when: [player: {hurried: true}]
        say: You run, with a hand round the flame, into fog.
      - when: [player: {warned: true}]
        say: The flame burns brown and low. Only Pip sees you off.
      - Past the last house, the road goes into fog.
    outro_cues:
      - {move: fawn, to: exit, by: [-2.3, 0.7], seconds: 0.3, meanwhile: true}
      - {appear: tallow_folk, at: [22.5, 5.6], when: *lit, meanwhile: true}
      - {appear: tallow_folk#2, at: [23.8, 5.9], when: *lit, meanwhile: true}
      - {appear: tallow_folk#3, at: [21, 6], when: *lit, meanwhile: true}
      - {pose: tallow_folk, how: jump}
      - {pose: tallow_folk#2, how: dance}
      - {pose: tallow_folk#3, how: jump}
      - {sound: glad, when: *lit}
      - {appear: pip, at: [20, 6.4], when: *brown}
      - {move: pip, to: [23, 6.6], when: *brown}
      - {face: player, to: left, seconds: 0.8}
      - {say: Good luck!, who: tallow_folk, when: *lit}
      - {say: Mind the fog., who: pip, when: *brown}
      - {pose: player, how: bow, when: [player: {robbed_tansy: true}]}
      - {pose: player, how: bow, when: &hurried [player: {hurried: true}]}
      - {move: fawn, to: beyond, by: [-1, 0.2], seconds: 2.6, meanwhile: true}
      - {move: player, to: beyond, seconds: 1.1, when: *hurried}
      - {move: player, to: beyond, seconds: 2.4, when: [player: {hurried: false}]}
      - {wait: text}
      - {fade: out, colour: "#505a7a", seconds: 1.2}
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
      TW,,+SS*+++++++++++++SS++~
      TW,,*..++++++++++++,,..,,~
      WWWWWWWWWWWWWoWWWWWWWWWWWW
      TT%%,,E.....+++p.b.D,,%%TT
      TT%YYY..l.*.+r+....SS..%TT
      TT.YYY......:::.*......%TT
      T%....*.j..:@::..w..*.E%TT
      :::::::::::::..........%TT
      T%%UUU....*..,,..UUU..%TTT
      TT%,,.*....KK,,.*...,%TTTT
      ^^^^^^^^^^^^^^^^^^^^^^^^^^
      ~~~~~~~~~~~~~~~~~~~~~~~~~~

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
          The chandler, asleep in her rocking chair by the shop door. One hand lies open, as if for somebody.
      - >-
        The chandler, in nightcap and shawl, asleep in a rocking chair by her shop. Her goose will not let you
        near enough to wake her.
    talk:
      - when: [player: {robbed_tansy: true}]
        say: She has nothing to say to you.
      - when: [player: {refilled: true}]
        say: >-
          "You've had your oil. The coast road's east."
      - when: [tansy: {awake: true}]
        pages:
          - - when: [tansy: {emotion: terrified}]
              say: >-
                "Who's there? I've a broom! I've a goose!"
            - after: threaten_odo
              say: >-
                "Red hood, lantern. You're the one who'd have burnt my brother Odo's thatch. Stand well back
                from mine."
            - when: [player: {stranded_odo: true}]
              say: >-
                "So you're what my brother Odo lost his ferry for. I hope you're worth it."
            - when: [tansy: {emotion: sad}]
              say: >-
                "Don't mind me. It takes me like this, on waking."
            - after: [tell_odo, light_stove, return_locket, pipe_for_odo]
              say: >-
                "My brother Odo lent you his ferry? He's never lent me so much as an egg."
          - - when: [penny]
              say: >-
                "Oil's a penny, and I see that you have one."
            - >-
              "Oil's a penny, and no credit. This town throws its money away, if you know where to look."
      - when: [goose: {moved: false}]
        say: >-
          "Good girl," she mumbles, fast asleep. "First prize... up on the board... such a silly name."
      - >-
        She snores, on one note. One hand keeps feeling for somebody else's.
    guesses:
      lantern:
        - when: [goose: {moved: false}]
          say: A long white neck comes between you. The goose first.
        - when: [tansy: {awake: false}]
          say: A bead of light will not wake her. She slept through the gale.
        - when: [player: {refilled: false}]
          say: She peers into it. "Dry as a biscuit. That'll be a penny."
        - >-
          "It's had all it's getting."
      penny:
        - {when: [tansy: {awake: false}], say: She does no business in her sleep.}
        - >-
          "Keep it. I've no more to sell."
      whistle:
        - {when: [tansy: {awake: false}], say: "She snores along, a little flat."}
        - >-
          "Very nice. Oil's still a penny."
      scarf: She has a shawl already, and she does not take wool for oil.
      axe: She is a chandler, not a tree.
      pebble: Not at her! She would sleep through anything but harm to her shop.
      bun: It is too stale for her teeth. Somebody here has a beak.
      sack: She is asleep enough. It is more the size of a goose.
      apple: An apple is not a penny, and it would not wake a mouse.
      quilt: Any snugger, and she would sleep until spring.
      tallow: She has a shop full of candle ends. It is coin that she is short of.
      cobble: Not at her! There are gentler ways to wake a person, and louder ones.
      spyglass: She does not barter. The sign says a penny.
      locket: You think better of it. It is no thing to bargain with, and the sign says a penny.
      pine_knot: It would flare for a minute. The lantern needs oil, and she has it.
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
      - when: [town_gate: {open: false}]
        say: A barefoot boy in a man's jacket. He is waiting for you to go up to the gate.
      - A barefoot boy in a man's jacket, who sleeps under the stalls. He has never been to school.
    talk:
      - when: [pip: {mood: anxious}, town_gate: {open: false}]
        pages:
          - - after: threaten_odo
              say: >-
                "K-keep that lantern off me. Odo's been bawling over the river about you, and he's the Widow's
                brother. They all know."
            - when: [player: {stranded_odo: true}]
              say: >-
                "You're the one that b-broke Odo's ferry. He's the Widow's brother. Nobody'll open to you."
          - - arc: *ends_badly
              say: >-
                "The d-dogs all stopped barking at once. They know something. I can do that gate, but not
                while I'm like this."
            - arc: [rags_to_riches, cinderella, man_in_a_hole]
              say: >-
                "Is that a l-light? I thought there weren't any left. I can do that gate, only not while I'm
                like this."
            - >-
              "They b-barred it and forgot me. The big tent went right over my head. I can do that gate, but
              not while I'm like this."
      - when: [pip: {mood: hostile}, town_gate: {open: false}]
        say: >-
          "Coward, am I? Go to that gate and dare me. Go on."
      - when: [town_gate: {open: false}]
        say: >-
          "That gate's never kept me out yet. Go up to it, and I'll show you."
      - when: [goose: {moved: false}]
        pages:
          - >-
            "That goose? We call her Duchess, but she only shifts for her real name. Half her prize card blew right
            past my nose. No use, though. There was no name on it that I could see."
          - - when: [goose: {answer: Socket}]
              say: '"Only three little black drawings, in a row. A snake, a hoop and a thin moon."'
            - when: [goose: {answer: Mallet}]
              say: '"Only three little black drawings, in a row. Two mountains, a tent and a boot."'
            - when: [goose: {answer: Cutlet}]
              say: '"Only three little black drawings, in a row. A thin moon, a horseshoe and a hammer."'
            - when: [goose: {answer: Musket}]
              say: '"Only three little black drawings, in a row. Two mountains, a horseshoe and a snake."'
            - when: [goose: {answer: Castle}]
              say: '"Only three little black drawings, in a row. A thin moon, a tent and a snake."'
            - when: [goose: {answer: Hamper}]
              say: '"Only three little black drawings, in a row. A ladder with one rung, a tent and two mountains."'
            - '"Only three little black drawings, in a row. Two mountains, a horseshoe and a hammer."'
      - when: [pip: {emotion: gloating}, tansy: {awake: true}, penny]
        say: >-
          "She's had that coming since Easter," he says, deeply content.
      - when: [pip: {emotion: triumphant}, tansy: {awake: true}, penny]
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
      - when: [tansy: {awake: false}]
        say: >-
          "Those drawings were LETTERS? Then I've read three, and never felt a thing!"
        pages:
          - - {when: [drum], say: '"The Widow slept through the gale. The band left a drum, mind."'}
            - {when: [pebble], say: '"The Widow slept through the gale. But she''d hear her own window break."'}
            - when: [cold_candle]
              say: '"The Widow never sleeps in the dark, as a rule. The gale''s had her candle."'
            - '"It''s no good shouting at the Widow. Go gently: she''s dreaming of somebody."'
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
          "A penny? The pawn stall gives one for anything that you'd hate to lose."
      - when: [grating]
        say: >-
          "A penny? There's one down the drain. I'd not put my arm in. Rats."
      - when: [begging_bowl]
        say: >-
          "I've only the one penny, in my bowl there. It's tomorrow's bread."
      - >-
        "Pennies? Folk here swap them for wishes."
    guesses:
      lantern:
        - when: [pip: {mood: anxious}, town_gate: {open: false}]
          say: He stares at it, and shakes. It is a voice that he needs.
        - >-
          "Save it for the boats," he says.
      scarf: He feels it, and hands it back. "That's somebody's mam's. I'd only get it dirty."
      whistle: It sounds just like the wind, and he does not thank you. Try words.
      axe: >-
        "I only said I could do the gate. I never said I wouldn't!"
      bun: He swallows hard. "Best keep it. That goose loves a bun, from anyone who knows her name."
      sack: >-
        "I've a sack. Put that one on somebody who needs an early night."
      penny: >-
        "Don't show me it. Show the Widow."
      apple: It would only go down the wrong way. Talk to him.
      quilt: He says that he would only get used to it. It is company that he wants.
      sailcloth: He has had enough of canvas for one night. Talk to him.
      bandage: Nothing is broken. It is company that he wants.
      tallow: He has a pocketful, from the Widow. It is company that he wants.
      cold_candle: >-
        "That's the Widow's. She can't sleep right without it."
      drum: He has had enough bangs for one night. Save it for a heavy sleeper.
  goose:
    name: The Widow's goose
    personality:
      {openness: -0.4, conscientiousness: 0.6, extraversion: 0.6, agreeableness: -0.6, neuroticism: 0.5}
    likes: {tansy: 1, player: -0.1}
    isa: landmark
    description:
      - when: [goose: {hurt: true}]
        say: A large white goose, trailing one wing.
      - when: [goose: {moved: true}]
        say: A large white goose, off duty.
      - >-
        A large white goose, on guard. She makes way for nobody who cannot call her by name. Her ribbon says FIRST
        PRIZE, so somebody must have written it down.
    answer:
      words: {Socket: KET, Mallet: LET, Cutlet: LET, Musket: KET, Castle: TLE, Hamper: PER, Mutter: TER}
      question:
        - after: [notice_board, read_notices]
          say: >-
            Her torn card ends in {goose.clue}, and Pip saw the
            front half. What is her name?
        - She moves only for her name. What is it? The prizes are on the notice board.
      wrong:
        - before: [notice_board, read_notices]
          say: The goose has never been so insulted. The prizes are on the notice board.
        - >-
          The goose has never been so insulted. Her name is an everyday word, and Pip did see how it starts. But then,
          he has never been to school.
    guesses:
      lantern: She hisses at it, and it very nearly goes out. She is not afraid of anything that small.
      axe: She looks at the axe, and then at you, until you put it behind your back.
      scarf: You flap it like a bullfighter. She knows that she is not a bull. It is too narrow to put her in the dark.
      whistle: She is not a dog. She has a name, and expects you to use it.
      penny: She cannot be bribed. Not with money.
      drum: She honks on the off beat. Save it for somebody who is asleep.
      pebble: She has been missed by experts.
      cold_candle: She tries it, and it is not food.
      apple: She is a prize goose, and does not eat windfalls. She would sooner be called by her name.
      feverfew: She spits it out. She would sooner be called by her name.
      moss: She is not a duck. She would sooner be called by her name.
      quilt: She is out from under it before it lands. It has no neck to draw shut. Try her name.
      sailcloth: The wind has it off her at once. Try her name.
      bandage: [{when: [goose: {hurt: true}], say: She will not let you near that wing.}, Tie that beak? You first.]
      cobble: She has been missed by experts.
      pole: She takes the other end, and wins. Try her name.
      spyglass: The ribbon says FIRST PRIZE, very large. The name will be on the notice board.
  shop:
    name: Chandler's shop
    isa: landmark
    description:
      - when: [shop: {broken: true}]
        say: The bow window is all over the street, and the rain is getting at the candles.
      - A narrow shop with a bow window full of candles. The sign says OIL, ONE PENNY. NO CREDIT.
    guesses:
      lantern: A shop full of wax? You take a step back.
      axe: The oil is not in there. It is in the can, by the Widow.
      penny: The shop is shut. The shopkeeper is outside it, in the chair.
      cobble: It is too big to throw so far. The Widow is the one to try.
      tallow: They have enough. It is oil that you want, from the Widow.
  fountain:
    name: Wishing fountain
    isa: landmark
    description: A stone fish spouts into a round basin. People throw pennies in.
    guesses:
      lantern: Pennies wink up at you, no deeper than your arm.
      penny: You have only just got it. It has a job to do.
  town_gate:
    name: Town gate
    isa: landmark
    sprite: door
    description:
      - when: [town_gate: {open: true}]
        say: The gate stands open. Across the square is the chandler's shop.
      - when: [pip: {mood: anxious}]
        say: Oak, and barred on the inside. That boy may know a way, if somebody talked him out of his fright.
      - Oak, and barred on the inside. Pip is ready to try it.
    guesses:
      axe: &oak
        - {when: [town_gate: {open: true}], say: It is open. Let it be.}
        - It is a foot of wet oak, and you have not got until Thursday. That boy must get in and out somehow.
      lantern: *oak
      whistle: Nobody in there is getting out of bed for a whistle.
      pebble: You knock. The whole town lies very still, and hopes that you are the wind.
      cobble: You knock. Nobody comes. That boy must get in and out somehow.
      drum: They take it for thunder. That boy must get in and out somehow.
      chest_key: It is not the lock that holds it, but a bar on the far side. That boy would know.
      pole: It is too thick for the crack. That boy would know the trick of it.
  notice_board:
    name: Notice board
    isa: landmark
    description:
      - >-
        FAIR PRIZES, each on a card, in plain black capitals: a name, and nothing else. The Best Goose's card has
        torn across, and only the end is left: {goose.clue}. The front half blew away over the gate, where Pip was.
        She would answer to the whole of it.
    guesses:
      lantern: &torn_card However you look at it, the card says only {goose.clue}. The front half blew past Pip.
      spyglass: *torn_card

  # For the goose.
  bun:
    name: Currant bun
    isa: loose
    description: Left over from the fair, and as hard and round as a ball. There are beak marks in it.
  sack:
    name: Flour sack
    isa: loose
    description: Empty, and very dark inside. Mam puts a cloth over the hens at bedtime.


  # For waking the Widow.
  drum:
    name: Big drum
    isa: loose
    description: The band's bass drum. They say that it once woke the back pew.
    no_use: Boom. It is wasted on anything that is not fast asleep.
  pebble:
    name: Half brick
    isa: loose
    description: It fits your hand horribly well. There is a lot of glass in this town.
  cold_candle:
    name: Night light
    isa: loose
    description: A candle in a saucer, blown out and bowled away by the gale. The saucer says TANSY.
    guesses:
      lantern: It would blow out again on the way. Light it beside whoever has lost it.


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
    guesses:
      whistle: >-
        "It's an audience I'm short of, not a band."
      drum: >-
        "It's an audience I'm short of, not a band."
  greasy_pole:
    name: Greasy pole
    description:
      - when: [greasy_pole: {won: true}]
        say: A striped pole, with most of its grease now on you.
      - A striped pole wound with ribbons, with the prize penny still on top.
    guesses:
      axe: It would come down on somebody's stall. It is there to be climbed.
      cobble: You miss by a yard. It is there to be climbed.
      pebble: You miss by a yard. It is there to be climbed.
  pawn_stall:
    name: Pawn stall
    description: A stall of other people's treasures. LEAVE GOODS, TAKE A PENNY. Tin and music are preferred.
    guesses:
      scarf: NO WOOLLENS, says the small print. Moths.
      axe: NO BLADES, says the small print.
      lantern: It is the only one on the coast, and they would give you a penny.
      spyglass: NO GLASS, says the small print. Tin and music are preferred.
      quilt: NO BEDDING, says the small print. Tin and music are preferred.
      drum: PROPERTY OF THE BAND, says the drum. It must be your own.
      locket: That is not yours to pawn.
      apple: NO PERISHABLES, says the small print.
  grating:
    name: Drain
    description:
      - when: [grating: {searched: true}]
        say: Small eyes look up at you.
      - A penny shines at the bottom, an arm's length down. Things are moving round it.
    guesses:
      pitch: It will not stick to a wet penny. It will have to be your arm.
      lantern: One penny, and six eyes. It will have to be your arm.
  begging_bowl:
    name: Pip's bowl
    description:
      - when: [begging_bowl: {empty: true}]
        say: A cracked wooden bowl, with nothing in it.
      - A cracked wooden bowl, with Pip's only penny in it.

  # Only ever pictured.
  tallow_can: {name: Oil can, spawnable: false, description: The Widow's brass can.}
  tallow_chair: {name: Rocking chair, spawnable: false, description: Still rocking.}
  tallow_candle: {name: Night light, spawnable: false, sprite: cold_candle, description: Burning again.}
  tallow_bucket: {name: Fire bucket, spawnable: false, sprite: bucket, description: A chandler keeps two.}
  tallow_canvas: {name: Big tent, spawnable: false, description: It has left the fair.}
  tallow_hat: {name: Hat, spawnable: false, description: A hat off the stall.}
  tallow_spoon: {name: Spoon, spawnable: false, description: Pip's key to the town.}
  tallow_hole: {name: Pip's house, spawnable: false, description: A hole in the wall.}
  tallow_faceless: {name: Thought of Da, spawnable: false, description: "Only the cap will come."}
  tallow_rat: {name: Rat, spawnable: false, description: A wet rat.}
  tallow_broom: {name: Broom, spawnable: false, description: The Widow's.}
  tallow_slate: {name: Slate, spawnable: false, description: Off a roof.}
  tallow_flags: {name: Bunting, spawnable: false, description: In a knot.}
  tallow_rider: {name: Rider, spawnable: false, description: From the coast.}
  tallow_folk: {name: Neighbour, spawnable: false, description: In a nightshirt.}
  tallow_windows: {name: Windows, spawnable: false, description: Yellow again.}

rules:
  # Need: Pip out of his fright.
  comfort_pip:
    action: Sit down with him
    areas: [market]
    inputs: [pip: {mood: anxious}]
    outputs: [pip: {mood: relaxed}]
    hint: The boy by the gate needs a kind word.
    reply: Budge up. I'll sit with you till it's over.
    cues:
      - &beside_pip {move: player, to: pip, by: [-0.9, 0.1], seconds: 0.4}
      - {face: player, to: pip}
      - {face: pip, to: player}
      - {pose: player, how: crouch, seconds: 0.4}
    outcomes:
      hiccups:
        formerly: [comfort_pip]
        affect: [0.17, -0.14]
        feeling: tenderness
        stirs: {pip: [gratitude, relief]}
        text: You rub his back until the hiccups stop. "I wasn't crying," he says.
        cues:
          - {pose: player, how: reach}
          - {say: hic., who: pip, seconds: 0.8}
          - {pose: pip, how: stand, props: {mood: false}}
          - {pose: player, how: stand, seconds: 0.4}
      his_da_too:
        formerly: [confide_in_pip]
        affect: [-0.2, -0.12]
        feeling: sorrow
        stirs: {pip: sad}
        text: You tell him about Da. "Mine went out when I was four," he says. But he has stopped shaking.
        cues:
          - {pose: pip, how: crouch, props: {mood: anxious}}
          - {face: player, to: down}
          - {burst: tears, at: pip}
          - {wait: 1.3}
      tent_comes_back:
        affect: [-0.14, 0.28]
        feeling: fright
        outputs: [pip: {mood: exuberant}]
        stirs: {pip: fear}
        text: The big tent flies back, and you drag him clear. "I'm with you," he gasps.
        cues:
          - {appear: tallow_canvas, at: pip, by: [2, -2], height: 2.5, seconds: 0.1}
          - {sound: rumble}
          - {move: tallow_canvas, to: pip, by: [0.3, 0], height: 0.9, seconds: 0.6}
          - &fawn_clear {move: fawn, to: pip, by: [-3.8, 0.5], seconds: 0.4, meanwhile: true}
          - {pose: player, how: pull}
          - {move: player, by: [-1.5, 0.4], seconds: 0.4, meanwhile: true}
          - {move: pip, by: [-1.6, 0.4], seconds: 0.4, meanwhile: true}
          - {move: tallow_canvas, height: 0, seconds: 0.4}
          - {sound: thud}
          - {burst: dust, at: tallow_canvas}
          - {shake: screen}
          - {pose: pip, how: stand}
          - {pose: player, how: stand, seconds: 0.4}
      falling_bit:
        affect: [0.22, 0.2]
        feeling: amusement
        outputs: [pip: {mood: exuberant}]
        stirs: {pip: happy}
        text: You sit on a tent peg. He snorts. "Do it again!"
        cues:
          - {say: Ow!, seconds: 0.9, meanwhile: true}
          - {pose: player, how: stand}
          - {move: player, by: [-0.3, 0], hop: 1.3, seconds: 0.4}
          - {pose: pip, how: stand, props: {mood: false}}
          - {pose: pip, how: rock}
          - {pose: player, how: rock}
          - {say: Ha ha ha!, who: pip, seconds: 0.8}
  clown_for_pip:
    action: Pretend to be the gale
    areas: [market]
    inputs: [pip: {mood: anxious}]
    outputs: [pip: {mood: exuberant}]
    hint: The boy by the gate would be less afraid of a gale that he could laugh at.
    reply: Call that a gale? This is a gale. Watch!
    cues:
      - *beside_pip
      - {face: player, to: pip}
      - {face: pip, to: player}
      - {pose: player, how: dance}
      - {say: Whoooo!, seconds: 1.2, meanwhile: true}
      - {move: player, to: pip, by: [0, 0.9], seconds: 0.4}
      - {move: player, to: pip, by: [1, 0.3], seconds: 0.4}
    outcomes:
      helpless:
        formerly: [clown_for_pip]
        affect: [0.24, 0.22]
        feeling: delight
        stirs: {pip: happy}
        text: You rampage, and are defeated by a bucket. "Do the falling bit again!"
        cues:
          - {appear: tallow_bucket, at: pip, by: [0.3, 1.1], seconds: 0.1}
          - {move: player, to: pip, by: [0.5, 1], seconds: 0.4}
          - {pose: player, how: stand}
          - {sound: thud}
          - {fall: tallow_bucket, seconds: 0.3, meanwhile: true}
          - {fall: player, by: [-1, 0.1], seconds: 0.4}
          - {pose: pip, how: stand, props: {mood: false}}
          - {pose: pip, how: lie}
          - {say: Ha ha ha!, who: pip, seconds: 0.8}
      real_gale:
        affect: [-0.06, 0.28]
        feeling: alarm
        text: The real gale answers with a tent. "Don't do that again," he says, but he is up.
        cues:
          - {pose: player, how: stand}
          - {sound: rumble}
          - {shake: screen, meanwhile: true}
          - {appear: tallow_canvas, at: [19.5, 12], height: 1, scale: 0.7, seconds: 0.1}
          - {pose: tallow_canvas, how: spin}
          - {move: tallow_canvas, by: [-10, -1], height: 3, seconds: 1.2}
          - {vanish: tallow_canvas}
          - {pose: pip, how: stand, seconds: 0.4}
      blows_itself_out:
        affect: [0.1, -0.2]
        feeling: tenderness
        outputs: [pip: {mood: relaxed}]
        stirs: {pip: relief}
        text: You blow yourself out against his shoulder. He yawns too.
        cues:
          - {pose: player, how: rock}
          - {say: "whoo...", seconds: 1}
          - {move: player, to: pip, by: [0.65, 0.05], seconds: 0.4}
          - {pose: player, how: bow}
          - {pose: pip, how: stand, props: {mood: false}}
          - {say: Yawn., who: pip, seconds: 0.8}
      not_funny:
        affect: [-0.22, 0.06]
        feeling: dismay
        outputs: [pip: {mood: relaxed}]
        stirs: {pip: sad}
        text: >-
          "It took my blanket," he says. "I only had the one." But he has stopped shaking.
        cues:
          - {pose: player, how: bow, seconds: 0.5}
          - {pose: pip, how: stand, props: {mood: anxious}}
          - {say: "...", who: pip, seconds: 0.8}
          - {pose: player, how: crouch, seconds: 0.4}
  taunt_pip:
    action: Call him a coward
    tags: [cruel]
    areas: [market]
    inputs: [pip: {mood: anxious}]
    outputs: [pip: {mood: hostile}]
    hint: A boy cannot be frightened and furious at once.
    reply: It's only wind, you coward.
    cues:
      - *beside_pip
      - {face: player, to: pip}
      - {face: pip, to: player}
      - {pose: player, how: reach}
      - {wait: 0.4}
      - {pose: player, how: stand}
      - {pose: pip, how: stand, props: {mood: hostile}}
    outcomes:
      slap:
        formerly: [taunt_pip]
        affect: [-0.2, 0.2]
        feeling: shame
        stirs: {pip: {anger: 0.6}}
        text: Pip comes up with his fists shut and his ears scarlet.
        cues:
          - {burst: smoke, at: pip, height: 1}
          - *fawn_clear
          - {move: pip, by: [-0.3, 0], hop: 0.5}
          - {move: player, by: [-0.7, 0]}
          - {face: player, to: pip}
          - {shake: pip, seconds: 0.6}
      sets_his_jaw:
        affect: [-0.1, 0.06]
        feeling: shame
        stirs: {pip: {anger: 0.6}}
        text: Pip has been called worse. He gives you a look that he is going to keep.
        cues:
          - {pose: pip, how: bow, seconds: 0.4}
          - {pose: pip, how: stand, seconds: 0.7}

  # Need, once Pip is in a mood to help: the gate.
  ask_pip_the_trick:
    action: Ask Pip to open it
    areas: [market]
    inputs: [town_gate: {open: false}, pip: {mood: relaxed}]
    outputs: [town_gate: {open: true}, pip: {mood: false}]
    hint: Pip is calm now, and he knows that gate.
    cues:
      - &to_gate {move: player, to: town_gate, by: [-1.2, 1], seconds: 0.4, meanwhile: true}
      - &fawn_to_gate {move: fawn, to: town_gate, by: [-2.3, 1.3], seconds: 0.4, meanwhile: true}
      - &pip_to_gate {move: pip, to: town_gate, by: [0.2, 0.6], seconds: 0.5}
      - {face: player, to: pip}
    outcomes:
      spoon:
        formerly: [ask_pip_the_trick]
        affect: [0.14, -0.18]
        feeling: wonder
        stirs: {pip: {pride: 0.6}}
        text: Pip slides a spoon in. The bar lifts as softly as an eyebrow.
        cues:
          - {appear: tallow_spoon, at: pip, seconds: 0}
          - {carry: tallow_spoon, who: pip}
          - {pose: pip, how: reach}
          - {say: Hm-hm-hmm..., who: pip, seconds: 0.8}
          - {sound: open}
          - &gate_opens {pose: town_gate, props: {open: true}}
          - {pose: pip, how: stand, seconds: 0.6}
      his_house:
        formerly: [use_pips_hole]
        affect: [-0.22, -0.1]
        feeling: pity
        stirs: {pip: sad}
        text: Pip's way in is a hole, with a sack and half a comb in it. "That's my house. Mind the wet."
        cues:
          - {appear: tallow_hole, at: [14.3, 10.3]}
          - {move: pip, to: [14.3, 11]}
          - {pose: pip, how: crawl}
          - {move: pip, to: [14.3, 10.4], seconds: 0.5}
          - {vanish: pip}
          - {wait: 0.4}
          - {sound: open}
          - *gate_opens
          - {appear: pip, at: town_gate, by: [0, 0.2], seconds: 0.4, meanwhile: true}
          - {pose: pip, how: stand, props: {mood: anxious}, seconds: 0.4}
      open_sesame:
        affect: [0.2, 0.16]
        feeling: delight
        stirs: {pip: triumphant}
        text: One kick, in one particular place. "I should charge," says Pip.
        cues:
          - {pose: pip, how: strike, seconds: 0.4}
          - {sound: knock}
          - {shake: town_gate}
          - {sound: open}
          - *gate_opens
          - {burst: sparks, at: town_gate}
          - {move: pip, by: [0.9, 0.2]}
          - {pose: pip, how: bow, seconds: 0.6}
      bar_drops:
        affect: [-0.16, 0.26]
        feeling: fright
        text: The gate bursts open, and flings Pip flat. It is horribly long before he swears.
        cues:
          - {pose: pip, how: reach, seconds: 0.4}
          - {sound: open}
          - *gate_opens
          - {sound: thud}
          - {shake: screen, meanwhile: true}
          - {pose: pip, how: stand}
          - {fall: pip, by: [2, 1.2], seconds: 0.4}
          - {burst: dust, at: pip}
          - {move: player, to: pip, by: [-0.8, 0], seconds: 0.6}
          - {pose: player, how: crouch, seconds: 0.7}
  bunk_pip_over:
    action: Give Pip a leg up
    areas: [market]
    inputs: [town_gate: {open: false}, pip: {mood: exuberant}]
    outputs: [town_gate: {open: true}, pip: {mood: false}]
    hint: Pip is ready for anything, and he weighs nothing.
    cues:
      - *to_gate
      - *fawn_to_gate
      - *pip_to_gate
      - {face: player, to: pip}
      - {move: player, to: town_gate, by: [0.9, 0.7], seconds: 0.4}
      - {pose: player, how: crouch}
      - {move: pip, to: player, by: [0, 0.05], height: 0.7, seconds: 0.4}
      - {pose: player, how: stand}
    outcomes:
      pancake:
        formerly: [bunk_pip_over]
        affect: [0.18, 0.22]
        feeling: delight
        stirs: {pip: triumphant}
        text: Over he sails like a pancake, and bows you in.
        cues:
          - {pose: pip, how: spin}
          - {move: pip, to: town_gate, by: [0.2, -1.5], height: 0, hop: 2, seconds: 0.6}
          - {pose: pip, how: stand}
          - {sound: open}
          - *gate_opens
          - &pip_comes_through {move: pip, to: town_gate, by: [0.1, 0.4], seconds: 0.4}
          - {pose: pip, how: bow, seconds: 0.6}
      spikes:
        affect: [-0.08, 0.28]
        feeling: alarm
        text: His jacket catches. A rip, a thud, and at last the bar scrapes back.
        cues:
          - {move: pip, to: town_gate, by: [0.3, 0.1], height: 1.2, seconds: 0.4}
          - {pose: pip, how: swing}
          - {say: Help!, who: pip, seconds: 0.8}
          - {pose: pip, how: stand}
          - {move: pip, to: town_gate, by: [0.2, -1.5], height: 0, hop: 0.3, seconds: 0.4}
          - {sound: thud}
          - {shake: screen}
          - {sound: open}
          - *gate_opens
          - *pip_comes_through
      weighs_nothing:
        affect: [-0.2, 0]
        feeling: pity
        text: Over he goes. There is nothing in that jacket but sticks.
        cues:
          - {move: pip, to: town_gate, by: [0.2, -1.5], height: 0, hop: 3.4, seconds: 1}
          - {shake: town_gate, seconds: 0.35}
          - {shake: town_gate, seconds: 0.35}
          - {shake: town_gate, seconds: 0.35}
          - {sound: open}
          - *gate_opens
          - *pip_comes_through
  dare_pip_over:
    action: Dare Pip to climb it
    areas: [market]
    inputs: [town_gate: {open: false}, pip: {mood: hostile}]
    outputs: [town_gate: {open: true}, pip: {mood: false}]
    hint: Pip is angry enough to climb anything.
    cues:
      - *to_gate
      - *fawn_to_gate
      - *pip_to_gate
      - {face: player, to: pip}
      - {say: Dare you., seconds: 0.8}
      - {move: pip, to: town_gate, by: [0.2, 0.1], height: 1.4, seconds: 0.5}
    outcomes:
      thud:
        formerly: [dare_pip_over]
        affect: [-0.14, 0.22]
        feeling: alarm
        text: A gust, a thud, a horrible pause. The bar scrapes back. "Say it again," he pants.
        cues:
          - {sound: rumble}
          - {pose: pip, how: spin}
          - {move: pip, to: town_gate, by: [0.2, -1.5], height: 0, hop: 1, seconds: 0.5}
          - {pose: pip, how: lie}
          - {sound: thud}
          - {shake: screen}
          - {wait: 0.6}
          - {pose: pip, how: stand}
          - {sound: open}
          - *gate_opens
          - *pip_comes_through
      shows_you:
        affect: [0.1, 0.18]
        feeling: relief
        text: Pip is over like a cat, purely to spite you.
        cues:
          - {move: pip, to: town_gate, by: [0.2, -1.5], height: 0, hop: 0.6, seconds: 0.4}
          - {sound: open}
          - *gate_opens
          - *pip_comes_through

  # Need, once inside: move the goose.
  flatter_goose:
    action: Call her by name
    areas: [market]
    inputs: [goose: {moved: false}, town_gate: {open: true}]
    outputs: [goose: {moved: true}, town_gate]
    asks: goose
    hint: The goose has a name, and she won a prize under it.
    hints: &name_hints
      - The notice board has the end of her card, and Pip saw the front. Why would a name card have drawings on it?
      - Pip cannot read. Draw his three things in the air, as simply as you can.
      - Each of Pip's drawings is the shape of a capital letter. The first is {goose.answer_1}.
    cues:
      - &fawn_back {move: fawn, to: [10.3, 5], seconds: 0.4, meanwhile: true}
      - &before_goose {move: player, to: [11.6, 4.9], seconds: 0.4}
      - {face: player, to: goose}
      - {face: goose, to: player}
      - {say: "{goose.answer}?", seconds: 1}
      - {burst: ring, at: goose}
    outcomes:
      agrees:
        formerly: [flatter_goose]
        affect: [0.17, 0.04]
        feeling: amusement
        stirs: {goose: [pride, happy]}
        text: You admire her neck and her feet. She agrees, and steps aside.
        cues:
          - &wings_down {pose: goose, how: stand, props: {moved: true, walking: true}}
          - {pose: player, how: bow, seconds: 0.5}
          - {pose: goose, how: bow, seconds: 0.5}
          - {pose: goose, how: stand}
          - {move: goose, to: [13.4, 6], seconds: 0.6}
          - {pose: player, how: stand, seconds: 0.4}
      meets_the_fawn:
        formerly: [fawn_meets_goose]
        when: [fawn: {follows: true}]
        affect: [0.24, -0.15]
        feeling: tenderness
        outputs: [goose: {moved: true, resting: true}, town_gate]
        stirs: {fawn: joy, goose: liking}
        text: Her wings come down. She tidies the fawn's white ear, and sits.
        cues:
          - *wings_down
          - {move: fawn, to: [12.1, 6.3], seconds: 0.4, meanwhile: true}
          - {move: goose, to: [13.3, 6.3], seconds: 0.5}
          - {face: fawn, to: goose}
          - {face: goose, to: fawn}
          - {pose: fawn, how: bow}
          - {pose: goose, how: reach, seconds: 0.9}
          - {pose: fawn, how: stand}
          - &goose_sleeps {pose: goose, how: stand, props: {moved: true, walking: false, resting: true}}
          - {wait: 0.4}
      nods_off:
        affect: [0.1, -0.22]
        feeling: quiet
        outputs: [goose: {moved: true, resting: true}, town_gate]
        stirs: {goose: sleepy}
        text: You say it again, lower. Her head goes under her wing.
        cues:
          - *wings_down
          - {pose: player, how: crouch}
          - {move: goose, to: home, seconds: 0.5}
          - {pose: goose, how: rock, seconds: 0.9}
          - *goose_sleeps
          - {wait: 0.5}
      parades:
        affect: [0.22, 0.24]
        feeling: delight
        stirs: {goose: [pride, happy]}
        text: She is so pleased that she parades you round the fountain.
        cues:
          - *wings_down
          - {pose: player, how: bow, seconds: 0.4}
          - {pose: player, how: stand}
          - {sound: jig}
          - {say: Honk! Honk!, who: goose, seconds: 3, meanwhile: true}
          - {move: goose, to: [11.4, 6], seconds: 0.4}
          - {move: player, to: [10.4, 6], seconds: 0.5, meanwhile: true}
          - {move: goose, to: [8.5, 6.6], seconds: 0.5}
          - {move: player, to: [8.5, 6.8], seconds: 0.4, meanwhile: true}
          - {move: goose, to: [9.8, 8.3], seconds: 0.4}
          - {move: player, to: [10, 8.3], seconds: 0.5, meanwhile: true}
          - {move: goose, to: [12, 7.4], seconds: 0.5}
          - {move: player, to: [11.8, 6], seconds: 0.4, meanwhile: true}
          - {move: goose, to: home, seconds: 0.4}
      charges:
        formerly: [bait_goose]
        affect: [-0.14, 0.3]
        feeling: fright
        stirs: {goose: anger}
        text: It means supper. She comes like a spear, and ends up in the bunting.
        cues:
          - {say: HONK!, who: goose, seconds: 0.8, meanwhile: true}
          - &fawn_scatters {move: fawn, to: [11.6, 6.6], seconds: 0.4, meanwhile: true}
          - {appear: tallow_flags, at: [9.4, 5.2], seconds: 0.2}
          - {fall: player, by: [-0.3, 0.3], seconds: 0.3, meanwhile: true}
          - {move: goose, to: [9.4, 5.1], hop: 0.9, seconds: 0.5}
          - {sound: thud}
          - {burst: dust, at: goose}
          - {carry: tallow_flags, who: goose}
          - {pose: goose, how: tremble, seconds: 0.9}
      outwaited:
        formerly: [outwait_goose]
        affect: [-0.2, -0.12]
        feeling: weariness
        outputs: [goose: {moved: true, resting: true}, town_gate]
        text: She looks past you for the man who used to say it. At long last, she sleeps.
        cues:
          - *wings_down
          - {face: goose, to: right, seconds: 0.4}
          - {move: goose, to: home}
          - {pose: player, how: crouch}
          - {fade: out, seconds: 0.5}
          - *goose_sleeps
          - {pose: player, how: tremble}
          - {fade: in, seconds: 0.5}
          - {wait: 0.4}
  bowl_bun:
    action: Call her, and bowl the bun
    areas: [market]
    inputs: [goose: {moved: false}, bun, town_gate: {open: true}]
    outputs: [goose: {moved: true}, town_gate]
    hint: The goose wants that bun, but not from a stranger.
    hidden: true
    not_yet: &off_duty
      - {when: [goose: {moved: true}], say: She is off duty. Leave her be.}
    asks: goose
    hints: *name_hints
    cues:
      - *fawn_back
      - *before_goose
      - {face: player, to: goose}
      - {face: goose, to: player}
      - {say: "{goose.answer}?", seconds: 0.8}
      - {carry: bun, by: [0.15, 0.2]}
      - {face: player, to: left}
      - {pose: player, how: strike, seconds: 0.4}
      - {pose: player, how: stand}
      - {pose: bun, how: spin}
    outcomes:
      hats:
        formerly: [bowl_bun]
        affect: [0.22, 0.25]
        feeling: delight
        stirs: {goose: excited}
        text: Off go the bun, the goose, and a whole stall of hats.
        cues:
          - {vanish: pip, seconds: 0}
          - {appear: pip#2, at: [8.4, 4.8], props: {mood: false}, meanwhile: true}
          - {camera: [7, 6], meanwhile: true}
          - {move: bun, to: [4.6, 6.6], seconds: 0.9, meanwhile: true}
          - {wait: 0.3}
          - {move: goose, to: [4.8, 6.5], seconds: 0.9}
          - {vanish: bun, seconds: 0}
          - {sound: thud}
          - {shake: screen, meanwhile: true}
          - {appear: tallow_hat, at: [3.5, 6.3], height: 0.6, seconds: 0}
          - {appear: tallow_hat#2, at: [4, 6.3], height: 0.6, seconds: 0}
          - {appear: tallow_hat#3, at: [3, 6.3], height: 0.6, seconds: 0}
          - {move: tallow_hat, to: [3, 7.2], height: 0, hop: 2, seconds: 0.6, meanwhile: true}
          - {move: tallow_hat#2, to: [5.6, 7], height: 0, hop: 2.6, seconds: 0.6, meanwhile: true}
          - {move: tallow_hat#3, to: goose, by: [-0.25, 0.05], height: 0.95, hop: 2, seconds: 0.7}
          - {say: Hooray!, who: pip#2, seconds: 0.9}
      pips_supper:
        affect: [-0.22, 0.08]
        feeling: dismay
        text: Pip watches it all the way down her neck. He has had nothing since Tuesday.
        cues:
          - {vanish: pip, seconds: 0}
          - {appear: pip#2, at: [8.8, 6], props: {mood: false}, meanwhile: true}
          - {move: bun, to: [11.2, 6.6], seconds: 0.6}
          - {pose: bun, how: stand}
          - {move: goose, to: [11.9, 6.6], seconds: 0.4}
          - {pose: pip#2, how: reach}
          - {pose: goose, how: bow}
          - {vanish: bun}
          - *wings_down
          - {pose: pip#2, how: crouch, props: {mood: anxious}, seconds: 0.9}
  hood_goose:
    action: Call her, and slip the sack over her
    areas: [market]
    inputs: [goose: {moved: false}, sack, town_gate: {open: true}]
    outputs: [goose: {moved: true, hooded: true}, town_gate]
    hint: Birds go to sleep in the dark. This one must first be called within reach.
    hidden: true
    not_yet: *off_duty
    asks: goose
    hints: *name_hints
    cues:
      - *fawn_back
      - *before_goose
      - {face: player, to: goose}
      - {face: goose, to: player}
      - {say: "{goose.answer}?", seconds: 0.8}
      - {carry: sack, by: [0.15, 0.2]}
      - {pose: player, how: reach}
      - {move: sack, to: goose, by: [0, 0.05], height: 0.4, hop: 0.9, seconds: 0.4}
      - {vanish: sack, seconds: 0}
      - {pose: goose, props: {moved: true, hooded: true}}
      - {pose: player, how: stand}
    outcomes:
      snores:
        formerly: [hood_goose]
        affect: [0.08, -0.25]
        feeling: quiet
        stirs: {goose: sleepy}
        text: The sack grumbles, sways, and begins to snore.
        cues:
          - {pose: goose, how: rock}
          - {move: goose, to: home, seconds: 1}
          - {pose: goose, how: stand}
          - {say: Zzz., who: goose, seconds: 0.8}
      sack_fights:
        affect: [-0.16, 0.26]
        feeling: alarm
        stirs: {goose: anger}
        text: The sack knocks you flat, rams a cart, and runs out of ideas.
        cues:
          - *fawn_scatters
          - {pose: goose, how: jump}
          - {move: goose, to: player, by: [0.4, 0], seconds: 0.3}
          - {sound: thud}
          - {fall: player, by: [-0.5, 0], seconds: 0.3, meanwhile: true}
          - {move: goose, to: [15.4, 7], seconds: 0.5}
          - {sound: knock}
          - {burst: dust, at: goose}
          - {shake: screen, seconds: 0.3}
          - {move: goose, to: home, seconds: 0.5}
          - {pose: goose, how: tremble}
          - {say: Hsss!, who: goose, seconds: 0.8}
  kick_goose:
    action: Call her over, and kick her
    tags: [cruel]
    areas: [market]
    inputs: [goose: {moved: false}, town_gate: {open: true}]
    outputs: [goose: {moved: true, hurt: true}, player: {hard: true}, town_gate]
    hint: You have boots, and she has not.
    shown_after: goose
    asks: goose
    hints: *name_hints
    cues:
      - *fawn_back
      - *before_goose
      - {face: player, to: goose}
      - {face: goose, to: player}
      - {say: "{goose.answer}?", seconds: 0.8}
      - {move: player, to: goose, by: [-0.8, 0]}
      - {pose: player, how: strike, seconds: 0.4}
      - {sound: thud}
      - {pose: player, how: stand}
      - {pose: goose, props: {moved: true, hurt: true}}
    outcomes:
      cracks:
        formerly: [kick_goose]
        affect: [-0.28, 0.25]
        feeling: shame
        stirs: {goose: fear}
        text: >-
          The goose gets your shin, and you get her wing. Something cracks. She flaps off in a circle, screaming.
        cues:
          - {shake: screen, meanwhile: true}
          - {say: HAAANK!, who: goose, seconds: 1.8, meanwhile: true}
          - {move: goose, by: [1.4, 1], hop: 0.8, seconds: 0.4}
          - {move: goose, by: [-1.4, 0.8], seconds: 0.4}
          - {move: goose, by: [-1, -0.9], seconds: 0.4}
          - {wait: 0.4}
      limps:
        affect: [-0.12, 0.06]
        feeling: shame
        stirs: {goose: fear}
        text: >-
          The goose is much lighter than she looks. She picks herself up, and goes and stands by the barrels, with
          one wing not quite shut.
        cues:
          - {move: goose, by: [0.4, 1.2], hop: 1, seconds: 0.4}
          - {wait: 0.4}
          - {move: goose, to: [10.6, 4], seconds: 1.2}
          - {pose: player, how: bow, seconds: 0.4}

  # Need, once the goose is moved: wake Widow Tansy.
  wake_from_dream:
    action: Touch the Widow's hand
    areas: [market]
    inputs: [tansy: {awake: false}, goose: {moved: true}]
    outputs: [tansy: {awake: true, woke: grieving}, goose]
    hint: The Widow is dreaming of someone.
    cues:
      - &fawn_to_widow {move: fawn, to: tansy, by: [-2.6, 0.1], seconds: 0.4, meanwhile: true}
      - &beside_widow {move: player, to: tansy, by: [-1.25, 0.15], seconds: 0.4}
      - {face: player, to: tansy}
      - {pose: player, how: reach, seconds: 0.6}
    outcomes:
      remembers:
        formerly: [wake_from_dream]
        affect: [-0.25, -0.12]
        feeling: sorrow
        stirs: {tansy: sad}
        text: >-
          "Will? You're home?" You watch her remember. "Oh. A customer."
        cues:
          - &widow_wakes {pose: tansy, props: {awake: true}}
          - {say: "Will?", who: tansy, seconds: 0.8}
          - {pose: player, how: stand, seconds: 0.4}
          - {burst: tears, at: tansy}
          - {pose: tansy, how: crouch}
      by_degrees:
        affect: [0.14, -0.2]
        feeling: comfort
        outputs: [tansy: {awake: true, woke: smiling}, goose]
        stirs: {tansy: calm}
        text: She tucks your hand under her shawl, and opens one eye. "That's not mine."
        cues:
          - {move: player, by: [0.25, 0]}
          - {pose: tansy, how: rock, seconds: 1.3}
          - {pose: tansy, how: stand}
          - *widow_wakes
          - {wait: 0.5}
      tassel:
        formerly: [fawn_wakes_tansy]
        when: [fawn: {follows: true}]
        affect: [0.24, 0.12]
        feeling: amusement
        outputs: [tansy: {awake: true, woke: smiling}, goose]
        stirs: {tansy: happy}
        text: The fawn nibbles her ear. "Give over, Will," she giggles, and wakes to a deer.
        cues:
          - {move: fawn, to: tansy, by: [0.9, 0.1], seconds: 0.5}
          - {face: fawn, to: tansy}
          - {pose: fawn, how: pull}
          - {pose: player, how: stand}
          - {shake: tansy, seconds: 0.7}
          - *widow_wakes
      asked_to_dance:
        affect: [0.2, 0.24]
        feeling: delight
        outputs: [tansy: {awake: true, woke: dancing}, goose]
        stirs: {tansy: excited}
        text: >-
          "I thought you'd never ask!" She is whirling you round before she wakes.
        cues:
          - &empty_chair {appear: tallow_chair, at: tansy, by: [0, -0.05], seconds: 0}
          - {pose: tansy, how: dance, props: {awake: true, canless: true, up: true}}
          - {sound: jig}
          - {pose: player, how: dance}
          - {move: player, by: [1.6, 1.4], seconds: 0.6, meanwhile: true}
          - {move: tansy, by: [-0.5, 1.5], seconds: 0.6}
          - {move: player, by: [-1.6, 0.5], seconds: 0.6, meanwhile: true}
          - {move: tansy, by: [0.6, 0.3], seconds: 0.6}
          - {wait: 0.6}
      fire:
        formerly: [cry_fire]
        affect: [-0.14, 0.3]
        feeling: alarm
        outputs: [tansy: {awake: true, woke: alarmed}, goose]
        stirs: {tansy: fear}
        text: She wakes to your flame, and throws a bucket. It just misses.
        cues:
          - *empty_chair
          - {pose: tansy, how: jump, props: {awake: true, canless: true, up: true}}
          - {appear: tallow_bucket, at: tansy, by: [0.6, 0.05], height: 0.5, seconds: 0}
          - {appear: tallow_bucket#2, at: tansy, by: [-0.6, 0.05], height: 0.5, seconds: 0}
          - {say: FIRE!, who: tansy, seconds: 0.9}
          - {pose: player, how: crouch}
          - {move: tallow_bucket#2, to: player, by: [0, 0.05], height: 0.9, hop: 0.5, seconds: 0.4}
          - {sound: splash}
          - {burst: splash, height: 0.6}
          - {fall: tallow_bucket#2, by: [-0.8, 0.3], seconds: 0.4}
          - {pose: tansy, how: stand}
          - {pose: player, how: tremble, seconds: 0.6}
  beat_drum:
    action: Beat the drum
    areas: [market]
    inputs: [tansy: {awake: false}, goose: {moved: true}, drum]
    outputs: [tansy: {awake: true, woke: dancing}, goose]
    hint: The Widow might hear something louder than the gale.
    hidden: true
    not_yet: &goose_first
      - {when: [goose: {moved: false}], say: "The goose will not let you near enough. Afterwards, perhaps."}
    cues:
      - *fawn_to_widow
      - *beside_widow
      - {face: player, to: tansy}
      - {appear: drum, at: player, by: [0.35, 0.35]}
      - {pose: player, how: strike, seconds: 0.4}
      - {sound: thud}
      - {burst: ring, at: drum}
      - {shake: screen, meanwhile: true}
      - {say: BOOM, who: drum, seconds: 0.6}
      - {pose: player, how: stand}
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
        cues:
          - *empty_chair
          - {pose: tansy, how: dance, props: {awake: true, canless: true, up: true}}
          - {sound: jig}
          - {move: tansy, by: [1.2, 1], seconds: 0.7}
          - {move: tansy, by: [-0.8, 0.4], seconds: 0.7}
      the_gun:
        affect: [-0.22, 0.24]
        feeling: dread
        outputs: [tansy: {awake: true, woke: grieving}, goose]
        stirs: {tansy: fear}
        text: >-
          "The gun! Will's on the reef!" That was ten years ago. You watch her count them.
        cues:
          - *empty_chair
          - {pose: tansy, how: tremble, props: {awake: true, canless: true, up: true}}
          - {move: tansy, by: [0.4, 0.9], hop: 0.4}
          - {say: The gun!, who: tansy, seconds: 0.8}
          - {burst: tears, at: tansy}
          - {pose: tansy, how: bow, seconds: 0.7}
  relight_candle:
    action: Light her night light
    areas: [market]
    inputs: [tansy: {awake: false}, goose: {moved: true}, cold_candle]
    outputs: [tansy: {awake: true, woke: smiling}, goose]
    hint: The Widow is not used to sleeping in the dark.
    hidden: true
    tried_with: lantern
    not_yet: *goose_first
    cues:
      - *fawn_to_widow
      - *beside_widow
      - {face: player, to: tansy}
      - {appear: tallow_candle, at: tansy, by: [-0.45, 0.45]}
      - {pose: player, how: bow, seconds: 0.5}
      - {pose: tallow_candle, props: {lit: true}}
      - {light: tallow_candle, size: 5, seconds: 0.6}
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
        cues:
          - {pose: player, how: stand}
          - {pose: tansy, how: rock, seconds: 0.7}
          - *widow_wakes
          - {pose: tansy, how: stand, seconds: 0.5}
      for_will:
        affect: [-0.2, -0.12]
        feeling: sorrow
        outputs: [tansy: {awake: true, woke: grieving}, goose]
        stirs: {tansy: sad}
        text: She wakes. "It went out?" Ten years she has kept it lit for a drowned man.
        cues:
          - *widow_wakes
          - {burst: tears, at: tansy}
          - {pose: tansy, how: crouch}
          - {pose: player, how: stand, seconds: 0.5}
  break_window:
    action: Put the brick through the window
    tags: [cruel]
    areas: [market]
    inputs: [shop, pebble, tansy: {awake: false}, goose: {moved: true}]
    outputs: [tansy: {awake: true}, shop: {broken: true}, goose]
    hint: She would wake if her window broke.
    hidden: true
    not_yet:
      - {when: [goose: {moved: false}], say: The goose is between you and a clear shot.}
    cues:
      - {move: player, to: shop, by: [-0.6, 2], seconds: 0.4}
      - {carry: pebble, by: [0.15, 0.2]}
      - {pose: player, how: strike, seconds: 0.4}
      - {pose: player, how: stand}
      - {move: pebble, to: shop, by: [-0.4, 0.05], height: 0.5, hop: 0.8, seconds: 0.4}
      - {vanish: pebble, seconds: 0}
      - {sound: thud}
      - {pose: shop, props: {broken: true}}
      - {burst: dust, at: shop}
    outcomes:
      knives:
        formerly: [break_window]
        affect: [-0.27, 0.3]
        feeling: shame
        stirs: {tansy: terrified}
        text: >-
          The whole bow window comes down in knives. She starts up, clutching her chest, shrieking for the
          watch.
        cues:
          - {shake: screen, meanwhile: true}
          - *empty_chair
          - {pose: tansy, how: tremble, props: {awake: true, canless: true, up: true}}
          - {move: tansy, by: [0, 0.5], hop: 0.5}
          - {say: Help! Watch!, who: tansy, seconds: 0.8}
      her_sign:
        affect: [-0.14, 0.1]
        feeling: shame
        stirs: {tansy: distressed}
        text: >-
          The brick goes through the pane with her husband's name on it. She wakes, and looks at the hole, and does
          not even shout.
        cues:
          - {wait: 0.4}
          - *widow_wakes
          - {wait: 0.6}
          - {burst: tears, at: tansy}
          - {pose: tansy, how: crouch}
          - {pose: player, how: bow, seconds: 0.6}

  # Need: a penny.
  fish_fountain:
    action: Put your arm in
    areas: [market]
    inputs: [fountain: {fished: false}, town_gate: {open: true}, player: {refilled: false}]
    outputs: [penny, fountain: {fished: true}, town_gate]
    hint: People throw pennies in the fountain.
    cues:
      - {move: player, to: fountain, by: [-1.1, 0.1], seconds: 0.4}
      - {face: player, to: fountain}
      - {pose: player, how: bow, seconds: 0.4}
    outcomes:
      old_wish:
        formerly: [fish_fountain]
        affect: [0.02, -0.2]
        feeling: quiet
        text: Your fingers meet a penny. Its wish is long over.
        cues:
          - {burst: ring, at: fountain}
          - {pose: player, how: reach, seconds: 0.7}
          - {pose: player, how: stand}
          - {appear: penny, at: fountain, height: 0.2, scale: 0.85, seconds: 0.1}
          - {move: penny, to: player, by: [0.4, 0.05], height: 0.2, hop: 0.2, seconds: 0.4}
          - {carry: penny, by: [0.25, 0.05]}
      first_try:
        affect: [0.2, 0.2]
        feeling: delight
        text: The stone fish coughs a penny straight into your hand.
        cues:
          - {shake: fountain}
          - {pose: player, how: stand}
          - {burst: sparks, at: fountain, height: 1}
          - {appear: penny, at: fountain, height: 1.1, scale: 0.85, seconds: 0.1}
          - {move: penny, to: player, by: [0.4, 0.05], height: 0.2, hop: 1.2, seconds: 0.4}
          - {carry: penny, by: [0.25, 0.05]}
      falls_in:
        affect: [-0.12, 0.28]
        feeling: alarm
        text: You lean too far, and come up with a penny and, just, the lantern.
        cues:
          - {move: player, to: fountain, by: [-0.2, 0.05], height: 0.25, hop: 0.6}
          - {pose: player, how: sink}
          - {sound: splash}
          - {burst: splash}
          - {wait: 0.7}
          - {appear: penny, at: player, scale: 0.85, seconds: 0}
          - {carry: penny, by: [0.25, 0.05], seconds: 0.1}
          - {pose: player, how: tremble}
          - {move: player, by: [-1, 0.2], height: 0, hop: 0.5}
          - {face: player, to: right}
          - {wait: 0.5}
      tonights_wish:
        affect: [-0.22, -0.06]
        feeling: sorrow
        text: >-
          There are seven new pennies, side by side. Somebody has been wishing for the boats. You have to take
          one of them out.
        cues:
          - {pose: player, how: crouch, seconds: 0.9}
          - {pose: player, how: stand}
          - {appear: penny, at: fountain, height: 0.2, scale: 0.85, seconds: 0.1}
          - {move: penny, to: player, by: [0.4, 0.05], height: 0.2, hop: 0.1, seconds: 0.4}
          - {carry: penny, by: [0.25, 0.05]}
  dance_for_jory:
    action: Keep the fiddler company
    areas: [market]
    inputs: [jory: {paid: false}, player: {refilled: false}]
    outputs: [penny, jory: {paid: true}]
    hint: Jory wants someone to play for.
    reply: Play for me, then. I can spare one tune.
    cues:
      - {move: player, to: jory, by: [1.2, 0.1], seconds: 0.4}
      - {face: player, to: jory}
      - {pose: jory, how: rock, props: {paid: true}}
    outcomes:
      reel:
        formerly: [dance_for_jory]
        affect: [0.25, 0.25]
        feeling: joy
        stirs: {jory: happy}
        text: You dance until you both fall over. He flips you a penny.
        cues:
          - {sound: jig}
          - {pose: jory, how: dance}
          - {pose: player, how: dance, seconds: 1}
          - {pose: player, how: stand}
          - {fall: jory, seconds: 0.4, meanwhile: true}
          - {fall: player, seconds: 0.4}
          - {wait: 0.7}
          - {pose: jory, how: stand}
          - {pose: player, how: stand}
          - {appear: penny, at: jory, height: 0.4, scale: 0.85, seconds: 0.1}
          - {move: penny, to: player, by: [-0.55, 0.05], height: 0.2, hop: 0.8, seconds: 0.4}
          - {carry: penny, by: [-0.25, 0.1]}
      cradle_song:
        formerly: [hear_jory]
        affect: [0.16, -0.25]
        feeling: peace
        stirs: {jory: calm}
        text: Jory plays a cradle song, and puts a penny in your palm.
        cues:
          - {sound: call}
          - {pose: player, how: rock, seconds: 1.4}
          - {pose: player, how: stand}
          - {appear: penny, at: jory, height: 0.5, scale: 0.85, seconds: 0.1}
          - {move: penny, to: player, by: [-0.55, 0.05], height: 0.2, hop: 0.1, seconds: 0.4}
          - {carry: penny, by: [-0.25, 0.1]}
      lament:
        affect: [-0.2, -0.14]
        feeling: sorrow
        stirs: {jory: sad}
        text: He plays the one about seven boats, and remembers too late how it ends. He pays.
        cues:
          - {sound: sad}
          - {pose: player, how: crouch, seconds: 1}
          - {burst: tears}
          - {pose: jory, how: bow, props: {paid: false}}
          - {appear: penny, at: jory, height: 0.5, scale: 0.85, seconds: 0.1}
          - {move: penny, to: player, by: [-0.55, 0.05], height: 0.2, hop: 0.1, seconds: 0.4}
          - {carry: penny, by: [-0.25, 0.1]}
      string_snaps:
        affect: [-0.06, 0.24]
        feeling: alarm
        text: A string whips past your eye. He pays up, for the fright.
        cues:
          - {sound: jig}
          - {pose: jory, how: tremble, seconds: 0.9}
          - {sound: knock}
          - {say: Twang!, who: jory, seconds: 0.8, meanwhile: true}
          - {pose: jory, how: stand, props: {paid: false}}
          - {move: player, by: [0.6, 0], hop: 0.5}
          - {face: player, to: jory}
          - {pose: player, how: crouch, seconds: 0.4}
          - {appear: penny, at: jory, height: 0.4, scale: 0.85, seconds: 0.1}
          - {move: penny, to: player, by: [-0.55, 0.05], height: 0.2, hop: 0.8, seconds: 0.4}
          - {carry: penny, by: [-0.25, 0.1]}
  climb_greasy_pole:
    action: Climb it
    areas: [market]
    inputs: [greasy_pole: {won: false}, player: {refilled: false}]
    outputs: [penny, greasy_pole: {won: true}]
    hint: There is a penny at the top of the pole.
    cues:
      - {move: player, to: greasy_pole, by: [-0.2, 0.05], seconds: 0.4}
      - {pose: player, how: pull}
      - {move: player, height: 1.1, seconds: 0.4}
      - {move: player, height: 0.5, seconds: 0.3}
      - {move: player, height: 1.7, seconds: 0.5}
      - {pose: greasy_pole, props: {won: true}}
      - {appear: penny, at: player, scale: 0.85, seconds: 0}
      - {carry: penny, by: [0.25, 0.05], seconds: 0.1}
    outcomes:
      snatched:
        formerly: [climb_greasy_pole]
        affect: [0.12, 0.32]
        feeling: thrill
        text: The wind swings you out over the fair, and you snatch the penny!
        cues:
          - {pose: player, how: swing, seconds: 0.8}
          - {pose: player, how: stand}
          - {move: player, height: 0, seconds: 0.4}
          - {pose: player, how: jump, seconds: 0.4}
      falls:
        affect: [-0.2, 0.27]
        feeling: pain
        text: You have the penny when your knees let go. The ground is very hard.
        cues:
          - {pose: player, how: stand}
          - {fall: player, by: [0.5, 0.8], seconds: 0.4}
          - {sound: thud}
          - {burst: dust}
          - {shake: screen}
          - {wait: 0.5}
  pawn_whistle:
    action: Pawn Da's whistle
    areas: [market]
    inputs: [pawn_stall, whistle, player: {refilled: false}]
    outputs: [penny, pawn_stall]
    hint: The stall gives a penny for a keepsake.
    shown_after: pawn_stall
    cues:
      - {face: player, to: pawn_stall}
      - {carry: whistle, by: [0.15, 0.2]}
      - {pose: player, how: reach}
      - {move: whistle, to: pawn_stall, by: [0, 0.05], height: 0.5, seconds: 0.5}
    outcomes:
      teeth_marks:
        formerly: [pawn_whistle]
        affect: [-0.25, -0.18]
        feeling: sorrow
        text: You leave it, with his tooth marks uppermost, and take a penny.
        cues:
          - {pose: player, how: bow, seconds: 0.6}
          - {appear: penny, at: pawn_stall, height: 0.5, scale: 0.85, seconds: 0.1}
          - {move: penny, to: player, by: [0.4, 0.05], height: 0.2, hop: 0.1, seconds: 0.4}
          - {carry: penny, by: [0.25, 0.05]}
      on_trust:
        affect: [0.18, -0.1]
        feeling: gratitude
        outputs: [penny, pawn_stall, whistle]
        text: FREE TO ANYONE WITH A BOAT OUT, says the chalk. You keep whistle and penny both.
        cues:
          - {wait: 0.4}
          - {pose: player, how: stand}
          - {carry: whistle, by: [0.15, 0.2]}
          - {vanish: whistle}
          - {appear: penny, at: pawn_stall, height: 0.4, scale: 0.85, seconds: 0.1}
          - {move: penny, to: player, by: [0.4, 0.05], height: 0.2, hop: 0.8, seconds: 0.4}
          - {carry: penny, by: [0.25, 0.05]}
          - {pose: player, how: jump, seconds: 0.4}
  reach_into_drain:
    action: Reach down
    areas: [market]
    inputs: [grating: {searched: false}, player: {refilled: false}]
    outputs: [penny, grating: {searched: true}]
    hint: There is a penny in the drain.
    cues:
      - {move: player, to: grating, by: [-0.7, -0.1], seconds: 0.4}
      - {face: player, to: grating}
      - {pose: player, how: crawl, seconds: 0.7}
      - {appear: tallow_rat, at: grating, by: [0.8, 0.1], scale: 1.3}
      - {face: tallow_rat, to: player}
    outcomes:
      bitten:
        formerly: [reach_into_drain]
        affect: [-0.2, 0.3]
        feeling: fright
        text: Something wet bites. You come out yelling, with the penny.
        cues:
          - {move: tallow_rat, to: player, by: [0.1, 0.05], height: 0.4, seconds: 0.3}
          - {pose: player, how: jump}
          - {appear: penny, at: player, scale: 0.85, seconds: 0}
          - {carry: penny, by: [0.25, 0.05], seconds: 0.1}
          - {say: Yow!, seconds: 1.2, meanwhile: true}
          - {move: tallow_rat, by: [3, 0.5], height: 0, hop: 0.7}
          - {vanish: tallow_rat}
      rats_help:
        affect: [0.14, 0.18]
        feeling: amusement
        text: A rat tips the penny into your fingers. Neither of you mentions it.
        cues:
          - {pose: tallow_rat, how: jump, seconds: 0.4}
          - {pose: tallow_rat, how: stand}
          - {pose: player, how: stand}
          - {appear: penny, at: grating, height: 0, scale: 0.85, seconds: 0.1}
          - {move: penny, to: player, by: [0.4, 0.05], height: 0.2, hop: 0.6, seconds: 0.4}
          - {carry: penny, by: [0.25, 0.05]}
          - {vanish: penny}
          - {face: tallow_rat, to: right}
          - {face: player, to: left, seconds: 0.4}
  borrow_from_pip:
    action: Ask to borrow his penny
    areas: [market]
    inputs: [begging_bowl: {empty: false}, pip, town_gate: {open: true}, player: {refilled: false}]
    outputs: [penny, begging_bowl: {empty: true}, pip, town_gate]
    hint: Pip has a penny. You could simply ask.
    shown_after: begging_bowl
    cues:
      - {vanish: pip, seconds: 0.2}
      - {appear: pip, at: begging_bowl, by: [0.7, 0]}
      - {face: player, to: pip}
      - {face: pip, to: player}
      - {pose: pip, how: bow, seconds: 0.4}
      - {pose: begging_bowl, props: {empty: true}}
      - {pose: pip, how: stand}
      - {appear: penny, at: pip, scale: 0.85, seconds: 0}
      - {carry: penny, who: pip, by: [-0.15, 0.15]}
    outcomes:
      part_owner:
        formerly: [borrow_from_pip]
        affect: [0.24, -0.03]
        feeling: gratitude
        stirs: {pip: pride}
        text: He rubs it clean first. "That makes me part owner of the lighthouse."
        cues:
          - {shake: pip, seconds: 0.5}
          - {carry: penny, by: [0.25, 0.05], seconds: 0.4}
          - {pose: pip, how: jump, seconds: 0.6}
      tomorrows_bread:
        affect: [-0.2, -0.04]
        feeling: pity
        text: Pip gives it to you at once. "I'm not hungry tomorrow," he says.
        cues:
          - {carry: penny, by: [0.25, 0.05], seconds: 0.4}
          - {pose: pip, how: crouch, seconds: 0.7}
  rob_pip:
    action: Take his penny
    tags: [cruel]
    areas: [market]
    inputs: [begging_bowl: {empty: false}, pip, town_gate: {open: true}, player: {refilled: false}]
    outputs: [penny, begging_bowl: {empty: true}, player: {hard: true, robbed_pip: true}, pip, town_gate]
    offer: planned
    hint: Pip has a penny, and is not watching it.
    cues:
      - {face: player, to: begging_bowl}
      - {pose: player, how: crouch, seconds: 0.4}
      - {pose: begging_bowl, props: {empty: true}}
      - {appear: penny, at: player, scale: 0.85, seconds: 0}
      - {carry: penny, by: [0.25, 0.05], seconds: 0.1}
      - {pose: player, how: stand}
      - {wait: 0.3}
      - {vanish: penny, seconds: 0.2}
      - {move: player, by: [-0.8, 1.3]}
      - {vanish: pip, seconds: 0.2}
      - {appear: pip, at: begging_bowl, by: [0.1, 0.1]}
    outcomes:
      was_watching:
        formerly: [rob_pip]
        affect: [-0.33, 0]
        feeling: shame
        stirs: {pip: [resentment, anger]}
        text: Pip was watching. He does not even call out. He just goes and sits on the bowl.
        cues:
          - {face: pip, to: player}
          - {pose: pip, how: crouch, props: {mood: hostile}, seconds: 0.9}
      knows:
        affect: [-0.14, 0.14]
        feeling: shame
        stirs: {pip: resentment}
        text: >-
          You have it up your sleeve in a moment. Behind you, you hear him pick up the bowl, and shake it, and
          shake it again.
        cues:
          - {pose: pip, props: {mood: anxious}}
          - {carry: begging_bowl, who: pip}
          - {shake: pip}
          - {wait: 0.3}
          - {shake: pip}

  # Finish: the oil.
  buy_oil:
    action: Buy oil
    areas: [market]
    inputs: [tansy: {awake: true}, penny, player: {refilled: false}]
    outputs: [player: {refilled: true, flame: false}, tansy]
    hint: The Widow is awake, and you have a penny.
    tried_with: lantern
    cues:
      - *fawn_to_widow
      - *beside_widow
      - {face: player, to: tansy}
      - {appear: penny, at: player, scale: 0.85, seconds: 0}
      - {carry: penny, by: [0.25, 0.05], seconds: 0.1}
      - {move: penny, to: tansy, by: [-0.2, 0.05], height: 0.5, hop: 0.3}
      - {vanish: penny, seconds: 0.2}
      - {pose: tansy, props: {canless: true}}
      - {appear: tallow_can, at: player, by: [0.7, 0.1], height: 0.45, scale: 1.2, props: {pouring: true}}
      - {wait: 0.6}
    outcomes:
      gold_thread:
        formerly: [buy_oil]
        affect: [0.14, -0.24]
        feeling: relief
        stirs: {tansy: {calm: 0.7}}
        text:
          - when: [shop: {broken: true}]
            say: >-
              You own up about the window, and wait while she gets her breath. "You'll work that off in
              spring," she says, and pours. The flame stretches, and settles.
          - when: [tansy: {woke: alarmed}]
            say: >-
              The Widow looks about for the fire, finds only your bead of flame, and lets the bucket be. "Well,
              it was an emergency," she allows, and pours. The flame stretches, and settles.
          - when: [goose: {hurt: true}]
            say: >-
              The Widow has seen her goose's wing. It will mend. So she pours, without a word,
              and the flame stretches, and settles.
          - when: [tansy: {woke: dancing}]
            say: >-
              She gets her breath, and pours. The flame stretches, and settles.
          - She pours a slow gold thread. The flame stretches, and settles.
        cues:
          - {wait: 0.6}
          - &flame_steady {pose: player, how: stand, props: {flame: false}}
          - {light: player, size: 9.5, seconds: 1.6}
          - &can_goes {vanish: tallow_can, seconds: 0.2}
          - &can_set_down {pose: tansy, how: stand, props: {canless: false}}
          - {pose: tansy, how: rock, seconds: 1.2}
      for_your_mam:
        formerly: [name_your_mam]
        when: [shop: {broken: false}]
        affect: [0.28, -0.24]
        feeling: gratitude
        outputs: [player: {refilled: true, flame: tall}, tansy]
        stirs: {tansy: gratitude}
        text: >-
          "Your mother lit my step for a year after Will." She fills it to the brim.
        cues:
          - &flame_tall {pose: player, how: stand, props: {flame: tall}}
          - {light: player, size: 14, seconds: 1.4}
          - *can_goes
          - *can_set_down
          - {move: player, by: [0.3, 0]}
          - {face: tansy, to: player}
          - {pose: tansy, how: reach, seconds: 1}
          - {pose: tansy, how: stand}
          - {pose: player, how: bow, seconds: 0.8}
      town_lit:
        formerly: [share_flame]
        when: [shop: {broken: false}]
        affect: [0.32, 0.2]
        feeling: joy
        outputs: [player: {refilled: true, lit_town: true, flame: tall}, tansy]
        stirs: {tansy: happy}
        text:
          - when: [tansy: {woke: alarmed}]
            say: >-
              "So that's your fire!" She fills the lantern and lights a taper from it. The whole town is up
              already, thanks to you, and the flame runs from door to door to a storm of cheers.
          - when: [player: {robbed_pip: true}]
            say: >-
              The Widow fills your lantern and lights a taper from it. The flame runs from door to door, until all
              Tallow Cross but one boy is out in its nightshirt, cheering you.
          - when: [goose: {hurt: true}]
            say: >-
              The Widow has sharp words about her goose, but she fills your lantern, and lights a taper from it. The
              flame runs from door to door, until all Tallow Cross is out and cheering.
          - when: [tansy: {woke: grieving}]
            say: >-
              The Widow dries her eyes, pours, and takes a light. "Will would have had the whole street lit by now."
              Soon it is, and all Tallow Cross is out in its nightshirt, cheering you.
          - >-
            She fills it, and lights a taper. The flame runs from door to door, and the town cheers.
        cues:
          - *flame_tall
          - {light: player, size: 14, seconds: 0.6}
          - *can_goes
          - *can_set_down
          - {burst: sparks, at: tansy}
          - {camera: [14, 3.5], seconds: 0.3}
          - {appear: tallow_windows, at: shop, by: [0, 0.03], props: {house: shop}}
          - {appear: tallow_windows#5, at: [16, 3], by: [0, 0.23], props: {house: tall}}
          - {light: [16, 3], by: [0, -0.5], size: 6, seconds: 0.2}
          - {appear: tallow_windows#4, at: [8, 3], by: [0, 0.23], props: {house: stone}}
          - {light: [8, 3], by: [0, -0.5], size: 6, seconds: 0.2}
          - {appear: tallow_windows#6, at: [19, 3], by: [0, 0.23]}
          - {light: [19, 3], by: [0, -0.5], size: 6, seconds: 0.2}
          - {appear: tallow_windows#3, at: [5, 3], by: [0, 0.23], props: {house: tall}}
          - {light: [5, 3], by: [0, -0.5], size: 6, seconds: 0.2}
          - reveal
          - {sound: peal}
          - {appear: tallow_folk, at: [17, 4.4], meanwhile: true}
          - {appear: tallow_folk#2, at: [11, 4.6], meanwhile: true}
          - {appear: tallow_folk#3, at: [9.4, 4.3]}
          - {pose: tallow_folk, how: jump}
          - {pose: tallow_folk#2, how: dance}
          - {pose: tallow_folk#3, how: jump}
          - {pose: player, how: jump}
          - {say: Hooray!, who: tallow_folk, seconds: 1.6}
      good_measure:
        affect: [0.14, 0.1]
        feeling: hope
        outputs: [player: {refilled: true, flame: tall}, tansy]
        stirs: {tansy: hopeful}
        text: >-
          "For the light?" She pours her best, and the flame jumps up white.
        cues:
          - {sound: glad}
          - *flame_tall
          - {light: player, size: 14, seconds: 0.5, colour: "#fff3d2"}
          - {burst: sparks}
          - *can_goes
          - *can_set_down
          - {pose: player, how: jump, seconds: 1.4}
          - {pose: player, how: stand}
      flares_up:
        affect: [0.16, 0.3]
        feeling: thrill
        outputs: [player: {refilled: true, flame: tall}, tansy]
        stirs: {tansy: excited}
        text: The flame leaps, and singes her nightcap. "That'll be seen! Run, child!"
        cues:
          - *flame_tall
          - {light: player, size: 14, seconds: 0.1}
          - {light: player, how: flash, size: 22, seconds: 1, meanwhile: true}
          - {burst: sparks, height: 0.8}
          - *can_goes
          - *can_set_down
          - {burst: smoke, at: tansy, height: 1.2}
          - {shake: tansy}
          - {move: player, by: [-0.2, 0], hop: 0.5}
          - {pose: tansy, how: rock}
          - {say: "Run, child, run!", who: tansy}
      last_can:
        affect: [-0.16, 0.06]
        feeling: unease
        outputs: [player: {refilled: true, warned: true, flame: false}, tansy]
        text: >-
          "That's the last in town. It may get you there. Don't dawdle."
        cues:
          - {pose: tallow_can, props: {pouring: false}}
          - {pose: tallow_can, how: swing, seconds: 1.2}
          - {shake: tallow_can}
          - {pose: player, how: stand, props: {flame: brown}}
          - {light: player, size: 7, seconds: 1, colour: "#d1965e"}
          - {fall: tallow_can, by: [0.3, 0.6]}
          - {pose: tallow_can, how: stand}
          - {sound: knock}
          - {wait: 0.6}
      short_measure:
        affect: [-0.06, -0.12]
        feeling: weariness
        text: A penny's worth comes barely over halfway up the glass.
        cues:
          - *can_goes
          - *can_set_down
          - *flame_steady
          - {light: player, size: 8, seconds: 1}
          - {say: Not a drop more., who: tansy}
          - {pose: player, how: bow, seconds: 0.9}
      spills:
        affect: [-0.04, 0.26]
        feeling: alarm
        outputs: [player: {refilled: true, hurried: true, flame: false}, tansy]
        text: The flame is one blue bead. Nobody breathes while she pours. It shivers, and climbs.
        cues:
          - {pose: player, how: stand, props: {flame: out}}
          - {light: player, size: 0, seconds: 0.2}
          - {sound: trouble}
          - {burst: smoke}
          - {wait: 1.2}
          - {pose: player, how: stand, props: {flame: low}}
          - {light: player, size: 2.5, seconds: 0.9, colour: "#3884a6"}
          - {pose: player, how: tremble, seconds: 0.9}
          - *flame_steady
          - {light: player, size: 9.5, seconds: 1}
          - *can_goes
          - *can_set_down
          - {say: Run., who: tansy}
      news_from_the_coast:
        affect: [-0.26, 0.24]
        feeling: dread
        outputs: [player: {refilled: true, hurried: true, flame: false}, tansy]
        stirs: {tansy: fear}
        text: >-
          "They'll have all seven!" The oil runs over the Widow's hand, and she does not notice.
        cues:
          - *flame_steady
          - {light: player, size: 9.5, seconds: 0.5}
          - {sound: rumble}
          - {appear: tallow_rider, at: [23, 6], seconds: 0.2}
          - {light: tallow_rider, size: 5, seconds: 0}
          - {say: Wreckers on the cliff!, who: tallow_rider, seconds: 2.8, meanwhile: true}
          - {move: tallow_rider, to: [14, 6.2], hop: 0.3, seconds: 1.6}
          - {face: player, to: tallow_rider}
          - {burst: dust, at: tallow_rider}
          - {move: tallow_rider, to: [5, 5], hop: 0.3, seconds: 1.6}
          - {vanish: tallow_rider, meanwhile: true}
          - {light: tallow_rider, size: 0}
          - {pose: tansy, how: tremble}
          - {burst: splash, at: tallow_can}
          - {wait: 1}
      dregs:
        formerly: [buy_dregs, trade_scarf]
        affect: [-0.3, -0.06]
        feeling: sorrow
        outputs: [player: {refilled: true, warned: true, flame: false}, tansy]
        stirs: {tansy: sad}
        text:
          - when: [shop: {broken: true}]
            say: >-
              The Widow looks at her window, and is too tired to be angry. You get the brown dregs of the can. "I
              broke things too, the night I carried a light down there," she says. "It made no difference."
          - when: [tansy: {woke: alarmed}]
            say: >-
              The Widow sees that there is no fire, and what the lantern is for, and forgets her bucket. You get
              the brown dregs of the can. "I ran shouting too, once," she says. "It made no difference."
          - when: [tansy: {woke: dancing}]
            say: >-
              Then she sees the lantern, and the dance goes out of her. She tips in the brown dregs of the
              can. "I carried a light down there once," she says. "It made no difference."
          - when: [tansy: {woke: smiling}]
            say: >-
              The Widow's smile lasts until she learns where you are going. She tips in the brown dregs of the can. "I
              carried a light down there once," she says. "It made no difference."
          - >-
            Your penny buys the brown dregs of the can. "I carried a light down there once," she says. "It
            made no difference."
        cues:
          - {shake: tallow_can, seconds: 0.9}
          - {pose: player, how: stand, props: {flame: brown}}
          - {light: player, size: 7, seconds: 1.2, colour: "#d1965e"}
          - {burst: smoke}
          - *can_goes
          - *can_set_down
          - {sound: sad}
          - {pose: tansy, how: crouch}
          - {pose: player, how: bow, seconds: 1.5}
  snatch_oil:
    action: Grab the can and run
    tags: [cruel]
    areas: [market]
    inputs: [tansy: {awake: true}, penny, player: {refilled: false}]
    outputs: [player: {refilled: true, robbed_tansy: true, hard: true, flame: tall}, tansy]
    offer: planned
    hint: She has put the can down within your reach.
    cues:
      - *fawn_to_widow
      - *beside_widow
      - {face: player, to: tansy}
      - {pose: player, how: reach, seconds: 0.5}
      - {pose: tansy, props: {canless: true}}
      - {appear: tallow_can, at: tansy, by: [-0.3, 0.1], height: 0.3, seconds: 0.1}
      - {carry: tallow_can, by: [0.15, 0.2]}
    outcomes:
      thief:
        formerly: [snatch_oil]
        affect: [-0.15, 0.3]
        feeling: shame
        outputs: [player: {refilled: true, robbed_tansy: true, hard: true, flame: tall}, tansy, penny]
        stirs: {tansy: anger}
        text: >-
          You could pay, but she is so slow. "Thief!" You pour as you run, with oil down your legs and a broom
          whistling past your ear.
        cues:
          - *empty_chair
          - {pose: tansy, how: strike, props: {awake: true, canless: true, up: true}}
          - {say: Thief!, who: tansy, seconds: 1.4, meanwhile: true}
          - *flame_tall
          - {light: player, size: 14, seconds: 0.2}
          - {move: fawn, to: [19, 6.8], seconds: 1.6, meanwhile: true}
          - {move: player, to: [20, 6.2], seconds: 1.6, meanwhile: true}
          - {wait: 0.6}
          - {appear: tallow_broom, at: tansy, height: 0.8, seconds: 0}
          - {pose: tallow_broom, how: spin}
          - {move: tallow_broom, to: [21.5, 6], height: 0, hop: 1.2, seconds: 1.3, meanwhile: true}
          - {wait: 0.8}
          - {pose: player, how: crouch, seconds: 0.5}
          - {pose: tallow_broom, how: stand}
          - {sound: knock}
          - {wait: 0.8}
      lies:
        formerly: [lie_to_tansy]
        affect: [-0.35, 0.1]
        feeling: shame
        outputs: [player: {refilled: true, robbed_tansy: true, hard: true, flame: tall}, tansy, penny]
        stirs: {tansy: distressed}
        text: >-
          The Widow has hold of the other side. "It's for Will!" you say. "His boat is in!" He has been drowned ten
          years. She lets go, shaking, and starts to pin up her hair for him. You feel sick.
        cues:
          - {pose: player, how: pull}
          - {pose: tansy, how: pull, seconds: 1}
          - {say: It's for Will!}
          - {pose: player, how: stand}
          - *empty_chair
          - {pose: tansy, how: tremble, props: {awake: true, canless: true, up: true}}
          - {move: tansy, by: [0.4, 0.7]}
          - {say: "Will?", who: tansy}
          - *flame_tall
          - {light: player, size: 14, seconds: 0.6}
          - {move: player, by: [0.3, 1.9], seconds: 1}
          - {pose: player, how: bow, seconds: 0.8}
      gets_away:
        affect: [0.04, 0.28]
        feeling: excitement
        outputs: [player: {refilled: true, robbed_tansy: true, hard: true, flame: tall}, tansy, penny]
        stirs: {tansy: anger}
        text: >-
          You are across the square and round the fountain before she has found her slippers. You will be sorry
          later. Just now your legs are delighted.
        cues:
          - *flame_tall
          - {light: player, size: 14, seconds: 0.2}
          - {move: fawn, to: [9, 6], seconds: 1.6, meanwhile: true}
          - {move: player, to: [11.5, 6], hop: 0.6, seconds: 0.9}
          - *empty_chair
          - {pose: tansy, how: tremble, props: {awake: true, canless: true, up: true}}
          - {move: player, to: [8.5, 6.6], seconds: 0.6}
          - {move: player, to: [10, 8.4], seconds: 0.5}
          - {pose: player, how: jump, seconds: 1.2}
      lets_you:
        affect: [-0.12, -0.14]
        feeling: shame
        outputs: [player: {refilled: true, robbed_tansy: true, hard: true, flame: tall}, tansy, penny]
        stirs: {tansy: sad}
        text: >-
          Nobody chases you. When you look back she is still sitting there, with her hand out for the penny.
        cues:
          - *flame_tall
          - {light: player, size: 14, seconds: 0.3}
          - {move: player, by: [-2.5, 1.8], seconds: 0.9}
          - {pose: tansy, how: reach}
          - {wait: 0.6}
          - {face: player, to: tansy, seconds: 1.2}
          - {pose: player, how: bow, seconds: 1}

  # Side actions.
  make_wish:
    action: Make a wish
    areas: [market]
    inputs: [fountain, player: {refilled: false}]
    outputs: [fountain]
    hint: It may work without a penny.
    cues:
      - {face: player, to: fountain}
      - {pose: player, how: bow, seconds: 0.9}
    outcomes:
      in_a_row:
        formerly: [make_wish]
        affect: [0.09, -0.09]
        text: You shut your eyes and think of seven boats, tied up in a row.
      splash:
        affect: [0.1, 0.1]
        text: >-
          You wish so hard that your ears pop, and the stone fish squirts a yard higher. That must mean yes.
        cues:
          - {sound: splash}
          - {burst: splash, at: fountain, height: 1.4}
          - {pose: player, how: jump, seconds: 0.6}
      cannot_picture:
        affect: [-0.11, -0.05]
        cues:
          - {appear: tallow_faceless, at: player, by: [0, 0.05], height: 1.15}
          - {pose: player, how: stand, seconds: 1}
          - {sound: sad}
          - {burst: tears}
          - {pose: player, how: slump, seconds: 0.7}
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
        text:
          - say: >-
              BOATS NOT YET IN. Da's is fourth, and they have spelled him wrong.
            pages: &prize_list
              - - when: [goose: {moved: false}]
                  say: >-
                    The prize cards are in plain black capitals. The Best Goose's is torn, leaving the end of her
                    name: {goose.clue}. The front half blew away over the gate, where Pip was.
      wanted:
        formerly: [read_reward]
        affect: [-0.08, 0.12]
        text:
          - say: >-
              CORVIN, WRECKER. Last seen on the cliff road. It is that, or the sands.
            pages: *prize_list
      lost_goose:
        formerly: [window_shop]
        affect: [0.11, 0.06]
        text:
          - say: >-
              LOST, ONE BISHOP'S HAT. Under it, in another hand: ASK THE GOOSE.
            pages: *prize_list
  race_pip:
    action: Race him round the fountain
    areas: [market]
    inputs: [pip, town_gate: {open: true}, player: {refilled: false}]
    outputs: [pip, town_gate]
    hint: Pip looks as if he thinks that he is fast.
    cues:
      - &cut {fade: out, seconds: 0.2}
      - {move: pip, to: [11.6, 8], seconds: 0}
      - {move: player, to: [11.6, 8.5], seconds: 0}
      - {camera: fountain, seconds: 0}
      - &cut_in {fade: in, seconds: 0.2}
      - {move: pip, to: [8.6, 7.4], seconds: 0.5, meanwhile: true}
      - {move: player, to: [8.4, 8], seconds: 0.5}
    outcomes:
      cheats:
        formerly: [race_pip]
        affect: [0.1, 0.11]
        stirs: {pip: triumphant}
        text:
          - when: [player: {robbed_pip: true}]
            say: Pip runs, all right, but only to keep the fountain between you.
          - Pip wins, by cheating. You demand a rematch on the way home.
        cues:
          - {move: player, to: [9.5, 5.8], seconds: 0.6, meanwhile: true}
          - {move: pip, to: [11.8, 7.2], hop: 1.6, seconds: 0.6}
          - {pose: pip, how: jump}
          - {move: player, to: [11.4, 6.2]}
          - {wait: 0.4}
          - {wait: text}
          - *cut
          - &pip_home {move: pip, to: home, seconds: 0}
          - &home {move: player, to: home, seconds: 0}
          - &on_her {camera: player, seconds: 0}
          - *cut_in
      slates:
        affect: [-0.07, 0.12]
        text: You are neck and neck when a slate bursts on the cobbles between you. You call it a draw.
        cues:
          - {appear: tallow_slate, at: [8.9, 7.9], height: 3, seconds: 0}
          - {fall: tallow_slate, seconds: 0.4}
          - {sound: knock}
          - {burst: dust, at: tallow_slate}
          - {move: pip, by: [0, -0.8], hop: 0.5, meanwhile: true}
          - {move: player, by: [-0.7, 0.3], hop: 0.5}
          - {wait: 0.5}
          - {wait: text}
          - *cut
          - *pip_home
          - *home
          - *on_her
          - *cut_in
      bare_feet:
        affect: [-0.11, -0.04]
        text: You win easily, and then you see what the cobbles have done to his feet.
        cues:
          - {move: pip, to: [9, 6.2], seconds: 0.9, meanwhile: true}
          - {move: player, to: [9.6, 5.8], seconds: 0.4}
          - {move: player, to: [11.4, 6.2], seconds: 0.4}
          - {face: player, to: pip}
          - {pose: pip, how: crouch, props: {mood: anxious}, seconds: 0.7}
          - {wait: text}
          - *cut
          - *pip_home
          - *home
          - *on_her
          - *cut_in
  warm_pip:
    action: Let him warm his hands
    areas: [market]
    inputs: [pip, town_gate: {open: true}, player: {refilled: false}]
    outputs: [pip, town_gate]
    hint: Pip's fingers are blue.
    tried_with: lantern
    cues:
      - *beside_pip
      - {face: player, to: pip}
      - {face: pip, to: player}
      - {pose: pip, how: bow}
      - {light: pip, size: 3, seconds: 0.9}
    outcomes:
      nothing_clever:
        formerly: [warm_pip]
        affect: [0.11, -0.08]
        stirs: {pip: gratitude}
        influences: {pip: warmth}
        text:
          - when: [player: {robbed_pip: true}]
            say: Pip thinks about it, and holds out his hands. It is a start.
          - Pip cups his hands round the lantern, and shuts his eyes, and you watch the blue go out of them.
      hurts:
        affect: [-0.1, 0.05]
        influences: {pip: warmth}
        stirs: {pip: sad}
        text: The feeling comes back into Pip's hands, and it makes him cry.
        cues:
          - {burst: tears, at: pip}
          - {pose: pip, how: tremble, props: {mood: anxious}, seconds: 0.6}
  show_night_light:
    action: Bring her the night light
    areas: [market]
    inputs: [tansy: {awake: true}, cold_candle]
    outputs: [tansy, cold_candle]
    hint: The saucer has her name on it.
    hidden: true
    cues:
      - *fawn_to_widow
      - *beside_widow
      - {face: player, to: tansy}
      - {carry: cold_candle, by: [0.15, 0.2]}
      - {pose: player, how: reach, seconds: 0.7}
      - {pose: player, how: stand}
    outcomes:
      keep_it:
        affect: [0.06, -0.03]
        cues:
          - {pose: tansy, how: rock, seconds: 0.9}
        text: >-
          The Widow warms her hands at it a moment. "Kindly thought of. Keep it: you've more dark ahead than I have."
      wills_saucer:
        affect: [-0.04, -0.04]
        cues:
          - {burst: tears, at: tansy}
          - {pose: tansy, how: crouch, seconds: 0.8}
        text: >-
          "I lit that every night for Will," says the Widow, and folds your fingers over it. "Take it for yours."
