# The Sunken Chapel: ring the fog bell. Three branches, one of them two steps deep.
#
#   a clapper found -> the clapper hung --+
#   a rope on the bell ------------------+
#   the owls out of the bell -------------+-> the bell rung
#
# The idea: four carved ringers hold the bell fast, and let go in an order that the seed draws. Three clues call them
# by kennings. Maud knows who is first, the sailors' stone who follows whom, and the chapel who is not last. Nobody
# names the last. Pip comes after a child who was kind to him, and points at the carvings.
#
# Then the road forks. An outro cannot tell which way was taken, so each suits both.

areas:
  chapel:
    name: The Sunken Chapel
    objective: Ring the fog bell
    checklist:
      - {say: Get the owls out of it, when: [owls: {out: true}], after: [owls, bell, maud]}
      - {say: Give it a clapper, when: [bell: {hung: true}], after: [bell, maud, clapper]}
      - {say: Give it a rope, when: [bell: {roped: true}], after: [bell, maud]}
      - {say: Then ring it in the ringers' order, after: [peal_ringers, bell, maud, sailors_stone, chapel_ruin]}
    goal: {bell: {rung: true}}
    exits:
      - {to: cliffs, name: "Cliff road, to the green light"}
      - {to: sands, name: "The sands, to the crying"}
    target: [0.1, 0.1]
    tolerance: 0.15
    steps: [3, 9]
    scene: [maud, bell, owls, chapel_ruin, sailors_stone, wisp, fingerpost, peal_ringers, pine_knot]
    scenery: saltings
    weather: fog
    exit_barrier: fog_bank
    mending: >-
      The fog thins for a moment, and gives something up: {things}.
    dressing:
      - {weather: fog}
      - {weather: clear, after: [peal_bell/answered, peal_bell/one_round_note]}
      - {appear: kittiwake, at: [23, -3], scale: 0.45, props: {torn: true}}
      - {pose: kittiwake, how: rock}
      - {light: kittiwake, size: 4, colour: "#aab4dc"}
      - {appear: smack, at: [25.2, -3.7], scale: 0.28}
      - {pose: smack, how: rock}
      - {appear: smack#2, at: [21, -4], scale: 0.24}
      - {pose: smack#2, how: rock}
      - {light: [30.5, 6.5], size: 9, colour: "#6fc48c", when: [bell: {rung: true}]}
      - {move: peal_ringers, by: [0, -0.6]}
      - {pose: peal_ringers, props: {bare: true}}
      - {appear: peal_hare, at: peal_ringers, by: [-0.9, 0.02], height: 0.17, scale: 0.85}
      - {appear: peal_heron, at: peal_ringers, by: [-0.3, 0.02], height: 0.17, scale: 0.85}
      - {appear: peal_crab, at: peal_ringers, by: [0.3, 0.02], height: 0.17, scale: 0.85}
      - {appear: peal_snail, at: peal_ringers, by: [0.9, 0.02], height: 0.17, scale: 0.85}
      - {move: owls, to: bell, by: [0, 0.03], height: 1.12, when: [owls: {out: false}]}
      - {move: owls, to: bell, by: [1.8, -0.45], when: [owls: {out: true}]}
      - {move: bog_pool, scale: 1.9}
      - {fall: ivy_wall, by: [0.4, 0.2], after: twist_ivy/wall_comes_too}
      - {light: wisp, size: 4, height: 0.6, colour: "#8fd0ff"}
      - {appear: chapel_beads, at: bell, by: [-0.9, 0.6], after: ride_on_maud/her_beads}
      - {appear: chapel_tide, at: [4, 9.8], scale: 2.4, when: [bell: {alarm: true}]}
      - {pose: maud, how: bow, when: [bell: {tolled: true}]}
      - appear: pip
        at: sailors_stone
        by: [0.65, 0.05]
        props: {mood: relaxed}
        after: &kind [comfort_pip, clown_for_pip]
        when: &not_robbed [player: {robbed_pip: false, robbed_tansy: false}]
      - {move: pip, to: maud, by: [0.9, -0.1], when: [bell: {rung: true}]}
    intro:
      - say: >-
          You glimpse the Kittiwake, going the wrong way. Then fog swallows sea and road. Travellers here ring the
          chapel bell, and follow its echo. Tonight it only hoots.
        pages:
          - - after: *kind
              when: *not_robbed
              who: pip
              show: &cheerful [pip: {mood: false}]
              say: Wait for me! There's a tall stone past the bell, all over writing. I'll go and stand by it.
            - after: [taunt_pip, rob_pip]
              say: >-
                Bare feet patter on the planks behind you, and you turn round. It is only the fog, dripping. Pip
                would have known this place.
            - when: [player: {robbed_tansy: true}]
              say: Pip would have known this place. But somebody had to stay with the Widow.
    intro_cues:
      - {move: player, to: [4, 11], seconds: 0}
      - {move: fawn, to: [3, 11], seconds: 0}
      - {vanish: pip, seconds: 0}
      - {move: fawn, to: home, seconds: 1.4, meanwhile: true}
      - {move: player, to: home, seconds: 1.4}
      - {weather: clear}
      - &to_sea {camera: kittiwake, by: [0, 0.4], seconds: 1.3}
      - {wait: 1.2}
      - {weather: fog}
      - {camera: bell, by: [-1, -0.5], seconds: 1.2}
      - {say: Hoo., who: owls, seconds: 0.7}
      - &page {wait: text}
      - {camera: player, seconds: 0.8}
      - {appear: pip, at: [2, 11], props: {mood: relaxed}, after: *kind, when: *not_robbed}
      - {face: player, to: left, after: [comfort_pip, clown_for_pip, taunt_pip, rob_pip]}
      - {move: pip, to: start, by: [-1, -0.3], seconds: 1.2}
      - *page
      - {move: pip, to: [13, 8.5], seconds: 0.7}
      - {move: pip, to: sailors_stone, by: [0.65, 0.05], seconds: 0.7}
    outro:
      - pages:
          - - when: &alarm [bell: {alarm: true}]
              say: You run, with the tide hissing at your heels.
            - when: &tolled [bell: {tolled: true}]
              say: The praying follows you a long way into the fog.
            - when: &wild [bell: {wild: true}]
              say: You race the echo across the saltings, and burst out of the fog.
            - when: &horn [player: {heard_horn: true}]
              say: You take your road with the horn still sounding in your chest.
            - You walk on, out of the last of the fog.
          - - after: *kind
              when: [player: {robbed_pip: false, robbed_tansy: false}, bell: {alarm: true}]
              say: Behind you, Pip leads Sister Maud up to the bell, where it is dry, and gives her the rope.
            - after: *kind
              when: *not_robbed
              say: Pip stays behind, to be Sister Maud's eyes. He has heard that there is sometimes soup.
    outro_cues:
      - {move: fawn, to: exit, by: [-1.6, 0.3], seconds: 0.6, meanwhile: true}
      - {move: player, to: exit, by: [-0.7, 0], seconds: 0.6}
      - {burst: ring, at: beyond, height: 1}
      - {sound: toll}
      - {vanish: barrier, seconds: 1}
      - {appear: chapel_tide, at: exit, by: [-13, 0], scale: 2.4, when: *alarm}
      - {sound: splash, when: *alarm}
      - {face: player, to: left, when: *alarm}
      - {move: chapel_tide, to: exit, by: [-10, 0], seconds: 0.9, when: *alarm}
      - {move: chapel_tide, to: beyond, by: [-9.5, 0], seconds: 2.2, meanwhile: true, when: *alarm}
      - {move: fawn, to: beyond, by: [0.8, 0.3], seconds: 1.4, meanwhile: true, when: *alarm}
      - {move: player, to: beyond, seconds: 1.5, when: *alarm}
      - {pose: player, how: bow, when: *tolled}
      - {move: fawn, to: beyond, by: [-0.9, 0.2], seconds: 4, meanwhile: true, when: *tolled}
      - {move: player, to: beyond, seconds: 4, when: *tolled}
      - {pose: player, how: jump, when: *wild}
      - {pose: fawn, how: jump, when: *wild}
      - {move: fawn, to: beyond, by: [0.9, 0.2], seconds: 1.8, meanwhile: true, when: *wild}
      - {move: player, to: beyond, hop: 0.6, seconds: 1.8, when: *wild}
      - {sound: answer, when: *horn}
      - {face: player, to: left, seconds: 0.9, when: &walking [bell: {alarm: false, tolled: false, wild: false}]}
      - {move: fawn, to: beyond, by: [-0.9, 0.2], seconds: 2.6, meanwhile: true, when: *walking}
      - {move: player, to: beyond, seconds: 2.6, when: *walking}
      - {weather: wind, when: [bell: {tolled: false, alarm: false}]}
      - *page
      - {camera: bell, by: [-1.5, 0], seconds: 0.8, after: *kind, when: *not_robbed}
      - {move: pip, to: bell, by: [-0.4, 1], seconds: 1.8, meanwhile: true, after: *kind, when: *not_robbed}
      - {move: maud, to: bell, by: [-1.3, 1.1], seconds: 1.8, after: *kind, when: *not_robbed}
    legend:
      {m: maud, b: bell, o: owls, c: chapel_ruin, s: sailors_stone, w: wisp, p: bog_pool, k: crypt, a: small_anchor,
       r: rushes, i: ivy_wall, g: goat, f: fingerpost, j: peal_ringers, n: pine_knot}
    decor: {H: headstone, X: cross, S: sunken_cross, C: cloister, P: pillar}
    map: |
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~%%%%%%%%%%%%%%%%%~~~S~~~~~~~~~~~~
      ~~~%,,.k.CCC%%%%%c%X,,%%~~~~~~~~~~~~~
      ~~%,.....:j++bo+++.*..g.%~~~~~~~~~~~~
      ~~.H.*i..+++++++++..H....%%~~~#######
      ~~..X...m.+++++++::s..X,,.%%#########
      ~S~.,,*....+++++.....H.,,..,,########
      ~~~~..H..,..::.P..*...,a.::::>:::::::
      ~~~~~..*.X..::::...n.....:..%%~~~~~~~
      %%,~~~...::::..:::::====::f,~~~~~~~~~
      ::::===:@:..*.H...~~~~~~.:.__~~~~~~~~
      %%,.~~~.,,,....p.~~~S~~~~:___>:::::::
      ~%%~~~~r..X.*....~~~~~~~w___~~~~~~~~~
      ~~~~S~~~.,,....*...~~~~..___~~~~~~~~~
      ~~~~~~~~~..*...H.....*...~~~~~~~~~~~~
      ~~~~~~~~~~%%..~~~%%...%%~~~~~~~~~~~~~
      ~~~~~~~~~~~~%%~~~~~%%%~~~~~~~~~~~~~~~

items:
  # Always here.
  maud:
    name: Sister Maud
    personality:
      {openness: 0.3, conscientiousness: 0.4, extraversion: 0.1, agreeableness: 0.7, neuroticism: -0.8}
    likes: {owls: 0.8, bell: 0.9}
    isa: person
    description: >-
      The last nun of the chapel: very old, round and blind, in a dark habit and fishing boots.
    talk:
      - when: [bell: {cracked: true}]
        who: maud
        say: Four hundred years. Well. It was made to be used. East, child, while you can still hear it.
      - when: [player: {heard_horn: true}]
        who: maud
        say: >-
          That horn is the Kittiwake's. I'd know it anywhere: it's flat. East, child, and give them something to
          steer by.
      - when: [bell: {rung: true}]
        who: maud
        say: >-
          There's the echo. East to the fingerpost, child, and then choose. There's wickedness on the cliff tonight,
          and grief on the sands, and either road will bring you to the light.
      - pages:
          - - when: [maud: {emotion: pity}]
              who: maud
              say: I am blind, child, not deaf. They had done you no harm.
            - when: [maud: {emotion: happy_for}]
              who: maud
              say: There. I can hear them settling. That was well done.
            - after: [hoot_to_owls, rehouse_owls, smoke_owls, poke_owls]
              who: maud
              say: I know those boots.
            - arc: [tragedy, icarus, oedipus]
              who: maud
              say: A child, and a flame. I dreamed that I was laying seven places at table, and I don't care for it.
            - arc: [rags_to_riches, cinderella, man_in_a_hole]
              who: maud
              say: Is that a flame? I can feel it on my face. That's the first good news I've had since Tuesday.
            - who: maud
              say: Small boots, and lamp oil. You'll be the lamplighter's. The wind can't make up its mind tonight.
          - - when: [owls: {out: false}, basket]
              who: maud
              say: Owls, in my bell! They'd move, if they were shown a better house.
            - when: [owls: {out: false}, damp_straw]
              who: maud
              say: Owls, in my bell! They never could abide my chimney.
            - when: [owls: {out: false}]
              who: maud
              say: Owls, in my bell! They take no notice of me, but then I don't speak Owl.
            - when: [bell: {hung: true, roped: true}]
              who: maud
              say: A tongue in her head and a rope to her tail. That leaves the ringers.
            - when: [bell: {hung: true}, ivy_wall]
              who: maud
              say: Now a rope. In the hungry years we grew our own.
            - when: [bell: {hung: true}, old_well]
              who: maud
              say: Now a rope. I draw my water with one. Take no notice of anything it does.
            - when: [bell: {hung: true}, goat]
              who: maud
              say: Now a rope. The Abbot is wearing one.
            - when: [bell: {hung: true}, guide_line]
              who: maud
              say: Now a rope. There's only the line I feel my way by. Well. I know the way, mostly.
            - when: [bell: {hung: true}]
              who: maud
              say: Now a rope. The old one blew off. Start from the bell, and don't go far.
            - when: [clapper]
              who: maud
              say: I can hear you carrying iron. It's no use to her down here.
            - when: [bog_pool]
              who: maud
              say: The gale flung the clapper off. It came down with a glug.
            - when: [crypt]
              who: maud
              say: The clapper's gone. Our old ringer had one, and he took it with him.
            - when: [small_anchor]
              who: maud
              say: The clapper's gone. Any iron would do. The sailors leave some on the graves.
            - when: [rushes]
              who: maud
              say: The gale flung the clapper off. It came down with a rustle.
            - when: [cook_pot]
              who: maud
              say: The clapper's gone. Any iron would do. Have you had your supper?
            - who: maud
              say: The clapper's gone. That marsh light has been very pleased with itself ever since.
          - who: maud
            say: >-
              As for the peal, I only ever had the first line. "The {bell.clue_1} wakes before them all." The rest is
              cut on the chapel and the sailors' stone, and much good that is to me.
    guesses:
      lantern: >-
        "Very nice, I'm sure," she says, warming her nose. "But it's wasted on me. Go and read something."
      axe: >-
        She runs her thumb along it. "Not for the owls, and not for my ringers. Think, child. It's quieter."
      scarf: >-
        "I have on three vests," says Sister Maud. "Keep it. You have further to go."
      whistle: >-
        One fishing boot taps. "That won't carry to the cliffs. It takes a bell."
      clapper: >-
        She hefts it. "That has the weight. Try it on the bell, not on me."
      apple: >-
        "With my tooth? Keep it, child."
      bun: >-
        She taps it on a headstone. "Not quite a clapper."
      quilt: >-
        "I have on three vests," says Sister Maud.
      pebble: &not_iron >-
        She hefts it. "That would last one stroke. It takes iron, child."
      cobble: *not_iron
      spyglass: >-
        "That's kind," says Sister Maud, and waits for you to think about it.
  bell:
    name: Fog bell
    houses: owls
    isa: landmark
    description:
      - when: [bell: {cracked: true}]
        say: Split from lip to crown. It will not ring again.
      - when: [bell: {rung: true}]
        say: The bronze is still humming.
      - when: [bell: {hung: true, roped: false}]
        say: It has a clapper now, but nothing to pull it by. Sister Maud may know of something.
      - when: [bell: {hung: true}]
        say: A clapper, a rope and no owls. Only the four carved ringers hold it now.
      - when: [owls: {out: true}, bell: {roped: true}]
        say: It has a rope. High up inside is an empty hook, and there are rungs on the frame.
      - when: [owls: {out: true}]
        say: High up inside is an empty hook, and there are rungs on the frame. It has no rope. Ask Sister Maud.
      - when: [bell: {roped: true}]
        say: It has a rope now, but owls where its clapper should be.
      - >-
        A bronze bell in a tall frame, with no rope, and owls where its clapper should be. The four carved ringers
        beside it hold it fast. Sister Maud would know what it needs.
    answer:
      order:
        {peal_hare: long-eared leaper, peal_heron: fisher on stilts, peal_crab: sideways knight,
         peal_snail: house-carrier}
      question: >-
        Sister Maud, the sailors' stone and the chapel each keep a line of the peal. In what order do the ringers go?
      wrong:
        - pages:
            - Clack, clack, clunk. The pegs drop back, and the bell has not stirred.
            - - when: [bell: {hung: true}]
                who: maud
                say: >-
                  That's not it. "The {bell.clue_1} wakes before them all," and the stone and the chapel must both
                  come true as well.
    guesses:
      lantern: The light goes up the frame, and along a row of pegs that lead to the four carved ringers.
      axe:
        - when: [owls: {out: true}, bell: {roped: true, hung: false}]
          say: Iron, yes, but it has no ring to hang it by. Sister Maud knows where to look.
        - That would only fell it. It wants a clapper, a rope and no owls, and Sister Maud knows where to look.
      scarf:
        - when: [bell: {roped: false}]
          say: Too long for you, and too short for a bell. The old rope cannot have blown far, and there may be others.
        - That is how you would keep a bell quiet.
      whistle: Tin is too light for a clapper, and too small for a bell. It takes iron, and bronze.
      basket: The bell does not want a new house. Its lodgers might.
      damp_straw: It is not the bell that you want to shift. Try it right under the owls.
      pebble: &stone_clapper
        - {when: [bell: {hung: true}], say: It has a clapper already.}
        - The right weight, but it would chip to bits, and has no loop for the hook. It takes iron. Ask Sister Maud.
      cobble: *stone_clapper
      chest_key: Iron, yes, but it would only tinkle. A clapper is as long as your arm.
      spyglass: One stroke, and it would be a bag of glass. A clapper is solid iron.
      bun: Very nearly hard enough. But it takes iron.
      pine_knot:
        - {when: [owls: {out: false}], say: "It burns too clean to smoke an owl out. Something damp would smoulder."}
        - Wood only goes tock. It takes iron.
      bung: Cork would make the quietest bell on the coast. It takes iron.
      apple: One stroke, and sauce. It takes iron.
      pole: It needs a real swing, from a rope, to be heard at the cliffs.
      drum: The fog would swallow it. Only bronze carries to the cliffs.
      bandage: &rag_rope
        - {when: [bell: {roped: true}], say: It has a rope already.}
        - It would tear at the first pull. A bell takes real rope. Sister Maud may know of some.
      quilt: *rag_rope
      sack: *rag_rope
      sailcloth: *rag_rope
      tallow: It is not rust that holds it, but the four carved ringers.
  peal_ringers:
    name: Carved ringers
    isa: landmark
    description:
      - when: [bell: {rung: true}]
        say: A hare, a heron, a crab and a snail, looking pleased with themselves.
      - >-
        A hare, a heron, a crab and a snail, each on a peg that locks the bell. They let go only in the order of the
        old peal, which Sister Maud used to ring. You can try an order here, and ring it at the bell.
    guesses:
      lantern: All four are worn as smooth as each other. There is no telling the order that way.
      axe: Break one peg, and the bell is locked for good. They want the right order, not a beating.
      whistle: They know only one tune, and it has four notes.
      clapper: It belongs inside the bell.
      tallow: The pegs are not stiff, only particular. They want the right order.
      pebble: &no_beating Break one peg, and the bell is locked for good. They want the right order.
      cobble: *no_beating
      chest_key: There is no keyhole. The order is the key.
      spyglass: Long ears, long legs, armour, and a shell. But no numbers.
  owls:
    name: Owls
    personality: {conscientiousness: 0.5, extraversion: -0.5, neuroticism: 0.3}
    isa: landmark
    description:
      - when: [owls: {hurt: true}]
        say: Three chicks on the cold stones, among the sticks. Their mother does not take her eyes off you.
      - when: [owls: {housed: true}]
        say: Four owls in a basket, all asleep.
      - when: [owls: {out: true}]
        say: The owls have left the bell, and are staying out of it.
      - >-
        A barn owl and three round chicks look at you, upside down, from inside the bell. It cannot be rung on top
        of them. "Hoo?" says the mother, and seems to expect an answer.
    guesses:
      lantern: Eight eyes shut. A light alone will not shift an owl.
      whistle: They know tin when they hear it. They might answer something more like an owl.
      scarf: She looks it over for mice, and gives it back.
      axe: It is a poor thing to show to a mother.
      clapper: It is the bell that wants it, once there is room.
      apple: &not_mouse It is not a mouse. The mother owl wants a word in Owl.
      bun: *not_mouse
      sack: They like the dark, but not flour. The mother owl wants a word in Owl.
      quilt: &no_nest Soft, but it has no sides, and chicks roll. The mother owl wants a word in Owl.
      moss: *no_nest
      drum: They live in a bell. Noise is nothing to them, unless it is in Owl.
      pine_knot: It burns too clean to shift them. Something damp would smoulder, unless they can be talked round.
      tallow: Eight eyes shut. A light alone will not shift an owl.
      pebble: &no_throwing You would hit a chick. Try answering her.
      cobble: *no_throwing
      pole: She sits on the end of it, and looks at you. Try answering her.
  chapel_ruin:
    name: Chapel
    isa: landmark
    description: >-
      A little chapel, sunk in its own pond, with one coloured window still whole. Over the door is cut a line of the
      peal: "Take heart, O {bell.clue_3}. Thou shalt not be last."
    guesses:
      axe: The door is open already. It is the words over it that you want.
      whistle: It comes back out of the door, wetter.
      lantern: The colours have gone to sleep again.
  sailors_stone:
    name: Sailors' stone
    isa: landmark
    description:
      - say: >-
          A tall slate, cut with the names of those who did not come in. Under them is a line of the peal: "Where the
          {bell.clue_2} goes, the {bell.clue_3} follows next."
        pages:
          - - after: *kind
              when: [player: {robbed_pip: false, robbed_tansy: false}, bell: {rung: false}]
              who: pip
              show: *cheerful
              say: Read it out? Oh, that's a nickname. Go and see which of those carved beasts by the bell it fits.
    guesses:
      lantern: '"Where the {bell.clue_2} goes," it says, "the {bell.clue_3} follows next."'
      axe: Nobody is to be added to it tonight.
      whistle: You play them the slow air. It seems only polite.
      damp_straw: The stone is clean enough to read. Straw is for smoke.
      spyglass: It is quite large enough to read. Look at it.
  wisp:
    name: Marsh light
    isa: landmark
    props: {lit: true}
    description:
      - when: [wisp: {chased: true}]
        say: A cold blue glimmer, resting.
      - A cold blue glimmer that gives no heat. It bobs, as if it had something to show you.
    guesses:
      axe: It goes straight through. The marsh light would like you to do that again.
      scarf: It is cold, but it likes being cold.
      whistle: It dances a little way off, and looks back to see if you are coming.
      lantern: It has seen your light, and prefers its own.
  fingerpost:
    name: Fingerpost
    isa: landmark
    description: >-
      Both arms say GANNET LIGHT. The cliff road is dry, but a wrecker lives on it. The way by the sands is
      level, but the tide comes over it.
    guesses:
      lantern: Both arms still say the same thing.
      axe: Somebody else may be lost tomorrow.


  # For the owls.
  basket:
    name: Lined basket
    isa: loose
    description: Deep, dry and lined with fleece. You could bring up a family in it.
  damp_straw:
    name: Damp straw
    isa: loose
    description: Too wet to burn. It would only make a smoke that nobody could live with.
    guesses:
      lantern: It smoulders, and you cough. Save it for somebody who ought to move house.


  # For a clapper.
  clapper:
    name: Clapper
    isa: earned
    unique: true
    description: A good weight of iron, with a loop at the top for a hook.
  bog_pool:
    name: Bog hole
    description:
      - when: [bog_pool: {searched: true}]
        say: The bog has closed over the place, and looks quite innocent.
      - Black and bubbling. The end of the bell's clapper sticks out of the middle.
    guesses:
      axe: Then there would be two iron things in the bog.
      lantern: The crust might bear somebody small, lying flat.
      scarf: It will not catch hold. Somebody will have to go out there.
      pole: It only pushes the thing deeper. Somebody will have to go out there.
      sailcloth: It would sink. The crust might bear somebody small, lying flat.
  crypt:
    name: Crypt steps
    description:
      - when: [crypt: {searched: true}]
        say: You are not going down there again.
      - They go down into the dark. HERE LIES THE RINGER, AND HIS CLAPPER WITH HIM.
    guesses:
      lantern: Twelve steps, and all of them dry. You could go down.
  small_anchor:
    name: Cabin boy's anchor
    description: A little iron anchor on a very short grave. It has a ring at the top.
  rushes:
    name: Flattened rushes
    description:
      - when: [rushes: {searched: true}]
        say: The rushes are slowly standing up again.
      - Something heavy and iron has landed in here. It would take a slow search.
  cook_pot:
    name: Soup pot
    description:
      - when: [cook_pot: {empty: true}]
        say: Not a leek left.
      - Sister Maud's leek soup, still warm in its hay box. The ladle is solid iron.


  # For a rope.
  ivy_wall:
    name: Ivy
    description:
      - when: [bell: {roped: true}]
        say: A stump of wall, stripped of its longest ivy.
      - A stump of wall, hung with long, tough ivy. You cannot break a strand of it.
  old_well:
    name: Old well
    description:
      - when: [bell: {roped: true}]
        say: Something down there is feeling about for its rope.
      - A good rope goes down into it, drawn oddly tight.
    guesses:
      lantern: A long way down, something blinks.
      axe: Cut it, and it drops down the well. It wants hauling.
  goat:
    name: The Abbot
    personality:
      {openness: 0.5, conscientiousness: -0.8, extraversion: 0.5, agreeableness: -0.2, neuroticism: 0.3}
    thinks: chance
    description:
      - when: [bell: {roped: true}]
        say: A stout, bearded goat, at liberty and eating a wreath.
      - A stout, bearded goat, on a good long tether. He looks ready to bolt.
    guesses:
      scarf: He has eaten an inch of it before you get it back.
      axe: A tether is more use in one piece. It is only a knot.
      whistle: He sings along. Neither of you enjoys it.
      lantern: He tries the handle, to see if it is food.
      apple: He would rather have your sleeve. It is only a knot that holds him.
      bun: Even he will not. It is only a knot that holds him.
  guide_line:
    name: Guide line
    description: A cord on posts, polished by Sister Maud's hand. Without it she could not find her own door.

  # Only ever pictured.
  peal_hare: {name: Hare, spawnable: false, description: A carved hare on a peg.}
  peal_heron: {name: Heron, spawnable: false, description: A carved heron on a peg.}
  peal_crab: {name: Crab, spawnable: false, description: A carved crab on a peg.}
  peal_snail: {name: Snail, spawnable: false, description: A carved snail on a peg.}
  chapel_swung_bell: {name: Fog bell, spawnable: false, description: The bell in full swing.}
  chapel_owl: {name: Barn owl, spawnable: false, description: A barn owl on the wing.}
  chapel_chick: {name: Owl chick, spawnable: false, description: Mostly fluff.}
  chapel_rope: {name: Rope, spawnable: false, sprite: rope, description: Long enough for a bell.}
  chapel_ivy: {name: Ivy strands, spawnable: false, sprite: ivy, description: Long and tough.}
  chapel_plank: {name: Piece of a boat, spawnable: false, sprite: wreck_timber, description: Part of a name is on it.}
  chapel_cider: {name: Cider, spawnable: false, sprite: rum, description: Well chilled.}
  chapel_adder: {name: Adder, spawnable: false, description: Cold and cross.}
  chapel_beads: {name: Beads, spawnable: false, description: Sixty years of prayers.}
  chapel_ladle: {name: Ladle, spawnable: false, description: Solid iron.}
  chapel_anchor: {name: Anchor, spawnable: false, description: Out of the ground.}
  chapel_bone: {name: Finger bone, spawnable: false, description: The old ringer had ten.}
  chapel_tide: {name: The tide, spawnable: false, description: It comes over the grass.}
  chapel_glass_boat: {name: Boat of light, spawnable: false, description: It falls from the window.}

rules:
  # Need: the owls out of the bell.
  hoot_to_owls:
    action: Hoot
    areas: [chapel]
    inputs: [owls: {out: false}]
    outputs: [owls: {out: true}]
    hint: The owls might come out to meet another owl.
    shown_after: owls
    cues:
      - &fawn_aside {move: fawn, to: bell, by: [-2.2, 2.5], seconds: 0.4, meanwhile: true}
      - &under_owls {move: player, to: bell, by: [-0.9, 0.8], seconds: 0.3}
      - &right {face: player, to: right}
      - {say: Hoo-hoo!, seconds: 0.9}
    outcomes:
      who_is_it:
        formerly: [hoot_to_owls]
        affect: [0.16, 0.06]
        feeling: amusement
        stirs: {owls: curious}
        text: The whole family tumbles out to see who it is.
        cues:
          - {say: "Hoo?", who: owls, seconds: 0.7}
          - &bell_empty {vanish: owls, seconds: 0.15}
          - &owl_out {appear: chapel_owl, at: bell, by: [0, 0.7], height: 1.1, scale: 0.85, seconds: 0.15}
          - &chick1 {appear: chapel_chick, at: bell, by: [-0.3, 0.1], height: 1.3, seconds: 0}
          - &chick2 {appear: chapel_chick#2, at: bell, by: [0, 0.1], height: 1.2, seconds: 0}
          - &chick3 {appear: chapel_chick#3, at: bell, by: [0.3, 0.1], height: 1.3, seconds: 0}
          - &owl_lands {move: chapel_owl, to: bell, by: [1.5, 0.1], height: 0.3, hop: 0.5, seconds: 0.4}
          - &hop_1 {move: chapel_chick, to: bell, by: [1.8, 0.1], height: 0.4, hop: 0.5, seconds: 0.3, meanwhile: true}
          - &hop_2 {move: chapel_chick#2, to: bell, by: [2, 0.1], height: 0.7, hop: 0.7, seconds: 0.4, meanwhile: true}
          - &hop_3 {move: chapel_chick#3, to: bell, by: [2.2, 0.1], height: 0.4, hop: 0.9, seconds: 0.5}
          - &no_owl {vanish: chapel_owl, seconds: 0}
          - &no_chick1 {vanish: chapel_chick, seconds: 0}
          - &no_chick2 {vanish: chapel_chick#2, seconds: 0}
          - &no_chick3 {vanish: chapel_chick#3, seconds: 0}
          - &perch {appear: owls, at: bell, by: [1.8, -0.45], height: 0}
          - &cheer {pose: player, how: jump, seconds: 0.6}
      first_flight:
        formerly: [watch_fledging]
        affect: [0.22, 0.26]
        feeling: joy
        outputs: [owls: {out: true}, player: {larked: true}]
        stirs: {owls: triumphant}
        text: One chick topples off the rim, and flies, and so do they all!
        cues:
          - *chick1
          - {move: chapel_chick, by: [-0.3, 0.7], height: 0.2, seconds: 0.4}
          - {pose: player, how: jump}
          - {sound: glad}
          - {move: chapel_chick, by: [-1.4, 0], height: 1.6, seconds: 0.3}
          - *bell_empty
          - *owl_out
          - *chick2
          - *chick3
          - {move: chapel_chick#2, by: [-2, 1], height: 0.6, hop: 1, seconds: 0.5, meanwhile: true}
          - {move: chapel_chick#3, by: [-1, 1], height: 1.9, hop: -1, seconds: 0.5, meanwhile: true}
          - *owl_lands
          - *hop_1
          - *hop_2
          - *hop_3
          - *no_owl
          - *no_chick1
          - *no_chick2
          - *no_chick3
          - *perch
      like_snow:
        affect: [0.04, -0.2]
        feeling: quiet
        text: They leave one by one, with no more sound than snow.
        cues:
          - {wait: 0.4}
          - *bell_empty
          - *chick1
          - *chick2
          - *chick3
          - *owl_out
          - {move: chapel_owl, to: bell, by: [1.5, 0.1], height: 0.3, hop: 0.6, seconds: 0.9}
          - *hop_1
          - *hop_2
          - *hop_3
          - *no_owl
          - *no_chick1
          - *no_chick2
          - *no_chick3
          - *perch
      claws_first:
        affect: [-0.14, 0.32]
        feeling: fright
        stirs: {owls: anger}
        text: A white face comes out claws first, and the chicks scramble after.
        cues:
          - *bell_empty
          - *chick1
          - *chick2
          - *chick3
          - *owl_out
          - {sound: trouble}
          - {move: chapel_owl, to: player, by: [0, 0.1], height: 0.7, seconds: 0.25}
          - {fall: player, by: [-0.6, 0.2], seconds: 0.3, meanwhile: true}
          - {move: chapel_owl, by: [-1.6, 0], height: 1.6, seconds: 0.4}
          - *owl_lands
          - *hop_1
          - *hop_2
          - *hop_3
          - *no_owl
          - *no_chick1
          - *no_chick2
          - *no_chick3
          - *perch
      no_answer:
        formerly: [wait_for_owls]
        affect: [-0.2, -0.22]
        feeling: sorrow
        stirs: {owls: lonely}
        text: She takes you for her lost mate, and leads the chicks out to watch for him.
        cues:
          - *bell_empty
          - *chick1
          - *chick2
          - *chick3
          - *owl_out
          - *owl_lands
          - *hop_1
          - *hop_2
          - *hop_3
          - *no_owl
          - *no_chick1
          - *no_chick2
          - *no_chick3
          - *perch
          - {sound: call}
          - {say: "Hoo? Hoo?", who: owls, seconds: 1.2}
          - &bow {pose: player, how: bow, seconds: 0.6}
  rehouse_owls:
    action: Offer the basket
    areas: [chapel]
    inputs: [owls: {out: false}, basket]
    outputs: [owls: {out: true, housed: true}]
    hint: The owls would like that basket.
    hidden: true
    cues:
      - *fawn_aside
      - *under_owls
      - *right
      - {carry: basket, by: [0.15, 0.2]}
      - &reach {pose: player, how: reach, seconds: 0.3}
      - {move: basket, to: bell, by: [0.3, 0.6], height: 0, scale: 1.4, seconds: 0.3}
      - *chick1
      - *chick2
      - *chick3
      - {move: chapel_chick, to: basket, by: [-0.2, 0.05], height: 0.4, seconds: 0.3}
      - {move: chapel_chick#2, to: basket, by: [0, 0.05], height: 0.5, seconds: 0.3}
      - {move: chapel_chick#3, to: basket, by: [0.2, 0.05], height: 0.4, seconds: 0.3}
      - *bell_empty
      - *owl_out
    outcomes:
      warm_as_buns:
        formerly: [rehouse_owls]
        affect: [0.2, -0.22]
        feeling: tenderness
        stirs: {owls: relief}
        text: You lift the chicks in, warm as buns, and their mother follows.
        cues:
          - {move: chapel_owl, to: basket, by: [0, 0.1], height: 0.3, seconds: 0.4}
          - *no_owl
          - *no_chick1
          - *no_chick2
          - *no_chick3
          - {vanish: basket, seconds: 0}
          - {appear: owls, at: basket, height: 0}
          - &stand {pose: player, how: stand}
          - {sound: glad}
          - {wait: 0.5}
      one_is_cold:
        affect: [-0.24, -0.16]
        feeling: sorrow
        stirs: {owls: sad}
        text:
          show: [chapel_chick: {cold: true}]
          say: >-
            You lift the chicks in, one by one. There is a fourth underneath, and it is cold. Their mother waits
            for you to put that one in too.
        cues:
          - {appear: basket#2, at: bell, by: [0.3, 0.6], scale: 1.4, seconds: 0}
          - {vanish: basket, seconds: 0}
          - {sound: silence, seconds: 8}
          - {move: chapel_owl, by: [1.3, 0], height: 0.3, seconds: 0.3}
          - {appear: chapel_chick#4, at: player, props: {cold: true}}
          - {carry: chapel_chick#4}
          - *bow
          - {wait: 0.4}
          - {move: chapel_chick#4, to: basket#2, by: [0, 0.1], height: 0.2, seconds: 0.6}
          - {move: player, by: [-0.6, 0.2], seconds: 0.3}
          - *right
  smoke_owls:
    action: Smoke them out
    areas: [chapel]
    inputs: [owls: {out: false}, damp_straw]
    outputs: [owls: {out: true}]
    hint: Damp straw and a flame make smoke.
    hidden: true
    tried_with: lantern
    not_yet: {when: [owls: {out: false}], say: "A clean flame only makes them blink. Smoke might do it."}
    cues:
      - *fawn_aside
      - *under_owls
      - *right
      - {carry: damp_straw, by: [0.15, 0.2]}
      - {move: damp_straw, to: bell, by: [0, 0.3], height: 0, seconds: 0.3}
      - &crouch {pose: player, how: crouch, seconds: 0.4}
      - {burst: smoke, at: damp_straw, height: 0.4}
      - {wait: 0.3}
      - {burst: smoke, at: damp_straw, height: 1}
      - *stand
      - {shake: owls}
      - *bell_empty
      - *chick1
      - *chick2
      - *chick3
      - *owl_out
    outcomes:
      parts_your_hair:
        formerly: [smoke_owls]
        affect: [-0.12, 0.3]
        feeling: fright
        stirs: {owls: anger}
        text: A white face bursts from the smoke, and parts your hair.
        cues:
          - {sound: trouble}
          - {fall: player, by: [-0.4, 0.2], seconds: 0.3, meanwhile: true}
          - {move: chapel_owl, by: [-2.4, 0.3], height: 1, hop: -0.7, seconds: 0.4}
          - *owl_lands
          - *hop_1
          - *hop_2
          - *hop_3
          - *no_owl
          - *no_chick1
          - *no_chick2
          - *no_chick3
          - *perch
      sneezes:
        affect: [0.14, 0.22]
        feeling: amusement
        text: Four owls shoot out like corks, sneezing.
        cues:
          - {move: chapel_owl, by: [1.5, -0.6], height: 0.4, hop: 1.5, seconds: 0.4, meanwhile: true}
          - *hop_1
          - *hop_2
          - *hop_3
          - *no_owl
          - *no_chick1
          - *no_chick2
          - *no_chick3
          - *perch
          - {shake: owls, meanwhile: true}
          - {say: Tchoo!, who: owls, seconds: 0.9}
  poke_owls:
    action: Knock the nest down
    tags: [cruel]
    areas: [chapel]
    inputs: [owls: {out: false}]
    outputs: [owls: {out: true, hurt: true}, player: {hard: true}]
    hint: A nest is only sticks.
    shown_after: owls
    tried_with: axe
    cues:
      - *fawn_aside
      - *under_owls
      - *right
      - {carry: axe, when: [axe]}
      - {pose: player, how: strike, seconds: 0.4}
      - {sound: thud}
      - *stand
      - {appear: owls, seconds: 0}
      - {move: owls, to: bell, by: [0.9, 0.5], height: 0, seconds: 0.4}
      - {burst: dust, at: owls}
    outcomes:
      shrieks:
        formerly: [poke_owls]
        affect: [-0.3, 0.22]
        feeling: shame
        stirs: {owls: terrified}
        text:
          - when: [player: {larked: true}]
            say: >-
              You are still giddy, and you swing without thinking. It comes down with the chicks in it. They
              scrabble on the stones, and their mother shrieks and shrieks.
          - >-
            The nest comes down with the chicks in it. They scrabble on the stones, and their mother shrieks and
            shrieks.
        cues:
          - {pose: owls, how: tremble}
          - {sound: trouble}
          - {say: Skreee!, who: owls, meanwhile: true, seconds: 0.8}
          - {move: player, by: [-0.7, 0], seconds: 0.3}
          - *right
          - &tremble {pose: player, how: tremble, seconds: 0.5}
          - {wait: 0.3}
      huddle:
        affect: [-0.13, -0.06]
        feeling: shame
        stirs: {owls: fear}
        text: >-
          The nest comes down with hardly a sound. The chicks sit among the sticks, looking up at where home was.
        cues:
          - {burst: tears, at: owls}
          - {sound: sad}
          - *bow
          - {wait: 0.4}

  # Need: something for a clapper.
  chase_wisp:
    action: Follow it
    areas: [chapel]
    inputs: [wisp: {chased: false}, bell: {hung: false}]
    outputs: [clapper, wisp: {chased: true}, player: {larked: true}, bell]
    hint: The marsh light wants to be followed.
    cues:
      - {face: player, to: wisp}
      - {move: wisp, to: [23, 14], hop: 0.5, seconds: 0.3}
      - {move: player, to: [24.2, 14], seconds: 0.4}
    outcomes:
      twirls:
        formerly: [chase_wisp]
        affect: [0.18, 0.28]
        feeling: thrill
        text:
          - when: [owls: {hurt: true}]
            say: >-
              You are glad of a reason to get away from the owls. It darts, you leap, tussock to tussock,
              until you feel light again. It stops and twirls, right over the lost clapper!
          - You leap after it until it twirls, right over the lost clapper!
        cues:
          - {move: wisp, to: [21.8, 15], seconds: 0.3, meanwhile: true}
          - {move: player, to: [23, 15], hop: 0.7, seconds: 0.3}
          - {move: wisp, to: [20.3, 15], seconds: 0.3, meanwhile: true}
          - {move: player, to: [21.5, 15], hop: 0.7, seconds: 0.3}
          - {move: wisp, to: [18.8, 15], seconds: 0.3, meanwhile: true}
          - {move: player, to: [20, 15], hop: 0.7, seconds: 0.3}
          - {appear: clapper, at: wisp, by: [0, 0.1]}
          - {move: wisp, height: 0.7, seconds: 0.2}
          - {pose: wisp, how: spin, seconds: 0.6}
          - {pose: wisp, how: stand}
          - {carry: clapper, by: [0.15, 0.2]}
          - *cheer
          - *page
          - &upright {pose: player, how: stand}
          - {move: player, to: [24, 14], seconds: 0.4}
          - &back {move: player, to: home, seconds: 0.3}
      drifts:
        affect: [0.12, -0.18]
        feeling: wonder
        outputs: [clapper, wisp: {chased: true}, bell]
        text: It waits for you at the wet bits, and settles on the lost clapper.
        cues:
          - {move: wisp, to: [21.8, 15], seconds: 0.7, meanwhile: true}
          - {move: player, to: [23, 15], seconds: 0.7}
          - {move: wisp, to: [19.8, 15], seconds: 0.7, meanwhile: true}
          - {move: player, to: [21, 15], seconds: 0.7}
          - {appear: clapper, at: wisp, by: [0.4, 0.2]}
          - {pose: wisp, props: {chased: true}}
          - *crouch
          - {carry: clapper, by: [0.15, 0.2]}
          - *stand
          - *page
          - *upright
          - {move: player, to: [24, 14], seconds: 0.3}
          - *back
      leads_you_in:
        affect: [-0.2, 0.32]
        feeling: fright
        outputs: [clapper, wisp: {chased: true}, bell]
        text: It leads you in to the chest, and your sinking foot finds the clapper.
        cues:
          - {move: wisp, to: [20, 13], seconds: 0.6, meanwhile: true}
          - {move: player, to: [21.4, 13.3], hop: 0.5, seconds: 0.6}
          - {vanish: wisp, seconds: 0.2}
          - {light: wisp, size: 0, seconds: 0}
          - {pose: player, how: sink}
          - {burst: splash}
          - {sound: splash}
          - {shake: player, seconds: 1}
          - *page
          - {carry: clapper, by: [0.15, 0.2]}
          - {pose: player, how: crawl}
          - {move: player, to: [23.4, 14], seconds: 0.7}
          - *tremble
      small_graves:
        affect: [-0.24, -0.16]
        feeling: sorrow
        outputs: [clapper, wisp: {chased: true}, bell]
        text: It leads you to the clapper, on a grave with no name.
        cues:
          - {move: wisp, to: [21.8, 15], seconds: 0.5, meanwhile: true}
          - {move: player, to: [23, 15], seconds: 0.5}
          - {move: wisp, to: [15.8, 15], seconds: 1.2, meanwhile: true}
          - {move: player, to: [17, 15], seconds: 1.2}
          - {move: wisp, to: [15, 15], height: 1, seconds: 0.4, meanwhile: true}
          - {appear: clapper, at: [15.8, 15.1]}
          - *bow
          - {carry: clapper, by: [0.15, 0.2]}
          - *page
          - *upright
          - {move: player, to: [24, 14], seconds: 0.3}
          - *back
  drag_from_bog:
    action: Crawl out
    areas: [chapel]
    inputs: [bog_pool: {searched: false}, bell: {hung: false}]
    outputs: [clapper, bog_pool: {searched: true}, bell]
    hint: The clapper is in the bog.
    cues:
      - {move: fawn, to: bog_pool, by: [-2.8, 0.8], meanwhile: true}
      - {move: player, to: bog_pool, by: [-1.8, 0], seconds: 0.3}
      - {pose: player, how: crawl}
      - {move: player, to: bog_pool, by: [-0.5, 0], seconds: 0.6}
    outcomes:
      crust_breaks:
        formerly: [drag_from_bog]
        affect: [-0.2, 0.3]
        feeling: fright
        text: The bog has you to the waist before you claw out with the iron.
        cues:
          - {pose: player, how: sink}
          - {move: player, to: bog_pool, by: [0, 0.15], seconds: 0.2}
          - {burst: splash}
          - {sound: splash}
          - {pose: bog_pool, props: {searched: true}}
          - {carry: clapper, by: [0.15, 0.2]}
          - {shake: player, seconds: 1}
          - *page
          - {pose: player, how: crawl}
          - {move: player, to: bog_pool, by: [-1.9, 0.2], seconds: 0.6}
          - *tremble
      like_a_cork:
        affect: [0.12, 0.28]
        feeling: thrill
        text: It comes out with a noise that you will be doing for weeks.
        cues:
          - {shake: bog_pool, seconds: 0.6, meanwhile: true}
          - {pose: player, how: pull, seconds: 0.6}
          - {pose: bog_pool, props: {searched: true}}
          - {appear: clapper, at: bog_pool, by: [0, 0.1], scale: 1.4, seconds: 0}
          - {move: clapper, by: [-1.1, 0.3], height: 1.2, hop: 1, seconds: 0.5, meanwhile: true}
          - {burst: splash, at: bog_pool}
          - {say: Thwop!, who: bog_pool, meanwhile: true, seconds: 0.8}
          - {move: player, by: [-1.5, 0.2], hop: 0.9, seconds: 0.3}
          - *right
          - {wait: 0.4}
          - {carry: clapper, by: [0.15, 0.2]}
          - *cheer
  rob_ringer:
    action: Go down
    areas: [chapel]
    inputs: [crypt: {searched: false}, bell: {hung: false}]
    outputs: [clapper, crypt: {searched: true}, bell]
    hint: The old ringer was buried with a clapper.
    cues:
      - {move: player, to: crypt, by: [0, 0.5], seconds: 0.4}
      - {move: player, to: crypt, by: [0, 0.05], scale: 0.6, seconds: 0.4}
      - {vanish: player}
      - {wait: 0.5}
    outcomes:
      fingers:
        formerly: [rob_ringer]
        affect: [-0.26, 0.22]
        feeling: horror
        text: You undo the old ringer's fingers from his clapper, and one comes with it.
        cues:
          - {sound: knock}
          - {shake: crypt}
          - {appear: player, seconds: 0.1}
          - {carry: clapper, by: [0.15, 0.2], seconds: 0}
          - {move: player, by: [0.6, 1.4], scale: 1, seconds: 0.4}
          - {appear: chapel_bone, at: player, by: [0.4, 0.1], height: 0.6}
          - {move: chapel_bone, by: [0.6, 0], height: 0, hop: 0.4, seconds: 0.4}
          - *right
          - *tremble
      hands_open:
        affect: [0.08, -0.16]
        feeling: quiet
        text: The old ringer offers his clapper on open hands.
        cues:
          - {light: crypt, size: 4, colour: "#ffca50"}
          - {appear: player}
          - {appear: clapper, at: player, scale: 1.4, seconds: 0}
          - {carry: clapper, by: [0.3, 0.2], seconds: 0}
          - {move: player, by: [1, 0.8], scale: 1, seconds: 0.6}
          - {wait: 0.4}
          - &left {face: player, to: left}
          - *bow
  take_anchor:
    action: Pull it up
    areas: [chapel]
    inputs: [small_anchor, bell: {hung: false}]
    outputs: [clapper, bell]
    hint: The little anchor is the right weight.
    cues:
      - {move: player, to: small_anchor, by: [-0.8, 0.1], seconds: 0.4}
      - *right
      - *crouch
    outcomes:
      no_mark:
        formerly: [take_anchor]
        affect: [-0.25, -0.2]
        feeling: sorrow
        text: The anchor comes up easily. Now there is nothing to show that anyone is there.
        cues:
          - {burst: dust, at: small_anchor}
          - &grave_bare {vanish: small_anchor, seconds: 0.3, meanwhile: true}
          - &anchor_up {appear: chapel_anchor, at: small_anchor, by: [0, 0.05], height: 0.15, seconds: 0}
          - {carry: chapel_anchor, by: [0.3, 0.2]}
          - *stand
          - {wait: 0.4}
          - {sound: sad}
          - *bow
      one_more_voyage:
        affect: [0.14, -0.06]
        feeling: resolve
        text: You tell the cabin boy what it is for, and it comes up as if handed to you.
        cues:
          - *grave_bare
          - *anchor_up
          - {carry: chapel_anchor, by: [0.3, 0.2], seconds: 0.5}
          - *stand
          - {sound: glad}
          - {wait: 0.3}
  comb_rushes:
    action: Part the rushes
    areas: [chapel]
    inputs: [rushes: {searched: false}, bell: {hung: false}]
    outputs: [clapper, rushes: {searched: true}, bell]
    hint: The clapper fell in the rushes.
    cues:
      - {move: player, to: rushes, by: [0.8, 0.1], seconds: 0.4}
      - *left
      - {pose: player, how: crouch}
      - {shake: rushes, seconds: 0.6}
    outcomes:
      white_hush:
        formerly: [comb_rushes]
        affect: [0.06, -0.24]
        feeling: quiet
        text: In the soft white hush, your knuckles meet iron.
        cues:
          - {shake: rushes, seconds: 0.6}
          - {pose: rushes, props: {searched: true}}
          - &iron_found {appear: clapper, at: rushes, by: [0, 0.2], scale: 1.4, seconds: 0.1}
          - &iron_lifted {move: clapper, height: 1, seconds: 0.5}
          - {carry: clapper, by: [0.15, 0.2]}
          - *stand
          - {wait: 0.3}
      adder:
        affect: [-0.12, 0.3]
        feeling: fright
        text: The first cold thing is an adder, and the second is the clapper.
        cues:
          - {appear: chapel_adder, at: rushes, by: [0.2, 0.3], height: 0.3, scale: 1.6, seconds: 0.1}
          - {move: chapel_adder, by: [0.5, 0.5], height: 0, hop: 0.4, seconds: 0.3, meanwhile: true}
          - {sound: trouble}
          - {move: player, by: [1, 0], hop: 0.7, seconds: 0.3}
          - *left
          - *tremble
          - {move: chapel_adder, by: [-1.5, 0.5], seconds: 0.4}
          - {vanish: chapel_adder, seconds: 0.2}
          - {move: player, by: [-1, 0], seconds: 0.5}
          - {pose: rushes, props: {searched: true}}
          - *iron_found
          - *iron_lifted
          - {carry: clapper, by: [0.15, 0.2]}
  finish_soup:
    action: Eat the soup
    areas: [chapel]
    inputs: [cook_pot: {empty: false}, bell: {hung: false}]
    outputs: [clapper, cook_pot: {empty: true}, bell]
    hint: The ladle would do, once the soup is gone.
    cues:
      - {move: player, to: cook_pot, by: [-0.8, 0.1], seconds: 0.4}
      - *right
      - {pose: player, how: push, seconds: 1}
      - {pose: cook_pot, props: {empty: true}}
      - {appear: chapel_ladle, at: cook_pot, seconds: 0}
      - {carry: chapel_ladle, by: [0.15, 0.2]}
      - *stand
    outcomes:
      leek_and_barley:
        formerly: [finish_soup]
        affect: [0.25, -0.14]
        feeling: comfort
        text:
          - when: [owls: {hurt: true}]
            say: >-
              "Cruel children get hungry too," says Sister Maud. Leek and barley, kept hot in a box of hay.
              The warmth goes right down to your boots, and she says to keep the ladle.
          - The soup warms you to the boots, and Maud says to keep the ladle.
        cues:
          - {say: Mmm., meanwhile: true, seconds: 0.8}
          - {pose: player, how: rock, seconds: 0.9}
      her_week:
        affect: [-0.2, -0.16]
        feeling: dismay
        text: It was to last Maud until Sunday, but she says to keep the ladle.
        cues:
          - {face: player, to: maud, seconds: 0.3}
          - {sound: sad}
          - *bow

  # Need, once you have one: hang it.
  climb_frame:
    action: Climb up and hang the clapper
    areas: [chapel]
    inputs: [bell: {hung: false}, clapper, owls: {out: true}]
    outputs: [bell: {hung: true}, owls]
    hint: The clapper goes on a hook, high up in the bell.
    shown_after: [maud, bell]
    not_yet: &owls_in_the_way
      - {when: [owls: {out: false}], say: "That is where it goes, but there is an owl sitting on the hook."}
    cues:
      - *fawn_aside
      - {move: player, to: bell, by: [-0.65, 0.1], seconds: 0.3}
      - {carry: clapper, by: [0.15, 0.2]}
      - {face: player, to: up}
      - {move: player, height: 1, seconds: 0.7}
      - *right
      - {pose: player, how: reach}
      - {wait: 0.3}
    outcomes:
      rung_snaps:
        formerly: [climb_frame]
        affect: [-0.12, 0.3]
        feeling: fright
        text: A rung snaps, and you hook it on hanging by one hand.
        cues:
          - {sound: knock}
          - {burst: dust, height: 0.8}
          - {move: player, by: [0.3, 0], height: 0.55, seconds: 0.15}
          - {shake: screen, meanwhile: true}
          - {pose: player, how: swing, seconds: 1.2}
          - &hooked {vanish: clapper, seconds: 0.1}
          - &mended {appear: bell, seconds: 0}
          - {sound: knock}
          - {fall: player, by: [-0.6, 0.4], seconds: 0.4}
      first_throw:
        affect: [0.14, 0.28]
        feeling: thrill
        text: You swing out over nothing, and hook it first time!
        cues:
          - {pose: player, how: swing, seconds: 0.3}
          - {pose: player, how: spin}
          - {move: player, by: [0.65, 0], hop: 0.5, seconds: 0.45}
          - *hooked
          - *mended
          - {sound: knock}
          - {move: player, by: [0.4, 0.9], height: 0, hop: 0.5, seconds: 0.45}
          - *cheer
      das_knot:
        formerly: [splice_clapper]
        affect: [0.08, -0.2]
        feeling: quiet
        text: Over, under and through, as Da taught you.
        cues:
          - {pose: player, how: push, seconds: 1.1}
          - *hooked
          - *mended
          - {sound: knock}
          - *stand
          - {move: player, by: [-0.5, 0.6], height: 0, seconds: 0.6}
      names_inside:
        affect: [-0.22, -0.16]
        feeling: sorrow
        text: Inside is a scratch for each boat lost, all the way round.
        cues:
          - *stand
          - {move: player, to: bell, by: [0, -0.03], height: 1, seconds: 0.4}
          - *hooked
          - *mended
          - {sound: knock}
          - {face: player, to: left, seconds: 0.4}
          - {face: player, to: right, seconds: 0.4}
          - {sound: sad}
          - {move: player, to: bell, by: [-1.1, 0.7], height: 0, seconds: 0.6}
          - *bow
  ride_on_maud:
    action: Ask Maud to help hang the clapper
    areas: [chapel]
    inputs: [bell: {hung: false}, clapper, maud, owls: {out: true}]
    outputs: [bell: {hung: true}, maud, owls]
    hint: The hook in the bell is high, and Sister Maud is stronger than she looks.
    hidden: true
    not_yet: *owls_in_the_way
    cues:
      - {move: player, to: bell, by: [-1.5, 0.3], seconds: 0.5, meanwhile: true}
      - {move: maud, to: bell, by: [-0.7, 0.2], seconds: 0.7}
      - {carry: clapper, by: [0.15, 0.2]}
      - {ride: maud, by: [-0.1, -0.6]}
      - *right
      - {pose: maud, how: rock}
      - {wait: 0.5}
      - {pose: maud, how: stand}
    outcomes:
      my_left_or_gods:
        formerly: [ride_on_maud]
        affect: [0.22, 0.1]
        feeling: amusement
        outputs: [bell: {hung: true}, maud, player: {larked: true}, owls]
        stirs: {maud: happy}
        text: >-
          "Left!" you call. "My left or God's?" says Maud, and on it goes.
        cues:
          - {say: Left!, seconds: 0.6}
          - {move: maud, by: [1.2, 0], seconds: 0.3}
          - {say: Other left!, seconds: 0.7}
          - {move: maud, by: [-0.9, 0], seconds: 0.3}
          - *hooked
          - *mended
          - {sound: knock}
          - {pose: maud, how: dance, seconds: 0.8}
      her_beads:
        formerly: [hang_with_hair_cord]
        affect: [-0.22, -0.14]
        feeling: sorrow
        stirs: {maud: {sad: 0.6}}
        text: Maud unthreads her beads to tie it, and sixty years of prayers patter away.
        cues:
          - {appear: chapel_beads, at: maud, by: [0, 0.1], height: 0.7}
          - {move: chapel_beads, to: bell, by: [-0.9, 0.6], height: 0, seconds: 0.3}
          - {sound: sad}
          - *reach
          - *hooked
          - *mended
          - {sound: knock}
          - {move: player, to: bell, by: [0.6, 0.9], seconds: 0.3}
          - *left
          - {pose: maud, how: bow, seconds: 0.7}
      totters:
        affect: [-0.06, 0.28]
        feeling: alarm
        text: Maud totters, and you hook it on as you go by.
        cues:
          - {sound: thud}
          - {move: player, to: bell, by: [0, 0.1], height: 0.5, hop: 0.4, seconds: 0.4}
          - *hooked
          - *mended
          - {sound: knock}
          - {pose: player, how: swing}
          - {pose: maud, how: rock}
          - {move: maud, by: [-1.2, 0.3], seconds: 0.3}
          - {wait: 0.5}
          - {move: maud, to: bell, by: [-0.5, 0.05], seconds: 0.5}
          - {pose: maud, how: stand}
          - *stand
          - {ride: maud, by: [-0.1, -0.6]}
      by_feel:
        affect: [0.06, -0.12]
        feeling: quiet
        text: Maud guides your wrists, and it goes on like a hat.
        cues:
          - {pose: maud, how: reach, seconds: 0.6}
          - *hooked
          - *mended
          - {sound: knock}
          - {pose: maud, how: stand}
          - {wait: 0.3}
          - {move: player, to: bell, by: [0.6, 0.9], seconds: 0.5}

  # Need: a rope.
  fawn_finds_rope:
    action: Cast about in the fog
    areas: [chapel]
    inputs: [bell: {roped: false}]
    outputs: [bell: {roped: true}]
    hint: The old rope blew off. Sister Maud heard it go.
    shown_after: maud
    cues:
      - {move: player, to: bell, by: [0.5, 0.9], seconds: 0.4}
    outcomes:
      garland:
        formerly: [fawn_finds_rope]
        when: [fawn: {follows: true}]
        affect: [0.22, -0.02]
        feeling: delight
        stirs: {fawn: pride}
        text: The fawn comes out of the fog, wearing the rope like a garland.
        cues:
          - {move: fawn, to: bell, by: [4.5, 2], seconds: 0.7}
          - {vanish: fawn}
          - *right
          - {wait: 0.4}
          - {appear: chapel_rope, at: fawn, seconds: 0}
          - {ride: fawn, who: chapel_rope, by: [-0.2, 0], seconds: 0}
          - {appear: fawn}
          - {move: fawn, to: player, seconds: 0.6}
          - {carry: chapel_rope, by: [0.15, 0.2]}
          - *left
          - *reach
          - &tied {vanish: chapel_rope, seconds: 0.2}
          - *mended
          - {pose: fawn, how: jump, seconds: 0.6}
      falls_on_you:
        affect: [0.16, 0.22]
        feeling: amusement
        text: You give up and kick the frame, and the rope drops on your head.
        cues:
          - {move: player, by: [-2.5, 0.5], seconds: 0.4}
          - {move: player, by: [4, 0.3], seconds: 0.5}
          - {move: player, to: bell, by: [1.1, 0.4], seconds: 0.4}
          - *left
          - {pose: player, how: strike, seconds: 0.4}
          - {sound: thud}
          - {shake: bell, meanwhile: true}
          - {appear: chapel_rope, at: player, by: [0, 0.05], height: 2.8, seconds: 0.1}
          - {move: chapel_rope, height: 0.7, seconds: 0.35}
          - *crouch
          - *left
          - *reach
          - *tied
          - *mended
      dew:
        affect: [0.03, -0.18]
        feeling: quiet
        text: There lies the rope, beaded with wet, and you tie it on.
        cues:
          - {move: player, by: [-2, 0.5], seconds: 0.6}
          - {appear: chapel_rope, at: bell, by: [1.2, 2.7], meanwhile: true}
          - {move: player, to: bell, by: [0.5, 2.7], seconds: 0.7}
          - *crouch
          - {carry: chapel_rope, by: [0.15, 0.2]}
          - *stand
          - &to_bell {move: player, to: bell, by: [0.85, 0.6], seconds: 0.9}
          - *left
          - *reach
          - *tied
          - *mended
      loses_the_way:
        affect: [-0.18, 0.32]
        feeling: fright
        text: You find the rope, and for one white, dreadful minute lose the bell.
        cues:
          - {appear: chapel_rope, at: bell, by: [1.2, 3.6], meanwhile: true}
          - {move: player, to: bell, by: [0.5, 3.6], seconds: 0.5}
          - {carry: chapel_rope, by: [0.15, 0.2]}
          - {vanish: bell, meanwhile: true}
          - {sound: trouble}
          - {move: player, by: [-1.5, 0], seconds: 0.4}
          - {move: player, by: [2.5, -0.5], seconds: 0.3}
          - *tremble
          - {fade: out, colour: "#c4ccdc", seconds: 0.4}
          - {move: player, to: bell, by: [0.85, 0.6], seconds: 0.3}
          - {sound: thud}
          - *tied
          - *mended
          - {fade: in, seconds: 0.4}
          - *tremble
      tied_to_a_boat:
        affect: [-0.22, -0.18]
        feeling: sorrow
        text: You find a rope, and untie it from a piece of somebody's boat.
        cues:
          - {appear: chapel_plank, at: bell, by: [-1.4, 2.6], meanwhile: true}
          - {appear: chapel_rope, at: bell, by: [-0.6, 2.7], meanwhile: true}
          - {move: player, to: bell, by: [0.3, 2.6], seconds: 0.7}
          - *left
          - {sound: sad}
          - *bow
          - *crouch
          - {carry: chapel_rope, by: [0.15, 0.2]}
          - *stand
          - *to_bell
          - *left
          - *reach
          - *tied
          - *mended
  twist_ivy:
    action: Pull at the ivy
    areas: [chapel]
    inputs: [ivy_wall, bell: {roped: false}]
    outputs: [bell: {roped: true}, ivy_wall: {stripped: true}]
    hint: Ivy can be twisted into rope.
    tried_with: axe
    cues:
      - {move: player, to: ivy_wall, by: [1.1, 0.2], seconds: 0.4}
      - *left
      - {pose: player, how: pull, seconds: 0.6}
      - {pose: ivy_wall, props: {stripped: true}}
      - {appear: chapel_ivy, at: ivy_wall, by: [0, 0.1], seconds: 0}
      - {carry: chapel_ivy, by: [0.15, 0.2]}
    outcomes:
      green_rope:
        formerly: [twist_ivy]
        affect: [0.1, -0.2]
        feeling: quiet
        text: The ivy twists into a rope, with a yard to spare.
        cues:
          - {pose: player, how: crouch, seconds: 0.7}
          - *stand
          - *to_bell
          - *left
          - *reach
          - {vanish: chapel_ivy}
          - *mended
          - *page
          - *upright
          - *back
      wall_comes_too:
        affect: [-0.12, 0.28]
        feeling: alarm
        text: You get your rope, and the wall lands in your footprints.
        cues:
          - {sound: rumble}
          - {shake: ivy_wall}
          - *stand
          - {move: player, by: [1.8, 1.6], seconds: 0.4, meanwhile: true}
          - {fall: ivy_wall, by: [0.4, 0.2], seconds: 0.4}
          - {burst: dust, at: ivy_wall, by: [0.8, 0]}
          - {shake: screen}
          - *to_bell
          - {vanish: chapel_ivy}
          - *mended
          - *tremble
          - *page
          - *upright
          - *back
  haul_well_rope:
    action: Haul away
    areas: [chapel]
    inputs: [old_well, bell: {roped: false}]
    outputs: [bell: {roped: true}, old_well: {stripped: true}]
    hint: There is a rope in the well.
    cues:
      - {move: fawn, to: old_well, by: [-1.6, -1.2], seconds: 0.4, meanwhile: true}
      - {move: player, to: old_well, by: [-1, 0.2], seconds: 0.4}
      - *right
      - {pose: player, how: pull, seconds: 0.7}
      - {appear: chapel_rope, at: old_well, height: 0.4, seconds: 0}
    outcomes:
      pulls_back:
        formerly: [haul_well_rope]
        affect: [-0.18, 0.28]
        feeling: fright
        text: Something pulls back, then lets go, and you run with the rope.
        cues:
          - {carry: chapel_rope, by: [0.15, 0.2]}
          - {pose: old_well, props: {stripped: true}}
          - {sound: rumble}
          - {move: player, by: [0.5, 0], seconds: 0.15}
          - {shake: old_well, seconds: 0.5}
          - {fall: player, by: [-1, 0], seconds: 0.4}
          - {wait: 0.3}
          - *stand
          - *to_bell
          - *left
          - *reach
          - *tied
          - *mended
          - *page
          - *upright
          - *back
      cider:
        affect: [0.2, 0.08]
        feeling: amusement
        text: Up comes the rope, and Sister Maud's lost cider with it.
        cues:
          - {carry: chapel_rope, by: [0.15, 0.2]}
          - {appear: chapel_cider, at: old_well, by: [0, 0.1], height: 0.5, seconds: 0.1}
          - {move: chapel_cider, by: [0.2, 0.7], height: 0, hop: 0.9, seconds: 0.4}
          - *cheer
          - *stand
          - *to_bell
          - *left
          - *reach
          - *tied
          - *mended
          - *page
          - *upright
          - *back
  untie_goat:
    action: Untie him
    areas: [chapel]
    inputs: [goat, bell: {roped: false}]
    outputs: [bell: {roped: true}, goat: {loose: true}, player: {larked: true}]
    hint: The goat's tether is the right length.
    cues:
      - {move: player, to: goat, by: [0.9, 0.1], seconds: 0.3}
      - *left
      - *crouch
      - {appear: chapel_rope, at: goat, seconds: 0}
      - {carry: chapel_rope, by: [0.15, 0.2]}
    outcomes:
      tour:
        formerly: [untie_goat]
        affect: [0.2, 0.22]
        feeling: delight
        stirs: {goat: excited}
        influences: {goat: freedom}
        text:
          - when: [owls: {hurt: true}]
            say: >-
              The owl has her chicks under her wing at last. You slink off to the goat, untie the wrong end,
              and tour the churchyard on your stomach. It serves you so exactly right that you arrive at the
              bell laughing.
          - You untie the wrong end, and are towed whooping to the bell.
        cues:
          - {pose: player, how: crawl}
          - {say: Wheee!, meanwhile: true, seconds: 0.8}
          - {move: goat, to: [18, 7.5], seconds: 0.6, meanwhile: true}
          - {move: player, to: [19.1, 7.4], seconds: 0.6}
          - {burst: dust}
          - {move: goat, to: [13, 9], seconds: 0.6, meanwhile: true}
          - {move: player, to: [14.1, 8.8], seconds: 0.6}
          - {burst: dust}
          - {move: goat, to: bell, by: [-0.6, 0.9], seconds: 0.4, meanwhile: true}
          - {move: player, to: bell, by: [0.85, 0.6], seconds: 0.4}
          - {pose: goat, props: {loose: true}}
          - *left
          - *reach
          - *tied
          - *mended
          - *cheer
          - *page
          - *upright
          - *back
      butted:
        affect: [-0.12, 0.28]
        feeling: pain
        outputs: [bell: {roped: true}, goat: {loose: true}]
        influences: {goat: freedom}
        text: The goat gives up his rope, and then hits you like a cart.
        cues:
          - *stand
          - {move: chapel_rope, to: player, by: [0.1, 0.55], height: 0, scale: 0.7, seconds: 0.1}
          - {pose: goat, props: {loose: true}}
          - {move: goat, by: [-0.8, 0], seconds: 0.4}
          - {move: goat, to: player, seconds: 0.2}
          - {sound: thud}
          - {shake: screen, meanwhile: true}
          - {fall: player, by: [0.9, 0.7], seconds: 0.4}
          - {wait: 0.4}
          - *stand
          - {pose: player, how: crawl}
          - {move: chapel_rope, to: player, by: [0.9, -0.05], seconds: 0.1}
          - {move: chapel_rope, to: bell, by: [1.75, 0.55], seconds: 1.4, meanwhile: true}
          - {move: player, to: bell, by: [0.85, 0.6], seconds: 1.4}
          - *left
          - *reach
          - *tied
          - *mended
          - *page
          - *upright
          - *back
  take_guide_line:
    action: Take it down
    tags: [cruel]
    areas: [chapel]
    inputs: [guide_line, bell: {roped: false}]
    outputs: [bell: {roped: true}]
    hint: Sister Maud's guide line would ring a bell.
    shown_after: guide_line
    tried_with: axe
    cues:
      - {face: player, to: guide_line}
      - {pose: player, how: pull, seconds: 0.4}
      - {vanish: guide_line, seconds: 0.2}
      - {appear: chapel_rope, at: guide_line, seconds: 0}
      - {carry: chapel_rope, by: [0.15, 0.2]}
      - *stand
      - *to_bell
      - *left
      - *reach
      - *tied
      - *mended
      - {camera: maud, seconds: 0.3}
    outcomes:
      patting_the_air:
        formerly: [take_guide_line]
        affect: [-0.25, -0.1]
        feeling: shame
        text:
          - when: [cook_pot: {empty: true}]
            say: >-
              You tie it on, with her soup still warm inside you. Sister Maud is patting the air, patiently,
              where it used to be.
          - You tie it on. Behind you Sister Maud is patting the air, patiently, where it used to be.
        cues:
          - {pose: maud, how: reach}
          - {move: maud, to: guide_line, seconds: 1.2}
          - {pose: maud, how: push, seconds: 0.7}
          - *page
          - *upright
          - {camera: player, seconds: 0.3, meanwhile: true}
          - *back
      stumbles:
        affect: [-0.13, 0.16]
        feeling: shame
        text: >-
          You tie it on. Behind you there is a clatter, and an old voice saying that it is quite all right.
        cues:
          - {move: maud, by: [0.6, 0.3], seconds: 0.4}
          - {fall: maud, by: [0.4, 0.1], seconds: 0.4}
          - {sound: thud}
          - *tremble
          - *page
          - *upright
          - {camera: player, seconds: 0.3, meanwhile: true}
          - *back

  # Finish: ring.
  peal_bell:
    action: Ring the bell
    areas: [chapel]
    inputs: [bell: {hung: true, roped: true, rung: false}, owls: {out: true}]
    outputs: [bell: {rung: true}, owls]
    asks: bell
    hint: The four carved ringers let go in one order only. Three lines of the peal are kept about the churchyard.
    hints:
      - Talk to Sister Maud, and look at the sailors' stone and the chapel. Each line calls a ringer by a nickname.
      - Put Sister Maud's ringer first. The two on the stone go side by side, and the chapel says where they cannot go.
      - One ringer is in none of the lines. There is only one place left for it.
    cues:
      - {camera: bell, by: [-1, -1], seconds: 0.5, meanwhile: true}
      - {move: pip, to: bell, by: [2.7, 1], seconds: 1.5, meanwhile: true}
      - {move: fawn, to: bell, by: [-1.6, 1.4], seconds: 0.6, meanwhile: true}
      - {move: player, to: bell, by: [0.85, 0.6], seconds: 0.6}
      - *left
      - {pose: player, how: reach}
      - {move: peal_hare, hop: 0.7, seconds: 0.4, when: [bell: {answer_1: peal_hare}]}
      - {move: peal_heron, hop: 0.7, seconds: 0.4, when: [bell: {answer_1: peal_heron}]}
      - {move: peal_crab, hop: 0.7, seconds: 0.4, when: [bell: {answer_1: peal_crab}]}
      - {move: peal_snail, hop: 0.7, seconds: 0.4, when: [bell: {answer_1: peal_snail}]}
      - {sound: knock}
      - {move: peal_hare, hop: 0.7, seconds: 0.4, when: [bell: {answer_2: peal_hare}]}
      - {move: peal_heron, hop: 0.7, seconds: 0.4, when: [bell: {answer_2: peal_heron}]}
      - {move: peal_crab, hop: 0.7, seconds: 0.4, when: [bell: {answer_2: peal_crab}]}
      - {move: peal_snail, hop: 0.7, seconds: 0.4, when: [bell: {answer_2: peal_snail}]}
      - {sound: knock}
      - {move: peal_hare, hop: 0.7, seconds: 0.4, when: [bell: {answer_3: peal_hare}]}
      - {move: peal_heron, hop: 0.7, seconds: 0.4, when: [bell: {answer_3: peal_heron}]}
      - {move: peal_crab, hop: 0.7, seconds: 0.4, when: [bell: {answer_3: peal_crab}]}
      - {move: peal_snail, hop: 0.7, seconds: 0.4, when: [bell: {answer_3: peal_snail}]}
      - {sound: knock}
      - {move: peal_hare, hop: 0.7, seconds: 0.4, when: [bell: {answer_4: peal_hare}]}
      - {move: peal_heron, hop: 0.7, seconds: 0.4, when: [bell: {answer_4: peal_heron}]}
      - {move: peal_crab, hop: 0.7, seconds: 0.4, when: [bell: {answer_4: peal_crab}]}
      - {move: peal_snail, hop: 0.7, seconds: 0.4, when: [bell: {answer_4: peal_snail}]}
      - {sound: knock}
      - {pose: bell, props: {rung: false, aswing: true}}
      - {appear: chapel_swung_bell, at: bell, by: [0, 0.02], height: 1.27, seconds: 0}
      - &swings {pose: chapel_swung_bell, how: swing}
      - {pose: player, how: pull}
      - {gesture: rhythm, text: Pull with the swing of the bell}
    outcomes:
      answered:
        formerly: [peal_bell]
        affect: [0.3, 0.16]
        feeling: hope
        outputs: [bell: {rung: true}, owls, player: {heard_horn: true}]
        stirs: {maud: happy}
        text:
          - say: The rope lifts you clean off your feet, and the peal rolls out like sunrise. The fog lifts.
            pages: ["Far out at sea, a horn answers. They are still afloat, and there is still time!"]
        cues:
          - {sound: peal}
          - &ring {burst: ring, at: bell, height: 2}
          - *stand
          - {move: player, height: 1.2, seconds: 0.5}
          - {light: bell, how: flash, size: 16, meanwhile: true}
          - {weather: clear}
          - *ring
          - {move: player, height: 0, seconds: 0.5}
          - *page
          - *to_sea
          - {sound: answer}
          - {burst: ring, at: kittiwake, height: 0.6}
          - {say: Hooo-ooo!, who: kittiwake}
          - *page
          - {pose: player, how: jump}
          - &pip_glad {pose: pip, how: jump}
          - &at_bell {camera: bell, by: [0, -1], seconds: 0.9}
          - {wait: 0.5}
      wild_peal:
        affect: [0.14, 0.3]
        feeling: thrill
        outputs: [bell: {rung: true, wild: true}, owls]
        stirs: {maud: excited}
        text: The bell goes right over, and you with it, and the cliffs shout back the way!
        cues:
          - {sound: peal}
          - {pose: chapel_swung_bell, how: spin}
          - *ring
          - {pose: player, how: swing}
          - {move: player, height: 2.4, seconds: 0.7}
          - *ring
          - {say: Wheee!, seconds: 0.7}
          - {move: player, height: 0, seconds: 0.6}
          - *swings
          - {burst: dust}
          - *right
          - &echo {burst: ring, at: bell, by: [4.5, 0], height: 1.5}
          - {sound: peal}
          - *pip_glad
          - *cheer
      one_round_note:
        formerly: [sound_bell_softly]
        affect: [0.14, -0.22]
        feeling: peace
        stirs: {maud: calm}
        text:
          - when: [owls: {hurt: true}]
            say: >-
              One round note thins the fog, and even the owl stops crying. You stand inside it, quite still, until
              it has gone.
          - One round note thins the fog, and you stand inside it, quite still.
        cues:
          - {sound: toll}
          - *ring
          - *stand
          - {face: player, to: down}
          - {weather: clear}
          - {light: bell, size: 12, colour: "#ffca50", seconds: 1.4}
          - &still {pose: chapel_swung_bell, how: stand}
          - *ring
          - {wait: 1.6}
      echo:
        affect: [0.08, 0.02]
        feeling: resolve
        text: You count four, and the cliffs say it back. So that is east.
        cues:
          - {sound: toll}
          - *ring
          - *stand
          - *still
          - {say: "One, two, three, four.", seconds: 1.8}
          - *echo
          - {sound: toll}
          - *right
          - {pose: player, how: reach, seconds: 1}
      muffled:
        affect: [-0.05, -0.14]
        feeling: quiet
        text: At last, very faintly, something comes back from the east.
        cues:
          - {sound: thud}
          - *stand
          - *still
          - {wait: 0.9}
          - *swings
          - {pose: player, how: pull, seconds: 0.9}
          - {sound: thud}
          - *stand
          - *still
          - {wait: 1.2}
          - *echo
          - {sound: page}
          - *right
          - {wait: 0.7}
      tide_turns:
        formerly: [ring_alarm]
        affect: [-0.08, 0.32]
        feeling: alarm
        outputs: [bell: {rung: true, alarm: true}, owls, player: {tide_turned: true}]
        stirs: {maud: fear}
        text: >-
          Clang, clang, clang! Between the strokes you hear water, hissing through the grass behind you. The
          tide has turned. Run!
        cues:
          - {sound: peal}
          - *ring
          - {wait: 0.4}
          - *ring
          - &tide {appear: chapel_tide, at: [-1, 9.8], scale: 2.4}
          - &to_tide {camera: [11, 7], meanwhile: true}
          - {sound: splash}
          - *stand
          - &tide_in {move: chapel_tide, by: [5, 0], seconds: 1.6}
          - {pose: maud, how: tremble}
          - {say: Run!, who: maud, meanwhile: true}
          - {move: player, by: [0.9, 0.8], hop: 0.5, seconds: 0.4}
          - *left
          - *tremble
      cracks:
        formerly: [crack_bell]
        affect: [-0.28, 0.3]
        feeling: horror
        outputs:
          - bell: {rung: true, cracked: true, alarm: true}
          - player: {cracked_bell: true, tide_turned: true}
          - owls
        stirs: {maud: distressed}
        text: The bell splits with a hideous bark. In the silence you hear the sea, coming over the grass.
        cues:
          - {sound: toll}
          - *ring
          - {wait: 0.5}
          - {vanish: chapel_swung_bell, seconds: 0}
          - {appear: bell, seconds: 0}
          - {sound: thud}
          - {sound: silence, seconds: 10}
          - {burst: dust, at: bell, height: 1.8}
          - {shake: screen, meanwhile: true}
          - {fall: player, by: [0.7, 0.6], seconds: 0.5}
          - {wait: 1}
          - *tide
          - *to_tide
          - {sound: splash}
          - *tide_in
          - {pose: maud, how: tremble}
          - *stand
          - *tremble
      funeral_note:
        formerly: [toll_bell]
        affect: [-0.32, -0.24]
        feeling: grief
        outputs: [bell: {rung: true, tolled: true}, owls]
        stirs: {maud: sad}
        text:
          - say: Out comes the note that they ring for funerals. You give it seven strokes, one for each boat.
            pages:
              - You listen after each, and nothing answers but the echo. Sister Maud has begun the prayer for the dead.
        cues:
          - {sound: toll}
          - *ring
          - {wait: 1}
          - *ring
          - *page
          - {sound: toll}
          - *to_sea
          - {wait: 1.2}
          - *stand
          - *still
          - {pose: maud, how: bow}
          - {pose: pip, how: bow}
          - {camera: bell, by: [-1.5, -1], seconds: 1.2}
          - {sound: silence, seconds: 10}
          - *bow

  # Side actions.
  read_names:
    action: Read the names
    areas: [chapel]
    inputs: [sailors_stone, bell: {rung: false}]
    outputs: [sailors_stone, bell]
    hint: There may be one that you know.
    shown_after: sailors_stone
    cues:
      - {face: player, to: sailors_stone}
      - *reach
      - *crouch
    outcomes:
      room_left:
        formerly: [read_names]
        affect: [-0.11, -0.08]
        text: Grandad is near the bottom. Under him the mason has left room.
        cues:
          - *bow
      wet_chisel:
        affect: [-0.08, 0.12]
        text: Somebody has been here tonight, and ruled seven new lines in chalk.
        cues:
          - *tremble
      crossed_out:
        affect: [0.11, 0.05]
        text: >-
          One name has been struck through. Beside it is cut: CAME HOME AFTER ALL.
        cues:
          - *cheer
  light_window:
    action: Hold your lantern to the window
    areas: [chapel]
    inputs: [chapel_ruin, bell: {rung: false}]
    outputs: [chapel_ruin, bell]
    hint: Coloured glass needs a light.
    tried_with: lantern
    cues:
      - {move: player, to: chapel_ruin, by: [0.7, 0.8], seconds: 0.4}
      - *left
      - *reach
      - {light: chapel_ruin, by: [-0.6, 0], height: 1.6, size: 4, colour: "#ffca50"}
    outcomes:
      red_boat:
        formerly: [light_window]
        affect: [0.12, -0.04]
        text: A red boat and a blue sea fall across the fog, as big as life.
        cues:
          - {appear: chapel_glass_boat, at: chapel_ruin, by: [-0.6, 0.1], height: 1.2, scale: 0.4}
          - {move: chapel_glass_boat, by: [-1.2, 2.7], height: 0, scale: 1.4, seconds: 0.7}
          - *stand
          - *left
          - {wait: 0.4}
      something_large:
        formerly: [call_into_chapel]
        affect: [-0.07, 0.12]
        text: Inside, something large slides off a pew and into the water.
        cues:
          - {sound: splash}
          - {burst: splash, at: chapel_ruin}
          - {shake: chapel_ruin}
          - {move: player, by: [0.7, 0.6], hop: 0.4, seconds: 0.3}
          - *tremble
      saint_is_gone:
        affect: [-0.1, -0.08]
        text: >-
          The glass shows a boat in a storm, and a saint holding out his hand. The piece with the hand in it
          is missing.
        cues:
          - *bow
  ask_blessing:
    action: Ask for a blessing
    reply: Will you bless me, Sister?
    areas: [chapel]
    inputs: [maud, bell: {rung: false}]
    outputs: [maud, bell]
    hint: Sister Maud has plenty to spare.
    cues:
      - {face: player, to: maud}
      - {face: maud, to: player}
      - {pose: player, how: bow}
      - {pose: maud, how: reach, seconds: 0.9}
      - {pose: maud, how: stand}
    outcomes:
      dry_thumb:
        formerly: [ask_blessing]
        affect: [0.07, -0.11]
        text: Maud's thumb finds your forehead. It is dry and warm, and in no hurry.
      go_like_the_devil:
        affect: [0.09, 0.11]
        text: >-
          "God speed you," says Sister Maud, "and if He's busy, run."
        cues:
          - *cheer
      for_the_fatherless:
        affect: [-0.11, 0.04]
        text: Maud begins on the one for orphans, and stops, and says that she gets them mixed up.
  ask_maud_about_dark:
    action: Ask if she is afraid
    reply: Aren't you frightened, all alone in the dark?
    areas: [chapel]
    inputs: [maud, bell: {rung: false}]
    outputs: [maud, bell]
    hint: Sister Maud has been out here a long time.
    outcomes:
      is_it_dark:
        affect: [0.06, 0.03]
        text: {who: maud, say: "Is it dark? Nobody tells me anything."}
      twelve_of_us:
        affect: [-0.05, -0.04]
        text: {who: maud, say: "There were twelve of us once. I still say goodnight to them all. It takes a while."}
  wave_to_wisp:
    action: Wave your lantern at the marsh light
    areas: [chapel]
    inputs: [wisp, bell: {rung: false}]
    outputs: [wisp, bell]
    hint: It may take you for a relation.
    tried_with: lantern
    cues:
      - {face: player, to: wisp}
      - {pose: player, how: strike, seconds: 0.6}
      - *stand
    outcomes:
      two_loops:
        formerly: [wave_to_wisp]
        affect: [0.08, 0.11]
        text: You dip your light, and it dips. You draw a loop, and it draws two.
        cues:
          - {pose: wisp, how: spin}
          - {move: wisp, hop: 0.9, seconds: 0.6}
          - {move: wisp, hop: 0.9, seconds: 0.6}
          - {pose: wisp, how: stand}
      more_of_them:
        affect: [-0.06, 0.12]
        text: The marsh light waves back. So do five others, all round you, that you had not known were there.
        cues:
          - {pose: wisp, how: dance}
          - {appear: wisp#2, at: player, by: [-2.6, -1], scale: 0.7, seconds: 0.2}
          - {light: wisp#2, size: 3, height: 0.4, colour: "#8fd0ff", seconds: 0}
          - {appear: wisp#3, at: player, by: [2.2, -0.8], scale: 0.7, seconds: 0.2}
          - {light: wisp#3, size: 3, height: 0.4, colour: "#8fd0ff", seconds: 0}
          - {appear: wisp#4, at: player, by: [-1.8, 1.8], scale: 0.7, seconds: 0.2}
          - {light: wisp#4, size: 3, height: 0.4, colour: "#8fd0ff", seconds: 0}
          - {appear: wisp#5, at: player, by: [2.5, 1.4], scale: 0.7, seconds: 0.2}
          - {light: wisp#5, size: 3, height: 0.4, colour: "#8fd0ff", seconds: 0}
          - {appear: wisp#6, at: player, by: [-0.8, -2], scale: 0.7, seconds: 0.2}
          - {light: wisp#6, size: 3, height: 0.4, colour: "#8fd0ff", seconds: 0}
          - *tremble
      fades:
        affect: [-0.06, -0.1]
        text: The marsh light sinks a little, and dims, like someone who had hoped that you were somebody else.
        cues:
          - {move: wisp, scale: 0.6, seconds: 0.9, meanwhile: true}
          - {light: wisp, size: 1.5, colour: "#8fd0ff", seconds: 0.9}
  try_ringers:
    action: Try an order on the pegs
    areas: [chapel]
    inputs: [peal_ringers, bell: {rung: false}]
    outputs: [peal_ringers, bell]
    asks: bell
    hint: The pegs will tell you whether you have the peal right.
    cues:
      - {face: player, to: peal_ringers}
      - *reach
      - {sound: knock}
      - {move: peal_hare, hop: 0.5, seconds: 0.6, meanwhile: true}
      - {move: peal_heron, hop: 0.5, seconds: 0.6, meanwhile: true}
      - {move: peal_crab, hop: 0.5, seconds: 0.6, meanwhile: true}
      - {move: peal_snail, hop: 0.5, seconds: 0.6}
      - *stand
    outcomes:
      all_four_lift:
        affect: [0.05, 0.03]
        text:
          - when: [bell: {hung: true, roped: true}]
            say: All four lift. That is the peal! Now go to the bell, and ring it in that order.
          - All four lift. That is the peal! Ring it in that order at the bell, once that has a clapper and a rope.
      long_unrung:
        affect: [-0.04, -0.04]
        text:
          - when: [bell: {hung: true, roped: true}]
            say: All four lift, stiff with waiting. That is the peal. Now go to the bell, and ring it in that order.
          - All four lift, stiff with waiting. That is the peal. Ring it at the bell, once that has clapper and rope.
