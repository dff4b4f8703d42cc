"""One table for a statistics program: a row for every moment of the story, every rating and every answer."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.affect.plane import Point
from game.playtest.ratings.conditions import by_condition
from game.playtest.ratings.played import Person, Played
from game.playtest.ratings.rated_run import AXES, felt_floats
from game.playtest.report.table import Column, Table, Value
from game.sim.clock import TICKS_PER_SECOND

_COLUMNS = (
    *("participant", "condition", "study", "recording", "arc", "seed", "finished"),
    *("area", "seconds", "sheet_seconds", "kind", "id", "outcome", "text", "answer"),
    *(f"{name}_{axis}" for name in ("target", "model", "felt", "unbounded") for axis in AXES),
)


class _TidyRow(NamedTuple):
    place: float
    """The index of the moment that it is, or half more for what comes after that moment."""
    tick: int
    area: str | None
    cells: dict[str, Value]


def tidy(people: Sequence[Person]) -> Table:
    recordings: dict[str, list[Person]] = {}
    for person in (person for group in by_condition(people).values() for person in group):
        recordings.setdefault(person.played.name, []).append(person)
    return Table(
        [Column(name) for name in _COLUMNS], [row for it in recordings.values() for row in _rows(it)]
    )


def _rows(raters: Sequence[Person]) -> Iterator[list[Value]]:
    rated, outcome, played = raters[0]
    finished = played.results.finished if played.results else outcome.finished
    shared: dict[str, Value] = {
        "participant": played.called(played.player),
        "condition": played.condition,
        "study": played.results.study if played.results else None,
        "recording": played.name,
        "arc": played.arc,
        "seed": outcome.seed,
        "finished": str(finished).upper(),
    }
    entries = [*_moments(played), *(it for person in raters for it in _ratings(person)), *_answers(played)]
    for _, tick, area, cells in sorted(entries, key=lambda it: it[:2]):
        target = played.target_at(area, tick) if area else None
        row = shared | {"area": area, "seconds": (tick - rated.first_tick) / TICKS_PER_SECOND} | cells
        row |= _pair("target", target.floats() if target else (None, None))
        yield [row.get(name) for name in _COLUMNS]


def _pair(name: str, values: Sequence[float | None]) -> dict[str, Value]:
    return {f"{name}_{axis}": value for axis, value in zip(AXES, values, strict=True)}


def _moments(played: Played) -> Iterator[_TidyRow]:
    for index, it in enumerate(played.passages):
        cells = {"kind": it["kind"], "id": it["rule"], "outcome": it["outcome"], "text": it["text"]}
        yield _TidyRow(index, it["tick"], it["area"], cells | _pair("model", it["after"]))


def _after(played: Played, tick: int, area: str | None, model: Point | None = None) -> float:
    """Time stands still for a question, so its area and the model place it among one tick's moments."""
    moments = played.passages
    first, end = (find(moments, tick, key=lambda it: it["tick"]) for find in (bisect_left, bisect_right))
    fitting = (
        at
        for at in reversed(range(first, end))
        if moments[at]["area"] == area and (model is None or Point.of(*moments[at]["after"]) == model)
    )
    return next(fitting, first - 1) + 0.5


def _ratings(person: Person) -> Iterator[_TidyRow]:
    rated, _, played = person
    for index, (it, seconds) in enumerate(rated.as_given):
        baseline = rated.has_baseline and it is rated.moments[0]
        cells: dict[str, Value] = {"participant": played.called(rated.rater), "kind": "rating"}
        cells |= {"id": "baseline" if baseline else None, "sheet_seconds": seconds}
        cells |= _pair("model", it.modelled.floats())
        cells |= _pair("unbounded" if rated.unbounded else "felt", felt_floats(it.felt))
        before_all = baseline and not index and seconds is None and it.tick == rated.first_tick
        yield _TidyRow(
            -0.5 if before_all else _after(played, it.tick, it.area, it.modelled), it.tick, it.area, cells
        )


def _answers(played: Played) -> Iterator[_TidyRow]:
    for it in played.results.responses if played.results else ():
        place = {"before": -1, "after": len(played.passages)}.get(it.when, _after(played, it.tick, it.area))
        cells: dict[str, Value] = {"kind": "answer", "id": it.question, "text": it.text, "answer": it.value}
        yield _TidyRow(place, it.tick, it.area, cells)
