# A meeting: why the road has no end. She leaves a ball of it.

areas:
  road_knitter:
    name: Where the Road Comes From
    objective: Meet the knitter
    goal: {all: [knitter: {asked: true}, tin: {open: true}]}
    checklist:
      - {say: Hold her wool, when: [knitter: {helped: true}]}
      - {say: Ask about the road, when: [knitter: {asked: true}]}
      - {say: Open the tin, when: [tin: {open: true}]}
    target: [0.4, -0.3]
    tolerance: 0.15
    scene: [knitter, tin]
    intro:
      - {when: [player: {met_knitter: true}], say: "Click, click. She has got ahead of you again."}
      - The road is soft here, and still warm. Something ahead is going click, click.

items:
  knitter:
    name: Knitter
    isa: fixture
    description: What comes off her needles is brown, with a grass edge, and you have been walking on it.
    talk:
      - {when: [knitter: {asked: true}], say: '"Off you go. I''ll just get a bit ahead."'}
      - {when: [player: {met_knitter: true}], say: '"You do get through it. Hands out."'}
      - '"So you''re who it''s for. I have been going like the clappers. Hold this wool."'
  ball_of_road:
    name: Ball of road
    isa: keepsake
    description: However far you go, she said, this much will reach home.

rules:
  hold_wool:
    action: Hold her wool
    areas: [road_knitter]
    inputs: [knitter: {helped: false}]
    outputs: [knitter: {helped: true}]
    hint: The knitter could do with another pair of hands.
    cues: [{pose: player, how: reach}, {gesture: steady, text: Keep it taut}]
    outcomes:
      your_row:
        affect: [0.38, 0.3]
        feeling: delight
        text: >-
          She lets you do a row. It has a hump in it, and a duck pond, and somewhere ahead you hear the ducks
          arrive.
      miles:
        affect: [0.34, -0.32]
        feeling: peace
        text: >-
          It runs off your wrists, mile after mile, smelling of rain and dust. Now and then she puts in a
          stile. You have never been so rested.
      pulls:
        affect: [0.06, 0.42]
        feeling: thrill
        text: >-
          She gives it a shake to get the kinks out, and you watch the shake go away over the hills, tossing
          carts.
      dropped:
        affect: [-0.12, -0.32]
        feeling: sorrow
        text: >-
          She shows you where it went thin, by the stranger's grave and other places. "I drop one, now and
          then," she says. "Somebody is always on it."
      unravels:
        affect: [-0.1, 0.38]
        feeling: fright
        text: >-
          You sneeze, and a yard unravels under your feet. There is nothing beneath it. There is not even
          dark. She picks you up with the stitch.
  ask_about_end:
    action: Ask where it ends
    areas: [road_knitter]
    inputs: [knitter: {helped: true, asked: false}, player: {met_knitter: false}]
    outputs: [knitter: {asked: true}, ball_of_road, player: {met_knitter: true}]
    hint: If anybody knows where the road ends, she does.
    outcomes:
      casting_off:
        affect: [0.2, 0.18]
        feeling: amusement
        text: '"Nobody ever showed me how to cast off." She bites off a ball of it for you to keep.'
      the_way_back:
        affect: [0.18, -0.2]
        feeling: comfort
        text: >-
          "At your garden gate, same as it starts." She winds you a small ball, for when you want that end.
      when_you_stop:
        affect: [-0.04, -0.16]
        feeling: longing
        text: >-
          "When they stop coming." There was one other, she says, with that same lantern. She gives you the
          ball that was left over.
  ask_for_more:
    action: Ask what comes next
    areas: [road_knitter]
    inputs: [knitter: {helped: true, asked: false}, player: {met_knitter: true}]
    outputs: [knitter: {asked: true}, player]
    hint: She must know what is further on.
    outcomes:
      no_peeping:
        affect: [0.2, 0.16]
        feeling: amusement
        text: She puts it behind her back. You saw something with battlements, or it may have been ribbing.
      measures:
        affect: [0.16, -0.18]
        feeling: tenderness
        text: >-
          She holds a length of it against your legs, and says that you have grown, and lets out the hills.
