# A chain of trades: a garland for milk, milk for a quilt, and the quilt goes home.

areas:
  fair:
    name: After the Fair
    objective: Trade your way to the flower seller's quilt
    goal: {flower_seller: {wrapped: true}}
    target: [0.45, -0.1]
    tolerance: 0.15
    scene: [flower_seller, cat, cow]
    intro: The grass is trodden flat here, and smells of toffee. Somebody's teeth are chattering.

items:
  flower_seller:
    name: Flower seller
    isa: fixture
    sprite: isbel
    description: The fair went on without her. Her oilskin keeps in nothing but the cold.
    talk:
      - when: [flower_seller: {wrapped: true}]
        say: '"I''ll catch them up in the morning. They can''t go fast, with the elephant."'
      - {when: [quilt], say: '"That''s it! That''s mine!"'}
      - '"I put my quilt down for one minute, and now there''s a cat on it. All I have left is one garland."'
  cow:
    name: Cow
    isa: fixture
    description:
      - {when: [cow: {crowned: true}], say: "She is holding her head very level."}
      - She came fourth. The first three got flowers to wear.
    talk:
      - {when: [cow: {crowned: true}], say: '"One does not do it for the prizes."'}
      - '"Milk? From a cow with nothing on her head? I hardly think that it would be good enough."'
  cat:
    name: Cat
    isa: fixture
    description:
      - {when: [cat: {fed: true}], say: "He has never seen a quilt in his life."}
      - He has all twenty claws in a patchwork quilt.
    talk:
      - {when: [cat: {fed: true}], say: '"Was there something else?"'}
      - '"I might get up for milk. I have been known to."'
  garland: {name: Garland, isa: earned, description: It would fit a large head.}
  milk: {name: Mug of milk, isa: earned, description: It is still warm.}
  quilt: {name: Quilt, isa: earned, description: It is about one part in five cat.}

rules:
  take_garland:
    action: Offer to trade her garland
    areas: [fair]
    inputs: [flower_seller: {met: false}]
    outputs: [garland, flower_seller: {met: true}, player: {heart: warm}]
    hint: The flower seller has one thing left to trade.
    outcomes:
      patter:
        affect: [0.16, 0.18]
        feeling: amusement
        text: >-
          She hands it over, and makes you practise. "Louder. Lovely garlands! You couldn't sell a bucket to a
          man on fire."
      names_them:
        affect: [0.12, -0.18]
        feeling: tenderness
        text: She tucks in the ends, and tells you what each flower is, so that you can say if you are asked.
      one_sold:
        affect: [-0.18, -0.12]
        feeling: pity
        text: >-
          She made forty, and sold one, and gave the rest to a horse. This is the one. It was brought back.
      blue_lips:
        affect: [-0.14, 0.2]
        feeling: alarm
        text: Her fingers will not open, and you have to slide it off them. You had better be quick.
  garland_for_milk:
    action: Trade the garland for milk
    areas: [fair]
    inputs: [cow: {crowned: false}, garland]
    outputs: [milk, cow: {crowned: true}]
    hint: The cow feels that she should have had flowers.
    outcomes:
      lap_of_honour:
        affect: [0.2, 0.2]
        feeling: delight
        text: She insists on a lap of honour. You do the milking at a trot.
        cues: [{move: cow, by: [1.5, 0], hop: 0.3}, {move: cow, to: home, hop: 0.3}]
      warm_flank:
        affect: [0.16, -0.2]
        feeling: comfort
        text: >-
          She bows her head for it. You lean on her warm side, and the mug fills with a sound like slow rain.
      calf:
        affect: [-0.22, -0.14]
        feeling: sorrow
        text: Take all you like, she says. It was for her calf, who came first, and was sold.
      kicks:
        affect: [-0.16, 0.22]
        feeling: pain
        text: Your hands are cold. She lets you know, and you fill the mug again from further off.
        cues: [{shake: cow}, {fall: player, by: [-0.5, 0]}]
  milk_for_quilt:
    action: Trade the milk for the quilt
    areas: [fair]
    inputs: [cat: {fed: false}, milk]
    outputs: [quilt, cat: {fed: true}]
    hint: The cat would get up for milk.
    outcomes:
      tablecloth:
        affect: [0.18, 0.22]
        feeling: triumph
        text: >-
          He leans toward the mug, and you whip out the quilt like a conjuror. He stays exactly where he was.
        cues: [{pose: player, how: pull, seconds: 0.9}]
      one_claw:
        affect: [0.12, -0.2]
        feeling: quiet
        text: He stretches each leg in turn, and then each toe. You wait. It is part of the price.
      no_van:
        affect: [-0.2, -0.14]
        feeling: pity
        text: He drinks as if he had forgotten how. They left him behind too, and it smelled of the wagon.
      wants_both:
        affect: [-0.18, 0.22]
        feeling: pain
        text: He had understood that he would be having both. You get the quilt, and four red lines.
  return_quilt:
    action: Put the quilt round her
    areas: [fair]
    inputs: [flower_seller: {wrapped: false}, quilt]
    outputs: [flower_seller: {wrapped: true}, player: {air: bright}]
    hint: The flower seller is waiting for her quilt.
    outcomes:
      takings:
        affect: [0.27, 0.22]
        feeling: joy
        text: >-
          Something clinks in the hem. It is last year's takings, which she had blamed on her brother. She
          dances you round the cow.
      room_for_two:
        affect: [0.19, -0.27]
        feeling: comfort
        outputs: [flower_seller: {wrapped: true}, player: {air: still}]
        text: She holds one side open. You sit in it together, and by and by the cat comes too.
      a_patch:
        affect: [0.3, 0]
        feeling: gratitude
        text: >-
          She asks for a thread from your hood, and stitches it in. Everybody who was ever good to her is in
          there somewhere.
      every_square:
        affect: [0, -0.28]
        feeling: quiet
        outputs: [flower_seller: {wrapped: true}, player: {air: still}]
        text: >-
          She goes over it square by square, to see that they are all there, and is asleep by the third row.
      wrong_smell:
        affect: [-0.25, -0.22]
        feeling: sorrow
        outputs: [flower_seller: {wrapped: true}, player: {air: low}]
        text: >-
          She puts her face in it, and takes it out again. It used to smell of her mother. It smells of cat.
      on_purpose:
        affect: [-0.3, 0.02]
        feeling: dismay
        outputs: [flower_seller: {wrapped: true}, player: {air: low}]
        text: >-
          There is a note pinned to it, which the cat was sitting on. The fair did not forget her. It says not
          to follow.
      the_snake:
        affect: [-0.2, 0.3]
        feeling: fright
        outputs: [flower_seller: {wrapped: true}, player: {air: wild}]
        text: >-
          The quilt goes on moving after you have let go. So that is where the snake charmer's other one went.
      fleas:
        affect: [0.02, 0.3]
        feeling: excitement
        outputs: [flower_seller: {wrapped: true}, player: {air: wild}]
        text: She is warm for a count of five. Then you both find out what became of the flea circus.
