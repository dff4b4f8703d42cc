"""How far one layout is from the evaluators' aims, on a scale that needs no other layouts."""

from collections.abc import Mapping, Sequence

from game.pack.locks.evaluators import Evaluator, KeyFind, Tour

NEAR = 0.05
"""How close counts as reaching an aim that is not a minimum. For an aim above 1, it is a share of the aim."""
_MISS = 1000
"""What a missed aim costs, for each unit of weight."""
_GAP = 5000
"""The most that is added for how far it is missed."""
_COUNTED = "seen_first", "early_variety", "guarded_key"
"""The evaluators that count what an area may have too few of."""


def gap(each: Evaluator, tour: Tour, unavoidable: float = 0) -> float:
    """By how much a tour misses an aim, as a share of the aim or of 1. It is 0 if the aim is reached."""
    share = (each.shortfall(tour) - unavoidable) / max(abs(each.aim), 1)
    return max(share - (0 if each.at_least else NEAR), 0)


class Scorer:
    """The cost of an area's tours: 0 if every aim is reached as far as the area has the means."""

    def __init__(
        self, evaluators: Mapping[str, Evaluator], locks: Sequence[str], keys: Sequence[KeyFind]
    ) -> None:
        """`locks` has the lock of each gate, and `keys` says which keys have a guard."""
        ideal = Tour(1, 0, tuple((lock, -1) for lock in locks), tuple(keys), 0, 0)
        self._terms = [
            (each, each.shortfall(ideal) if name in _COUNTED and each.at_least else 0)
            for name, each in evaluators.items()
            if each.weight
        ]

    def cost(self, tour: Tour) -> int:
        total = 0
        for each, unavoidable in self._terms:
            missed = gap(each, tour, unavoidable)
            cost = _MISS + _GAP * missed / (1 + missed) if missed else 0
            # A negative weight asks for the aim to be missed, by as much as can be.
            total += round(each.weight * (cost if each.weight > 0 else cost - _MISS - _GAP))
        return total
