"""The things that a story either has or lacks, by which two versions' stories are compared."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from game.pack.model import Pack
from game.pack.terms import PLAYER
from game.playtest.trials.story import Ending
from game.playtest.trials.trial import TrialResult

TraitKind = Literal[
    "unfinished",
    "character",
    "companion",
    "ending",
    "route",
    "deed",
    "outcome",
    "thing",
    "event",
    "miss",
    "jolt",
]
KINDS = get_args(TraitKind)
"""From the most telling to the least."""


class Trait(NamedTuple):
    """Something that a story has: a deed, an outcome, a character, an ending and so on."""

    kind: TraitKind
    id: str
    """A rule, an outcome, an item or an area."""
    ending: Ending | None = None

    @property
    def of_feeling(self) -> bool:
        """Whether it is about the affect, and not about what happens."""
        return self.kind in ("miss", "jolt")


def traits_of(run: TrialResult, pack: Pack) -> dict[Trait, str]:
    """Each with the area where it first shows."""
    return dict(reversed(list(_traits(run, pack))))


def as_written(pack: Pack, key: str) -> str:
    """In an area with locks, a rule may be a copy called `rule@area`."""
    stem, at, rest = key.rpartition("@")
    area, slash, outcome = rest.partition("/")
    return stem + slash + outcome if at and area in pack.areas and stem in pack.rules else key


def _traits(run: TrialResult, pack: Pack) -> Iterator[tuple[Trait, str]]:
    for visit in run.visits:
        found = [Trait("route", visit.area)]
        for name in visit.done:
            rule = pack.rules.get(name := as_written(pack, name))
            found.append(Trait("event" if rule and not rule.by_player else "deed", name))
        found += (Trait("outcome", as_written(pack, key)) for key in visit.outcomes)
        for name in visit.cast:
            if name != PLAYER:
                found.append(
                    Trait(
                        "character" if name in pack.items and pack.items[name].personality else "thing", name
                    )
                )
        found += [Trait("miss", visit.area)] * (not visit.hit) + [Trait("jolt", visit.area)] * visit.has_jolt
        yield from ((trait, visit.area) for trait in found)
    last = run.visits[-1].area
    yield from ((Trait("companion", name), last) for name in run.companions)
    yield Trait("ending", last, run.ending) if run.ending else Trait("unfinished", last), last
