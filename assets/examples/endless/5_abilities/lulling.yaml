# The key to flame. A forked stick moves the adder, the burner has the song, and the kiln is sung to sleep.

areas:
  charcoal_kiln:
    name: The Fire That Would Not Sleep
    objective: Learn the burner's song, move the adder, and sing the kiln to sleep
    goal: {kiln: {asleep: true}}
    target: [0.4, -0.3]
    tolerance: 0.15
    scene: [kiln, burner, adder]
    intro: There is smoke ahead, and somebody trying to sing with no voice.

items:
  kiln:
    name: Charcoal kiln
    isa: fixture
    description:
      - {when: [kiln: {asleep: true}], say: "One thread of smoke goes in and out."}
      - It should be dozing under its turf. It has kicked off the covers, and is roaring.
  burner:
    name: Charcoal burner
    isa: fixture
    sprite: dilly
    description: She has been up with it for five nights.
    talk:
      - when: [kiln: {asleep: true}]
        say: '"Works on any fire," she whispers. "Don''t try it on your lantern."'
      - when: [burner: {taught: true}]
        say: '"Right up close, where the adder is. You''ll want a forked stick."'
      - '"There''s a song for it," she whispers, "and I''ve worn my voice out."'
  adder:
    name: Adder
    isa: watcher
    description:
      - {when: [adder: {moved: true}], say: "She has tied herself up for the night."}
      - She has the warm place, just where a singer would stand. You would want a long stick, with a fork.
  hazel:
    name: Hazel
    description:
      - {when: [hazel: {cut: true}], say: "It will have grown another by next year."}
      - One of its rods ends in a neat fork.
  forked_stick: {name: Forked stick, isa: earned, description: It is a little longer than an adder.}

rules:
  learn_lullaby:
    action: Ask for the song
    areas: [charcoal_kiln]
    inputs: [burner: {taught: false}]
    outputs: [burner: {taught: true}, player: {heart: warm}]
    hint: The burner knows the song, and you have a voice.
    outcomes:
      rude_verse:
        affect: [0.18, 0.2]
        feeling: amusement
        text: >-
          She whispers it into your ear. The third verse is about a bishop, and you are not to sing it at
          home.
      know_it:
        affect: [0.18, -0.18]
        feeling: comfort
        text: >-
          She has only breathed one line when you go on with the next. Mam hums it, last thing, when she banks
          the stove.
      cradle:
        affect: [-0.22, -0.16]
        feeling: sorrow
        text: >-
          It was not made for a fire. There is a gap in each verse where a name went, and she still leaves
          room for it.
      sparks:
        affect: [-0.18, 0.22]
        feeling: alarm
        text: >-
          She has to stop twice to beat out your hood. "Learn faster," she whispers. "It's looking at the
          wood."
  cut_fork:
    action: Break off the forked rod
    areas: [charcoal_kiln]
    inputs: [hazel: {cut: false}]
    outputs: [forked_stick, hazel: {cut: true}]
    hint: The hazel has a rod that would lift an adder.
    cues: [{pose: player, how: pull, seconds: 0.9}]
    outcomes:
      nuts:
        affect: [0.14, 0.14]
        feeling: delight
        text: It comes away with a twang, and it hails nuts.
      clean:
        affect: [0.08, -0.16]
        feeling: quiet
        text: You bend it to and fro until it makes up its mind.
      whips:
        affect: [-0.14, 0.16]
        feeling: pain
        text: The rod next to it takes its part, and gets you across the ear.
      scorched:
        affect: [-0.14, -0.1]
        feeling: pity
        text: It snaps too easily. All this side of the tree has been cooked.
  lift_adder:
    action: Lift her aside
    areas: [charcoal_kiln]
    inputs: [adder: {moved: false}, forked_stick]
    outputs: [adder: {moved: true}]
    hint: The stick will keep the adder at a stick's length.
    cues: [{carry: forked_stick}, {gesture: steady, text: Gently}]
    outcomes:
      like_washing:
        affect: [0.16, -0.18]
        feeling: relief
        text: She hangs over the fork like a stocking, too warm to care, and you pour her out on a stone.
      juggles:
        affect: [0.16, 0.22]
        feeling: thrill
        text: >-
          She slides off, and you catch her, and she slides off, and you catch her. The burner claps without a
          sound.
      up_the_stick:
        affect: [-0.2, 0.26]
        feeling: fright
        text: >-
          She comes up the stick. You had not thought of that. You let her have it, and she takes it away to
          kill.
      burnt:
        affect: [-0.2, -0.14]
        feeling: pity
        text: Her belly is blistered. She had not been keeping the place; she had not been able to leave it.
  learn_to_lull:
    action: Sing to the fire
    areas: [charcoal_kiln]
    inputs: [kiln: {asleep: false}, adder: {moved: true}, burner: {taught: true}]
    outputs: [kiln: {asleep: true}, adder, burner, player: {lulls: true, air: bright}]
    hint: Stand close to the kiln, and sing.
    cues: [{pose: player, how: rock}, {gesture: hold, text: Hold the note}, {burst: smoke, at: kiln}]
    outcomes:
      dances:
        affect: [0.27, 0.22]
        feeling: delight
        text: >-
          It joins in. It dances all the verses, faster and faster, and drops off in the middle of a leap. You
          can sing any fire to sleep.
      has_the_voice:
        affect: [0.3, 0]
        feeling: pride
        text: >-
          The flames go in one by one, like cats. "You've the voice," she whispers. "Any fire would mind you."
      both_asleep:
        affect: [0.18, -0.27]
        feeling: tenderness
        outputs: [kiln: {asleep: true}, adder, burner, player: {lulls: true, air: still}]
        text: >-
          The roar sinks to a purr, and then there are two purrs. You put her coat over her. It works on fires
          and on people.
      nine_times:
        affect: [0, -0.28]
        feeling: weariness
        outputs: [kiln: {asleep: true}, adder, burner, player: {lulls: true, air: still}]
        text: >-
          It wants it again. It wants it nine times, with no changes. But it sleeps, and now you know how
          fires are put to bed.
      only_ash:
        affect: [-0.25, -0.22]
        feeling: sorrow
        outputs: [kiln: {asleep: true}, adder, burner, player: {lulls: true, air: low}]
        text: >-
          It sleeps, as any fire will for you now. She lifts a turf. It is all ash inside, and that was her
          winter.
      frightened:
        affect: [-0.3, 0.02]
        feeling: pity
        outputs: [kiln: {asleep: true}, adder, burner, player: {lulls: true, air: low}]
        text: >-
          Close to, you can hear what it is roaring. It knows what happens to fires that go to sleep. You sing
          anyway, and it works.
      lunges:
        affect: [-0.2, 0.3]
        feeling: fright
        outputs: [kiln: {asleep: true}, adder, burner, player: {lulls: true, air: wild}]
        text: >-
          It stands up over you, as tall as a house. You sing with your eyebrows crisping, and it sways, and
          falls. So that is how it is done.
      sneeze:
        affect: [0.02, 0.3]
        feeling: excitement
        outputs: [kiln: {asleep: true}, adder, burner, player: {lulls: true, air: wild}]
        text: >-
          It yawns so wide that the top blows off the kiln, and is asleep before the turf comes down. The song
          works.
