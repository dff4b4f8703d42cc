# The Last Flame: the frame of the story. Each place has a file of its own.
#
#   glade -> ferry -> market -> chapel -> cliffs or sands -> lighthouse
#
# The song that Mam teaches in the glade is sung at the lighthouse.
#
# To try something: open a place's file, change the `target` at its top, and play again.
#
# Every `affect` is [valence, arousal], each in -1..1. The values are model-labelled: a language model gave
# them to the texts, and they have not been measured on people.
#
# How the places are built
#   - A place has a few needs and a last step. The player chooses the deed, and the story chooses its outcome.
#   - Each need has a deed that is always there, with outcomes spread round the plane: glad, calm, sad and
#     frightening. Other ways have a prop of their own, which appears when the generator sets that way out.
#   - The last step has the most outcomes, and the largest. A lost scarf is not a lost father.
#   - Misfortune is weather, time, other people and cost. What the child does wrong is tagged `cruel`, and
#     no plan needs it.
#   - A way tests that its need is still unmet, so no need is met twice.
#   - A deed leaves properties that no rule tests, such as `tansy: {woke: dancing}`, for later words to use.
#   - Side actions are slight, set nothing that a rule tests, and never block the goal.
#   - The lantern is `kept`, and the song is a flag on the player, so neither can be left behind.
#   - Each place has one idea for the player to have, which its file names at the top.
#   - Later words and pictures recall earlier deeds with `after`, which the search does not have to know about.
#   - `formerly` keeps older saves and recordings readable.
format: 1
title: The Last Flame
start: [0, 0]
bag: [lantern, scarf, whistle]
no_use: It is worth a try, but that is not what is wanted here.
never_forced: [cruel]

# The words on the plane. Those under `emotions` are this story's own.
plane_words:
  [neutral, happy, hopeful, excited, eager, content, calm, hushed, uneasy, tense, fearful, distressed, downcast,
   sad, desolate]
emotions:
  eager: [0.15, 0.4]
  content: [0.35, -0.05]
  hushed: [0.05, -0.4]
  uneasy: [-0.25, 0.2]
  downcast: [-0.3, -0.15]
  desolate: [-0.8, -0.4]

# Real play: see docs/director.md. The events are in 07_events.yaml.
drift: {rest: [0, 0], half_life: 120, step: 8, fade: 0.15}
director: {share: 0.1, rest: 20, hint_after: 90}
memory: {dulling: 0.5, staleness: 0.8}
clock: {start: 21, stop: 5, seconds_per_hour: 90}
mending: "You lift the lantern higher, and it shows you what the dark had kept back: {things}."

# Four of the built-in arcs, tuned so that the last place moves far enough for its finish to match the arc.
arcs:
  rags_to_riches:
    glade: [-0.6, -0.3]
    ferry: [-0.4, 0.1]
    market: [-0.1, 0.4]
    chapel: [0.15, 0.1]
    cliffs: [0.35, 0.5]
    sands: [0.35, 0.5]
    lighthouse: [0.75, 0.3]
  tragedy:
    glade: [0.5, 0.3]
    ferry: [0.4, -0.1]
    market: [0.1, 0.3]
    chapel: [-0.2, 0.6]
    cliffs: [-0.4, 0.2]
    sands: [-0.4, 0.2]
    lighthouse: [-0.75, -0.4]
  icarus:
    glade: [0, -0.3]
    ferry: [0.4, 0.2]
    market: [0.7, 0.6]
    chapel: [0.15, 0.7]
    cliffs: [-0.3, 0.4]
    sands: [-0.3, 0.4]
    lighthouse: [-0.7, -0.3]
  freytag:
    glade: [0.2, -0.4]
    ferry: [0, 0]
    market: [-0.3, 0.4]
    chapel: [-0.4, 0.8]
    cliffs: [0.1, 0.1]
    sands: [0.1, 0.1]
    lighthouse: [0.55, -0.6]

opening:
  pages:
    - show: [smack, kittiwake, smack]
      say: >-
        The gale has put out every fire on the coast, and the lighthouse with them. Seven boats are still out,
        and the blue one is Da's.
    - - arc: [tragedy, icarus]
        show: [da, player]
        say: >-
          He went down the lane this morning whistling, and you did not look up from your porridge. There would
          be plenty of time to see him at supper.
      - arc: [oedipus]
        show: [da, player]
        say: >-
          Yesterday he said that he might stay ashore. It was you who told him that the sky looked fine, because
          you wanted money for the fair.
      - arc: [rags_to_riches, cinderella]
        show: [player]
        say: >-
          It has been a thin year, and this was to be the catch that paid for the winter. Nobody in the village
          has ever expected much of you. You are the one who drops things.
      - arc: [man_in_a_hole, sawtooth]
        show: [da, player]
        say: >-
          Da says that every crossing has a middle, where you can see neither shore, and that the only thing to
          do with a middle is to keep rowing.
      - arc: [freytag]
        show: [da, player]
        say: >-
          For an hour now the wind has been holding its breath. Da says that a gale comes in two halves, and
          that the second is the one to mind.
      - arc: [in_medias_res]
        show: [mam]
        say: >-
          It all happened at once: the dark, the crash of the ladder, and Mam's voice from the ground, saying
          your name very calmly.
    - show: [mam, player]
      say: >-
        A single flame is left, in the lamplighter's lantern. Mam is the lamplighter, and Mam cannot walk. So it
        will have to be you.

# The first line that fits is told. `boats` is set by the last step at the lighthouse; `hard` by any cruel
# deed; `fawn_lost` when the fawn dies or is given up, and `fawn_left` when she is left sick at home;
# `dawn` when the lamp is lit to cheers or in quiet; `song` by Mam, in the glade.
ending:
  - when: [player: {boats: lost, fawn_lost: true, song: true}]
    show: [blue_cap, player: {flame: out, boats: lost, bareheaded: true}]
    say: >-
      At dawn the tide brings in planks, and a blue cap you know. You put out a hand for a warm neck to lean
      on, and remember. It is night again when Mam hears boots in the lane, and sings out: "Who's that out so
      late, so late?" You stand there with the lantern dark.
  - when: [player: {boats: lost, fawn_lost: true}]
    show: [blue_cap, player: {flame: out, boats: lost, bareheaded: true}]
    say: >-
      At dawn the tide brings in planks, and a blue cap you know. You put out a hand for a warm neck to lean
      on, and remember. It is a long way home, and you carry the lantern dark.
  - when: [player: {boats: lost, song: true}, fawn: {follows: true}]
    show: [blue_cap, player: {flame: out, boats: lost, bareheaded: true}, fawn: {sick: false}]
    say: >-
      At dawn the tide brings in planks, and a blue cap you know. The fawn walks home with her head under your
      arm. It is night again when Mam hears feet in the lane, and sings out: "Who's that out so late, so
      late?" "Only me," you say.
  - when: [player: {boats: lost}, fawn: {follows: true}]
    show: [blue_cap, player: {flame: out, boats: lost, bareheaded: true}, fawn: {sick: false}]
    say: >-
      At dawn the tide brings in planks, and a blue cap you know. You sit on the shingle until the fawn pushes
      her head under your arm. Somebody has to tell Mam. The two of you start walking.
  - when: [player: {boats: lost, hard: true, song: true}]
    show: [blue_cap, player: {flame: out, boats: lost, bareheaded: true}]
    say: >-
      At dawn the tide brings in planks, and a blue cap you know. You did hard things to get here sooner, and
      it was not soon enough. Every door on the road home is one you must pass again, and at the last of them
      Mam will hear boots, and begin to sing.
  - when: [player: {boats: lost, hard: true}]
    show: [blue_cap, player: {flame: out, boats: lost, bareheaded: true}]
    say: >-
      At dawn the tide brings in planks, and a blue cap you know. You did hard things to get here sooner, and
      it was not soon enough. Every door on the road home is one you must pass again.
  - when: [player: {boats: lost, song: true}]
    show: [blue_cap, player: {flame: out, boats: lost, bareheaded: true}]
    say: >-
      At dawn the tide brings in planks, and a blue cap you know. Everyone says that no child could have come
      faster. It is night again when Mam hears boots in the lane, and sings out: "Who's that out so late, so
      late?" "Only me," you say. She will not have the gate shut, that night or after.
  - when: [player: {boats: lost}]
    show: [blue_cap, player: {flame: out, boats: lost, bareheaded: true}]
    say: >-
      At dawn the tide brings in planks, and a blue cap you know. Everyone says that no child could have come
      faster. The light burns every night after, and you never look at it.
  - when: [player: {boats: some, fawn_lost: true}]
    show: [da, player: {bareheaded: true}]
    say: >-
      Seven boats went out, and five come home. Da is carried up the beach, alive, and does not speak. He will
      ask one day what the night cost you, and you will tell him about a fawn.
  - when: [player: {boats: some}, fawn: {follows: true}]
    show: [da, player: {bareheaded: true}, fawn: {sick: false}]
    say: >-
      Seven boats went out, and five come home. Da is carried up the beach, alive. Two families stay at the
      water's edge, and the fawn goes and stands with their children.
  - when: [player: {boats: some, song: true}]
    show: [da, player: {bareheaded: true}]
    say: >-
      Seven boats went out, and five come home. Da is carried up the beach, alive. When Mam sings out from the
      bench, he answers her very low, because of the two houses down the lane.
  - when: [player: {boats: some}]
    show: [da, player: {bareheaded: true}]
    say: >-
      Seven boats went out, and five come home. Da is carried up the beach, alive. Nobody blames you for the
      other two. You go over the night, step by step, for years.
  - when: [player: {sold_fawn: true}]
    show: [da, player: {bareheaded: true}]
    say: >-
      All seven boats come home, and Da wades ashore and lifts you off your feet. Before he can say a word,
      you ask how much money he has. There is a fawn on the cliffs to be bought back.
  - when: [player: {dawn: quiet, hard: true}]
    show: [da, player: {bareheaded: true}]
    say: >-
      All seven boats come in on a flat grey sea. Da sits down by you on the shingle, and you tell him
      everything, even the parts that you would rather not. He puts his coat round you. It can all be mended
      tomorrow.
  - when: [player: {dawn: quiet, song: true}, fawn: {follows: true}]
    show: [da, player: {bareheaded: true}, fawn: {sick: false}]
    say: >-
      All seven boats come in on a flat grey sea. Da carries you home, with the fawn walking behind. You are
      nearly asleep when Mam's voice comes down the lane, and you feel his answer through his jersey. "Only
      us, love. Leave the gate."
  - when: [player: {dawn: quiet}, fawn: {follows: true}]
    show: [da, player: {bareheaded: true}, fawn: {sick: false}]
    say: >-
      All seven boats come in on a flat grey sea. Da sits down by you on the shingle, too tired to speak, and
      the fawn folds herself up between you. Up in the glade, Mam sees the beam cross the clouds, and sleeps.
  - when: [player: {dawn: quiet, song: true}]
    show: [da, player: {bareheaded: true}]
    say: >-
      All seven boats come in on a flat grey sea. Da takes the lantern out of your hand, a finger at a time,
      and carries you home. You are nearly asleep when Mam's voice comes down the lane, and you feel his
      answer through his jersey. "Only us, love. Leave the gate."
  - when: [player: {dawn: quiet}]
    show: [da, player: {bareheaded: true}]
    say: >-
      All seven boats come in on a flat grey sea. Da sits down by you on the shingle, and takes the lantern
      out of your hand, a finger at a time. You are asleep against his wet jersey before he has set it down.
  - when: [player: {fawn_lost: true, song: true}]
    show: [da, player: {bareheaded: true}]
    say: >-
      All seven boats come home, and Da wades ashore and lifts you off your feet. On the way back you tell him
      about the fawn, and he says that she shall lie next to Gran. When Mam's song comes down the lane, he
      squeezes your hand, and lets you be the one to answer.
  - when: [player: {fawn_lost: true}]
    show: [da, player: {bareheaded: true}]
    say: >-
      All seven boats come home, and Da wades ashore and lifts you off your feet. On the way back you tell him
      about the fawn, and he helps you choose a place for her, next to Gran.
  - when: [player: {fawn_left: true, song: true}]
    show: [da, player: {bareheaded: true}, mam: {settled: true}, fawn: {sick: false}]
    say: >-
      All seven boats come home, and you make Da run the last mile. "Who's that out so late, so late?" comes
      down the lane, and he has just the breath for his line. Mam is on her bench, with a fawn beside her,
      eating her hem.
  - when: [player: {fawn_left: true}]
    show: [da, player: {bareheaded: true}, mam: {settled: true}, fawn: {sick: false}]
    say: >-
      All seven boats come home, and Da wades ashore and lifts you off your feet. You make him run the last
      mile home. Mam is on her bench, with a fawn beside her, eating her hem.
  - when: [player: {hard: true}, fawn: {follows: true}]
    show: [da, player: {bareheaded: true}, fawn: {sick: false}]
    say: >-
      All seven boats come home. Da carries you up the beach with the fawn at his heels. There are people
      along the road to whom you owe an apology, and he says that you will call on them together.
  - when: [player: {song: true}, fawn: {follows: true}]
    show: [da, player: {bareheaded: true}, fawn: {sick: false}]
    say: >-
      All seven boats come home. Da wades ashore, lifts you off your feet, and asks who your friend is. She has her
      eye on his cap. That evening Mam hears eight feet in the lane, and can hardly get it out: "Who's that out so
      late, so late?" You and Da bawl it together. "Only us, love! Leave the gate!"
  - when: [fawn: {follows: true}]
    show: [da, player: {bareheaded: true}, fawn: {sick: false}]
    say: >-
      All seven boats come home. Da wades ashore, lifts you off your feet, and asks who your friend is. She has her
      eye on his cap. Up in the glade, Mam sees the beam cross the clouds, and sleeps.
  - when: [player: {hard: true}]
    show: [da, player: {bareheaded: true}]
    say: >-
      All seven boats come home, and the whole coast calls you a hero. You know what you did to get here. On
      the way back, with Da's hand on your shoulder, you start putting it right.
  - when: [player: {song: true}]
    show: [da, player: {bareheaded: true}]
    say: >-
      All seven boats come home. Da wades ashore and lifts you off your feet, and by noon every hearth on the
      coast is lit from your flame. That evening Mam hears boots in the lane, and can hardly get it out:
      "Who's that out so late, so late?" You and Da bawl it together. "Only us, love! Leave the gate!"
  - show: [da, player: {bareheaded: true}]
    say: >-
      All seven boats come home. Da wades ashore and lifts you off your feet, lantern and all. By noon every
      hearth on the coast is lit from your flame, and they are calling you the lamplighter.

# One page for each person met, from what the child did for them. She is without her hood until the last.
epilogue:
  - - after: threaten_odo
      show: [odo]
      say: >-
        Odo keeps a bucket of water by his reeds now. When you come to the ferry he takes you over, and takes
        your penny, and does not say a word. You are working on what to say first.
    - after: drift_over/rope_parts
      show: [odo: {willing: true}, player: {bareheaded: true}]
      say: >-
        Odo rebuilds the ferry from the keel, and it takes until spring. You go down on Saturdays to hold the nails.
    - when: [player: {boats: lost}]
      show: [odo, player: {flame: out, boats: lost, bareheaded: true}]
      say: >-
        Odo walks all the way up to the glade, on his bad knees. He is the only one who does not tell
        you that it will pass. He knows where the axe is kept, and does the wood.
    - after: return_locket
      show: [odo: {willing: true}, locket]
      say: >-
        Odo wears the locket outside his shirt these days, and tells anyone who asks about Tam. It was you who
        found it, so you cross for nothing.
    - after: light_stove
      show: [odo: {willing: true}, stove: {lit: true}]
      say: >-
        Odo has not let the stove go out since you lit it. There is a second mug on the hook, and it is
        understood to be yours.
    - after: pipe_for_odo
      show: [odo: {willing: true}, whistle]
      say: >-
        Odo has been heard whistling your tune on the river. He gets the middle wrong, and will not be told.
    - show: [odo: {willing: true}, boat: {sound: true}]
      say: >-
        Odo sits facing the river now. He says that it was you, telling him about the boats, and that he had
        forgotten it went anywhere.
  - - after: [taunt_pip, rob_pip]
      show: [pip: {mood: false}, begging_bowl]
      say: >-
        Pip crosses the square when he sees you coming. You leave a penny in his bowl every market day, and
        every market day it is still there in the evening.
    - when: [player: {boats: lost}]
      after: comfort_pip
      show: [pip, player: {flame: out, boats: lost, bareheaded: true}]
      say: >-
        Pip comes and sits down next to you, just as you once did for him, and does not say anything for the
        whole afternoon.
    - when: [player: {boats: lost}]
      show: [pip, player: {flame: out, boats: lost, bareheaded: true}]
      say: >-
        Pip does your gale for you, with all the noises, until he sees your face. The next day he comes back and
        tries again. One day it will work.
    - after: clown_for_pip
      show: [pip: {mood: false}, player: {bareheaded: true}]
      say: >-
        Pip is not afraid of wind any more. He does your imitation of it at every wedding, and says that he made
        it up.
    - show: [pip: {mood: false}, player: {bareheaded: true}]
      say: >-
        Pip tells everyone that he opened the gate for the lamplighter. He leaves out the part where you sat
        with him until he stopped shaking, and so do you.
  - - after: snatch_oil
      show: [tansy: {awake: true}, goose]
      say: >-
        Widow Tansy sends the bill for the oil, and nothing else. You pay it off in swept floors, under the eye
        of the goose.
    - after: [kick_goose, break_window]
      show: [tansy: {awake: true}, goose]
      say: >-
        Widow Tansy's goose has never forgotten you, and the widow takes her side. You do your shopping from the
        far end of the counter.
    - when: [player: {boats: lost}]
      show: [tansy: {awake: true}, mam]
      say: >-
        Widow Tansy sends up a can of oil every month, with no bill. She has been where Mam is. She says that
        one still needs to see.
    - after: buy_oil/town_lit
      show: [tansy: {awake: true}, street_lamp: {lit: true}]
      say: >-
        Tallow Cross has not had a dark window since you shared your flame. Widow Tansy says that she gave you
        the idea.
    - after: flatter_goose
      show: [tansy: {awake: true}, penny, goose: {moved: true}]
      say: >-
        Widow Tansy has nailed your penny over the counter. The goose, who remembers being spoken to properly,
        walks you to the gate.
    - show: [tansy: {awake: true}, penny]
      say: >-
        Widow Tansy has nailed your penny over the counter, and puts LAMP OIL, AS SUPPLIED TO THE LIGHTHOUSE on
        every can.
  - - after: poke_owls
      show: [maud]
      say: >-
        Sister Maud listens for the owls each evening, though she knows why they went. She has never mentioned
        it, and you wish that she would.
    - after: light_in_peace/empty_sea
      show: &mourners [maud: {grieving: true}, sailors_stone, player: {flame: out, boats: lost, bareheaded: true}]
      say: >-
        Sister Maud has seven crews to add to the sailors' stone. She cannot see to cut them, so you guide her hand.
        You leave Da until last.
    - when: [player: {boats: lost}]
      show: *mourners
      say: Sister Maud has Da's name to add to the sailors' stone. She cannot see to cut it, so you guide her hand.
    - after: peal_bell/cracks
      show: [maud, bell: {hung: true, roped: true, rung: true, cracked: true}]
      say: >-
        The bell has never sounded true since you rang it. Sister Maud says that she can tell it from every
        other now, and would not have it mended.
    - after: rehouse_owls
      show: [maud, owls: {out: true, housed: true}]
      say: >-
        The owls raise four broods in your basket. Sister Maud rings for fog every evening, fog or no fog, and
        they have learnt to duck.
    - show: [maud, bell: {hung: true, roped: true}]
      say: Sister Maud rings your bell in every fog, and knows your step from a long way off.
  - - after: sell_fawn
      show: [corvin: {yielded: true}, fawn: {sold: true}]
      say: >-
        Corvin is gone from the cliff by the time that anyone goes to look. There are small hoofprints beside
        his, going inland.
    - after: haunt_corvin
      show: [corvin: {yielded: true}, bedsheet]
      say: >-
        Corvin tells the magistrate that a ghost made him do it, and that another made him stop. You keep the
        sheet.
    - after: give_rum
      show: [corvin: {yielded: true, asleep: true}, hound: {quiet: true}]
      say: >-
        Corvin wakes with a headache and no flare, and thinks it over. His hound has been seen following the
        postman.
    - after: show_crew_list
      when: [player: {boats: all}]
      show: &wrecker [corvin: {yielded: true}, hound: {quiet: true}]
      say: Corvin keeps an honest light now. On Sundays his son climbs up to help trim it.
    - after: show_crew_list
      show: *wrecker
      say: Corvin was on the beach by dawn, asking every face for his son. He keeps an honest light now.
    - after: warm_corvin
      show: [corvin: {yielded: true}, hound: {quiet: true}]
      say: Corvin keeps an honest light now, and has cut his wife's name fresh on the cairn.
    - after: float_whale/too_long_ashore
      show: [dilly, sands_net]
      say: >-
        Dilly keeps a piece of the net that you took off the whale. She says that it was still worth the
        digging, and that she would dig again.
    - when: [player: {whale: home}]
      show: [dilly, player: {bareheaded: true}]
      say: >-
        Every autumn a whale comes into the bay and lies off the bar, breathing. Dilly sends for you, and you
        both stand in the water.
    - after: float_whale
      show: [dilly, bucket]
      say: >-
        Dilly looks out for the whale you floated, every day, when she goes for cockles. The sea is very large,
        she says, and no news is no news.
  - - after: blame_isbel
      show: [isbel: {helping: true, sad: true}]
      say: >-
        Isbel keeps the light, and has not slept through a night since you told her whose fault it was. It was
        the gale's. Some day you will go and say so.
    - when: [player: {boats: lost}]
      show: [isbel: {helping: true}, gannet_hood]
      say: >-
        The hood that you gave the lamp comes back scorched. Every year Isbel writes to say how many boats your flame
        has brought home, and by the tenth winter it is four hundred. You keep the letters.
    - show: [isbel: {helping: true}, logbook, player]
      say: >-
        The hood that you gave the lamp comes back with a scorch, and you will not let Mam patch it. It is in the log,
        in Isbel's best hand: Lamp relit by the lamplighter. And then your name.

items:
  # Kinds. An item with none of these is a prop: it stands still, and appears when a puzzle uses it.
  person: {abstract: true, unique: true, spawnable: false}
  landmark: {abstract: true, unique: true, spawnable: false} # stands in a scene
  loose: {abstract: true, carryable: true} # lies about, to be picked up
  keepsake: {abstract: true} # from home
  earned: {abstract: true, carryable: true, spawnable: false} # comes only from a rule or the bag


  # What travels with you.
  scarf:
    name: Mam's red scarf
    isa: [earned, keepsake]
    description: Thick red wool, too long for you. It smells of lamp oil and home.
  whistle:
    name: Da's tin whistle
    isa: [earned, keepsake]
    description: A dented tin whistle. Da taught you one jig and one slow air before he sailed.
  axe:
    name: Axe
    isa: earned
    unique: true
    description: >-
      An ash-handled woodcutter's axe, nearly as long as your leg. It will go through thorn, rope or a young
      tree.
  fawn:
    name: Fawn
    personality: {openness: 0.5, extraversion: -0.2, agreeableness: 0.4, neuroticism: 0.2}
    feels: {sick: illness}
    likes: {player: 0.2, doe: 1}
    unique: true
    props: {sick: true}
    description:
      - when: [fawn: {dead: true}]
        say: She lies curled in the bracken, as if asleep.
      - when: [fawn: {sold: true}]
        say: She is tied to Corvin's belt by a length of tarred string, and still looking at you.
      - when: [fawn: {follows: true}]
        say: >-
          A spotted fawn with one white ear. She keeps just inside your lantern light, and notices things
          before you do.
      - when: [fawn: {sick: false}]
        say: A spotted fawn with one white ear, on her feet again.
      - when: [fawn: {sick: true}, axe]
        say: She lies in the wet, and does not lift her head.
      - when: [fawn: {still: true}, mam: {settled: false}]
        say: She lies quiet now, with the axe under her. But nobody touches an axe without Mam's leave.
      - when: [fawn: {still: true}, mam: {taught: false}]
        say: She lies quiet now, with the axe under her. But Mam has not finished with you yet.
      - when: [fawn: {still: true}, feverfew]
        say: She lies quiet now, hot with fever. Her nose twitches at something bitter in your bag.
      - when: [fawn: {still: true}]
        say: She lies quiet now, but too hot with fever to stand. Mam would know what grows for that.
      - >-
        A feverish fawn with one white ear, lying on Da's axe. Hands make her kick, and so do voices. But when the
        wind blows one long, low note across the chimney, she lies still until it ends.
    guesses:
      lantern:
        - {when: [fawn: {dead: true}], say: It cannot warm her now.}
        - when: [fawn: {sick: true, still: false}]
          say: She is too hot already, and the light makes her kick. Her ears keep turning to the wind.
        - {when: [fawn: {sick: true}], say: She is too hot already. It is cooling that she needs.}
        - There is a small flame in each of her eyes. She sneezes at the real one.
      scarf:
        - {when: [fawn: {dead: true}], say: She is not cold any more.}
        - when: [fawn: {sick: true, still: false}]
          say: She kicks it off. Whatever calms her will have to do it without touching.
        - when: [fawn: {rolled: true}]
          say: She shivers it off again. Mam calls that she will see to her, and that you are to run.
        - {when: [fawn: {sick: true}], say: She is burning already. Wool will not cool a fever.}
        - She eats a little of the fringe, to be polite.
      whistle:
        - {when: [fawn: {dead: true}], say: "You play the slow air anyway, all the way through."}
        - {when: [fawn: {sick: true}], say: She is as quiet as a tune can make her. It will not cure a fever.}
        - Her white ear comes round. She knows that one.
      axe: "No."
      apple:
        - {when: [fawn: {dead: true}], say: She has no need of it.}
        - {when: [fawn: {sick: true}], say: "She is quiet already. It is something bitter that she needs, not sweet."}
        - She licks it all over, and leaves it for you.
      quilt:
        - {when: [fawn: {dead: true}], say: She is not cold any more.}
        - She is warm enough in her own coat.
      bandage: There is no wound to bind.

rules:
  # A side action for the whole road, once in each place.
  stroke_fawn:
    action: Stroke her ears
    inputs: [fawn: {follows: true}]
    outputs: [fawn]
    hint: The fawn is standing very close to you.
    cues:
      - {move: fawn, to: player}
      - {face: player, to: fawn}
      - {pose: player, how: reach, seconds: 0.6}
    outcomes:
      soft:
        cues: [{pose: fawn, how: bow, seconds: 0.6}]
        formerly: [stroke_fawn]
        affect: [0.1, -0.07]
        feeling: tenderness
        stirs: {fawn: {love: 0.6}}
        text:
          - when: [boat]
            say: She has marsh mud to the knees. She leans on you while you rub it off.
          - when: [goose]
            say: She has found a cabbage leaf, and chews it peacefully while you scratch her white ear.
          - when: [bell]
            say: Fog has beaded on her coat. You smooth it away, and she sighs.
          - when: [false_fire]
            say: She tucks her head inside your coat, out of the wind, and you both stay so a moment.
          - when: [whale]
            say: She has touched noses with the whale, and comes to lean on you while she thinks it over.
          - when: [lighthouse]
            say: There is sea on every side of her. You stroke her neck until she decides that it is allowed.
          - Her ears are as soft as dock leaves. She shuts her eyes.
      frisks:
        cues: [{pose: fawn, how: jump, seconds: 0.9}, {pose: fawn, how: stand}]
        affect: [0.1, 0.1]
        feeling: amusement
        stirs: {fawn: {joy: 0.6}}
        text:
          - when: [boat]
            say: She sneezes, frightens herself, and looks round sternly to see who did it.
          - when: [goose]
            say: She has found a yard of bunting, and would like you to pull on the other end.
          - when: [bell]
            say: >-
              She bounds off into the fog, and comes back from the other side, very pleased to have found you.
          - when: [false_fire]
            say: The wind turns both her ears inside out, and she waits for you to put them right.
          - when: [whale]
            say: She has never had so much flat to run on, and uses all of it.
          - when: [lighthouse]
            say: She butts you toward the lamp, quite hard. She has come all this way to see it too.
          - She takes it for a game, ducks under your arm, and comes up wearing your sleeve.
      listening:
        cues: [{face: fawn, to: right}, {shake: fawn}]
        affect: [-0.07, 0.11]
        feeling: unease
        text:
          - when: [boat]
            say: She will not stand still for it. She has smelt how deep the river is.
          - when: [goose]
            say: A shutter bangs, and she is behind your legs before you have finished jumping.
          - when: [false_fire]
            say: The green light has got into her eyes. She stamps, and stamps again.
          - when: [whale]
            say: She keeps picking up her feet. She can feel the tide, coming under the sand.
          - when: [lighthouse]
            say: Both her ears are pointing out to sea. She can hear more than you would like to.
          - Her ears will not lie down. They keep turning to something in the dark that you cannot hear.
      trembling:
        cues: [{pose: fawn, how: tremble, seconds: 0.7}]
        affect: [-0.1, -0.07]
        feeling: pity
        stirs: {fawn: {love: 0.6}}
        text:
          - when: [boat]
            say: She is looking back up the lane, toward her own wood.
          - when: [goose]
            say: The cobbles have split one of her hooves. She had not mentioned it.
          - when: [false_fire]
            say: You can feel every rib. There has been nothing for her to eat since the glade.
          - when: [whale]
            say: She cries for the whale, who has no breath to. She knows what it is to lie and wait.
          - when: [lighthouse]
            say: She puts her head under your arm, and leaves it there.
          - She is cold right through, and a long way from her wood. She only came because you did.
