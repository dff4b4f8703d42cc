# Events: what happens by itself. None is ever a step of a puzzle, and none changes a thing.
#
# Each place has eight for the director to choose from, one in each direction of the plane, starting from
# pleasure and going round by excitement. It uses them sparingly, and never once the goal is met.
# Those that the world sets off are small,
# as they come whether or not they suit the story.

rules:
  # Set off by the world.
  lantern_halo:
    trigger: enter
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [-0.03, 0.03]
    text: >-
      The fog closes behind you. Your light reaches about as far as your arm.
  seal_surfaces:
    trigger: near
    areas: [lighthouse]
    inputs: [seal, lighthouse: {lit: false}]
    outputs: [seal, lighthouse]
    affect: [0, 0.02]
    text: >-
      The seal lifts her head as you pass, and your flame shows small and double in her eyes.
  hound_stirs:
    trigger: near
    areas: [cliffs]
    inputs: [hound: {quiet: false}]
    outputs: [hound]
    affect: [-0.02, 0.05]
    text: >-
      A chain drags over stone, link by link. The hound has noticed you.
  road_forks:
    trigger: near
    areas: [chapel]
    inputs: [fingerpost, bell: {rung: true}]
    outputs: [fingerpost, bell]
    text: >-
      Both arms point to the lighthouse. Up the cliff road the fog is stained green by a wrecker's light, set
      to fool the boats. Down on the sands something is crying, and has been for hours. You can only go to
      one.
  midnight:
    trigger: hour
    hour: 0
    inputs: [player]
    outputs: [player]
    affect: [0, 0.04]
    text: >-
      Far inland, a church clock strikes twelve. You have never been out so late.
  rain_on_glass:
    trigger: weather
    weather: rain
    inputs: [player]
    outputs: [player]
    affect: [-0.03, -0.02]
    text: >-
      Rain hisses on the lantern's glass. You open your coat, and walk with the flame inside it.

  # What you are most attached to. The dearer it is, the more these move you.
  keepsake_comfort:
    trigger: director
    inputs: [keepsake: {dearest: true}, player: {held_keepsake: false}]
    outputs: [keepsake, player: {held_keepsake: true}]
    affect: [0.16, -0.06]
    text: >-
      Without thinking, you have taken hold of {keepsake}. It is something of home.
  keepsake_scare:
    trigger: director
    inputs: [keepsake: {dearest: true}, player: {mislaid_keepsake: false}]
    outputs: [keepsake, player: {mislaid_keepsake: true}]
    affect: [-0.12, 0.14]
    text: >-
      {keepsake} is gone! You turn out every pocket, sick with fright, before you find it in your other hand.

  # Slight ones for the whole road, once each. A larger event would overshoot a small miss.
  flame_nods:
    trigger: director
    inputs: [player: {flame_nods: false}]
    outputs: [player: {flame_nods: true}]
    affect: [0.1, 0]
    text: The flame leans toward the road ahead, like a dog that knows the way.
  second_wind:
    trigger: director
    inputs: [player: {second_wind: false}]
    outputs: [player: {second_wind: true}]
    affect: [0.07, 0.07]
    text: You find that you are walking in time to the jig, and a little faster.
  moth_blunders:
    trigger: director
    inputs: [player: {moth_blunders: false}]
    outputs: [player: {moth_blunders: true}]
    affect: [0, 0.1]
    text: A moth the size of your hand bats against the glass, and is gone.
  flame_ducks:
    trigger: director
    inputs: [player: {flame_ducks: false}]
    outputs: [player: {flame_ducks: true}]
    affect: [-0.07, 0.07]
    text: A gust gets in under the lid. The flame lies flat, and takes its time getting up.
  heel_blisters:
    trigger: director
    inputs: [player: {heel_blisters: false}]
    outputs: [player: {heel_blisters: true}]
    affect: [-0.1, 0]
    text: Your left boot has been rubbing for some time. Now it has got through the sock.
  thinks_of_bed:
    trigger: director
    inputs: [player: {thinks_of_bed: false}]
    outputs: [player: {thinks_of_bed: true}]
    affect: [-0.07, -0.07]
    text: You think of your bed, turned down, with nobody in it. You change the lantern to your other hand.
  eyes_close:
    trigger: director
    inputs: [player: {eyes_close: false}]
    outputs: [player: {eyes_close: true}]
    affect: [0, -0.1]
    text: Tiredness comes down on you all at once, and for a few steps you walk with your eyes shut.
  lantern_warms:
    trigger: director
    inputs: [player: {lantern_warms: false}]
    outputs: [player: {lantern_warms: true}]
    affect: [0.07, -0.07]
    text: The lantern has warmed a patch on your leg, just the size of a sleeping cat.

  # The Home Glade.
  bun_in_pocket:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [0.2, 0]
    text: >-
      Your hand finds a heel of seed cake in your coat. Mam must have put it there before she ever said no.
  shooting_star:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [0.14, 0.14]
    text: >-
      A star tears right across the gap in the trees, green as a bottle, and it is going your way.
  rooks_go_up:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.2]
    text: >-
      Every rook in the wood goes up at once, and the air over your head is all wings.
  limb_falls:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, 0.14]
    text: >-
      A crack, a rush, and a limb as thick as your waist thumps down where you stood a moment ago.
  spilt_nest:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [-0.2, 0]
    text: >-
      A wren's nest lies in the grass where the gale threw it. It was so carefully lined.
  dark_village:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, -0.14]
    text: >-
      From here you could always count eleven lit windows down the valley. You look, from habit.
  leaves_settle:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [0, -0.2]
    text: >-
      The wind drops. One by one the last leaves come down, taking their time.
  hedgehog_passes:
    trigger: director
    areas: [glade]
    inputs: [player]
    outputs: [player]
    affect: [0.14, -0.14]
    text: >-
      A hedgehog trundles through your light, sneezes, and goes on about its business.

  # The Ferry.
  cows_come:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [0.2, 0]
    text: >-
      Three cows wade out of the dark to look at your flame, and breathe on you kindly.
  salmon_leaps:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [0.14, 0.14]
    text: >-
      A salmon as long as your arm throws itself clear of the river, all silver, for no reason but that it
      can.
  snipe_bursts:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.2]
    text: >-
      A snipe bursts from under your boot and zigzags off, creaking.
  bank_gives:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, 0.14]
    text: >-
      Something rotten lets go under your heel. You are in to the thigh, with the lantern held over your
      head, before you find a hold.
  drowned_lamb:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [-0.2, 0]
    text: >-
      The river carries a lamb past, turning it slowly over.
  boots_fill:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, -0.14]
    text: >-
      Marsh water has found the hole in your boot. It is a long way yet, and it will be wet all the way.
  water_stills:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [0, -0.2]
    text: >-
      The ripples die, and the marsh lies as flat as a slate.
  ducks_murmur:
    trigger: director
    areas: [ferry]
    inputs: [player]
    outputs: [player]
    affect: [0.14, -0.14]
    text: >-
      Somewhere in the reeds, ducks are talking in their sleep.

  # The Market.
  shutter_blessing:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [0.2, 0]
    text: >-
      A shutter opens a crack. "That's the lamplighter's child," someone whispers. "Good luck, my dear."
  organ_starts:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [0.14, 0.14]
    text: >-
      The wind turns the handle of the fair organ, and it gives you eight bars of a polka.
  barrel_rolls:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.2]
    text: >-
      An empty barrel comes booming across the cobbles, and you hop out of its road.
  slate_smashes:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, 0.14]
    text: >-
      A slate slides off a roof and explodes at your feet. Another is starting to move.
  door_bolted:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [-0.2, 0]
    text: >-
      You hear a door being bolted, quietly, as your light goes by.
  sodden_bunting:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, -0.14]
    text: >-
      The bunting lies in the gutter with its colours running. You had saved all summer for this fair.
  eaves_drip:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [0, -0.2]
    text: >-
      Nothing moves in the square. The eaves drip, slower and slower.
  oven_wall:
    trigger: director
    areas: [market]
    inputs: [player]
    outputs: [player]
    affect: [0.14, -0.14]
    text: >-
      A breath of warm air comes up from the baker's cellar. It still smells of this morning's bread.

  # The Chapel.
  late_rose:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [0.2, 0]
    text: >-
      Your light falls on one white rose, open, in October, among the nettles.
  fog_ring:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [0.14, 0.14]
    text: >-
      Your flame throws a ring of colours on the fog, with your own shadow ten feet tall inside it. You wave.
      It waves.
  bats_pour:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.2]
    text: >-
      Bats pour out of the chapel roof, and part round you like a stream round a stone.
  second_footsteps:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, 0.14]
    text: >-
      You stop walking. The footsteps go on for two more steps.
  small_headstone:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [-0.2, 0]
    text: >-
      You stub your toe on a very small headstone. There is only one date on it.
  fog_soaks:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, -0.14]
    text: >-
      The fog has got through your coat. You cannot remember what it was like to be dry, or to be sure of the
      way.
  fog_hush:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [0, -0.2]
    text: >-
      It is so quiet that you can hear the wick burning.
  sheep_sleep:
    trigger: director
    areas: [chapel]
    inputs: [player]
    outputs: [player]
    affect: [0.14, -0.14]
    text: >-
      You come on sheep asleep against a wall, in a warm heap. One opens an eye, and shuts it again.

  # The Cliffs.
  das_initials:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [0.2, 0]
    text: >-
      Scratched on a rock, and furred with lichen, are Da's initials and Mam's. They came this way once.
  boats_sing:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [0.14, 0.14]
    text: >-
      The wind brings a scrap of a hauling song up from the sea. They are alive out there, and still rowing!
  blowhole:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.2]
    text: >-
      The ground booms, and a blowhole flings the sea thirty feet over your head.
  edge_crumbles:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, 0.14]
    text: >-
      A yard of the cliff's edge slides away without a sound. You count four before you hear it land.
  wreckers_heap:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [-0.2, 0]
    text: >-
      Behind a rock, someone has sorted sea boots into pairs. There are a great many pairs.
  gull_cries:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, -0.14]
    text: >-
      One gull is calling, over and over, along an empty ledge.
  between_gusts:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [0, -0.2]
    text: >-
      The wind stops to draw breath, and you find that you can hear your own.
  thyme_underfoot:
    trigger: director
    areas: [cliffs]
    inputs: [player]
    outputs: [player]
    affect: [0.14, -0.14]
    text: >-
      You have trodden on wild thyme. For a moment the whole cliff smells of August.

  # The Sands.
  cockle_supper:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [0.2, 0]
    text: >-
      Dilly pushes something into your hand without looking round. It is half of her supper.
  knots_wheel:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [0.14, 0.14]
    text: >-
      Ten thousand little birds get up off the sand, turn all at once like a shaken sheet, and flash silver.
  bar_booms:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.2]
    text: >-
      A sea hits the bar, and the whole beach jumps under your feet.
  prints_fill:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, 0.14]
    text: >-
      You look back for your footprints. They have filled with water, and the furthest have gone.
  starfish_strewn:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [-0.2, 0]
    text: >-
      The gale has left starfish all along the tide line, thousands of them. You cannot put them all back.
  curlew_calls:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, -0.14]
    text: >-
      A curlew calls, a long way off. You had not known that there could be so much of nowhere.
  sand_ticks:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [0, -0.2]
    text: >-
      The wind lies down. All round you the wet sand is ticking, very softly, with cockles.
  two_skies:
    trigger: director
    areas: [sands]
    inputs: [player]
    outputs: [player]
    affect: [0.14, -0.14]
    text: >-
      The clouds part, and the wet sand has every star in it. You stand in the middle of the sky.

  # The Lighthouse.
  shore_gathers:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [0.2, 0]
    text: >-
      People have come down to the shore with blankets. One of them points at your flame, and they all stand
      up.
  sea_fire:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [0.14, 0.14]
    text: >-
      A wave breaks in green sparks from end to end, and the whole bay glitters after it.
  wave_over_wall:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [0, 0.2]
    text: >-
      A wave comes clean over the wall, and you swing the lantern up just in time.
  keel_grinds:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, 0.14]
    text: >-
      Out in the dark, wood grinds on rock, and a man shouts.
  oar_ashore:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [-0.2, 0]
    text: >-
      An oar noses in among the rocks. You know the colours on the blade.
  arms_ache:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [-0.14, -0.14]
    text: >-
      You have carried the lantern so long that your fingers will not open. You are only a child, and it is
      very late.
  slack_water:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [0, -0.2]
    text: >-
      The tide stands at the turn. The sea breathes in, and holds it.
  morning_star:
    trigger: director
    areas: [lighthouse]
    inputs: [player]
    outputs: [player]
    affect: [0.14, -0.14]
    text: >-
      The cloud thins in the east, and there is the morning star, as steady as a nail.
