"""The sentences on how two conditions differ, and on what it would take to tell."""

from collections.abc import Iterator, Sequence

from game.playtest.analysis.comparison import MOST_PEOPLE, Contrast
from game.playtest.analysis.condition import LEAST_TO_BEAT_CHANCE
from game.playtest.analysis.intervals import CELL, Interval
from game.playtest.ratings.rated_run import AXES
from game.playtest.report.conclusion import Conclusion
from game.playtest.report.people_conditions import p_value
from game.playtest.report.table import counted

FELT_WORDS = ("pleasant", "aroused")
MOST_PAIRS = 3
"""More pairs than this are not each told in full."""
_SIZES = {CELL: "one square", CELL / 2: "half a square"}


def p_said(p: float | None) -> str:
    text = p_value(p) or ""
    return f"p {'= ' * text[:1].isdigit()}{text}"


def size_of(interval: Interval) -> str:
    """A size, whichever its sign."""
    size, margin = abs(interval.mean), interval.margin
    return f"{size:.2f}" + ("" if margin is None else f" ±{margin:.2f}")


def about_pairs(pairs: Sequence[Contrast]) -> Iterator[Conclusion]:
    """If there are many, those that differ are counted and the least settled are told."""
    told = pairs if len(pairs) <= MOST_PAIRS else [it for it in pairs if it.verdict != "differ"]
    if differ := len(pairs) - len(told):
        text = f"{differ} of {len(pairs)} pairs of conditions differ, allowing for the number of comparisons."
        yield Conclusion("good", "people-between", text)
    for pair in told[:MOST_PAIRS]:
        yield Conclusion("good" if pair.verdict == "differ" else "plain", "people-between", about_pair(pair))
    if len(told) > MOST_PAIRS:
        text = f"No difference is shown in {counted(len(told) - MOST_PAIRS, 'other pair')} either."
        yield Conclusion("plain", "people-between", text)


def about_pair(pair: Contrast) -> str:
    names, test = f"'{pair.first.name}' and '{pair.second.name}'", p_said(pair.corrected)
    test += f", corrected for {pair.tests} comparisons" * (pair.tests > 1)
    match pair.verdict:
        case "not comparable":
            return f"{names} cannot be compared: no area is rated in both on the same axis and kind of scale."
        case "differ":
            area, axis, interval = pair.largest
            more = "more" if interval.mean > 0 else "less"
            how = f"felt {size_of(interval)} {more} {FELT_WORDS[axis]}"
            if pair.first.by_changes:
                how = f"rose {more} in {AXES[axis]}, by {size_of(interval)} of their range"
            where = f"most clearly in '{area}', where people in '{pair.first.name}' {how}"
            return f"{names} differ ({test}), {where}."
        case "alike":
            said = f"{names} are alike: in every area they are within {_size(pair, CELL)} ({test})."
        case "too few":
            said = "{} have {} and {} people: too few for any difference to show.".format(names, *pair.people)
        case _:
            said = f"{names} may or may not differ ({test})."
    return f"{said} {_to_settle(pair)}"


def _size(pair: Contrast, size: float) -> str:
    if pair.first.by_changes:
        return f"{size:.0%} of a rater's range"
    return f"{_SIZES[size]} of the grid ({size:g})" if size in _SIZES else f"{size:.2f}"


def _to_settle(pair: Contrast) -> str:
    if pair.more_people is None:
        return f"Get {LEAST_TO_BEAT_CHANCE} in each, and the report can say how many it takes."
    size, more = pair.more_people
    enough = f"There are enough people to find {_size(pair, 2 * size)}. " * (
        size < CELL and pair.verdict != "alike"
    )
    what = f"find a difference of {_size(pair, size)} in a single area"
    if more is None:
        return f"{enough}No practical number (up to {MOST_PEOPLE} in each) would {what}."
    return f"{enough}About {more} more in each would {what}, four times in five."
