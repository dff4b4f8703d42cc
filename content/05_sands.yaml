# The Cockle Sands: float the whale. The low road from the chapel, which stands in for Wreckers' Gap and has
# its target. Three needs side by side, then the wave.
#
#   the net off her + her skin wetted + the sandbar dug through  -> the whale floated
#
# She calls, and is answered or is not, one place before the player does the same.

areas:
  sands:
    name: The Cockle Sands
    objective: Float the whale
    checklist:
      - {say: Get the net off her, when: [whale: {loose: true}]}
      - {say: Wet her skin, when: [whale: {wet: true}]}
      - {say: Let the sea through the sandbar, when: [sandbar: {dug: true}]}
      - Push with the next wave
    goal: {whale: {floated: true}}
    exits: [to: lighthouse]
    target: [-0.3, 0.7]
    tolerance: 0.15
    steps: [3, 9]
    scene: [dilly, whale, sandbar, sandcastle, conch]
    scenery: strand
    weather: wind
    mending: >-
      The wind peels back a skin of sand, and there was something under it: {things}.
    intro:
      - when: [player: {tide_turned: true}]
        say: >-
          The tide has beaten you to the sands, all but the part behind the bar. There lies what was crying: a
          young whale, wound in a net, and jammed against the gate of the lighthouse causeway. Dilly, the
          cockler's girl, is trying to move her alone.
      - >-
        You come down out of the fog onto a mile of wet sand, and find what was crying. The gale has thrown a
        young whale over the bar, wound in a net, and jammed her against the gate of the lighthouse causeway.
        Dilly, the cockler's girl, is trying to move her alone.
    outro:
      - when: [whale: {dead: true}]
        say: >-
          The gate opens quite easily now. Dilly stays at the water's edge, and you go out along the causeway,
          toward the dark tower. Neither of you waves.
      - when: [whale: {surge: true}, fawn: {follows: true}]
        say: >-
          Dilly makes for the dunes, and you for the causeway, with the fawn under your arm and the sea
          closing over the stones behind you. There is no way now but on, to the lighthouse.
      - when: [whale: {surge: true}]
        say: >-
          Dilly makes for the dunes, and you for the causeway, with the sea closing over the stones behind
          you. There is no way now but on, to the lighthouse.
      - when: [whale: {alone: true}]
        say: >-
          You go through the gate, and out along the causeway. You are nearly at the lighthouse before you
          stop hearing her.
      - when: [player: {whale: home}]
        say: >-
          "Go on, lamplighter!" says Dilly. All the way along the causeway, something large keeps pace with
          you in the dark, and breathes.
      - >-
        Dilly holds the gate for you. The causeway runs out over the water, and at the end of it, black
        against the clouds, stands the lighthouse.
    legend: {d: dilly, w: whale, b: sandbar, c: sandcastle, o: conch, f: fish_weir}
    decor:
      {H: boat_hut, N: nets, P: lobster_pots, K: crates, O: rowboat, U: hull, B: ribs, S: sea_stack, R: reef,
       Y: buoy, G: signpost}
    map: |
      %%%%%%%%%%%%%%%##~~~~~~~~~~~~~
      %%%%%,,%%%%%%,,.##~~~~~~~S~~~~
      %%%,..HHH.,,...,_#~~~~~~~~~~~~
      %%,.*.HHH.NN.*._____~~~~~~~~~~
      %%G...:P..____UUU____#~~~Y~~~~
      :::::::::@____*______P~~~~~~~~
      %%,..*.::__*_______*___~~~~~~~
      %%%,..._____K____d_____~~~~~~~
      %%,,._____~~___*____w++>++++++
      %%%.__c___~~~_______~~~~~~~~~~
      ~~___*______~#__*__b~~~~~~~~~~
      ~~~#_____*__________~~~~Y~~~~~
      ~~~~__o____OO___f__#~~~~~~~~~~
      ~~~~~~____~~~~~~~~~~~~~~~~RR~~
      ~~~~~~~~~~~~~~~~~~BB~~~~~~~~~~
      ~~~RR~~~~~~~~~~~~~~~~~~~~~~~~~

items:
  # Always here.
  dilly:
    name: Dilly the cockler
    personality: {conscientiousness: 0.6, extraversion: 0.4, agreeableness: 0.3, neuroticism: -0.1}
    likes: {whale: 0.9}
    isa: person
    description: >-
      A girl not much bigger than you, in a yellow headscarf and a sacking apron. She has been here since
      dusk.
    talk:
      - when: [whale: {dead: true}]
        say: >-
          "She wasn't on her own, anyway." Dilly wipes her nose on her arm. "Go and get yours in."
      - when: [whale: {floated: true, surge: true}]
        say: >-
          "Don't stand there! The causeway, while there is one!"
      - when: [whale: {floated: true, alone: true}]
        say: >-
          "I'll stop and listen a bit. Something might answer yet. You go on."
      - when: [whale: {floated: true}]
        say: >-
          "Nobody's ever going to believe us. Gate's free: keep to the middle of the stones."
      - when: [whale: {burnt: true, wet: false}]
        say: >-
          "You'd no call to do that. Get some water on it, at least."
      - when: [whale: {loose: false}, razor_shell]
        say: >-
          "That net's cutting into her, and my fingers have gone dead. A razor shell would go through it."
      - when: [whale: {loose: false}]
        say: >-
          "That net's cutting into her, and my fingers have gone dead. Can you do knots?"
      - when: [whale: {wet: false}, bucket]
        say: >-
          "The wind's drying her out, and she'll crack. I had a pail, before the gale did."
      - when: [whale: {wet: false}, wet_sail]
        say: >-
          "The wind's drying her out. There's a bit of wet sail about, that would cover her."
      - when: [whale: {wet: false}]
        say: >-
          "The wind's drying her out. Anything that holds water. What about your boots?"
      - when: [sandbar: {dug: false}, fish_weir]
        say: >-
          "We'll never drag her to the sea, so the sea must come to her. The old weir goes right through the
          bar, if its hatch will lift."
      - when: [sandbar: {dug: false}]
        say: >-
          "We'll never drag her to the sea, so the sea must come to her. It's only that sandbar in the way."
      - >-
        "Here it comes. Get your shoulder under her, and wait for a big one."
  whale:
    name: Young whale
    personality: {openness: 0.6, extraversion: 0.1, agreeableness: 0.6, neuroticism: 0.3}
    isa: landmark
    description:
      - when: [whale: {dead: true}]
        say: She rocks a little, with each wave, as if she were going to wake.
      - when: [whale: {floated: true}]
        say: A round blue back, in water deep enough for it.
      - when: [whale: {loose: false}]
        say: >-
          She is as long as a cart, and only a baby. A herring net is wound round her so tightly that she
          could not swim if she had the sea to do it in.
      - when: [whale: {wet: false}]
        say: The net is off, but the wind has dried her grey. She must be wetted before she can bear a push.
      - when: [sandbar: {dug: false}]
        say: She is loose and wet, and weighs as much as a house. Only the sea can lift her, and it is behind the bar.
      - The water is all round her. One good wave and one good push would do it.
  sandbar:
    name: Sandbar
    isa: landmark
    description:
      - when: [sandbar: {dug: true}]
        say: The sea is running in through the gap.
      - A bank of sand that the gale threw up. The sea is on one side of it, and the whale on the other.
  sandcastle:
    name: Sandcastle
    isa: landmark
    description: Somebody's work from this afternoon, when it was fine. The gale has missed it altogether.
  conch:
    name: Big shell
    isa: landmark
    description: A pink, curly shell as big as your head, from some much warmer sea.


  # For the whale.
  razor_shell:
    name: Razor shell
    isa: loose
    description: Long, straight and wickedly sharp. It would cut a net.
  bucket:
    name: Cockle pail
    isa: loose
    description: Dilly's pail, full of sea. It would wet a good deal of whale.
  wet_sail:
    name: Wet sail
    sprite: sailcloth
    isa: loose
    description: A corner of brown sail, sopping. Spread over the whale, it would keep the wind off.


  # For the sandbar.
  spade:
    name: Bait spade
    isa: loose
    description: A narrow spade for lugworms. It would go through a sandbar faster than hands.
  fish_weir:
    name: Old fish weir
    description:
      - when: [fish_weir: {open: true}]
        say: The hatch is up, and the sea is pouring through.
      - A wattle fence with a hatch in it, that runs right through the sandbar. The sea is leaning on the far side.

rules:
  # Need: the net off her.
  unpick_net:
    action: Unpick the net
    areas: [sands]
    inputs: [whale: {loose: false}]
    outputs: [whale: {loose: true}]
    hint: Da taught you knots, and the whale is covered in them.
    outcomes:
      one_knot:
        affect: [0.22, 0.02]
        feeling: pride
        stirs: {whale: relief}
        text: >-
          There is always one knot that holds the rest, Da says. You find it under her chin, and the whole net
          slides off her like a nightgown.
      holds_still:
        affect: [0.12, -0.24]
        feeling: tenderness
        stirs: {whale: calm}
        text: >-
          Mesh by mesh, with your cheek against her side. You can hear her heart in there, one beat to every
          five of yours. By the last knot, yours has slowed down to listen.
      herring:
        affect: [0.22, 0.28]
        feeling: delight
        stirs: {whale: relief, dilly: happy}
        text: >-
          She feels the last loop go, and gives one tremendous wriggle. The net flies straight up, and it
          rains herring on you and Dilly for quite some time.
      tail_comes_down:
        affect: [-0.18, 0.34]
        feeling: fright
        stirs: {whale: fear}
        text: >-
          Your wrist is through the mesh when she panics. You are thrown up, and slammed down, and the net
          tears away. Her tail lands where your head was.
      blue_corks:
        affect: [-0.28, 0.12]
        feeling: dread
        text: >-
          It comes off a yard at a time, and the last yard has corks on it. They are blue. You painted them
          yourself, in the spring, and Da would never cut a net adrift unless he had to.
      cut_deep:
        affect: [-0.24, -0.18]
        feeling: pity
        stirs: {whale: {distress: 0.6}}
        text: >-
          It has sunk so far in that you have to draw it out of her, a cord at a time. She makes no sound at
          all. The pattern of it stays.
  saw_net:
    action: Cut the net
    areas: [sands]
    inputs: [whale: {loose: false}, razor_shell]
    outputs: [whale: {loose: true}]
    hint: A razor shell would go through that net.
    outcomes:
      like_a_pod:
        affect: [0.18, 0.24]
        feeling: thrill
        stirs: {whale: relief}
        text: >-
          You run the length of her with the shell held out, and the net pops open behind you like a pea pod.
          She takes a breath that goes on and on.
      strand_by_strand:
        affect: [0.08, -0.2]
        feeling: quiet
        stirs: {whale: calm}
        text: You keep a finger under each cord, so as not to nick her. They part with a small sound, like stitches.
      cord_whips:
        affect: [-0.2, 0.3]
        feeling: pain
        text: >-
          The head rope is as tight as a fiddle string. It parts with a crack, and whips you across the cheek,
          and the whole beach goes white and rings.
      a_mitten:
        affect: [-0.22, -0.08]
        feeling: sorrow
        text: >-
          You cut, and pull, and there is a mitten in the mesh. Somebody held on to this net for as long as he
          could. Dilly puts it in her apron, to ask round.
  burn_net:
    action: Burn the net off her
    tags: [cruel]
    areas: [sands]
    inputs: [whale: {loose: false}]
    outputs: [whale: {loose: true, burnt: true}, player: {hard: true}]
    hint: Tarred net burns quickly, whatever is inside it.
    outcomes:
      screams:
        affect: [-0.3, 0.26]
        feeling: shame
        stirs: {whale: terrified}
        text: >-
          The tar catches, and the fire runs all over her in little squares. It is very quick. You had thought
          that she was crying before.
      shudders:
        affect: [-0.15, -0.04]
        feeling: shame
        stirs: {whale: fear}
        text: >-
          It smoulders through, a cord at a time, and each leaves a white line. She cannot even move away.

  # Need: wet her.
  wet_whale:
    action: Fetch her water in your boots
    areas: [sands]
    inputs: [whale: {wet: false}]
    outputs: [whale: {wet: true}]
    hint: The wind is drying the whale's skin, and a boot holds water.
    outcomes:
      blows:
        affect: [0.24, 0.28]
        feeling: delight
        stirs: {whale: happy, dilly: happy}
        text: >-
          The tenth bootful goes down her blowhole. There is a thoughtful pause. Then you get all ten back,
          from a great height, and Dilly has to sit down in a puddle.
      turns_blue:
        affect: [0.24, -0.04]
        feeling: wonder
        stirs: {whale: gratitude}
        text: >-
          You had thought that she was grey. Wherever the water runs she turns a deep, shining blue, with your
          flame in it, and you go on until you have coloured her all in.
      eye_closes:
        affect: [0.1, -0.26]
        feeling: peace
        stirs: {whale: calm}
        text: >-
          To the pool and back, barefoot, to the pool and back. You pour it gently round her eye, as Mam does
          your hair, and the eye slowly closes.
      quicksand:
        affect: [-0.16, 0.34]
        feeling: fright
        text: >-
          On the last trip the sand turns to porridge, and has you to the ribs. Dilly drags you out on the end
          of her rake. You are still holding the boot, and you empty it over the whale with chattering teeth.
      cracked:
        affect: [-0.26, -0.16]
        feeling: pity
        stirs: {whale: {distress: 0.5}}
        text: >-
          A boot holds so little, and there is so much of her. By the time that you have wetted her tail, the
          skin of her back has split like old paint.
      breath_catches:
        affect: [-0.26, 0.14]
        feeling: dread
        stirs: {dilly: fear}
        text: >-
          The water steams off her, she is so hot. You pour, and run, and pour. "She was breathing oftener
          than that," says Dilly, "an hour ago."
  douse_whale:
    action: Throw the pail over her
    areas: [sands]
    inputs: [whale: {wet: false}, bucket]
    outputs: [whale: {wet: true}]
    hint: Dilly's pail would wet the whale.
    outcomes:
      sea_fire:
        affect: [0.2, 0.26]
        feeling: wonder
        stirs: {whale: happy}
        text: >-
          The water is full of sea fire. It bursts on her back in a million green sparks, and runs down, and
          for a moment you have a whale made of stars!
      rolls:
        affect: [-0.12, 0.32]
        feeling: alarm
        stirs: {whale: fear}
        text: >-
          She takes it for a wave, and rolls to meet it. You go over backward with a wall of whale coming down
          on you, and it stops on the hem of your coat.
      thinks_it_is_the_sea:
        affect: [-0.24, -0.1]
        feeling: pity
        stirs: {whale: lonely}
        text: >-
          She feels the water, and thinks that she is home. Her tail makes three slow strokes, in the air, and
          stops.
  cover_whale:
    action: Spread the wet sail on her
    areas: [sands]
    inputs: [whale: {wet: false}, wet_sail]
    outputs: [whale: {wet: true}]
    hint: A wet sail would keep the wind off the whale.
    outcomes:
      tucked_in:
        affect: [0.18, -0.22]
        feeling: tenderness
        stirs: {whale: calm}
        text: >-
          You take one corner and Dilly the other, like making a bed. The whale lets out a long, fishy sigh.
      takes_off:
        affect: [0.08, 0.32]
        feeling: thrill
        text: >-
          The wind gets under it, and you go up too. You sail clean over the whale, still holding your corner,
          and it comes down on her with a slap, exactly right.
      like_a_shroud:
        affect: [-0.24, -0.18]
        feeling: sorrow
        stirs: {dilly: sad}
        text: >-
          It covers her nicely. "Not her face," says Dilly, and turns it back. "That's how they brought my
          brother up the beach."

  # Need: let the sea through the bar.
  dig_bar:
    action: Dig through it with your hands
    areas: [sands]
    inputs: [sandbar: {dug: false}]
    outputs: [sandbar: {dug: true}]
    hint: If the whale cannot get to the sea, the sea might get to the whale.
    outcomes:
      race:
        affect: [0.22, 0.26]
        feeling: joy
        stirs: {dilly: happy}
        text: >-
          You start at one side and Dilly at the other, like two terriers. Your hands meet in the middle, and
          shake, and the sea comes galloping through between your knees!
      fawn_digs:
        when: [fawn: {follows: true}]
        affect: [0.24, 0.04]
        feeling: delight
        stirs: {fawn: pride}
        text: >-
          The fawn watches you for a while, and then tries it herself. She turns out to be made for it. When
          the sea comes through, she is so proud that she forgets to mind wet feet.
      a_finger_wide:
        affect: [0.1, -0.22]
        feeling: quiet
        text: >-
          You only need to make it a finger wide. Then you sit back on your heels, and watch the sea do the
          rest, a crumb at a time.
      caves_in:
        affect: [-0.2, 0.34]
        feeling: fright
        text: >-
          You are head down in the trench when the whole bar lets go. Sand, then sea, then no telling which
          way is up. Dilly has the lantern in one hand, and gets your hood with the other.
      fills_again:
        affect: [-0.2, -0.22]
        feeling: weariness
        text: >-
          It slides in as fast as you scoop it out. You dig the same trench four times, and Dilly cries
          quietly the whole way, without stopping work. At last a little water comes.
      what_it_brings:
        affect: [-0.28, 0.1]
        feeling: dread
        text: >-
          The sea comes through, and brings what it has been carrying: a bailer, a bottom board, half a loaf.
          The loaf has not had time to go soft.
  spade_bar:
    action: Cut a channel
    areas: [sands]
    inputs: [sandbar: {dug: false}, spade]
    outputs: [sandbar: {dug: true}]
    hint: A spade would make short work of the sandbar.
    outcomes:
      straight_as_a_rule:
        affect: [0.22, -0.08]
        feeling: pride
        stirs: {dilly: liking}
        text: >-
          It comes out in neat wet slices, like cake. The sea walks up your channel as if it had been invited.
          "You can come cockling with me any time," says Dilly.
      bursts:
        affect: [0.06, 0.34]
        feeling: excitement
        text: >-
          At the third spadeful the bar begins to hiss. You run, and it bursts behind you with a thump that
          you feel in your teeth.
      old_keel:
        affect: [-0.24, -0.12]
        feeling: sorrow
        text: >-
          The spade knocks on wood. There is a boat under the bar, from some other night like this, and you
          have to dig all the way round her.
  lift_hatch:
    action: Lift the hatch
    areas: [sands]
    inputs: [fish_weir: {open: false}, sandbar: {dug: false}]
    outputs: [sandbar: {dug: true}, fish_weir: {open: true}]
    hint: The old fish weir would let the sea through the sandbar.
    outcomes:
      rides_it:
        affect: [0.2, 0.3]
        feeling: thrill
        text: >-
          Up it shoots, and the sea takes your legs from under you. You cross the sands on your back, lantern
          aloft, with a flounder on your chest, and half the bar comes after you.
      swept:
        affect: [-0.2, 0.32]
        feeling: fright
        text: >-
          The sea comes through like a bull, and takes half the bar with it. You are pinned to the stakes,
          with the water at your chin and the lantern at the very end of your arm, until it slackens.
      slides_in:
        affect: [0.12, -0.2]
        feeling: relief
        text: >-
          Somebody has kept it greased. The tide slides in without a sound, and melts a way through the bar,
          and spreads out round the whale with stars in it.

  # Finish: the wave.
  float_whale:
    action: Push with the next wave
    areas: [sands]
    inputs: [whale: {loose: true, wet: true, floated: false}, sandbar: {dug: true}]
    outputs: [whale: {floated: true}, sandbar, player: {by_sands: true}]
    hint: The sea has reached the whale. She only needs a push.
    outcomes:
      leaps:
        affect: [0.26, 0.24]
        feeling: joy
        outputs: [whale: {floated: true}, sandbar, player: {by_sands: true, whale: home}]
        stirs: {whale: happy, dilly: triumphant}
        text: >-
          Heave! All at once she weighs nothing, and you fall on your face. She calls, and beyond the bar
          something the size of the chapel comes clean out of the sea for joy. It is her mother!
      answered:
        affect: [0.24, 0]
        feeling: joy
        outputs: [whale: {floated: true}, sandbar, player: {by_sands: true, whale: home}]
        stirs: {whale: gratitude, dilly: happy}
        text: >-
          She slides off into the channel, and calls, and waits. From a long way out, so low that it comes up
          through your boots, something answers. So it can be done, on a night like this.
      side_by_side:
        affect: [0.22, -0.28]
        feeling: peace
        outputs: [whale: {floated: true}, sandbar, player: {by_sands: true, whale: home}]
        stirs: {whale: calm, dilly: relief}
        text: >-
          The wave picks her up as you would a sleeping child. Just past the bar a great back is waiting, and
          has been all night. They lie side by side, and breathe.
      towed:
        affect: [0.12, 0.34]
        feeling: thrill
        outputs: [whale: {floated: true}, sandbar, player: {by_sands: true, whale: home}]
        stirs: {whale: excited, dilly: excited}
        text: >-
          She goes like a cork from a bottle, and you forget to let go. You are towed twice round the bay on
          your stomach, with the lantern in your teeth, and tipped off at the gate!
      afloat:
        affect: [0.04, 0.04]
        feeling: resolve
        stirs: {whale: relief}
        text: >-
          It takes five waves, and a yard each time. Then she is afloat, and turns one eye on you, and starts
          calling, out into all that dark. She has somebody out there too. You wish each other luck.
      too_tired:
        affect: [-0.04, -0.22]
        feeling: quiet
        stirs: {whale: sleepy}
        text: >-
          She floats off, and lies in the shallows, too tired to go anywhere yet. You know how she feels. You
          stand with a hand on her, going up and down.
      seventh_wave:
        affect: [-0.06, 0.36]
        feeling: alarm
        outputs: [whale: {floated: true, surge: true}, sandbar, player: {by_sands: true}]
        stirs: {dilly: fear}
        text: >-
          "Big one," says Dilly, and then, "Too big!" It takes the whale off like a leaf, and keeps on coming.
          The whole tide is behind it. Run!
      dragged_under:
        affect: [-0.26, 0.36]
        feeling: fright
        outputs: [whale: {floated: true, surge: true}, sandbar, player: {by_sands: true}]
        stirs: {dilly: terrified}
        text: >-
          The wave takes the whale, and the backwash takes Dilly. There is only a yellow scarf, going out. You
          get two fingers in her apron string, and it is a long time before she coughs. The next wave is
          bigger.
      toward_the_reef:
        affect: [-0.26, 0.14]
        feeling: dread
        outputs: [whale: {floated: true, alone: true}, sandbar, player: {by_sands: true}]
        stirs: {whale: fear, dilly: fear}
        text: >-
          She is off, and swimming with all her strength, and the tide carries her backward toward the reef.
          She was born to it. The boats have only oars.
      nobody_answers:
        affect: [-0.24, -0.14]
        feeling: sorrow
        outputs: [whale: {floated: true, alone: true}, sandbar, player: {by_sands: true}]
        stirs: {whale: lonely, dilly: sad}
        text: >-
          She floats, and calls, and leaves a gap for the answer. She swims a little way, and calls again, and
          leaves a gap.
      too_long_ashore:
        affect: [-0.36, -0.16]
        feeling: grief
        outputs: [whale: {floated: true, dead: true}, sandbar, player: {by_sands: true, whale: died}]
        stirs: {dilly: distress}
        text: >-
          She floats beautifully. You are both still pushing, and telling her to swim, when she turns slowly
          on her side. Out past the bar, something has begun to call her.

  # Side actions.
  visit_sandcastle:
    action: Look in at the gate
    areas: [sands]
    inputs: [sandcastle, whale: {floated: false}]
    outputs: [sandcastle, whale]
    hint: Somebody may be at home.
    outcomes:
      king_crab:
        affect: [0.11, 0.07]
        text: A very small crab comes out, and offers to fight you for it.
      windows:
        affect: [0.08, -0.1]
        text: Your flame shines through every window. It is the only lit house on the coast.
      two_sizes:
        affect: [-0.11, -0.07]
        text: It has been patted all over by two pairs of hands, a small pair and a big one.
  listen_to_conch:
    action: Put your ear to it
    areas: [sands]
    inputs: [conch, whale: {floated: false}]
    outputs: [conch, whale]
    hint: They say that you can hear the sea.
    outcomes:
      summer:
        affect: [0.07, -0.11]
        text: The sea in there is a different one, with no wind on it.
      oars:
        affect: [-0.08, 0.12]
        text: You hear the sea, and then, you could swear, somebody shouting in it.
      tenant:
        affect: [0.06, 0.12]
        text: Something inside takes a polite hold of your ear.
  ask_dilly:
    action: Ask why she stayed
    areas: [sands]
    inputs: [dilly, whale: {floated: false}]
    outputs: [dilly, whale]
    hint: Everybody else went home at dusk.
    outcomes:
      looked_at_me:
        affect: [0.12, -0.03]
        text: >-
          "She looked at me," says Dilly. "Why did you come?" You tell her, and she nods. It is the same
          reason.
      nobody_waiting:
        affect: [-0.11, -0.07]
        text: >-
          "Nobody's sitting up for me," says Dilly. "It seemed a waste, with somebody sitting up for her."
      by_three:
        affect: [-0.07, 0.12]
        text: >-
          "Ask me after," says Dilly, with an eye on the sea. "Where we're standing is ten feet deep by
          morning."
