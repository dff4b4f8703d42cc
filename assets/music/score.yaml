# The Lamplighter's Air, and the small sounds. Notes are degrees of the scale, so they suit any mode.
# See docs/sound.md.
version: 1
tonic: 62 # D, as a MIDI number
beats: 3
tempo: [62, 138] # at arousal -1 and 1

# From the darkest up; each holds from its valence on. A mode gives each role in the harmony the degree of
# a chord's root, and so steers round its own diminished triad and towards the chords that give it its colour.
modes:
  phrygian: {valence: -1, scale: [0, 1, 3, 5, 7, 8, 10], chords: {home: 1, lift: 2, shade: 6, far: 3, turn: 7}}
  aeolian: {valence: -0.6, scale: [0, 2, 3, 5, 7, 8, 10], chords: {home: 1, lift: 4, shade: 6, far: 3, turn: 7}}
  dorian: {valence: -0.2, scale: [0, 2, 3, 5, 7, 9, 10], chords: {home: 1, lift: 4, shade: 4, far: 3, turn: 7}}
  mixolydian: {valence: 0.08, scale: [0, 2, 4, 5, 7, 9, 10], chords: {home: 1, lift: 4, shade: 6, far: 1, turn: 7}}
  ionian: {valence: 0.35, scale: [0, 2, 4, 5, 7, 9, 11], chords: {home: 1, lift: 4, shade: 6, far: 3, turn: 5}}

# A bar is its role, then the tune as [degree, beats]. What is left of the bar is a breath.
phrases:
  question:
    - [home, [[1, 1], [5, 1.5], [3, 0.5]]]
    - [lift, [[6, 1.5], [5, 0.5], [4, 1]]]
    - [home, [[5, 1], [3, 1.5], [1, 0.5]]]
    - [turn, [[2, 2]]]
  answer:
    - [home, [[1, 1], [5, 1.5], [3, 0.5]]]
    - [shade, [[6, 1.5], [7, 0.5], [8, 1]]]
    - [turn, [[7, 1], [5, 1], [2, 1]]]
    - [home, [[1, 2.5]]]
  climb:
    - [lift, [[4, 1], [8, 1.5], [6, 0.5]]]
    - [turn, [[9, 1.5], [8, 0.5], [7, 1]]]
    - [far, [[10, 1], [7, 1], [5, 1]]]
    - [shade, [[6, 2]]]
  descent:
    - [lift, [[4, 1], [6, 1.5], [4, 0.5]]]
    - [home, [[5, 1.5], [4, 0.5], [3, 1]]]
    - [lift, [[4, 1.5], [3, 0.5], [4, 1]]]
    - [turn, [[2, 2]]]
  wander:
    - [shade, [[8, 3]]]
    - [far, [[5, 2], [3, 1]]]
    - [lift, [[4, 2], [6, 1]]]
    - [home, [[5, 2.5]]]
  linger:
    - [shade, [[6, 2], [8, 1]]]
    - [lift, [[6, 1], [4, 2]]]
    - [turn, [[2, 2], [0, 1]]]
    - [home, [[1, 2.5]]]

# Each phrase in turn, and who has the tune. With nobody, the accompaniment goes on alone.
form: [
  [question, flute], [answer, flute], [climb, flute], [descent, flute], [question, celesta], [answer, flute],
  [wander, null], [linger, null], [wander, celesta], [linger, celesta],
  [question, celesta], [answer, celesta], [climb, flute], [descent, celesta], [question, flute], [answer, flute],
  [wander, flute], [linger, null], [climb, null], [descent, null],
]

# From the stillest up; each holds from its arousal on. A part is its instrument, its lowest note counted
# from the tonic in semitones, and its notes as [beat, which note of the chord, beats].
textures:
  - arousal: -1
    parts:
      - [bass, -24, [[0, 0, 3]]]
      - &held [strings, -10, [[0, 0, 3], [0, 1, 3], [0, 2, 3]]]
      - [harp, -12, [[1, 1, 2], [2, 2, 1]]]
  - arousal: -0.3
    parts:
      - [bass, -24, [[0, 0, 3]]]
      - *held
      - [harp, -12, [[0, 0, 1], [0.5, 1, 1], [1, 2, 1], [2, 3, 1]]]
  - arousal: 0.15
    parts:
      - [bass, -24, [[0, 0, 2], [2, 2, 1]]]
      - *held
      - &rippling [harp, -12, [[0, 0, 1], [0.5, 1, 0.5], [1, 2, 1], [1.5, 3, 0.5], [2, 2, 1], [2.5, 1, 0.5]]]
  - arousal: 0.45
    parts:
      - [bass, -24, [[0, 0, 1], [1, 2, 1], [2, 0, 1]]]
      - *rippling
      - [harp, -5, [[1, 0, 0.5], [1, 1, 0.5], [2, 0, 0.5], [2, 1, 0.5]]]
      - [drum, -19, [[0, 0, 0.5], [1, 2, 0.5], [2, 2, 0.5], [2.5, 2, 0.5]]]

# An instrument, degrees, the seconds between them, and how loud.
cues:
  move: [bell, [12], 0.03, 0.45]
  choose: [bell, [8, 12], 0.035, 0.6]
  page: [bell, [5], 0.05, 0.6]
  take: [bell, [8, 10, 15], 0.05, 1]
  drop: [harp, [1, -2], 0.07, 1.2]
  hint: [celesta, [12, 15], 0.1, 0.45]
  open: [celesta, [1, 5, 8, 9, 12], 0.11, 0.55]
  undo: [bell, [9, 5, 2], 0.05, 0.8]
  trouble: [harp, [0, -3], 0.13, 1.4]
  glad: [celesta, [5, 8, 10, 12], 0.09, 0.6]
  sad: [harp, [8, 5, 3, 1], 0.12, 1.3]
  plain: [harp, [1, 5], 0.09, 1.3]

# The instrument for a step on each tile.
steps: {grass: grass, flowers: grass, path: earth, sand: sand, planks: wood, paving: stone}
