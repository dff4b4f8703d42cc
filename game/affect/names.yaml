# The names that every pack can use. A pack's own `emotions` and `arcs` add to these and override them.

# Pleasure and arousal after Russell and Mehrabian (1977), from secondary copies of their table.
emotions:
  neutral: [0, 0]
  happy: [0.81, 0.51]
  excited: [0.62, 0.75]
  triumphant: [0.69, 0.57]
  hopeful: [0.51, 0.23]
  grateful: [0.64, 0.16]
  curious: [0.22, 0.62]
  astonished: [0.16, 0.88]
  relaxed: [0.68, -0.46]
  calm: [0.56, -0.31]
  sleepy: [0.20, -0.70]
  angry: [-0.51, 0.59]
  fearful: [-0.64, 0.60]
  terrified: [-0.62, 0.82]
  tense: [-0.33, 0.58]
  puzzled: [-0.41, 0.48]
  distressed: [-0.61, 0.28]
  guilty: [-0.57, 0.28]
  sad: [-0.63, -0.27]
  lonely: [-0.66, -0.43]
  bored: [-0.65, -0.62]

# Words for a rule's `feeling`, which the portrait knows how to show. The points are model-labelled.
feelings:
  joy: [0.8, 0.45]
  delight: [0.7, 0.55]
  triumph: [0.7, 0.65]
  thrill: [0.4, 0.8]
  wonder: [0.55, 0.35]
  amusement: [0.55, 0.3]
  pride: [0.6, 0.25]
  hope: [0.5, 0.2]
  gratitude: [0.6, 0.1]
  tenderness: [0.55, -0.15]
  relief: [0.5, -0.25]
  comfort: [0.55, -0.3]
  peace: [0.5, -0.45]
  quiet: [0.1, -0.35]
  resolve: [0.1, 0.35]
  excitement: [0.25, 0.6]
  alarm: [-0.2, 0.75]
  fright: [-0.45, 0.75]
  horror: [-0.75, 0.7]
  dread: [-0.55, 0.45]
  pain: [-0.6, 0.55]
  unease: [-0.3, 0.25]
  shame: [-0.6, 0.1]
  dismay: [-0.5, 0.2]
  pity: [-0.4, -0.1]
  longing: [-0.35, -0.15]
  weariness: [-0.3, -0.4]
  sorrow: [-0.6, -0.25]
  grief: [-0.8, -0.2]

# The first six are the story shapes of Reagan et al. (2016), in valence; the last three are shapes in
# arousal. The numbers are design choices.
arcs:
  rags_to_riches: [[-0.6, -0.3], [-0.4, 0.1], [-0.1, 0.4], [0.2, 0.1], [0.5, 0.5], [0.7, 0.2]]
  tragedy: [[0.5, 0.3], [0.4, -0.1], [0.1, 0.3], [-0.3, 0.6], [-0.6, 0.2], [-0.7, -0.4]]
  man_in_a_hole: [[0.4, 0], [-0.1, 0.4], [-0.6, 0.3], [-0.5, -0.4], [0.1, 0.1], [0.6, 0.3]]
  icarus: [[0, -0.3], [0.4, 0.2], [0.7, 0.6], [0.1, 0.7], [-0.5, 0.4], [-0.6, -0.3]]
  cinderella: [[-0.4, -0.3], [0.2, 0.1], [0.6, 0.4], [-0.1, 0.5], [-0.3, 0], [0.5, 0.3]]
  oedipus: [[0.3, 0], [-0.4, 0.3], [0, -0.2], [0.5, 0.2], [-0.1, 0.7], [-0.7, 0.1]]
  freytag: [[0.2, -0.4], [0, 0], [-0.3, 0.4], [-0.4, 0.8], [0.2, 0.2], [0.5, -0.6]]
  sawtooth: [[0.1, 0.3], [0.3, -0.2], [-0.3, 0.5], [0, 0], [-0.3, 0.8], [0.5, 0.4]]
  in_medias_res: [[-0.4, 0.6], [0, -0.1], [0.4, -0.5], [0.1, 0.1], [-0.3, 0.7], [0.4, 0.1]]

# What the title screen says of each.
gists:
  rags_to_riches: From the depths, a steady climb.
  tragedy: All is well, and then by degrees it is not.
  man_in_a_hole: Into trouble, and out again.
  icarus: A soaring rise, and a long fall.
  cinderella: Hope, a setback, and then the prize.
  oedipus: A fall, a false dawn, and ruin.
  freytag: Quiet, one great crisis, and quiet again.
  sawtooth: Scare after scare, each worse than the last.
  in_medias_res: Straight into danger, a lull, and then the storm.
