# The tables behind characters. A pack's `minds` adds rows to these and overrides them.
# Points are [pleasure, arousal, dominance].

# The resting mood from the Big Five, after ALMA (Gebhard 2005), from secondary copies. ALMA's two
# neuroticism terms fit emotional stability, so their signs are turned round here.
resting:
  pleasure: {extraversion: 0.21, agreeableness: 0.59, neuroticism: -0.19}
  arousal: {openness: 0.15, agreeableness: 0.30, neuroticism: 0.57}
  dominance: {openness: 0.25, conscientiousness: 0.17, extraversion: 0.60, agreeableness: -0.32}

# The names of the eight octants.
moods:
  neutral: [0, 0, 0]
  exuberant: [0.5, 0.5, 0.5]
  dependent: [0.5, 0.5, -0.5]
  relaxed: [0.5, -0.5, 0.5]
  docile: [0.5, -0.5, -0.5]
  hostile: [-0.5, 0.5, 0.5]
  anxious: [-0.5, 0.5, -0.5]
  disdainful: [-0.5, -0.5, 0.5]
  bored: [-0.5, -0.5, -0.5]

emotions:
  # ALMA's emotions.
  admiration: [0.5, 0.3, -0.2]
  anger: [-0.51, 0.59, 0.25]
  disliking: [-0.4, 0.2, 0.1]
  disappointment: [-0.3, 0.1, -0.4]
  distress: [-0.4, -0.2, -0.5]
  fear: [-0.64, 0.60, -0.43]
  fears_confirmed: [-0.5, -0.3, -0.7]
  gloating: [0.3, -0.3, -0.1]
  gratification: [0.6, 0.5, 0.4]
  gratitude: [0.4, 0.2, -0.3]
  happy_for: [0.4, 0.2, 0.2]
  hate: [-0.6, 0.6, 0.3]
  hope: [0.2, 0.2, -0.1]
  joy: [0.4, 0.2, 0.1]
  liking: [0.40, 0.16, -0.24]
  love: [0.3, 0.1, 0.2]
  pity: [-0.4, -0.2, -0.5]
  pride: [0.4, 0.3, 0.3]
  relief: [0.2, -0.3, 0.4]
  remorse: [-0.3, 0.1, -0.6]
  reproach: [-0.3, -0.1, 0.4]
  resentment: [-0.2, -0.3, -0.2]
  satisfaction: [0.3, -0.2, 0.4]
  shame: [-0.3, 0.1, -0.6]
  # After Russell and Mehrabian (1977), from secondary copies.
  happy: [0.81, 0.51, 0.46]
  excited: [0.62, 0.75, 0.38]
  triumphant: [0.69, 0.57, 0.63]
  hopeful: [0.51, 0.23, 0.14]
  grateful: [0.64, 0.16, -0.21]
  curious: [0.22, 0.62, -0.01]
  astonished: [0.16, 0.88, -0.15]
  relaxed: [0.68, -0.46, 0.06]
  angry: [-0.51, 0.59, 0.25]
  fearful: [-0.64, 0.60, -0.43]
  terrified: [-0.62, 0.82, -0.43]
  distressed: [-0.61, 0.28, -0.36]
  guilty: [-0.57, 0.28, -0.34]
  sad: [-0.63, -0.27, -0.33]
  lonely: [-0.66, -0.43, -0.32]
  bored: [-0.65, -0.62, -0.33]

# Everything below is a design choice.

# Seconds: the life of a full emotion; the time in which a mood is pulled, is pushed and returns by a
# distance of 1. ALMA's own times would barely move a mood in a short game.
times: {emotion: 20, pull: 8, push: 60, return: 120}

# What a witness feels.
witness:
  friend_helped: happy_for
  friend_harmed: pity
  friend_lost: sad
  foe_helped: resentment
  foe_harmed: gloating

# `shift` is added to the mood at full strength. `rise` and `decay` are seconds from none to full, and back.
influences:
  fatigue: {kind: physical, shift: [-0.15, -0.4, -0.1], rise: 90, decay: 45}
  hunger: {kind: physical, shift: [-0.3, 0.15, 0], rise: 120, decay: 10}
  illness: {kind: physical, shift: [-0.45, -0.25, -0.3], rise: 30, decay: 15}
  cold: {kind: physical, shift: [-0.25, 0.1, -0.1], rise: 40, decay: 20}
  warmth: {kind: physical, shift: [0.25, -0.15, 0], rise: 15, decay: 30}
  medicine: {kind: chemical, shift: [0.2, -0.25, 0.1], rise: 8, decay: 90}
  drink: {kind: chemical, shift: [0.35, -0.25, 0.3], rise: 6, decay: 120}
  freedom: {kind: psychological, shift: [0.2, 0.1, 0.45], rise: 5, decay: 90}
  hostility: {kind: psychological, shift: [-0.3, 0.35, -0.2], rise: 8, decay: 30}
  familiarity: {kind: psychological, shift: [0.2, -0.2, 0.15], rise: 30, decay: 30}

weather:
  clear: {}
  wind: {cold: 0.3}
  rain: {cold: 0.6}
  fog: {cold: 0.3, hostility: 0.2}
  storm: {cold: 0.8, hostility: 0.6}

# Each row holds from its hour until the next row's.
hours:
  0: {fatigue: 0.7}
  6: {hunger: 0.3}
  8: {}
  12: {hunger: 0.4}
  13: {}
  18: {hunger: 0.4}
  20: {fatigue: 0.3}

# The parameters of thought, after Hudlicka's MAMID. Each is a weighted sum, kept from 0 to 1.
thought:
  span: {base: 0.9, arousal: -0.3}
  focus: {anxiety: 0.85, anger: 0.2}
  threat: {anxiety: 1, neuroticism: 0.15}
  ill_will: {anger: 0.6, agreeableness: -0.15}
  caution: {base: 0.6, anger: -0.7, anxiety: 0.3, conscientiousness: 0.2}
  confidence: {base: 0.3, happiness: 0.7, anger: 0.3, anxiety: -0.3, sadness: -0.3}
  sociability: {base: 0.5, happiness: 0.5, anger: -0.7, anxiety: -0.3, sadness: -0.4, extraversion: 0.2}
  noise: {base: 0.25, arousal: 0.4}

# How each goal moves a character, and its appeal: a weighted sum of the parameters above and of what
# the one it concerns is taken for.
goals:
  flee: {move: away, base: -0.6, foe: 0.6, threat: 0.8, caution: 0.2, confidence: -0.4, ill_will: -0.5}
  refuse: {move: back, base: -0.2, foe: 0.6, friend: -0.5, ill_will: 0.6, sociability: -0.2}
  confront: {move: toward, base: -0.5, foe: 0.9, friend: -0.5, ill_will: 0.6, confidence: 0.2}
  help: {move: toward, base: -0.5, friend: 0.7, stranger: 0.1, sociability: 0.8}
  follow: {move: after, base: -0.5, friend: 0.6, sociability: 0.6}
  provide: {move: toward, base: 0.5, caution: 0.9, confidence: -1.1}
  wander: {move: about, base: 0.2, sociability: 0.2, threat: -0.5}
  remark: {move: stay, base: 0.35}
