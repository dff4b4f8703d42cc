# The Cockle Sands: float the whale. The low road from the chapel, which stands in for Wreckers' Gap and has
# its target. Three needs side by side, then the wave.
#
#   the net off her + her skin wetted + the sandbar dug through  -> the whale floated
#
# The idea: go by the whale, not by the sea. Only a big wave will lift her, and nobody has counted those. But she feels
# them coming, and cried out a little ahead of each until her breath gave out. The tally has her three cries, the
# sandcastle the first big wave, and Dilly knows that the one foretells the other. So the answer is the cry that she
# cannot make, and the same wait after it. A friend of the Widow is told more, and Sister Maud rings for one of hers.
#
# She calls, and is answered or is not, one place before the player does the same.

areas:
  sands:
    name: The Cockle Sands
    objective: Float the whale
    checklist:
      - {say: Get the net off her, when: [whale: {loose: true}], after: [whale, dilly]}
      - {say: Cool her skin, when: [whale: {wet: true}], after: [whale, dilly]}
      - {say: Let the sea reach her, when: [sandbar: {dug: true}], after: [whale, dilly, sandbar, fish_weir]}
      - {say: Push her off on a big wave, after: [dilly, sands_tally, dig_bar, spade_bar, lift_hatch]}
    goal: {whale: {floated: true}}
    exits: [to: lighthouse]
    target: [-0.3, 0.7]
    tolerance: 0.15
    steps: [3, 9]
    scene: [dilly, whale, sandbar, sandcastle, conch, sands_tally, pine_knot]
    scenery: strand
    weather: wind
    mending: >-
      The wind peels back a skin of sand, and there was something under it: {things}.
    dressing:
      - {appear: sands_headland, at: [29.5, 1.6]}
      - {light: [28.6, 0.2], size: 5, colour: "#7dffb0"}
      - {appear: lighthouse, at: [35.6, 8.4], scale: 1.35}
      - {appear: kittiwake, at: [26.6, 5.7], scale: 0.7, props: {torn: true}}
      - {pose: kittiwake, how: rock}
      - {appear: smack, at: [29.4, 4.9], scale: 0.45}
      - {pose: smack, how: rock}
      - {appear: smack#2, at: [31.2, 4.2], scale: 0.4}
      - {appear: smack#3, at: [27.4, 3.2], scale: 0.35}
      - {appear: smack#4, at: [23.4, 2.8], scale: 0.35}
      - {pose: smack#4, how: rock}
      - {appear: smack#5, at: [32.4, 3.2], scale: 0.3}
      - {appear: smack#6, at: [22, 1.4], scale: 0.3}
      - {appear: sands_weed, at: sandcastle, by: [0, 0.8]}
      - {pose: sands_tally, props: {next: 16}, when: [whale: {clue: "5th, 8th and 11th"}]}
      - {pose: sands_tally, props: {next: 18}, when: [whale: {clue: "3rd, 7th and 11th"}]}
      - {pose: sands_tally, props: {next: 20}, when: [whale: {clue: "4th, 9th and 14th"}]}
      - {pose: sands_tally, props: {next: 23}, when: [whale: {clue: "2nd, 8th and 14th"}]}
      - {pose: sands_tally, props: {next: 24}, when: [whale: {clue: "6th, 11th and 16th"}]}
      - {pose: sands_tally, props: {next: 25}, when: [whale: {clue: "2nd, 9th and 16th"}]}
      - {pose: sands_tally, props: {next: 27}, when: [whale: {clue: "4th, 10th and 16th"}]}
      - {pose: sands_tally, props: {next: 29}, when: [whale: {clue: "3rd, 11th and 19th"}]}
      - {appear: sands_flood, at: [20.35, 9], when: [sandbar: {dug: true}]}
      - {appear: sands_net, at: [18.4, 6.2], after: [unpick_net, saw_net]}
      - {appear: sands_cover, at: whale, by: [0.35, 0.02], height: 0.3, after: cover_whale}
      - {appear: sands_marks, at: whale, by: [0.4, 0.01], height: 0.35, after: [burn_net, unpick_net/cut_deep]}
      - {vanish: sands_cover, when: [whale: {floated: true}]}
      - {vanish: sands_marks, when: [whale: {floated: true}]}
      - {move: whale, to: [22.4, 10.2], when: [whale: {floated: true}]}
      - {pose: whale, props: {tired: true}, after: float_whale/too_tired}
      - {move: whale, to: [25.7, 11.6], scale: 0.75, when: [player: {whale: home}]}
      - {appear: sands_mother, at: [28.4, 11], scale: 0.7, when: [player: {whale: home}]}
      - {move: whale, to: [24.4, 10.4], scale: 0.9, after: float_whale/afloat}
      - {move: whale, to: [28.4, 11.4], scale: 0.4, after: float_whale/nobody_answers}
      - {weather: fog, after: float_whale/nobody_answers}
      - {move: whale, to: [24.8, 13], scale: 0.7, after: float_whale/toward_the_reef}
      - {vanish: whale, when: [whale: {surge: true}]}
      - {appear: sands_wave#4, at: [23, 10.6], when: [whale: {surge: true}]}
      - {face: sands_wave#4, to: left}
      - {pose: sands_wave#4, how: rock}
    intro:
      - pages:
          - - when: [player: {tide_turned: true}]
              say: >-
                The tide has taken all the sands but this. Here lies what was crying: a young whale, wound in a net,
                and jammed against the causeway gate. Dilly, the cockler's girl, is trying to move her alone.
            - >-
              Here is what was crying. The gale has thrown a young whale over the bar, wound in a net, and jammed
              her against the causeway gate. Dilly, the cockler's girl, is trying to move her alone.
          - >-
            Beyond her are the boats, so near that you can see Da's cap under the torn sail. They are steering for
            the green light on the cliff. The causeway is the only road to the true one.
    intro_cues:
      - {move: dilly, to: whale, by: [-1.2, 0.2], seconds: 0}
      - {pose: dilly, how: push}
      - {camera: whale, by: [0, 1], seconds: 1.6}
      - {sound: call}
      - {burst: ring, at: whale, by: [1, -1]}
      - {shake: whale, seconds: 0.9}
      - {wait: text}
      - {camera: kittiwake, by: [0, -1], seconds: 1.4}
      - {move: kittiwake, by: [0.4, -0.2], seconds: 1.2}
      - {wait: text}
      - {pose: dilly, how: stand}
      - {camera: player, seconds: 1}
    outro:
      - when: [whale: {dead: true}]
        say: >-
          The gate opens quite easily now. Dilly stays at the water's edge, and you go out along the causeway,
          toward the unlit tower. Neither of you waves.
      - when: [whale: {surge: true}, fawn: {follows: true}]
        say: >-
          Dilly makes for the dunes, and you for the causeway, with the fawn under your arm and the sea
          closing over the stones behind you. There is no way now but on, to the lighthouse.
      - when: [whale: {surge: true}]
        say: >-
          Dilly makes for the dunes, and you for the causeway, with the sea closing over the stones behind
          you. There is no way now but on, to the lighthouse.
      - when: [whale: {alone: true}]
        say: >-
          You go through the gate, and out along the causeway. You are nearly at the lighthouse before you
          stop hearing her.
      - when: [player: {whale: home, robbed_tansy: true}]
        say: >-
          "That's one thing you've put back," says Dilly. "Now the Widow's can." All the way along the causeway,
          something large keeps pace with you, and breathes.
      - when: [player: {whale: home}]
        say: >-
          "Go on, lamplighter!" says Dilly. All the way along the causeway, something large keeps pace with
          you, and breathes.
      - >-
        Dilly holds the gate for you. The causeway runs out over the water, and at the end of it stands the
        lighthouse, unlit.
    outro_cues:
      - {sound: silence, when: [whale: {dead: true}]}
      - {camera: [25, 8.6], seconds: 0}
      - {appear: dilly, at: [21, 7], seconds: 0, when: [whale: {surge: true}]}
      - {move: dilly, to: [21.2, 9.2], seconds: 1, meanwhile: true, when: [whale: {dead: true}]}
      - {move: dilly, to: [21.2, 9.2], seconds: 1, meanwhile: true, when: [whale: {alone: true}]}
      - {move: dilly, to: [22, 7], meanwhile: true, when: [whale: {dead: false, alone: false, surge: false}]}
      - {move: dilly, to: [14, 5], seconds: 2.5, meanwhile: true, when: [whale: {surge: true}]}
      - {move: fawn, to: [22.4, 8], seconds: 1, meanwhile: true, when: [fawn: {follows: true}, whale: {surge: false}]}
      - {carry: fawn, when: [fawn: {follows: true}, whale: {surge: true}]}
      - {move: whale, to: [24, 10], scale: 0.9, seconds: 1, meanwhile: true, when: [player: {whale: home}]}
      - {move: player, to: [23.6, 8], seconds: 1}
      - {pose: dilly, how: crouch, when: [whale: {dead: true}]}
      - {pose: dilly, how: jump, when: [player: {whale: home, robbed_tansy: false}]}
      - {sound: call, when: [whale: {alone: true}]}
      - {burst: ring, at: whale, when: [whale: {alone: true}]}
      - {camera: [29.6, 7.9], seconds: 0}
      - {move: whale, to: [29.4, 10], seconds: 4, meanwhile: true, when: [player: {whale: home}]}
      - {move: sands_mother, to: [32.6, 10.8], seconds: 4, meanwhile: true}
      - {move: fawn, to: [29.2, 8], seconds: 4, meanwhile: true, when: [fawn: {follows: true}, whale: {surge: false}]}
      - {move: player, to: [30.4, 8], seconds: 4, when: [whale: {surge: false}]}
      - {sound: rumble, when: [whale: {surge: true}]}
      - {move: player, to: [31, 8], seconds: 2.8, meanwhile: true, when: [whale: {surge: true}]}
      - {move: sands_wave#4, to: [23, 8.5], scale: 1.3, seconds: 0.8}
      - {move: sands_wave#4, to: [28.4, 8.5], seconds: 2.2}
      - {burst: splash, at: sands_wave#4, by: [1, 0]}
      - {wait: 0.6}
    legend: {d: dilly, w: whale, b: sandbar, c: sandcastle, o: conch, f: fish_weir, t: sands_tally, k: pine_knot}
    decor:
      {H: boat_hut, N: nets, P: lobster_pots, K: crates, O: rowboat, U: hull, B: ribs, S: sea_stack, R: reef,
       Y: buoy, G: signpost}
    map: |
      %%%%%%%%%%%%%%%##~~~~~~~~~~~~~
      %%%%%,,%%%%%%,,.##~~~~~~~S~~~~
      %%%,..HHH.,,...,_#~~~~~~~~~~~~
      %%,.*.HHH.NN.*._____~~~~~~~~~~
      %%G...:P..____UUU____#~~~Y~~~~
      :::::::::@____*______P~~~~~~~~
      %%,..*.::__*_______*___~~~~~~~
      %%%,...__k__K__t_d_____~~~~~~~
      %%,,._____~~___*____w++>++++++
      %%%.__c___~~~_________~~~~~~~~
      ~~___*______~#__*___b~~~~~~~~~
      ~~~#_____*__________~~~~Y~~~~~
      ~~~~__o____OO___f__#~~~~~~~~~~
      ~~~~~~____~~~~~~~~~~~~~~~~RR~~
      ~~~~~~~~~~~~~~~~~~BB~~~~~~~~~~
      ~~~RR~~~~~~~~~~~~~~~~~~~~~~~~~

items:
  # Always here.
  dilly:
    name: Dilly the cockler
    personality: {conscientiousness: 0.6, extraversion: 0.4, agreeableness: 0.3, neuroticism: -0.1}
    likes: {whale: 0.9}
    isa: person
    description: >-
      A girl not much bigger than you, in a yellow headscarf and a sacking apron. She has been here since
      dusk.
    talk:
      - when: [whale: {dead: true}]
        say: >-
          "She wasn't on her own, anyway." Dilly wipes her nose on her arm. "Go and get yours in."
      - when: [whale: {floated: true, surge: true}]
        say: >-
          "Don't stand there! The causeway, while there is one!"
      - when: [whale: {floated: true, alone: true}]
        say: >-
          "I'll stop and listen a bit. Something might answer yet. You go on."
      - when: [whale: {floated: true}]
        say: >-
          "Nobody's ever going to believe us. Gate's free: keep to the middle of the stones."
      - pages:
          - - {who: dilly, when: [whale: {burnt: true}], say: You'd no call to do that to her.}
            - who: dilly
              when: [player: {robbed_tansy: true}]
              say: That's the Widow's oil can. She feeds me Sundays. I'll work beside you, but I needn't like it.
            - who: dilly
              arc: [tragedy, icarus, oedipus]
              say: She's quieter than she was. I liked the noise better.
            - who: dilly
              arc: [rags_to_riches, cinderella, man_in_a_hole]
              say: A light, and two more hands! I told her somebody would come.
            - {who: dilly, say: "You're smaller than I was hoping for. Well, so am I."}
          - - who: dilly
              when: [whale: {loose: false}]
              say: That net's cutting into her, and my fingers have gone dead. That's only the start of it.
            - who: dilly
              when: [whale: {wet: false}, bucket]
              say: She's burning up, and only salt water helps. I had a pail, before the gale did.
            - who: dilly
              when: [whale: {wet: false}]
              say: She's burning up, and only salt water helps. She was never meant to be out of it.
            - who: dilly
              when: [sandbar: {dug: false}]
              say: We'll never drag her to the sea, so the sea must come to her.
          - who: dilly
            say: >-
              Only a big wave will lift her, and you can't see them coming. She can feel them. She cried out ahead of
              each one, always by the same few waves. But she's no breath left to tell us.
    guesses:
      lantern: '"Ooh," says Dilly, and thaws one finger. "Now mind it. There''s only the one."'
      scarf: '"I''ve got one. And it''s her that''s wrapped up too well."'
      whistle: '"Don''t. You''ll put me off my count."'
      axe: '"Cockles open by themselves, if you boil them."'
      bucket: '"That''s mine! But I''m wet enough. She isn''t."'
      spade: '"My hands won''t close on it. The bar''s just there."'
      razor_shell: '"I can''t feel to hold it. You do it, and keep it flat to her."'
      wet_sail: '"I''m not the one that wants keeping damp."'
      apple: &after_supper '"After. I couldn''t, with her looking."'
      bun: *after_supper
      quilt: '"If I get warm I''ll sit down, and that''ll be that."'
      bandage: '"They''re not cut, only cold. Yours still work: try them on her."'
      spyglass: '"You can''t see a big one coming. She could feel them."'
  whale:
    name: Young whale
    personality: {openness: 0.6, extraversion: 0.1, agreeableness: 0.6, neuroticism: 0.3}
    isa: landmark
    description:
      - when: [whale: {dead: true}]
        say: Here is the hollow where she lay. Just off the bar she rocks with each wave, as if she were going to wake.
      - when: [whale: {surge: true}]
        say: There is only the hollow where she lay, and the sea is filling that.
      - when: [whale: {alone: true}]
        say: Only the hollow where she lay. A long way out is a small blue back, with a great deal of sea round it.
      - when: [player: {whale: home}]
        say: Only the hollow where she lay. Out past the bar are two backs, and no room between them.
      - when: [whale: {floated: true}]
        say: Only the hollow where she lay. Past the bar is a round blue back, in water deep enough for it.
      - when: [whale: {loose: false, wet: false}]
        say: >-
          She is as long as a cart, and only a baby. A herring net is knotted tight round her, she is hot and grey
          for want of the sea, and the sea is on the wrong side of the sandbar.
      - when: [whale: {loose: false}]
        say: She is blue again, but she could not swim in that net if she had the sea to do it in.
      - when: [whale: {wet: false}]
        say: The net is off, but she is hot and grey for want of salt water. Her skin would not bear a push.
      - when: [sandbar: {dug: false}]
        say: She is loose and wet, and weighs as much as a house. Only the sea can lift her, and it is behind the bar.
      - The water is all round her, and the little waves only rock her. It will take a big one.
    guesses:
      lantern:
        - &gone {when: [whale: {floated: true}], say: There is nothing more that you can do for her.}
        - She looks at the flame for a long time. She has never seen one. Warm and dry is not what she needs.
      axe:
        - *gone
        - when: [whale: {loose: false}]
          say: You would cut her too. They are only knots, and Da taught you knots. Your fingers will do.
        - As a lever, it is about a whale too short.
      scarf: [*gone, "It would not go round her, and she has had enough of being wound in things."]
      whistle: [*gone, "You play the slow air. She answers with one note, so low that the sand shivers."]
      spade: [*gone, "You could dig all night, and have a whale in a hole. It is the sea that needs a road."]
      pine_knot: [*gone, "She is not a flame, and does not want feeding."]
      apple: &not_hungry [*gone, "She is still on milk. It is the sea that she is hungry for."]
      bun: *not_hungry
      quilt: &too_dry
        - *gone
        - when: [whale: {wet: false}]
          say: Sodden, it would be too heavy to lift onto her. She wants water poured on, and even a boot holds water.
        - She is wet, and had better stay so.
      sack: *too_dry
      sailcloth: *too_dry
      moss: &too_little
        - *gone
        - {when: [whale: {wet: false}], say: It would wet about a hand of her. One of your boots would hold more.}
        - The salt water will do her more good.
      damp_straw: *too_little
      bandage: &no_doctoring
        - *gone
        - {when: [whale: {loose: false}], say: "It is the net that hurts her, and that wants unpicking."}
        - There is not enough of it, by about a whale. The sea will see to her.
      feverfew: *no_doctoring
      tallow: [*gone, "It would grease one flipper. She is too heavy to slide: she must be floated."]
      pole: [*gone, "It would snap, and bruise her first. Only the sea is strong enough."]
      drum: [*gone, "She is frightened enough, and could not move if she wanted to."]
      basket: [*gone, "It would be empty before you got back. Boots leak less."]
      spyglass:
        - {when: [whale: {floated: true}], say: "You find her, and keep her in the glass for as long as you can spare."}
        - A great deal of whale.
    answer:
      words: # between them they use every digit, so that the panel has all ten
        "16": 5th, 8th and 11th
        "18": 3rd, 7th and 11th
        "20": 4th, 9th and 14th
        "23": 2nd, 8th and 14th
        "24": 6th, 11th and 16th
        "25": 2nd, 9th and 16th
        "27": 4th, 10th and 16th
        "29": 3rd, 11th and 19th
      question:
        - after: [ask_blessing, ride_on_maud, rehouse_owls]
          before: [take_guide_line, poke_owls]
          when: [player: {tide_turned: false}]
          say: >-
            Far behind you, Sister Maud has rung for three big waves. You must be pushing before the fourth. Dilly
            has her tally, and the sandcastle has its scars. What number will that wave be?
        - >-
          You must be pushing before the next big wave comes. Dilly knows how to tell, and her tally and the
          sandcastle have the figures. What number will that wave be?
      wrong:
        - when: [player: {robbed_tansy: true}]
          say: '"No," says Dilly. "She cries first, and it comes after. You were quick enough with the Widow."'
        - '"Not that one," says Dilly. "When would she have cried next? And the wave never came straight away."'
  sandbar:
    name: Sandbar
    isa: landmark
    description:
      - when: [sandbar: {dug: true}]
        say: The sea is running in through the gap.
      - when: [fish_weir]
        say: A bank of soft sand, between the whale and the sea. An old fish weir stands a good way along the shore.
      - A bank of soft sand that the gale threw up. The sea is on one side of it, and the whale on the other.
    guesses:
      lantern: It is sand all the way through, and soft enough for fingers.
      axe:
        - {when: [sandbar: {dug: true}], say: The sea is doing the rest.}
        - You chop. It heals. Sand wants scooping, and hands will do.
      scarf: It is the one thing on this beach that does not feel the cold.
      whistle: Walls have fallen for trumpets, but not for this.
      bucket: The pail is full of sea already, and there is somebody who needs it more.
      razor_shell: It would take a week. The shell is for cutting.
      wet_sail: The sand is wet enough. Somebody else is not.
      pole: &hands_are_better
        - {when: [sandbar: {dug: true}], say: The sea is doing the rest.}
        - It makes a small hole, which fills. Two hands would shift more.
      cobble: *hands_are_better
      pebble: *hands_are_better
      pine_knot: *hands_are_better
      basket: &no_carting It does not need carrying anywhere, only scooping aside.
      sack: *no_carting
      drum: *no_carting
  sands_tally:
    name: Dilly's tally
    isa: landmark
    description:
      - when: [whale: {clue: "5th, 8th and 11th"}]
        say: >-
          A scratch for every wave, up to the 14th, which has just broken. A cockle marks each of the whale's cries:
          on the {whale.clue}, and none since. Choose your wave at her side.
      - when: [whale: {clue: "3rd, 7th and 11th"}]
        say: >-
          A scratch for every wave, up to the 15th, which has just broken. A cockle marks each of the whale's cries:
          on the {whale.clue}, and none since. Choose your wave at her side.
      - when: [whale: {clue: "4th, 9th and 14th"}]
        say: >-
          A scratch for every wave, up to the 16th, which has just broken. A cockle marks each of the whale's cries:
          on the {whale.clue}, and none since. Choose your wave at her side.
      - when: [whale: {clue: "2nd, 8th and 14th"}]
        say: >-
          A scratch for every wave, up to the 18th, which has just broken. A cockle marks each of the whale's cries:
          on the {whale.clue}, and none since. Choose your wave at her side.
      - when: [whale: {clue: "6th, 11th and 16th"}]
        say: >-
          A scratch for every wave, up to the 20th, which has just broken. A cockle marks each of the whale's cries:
          on the {whale.clue}, and none since. Choose your wave at her side.
      - when: [whale: {clue: "2nd, 9th and 16th"}]
        say: >-
          A scratch for every wave, up to the 19th, which has just broken. A cockle marks each of the whale's cries:
          on the {whale.clue}, and none since. Choose your wave at her side.
      - >-
        A scratch for every wave, up to the 22nd, which has just broken. A cockle marks each of the whale's cries:
        on the {whale.clue}, and none since. Choose your wave at her side.
    guesses:
      lantern: Close to, you can see that there are just as many scratches between each cockle and the next.
      axe: '"That''s my whole evening!" says Dilly.'
      cobble: &no_marker You would have to know where it goes. When would she have cried next, if she could?
      pebble: *no_marker
  sandcastle:
    name: Sandcastle
    isa: landmark
    description:
      - when: [whale: {clue: "5th, 8th and 11th"}]
        say: >-
          Three big waves have been at it, and left three lines of weed. By the first, Dilly has written: 7TH WAVE.
      - when: [whale: {clue: "3rd, 7th and 11th"}]
        say: >-
          Three big waves have been at it, and left three lines of weed. By the first, Dilly has written: 6TH WAVE.
      - when: [whale: {clue: "6th, 11th and 16th"}]
        say: >-
          Three big waves have been at it, and left three lines of weed. By the first, Dilly has written: 9TH WAVE.
      - when: [whale: {clue: "2nd, 9th and 16th"}]
        say: >-
          Three big waves have been at it, and left three lines of weed. By the first, Dilly has written: 4TH WAVE.
      - when: [whale: {clue: "4th, 10th and 16th"}]
        say: >-
          Three big waves have been at it, and left three lines of weed. By the first, Dilly has written: 9TH WAVE.
      - >-
        Three big waves have been at it, and left three lines of weed. By the first, Dilly has written: 5TH WAVE.
    guesses:
      spade: It is finished. There is a bigger heap by the whale that nobody would miss.
      bucket: It has enough towers, and you have only the one pail of sea.
      axe: It has stood up to a gale. It deserves better.
  conch:
    name: Big shell
    isa: landmark
    description: >-
      A pink, curly shell from some much warmer sea. The sea in it keeps time, as this one does: always the same
      number of little waves between the big ones.
    guesses:
      whistle: It hums the note back, with a foreign accent.
      lantern: It glows like an ear. Something inside draws the curtains.


  # For the whale.
  razor_shell:
    name: Razor shell
    isa: loose
    description: Long, straight and wickedly sharp, and thin enough to slip under a cord.
  bucket:
    name: Cockle pail
    isa: loose
    description: Dilly's pail, full to the brim with sea.
  wet_sail:
    name: Wet sail
    sprite: sailcloth
    isa: loose
    description: A corner of brown sail, sopping, and as big as a bedspread. No wind gets through it.


  # For the sandbar.
  spade:
    name: Bait spade
    isa: loose
    description: A narrow spade for lugworms, worn bright by sand.
  fish_weir:
    name: Old fish weir
    description:
      - when: [fish_weir: {open: true}]
        say: The hatch is up, and the sea is pouring through.
      - A wattle fence with a hatch in it, that runs right through the sandbar. The sea is leaning on the far side.

  # Only ever pictured.
  sands_wave: {name: Wave, spawnable: false, description: A big one.}
  sands_flood: {name: Channel, spawnable: false, description: "The sea, come to fetch her."}
  sands_cover: {name: Spread sail, spawnable: false, description: It keeps the wind off her.}
  sands_net: {name: Herring net, spawnable: false, description: It has blue corks.}
  sands_herring: {name: Herring, spawnable: false, description: It is as surprised as you are.}
  sands_boot: {name: Your boot, spawnable: false, description: It holds about a pint.}
  sands_mitten: {name: Mitten, spawnable: false, description: Somebody knitted it.}
  sands_flotsam: {name: Flotsam, spawnable: false, description: "A bailer, a board and half a loaf."}
  sands_crab: {name: Crab, spawnable: false, description: "It is very small, and afraid of nothing."}
  sands_gush: {name: Spout, spawnable: false, description: "Water, on its way up."}
  sands_flames: {name: Burning net, spawnable: false, description: Tar burns quickly.}
  sands_cracks: {name: Split skin, spawnable: false, description: "Like old paint."}
  sands_hands: {name: Handprints, spawnable: false, description: "One small and one big."}
  sands_marks: {name: Net marks, spawnable: false, description: The pattern of it stays.}
  sands_weed: {name: Lines of weed, spawnable: false, description: One for each big wave.}
  sands_headland: {name: The cliff, spawnable: false, description: A green light burns on it.}
  sands_mother: {name: The whale's mother, spawnable: false, description: She is the size of the chapel.}
  sands_keel: {name: Old keel, sprite: wreck_timber, spawnable: false, description: It has been here for years.}

rules:
  # Need: the net off her.
  unpick_net:
    action: Unpick the net
    areas: [sands]
    inputs: [whale: {loose: false}]
    outputs: [whale: {loose: true}]
    hint: Da taught you knots, and the whale is covered in them.
    cues:
      - &to_her_side {move: player, to: whale, by: [-0.5, 0.55], seconds: 0.3}
      - &face_her {face: player, to: right}
      - {pose: player, how: pull, seconds: 0.9}
    outcomes:
      one_knot:
        affect: [0.22, 0.02]
        feeling: pride
        stirs: {whale: relief}
        cues:
          - {move: player, to: whale, by: [1.3, 0.5], seconds: 0.5}
          - {pose: player, how: pull, seconds: 0.6}
          - &net_lifts {appear: sands_net, at: whale, by: [0.2, 0.1], height: 0.4, seconds: 0}
          - &changed {appear: whale, seconds: 0}
          - &net_away {move: sands_net, to: [18.4, 6.2], height: 0, seconds: 0.7}
          - &cheer {pose: player, how: jump, seconds: 0.6}
        text: You find the one knot, and the net slides off like a nightgown.
      holds_still:
        affect: [0.12, -0.24]
        feeling: tenderness
        stirs: {whale: calm}
        cues:
          - {pose: player, how: bow}
          - &heartbeat {burst: ring, at: whale, by: [0.3, -0.5]}
          - {sound: thud, seconds: 0.9}
          - *heartbeat
          - *net_lifts
          - *changed
          - *net_away
        text: You work mesh by mesh, and your heart slows down to hers.
      herring:
        affect: [0.22, 0.28]
        feeling: delight
        stirs: {whale: relief, dilly: happy}
        cues:
          - {shake: whale}
          - *net_lifts
          - *changed
          - {move: sands_net, to: [18.4, 6.2], height: 0, hop: 4, seconds: 1.2, meanwhile: true}
          - {appear: sands_herring, at: player, by: [-0.6, 0.2], height: 3.5, seconds: 0}
          - {appear: sands_herring#2, at: dilly, by: [0.4, 0.3], height: 4, seconds: 0}
          - {appear: sands_herring#3, at: player, by: [0.7, 0.4], height: 4.5, seconds: 0}
          - {move: sands_herring, height: 0, seconds: 0.9, meanwhile: true}
          - {move: sands_herring#2, height: 0, seconds: 1.1, meanwhile: true}
          - {move: sands_herring#3, height: 0, seconds: 1.3}
          - {pose: sands_herring, how: jump}
          - {pose: sands_herring#3, how: dance}
          - &dilly_cheers {pose: dilly, how: jump}
          - *cheer
        text: She wriggles, the net flies up, and it rains herring.
      tail_comes_down:
        affect: [-0.18, 0.34]
        feeling: fright
        stirs: {whale: fear}
        cues:
          - {pose: whale, how: strike}
          - {move: player, by: [-0.4, 0], height: 1.8, seconds: 0.4}
          - *net_lifts
          - *changed
          - {move: sands_net, to: [18.4, 6.2], height: 0, hop: 1.5, seconds: 0.7, meanwhile: true}
          - {pose: player, how: stand}
          - {fall: player, by: [-1, 0.3], seconds: 0.5}
          - {move: whale, by: [-0.6, 0.4], hop: 0.6, seconds: 0.3, meanwhile: true}
          - {face: whale, to: right}
          - {wait: 0.3}
          - {sound: thud}
          - {burst: dust}
          - &jolt {shake: screen}
          - &lies_still {pose: whale, how: stand}
        text: She panics, the net tears away, and her tail lands where your head was.
      blue_corks:
        affect: [-0.28, 0.12]
        feeling: dread
        cues:
          - *net_lifts
          - *changed
          - {move: sands_net, to: player, by: [-0.9, 0.3], height: 0, seconds: 1.1}
          - {face: player, to: left}
          - &droop {pose: player, how: bow, seconds: 0.6}
        text: The last yard has blue corks, that you painted. Da would never cut a net adrift unless he had to.
      cut_deep:
        affect: [-0.24, -0.18]
        feeling: pity
        stirs: {whale: {distress: 0.6}}
        cues:
          - &she_weeps {burst: tears, at: whale, by: [1.2, -0.7]}
          - {pose: player, how: pull, seconds: 0.6}
          - *net_lifts
          - *changed
          - *net_away
          - *droop
        text: You draw the cords out of her, and the pattern stays.
  saw_net:
    action: Cut the net
    areas: [sands]
    inputs: [whale: {loose: false}, razor_shell]
    outputs: [whale: {loose: true}]
    hint: Her net would part for something thin and sharp.
    hidden: true
    cues:
      - *to_her_side
      - *face_her
      - {carry: razor_shell}
      - {pose: player, how: strike, seconds: 0.8}
    outcomes:
      like_a_pod:
        affect: [0.18, 0.24]
        feeling: thrill
        stirs: {whale: relief}
        cues:
          - {pose: player, how: reach}
          - {move: player, by: [1.5, 0], seconds: 0.6}
          - *net_lifts
          - *changed
          - {move: sands_net, to: [18.4, 6.2], height: 0, hop: 2, seconds: 0.8}
          - *cheer
        text: The net pops open like a pea pod, and she breathes.
      strand_by_strand:
        affect: [0.08, -0.2]
        feeling: quiet
        stirs: {whale: calm}
        cues:
          - {pose: player, how: crouch}
          - {move: player, by: [0.9, 0], seconds: 1}
          - *net_lifts
          - *changed
          - *net_away
        text: The cords part softly, like stitches.
      cord_whips:
        affect: [-0.2, 0.3]
        feeling: pain
        cues:
          - *net_lifts
          - *changed
          - {sound: knock}
          - {move: sands_net, to: player, by: [0, 0.1], height: 0.6, seconds: 0.15}
          - {light: player, how: flash, colour: "#ffffff", size: 12, meanwhile: true}
          - {pose: player, how: stand}
          - {fall: player, by: [-0.9, 0.3], meanwhile: true}
          - *net_away
        text: The last rope parts with a crack, across your cheek.
      a_mitten:
        affect: [-0.22, -0.08]
        feeling: sorrow
        cues:
          - *net_lifts
          - *changed
          - {appear: sands_mitten, at: player, by: [0.9, 0.3], scale: 1.5}
          - *net_away
          - {pose: player, how: bow}
          - {move: dilly, to: player, by: [1.6, 0.2], seconds: 0.6}
          - {face: dilly, to: left}
          - {carry: sands_mitten, who: dilly}
          - &dilly_droops {pose: dilly, how: bow, seconds: 0.7}
        text: The net comes away, with somebody's mitten still holding on.
  burn_net:
    action: Burn the net off her
    tags: [cruel]
    areas: [sands]
    inputs: [whale: {loose: false}]
    outputs: [whale: {loose: true, burnt: true}, player: {hard: true}]
    hint: Tarred net burns quickly, whatever is inside it.
    hidden: true
    tried_with: lantern
    cues:
      - *to_her_side
      - *face_her
      - {pose: player, how: reach, seconds: 0.5}
      - {appear: sands_flames, at: whale, by: [0.3, 0.05], height: 0.35}
      - {pose: sands_flames, how: tremble}
    outcomes:
      screams:
        affect: [-0.3, 0.26]
        feeling: shame
        stirs: {whale: terrified}
        cues:
          - {light: whale, how: flash, size: 9, seconds: 1.4, meanwhile: true}
          - {sound: call}
          - {pose: dilly, how: tremble}
          - {pose: player, how: stand}
          - {move: player, by: [-1, 0.2], meanwhile: true}
          - {shake: whale, seconds: 1.4}
          - *changed
          - {vanish: sands_flames}
          - &smoke {burst: smoke, at: whale, height: 1}
          - *she_weeps
          - *droop
        text: >-
          The tar catches, and the fire runs all over her in little squares. It is very quick. You had thought
          that she was crying before.
      shudders:
        affect: [-0.15, -0.04]
        feeling: shame
        stirs: {whale: fear}
        cues:
          - *smoke
          - {pose: whale, how: tremble, seconds: 1.2}
          - *changed
          - {vanish: sands_flames}
          - *smoke
          - *droop
          - *lies_still
        text: >-
          The net smoulders through, a cord at a time, and each leaves a white line. She cannot even move away.

  # Need: wet her.
  wet_whale:
    action: Fetch her the sea in your boots
    areas: [sands]
    inputs: [whale: {wet: false}]
    outputs: [whale: {wet: true}]
    hint: The whale needs the sea on her skin, and a boot holds water.
    cues:
      - {move: player, to: [21, 9.2], seconds: 0.5}
      - {appear: sands_boot, at: player, by: [0.7, 0.3], seconds: 0}
      - {burst: splash, at: sands_boot}
      - {pose: player, how: crouch}
      - {carry: sands_boot}
      - {pose: player, how: stand}
      - *to_her_side
      - *face_her
      - {pose: player, how: reach}
      - &wetting {burst: splash, at: whale, by: [0.4, -0.9]}
      - {sound: splash, seconds: 0.5}
    outcomes:
      blows:
        affect: [0.24, 0.28]
        feeling: delight
        stirs: {whale: happy, dilly: happy}
        cues:
          - *changed
          - {appear: sands_gush, at: whale, by: [1, 0.02], height: 1.3, scale: 0.3, seconds: 0}
          - {move: sands_gush, scale: 1.4, seconds: 0.5}
          - {move: sands_gush, to: player, by: [0, 0.05], height: 0, hop: 1.2, seconds: 0.7}
          - {burst: splash}
          - {vanish: sands_gush, meanwhile: true}
          - {pose: dilly, how: crouch}
          - {pose: player, how: tremble, seconds: 0.7}
        text: Ten bootfuls go on, and you get all ten back from the blowhole.
      turns_blue:
        affect: [0.24, -0.04]
        feeling: wonder
        stirs: {whale: gratitude}
        cues:
          - *changed
          - {light: whale, by: [0.4, -0.6], size: 5, colour: "#9fd8ff"}
          - {move: player, by: [1.6, 0], seconds: 0.7}
          - *wetting
          - *cheer
        text: Wherever the water runs, she turns a deep, shining blue.
      eye_closes:
        affect: [0.1, -0.26]
        feeling: peace
        stirs: {whale: calm}
        cues:
          - {move: player, to: whale, by: [0.6, 0.5], seconds: 0.7}
          - *wetting
          - *changed
          - {pose: player, how: bow, seconds: 1}
        text: You pour gently round her eye, as Mam does your hair.
      quicksand:
        affect: [-0.16, 0.34]
        feeling: fright
        cues:
          - {move: player, by: [-0.8, 0.7], seconds: 0.3}
          - {pose: player, how: sink}
          - {sound: trouble}
          - {move: dilly, to: player, by: [-1.2, 0], seconds: 0.6}
          - {pose: dilly, how: pull, seconds: 0.9}
          - {pose: player, how: tremble}
          - *to_her_side
          - {pose: dilly, how: stand}
          - *wetting
          - *changed
        text: Quicksand takes you to the ribs, and Dilly rakes you out, boot and all.
      cracked:
        affect: [-0.26, -0.16]
        feeling: pity
        stirs: {whale: {distress: 0.5}}
        cues:
          - {appear: sands_cracks, at: whale, by: [0.6, 0.03], height: 0.6, scale: 1.15}
          - *she_weeps
          - {shake: whale, seconds: 0.8}
          - *droop
        text: By the time her tail is wet, her back has split like old paint.
      breath_catches:
        affect: [-0.26, 0.14]
        feeling: dread
        stirs: {dilly: fear}
        cues:
          - *smoke
          - {wait: 0.6}
          - *smoke
          - *changed
          - {pose: dilly, how: tremble}
          - *droop
        text: You pour and pour. "She was breathing oftener," says Dilly, "an hour ago."
  douse_whale:
    action: Throw the pail over her
    areas: [sands]
    inputs: [whale: {wet: false}, bucket]
    outputs: [whale: {wet: true}]
    hint: Dilly had something that holds more than a boot.
    hidden: true
    cues:
      - *to_her_side
      - *face_her
      - {carry: bucket}
      - {pose: player, how: strike, seconds: 0.6}
      - {appear: sands_gush, at: player, by: [0.4, 0], height: 0.5, scale: 0.5, seconds: 0}
      - {pose: player, how: stand}
      - {move: sands_gush, to: whale, by: [0.6, 0.05], height: 0.7, hop: 0.8, scale: 1, seconds: 0.5}
      - *wetting
      - {sound: splash}
      - *changed
      - {vanish: sands_gush}
    outcomes:
      sea_fire:
        affect: [0.2, 0.26]
        feeling: wonder
        stirs: {whale: happy}
        cues:
          - {light: whale, by: [0.4, -0.6], size: 7, colour: "#7dffd8"}
          - {burst: sparks, at: whale, by: [0.5, -0.9]}
          - *cheer
        text: The water is full of sea fire, and you have a whale made of stars!
      rolls:
        affect: [-0.12, 0.32]
        feeling: alarm
        stirs: {whale: fear}
        cues:
          - {pose: whale, how: rock}
          - {move: whale, by: [-0.6, 0.55], seconds: 0.7, meanwhile: true}
          - {face: whale, to: right}
          - {fall: player, by: [-0.7, 0.4]}
          - {sound: thud}
          - *jolt
          - {wait: 0.5}
          - *lies_still
        text: She rolls to meet the water, and stops on the hem of your coat.
      thinks_it_is_the_sea:
        affect: [-0.24, -0.1]
        feeling: pity
        stirs: {whale: lonely}
        cues:
          - {pose: whale, how: rock, seconds: 1.1}
          - *lies_still
          - *she_weeps
          - *droop
        text: She thinks that she is home, and swims three strokes in the air.
  cover_whale:
    action: Spread the wet sail on her
    areas: [sands]
    inputs: [whale: {wet: false}, wet_sail]
    outputs: [whale: {wet: true}]
    hint: Something wet, and big enough, would keep the wind off her.
    hidden: true
    cues:
      - *to_her_side
      - *face_her
      - {vanish: wet_sail, seconds: 0}
      - {appear: sands_cover, at: player, by: [0.5, -0.1], height: 0.2, scale: 0.7}
      - {pose: player, how: reach}
    outcomes:
      tucked_in:
        affect: [0.18, -0.22]
        feeling: tenderness
        stirs: {whale: calm}
        cues:
          - {move: dilly, to: whale, by: [1.4, 0.6], seconds: 0.6}
          - {face: dilly, to: left}
          - {pose: dilly, how: reach}
          - &spread {move: sands_cover, to: whale, by: [0.35, 0.02], height: 0.3, hop: 0.7, scale: 1, seconds: 0.9}
          - *changed
          - {burst: smoke, at: whale, by: [1, -1.4]}
          - {wait: 0.7}
        text: You and Dilly tuck her in, and she sighs fishily.
      takes_off:
        affect: [0.08, 0.32]
        feeling: thrill
        cues:
          - {move: sands_cover, to: whale, by: [0.6, 0.02], height: 2.8, scale: 1, seconds: 0.8, meanwhile: true}
          - {pose: player, how: swing}
          - {move: player, to: whale, by: [0.5, 0.1], height: 1.8, seconds: 0.8}
          - {move: player, to: whale, by: [1.1, 0.55], height: 0, seconds: 0.9, meanwhile: true}
          - *spread
          - *changed
          - {sound: splash}
          - *cheer
        text: You and the sail fly clean over her, and it lands exactly right.
      like_a_shroud:
        affect: [-0.24, -0.18]
        feeling: sorrow
        stirs: {dilly: sad}
        cues:
          - {move: sands_cover, to: whale, by: [1, 0.02], height: 0.15, hop: 0.6, scale: 1.15, seconds: 0.8}
          - *changed
          - {move: dilly, to: whale, by: [1.7, 0.6], seconds: 0.7}
          - {face: dilly, to: left}
          - {pose: dilly, how: reach}
          - {move: sands_cover, to: whale, by: [0.35, 0.02], height: 0.3, scale: 1, seconds: 0.7}
          - *dilly_droops
        text: >-
          The sail covers her nicely. "Not her face," says Dilly, and turns it back. "That's how they brought my
          brother up the beach."

  # Need: let the sea through the bar.
  dig_bar:
    action: Dig with your hands
    areas: [sands]
    inputs: [sandbar: {dug: false}]
    outputs: [sandbar: {dug: true}]
    hint: If the whale cannot get to the sea, the sea might get to the whale.
    cues:
      - &to_the_bar {move: player, to: sandbar, by: [-1, 0.05], seconds: 0.4}
      - *face_her
      - {pose: player, how: strike}
      - &sand_flies {burst: dust, at: sandbar, by: [-0.3, -0.2]}
      - {wait: 0.5}
      - *sand_flies
    outcomes:
      race:
        affect: [0.22, 0.26]
        feeling: joy
        stirs: {dilly: happy}
        cues:
          - &dilly_to_the_bar {move: dilly, to: sandbar, by: [0.9, -0.6], seconds: 0.6}
          - {face: dilly, to: left}
          - {pose: dilly, how: strike, seconds: 0.8}
          - &breached {appear: sandbar, seconds: 0}
          - &rush {burst: splash, at: sandbar}
          - {sound: splash}
          - &flooded {appear: sands_flood, at: [20.35, 9], seconds: 0.5}
          - *dilly_cheers
          - *cheer
        text: You dig like two terriers, and the sea gallops through!
      fawn_digs:
        when: [fawn: {follows: true}]
        affect: [0.24, 0.04]
        feeling: delight
        stirs: {fawn: pride}
        cues:
          - {pose: player, how: stand}
          - {move: fawn, to: sandbar, by: [-0.1, -0.55], seconds: 0.6}
          - {pose: fawn, how: strike, seconds: 0.9}
          - *sand_flies
          - *breached
          - *rush
          - *flooded
          - {pose: fawn, how: jump, seconds: 0.8}
        text: The fawn turns out to be made for digging, and the sea comes through.
      a_finger_wide:
        affect: [0.1, -0.22]
        feeling: quiet
        cues:
          - {pose: player, how: crouch, seconds: 0.6}
          - *breached
          - &seeps {appear: sands_flood, at: [20.35, 9], seconds: 2}
        text: You make it a finger wide, and the sea does the rest.
      caves_in:
        affect: [-0.2, 0.34]
        feeling: fright
        cues:
          - *breached
          - *rush
          - {sound: rumble}
          - {move: player, to: sandbar, by: [0, -0.8], seconds: 0.3, meanwhile: true}
          - {pose: player, how: capsize}
          - *flooded
          - {move: dilly, to: player, by: [-1, 0], seconds: 0.5}
          - {pose: dilly, how: pull, seconds: 0.8}
          - {move: player, by: [-1.6, 0.6], hop: 0.6, seconds: 0.4}
          - {pose: dilly, how: stand}
          - {pose: player, how: tremble, seconds: 0.5}
        text: The bar caves in on you, and Dilly hauls you out by the hood.
      fills_again:
        affect: [-0.2, -0.22]
        feeling: weariness
        cues:
          - *dilly_to_the_bar
          - {face: dilly, to: left}
          - {pose: dilly, how: strike}
          - {burst: tears, at: dilly, height: 0.8}
          - {shake: sandbar, seconds: 0.6}
          - *breached
          - *flooded
          - {pose: dilly, how: crouch}
          - *droop
        text: You dig the same trench four times before a little water comes.
      what_it_brings:
        affect: [-0.28, 0.1]
        feeling: dread
        cues:
          - *breached
          - {pose: player, how: stand}
          - *flooded
          - {appear: sands_flotsam, at: [20.6, 11.8]}
          - {move: sands_flotsam, to: [20, 9.1], seconds: 1.3}
          - *droop
        text: The sea comes through, bringing a bailer and half a loaf, still fresh.
  spade_bar:
    action: Cut a channel
    areas: [sands]
    inputs: [sandbar: {dug: false}, spade]
    outputs: [sandbar: {dug: true}]
    hint: Somebody digs for bait here, and not with their hands.
    hidden: true
    cues:
      - *to_the_bar
      - *face_her
      - {carry: spade}
      - {pose: player, how: strike, seconds: 0.5}
      - *sand_flies
      - {wait: 0.5}
    outcomes:
      straight_as_a_rule:
        affect: [0.22, -0.08]
        feeling: pride
        stirs: {dilly: liking}
        cues:
          - *sand_flies
          - *breached
          - {pose: player, how: stand}
          - *flooded
          - *dilly_cheers
          - {wait: 0.8}
        text: The sand slices like cake, and the sea walks in.
      bursts:
        affect: [0.06, 0.34]
        feeling: excitement
        cues:
          - {shake: sandbar}
          - {pose: player, how: stand}
          - {move: player, by: [-2.2, 0], seconds: 0.5}
          - *breached
          - *rush
          - {sound: thud}
          - {appear: sands_gush, at: sandbar, by: [0, 0.05], scale: 1.7, seconds: 0.1}
          - *jolt
          - *flooded
          - {vanish: sands_gush}
        text: The bar hisses, and you run, and it bursts behind you.
      old_keel:
        affect: [-0.24, -0.12]
        feeling: sorrow
        cues:
          - {sound: knock}
          - {pose: player, how: stand}
          - {appear: sands_keel, at: sandbar, by: [0.9, 0.15], scale: 1.6, seconds: 0.7}
          - *breached
          - *flooded
          - *droop
        text: You have to dig round a boat, from some other night like this.
  lift_hatch:
    action: Lift the hatch
    areas: [sands]
    inputs: [fish_weir: {open: false}, sandbar: {dug: false}]
    outputs: [sandbar: {dug: true}, fish_weir: {open: true}]
    hint: The old fish weir has the sea behind it.
    cues:
      - {move: player, to: fish_weir, by: [-0.9, 0.1], seconds: 0.3}
      - *face_her
      - {pose: player, how: pull, seconds: 0.5}
      - {appear: fish_weir, seconds: 0}
      - {burst: splash, at: fish_weir}
      - *breached
    outcomes:
      rides_it:
        affect: [0.2, 0.3]
        feeling: thrill
        cues:
          - {appear: sands_wave, at: fish_weir, by: [-1.2, 0.3], scale: 0.6, seconds: 0.2}
          - {pose: player, how: lie}
          - {appear: sands_herring, at: player, seconds: 0}
          - {ride: player, who: sands_herring, seconds: 0}
          - {move: sands_wave, to: [17.4, 9.4], seconds: 1.3, meanwhile: true}
          - {move: player, to: [18.4, 9.2], seconds: 1.3}
          - {vanish: sands_wave, meanwhile: true}
          - *flooded
          - *cheer
        text: The sea sweeps you off on your back, with a herring on your chest.
      swept:
        affect: [-0.2, 0.32]
        feeling: fright
        cues:
          - {appear: sands_wave, at: fish_weir, by: [-1.2, -0.1], scale: 0.9, seconds: 0.2}
          - {sound: rumble}
          - {pose: player, how: sink}
          - *jolt
          - {burst: splash}
          - &to_the_channel {camera: [18.6, 10.4], seconds: 0.5}
          - *flooded
          - {vanish: sands_wave}
          - {pose: player, how: tremble, seconds: 0.6}
        text: The sea charges through, and pins you to the stakes, chin deep.
      slides_in:
        affect: [0.12, -0.2]
        feeling: relief
        cues:
          - {pose: player, how: stand}
          - *to_the_channel
          - *seeps
        text: The tide slides in round the whale, with the sky in it.

  # Finish: the wave.
  float_whale:
    action: Choose a wave, and push
    areas: [sands]
    inputs: [whale: {loose: true, wet: true, floated: false}, sandbar: {dug: true}]
    outputs: [whale: {floated: true}, sandbar, player: {by_sands: true}]
    hint: Only a big wave will lift her, and she knew when each was coming. Ask Dilly.
    asks: whale
    hints:
      - The cockles on the tally are her cries, not the big waves. If she had the breath, when would she cry next?
      - The sandcastle tells when the first big wave came. How long was that after her first cry?
      - Count on to the cry that she cannot make, and then wait as long as the first big wave did.
    cues:
      - {camera: [22.5, 9.6], seconds: 0}
      - {vanish: sands_cover, meanwhile: true}
      - {vanish: sands_marks, meanwhile: true}
      - {move: fawn, to: [16.6, 8.8], seconds: 0.7, meanwhile: true, when: [fawn: {follows: true}]}
      - {move: dilly, to: [18.4, 8.1], seconds: 0.7, meanwhile: true}
      - {move: player, to: [19.2, 8.5], seconds: 0.7}
      - *face_her
      - {face: dilly, to: right}
      - {pose: dilly, how: push}
      - {pose: player, how: push}
      - sound: toll
        after: [ask_blessing, ride_on_maud, rehouse_owls]
        before: [take_guide_line, poke_owls]
        when: [player: {tide_turned: false}]
      - {say: "{whale.answer}! Now!", who: dilly, meanwhile: true}
      - {appear: sands_wave, at: [26.5, 11.6], scale: 0.4, seconds: 0}
      - {face: sands_wave, to: left}
      - {move: sands_wave, to: [23.6, 10.3], scale: 1.2, seconds: 1.2, meanwhile: true}
      - {gesture: hold, text: Get your shoulder under her}
      - {sound: rumble}
      - {move: sands_wave, to: [21.4, 8.8], seconds: 0.5}
      - *wetting
      - {sound: splash}
      - {pose: whale, props: {floated: true, tired: true}}
      - {vanish: sands_wave, meanwhile: true}
      - {move: player, to: [21.1, 9.1], seconds: 0.9, meanwhile: true}
      - {move: dilly, to: [19.4, 9.1], seconds: 0.9, meanwhile: true}
      - {move: whale, to: [22.4, 10.2], hop: 0.5, seconds: 0.9}
      - {pose: dilly, how: stand}
      - {pose: player, how: stand}
    outcomes:
      leaps:
        affect: [0.26, 0.24]
        feeling: joy
        outputs: [whale: {floated: true}, sandbar, player: {by_sands: true, whale: home}]
        stirs: {whale: happy, dilly: triumphant}
        cues:
          - *changed
          - {fall: player, by: [-0.3, -0.1], seconds: 0.4}
          - &calls {sound: call}
          - &call_seen {burst: ring, at: whale, by: [0.8, -0.6]}
          - &looks_out {camera: [24.4, 9.8], seconds: 0.5}
          - {appear: sands_mother, at: [25, 12.4], scale: 0.8, props: {leaping: true}, seconds: 0.2}
          - {burst: splash, at: sands_mother}
          - {move: sands_mother, to: [28.4, 11], hop: 1.4, seconds: 1.7}
          - {burst: splash, at: sands_mother}
          - &mother {appear: sands_mother, at: [28.4, 11], scale: 0.7, seconds: 0.6}
          - {sound: glad}
          - *dilly_cheers
          - {pose: player, how: stand}
          - {pose: player, how: jump}
          - &goes_home {move: whale, to: [25.7, 11.6], scale: 0.75, seconds: 1.4}
        text: >-
          Heave! All at once she weighs nothing, and you fall on your face. She calls, and beyond the bar
          something the size of the chapel comes clean out of the sea for joy. It is her mother!
      answered:
        affect: [0.24, 0]
        feeling: joy
        outputs: [whale: {floated: true}, sandbar, player: {by_sands: true, whale: home}]
        stirs: {whale: gratitude, dilly: happy}
        cues:
          - *calls
          - *call_seen
          - *looks_out
          - {wait: 1.2}
          - {sound: answer}
          - {burst: ring, at: [28.4, 10.4]}
          - *mother
          - *changed
          - *dilly_cheers
          - *goes_home
        text: >-
          The whale slides off into the channel, and calls, and waits. From a long way out, so low that it comes up
          through your boots, something answers. So it can be done, on a night like this.
      side_by_side:
        affect: [0.22, -0.28]
        feeling: peace
        outputs: [whale: {floated: true}, sandbar, player: {by_sands: true, whale: home}]
        stirs: {whale: calm, dilly: relief}
        cues:
          - *changed
          - *looks_out
          - {appear: sands_mother, at: [25.2, 11.1], seconds: 1.2}
          - {move: whale, to: [24.2, 11.9], seconds: 1.3}
          - {burst: smoke, at: sands_mother, by: [0.9, -2]}
          - {sound: answer}
          - {pose: player, how: crouch}
          - {pose: dilly, how: crouch, seconds: 1.2}
        text: >-
          The wave picks her up as you would a sleeping child. Just past the bar a great back is waiting, and
          has been all night. They lie side by side, and breathe.
      towed:
        affect: [0.12, 0.34]
        feeling: thrill
        outputs: [whale: {floated: true}, sandbar, player: {by_sands: true, whale: home}]
        stirs: {whale: excited, dilly: excited}
        cues:
          - *changed
          - {pose: player, how: lie}
          - {ride: whale, by: [-0.2, 0.2], seconds: 0.2}
          - *looks_out
          - {move: whale, to: [27, 10.4], seconds: 0.8}
          - {burst: splash}
          - {move: whale, to: [25, 12.4], seconds: 0.5}
          - {move: whale, to: [22, 11.4], seconds: 0.6}
          - {burst: splash}
          - {move: whale, to: [23, 9.8], seconds: 0.5}
          - {pose: player, how: spin}
          - {move: player, to: [21.6, 8], hop: 1.5, seconds: 0.7}
          - {pose: player, how: jump}
          - *dilly_cheers
          - *mother
          - *goes_home
        text: >-
          The whale goes like a cork from a bottle, and you forget to let go. You are towed right round the bay on
          your stomach, with the lantern in your teeth, and tipped off at the gate!
      afloat:
        affect: [0.04, 0.04]
        feeling: resolve
        stirs: {whale: relief}
        cues:
          - *changed
          - {face: whale, to: left}
          - {pose: player, how: reach, seconds: 0.9}
          - {burst: splash, at: whale, by: [-0.6, -1.2]}
          - {sound: splash, seconds: 0.5}
          - {face: whale, to: right}
          - *calls
          - *call_seen
          - {pose: player, how: rock}
          - *dilly_cheers
          - {move: whale, to: [24.4, 10.4], scale: 0.9, hop: 0.4, seconds: 1.6}
          - {face: whale, to: left}
        text: >-
          The wave is only just enough. She is afloat, and turns one eye on you, and starts calling, out over all that
          water. She has somebody out there too. You wish each other luck.
      too_tired:
        affect: [-0.04, -0.22]
        feeling: quiet
        stirs: {whale: sleepy}
        cues:
          - {pose: whale, how: rock}
          - {move: player, to: [21.4, 9.4], seconds: 0.6}
          - {pose: player, how: reach}
          - {wait: 2}
        text: >-
          The whale floats off, and lies in the shallows, too tired to go anywhere yet. You know how she feels. You
          stand with a hand on her, going up and down.
      seventh_wave:
        affect: [-0.06, 0.36]
        feeling: alarm
        outputs: [whale: {floated: true, surge: true}, sandbar, player: {by_sands: true}]
        stirs: {dilly: fear}
        cues:
          - {pose: whale, props: {tired: false, alone: true}}
          - &too_big {appear: sands_wave#4, at: [27, 11], scale: 1.2, seconds: 0.2}
          - {face: sands_wave#4, to: left}
          - {say: Too big!, who: dilly, meanwhile: true}
          - {move: sands_wave#4, to: [23, 10.6], scale: 2, seconds: 1.2}
          - {sound: rumble}
          - {pose: whale, how: spin}
          - {move: whale, to: [29, 12], hop: 2.5, scale: 0.4, seconds: 1.2, meanwhile: true}
          - *jolt
          - {move: dilly, to: [16.6, 8], seconds: 0.9, meanwhile: true}
          - {move: player, to: [17.8, 8.6], seconds: 0.9, meanwhile: true}
          - {move: sands_wave#4, to: [21.6, 9.6], seconds: 0.9}
          - {vanish: whale}
          - {pose: player, how: tremble}
        text: >-
          "Big one," says Dilly, and then, "Too big!" It takes the whale off like a leaf, and keeps on coming.
          The whole tide is behind it. Run!
      dragged_under:
        affect: [-0.26, 0.36]
        feeling: fright
        outputs: [whale: {floated: true, surge: true}, sandbar, player: {by_sands: true}]
        stirs: {dilly: terrified}
        cues:
          - {pose: whale, props: {tired: false, alone: true}}
          - {move: whale, to: [28, 12], scale: 0.4, seconds: 1.2, meanwhile: true}
          - {pose: dilly, how: sink}
          - {sound: trouble}
          - {move: dilly, to: [23.2, 10.8], seconds: 1.2}
          - {vanish: whale, meanwhile: true}
          - {move: player, to: [22.3, 10.6], seconds: 0.5}
          - {pose: player, how: sink}
          - {burst: splash, seconds: 0.6}
          - {move: player, to: [19.4, 9], seconds: 1.1, meanwhile: true}
          - {move: dilly, to: [20.5, 9.1], seconds: 1.1}
          - {pose: dilly, how: lie}
          - *face_her
          - {pose: player, how: crouch}
          - *too_big
          - {face: sands_wave#4, to: left}
          - {move: sands_wave#4, to: [24, 10.6], scale: 1.7, seconds: 1}
        text: >-
          The wave takes the whale, and the backwash takes Dilly. There is only a yellow scarf, going out. You
          get two fingers in her apron string, and it is a long time before she coughs. The next wave is
          bigger.
      toward_the_reef:
        affect: [-0.26, 0.14]
        feeling: dread
        outputs: [whale: {floated: true, alone: true}, sandbar, player: {by_sands: true}]
        stirs: {whale: fear, dilly: fear}
        cues:
          - *changed
          - {face: whale, to: left}
          - {pose: whale, how: push}
          - {camera: [23.6, 11], seconds: 0.5}
          - {move: whale, to: [24.8, 13], scale: 0.7, seconds: 3, meanwhile: true}
          - {face: whale, to: left}
          - {pose: dilly, how: tremble}
          - {pose: player, how: reach, seconds: 3}
          - {burst: splash, at: [26.4, 13]}
          - {sound: sad, seconds: 0.6}
        text: >-
          The whale is off, and swimming with all her strength, and the tide carries her backward toward the reef.
          She was born to it. The boats have only oars.
      nobody_answers:
        affect: [-0.24, -0.14]
        feeling: sorrow
        outputs: [whale: {floated: true, alone: true}, sandbar, player: {by_sands: true}]
        stirs: {whale: lonely, dilly: sad}
        cues:
          - *changed
          - *calls
          - *call_seen
          - *looks_out
          - {weather: fog}
          - {sound: silence, seconds: 10}
          - {wait: 1.2}
          - {move: whale, to: [28.4, 11.4], scale: 0.4, seconds: 2.2}
          - *calls
          - *call_seen
          - {pose: dilly, how: crouch}
          - {pose: player, how: bow, seconds: 1.2}
        text: >-
          The whale floats, and calls, and leaves a gap for the answer. She swims a little way, and calls again, and
          leaves a gap.
      too_long_ashore:
        affect: [-0.36, -0.16]
        feeling: grief
        outputs: [whale: {floated: true, dead: true}, sandbar, player: {by_sands: true, whale: died}]
        stirs: {dilly: distress}
        cues:
          - {pose: dilly, how: push}
          - {pose: player, how: push}
          - {say: Swim!, who: dilly}
          - {sound: silence}
          - {pose: whale, how: bow, seconds: 0.7}
          - *changed
          - *lies_still
          - {pose: dilly, how: stand}
          - {pose: player, how: stand, seconds: 1.2}
          - {sound: answer}
          - {burst: ring, at: [28, 11]}
          - {pose: dilly, how: crouch}
          - {pose: player, how: bow, seconds: 1.4}
        text: >-
          The whale floats beautifully. You are both still pushing, and telling her to swim, when she turns slowly
          on her side. Out past the bar, something has begun to call her.

  # Side actions.
  visit_sandcastle:
    action: Look in at the gate
    areas: [sands]
    inputs: [sandcastle, whale: {floated: false}]
    outputs: [sandcastle, whale]
    hint: Somebody may be at home.
    tried_with: lantern
    cues:
      - {face: player, to: sandcastle}
      - {pose: player, how: crouch, seconds: 0.6}
    outcomes:
      king_crab:
        affect: [0.11, 0.07]
        cues:
          - {appear: sands_crab, at: sandcastle, by: [0, 0.1]}
          - {move: sands_crab, by: [-0.2, 0.5]}
          - {pose: sands_crab, how: dance, seconds: 1}
        text: A very small crab comes out, and offers to fight you for it.
      windows:
        affect: [0.08, -0.1]
        cues:
          - {light: sandcastle, size: 4, colour: "#ffca50", seconds: 1.2}
        text: Your flame shines through every window. It is the only lit house on the coast.
      two_sizes:
        affect: [-0.11, -0.07]
        cues:
          - {appear: sands_hands, at: sandcastle, by: [0.2, 0.05], height: 0.95}
          - {wait: 0.8}
          - *droop
        text: The castle has been patted all over by two pairs of hands, a small pair and a big one.
  listen_to_conch:
    action: Put your ear to it
    areas: [sands]
    inputs: [conch, whale: {floated: false}]
    outputs: [conch, whale]
    hint: They say that you can hear the sea.
    cues:
      - {face: player, to: conch}
      - {pose: player, how: bow, seconds: 0.6}
      - {burst: ring, at: conch, seconds: 0.6}
    outcomes:
      summer:
        affect: [0.07, -0.11]
        text: The sea in there is a different one, with no wind on it.
      oars:
        affect: [-0.08, 0.12]
        cues:
          - {sound: call}
          - {pose: player, how: tremble}
          - {move: player, by: [-0.3, -0.4], hop: 0.4, seconds: 0.3}
          - {face: player, to: conch}
          - {wait: 0.6}
        text: You hear the sea, and then, you could swear, somebody shouting in it.
      tenant:
        affect: [0.06, 0.12]
        cues:
          - {appear: sands_crab, at: conch, scale: 0.7}
          - {ride: player, who: sands_crab, by: [0.3, -0.1]}
          - *cheer
        text: Something inside takes a polite hold of your ear.
  ask_dilly:
    action: Ask why she stayed
    reply: Everybody else went home. Why didn't you?
    areas: [sands]
    inputs: [dilly, whale: {floated: false}]
    outputs: [dilly, whale]
    hint: Everybody else went home at dusk.
    outcomes:
      looked_at_me:
        affect: [0.12, -0.03]
        text: >-
          "She looked at me," says Dilly. "Why did you come?" You tell her, and she nods. It is the same
          reason.
      nobody_waiting:
        affect: [-0.11, -0.07]
        text: >-
          "Nobody's sitting up for me," says Dilly. "It seemed a waste, with somebody sitting up for her."
      by_three:
        affect: [-0.07, 0.12]
        text: >-
          "Ask me after," says Dilly, with an eye on the sea. "Where we're standing is ten feet deep by
          morning."
  tell_dilly_of_da:
    action: Tell her about Da
    reply: That blue boat is my Da's.
    areas: [sands]
    inputs: [dilly, whale: {floated: false}]
    outputs: [dilly, whale]
    hint: Dilly has been watching the boats all night.
    outcomes:
      still_bailing:
        affect: [0.07, 0.04]
        text: {who: dilly, say: "The one that keeps going back for the others? He's not done yet, then."}
      low_in_the_water:
        affect: [-0.07, 0.04]
        text: {who: dilly, say: "She sat higher than that, at dusk. I wasn't going to say."}
  tell_dilly_of_tansy:
    action: Speak of the Widow
    reply: I came by Widow Tansy's. Do you know her?
    areas: [sands]
    inputs: [dilly, whale: {floated: false}]
    outputs: [dilly, whale]
    hint: Somebody in the town must buy Dilly's cockles.
    outcomes:
      sundays:
        affect: [0.06, -0.03]
        text:
          - who: dilly
            after: [snatch_oil, break_window, kick_goose]
            say: I know what you did there. The carter told me. She'll forgive it, if you go back and say so.
          - who: dilly
            say: >-
              She feeds me Sundays. If she let you have oil, you'll do, so here's a cockler's secret. See how
              long the first big one came after her first cry. They all do the same.
      two_cups:
        affect: [-0.05, -0.04]
        text:
          - who: dilly
            after: [snatch_oil, break_window, kick_goose]
            say: I know what you did there. The carter told me. As if she'd not had enough taken off her.
          - who: dilly
            say: >-
              She still lays two cups. You were good to her, so here's what her man taught me. See how long the
              first big one came after her first cry. They all do the same.
  douse_whale_anyway:
    action: Give her another pailful
    areas: [sands]
    inputs: [whale: {wet: true, floated: false}, bucket]
    outputs: [whale, bucket]
    hint: She cannot be too wet.
    hidden: true
    cues:
      - {face: player, to: whale}
      - {carry: bucket}
      - {pose: player, how: strike, seconds: 0.6}
      - {appear: sands_gush, at: player, by: [0.4, 0], height: 0.5, scale: 0.5, seconds: 0}
      - {pose: player, how: stand}
      - {move: sands_gush, to: whale, by: [0.6, 0.05], height: 0.7, hop: 0.8, scale: 1, seconds: 0.5}
      - *wetting
      - {sound: splash}
      - {vanish: sands_gush}
    outcomes:
      leans_into_it:
        affect: [0.06, -0.03]
        cues: [{pose: whale, how: rock, seconds: 0.9}, *lies_still]
        text: >-
          The whale leans into the water, like a cat into a hand. You fill the pail again.
      soon_gone:
        affect: [-0.04, -0.04]
        cues: [*smoke, *droop]
        text: >-
          The wind has the water off her almost as fast as you pour. You fill the pail again.
