# The Home Glade: get an axe. Two routes, which share what they need of Mam.
#
#   Mam's leave + her song + the fawn quieted + feverfew    -> the axe she lies on
#   Mam's leave + her song + the chest's lock freed + key   -> the axe inside
#
# The idea: see it from the other side. Mam cannot sing until she has the word that Da left her in letter blocks, and
# his words are always kind. The blocks are on the cottage sill, and spell something horrid. He set them out indoors,
# and the child is reading them from the garden. The seed picks the word.
#
# The rest teaches the bag: the fawn lies still for a long note, and the lock for warmth.
#
# At [0.5, 0.3] a fawn that is nursed gets well and comes along. Try `sad`, and do just the same things.

areas:
  glade:
    name: The Home Glade
    objective: Clear the lane
    checklist:
      - {say: Get Mam's leave, when: [mam: {settled: true}]}
      - {say: Bring Mam today's word from Da, when: [player: {song: true}], after: [mam, promise_mam]}
      - Get at the axe
    goal: axe
    exits: [{to: ferry, when: [player: {song: true}]}]
    target: [0.5, 0.3]
    tolerance: 0.15
    steps: [3, 9]
    scene: [mam, cottage, street_lamp, swing, toadstools, pine_knot]
    scenery: wood
    weather: wind
    exit_barrier: thorn_tree
    mending: >-
      A gust parts the bracken, and you see what was there all along: {things}.
    intro:
      - pages:
          - who: mam
            say: >-
              Seven sails. The blue one is the Kittiwake, and that speck is your Da. Come and talk to me.
          - - when: [fawn]
              say: >-
                A fallen thorn blocks the lane, and a sick fawn is lying on Da's axe.
            - >-
              A fallen thorn blocks the lane. There is an axe in Grandad's sea chest.
    intro_cues:
      - {camera: kittiwake, by: [0, 1.5], seconds: 1.4}
      - &lightning {light: kittiwake, how: flash, size: 16, colour: "#aab4dc", seconds: 1.2, meanwhile: true}
      - {sound: rumble}
      - {wait: text}
      - {camera: exit, by: [-2, 0], seconds: 1.2}
      - {shake: barrier, seconds: 0.8}
      - {camera: fawn, seconds: 0.8}
      - {shake: fawn}
      - {camera: chest, seconds: 1}
      - {shake: chest}
      - {wait: text}
      - {camera: player, seconds: 0.7}
      - {face: player, to: mam}
    dressing:
      - {appear: glade_sill, at: cottage, by: [-0.7, 0.02], height: 0.36, props: {word: star},
         when: [mam: {answer: Star}]}
      - {appear: glade_sill, at: cottage, by: [-0.7, 0.02], height: 0.36, props: {word: snug},
         when: [mam: {answer: Snug}]}
      - {appear: glade_sill, at: cottage, by: [-0.7, 0.02], height: 0.36, props: {word: pals},
         when: [mam: {answer: Pals}]}
      - {appear: glade_sill, at: cottage, by: [-0.7, 0.02], height: 0.36, props: {word: buns},
         when: [mam: {answer: Buns}]}
      - {appear: kittiwake, at: [9, -3.6], scale: 0.34}
      - {pose: kittiwake, how: rock}
      - {appear: smack, at: [7.7, -3.9], scale: 0.2}
      - {pose: smack, how: rock}
      - {appear: smack#2, at: [10.3, -4], scale: 0.2}
      - {pose: smack#2, how: rock}
      - {appear: smack#3, at: [6.6, -4.3], scale: 0.16}
      - {pose: smack#3, how: rock}
      - {appear: smack#4, at: [11.5, -4.3], scale: 0.16}
      - {pose: smack#4, how: rock}
      - {appear: smack#5, at: [8.2, -4.7], scale: 0.14}
      - {pose: smack#5, how: rock}
      - {appear: smack#6, at: [9.9, -4.8], scale: 0.13}
      - {pose: smack#6, how: rock}
      - {fall: jackdaw_nest, by: [0.3, 0], after: climb_for_key/trunk_goes}
      - {appear: glade_bough, at: herb_bed, by: [0.2, -0.25], after: pick_feverfew/branch_falls}
      - {appear: gale_wren, at: rain_butt, by: [-0.75, -0.1], after: fish_for_key/drowned_wren}
      - {vanish: doe, after: heal_fawn/mother_comes}
      - {move: doe, to: fawn, by: [1.4, -0.2], after: call_doe/washes_her, when: [fawn: {sick: true}]}
    outro:
      - when: [fawn: {follows: true}]
        say: Small hooves follow you through the gap.
      - when: [player: {fawn_lost: true}]
        say: You cut through the thorn, and do not look back at the bracken.
      - when: [chest: {dress: true}]
        say: The thorn comes down. You wave to Mam from the other side, and do not tell her what you saw.
      - when: [fawn: {rolled: true}]
        say: You cut through the thorn. For a long way down the lane you are listening for her.
      - >-
        Beyond the thorn, the lane runs down to the marsh.
    outro_cues:
      - {sound: silence, when: [player: {fawn_lost: true}]}
      - {camera: exit, by: [-0.5, 0], seconds: 0}
      - {move: fawn, to: exit, by: [-3, 0.3], seconds: 0.5, meanwhile: true, when: &following [fawn: {follows: true}]}
      - {move: player, to: exit, by: [-1.5, 0.3], seconds: 0.5}
      - {face: player, to: right}
      - {face: fawn, to: right, when: *following}
      - {carry: axe, by: [0.12, 0.12]}
      - {pose: player, how: strike}
      - {gesture: rhythm, times: 3, text: Swing the axe}
      - {sound: knock}
      - {burst: dust, at: exit, by: [-0.6, 0.4]}
      - {pose: player, how: stand}
      - {shake: barrier}
      - {fall: barrier, by: [0.1, -0.5], seconds: 0.6}
      - {appear: glade_thorn, at: exit, by: [1.7, -0.5], scale: 0.9, seconds: 0.1}
      - {vanish: barrier, seconds: 0}
      - {sound: thud}
      - {burst: dust, at: exit, by: [1.4, -0.4]}
      - {shake: screen, seconds: 0.4}
      - {pose: fawn, how: jump, when: *following}
      - {camera: player, seconds: 0}
      - {move: player, to: exit, by: [1.4, 0], seconds: 1.2}
      - {face: player, to: left, seconds: 0.3, when: [chest: {dress: true}]}
      - {pose: player, how: reach, seconds: 0.9, when: [chest: {dress: true}]}
      - {face: player, to: left, seconds: 1.2, when: [fawn: {rolled: true}]}
      - {pose: player, how: stand}
      - {pose: player, how: bow, when: [player: {fawn_lost: true}]}
      - {move: fawn, to: beyond, by: [-2.6, 0], seconds: 1.1, meanwhile: true, when: *following}
      - {move: player, to: beyond, by: [-1.4, 0], seconds: 1.1}
    legend:
      {m: mam, c: cottage, l: street_lamp, s: swing, t: toadstools, f: fawn, k: chest, g: grave, b: rain_butt,
       h: herb_bed, w: wasp_bank, j: jackdaw_nest, d: doe, p: pine_knot}
    decor: {V: cabbages, F: fence, B: beehive, L: logs, S: stump, G: signpost}
    map: |
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~TTTTT%%TTTTTTT
      TTTTT%%%%%%%%T,,.....,,%TTTT
      TTT%%%%%%%%TT,,g,.T.j...%TTT
      TTB,L.,c,.b.%T,:..%......TTT
      TTVVp.+++k...%.:.*....f..d%T
      T%.h,..+++m....:::::,,....TT
      T%FF,..:@:....*:...,,,..*.TT
      TT,,..*.:...%%.:.,,.*....%TT
      TT%.....::::::.:l...,%S%%%%T
      TT..s.......::::::::...G.%%T
      TT....,.*.%%,,..*..::::::::>
      TT%...,,...~~~~..........%~~
      TTT.t.T,..~~~~~~,%.*..w..%~~
      TTT..%.*..~~~~~~,T......%%%~
      TTTT%......~~~~,,..*..##TTTT
      TTTTTT%%....S....%%%###TTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTT

items:
  # Always here.
  mam:
    name: Mam
    personality: {conscientiousness: 0.8, extraversion: 0.3, agreeableness: 0.4, neuroticism: -0.1}
    likes: {player: 0.9, fawn: 0.4}
    feels: {asleep: fatigue}
    isa: person
    description:
      - when: [mam: {asleep: true}]
        say: The lamplighter, asleep on her bench at last.
      - say: The lamplighter, in her long green coat, with one foot propped up. The gale threw her off her ladder.
        pages:
          - - {when: [mam: {settled: false}, quilt], say: "She is shivering, and pretending not to."}
            - when: [mam: {settled: false}, bandage]
              say: "She has tied the foot up in a dishcloth, and it is slipping."
            - when: [mam: {settled: false}, spyglass]
              say: "She keeps screwing up her eyes at the sea, to no purpose."
    answer:
      words: {Star: RATS, Snug: GUNS, Pals: SLAP, Buns: SNUB}
      question:
        - after: cottage
          say: >-
            Da set out the blocks over his porridge, and his word is always a kind one. Through the window you read
            {mam.clue}. What did he spell?
        - Da spells Mam a kind word in letter blocks, over his porridge, and leaves it on the sill. What is it today?
      wrong: >-
        "He never said that to me in his life," Mam murmurs. "Go by the blocks on the sill. But mind, he wasn't
        standing in the cabbages when he set them out."
    guesses:
      tallow: '"No wick. But it never met a hinge that it couldn''t sweeten."'
      cobble: '"I''ve been hit by enough of the lane tonight."'
      lantern:
        - {when: [mam: {asleep: true}], say: "You shade it with your hand, and let her sleep."}
        - when: [chest: {freed: false}]
          say: '"Don''t waste it on me. There are colder, stiffer things in this glade than I am."'
        - '"Don''t waste it on me. It has a long way to go."'
      scarf: She winds it straight back round your neck, twice.
      whistle:
        - {when: [mam: {asleep: true}], say: She has only just dropped off.}
        - '"Not the slow one. It would put a bull to sleep, and I''ve boats to watch."'
      axe: '"Head DOWN, I said."'
      feverfew: '"It''s an ankle, not a fever. I''m not the one who is burning up."'
      apple: '"I couldn''t eat. Try someone with more legs."'
      chest_key: '"That''s the one. I''m not what''s locked."'
      pine_knot: '"That''s for the flame, when you want to see further."'
      quilt: &no_fuss '"We''ve had it out, and I''ll not be fussed over. Get on."'
      bandage: *no_fuss
      spyglass: '"I''ve seen enough. Get on."'
    talk:
      - when: [mam: {asleep: true, taught: false}]
        say: >-
          Mam murmurs in her sleep. "There's a song you'll need... can't sing without my word... always a kind one, in
          the letter blocks, over his porridge... and today I never looked..." She would hear, if you whispered it.
      - when: [mam: {asleep: true}, axe]
        say: >-
          She is singing to the Kittiwake in her sleep. "Who's that out so late, so late? Only me, love. Leave the
          gate."
      - when: [mam: {asleep: true}, fawn: {still: false}]
        say: She murmurs in her sleep. "You kicked just the same... only Da could settle you... and never a word..."
        pages: ['"And feverfew for a fever... the white daisy..."']
      - when: [mam: {asleep: true}, fawn]
        say: She murmurs in her sleep. "Feverfew for a fever... the white daisy..."
      - when: [mam: {asleep: true}, chest: {freed: false}]
        say: She murmurs in her sleep. "That old lock... like Grandad's knees... never would bend in the cold..."
      - when: [mam: {asleep: true}]
        say: She murmurs in her sleep. "The key... somewhere daft... have a good look..."
      - when: [axe]
        pages:
          - - when: [fawn: {follows: true}]
              who: mam
              say: >-
                I send you for an axe, and you come back with livestock. Well, she'll be company. East, the pair of
                you.
            - when: [player: {fawn_lost: true}]
              who: mam
              say: >-
                You stayed with her. It's all that there is to do, sometimes. Now go east, for the ones who can be
                helped.
            - when: [chest: {smashed: true}]
              say: >-
                "It was only a box," she says, and says it again. "Take the lane east."
            - who: mam
              say: That's an axe. Carry it head down, and take the lane east. Go on, before I change my mind.
          - who: mam
            say: >-
              Once more, for the Kittiwake. "Who's that out so late, so late? Only me, love. Leave the gate."
      - pages:
          # Her mood.
          - - when: [mam: {emotion: distressed}]
              say: >-
                "I heard you the first time." She does not look up.
            - when: [mam: {emotion: pity}]
              say: >-
                "I saw that," she says quietly. "Poor little thing."
          # What she knows about the axe.
          - - when: [fawn: {still: true}, feverfew]
              who: mam
              say: "That's feverfew in your bag. It does no good there."
            - when: [fawn: {still: true}]
              who: mam
              say: Feverfew for a fever. It's the white daisy, and you'll not have to leave the glade for it.
            - when: [fawn]
              after: fawn
              who: mam
              say: >-
                You kicked just like that, teething. Only Da could settle you, and he never said a word or laid a
                hand on you. What have you got in that bag?
            - {when: [chest: {freed: true}, chest_key], who: mam, say: That key will open nothing from inside your bag.}
            - when: [chest: {freed: true}]
              who: mam
              say: The key? It'll be somewhere daft. Look at anything that could hide one.
            - when: [chest]
              after: chest
              who: mam
              say: >-
                That lock's like Grandad's knees. He always gave them both an hour by the hearth first, and now
                there's not a hearth alight. What have you got in that bag?
            - when: [mam: {settled: true, taught: true}, fawn]
              who: mam
              say: The fawn's east of here, in the bracken. Have a good look at her, and tell me what you see.
            - when: [mam: {settled: true, taught: true}]
              who: mam
              say: The chest's by the door. Have a good look at it, and tell me what you see.
          # Da's word.
          - - when: [mam: {taught: false}]
              who: mam
              say: >-
                Da spells me a kind word in your letter blocks, over his porridge. Today I never looked. You'll need
                my song, and I can't sing until I know.
          # What she wants answered.
          - - when: [mam: {settled: false}]
              arc: [tragedy, icarus, oedipus]
              who: mam
              say: >-
                He went out whistling, and I never turned round from the sink. Nobody touches an axe until we've had
                this out.
            - when: [mam: {settled: false}]
              arc: [rags_to_riches, cinderella, man_in_a_hole]
              who: mam
              say: >-
                I've known worse nights. Still, nobody touches an axe until
                we've had this out.
            - when: [mam: {settled: false}]
              who: mam
              say: All the way to the coast, at your age? Nobody touches an axe or that lane until we've had this out.
  cottage:
    name: Cottage
    isa: landmark
    description:
      - when: [mam: {taught: true}]
        say: Your own thatched cottage. Da's word is still on the sill, with its back to you.
      - &blocks >-
        The gale has jammed the door. Behind the kitchen window, four of your old blocks stand in a row on the sill,
        each with its letter on every face. You read: {mam.clue}. Mam is the one to tell.
    guesses:
      lantern: *blocks
      spyglass: It still says {mam.clue}, from here.
      cobble: Mam has lost enough tonight. You can see all that you need through the glass.
      axe: You live there. You can see all that you need through the glass.
      chest_key: It has never been locked. This key has an anchor on it.
  street_lamp:
    name: Lane lamp
    isa: landmark
    description:
      - when: [street_lamp: {lit: true}]
        say: An iron lamp on a post, burning again.
      - An iron lamp on a post, blown out like all the rest. Mam's ladder lies broken under it.
    guesses:
      pine_knot: It burns oil. It only wants a light.
      tallow: It has a wick of its own. It only wants a light.
      axe: Mam has had enough things fall down tonight.
      lantern: It is burning already.
  swing:
    name: Swing
    isa: landmark
    description: A plank on two ropes, in a frame that Da built. It is still moving from the gale.
    guesses: {axe: Da built that. The thorn is the one that is in the way.}
  toadstools:
    name: Puffballs
    isa: landmark
    description:
      - when: [toadstools: {burst: true}]
        say: A ring of puffballs, one of them still smoking.
      - A ring of fat white puffballs, ripe to bursting.
    guesses: {lantern: They are too wet to burn. It is a boot that they are asking for.}


  # For Mam.
  quilt:
    name: Patchwork quilt
    isa: loose
    description: Blown off the line, and nearly dry. It is just the size for someone on a bench.
  bandage:
    name: Bandage
    isa: loose
    description: A roll of clean linen, a good deal better than a dishcloth.
  spyglass:
    name: Spyglass
    isa: loose
    description: Mam's brass spyglass. Only she can get it to focus.


  # For the fawn, who is in 00_story.yaml.
  apple:
    name: Windfall apple
    isa: loose
    sprite: windfall_apple
    description: Yellow and sweet. It is hard to think of anything else with this under your nose.
  herb_bed:
    name: Herb bed
    description:
      - when: [herb_bed: {picked: true}]
        say: Mam's herbs, in a wattle border, with a gap in the middle.
      - >-
        Mam's herbs: lavender for sleep, dock for stings, and the white daisies that she calls feverfew.
    guesses: {lantern: "The light shows purple, green, and white feverfew in the middle."}
  wasp_bank:
    name: Wasps' bank
    description:
      - when: [wasp_bank: {picked: true}]
        say: The wasps have not forgiven you.
      - White feverfew daisies grow on this bank, right beside a humming grey nest.
    guesses:
      quilt: They would only get in with you. Quick hands are the thing.
      apple: They prefer it to stay where they can see you. Be quick instead.
      pine_knot: Too damp to smoke them out. Quick hands will do.
      cobble: That is the one way to make them worse.
      lantern: The nest is paper, and the wood is all round it. Quick hands would do less harm.
      whistle: They hum it back, in a nasty tone.
      scarf: It has more holes than a wasp needs.
  grave:
    name: Gran's grave
    description:
      - when: [grave: {picked: true}]
        say: A small mossy headstone, and bare earth.
      - A small mossy headstone. You planted white feverfew daisies on it, out of Mam's physic garden.
  feverfew:
    name: Feverfew
    isa: earned
    unique: true
    description: A bunch of bitter white daisies. A mouthful cools a fever, if the patient will lie still for it.
  doe:
    name: Doe
    personality: {conscientiousness: 0.3, extraversion: -0.6, agreeableness: 0.2, neuroticism: 0.5}
    likes: {fawn: 1}
    description:
      - {after: heal_fawn/mother_comes, say: "Two lines of hoofprints go into the trees, a large and a small."}
      - when: [doe: {came: true}]
        say: A thin brown doe, who has done all that she is going to.
      - >-
        A thin brown doe, who has lost a fawn of her own. She would come to one thin high peep, but this fawn is
        too hoarse to make it.
    guesses:
      feverfew: She is not the one with the fever.
      lantern: She flinches from the light. It is her ears that she is searching with.
      apple: She is not hungry. She is listening.
      scarf: She will not let you within a scarf's length.


  # For the chest.
  chest:
    name: Grandad's chest
    unique: true
    description:
      - when: [chest: {smashed: true}]
        say: Grandad's chest, with a hole the shape of your boots where the lid was.
      - when: [chest: {open: true}]
        say: An iron-bound sea chest, open and empty.
      - when: [chest: {freed: true}, mam: {settled: false}]
        say: The rust is off the lock. But nobody touches an axe without Mam's leave.
      - when: [chest: {freed: true}, mam: {taught: false}]
        say: The rust is off the lock. But Mam has not finished with you yet.
      - when: [chest: {freed: true}]
        say: The rust is off the lock. Its key is lost, somewhere about the glade.
      - >-
        A sea chest with Grandad's axe inside. The lock is shrunk tight in its rust, and so cold that your finger
        sticks. It never gave any trouble when it lived beside the hearth.
    guesses:
      apple: Juice is how it got rusty.
      quilt: &only_wraps
        - {when: [chest: {freed: false}], say: "Cloth only keeps warmth in, and the lock has none to keep."}
        - It is past needing a nurse. It wants its key.
      bandage: *only_wraps
      spyglass: It is the same lock, but larger.
      lantern:
        - {when: [chest: {open: true}], say: Nothing is left in it but the smell of tar.}
        - The lock is warm and willing. Now it wants its key.
      scarf:
        - when: [chest: {freed: false}]
          say: You wrap the lock up snugly. But wool only keeps warmth in, and the lock has none to keep.
        - It is as polished as it is going to get.
      whistle:
        - {when: [chest: {freed: false}], say: Iron has no ear for music. The tin is so cold that it hurts your lip.}
        - It does not fit the keyhole. You did have to try.
      pine_knot:
        - {when: [chest: {freed: false}], say: No need for a bonfire. A small flame held close would do.}
        - It will not pick a lock. Save it for the flame.
      cobble: The rust is off. Any more would be spite.
      tallow: It is slippery enough. It wants its key.
      axe: That is where it came from.
  tallow:
    name: Candle end
    isa: loose
    description: A stub of tallow with no wick left. Whatever it touches turns slippery.
    guesses: {lantern: It has no wick. It is only good for grease now.}
  cobble:
    name: Cobblestone
    isa: loose
    description: A stone the size of a loaf. It sits in the hand like a hammer.
  jackdaw_nest:
    name: Jackdaw's nest
    description:
      - when: [jackdaw_nest: {searched: true}]
        say: Only spoons in it now.
      - A heap of sticks on top of a dead trunk. Something glints in it.
    guesses:
      cobble: You would only hit the jackdaw. The trunk looks climbable.
      spyglass: Spoons, and something iron. You will have to go up.
      whistle: The jackdaw does it back, better. Whatever she has, you will have to go up for.
      lantern: Something glints back, well out of reach. The trunk looks climbable.
  old_coat:
    name: Grandad's coat
    description:
      - when: [old_coat: {searched: true}]
        say: Grandad's oilskin, with its pocket hanging out.
      - His oilskin, still on the scarecrow's pole. He kept his keys in the left pocket.
    guesses: {lantern: One pocket hangs lower than the other.}
  rain_butt:
    name: Rain butt
    description:
      - when: [rain_butt: {searched: true}]
        say: A barrel with the moon in it.
      - A barrel brimming with rain. Something glints on the bottom.
    guesses: {lantern: "Not the last flame, and not in the water. It will have to be your arm."}
  chest_key:
    name: Iron key
    isa: earned
    unique: true
    description: It has an anchor on the bow, like Grandad's chest.

  # Only ever pictured.
  glade_thorn: {name: Thorn tree, spawnable: false, description: It is out of the way now.}
  glade_pipe: {name: Whistle, spawnable: false, description: "Da's, being played."}
  glade_sill: {name: Letter blocks, spawnable: false, description: Four of them on the kitchen sill.}
  slow_air: {name: Tune, spawnable: false, description: A few notes on the wind.}
  butt_frog: {name: Frog, spawnable: false, description: He lives in the rain butt.}
  gale_wren: {name: Wren, spawnable: false, description: The gale was too much for her.}
  grandads_rocket: {name: Signal rocket, spawnable: false, description: It has waited years for this.}
  mams_black_dress: {name: Black dress, spawnable: false, description: Mam has worn it once.}
  grandads_almanac: {name: Almanac, spawnable: false, description: One tide has a ring round it.}
  axe_label: {name: Label, spawnable: false, description: It is in Grandad's square writing.}
  glade_bough: {name: Bough, spawnable: false, description: The gale has torn it off.}
  wasp_swarm: {name: Wasps, spawnable: false, description: All of them.}
  glade_fox: {name: Fox, spawnable: false, description: He is in no hurry.}
  boot_drawing: {name: Drawing, spawnable: false, description: A fish in a hood.}

rules:
  # Need: Mam's leave.
  promise_mam:
    action: Ask her to let you go
    areas: [glade]
    inputs: [mam: {settled: false}]
    outputs: [mam: {settled: true}]
    hint: Mam needs to hear that you will come back.
    reply: Let me go, Mam. There is nobody else.
    hints: [Talk to her. What you can say is listed under her words.]
    cues:
      - &to_mam {move: player, to: mam, by: [-1.15, 0.15], seconds: 0.5}
      - &face_mam {face: player, to: right}
    outcomes:
      promised:
        formerly: [promise_mam]
        affect: [0.14, 0.03]
        feeling: pride
        stirs: {mam: pride}
        text: She straightens your collar. "You'll do."
        cues:
          - {move: player, to: mam, by: [-0.6, 0.15]}
          - {shake: player}
          - {pose: mam, props: {settled: true}, seconds: 0.6}
      sworn_in:
        formerly: [say_the_oath]
        affect: [0.22, 0.2]
        feeling: pride
        outputs: [mam: {settled: true, cheered: true}]
        stirs: {mam: triumphant}
        text: You rattle off the lamplighter's oath. "Sworn in!" Mam whoops.
        cues:
          - {pose: player, how: reach}
          - {say: "...and never let it out!", seconds: 1.3}
          - {pose: mam, props: {settled: true}}
          - {sound: knock}
          - {shake: mam, meanwhile: true}
          - {pose: player, how: jump}
          - {say: "Whoop!", who: mam, seconds: 1}
      buttoned:
        affect: [0.1, -0.22]
        feeling: comfort
        stirs: {mam: love}
        text: Mam does up your coat, one slow button after another. "Off you go."
        cues:
          - {ride: mam, by: [-0.5, 0.25]}
          - {face: player, to: down}
          - {pose: mam, props: {settled: true}}
          - {light: mam, size: 5, seconds: 1.6}
      hard_truth:
        formerly: [ask_about_da]
        affect: [-0.22, -0.12]
        feeling: sorrow
        stirs: {mam: sad}
        text: >-
          "Will Da come home?" Mam has never lied to you. She nods toward the lane.
        cues:
          - {say: Will Da come home?, seconds: 1.4}
          - {say: "...", who: mam, seconds: 1}
          - {pose: player, how: bow, seconds: 0.8}
      guns_at_sea:
        affect: [-0.14, 0.28]
        feeling: dread
        stirs: {mam: fear}
        text: Far out, a boat fires a gun for help. "Go," says Mam. "Go now."
        cues:
          - {sound: thud}
          - {face: player, to: up}
          - {camera: kittiwake, seconds: 0.8}
          - {light: smack, how: flash, size: 9, colour: "#f38d3b", meanwhile: true}
          - {burst: smoke, at: smack}
          - {sound: thud, seconds: 1}
          - {camera: player, seconds: 0.6}
          - {pose: player, how: tremble}
  tuck_mam_in:
    action: Tuck her in
    areas: [glade]
    inputs: [mam: {settled: false}, quilt]
    outputs: [mam: {settled: true, asleep: true}]
    hint: Mam is cold, and something has blown off the washing line.
    hidden: true
    hints: [Pick it up. Then go to Mam and use something from the bag.]
    cues:
      - *to_mam
      - *face_mam
      - {carry: quilt, by: [0.1, 0.22]}
      - {pose: player, how: reach, seconds: 0.5}
      - {move: quilt, to: mam, by: [0, 0.05], height: 0.3, seconds: 0.4}
      - {vanish: quilt, seconds: 0.2, meanwhile: true}
      - {pose: mam, props: {asleep: true}}
    outcomes:
      warm:
        formerly: [tuck_mam_in]
        affect: [0.12, -0.28]
        feeling: tenderness
        stirs: {mam: sleepy}
        influences: {mam: warmth}
        text: >-
          "Go on, then," she says, from under the quilt. Her eyes are closing.
        cues:
          - {pose: player, how: stand}
          - {light: mam, size: 5, seconds: 1.2}
      wet_through:
        affect: [-0.16, -0.22]
        feeling: pity
        stirs: {mam: sleepy}
        text: The quilt is wet through. "Go on, then." She has never looked old before.
        cues:
          - {sound: splash}
          - {burst: splash, at: mam, height: 0.3}
          - {shake: mam}
          - {pose: player, how: bow, seconds: 1}
  bind_ankle:
    action: Bind her ankle
    areas: [glade]
    inputs: [mam: {settled: false}, bandage]
    outputs: [mam: {settled: true}]
    hint: A dishcloth is no way to treat an ankle.
    hidden: true
    hints: [There is a bandage in the glade. Use it on her from the bag.]
    cues:
      - {move: player, to: mam, by: [0.95, 0.3], seconds: 0.6}
      - {face: player, to: left}
      - {carry: bandage, by: [0.05, 0.22]}
      - {pose: player, how: pull, seconds: 1.4}
      - {vanish: bandage, seconds: 0.2}
    outcomes:
      broken:
        formerly: [bind_ankle]
        affect: [-0.25, -0.15]
        feeling: sorrow
        stirs: {mam: {sad: 0.6}}
        text: Her leg is black to the shin. She will never climb again. "You'd better go."
        cues:
          - {shake: mam}
          - {pose: player, how: bow, seconds: 1}
      only_sprained:
        affect: [0.22, -0.04]
        feeling: relief
        stirs: {mam: relief}
        text: Only a sprain! "Anyone who can tie that can go to the coast."
        cues:
          - {pose: mam, props: {settled: true}}
          - {pose: player, how: jump}
          - {say: All five!, who: mam, seconds: 1}
  show_mam_the_sea:
    action: Look out to sea together
    areas: [glade]
    inputs: [mam: {settled: false}, spyglass]
    outputs: [mam: {settled: true}]
    hint: Mam cannot make out the boats from here.
    hidden: true
    hints: [Her spyglass is in the glade. Use it on her from the bag.]
    cues:
      - *to_mam
      - {carry: spyglass, who: mam, by: [0.15, -0.2]}
      - {face: player, to: up}
      - {camera: kittiwake, seconds: 0.9}
      - {sound: rumble}
      - *lightning
    outcomes:
      near_the_reef:
        formerly: [show_mam_the_sea]
        affect: [-0.14, 0.26]
        feeling: dread
        stirs: {mam: fear}
        text: Lightning shows seven sails, with the reef all round them. "Run," says Mam.
        cues:
          - {burst: splash, at: kittiwake}
          - {shake: kittiwake, meanwhile: true}
          - {move: kittiwake, by: [-0.6, 0.3], seconds: 1.2}
          - {burst: splash, at: smack}
          - {camera: player, seconds: 0.7}
          - {pose: player, how: tremble}
      all_afloat:
        affect: [0.14, 0.26]
        feeling: hope
        stirs: {mam: hopeful}
        text: Lightning shows seven sails, every one upright! "Run!" says Mam.
        cues:
          - {move: kittiwake, by: [0.7, 0.3], hop: 0.2, seconds: 0.9}
          - {camera: player, seconds: 0.5}
          - {pose: mam, props: {settled: true}}
          - {pose: player, how: jump, seconds: 0.7}
  defy_mam:
    action: Shout that you're going anyway
    tags: [cruel]
    areas: [glade]
    inputs: [mam: {settled: false}]
    outputs: [mam: {settled: true}]
    hint: Mam will not say yes. You could go without it.
    reply: I'm going, and you can't stop me!
    cues:
      - *to_mam
      - *face_mam
    outcomes:
      shouted:
        formerly: [defy_mam]
        affect: [-0.25, 0.25]
        feeling: shame
        stirs: {mam: distressed}
        text: >-
          "You're the one who fell!" White in the face, she points at the lane.
        cues:
          - {pose: player, how: jump}
          - {sound: thud}
          - {shake: screen, meanwhile: true}
          - {say: "You're the one who fell!", seconds: 1.4}
          - {pose: player, how: stand}
          - {shake: mam, seconds: 0.8}
      no_answer:
        affect: [-0.12, -0.05]
        feeling: shame
        stirs: {mam: {distressed: 0.6}}
        text: She looks at her foot, and says that you had better go, then.
        cues:
          - {say: "You can't even stand.", seconds: 1.4}
          - {face: player, to: left}
          - {pose: player, how: bow}
          - {say: "...", who: mam, seconds: 1.2}

  # Need: Mam's song. Every outcome names Da's boat, and gives both lines and what they are for.
  learn_song:
    action: Tell her Da's word
    areas: [glade]
    inputs: [mam: {taught: false}]
    outputs: [mam: {taught: true}, player: {song: true}]
    asks: mam
    hint: Mam has a song that you will need, but first she wants Da's word. Look at the cottage.
    hints:
      - Da would never say that to her. Where was he sitting when he set the blocks out, and where are you?
      - From the kitchen, the block on your right is on the left.
    cues:
      - *to_mam
      - *face_mam
      - {say: "{mam.answer}.", seconds: 0.8}
      - {wait: text}
      - {appear: slow_air, at: mam, by: [0.7, 0], height: 1}
      - {move: slow_air, by: [0.6, 0], height: 1.8, seconds: 4, meanwhile: true}
      - {sound: call}
      - {say: "Who's that out so late, so late?", who: mam, seconds: 1.8}
      - {sound: answer}
      - {say: "Only me, love. Leave the gate.", who: mam, seconds: 1.8, when: [mam: {asleep: false}]}
      - {say: "Only me, love. Leave the gate.", seconds: 1.8, when: [mam: {asleep: true}]}
      - {vanish: slow_air, meanwhile: true}
    outcomes:
      both_voices:
        affect: [0.2, 0.14]
        feeling: delight
        text:
          - when: [mam: {asleep: true}]
            say: &asleep_song >-
              "{mam.answer}," Mam mumbles. "The great soft lump. Sing to the Kittiwake... he'll know our light by it."
              It is what she sings at the gate every night, when she hears Da's boots.
            pages:
              - >-
                "Who's that out so late, so late?" Even asleep she is in tune. You growl Da's answer, and she grins.
                "Only me, love. Leave the gate."
          - who: mam
            say: &gate_song >-
              {mam.answer}. The great soft lump. So that he knows our light from a wrecker's, call the Kittiwake by
              name, and sing him my gate song.
            pages:
              - >-
                "Who's that out so late, so late?" She does his answer too, right down in her boots. "Only me, love.
                Leave the gate."
        cues:
          - {pose: player, how: dance, seconds: 1}
      by_heart:
        affect: [0.12, -0.18]
        feeling: tenderness
        text:
          - when: [mam: {asleep: true}]
            say: *asleep_song
            pages:
              - >-
                "Who's that out so late, so late?" You whisper Da's answer, and her face goes smooth. "Only me,
                love. Leave the gate."
          - who: mam
            say: *gate_song
            pages:
              - >-
                She gives it to you softly, into your hair. "Who's that out so late, so late?" You have fallen
                asleep to his answer all your life. "Only me, love. Leave the gate."
        cues:
          - {move: player, to: mam, by: [-0.6, 0.15]}
          - {pose: player, how: bow, seconds: 0.7}
      leaves_a_gap:
        affect: [-0.18, -0.14]
        feeling: longing
        text:
          - when: [mam: {asleep: true}]
            say: *asleep_song
            pages:
              - >-
                "Who's that out so late, so late?" You give her Da's line. "Only me, love. Leave the gate." But it
                is the wrong voice, and she goes on waiting.
          - who: mam
            say: *gate_song
            pages:
              - >-
                "Who's that out so late, so late?" She stops, from habit, and looks at the lane. In the end she has
                to sing his line herself. "Only me, love. Leave the gate."
        cues:
          - {face: player, to: down, seconds: 0.5}
          - {pose: player, how: crouch, seconds: 0.7}
      louder:
        affect: [-0.12, 0.2]
        feeling: dread
        text:
          - when: [mam: {asleep: true}]
            say: *asleep_song
            pages:
              - >-
                "Who's that out so late, so late?" She cries it out, and will not stop until you give Da's answer.
                "Only me, love. Leave the gate."
          - who: mam
            say: *gate_song
            pages:
              - >-
                "Who's that out so late, so late?" And Da sings back, "Only me, love. Leave the gate." "Again, and
                louder," says Mam. "He'll be among the breakers by then."
        cues:
          - {sound: rumble}
          - {pose: player, how: tremble}
          - {shake: mam, seconds: 0.9}

  # The fawn's route. Need: quiet her.
  hum_to_fawn:
    action: Play her the slow air
    areas: [glade]
    inputs: [fawn: {sick: true, still: false}]
    outputs: [fawn: {still: true}]
    hint: Look at the fawn. When does she stop kicking?
    hidden: true
    tried_with: whistle
    hints:
      - Mam remembers how you were settled, when you were small. Look at each thing in your bag.
      - Something of Da's can hold a long note, as the wind does. Go to the fawn, and use it from the bag.
    cues:
      - &to_fawn {move: player, to: fawn, by: [-1.15, 0.1], seconds: 0.5}
      - &face_fawn {face: player, to: right}
      - &fawn_faces {face: fawn, to: left}
      - &kicking {pose: fawn, how: tremble}
      - {appear: glade_pipe, at: player, seconds: 0}
      - {carry: glade_pipe, by: [0.03, 0.03], seconds: 0}
      - {sound: answer}
      - {appear: slow_air, at: player, by: [0.4, 0], height: 1}
      - {move: slow_air, to: fawn, by: [0, 0], height: 1.1, seconds: 1.2, meanwhile: true}
      - {gesture: hold, seconds: 1.2, text: Hold the long note}
      - {vanish: slow_air, meanwhile: true}
    outcomes:
      lulled:
        formerly: [hum_to_fawn]
        affect: [0.12, -0.2]
        feeling: tenderness
        outputs: [fawn: {still: true, lulled: true}]
        stirs: {fawn: calm}
        text: The kicking slows, and her chin sinks onto your knee.
        cues:
          - &quieted {pose: fawn, how: stand, props: {still: true}}
          - {move: player, to: fawn, by: [-0.75, 0.1]}
          - {pose: player, how: crouch, seconds: 1}
      curious:
        affect: [0.18, 0.16]
        feeling: delight
        stirs: {fawn: liking}
        text: The top note comes out as a bleat. She is too astonished to kick.
        cues:
          - {pose: fawn, how: reach, seconds: 0.9}
          - *quieted
          - {pose: player, how: jump, seconds: 0.6}
      near_miss:
        affect: [0.02, 0.26]
        feeling: alarm
        text: A hoof whistles past your ear. You play on until she is still.
        cues:
          - {pose: fawn, how: strike, seconds: 0.5}
          - {pose: player, how: crouch, seconds: 0.8}
          - {sound: answer}
          - *quieted
          - {wait: 0.7}
      split_lip:
        affect: [-0.2, 0.25]
        feeling: pain
        outputs: [fawn: {still: true, pinned: true}]
        stirs: {fawn: fear}
        text: Thunder cracks, and a hoof splits your lip. You play until she is spent.
        cues:
          - {sound: rumble}
          - {light: fawn, how: flash, size: 16, colour: "#aab4dc", meanwhile: true}
          - {pose: fawn, how: strike, seconds: 0.5}
          - {sound: thud}
          - {fall: player, by: [-0.7, 0], seconds: 0.3}
          - {shake: fawn, seconds: 0.7}
          - *quieted
          - {wait: 0.3}
      spent:
        formerly: [outlast_fawn]
        affect: [-0.18, -0.15]
        feeling: pity
        outputs: [fawn: {still: true, spent: true}]
        stirs: {fawn: {distress: 0.6}}
        text: The kicks get smaller and smaller. You hope that it is the tune.
        cues:
          - {pose: fawn, how: stand}
          - {shake: fawn, seconds: 1.2}
          - *quieted
          - {pose: player, how: bow, seconds: 0.8}
  offer_apple:
    action: Offer the apple
    areas: [glade]
    inputs: [fawn: {sick: true, still: false}, apple]
    outputs: [fawn: {still: true}]
    hint: Something sweet might take her mind off kicking.
    hidden: true
    hints: [There is a windfall in the grass. Use it on her from the bag.]
    cues:
      - *to_fawn
      - *face_fawn
      - *fawn_faces
      - *kicking
      - {carry: apple, by: [0.1, 0.22]}
      - {pose: player, how: reach, seconds: 0.7}
    outcomes:
      takes_it:
        formerly: [offer_apple]
        affect: [0.17, 0.05]
        feeling: delight
        stirs: {fawn: liking}
        text: She takes the apple, and licks your wrist for the juice.
        cues:
          - {pose: fawn, how: reach, seconds: 0.7}
          - {vanish: apple}
          - *quieted
          - {pose: player, how: jump, seconds: 0.9}
      cannot_eat:
        affect: [-0.2, -0.08]
        feeling: pity
        stirs: {fawn: {distress: 0.5}}
        text: She cannot lift her head. She lies still, breathing in the smell.
        cues:
          - {move: apple, to: fawn, by: [-0.65, 0.15], scale: 0.6, seconds: 0.6}
          - *quieted
          - {pose: player, how: bow, seconds: 1.1}
  call_doe:
    action: Call her, as a fawn would
    areas: [glade]
    inputs: [doe: {came: false}, fawn: {sick: true, still: false}]
    outputs: [fawn: {still: true}, doe: {came: true}]
    hint: Look at the doe. What is she listening for?
    hidden: true
    tried_with: whistle
    hints: [Something in your bag can make a thin high peep. Use it on the doe.]
    cues:
      - {camera: fawn, by: [1, 0], seconds: 0}
      - {appear: glade_pipe, at: player, seconds: 0}
      - {carry: glade_pipe, by: [0.03, 0.03], seconds: 0}
      - {sound: call}
      - {wait: 0.5}
      - {vanish: glade_pipe, seconds: 0}
      - {move: player, to: fawn, by: [1.6, 1.6], seconds: 0.6, meanwhile: true}
      - {move: doe, to: fawn, by: [1, -0.1], seconds: 1}
      - {face: player, to: left}
      - {face: fawn, to: right}
      - {pose: doe, how: bow, seconds: 0.6}
    outcomes:
      washes_her:
        affect: [0.16, -0.22]
        feeling: tenderness
        stirs: {fawn: calm}
        text: It is not her fawn, but she washes it until it forgets to kick.
        cues:
          - {pose: doe, how: push, seconds: 1.2}
          - *quieted
          - {pose: doe, how: bow, seconds: 0.4}
      turns_away:
        affect: [-0.24, -0.14]
        feeling: pity
        stirs: {fawn: lonely}
        text: She smells the fever, and walks away. The fawn lies quite still.
        cues:
          - {pose: doe, how: stand}
          - {move: doe, to: home, seconds: 1.3}
          - *quieted
          - {wait: 0.5}
  pin_fawn:
    action: Pin her down by force
    tags: [cruel]
    areas: [glade]
    inputs: [fawn: {sick: true, still: false}]
    outputs: [fawn: {still: true, pinned: true}]
    hint: You are heavier than the fawn is.
    shown_after: fawn
    cues:
      - *to_fawn
      - *fawn_faces
      - *kicking
      - {move: player, to: fawn, by: [-0.2, 0.05], height: 0.25, hop: 0.5, seconds: 0.4}
      - {sound: thud}
    outcomes:
      screams:
        formerly: [pin_fawn]
        affect: [-0.25, 0.27]
        feeling: shame
        stirs: {fawn: fear}
        text: She screams, and splits your lip, and at last gives up.
        cues:
          - {pose: player, how: crawl}
          - {shake: screen, meanwhile: true}
          - {shake: fawn, seconds: 1.4}
          - *quieted
          - {wait: 0.6}
      gives_up:
        affect: [-0.12, 0.05]
        feeling: shame
        stirs: {fawn: fear}
        text: She kicks your lip once, and then stops, as hunted things do.
        cues:
          - {pose: player, how: crouch}
          - {shake: player}
          - *quieted
          - {wait: 1.2}

  # Need: feverfew.
  pick_feverfew:
    action: Pick some daisies
    areas: [glade]
    inputs: [herb_bed: {picked: false}, fawn: {sick: true, dead: false, rolled: false}]
    outputs: [feverfew, herb_bed: {picked: true}, fawn]
    hint: Mam grows something for fevers.
    cues:
      - {move: player, to: herb_bed, by: [1, 0.1], seconds: 0.5}
      - {face: player, to: left}
      - {pose: player, how: crouch, seconds: 0.7}
      - {pose: herb_bed, props: {picked: true}}
    outcomes:
      fresh:
        formerly: [pick_feverfew]
        affect: [0.12, -0.02]
        feeling: hope
        text: Feverfew, smelling of rain.
        cues:
          - {carry: feverfew, by: [0.05, 0.22]}
          - {pose: player, how: stand, seconds: 0.8}
      plenty:
        affect: [0.2, 0.18]
        feeling: delight
        text: Feverfew in full flower, and the gale never touched it!
        cues:
          - {carry: feverfew, by: [0.05, 0.22]}
          - {pose: player, how: jump, seconds: 1.3}
      moths:
        affect: [0.06, -0.24]
        feeling: quiet
        text: You pick the feverfew softly, so as not to wake the moths.
        cues:
          - {wait: 0.8}
          - {carry: feverfew, by: [0.05, 0.22], seconds: 1}
      trampled:
        affect: [-0.2, -0.12]
        feeling: dismay
        text: Of a whole summer's feverfew, three bruised stems are left.
        cues:
          - {appear: feverfew, at: herb_bed, scale: 0.55, seconds: 0}
          - {carry: feverfew, by: [0.05, 0.22]}
          - {pose: player, how: bow, seconds: 1.1}
      branch_falls:
        affect: [-0.14, 0.27]
        feeling: fright
        text: You grab the feverfew, and a falling bough combs your hair.
        cues:
          - {carry: feverfew, by: [0.05, 0.22]}
          - {sound: knock}
          - {appear: glade_bough, at: herb_bed, by: [0.2, -0.25], height: 3.5, seconds: 0.1}
          - {move: glade_bough, height: 0, seconds: 0.45, meanwhile: true}
          - {move: player, by: [0.8, 0.2], hop: 0.4, seconds: 0.45}
          - {sound: thud}
          - {burst: dust, at: herb_bed}
          - {face: player, to: left}
          - {pose: player, how: tremble}
          - {shake: screen, seconds: 0.8}
  brave_wasps:
    action: Snatch some daisies
    areas: [glade]
    inputs: [wasp_bank: {picked: false}, fawn: {sick: true, dead: false, rolled: false}]
    outputs: [feverfew, wasp_bank: {picked: true}, fawn]
    hint: Daisies grow by the wasps' nest.
    cues:
      - {move: player, to: wasp_bank, by: [-1, 0.1], seconds: 0.5}
      - {face: player, to: right}
      - {pose: player, how: reach, seconds: 0.4}
      - {pose: wasp_bank, props: {picked: true}}
      - {carry: feverfew, by: [0.05, 0.22]}
      - {pose: player, how: stand}
      - {appear: wasp_swarm, at: wasp_bank, height: 0.5, scale: 1.4}
      - {pose: wasp_swarm, how: tremble}
    outcomes:
      chased:
        formerly: [brave_wasps]
        affect: [-0.05, 0.24]
        feeling: alarm
        text: You run, with feverfew in your fist and wasps in your hair.
        cues:
          - {move: wasp_swarm, to: [18, 12], seconds: 1.2, meanwhile: true}
          - {move: player, to: [17, 12], seconds: 0.8}
          - {move: player, to: [20, 11], seconds: 0.7}
          - {move: wasp_swarm, to: [21, 12], seconds: 0.9, meanwhile: true}
          - {move: player, to: [22, 12], seconds: 0.6}
          - {pose: player, how: tremble, seconds: 0.4}
      too_quick:
        affect: [0.17, 0.22]
        feeling: thrill
        text: Feverfew! The wasps attack the place where you were.
        cues:
          - {move: player, by: [-1.8, -1], hop: 0.4, seconds: 0.4}
          - {move: wasp_swarm, by: [-1, 0]}
          - {face: player, to: right}
          - {pose: wasp_swarm, how: spin}
          - {pose: player, how: jump, seconds: 1.1}
      stung:
        affect: [-0.22, 0.2]
        feeling: pain
        text: You get the feverfew, and the wasps get one eyelid.
        cues:
          - {move: wasp_swarm, to: player, by: [0, 0.1]}
          - {burst: tears}
          - {pose: player, how: tremble}
          - {say: Ow! Ow! Ow!, seconds: 1.3}
  strip_grave:
    action: Pick some of Gran's daisies
    areas: [glade]
    inputs: [grave: {picked: false}, fawn: {sick: true, dead: false, rolled: false}]
    outputs: [feverfew, grave: {picked: true}, fawn]
    hint: You planted daisies once, for Gran.
    cues:
      - {move: player, to: grave, by: [0.9, 0.15], seconds: 0.5}
      - {face: player, to: left}
      - {pose: player, how: pull, seconds: 0.9}
      - {pose: grave, props: {picked: true}}
      - {carry: feverfew, by: [0.05, 0.22]}
    outcomes:
      bare_earth:
        formerly: [strip_grave]
        affect: [-0.22, -0.2]
        feeling: sorrow
        text: Without its feverfew, the grave is only cold mud.
        cues:
          - {pose: player, how: bow, seconds: 1.3}
      gran_would:
        affect: [0.16, -0.16]
        feeling: comfort
        text: Gran nursed every lame thing. She would say to take the lot.
        cues:
          - {pose: player, how: stand}
          - {light: grave, size: 4, seconds: 1.3}

  # Finish with the fawn.
  heal_fawn:
    action: Feed her the feverfew
    areas: [glade]
    inputs: [fawn: {sick: true, still: true}, feverfew, mam: {settled: true, taught: true}]
    outputs: [axe, fawn: {sick: false, follows: true}, mam]
    hint: The fawn is quiet, and you have what she needs.
    hidden: true
    hints: ["Go to her, and use the daisies from your bag."]
    not_yet:
      - when: [fawn: {sick: true, still: false}]
        say: "The right cure, but she kicks it out of your hand. Calm her first."
      - when: [fawn: {sick: true}, mam: {settled: false}]
        say: &no_leave >-
          "Not a finger near that axe," calls Mam, "until we've had this out!" You had better talk to her.
      - when: [fawn: {sick: true}, mam: {taught: false}]
        say: &no_song >-
          "Not without my song," calls Mam, "and I can't sing until I've had your Da's word." Talk to her.
    cues:
      - *to_fawn
      - *face_fawn
      - *fawn_faces
      - {carry: feverfew, by: [0.05, 0.22]}
      - {pose: player, how: crouch, seconds: 0.6}
      - {move: feverfew, to: fawn, by: [-0.55, 0.1], scale: 0.6, seconds: 0.8}
    outcomes:
      springs_up:
        formerly: [heal_fawn]
        affect: [0.26, 0.14]
        feeling: joy
        stirs: {fawn: [happy, gratitude]}
        influences: {fawn: medicine}
        text:
          - when: [fawn: {pinned: true}]
            say: >-
              She springs up off the axe, and licks your split lip. She is coming too!
          - when: [fawn: {spent: true}]
            say: >-
              Just in time. She springs up off the axe, and takes you for her mother.
          - >-
            She springs up off the axe, and butts your pocket. She is coming too!
        cues:
          - &eaten {vanish: feverfew, seconds: 0.7}
          - {shake: fawn}
          - {say: Tchoo!, who: fawn, seconds: 0.7}
          - &axe_bared {appear: axe, at: fawn, by: [0.3, 0.1], seconds: 0}
          - &on_her_feet {pose: fawn, how: stand, props: {sick: false}}
          - {sound: glad}
          - {pose: player, how: stand}
          - {move: fawn, by: [1.4, 0], hop: 1, seconds: 0.6}
          - {move: fawn, by: [-1, 0.9], hop: 0.7, seconds: 0.6}
          - {carry: axe, by: [0.12, 0.12], seconds: 0.5}
          - {move: fawn, to: player, by: [1.1, 0.1], hop: 0.4}
          - {pose: fawn, how: push}
          - {pose: player, how: jump, seconds: 1}
      finds_her_feet:
        affect: [0.2, 0]
        feeling: relief
        stirs: {fawn: gratitude}
        influences: {fawn: medicine}
        text: One end of her gets up, and then the other. You take the axe, and she totters after you.
        cues:
          - *eaten
          - {wait: 0.6}
          - *axe_bared
          - *on_her_feet
          - {pose: fawn, how: bow, seconds: 0.8}
          - {pose: fawn, how: rock, seconds: 0.9}
          - {pose: player, how: stand}
          - {carry: axe, by: [0.12, 0.12], seconds: 0.5}
          - {move: player, by: [-1.4, 0.3], seconds: 1, meanwhile: true}
          - {wait: 0.4}
          - {move: fawn, by: [-1.4, 0.3], seconds: 1.3}
          - {face: player, to: right}
      fever_breaks:
        affect: [0.2, -0.24]
        feeling: peace
        stirs: {fawn: calm}
        influences: {fawn: medicine}
        text: Leaf by leaf, her nose cools. She steps off the axe, and leans on you. She is coming too.
        cues:
          - {vanish: feverfew, seconds: 1.6}
          - {light: fawn, size: 5, seconds: 0.8}
          - *axe_bared
          - *on_her_feet
          - {pose: player, how: stand}
          - {move: fawn, to: player, by: [-0.7, 0.15], seconds: 1.4}
          - {face: fawn, to: right}
          - {pose: fawn, how: bow, seconds: 1}
          - {carry: axe, by: [0.12, 0.12], seconds: 0.5}
      leaps_away: # check: allow consumes-character
        affect: [0.06, 0.26]
        feeling: excitement
        outputs: [axe, mam]
        text: It is so bitter that she clears the hedge, cured or furious. The axe is yours.
        cues:
          - *eaten
          - {shake: fawn}
          - *axe_bared
          - *on_her_feet
          - {pose: player, how: stand}
          - {move: fawn, hop: 2, seconds: 0.7}
          - {move: fawn, by: [2, 1], hop: 1.2, seconds: 0.6}
          - {move: fawn, by: [3, 0], hop: 1.8, seconds: 0.7}
          - {vanish: fawn, seconds: 0.2}
          - {carry: axe, by: [0.12, 0.12], seconds: 0.5}
          - {pose: player, how: tremble, seconds: 0.7}
      mother_comes: # check: allow consumes-character
        formerly: [return_fawn]
        affect: [-0.04, -0.22]
        feeling: longing
        outputs: [axe, mam]
        stirs: {fawn: relief}
        text: A doe calls, and the fawn gets up off the axe and goes. You had already thought of a name.
        cues:
          - *eaten
          - {move: player, by: [-0.7, 0.2]}
          - {face: player, to: right}
          - {appear: doe, at: [23, 3], seconds: 0.6}
          - {face: doe, to: left}
          - {sound: call, seconds: 0.7}
          - *axe_bared
          - *on_her_feet
          - {move: fawn, to: doe, by: [-0.8, 0.2], seconds: 1.5}
          - {pose: doe, how: bow, seconds: 0.7}
          - {vanish: doe, seconds: 0.8, meanwhile: true}
          - {vanish: fawn, seconds: 0.8}
          - {pose: player, how: stand}
          - {move: player, to: axe}
          - {carry: axe, by: [0.12, 0.12]}
          - {pose: player, how: bow, seconds: 0.5}
      too_weak:
        affect: [-0.26, -0.16]
        feeling: sorrow
        outputs: [axe, fawn: {rolled: true}, player: {fawn_left: true}, mam]
        stirs: {fawn: lonely}
        text: Nothing changes. You lift her off the axe, and she weighs nothing. You cannot stay to see how it ends.
        cues:
          - *eaten
          - {wait: 1}
          - *axe_bared
          - &off_the_axe {pose: fawn, props: {rolled: true}}
          - {pose: player, how: stand}
          - {carry: fawn, by: [0.15, 0.35], seconds: 0.7}
          - {move: player, by: [0, 0.9], seconds: 1}
          - {face: player, to: right}
          - {pose: player, how: crouch}
          - {move: fawn, by: [0.8, 0], seconds: 0.7}
          - {pose: player, how: stand}
          - {move: player, to: axe, seconds: 0.6}
          - {carry: axe, by: [0.12, 0.12]}
          - {pose: player, how: bow, seconds: 1}
      bolts: # check: allow consumes-character
        affect: [-0.24, 0.3]
        feeling: dread
        outputs: [axe, mam]
        text: A fox barks. She bolts, still sick, and something lighter runs behind. The axe is still warm.
        cues:
          - *eaten
          - {appear: glade_fox, at: fawn, by: [2.4, 1.3]}
          - {face: glade_fox, to: left}
          - {sound: trouble}
          - {say: Yap!, who: glade_fox, seconds: 0.7}
          - *axe_bared
          - *on_her_feet
          - {pose: player, how: tremble}
          - {move: fawn, to: [23, 2], hop: 0.5, seconds: 0.8}
          - {vanish: fawn, meanwhile: true}
          - {move: glade_fox, to: [23, 2], seconds: 1.2}
          - {vanish: glade_fox}
          - {carry: axe, by: [0.12, 0.12], seconds: 0.5}
          - {wait: 0.6}
      too_late:
        formerly: [sit_with_fawn]
        affect: [-0.36, -0.18]
        feeling: grief
        outputs: [axe, fawn: {dead: true}, player: {fawn_lost: true}, mam]
        stirs: {fawn: distress}
        text:
          - pages:
              - >-
                The fawn cannot swallow. You hold her head while the breaths get further apart, and after a time you
                notice that you are waiting for one that is not coming.
              - You leave her a dock leaf for a blanket, and slide the axe out.
        cues:
          - {sound: silence, seconds: 60}
          - {pose: fawn, props: {dead: false}}
          - {move: player, to: fawn, by: [-0.9, 0.1], seconds: 0.6}
          - {vanish: feverfew, meanwhile: true}
          - {pose: fawn, how: crouch, seconds: 0.5}
          - {pose: fawn, how: stand, seconds: 0.9}
          - {pose: fawn, how: crouch, seconds: 0.5}
          - {pose: fawn, how: stand, seconds: 1.5}
          - {light: fawn, size: 0, seconds: 1}
          - {wait: text}
          - {pose: fawn, props: {dead: true}}
          - {appear: axe, at: fawn, by: [0.6, -0.05], seconds: 0}
          - {move: player, by: [-0.3, 0], seconds: 0.6}
          - {face: player, to: right}
          - {move: axe, to: player, by: [-0.5, 0.6], seconds: 1.4}
          - {pose: player, how: bow, seconds: 1}
  leave_fawn:
    action: Force her off the axe
    tags: [cruel]
    areas: [glade]
    inputs: [fawn: {sick: true, still: true}, mam: {settled: true, taught: true}]
    outputs: [axe, player: {hard: true}, fawn: {rolled: true}, mam]
    hint: The axe is what you came for.
    shown_after: fawn
    cues:
      - *to_fawn
      - *face_fawn
      - *fawn_faces
    outcomes:
      rolled:
        formerly: [leave_fawn]
        affect: [-0.3, -0.12]
        feeling: shame
        stirs: {fawn: lonely}
        text: >-
          You tip her into the wet and take it. She tries to crawl back to the warm place, and you let her
          try.
        cues:
          - {pose: player, how: push, seconds: 1.2}
          - *axe_bared
          - *off_the_axe
          - {move: fawn, by: [1.4, 0.3], hop: 0.2, seconds: 0.5}
          - {sound: splash}
          - {pose: player, how: stand}
          - {carry: axe, by: [0.12, 0.12], seconds: 0.5}
          - {pose: fawn, how: tremble}
          - {move: fawn, by: [-0.6, -0.1], seconds: 1.8, meanwhile: true}
          - {face: player, to: left, seconds: 1.8}
      driven_off: # check: allow consumes-character
        formerly: [drive_fawn_off]
        affect: [-0.3, 0.25]
        feeling: shame
        outputs: [axe, player: {hard: true}, mam]
        stirs: {fawn: terrified}
        text:
          - when: [fawn: {lulled: true}]
            say: >-
              The fawn would lie on your knee all night, and you have not got all night. You thrust the lantern at
              her face, and she crashes away through the thorns, crying. The axe is still warm.
          - >-
            You thrust the lantern at her face. She bolts, sick as she is, and crashes away through the
            thorns, crying. The axe is still warm.
        cues:
          - {pose: player, how: reach}
          - {light: fawn, how: flash, size: 10, colour: "#f38d3b", meanwhile: true}
          - {sound: trouble}
          - {shake: fawn, seconds: 0.8}
          - *axe_bared
          - *on_her_feet
          - {burst: tears, at: fawn}
          - {move: fawn, to: [26, 6], hop: 0.4, seconds: 1}
          - {burst: dust, at: fawn}
          - {vanish: fawn}
          - {pose: player, how: stand, seconds: 0.6}
          - {carry: axe, by: [0.12, 0.12], seconds: 0.5}
          - {pose: player, how: bow, seconds: 1}
      limps_off: # check: allow consumes-character
        affect: [0.02, 0.1]
        feeling: unease
        outputs: [axe, player: {hard: true}, mam]
        text: >-
          You haul on the handle until she slides off it. She finds that she can stand after all, and trots
          away into the wood, no thanks to you. You would rather Mam had not been looking.
        cues:
          - {pose: player, how: pull, seconds: 1.8}
          - *axe_bared
          - *on_her_feet
          - {carry: axe, by: [0.12, 0.12]}
          - {pose: player, how: stand}
          - {pose: fawn, how: rock, seconds: 0.6}
          - {move: fawn, to: [23, 2], seconds: 1.6}
          - {vanish: fawn}
          - {face: player, to: left, seconds: 0.6}

  # The chest's route. Need: free the lock.
  scrape_lock:
    action: Warm the lock
    areas: [glade]
    inputs: [chest: {freed: false}]
    outputs: [chest: {freed: true}]
    hint: Look at the chest. When did its lock last work?
    hidden: true
    tried_with: lantern
    hints:
      - It worked beside the hearth, and Mam knows why. What has changed?
      - You are carrying the only warm thing on the coast. Go to the chest, and use it from the bag.
    cues:
      - &to_chest {move: player, to: chest, by: [-0.95, 0.15], seconds: 0.5}
      - &face_chest {face: player, to: right}
      - {pose: player, how: reach}
      - {light: chest, size: 2.2, colour: "#f38d3b", seconds: 1.6, meanwhile: true}
      - {gesture: hold, seconds: 1.2, text: Hold the flame to the lock}
      - {burst: smoke, at: chest, height: 0.4}
    outcomes:
      flake_by_flake:
        formerly: [scrape_lock]
        affect: [-0.14, -0.14]
        feeling: weariness
        text: The rust lets go, flake by flake. Grandad never let it get like this.
        cues:
          - {pose: player, how: crouch}
          - {shake: chest, seconds: 1}
          - &unrusted {pose: chest, props: {freed: true}}
          - {pose: player, how: bow, seconds: 0.8}
      grandads_trick:
        affect: [0.16, -0.1]
        feeling: comfort
        text: The rust lifts off in one piece, like the skin off cocoa.
        cues:
          - &rust_falls {burst: dust, at: chest, height: 0.3}
          - *unrusted
          - {pose: player, how: stand, seconds: 1}
      springs:
        affect: [0.06, 0.22]
        feeling: excitement
        text: The iron ticks, and the rust goes off like a mousetrap.
        cues:
          - {sound: knock}
          - {burst: sparks, at: chest, height: 0.4}
          - *unrusted
          - {move: chest, hop: 0.5, meanwhile: true}
          - {move: player, by: [-0.6, 0.2], hop: 0.5}
          - *face_chest
          - {pose: player, how: crouch, seconds: 0.8}
      torn_nail:
        affect: [-0.2, 0.24]
        feeling: pain
        text: The hot rust gives all at once, and takes your thumbnail with it.
        cues:
          - *rust_falls
          - *unrusted
          - {burst: tears}
          - {pose: player, how: tremble}
          - {say: Mmmf!, seconds: 1.2}
  grease_lock:
    action: Grease the lock
    areas: [glade]
    inputs: [chest: {freed: false}, tallow]
    outputs: [chest: {freed: true}]
    hint: A stiff lock likes something slippery.
    hidden: true
    hints: [There is a candle end in the grass. Use it on the chest from the bag.]
    cues:
      - {move: player, to: chest, by: [-1.1, -0.05], seconds: 0.5}
      - *face_chest
      - {carry: tallow, by: [0.1, 0.22]}
      - {pose: player, how: push, seconds: 1.5}
      - *unrusted
    outcomes:
      wipes_away:
        formerly: [grease_lock]
        affect: [0.08, -0.18]
        feeling: quiet
        text: You thumb the tallow in until the rust wipes away.
        cues:
          - {vanish: tallow}
          - {pose: player, how: stand, seconds: 0.7}
      last_candle:
        affect: [-0.18, -0.15]
        feeling: sorrow
        text: It takes the whole stub. That was Mam's window candle, for Da.
        cues:
          - {vanish: tallow}
          - {pose: player, how: stand}
          - {face: player, to: up, seconds: 0.7}
          - {pose: player, how: bow, seconds: 0.6}
  knock_lock:
    action: Hammer the lock
    areas: [glade]
    inputs: [chest: {freed: false}, cobble]
    outputs: [chest: {freed: true}]
    hint: Rust is brittle. A sharp knock might shift it.
    hidden: true
    hints: [There is a cobblestone in the grass. Use it on the chest from the bag.]
    cues:
      - *to_chest
      - *face_chest
      - {carry: cobble, by: [0.1, 0.22]}
      - {pose: player, how: strike, seconds: 0.6}
      - {sound: knock}
      - {shake: chest, seconds: 0.3}
    outcomes:
      thumb:
        formerly: [knock_lock]
        affect: [-0.15, 0.25]
        feeling: pain
        text: The third blow gets the rust, and your thumb.
        cues:
          - {wait: 0.4}
          - {sound: knock}
          - {shake: chest, seconds: 0.6}
          - *rust_falls
          - *unrusted
          - {fall: cobble, by: [0, 0.4], seconds: 0.1}
          - {burst: tears}
          - {pose: player, how: jump}
          - {say: OW!, seconds: 1}
      one_blow:
        affect: [0.14, 0.2]
        feeling: pride
        text: One blow, and the rust drops off. You look round to see who saw.
        cues:
          - *rust_falls
          - *unrusted
          - {pose: player, how: stand}
          - {face: player, to: left, seconds: 0.6}
          - {face: player, to: down, seconds: 0.6}

  # Need: the key.
  climb_for_key:
    action: Climb to the nest
    areas: [glade]
    inputs: [jackdaw_nest: {searched: false}, chest: {open: false}]
    outputs: [chest_key, jackdaw_nest: {searched: true}, chest]
    hint: Jackdaws steal whatever shines.
    cues:
      - {move: player, to: jackdaw_nest, by: [-0.4, 0.1], seconds: 0.5}
      - {face: player, to: right}
      - {pose: player, how: pull}
      - {move: player, height: 0.9, seconds: 1.1}
      - {pose: player, how: reach, seconds: 0.3}
    outcomes:
      spoons:
        formerly: [climb_for_key]
        affect: [0.15, 0.22]
        feeling: thrill
        text: Under the jackdaw's spoons is the key! You jump the last six feet.
        cues:
          - {say: Tchack!, who: jackdaw_nest, seconds: 0.7, meanwhile: true}
          - {shake: jackdaw_nest, seconds: 0.6}
          - &nest_robbed {pose: jackdaw_nest, props: {searched: true}}
          - {carry: chest_key, by: [0.05, 0.22]}
          - {move: player, by: [0.2, 1.1], height: 0, hop: 0.6}
          - {pose: player, how: jump, seconds: 0.6}
      trunk_goes:
        affect: [-0.16, 0.3]
        feeling: fright
        text: You have the key in your teeth when the trunk goes. You jump.
        cues:
          - *nest_robbed
          - {carry: chest_key, by: [0.05, 0.22]}
          - {shake: jackdaw_nest}
          - {move: player, by: [0.1, 1.2], height: 0, hop: 0.5, meanwhile: true}
          - {fall: jackdaw_nest, by: [0.3, 0]}
          - {sound: thud}
          - {burst: dust, at: jackdaw_nest, by: [1, 0]}
          - {pose: player, how: tremble}
          - {shake: screen}
      above_the_wind:
        affect: [0.08, -0.14]
        feeling: quiet
        text: You ease the key from under the jackdaw, who hardly wakes.
        cues:
          - *nest_robbed
          - {carry: chest_key, by: [0.05, 0.22], seconds: 0.8}
          - {pose: player, how: stand}
          - {move: player, by: [-0.4, 0.2], height: 0, seconds: 1}
  search_coat:
    action: Feel in the pocket
    areas: [glade]
    inputs: [old_coat: {searched: false}, chest: {open: false}]
    outputs: [chest_key, old_coat: {searched: true}, chest]
    hint: Grandad always had his keys on him.
    cues:
      - {move: player, to: old_coat, by: [-0.85, 0.1], seconds: 0.5}
      - {face: player, to: right}
      - {pose: player, how: reach}
      - {shake: old_coat, seconds: 0.8}
      - {pose: old_coat, props: {searched: true}}
      - {carry: chest_key, by: [0.05, 0.22]}
    outcomes:
      peppermint:
        formerly: [search_coat]
        affect: [-0.2, -0.15]
        feeling: sorrow
        text: The key. The coat has stopped smelling of him.
        cues:
          - {pose: player, how: bow, seconds: 1.3}
      still_warm:
        affect: [0.17, -0.15]
        feeling: comfort
        text: It is like being hugged. There is the key, and a peppermint.
        cues:
          - {pose: player, how: stand}
          - {move: player, to: old_coat, by: [-0.25, 0.1]}
          - {light: old_coat, size: 4, seconds: 1.1}
  fish_for_key:
    action: Reach into the water
    areas: [glade]
    inputs: [rain_butt: {searched: false}, chest: {open: false}]
    outputs: [chest_key, rain_butt: {searched: true}, chest]
    hint: Something is lying in the rain butt.
    cues:
      - {move: player, to: rain_butt, by: [0.65, 0.1], height: 0.25, seconds: 0.5}
      - {face: player, to: left}
      - {pose: player, how: bow, seconds: 0.9}
      - {pose: rain_butt, props: {searched: true}}
    outcomes:
      through_the_moon:
        formerly: [fish_for_key]
        affect: [0.1, -0.18]
        feeling: quiet
        text: You reach down through the moon, and there is the key.
        cues:
          - {carry: chest_key, by: [0.05, 0.22], seconds: 0.7}
          - {move: player, by: [0.3, 0.2], height: 0}
          - {pose: player, how: stand, seconds: 0.5}
      drowned_wren:
        affect: [-0.2, -0.05]
        feeling: pity
        text: Your fingers find the key, and then a drowned wren.
        cues:
          - {appear: gale_wren, at: rain_butt, height: 0.8, seconds: 0.6}
          - {pose: player, how: crouch}
          - {move: player, to: rain_butt, by: [0.95, 0.2], height: 0, seconds: 0.8, meanwhile: true}
          - {move: gale_wren, to: rain_butt, by: [-0.75, -0.1], height: 0, seconds: 1}
          - {face: player, to: left}
          - {carry: chest_key, by: [0.05, 0.22]}
          - {wait: 0.6}
      something_moves:
        affect: [-0.1, 0.24]
        feeling: alarm
        text: You come up with the key, a frog, and a shriek.
        cues:
          - {sound: splash}
          - {burst: splash, at: rain_butt, height: 0.7}
          - {carry: chest_key, by: [0.05, 0.22]}
          - {appear: butt_frog, at: rain_butt, height: 0.8, seconds: 0.1}
          - {move: butt_frog, by: [-0.9, 0.3], height: 0, hop: 1, seconds: 0.6, meanwhile: true}
          - {move: player, by: [0.7, 0.4], height: 0, hop: 0.5}
          - {pose: player, how: tremble}
          - {say: Eee!, seconds: 1}

  # Finish with the chest.
  unlock_chest:
    action: Unlock the chest
    areas: [glade]
    inputs: [chest: {freed: true, open: false}, chest_key, mam: {settled: true, taught: true}]
    outputs: [axe, chest: {open: true}, mam]
    hint: The lock is free, and you have its key.
    hidden: true
    hints: ["Go to the chest, and use the key from your bag."]
    not_yet:
      - when: [chest: {freed: false}]
        say: "The right key, but the lock is too cold and stiff to turn. See to that first."
      - {when: [chest: {open: false}, mam: {settled: false}], say: *no_leave}
      - {when: [chest: {open: false}, mam: {taught: false}], say: *no_song}
    cues:
      - *to_chest
      - *face_chest
      - {carry: chest_key, by: [0.05, 0.22]}
      - {pose: player, how: reach, seconds: 0.7}
      - {sound: knock}
      - {shake: chest, meanwhile: true}
      - {vanish: chest_key, seconds: 0.6}
      - {pose: chest, props: {open: true}}
      - {pose: player, how: stand, seconds: 0.4}
    outcomes:
      oiled_cloth:
        formerly: [unlock_chest]
        affect: [0.22, -0.22]
        feeling: comfort
        text: The axe is bright with oil, put away for whoever came next.
        cues:
          - {light: chest, size: 5, seconds: 0.8}
          - &axe_shows {appear: axe, at: chest, by: [0, 0.05], height: 0.4, seconds: 0.5}
          - {move: axe, height: 0.9, seconds: 0.9}
          - {carry: axe, by: [0.12, 0.12], seconds: 0.6}
          - {wait: 0.5}
      your_name:
        affect: [0.24, 0]
        feeling: pride
        text: >-
          The axe has your name on it, in Grandad's writing: WHEN BIG ENOUGH.
        cues:
          - *axe_shows
          - {appear: axe_label, at: chest, by: [0.45, 0.1], height: 0.6}
          - {pose: player, how: bow, seconds: 1.2}
          - {carry: axe, by: [0.12, 0.12], seconds: 0.5}
          - {sound: glad}
          - {pose: player, how: jump, seconds: 1.3}
      only_tools:
        affect: [0, -0.22]
        feeling: quiet
        text: You lift out the axe, and leave the rest just as he left it.
        cues:
          - {pose: player, how: bow}
          - {shake: chest, seconds: 1}
          - *axe_shows
          - {carry: axe, by: [0.12, 0.12], seconds: 0.6}
          - {pose: player, how: reach, seconds: 0.7}
          - {pose: player, how: stand, seconds: 0.4}
      goes_off:
        affect: [0.06, 0.26]
        feeling: excitement
        text: Up goes the lid, and Grandad's signal rocket! You snatch the axe.
        cues:
          - {appear: grandads_rocket, at: chest, by: [0, 0.05], height: 0.4}
          - {shake: grandads_rocket}
          - {burst: smoke, at: chest}
          - {fall: player, by: [-0.5, 0.1], seconds: 0.3, meanwhile: true}
          - {move: grandads_rocket, height: 3.6, seconds: 0.7}
          - {vanish: grandads_rocket, seconds: 0}
          - {sound: thud}
          - {burst: sparks, at: chest, height: 3.6}
          - {light: chest, size: 16, colour: "#a0c870", seconds: 0.3}
          - {wait: 0.7}
          - {pose: player, how: stand}
          - *axe_shows
          - {carry: axe, by: [0.12, 0.12]}
          - {pose: player, how: jump, seconds: 0.8}
      black_dress:
        formerly: [unpack_chest]
        affect: [-0.32, -0.16]
        feeling: sorrow
        outputs: [axe, chest: {open: true, dress: true}, mam]
        text:
          - when: [mam: {cheered: true}]
            say: >-
              On top lies the black dress that Mam wore when the sea took Grandad. For all her whooping, she
              has aired it this week. The axe is underneath.
          - >-
            On top lies the black dress that Mam wore when the sea took Grandad. She has aired it this week.
            The axe is underneath.
        cues:
          - {appear: mams_black_dress, at: chest, by: [0, 0.05], height: 0.3, seconds: 0.6}
          - {move: mams_black_dress, height: 0.8, seconds: 1}
          - {sound: sad, seconds: 1.2}
          - {move: mams_black_dress, by: [-0.4, 1.1], height: 0, seconds: 0.8}
          - *axe_shows
          - {carry: axe, by: [0.12, 0.12], seconds: 0.6}
          - {pose: player, how: bow, seconds: 0.8}
      his_last_log:
        affect: [-0.24, 0.3]
        feeling: dread
        outputs: [axe, chest: {open: true, dress: true}, mam]
        text: Under the axe, an almanac has a ring round the tide that drowned Grandad. It is tonight's tide.
        cues:
          - *axe_shows
          - {carry: axe, by: [0.12, 0.12]}
          - {appear: grandads_almanac, at: chest, by: [0, 0.05], height: 0.6}
          - {pose: player, how: bow, seconds: 1.3}
          - {sound: rumble}
          - {camera: kittiwake, seconds: 0.9}
          - *lightning
          - {burst: splash, at: kittiwake}
          - {wait: 0.8}
          - {pose: player, how: tremble}
          - {camera: player, seconds: 0.9}
  smash_chest:
    action: Stamp the lid in
    tags: [cruel]
    areas: [glade]
    inputs: [chest: {freed: true, open: false}, mam: {settled: true, taught: true}]
    outputs: [axe, chest: {open: true, smashed: true}, mam]
    hint: There is no key, but the lid is old.
    shown_after: chest
    cues:
      - *to_chest
      - {move: player, to: chest, by: [0, 0.05], height: 0.7, hop: 0.5, seconds: 0.6}
      - {face: player, to: down, seconds: 0.4}
    outcomes:
      bursts:
        formerly: [smash_chest]
        affect: [-0.25, 0.25]
        feeling: shame
        stirs: {mam: {distressed: 0.7}}
        text:
          - when: [mam: {asleep: true}]
            say: >-
              You jump on it with both boots. The lid that Grandad carved bursts with a crack like a gun, and
              Mam cries out his name in her sleep.
          - >-
            You jump on it with both boots. The lid that Grandad carved bursts with a crack like a gun, and
            Mam cries out.
        cues:
          - &stamp {move: player, height: 0.35, hop: 1.2, seconds: 0.7}
          - &stove_in {pose: chest, props: {open: true, smashed: true}}
          - {sound: thud}
          - {burst: dust, at: chest}
          - {shake: screen}
          - {shake: mam, meanwhile: true}
          - {say: Oh!, who: mam, seconds: 1}
          - &step_down {move: player, by: [-0.95, 0.2], height: 0, hop: 0.3}
          - *face_chest
          - *axe_shows
          - {carry: axe, by: [0.12, 0.12]}
          - {pose: player, how: bow, seconds: 0.8}
      one_jump:
        affect: [0.04, 0.24]
        feeling: excitement
        stirs: {mam: {distressed: 0.5}}
        text: >-
          The lid takes one jump, and makes a tremendous noise. You had always wanted to, and you will think about
          Grandad tomorrow.
        cues:
          - *stamp
          - *stove_in
          - {sound: thud}
          - {burst: dust, at: chest}
          - {shake: screen}
          - *step_down
          - *face_chest
          - *axe_shows
          - {carry: axe, by: [0.12, 0.12]}
          - {pose: player, how: jump, seconds: 1.2}
      splinters:
        affect: [-0.14, -0.1]
        feeling: shame
        stirs: {mam: {sad: 0.6}}
        text: >-
          The wood is rotten, and gives way without a sound. The lid that Grandad carved lies in three pieces.
          Nobody says anything.
        cues:
          - {move: player, height: 0.3, seconds: 0.3}
          - *stove_in
          - {wait: 1.2}
          - *step_down
          - *face_chest
          - *axe_shows
          - {carry: axe, by: [0.12, 0.12]}
          - {pose: player, how: bow, seconds: 1.2}

  # Side actions.
  light_lane_lamp:
    action: Light the lamp
    areas: [glade]
    inputs: [street_lamp: {lit: false}]
    outputs: [street_lamp: {lit: true}]
    hint: One flame can be two.
    tried_with: lantern
    cues:
      - {move: player, to: street_lamp, by: [-0.4, 0.1], seconds: 0.4}
      - {face: player, to: right}
      - {move: player, height: 1, seconds: 0.8}
      - {pose: player, how: reach, seconds: 0.4}
      - {pose: street_lamp, props: {lit: true}}
      - {pose: player, how: stand}
      - {wait: 0.4}
      - {move: player, by: [-0.5, 0.1], height: 0}
    outcomes:
      lit:
        formerly: [light_lane_lamp]
        affect: [0.12, 0.05]
        text: Now Mam has something to see by.
        cues:
          - {pose: player, how: jump, seconds: 0.8}
      broken_rungs:
        formerly: [gather_ladder]
        affect: [-0.09, 0.1]
        text: It shows you Mam's broken ladder. You heard her land.
        cues:
          - {face: player, to: right}
          - {pose: player, how: crouch, seconds: 0.9}
      small_light:
        affect: [-0.1, -0.08]
        text: One ring of wet grass. You had not noticed how much dark there is.
        cues:
          - {light: street_lamp, size: 2.5}
          - {pose: player, how: bow, seconds: 0.6}
  ride_swing:
    action: Have one swing
    areas: [glade]
    inputs: [swing]
    outputs: [swing]
    hint: There is time for one.
    cues:
      - {move: player, to: swing, by: [0.05, 0.05], height: 0.3, hop: 0.3, seconds: 0.5}
      - {face: player, to: down}
    outcomes:
      over_the_moon:
        formerly: [ride_swing]
        affect: [0.08, 0.11]
        text: One good kick, and your boots are over the moon.
        cues:
          - {pose: player, how: swing, seconds: 1.9}
          - {move: player, by: [1.4, 0.3], height: 0, hop: 1.3, seconds: 0.7}
          - {pose: player, how: stand}
      rocking:
        affect: [0.07, -0.11]
        text: You only rock, with one toe on the ground, until the ropes stop creaking.
        cues:
          - {pose: player, how: rock, seconds: 2}
      nobody_pushes:
        affect: [-0.11, -0.07]
        text: You sit and wait for the push, from habit. It is Da who pushes.
        cues:
          - {wait: 0.9}
          - {face: player, to: up, seconds: 0.8}
          - {face: player, to: down}
          - {pose: player, how: crouch, seconds: 0.7}
  look_indoors:
    action: Stand in the porch
    areas: [glade]
    inputs: [cottage]
    outputs: [cottage]
    hint: The house looks different unlit.
    cues:
      - {move: player, to: cottage, by: [0, 0.3], seconds: 0.5}
      - {face: player, to: up}
    outcomes:
      three_bowls:
        formerly: [look_indoors]
        affect: [-0.11, -0.07]
        text: >-
          Past the blocks on the sill you can see three bowls on the table. Da's has a plate over it, to keep it warm.
        cues:
          - {move: player, by: [-0.6, 0]}
          - {face: player, to: up}
          - {move: player, height: 0.15}
          - {wait: 0.9}
          - {move: player, height: 0}
          - {pose: player, how: crouch, seconds: 0.4}
      out_of_the_wind:
        formerly: [watch_flame]
        affect: [0.06, -0.11]
        text: Out of the wind, the flame stands up straight. You breathe along with it.
        cues:
          - {face: player, to: down}
          - {pose: player, props: {flame: tall}, seconds: 1.5}
      boots:
        affect: [0.12, 0.04]
        text: Da has left a drawing in your spare boot, of a fish in your hood. You tuck it back, to come home to.
        cues:
          - {pose: player, how: crouch, seconds: 0.6}
          - {pose: player, how: stand}
          - {move: player, by: [0, 0.9], seconds: 0.4}
          - {face: player, to: down}
          - {appear: boot_drawing, at: player, by: [0.75, 0.1], height: 0.15, scale: 1.2}
          - {wait: 1.2}
      thatch_lifts:
        affect: [-0.07, 0.12]
        text: A gust gets under the thatch, and the whole roof lifts an inch, and thinks about it.
        cues:
          - {sound: rumble}
          - {shake: cottage, seconds: 1.2, meanwhile: true}
          - {pose: player, how: crouch, seconds: 1.4}
  kick_puffballs:
    action: Kick a puffball
    areas: [glade]
    inputs: [toadstools]
    outputs: [toadstools: {burst: true}]
    hint: They are ready to burst.
    cues:
      - {move: player, to: toadstools, by: [0.9, -0.05], seconds: 0.4}
      - {face: player, to: left}
      - {pose: player, how: strike, seconds: 0.6}
      - {pose: toadstools, props: {burst: true}}
    outcomes:
      in_your_face:
        formerly: [kick_puffballs]
        affect: [-0.07, 0.12]
        text: The puffball goes off in your face. You cough, and for one bad second the flame turns blue.
        cues:
          - {burst: smoke, height: 0.5}
          - {pose: player, how: tremble, props: {flame: low}}
          - {light: player, size: 4, colour: "#aab4dc", seconds: 0.9}
          - {pose: player, props: {flame: false}}
          - {light: player, size: 9.5}
      gold_smoke:
        affect: [0.1, 0.09]
        text: The puffball goes up like a cannon, and the smoke turns to gold in your light.
        cues:
          - {sound: thud}
          - {burst: smoke, at: toadstools}
          - {burst: sparks, at: toadstools, height: 0.8}
          - {pose: player, how: jump, seconds: 1.2}
      sodden:
        affect: [-0.05, -0.1]
        text: The puffball only sighs, and lies down. Everything is too wet tonight.
        cues:
          - {pose: toadstools, how: crouch}
          - {pose: player, how: bow, seconds: 1.1}
  bind_ankle_anyway:
    action: See to her ankle
    areas: [glade]
    inputs: [mam: {settled: true}, bandage]
    outputs: [mam, bandage]
    hint: That is still only a dishcloth.
    hidden: true
    cues:
      - {move: player, to: mam, by: [0.95, 0.3], seconds: 0.6}
      - {face: player, to: left}
      - {carry: bandage, by: [0.05, 0.22]}
      - {pose: player, how: pull, seconds: 1.2}
      - {pose: player, how: stand}
    outcomes:
      easier:
        affect: [0.06, -0.03]
        cues:
          - {light: mam, size: 5, seconds: 0.7}
        text: >-
          You bind the ankle properly, with a yard of linen to spare. Mam lets out a long breath.
      swollen:
        affect: [-0.04, -0.04]
        cues:
          - {shake: mam}
          - {pose: player, how: bow, seconds: 0.5}
        text: >-
          The ankle is worse than she let on. You bind it gently, and keep what linen is left.
  warm_mam_anyway:
    action: Warm her with the quilt
    areas: [glade]
    inputs: [mam: {settled: true}, quilt]
    outputs: [mam, quilt]
    hint: Mam still looks cold.
    hidden: true
    cues:
      - *to_mam
      - *face_mam
      - {carry: quilt, by: [0.1, 0.22]}
      - {pose: player, how: reach}
      - {move: quilt, to: mam, by: [-0.1, 0.2], height: 0.2, seconds: 0.5}
      - {pose: player, how: stand}
    outcomes:
      room_for_two:
        affect: [0.06, -0.03]
        cues:
          - {light: mam, size: 5, seconds: 1.1}
          - {carry: quilt, by: [0.1, 0.22]}
        text: >-
          You share the quilt until Mam stops shivering. Then she pushes it into your bag, for Da.
      cold_hands:
        affect: [-0.04, -0.04]
        cues:
          - {shake: mam, seconds: 0.9}
          - {carry: quilt, by: [0.1, 0.22]}
          - {pose: player, how: bow, seconds: 0.4}
        text: >-
          You rub Mam's hands in the quilt. They are like stones. She makes you take it along, for Da.
