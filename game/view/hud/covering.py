"""How much a panel hides of what lies under it."""

from collections.abc import Iterable

from pygame import FRect

_WHOLE = 8000
"""What it costs to hide the whole of anything, on top of its area, so that small things count too."""


def hidden_by(panel: FRect, others: Iterable[FRect]) -> float:
    parts = ((panel.clip(it), it) for it in others if panel.colliderect(it))
    return sum(part.width * part.height * (1 + _WHOLE / (it.width * it.height)) for part, it in parts)
