# A wonder: a star has come down, and is thrown back. It leaves a splinter.

areas:
  fallen_star:
    name: Where the Star Came Down
    objective: Help the fallen star
    goal: {all: [crater: {sifted: true}, tin: {open: true}]}
    checklist:
      - {say: Put the star back, when: [crater: {lit: false}]}
      - {say: See what it has left, when: [crater: {sifted: true}]}
      - {say: Open the tin, when: [tin: {open: true}]}
    target: [0.4, 0.4]
    tolerance: 0.15
    scene: [crater, tin]
    intro:
      - when: [player: {threw_star: true}]
        say: The shadows are pointing the wrong way again. You roll up your sleeves.
      - All the shadows here point away from one place, and it is not your lantern.

items:
  crater:
    name: Star's hollow
    isa: fixture
    props: {lit: true}
    description:
      - {when: [crater: {sifted: true}], say: "The grass will grow back silver."}
      - {when: [crater: {lit: false}], say: "Something is still glittering at the bottom."}
      - {when: [player: {threw_star: true}], say: "It is the same one. It pretends not to know you."}
      - A star, as big as a loaf, lying on its back. There is a gap overhead, just its shape.
  star: {name: Star, isa: fixture} # only pictured
  star_splinter:
    name: Splinter of star
    isa: keepsake
    description: It is cold, and leans a little in your pocket, toward the rest of itself.

rules:
  throw_star:
    action: Throw it back
    areas: [fallen_star]
    inputs: [crater: {lit: true}]
    outputs: [crater: {lit: false}]
    hint: The star cannot get up by itself.
    cues:
      - {pose: player, how: crouch}
      - {gesture: hold, text: Wind up}
      - reveal
      - {pose: player, how: reach}
      - {appear: star, at: crater, seconds: 0}
      - {move: star, by: [1, 0], height: 7, scale: 0.2, seconds: 1.6}
      - {vanish: star}
    outcomes:
      all_blink:
        affect: [0.4, 0.32]
        feeling: wonder
        text: >-
          It goes up, and slows, and you think that it will come back, and it sticks. Then every star in the
          sky goes out and on again, once, for you.
      drifts:
        affect: [0.34, -0.3]
        feeling: peace
        text: >-
          It needs no throwing. You only lift it over your head, and it goes on from there, like a bubble
          through honey.
      hangs_on:
        affect: [0.06, 0.44]
        feeling: thrill
        text: >-
          You forget to let go. You see the whole road, shining, and no end to it either way, before it shakes
          you off into a haystack.
      darker:
        affect: [-0.12, -0.32]
        feeling: longing
        text: >-
          It was warm, and it had put one point round your finger. You look up, and already you cannot tell
          which it is.
      how_deep:
        affect: [-0.1, 0.38]
        feeling: dread
        text: >-
          You watch it all the way, and so you see how far that is. You have to lie down and hold on to the
          grass.
  find_splinter:
    action: Sift the hollow
    areas: [fallen_star]
    inputs: [crater: {lit: false, sifted: false}, player: {threw_star: false}]
    outputs: [crater: {sifted: true}, star_splinter, player: {threw_star: true}]
    hint: The star has left something behind.
    outcomes:
      fizzes:
        affect: [0.2, 0.18]
        feeling: delight
        text: It has chipped a point. The chip fizzes on your palm like sherbet, and it is yours to keep.
      wink:
        affect: [0.18, -0.18]
        feeling: comfort
        text: >-
          There is a splinter of it left. When you hold it up, one star leans a little nearer. You will keep
          it.
      lopsided:
        affect: [-0.04, -0.16]
        feeling: pity
        text: >-
          You find the tip of one point. It will always twinkle with a limp. You will keep this safe for it.
  show_splinter:
    action: Hold up your splinter
    areas: [fallen_star]
    inputs: [crater: {lit: false, sifted: false}, player: {threw_star: true}]
    outputs: [crater: {sifted: true}, player]
    hint: You still have a piece of that star.
    outcomes:
      on_purpose:
        affect: [0.2, 0.16]
        feeling: amusement
        text: The dust flies up to meet it, and spells AGAIN. You begin to think that it falls on purpose.
      brighter:
        affect: [0.16, -0.18]
        feeling: comfort
        text: >-
          The last of the glitter creeps out of the hollow and into your splinter, which had been getting dim.
