# A wonder: one afternoon has been kept under a tree. It leaves a leaf.

areas:
  summer_tree:
    name: The Kept Afternoon
    objective: Spend a while in the sun
    goal: {all: [noon_tree: {asked: true}, tin: {open: true}]}
    checklist:
      - {say: Step under the tree, when: [noon_tree: {visited: true}]}
      - {say: Have a word with it, when: [noon_tree: {asked: true}]}
      - {say: Open the tin, when: [tin: {open: true}]}
    target: [0.5, -0.3]
    tolerance: 0.15
    scene: [noon_tree, tin]
    intro:
      - when: [player: {had_noon: true}]
        say: You can hear bees again. You know what that means, and walk faster.
      - It is the middle of the night, and you can hear bees.

items:
  noon_tree:
    name: Sunlit tree
    isa: fixture
    props: {lit: true}
    description:
      - {when: [noon_tree: {asked: true}], say: "It is still ten past three in there."}
      - when: [player: {had_noon: true}]
        say: Another tree, and another day. This one looks like a Saturday.
      - Other trees keep a patch of shade. This one liked a certain afternoon, and has kept that.
  noon_leaf:
    name: Sunlit leaf
    isa: keepsake
    description: The sun is shining on it. You have tried it in your pocket, and it still is.

rules:
  step_into_noon:
    action: Step under the branches
    areas: [summer_tree]
    inputs: [noon_tree: {visited: false}]
    outputs: [noon_tree: {visited: true}]
    hint: It is daytime under the tree.
    cues:
      - {move: player, to: noon_tree, by: [0.5, 0.3]}
      - {light: noon_tree, size: 8, colour: "#ffca50", seconds: 1.5}
    outcomes:
      colours:
        affect: [0.4, 0.3]
        feeling: joy
        text: >-
          Blue! You had forgotten blue. You run round the trunk with your hood off, shouting the names of
          colours.
      sleeps:
        affect: [0.36, -0.34]
        feeling: peace
        text: >-
          The sun lies on your neck like a hand. You put down the lantern, for the first time since home, and
          sleep for no time at all, for hours.
      same_bee:
        affect: [0.02, -0.42]
        feeling: quiet
        text: >-
          The same bee goes to the same flower. The same cloud does not quite arrive. You watch it not
          arriving.
      that_day:
        affect: [-0.12, -0.32]
        feeling: longing
        text: >-
          You know this day. Just out of sight there is a rug, and everybody is on it. The tree did not keep
          that part.
      nearly_stays:
        affect: [-0.1, 0.38]
        feeling: fright
        text: >-
          It is so pleasant that you only notice by chance that a root has grown over your boot. There are
          other boots.
  ask_for_leaf:
    action: Ask for a leaf
    areas: [summer_tree]
    inputs: [noon_tree: {visited: true, asked: false}, player: {had_noon: false}]
    outputs: [noon_tree: {asked: true}, noon_leaf, player: {had_noon: true}]
    hint: The tree could spare a little of its afternoon.
    outcomes:
      catches:
        affect: [0.2, 0.18]
        feeling: delight
        text: >-
          It lets one go, and makes you run for it. You carry it out into the night, and the sun is still on
          it.
      in_your_hood:
        affect: [0.18, -0.18]
        feeling: gratitude
        text: >-
          Nothing happens. Afterwards your ear is warm, and you find a leaf in your hood, with the sun still
          on it.
      a_minute:
        affect: [-0.04, -0.16]
        feeling: sorrow
        text: One comes down, with the sun still on it. Under the tree it is now eleven minutes past three.
  show_leaf:
    action: Show it your leaf
    areas: [summer_tree]
    inputs: [noon_tree: {visited: true, asked: false}, player: {had_noon: true}]
    outputs: [noon_tree: {asked: true}, player]
    hint: This tree might like to see the other one's afternoon.
    outcomes:
      cousins:
        affect: [0.2, 0.16]
        feeling: delight
        text: It has never seen another day. It shakes all over, and comes out in blossom.
      tops_up:
        affect: [0.16, -0.18]
        feeling: comfort
        text: Your leaf had got on toward evening. The tree holds it for a moment, and puts it back to three.
