# The return: `place` plays this area in the first room, with its things as the player left them.
items:
  fork:
    name: tuning fork
    carryable: true
    spawnable: false
    kept: true
    description: Her A. The stem is worn to the shape of a thumb.

rules:
  say_goodnight:
    action: Let Odile say goodnight
    areas: [home]
    inputs: [cot, odile: {ready: false}]
    outputs: [odile: {ready: true}, cot]
    tried_with: [cloth]
    hint: Odile wants to say goodnight to Pia.
    cues:
      - {move: player, to: cot, by: [-1, 0.4]}
      - {face: player, to: cot}
      - {sound: cloth}
      - {carry: cloth}
      - {pose: player, how: pull}
      - {move: odile, to: cot, by: [1, 0.4], seconds: 1.5}
      - {pose: player, how: stand}
    outcomes:
      hums:
        affect: [0.15, 0]
        feeling: tenderness
        stirs: {odile: joy}
        cues: [{sound: piano}, {pose: odile, how: rock, seconds: 2.5}]
        text: She hums the bedtime tune through the glass, and draws a horse in the new frost. Then she turns to you.
      no_time:
        affect: [-0.1, 0.25]
        feeling: dread
        stirs: {odile: fear}
        cues: [{sound: alarm}, {shake: berth}, {pose: odile, how: tremble, seconds: 1}]
        text: She has time for one kiss, and the glass nearly keeps it. Her own lid is starting to ice.
          She turns to you.
      frosts_over:
        affect: [-0.15, -0.12]
        feeling: longing
        stirs: {odile: sad}
        outputs: [odile: {ready: true}, cot: {frosted: true}]
        cues: [{wait: 1}, reveal, {pose: odile, how: bow, seconds: 1.5}]
        text: She watches until the frost has covered the chin, the nose, the fringe. Then she turns to you.

  promise:
    areas: [home]
    inputs: [odile: {ready: true, promised: false}]
    outputs: [odile: {promised: true}, fork]
    reply: I will watch over her. I promise.
    affect: [0.08, -0.04]
    feeling: tenderness
    hint: Odile has something to ask you.
    cues: &gift
      - {move: player, to: [8, 4.3], meanwhile: true}
      - {move: odile, to: [9.3, 4.3]}
      - {face: player, to: odile}
      - {face: odile, to: player}
      - {carry: fork, who: odile}
      - {sound: fork}
      - {pose: odile, how: bow, seconds: 1}
      - {carry: fork}
    text: {who: odile, say: "Then take my tuning fork. If ever the ship goes flat again, you'll know. Now, the lid."}
  be_honest:
    areas: [home]
    inputs: [odile: {ready: true, promised: false}]
    outputs: [odile: {promised: true}, fork]
    reply: I have one cell. I can only promise to be there.
    affect: [0.08, -0.04]
    feeling: tenderness
    hint: Odile has something to ask you.
    cues: *gift
    text: {who: odile, say: "That is all it ever is, dear. Take my tuning fork, for her. Now, the lid."}

  # The biggest event has the biggest changes. Where Odile sleeps she is not an output, so she leaves the room.
  close_lid:  # check: allow consumes-character
    action: Tuck her in
    areas: [home]
    inputs: [berth: {tried: false}, odile: {promised: true}]
    outputs: [berth: {tried: true, shut: true}]
    hint: It is time to close Odile's berth.
    cues:
      - {move: player, to: berth, by: [-1, 0.6]}
      - {move: odile, to: berth, by: [0, 0.1]}
      - {pose: player, how: pull}
      - {gesture: hold, text: Close the lid}
      - {sound: hiss}
      - {vanish: odile}
      - {pose: berth, props: {shut: true}}
      - {pose: player, how: stand}
      - {wait: 1}
    outcomes:
      sleeps:
        affect: [0.5, 0.15]
        feeling: joy
        cues: [{sound: fork}, {light: berth, colour: "#d0ffd8", size: 6}, {pose: player, how: dance, seconds: 2}]
        text: '"Wake me for the view," she says. The lamp goes green at the first try. She is asleep in the middle of a
          smile, and it will keep.'
      by_a_hair:
        affect: [0.65, -0.55]
        feeling: relief
        cues:
          - {sound: alarm}
          - {light: berth, colour: "#ff9888", size: 6}
          - {move: player, to: berth, by: [-0.5, 0.3]}
          - {pose: player, how: push, seconds: 1.8}
          - {sound: clunk}
          - {light: berth, colour: "#d0ffd8", size: 6, seconds: 1.5}
          - {pose: player, how: crouch}
        text: The lid jams on ice, an inch short. Four seconds. You put your one cell and your whole small weight behind
          it. Click. Green. The siren stops, and there is only the hum.
      stays:
        affect: [0.1, -0.3]
        feeling: peace
        stirs: {odile: relaxed}
        outputs: [berth: {tried: true}, odile, player: {stayed: true}] # picks backdrop/glad.stayed.png
        cues: [{sound: clunk}, {pose: berth, props: {shut: false}}, {appear: odile}, {move: odile, by: [0.3, 1]}]
        text: There is a knock from inside. "No," she says, climbing out. "Somebody should listen to that pump. And you
          have been on your own long enough."
      will_not_take:
        affect: [-0.55, -0.25]
        feeling: grief
        stirs: {odile: sad}
        outputs: [berth: {tried: true}, odile]
        cues:
          - {sound: power_down}
          - {wait: 1}
          - {pose: berth, props: {shut: false}}
          - {appear: odile}
          - {move: odile, to: cot, by: [-1, 0.5], seconds: 2}
          - {pose: odile, how: slump, seconds: 1}
        text:
          - pages:
              - The lamp stays dark. You try eleven times. The berth is sound, but her heart is too old
                to be stopped twice.
              - who: odile
                say: "That will do, Tuck. You did it beautifully. Fetch me a chair, and put it next to Pia."

areas:
  home:
    name: Row Nine, Again
    place: berths
    goal: {berth: {tried: true}}
    objective: Put Odile to bed
    checklist:
      - {say: Let her say goodnight to Pia, when: [odile: {ready: true}]}
      - {say: Answer her, when: [odile: {promised: true}], after: say_goodnight}
      - {say: Close her berth, when: [berth: {tried: true}], after: [promise, be_honest]}
    target: [0.84, 0.3]
    tolerance: 0.15
    exits: []
    intro:
      - {after: start_pump/surge, say: Ice is racing along the floor of Row Nine. One berth is still open.}
      - after: start_pump/one_short
        say: The dripping has stopped. You go past berth 31 slowly. One lid is still open.
      - The dripping has stopped. Frost has come up all over Row Nine, like a meadow. One berth is still open.
    outro: You turn the lights down, and begin your round.
    ending_cues: [{fade: out, seconds: 1.5}]
    dressing:
      - {light: board, colour: "#d0fff0", size: 4}
      - {appear: frost, at: [3, 4.2]}
      - {appear: frost#2, at: [10.4, 4.3]}
      - {appear: frost#3, at: [13, 7.2]}
      - {appear: frost#4, at: [5.5, 4.1]}
      - {appear: frost#5, at: [13.5, 4.2]}
      - {appear: frost#6, at: [5, 8.8]}
