# The Home Glade: get an axe. Two routes, which share their first need.
#
#   Mam's leave + the fawn quieted (+ feverfew)   -> the axe she lies on
#   Mam's leave + the chest's lock freed (+ key)  -> the axe inside
#
# At [0.5, 0.3] the fawn is healed and comes along. Try [0.5, -0.55] for the chest, or `fearful`.

areas:
  glade:
    name: The Home Glade
    objective: Clear the lane
    checklist:
      - {say: Get Mam's leave, when: [mam: {settled: true}]}
      - Find an axe
    goal: axe
    target: [0.5, 0.3]
    tolerance: 0.15
    steps: [3, 9]
    scene: [mam, cottage, street_lamp, swing, toadstools]
    scenery: wood
    weather: wind
    exit_barrier: thorn_tree
    mending: >-
      A gust parts the bracken, and you see what was there all along: {things}.
    intro: >-
      The gale has thrown a thorn tree across the only lane. You will need an axe. Mam is on the bench by the
      door, with her bad foot up.
    outro:
      - when: [fawn: {follows: true}]
        say: Six strokes, and the thorn gives way. Small hooves follow you through the gap.
      - when: [player: {fawn_lost: true}]
        say: You cut through the thorn, and do not look back at the bracken.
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
      - when: [fawn, herb_source]
        say: >-
          "Feverfew for a fever. Little white daisies. There's some in the glade."
      - when: [fawn]
        say: >-
          "There's no feverfew left, love. Go back to her and do what you must."
      - when: [chest: {freed: false}]
        say: >-
          "Grandad's axe is in his chest. The lock's one lump of rust: it wants grease, or a knock, or
          patience."
      - when: [chest, chest_key]
        say: >-
          "You've the key, so try it."
      - when: [chest, key_place]
        say: >-
          "The key? It'll be somewhere daft. Look in anything that could hide one."
      - >-
        "That key's long gone. You'll have to break the lid."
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
  herb_source: {abstract: true}
  apple:
    name: Windfall apple
    isa: loose
    description: Red and sweet. No deer could think of kicking with this under her nose.
  herb_bed:
    name: Herb bed
    isa: herb_source
    description: Mam's herbs, in a wattle border. The small white daisies are feverfew, good for a fever.
  wasp_bank:
    name: Wasps' bank
    isa: herb_source
    description:
      - when: [wasp_bank: {picked: true}]
        say: The wasps have not forgiven you.
      - Feverfew grows on this earth bank, right beside a humming grey nest.
  grave:
    name: Gran's grave
    isa: herb_source
    description:
      - when: [grave: {picked: true}]
        say: A small mossy headstone, and bare earth.
      - A small mossy headstone. The white daisies that you planted on it are feverfew.
  feverfew:
    name: Feverfew
    isa: earned
    description: A bunch of bitter white daisies. It will cool a sick animal, once she lies still.
  doe:
    name: Doe
    personality: {conscientiousness: 0.3, extraversion: -0.6, agreeableness: 0.2, neuroticism: 0.5}
    likes: {fawn: 1}
    description: >-
      A thin brown doe at the edge of the trees. She will come for her fawn once it is quiet and has had its
      medicine.


  # For the chest.
  key_place: {abstract: true}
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
      - when: [chest: {freed: true}, key_place]
        say: The rust is off the lock. Now it wants its key.
      - when: [chest: {freed: true}]
        say: The rust is off, and the lid has lifted a crack. There is no key, but you could stamp it in.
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
    isa: key_place
    description:
      - when: [jackdaw_nest: {searched: true}]
        say: Only spoons in it now.
      - A heap of sticks on top of a dead trunk. Something key-shaped glints in it.
  old_coat:
    name: Grandad's coat
    isa: key_place
    description:
      - when: [old_coat: {searched: true}]
        say: Grandad's oilskin, with its pocket hanging out.
      - His oilskin, still on the scarecrow's pole. He kept his keys in the left pocket.
  rain_butt:
    name: Rain butt
    isa: key_place
    description:
      - when: [rain_butt: {searched: true}]
        say: A barrel with the moon in it.
      - A barrel brimming with rain. There is a key on the bottom.
  chest_key:
    name: Iron key
    isa: earned
    description: It has an anchor on the bow, like Grandad's chest.

rules:
  # Need: Mam's leave. The first two are the player's own choice.
  promise_mam:
    action: Promise to be careful
    areas: [glade]
    inputs: [mam: {settled: false}]
    outputs: [mam: {settled: true}]
    affect: [0.15, 0.05]
    stirs: {mam: pride}
    hint: Mam needs to hear that you will come back.
    text: You promise. She looks at you a good while, then straightens your collar. "You'll do," she says.
  defy_mam:
    action: Shout that you're going anyway
    areas: [glade]
    inputs: [mam: {settled: false}]
    outputs: [mam: {settled: true}]
    affect: [-0.25, 0.25]
    stirs: {mam: distressed}
    hint: Mam will not say yes. You could go without it.
    text: >-
      "You're the one who fell!" you shout. It comes out far louder than you meant. White in the face, she
      points at the lane.
  tuck_mam_in:
    action: Tuck her in
    areas: [glade]
    inputs: [mam: {settled: false}, quilt]
    outputs: [mam: {settled: true, asleep: true}]
    affect: [0.1, -0.3]
    stirs: {mam: sleepy}
    influences: {mam: warmth}
    hint: Mam is cold, and her quilt is lying on the grass.
    text: You tuck the quilt under her chin. "Go on, then," she yawns, and her breathing slows and deepens.
  bind_ankle:
    action: Bind her ankle
    areas: [glade]
    inputs: [mam: {settled: false}, bandage]
    outputs: [mam: {settled: true}]
    affect: [-0.25, -0.15]
    stirs: {mam: {sad: 0.6}}
    hint: Find the bandage, and make Mam show you that ankle.
    text: >-
      It is black to the shin. You wind the linen, and neither of you says that she will never climb a ladder
      again. "You'd better go," she says.
  show_mam_the_sea:
    action: Look out to sea together
    areas: [glade]
    inputs: [mam: {settled: false}, spyglass]
    outputs: [mam: {settled: true}]
    affect: [-0.1, 0.25]
    stirs: {mam: fear}
    hint: Bring Mam her spyglass.
    text: >-
      Lightning, and in it seven tiny sails, much too near the reef. Mam's fingers dig into your arm. "Run."
  ask_about_da:
    action: Ask if Da will come home
    areas: [glade]
    inputs: [mam: {settled: false}]
    outputs: [mam: {settled: true}]
    affect: [-0.2, -0.05]
    stirs: {mam: sad}
    offer: planned
    hint: There is a question that neither of you has asked.
    text: >-
      Mam has never lied to you, and she does not start now. She looks at the ground, and nods you toward the
      lane.
  say_the_oath:
    action: Say the lamplighter's oath
    areas: [glade]
    inputs: [mam: {settled: false}]
    outputs: [mam: {settled: true, cheered: true}]
    affect: [0.2, 0.15]
    stirs: {mam: triumphant}
    offer: planned
    hint: Mam would let a real lamplighter go. You know the words.
    text: >-
      You rattle off all nine lines without a slip. Mam whoops, and thumps the bench. "Sworn in, and a year
      younger than I was!"


  # The fawn's route. Need: quiet her.
  hum_to_fawn:
    action: Hum to her
    areas: [glade]
    inputs: [fawn: {sick: true, still: false}]
    outputs: [fawn: {still: true, lulled: true}]
    affect: [0.1, -0.2]
    stirs: {fawn: calm}
    offer: planned
    hint: The fawn is frightened. What does Mam do when you are?
    text: You hum the going-to-bed song, over and over. The kicking slows, and her chin sinks onto your knee.
  offer_apple:
    action: Offer the apple
    areas: [glade]
    inputs: [fawn: {sick: true, still: false}, apple]
    outputs: [fawn: {still: true}]
    affect: [0.15, 0.05]
    stirs: {fawn: liking}
    hint: A windfall apple might win the fawn over.
    text: A nose comes out, then a long tongue. She takes the apple, and licks your wrist for the juice.
  outlast_fawn:
    action: Wait until she is too weak to kick
    areas: [glade]
    inputs: [fawn: {sick: true, still: false}]
    outputs: [fawn: {still: true, spent: true}]
    affect: [-0.15, -0.15]
    stirs: {fawn: {distress: 0.6}}
    offer: planned
    hint: She cannot keep that up for long.
    text: You stand by and watch her tire. The kicks get smaller, until they only stir the bracken.
  pin_fawn:
    action: Pin her down
    areas: [glade]
    inputs: [fawn: {sick: true, still: false}]
    outputs: [fawn: {still: true, pinned: true}]
    affect: [-0.2, 0.25]
    stirs: {fawn: fear}
    offer: planned
    hint: You are heavier than the fawn is.
    text: >-
      You throw yourself across her. She screams, a hoof splits your lip, and her heart hammers under you
      until she gives up.


  # Need: feverfew.
  pick_feverfew:
    action: Pick feverfew
    areas: [glade]
    inputs: [herb_bed: {picked: false}]
    outputs: [feverfew, herb_bed: {picked: true}]
    affect: [0.1, 0]
    hint: Mam grows something for fevers.
    text: You know it by the leaf, as Mam taught you. It smells pleasantly of rain.
  brave_wasps:
    action: Snatch the feverfew
    areas: [glade]
    inputs: [wasp_bank: {picked: false}]
    outputs: [feverfew, wasp_bank: {picked: true}]
    affect: [-0.05, 0.2]
    hint: There is feverfew by the wasps' nest. Be quick.
    text: >-
      One grab, and the whole bank roars. You run twice round the pond with wasps in your hair, and the
      daisies in your fist.
  strip_grave:
    action: Pull up the daisies
    areas: [glade]
    inputs: [grave: {picked: false}]
    outputs: [feverfew, grave: {picked: true}]
    affect: [-0.2, -0.2]
    hint: You planted feverfew once, for Gran.
    text: They come up roots and all. Without them it is only a stone and a patch of cold mud.


  # Finish with the fawn.
  heal_fawn:
    action: Feed her the feverfew
    areas: [glade]
    inputs: [fawn: {sick: true, still: true}, feverfew, mam: {settled: true}]
    outputs: [axe, fawn: {sick: false, follows: true}, mam]
    affect: [0.3, 0.2]
    stirs: {fawn: [happy, gratitude]}
    influences: {fawn: medicine}
    offer: planned
    hint: The fawn is quiet, and you have what she needs.
    text:
      - when: [fawn: {pinned: true}]
        say: >-
          She chews, sneezes, and springs up off the axe! You brace for another hoof, but she licks your split
          lip. You are forgiven, and she is coming too.
      - when: [fawn: {spent: true}]
        say: >-
          You almost left it too long, and have to chew the leaves for her. Then she sneezes, and springs up
          off the axe! She seems to think that you are her mother now.
      - >-
        She chews, sneezes, and springs up on all four legs! There is the axe. When you pick it up she butts
        your pocket: she is coming too.
  return_fawn: # check: allow consumes-character
    action: Call her to her fawn
    areas: [glade]
    inputs: [doe, fawn: {sick: true, still: true}, feverfew, mam: {settled: true}]
    outputs: [axe, mam]
    affect: [-0.1, -0.2]
    stirs: {fawn: relief, doe: relief}
    excludes: [pin_fawn]
    hint: The doe is waiting until her fawn has been dosed.
    text: >-
      You give the fawn the leaves, and sit back. The doe leads her slowly off into the trees. She does not
      look round, and you had already thought of a name. You pick up the axe.
  sit_with_fawn:
    action: Stay with her
    areas: [glade]
    inputs: [fawn: {sick: true, still: true}, mam: {settled: true}]
    outputs: [axe, fawn: {dead: true}, player: {fawn_lost: true}, mam]
    affect: [-0.35, -0.3]
    stirs: {fawn: distress}
    offer: planned
    hint: There is no medicine. She need not be alone.
    text: >-
      You hold her head while the breaths get further apart. After a time you notice that you are waiting for
      one that is not coming. You slide the axe out.
  leave_fawn:
    action: Roll her off the axe
    areas: [glade]
    inputs: [fawn: {sick: true, still: true}, mam: {settled: true}]
    outputs: [axe, player: {hard: true}, fawn: {rolled: true}, mam]
    affect: [-0.3, -0.05]
    stirs: {fawn: lonely}
    offer: planned
    excludes: [hum_to_fawn, offer_apple]
    hint: The axe is what you came for.
    text: >-
      You tip her into the wet and take it. She tries to crawl back to the warm place, and you let her try.
  drive_fawn_off: # check: allow consumes-character
    action: Drive her off with the flame
    areas: [glade]
    inputs: [fawn: {sick: true, still: true}, mam: {settled: true}]
    outputs: [axe, player: {hard: true}, mam]
    affect: [-0.3, 0.25]
    stirs: {fawn: terrified}
    offer: planned
    excludes: [offer_apple]
    hint: Every wild thing fears fire, and you are in a hurry.
    text:
      - when: [fawn: {lulled: true}]
        say: >-
          She would lie on your knee all night, and you have not got all night. You thrust the lantern at her
          face, and she crashes away through the thorns, crying. The axe is still warm.
      - >-
        You thrust the lantern at her face. She bolts, sick as she is, and crashes away through the thorns,
        crying. The axe is still warm.


  # The chest's route. Need: free the lock.
  grease_lock:
    action: Grease the lock
    areas: [glade]
    inputs: [chest: {freed: false}, tallow]
    outputs: [chest: {freed: true}]
    affect: [0.05, -0.15]
    hint: A candle end would ease that rust.
    text: You work the tallow in with your thumb, round and round, until the rust wipes away.
  scrape_lock:
    action: Pick at the rust
    areas: [glade]
    inputs: [chest: {freed: false}]
    outputs: [chest: {freed: true}]
    affect: [-0.1, -0.1]
    offer: planned
    hint: Fingernails will shift rust, in the end.
    text: Flake by flake, with sore, cold fingers. Grandad never let it get like this.
  knock_lock:
    action: Hammer the lock
    areas: [glade]
    inputs: [chest: {freed: false}, cobble]
    outputs: [chest: {freed: true}]
    affect: [-0.15, 0.25]
    hint: Rust gives way to a good-sized stone.
    text: >-
      Clang! Clang! The third blow catches your thumb, and every rook in the wood goes up shrieking. The rust
      falls off in scabs.


  # Need: the key.
  climb_for_key:
    action: Climb to the nest
    areas: [glade]
    inputs: [jackdaw_nest: {searched: false}]
    outputs: [chest_key, jackdaw_nest: {searched: true}]
    affect: [0.15, 0.25]
    hint: Jackdaws steal whatever shines.
    text: >-
      Up you go, with the trunk swaying and the jackdaw swearing. Two spoons, a thimble, and the key! You jump
      the last six feet.
  search_coat:
    action: Feel in the pocket
    areas: [glade]
    inputs: [old_coat: {searched: false}]
    outputs: [chest_key, old_coat: {searched: true}]
    affect: [-0.2, -0.15]
    hint: Grandad always had his keys on him.
    text: The key, and half a peppermint that he was saving for you. The coat has stopped smelling of him.
  fish_for_key:
    action: Reach to the bottom
    areas: [glade]
    inputs: [rain_butt: {searched: false}]
    outputs: [chest_key, rain_butt: {searched: true}]
    affect: [0.1, -0.15]
    hint: Something is lying in the rain butt.
    text: You wait for the water to settle, and reach down through the moon. The key is cool and smooth.


  # Finish with the chest.
  unlock_chest:
    action: Unlock the chest
    areas: [glade]
    inputs: [chest: {freed: true, open: false}, chest_key, mam: {settled: true}]
    outputs: [axe, chest: {open: true}, mam]
    affect: [0.2, -0.2]
    offer: planned
    hint: The lock is free, and you have its key.
    text: >-
      The lid lifts without a sound. The axe lies in oiled cloth, put away carefully for whoever would need it
      next.
  unpack_chest:
    action: Unlock it and dig for the axe
    areas: [glade]
    inputs: [chest: {freed: true, open: false}, chest_key, mam: {settled: true}]
    outputs: [axe, chest: {open: true}, mam]
    affect: [-0.25, -0.1]
    offer: planned
    hint: Open the chest. The axe will be under everything else.
    text:
      - when: [mam: {cheered: true}]
        say: >-
          On top lies the black dress that Mam wore when the sea took Grandad. For all her whooping, she has
          aired it this week. The axe is underneath.
      - >-
        On top lies the black dress that Mam wore when the sea took Grandad. She has aired it this week. The
        axe is underneath.
  smash_chest:
    action: Stamp the lid in
    areas: [glade]
    inputs: [chest: {freed: true, open: false}, mam: {settled: true}]
    outputs: [axe, chest: {open: true, smashed: true}, mam]
    affect: [-0.2, 0.25]
    stirs: {mam: {distressed: 0.7}}
    offer: planned
    hint: There is no key, but the lid is old.
    text:
      - when: [mam: {asleep: true}]
        say: >-
          You jump on it with both boots. The lid that Grandad carved bursts with a crack like a gun, and Mam
          cries out his name in her sleep.
      - >-
        You jump on it with both boots. The lid that Grandad carved bursts with a crack like a gun, and Mam
        cries out.


  # Side actions.
  light_lane_lamp:
    action: Light the lamp
    areas: [glade]
    inputs: [street_lamp: {lit: false}]
    outputs: [street_lamp: {lit: true}]
    affect: [0.1, 0.04]
    hint: One flame can be two.
    text: You shin up the post and share your flame. Now Mam has something to see by.
  ride_swing:
    action: Have one swing
    areas: [glade]
    inputs: [swing]
    outputs: [swing]
    affect: [0.06, 0.1]
    hint: There is time for one.
    text: One good kick, and your boots are over the moon.
  look_indoors:
    action: Look in at the window
    areas: [glade]
    inputs: [cottage]
    outputs: [cottage]
    affect: [-0.08, -0.07]
    hint: The house looks different unlit.
    text: Three bowls on the table. Da's has a plate over it, to keep it warm.
  kick_puffballs:
    action: Kick one
    areas: [glade]
    inputs: [toadstools]
    outputs: [toadstools: {burst: true}]
    affect: [-0.05, 0.1]
    hint: They are ready to burst.
    text: It goes off in your face. You cough, and for one bad second the flame turns blue.
  gather_ladder:
    action: Pick up the broken rungs
    areas: [glade]
    inputs: [street_lamp]
    outputs: [street_lamp]
    affect: [-0.09, 0.04]
    hint: That is where Mam fell.
    text: The top rung has snapped clean through. It is a long way down from there, and you heard her land.
  watch_flame:
    action: Rest in the porch
    areas: [glade]
    inputs: [cottage]
    outputs: [cottage]
    affect: [0.03, -0.1]
    hint: The porch is out of the wind.
    text: Out of the wind, the flame stands up straight. You breathe along with it.
