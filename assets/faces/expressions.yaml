# Each expression is a point in pleasure, arousal and dominance, and the body and face worn there. See docs/faces.md.
version: 1
expressions:
  neutral:
    at: [0, 0, 0]
    pose: {smile: 0.3, width: 0.75, brows: 0.1}
  happy:
    at: [0.81, 0.51, 0.46]
    body: {stoop: -0.6, hop: 1}
    sign: note
    pose: {lids: 1, squint: 0.5, brows: 0.45, arch: 0.9, smile: 1, jaw: 0.72, width: 1.25, blush: 1, tilt: 4,
           ears: 0.7, pupils: 1.1}
  pleased:
    at: [0.4, 0.2, 0.1]
    body: {stoop: -0.3, hop: 0.3}
    pose: {lids: 0.95, squint: 0.25, brows: 0.25, arch: 0.7, smile: 0.9, width: 1.1, blush: 0.7, tilt: 2, ears: 0.4}
  grateful:
    at: [0.64, 0.16, -0.3]
    body: {lean: 0.3, hop: 0.3}
    sign: heart
    pose: {lids: 0.95, squint: 0.35, pupils: 1.1, brows: 0.3, worry: 0.4, arch: 0.5, smile: 0.9, blush: 1, tilt: 7}
  proud:
    at: [0.4, 0, 0.55]
    body: {stoop: -1, lean: -0.5}
    pose: {lids: 0.7, squint: 0.2, brows: 0.3, arch: 0.7, smile: 0.8, smirk: 0.25, chin: 0.7, ears: 0.6}
  relaxed:
    at: [0.68, -0.46, 0.06]
    body: {stoop: 0.2, lean: -0.5}
    pose: {lids: 0, brows: 0.2, worry: 0.15, arch: 0.8, smile: 0.75, width: 0.95, blush: 0.8, tilt: 8, chin: 0.3,
           ears: -0.2}
  calm:
    at: [0.35, -0.25, 0.05]
    body: {lean: -0.2}
    pose: {lids: 0.85, glare: -0.15, squint: 0.25, brows: 0.2, worry: 0.15, arch: 0.7, smile: 0.65, blush: 0.6, tilt: 4}
  sleepy:
    at: [0.2, -0.7, -0.4]
    body: {stoop: 0.7, lean: 0.6}
    sign: zzz
    pose: {lids: 0.2, brows: -0.1, worry: 0.2, smile: 0, jaw: 0.3, width: 0.4, tilt: 9, chin: -0.6, ears: -0.6}
  listless:
    at: [-0.4, -0.5, -0.4]
    body: {stoop: 0.5, lean: -0.3}
    sign: dots
    pose: {lids: 0.42, brows: -0.2, arch: 0, smile: -0.15, width: 0.75, blush: 0.2, tilt: -8, glance: -0.7, ears: -0.5}
  bored:
    at: [-0.65, -0.62, -0.33]
    body: {stoop: 0.6, lean: -0.5}
    sign: dots
    pose: {lids: 0.36, brows: -0.25, arch: 0, smile: -0.1, width: 0.75, blush: 0.1, tilt: -11, chin: -0.2,
           glance: -0.9, ears: -0.5}
  lonely:
    at: [-0.66, -0.43, -0.32]
    body: {stoop: 0.9, lean: 0.8}
    pose: {lids: 0.65, glare: -0.6, pupils: 1.1, worry: 0.8, arch: -0.2, smile: -0.7, width: 0.8, blush: 0.2,
           tilt: 3, chin: -0.7, ears: -0.9}
  sad:
    at: [-0.63, -0.27, -0.33]
    body: {stoop: 1, lean: 1}
    sign: tear
    pose: {lids: 0.75, glare: -0.7, squint: 0.1, pupils: 1.05, worry: 1, arch: -0.4, smile: -1, width: 0.9,
           tears: 1, blush: 0.3, tilt: 5, chin: -0.8, ears: -1}
  downcast:
    at: [-0.35, -0.15, -0.35]
    body: {stoop: 0.7, lean: 0.6}
    pose: {lids: 0.75, glare: -0.5, pupils: 1.1, worry: 0.75, arch: -0.1, smile: -0.65, width: 0.8, blush: 0.3,
           tilt: 3, chin: -0.5, ears: -0.7}
  ashamed:
    at: [-0.3, 0.1, -0.6]
    body: {stoop: 1, lean: 0.5}
    pose: {lids: 0.7, glare: -0.4, worry: 0.75, arch: 0, smile: -0.45, width: 0.6, blush: 1, tilt: 5, chin: -1,
           glance: -0.5, ears: -0.9}
  worried:
    at: [-0.35, 0.3, -0.25]
    body: {stoop: 0.4, lean: -0.3, shiver: 0.4}
    sign: sweat
    pose: {lids: 1, glare: -0.25, pupils: 0.9, brows: 0.25, worry: 0.8, arch: -0.1, smile: -0.5, width: 0.8,
           blush: 0.2, chin: -0.2, ears: -0.5}
  afraid:
    at: [-0.64, 0.6, -0.43]
    body: {stoop: 0.8, lean: -1, shiver: 1}
    sign: sweat
    pose: {lids: 1, wide: 0.9, glare: -0.3, pupils: 0.55, brows: 0.7, worry: 1, arch: -0.4, smile: -0.75, jaw: 0.6,
           width: 1.3, teeth: 1, blush: 0, pallor: 1, tilt: -3, chin: -0.3, ears: -1}
  surprised:
    at: [0.16, 0.88, -0.15]
    body: {stoop: -1, lean: -0.7}
    sign: start
    pose: {lids: 1, wide: 1, pupils: 0.72, brows: 1, arch: 1.2, smile: 0, jaw: 0.9, width: 0.58, chin: 0.3, ears: 1}
  curious:
    at: [0.22, 0.55, 0]
    body: {stoop: -0.4, lean: 0.6}
    pose: {lids: 1, wide: 0.3, brows: 0.5, arch: 0.8, skew: 0.35, smile: 0.35, width: 0.7, tilt: -6, ears: 0.9}
  angry:
    at: [-0.51, 0.59, 0.25]
    body: {stoop: -0.4, lean: 1, hop: 0.5, shiver: 0.6}
    sign: steam
    pose: {lids: 0.7, glare: 1, squint: 0.15, pupils: 0.75, brows: -0.75, worry: -1.1, arch: -0.1, smile: -0.7,
           jaw: 0.55, width: 1.15, teeth: 1, blush: 0.3, flush: 1, chin: -0.4, ears: 0.2}
  cross:
    at: [-0.35, 0.2, 0.2]
    body: {stoop: -0.2, lean: 0.5}
    pose: {lids: 0.68, glare: 0.6, brows: -0.55, worry: -0.7, arch: 0, smile: -0.55, width: 0.8, blush: 0.3}
  disdainful:
    at: [-0.4, -0.3, 0.45]
    body: {stoop: -0.9, lean: -0.8}
    pose: {lids: 0.42, glare: 0.2, squint: 0.15, pupils: 0.9, brows: 0.05, worry: -0.35, arch: 0.5, skew: 1,
           smile: -0.55, smirk: 0.9, jaw: 0.12, teeth: 1, width: 0.85, blush: 0.1, tilt: -7, chin: 1, turn: 1,
           glance: -0.9, ears: 0.2}
