# The Sunken Chapel: ring the fog bell. Three branches, one of them two steps deep.
#
#   a clapper found -> the clapper hung --+
#   a rope on the bell ------------------+
#   the owls out of the bell -------------+-> the bell rung
#
# Then the road forks. An outro cannot tell which way was taken, so each suits both.

areas:
  chapel:
    name: The Sunken Chapel
    objective: Ring the fog bell
    checklist:
      - {say: Get the owls out, when: [owls: {out: true}]}
      - {say: Hang a clapper in it, when: [bell: {hung: true}]}
      - {say: Give it a rope, when: [bell: {roped: true}]}
    goal: {bell: {rung: true}}
    exits:
      - {to: cliffs, name: "Cliff road, to the green light"}
      - {to: sands, name: "The sands, to the crying"}
    target: [0.1, 0.1]
    tolerance: 0.15
    steps: [3, 9]
    scene: [maud, bell, owls, chapel_ruin, sailors_stone, wisp, fingerpost]
    scenery: saltings
    weather: fog
    exit_barrier: fog_bank
    mending: >-
      The fog thins for a moment, and gives something up: {things}.
    intro: >-
      Fog swallows the road, and you must be off the saltings before the tide turns. Travellers here ring the
      chapel bell, and follow its echo to where the road forks, for the cliffs or the sands. But the gale has
      had its rope and its clapper, and something is hooting inside it. Old Sister Maud cannot see to help.
    outro:
      - when: [bell: {alarm: true}]
        say: >-
          You run, with the tide hissing at your heels, and there is no time to wonder about the other road.
      - when: [bell: {tolled: true}]
        say: You take your road with your head down. The praying follows you a long way into the fog.
      - when: [bell: {wild: true}]
        say: You race the echo across the saltings, plank to plank, and burst out of the fog into the wind.
      - when: [player: {heard_horn: true}]
        say: You take your road with the horn still sounding in your chest, and the fog begins to thin.
      - >-
        You look once down the other road, and walk on until the fog begins to thin.
    legend:
      {m: maud, b: bell, o: owls, c: chapel_ruin, s: sailors_stone, w: wisp, p: bog_pool, k: crypt, a: small_anchor,
       r: rushes, i: ivy_wall, g: goat, f: fingerpost}
    decor: {H: headstone, X: cross, S: sunken_cross, C: cloister, P: pillar}
    map: |
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~%%%%%%%%%%%%%%%%%~~~S~~~~~~~
      ~~~%,,.k.CCC%c%P,H.X,,%%~~~~~~~~
      ~~%,.....:++++++...*..g.%~~~~~~~
      ~~.H.*i..+++++++++..H....%%~~~##
      ~~..X...m.++b+o++::s..X,,.%%####
      ~S~.,,*....+++++.....H.,,..,,###
      ~~~~..H..,..::.P..*...,a.::::>::
      ~~~~~..*.X..::::.........:..%%##
      %%,~~~...::::..:::::====::f,~~~~
      ::::===:@:..*.H...~~~~~~.:.__~~~
      %%,.~~~.,,,....p.~~~S~~~~:___>__
      ~%%~~~~r..X.*....~~~~~~~w___~~~~
      ~~~~S~~~.,,....*...~~~~..___~~~~
      ~~~~~~~~~..*...H.....*...~~~~~~~
      ~~~~~~~~~~%%..~~~%%...%%~~~~~~~~
      ~~~~~~~~~~~~%%~~~~~%%%~~~~~~~~~~

items:
  # Always here.
  maud:
    name: Sister Maud
    personality:
      {openness: 0.3, conscientiousness: 0.4, extraversion: 0.1, agreeableness: 0.7, neuroticism: -0.8}
    likes: {owls: 0.8, bell: 0.9}
    isa: person
    description: >-
      The last nun of the chapel: very old, round and blind, in a grey habit and fishing boots.
    talk:
      - when: [maud: {emotion: pity}]
        say: >-
          "I am blind, child, not deaf. They had done you no harm."
      - when: [maud: {emotion: happy_for}]
        say: >-
          "There. I can hear them settling. That was well done."
      - when: [bell: {cracked: true}]
        say: >-
          "Four hundred years," she says. "Well. It was made to be used. East, child, while you can still hear
          it."
      - when: [player: {heard_horn: true}]
        say: >-
          "That horn is the Kittiwake's. I'd know it anywhere: it's flat. East, child, and give them something
          to steer by."
      - when: [bell: {rung: true}]
        say: >-
          "There's the echo. East to the fingerpost, child, and then choose. There's wickedness on the cliff
          tonight, and grief on the sands, and either road will bring you to the light."
      - when: [owls: {out: false}, basket]
        say: >-
          "Owls, in my bell. They'd move to a better house, if someone brought them a basket."
      - when: [owls: {out: false}, damp_straw]
        say: >-
          "Owls, in my bell. Smoke would shift them, God forgive me. There's damp straw about."
      - when: [owls: {out: false}]
        say: >-
          "Owls, in my bell, and it can't be rung on top of them. They'll go for asking, or for worse."
      - when: [bell: {hung: true, roped: true}]
        say: >-
          "A tongue in her head and a rope to her tail. Go to the bell, child, and ring."
      - when: [bell: {hung: true}, ivy_wall]
        say: >-
          "Now a rope. Ivy served, in the hungry years."
      - when: [bell: {hung: true}, old_well]
        say: >-
          "Now a rope. There's one down the well. Take no notice of anything it does."
      - when: [bell: {hung: true}, goat]
        say: >-
          "Now a rope. The Abbot is wearing one. He's the goat."
      - when: [bell: {hung: true}, guide_line]
        say: >-
          "Now a rope. There's only the line I feel my way by. Well. I know the way, mostly."
      - when: [bell: {hung: true}]
        say: >-
          "Now a rope. The old one blew off into the fog. Start from the bell, and don't go far."
      - when: [clapper]
        say: >-
          "That has the weight. Now take it to the bell and hang it."
      - when: [bog_pool]
        say: >-
          "The gale flung the clapper off. I heard it go into the bog."
      - when: [crypt]
        say: >-
          "The clapper's gone. The old one was buried with the bellringer, down in the crypt."
      - when: [small_anchor]
        say: >-
          "The clapper's gone. Any iron would do. There's a little anchor on one of the graves."
      - when: [rushes]
        say: >-
          "The gale flung the clapper off. It fell softly, so it's in the rushes."
      - when: [cook_pot]
        say: >-
          "The clapper's gone. My ladle's iron, but you'd have to get to the bottom of the soup."
      - >-
        "The clapper's gone. That marsh light has been very pleased with itself ever since. Follow it."
  bell:
    name: Fog bell
    isa: landmark
    description:
      - when: [bell: {cracked: true}]
        say: Split from lip to crown. It will not ring again.
      - when: [bell: {rung: true}]
        say: The bronze is still humming.
      - when: [bell: {hung: true, roped: false}]
        say: It has a clapper now, but no rope to ring it by.
      - when: [bell: {hung: true}, owls: {out: false}]
        say: It has a clapper and a rope, but it cannot be rung until the owls are out.
      - when: [bell: {hung: true}]
        say: A clapper, a rope and no owls. It is ready to ring.
      - when: [clapper, owls: {out: false}]
        say: You have a clapper for it, but there is no hanging it until the owls are out.
      - >-
        A green bronze bell in a tall timber frame. The hook inside is empty: it needs an iron clapper, as
        well as a rope.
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
        A barn owl and three round chicks, who have made their home in the bell. It cannot be rung until they
        leave.
  chapel_ruin:
    name: Chapel
    isa: landmark
    description: >-
      A little stone chapel, sunk to its windowsills and leaning. One coloured window is still whole.
  sailors_stone:
    name: Sailors' stone
    isa: landmark
    description: A tall slate, cut with the names of those who did not come in.
  wisp:
    name: Marsh light
    isa: landmark
    props: {lit: true}
    description:
      - when: [wisp: {chased: true}]
        say: A cold blue glimmer, resting.
      - A cold blue glimmer that gives no heat. It bobs, as if it had something to show you.
  fingerpost:
    name: Fingerpost
    isa: landmark
    description: >-
      Both arms say GANNET LIGHT. The cliff road is dry, but a wrecker lives on it. The way by the sands is
      level, but the tide comes over it.


  # For the owls.
  basket:
    name: Lined basket
    isa: loose
    description: Deep, dry and lined with fleece. An owl might prefer it to a bell.
  damp_straw:
    name: Damp straw
    isa: loose
    description: It would not burn, but it would smoke any bird out of its nest.


  # For a clapper.
  clapper:
    name: Clapper
    isa: earned
    unique: true
    description: A good weight of iron, to be hung inside the bell.
  bog_pool:
    name: Bog hole
    description:
      - when: [bog_pool: {searched: true}]
        say: The bog has closed over the place, and looks quite innocent.
      - Black and bubbling. The end of the bell's clapper sticks out of the middle.
  crypt:
    name: Crypt steps
    description:
      - when: [crypt: {searched: true}]
        say: You are not going down there again.
      - They go down into the dark. HERE LIES THE RINGER, AND HIS CLAPPER WITH HIM.
  small_anchor:
    name: Cabin boy's anchor
    description: A little iron anchor on a very short grave. It is just the size of a clapper.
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
      - Sister Maud's leek soup, still warm in its hay box. The ladle is solid iron, like a clapper.


  # For a rope.
  ivy_wall:
    name: Ivy
    description:
      - when: [bell: {roped: true}]
        say: A stump of wall, stripped of its longest ivy.
      - A stump of wall, hung with long, tough ivy. It could be twisted into a bell rope.
  old_well:
    name: Old well
    description:
      - when: [bell: {roped: true}]
        say: Something down there is feeling about for its rope.
      - A good rope goes down into it, drawn oddly tight. It would do for the bell.
  goat:
    name: The Abbot
    personality:
      {openness: 0.5, conscientiousness: -0.8, extraversion: 0.5, agreeableness: -0.2, neuroticism: 0.3}
    thinks: chance
    description:
      - when: [bell: {roped: true}]
        say: A stout, bearded goat, at liberty and eating a wreath.
      - A stout, bearded goat, on a tether as long as a bell rope. He looks ready to bolt.
  guide_line:
    name: Guide line
    description: A cord on posts, polished by Sister Maud's hand. It would make a bell rope.

rules:
  # Need: the owls out of the bell.
  hoot_to_owls:
    action: Coax them out
    areas: [chapel]
    inputs: [owls: {out: false}]
    outputs: [owls: {out: true}]
    hint: The owls might come out to meet another owl.
    outcomes:
      who_is_it:
        formerly: [hoot_to_owls]
        affect: [0.16, 0.06]
        feeling: amusement
        stirs: {owls: curious}
        text: >-
          You hoot through your hands. Your third try is so good that the whole family shuffles out along the
          beam to see who it is.
      first_flight:
        formerly: [watch_fledging]
        affect: [0.22, 0.26]
        feeling: joy
        outputs: [owls: {out: true}, player: {larked: true}]
        stirs: {owls: triumphant}
        text: >-
          You hold up the lantern, and one chick topples off the rim, and flies! Then the next, then the last,
          round and round your light while you cheer.
      like_snow:
        affect: [0.04, -0.2]
        feeling: quiet
        text: >-
          You only stand there, until they have had a good look at you. Then they leave, one after another,
          with no more sound than snow.
      claws_first:
        affect: [-0.14, 0.32]
        feeling: fright
        stirs: {owls: anger}
        text: >-
          You put your head under the rim, and hoot. A white face comes out of the dark, claws first, and
          misses your eyes by a feather. The chicks scramble after her.
      no_answer:
        formerly: [wait_for_owls]
        affect: [-0.2, -0.22]
        feeling: sorrow
        stirs: {owls: lonely}
        text: >-
          You hoot, and the mother takes you for her mate. She calls back a long time, and the real one does
          not answer. At last she leads the chicks out, to watch for him in the cold.
  rehouse_owls:
    action: Offer the basket
    areas: [chapel]
    inputs: [owls: {out: false}, basket]
    outputs: [owls: {out: true, housed: true}]
    hint: The owls would like that basket.
    outcomes:
      warm_as_buns:
        formerly: [rehouse_owls]
        affect: [0.2, -0.22]
        feeling: tenderness
        stirs: {owls: relief}
        text: >-
          You lift the chicks in, one by one, warm as buns. Their mother settles over them and closes her
          eyes.
      one_is_cold:
        affect: [-0.24, -0.16]
        feeling: sorrow
        stirs: {owls: sad}
        text: >-
          You lift the chicks in, one by one. There is a fourth underneath, and it is cold. Their mother waits
          for you to put that one in too.
  smoke_owls:
    action: Smoke them out
    areas: [chapel]
    inputs: [owls: {out: false}, damp_straw]
    outputs: [owls: {out: true}]
    hint: Damp straw and a flame make smoke.
    outcomes:
      parts_your_hair:
        formerly: [smoke_owls]
        affect: [-0.12, 0.3]
        feeling: fright
        stirs: {owls: anger}
        text: >-
          A white face bursts out of the smoke, claws first. You throw yourself flat, and feel it part your
          hair.
      sneezes:
        affect: [0.14, 0.22]
        feeling: amusement
        text: >-
          One whiff, and four owls shoot out of the bell like corks, sneezing. They line up on the wall and
          glare at each other.
  poke_owls:
    action: Knock the nest down
    tags: [cruel]
    areas: [chapel]
    inputs: [owls: {out: false}]
    outputs: [owls: {out: true, hurt: true}, player: {hard: true}]
    hint: A nest is only sticks.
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
            It comes down with the chicks in it. They scrabble on the stones, and their mother shrieks and
            shrieks.
      huddle:
        affect: [-0.13, -0.06]
        feeling: shame
        stirs: {owls: fear}
        text: >-
          It comes down in one piece. The chicks sit in it on the cold stones, looking up at where home was.

  # Need: something for a clapper.
  chase_wisp:
    action: Follow the marsh light
    areas: [chapel]
    inputs: [wisp: {chased: false}, bell: {hung: false}]
    outputs: [clapper, wisp: {chased: true}, player: {larked: true}, bell]
    hint: The marsh light wants to be followed.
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
          - >-
            It darts, you leap, tussock to tussock, never missing one. It stops and twirls, right over the
            lost clapper!
      drifts:
        affect: [0.12, -0.18]
        feeling: wonder
        outputs: [clapper, wisp: {chased: true}, bell]
        text: >-
          It goes at a walking pace, and waits for you at the wet bits. Where it settles, like a bird, the
          lost clapper is lying in the moss.
      leads_you_in:
        affect: [-0.2, 0.32]
        feeling: fright
        outputs: [clapper, wisp: {chased: true}, bell]
        text: >-
          It leads you out onto nothing, and goes dark. You are in to the chest and sinking when your foot
          finds something to stand on. It is the clapper, and you have to work it up with your boots, holding
          the lantern over your head.
      small_graves:
        affect: [-0.24, -0.16]
        feeling: sorrow
        outputs: [clapper, wisp: {chased: true}, bell]
        text: >-
          It takes you to the far corner, where they bury what the sea brings in. None of the stones has a
          name. The clapper has fallen among them.
  drag_from_bog:
    action: Crawl out for the clapper
    areas: [chapel]
    inputs: [bog_pool: {searched: false}, bell: {hung: false}]
    outputs: [clapper, bog_pool: {searched: true}, bell]
    hint: The clapper is in the bog.
    outcomes:
      crust_breaks:
        formerly: [drag_from_bog]
        affect: [-0.2, 0.3]
        feeling: fright
        text: >-
          The crust breaks. The bog has you to the waist, and is pulling, before you claw your way out with
          the iron.
      like_a_cork:
        affect: [0.12, 0.28]
        feeling: thrill
        text: >-
          You wriggle out on your stomach, with the whole bog wobbling, and pull. It comes out with a noise
          that you will be doing for weeks.
  rob_ringer:
    action: Go down for the old clapper
    areas: [chapel]
    inputs: [crypt: {searched: false}, bell: {hung: false}]
    outputs: [clapper, crypt: {searched: true}, bell]
    hint: The old ringer was buried with a clapper.
    outcomes:
      fingers:
        formerly: [rob_ringer]
        affect: [-0.26, 0.22]
        feeling: horror
        text: >-
          The old bellringer was buried holding it in both hands. You have to undo the fingers, and one comes
          with it.
      hands_open:
        affect: [0.08, -0.16]
        feeling: quiet
        text: >-
          It is still down there, and not at all dreadful. The old bellringer has it lying on his open hands,
          like someone who has been waiting to be asked.
  take_anchor:
    action: Take it for a clapper
    areas: [chapel]
    inputs: [small_anchor, bell: {hung: false}]
    outputs: [clapper, bell]
    hint: The little anchor is the right weight.
    outcomes:
      no_mark:
        formerly: [take_anchor]
        affect: [-0.25, -0.2]
        feeling: sorrow
        text: It comes up easily. Now there is nothing to show that anyone is there.
      one_more_voyage:
        affect: [0.14, -0.06]
        feeling: resolve
        text: >-
          CABIN BOY, says the stone, HE KEPT A GOOD LOOKOUT. You tell him what it is for, and it comes up as
          if it were handed to you.
  comb_rushes:
    action: Search the rushes
    areas: [chapel]
    inputs: [rushes: {searched: false}, bell: {hung: false}]
    outputs: [clapper, rushes: {searched: true}, bell]
    hint: The clapper fell in the rushes.
    outcomes:
      white_hush:
        formerly: [comb_rushes]
        affect: [0.06, -0.24]
        feeling: quiet
        text: You part them a handful at a time, in the soft white hush, until your knuckles meet iron.
      adder:
        affect: [-0.12, 0.3]
        feeling: fright
        text: >-
          The first cold thing that you take hold of is an adder. The second, when you can make yourself, is
          the clapper.
  finish_soup:
    action: Eat down to the ladle, for a clapper
    areas: [chapel]
    inputs: [cook_pot: {empty: false}, bell: {hung: false}]
    outputs: [clapper, cook_pot: {empty: true}, bell]
    hint: The ladle would do, once the soup is gone.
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
          - >-
            Leek and barley, kept hot in a box of hay. The warmth goes right down to your boots, and Sister
            Maud says to keep the ladle.
      her_week:
        affect: [-0.2, -0.16]
        feeling: dismay
        text: >-
          It is very thin. You have scraped the pot before it comes to you that this was meant to last Sister
          Maud until Sunday. She says to keep the ladle.

  # Need, once you have one: hang it.
  climb_frame:
    action: Climb up and hang the clapper
    areas: [chapel]
    inputs: [bell: {hung: false}, clapper, owls: {out: true}]
    outputs: [bell: {hung: true}, owls]
    hint: The clapper goes on a hook, high up in the bell.
    outcomes:
      rung_snaps:
        formerly: [climb_frame]
        affect: [-0.12, 0.3]
        feeling: fright
        text: A rung snaps. You hang by one hand over the flagstones, swing, and hook it on at the second try.
      first_throw:
        affect: [0.14, 0.28]
        feeling: thrill
        text: >-
          You hang by your knees, swing out over nothing, and drop it on the hook at the top of the swing.
          Nobody at the fair could have done it better!
      das_knot:
        formerly: [splice_clapper]
        affect: [0.08, -0.2]
        feeling: quiet
        text: >-
          Over, under, round and through. It is a knot that Da taught you, and you let your fingers take their
          time.
      names_inside:
        affect: [-0.22, -0.16]
        feeling: sorrow
        text: >-
          With your head inside the bell you can read what is scratched there: a mark for each boat that it
          did not bring in. They go all the way round.
  ride_on_maud:
    action: Ask Maud to help hang the clapper
    areas: [chapel]
    inputs: [bell: {hung: false}, clapper, maud, owls: {out: true}]
    outputs: [bell: {hung: true}, maud, owls]
    hint: Take the clapper to the bell. Sister Maud is stronger than she looks.
    outcomes:
      my_left_or_gods:
        formerly: [ride_on_maud]
        affect: [0.22, 0.1]
        feeling: amusement
        outputs: [bell: {hung: true}, maud, player: {larked: true}, owls]
        stirs: {maud: happy}
        text: >-
          She hoists you onto her shoulders. "Left!" you call. "My left or God's?" says Sister Maud. You are
          both giggling when it drops onto the hook.
      her_beads:
        formerly: [hang_with_hair_cord]
        affect: [-0.22, -0.14]
        feeling: sorrow
        stirs: {maud: {sad: 0.6}}
        text: >-
          It needs a cord, and she has only the one. Sister Maud unthreads her beads. Sixty years of prayers
          patter into the mud, and she cannot see where.
      totters:
        affect: [-0.06, 0.28]
        feeling: alarm
        text: >-
          You are standing on her shoulders when the flagstone tips. You hook the clapper on as you go by, and
          swing from it until she finds your boots again.
      by_feel:
        affect: [0.06, -0.12]
        feeling: quiet
        text: >-
          She has done it in the dark for sixty years. She guides your wrists, and it goes on like a hat on a
          peg.

  # Need: a rope.
  fawn_finds_rope:
    action: Search the fog for the old rope
    areas: [chapel]
    inputs: [bell: {roped: false}]
    outputs: [bell: {roped: true}]
    hint: The old rope blew off. It cannot have gone far.
    outcomes:
      garland:
        formerly: [fawn_finds_rope]
        when: [fawn: {follows: true}]
        affect: [0.22, -0.02]
        feeling: delight
        stirs: {fawn: pride}
        text: >-
          The fawn goes instead, and the fog closes behind her. Just as you start to mind, she is back,
          wearing the bell rope like a garland.
      falls_on_you:
        affect: [0.16, 0.22]
        feeling: amusement
        text: >-
          You hunt all round the yard, give up, and kick the frame. The rope drops on your head. It has been
          up there the whole time.
      dew:
        affect: [0.03, -0.18]
        feeling: quiet
        text: >-
          You walk in a widening ring, hearing nothing but your own boots, until there it lies, beaded with
          wet. You tie it on.
      loses_the_way:
        affect: [-0.18, 0.32]
        feeling: fright
        text: >-
          Ten steps out, you find the rope and lose the bell. Every way is white, and every way sucks at your
          boots. You blunder into the frame by pure luck, with your heart going like a rabbit's.
      tied_to_a_boat:
        affect: [-0.22, -0.18]
        feeling: sorrow
        text: >-
          You find a rope, and follow it to the other end. It is made fast to a piece of a boat. You untie
          somebody's last knot, and carry it to the bell.
  twist_ivy:
    action: Twist a bell rope
    areas: [chapel]
    inputs: [ivy_wall, bell: {roped: false}]
    outputs: [bell: {roped: true}, ivy_wall: {stripped: true}]
    hint: Ivy can be twisted into rope.
    outcomes:
      green_rope:
        formerly: [twist_ivy]
        affect: [0.1, -0.2]
        feeling: quiet
        text: >-
          You roll the strands along your thigh, and the green rope lengthens quietly in the grass. It reaches
          the bell with a yard to spare.
      wall_comes_too:
        affect: [-0.12, 0.28]
        feeling: alarm
        text: >-
          You haul on the longest strand, and the wall leans over to see who it is. You run, and the stones
          land in your footprints. You are still shaking when you knot the ivy to the bell.
  haul_well_rope:
    action: Haul up the rope for the bell
    areas: [chapel]
    inputs: [old_well, bell: {roped: false}]
    outputs: [bell: {roped: true}, old_well: {stripped: true}]
    hint: There is a rope in the well.
    outcomes:
      pulls_back:
        formerly: [haul_well_rope]
        affect: [-0.18, 0.28]
        feeling: fright
        text: >-
          You pull. Something pulls back. Then it lets go, all at once, and you run to the bell with the wet
          end slapping behind you.
      cider:
        affect: [0.2, 0.08]
        feeling: amusement
        text: >-
          Up it comes, with a stone bottle on the end. "So that's where I put it," says Sister Maud. The rope
          just reaches the bell.
  untie_goat:
    action: Borrow the goat's tether for the bell
    areas: [chapel]
    inputs: [goat, bell: {roped: false}]
    outputs: [bell: {roped: true}, goat: {loose: true}, player: {larked: true}]
    hint: The goat's tether is the right length.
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
          - >-
            You untie the wrong end first, and tour the churchyard on your stomach, whooping. He delivers you,
            and the rope, at the bell.
      butted:
        affect: [-0.12, 0.28]
        feeling: pain
        outputs: [bell: {roped: true}, goat: {loose: true}]
        influences: {goat: freedom}
        text: >-
          He waits until the last knot is undone, and then hits you like a cart. You crawl to the bell with
          the rope, listening for hooves.
  take_guide_line:
    action: Take it for the bell
    tags: [cruel]
    areas: [chapel]
    inputs: [guide_line, bell: {roped: false}]
    outputs: [bell: {roped: true}]
    hint: Sister Maud's guide line would ring a bell.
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
      stumbles:
        affect: [-0.13, 0.16]
        feeling: shame
        text: >-
          You tie it on. Behind you there is a clatter, and an old voice saying that it is quite all right.

  # Finish: ring.
  peal_bell:
    action: Ring the bell
    areas: [chapel]
    inputs: [bell: {hung: true, roped: true, rung: false}, owls: {out: true}]
    outputs: [bell: {rung: true}, owls]
    hint: The bell is ready.
    outcomes:
      answered:
        formerly: [peal_bell]
        affect: [0.3, 0.16]
        feeling: hope
        outputs: [bell: {rung: true}, owls, player: {heard_horn: true}]
        stirs: {maud: happy}
        text: >-
          The rope lifts you clean off your feet, and the peal rolls out like sunrise. Far out at sea, a horn
          answers. They are still afloat, and there is still time!
      wild_peal:
        affect: [0.14, 0.3]
        feeling: thrill
        outputs: [bell: {rung: true, wild: true}, owls]
        stirs: {maud: excited}
        text: >-
          The bell goes right over, and takes you up with it, ten feet into the fog and down again. The echo
          comes back off the cliffs like a shout. You know the way, and you could run all of it!
      one_round_note:
        formerly: [sound_bell_softly]
        affect: [0.14, -0.22]
        feeling: peace
        stirs: {maud: calm}
        text:
          - when: [owls: {hurt: true}]
            say: >-
              One round note spreads through the fog, and even the owl stops crying. You stand inside it, with
              your eyes closed, until it has gone.
          - >-
            One round note spreads through the fog. You stand inside it, with your eyes closed, until it has
            gone.
      echo:
        affect: [0.08, 0.02]
        feeling: resolve
        text: >-
          It is a plain, flat, useful sort of note. You count four, and the cliffs say it back. So that is
          east.
      muffled:
        affect: [-0.05, -0.14]
        feeling: quiet
        text: >-
          The fog swallows most of it. You ring again, and wait, and after a long time something very faint
          comes back from the east.
      tide_turns:
        formerly: [ring_alarm]
        affect: [-0.08, 0.32]
        feeling: alarm
        outputs: [bell: {rung: true, alarm: true}, owls, player: {tide_turned: true}]
        stirs: {maud: fear}
        text: >-
          Clang, clang, clang! Between the strokes you hear water, hissing through the grass behind you. The
          tide has turned. Run!
      cracks:
        formerly: [crack_bell]
        affect: [-0.28, 0.3]
        feeling: horror
        outputs:
          - bell: {rung: true, cracked: true, alarm: true}
          - player: {cracked_bell: true, tide_turned: true}
          - owls
        stirs: {maud: distressed}
        text: >-
          At the third stroke the frost that has been in it for years lets go, and the bell splits from lip to
          crown with a hideous bark. In the silence you hear the sea, coming over the grass.
      funeral_note:
        formerly: [toll_bell]
        affect: [-0.32, -0.24]
        feeling: grief
        outputs: [bell: {rung: true, tolled: true}, owls]
        stirs: {maud: sad}
        text: >-
          It is the note that they ring for funerals. You give it seven strokes, one for each boat, and listen
          after each, and nothing answers but the echo. Sister Maud has begun the prayer for the dead.

  # Side actions.
  read_names:
    action: Read the names
    areas: [chapel]
    inputs: [sailors_stone, bell: {rung: false}]
    outputs: [sailors_stone, bell]
    hint: There may be one that you know.
    outcomes:
      room_left:
        formerly: [read_names]
        affect: [-0.11, -0.08]
        text: Grandad is near the bottom. Under him the mason has left room.
      wet_chisel:
        affect: [-0.08, 0.12]
        text: Somebody has been here tonight, and ruled seven new lines in chalk.
      crossed_out:
        affect: [0.11, 0.05]
        text: >-
          One name has been struck through. Beside it is cut: CAME HOME AFTER ALL.
  light_window:
    action: Hold your lantern to the window
    areas: [chapel]
    inputs: [chapel_ruin, bell: {rung: false}]
    outputs: [chapel_ruin, bell]
    hint: Coloured glass needs a light.
    outcomes:
      red_boat:
        formerly: [light_window]
        affect: [0.12, -0.04]
        text: A red boat and a blue sea fall across the fog, as big as life.
      something_large:
        formerly: [call_into_chapel]
        affect: [-0.07, 0.12]
        text: Inside, something large slides off a pew and into the water.
      saint_is_gone:
        affect: [-0.1, -0.08]
        text: >-
          The glass shows a boat in a storm, and a saint holding out his hand. The piece with the hand in it
          is missing.
  ask_blessing:
    action: Ask for a blessing
    areas: [chapel]
    inputs: [maud, bell: {rung: false}]
    outputs: [maud, bell]
    hint: Sister Maud has plenty to spare.
    outcomes:
      dry_thumb:
        formerly: [ask_blessing]
        affect: [0.07, -0.11]
        text: Her thumb finds your forehead. It is dry and warm, and in no hurry.
      go_like_the_devil:
        affect: [0.09, 0.11]
        text: >-
          "God speed you," says Sister Maud, "and if He's busy, run."
      for_the_fatherless:
        affect: [-0.11, 0.04]
        text: She begins on the one for orphans, and stops, and says that she gets them mixed up.
  wave_to_wisp:
    action: Wave your lantern at the marsh light
    areas: [chapel]
    inputs: [wisp, bell: {rung: false}]
    outputs: [wisp, bell]
    hint: It may take you for a relation.
    outcomes:
      two_loops:
        formerly: [wave_to_wisp]
        affect: [0.08, 0.11]
        text: You dip your light, and it dips. You draw a loop, and it draws two.
      more_of_them:
        affect: [-0.06, 0.12]
        text: It waves back. So do a dozen others, all round you, that you had not known were there.
      fades:
        affect: [-0.06, -0.1]
        text: It sinks a little, and dims, like someone who had hoped that you were somebody else.
