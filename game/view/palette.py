"""The interface's colours: those that frame the game, and those of the pages that tell the story.

Each name is a use, and has the default theme's colour. A `Canvas` draws the pack's colour for that use.
"""

from game.pack.theme import Colours, default_theme

Colour = tuple[int, int, int] | tuple[int, int, int, int]


def _by_use(colours: Colours) -> dict[str, tuple[int, int, int]]:
    return {use: (int(code[1:3], 16), int(code[3:5], 16), int(code[5:], 16)) for use, code in colours}


_DEFAULT = _by_use(default_theme().colours)
_swaps: dict[tuple[int, ...], tuple[int, int, int]] = {}

NIGHT = _DEFAULT["background"]
PANEL = _DEFAULT["panel"]
RAISED = _DEFAULT["raised"]
EDGE = _DEFAULT["edge"]

# Text on those.
CREAM = _DEFAULT["text"]
MIST = _DEFAULT["soft_text"]
GOLD = _DEFAULT["accent"]
SKY = _DEFAULT["plan"]
LEAF = _DEFAULT["good"]
ROSE = _DEFAULT["bad"]
LILAC = _DEFAULT["event"]
ON_GOLD = _DEFAULT["on_accent"]

PARCHMENT = _DEFAULT["page"]
PARCHMENT_EDGE = _DEFAULT["page_edge"]

# Text on parchment.
INK = _DEFAULT["ink"]
SEPIA = _DEFAULT["soft_ink"]
RUST = _DEFAULT["heading"]


def use_colours(colours: Colours) -> None:
    _swaps.clear()
    _swaps.update((_DEFAULT[use], own) for use, own in _by_use(colours).items() if own != _DEFAULT[use])


def themed(colour: Colour) -> Colour:
    """The pack's colour for one of the above, however faded. Any other stays as it is."""
    if not _swaps or (own := _swaps.get(colour[:3])) is None:
        return colour
    return (*own, colour[3]) if len(colour) == 4 else own


def faded(colour: Colour, alpha: float) -> Colour:
    return (colour[0], colour[1], colour[2], round(255 * max(0.0, min(1.0, alpha))))
