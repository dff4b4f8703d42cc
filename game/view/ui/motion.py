"""Eased motion."""

import math


def ease(part: float) -> float:
    """Fast, then settling: 0 up to `part` 0, and 1 from `part` 1 on."""
    return 1 - (1 - max(0.0, min(1.0, part))) ** 3


def fade_in_out(age: float, stay: float, fade: float = 0.35) -> float:
    """The opacity of something that fades in, and is gone after `stay` seconds."""
    return min(ease(age / fade), ease((stay - age) / fade))


def bob(seconds: float, height: float = 3) -> float:
    return math.sin(seconds * 4) * height
