"""The tables that compare people's ratings with the model."""

from collections.abc import Iterable, Sequence

from game.playtest.ratings.agreement import Agreement, Pair, agreement, pairs_of
from game.playtest.ratings.people import Person
from game.playtest.ratings.rated_run import RatedRun
from game.playtest.report.table import Table, Value, columns
from game.playtest.trials.tally import tally, visits
from game.playtest.trials.trial import TrialResult
from game.sim.clock import TICKS_PER_SECOND

_SCORES = (
    "On target:share, Ratings:count, Error:number, Less baseline:number, "
    "Valence agreement:signed, Arousal agreement:signed"
)


def all_pairs(people: Iterable[Person]) -> list[Pair]:
    return [pair for person in people for pair in pairs_of(person.rated)]


def _scores(runs: Sequence[TrialResult], found: Agreement | None, area: str | None = None) -> list[Value]:
    hit_rate = tally(runs, area).hit_rate
    if found is None:
        return [hit_rate, 0, None, None, None, None]
    return [hit_rate, found.ratings, found.error, found.adjusted, *(found.direction or (None, None))]


def players(people: Sequence[Person]) -> Table:
    def row(name: str, group: Sequence[Person]) -> list[Value]:
        return [name, *_scores([person.outcome for person in group], agreement(all_pairs(group)))]

    rows = [row(person.rated.name, [person]) for person in people]
    return Table(columns(f"Recording, {_SCORES}"), rows, row("all", people))


def areas(people: Sequence[Person]) -> Table:
    """Agreement by area. `lean` is felt minus modelled: where it is far from 0, the area's deltas are off."""
    runs, pairs = [person.outcome for person in people], all_pairs(people)

    def row(area: str | None) -> list[Value]:
        found = agreement(pair for pair in pairs if area in (None, pair.area))
        return [area or "all", *_scores(runs, found, area), *(found.lean.floats() if found else (None, None))]

    ids = dict.fromkeys([visit.area for visit in visits(runs)] + [pair.area for pair in pairs])
    head = columns(f"Area:code, {_SCORES}, Valence lean:signed, Arousal lean:signed")
    return Table(head, [row(area) for area in ids], row(None))


def ratings(rated_runs: Iterable[RatedRun]) -> Table:
    spec = "recording, seconds, area, felt valence, felt arousal, modelled valence, modelled arousal"
    rows = []
    for run in rated_runs:
        for rating in run.ratings:
            seconds = (rating.tick - run.first_tick) / TICKS_PER_SECOND
            rows.append((run.name, seconds, rating.area, *rating.felt.floats(), *rating.modelled.floats()))
    return Table(columns(spec), rows)
