"""The interface's icons, as strokes on a 24-unit grid. The typeface has few symbols."""

from functools import lru_cache

import pygame

from game.view.palette import Colour
from game.view.ui import shapes

_RING = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18"
_STROKES = {
    "up": "M6 15l6-6l6 6",
    "down": "M6 9l6 6l6-6",
    "left": "M15 6l-6 6l6 6",
    "right": "M9 6l6 6l-6 6",
    "tick": "M5 13l4.5 4.5L19 7",
    "close": "M6 6l12 12M18 6L6 18",
    "look": "M2 12q10-13 20 0q-10 13-20 0M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5",
    "talk": "M7 5h10q4 0 4 4v3q0 4-4 4h-6l-4 4v-4q-4 0-4-4V9q0-4 4-4",
    "take": "M12 15V4M7.5 8.5L12 4l4.5 4.5M4 14v3q0 3 3 3h10q3 0 3-3v-3",
    "drop": "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
    "bag": "M8 8C2 15 4 21 12 21S22 15 16 8zM9 8L7.5 3.5h9L15 8",
    "flag": "M6 21V4M6 5q3-2 6 0t7 0v9q-4 2-7 0t-6 0",
    "hint": "M9 17c0-3-3.5-4-3.5-8a6.5 6.2 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
    "map": "M3 6l6-2l6 2l6-2v14l-6 2l-6-2l-6 2zM9 4v14M15 6v14",
    "journey": "M3 18l6-9l5 6l7-10",
    "pause": "M8.5 5v14M15.5 5v14",
    "undo": "M8 4L4 8.5L8 13M4 8.5h10a5.7 5.7 0 0 1 0 11.4H9",
    "redo": "M16 4l4 4.5L16 13M20 8.5H10a5.7 5.7 0 0 0 0 11.4h5",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "search": "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15.5 15.5L20 20",
    "bin": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "copy": "M9 9h11v11H9zM15 5V4H4v11h1",
    "brush": "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    "again": "M20 4v5h-5M19.5 9A8 8 0 1 0 20 14",
    "dice": "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.3M12 12h.3M15.5 15.5h.3",
    "book": "M12 6q-4-3-9-1v13q5-2 9 1q4-3 9-1V5q-5-2-9 1v13",
    "home": "M3 12l9-8l9 8M6 10v10h12V10",
    "door": "M13 4H5v16h8M10 12h11M17 8l4 4l-4 4",
    "sound": "M4 9.5h3l5-4.5v14l-5-4.5H4zM16 9q2 3 0 6M19 6q4 6 0 12",
    "warning": "M12 3.5L21.5 20h-19zM12 10v4M12 17v.2",
    "letter": "M5 20L12 4l7 16M7.7 14.5h8.6",
    "note": "M9 17V6l10-2v11M9 17a2.5 2.5 0 1 0 0 .1M19 15a2.5 2.5 0 1 0 0 .1",
    "wind": "M3 10h11a3 3 0 1 0-3-3M3 14h15a3 3 0 1 1-3 3",
    "corners": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "keys": "M3 6h18v12H3zM7 10h.2M12 10h.2M17 10h.2M8 14.5h8",
    "sliders": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "pad": "M7 7h10q4 0 5 9q-1 4-6-1H8q-5 5-6 1q1-9 5-9M7.5 11h.2M16.5 11h.2",
    "circle": _RING,
    "square": "M5 5h14v14H5z",
    "triangle": "M12 4l9 15H3z",
    "person": "M12 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7M5 20q1-6 7-6t7 6",
    "target": _RING + "M12 11.5v1",
    "tree": "M12 4v7M5 20v-4q0-5 7-5t7 5v4M12 11v9",
}
_SOLIDS = {
    "play": "M8 5l11 7l-11 7z",
    "spark": "M12 3q1 8 9 9q-8 1-9 9q-1-8-9-9q8-1 9-9",
}


@lru_cache(maxsize=128)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    solid = name in _SOLIDS
    body = (
        f'<path transform="scale({size / 24:.4f})" d="{(_SOLIDS if solid else _STROKES)[name]}" '
        f"{shapes.paint('fill', colour if solid else None)} {shapes.paint('stroke', colour)} "
        f'stroke-width="{1 if solid else 2.2}"/>'
    )
    return shapes.vector(body, size, size)
