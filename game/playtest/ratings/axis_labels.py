"""Which axis an annotation tool's slider was, from the words at its two ends."""

from typing import NamedTuple

from game.playtest.ratings import cells
from game.playtest.ratings.rated_run import AXES


class Direction(NamedTuple):
    """An axis, and 1 if higher ratings are more pleasant or aroused, or -1 if they are less so."""

    axis: int
    sign: int = 1

    def __str__(self) -> str:
        return "reversed-" * (self.sign < 0) + AXES[self.axis]


DIRECTIONS = {str(it): it for it in (Direction(axis, sign) for sign in (1, -1) for axis in (0, 1))}
_NAMES = {"valence": 0, "pleasure": 0, "pleasantness": 0, "arousal": 1, "activation": 1}
_LOW = {"low", "lowest", "least", "min", "minimum", "negative", "no"}
_POLES = {
    word: direction
    for direction, words in {
        Direction(0, -1): "negative unpleasant displeasure displeased unhappy sad bad miserable",
        Direction(0, 1): "positive pleasant pleased happy good",
        Direction(
            1, -1
        ): "calm sleepy sleepiness drowsy still relaxed passive inactive deactivated unaroused",
        Direction(1, 1): "excited aroused stirred active activated alert energetic agitated stimulated",
    }.items()
    for word in words.split()
}
_DENIALS = {"not", "no", "less", "least"}


def axis_named(heading: str) -> int | None:
    named = {_NAMES[word] for word in cells.words(heading) if word in _NAMES}
    return named.pop() if len(named) == 1 else None


def _pole(label: str) -> Direction | None:
    """The end of an axis that a label stands for. 'Not happy' is no end, but may be the middle."""
    words = cells.words(label)
    if (axis := axis_named(label)) is not None:
        return Direction(axis, 1 if _LOW.isdisjoint(words) else -1)
    poles = {_POLES[word] for word in words if word in _POLES}
    return poles.pop() if len(poles) == 1 and _DENIALS.isdisjoint(words) else None


def direction_of(lower: str, upper: str, given: Direction | None) -> Direction | None:
    """What both labels say, or else `given`, which one telling label may still turn round."""
    low, high = _pole(lower), _pole(upper)
    if low and high and low == (high.axis, -high.sign):
        return high
    hints = {
        it for it in (high, low and Direction(low.axis, -low.sign)) if it and given and it.axis == given.axis
    }
    return hints.pop() if given and given.sign > 0 and len(hints) == 1 else given
