"""Every condition of a playtest with people, and every pair of them."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from statistics import fmean

from game.playtest.analysis.comparison import Contrast
from game.playtest.analysis.condition import Condition
from game.playtest.analysis.permutation import holm
from game.playtest.ratings.conditions import by_condition
from game.playtest.ratings.played import Person


class Analysis:
    """The order in which the files were named changes nothing."""

    def __init__(self, people: Sequence[Person]) -> None:
        raters = sorted({person.rated.rater for person in people})
        self.areas = _in_order(people)
        self.conditions = [
            Condition(name, it, raters, self.areas) for name, it in by_condition(people).items()
        ]

    @cached_property
    def comparisons(self) -> list[Contrast]:
        pairs = [Contrast(*two) for two in combinations(self.conditions, 2)]
        tested = {pair: pair.p for pair in pairs if pair.p is not None}
        for pair, corrected in zip(tested, holm(list(tested.values())), strict=True):
            pair.corrected, pair.tests = corrected, len(tested)
        return pairs


def _in_order(people: Sequence[Person]) -> list[str]:
    """The areas by how late they came, counted in the runs that began earliest."""
    places: dict[str, list[int]] = {}
    for person in sorted(people, key=lambda it: -len(it.played.stays)):
        route = list(dict.fromkeys(stay.area for stay in person.played.stays))
        first = min(places.get(route[0], [0]))
        for index, area in enumerate(route, first):
            places.setdefault(area, []).append(index)
    return sorted(places, key=lambda area: (fmean(places[area]), area))
