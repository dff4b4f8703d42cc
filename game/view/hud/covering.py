"""How much a panel hides of what lies under it."""

from collections.abc import Sequence

from pygame import FRect

_WHOLE = 8000
"""What it costs to hide the whole of anything, on top of its area, so that small things count too."""


def hidden_by(panel: FRect, others: Sequence[FRect]) -> float:
    parts = ((panel.clip(others[at]), others[at]) for at in panel.collidelistall(others))
    return sum(part.width * part.height * (1 + _WHOLE / (it.width * it.height)) for part, it in parts)
