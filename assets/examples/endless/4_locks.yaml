# What parts the land, and what stands in each gate. `endless.locks` says where each key is won.
# The things have lower-case names, as the game puts them into sentences of its own.

layout:
  guards: [watcher]
  aims: {key_delay: 250}

locks:
  river:
    barrier: river
    thing: ford
    key: {player: {swims: true}}
    action: Swim across
    affect: [0.2, 0.2]
    hint: Too deep to wade. Somebody along this road must know how to swim.
    text: >-
      The bottom goes away, and you do not go with it. You cross with the lantern on your head and the old
      ferry line in your teeth, make it fast, and come back for your boots.
    again: Over with the line, and back for your boots. You hardly swallow any.
  wall:
    barrier: wall
    thing: cracked_wall
    key: {player: {knocks: true}}
    action: Knock in the right place
    affect: [0.14, 0.26]
    hint: The wall is cracked, but it holds. Whoever builds them would know why.
    text: Tock. Tock. Tink. You push that one with a finger, and a cartload of wall sits down in the road.
    again: Tock, tock, tink. You are getting good at this, which would worry Mam.
  cliff:
    barrier: cliff
    thing: rock_face
    key: {player: {climbs: true}}
    action: Climb
    affect: [0.2, 0.16]
    hint: The road goes straight up the rock. You would have to learn to climb.
    text: >-
      Move one thing, and keep the rest on the rock. At the top somebody has left a rope ladder, rolled up
      where it is no use to anyone. You kick it over the edge.
    again: One thing at a time, and your knees hardly come into it. Down goes another ladder.
  flame:
    barrier: flame
    thing: blaze
    key: {player: {lulls: true}}
    action: Sing it to sleep
    affect: [0.2, -0.2]
    hint: This fire has not slept for years. There must be some way to settle it.
    text: >-
      You feel a fool for the first verse. In the second the flames begin to nod, and by the third they are
      lying in the ash with their tails over their noses.
    again: It says that it is not tired. One verse does it.
  dark:
    barrier: dark
    thing: dark_way
    key: {player: {listens: true}}
    action: Go in by ear
    affect: [0.14, -0.12]
    hint: This dark swallows lantern light. You would need some other way to see.
    text: >-
      You shut your eyes, since they are no help, and click your tongue. A bank, a ditch, a post. On the post
      is a lamp, and the dark has no answer to being lit from the inside.
    again: Click. There is the post. Something that was leaning on it moves politely away.
  round_door:
    key: round_key
    uses_up: true
    action: Unlock
    affect: [0.14, 0.06]
    hint: A door across the road, with a round lock. Its key will be somewhere on this side.
    text: The lock turns over like a sleeper, and pulls the key in after it.
  square_door:
    key: square_key
    uses_up: true
    action: Unlock
    affect: [0.12, -0.1]
    hint: A door across the road, with a square lock. Its key will be somewhere on this side.
    text: >-
      The square key goes in as if it were coming home, and will not come out again. Cool air leans past you.
  peaked_door:
    key: peaked_key
    uses_up: true
    action: Unlock
    affect: [0.1, 0.14]
    hint: A door across the road, with a three-cornered lock. Its key will be somewhere on this side.
    text: Three corners, three clicks, and a gulp. On the other side there is a mat, and more road.

items:
  ford:
    name: deep water
    isa: fixture
    description:
      - {when: [ford: {open: true}], say: "Your line is holding. It is only a river now."}
      - when: [player: {swims: true}]
        say: One and a half children deep. You only need the top half of one.
      - The depth post is marked in children. It stands at one and a half.
  cracked_wall:
    name: cracked wall
    isa: fixture
    description:
      - {when: [cracked_wall: {open: true}], say: "It is all still here. It is only arranged differently."}
      - {when: [player: {knocks: true}], say: "One of these stones is doing all the work."}
      - You can see the road going on through the crack. Kicking has been tried.
  rock_face:
    name: rock face
    isa: fixture
    description:
      - {when: [rock_face: {open: true}], say: "With a ladder on it, it is only a kind of stairs."}
      - {when: [player: {climbs: true}], say: "There is a hold, and there is another. It is covered in them."}
      - A rope ladder is rolled up at the top, for the use of people who are there already.
  blaze:
    name: wall of flame
    isa: fixture
    description:
      - {when: [blaze: {open: true}], say: "Warm ash, going gently up and down."}
      - {when: [player: {lulls: true}], say: "It is only overtired."}
      - It takes the curl out of your eyelashes from here. Your own small flame hides behind its wick.
  dark_way:
    name: thick dark
    isa: fixture
    description:
      - {when: [dark_way: {open: true}], say: "Only a path after all. You knew that."}
      - {when: [player: {listens: true}], say: "It is no darker than the inside of your eyelids."}
      - You put the lantern in as far as your elbow, and can see neither.
    guesses:
      noon_leaf: &swallowed The dark swallows that too. No light will do. Perhaps eyes are the wrong idea.
      star_splinter: *swallowed
      fire_feather: *swallowed
  round_door:
    name: round door
    isa: fixture
    description:
      - {when: [round_door: {open: true}], say: "It has kept the key, and stands open."}
      - The lock plate is as round as a bun. It sounds solid wherever you knock.
  square_door:
    name: square door
    isa: fixture
    description:
      - {when: [square_door: {open: true}], say: "It has kept the key, and stands open."}
      - The lock plate is square, and looks as though it disapproves of climbing.
  peaked_door:
    name: peaked door
    isa: fixture
    description:
      - {when: [peaked_door: {open: true}], say: "It has kept the key, and stands open."}
      - The lock plate has three corners, like a hill in a drawing.

  door_key: {abstract: true, isa: earned} # a rule that gives one gives whichever is due
  round_key: {name: Round key, isa: door_key, description: Its head is a brass ring. Good for one door.}
  square_key: {name: Square key, isa: door_key, description: Its head is an iron square. Good for one door.}
  peaked_key: {name: Peaked key, isa: door_key, description: Its head has three corners. Good for one door.}
