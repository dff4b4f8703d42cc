"""Which traits became more or less common, and which of those changes are more than chance."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.playtest.comparison.traits import KINDS, Trait
from game.playtest.trials.trial import TrialResult

LEVEL = 0.05
_FEWEST = 6
"""With fewer runs than this that differ, not even all of them going one way is beyond chance."""


@dataclass(frozen=True, eq=False)
class RunPair:
    """One seed, persona and arc in both versions, with the traits of each story and where they show."""

    before: TrialResult
    after: TrialResult
    had: Mapping[Trait, str]
    has: Mapping[Trait, str]


class TraitChange(NamedTuple):
    """How common a trait was and is, in all the runs or in those of one arc."""

    trait: Trait
    arc: str | None
    runs: int
    before: int
    gained: tuple[RunPair, ...]
    lost: tuple[RunPair, ...]
    real: bool = False
    """Whether it is more than chance."""

    @property
    def net(self) -> int:
        return len(self.gained) - len(self.lost)

    @property
    def after(self) -> int:
        return self.before + self.net

    @property
    def showing(self) -> tuple[RunPair, ...]:
        """The runs that changed in its direction."""
        return self.gained if self.net > 0 else self.lost

    @property
    def p(self) -> float:
        """By the exact sign test on the runs that differ, which is McNemar's."""
        count, fewer = len(self.gained) + len(self.lost), min(len(self.gained), len(self.lost))
        return min(1.0, 2 * sum(math.comb(count, it) for it in range(fewer + 1)) / (1 << count))


def changes_in(pairs: Sequence[RunPair], is_edited: Callable[[Trait], bool]) -> list[TraitChange]:
    """Every trait whose count differs: the real first, what happens before how it feels, largest first.

    Hundreds of traits are tested, so false discoveries are held to 5%. The few that an edit names are tested
    apart from the rest, as a change in them was to be expected.
    """
    arcs = list(dict.fromkeys(pair.after.arc for pair in pairs))
    tested = _counted(pairs, None)
    for arc in arcs if len(arcs) > 1 else ():
        tested += _counted([pair for pair in pairs if pair.after.arc == arc], arc)
    by_trait: dict[Trait, list[TraitChange]] = {}
    for edited in (True, False):
        for change in _judged([it for it in tested if is_edited(it.trait) == edited]):
            by_trait.setdefault(change.trait, []).append(change)
    found = [change for group in by_trait.values() for change in _worth_telling(group) if change.net]
    return sorted(
        found,
        key=lambda it: (
            *(not it.real, it.trait.of_feeling, -abs(it.net)),
            *(not is_edited(it.trait), KINDS.index(it.trait.kind), it.net),
        ),
    )


def _counted(pairs: Sequence[RunPair], arc: str | None) -> list[TraitChange]:
    differing = dict.fromkeys(
        trait for it in pairs for trait in (*it.had, *it.has) if (trait in it.had) != (trait in it.has)
    )
    return [
        TraitChange(
            trait,
            arc,
            len(pairs),
            sum(trait in it.had for it in pairs),
            tuple(it for it in pairs if trait in it.has and trait not in it.had),
            tuple(it for it in pairs if trait in it.had and trait not in it.has),
        )
        for trait in differing
    ]


def _judged(changes: Sequence[TraitChange]) -> Iterable[TraitChange]:
    """By the Benjamini-Hochberg procedure, over those that differ in enough runs to pass at all."""
    levels = sorted(it.p for it in changes if len(it.gained) + len(it.lost) >= _FEWEST)
    bar = max((p for rank, p in enumerate(levels, 1) if p <= LEVEL * rank / len(levels)), default=-1)
    return (change._replace(real=change.p <= bar) for change in changes)


def _worth_telling(group: Sequence[TraitChange]) -> Sequence[TraitChange]:
    """The change in all the runs, unless that hides what is real in single arcs."""
    whole, *parts = group
    real = [it for it in parts if it.real]
    return real if real and (not whole.real or any(it.net * whole.net < 0 for it in real)) else [whole]
