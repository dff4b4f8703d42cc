"""Sorting people into conditions, and keeping only the recordings that the options ask for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.affect.plane import miss
from game.files import BadInputError
from game.playtest.ratings.played import Person, Played, recordings_of

_SAME_TARGET = 0.25
"""Two versions of an arc are two conditions once a target has moved by more than a cell of the grid."""
_MOST_NAMED = 6


def printable(text: str) -> str:
    """Somebody's text on one line, with nothing that a terminal would obey."""
    return " ".join("".join(" " if it < " " or "\x7f" <= it <= "\x9f" else it for it in text).split())


def listed(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + f" and {more} more" * (more > 0)


def plain_condition(arc: str | None, undirected: bool) -> str:
    """The condition of a recording that is not a study's."""
    return printable(arc or "no arc") + ", director off" * undirected


def _study(played: Played) -> str | None:
    return printable(played.results.study) if played.results else None


def _alike(a: Played, b: Played) -> bool:
    moved = (miss(a.targets[area], b.targets[area]) for area in a.targets.keys() & b.targets.keys())
    settings = {(it.condition, _study(it), it.arc, it.undirected) for it in (a, b)}
    return len(settings) == 1 and max(moved, default=0) <= _SAME_TARGET


def told_apart(people: Sequence[Person]) -> list[Person]:
    """With a name of its own for each condition, and for each participant, where two share one."""
    kinds: list[Played] = []
    for person in people:
        if not any(_alike(person.played, kind) for kind in kinds):
            kinds.append(person.played)
    names = []
    for index, kind in enumerate(kinds):
        namesakes = [it for it in kinds if it.condition == kind.condition]
        versions = [at for at, it in enumerate(kinds) if it in namesakes and _study(it) == _study(kind)]
        marks = [_study(kind) or "no study"] * (len(versions) < len(namesakes))
        marks += [f"version {versions.index(index) + 1}"] * (len(versions) > 1)
        names.append(kind.condition + f" ({', '.join(marks)})" * bool(marks))
    codes = Counter(code for code, study in {(it.played.player, _study(it.played)) for it in people} if study)

    def renamed(person: Person) -> Person:
        rated, _, played = person
        name = next(name for name, kind in zip(names, kinds, strict=True) if _alike(played, kind))
        player = played.player + f" ({_study(played)})" * bool(played.results and codes[played.player] > 1)
        rated = replace(rated, rater=player) if rated.rater == played.player else rated
        return person._replace(rated=rated, played=replace(played, condition=name, player=player))

    return list(map(renamed, people))


def by_condition(people: Sequence[Person]) -> dict[str, list[Person]]:
    """A study's conditions come first, as it lists them, and then the others by name."""

    def place(person: Person) -> tuple[bool, str, int, str]:
        it = person.played.results
        index = it.conditions.index(it.condition) if it and it.condition in it.conditions else 0
        return it is None, it.study if it else "", index, person.played.condition

    found: dict[str, list[Person]] = {}
    for person in sorted(people, key=place):
        found.setdefault(person.played.condition, []).append(person)
    return found


class RecordingFilter(NamedTuple):
    """The recordings to keep. What is empty keeps them all."""

    arcs: Sequence[str] = ()
    seeds: Sequence[int] = ()
    area: str | None = None
    """Where they began."""
    undirected: bool = False
    conditions: Sequence[str] = ()

    def kept(self, people: Sequence[Person]) -> tuple[list[Person], list[str]]:
        """Those that pass, and a note for each option that left some out. Raises BadInputError."""
        known = list(by_condition(people))
        for name in self.conditions:
            if not any(_is_called(it, name) for it in known):
                raise BadInputError(
                    f"--condition: no recording is of '{name}'. There are: {'; '.join(known)}"
                )
        faults = {it.played.name: next(self._faults(it), None) for it in recordings_of(people)}
        notes = []
        for option, why in dict.fromkeys(filter(None, faults.values())):
            names = [name for name, fault in faults.items() if fault == (option, why)]
            notes.append(
                f"{option}: left out {len(names)} of {len(faults)} recordings, {why}: {listed(names)}"
            )
        if all(faults.values()):
            raise BadInputError("\n".join([*notes, "No recording is left; change or drop these options"]))
        return [person for person in people if not faults[person.played.name]], notes

    def _faults(self, person: Person) -> Iterator[tuple[str, str]]:
        played = person.played
        if self.conditions and not any(_is_called(played.condition, it) for it in self.conditions):
            yield "--condition", f"of '{played.condition}'"
        if self.arcs and played.arc not in self.arcs:
            yield "--arc", f"played on {plain_condition(played.arc, False)}"
        if self.seeds and person.outcome.seed not in self.seeds:
            yield "--seed", "played on other seeds"
        if self.area and played.stays[0].area != self.area:
            yield "--area", f"begun in '{played.stays[0].area}' and not in '{self.area}'"
        if self.undirected and not played.undirected:
            yield "--no-director", "played with the director"


def _is_called(condition: str, name: str) -> bool:
    return condition == name or condition.startswith(f"{name} (")
