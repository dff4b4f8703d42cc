locks:
  river:
    barrier: river
    thing: ford
    key: {player: {swims: true}}
    action: Swim across
    affect: [0.2, 0.25]
    text: >-
      The bottom goes away, and you do not go with it. You crawl out on the far bank with the ferry line
      in your teeth, and make it fast for next time.
    again: In, over and out. You hardly swallow any.
    hint: It is too deep to wade. Somebody round here must know how to swim.
  wall:
    barrier: wall
    thing: cracked_wall
    key: powder_horn
    action: Blast
    affect: [0, 0.4]
    text: >-
      A pinch in the crack, a long trail, and your fingers in your ears. For a moment it rains wall.
    again: You are getting good at this, which would worry your mother.
    hint: That crack would hold a pinch of blasting powder.
  flame:
    barrier: flame
    thing: blaze
    key: {jug: {full: true}}
    action: Douse
    affect: [0.25, -0.2]
    text: >-
      You pour, and go on pouring long after the jug should be empty. The fire hisses like a cat
      and lies down.
    again: The flames see the jug coming and hardly argue.
    hint: The spring's own jug never runs dry, once it has been wetted.
  dark:
    barrier: dark
    thing: lamp_post
    key: {lantern: {lit: true}}
    action: Light the way
    affect: [-0.2, 0.1]
    text: >-
      You reach up and the wick takes. The dark backs off a few yards, and several things
      that were in it go too.
    again: Another lamp, and another scuttling.
    hint: You will not set foot in there without a light.
  round_door:
    key: round_key
    action: Unlock
    affect: [0.15, -0.05]
    text: Round key, round hole. The lock turns over like a sleeper, and the door follows.
    again: The same key fits. The miller was a thrifty man.
    hint: Look for a key with a round head.
  square_door:
    key: square_key
    action: Unlock
    affect: [0.1, -0.1]
    text: The square key goes in as if it were coming home. Cool air leans out past you.
    hint: Look for a key with a square head.
  peaked_door:
    key: peaked_key
    action: Unlock
    affect: [0.1, -0.15]
    text: Three corners, three clicks. Beyond the door the birds have not heard about the fire.
    hint: Look for a key with a three-cornered head.

items:
  ford:
    name: deep water
    description:
      - {when: {ford: {open: true}}, say: Your line is holding. It is only a river now.}
      - The depth post is marked in children. It stands at one and a half.
  cracked_wall:
    name: cracked wall
    description:
      - {when: {cracked_wall: {open: true}}, say: It is all still here. It is only arranged differently.}
      - A crack runs down it, wide enough for a finger. Or for a pinch of powder.
  blaze:
    name: wall of flame
    description:
      - {when: {blaze: {open: true}}, say: "Wet ash, ticking as it cools."}
      - It takes the curl out of your eyelashes from here. It would need a great deal of water.
  lamp_post:
    name: dark way
    description:
      - {when: {lamp_post: {open: true}}, say: Only a path after all. You knew that.}
      - A lamp hangs at the edge of the dark, waiting for someone to bring a flame.
  round_door:
    description: The lock plate is as round as a bun.
  square_door:
    description: The lock plate is square, and looks as though it disapproves of curves.
  peaked_door:
    description: The lock plate has three corners, like a hill in a drawing.

  door_key: {abstract: true, carryable: true, spawnable: false, unique: true}
  round_key: {isa: door_key, description: Its head is a brass ring.}
  square_key: {isa: door_key, description: Its head is an iron square.}
  peaked_key: {isa: door_key, description: Its head is a green copper triangle.}
  powder_horn:
    carryable: true
    spawnable: false
    unique: true
    description: A pinch will do for any wall, and there are a great many pinches in it.
  lantern:
    carryable: true
    unique: true
    description:
      - {when: {lantern: {lit: true}}, say: "It burns steadily, and seems glad of the work."}
      - Oil, wick, and everything else but a flame.
  jug:
    name: spring's jug
    carryable: true
    unique: true
    description:
      - {when: {jug: {full: true}}, say: "However you tip it, there is some left."}
      - "Round the rim it says: WET ME ONCE."
