# What the music and the sounds are played on. See docs/sound.md.
version: 1
instruments:
  flute:
    partials: [[1, 1, 0.35], [2, 0.22, 0.6], [3, 0.09, 0.9], [4, 0.025, 1.2]]
    attack: 0.045
    release: 0.16
    vibrato: 0.004
    loudness: 0.17
  celesta:
    partials: [[1, 1, 1.6], [2, 0.3, 2.6], [4, 0.16, 6], [7.9, 0.025, 16]]
    attack: 0.005
    release: 0.5
    loudness: 0.21
  harp:
    partials: [[1, 1, 2.2], [2, 0.45, 3.6], [3, 0.2, 5.5], [4, 0.1, 8], [6, 0.03, 12]]
    attack: 0.005
    release: 0.25
    loudness: 0.11
  strings:
    partials: [[1, 0.7, 0], [1.003, 0.3, 0], [2.002, 0.26, 0], [2.997, 0.1, 0], [4.005, 0.04, 0]]
    attack: 0.4
    release: 0.45
    loudness: 0.035
  bass:
    partials: [[1, 1, 0.9], [2, 0.55, 1.5], [3, 0.2, 2.6], [4, 0.08, 4]]
    attack: 0.012
    release: 0.18
    loudness: 0.15
  drum:
    partials: [[1, 1, 20], [1.59, 0.5, 30], [2.3, 0.25, 44]]
    noise: [0.3, 900, 50]
    attack: 0.004
    release: 0.1
    loudness: 0.13
  bell:
    partials: [[1, 1, 6], [3, 0.25, 14]]
    attack: 0.005
    release: 0.2
    loudness: 0.13

  # Footfalls: a thud and a scuff.
  grass: {partials: [[1, 0.5, 50]], noise: [0.5, 2200, 34], attack: 0.014, release: 0.05, loudness: 0.05}
  earth: {partials: [[1, 1, 46]], noise: [0.6, 700, 46], attack: 0.006, release: 0.05, loudness: 0.06}
  sand: {partials: [[1, 0.2, 50]], noise: [0.6, 3200, 20], attack: 0.035, release: 0.08, loudness: 0.05}
  wood: {partials: [[1.5, 1, 34], [2.6, 0.6, 46], [4.1, 0.3, 70]], attack: 0.004, release: 0.05, loudness: 0.07}
  stone: {partials: [[3, 0.5, 80], [7.3, 0.4, 110]], noise: [0.6, 1800, 100], attack: 0.004, release: 0.03, loudness: 0.07}
