# Small places that biomes may hold, in the signs of a map. A space leaves the land as it is.
# Each letter is a picture in assets/scenery that stands on solid ground; O is the same in water.
great_tree:
  pictures: {A: great_oak}
  rows: [" ,,,,, ", ",,.A.,,", " ,...,,"]
pool:
  rows: [" ,~~~, ", ",~~~~~#", " ,~~~, "]
ruin:
  pictures: {A: pillar}
  rows: ["WWW+WW", "W++++W", "W++++ ", " A++A "]
woodpile:
  pictures: {A: logs, B: stump}
  rows: ["A_A__", "____B", "B___ "]
drowned_tower:
  pictures: {O: tower}
  rows: [" ~~~~ ", "~~~O~~", "~~~~~~", " ~~~~ "]
jetty:
  rows: [" ~~~~~ ", "~~~=~~~", "~~~=~~~", " __=__ "]
toadstool:
  pictures: {A: toadstool}
  rows: [",,.,,", ",.A.,", ",,.,,"]
wreck:
  pictures: {A: hull}
  rows: [" ____ ", "__A__#", " ____ "]
watchtower:
  pictures: {A: tower}
  rows: ["WWAWW", "W+++W", " +++ "]
windmill:
  pictures: {A: windmill, B: haystack}
  rows: ["B.A..", ".:::B", " ::: "]
orchard:
  rows: ["T,T,T,T", ",,,,,,,", ",,,,,,,"]
hayfield:
  pictures: {A: haystack}
  rows: ["A___A_", "______", "__A__A"]
stone_ring:
  pictures: {A: menhir}
  rows: ["  A.A  ", "A..+..A", "..+++..", " A.+.A "]
dolmen:
  pictures: {A: dolmen, B: menhir}
  rows: ["..A..", "B.+.B", " .+. "]
ice_spire:
  pictures: {A: ice_spire}
  rows: [" ____ ", "__A__#", "#____ "]
vent:
  pictures: {A: vent}
  rows: [" ,__, ", ",_A__#", "#,__, "]
