# The flame, and the boats that it is for.
#
# The player's `flame` is unset while it burns as usual, `low` after a gust and `tall` when it has been fed. It sets
# how far they can see, and no goal depends on it. A place's dressing can also show it `brown` or `out`.

dressing:
  - {light: player, size: 3, when: [player: {flame: low}]}
  - {light: player, size: 14, when: [player: {flame: tall}]}

items:
  lantern:
    name: Lantern
    isa: earned
    kept: true
    props: {lit: true}
    description:
      - {when: [player: {boats: lost}], say: The lantern has gone out. It lasted as long as it had to.}
      - {when: [lighthouse: {lit: true}], say: It is only a lantern now. There is plenty more where that came from.}
      - when: [tansy, player: {refilled: false}]
        say: The last flame on the coast is a bead on a dry wick. It wants oil.
      - when: [player: {flame: low}]
        say: The last flame on the coast is a red bead, lying on its side. It wants shelter.
      - when: [player: {flame: tall}]
        say: The last flame on the coast stands up white and tall, and shows you things a long way off.
      - The last flame on the coast. It will light or warm whatever you hold it to.
    no_use: You hold the flame close. It shows you every detail, and changes nothing.
    guesses:
      scarf: Wool would smother it, or else catch.
      whistle: It dances a little, and is no bigger.
      axe: It is the only one there is.
  pine_knot:
    name: Pine knot
    isa: earned
    description: A knot of pine, sticky with resin. Mam saves these for a flame that needs feeding.
    no_use: It is too small and knobbly for that. What it is good for is burning.

  # Only ever pictured.
  kittiwake:
    name: The Kittiwake
    spawnable: false
    description: Da's boat, blue, with a bird on her sail.
  smack:
    name: Fishing boat
    spawnable: false
    description: One of the six that went out with Da.
  da:
    name: Da
    spawnable: false
    description: Da, in his blue cap.
  blue_cap:
    name: Da's cap
    spawnable: false
    description: A blue cap that you know.

rules:
  shelter_flame:
    action: Shelter the flame
    inputs: [lantern, player: {flame: low}]
    outputs: [player: {flame: false}, lantern]
    hint: Your flame is lying on its side. The lantern is in your bag.
    cues:
      - {pose: player, how: crouch}
      - {gesture: steady, text: Keep your back to the wind, seconds: 2, before: shelter_flame}
    outcomes:
      stands_up:
        affect: [0.05, -0.03]
        feeling: relief
        cues:
          - &stands {pose: player, props: {flame: false}}
          - &brightens {light: player, size: 9.5, seconds: 0.8}
        text:
          - {after: shelter_flame, say: "You know how, now. Up it comes."}
          - Inside your coat, it thinks it over, and stands up.
      nearly_lost:
        affect: [-0.04, 0.04]
        feeling: unease
        cues:
          - {pose: player, props: {flame: out}}
          - {light: player, size: 0, seconds: 0.3}
          - {wait: 0.8}
          - *stands
          - *brightens
        text:
          - {after: shelter_flame, say: "The flame is slower this time. You find that you are saying please."}
          - For one whole breath it is gone. Then it comes back.
  feed_flame:
    action: Feed the flame
    inputs: [lantern, pine_knot]
    outputs: [player: {flame: tall}, lantern]
    hidden: true
    hint: Resin burns.
    cues:
      - {carry: pine_knot}
      - {pose: player, how: crouch, seconds: 0.6}
      - {vanish: pine_knot, seconds: 0.2}
      - {pose: player, how: stand, props: {flame: tall}}
      - {burst: sparks}
      - {light: player, size: 14, seconds: 0}
      - {wait: 0.8}
    outcomes:
      roars:
        affect: [0.05, 0.03]
        feeling: delight
        text: The flame takes the resin like a chick taking a worm, and the dark steps back three paces all round.
      shows_too_much:
        affect: [-0.04, -0.03]
        feeling: longing
        text: The flame burns up tall, and smells of the kitchen at home. You can see how far there is to go.

  gust_off_the_river:
    trigger: near
    areas: [ferry]
    inputs: [flood_post, boat: {launched: false}]
    outputs: [player: {flame: low}, flood_post, boat]
    cues: &gust
      - {sound: rumble}
      - {pose: player, how: bow}
      - {shake: screen, meanwhile: true}
      - {burst: dust, seconds: 0.4}
      - {pose: player, props: {flame: low}}
      - {light: player, size: 3, seconds: 0}
      - {wait: 0.8}
    text:
      show: lantern
      say: >-
        A gust flattens the flame. Open your bag, and shelter it.
  gust_up_the_gap:
    trigger: near
    areas: [cliffs]
    inputs: [bridge: {mended: false}]
    outputs: [player: {flame: low}, bridge]
    cues: *gust
    text: {show: lantern, say: "The flame is flat again. Shelter it."}
  gust_over_the_bar:
    trigger: near
    areas: [sands]
    inputs: [sandbar: {dug: false}]
    outputs: [player: {flame: low}, sandbar]
    cues:
      - {sound: splash}
      - {burst: splash, at: sandbar, height: 0.5}
      - {pose: player, how: bow, seconds: 0.3}
      - {burst: splash, height: 0.5}
      - {pose: player, props: {flame: low}}
      - {light: player, size: 3, seconds: 0}
      - {wait: 0.8}
    text: {show: lantern, say: "Spray hits the flame. Shelter it."}
