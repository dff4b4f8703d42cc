"""The tables about bots' runs."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from game.playtest.comparison.names import PresentNames
from game.playtest.report.links import RunLinks
from game.playtest.report.table import Column, Table, Value, columns
from game.playtest.trials.playtest import Playtest
from game.playtest.trials.tally import bands, change_of_miss, mean, played_by, tally, tone_of, visits, worst
from game.playtest.trials.trial import INTERVALS, AreaResult, DeadEndRecord, TrialResult

_WORST = 5
_ON_ARRIVAL = "(no way on from the start)"


def personas(playtest: Playtest) -> Table:
    def row(name: str, runs: Sequence[TrialResult]) -> list[Value]:
        counts, finished = tally(runs), sum(run.finished for run in runs)
        length = mean(sum(visit.seconds for visit in run.visits) for run in runs)
        rest = counts.repairs, counts.rewinds, counts.event_share, length
        return [name, len(runs), finished, counts.hit_rate, counts.miss, *rest]

    return Table(
        columns(
            "Persona, Runs:count, Finished:count, On target:share, Mean miss:number, Repairs:count, "
            "Rewinds:count, Event share:share, Length:clock"
        ),
        [row(name, played_by(playtest.runs, name)) for name in playtest.personas],
        row("all", playtest.runs) if len(playtest.personas) > 1 else None,
    )


def areas(playtest: Playtest) -> Table:
    """Hit rates by area. `Puzzle on target` tells an unreachable target from one that play has spoilt."""
    split = playtest.personas if len(playtest.personas) > 1 else ()
    rows: list[list[Value]] = []
    for area in playtest.design.areas:
        counts, target = tally(playtest.runs, area.id), playtest.design.pack.target(area, playtest.design.arc)
        planned = mean(visit.puzzle_hit for visit in visits(playtest.runs, area.id))
        each = (tally(played_by(playtest.runs, name), area.id).hit_rate for name in split)
        rows.append([area.id, str(target) if target else None, planned, counts.hit_rate, counts.miss, *each])
    head = columns("Area:code, Target, Puzzle on target:share, On target:share, Mean miss:number")
    return Table([*head, *(Column(name.capitalize(), "share") for name in split)], rows)


def tone(playtest: Playtest) -> Table:
    def row(name: str, seen: Sequence[AreaResult]) -> list[Value]:
        found, level = tone_of(seen), mean(it.tone for it in seen if it.tone is not None)
        return [name, level, found.jolts, found.ends_against, found.choices]

    return Table(
        columns("Area:code, Tone:signed, With a jolt:share, Ends against target:share, Choices:number"),
        [row(area.id, visits(playtest.runs, area.id)) for area in playtest.design.areas],
        row("all", visits(playtest.runs)),
    )


def _paired(
    name: str, before: Sequence[TrialResult], after: Sequence[TrialResult], area: str | None = None
) -> list[Value]:
    old, new = tally(before, area), tally(after, area)
    return [name, old.hit_rate, new.hit_rate, old.miss, new.miss, *change_of_miss(before, after, area)]


def _paired_columns(first: str, before: str, after: str) -> list[Column]:
    return columns(
        f"{first}, On target {before}:share, On target {after}:share, Miss {before}:number, "
        f"Miss {after}:number, Change of miss:signed, Margin:number"
    )


def director(playtest: Playtest) -> Table:
    before, after = playtest.undirected, playtest.runs
    rows = [_paired(name, played_by(before, name), played_by(after, name)) for name in playtest.personas]
    total = _paired("all", before, after) if len(rows) > 1 else None
    return Table(_paired_columns("Persona", "without", "with"), rows, total)


def versions(playtest: Playtest) -> Table:
    assert playtest.design.older
    names = PresentNames(playtest.design.pack)
    both = playtest.design.areas + playtest.design.older.areas_from(playtest.design.area)
    ids, older = dict.fromkeys(names.area(area.id) for area in both), list(map(names.run, playtest.older))
    return Table(
        _paired_columns("Area:code", "before", "after"),
        [_paired(area, older, playtest.runs, area) for area in ids],
        _paired("all", playtest.older, playtest.runs),
    )


def dead_ends(playtest: Playtest) -> Table:
    counts = Counter(end for run in playtest.runs for end in run.dead_ends)
    examples = {(end.area, end.cause): run for run in reversed(playtest.runs) for end in run.dead_ends}
    rows = []
    for (area, cause), run in examples.items():
        mended, lasting = (counts[DeadEndRecord(area, cause, fate)] for fate in (True, False))
        rows.append((cause or _ON_ARRIVAL, area, mended, lasting, f"seed {run.seed}, {run.persona}"))
    rows.sort(key=lambda row: (-row[3], -row[2], row[0], row[1]))
    return Table(columns("Cause:code, Area:code, Mended:count, Not mended:count, First seen"), rows)


def rules(playtest: Playtest) -> Table:
    """How often each rule of the areas played, and each of its outcomes, was used and planned."""
    played = {area.id for area in playtest.design.areas}
    used, planned = Counter[str](), Counter[str]()
    for run in playtest.runs:
        used.update(set(run.behaviours).union(*(visit.done + visit.outcomes for visit in run.visits)))
        planned.update({rule for visit in run.visits for rule in visit.puzzle + visit.planned_outcomes})
    return Table(
        columns("Rule:code, Kind, Areas, Runs used:share, Runs planned:share, Place"),
        [
            (
                rule.key,
                "outcome" if rule.outcome else "action" if rule.by_player else "event",
                " ".join(rule.areas or ("all",)),
                used[rule.key] / len(playtest.runs),
                planned[rule.key] / len(playtest.runs),
                str(rule.place),
            )
            for whole in playtest.design.pack.rules.values()
            for rule in (whole, *(whole.variants if whole.outcomes else ()))
            if rule.areas is None or played.intersection(rule.areas)
        ],
    )


def variety(playtest: Playtest) -> Table:
    rows: list[list[Value]] = []
    for area in playtest.design.areas:
        seen = visits(playtest.runs, area.id)
        if puzzles := Counter(tuple(sorted(visit.puzzle)) for visit in seen):
            commonest, times = puzzles.most_common(1)[0]
            steps = mean(len(visit.puzzle) for visit in seen)
            rows.append([area.id, len(seen), len(puzzles), steps, times / len(seen), " ".join(commonest)])
    spec = (
        "Area:code, Visits:count, Different puzzles:count, Mean steps:number, Commonest:share, Its rules:code"
    )
    return Table(columns(spec), rows)


def worst_visits(playtest: Playtest) -> list[tuple[TrialResult, AreaResult]]:
    """The worst runs, each with the area where it went worst."""
    return [
        (
            run,
            max(
                run.visits if run.finished else run.visits[-1:],
                key=lambda it: (it.rewinds, not it.hit, it.miss),
            ),
        )
        for run in worst(playtest.runs, _WORST)
    ]


def worst_runs(playtest: Playtest, links: RunLinks) -> Table:
    rows: list[list[Value]] = []
    for run, visit in worst_visits(playtest):
        what = "rewound" if visit.rewinds else "on target" if visit.hit else "missed"
        outcome, command = what if run.finished else "gave up", links.watch(run)
        rows.append([run.seed, run.persona, visit.area, outcome, visit.miss, command])
    return Table(columns("Seed:count, Persona, Area:code, Outcome, Miss:number, Command:code"), rows)


def arcs(playtest: Playtest) -> Table:
    rows: list[list[Value]] = []
    for name, area in product(playtest.personas, playtest.design.areas):
        seen = visits(played_by(playtest.runs, name), area.id)
        for part, band in enumerate(bands(seen)):
            target = seen[0].target.floats() if seen[0].target else (None, None)
            levels = (point.floats()[axis] for axis in (0, 1) for point in band)
            rows.append([name, area.id, part / INTERVALS, *target, *levels])
    spec = (
        "persona, area, progress, target valence, target arousal, "
        "valence p10, valence median, valence p90, arousal p10, arousal median, arousal p90"
    )
    return Table(columns(spec), rows)


def all_visits(playtest: Playtest) -> Table:
    """One row for each area of each run, for the designer's own analysis."""
    on = "on" if playtest.design.director else "off"
    groups = (
        ("this", on, playtest.runs),
        ("this", "off", playtest.undirected),
        ("older", on, playtest.older),
    )
    rows: list[tuple[Value, ...]] = [
        (
            *(version, directed, run.persona, run.seed, int(run.finished), visit.area),
            *(visit.target.floats() if visit.target else (None, None)),
            *(*visit.reached.floats(), visit.miss, int(visit.hit), visit.seconds),
            *(visit.repairs, visit.rewinds, visit.event_share, " ".join(visit.puzzle), " ".join(visit.done)),
            *(" ".join(visit.outcomes), visit.tone, int(visit.has_jolt), visit.choices),
        )
        for version, directed, runs in groups
        for run in runs
        for visit in run.visits
    ]
    spec = (
        "version, director, persona, seed, finished, area, target valence, target arousal, valence, arousal, "
        "miss, hit, seconds, repairs, rewinds, event share, puzzle, rules, outcomes, tone, jolt, choices"
    )
    return Table(columns(spec), rows)
