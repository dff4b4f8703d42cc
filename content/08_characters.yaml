# What the people and animals do of their own accord: see docs/characters.md.
#
# Nobody here is told when to run or to sulk. Each rule names a goal, and the mood that the player has put
# them in decides whether it appeals. None changes a property or the player's affect, so no puzzle
# depends on one.

rules:
  fawn_keeps_close:
    actor: {who: fawn, goal: remark, pause: 75}
    areas: [ferry, market, chapel, cliffs, sands, lighthouse]
    inputs: [player, fawn: {follows: true}]
    outputs: [fawn]
    repeatable: true
    text:
      - {when: [player: {boats: lost}], say: She stands close against you.}
      - {when: [lighthouse], say: She sniffs the sea.}
      - {when: [fawn: {mood: anxious}], say: "She trembles against you."}
      - {when: [fawn: {mood: bored}], say: "She lags behind."}
      - {when: [false_fire], say: She shuns the edge.}
      - {when: [whale], say: She prints the sand.}
      - {when: [bell], say: She keeps an ear on you.}
      - {when: [goose], say: She noses for crumbs.}
      - {when: [fawn: {mood: exuberant}], say: She kicks up her heels at nothing.}
      - {when: [fawn: {regard: friend}], say: She nudges your hand.}
      - Her white ear turns this way and that.

  odo_backs_off:
    actor: {who: odo, goal: flee, within: 3}
    areas: [ferry]
    inputs: [player, odo: {won_by: threat}]
    outputs: [odo]
    repeatable: true
    text: '"Stay where you are!"'
  odo_turns_away:
    actor: {who: odo, goal: refuse, within: 3}
    areas: [ferry]
    inputs: [player, odo: {won_by: threat}]
    outputs: [odo]
    repeatable: true
    text: '"I''ve nothing more to say to you."'
  odo_sees_you_off:
    actor: {who: odo, goal: follow, pause: 60}
    areas: [ferry]
    inputs: [player, odo: {willing: true}]
    outputs: [odo]
    repeatable: true
    text: '"Hold on. I''ll walk you down."'
  otter_romps:
    actor: {who: otter, goal: wander, pause: 8}
    areas: [ferry]
    inputs: [otter: {caught: true}]
    outputs: [otter]
    repeatable: true
    text: Eee-eee!

  pip_tags_along:
    actor: {who: pip, goal: follow, pause: 45}
    areas: [market]
    inputs: [player, pip]
    outputs: [pip]
    repeatable: true
    text:
      - {when: [town_gate: {open: false}], say: '"This way."'}
      - '"Stick by me."'
  pip_will_not_speak:
    actor: {who: pip, goal: refuse, within: 3}
    areas: [market]
    inputs: [player: {hard: true}, pip]
    outputs: [pip]
    repeatable: true
    text:
      - {after: [comfort_pip, clown_for_pip], say: '"I heard what you did, mind."'}
      - '"I''ve nothing to say to you."'
  goose_bolts:
    actor: {who: goose, goal: flee, within: 3, pause: 4}
    areas: [market]
    inputs: [player, goose: {moved: true, hooded: false, resting: false}]
    outputs: [goose]
    repeatable: true
    text: Honk! Honk-honk!
  goose_charges:
    actor: {who: goose, goal: confront, within: 6, pause: 12}
    areas: [market]
    inputs: [player, goose: {moved: true, hooded: false, resting: false, hurt: false}]
    outputs: [goose]
    repeatable: true
    text: Hsssss!
  goose_escorts:
    actor: {who: goose, goal: follow, pause: 40}
    areas: [market]
    inputs: [player, goose: {moved: true, hooded: false, resting: false}]
    outputs: [goose]
    repeatable: true
    text: The goose follows at a distance, keeping an eye on you.

  goat_roams:
    actor: {who: goat, goal: wander, pause: 10}
    areas: [chapel]
    inputs: [goat: {loose: true}]
    outputs: [goat]
    repeatable: true
    text: Meh-eh-eh.

  corvin_shrinks:
    actor: {who: corvin, goal: flee, within: 3}
    areas: [cliffs]
    inputs: [player, corvin: {haunted: true}]
    outputs: [corvin]
    repeatable: true
    text: '"Keep away from me!"'
  corvin_threatens:
    actor: {who: corvin, goal: confront, risk: 0.2, within: 5, pause: 30}
    areas: [cliffs]
    inputs: [player, corvin: {bested: true}]
    outputs: [corvin]
    repeatable: true
    text: '"You''d no right to her name. Go on. Get over, if you''re going."'

  dilly_lends_a_hand:
    actor: {who: dilly, goal: help, pause: 60}
    areas: [sands]
    inputs: [player, dilly, whale: {floated: false}]
    outputs: [dilly, whale]
    repeatable: true
    text:
      - {when: [whale: {loose: false}], say: '"There''s still that net."'}
      - {when: [whale: {wet: false}], say: '"She needs salt water on her."'}
      - {when: [sandbar: {dug: false}], say: '"Now the sandbar."'}
      - '"Ready when you are."'

  isbel_comes_over:
    actor: {who: isbel, goal: help, pause: 60}
    areas: [lighthouse]
    inputs: [player, isbel: {helping: true}]
    outputs: [isbel]
    repeatable: true
    text:
      - {when: [lighthouse: {lit: true}, player: {late: true}], say: '"Oh, child."'}
      - {when: [lighthouse: {lit: true}], say: '"Look at it. Only look."'}
      - {when: [great_lamp: {clear: false}], say: '"There''s still the lens."'}
      - {when: [great_lamp: {wicked: false}], say: '"It wants a wick yet."'}
      - {when: [great_lamp: {filled: false}], say: '"It needs oil, child."'}
      - {when: [great_lamp: {freed: false}], say: '"Only the winch now."'}
      - {when: [great_lamp: {hailed: false}], say: '"Call to them, child."'}
      - '"Light it!"'
