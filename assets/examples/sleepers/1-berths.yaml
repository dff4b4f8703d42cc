# The first room: a conversation, two deeds to think of, and a fork.
items:
  # Odile `follows` from the end of this room. Her properties say how far the talk has got.
  odile:
    name: Odile
    unique: true
    spawnable: false
    props: {cold: true}
    # A personality gives her a mood. Outcomes stir it, and it picks among faces/odile.*.png.
    personality: {openness: 0.3, extraversion: 0.2}
    description:
      - when: [odile: {cold: true}]
        say: "Berth 12: Odile Marsh, 71, piano tuner. She is in a thin gown, and shaking."
      - She wears the blanket like a duchess, and listens to everything with her head on one side.
    guesses:
      cloth:
        - {when: [odile: {cold: true}], say: '"That is a kind thought, but it would cover one knee."'}
        - You do her spectacles. "Good heavens," she says. "You're orange."
      spanner: '"I am seventy-one, dear. Nothing is going to tighten."'
      cell: She warms her hands on it, and gives it back.
    talk:
      - {when: [odile: {cold: true}], who: odile, say: "Oh, g-good. Staff. Forgive me, I c-can't talk for my teeth."}
      - when: [odile: {met: false}]
        who: odile
        say: "Odile Marsh. I tune pianos. And your ship, dear, has gone flat."
      - {when: [odile: {told: false}], who: odile, say: How long until we get there?}
      - when: [odile: {follows: false}]
        who: odile
        say: That is my Pia, next to mine. The glass has fogged, and I haven't dared to wipe it.
      - {when: [odile: {promised: true}], who: odile, say: "Come along, then. Tuck me in. It is what you are for."}
      - {when: [odile: {ready: true}], who: odile, say: "If I don't wake, and she does. Will you look after her?"}
      - {after: start_pump, who: odile, say: "I should like to say goodnight to Pia first."}
      - when: [pump]
        who: odile
        say: I have had my ear to those pipes. Whatever you do, don't begin with {pump.clue_2}.
      - {when: [tree, odile: {fed: false}], who: odile, say: "Nine days of toothpaste, Tuck. Are those pears?"}
      - {when: [piano: {open: false}], who: odile, say: "That crate has my name on it. I did the stencil myself."}
      - {when: [piano: {heard: false}], who: odile, say: "I can't play standing up. Not with these hips."}
      - {who: odile, say: "Do what you must, dear. Forty people come first."}
  blanket:
    carryable: true
    spawnable: false
    description: Orange wool, still in its folds. It was packed for the first night ashore.
  cot:
    name: Pia's berth
    spawnable: false
    description:
      - {when: [cot: {clear: false}], say: "Berth 13: Pia Marsh, 7. The glass is fogged over. It wants a good wipe."}
      - {after: start_pump, say: "Frost on the glass again, as there should be. Odile keeps looking this way."}
      - Seven years old for sixty years. One front tooth is halfway in.
    guesses:
      spanner: Not a bolt of this one. Not while she is in it.
      blanket: She needs to be colder, not warmer. Somebody else is shivering.
  berth:
    name: Odile's berth
    spawnable: false
    description:
      - {when: [berth: {shut: true}], say: She sleeps with her head on one side.}
      - {after: close_lid, say: It is only a box now.}
      - {after: start_pump, say: It has power again. Whether a berth will take the same person twice is not known.}
      - Open, and dark. When the power ran short, the ship woke the oldest first.
  puddle: {spawnable: false, description: Meltwater.}
  frost: {spawnable: false, description: Good clean frost.}
  board:
    name: status board
    spawnable: false
    description:
      - {after: start_pump, say: "ROW NINE: COLD. PUMP: RUNNING. TO GO: 41 YEARS."}
      - "ROW NINE: 40 BERTHS, WARMING. PUMP: STOPPED, NEEDS 3 CELLS. TO GO: 41 YEARS."

rules:
  # A `hidden` deed is not on the prompt: the player thinks of using the blanket on her.
  wrap_odile:
    action: Wrap her up
    areas: [berths]
    inputs: [odile: {cold: true}, blanket]
    outputs: [odile: {cold: false}]
    hidden: true
    hint: She is too cold to talk.
    hints: [There is a blanket by the linen shelves. Use it on her.]
    cues:
      - {carry: blanket}
      - {pose: player, how: jump, seconds: 0.9}
      - {sound: cloth}
      - {vanish: blanket, seconds: 0}
      - reveal
      - {pose: player, how: stand}
    # The player chooses the deed, and the story chooses one of these.
    outcomes:
      laughs:
        affect: [0.2, 0]
        feeling: tenderness
        stirs: {odile: joy}
        cues: [{pose: odile, how: rock, seconds: 1.2}, {say: Ha!, who: odile}]
        text: You can only reach by jumping. It lands on her head. From under it comes a rusty, delighted laugh.
      siren:
        affect: [-0.1, 0.25]
        feeling: alarm
        stirs: {odile: fear}
        cues: [{sound: alarm}, {light: board, how: flash, colour: "#ff4030", size: 12}, {pose: odile, how: tremble}]
        text: As she pulls it round her, a siren starts. She grips your aerial. "That's new," she says. "That's worse."
      too_long:
        affect: [-0.12, -0.15]
        feeling: pity
        stirs: {odile: sad}
        cues: [{pose: odile, how: slump, seconds: 1.2}]
        text: She takes a long time to notice it. "I knocked on all the lids," she says. "I knew it was silly."

  # A rule with a `reply` is offered as the player's words, when they talk to its first input.
  greet:
    action: Give your name
    areas: [berths]
    inputs: [odile: {cold: false, met: false}]
    outputs: [odile: {met: true}]
    reply: I am Tuck. You should be asleep.
    hint: She can talk now.
    text:
      - pages:
          - who: odile
            say: "Nine days I've been up. She used to hum an A, this ship. Now listen. A pump has stopped."
          - {who: odile, say: "My granddaughter is in this row. Tell me, Tuck. How long until we get there?"}
  # Two replies do the same work, so the player has a choice. The epilogue remembers which.
  tell_truth:
    action: Give her the number
    areas: [berths]
    inputs: [odile: {met: true, told: false}]
    outputs: [odile: {told: true}]
    reply: Forty-one years.
    hint: She has asked you a question.
    outcomes:
      game:
        affect: [0.15, 0.05]
        feeling: hope
        stirs: {odile: joy}
        text:
          who: odile
          say: "Then I'm early. I have never been early for anything. Let me see Pia, and we'll mend it."
      frightened:
        affect: [-0.1, 0.2]
        feeling: unease
        stirs: {odile: fear}
        cues: [{pose: odile, how: tremble, seconds: 1}]
        text: {who: odile, say: "And how long have they got, with no pump? Don't. Wipe Pia's glass. Quickly."}
      counts:
        affect: [-0.2, -0.12]
        feeling: sorrow
        stirs: {odile: sad}
        cues: [{pose: odile, how: bow, seconds: 1}]
        text: {who: odile, say: "I should be a hundred and twelve. No, I shan't manage that. Let me see Pia's face."}
  tell_gently:
    action: Spare her the number
    areas: [berths]
    inputs: [odile: {met: true, told: false}]
    outputs: [odile: {told: true}]
    reply: A while yet. You will not wait alone.
    hint: She has asked you a question.
    outcomes:
      touched:
        affect: [0.15, 0.05]
        feeling: tenderness
        stirs: {odile: joy}
        text: {who: odile, say: "Somebody brought you up nicely. Let me see Pia, and then we'll mend your ship."}
      sharp:
        affect: [-0.1, 0.2]
        feeling: unease
        stirs: {odile: fear}
        cues: [{pose: odile, how: tremble, seconds: 1}]
        text: {who: odile, say: "They haven't got a while. The lids are dripping. Wipe Pia's glass. Quickly."}
      knows:
        affect: [-0.2, -0.12]
        feeling: sorrow
        stirs: {odile: sad}
        cues: [{pose: odile, how: bow, seconds: 1}]
        text: {who: odile, say: "That is how the doctor put it, with my husband. I should like to see Pia's face."}

  wipe_glass:
    action: Wipe the glass
    areas: [berths]
    inputs: [cot: {clear: false}, cloth, odile: {told: true}]
    outputs: [odile: {follows: true}, cot: {clear: true}, cloth]
    hidden: true
    not_yet: {when: [cot: {clear: false}], say: The sleepers can wait one minute. See to the one who is awake.}
    hint: Odile wants to see Pia's face.
    hints: [Use your cloth on Pia's berth.]
    cues:
      - {move: odile, to: cot, by: [1.1, 0.4], meanwhile: true}
      - {move: player, to: cot, by: [-0.9, 0.4]}
      - {face: player, to: cot}
      - {carry: cloth}
      - {pose: player, how: pull}
      - {sound: cloth}
      - {gesture: hold, text: Wipe, seconds: 1.5}
      - reveal
      - {pose: player, how: stand}
    outcomes:
      smiling:
        affect: [0.2, 0.1]
        feeling: hope
        stirs: {odile: joy}
        cues: [{light: cot, colour: "#fff0d0", size: 4}, {pose: odile, how: reach, seconds: 1}]
        text:
          - pages:
              - A small face, smiling at something. "That's the one about the horse," says Odile. "Right. Which way?"
              - &two_doors The pump will need cells. There is one in the garden and one in the hold, and time for
                only one of them.
      stirring:
        affect: [-0.15, 0.25]
        feeling: fright
        stirs: {odile: fear}
        cues: [{sound: alarm}, {shake: cot}, {light: cot, colour: "#ffa898", size: 4}, {pose: odile, how: tremble}]
        text:
          - pages:
              - Behind the glass, an eyelid moves. She is thawing. They all are. Odile is already looking for the door.
              - *two_doors
      handprint:
        affect: [-0.15, -0.12]
        feeling: longing
        stirs: {odile: sad}
        cues: [{pose: odile, how: bow, seconds: 1}, {burst: tears, at: odile}]
        text:
          - pages:
              - Odile lays her hand on the glass, over the small one. "I said I'd be the first thing she saw."
              - *two_doors

areas:
  berths:
    name: Row Nine
    tiled: maps/berths.tmx
    indoors: true
    exit_barrier: hatch
    scene: [odile, cot, berth, board, blanket]
    goal: {odile: {follows: true}}
    objective: See to the passenger
    checklist:
      - {say: Stop her shivering, when: [odile: {cold: false}]}
      - {say: Talk with her, when: [odile: {told: true}], after: wrap_odile}
      - {say: Let her see Pia, when: [cot: {clear: true}], after: [tell_truth, tell_gently]}
    target: [0.36, 0.13]
    tolerance: 0.15
    # A fork: the map has an exit object named after each, and the player chooses by walking.
    exits: [{to: garden, name: The garden}, {to: hold, name: The hold}]
    intro: Row Nine is dripping. It should never drip. One lid stands open, and a woman is shivering beside it.
    intro_cues: [{sound: boot}, {shake: player}, {say: "Hmm, hm-hmm...", who: odile}]
    outro: You lead the way. Behind you come two slippers, and the humming.
    # Dressing is seen while its conditions hold. The last area comes back here, and shows the change.
    dressing:
      - {light: board, colour: "#ffb090", size: 4, before: start_pump}
      - {appear: puddle, at: [3, 4.2], before: start_pump}
      - {appear: puddle#2, at: [10.4, 4.3], before: start_pump}
      - {appear: puddle#3, at: [13, 7.2], before: start_pump}
