# The Home Glade: get an axe. Two routes, which share what they need of Mam.
#
#   Mam's leave + her song + the fawn quieted + feverfew    -> the axe she lies on
#   Mam's leave + her song + the chest's lock freed + key   -> the axe inside
#
# At [0.5, 0.3] a fawn that is nursed gets well and comes along. Try `sad`, and do just the same things.

areas:
  glade:
    name: The Home Glade
    objective: Clear the lane
    checklist:
      - {say: Get Mam's leave, when: [mam: {settled: true}]}
      - {say: "Learn her song, to sing to Da", when: [player: {song: true}]}
      - Find an axe
    goal: axe
    exits: [{to: ferry, when: [player: {song: true}]}]
    target: [0.5, 0.3]
    tolerance: 0.15
    steps: [3, 9]
    scene: [mam, cottage, street_lamp, swing, toadstools]
    scenery: wood
    weather: wind
    exit_barrier: thorn_tree
    mending: >-
      A gust parts the bracken, and you see what was there all along: {things}.
    intro:
      - when: [fawn]
        say: >-
          The gale has thrown a thorn tree across the only lane. Da's axe would clear it, but a sick fawn has
          lain down on it. Mam is on the bench by the door, with her bad foot up.
      - >-
        The gale has thrown a thorn tree across the only lane. There is an axe in Grandad's old sea chest, if
        it will open. Mam is on the bench by the door, with her bad foot up.
    outro:
      - when: [fawn: {follows: true}]
        say: Six strokes, and the thorn gives way. Small hooves follow you through the gap.
      - when: [player: {fawn_lost: true}]
        say: You cut through the thorn, and do not look back at the bracken.
      - when: [chest: {dress: true}]
        say: You hack a gap in the thorn. You wave to Mam from the other side, and do not tell her what you saw.
      - when: [fawn: {rolled: true}]
        say: You cut through the thorn. For a long way down the lane you are listening for her.
      - >-
        You hack a gap in the thorn, just your size. Beyond it the lane runs down toward the smell of the
        marsh.
    legend:
      {m: mam, c: cottage, l: street_lamp, s: swing, t: toadstools, f: fawn, k: chest, g: grave, b: rain_butt,
       h: herb_bed, w: wasp_bank, j: jackdaw_nest, d: doe}
    decor: {V: cabbages, F: fence, B: beehive, L: logs, S: stump, G: signpost}
    map: |
      TTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTT%%TTTTTTT
      TTTTTTTTTTTTTT,,.....,,%TTTT
      TTT%%%%%%%%TT,,g,.T.j...%TTT
      TTB,L.,c,.b.%T,:..%......TTT
      TTVV..+++k...%.:.*....f..d%T
      T%.h,..+++m....:::::,,....TT
      T%FF,..:@:....*:...,,,..*.TT
      TT,,..*.:...%%.:.,,.*....%TT
      TT%.....::::::.:l...,%S%%%%T
      TT..s.......::::::::...G.%%T
      TT....,.*.%%,,..*..::::::::>
      TT%...,,...~~~~..........%%T
      TTT.t.T,..~~~~~~,%.*..w..%TT
      TTT..%.*..~~~~~~,T......%TTT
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
      - >-
        The lamplighter, in her long green coat, on a bench with one foot propped up. The gale threw her off
        her ladder.
    talk:
      - when: [mam: {emotion: distressed, asleep: false}]
        say: >-
          "I heard you the first time." She does not look up. "Give me a moment."
      - when: [mam: {emotion: pity, asleep: false}]
        say: >-
          "I saw that," she says quietly. "Poor little thing."
      - when: [mam: {asleep: true, taught: false}]
        say: She is humming in her sleep. It is the song that she sings for Da, and you ought to have it by heart.
      - when: [mam: {settled: true, taught: false}]
        say: >-
          "Not a finger on that axe until you have my song. Da must have some way to know which light is
          ours."
      - when: [mam: {asleep: true}, fawn: {sick: true}]
        say: She murmurs in her sleep. "Da's axe... under that poor fawn... quiet her, then see to her."
      - when: [mam: {asleep: true}, chest: {open: false}]
        say: She murmurs in her sleep. "Grandad's chest... the rust, and then the key."
      - when: [mam: {asleep: true}]
        say: She murmurs your name, and sleeps on.
      - when: [axe, fawn: {follows: true}]
        say: >-
          "I send you for an axe, and you come back with livestock. Well, she'll be company. East, the pair of
          you."
      - when: [axe, player: {fawn_lost: true}]
        say: >-
          "You stayed with her. It's all that there is to do, sometimes. Now go east, for the ones who can be
          helped."
      - when: [axe, chest: {smashed: true}]
        say: >-
          "It was only a box," she says, and says it again. "Take the lane east."
      - when: [axe]
        say: >-
          "That's an axe. Carry it head down, and take the lane east. Go on, before I change my mind."
      - when: [mam: {settled: false}, quilt]
        say: >-
          "You're not going anywhere until we've had this out. And I'm perished. Where did my quilt blow to?"
      - when: [mam: {settled: false}, bandage]
        say: >-
          "You're not going until we've had this out. The ankle's nothing. There's a bandage somewhere, if you
          must."
      - when: [mam: {settled: false}, spyglass]
        say: >-
          "You're not going until I know it's as bad as they say. Find my spyglass and bring it here."
      - when: [mam: {settled: false}]
        say: >-
          "All the way to the coast, at your age? Nobody touches an axe or that lane until we've had this
          out."
      - when: [fawn: {still: false}]
        say: >-
          "Da left his axe in the bracken, and a sick fawn's lain down on it. Quiet her, or she'll kick."
      - when: [fawn, feverfew]
        say: >-
          "That's feverfew you have. Take it to her."
      - when: [fawn]
        say: >-
          "Feverfew for a fever. Little white daisies. There's some in the glade."
      - when: [chest: {freed: false}]
        say: >-
          "Grandad's axe is in his chest. The lock's one lump of rust: it wants grease, or a knock, or
          patience."
      - when: [chest, chest_key]
        say: >-
          "You've the key, so try it."
      - >-
        "The key? It'll be somewhere daft. Look in anything that could hide one."
  cottage:
    name: Cottage
    isa: landmark
    description: Your own thatched cottage, with its round window dark and no smoke in the chimney.
  street_lamp:
    name: Lane lamp
    isa: landmark
    description:
      - when: [street_lamp: {lit: true}]
        say: An iron lamp on a post, burning again.
      - An iron lamp on a post, blown out like all the rest. Mam's ladder lies broken under it.
  swing:
    name: Swing
    isa: landmark
    description: A plank on two ropes, in a frame that Da built. It is still moving from the gale.
  toadstools:
    name: Puffballs
    isa: landmark
    description:
      - when: [toadstools: {burst: true}]
        say: A ring of puffballs, one of them still smoking.
      - A ring of fat white puffballs, ripe to bursting.


  # For Mam.
  quilt:
    name: Patchwork quilt
    isa: loose
    description: Blown off the line, and nearly dry. Mam is shivering on her bench.
  bandage:
    name: Bandage
    isa: loose
    description: A roll of clean linen. Mam has not let anyone see that ankle.
  spyglass:
    name: Spyglass
    isa: loose
    description: Mam's brass spyglass. From her bench you can just see the sea.


  # For the fawn, who is in 00_story.yaml.
  apple:
    name: Windfall apple
    isa: loose
    description: Red and sweet. No deer could think of kicking with this under her nose.
  herb_bed:
    name: Herb bed
    description: Mam's herbs, in a wattle border. The small white daisies are feverfew, good for a fever.
  wasp_bank:
    name: Wasps' bank
    description:
      - when: [wasp_bank: {picked: true}]
        say: The wasps have not forgiven you.
      - Feverfew grows on this earth bank, right beside a humming grey nest.
  grave:
    name: Gran's grave
    description:
      - when: [grave: {picked: true}]
        say: A small mossy headstone, and bare earth.
      - A small mossy headstone. The white daisies that you planted on it are feverfew.
  feverfew:
    name: Feverfew
    isa: earned
    unique: true
    description: A bunch of bitter white daisies. It will cool a sick animal, once she lies still.
  doe:
    name: Doe
    personality: {conscientiousness: 0.3, extraversion: -0.6, agreeableness: 0.2, neuroticism: 0.5}
    likes: {fawn: 1}
    description:
      - when: [doe: {came: true}]
        say: A thin brown doe, who has done all that she is going to.
      - A thin brown doe at the edge of the trees. She could quiet the fawn, if you gave her room.


  # For the chest.
  chest:
    name: Grandad's chest
    unique: true
    description:
      - when: [chest: {smashed: true}]
        say: Grandad's chest, with a hole the shape of your boots where the carved ship was.
      - when: [chest: {open: true}]
        say: An iron-bound sea chest, open and empty.
      - when: [chest: {freed: true}, mam: {settled: false}]
        say: The rust is off the lock. But nobody touches an axe without Mam's leave.
      - when: [chest: {freed: true}, mam: {taught: false}]
        say: The rust is off the lock. But Mam has a song to teach you before you touch the axe.
      - when: [chest: {freed: true}]
        say: The rust is off the lock. Now it wants its key.
      - >-
        An iron-bound sea chest with Grandad's axe inside. The lock is rusted solid: it needs grease, a knock
        or patience.
  tallow:
    name: Candle end
    isa: loose
    description: A greasy stub of tallow, just the thing for a rusty lock.
  cobble:
    name: Cobblestone
    isa: loose
    description: A stone the size of a loaf. It would knock the rust off anything.
  jackdaw_nest:
    name: Jackdaw's nest
    description:
      - when: [jackdaw_nest: {searched: true}]
        say: Only spoons in it now.
      - A heap of sticks on top of a dead trunk. Something key-shaped glints in it.
  old_coat:
    name: Grandad's coat
    description:
      - when: [old_coat: {searched: true}]
        say: Grandad's oilskin, with its pocket hanging out.
      - His oilskin, still on the scarecrow's pole. He kept his keys in the left pocket.
  rain_butt:
    name: Rain butt
    description:
      - when: [rain_butt: {searched: true}]
        say: A barrel with the moon in it.
      - A barrel brimming with rain. There is a key on the bottom.
  chest_key:
    name: Iron key
    isa: earned
    unique: true
    description: It has an anchor on the bow, like Grandad's chest.

rules:
  # Need: Mam's leave.
  promise_mam:
    action: Ask her to let you go
    areas: [glade]
    inputs: [mam: {settled: false}]
    outputs: [mam: {settled: true}]
    hint: Mam needs to hear that you will come back.
    outcomes:
      promised:
        formerly: [promise_mam]
        affect: [0.14, 0.03]
        feeling: pride
        stirs: {mam: pride}
        text: >-
          You promise to be careful. She looks at you a good while, then straightens your collar. "You'll do,"
          she says.
      sworn_in:
        formerly: [say_the_oath]
        affect: [0.22, 0.2]
        feeling: pride
        outputs: [mam: {settled: true, cheered: true}]
        stirs: {mam: triumphant}
        text: >-
          "Only a lamplighter carries that flame. Say the oath." You rattle off all nine lines without a slip,
          and Mam whoops, and thumps the bench. "Sworn in, and a year younger than I was!"
      buttoned:
        affect: [0.1, -0.22]
        feeling: comfort
        stirs: {mam: love}
        text: >-
          She pulls you down beside her, and does up your coat, one slow button after another. For a minute
          the wind is somewhere else. "Off you go," she says.
      hard_truth:
        formerly: [ask_about_da]
        affect: [-0.22, -0.12]
        feeling: sorrow
        stirs: {mam: sad}
        text: >-
          "If I go, will Da come home?" Mam has never lied to you, and she does not start now. She looks at
          the ground, and nods you toward the lane.
      guns_at_sea:
        affect: [-0.14, 0.28]
        feeling: dread
        stirs: {mam: fear}
        text: >-
          She has her mouth open to say no when a gun thuds, far out at sea, and then another. That is how a
          boat calls for help. "Go," says Mam. "Go now."
  tuck_mam_in:
    action: Tuck her in
    areas: [glade]
    inputs: [mam: {settled: false}, quilt]
    outputs: [mam: {settled: true, asleep: true}]
    hint: Mam is cold, and her quilt is lying on the grass.
    outcomes:
      warm:
        formerly: [tuck_mam_in]
        affect: [0.12, -0.28]
        feeling: tenderness
        stirs: {mam: sleepy}
        influences: {mam: warmth}
        text: >-
          You tuck the quilt under her chin. "Go on, then," she says. She means to watch you down the lane,
          but the pain has worn her out, and her eyes are closing.
      wet_through:
        affect: [-0.16, -0.22]
        feeling: pity
        stirs: {mam: sleepy}
        text: >-
          The quilt is wet through, and she thanks you for it anyway. "Go on, then," she says. She has never
          looked old to you before.
  bind_ankle:
    action: Bind her ankle
    areas: [glade]
    inputs: [mam: {settled: false}, bandage]
    outputs: [mam: {settled: true}]
    hint: Find the bandage, and make Mam show you that ankle.
    outcomes:
      broken:
        formerly: [bind_ankle]
        affect: [-0.25, -0.15]
        feeling: sorrow
        stirs: {mam: {sad: 0.6}}
        text: >-
          It is black to the shin. You wind the linen, and neither of you says that she will never climb a
          ladder again. "You'd better go," she says.
      only_sprained:
        affect: [0.22, -0.04]
        feeling: relief
        stirs: {mam: relief}
        text: >-
          All five toes wiggle. "Up a ladder by Christmas," says Mam, admiring your knot. "Anyone who can tie
          that can go to the coast."
  show_mam_the_sea:
    action: Look out to sea together
    areas: [glade]
    inputs: [mam: {settled: false}, spyglass]
    outputs: [mam: {settled: true}]
    hint: Bring Mam her spyglass.
    outcomes:
      near_the_reef:
        formerly: [show_mam_the_sea]
        affect: [-0.14, 0.26]
        feeling: dread
        stirs: {mam: fear}
        text: >-
          Lightning, and in it seven tiny sails, much too near the reef. Mam's fingers dig into your arm.
          "Run."
      all_afloat:
        affect: [0.14, 0.26]
        feeling: hope
        stirs: {mam: hopeful}
        text: >-
          Lightning, and in it seven tiny sails, every one upright! "That's your Da in front," says Mam. "He's
          buying you time. Run!"
  defy_mam:
    action: Shout that you're going anyway
    tags: [cruel]
    areas: [glade]
    inputs: [mam: {settled: false}]
    outputs: [mam: {settled: true}]
    hint: Mam will not say yes. You could go without it.
    outcomes:
      shouted:
        formerly: [defy_mam]
        affect: [-0.25, 0.25]
        feeling: shame
        stirs: {mam: distressed}
        text: >-
          "You're the one who fell!" you shout. It comes out far louder than you meant. White in the face, she
          points at the lane.
      no_answer:
        affect: [-0.12, -0.05]
        feeling: shame
        stirs: {mam: {distressed: 0.6}}
        text: >-
          "You can't even stand up to stop me." It is quite true. She looks at her foot, and says that you had
          better go, then.

  # Need: Mam's song. Every outcome gives both of its lines, and what it is for.
  learn_song:
    action: Learn her song
    areas: [glade]
    inputs: [mam: {taught: false}]
    outputs: [mam: {taught: true}, player: {song: true}]
    hint: Mam has a song that Da would know anywhere. You will need it at the sea.
    outcomes:
      both_voices:
        affect: [0.2, 0.14]
        feeling: delight
        text:
          - when: [mam: {asleep: true}]
            say: >-
              Even asleep she sings it, as she does every night at the gate: "Who's that out so late, so
              late?" You growl Da's answer, "Only me, love. Leave the gate," and she grins. He will know your
              light by that!
          - >-
            "There'll be false lights out. Sing this, and Da will know ours." It is her song from the gate,
            every night: "Who's that out so late, so late?" She does his answer too, right down in her boots.
            "Only me, love. Leave the gate."
      by_heart:
        affect: [0.12, -0.18]
        feeling: tenderness
        text:
          - when: [mam: {asleep: true}]
            say: >-
              She is murmuring what she sings at the gate: "Who's that out so late, so late?" You whisper Da's
              answer, "Only me, love. Leave the gate," and her face goes smooth. Sing that, and he will know
              which light is yours.
          - >-
            "Sing this, and Da will know which light is ours." It is her song from the gate, and she gives it
            to you softly, into your hair: "Who's that out so late, so late?" You have fallen asleep to his
            answer all your life. "Only me, love. Leave the gate."
      leaves_a_gap:
        affect: [-0.18, -0.14]
        feeling: longing
        text:
          - when: [mam: {asleep: true}]
            say: >-
              She sings it in her sleep: "Who's that out so late, so late?" Then she waits for Da's line,
              "Only me, love. Leave the gate." She is still waiting. You will have to take it to the sea, and
              ask him.
          - >-
            "Da will know our light by this," says Mam, and sings what she sings every night at the gate.
            "Who's that out so late, so late?" She stops, from habit, and looks at the lane. In the end she
            has to tell you his line herself. "Only me, love. Leave the gate."
      louder:
        affect: [-0.12, 0.2]
        feeling: dread
        text:
          - when: [mam: {asleep: true}]
            say: >-
              "Who's that out so late, so late?" She is crying it out in her sleep, and will not stop until
              you give Da's answer: "Only me, love. Leave the gate." You must sing it to him, so that he knows
              your light.
          - >-
            It is what she sings at the gate every night: "Who's that out so late, so late?" And Da sings
            back, "Only me, love. Leave the gate." "He'll know our light from a wrecker's by that," says Mam.
            "Again, and louder. He'll be among the breakers by then."

  # The fawn's route. Need: quiet her.
  hum_to_fawn:
    action: Try to quiet the fawn
    areas: [glade]
    inputs: [fawn: {sick: true, still: false}]
    outputs: [fawn: {still: true}]
    hint: The fawn is frightened. What does Mam do when you are?
    outcomes:
      lulled:
        formerly: [hum_to_fawn]
        affect: [0.12, -0.2]
        feeling: tenderness
        outputs: [fawn: {still: true, lulled: true}]
        stirs: {fawn: calm}
        text: >-
          You hum the going-to-bed song, over and over. The kicking slows, and her chin sinks onto your knee.
      curious:
        affect: [0.18, 0.16]
        feeling: delight
        stirs: {fawn: liking}
        text: >-
          You get down on all fours and bleat. She is so astonished that she forgets to kick, and stretches
          out her neck to smell your hair.
      near_miss:
        affect: [0.02, 0.26]
        feeling: alarm
        text: >-
          A hoof whistles past your ear. You duck in under the next one, get an arm round her, and hold on
          until both your hearts slow down.
      split_lip:
        affect: [-0.2, 0.25]
        feeling: pain
        outputs: [fawn: {still: true, pinned: true}]
        stirs: {fawn: fear}
        text: >-
          Thunder cracks just as you reach her. She screams, a hoof splits your lip, and she thrashes until
          she has nothing left.
      spent:
        formerly: [outlast_fawn]
        affect: [-0.18, -0.15]
        feeling: pity
        outputs: [fawn: {still: true, spent: true}]
        stirs: {fawn: {distress: 0.6}}
        text: >-
          Nothing that you say reaches her. But the kicks get smaller, and smaller, until they only stir the
          bracken.
  offer_apple:
    action: Offer the apple
    areas: [glade]
    inputs: [fawn: {sick: true, still: false}, apple]
    outputs: [fawn: {still: true}]
    hint: A windfall apple might win the fawn over.
    outcomes:
      takes_it:
        formerly: [offer_apple]
        affect: [0.17, 0.05]
        feeling: delight
        stirs: {fawn: liking}
        text: A nose comes out, then a long tongue. She takes the apple, and licks your wrist for the juice.
      cannot_eat:
        affect: [-0.2, -0.08]
        feeling: pity
        stirs: {fawn: {distress: 0.5}}
        text: >-
          She wants it, and cannot lift her head. She lies still with her nose against it, breathing in the
          smell.
  call_doe:
    action: Stand back, and let her come
    areas: [glade]
    inputs: [doe: {came: false}, fawn: {sick: true, still: false}]
    outputs: [fawn: {still: true}, doe: {came: true}]
    hint: The doe will not come while you stand so near.
    outcomes:
      washes_her:
        affect: [0.16, -0.22]
        feeling: tenderness
        stirs: {fawn: calm}
        text: >-
          It is not her fawn, but she comes anyway, and washes it from ears to tail. By the end it has
          forgotten how to kick.
      turns_away:
        affect: [-0.24, -0.14]
        feeling: pity
        stirs: {fawn: lonely}
        text: >-
          She comes, and smells the fever, and walks back to the trees. The fawn watches her go, and after
          that she lies quite still.
  pin_fawn:
    action: Pin her down
    tags: [cruel]
    areas: [glade]
    inputs: [fawn: {sick: true, still: false}]
    outputs: [fawn: {still: true, pinned: true}]
    hint: You are heavier than the fawn is.
    outcomes:
      screams:
        formerly: [pin_fawn]
        affect: [-0.25, 0.27]
        feeling: shame
        stirs: {fawn: fear}
        text: >-
          You throw yourself across her. She screams, a hoof splits your lip, and her heart hammers under you
          until she gives up.
      gives_up:
        affect: [-0.12, 0.05]
        feeling: shame
        stirs: {fawn: fear}
        text: >-
          You kneel on her neck. She gets in one kick, to your lip, and then she stops, as hunted things do.

  # Need: feverfew.
  pick_feverfew:
    action: Pick feverfew
    areas: [glade]
    inputs: [herb_bed: {picked: false}, fawn: {sick: true, dead: false, rolled: false}]
    outputs: [feverfew, herb_bed: {picked: true}, fawn]
    hint: Mam grows something for fevers.
    outcomes:
      fresh:
        formerly: [pick_feverfew]
        affect: [0.12, -0.02]
        feeling: hope
        text: You know it by the leaf, as Mam taught you. It smells pleasantly of rain.
      plenty:
        affect: [0.2, 0.18]
        feeling: delight
        text: >-
          The gale has flattened the whole bed, all but one clump. It is the feverfew, in full flower, as if
          it had been waiting for you!
      moths:
        affect: [0.06, -0.24]
        feeling: quiet
        text: >-
          It is still down here, behind the wattle. You pick a stem at a time, so as not to wake the moths.
      trampled:
        affect: [-0.2, -0.12]
        feeling: dismay
        text: The gale has been here first. Out of a whole summer's growing you find three bruised leaves.
      branch_falls:
        affect: [-0.14, 0.27]
        feeling: fright
        text: >-
          You have just got your hand round it when a bough comes down across the bed, close enough to comb
          your hair.
  brave_wasps:
    action: Snatch the feverfew
    areas: [glade]
    inputs: [wasp_bank: {picked: false}, fawn: {sick: true, dead: false, rolled: false}]
    outputs: [feverfew, wasp_bank: {picked: true}, fawn]
    hint: There is feverfew by the wasps' nest. Be quick.
    outcomes:
      chased:
        formerly: [brave_wasps]
        affect: [-0.05, 0.24]
        feeling: alarm
        text: >-
          One grab, and the whole bank roars. You run twice round the pond with wasps in your hair, and the
          feverfew in your fist.
      too_quick:
        affect: [0.17, 0.22]
        feeling: thrill
        text: In, snatch, and away! The wasps pour out in a fury, and attack the place where you were.
      stung:
        affect: [-0.22, 0.2]
        feeling: pain
        text: >-
          You get the feverfew, and the wasps get your wrist, your neck and one eyelid. You can feel your
          pulse in all three.
  strip_grave:
    action: Pick the feverfew on it
    areas: [glade]
    inputs: [grave: {picked: false}, fawn: {sick: true, dead: false, rolled: false}]
    outputs: [feverfew, grave: {picked: true}, fawn]
    hint: You planted feverfew once, for Gran.
    outcomes:
      bare_earth:
        formerly: [strip_grave]
        affect: [-0.22, -0.2]
        feeling: sorrow
        text: It comes up roots and all. Without it, the grave is only a stone and a patch of cold mud.
      gran_would:
        affect: [0.16, -0.16]
        feeling: comfort
        text: >-
          Gran nursed every lame thing in this wood. You can all but hear her telling you to take the lot, and
          be quick about it.

  # Finish with the fawn.
  heal_fawn:
    action: Feed her the feverfew
    areas: [glade]
    inputs: [fawn: {sick: true, still: true}, feverfew, mam: {settled: true, taught: true}]
    outputs: [axe, fawn: {sick: false, follows: true}, mam]
    hint: The fawn is quiet, and you have what she needs.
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
              She chews, sneezes, and springs up off the axe! You brace for another hoof, but she licks your
              split lip. You are forgiven, and she is coming too.
          - when: [fawn: {spent: true}]
            say: >-
              You almost left it too long, and have to chew the leaves for her. Then she sneezes, and springs
              up off the axe! She seems to think that you are her mother now.
          - >-
            She chews, sneezes, and springs up on all four legs! There is the axe. When you pick it up she
            butts your pocket: she is coming too.
      finds_her_feet:
        affect: [0.2, 0]
        feeling: relief
        stirs: {fawn: gratitude}
        influences: {fawn: medicine}
        text: >-
          She chews, and thinks about it. One end of her gets up, and then the other. There is the axe, and
          when you walk off with it she totters after you.
      fever_breaks:
        affect: [0.2, -0.24]
        feeling: peace
        stirs: {fawn: calm}
        influences: {fawn: medicine}
        text: >-
          You feed her a leaf at a time, until her nose is cool and her breath comes slow and even. She yawns,
          steps off the axe, and leans on you. It seems to be settled that she is coming.
      leaps_away: # check: allow consumes-character
        affect: [0.06, 0.26]
        feeling: excitement
        outputs: [axe, mam]
        text: >-
          It is so bitter that she goes straight up in the air, cured or furious, and is over the hedge in two
          bounds. The axe is yours, and your heart is thumping.
      mother_comes: # check: allow consumes-character
        formerly: [return_fawn]
        affect: [-0.04, -0.22]
        feeling: longing
        outputs: [axe, mam]
        stirs: {fawn: relief}
        text: >-
          You give her the leaves, and sit back. By and by the fever smell is gone, and a doe calls from the
          trees, and the fawn gets up and goes to her. She does not look round, and you had already thought of
          a name. You pick up the axe.
      too_weak:
        affect: [-0.26, -0.16]
        feeling: sorrow
        outputs: [axe, fawn: {rolled: true}, player: {fawn_left: true}, mam]
        stirs: {fawn: lonely}
        text: >-
          She swallows a little, and nothing changes. You lift her off the axe, and she weighs no more than
          the coat you would cover her with, if you could spare it. You cannot stay to see how it ends.
      bolts: # check: allow consumes-character
        affect: [-0.24, 0.3]
        feeling: dread
        outputs: [axe, mam]
        text: >-
          She has one mouthful down when a fox barks, very near. She bolts, sick as she is, straight into the
          black wood. You hear her crashing, and something lighter running behind. The axe is still warm.
      too_late:
        formerly: [sit_with_fawn]
        affect: [-0.36, -0.18]
        feeling: grief
        outputs: [axe, fawn: {dead: true}, player: {fawn_lost: true}, mam]
        stirs: {fawn: distress}
        text: >-
          She cannot swallow. You hold her head while the breaths get further apart, and after a time you
          notice that you are waiting for one that is not coming. You slide the axe out.
  leave_fawn:
    action: Force her off the axe
    tags: [cruel]
    areas: [glade]
    inputs: [fawn: {sick: true, still: true}, mam: {settled: true, taught: true}]
    outputs: [axe, player: {hard: true}, fawn: {rolled: true}, mam]
    hint: The axe is what you came for.
    outcomes:
      rolled:
        formerly: [leave_fawn]
        affect: [-0.3, -0.12]
        feeling: shame
        stirs: {fawn: lonely}
        text: >-
          You tip her into the wet and take it. She tries to crawl back to the warm place, and you let her
          try.
      driven_off: # check: allow consumes-character
        formerly: [drive_fawn_off]
        affect: [-0.3, 0.25]
        feeling: shame
        outputs: [axe, player: {hard: true}, mam]
        stirs: {fawn: terrified}
        text:
          - when: [fawn: {lulled: true}]
            say: >-
              She would lie on your knee all night, and you have not got all night. You thrust the lantern at
              her face, and she crashes away through the thorns, crying. The axe is still warm.
          - >-
            You thrust the lantern at her face. She bolts, sick as she is, and crashes away through the
            thorns, crying. The axe is still warm.
      limps_off: # check: allow consumes-character
        affect: [0.02, 0.1]
        feeling: unease
        outputs: [axe, player: {hard: true}, mam]
        text: >-
          You haul on the handle until she slides off it. She finds that she can stand after all, and trots
          away into the wood, no thanks to you. You would rather Mam had not been looking.

  # The chest's route. Need: free the lock.
  scrape_lock:
    action: Work at the rusty lock
    areas: [glade]
    inputs: [chest: {freed: false}]
    outputs: [chest: {freed: true}]
    hint: Fingernails will shift rust, in the end.
    outcomes:
      flake_by_flake:
        formerly: [scrape_lock]
        affect: [-0.14, -0.14]
        feeling: weariness
        text: Flake by flake, with sore, cold fingers. Grandad never let it get like this.
      grandads_trick:
        affect: [0.16, -0.1]
        feeling: comfort
        text: >-
          Spit, a twig, and a little patience: it was how Grandad did everything. The rust lifts off in one
          piece, like the skin off cocoa.
      springs:
        affect: [0.06, 0.22]
        feeling: excitement
        text: >-
          You give it one twist too many, and the whole crust goes off like a mousetrap. Bits of it are still
          coming down.
      torn_nail:
        affect: [-0.2, 0.24]
        feeling: pain
        text: >-
          The rust gives all at once, and takes your thumbnail with it. You stuff your fist in your mouth, so
          that Mam will not hear.
  grease_lock:
    action: Grease the lock
    areas: [glade]
    inputs: [chest: {freed: false}, tallow]
    outputs: [chest: {freed: true}]
    hint: A candle end would ease that rust.
    outcomes:
      wipes_away:
        formerly: [grease_lock]
        affect: [0.08, -0.18]
        feeling: quiet
        text: You work the tallow in with your thumb, round and round, until the rust wipes away.
      last_candle:
        affect: [-0.18, -0.15]
        feeling: sorrow
        text: >-
          It works, and it uses up the whole stub. That was the candle that Mam keeps in the window for Da.
  knock_lock:
    action: Hammer the lock
    areas: [glade]
    inputs: [chest: {freed: false}, cobble]
    outputs: [chest: {freed: true}]
    hint: Rust gives way to a good-sized stone.
    outcomes:
      thumb:
        formerly: [knock_lock]
        affect: [-0.15, 0.25]
        feeling: pain
        text: >-
          Clang! Clang! The third blow catches your thumb, and every rook in the wood goes up shrieking. The
          rust falls off in scabs.
      one_blow:
        affect: [0.14, 0.2]
        feeling: pride
        text: >-
          One blow, dead centre, and the rust drops off like a crab's old shell. You look round to see who
          saw.

  # Need: the key.
  climb_for_key:
    action: Climb to the nest
    areas: [glade]
    inputs: [jackdaw_nest: {searched: false}, chest: {open: false}]
    outputs: [chest_key, jackdaw_nest: {searched: true}, chest]
    hint: Jackdaws steal whatever shines.
    outcomes:
      spoons:
        formerly: [climb_for_key]
        affect: [0.15, 0.22]
        feeling: thrill
        text: >-
          Up you go, with the trunk swaying and the jackdaw swearing. Two spoons, a thimble, and the key! You
          jump the last six feet.
      trunk_goes:
        affect: [-0.16, 0.3]
        feeling: fright
        text: >-
          You have the key in your teeth when the trunk lets out a groan and starts to go. You jump, and it
          comes down behind you like a door slamming.
      above_the_wind:
        affect: [0.08, -0.14]
        feeling: quiet
        text: >-
          The jackdaw is asleep. You ease the key out from under her, and she mutters, and settles on the
          spoons.
  search_coat:
    action: Feel in the pocket
    areas: [glade]
    inputs: [old_coat: {searched: false}, chest: {open: false}]
    outputs: [chest_key, old_coat: {searched: true}, chest]
    hint: Grandad always had his keys on him.
    outcomes:
      peppermint:
        formerly: [search_coat]
        affect: [-0.2, -0.15]
        feeling: sorrow
        text: The key, and half a peppermint that he was saving for you. The coat has stopped smelling of him.
      still_warm:
        affect: [0.17, -0.15]
        feeling: comfort
        text: >-
          You have to put your arm right down the sleeve, and it is like being hugged. There is the key, and a
          peppermint to go with it.
  fish_for_key:
    action: Reach down for the key
    areas: [glade]
    inputs: [rain_butt: {searched: false}, chest: {open: false}]
    outputs: [chest_key, rain_butt: {searched: true}, chest]
    hint: Something is lying in the rain butt.
    outcomes:
      through_the_moon:
        formerly: [fish_for_key]
        affect: [0.1, -0.18]
        feeling: quiet
        text: You wait for the water to settle, and reach down through the moon. The key is cool and smooth.
      drowned_wren:
        affect: [-0.2, -0.05]
        feeling: pity
        text: >-
          Your fingers find the key, and then something small and soft. It is a wren. The gale must have blown
          her in.
      something_moves:
        affect: [-0.1, 0.24]
        feeling: alarm
        text: >-
          You are in to the armpit when something down there kicks. You come up with the key, a frog, and a
          shriek.

  # Finish with the chest.
  unlock_chest:
    action: Unlock the chest
    areas: [glade]
    inputs: [chest: {freed: true, open: false}, chest_key, mam: {settled: true, taught: true}]
    outputs: [axe, chest: {open: true}, mam]
    hint: The lock is free, and you have its key.
    outcomes:
      oiled_cloth:
        formerly: [unlock_chest]
        affect: [0.22, -0.22]
        feeling: comfort
        text: >-
          The lid lifts without a sound. The axe lies in oiled cloth, put away carefully for whoever would
          need it next.
      your_name:
        affect: [0.24, 0]
        feeling: pride
        text: >-
          The axe lies on top, with a label in Grandad's square writing. It has your name on it, and under
          that: WHEN BIG ENOUGH.
      only_tools:
        affect: [0, -0.22]
        feeling: quiet
        text: >-
          Twine, fish hooks and a smell of tar. You lift out the axe, and put everything else back just as he
          left it.
      goes_off:
        affect: [0.06, 0.26]
        feeling: excitement
        text: >-
          The lid flies up, and so does Grandad's old signal rocket, right through the branches. By its green
          light you snatch up the axe.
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
      his_last_log:
        affect: [-0.24, 0.3]
        feeling: dread
        outputs: [axe, chest: {open: true, dress: true}, mam]
        text: >-
          Under the axe is the almanac from the night that Grandad drowned, with his own ring round the tide.
          You know tonight's by heart. It is the same tide, and it has begun.
  smash_chest:
    action: Stamp the lid in
    tags: [cruel]
    areas: [glade]
    inputs: [chest: {freed: true, open: false}, mam: {settled: true, taught: true}]
    outputs: [axe, chest: {open: true, smashed: true}, mam]
    hint: There is no key, but the lid is old.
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
      one_jump:
        affect: [0.04, 0.24]
        feeling: excitement
        stirs: {mam: {distressed: 0.5}}
        text: >-
          It takes one jump, and makes a tremendous noise. You had always wanted to, and you will think about
          Grandad tomorrow.
      splinters:
        affect: [-0.14, -0.1]
        feeling: shame
        stirs: {mam: {sad: 0.6}}
        text: >-
          It is rotten, and gives way without a sound. The ship that Grandad carved lies in three pieces.
          Nobody says anything.

  # Side actions.
  light_lane_lamp:
    action: Light the lamp
    areas: [glade]
    inputs: [street_lamp: {lit: false}]
    outputs: [street_lamp: {lit: true}]
    hint: One flame can be two.
    outcomes:
      lit:
        formerly: [light_lane_lamp]
        affect: [0.12, 0.05]
        text: You shin up the post and share your flame. Now Mam has something to see by.
      broken_rungs:
        formerly: [gather_ladder]
        affect: [-0.09, 0.1]
        text: >-
          You shin up and light it, and it shows you Mam's ladder. The top rung has snapped clean through. It
          is a long way down from there, and you heard her land.
      small_light:
        affect: [-0.1, -0.08]
        text: It lights one ring of wet grass. You had not noticed, until then, how much dark there is.
  ride_swing:
    action: Have one swing
    areas: [glade]
    inputs: [swing]
    outputs: [swing]
    hint: There is time for one.
    outcomes:
      over_the_moon:
        formerly: [ride_swing]
        affect: [0.08, 0.11]
        text: One good kick, and your boots are over the moon.
      rocking:
        affect: [0.07, -0.11]
        text: You only rock, with one toe on the ground, until the ropes stop creaking.
      nobody_pushes:
        affect: [-0.11, -0.07]
        text: You sit and wait for the push, from habit. It is Da who pushes.
  look_indoors:
    action: Stand in the porch
    areas: [glade]
    inputs: [cottage]
    outputs: [cottage]
    hint: The house looks different unlit.
    outcomes:
      three_bowls:
        formerly: [look_indoors]
        affect: [-0.11, -0.07]
        text: >-
          Through the window you can see three bowls on the table. Da's has a plate over it, to keep it warm.
      out_of_the_wind:
        formerly: [watch_flame]
        affect: [0.06, -0.11]
        text: Out of the wind, the flame stands up straight. You breathe along with it.
      boots:
        affect: [0.12, 0.04]
        text: Da has left a note in your boot, as he does. It is a drawing of a fish, in your hood.
      thatch_lifts:
        affect: [-0.07, 0.12]
        text: A gust gets under the thatch, and the whole roof lifts an inch, and thinks about it.
  kick_puffballs:
    action: Kick a puffball
    areas: [glade]
    inputs: [toadstools]
    outputs: [toadstools: {burst: true}]
    hint: They are ready to burst.
    outcomes:
      in_your_face:
        formerly: [kick_puffballs]
        affect: [-0.07, 0.12]
        text: It goes off in your face. You cough, and for one bad second the flame turns blue.
      gold_smoke:
        affect: [0.1, 0.09]
        text: It goes up like a cannon, and the smoke turns to gold in your light.
      sodden:
        affect: [-0.05, -0.1]
        text: It only sighs, and lies down. Everything is too wet tonight.
