# Wreckers' Gap: put out the false light and get over the chasm. A chain, and a need beside it.
#
#   the hound dealt with -> Corvin dealt with -> the fire put out --+
#                                          the bridge made good ----+-> the bridge tried
#
# The idea is detective work: Corvin yields only to the name of the wife he lost. The cairn has six names, three
# trades on each of two ships. What the figurehead holds tells her ship, and the hound's collar tells her trade. The
# seed picks the name. The crew list, the sail and the rum are other ways of bringing it to him. A child who was good
# to Sister Maud is told the trade outright, and one who paid the Widow is told the ship.

x-cliffs:
  conditions:
    - &of_the_star {corvin: {answer_1: {not: [slate_kezia, slate_linnet, slate_nan]}}}
    - &of_the_rose {corvin: {answer_1: {not: [slate_annis, slate_ellen, slate_hester]}}}
    - &ends_badly [tragedy, icarus, oedipus]
    - &ends_well [rags_to_riches, cinderella, man_in_a_hole]
    - &friend_of_maud [ask_blessing, ride_on_maud, finish_soup]
    - &lit [false_fire: {lit: true}]
    - &out [false_fire: {lit: false}]
  cues:
    - &stand {pose: player, how: stand}
    - &shiver {pose: player, how: tremble, seconds: 0.5}
    - &cheer {pose: player, how: jump, seconds: 0.6}
    - &maud_rings {sound: toll, after: *friend_of_maud, when: [player: {hard: false, tide_turned: false}]}
    - &to_hound {move: player, to: hound, by: [1.5, 0.15], seconds: 0.4}
    - &face_hound {face: player, to: hound}
    - &hound_faces {face: hound, to: player}
    - &stake {appear: gap_stake, at: hound, by: [0, -0.02], seconds: 0}
    - &hound_runs {pose: hound, props: {running: true}}
    - &hound_romps {pose: hound, props: {quiet: true, glad: true, running: true}}
    - &hound_lies {pose: hound, how: stand, props: {quiet: true, running: false}}
    - &no_stake {vanish: gap_stake, seconds: 0}
    - &to_corvin {move: player, to: corvin, by: [-1.5, 0.1], seconds: 0.4}
    - &fawn_back {move: fawn, to: corvin, by: [-2.8, 0.7], meanwhile: true, when: &with_fawn [fawn: {follows: true}]}
    - &face_corvin {face: player, to: corvin}
    - &corvin_faces {face: corvin, to: player}
    - &corvin_sits {pose: corvin, how: stand, props: {yielded: true}, seconds: 0.6}
    - &to_flare {move: player, to: false_fire, by: [-1, 0.15], seconds: 0.3}
    - &face_flare {face: player, to: false_fire}
    - &flare_dark {light: false_fire, size: 0, colour: "#70f0a0", seconds: 0.5}
    - &flare_out {pose: false_fire, props: {lit: false}}
    - &stump {appear: gap_stump, at: false_fire, by: [0, 0.03], props: {lit: false, felled: true}, seconds: 0}
    - &alight {appear: gap_green_fire, at: player, height: 0.5, seconds: 0}
    - &to_sea {camera: [27.5, 15], seconds: 0.6}
    - &boats_turn {move: kittiwake, to: [28.6, 16.4], scale: 0.6, seconds: 1, meanwhile: true}
    - &watch {reveal: true, seconds: 1}
    - &to_bridge {move: player, to: [18, 7.6], seconds: 0.3}
    - &on_gap {camera: [18, 5.4], seconds: 0, meanwhile: true}
    - &deck {appear: gap_deck, at: [18, 4.6], seconds: 0.3}
    - &crawl {pose: player, how: crawl}
    - &back {move: player, to: [18, 7.8], height: 0, seconds: 0.6}
    - &board {appear: gap_board, at: player, by: [0, 0.1], seconds: 0}
    - &board_falls {move: gap_board, by: [1.4, 1.2], scale: 0.1, seconds: 1, meanwhile: true}
    - &board_spins {pose: gap_board, how: spin}
    - &gull {appear: gap_gull, at: player, by: [-0.9, 0], seconds: 0}
    - &gull_2 {appear: gap_gull#2, at: player, by: [0.9, 0.3], seconds: 0}
    - &gull_off {move: gap_gull, by: [-2.5, -0.5], height: 2, seconds: 1.6, meanwhile: true}
    - &gull_2_off {move: gap_gull#2, by: [3, -0.5], height: 2, seconds: 1.6, meanwhile: true}

locks:
  gap: {barrier: bridge, thing: bridge, rule: walk_bridge} # any way over counts

areas:
  cliffs:
    name: Wreckers' Gap
    objective: Cross the gap
    checklist:
      - {say: Get past the hound, when: [hound: {quiet: true}], after: [hound, hound_stirs, corvin]}
      - {say: Make the wrecker give way, when: [corvin: {yielded: true}], after: [corvin, false_fire, cairn]}
      - {say: Put out the false light, when: [false_fire: {lit: false}]}
      - say: Mend the bridge
        when: [bridge: {mended: true}]
        after: [bridge, gust_up_the_gap, basket_hoist, gully, wreck_timber, rope_coil, smother_flare, fell_flare]
      - say: See if it will bear you
        after: [crawl_with_rope, rig_bridge, board_bridge, ride_basket, take_gully]
    goal: {bridge: {crossed: true}}
    exits: [to: lighthouse]
    target: [-0.3, 0.7]
    tolerance: 0.15
    steps: [3, 9]
    scene: [corvin, hound, false_fire, bridge, figurehead, cairn, pine_knot]
    locks: [gap]
    layout: {candidates: 2}
    scenery: headland
    weather: storm
    mending: >-
      Lightning! It prints the whole cliff on your eyes, and with it something you had missed: {things}.
    intro:
      - pages:
          - Above the reef, somebody has lit a green wrecker's flare.
          - The boats take it for the harbour. All seven are turning in, and Da's torn sail is first.
    intro_cues:
      - {move: player, by: [0.8, 0], seconds: 0.5}
      - {camera: false_fire, seconds: 1.4}
      - {face: corvin, to: false_fire}
      - {pose: corvin, how: push}
      - {wait: text}
      - {pose: corvin, how: stand}
      - {move: kittiwake, by: [1, 0.2], seconds: 0}
      - {move: kittiwake, by: [-1, -0.2], seconds: 2.4, meanwhile: true}
      - {camera: [27, 16], seconds: 1.6}
      - {burst: splash, at: [23, 16]}
      - {wait: text}
      - {move: player, to: home, seconds: 0}
      - {camera: player, seconds: 0.9}
    dressing:
      - {light: false_fire, size: 6.5, colour: "#70f0a0", when: *lit}
      - {appear: gap_star, at: figurehead, by: [0.33, 0.02], height: 0.62, scale: 0.8, when: [*of_the_star]}
      - {appear: gap_rose, at: figurehead, by: [0.3, 0.02], height: 0.58, scale: 0.8, when: [*of_the_rose]}
      - {appear: slate_annis, at: cairn, by: [-1.05, 0.05], scale: 0.42}
      - {appear: slate_ellen, at: cairn, by: [-0.75, 0.15], scale: 0.42}
      - {appear: slate_hester, at: cairn, by: [-0.45, 0.25], scale: 0.42}
      - {appear: slate_kezia, at: cairn, by: [0.45, 0.25], scale: 0.42}
      - {appear: slate_linnet, at: cairn, by: [0.75, 0.15], scale: 0.42}
      - {appear: slate_nan, at: cairn, by: [1.05, 0.05], scale: 0.42}
      - {appear: gap_float, at: hound, by: [0.7, 0.1], scale: 0.6, after: throw_float/gallop}
      - {move: fawn, to: corvin, by: [0.9, 0.3], when: [fawn: {sold: true}]}
      - {move: corvin, to: false_fire, by: [-0.7, -0.6], after: show_crew_list/my_boy}
      - {pose: corvin, how: pull, props: {yielded: false}, after: show_crew_list/my_boy, when: *lit}
      - {weather: clear, after: walk_bridge/holds}
      - {appear: gap_beach, at: [21.2, 4.8]}
      - {pose: gap_beach, props: {boots: true}, after: walk_bridge/boots}
      - {appear: gap_cable, at: [14.1, 4.4], when: [basket_hoist]}
      - {appear: gap_deck, at: [18, 4.6], when: [bridge: {mended: true}]}
      - {appear: kittiwake, at: [25.9, 16.8], scale: 0.7, props: {torn: true}}
      - {pose: kittiwake, how: rock}
      - {face: kittiwake, to: left}
      - {move: kittiwake, to: [28.6, 16.4], scale: 0.6, when: *out}
      - {appear: smack, at: [27.7, 15.3], scale: 0.45}
      - {pose: smack, how: rock}
      - {face: smack, to: left}
      - {move: smack, to: [30, 14.9], scale: 0.38, when: *out}
      - {appear: smack#2, at: [29.2, 16], scale: 0.45}
      - {pose: smack#2, how: rock}
      - {face: smack#2, to: left}
      - {move: smack#2, to: [31.2, 15.9], scale: 0.38, when: *out}
      - {appear: smack#3, at: [28.7, 17.3], scale: 0.45}
      - {pose: smack#3, how: rock}
      - {face: smack#3, to: left}
      - {move: smack#3, to: [30.2, 17.2], scale: 0.38, when: *out}
      - {appear: smack#4, at: [29.2, 14.2], scale: 0.45}
      - {pose: smack#4, how: rock}
      - {face: smack#4, to: left}
      - {move: smack#4, to: [31, 13.8], scale: 0.38, when: *out}
      - {appear: smack#5, at: [30.6, 15.1], scale: 0.45}
      - {pose: smack#5, how: rock}
      - {face: smack#5, to: left}
      - {move: smack#5, to: [32.3, 14.8], scale: 0.38, when: *out}
      - {appear: smack#6, at: [30.5, 16.9], scale: 0.45}
      - {pose: smack#6, how: rock}
      - {face: smack#6, to: left}
      - {move: smack#6, to: [32.1, 16.9], scale: 0.38, when: *out}
    outro:
      - when: [player: {sold_fawn: true}]
        say: >-
          You go on from the bridge, toward the lighthouse. You keep slowing down for someone who is not
          there.
      - when: [bridge: {frayed: true}, fawn: {follows: true}]
        say: You crawl off with the fawn round your neck. Ahead stands the lighthouse, unlit.
      - when: [bridge: {frayed: true}]
        say: You crawl off, shaking. Ahead stands the lighthouse, unlit.
      - when: [bridge: {counted: true}]
        say: You do not look down again. Ahead, the lighthouse is quite dark.
      - when: [bridge: {flown: true}]
        say: You come off at a run, and there is the lighthouse!
      - when: [fawn: {follows: true}]
        say: The fawn is over too. Ahead stands the lighthouse.
      - The cliff is honestly dark. Ahead stands the lighthouse.
    outro_cues:
      - {fade: out, seconds: 0.3}
      - {move: player, to: [18, 4.6], seconds: 0}
      - {move: fawn, to: [18, 5.5], seconds: 0, when: *with_fawn}
      - {appear: gap_far_rock, at: [27.4, -0.6], seconds: 0}
      - {camera: [21.8, 1.6], seconds: 0.4}
      - {pose: player, how: crawl, when: &frayed [bridge: {frayed: true}]}
      - {ride: player, who: fawn, seconds: 0, when: [bridge: {frayed: true}, fawn: {follows: true}]}
      - {pose: player, how: bow, when: [bridge: {counted: true}]}
      - {pose: player, how: jump, when: &flown [bridge: {flown: true}]}
      - {fade: in, seconds: 0.4}
      - move: fawn
        to: [17.4, 1.7]
        seconds: 2.6
        meanwhile: true
        when: [bridge: {frayed: false}, fawn: {follows: true}]
      - {sound: knock, when: *frayed}
      - {move: player, to: [18, 1.6], seconds: 1, when: *flown}
      - {move: player, to: [18, 1.6], seconds: 2.6, when: [bridge: {flown: false}]}
      - {move: fawn, to: [17.4, 1.7], hop: 0.3, seconds: 0.4, when: *with_fawn}
      - {face: fawn, to: right, when: *with_fawn}
      - *stand
      - {pose: player, how: tremble, when: *frayed}
      - {pose: fawn, how: tremble, when: [bridge: {frayed: true}, fawn: {follows: true}]}
      - {face: player, to: right}
      - {light: [25.4, -2.4], how: flash, size: 12, colour: "#c8d8ff", seconds: 1.2}
      - {pose: player, how: jump, seconds: 1, when: [bridge: {flown: true}, player: {sold_fawn: false}]}
      - {face: player, to: down, seconds: 1.2, when: [player: {sold_fawn: true}]}
      - {wait: 0.6}
    legend:
      {c: corvin, h: hound, f: false_fire, b: bridge, g: figurehead, n: cairn, k: basket_hoist, u: gully,
       w: wreck_timber, p: pine_knot}
    decor: {H: boat_hut, D: barrels, S: sea_stack, R: reef, B: ribs, G: signpost}
    map: |
      ~~~~~~~~~~~~~~~##%>%##~~~~~~~~
      ~~~~~~~~~~~~~~#,,.:.,,#~~~~~~~
      ~~~~~~~~~~~~~~,...:G..,~~~~~~~
      ~~~~~~~~~~~~~~~~~~b~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~b~~~~~~~~~~~
      ~~~~~~~S~~~~~~~~~~b~~~~~~~S~~~
      ~~~~~~~~~~~~~~~~~~b~~~~~~~~~~~
      ###~~~~~~~~~,.k..,b.,u,~~~~~~~
      ##%,,n,~~~,,...*..:....,~~~~~~
      #%..*.,..*..#..p..:.DHHH,~~~~~
      #%%G..%%.....,,*..:..HHH,,~~~~
      :::::@:::::...::::::..*..,,~~~
      #%%..,*.:::::::..,.h:::c..f,~~
      ##,,...g,,..*..%.....*..,,,~~~
      ###,,....,,...*..w..,~~~~~~~~~
      ####~~~~~~~,,....,,~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~RR~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~BB~~~~~~
      ~~~~~RR~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~BB~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

items:
  # Always here.
  corvin:
    name: Corvin the wrecker
    personality:
      {openness: -0.2, conscientiousness: 0.2, extraversion: 0.1, agreeableness: -0.8, neuroticism: 0.2}
    likes: {hound: 0.7}
    props: {mood: hostile}
    isa: person
    description:
      - when: [corvin: {yielded: true}]
        say: The wrecker has no more fight in him. The flare is yours to deal with.
      - when: [hound: {quiet: true}]
        say: >-
          A gaunt man in a drowned captain's coat, between you and the flare. He wears two wedding rings, one of
          them on his little finger.
      - A gaunt man in a drowned captain's coat, tending the flare. You cannot get near him for the hound.
    answer:
      order:
        {slate_annis: cook, slate_ellen: fiddler, slate_hester: net-mender,
         slate_kezia: net-mender, slate_linnet: cook, slate_nan: fiddler}
      length: 1
      question: >-
        Six names are on the cairn. All that he has of his wife is her dog and her ship's figurehead. Which was she?
      wrong: >-
        "Somebody's," says Corvin. "Not mine. You're only guessing." His eyes go to the hound's collar, and then
        down the path to the wooden lady.
    guesses:
      lantern:
        - when: [corvin: {yielded: false}]
          say: He will not look at it. "Where was that five winters ago?" It will take words first.
        - He warms his hands, and does not say thank you.
      cold_candle: He looks at it for a long time. "Too late for that," he says. It will take words.
      axe: He has a boathook, and longer arms. Besides, you would have to tell Mam.
      scarf: It is not that kind of cold.
      whistle: '"She used to hum that," says Corvin, and is angry with you for knowing it.'
      ship_biscuit: '"That''s the dog''s," he says, and he is right.'
      cork_float: He is not going to fetch it. Somebody else might.
      rope_coil: He would have to stand very still. The bridge needs it more.
      apple: &not_hungry
        - {when: [corvin: {yielded: false}], say: '"Supper won''t buy me." It is a name that he is starved of.'}
        - '"Keep it. You''ve further to go."'
      bun: *not_hungry
      quilt: It is not that kind of cold.
      bandage: &old_hurt It is five winters old, and not where you could get at it.
      feverfew: *old_hurt
      spyglass: '"I know what''s out there. I''ve looked every night since she went."'
      locket: '"That''s somebody else''s. Mine is on the cairn."'
      penny: '"I''ve a hut full of drowned men''s pennies. Not one of them knows her name."'
      cobble: &no_throwing He is angry enough already. He might listen, if you knew what to say.
      pebble: *no_throwing
      pole: *no_throwing
      drum: He has shut out five winters of sea. One quiet word would go further.
      sack: '"A ghost? With FLOUR on it?" He is not so easily had.'
    talk:
      - when: [corvin: {emotion: terrified, haunted: true}]
        say: >-
          "Did you see her? All white, she was. She knew my name."
      - when: [corvin: {asleep: true}]
        say: >-
          "Flare first," he mumbles, "then the gap. Bridge is rotten. Wants knotting."
      - when: [hound: {quiet: false}]
        pages:
          - - {arc: *ends_badly, say: '"Come to watch? You''ll get a good view from here."'}
            - {arc: *ends_well, say: '"A flame! Who let you keep that? Go home, before you spoil everything."'}
            - '"That''s far enough."'
          - '"Brack hasn''t eaten since Sunday, nor had a kind hand on her since I don''t know when."'
      - when: [corvin: {yielded: false}]
        pages:
          - - {when: [hound: {hurt: true}], say: '"She was only doing as I taught her." His voice is not steady.'}
            - {arc: *ends_badly, say: '"The flare stays lit. You''ll know why, one day."'}
            - {arc: *ends_well, say: '"Not many get past her. The flare stays lit, mind."'}
            - '"The flare stays lit."'
          - >-
            "Nobody lit a lamp for my wife. Her dog swam in, and her ship's figurehead washed up, and that's all I
            got back. She's a line on that cairn. Five winters, and not a soul has said her name."
          - - when: [crew_list]
              after: crew_list
              say: '"What''s on that paper, that you look at me so? If you want it read, put it in my hand."'
            - {when: [crew_list], say: '"What''s it to me who''s aboard? I never read the crew lists."'}
            - {when: [bedsheet], say: '"I fear nothing living. It''s the drowned I listen for, all in white."'}
            - {when: [rum], say: '"Cold work, this. There was a bottle came ashore, and nobody to drink to."'}
      - {when: *lit, after: show_crew_list/my_boy, say: '"These lashings won''t budge. Put it out, any way you can!"'}
      - when: [false_fire: {lit: true}]
        say: >-
          "Put it out, then. I'll not stop you."
      - when: [corvin: {grieving: true}, bridge: {crossed: true}]
        say: >-
          "If you see him, he's a red-haired lad, like his mother. Don't say who was asking."
      - when: [corvin: {glad: true}, bridge: {crossed: true}]
        say: >-
          "Over you go. I'll stop here, and see that nobody lights it again."
      - when: [bridge: {crossed: true}]
        say: >-
          "It'll bear you now. Go on."
      - when: [bridge: {mended: false}]
        say: >-
          "The bridge won't bear you as it is. The old ropes would knot, if you've the nerve."
      - >-
        "It should bear you. I'd try it first."
  hound:
    name: Brack the hound
    personality:
      {openness: -0.3, conscientiousness: 0.3, extraversion: 0.3, agreeableness: -0.5, neuroticism: 0.7}
    likes: {corvin: 0.8}
    isa: landmark
    description:
      - when: [hound: {quiet: true}]
        pages:
          - - {when: [hound: {hurt: true}], say: "She cringes from you, but she lets you see her collar."}
            - {when: [hound: {glad: true}], say: "She leans on you, thumping her tail. You turn her collar round."}
            - She lies still while you turn her collar to the light.
          - - when: [corvin: {clue: cook}]
              say: >-
                Her mistress made it out of what she had by her at work. The strap is an apron string, and BRACK is
                scratched on a flattened spoon.
            - when: [corvin: {clue: fiddler}]
              say: >-
                Her mistress made it out of what she had by her at work. It is plaited from four thin strings and
                some horsehair, and fastens with a tuning peg.
            - >-
              Her mistress made it out of what she had by her at work. It is tarred twine, knotted in rows of
              little diamonds that not even a sprat could get through.
      - >-
        A shaggy grey hound on a chain, all ribs and teeth. Her collar is home-made, and too tight, and you cannot
        make it out from here. Between snarls, her tail gives half a wag.
    guesses:
      lantern: There is light enough to see her collar by. You have only to look.
      axe: Cut the chain, and there would be nothing at all between you and the teeth.
      scarf: She would eat it. It is not her neck that is cold, only sore.
      whistle:
        - when: [hound: {quiet: false}]
          say: She howls along, and for one bar forgets to be fierce. She might bear an empty hand.
        - She howls along, a little flat.
      rum: She has enough wrong with her.
      bedsheet: Dogs can smell who is under a sheet. Men cannot.
      apple: &not_dog_food
        - when: [hound: {quiet: false}]
          say: She sniffs past it, at your fingers. It is the hand that she is wondering about. Dare you offer it bare?
        - She is polite about it, and leaves it.
      bun: *not_dog_food
      tallow: *not_dog_food
      bandage: &sore_neck
        - {when: [hound: {quiet: false}], say: "Her neck could do with it, but she must trust your bare hand first."}
        - The air will heal it, if it is let alone.
      moss: *sore_neck
      feverfew: *sore_neck
      cobble: &been_hit She has had things thrown at her. What she has not had is a hand held out.
      pebble: *been_hit
      pole: *been_hit
      drum: She can be louder than that, and would like a rest from it.
      quilt: &no_covering She would have it in ribbons. She is less fierce with people whose hands are empty.
      sack: *no_covering
      sailcloth: *no_covering
      pine_knot: She watches the hand, and not the stick. Nobody has held one out to her for years.
      spyglass: Teeth, very large. The collar will have to be read from close to.
  false_fire:
    name: False light
    isa: landmark
    props: {lit: true}
    description:
      - when: [false_fire: {felled: true}]
        say: What is left of the wrecker's post. It will lure nobody now.
      - when: [false_fire: {lit: false}]
        say: An iron basket on a post, dark and stinking.
      - when: [corvin: {yielded: true}]
        say: A green flare in an iron basket, on a wooden post. Nobody is guarding it now, and there is sand about.
      - >-
        A green flare in an iron basket on a post, luring the boats onto the reef. It would light no lamp.
        Corvin guards it.
    guesses:
      lantern: There is one light too many here already, and that green stuff would choke your wick.
      scarf: You would have a green, burning scarf. The sand underfoot would do it, with nobody in the way.
      whistle: You blow as hard as you can. It is not a candle.
      rum: That is the opposite of putting it out.
      bedsheet: It would only catch, and make a bigger one.
      quilt: &would_catch
        - {when: *out, say: It is out already.}
        - {when: [corvin: {yielded: false}], say: "Corvin would have it off again. He is the thing to put out first."}
        - That green stuff would burn straight through it. There is sand underfoot, and you have two hands.
      sack: *would_catch
      sailcloth: *would_catch
      moss: *would_catch
      damp_straw: *would_catch
      cobble: &clang
        - {when: *out, say: It is out already.}
        - {when: [corvin: {yielded: false}], say: "Not with Corvin standing there. Deal with him, and hands will do."}
        - It would clang, and burn on. Nobody is stopping you from walking up and putting it out.
      pebble: *clang
      pole: *clang
      pine_knot: &wrong_flame That is the wrong flame to feed.
      tallow: *wrong_flame
  bridge:
    name: Rope bridge
    isa: landmark
    description:
      - when: [bridge: {crossed: true}]
        say: The bridge is as good as it will ever be. Walk across.
      - when: [bridge: {mended: true}, false_fire: {lit: true}]
        say: It will bear you now. But you cannot leave that false light burning.
      - when: [bridge: {mended: true}]
        say: It should bear you now. You had better try it first.
      - say: Two posts and a tangle of rotten rope. It could be knotted together, by someone light.
        pages:
          - - {when: [rope_coil], say: "With a new line, the far post would be just about a good throw away."}
            - {when: [wreck_timber], say: "Or it could be planked. There is wreckage on the turf, south of the road."}
            - {when: [basket_hoist], say: "Or it could be tied from the far side, where that cargo basket goes."}
            - {when: [gully], say: "Or it could be tied from the far side. Some steps go down, just to the right."}
    guesses:
      lantern: It is rope, and it is the only bridge.
      axe: Somebody seems to have thought of that already.
      scarf: Mam knits long, but not that long. The old ropes might reach, if they were knotted.
      whistle: The gap whistles back, a good deal lower.
      bandage: &too_weak
        - {when: [bridge: {mended: true}], say: "Keep it. The bridge is mended, and only wants your weight."}
        - It would not hold a cat. There is rope enough hanging there, if somebody would knot it.
      quilt: *too_weak
      sack: *too_weak
      sailcloth: *too_weak
      bedsheet: *too_weak
      pitch: *too_weak
      pole: It would reach a quarter of the way, which is the worst distance. The old ropes reach all of it.
      cobble: &long_way_down You would never hear it land, and be none the wiser.
      pebble: *long_way_down
      spyglass: The far post is sound, and so is most of the rope. It has only parted here and there.
  figurehead:
    name: Figurehead
    isa: landmark
    description:
      - when: [*of_the_star]
        say: >-
          A wooden lady off a lost ship. The wrecker has cut FOR MY WIFE at her feet. The name
          board is gone, but she holds up what the ship was called for: a gilt thing with five points.
      - >-
        A wooden lady off a lost ship. The wrecker has cut FOR MY WIFE at her feet. The name
        board is gone, but she holds up what the ship was called for: something pink, on a thorny stalk.
    guesses:
      lantern: The paint is fresh. Somebody does her every spring, and takes most care over what is in her hand.
      axe: '"DON''T," roars the wrecker, from right across the cliff. So she matters to him.'
      scarf: It suits her, but she is past feeling the cold.
      whistle: She has heard better, from the rigging.
  cairn:
    name: Cairn
    isa: landmark
    description:
      - say: >-
          Six slates, five winters old. LOST WITH THE EVENING STAR: Annis, cook. Ellen, fiddler. Hester, net-mender.
          LOST WITH THE BRIAR ROSE: Kezia, net-mender. Linnet, cook. Nan, fiddler. One is for the wrecker's ears.
        pages:
          - - after: [break_window, snatch_oil]
              say: Low down is an older one, WILL TANSY. So that is whose widow you did that to.
            - after: [wake_from_dream, beat_drum, relight_candle]
              say: Low down is an older one, WILL TANSY. You clear the moss off it, for the Widow.
    guesses:
      lantern: Six names, and no surnames. The ships and the trades are all that you have to tell them apart by.
      axe: It is a grave, as near as they have one.
      whistle: You play them the slow air. It seems only polite.
      crew_list: The same six names. It does not say which was Corvin's, but her dog and her ship's figurehead might.
      cobble: &own_stone The custom is a stone off this cliff, and there are plenty at your feet.
      pebble: *own_stone

  # For the hound and her master.
  ship_biscuit:
    name: Ship's biscuit
    isa: loose
    description: Hard as a tile. You would have to be starving.
  cork_float:
    name: Cork float
    isa: loose
    description: A yellow net float, covered in old tooth marks. Somebody once loved it very much.
  crew_list:
    name: Crew list
    isa: loose
    description: >-
      A wet page of tonight's crews. Six boys are down by their dead mothers' names, the six on the cairn. One of
      them might be the wrecker's, and he has not read it.
  bedsheet:
    name: Torn white sail
    isa: loose
    description: A rag of white canvas, as tall as you are, with two holes in it just where eyes would go.
  rum:
    name: Bottle of rum
    isa: loose
    description: Washed up, and full. It would put a bigger man than Corvin to sleep.

  # For the gap.
  rope_coil:
    name: Coil of rope
    isa: loose
    description: Sound new line with a grapnel, and a good long throw of it.
  wreck_timber:
    name: Wreckage
    description: Painted planks, from some boat that trusted the flare. Each is about as long as a bridge is wide.
    guesses: {axe: They are the right length already. They only want dragging.}
  basket_hoist:
    name: Cargo basket
    description: A basket on a cable, slung across the gap. It would hold a keg, or a child.
  gully:
    name: Gully steps
    description: Wet steps down to the wreckers' beach, and up the other side to the bridge's loose end.

  # The names on the cairn.
  slate_annis: {name: Annis, spawnable: false, description: A name on the cairn.}
  slate_ellen: {name: Ellen, spawnable: false, description: A name on the cairn.}
  slate_hester: {name: Hester, spawnable: false, description: A name on the cairn.}
  slate_kezia: {name: Kezia, spawnable: false, description: A name on the cairn.}
  slate_linnet: {name: Linnet, spawnable: false, description: A name on the cairn.}
  slate_nan: {name: Nan, spawnable: false, description: A name on the cairn.}

  # Only ever pictured.
  gap_stake: {name: Brack's post, spawnable: false, description: "Where the chain ends."}
  gap_float: {name: Brack's float, sprite: cork_float, spawnable: false, description: "Hers again."}
  gap_star: {name: Gilt star, spawnable: false, description: "What the wooden lady holds."}
  gap_rose: {name: Wooden rose, spawnable: false, description: "What the wooden lady holds."}
  gap_ghost: {name: Ghost, spawnable: false, description: "It has your boots on."}
  gap_gorse: {name: Gorse, spawnable: false, description: "All prickles."}
  gap_boots: {name: Captain's boots, spawnable: false, description: "Suddenly empty."}
  gap_green_fire: {name: Green fire, spawnable: false, description: "It clings."}
  gap_stump: {name: Stump, sprite: false_fire, spawnable: false, description: "The foot of the post."}
  gap_deck: {name: Boards, spawnable: false, description: "The mended bridge."}
  gap_board: {name: Board, spawnable: false, description: "One of many."}
  gap_rope_end: {name: Loose end, spawnable: false, description: "Of the old rope."}
  gap_basket: {name: Basket, spawnable: false, description: "Out on its cable."}
  gap_cable: {name: Cable, spawnable: false, description: "Across the gap."}
  gap_beach: {name: Wreckers' beach, spawnable: false, description: "Boots, in rows."}
  gap_flotsam: {name: Flotsam, spawnable: false, description: "Not worth keeping."}
  gap_ferns: {name: Ferns, spawnable: false, description: "Out of the wind."}
  gap_gull: {name: Gull, spawnable: false, description: "Disturbed."}
  gap_ledge: {name: Kittiwakes, spawnable: false, description: "Asleep in a row."}
  gap_stone: {name: Stone, spawnable: false, description: "A flat one."}
  gap_far_rock: {name: Gannet Rock, spawnable: false, description: "A long way off."}

rules:
  # Need: get past the hound.
  loosen_collar:
    action: Hold out your hand to her
    areas: [cliffs]
    inputs: [hound: {quiet: false}]
    outputs: [hound: {quiet: true}]
    hint: Nobody has been gentle with that hound for years.
    hints: [Look at her. She is not only teeth.]
    cues:
      - *to_hound
      - *face_hound
      - *hound_faces
      - {pose: player, how: reach}
      - {wait: 0.5}
    outcomes:
      collar:
        formerly: [loosen_collar]
        affect: [0.2, -0.08]
        feeling: tenderness
        stirs: {hound: [gratitude, relief]}
        influences: {hound: {freedom: 0.6}}
        text: You ease her collar, and she lays her great head on your foot.
        cues:
          - {move: player, by: [-0.5, 0], seconds: 0.4}
          - {pose: player, how: crouch}
          - {shake: hound, seconds: 0.8}
          - *hound_lies
          - {burst: sparks, at: hound}
          - {wait: 0.8}
      slow_air:
        formerly: [lull_hound]
        affect: [0.08, -0.2]
        feeling: quiet
        stirs: {hound: sleepy}
        text: You hum Da's slow air, and she turns round three times and folds up.
        cues:
          - {sound: answer}
          - {pose: player, how: rock}
          - {say: Arooo, who: hound, seconds: 0.9}
          - *stake
          - *hound_runs
          - {face: hound, to: left, seconds: 0.3}
          - {face: hound, to: right, seconds: 0.3}
          - {face: hound, to: left, seconds: 0.3}
          - {face: hound, to: right, seconds: 0.3}
          - *no_stake
          - *hound_lies
          - {wait: 0.4}
      bowled_over:
        affect: [0.2, 0.26]
        feeling: delight
        outputs: [hound: {quiet: true, glad: true}]
        stirs: {hound: happy}
        text: She knocks you flat with a roar, and washes your ears.
        cues:
          - *stake
          - *hound_runs
          - {move: hound, by: [0.9, 0.2], hop: 0.6, seconds: 0.4}
          - {sound: thud}
          - {fall: player, by: [0.3, 0], seconds: 0.3}
          - *hound_romps
          - {pose: hound, how: push}
          - {say: Get off!, seconds: 1}
      round_the_post:
        formerly: [dash_past_hound]
        affect: [-0.1, 0.33]
        feeling: fright
        stirs: {hound: anger}
        text: She chases you round her post, until the chain snaps tight.
        cues:
          - *stand
          - *stake
          - *hound_runs
          - {move: hound, by: [0.6, 0], seconds: 0.3, meanwhile: true}
          - {move: player, to: gap_stake, by: [-0.6, -1.1], seconds: 0.3}
          - {move: hound, to: gap_stake, by: [-0.3, -0.9], seconds: 0.3, meanwhile: true}
          - {move: player, to: gap_stake, by: [-2, 0.2], seconds: 0.3}
          - {move: hound, to: gap_stake, by: [-1.5, 0.2], seconds: 0.3, meanwhile: true}
          - {move: player, to: gap_stake, by: [-0.3, 1], seconds: 0.3}
          - {move: hound, to: gap_stake, by: [0.3, 0.2], seconds: 0.3, meanwhile: true}
          - {move: player, to: gap_stake, by: [1.6, 0.2], seconds: 0.3}
          - {sound: thud}
          - {shake: hound}
          - *face_hound
          - *shiver
      flinches:
        affect: [-0.22, 0]
        feeling: pity
        stirs: {hound: fear}
        text: At a lifted hand she goes flat, and waits for the blow.
        cues:
          - {shake: hound, seconds: 0.3}
          - *hound_lies
          - {pose: hound, how: tremble, seconds: 0.6}
          - *stand
          - {move: player, by: [0.9, 0], seconds: 0.7}
          - *face_hound
  throw_float:
    action: Throw the float
    areas: [cliffs]
    inputs: [hound: {quiet: false}, cork_float]
    outputs: [hound: {quiet: true, glad: true}]
    hint: Something on this cliff has her tooth marks in it.
    hidden: true
    cues:
      - *to_hound
      - *hound_faces
      - {face: player, to: down}
      - {carry: cork_float}
      - {pose: player, how: strike, seconds: 0.6}
      - *stand
      - *stake
    outcomes:
      gallop:
        formerly: [throw_float]
        affect: [0.24, 0.25]
        feeling: delight
        stirs: {hound: happy}
        text: She gallops back with it, and washes your face.
        cues:
          - {move: cork_float, to: gap_stake, by: [-2.6, 0.5], hop: 1.4, seconds: 0.5, meanwhile: true}
          - *hound_romps
          - {move: hound, by: [-2, 0.4], hop: 0.4, seconds: 0.6}
          - {carry: cork_float, who: hound, seconds: 0.1}
          - {move: hound, to: player, by: [-0.6, 0.2], hop: 0.5, seconds: 0.6}
          - {sound: thud}
          - {fall: player, by: [0.3, 0], seconds: 0.3}
          - {pose: hound, how: push, seconds: 0.8}
      chain_snaps_tight:
        affect: [-0.2, 0.24]
        feeling: dismay
        outputs: [hound: {quiet: true}]
        stirs: {hound: distress}
        text: Her only toy blows over the edge, and she lies looking after it.
        cues:
          - {move: cork_float, to: [22, 15], hop: 2, scale: 0.3, seconds: 1.2, meanwhile: true}
          - *hound_runs
          - {move: hound, by: [1, 1.3], hop: 0.6, seconds: 0.6}
          - {sound: thud}
          - {pose: hound, how: spin}
          - {move: hound, by: [-1, -1.3], hop: 0.5, seconds: 0.7}
          - {vanish: cork_float, seconds: 0}
          - {burst: splash, at: [22, 15]}
          - *no_stake
          - *hound_lies
          - {face: hound, to: right}
          - {wait: 1}
  feed_hound:
    action: Give her the biscuit
    areas: [cliffs]
    inputs: [hound: {quiet: false}, ship_biscuit]
    outputs: [hound: {quiet: true}]
    hint: The hound is starving.
    hidden: true
    cues:
      - *to_hound
      - *face_hound
      - *hound_faces
      - {carry: ship_biscuit}
      - {pose: player, how: reach, seconds: 0.5}
      - {carry: ship_biscuit, who: hound}
      - *stand
    outcomes:
      every_bone:
        formerly: [feed_hound]
        affect: [-0.18, -0.16]
        feeling: pity
        stirs: {hound: {gratitude: 0.5}}
        text: She lies down to mumble it, and you can count her bones.
        cues:
          - {move: ship_biscuit, to: hound, by: [0.7, 0.1], scale: 0.6, seconds: 0.4}
          - *hound_lies
          - {pose: hound, how: tremble}
          - {pose: player, how: bow, seconds: 1.6}
      shakes_hands:
        affect: [0.18, 0.02]
        feeling: amusement
        outputs: [hound: {quiet: true, glad: true}]
        stirs: {hound: gratitude}
        text: One crack, and she offers a paw, out of some other life.
        cues:
          - {sound: knock}
          - {vanish: ship_biscuit, seconds: 0.1}
          - {wait: 0.6}
          - {pose: hound, how: reach, props: {quiet: true, glad: true}}
          - {wait: 0.3}
          - {pose: player, how: reach, seconds: 1}
  scorch_hound:
    action: Swing the hot lantern at her
    tags: [cruel]
    areas: [cliffs]
    inputs: [hound: {quiet: false}]
    outputs: [hound: {quiet: true, hurt: true}, player: {hard: true}]
    hint: The hound is afraid of your flame.
    hidden: true
    tried_with: lantern
    cues:
      - *to_hound
      - *face_hound
      - *hound_faces
      - {pose: player, how: strike, seconds: 0.6}
      - {burst: smoke, at: hound, by: [0.6, 0], height: 0.6}
      - *stand
      - {pose: hound, props: {quiet: true, hurt: true}}
    outcomes:
      screams:
        formerly: [scorch_hound]
        affect: [-0.3, 0.25]
        feeling: shame
        stirs: {hound: terrified}
        text: The hot glass catches her across the nose. She screams, and thrashes, and cowers against her post.
        cues:
          - {shake: screen, meanwhile: true}
          - {say: Yaaiii!, who: hound, seconds: 0.8, meanwhile: true}
          - {shake: hound, seconds: 1}
          - {burst: tears, at: hound}
          - {pose: hound, how: tremble}
          - {pose: player, how: bow, seconds: 1}
      backs_off:
        affect: [-0.12, 0.14]
        feeling: shame
        stirs: {hound: fear}
        text: The flame only singes her whiskers. She shrinks back against her post. She knows about hot things already.
        cues:
          - {pose: hound, how: crouch, seconds: 0.8}
          - {pose: player, how: bow, seconds: 0.8}

  # Two things to say to Corvin that get nowhere, and tell you why.
  plead_with_corvin:
    action: Ask him to put it out
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}]
    outputs: [corvin, hound]
    reply: Please put it out. There are seven boats out there.
    hint: You could try simply asking.
    cues:
      - *fawn_back
      - *to_corvin
      - *face_corvin
      - *corvin_faces
      - {pose: player, how: reach, seconds: 0.7}
      - *stand
      - *maud_rings
    outcomes:
      strangers:
        affect: [-0.06, -0.04]
        text:
          - who: corvin
            say: Strangers. Why should I care for yours, when you can't so much as name mine? Her dog knows more.
            pages:
              - &bell_behind
                - after: take_guide_line
                  say: He cocks his head toward the chapel. "No bell tonight," he says. "Now why would that be?"
                - after: *friend_of_maud
                  say: >-
                    "You've come from Sister Maud," he says. "You smell of her soup. She rang for our
                    wedding. Best {corvin.clue} on the coast, she called her."
        cues: [{face: corvin, to: right, seconds: 0.8}]
      nearly:
        affect: [0.05, 0.04]
        text:
          - say: >-
              For a moment you think that he will. "No. You don't know the first thing about me. Her dog knows
              more." He looks at the hound's collar, and away.
            pages: [*bell_behind]
        cues: [{pose: corvin, how: bow, seconds: 0.8}, {pose: corvin, how: stand}, {face: corvin, to: right}]
  threaten_corvin:
    action: Threaten him with the town
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}]
    outputs: [corvin, hound]
    reply: I'll tell the whole town what you are doing.
    hint: He might be afraid of the town.
    cues: [*fawn_back, *to_corvin, *face_corvin, *corvin_faces, *cheer, *stand]
    outcomes:
      looms:
        affect: [-0.05, 0.06]
        text:
          - who: corvin
            say: And what will they take off me? All I own is a wooden lady, and I'd like to see them try.
            pages:
              - &word_from_town
                - after: [break_window, snatch_oil]
                  say: '"Besides, I heard about the Widow''s. You and I are in the same trade."'
                - after: buy_oil
                  when: [*of_the_star]
                  say: >-
                    He sniffs. "That's Tansy's oil, and paid for. She was the only one who came, when the Star went
                    down."
                - after: buy_oil
                  say: >-
                    He sniffs. "That's Tansy's oil, and paid for. She was the only one who came, when the Rose went
                    down."
        cues: [{pose: corvin, how: reach}, {move: player, by: [-0.5, 0], seconds: 0.3}, *face_corvin, *shiver]
      laughs:
        affect: [0.04, 0.05]
        text:
          - say: >-
              He laughs, rustily. "You've a nerve. They know, child. But ask them whose ship that wooden lady came
              off, and see who remembers."
            pages: [*word_from_town]
        cues: [{pose: corvin, how: rock, seconds: 1.2}]

  # Need, once past the hound: Corvin.
  warm_corvin:
    action: Say her name
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}]
    outputs: [corvin: {yielded: true, mood: false, glad: true}, hound]
    hint: Corvin has lost somebody. Hear him out, and then find out who.
    reply: I know who you lost.
    shown_after: [cairn, crew_list]
    asks: corvin
    hints:
      - &two_clues The cairn has six names. The figurehead can rule out three of them, and the hound's collar two more.
      - &two_questions Which ship is named for what the wooden lady holds? And what trade made that collar?
    cues:
      - *fawn_back
      - *to_corvin
      - *face_corvin
      - *corvin_faces
      - {say: "{corvin.answer}.", seconds: 1}
      - {shake: corvin}
    outcomes:
      yellow_flame:
        formerly: [warm_corvin]
        affect: [0.16, -0.18]
        feeling: relief
        stirs: {corvin: gratitude}
        influences: {corvin: warmth}
        text:
          - say: >-
              "{corvin.answer}," you say, and it goes through him like a wave through a cave. He sinks down, and spreads
              his hands to your lantern, for there is no comfort in that green glare.
            pages:
              - {who: corvin, say: She kept one lit. I'd forgotten they were yellow. Do as you like with mine.}
        cues:
          - {pose: player, how: reach}
          - {move: corvin, by: [0.2, 0], seconds: 0.7}
          - *corvin_faces
          - *corvin_sits
          - {light: player, size: 12, seconds: 0.8}
          - {pose: corvin, how: reach, props: {glad: true}, seconds: 0.8}
      honest_work:
        formerly: [offer_honest_work]
        affect: [0.22, 0.08]
        feeling: hope
        stirs: {corvin: hopeful}
        text:
          - say: >-
              "{corvin.answer} should have had a light to come home by," you say. You mention that the lamps will need
              somebody who is good with fires.
            pages:
              - '"Me? A lamplighter?" He tries the word over. Nobody has wanted him for anything in years.'
        cues:
          - {pose: player, how: reach, seconds: 0.6}
          - *stand
          - {move: corvin, by: [0.2, -0.9], seconds: 0.7}
          - {pose: corvin, props: {yielded: true, glad: true}}
          - *cheer
      stands_your_ground:
        affect: [0.1, 0.3]
        feeling: resolve
        outputs: [corvin: {yielded: true, mood: false, bested: true}, hound]
        stirs: {corvin: fear}
        text: >-
          At her name he comes at you with the boathook, and you do not move. "You waited for {corvin.answer}," you say,
          in a voice that you did not know you had. "I'm waiting for my Da." It is the wrecker who steps back.
        cues:
          - {pose: corvin, how: strike}
          - {move: corvin, by: [-0.15, 0], seconds: 0.6}
          - {pose: corvin, how: reach}
          - {light: player, how: flash, size: 12}
          - {say: My Da is out there., seconds: 1.2}
          - {pose: corvin, how: tremble}
          - {move: corvin, by: [0.8, -0.6], seconds: 0.9}
          - *corvin_faces
          - *corvin_sits
      by_the_hair:
        formerly: [fight_corvin]
        affect: [-0.22, 0.34]
        feeling: fright
        outputs: [corvin: {yielded: true, mood: false, bested: true}, hound]
        stirs: {corvin: hate}
        text:
          - who: corvin
            say: "{corvin.answer}? You don't get to say that! Nobody gets to say that!"
            pages:
              - >-
                You back away until your heels are over nothing. His foot turns on a stone, and he goes down, and stays
                down, saying it over and over. You crawl away from the drop, shaking.
        cues:
          - {pose: corvin, how: strike}
          - {move: corvin, to: [23, 12.7], seconds: 1, meanwhile: true}
          - {move: player, to: [22, 13.3], seconds: 1}
          - *face_corvin
          - {pose: player, how: rock}
          - {burst: dust, by: [0, 0.3]}
          - {wait: 0.6}
          - {pose: corvin, how: stand}
          - {sound: thud}
          - {fall: corvin, by: [0.4, -0.3], seconds: 0.4}
          - *crawl
          - {move: player, to: [21, 12.4], seconds: 0.9}
          - *corvin_sits
          - *shiver
      too_late_anyway:
        affect: [-0.26, 0.06]
        feeling: dread
        outputs: [corvin: {yielded: true, mood: false}, hound]
        stirs: {corvin: gloating}
        text:
          - say: '"{corvin.answer}," you say. He is quiet for a long time, and then he steps aside.'
            pages:
              - who: corvin
                say: Put it out, and welcome. I'm sorry for yours. They've been steering by it this hour past.
        cues:
          - {pose: corvin, how: bow, seconds: 0.8}
          - {move: corvin, by: [0.2, -0.9], seconds: 0.7}
          - *corvin_sits
          - {wait: text}
          - {face: player, to: down}
          - *to_sea
          - {wait: 0.8}
  show_crew_list:
    action: Hand him the crew list
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}, crew_list]
    outputs: [corvin: {yielded: true, mood: false, grieving: true}, hound]
    hint: Corvin should read who is aboard tonight.
    reply: Read this. I think that your boy is aboard.
    shown_after: crew_list
    asks: corvin
    hints: [*two_clues, *two_questions]
    not_yet:
      - {when: [hound: {quiet: false}], say: "He could not read it from here, and the hound would have it first."}
    cues:
      - *fawn_back
      - *to_corvin
      - *face_corvin
      - *corvin_faces
      - {carry: crew_list}
      - {pose: player, how: reach, seconds: 0.5}
      - {carry: crew_list, who: corvin}
      - *stand
      - {pose: corvin, how: bow, seconds: 0.9}
    outcomes:
      his_son:
        formerly: [show_crew_list]
        affect: [-0.25, -0.1]
        feeling: sorrow
        stirs: {corvin: remorse}
        text: >-
          You put your finger on {corvin.answer}'s boy. "I didn't know he'd gone to sea," he says. "Her sister never
          writes." He sits down on the wet rock, an old man.
        cues:
          - {move: crew_list, by: [0.7, 0.3], hop: 0.4, seconds: 0.6, meanwhile: true}
          - *corvin_sits
          - {burst: tears, at: corvin, height: 0.7}
          - {wait: 1}
      my_boy:
        affect: [0.1, 0.28]
        feeling: hope
        outputs: [corvin: {yielded: true, mood: false, glad: true}, hound]
        stirs: {corvin: hopeful}
        text: >-
          You put your finger on {corvin.answer}'s boy. "That's my boy. That's my boy out there!" He is clawing at the
          flare's lashings before you can speak. "Don't stand there, help me!"
        cues:
          - {vanish: crew_list, seconds: 0.1}
          - {pose: corvin, how: jump}
          - {move: corvin, to: false_fire, by: [-0.7, -0.6], seconds: 0.5}
          - {pose: corvin, how: pull, seconds: 1.1}
  haunt_corvin:
    action: Put the sail over your head
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}, bedsheet]
    outputs: [corvin: {yielded: true, mood: false, haunted: true}, hound]
    hint: Corvin fears the drowned, and one of them most of all.
    hidden: true
    asks: corvin
    hints: [*two_clues, *two_questions]
    not_yet:
      - {when: [hound: {quiet: false}], say: "A ghost with a dog hanging off it would convince nobody."}
    cues:
      - *fawn_back
      - *to_corvin
      - *face_corvin
      - *corvin_faces
      - {carry: bedsheet}
      - {vanish: bedsheet, seconds: 0.1}
      - {appear: gap_ghost, at: player, by: [0, 0.05]}
      - {vanish: player, seconds: 0}
      - {light: gap_ghost, size: 7, seconds: 0}
      - {pose: gap_ghost, how: rock}
      - {say: Cor-vin!, who: gap_ghost, seconds: 1}
    outcomes:
      gorse_bush:
        formerly: [haunt_corvin]
        affect: [0.2, 0.3]
        feeling: delight
        stirs: {corvin: terrified}
        text: >-
          "Cor-vin! It's {corvin.answer}!" you moan, with the lantern glowing through the sail. "Put it ou-out!" He
          leaps clean out of the captain's boots and into a gorse bush. It is the best thing you have ever done.
        cues:
          - {appear: gap_gorse, at: corvin, by: [1.5, 0.6], scale: 1.2, seconds: 0.1}
          - {appear: gap_boots, at: corvin, seconds: 0}
          - {move: corvin, by: [1.5, 0.4], hop: 2, seconds: 0.8}
          - {sound: thud}
          - {shake: gap_gorse, meanwhile: true}
          - {pose: corvin, how: tremble}
          - {pose: gap_ghost, how: dance, seconds: 1.2}
      knows_the_name:
        affect: [-0.2, 0.28]
        feeling: horror
        stirs: {corvin: terrified}
        text: >-
          "It's {corvin.answer}," you moan, through the sail. "Who's that with you?" he screams, on his knees, and
          starts to guess. He knows so many names. Some of them are children's.
        cues:
          - *corvin_sits
          - {pose: corvin, how: tremble}
          - {burst: tears, at: corvin, height: 0.7}
          - {wait: 0.8}
          - {pose: gap_ghost, how: stand}
          - {move: gap_ghost, by: [-0.6, 0], seconds: 0.8}
  give_rum:
    action: Hand him the bottle
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}, rum]
    outputs: [corvin: {yielded: true, mood: false, asleep: true}, hound]
    hint: Corvin is cold, and there is rum about.
    hidden: true
    asks: corvin
    hints: [*two_clues, *two_questions]
    not_yet:
      - {when: [hound: {quiet: false}], say: "He would like it, but the hound is in between."}
    cues:
      - *fawn_back
      - *to_corvin
      - *face_corvin
      - *corvin_faces
      - {carry: rum, by: [0.2, 0.25]}
      - {pose: player, how: reach}
      - {carry: rum, who: corvin}
      - *stand
      - {pose: corvin, how: pull, seconds: 1}
    outcomes:
      chin_on_buttons:
        formerly: [give_rum]
        affect: [0.05, -0.24]
        feeling: quiet
        influences: {corvin: drink}
        text: >-
          "To {corvin.answer}," he says, when he can. He drinks, hums a little, and drinks again. By and by his chin
          comes to rest on his buttons.
        cues:
          - {pose: corvin, how: rock, seconds: 1}
          - {vanish: rum, seconds: 0}
          - {pose: corvin, how: stand, props: {yielded: true, asleep: true}, seconds: 1}
      talks:
        affect: [-0.2, 0.04]
        feeling: dread
        influences: {corvin: drink}
        text: >-
          Corvin drinks to {corvin.answer}, and tells you how long it takes a boat to break up, and what comes ashore
          first. He is still telling you when he falls asleep.
        cues:
          - {pose: corvin, how: reach}
          - {say: And after the oars..., who: corvin, seconds: 1.2}
          - {pose: player, how: tremble}
          - {vanish: rum, seconds: 0}
          - {pose: corvin, how: stand, props: {yielded: true, asleep: true}, seconds: 0.8}
  sell_fawn:
    action: Trade him the fawn
    tags: [cruel]
    areas: [cliffs]
    inputs: [corvin: {yielded: false}, hound: {quiet: true}, fawn: {follows: true}]
    outputs:
      - corvin: {yielded: true, mood: false}
      - fawn: {follows: false, sold: true}
      - player: {fawn_lost: true, sold_fawn: true, hard: true}
      - hound
    hint: Corvin is hungry, and he is looking at the fawn.
    reply: You can have my fawn, to keep, if you stand aside.
    cues:
      - *to_corvin
      - *face_corvin
      - *corvin_faces
      - {move: fawn, to: player, by: [0.6, 0.4], seconds: 0.6}
      - {move: fawn, to: corvin, by: [0.9, 0.3], seconds: 1}
      - {pose: corvin, how: reach, seconds: 0.4}
      - {pose: fawn, props: {sold: true}}
      - {face: fawn, to: player}
      - *corvin_sits
    outcomes:
      led_there:
        formerly: [sell_fawn]
        affect: [-0.4, -0.1]
        feeling: shame
        stirs: {fawn: lonely, corvin: gloating}
        text: >-
          "That, for the flare." The fawn goes to him because you lead her there. She thinks that it must be
          all right.
        cues:
          - {face: player, to: left}
          - {pose: player, how: bow}
          - {sound: silence, seconds: 10}
          - {wait: 1.2}
      cries_after_you:
        affect: [-0.36, 0.24]
        feeling: shame
        stirs: {fawn: terrified, corvin: gloating}
        text: >-
          "That, for the flare." She understands when the string goes on. You had not known that a deer could
          scream.
        cues:
          - {pose: fawn, how: pull}
          - {burst: tears, at: fawn}
          - {face: player, to: left}
          - {pose: player, how: crouch}
          - {sound: silence, seconds: 10}
          - {wait: 1.6}

  # Need, once Corvin yields: put out the false light.
  smother_flare:
    action: Put it out
    areas: [cliffs]
    inputs: [false_fire: {lit: true}, corvin: {yielded: true}]
    outputs: [false_fire: {lit: false}, corvin]
    hint: Nobody is guarding the flare now.
    cues:
      - *to_flare
      - *face_flare
    outcomes:
      sand:
        formerly: [smother_flare]
        affect: [0.1, -0.2]
        feeling: relief
        text: Under handfuls of sand, the kind, ordinary dark comes back.
        cues:
          - {pose: player, how: strike}
          - {burst: dust, at: false_fire, height: 1.2}
          - {light: false_fire, size: 3.5, colour: "#70f0a0", seconds: 0.9}
          - {burst: dust, at: false_fire, height: 1.2}
          - *flare_dark
          - *flare_out
          - *stand
          - {burst: smoke, at: false_fire, height: 1.4}
          - {wait: 0.5}
          - *to_sea
          - *boats_turn
          - *watch
      comet:
        formerly: [topple_flare]
        affect: [0.22, 0.25]
        feeling: triumph
        outputs: [false_fire: {lit: false, felled: true}, corvin, player: {turned_boats: true}]
        text: Over it goes like a comet, and seven sails swing away from the reef!
        cues:
          - {pose: player, how: push, seconds: 1}
          - *stump
          - {sound: rumble}
          - {pose: false_fire, how: spin}
          - *stand
          - {move: false_fire, to: [29, 12.6], hop: 1, scale: 0.4, seconds: 0.9}
          - {burst: splash, at: false_fire}
          - {sound: splash}
          - {vanish: false_fire, seconds: 0.1}
          - *flare_dark
          - {pose: player, how: jump}
          - *to_sea
          - *boats_turn
          - *watch
      sleeve_catches:
        formerly: [beat_out_flare]
        affect: [-0.2, 0.3]
        feeling: pain
        outputs: [false_fire: {lit: false}, corvin, player: {singed: true}]
        text: Your sleeve catches, and you roll until you and the flare are both out.
        cues:
          - {pose: player, how: strike, seconds: 0.4}
          - *alight
          - {carry: gap_green_fire, seconds: 0}
          - *flare_dark
          - *flare_out
          - {pose: player, how: spin}
          - {move: player, by: [-1.2, 0.6], seconds: 0.6}
          - {vanish: gap_green_fire, seconds: 0.1}
          - {burst: smoke}
          - {pose: player, how: lie, seconds: 0.4}
          - *to_sea
          - *boats_turn
          - *watch
      last_winters:
        formerly: [douse_too_late]
        affect: [-0.26, -0.06]
        feeling: sorrow
        outputs: [false_fire: {lit: false}, corvin, player: {saw_wrecks: true}]
        stirs: {corvin: {remorse: 0.7}}
        text:
          - when: [corvin: {haunted: true}]
            say: Now you can see last winter's wrecks, and the ghost stops being funny.
          - when: [corvin: {glad: true}]
            say: >-
              Without the glare you can see his work: the ribs of last winter's boats.
          - Without the glare, you can see the ribs of last winter's boats.
        cues:
          - {pose: player, how: strike, seconds: 0.6}
          - {burst: dust, at: false_fire, height: 1.2}
          - *flare_dark
          - *flare_out
          - *stand
          - {face: player, to: down}
          - *to_sea
          - *boats_turn
          - *watch
          - {camera: [23.5, 16], seconds: 0.6}
          - {light: [22.5, 16.6], size: 6, colour: "#8090b8", seconds: 0.6}
          - {sound: silence, seconds: 8}
          - {wait: 0.5}
  fell_flare:
    action: Chop down the post
    areas: [cliffs]
    inputs: [false_fire: {lit: true}, corvin: {yielded: true}, axe]
    outputs: [false_fire: {lit: false, felled: true}, corvin, axe]
    hint: The flare stands on a wooden post.
    hidden: true
    not_yet:
      - {when: [corvin: {yielded: false}], say: "The post would go in three strokes. Corvin would not give you one."}
    cues:
      - {move: fawn, to: false_fire, by: [-4.2, 0.7], seconds: 0.6, meanwhile: true, when: *with_fawn}
      - *to_flare
      - *face_flare
      - {carry: axe}
      - {pose: player, how: strike, seconds: 0.6}
      - {sound: knock}
      - {burst: dust, at: false_fire}
    outcomes:
      crashes:
        formerly: [fell_flare]
        affect: [0.1, 0.3]
        feeling: thrill
        text: You leap clear as it crashes down in green sparks.
        cues:
          - {shake: false_fire, seconds: 0.6}
          - {sound: knock}
          - *stand
          - *stump
          - {move: player, by: [-1, 0.3], hop: 0.7, seconds: 0.3, meanwhile: true}
          - {fall: false_fire, by: [0.3, 0]}
          - {shake: screen, meanwhile: true}
          - {sound: thud}
          - *flare_out
          - *flare_dark
          - {vanish: false_fire}
          - *to_sea
          - *boats_turn
          - *watch
      falls_your_way:
        affect: [-0.14, 0.32]
        feeling: fright
        outputs: [false_fire: {lit: false, felled: true}, corvin, axe, player: {singed: true}]
        text: It falls your way, and you roll clear with green fire in your hair.
        cues:
          - {shake: false_fire, seconds: 0.4}
          - *stump
          - {fall: false_fire, by: [-0.3, 0], meanwhile: true}
          - {pose: player, how: spin}
          - {move: player, to: [24.4, 13.2], seconds: 0.5}
          - *alight
          - {pose: player, how: lie}
          - {sound: thud}
          - *flare_out
          - *flare_dark
          - {wait: 0.3}
          - {vanish: gap_green_fire}
          - {burst: smoke}
          - {vanish: false_fire}
          - *to_sea
          - *boats_turn
          - *watch
      one_stroke:
        affect: [0.12, -0.04]
        feeling: relief
        text: One stroke, and it topples into the spray with a hiss.
        cues:
          - *stand
          - *stump
          - {fall: false_fire, by: [0.3, 0], seconds: 0.8}
          - *flare_out
          - {burst: smoke, at: false_fire, by: [1.2, 0]}
          - *flare_dark
          - {vanish: false_fire}
          - *to_sea
          - *boats_turn
          - *watch
      a_mast:
        affect: [-0.22, 0]
        feeling: sorrow
        outputs: [false_fire: {lit: false, felled: true}, corvin, axe, player: {saw_wrecks: true}]
        text: The post is a mast, with the name of Grandad's boat on it.
        cues:
          - {wait: 0.5}
          - {sound: knock}
          - *stand
          - *stump
          - {fall: false_fire, by: [0.3, 0]}
          - {sound: thud}
          - *flare_out
          - *flare_dark
          - {vanish: false_fire}
          - {pose: player, how: crouch}
          - *to_sea
          - *boats_turn
          - *watch
          - {camera: player, seconds: 0.4}
          - {burst: tears}
          - {sound: silence, seconds: 8}
          - {wait: 0.4}

  # Need: make the bridge good.
  crawl_with_rope:
    action: Knot up the old ropes
    areas: [cliffs]
    inputs: [bridge: {mended: false}]
    outputs: [bridge: {mended: true}]
    hint: Somebody has to crawl out to where the ropes have parted.
    cues:
      - *on_gap
      - *to_bridge
      - *crawl
      - {move: player, to: [18, 5.2], seconds: 0.7}
    outcomes:
      board_drops:
        formerly: [crawl_with_rope]
        affect: [-0.2, 0.3]
        feeling: fright
        text: A board drops from under you, and you tie the knot with your eyes shut.
        cues:
          - *board
          - *board_spins
          - *board_falls
          - {sound: knock}
          - {shake: screen, meanwhile: true}
          - {pose: player, how: swing}
          - {move: player, by: [0, 0.4], seconds: 0.2}
          - {wait: 0.6}
          - {vanish: gap_board, seconds: 0}
          - *crawl
          - *deck
          - *back
          - *shiver
      catches_the_end:
        affect: [0.14, 0.28]
        feeling: thrill
        text: The gale slaps the loose end right into your hand!
        cues:
          - {appear: gap_rope_end, at: player, by: [1.7, -0.2], height: 0.3}
          - {pose: gap_rope_end, how: swing}
          - {face: player, to: right}
          - {pose: player, how: reach}
          - {move: player, by: [0.45, 0], seconds: 0.6}
          - {carry: gap_rope_end}
          - {sound: knock}
          - {pose: player, how: pull, seconds: 0.3}
          - {vanish: gap_rope_end, seconds: 0.1}
          - {move: player, by: [-0.45, 0], seconds: 0.2, meanwhile: true}
          - *deck
          - *cheer
          - *stand
          - *back
      corvins_knots:
        formerly: [rig_with_corvin]
        when: [corvin: {glad: true}]
        affect: [0.18, -0.12]
        feeling: comfort
        stirs: {corvin: pride}
        text: Corvin ties them with you, and grunts when you get one right.
        cues:
          - {appear: corvin, at: [19, 8.6], props: {yielded: false}, seconds: 0.2}
          - {move: corvin, to: [18, 6.2], seconds: 0.5}
          - {pose: corvin, how: pull, props: {yielded: true}}
          - {pose: player, how: crouch, seconds: 0.6}
          - {pose: player, how: pull}
          - *deck
          - *stand
          - {pose: corvin, how: stand}
          - {move: corvin, to: [19.2, 8.3], seconds: 0.6, meanwhile: true}
          - *back
      six_knots:
        affect: [0.03, -0.14]
        feeling: quiet
        text: Six breaks, six knots, and no looking down.
        cues:
          - {pose: player, how: pull, seconds: 0.4}
          - {move: player, to: [18, 4], seconds: 0.3}
          - {wait: 0.4}
          - *deck
          - *stand
          - *back
      cut:
        affect: [-0.22, 0.04]
        feeling: dread
        text: The ropes that you knot were cut, so that nobody could go for help.
        cues:
          - {pose: player, how: crouch}
          - {appear: gap_rope_end, at: player, by: [0.5, 0.1], height: 0.2}
          - {wait: 0.6}
          - {face: player, to: corvin}
          - *shiver
          - {vanish: gap_rope_end, seconds: 0.2}
          - {pose: player, how: pull}
          - *deck
          - *stand
          - *back
  rig_bridge:
    action: Throw the grapnel across
    areas: [cliffs]
    inputs: [bridge: {mended: false}, rope_coil]
    outputs: [bridge: {mended: true}]
    hint: The bridge needs a new line.
    hidden: true
    cues:
      - *on_gap
      - *to_bridge
      - {carry: rope_coil, by: [0.25, 0.2]}
      - {pose: player, how: strike, seconds: 0.7}
    outcomes:
      bites:
        formerly: [rig_bridge]
        affect: [0.17, 0.2]
        feeling: pride
        text: It bites first time, and the bridge jumps taut.
        cues:
          - *stand
          - {pose: rope_coil, how: spin}
          - {move: rope_coil, to: [18.5, 2.3], hop: 1.5, seconds: 0.8}
          - {pose: rope_coil, how: stand}
          - {sound: knock}
          - {pose: player, how: pull}
          - *deck
          - {shake: gap_deck}
          - *cheer
      drags_you:
        affect: [-0.14, 0.3]
        feeling: fright
        text: It catches, and the bridge drags you to the very lip.
        cues:
          - {move: rope_coil, to: [19, 5], hop: 1, seconds: 0.3}
          - {carry: rope_coil}
          - {move: rope_coil, to: [18.5, 2.3], hop: 1.5, seconds: 0.4}
          - {sound: knock}
          - *deck
          - {shake: gap_deck, seconds: 0.7, meanwhile: true}
          - {pose: player, how: lie}
          - {burst: dust}
          - {move: player, to: [19.3, 6.9], seconds: 0.4}
          - {shake: screen}
          - *shiver
  board_bridge:
    action: Drag out some planks
    areas: [cliffs]
    inputs: [wreck_timber, bridge: {mended: false}]
    outputs: [bridge: {mended: true}]
    hint: The wreckage would make boards.
    cues:
      - {move: player, to: wreck_timber, seconds: 0.3}
      - {pose: player, how: pull, seconds: 0.4}
      - *board
      - {carry: gap_board}
      - *stand
      - {vanish: wreck_timber, meanwhile: true}
      - {move: player, to: [18, 7.6], seconds: 0.7}
      - *on_gap
      - {move: player, to: [18, 6.3], seconds: 0.3}
    outcomes:
      half_a_name:
        formerly: [board_bridge]
        affect: [-0.2, -0.12]
        feeling: sorrow
        text: One plank has half a boat's name, and you lay it face down.
        cues:
          - {pose: gap_board, props: {named: true}}
          - {pose: player, how: bow, seconds: 0.8}
          - {pose: gap_board, props: {named: false}}
          - {move: gap_board, to: [18, 5.4], seconds: 0.3}
          - {pose: player, how: crouch}
          - *deck
          - {vanish: gap_board}
          - {wait: text}
          - &dark {fade: out, seconds: 0.2}
          - *stand
          - &returned {move: player, to: home, seconds: 0}
          - &with_her {camera: player, seconds: 0.3}
          - &light {fade: in, seconds: 0.2}
      good_oak:
        affect: [0.14, -0.04]
        feeling: resolve
        text: That boat will carry somebody safely after all.
        cues:
          - {move: gap_board, to: [18, 5.4], seconds: 0.4}
          - {sound: knock}
          - {pose: player, how: strike}
          - *deck
          - {vanish: gap_board, seconds: 0.2}
          - *cheer
          - {wait: text}
          - *dark
          - *stand
          - *returned
          - *with_her
          - *light
  ride_basket:
    action: Climb in
    areas: [cliffs]
    inputs: [basket_hoist, bridge: {mended: false}]
    outputs: [bridge: {mended: true}, basket_hoist]
    hint: The cargo basket goes over the gap.
    cues:
      - {camera: [16, 5], seconds: 0}
      - {move: player, to: basket_hoist, by: [0.8, 0.3], seconds: 0.3}
      - {pose: basket_hoist, props: {away: true}}
      - {appear: gap_basket, at: basket_hoist, by: [0.15, 0.02], height: 0.15, seconds: 0}
      - {ride: gap_basket, by: [0, 0.2]}
    outcomes:
      cable_sings:
        formerly: [ride_basket]
        affect: [0.2, 0.24]
        feeling: thrill
        text: You fly over, haul the bridge taut, and ride back for fun.
        cues:
          - {sound: call}
          - {move: gap_basket, to: [14.1, 4.8], seconds: 0.4}
          - *gull
          - *gull_2
          - *gull_off
          - *gull_2_off
          - {move: gap_basket, to: [14.1, 2.2], seconds: 0.4}
          - {move: player, to: [17.4, 2], seconds: 0.6}
          - &no_gull {vanish: gap_gull, meanwhile: true}
          - &no_gull_2 {vanish: gap_gull#2, meanwhile: true}
          - {pose: player, how: pull}
          - *deck
          - *stand
          - {ride: gap_basket, by: [0, 0.2]}
          - {say: Wheee!, seconds: 1, meanwhile: true}
          - {move: gap_basket, to: [14.1, 6.6], seconds: 0.8}
      sticks:
        affect: [-0.18, 0.32]
        feeling: fright
        text: The basket jams, and you go on hand over hand to tie the bridge.
        cues:
          - {move: gap_basket, to: [14.1, 5], seconds: 0.4}
          - {sound: knock}
          - {shake: gap_basket}
          - *board
          - *board_spins
          - *board_falls
          - {move: player, to: [14.1, 4.6], height: 0.2, seconds: 0.2}
          - {pose: player, how: swing}
          - {move: player, to: [14.1, 2.2], seconds: 0.7}
          - {vanish: gap_board, seconds: 0}
          - *stand
          - {move: player, to: [18, 2], height: 0, seconds: 0.4}
          - *deck
          - *crawl
          - *back
          - *stand
          - {move: player, to: home, seconds: 0.3}
  take_gully:
    action: Go down the steps
    areas: [cliffs]
    inputs: [gully, bridge: {mended: false}]
    outputs: [bridge: {mended: true}, gully]
    hint: The gully leads down, and up the other side.
    cues:
      - {camera: [20, 5], seconds: 0}
      - {move: player, to: gully, by: [0, 0.1], seconds: 0.3}
      - &on_steps {vanish: player, seconds: 0.2}
      - {move: player, to: [22, 5.2], scale: 0.55, seconds: 0.1}
      - &off_steps {appear: player, seconds: 0.2}
    outcomes:
      what_came_ashore:
        formerly: [take_gully]
        affect: [-0.22, -0.12]
        feeling: sorrow
        text: You go to tie the far end, past wrecked letters and a doll.
        cues:
          - {appear: gap_flotsam, at: [20.8, 5.1], scale: 1}
          - {pose: player, how: bow}
          - {move: player, to: [21.2, 4.6], seconds: 0.7}
          - {move: player, to: [20.4, 2], scale: 1, seconds: 0.5}
          - {move: player, to: [18.7, 2], seconds: 0.3}
          - {pose: player, how: pull}
          - *deck
          - {pose: player, how: bow}
          - {move: player, to: [21.4, 5], scale: 0.55, seconds: 0.7}
          - *on_steps
          - {move: player, to: gully, by: [-0.8, 0.4], scale: 1, seconds: 0.1}
          - *off_steps
      out_of_the_wind:
        affect: [0.1, -0.18]
        feeling: quiet
        text: You go to tie the far end, through ferns, where there is no wind.
        cues:
          - {appear: gap_ferns, at: [22, 4.5], meanwhile: true}
          - {appear: gap_ferns#2, at: [20.7, 5]}
          - {pose: player, how: crouch, seconds: 0.7}
          - *stand
          - {move: player, to: [20.4, 2], scale: 1, seconds: 0.5}
          - {move: player, to: [18.7, 2], seconds: 0.3}
          - {pose: player, how: pull}
          - *deck
          - *stand
          - {move: player, to: [22, 5.2], scale: 0.55, seconds: 0.6}
          - *on_steps
          - {move: player, to: gully, by: [-0.8, 0.4], scale: 1, seconds: 0.1}
          - *off_steps

  # Finish: the bridge is proved. The player then walks over it.
  walk_bridge:
    action: Try your weight on it
    areas: [cliffs]
    inputs: [bridge: {mended: true, crossed: false}, false_fire: {lit: false}]
    outputs: [bridge: {crossed: true}, false_fire]
    hint: The bridge will bear you now.
    cues:
      - *on_gap
      - *to_bridge
      - {move: fawn, to: [19.2, 8], seconds: 0.4, meanwhile: true, when: *with_fawn}
      - {pose: player, how: rock}
      - {move: player, to: [18, 5.2], seconds: 1.4}
      - {gesture: steady, text: Keep your balance}
      - *stand
    outcomes:
      holds:
        formerly: [walk_bridge]
        affect: [0.14, -0.14]
        feeling: relief
        text:
          - when: [player: {sold_fawn: true}]
            say: It holds. You tell yourself that you will come back for her.
          - when: [player: {singed: true}]
            say: It holds, and the spray is cool on your burnt arm.
          - It holds like a hammock, and far below the sea breathes.
        cues:
          - {weather: clear}
          - {face: player, to: down}
          - {pose: player, how: crouch, seconds: 0.5}
          - {pose: player, how: lie}
          - {light: player, size: 12, seconds: 0.8}
          - {move: gap_deck, by: [0.2, 0], seconds: 0.9, meanwhile: true}
          - {move: player, by: [0.2, 0], seconds: 0.9}
          - {move: gap_deck, by: [-0.2, 0], seconds: 0.9, meanwhile: true}
          - {move: player, by: [-0.2, 0], seconds: 0.9}
      carries_the_fawn:
        formerly: [carry_fawn_over]
        when: [fawn: {follows: true}]
        affect: [0.28, 0]
        feeling: tenderness
        stirs: {fawn: gratitude}
        text: The fawn will not step on it, so you carry her. She looks only at you.
        cues:
          - {pose: fawn, how: tremble}
          - {move: player, to: [18.4, 7.9], seconds: 0.9}
          - {pose: player, how: crouch, seconds: 0.4}
          - {pose: fawn, how: stand}
          - {move: fawn, to: [18.9, 7.95], height: 0.25, scale: 0.8, seconds: 0.3}
          - {face: fawn, to: left}
          - *stand
          - {move: fawn, to: [18.45, 5.25], height: 0.25, seconds: 1.8, meanwhile: true}
          - {move: player, to: [17.85, 5.2], seconds: 1.8}
          - {face: player, to: right}
          - {face: fawn, to: left}
          - {burst: sparks}
          - {wait: 0.8}
      flies:
        affect: [0.24, 0.26]
        feeling: thrill
        outputs: [bridge: {crossed: true, flown: true}, false_fire]
        text: >-
          It does better than hold: it bounces, and you whoop for joy!
        cues:
          - *gull
          - *gull_2
          - *gull_off
          - *gull_2_off
          - {shake: gap_deck, seconds: 2.2, meanwhile: true}
          - {move: player, by: [0, -0.4], hop: 0.7, seconds: 0.6}
          - {move: player, by: [0, 0.4], hop: 1.3, seconds: 0.8}
          - *no_gull
          - *no_gull_2
          - {sound: glad}
          - {say: Whoo!, seconds: 1, meanwhile: true}
          - {move: player, by: [0, -0.2], hop: 1.9, seconds: 1}
          - *cheer
      sways:
        affect: [0, 0.08]
        feeling: resolve
        text: It dips, and creaks, and takes your weight.
        cues:
          - {sound: knock}
          - {move: gap_deck, by: [0, 0.35], seconds: 0.3, meanwhile: true}
          - {pose: player, how: crouch}
          - {move: player, by: [0, 0.4], seconds: 0.3}
          - {say: Creak, who: gap_deck, seconds: 0.8}
          - *stand
          - {shake: gap_deck, seconds: 1.9, meanwhile: true}
          - {move: player, to: [18, 3.4], hop: 0.2, seconds: 0.7}
          - {move: player, to: [18, 7.8], hop: 0.2, seconds: 1.2}
          - {move: gap_deck, by: [0, -0.35], seconds: 0.3}
          - {face: player, to: up}
      gust:
        affect: [-0.04, 0.32]
        feeling: alarm
        outputs: [bridge: {crossed: true, frayed: true}, false_fire]
        text: A gust turns the bridge on its side, and you hang by an elbow, but it holds.
        cues:
          - {sound: rumble}
          - {shake: screen, meanwhile: true}
          - {burst: dust, by: [-1, 0]}
          - {pose: gap_deck, how: rock}
          - {move: gap_deck, by: [0.4, 0], seconds: 0.3, meanwhile: true}
          - {move: player, by: [1.15, 0.5], seconds: 0.3}
          - {pose: player, how: swing, seconds: 1.9}
          - {pose: gap_deck, how: stand}
          - {move: gap_deck, by: [-0.4, 0], seconds: 0.5, meanwhile: true}
          - {move: player, to: [18, 5.2], hop: 0.4, seconds: 0.5}
          - *shiver
      strands_part:
        formerly: [run_bridge]
        affect: [-0.22, 0.32]
        feeling: fright
        outputs: [bridge: {crossed: true, frayed: true}, false_fire]
        text: Two strands part under you, and the other two will have to do.
        cues:
          - {appear: gap_rope_end, at: [17.2, 5], seconds: 0}
          - {pose: gap_rope_end, how: swing}
          - {sound: knock}
          - {shake: gap_deck, seconds: 0.6}
          - {appear: gap_rope_end#2, at: [18.8, 4.4], seconds: 0}
          - {pose: gap_rope_end#2, how: swing}
          - {sound: thud}
          - *board
          - *board_spins
          - *board_falls
          - {shake: screen, meanwhile: true}
          - {move: gap_deck, by: [0, 0.5], seconds: 0.2, meanwhile: true}
          - {move: player, by: [0, 0.6], seconds: 0.2}
          - *crawl
          - {wait: 0.6}
          - {vanish: gap_board, seconds: 0}
          - *back
          - {sound: thud}
          - {burst: dust}
          - {pose: player, how: lie, seconds: 0.9}
      six_sails:
        affect: [-0.28, 0.12]
        feeling: dread
        outputs: [bridge: {crossed: true, counted: true}, false_fire]
        text: It holds. Below, the boats are rowing, and the tide is dragging them back to the reef.
        cues:
          - {face: player, to: down, seconds: 0.6}
          - {camera: [27.5, 15.5], seconds: 1.4}
          - {move: smack, by: [-2.4, 0.3], seconds: 2.4, meanwhile: true}
          - {move: smack#3, by: [-2, -0.2], seconds: 2.4, meanwhile: true}
          - {move: kittiwake, by: [-3, 0], seconds: 2.4, meanwhile: true}
          - {face: smack, to: right}
          - {face: smack#3, to: right}
          - {face: kittiwake, to: right, seconds: 2.4}
          - {burst: splash, at: [23, 16]}
          - {wait: 0.5}
      numb:
        affect: [-0.1, -0.14]
        feeling: weariness
        outputs: [bridge: {crossed: true, counted: true}, false_fire]
        text: It holds, and the whole long night catches up with your legs.
        cues:
          - {face: player, to: down}
          - *shiver
          - {pose: player, how: bow}
          - {light: player, size: 4, seconds: 1.2}
          - {pose: player, how: crouch, seconds: 1.4}
      boots:
        affect: [-0.24, -0.14]
        feeling: sorrow
        outputs: [bridge: {crossed: true, counted: true}, false_fire]
        text: It holds. The beach below is all boots, sorted by size.
        cues:
          - {face: player, to: right}
          - {pose: player, how: bow}
          - {pose: gap_beach, props: {boots: true}}
          - {camera: gap_beach, seconds: 0.8, meanwhile: true}
          - {light: gap_beach, how: flash, size: 9, colour: "#8090b8", seconds: 0.8}
          - {move: gap_beach, scale: 1.3, seconds: 1.4}
          - {sound: silence, seconds: 10}
          - {wait: 1}

  # Side actions.
  add_stone:
    action: Add a stone
    areas: [cliffs]
    inputs: [cairn, bridge: {crossed: false}]
    outputs: [cairn, bridge]
    hint: Everybody who passes does.
    cues:
      - {move: player, to: cairn, seconds: 0.4}
      - {face: player, to: cairn}
      - {appear: gap_stone, at: player, seconds: 0}
      - {carry: gap_stone}
    outcomes:
      sits:
        formerly: [add_stone]
        affect: [0.07, -0.1]
        text: You find a flat one, and turn it until it sits. It will be here when you come back.
        cues:
          - {pose: player, how: reach}
          - {move: gap_stone, to: cairn, by: [0, 0.02], height: 1, seconds: 0.5}
          - *stand
          - {wait: 0.6}
      shouts:
        formerly: [shout_from_cairn]
        affect: [0.07, 0.12]
        text: >-
          You climb up to put it on the very top. "I'm coming!" you bawl, and the wind takes it the right way.
        cues:
          - {ride: cairn, by: [0, -0.5]}
          - {vanish: gap_stone, seconds: 0.1}
          - {pose: player, how: jump}
          - {say: I'm coming!, seconds: 1.3}
      slides:
        affect: [-0.08, 0.11]
        text: Your stone brings two more down with it, and you listen to them going over the edge.
        cues:
          - {move: gap_stone, to: cairn, by: [0, 0.02], height: 1, seconds: 0.5}
          - {sound: rumble}
          - {shake: cairn, meanwhile: true}
          - {burst: dust, at: cairn}
          - {appear: gap_stone#2, at: cairn, by: [0.2, 0.05], height: 0.7, scale: 1.5, seconds: 0}
          - {appear: gap_stone#3, at: cairn, by: [0.3, 0.05], height: 0.4, scale: 1.5, seconds: 0}
          - {move: gap_stone#2, by: [1.4, -1.4], height: 0, hop: 0.8, scale: 0.5, seconds: 0.9, meanwhile: true}
          - {move: gap_stone#3, by: [2, -0.9], height: 0, hop: 0.6, scale: 0.5, seconds: 0.9, meanwhile: true}
          - {move: gap_stone, by: [0.6, -2], height: 0, hop: 0.5, scale: 0.2, seconds: 0.9}
          - {vanish: gap_stone#2, meanwhile: true}
          - {vanish: gap_stone#3, meanwhile: true}
          - {vanish: gap_stone}
          - *shiver
  wipe_figurehead:
    action: Tidy up the wooden lady
    areas: [cliffs]
    inputs: [figurehead, bridge: {crossed: false}]
    outputs: [figurehead, bridge]
    hint: The gale has blown weed in her eyes.
    cues:
      - {move: player, to: figurehead, seconds: 0.4}
      - {face: player, to: figurehead}
      - {pose: player, how: reach, seconds: 0.8}
    outcomes:
      chipped_tooth:
        formerly: [wipe_figurehead]
        affect: [-0.1, -0.07]
        text: >-
          You wipe the weed from her eyes. Somebody carved her from his own daughter: you can tell by the
          chipped tooth.
        cues:
          - {pose: player, how: bow, seconds: 0.8}
      crowned:
        formerly: [crown_figurehead]
        affect: [0.12, 0.04]
        outputs: [figurehead: {crowned: true}, bridge]
        text: >-
          You give her a crown of sea pinks. It slips over one eye, and makes her look as if she has been to a
          party.
        cues:
          - reveal
          - *cheer
      stares:
        affect: [-0.07, 0.12]
        text: Lightning shows you her face, an inch from yours, smiling and smiling.
        cues:
          - {light: figurehead, how: flash, size: 14, colour: "#c8d8ff", meanwhile: true}
          - {sound: rumble}
          - {fall: player, seconds: 0.4}
          - {wait: 0.7}
  peer_into_gap:
    action: Look over the edge
    areas: [cliffs]
    inputs: [bridge: {crossed: false}]
    outputs: [bridge]
    hint: It is a long way down.
    cues:
      - {move: player, to: [16.6, 6.8], seconds: 0.6}
      - {face: player, to: up}
      - {pose: player, how: crouch, seconds: 0.4}
    outcomes:
      counts_five:
        formerly: [peer_into_gap]
        affect: [-0.08, 0.12]
        text: A pebble goes from under your toe. You count to five, and your knees turn to string.
        cues:
          - {appear: gap_stone, at: player, by: [0, -0.6], seconds: 0}
          - {move: gap_stone, by: [-0.4, -1.4], scale: 0.1, seconds: 1.2}
          - {vanish: gap_stone, seconds: 0}
          - *shiver
      spray:
        affect: [0.08, 0.12]
        text: >-
          A wave bursts far below, and the spray comes all the way up, and hangs round your lantern in a
          rainbow.
        cues:
          - {sound: splash}
          - {burst: splash, by: [0, -1.2]}
          - {burst: ring, height: 0.5}
          - *cheer
      ledge:
        affect: [0.05, -0.1]
        text: A yard below the edge, out of all the wind, a row of kittiwakes is fast asleep.
        cues:
          - {appear: gap_ledge, at: [15.5, 6.3]}
          - {face: player, to: left}
          - {say: Zzz, who: gap_ledge, seconds: 1.2}
