# The Sunken Chapel: ring the fog bell. Three branches, one of them two steps deep.
#
#   a clapper found -> the clapper hung --+
#   a rope on the bell ------------------+
#   the owls out of the bell -------------+-> the bell rung

areas:
  chapel:
    name: The Sunken Chapel
    objective: Ring the fog bell
    checklist:
      - {say: Get the owls out, when: [owls: {out: true}]}
      - {say: Hang a clapper in it, when: [bell: {hung: true}]}
      - {say: Give it a rope, when: [bell: {roped: true}]}
    goal: {bell: {rung: true}}
    target: [0.1, 0.1]
    tolerance: 0.15
    steps: [3, 9]
    scene: [maud, bell, owls, chapel_ruin, sailors_stone, wisp]
    scenery: saltings
    weather: fog
    exit_barrier: fog_bank
    mending: >-
      The fog thins for a moment, and gives something up: {things}.
    intro: >-
      Fog swallows the road, and you must be off the saltings before the tide turns. Travellers here ring the
      chapel bell, and walk toward its echo off the cliffs. But tonight the bell is silent, and something is
      hooting inside it.
    outro:
      - when: [bell: {alarm: true}]
        say: >-
          You run toward the echo with the tide at your heels, until the ground climbs and the fog lies below
          you.
      - when: [player: {cracked_bell: true}]
        say: You follow the last echo that the bell will ever make, until the ground begins to climb.
      - >-
        The echo comes back from the east. You walk toward it, until the ground climbs and the fog lies below
        you.
    legend:
      {m: maud, b: bell, o: owls, c: chapel_ruin, s: sailors_stone, w: wisp, p: bog_pool, k: crypt, a: small_anchor,
       r: rushes, i: ivy_wall, g: goat}
    decor: {H: headstone, X: cross, S: sunken_cross, C: cloister, P: pillar}
    map: |
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~%%%%%%%%%%%%%%%%%~~~S~~~
      ~~~%,,.k.CCC%c%P,H.X,,%%~~~~
      ~~%,.....:++++++...*..g.%~~~
      ~~.H.*i..+++++++++..H....%%~
      ~~..X...m.++b+o++::s..X,,.%~
      ~S~.,,*....+++++.....H.,,.%~
      ~~~~..H..,..::.P..*...,a..%~
      ~~~~~..*.X..::::..........%%
      %%,~~~...::::..:::::====:::>
      ::::===:@:..*.H...~~~~~~..%%
      %%,.~~~.,,,....p.~~~S~~~~.%~
      ~%%~~~~r..X.*....~~~~~~~w.%~
      ~~~~S~~~.,,....*...~~~~...~~
      ~~~~~~~~~..*...H.....*...~~~
      ~~~~~~~~~~%%..~~~%%...%%~~~~
      ~~~~~~~~~~~~%%~~~~~%%%~~~~~~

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
          "There's the echo. East, child, and keep to the planks."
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
          "Now a rope. The old one blew off into the fog. Your little friend has a better nose than I have."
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
        "The clapper's gone. That marsh light has been very pleased with itself ever since. Follow it, or ask
        me to think."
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
  # Need: the owls out of the bell. The first two are the player's own choice.
  hoot_to_owls:
    action: Hoot through your hands
    areas: [chapel]
    inputs: [owls: {out: false}]
    outputs: [owls: {out: true}]
    affect: [0.15, 0.1]
    stirs: {owls: curious}
    hint: The owls might come out to meet another owl.
    text: Your third try is so good that the whole family shuffles out along the beam to see who it is.
  poke_owls:
    action: Knock the nest down
    areas: [chapel]
    inputs: [owls: {out: false}]
    outputs: [owls: {out: true, hurt: true}, player: {hard: true}]
    affect: [-0.3, 0.2]
    stirs: {owls: terrified}
    hint: A nest is only sticks.
    text:
      - when: [player: {larked: true}]
        say: >-
          You are still giddy, and you swing without thinking. It comes down with the chicks in it. They
          scrabble on the stones, and their mother shrieks and shrieks.
      - >-
        It comes down with the chicks in it. They scrabble on the stones, and their mother shrieks and
        shrieks.
  rehouse_owls:
    action: Offer the basket
    areas: [chapel]
    inputs: [owls: {out: false}, basket]
    outputs: [owls: {out: true, housed: true}]
    affect: [0.2, -0.25]
    stirs: {owls: relief}
    hint: The owls would like that basket.
    text: >-
      You lift the chicks in, one by one, warm as buns. Their mother settles over them and closes her eyes.
  smoke_owls:
    action: Smoke them out
    areas: [chapel]
    inputs: [owls: {out: false}, damp_straw]
    outputs: [owls: {out: true}]
    affect: [-0.15, 0.3]
    stirs: {owls: anger}
    hint: Damp straw and a flame make smoke.
    text: >-
      A white face bursts out of the smoke, claws first. You throw yourself flat, and feel it part your hair.
  wait_for_owls:
    action: Wait for them to leave
    areas: [chapel]
    inputs: [owls: {out: false}]
    outputs: [owls: {out: true}]
    affect: [-0.15, -0.25]
    stirs: {owls: lonely}
    offer: planned
    hint: The mother is calling for someone. She will go and look.
    text:
      - when: [player: {larked: true}]
        say: >-
          You get your breath back, and listen. The mother owl calls for her mate a long time, and nothing
          answers. At last she leads the chicks out, to watch for him in the cold.
      - >-
        The mother owl calls for her mate a long time, and nothing answers. At last she leads the chicks out,
        to watch for him in the cold.
  watch_fledging:
    action: Hold up your lantern
    areas: [chapel]
    inputs: [owls: {out: false}]
    outputs: [owls: {out: true}, player: {larked: true}]
    affect: [0.25, 0.25]
    stirs: {owls: triumphant}
    offer: planned
    hint: The chicks are ready to fly, if they could see where.
    text: >-
      One chick topples off the rim, and flies! Then the next, then the last, round and round your light while
      you cheer.


  # Need: something for a clapper.
  drag_from_bog:
    action: Crawl out for the clapper
    areas: [chapel]
    inputs: [bog_pool: {searched: false}]
    outputs: [clapper, bog_pool: {searched: true}]
    affect: [-0.2, 0.3]
    hint: The clapper is in the bog.
    text: >-
      The crust breaks. The bog has you to the waist, and is pulling, before you claw your way out with the
      iron.
  rob_ringer:
    action: Go down for the old clapper
    areas: [chapel]
    inputs: [crypt: {searched: false}]
    outputs: [clapper, crypt: {searched: true}]
    affect: [-0.3, 0.15]
    hint: The old ringer was buried with a clapper.
    text: He is holding it in both hands. You have to undo the fingers, and one comes with it.
  take_anchor:
    action: Take it for a clapper
    areas: [chapel]
    inputs: [small_anchor]
    outputs: [clapper]
    affect: [-0.25, -0.2]
    hint: The little anchor is the right weight.
    text: It comes up easily. Now there is nothing to show that anyone is there.
  comb_rushes:
    action: Search the rushes
    areas: [chapel]
    inputs: [rushes: {searched: false}]
    outputs: [clapper, rushes: {searched: true}]
    affect: [0.05, -0.25]
    hint: The clapper fell in the rushes.
    text: You part them a handful at a time, in the soft white hush, until your knuckles meet iron.
  finish_soup:
    action: Eat down to the ladle
    areas: [chapel]
    inputs: [cook_pot: {empty: false}]
    outputs: [clapper, cook_pot: {empty: true}]
    affect: [0.25, -0.2]
    excludes: [crack_bell]
    hint: The ladle would do, once the soup is gone.
    text:
      - when: [owls: {hurt: true}]
        say: >-
          "Cruel children get hungry too," says Sister Maud. Leek and barley. The warmth goes right down to
          your boots, and she says to keep the ladle.
      - Leek and barley. The warmth goes right down to your boots, and Sister Maud says to keep the ladle.
  chase_wisp:
    action: Chase it
    areas: [chapel]
    inputs: [wisp: {chased: false}]
    outputs: [clapper, wisp: {chased: true}, player: {larked: true}]
    affect: [0.2, 0.3]
    offer: planned
    hint: The marsh light wants to be followed.
    text:
      - when: [owls: {hurt: true}]
        say: >-
          You are glad of a reason to get away from the owls. It darts, you leap, tussock to tussock, until
          you feel light again. It stops and twirls, right over the lost clapper!
      - >-
        It darts, you leap, tussock to tussock, never missing one. It stops and twirls, right over the lost
        clapper!


  # Need, once you have one: hang it.
  climb_frame:
    action: Climb the frame and hang the clapper
    areas: [chapel]
    inputs: [bell: {hung: false}, clapper]
    outputs: [bell: {hung: true}]
    affect: [-0.05, 0.25]
    offer: planned
    hint: The clapper goes on a hook, high up in the bell.
    text: A rung snaps. You hang by one hand over the flagstones, swing, and hook it on at the second try.
  ride_on_maud:
    action: Hang it from Maud's shoulders
    areas: [chapel]
    inputs: [bell: {hung: false}, clapper, maud]
    outputs: [bell: {hung: true}, maud: {merry: true}, player: {larked: true}]
    affect: [0.2, 0.1]
    stirs: {maud: happy}
    offer: planned
    excludes: [take_guide_line, rob_ringer]
    hint: Take the clapper to the bell. Sister Maud is stronger than she looks.
    text:
      - when: [owls: {hurt: true}]
        say: >-
          "You will build them a new nest, and we'll say no more," says Sister Maud, and hoists you. "Left!"
          you call. "My left or God's?" You are both smiling when it drops onto the hook.
      - >-
        "Left!" you call. "My left or God's?" says Sister Maud. You are both giggling when it drops onto the
        hook.
  splice_clapper:
    action: Lash the clapper in
    areas: [chapel]
    inputs: [bell: {hung: false}, clapper]
    outputs: [bell: {hung: true}]
    affect: [0.05, -0.2]
    offer: planned
    hint: Take the clapper to the bell. Da taught you a knot for this.
    text: Over, under, round and through. Your fingers know it, and you let them take their time.
  hang_with_hair_cord:
    action: Ask Maud for a cord to hang it
    areas: [chapel]
    inputs: [bell: {hung: false}, clapper, maud]
    outputs: [bell: {hung: true}, maud]
    affect: [-0.2, -0.1]
    stirs: {maud: {sad: 0.6}}
    offer: planned
    hint: Take the clapper to the bell. Sister Maud has the only cord.
    text:
      - when: [player: {larked: true}]
        say: >-
          You ask lightly, not knowing that she has only the one. Sister Maud unthreads her beads. Sixty years
          of prayers patter into the mud, and she cannot see where.
      - >-
        Sister Maud unthreads her beads for it. Sixty years of prayers patter into the mud, and she cannot see
        where.


  # Need: a rope.
  twist_ivy:
    action: Twist a bell rope
    areas: [chapel]
    inputs: [ivy_wall, bell: {roped: false}]
    outputs: [bell: {roped: true}, ivy_wall: {stripped: true}]
    affect: [0.1, -0.2]
    hint: Ivy can be twisted into rope.
    text: >-
      You roll the strands along your thigh, and the green rope lengthens quietly in the grass. It reaches the
      bell with a yard to spare.
  haul_well_rope:
    action: Haul up the rope for the bell
    areas: [chapel]
    inputs: [old_well, bell: {roped: false}]
    outputs: [bell: {roped: true}, old_well: {stripped: true}]
    affect: [-0.15, 0.25]
    hint: There is a rope in the well.
    text: >-
      You pull. Something pulls back. Then it lets go, all at once, and you run to the bell with the wet end
      slapping behind you.
  untie_goat:
    action: Borrow his tether for the bell
    areas: [chapel]
    inputs: [goat, bell: {roped: false}]
    outputs: [bell: {roped: true}, goat: {loose: true}, player: {larked: true}]
    affect: [0.2, 0.2]
    stirs: {goat: excited}
    influences: {goat: freedom}
    hint: The goat's tether is the right length.
    text:
      - when: [owls: {hurt: true}]
        say: >-
          The owl has her chicks under her wing at last. You slink off to the goat, untie the wrong end, and
          tour the churchyard on your stomach. It serves you so exactly right that you arrive at the bell
          laughing.
      - >-
        You untie the wrong end first, and tour the churchyard on your stomach, whooping. He delivers you, and
        the rope, at the bell.
  take_guide_line:
    action: Take it for the bell
    areas: [chapel]
    inputs: [guide_line, bell: {roped: false}]
    outputs: [bell: {roped: true}]
    affect: [-0.25, -0.1]
    hint: Sister Maud's guide line would ring a bell.
    text:
      - when: [cook_pot: {empty: true}]
        say: >-
          You tie it on, with her soup still warm inside you. Sister Maud is patting the air, patiently, where
          it used to be.
      - You tie it on. Behind you Sister Maud is patting the air, patiently, where it used to be.
  fawn_finds_rope:
    action: Send her to find the bell rope
    areas: [chapel]
    inputs: [fawn: {follows: true}, bell: {roped: false}]
    outputs: [bell: {roped: true}, fawn]
    affect: [0.2, -0.05]
    stirs: {fawn: pride}
    offer: planned
    hint: The fawn can find things in fog.
    text: >-
      The fog closes behind her. Just as you start to mind, she is back, wearing the bell rope like a garland.


  # Finish: ring.
  peal_bell:
    action: Swing on the rope
    areas: [chapel]
    inputs: [bell: {hung: true, roped: true, rung: false}, owls: {out: true}]
    outputs: [bell: {rung: true}, owls, player: {heard_horn: true}]
    affect: [0.25, 0.25]
    stirs: {maud: happy}
    offer: planned
    hint: The bell is ready.
    text: >-
      The rope lifts you clean off your feet, and the peal rolls out like sunrise. Far out at sea, a horn
      answers. They are still afloat, and there is still time!
  sound_bell_softly:
    action: Ring one clear stroke
    areas: [chapel]
    inputs: [bell: {hung: true, roped: true, rung: false}, owls: {out: true}]
    outputs: [bell: {rung: true}, owls]
    affect: [0.15, -0.3]
    stirs: {maud: calm}
    offer: planned
    hint: The bell is ready.
    text:
      - when: [owls: {hurt: true}]
        say: >-
          One round note spreads through the fog, and even the owl stops crying. You stand inside it, with
          your eyes closed, until it has gone.
      - One round note spreads through the fog. You stand inside it, with your eyes closed, until it has gone.
  toll_bell:
    action: Toll once for each boat
    areas: [chapel]
    inputs: [bell: {hung: true, roped: true, rung: false}, owls: {out: true}]
    outputs: [bell: {rung: true}, owls]
    affect: [-0.2, -0.25]
    stirs: {maud: sad}
    offer: planned
    hint: The bell is ready.
    text:
      - when: [maud: {merry: true}]
        say: >-
          The first stroke takes the smile off both your faces: it is the note that they ring for funerals.
          Six more, and no answer but the drip of the fog. After a long while, Sister Maud begins to pray.
      - when: [player: {larked: true}]
        say: >-
          For a minute you had forgotten the boats. Seven slow strokes bring them back. You listen after each,
          and there is only the drip of the fog. Sister Maud has begun the prayer for the dead.
      - >-
        Seven slow strokes. You listen after each, and there is only the drip of the fog. Sister Maud has
        begun the prayer for the dead.
  ring_alarm:
    action: Ring the alarm
    areas: [chapel]
    inputs: [bell: {hung: true, roped: true, rung: false}, owls: {out: true}]
    outputs: [bell: {rung: true, alarm: true}, owls]
    affect: [-0.1, 0.35]
    stirs: {maud: fear}
    offer: planned
    hint: The bell is ready.
    text: >-
      Clang, clang, clang! Between the strokes you hear water, hissing through the grass behind you. The tide
      has turned. Run!
  crack_bell:
    action: Ring with all your strength
    areas: [chapel]
    inputs: [bell: {hung: true, roped: true, rung: false}, owls: {out: true}]
    outputs: [bell: {rung: true, cracked: true}, player: {cracked_bell: true}, owls]
    affect: [-0.3, 0.1]
    stirs: {maud: distressed}
    offer: planned
    excludes: [rehouse_owls, watch_fledging, ride_on_maud]
    hint: The bell is ready.
    text: >-
      "Gently!" cries Sister Maud, too late. The bell splits from lip to crown with a hideous bark. Its hum
      was how she found her way home.


  # Side actions.
  read_names:
    action: Read the names
    areas: [chapel]
    inputs: [sailors_stone]
    outputs: [sailors_stone]
    affect: [-0.09, -0.07]
    hint: There may be one that you know.
    text: Grandad is near the bottom. Under him the mason has left room.
  light_window:
    action: Hold your lantern to the window
    areas: [chapel]
    inputs: [chapel_ruin]
    outputs: [chapel_ruin]
    affect: [0.1, -0.04]
    hint: Coloured glass needs a light.
    text: A red boat and a blue sea fall across the fog, as big as life.
  call_into_chapel:
    action: Call through the door
    areas: [chapel]
    inputs: [chapel_ruin]
    outputs: [chapel_ruin]
    affect: [-0.06, 0.1]
    hint: It sounds hollow in there.
    text: >-
      "Hello?" you call. Something large slides off a pew and into the water.
  ask_blessing:
    action: Ask for a blessing
    areas: [chapel]
    inputs: [maud]
    outputs: [maud]
    affect: [0.05, -0.1]
    hint: Sister Maud has plenty to spare.
    text: Her thumb finds your forehead. It is dry and warm, and in no hurry.
  wave_to_wisp:
    action: Wave your lantern at it
    areas: [chapel]
    inputs: [wisp]
    outputs: [wisp]
    affect: [0.06, 0.09]
    hint: It may take you for a relation.
    text: You dip your light, and it dips. You draw a loop, and it draws two.
