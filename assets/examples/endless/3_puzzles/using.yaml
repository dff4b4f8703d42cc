# Using one thing on another. The two repairs are off the prompt until the player thinks of them.

areas:
  tin_bird:
    name: The Tin Nightingale
    objective: Look at the tin bird, and use what you find on it until it sings
    goal: {nightingale: {singing: true}}
    target: [0.4, 0.35]
    tolerance: 0.15
    scene: [nightingale]
    checklist:
      - {say: Free its rusty wings, when: [nightingale: {greased: true}], after: nightingale}
      - {say: Give it something to be wound by, when: [nightingale: {keyed: true}], after: nightingale}
      - {say: Make it sing, when: [nightingale: {singing: true}]}
    intro: Somebody had a picnic here, a long time ago, and left the music behind.

items:
  nightingale:
    name: Tin nightingale
    isa: fixture
    description:
      - {when: [nightingale: {singing: true}], say: "It has one song, and no doubts about it."}
      - {when: [nightingale: {greased: true, keyed: true}], say: "It only wants winding."}
      - when: [nightingale: {greased: true}]
        say: The winding key is lost. The hole in its back is made for something with a twist.
      - {when: [nightingale: {keyed: true}], say: "Its wings are rusted shut. They want something greasy."}
      - >-
        Its wings are rusted shut, and want something greasy. The winding key is lost, and has left a twisty
        hole.
    guesses:
      coin: There is no slot. It used to do it for love.
      food: It has a beak, but nothing behind it.
      rope: It is not going anywhere as it is.
  butter:
    name: Pat of butter
    carryable: true
    description: Nobody could eat it now, but it is as slippery as ever.
    no_use: You would only make the {target} slippery.
  corkscrew:
    name: Corkscrew
    carryable: true
    description: A handle at one end, and a twist at the other.
    no_use: There is nowhere on the {target} for it to go in.

rules:
  butter_wings:
    action: Butter its wings
    areas: [tin_bird]
    inputs: [nightingale: {greased: false}, butter]
    outputs: [nightingale: {greased: true}]
    hidden: true
    hint: Rust gives way to something greasy.
    hints: [The picnic had butter in it. Use that on the bird.]
    outcomes:
      flick:
        affect: [0.2, 0.22]
        feeling: delight
        text: Both wings fly up at once, and you are buttered from chin to hood.
        cues: [{shake: nightingale}]
      feather_by_feather:
        affect: [0.14, -0.22]
        feeling: quiet
        text: You do each feather with your little finger. Under the rust they are blue.
      engraved:
        affect: [-0.22, -0.16]
        feeling: sorrow
        text: >-
          One wing lifts. Under it is engraved: TO SING TO YOU WHILE I AM AWAY. It is worn nearly through with
          winding.
      snaps:
        affect: [-0.18, 0.26]
        feeling: pain
        text: >-
          A wing opens, and shuts again like a rat trap. It lets you have your finger back when you butter
          that too.
  fit_corkscrew:
    action: Fit the corkscrew
    areas: [tin_bird]
    inputs: [nightingale: {keyed: false}, corkscrew]
    outputs: [nightingale: {keyed: true}]
    hidden: true
    hint: Anything with a handle and a twist would do for a winding key.
    hints: [Use the corkscrew on the bird.]
    outcomes:
      pop:
        affect: [0.2, 0.2]
        feeling: amusement
        text: It goes in, and draws a cork. You cannot think why that was there. The second time, it fits.
      click:
        affect: [0.16, -0.2]
        feeling: relief
        text: A turn, and a turn, and a small deep click, like something being forgiven.
      half_a_note:
        affect: [-0.22, -0.14]
        feeling: pity
        text: It lets out half a note. It has been in the middle of that one all this time.
      spider:
        affect: [-0.18, 0.26]
        feeling: fright
        text: The hole is let. The tenant comes out along the corkscrew, with all her legs.
  wind_bird:
    action: Wind it up
    areas: [tin_bird]
    inputs: [nightingale: {greased: true, keyed: true, singing: false}]
    outputs: [nightingale: {singing: true}, player: {air: bright}]
    hint: The bird only wants winding now.
    cues:
      - {pose: player, how: pull}
      - {gesture: rhythm, text: Wind}
      - reveal
      - {pose: nightingale, how: rock, seconds: 1}
    outcomes:
      polka:
        affect: [0.28, 0.24]
        feeling: joy
        text: It is a polka. There is nobody to see, so you do all of it, including the man's part.
        cues: [{pose: player, how: dance, seconds: 1.5}]
      answered:
        affect: [0.32, 0]
        feeling: wonder
        text: >-
          It sings, and stops, and out of the wood comes the same tune. The real ones have been handing it
          down.
      slow_air:
        affect: [0.2, -0.28]
        feeling: peace
        outputs: [nightingale: {singing: true}, player: {air: still}]
        text: >-
          The notes come out one at a time, like drips from an oar. You lie down where the rug must have been.
      ticks:
        affect: [0, -0.3]
        feeling: quiet
        outputs: [nightingale: {singing: true}, player: {air: still}]
        text: >-
          The song is very short, and there is a long ticking before it comes round again. You get to like the
          ticking.
      gaps:
        affect: [-0.26, -0.24]
        feeling: sorrow
        outputs: [nightingale: {singing: true}, player: {air: low}]
        text: It is one half of a duet. It leaves all the gaps.
      suitor:
        affect: [-0.32, 0.02]
        feeling: pity
        outputs: [nightingale: {singing: true}, player: {air: low}]
        text: >-
          A small brown bird comes down, and listens, and lays a caterpillar at its feet. He is still waiting
          when you leave.
      a_voice:
        affect: [-0.22, 0.32]
        feeling: horror
        outputs: [nightingale: {singing: true}, player: {air: wild}]
        text: >-
          It opens its beak, and a woman's voice says, "Children? Children, what is that in the trees?" Then
          it sings.
      overwound:
        affect: [0.02, 0.32]
        feeling: excitement
        outputs: [nightingale: {singing: true}, player: {air: wild}]
        text: >-
          One turn too many. It does the whole song in a second, goes three times round your head, and lands
          on its post smoking.
        cues: [{pose: nightingale, how: spin, seconds: 1}, {burst: sparks, at: nightingale}]
