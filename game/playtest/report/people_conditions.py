"""The tables of conditions, their differences and a study's questions: for CSV, and for reading."""

from collections.abc import Iterator, Mapping, Sequence

from game.playtest.analysis.comparison import Contrast
from game.playtest.analysis.condition import Condition
from game.playtest.analysis.intervals import Interval
from game.playtest.analysis.questions import Asked, GivenAnswers
from game.playtest.ratings.conditions import printable
from game.playtest.ratings.rated_run import AXES
from game.playtest.report.table import Column, Table, Value, columns

_INTERVAL = "{0}:signed, {0} low:signed, {0} high:signed"


def p_value(p: float | None) -> str | None:
    """A p just under 0.05 is not rounded up to it."""
    return None if p is None else "< 0.001" if p < 0.001 else f"{p:.3f}" if p < 0.1 else f"{p:.2f}"


def spread(interval: Interval | None, sign: str = "+") -> str | None:
    if interval is None:
        return None
    return f"{interval.mean:{sign}z.2f}" + ("" if interval.margin is None else f" ±{interval.margin:.2f}")


def _numbers(interval: Interval | None) -> tuple[Value, ...]:
    return (interval.mean, *interval.ends) if interval else (None, None, None)


def _measure(condition: Condition) -> str:
    return "change" if condition.by_changes else "level"


def following(conditions: Sequence[Condition], *, to_read: bool = False) -> Table:
    rows: list[Sequence[Value]] = []
    for condition in conditions:
        for name, it in (("target", condition.target), ("model", condition.model)):
            if counts := [each.people for each in (it.distance, it.correlation) if each]:
                head = condition.name, name, max(counts)
                if to_read:
                    rows.append(
                        (*head, spread(it.distance, ""), it.shuffled, spread(it.correlation), p_value(it.p))
                    )
                else:
                    rows.append((*head, *_numbers(it.distance), it.shuffled, *_numbers(it.correlation), it.p))
    form = "{0}:number" if to_read else _INTERVAL
    scores = f"{form.format('Distance')}, If shuffled:number, {form.format('Correlation')}, p:number"
    return Table(columns(f"Condition, Against, People:count, {scores}"), rows)


def lines(conditions: Sequence[Condition]) -> Table:
    rows = [
        (
            one.name,
            it.area,
            AXES[it.axis],
            _measure(one),
            it.felt.people,
            *_numbers(it.felt),
            it.target,
            it.model,
        )
        for one in conditions
        for it in one.line
    ]
    felt = _INTERVAL.format("Felt")
    return Table(columns(f"Condition, Area, Axis, Measure, People:count, {felt}, Target, Model"), rows)


def lines_to_read(conditions: Sequence[Condition]) -> Table:
    rows = []
    for condition in conditions:
        points = {(it.area, it.axis): it for it in condition.line}
        for area in dict.fromkeys(it.area for it in condition.line):
            both = [points.get((area, axis)) for axis in (0, 1)]
            row: list[Value] = [condition.name, area, "change" if condition.by_changes else ""]
            row.append(max(it.felt.people for it in both if it))
            for it in both:
                row += (spread(it.felt), it.target, it.model) if it else (None, None, None)
            rows.append(row)
    axes = ", ".join(f"Felt {axis}:signed, Target {axis}:signed, Model {axis}:signed" for axis in AXES)
    return Table(columns(f"Condition, Area:code, Measure, People:count, {axes}"), rows)


def comparisons(pairs: Sequence[Contrast], *, to_read: bool = False) -> Table:
    rows: list[Sequence[Value]] = []
    for it in pairs:
        size, more = it.more_people or (None, None)
        needed = "no practical number" if size and more is None else more
        ps = (p_value(it.p), p_value(it.corrected)) if to_read else (it.p, it.corrected)
        people = ("{} and {}".format(*it.people),) if to_read else it.people
        rows.append(
            (it.first.name, it.second.name, it.verdict, *people, it.in_both or None, *ps, needed, size)
        )
    counts = "People:count" if to_read else "People in first:count, People in second:count"
    tests = "p:number, Corrected p:number, More in each:count, To find:number"
    return Table(columns(f"First, Second, Verdict, {counts}, In both:count, {tests}"), rows)


def differences(pairs: Sequence[Contrast]) -> Table:
    rows = []
    for pair in pairs:
        names, measure = (pair.first.name, pair.second.name), _measure(pair.first)
        for area, axis, it in (*pair.differences, *pair.means):
            rows.append((*names, area, AXES[axis], measure, it.people, *_numbers(it)))
    head = f"First, Second, Area, Axis, Measure, People:count, {_INTERVAL.format('Difference')}"
    return Table(columns(head), rows)


def differences_to_read(pair: Contrast) -> Table:
    found = {(it.area, it.axis): spread(it.interval) for it in (*pair.differences, *pair.means)}
    rows = [
        (area or "mean", found.get((area, 0)), found.get((area, 1)))
        for area in dict.fromkeys(a for a, _ in found)
    ]
    head = Column(f"{pair.first.name} less {pair.second.name}", "code")
    return Table([head, *columns("Valence:signed, Arousal:signed")], rows[:-1], rows[-1])


def answers(asked: Mapping[Asked, Sequence[GivenAnswers]]) -> Table:
    def rows(kind: str, it: GivenAnswers) -> Iterator[Sequence[Value]]:
        if kind == "scale":
            yield None, len(it.given), *_numbers(it.mean)
        else:
            yield from ((value, count, None, None, None) for value, count in it.counts.most_common())

    head = "Question, Text, Kind, When, Condition, Skipped, Answer, People, " + _INTERVAL.format("Mean")
    found = [
        (q.question, q.text, q.kind, q.when, it.condition, it.skipped, *row)
        for q, each in asked.items()
        for it in each
        for row in rows(q.kind, it)
    ]
    return Table(columns(head), found)


def answers_to_read(asked: Mapping[Asked, Sequence[GivenAnswers]]) -> Iterator[tuple[str, str, Table]]:
    """Each question's text and kind, and a table of its answers whenever it was asked."""
    for key in dict.fromkeys(it[:3] for it in asked):
        replies = [(q.when, it) for q, each in asked.items() if q[:3] == key for it in each]
        rows: list[Sequence[Value]]
        if key[2] == "scale":
            head = columns("People:count, Mean:number, Skipped:count")
            rows = [
                (when, it.condition, len(it.given), spread(it.mean, ""), it.skipped or None)
                for when, it in replies
            ]
        elif key[2] == "choice":
            offered = (choice for it in asked if it[:3] == key for choice in it.choices)
            choices = dict.fromkeys([*offered, *(choice for _, it in replies for choice in it.counts)])
            head = [*(Column(f"“{printable(it)}”", "count") for it in choices), Column("Skipped", "count")]
            rows = [
                (when, it.condition, *(it.counts[choice] for choice in choices), it.skipped or None)
                for when, it in replies
            ]
        else:
            head = columns("Participant, Answer")
            rows = [
                (when, it.condition, code, printable(str(words)))
                for when, it in replies
                for code, words in it.given.items()
            ]
        yield printable(key[1]), key[2], Table([*columns("When, Condition"), *head], rows)
