# One scout, one road, four states of mind: the worked example of Eva Hudlicka's "Affective Game Engines".
#
#   python main.py play --pack assets/examples/scout.yaml
#
# Send the scout off, walk along and watch. Then undo, and send her off in another frame of mind.
# The four send-offs differ only in what they stir. None of her own rules mentions a mood.
#
#   neutral   takes supplies, collects her friend, and they catch the raider
#   happy     is sure that she has enough, collects her friend, and they catch the raider
#   angry     wants neither supplies nor company, and fails alone
#   anxious   never sees the supplies, takes her friend for a foe and strikes him down, and fails alone
title: The Scout

items:
  person: {abstract: true, unique: true, spawnable: false, personality: {}}
  scout:
    name: Wren the scout
    isa: person
    sprite: gardener
    likes: {friend: 0.6, raider: -0.8}
    description: Her pack is nearly empty, and there is a raider up the road.
    talk:
      - {when: [scout: {sent: false}], say: '"Nearly out of everything, and a raider ahead. Say the word."'}
      - {when: [scout: {mood: anxious}], say: '"They are everywhere. Is that you? Stay back."'}
      - {when: [scout: {mood: hostile}], say: '"I need nothing and nobody."'}
      - {when: [scout: {mood: exuberant}], say: '"What a day to be out!"'}
      - '"One thing at a time."'
  friend: {name: Tam, isa: person, likes: {scout: 0.8}, sprite: porter, description: Wren's oldest friend.}
  raider: {name: Raider, isa: person, likes: {scout: -0.8}, sprite: pedlar, description: Too much for one.}
  supplies: {name: Supply chest, spawnable: false, sprite: chest, description: Food and rope.}

x-send-off: &send_off
  inputs: [scout: {sent: false}]
  outputs: [scout: {sent: true}]

rules:
  # What the player can do.
  send_neutral: {<<: *send_off, action: Just send her off}
  send_happy: {<<: *send_off, action: Give her good news, stirs: {scout: happy}}
  send_angry: {<<: *send_off, action: Insult her, stirs: {scout: angry}}
  send_anxious: {<<: *send_off, action: Frighten her, stirs: {scout: fearful}}

  # What the scout can do.
  resupply:
    actor: {who: scout, goal: provide}
    inputs: [supplies, scout: {sent: true, done: false}]
    outputs: [supplies: {open: true}, scout: {supplied: true}]
    text: Wren fills her pack.
  collect_friend:
    actor: {who: scout, goal: help}
    inputs: [friend: {down: false}, scout: {sent: true, done: false}]
    outputs: [friend, scout: {together: true}]
    text: '"Tam! Come with me."'
  strike_friend:
    actor: {who: scout, goal: confront}
    inputs: [friend, scout: {sent: true, done: false}]
    outputs: [friend: {down: true}, scout]
    stirs: {friend: distress}
    text: Someone looms up. Wren strikes first, and it is Tam who falls.
  capture:
    actor: {who: scout, goal: confront}
    inputs: [raider, scout: {together: true, done: false}]
    outputs: [raider: {caught: true}, scout: {done: true}]
    stirs: {raider: shame}
    text: Wren takes one side and Tam the other. The raider is caught.
  charge_alone:
    actor: {who: scout, goal: confront, risk: 0.1}
    inputs: [raider, scout: {sent: true, together: false, done: false}]
    outputs: [raider, scout: {done: true}]
    text: Alone, and with an empty pack, Wren is thrown back.

  # And her friend.
  fall_in:
    actor: {who: friend, goal: follow, when: [scout: {together: true, done: false}], pause: 12}
    inputs: [scout, friend]
    outputs: [scout, friend]
    repeatable: true
    text: '"Right behind you."'

areas:
  road:
    name: The Road
    objective: Send the scout off, and watch what she does
    goal: [scout: {sent: true}]
    scene: [scout, supplies, friend, raider]
    legend: {s: scout, c: supplies, f: friend, r: raider}
    map: |
      TTTTTTTTTTTTTTTTTTTT
      TT,,....%%....,,..TT
      T........c.........T
      T..................T
      T.@.:s:::::::::r:::>
      T..................T
      T..,,......f....,,.T
      TT....%%..........TT
      TTTTTTTTTTTTTTTTTTTT
