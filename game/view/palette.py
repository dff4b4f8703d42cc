"""The interface's colours: deep blue for what frames the game, parchment for what the story says."""

Colour = tuple[int, int, int] | tuple[int, int, int, int]

NIGHT = (13, 17, 38)
PANEL = (24, 31, 64)
RAISED = (42, 53, 98)
EDGE = (84, 98, 154)

# Text on the three blues.
CREAM = (252, 244, 224)
MIST = (184, 194, 228)
GOLD = (255, 203, 107)
SKY = (140, 214, 240)
LEAF = (158, 222, 160)
ROSE = (255, 160, 152)
LILAC = (206, 180, 255)

PARCHMENT = (248, 236, 208)
PARCHMENT_EDGE = (205, 172, 116)

# Text on parchment and on gold.
INK = (52, 38, 44)
SEPIA = (112, 78, 50)
RUST = (150, 56, 30)


def faded(colour: Colour, alpha: float) -> Colour:
    return (colour[0], colour[1], colour[2], round(255 * max(0.0, min(1.0, alpha))))
