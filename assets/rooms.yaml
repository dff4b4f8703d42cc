# The styles of room. Each has the pictures NAME_floor, NAME_rug, NAME_wall, NAME_lamp and NAME_door in scenery/.
#
# top, outside, lamplight: the colours of the walls' tops, of what lies beyond them, and of the lamps' light
# furniture, hangings: what stands against the walls and hangs on them, in rooms that the game lays out
home:
  top: "#7a5443"
  outside: "#241a22"
  lamplight: "#ffe2b2"
  furniture: [bed, table, chair, armchair, bookcase, cupboard, stove, pot_plant, floor_lamp]
  hangings: [window, window, painting, wall_clock]
ward:
  top: "#6f9496"
  outside: "#16242b"
  lamplight: "#f4fbff"
  furniture: [hospital_bed, hospital_bed, drip_stand, trolley, folding_screen, sink, chair, pot_plant]
  hangings: [window, window, notice_board, wall_clock]
office:
  top: "#737b90"
  outside: "#1c2030"
  lamplight: "#fff6dc"
  furniture: [desk, desk, chair, filing_cabinet, bookcase, locker, pot_plant]
  hangings: [window, window, notice_board, wall_clock]
ship:
  top: "#434d6b"
  outside: "#090b18"
  lamplight: "#d8f6ff"
  furniture: [console, console, bunk, locker, tank, cargo]
  hangings: [porthole, porthole, wall_screen, pipes]
castle:
  top: "#62657f"
  outside: "#17141f"
  lamplight: "#ffd296"
  furniture: [armour, table, bookcase, brazier, chair, cupboard]
  hangings: [arrow_slit, arrow_slit, banner, painting]
