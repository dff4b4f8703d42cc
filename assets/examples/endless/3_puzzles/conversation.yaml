# A conversation. The sentry's `stage` says which line of his the replies answer.

areas:
  sentry_post:
    name: The Last Sentry
    objective: Talk the sentry into going off duty
    goal: {sentry: {yielded: true}}
    target: [-0.1, -0.4]
    tolerance: 0.15
    scene: [sentry, sentry_box]
    intro: Somebody ahead is marching ten steps, and stamping, and marching ten steps back.

items:
  sentry:
    name: Sentry
    isa: fixture
    sprite: corvin
    props: {stage: challenge}
    description: His coat is of a pattern that you have seen in the museum.
    talk:
      - {when: [sentry: {yielded: true}], say: '"What do people do, in the evenings?"'}
      - when: [sentry: {stage: waiting}]
        say: '"I can''t go until I''m relieved. It has to be somebody with a light."'
      - {when: [sentry: {stage: news}], say: '"You''ll have come from the town. How is the war going?"'}
      - '"Halt! Who goes there?"'
  sentry_box:
    name: Sentry box
    isa: fixture
    description: The days are scratched on the inside. When he ran out of wall he began on the roof.

rules:
  say_friend:
    action: Say that you are a friend
    reply: A friend.
    areas: [sentry_post]
    inputs: [sentry: {stage: challenge}]
    outputs: [sentry: {stage: news}, player: {heart: warm}]
    hint: The sentry has asked you a question. Talk to him.
    outcomes:
      at_last:
        affect: [0.16, -0.18]
        feeling: tenderness
        text: '"Advance, friend." He says it again, to hear how it sounds. "And how is the war going?"'
      never_had:
        affect: [-0.2, -0.16]
        feeling: pity
        text: >-
          He has to look up what comes next. It has always been a sheep before. "Friend," he says. "How is the
          war going?"
  say_who_asks:
    action: Ask who wants to know
    reply: Who wants to know?
    areas: [sentry_post]
    inputs: [sentry: {stage: challenge}]
    outputs: [sentry: {stage: news}]
    hint: The sentry has asked you a question. Talk to him.
    outcomes:
      password:
        affect: [0.18, 0.22]
        feeling: amusement
        text: It turns out to be the password. He is thrilled. "Pass! And how is the war going?"
      pike:
        affect: [-0.18, 0.26]
        feeling: fright
        text: >-
          The pike comes down level with your nose, and shakes there. "A spy would know," he says. "How is the
          war going?"
        cues: [{pose: sentry, how: strike, seconds: 0.9}, {pose: player, how: tremble}]
  say_it_is_over:
    action: Tell him that it is over
    reply: It ended before my Mam was born.
    areas: [sentry_post]
    inputs: [sentry: {stage: news}]
    outputs: [sentry: {stage: waiting}]
    hint: Nobody has told the sentry about the war.
    outcomes:
      who_won:
        affect: [-0.24, -0.16]
        feeling: sorrow
        text: He asks who won, and you cannot remember. He nods. "Still, I can't go until I'm relieved."
      liar:
        affect: [-0.2, 0.26]
        feeling: alarm
        text: >-
          "Liar!" he roars, and then looks at his own hands, and how old they are. "I can't go," he says. "Not
          until I'm relieved."
      thought_so:
        affect: [0.14, -0.22]
        feeling: relief
        text: >-
          "I thought that it had gone quiet." He lets out his belt a hole. "But I can't go until I'm
          relieved."
  say_none_got_by:
    action: Tell him that nobody got past
    reply: Not one of them got past you.
    areas: [sentry_post]
    inputs: [sentry: {stage: news}]
    outputs: [sentry: {stage: waiting}]
    hint: The sentry would like to hear that it was some use.
    outcomes:
      swells:
        affect: [0.22, 0.2]
        feeling: pride
        text: He swells until a moth flies out. "Not one! Then I've only to be relieved."
      knows:
        affect: [-0.12, -0.2]
        feeling: pity
        text: '"None of them came," he says. "But it was kindly put. I only wait to be relieved."'
  relieve_sentry:
    action: Relieve him
    reply: I have a light. I am your relief.
    areas: [sentry_post]
    inputs: [sentry: {stage: waiting, yielded: false}]
    outputs: [sentry: {yielded: true}, player: {air: bright}]
    hint: Anybody with a light could relieve the sentry.
    cues: [{pose: player, how: reach, seconds: 0.6}, {pose: sentry, how: bow, seconds: 0.8}]
    outcomes:
      hornpipe:
        affect: [0.28, 0.24]
        feeling: joy
        text: >-
          He salutes, about-turns, and lets out a whoop that he has been keeping since he was nineteen. As
          officer in charge, you close the post.
        cues: [{pose: sentry, how: dance, seconds: 1.5}]
      nothing_to_report:
        affect: [0.32, 0]
        feeling: pride
        text: >-
          "Nothing to report," he says, and you tell him that it is the best nothing that anybody ever kept.
          He has to blow his nose.
      boots_off:
        affect: [0.2, -0.28]
        feeling: peace
        outputs: [sentry: {yielded: true}, player: {air: still}]
        text: >-
          He sits down, in stages, and looks at the hill. He has only ever checked it before. "That's pretty,"
          he says.
      ten_steps:
        affect: [0, -0.3]
        feeling: quiet
        outputs: [sentry: {yielded: true}, player: {air: still}]
        text: He shows you the ten steps, and where to stamp. You do them until he has stopped watching.
      she_said:
        affect: [-0.26, -0.24]
        feeling: sorrow
        outputs: [sentry: {yielded: true}, player: {air: low}]
        text: >-
          He gets out a comb. There is a girl who said that she would wait by the pump, and he asks if you
          think that he will do.
      eleventh:
        affect: [-0.32, 0.02]
        feeling: pity
        outputs: [sentry: {yielded: true}, player: {air: low}]
        text: He sets off for home. At the tenth step he stamps, and turns round, and looks at you in despair.
      they_come:
        affect: [-0.22, 0.32]
        feeling: dread
        outputs: [sentry: {yielded: true}, player: {air: wild}]
        text: >-
          He hands over. At once, far down the empty road, you hear drums, and a great many feet. "Yours, I
          think," he says. They go by on both sides, unseen.
      salute:
        affect: [0.02, 0.32]
        feeling: excitement
        outputs: [sentry: {yielded: true}, player: {air: wild}]
        text: >-
          The occasion calls for a gun. It has been loaded for fifty years, and brings down a good deal of the
          tree.
        cues: [{sound: thud}, {shake: screen}, {burst: smoke, at: sentry}]
