"""The tables that compare people's ratings with the model. No row mixes two conditions."""

from collections.abc import Iterable, Sequence

from game.playtest.ratings.agreement import Agreement, Pair, agreement, pairs_of
from game.playtest.ratings.conditions import by_condition
from game.playtest.ratings.played import Person, recordings_of
from game.playtest.ratings.rated_run import felt_floats
from game.playtest.report.table import Table, Value, columns
from game.playtest.trials.tally import tally, visits
from game.sim.clock import TICKS_PER_SECOND

_SCORES = (
    "On target:share, Ratings:count, Error:number, Less baseline:number, "
    "Valence agreement:signed, Arousal agreement:signed"
)


def all_pairs(people: Iterable[Person]) -> list[Pair]:
    return [pair for person in people for pair in pairs_of(person.rated)]


def on_target(people: Sequence[Person], area: str | None = None) -> float | None:
    """By the model. None for a control, which has no target to be on."""
    runs = [person.outcome for person in recordings_of(people)]
    aimed = any(visit.target for visit in visits(runs))
    return tally(runs, area).hit_rate if aimed else None


def _scores(people: Sequence[Person], found: Agreement | None, area: str | None = None) -> list[Value]:
    if found is None:
        return [on_target(people, area), 0, None, None, None, None]
    direction = found.direction or (None, None)
    return [on_target(people, area), found.ratings, found.error, found.adjusted, *direction]


def players(people: Sequence[Person]) -> Table:
    groups = by_condition(people)
    rows = [
        [it.rated.name, *_scores([it], agreement(all_pairs([it]))), name, it.played.called(it.rated.rater)]
        for name, group in groups.items()
        for it in group
    ]
    total = ["all", *_scores(people, agreement(all_pairs(people))), "", ""] if len(groups) == 1 else None
    return Table(columns(f"Recording, {_SCORES}, Condition, Participant"), rows, total)


def areas(people: Sequence[Person]) -> Table:
    """Agreement by area. `lean` is felt minus modelled: where it is far from 0, the area's deltas are off."""

    def row(name: str, pairs: Sequence[Pair], area: str | None) -> list[Value]:
        found = agreement(pair for pair in pairs if area in (None, pair.area))
        return [
            area or "all",
            *_scores(groups[name], found, area),
            *(found.lean if found else (None, None)),
            name,
        ]

    groups, rows = by_condition(people), []
    for name, group in groups.items():
        pairs = all_pairs(group)
        ids = [visit.area for visit in visits([it.outcome for it in group])] + [pair.area for pair in pairs]
        rows += [row(name, pairs, area) for area in dict.fromkeys(ids)]
    head = columns(f"Area:code, {_SCORES}, Valence lean:signed, Arousal lean:signed, Condition")
    return Table(head, rows, row(name, pairs, None) if len(groups) == 1 else None)


def ratings(people: Iterable[Person]) -> Table:
    spec = "recording, seconds, area, felt valence, felt arousal, modelled valence, modelled arousal"
    rows = []
    for run, _, played in people:
        for rating in run.ratings:
            seconds, felt = (rating.tick - run.first_tick) / TICKS_PER_SECOND, felt_floats(rating.felt)
            levels, unbounded = ((None, None), felt) if run.unbounded else (felt, (None, None))
            who = played.condition, played.called(run.rater)
            rows.append(
                (run.name, seconds, rating.area, *levels, *rating.modelled.floats(), *who, *unbounded)
            )
    return Table(columns(f"{spec}, condition, participant, unbounded valence, unbounded arousal"), rows)


def arranged(table: Table, first: Sequence[str] = (), without: Sequence[str] = ()) -> Table:
    """For reading: with these columns first, and without those, or any that is empty."""
    names = [column.heading for column in table.columns]
    order = [names.index(name) for name in dict.fromkeys([*first, *names]) if name not in without]
    order = [at for at in order if any(row[at] not in (None, "") for row in table.rows)]
    rows = [[row[at] for at in order] for row in table.rows]
    return Table([table.columns[at] for at in order], rows, table.total and [table.total[at] for at in order])
