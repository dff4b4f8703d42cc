# A ferryman who must be calmed, his dog, his rival, and a hen who has a mind of her own.
items:
  folk: {abstract: true, unique: true, spawnable: false}
  ferryman:
    isa: folk
    personality: {openness: 0.4, conscientiousness: 0.8, extraversion: 0.6, agreeableness: 0.3, neuroticism: -0.4}
    likes: {dog: 0.9}
    talk:
      - {when: [ferryman: {regard: foe}], say: Go away.}
      - {when: [ferryman: {emotion: gratitude}], say: Bless you.}
      - {when: [ferryman: {mood: relaxed}], say: Fine day.}
      - Hm.
  dog: {isa: folk, personality: {}, feels: {sick: illness}}
  rival: {isa: folk, personality: {}, likes: {dog: -0.8}}
  hen: {isa: folk, personality: {}}
  stove: {spreads: warmth, spawnable: false}
  bun: {carryable: true, spawnable: false}
  fare: {carryable: true, spawnable: false}

rules:
  buy_fare: {inputs: ferryman, outputs: [fare, ferryman]}
  give_trinket: {inputs: ferryman, outputs: ferryman, stirs: {ferryman: {joy: 0.3}}}
  thank: {inputs: ferryman, outputs: ferryman, stirs: {ferryman: gratitude}}
  insult: {inputs: ferryman, outputs: ferryman, stirs: {ferryman: [anger, hate]}}
  pour: {inputs: ferryman, outputs: ferryman, influences: {ferryman: drink}}
  sober: {inputs: ferryman, outputs: ferryman, influences: {ferryman: {drink: -1}}}
  pet_dog: {inputs: dog, outputs: dog, stirs: {dog: joy}}
  kick_dog: {inputs: dog, outputs: dog, stirs: {dog: fear}}
  lose_dog: {inputs: dog, outputs: player}
  shoo_hen: {inputs: hen, outputs: hen, stirs: {hen: fear}, repeatable: true}
  feed_hen: {inputs: hen, outputs: hen, stirs: {hen: happy}}
  tease_hen: {inputs: hen, outputs: hen, stirs: {hen: anger}}
  hen_flees: &gesture
    actor: {who: hen, goal: flee, within: 3, pause: 2}
    inputs: [player, hen]
    outputs: hen
    repeatable: true
    text: Squawk!
  hen_follows: {<<: *gesture, actor: {who: hen, goal: follow}, text: Cluck.}
  hen_pecks: {<<: *gesture, actor: {who: hen, goal: confront, risk: 0.3}, text: Peck!}

areas:
  bank:
    goal: fare
    scene: [ferryman, dog, rival, hen]
    legend: {f: ferryman, d: dog, r: rival, h: hen, s: stove}
    map: |
      TTTTTTTTTTTTTTTTTTTTTTTT
      T.f.d.r................T
      T......................T
      T..@.....h.............>
      Ts.....................T
      T......................T
      TTTTTTTTTTTTTTTTTTTTTTTT
  isle:
    goal: [player: {rested: true}, ferryman]
    scene: ferryman
