# A meeting: a hill wakes, for a minute. He leaves a button.

areas:
  giant:
    name: The Hill with a Nose
    objective: Call the giant
    goal: {all: [giant: {told: true}, tin: {open: true}]}
    checklist:
      - {say: "Wake him, and answer him", when: [giant: {told: true}]}
      - {say: Open the tin, when: [tin: {open: true}]}
    target: [0.1, 0.5]
    tolerance: 0.15
    scene: [giant, tin]
    intro:
      - when: [player: {woke_giant: true}]
        say: The ground is snoring again. He did say that he had brothers.
      - The wind here blows one way for a while, and then the other.

items:
  giant:
    name: Giant
    isa: fixture
    description:
      - {when: [giant: {told: true}], say: "You would take him for a hill."}
      - Only his head is out of the covers. A notice by his ear says PLEASE CALL ME IN THE MORNING.
    talk:
      - {when: [giant: {told: true}], say: "A long breath goes out, and lays the grass flat."}
      - {when: [giant: {awake: true}], say: '"IS IT MORNING?"'}
      - He mumbles, and a few stones roll down.
  giants_button:
    name: Giant's collar stud
    isa: keepsake
    description: It is the smallest thing that he had. Hold it to your ear, and you can hear him snore.

rules:
  wake_giant:
    action: Shout in his ear
    areas: [giant]
    inputs: [giant: {awake: false, told: false}]
    outputs: [giant: {awake: true}]
    hint: The giant has asked to be called.
    cues: [{pose: player, how: reach, seconds: 0.6}, {sound: rumble}, {shake: screen, seconds: 1}]
    outcomes:
      laughs:
        affect: [0.38, 0.32]
        feeling: delight
        text: >-
          It tickles. He laughs, and every sheep in the county leaves the ground. "A PERSON!" he says.
          "THEY'VE GOT THEM SO SMALL NOW. IS IT MORNING?"
      like_a_moon:
        affect: [0.32, -0.3]
        feeling: wonder
        text: >-
          An eye comes up like the moon, with you and the lantern in it. He whispers, so as not to blow you
          away. "is it morning?"
      sneeze:
        affect: [0.06, 0.44]
        feeling: thrill
        text: >-
          A rabbit bolts up his nose. You come down some time later, in a bush, with your hood inside out.
          "PARDON. IS IT MORNING?"
        cues: [{move: player, by: [-1, 1], hop: 3, seconds: 1}]
      next_to_him:
        affect: [-0.12, -0.32]
        feeling: sorrow
        text: >-
          "IS IT MORNING? DON'T WAKE THE WIFE." He rolls his eyes toward the next hill, where the quarry is.
      yawn:
        affect: [-0.1, 0.38]
        feeling: fright
        text: >-
          He yawns, and you are sliding toward it with the leaves and the loose stones. It shuts just in time.
          "IS IT MORNING?"
  tell_giant:
    action: Say that it is still night
    areas: [giant]
    inputs: [giant: {awake: true}, player: {woke_giant: false}]
    outputs: [giant: {awake: false, told: true}, giants_button, player: {woke_giant: true}]
    hint: The giant wants to know if it is morning.
    outcomes:
      best_feeling:
        affect: [0.22, 0.16]
        feeling: joy
        text: >-
          "OH, LOVELY." It is the best news that there is. He tips you with his collar stud, and says to call
          his brothers the same.
      tucks_in:
        affect: [0.18, -0.2]
        feeling: tenderness
        text: >-
          You pull the turf up under his chin. Something rolls out of it: his collar stud. "KEEP," he says,
          and is gone.
      always_night:
        affect: [-0.04, -0.16]
        feeling: pity
        text: >-
          "IT ALWAYS IS," he says. He gives you his collar stud, so that you will remember to come back when
          it is not.
  give_giant_news:
    action: Show him the collar stud
    areas: [giant]
    inputs: [giant: {awake: true}, player: {woke_giant: true}]
    outputs: [giant: {awake: false, told: true}, player]
    hint: This giant would like news of his brother.
    outcomes:
      thats_mine:
        affect: [0.2, 0.18]
        feeling: amusement
        text: >-
          "THAT'S MINE. HE BORROWED IT BEFORE THE ICE." He is asleep again before he can do anything about it.
      listens:
        affect: [0.16, -0.2]
        feeling: tenderness
        text: You hold it to his ear. He listens to his brother snoring, and falls into step.
