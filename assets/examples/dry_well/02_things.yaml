items:
  # What each area is about.
  sluice:
    spawnable: false
    description:
      - {when: {sluice: {raised: true}}, say: Up at last.}
      - The board has dropped, and the handle has rusted where it fell.
  boulder:
    spawnable: false
    description:
      - {when: {boulder: {shifted: true}}, say: It looks as if it had always meant to sit there.}
      - It fits the stream bed like a cork.
  spring:
    spawnable: false
    description:
      - {when: {spring: {flowing: true}}, say: It has a week's worth to say.}
      - A stone face with its mouth full of ash.

  # Layouts put one of these beside each key.
  watcher: {abstract: true, spawnable: false}
  goose: {isa: watcher, description: "Whatever it is standing next to, it owns.", talk: Hhhhhh.}
  hound: {isa: watcher, name: quarry dog, description: Nobody told him that the quarry closed., talk: Rrrr.}
  wasps: {isa: watcher, sprite: wasp_bank, name: wasps' bank, description: The smoke has not improved them.}

  otter: {unique: true, talk: "Swim? You just fall over slowly, and keep on. Lessons are one eel."}
  eel_trap: {description: Something in it is tying itself in knots.}
  eel: {carryable: true, spawnable: false, description: It is harder to carry than it looks.}
  pool: {sprite: tide_pool, name: cattle pool, description: Knee deep and warm as soup. A place to practise.}
  cork_float: {carryable: true, description: It has never once sunk.}
  nest: {sprite: jackdaw_nest, name: jackdaw's nest, description: Something round and brassy is woven into it.}
  penny: {carryable: true, description: Bright enough to tempt a jackdaw.}
  heron: {unique: true, talk: I have been standing on something uncomfortable since Tuesday.}
  crowbar: {carryable: true, description: An answer to most questions.}
  tallow: {carryable: true, description: Good for anything that squeaks.}

  hearth: {name: quarrymen's hearth, description: There is one red eye open under the ash.}
  wisp: {unique: true, description: A small cold light with nowhere to live., talk: Oooo?}
  magazine: {sprite: chest, name: powder chest, description: "The lid says NO, and under that, REALLY."}
  mortar: {sprite: cook_pot, name: mixing pot, description: "Chalked on the side: the white and the black, GENTLY."}
  saltpetre: {carryable: true, description: White crystals from a damp wall.}
  charcoal: {carryable: true, description: It has already got on your face.}
  goat: {unique: true, talk: Meh., description: All shoulders and opinions.}
  rope: {carryable: true, description: Long enough to reach from a goat to a boulder.}
  pole: {carryable: true, description: A lever in want of something heavy.}

  rain_butt: {description: An inch of last month's rain.}
  moss: {carryable: true, name: wet moss, description: The last damp thing on the heath.}
  owl: {unique: true, talk: "I keep the square key. I would keep it less tightly if I could get some sleep."}
  cotton: {carryable: true, name: bog cotton, description: Enough for two small ears.}
  cairn: {description: Each well-keeper added a stone. One of them rattles.}
  hare: {unique: true, talk: "I sat on a key to keep it safe, and now my feet are too sore to get up."}
  herb: {carryable: true, name: dock leaf, description: Cool on both sides.}
  keepers_coat: {sprite: old_coat, name: well-keeper's coat, description: It still has his shape.}

  # What lies in the nooks. None of it is needed, and some of it helps.
  keepsake: {abstract: true, carryable: true, spawnable: false}
  whistle: {isa: keepsake, description: It plays three notes. The spring used to know them.}
  apple: {isa: keepsake, description: The best ones always grow across the water.}
  locket: {isa: keepsake, description: "Inside is the miller, aged six, scowling."}
  spyglass: {isa: keepsake, description: You can see your house. The meeting is still going on.}
  mirror: {isa: keepsake, description: Somebody very sooty looks back.}
  drum: {isa: keepsake, description: They beat it before a blast. Now you know.}
  flask: {isa: keepsake, description: Cold tea. Very cold tea.}
  supper: {isa: keepsake, name: miller's lunch, description: He locked it up and lost the key.}
  cold_candle: {isa: keepsake, name: candle end, description: It got somebody this far.}
  bun: {isa: keepsake, name: toasted bun, description: It was not toasted last week.}
  bell_rope: {isa: keepsake, sprite: rope_coil, name: well rope, description: It is twice as long as yours.}
  blanket: {isa: keepsake, description: It smells of bonfires and will for ever.}
  scarf: {isa: keepsake, description: Someone came this way before you.}
