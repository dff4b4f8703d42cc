# The thread that runs through all that lies behind the locks: who walked this road before?
# Each such stretch has a tin, and the player's `tins` counts them, so the notes come in order.
# These stretches are rewards, so even their sad and frightening outcomes cost little valence.

items:
  tin:
    name: Toffee tin
    isa: fixture
    description:
      - {when: [tin: {open: true}], say: "You have left it as you found it, for whoever is next."}
      - {when: [player: {tins: {at_least: 1}}], say: "Another of her tins. She got this far, then."}
      - It has been put where a person of your height would see it.

rules:
  open_tin:
    action: Open the tin
    areas: [fallen_star, summer_tree, giant, ash_nest, road_knitter]
    inputs: [tin: {open: false}, player] # as an input, so that the text goes by the count before
    outputs: [tin: {open: true}, player: {tins: {add: 1}}]
    hint: Somebody has left a tin here.
    cues: [{pose: player, how: crouch, seconds: 0.7}]
    text:
      - when: [player: {tins: {at_most: 0}}]
        say: >-
          No toffee, but a note, gone brown. "TO WHOEVER IS NEXT. I got here first. I am nine and three
          quarters and I have run away. Ha ha."
      - when: [player: {tins: 1}]
        say: >-
          The same pencil. "Things I miss: toast. Things I do not miss: being told to do up my hood. If I ever
          have a child I shall let it go ANYWHERE."
      - when: [player: {tins: 2}]
        say: >-
          "Dropped the lantern. There is a dent by the handle, like a bean. Do not tell." You move your thumb.
          It has always fitted there so well.
      - when: [player: {tins: 3}]
        say: >-
          A plait of hair, the colour of yours, done left over middle. "It kept catching on things. Cried a
          bit last night but only from the wind."
      - when: [player: {tins: 4}]
        say: >-
          "Met a boy who smells of fish. He says he will have a boat one day. I said I am never going home,
          and he said he would walk me there."
      - when: [player: {tins: 5}]
        say: >-
          "It does not end. I keep seeing things and turning round to tell someone. I am going to go back and
          get someone to tell. It may take a while."
      - when: [player: {tins: 6}]
        say: >-
          This paper is white, and the writing is the writing on the jam. "I thought that you would get this
          far. Do up your hood. Tell me everything. Mam." There is a toffee.
      - when: [player: {tins: 7}]
        say: >-
          An empty tin, and a pencil. She never came further than this. You lick the point, and begin: TO
          WHOEVER IS NEXT.
      - Paper and a pencil. You put down what you have seen here, and your age, and shut the lid tight.
    outcomes:
      quickens: {affect: [0.14, 0.16], feeling: wonder}
      warms: {affect: [0.16, -0.14], feeling: tenderness}
      aches: {affect: [-0.04, -0.14], feeling: longing}
