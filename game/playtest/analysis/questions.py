"""A study's own questions, summarised by condition."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from game.playtest.analysis.intervals import Interval, mean_interval
from game.playtest.ratings.conditions import by_condition
from game.playtest.ratings.played import Person, recordings_of


class Asked(NamedTuple):
    """A question at one point of the story. If it was reworded, that is another question."""

    question: str
    text: str
    kind: str
    when: str
    """`before`, `after`, or the area after which it came."""
    choices: tuple[str, ...]


class GivenAnswers(NamedTuple):
    """What the participants in one condition answered, by their codes. None is a skip."""

    condition: str
    values: Mapping[str, int | str | None]

    @property
    def given(self) -> dict[str, int | str]:
        return {code: value for code, value in sorted(self.values.items()) if value not in (None, "")}

    @property
    def skipped(self) -> int:
        return len(self.values) - len(self.given)

    @property
    def mean(self) -> Interval | None:
        return mean_interval(np.array([it for it in self.given.values() if isinstance(it, int)], float), 1)

    @property
    def counts(self) -> Counter[str]:
        return Counter(map(str, self.given.values()))


def questions(people: Sequence[Person]) -> dict[Asked, list[GivenAnswers]]:
    """In the order asked. Of two files with one code, the one that got further gives the answer."""
    found: dict[Asked, dict[str, dict[str, int | str | None]]] = {}
    for condition, group in by_condition(people).items():
        files = [(it.played.player, it.played.results) for it in recordings_of(group) if it.played.results]
        for code, results in sorted(files, key=lambda it: (not it[1].finished, -len(it[1].responses))):
            for it in results.responses:
                asked = Asked(it.question, it.text, it.kind, it.area or it.when, it.choices)
                found.setdefault(asked, {}).setdefault(condition, {}).setdefault(code, it.value)
    first = list(dict.fromkeys(asked.question for asked in found))
    order = sorted(found, key=lambda it: (first.index(it.question), it.when == "after"))
    return {asked: [GivenAnswers(*both) for both in found[asked].items()] for asked in order}
