"""The sentences with which a report on people opens."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from game.playtest.analysis.cautions import design_cautions, study_cautions
from game.playtest.analysis.condition import LEAST_TO_BEAT_CHANCE, WORTH_FINDING, Condition, Following
from game.playtest.analysis.intervals import CELL
from game.playtest.analysis.questions import questions
from game.playtest.analysis.whole import Analysis
from game.playtest.ratings.agreement import Agreement, Pair, agreement
from game.playtest.ratings.conditions import printable
from game.playtest.ratings.played import Person, recordings_of
from game.playtest.ratings.rated_run import AXES
from game.playtest.report.conclusion import Conclusion
from game.playtest.report.people_conditions import spread
from game.playtest.report.people_pairs import FELT_WORDS, about_pairs, p_said, size_of
from game.playtest.report.people_tables import all_pairs, on_target
from game.playtest.report.table import counted, shown

_FEW_PLAYERS = 10
_WORST_OF_MANY = 1.5
"""The worst of a dozen areas and axes must be off by this many margins to be more than chance."""


def headline(analysis: Analysis) -> str:
    first, *others = analysis.conditions
    if not others:
        found = agreement(all_pairs(first.people))
        if found and found.error is not None:
            return f"People's ratings lie {found.error:.2f} from the model, on average."
        if found and first.model.correlation:
            return f"People's changes correlate with the model's at {first.model.correlation.mean:+z.2f}."
        if not any(it.rated.ratings for it in first.people) and (rate := on_target(first.people)) is not None:
            return f"People ended {shown(rate, 'share')} of areas on target."
        return "There are too few ratings to compare with the model."
    pairs = analysis.comparisons
    verdicts = Counter(it.verdict for it in pairs)
    names = (
        f"'{first.name}' and '{others[0].name}'" if len(pairs) == 1 else f"the {len(others) + 1} conditions"
    )
    if verdicts["differ"] == len(pairs):
        return f"People felt {'each of ' * (len(pairs) > 1)}{names} differently."
    if verdicts["differ"]:
        return f"People felt a difference in {verdicts['differ']} of {len(pairs)} pairs of conditions."
    if verdicts["alike"] == len(pairs):
        return f"People felt {names} alike, to within a square of the grid."
    if verdicts["not comparable"] == len(pairs):
        return f"There are no ratings by which to compare {names}."
    if verdicts["too few"] + verdicts["not comparable"] == len(pairs):
        return f"There are too few people to tell {names} apart."
    return f"These ratings do not tell {names} apart."


def findings(analysis: Analysis, people: Sequence[Person]) -> Iterator[Conclusion]:
    yield from about_pairs(
        [it for it in analysis.comparisons if it.p is not None or (it.first.line and it.second.line)]
    )
    for condition in analysis.conditions:
        yield from _condition(condition, alone=len(analysis.conditions) == 1)
    for asked, replies in questions(people).items():
        means = [f"{mean} in '{it.condition}'" for it in replies if (mean := spread(it.mean, ""))]
        if means and asked.when == "after":
            yield Conclusion(
                "plain", "people-questions", f"“{printable(asked.text)}” averaged {', '.join(means)}."
            )
    for caution in (*study_cautions(people), *design_cautions(people)):
        yield Conclusion("plain", "people-recordings", caution)


def _follows(both: Mapping[str, Following]) -> list[str]:
    """What holds of the target and the model alike is said once."""
    by_verb: dict[str, dict[str, str]] = {}
    for what, it in both.items():
        if it.correlation and it.p is not None:
            verb = "follows {}" if it.correlation.mean > 0 else "runs against {}"
            figures = f"correlation {it.correlation.mean:+z.2f}, {p_said(it.p)}"
            by_verb.setdefault(verb if it.beats_chance else "is not shown to follow {}", {})[what] = figures
        elif it.distance:
            by_verb[f"lies {size_of(it.distance)} from the {what}"] = {}
        elif it.correlation:
            by_verb[f"correlates with the {what} at {it.correlation.mean:+z.2f}"] = {}
    return [
        verb.format(" and ".join(f"the {what} ({figures})" for what, figures in each.items()))
        for verb, each in by_verb.items()
    ]


def against_chance(condition: Condition) -> Conclusion | None:
    both = {"target": condition.target, "model": condition.model}
    if not (parts := _follows(both)):
        return None
    quoted = (it.correlation if it.p is not None else it.distance or it.correlation for it in both.values())
    raters = max(figure.people for figure in quoted if figure)
    who = "1 person" if raters == 1 else f"{raters} people"
    who += ", no targets" * (on_target(condition.people) is None)
    felt = "the change in what was felt" if condition.by_changes else "what was felt"
    text = f"In '{condition.name}' ({who}) {felt} {', and '.join(parts)}."
    tested = [(it, it.correlation.mean) for it in both.values() if it.correlation and it.p is not None]
    if not tested:
        text += f" It takes {LEAST_TO_BEAT_CHANCE} people to test that against chance." * (
            raters < LEAST_TO_BEAT_CHANCE
        )
        return Conclusion("plain", "people", text)
    if all(it.beats_chance for it, _ in tested):
        text += " That is beyond chance."
        return Conclusion("good" if min(mean for _, mean in tested) > 0 else "bad", "people", text)
    more = [it.more_people for it, _ in tested if not it.beats_chance and it.more_people is not None]
    if more:
        enough = f"About {max(more)} more people would" if max(more) else "There are enough people to"
        text += f" {enough} find a correlation of {WORTH_FINDING}, four times in five."
    return Conclusion("plain" if any(more) else "bad", "people", text)


def _condition(condition: Condition, *, alone: bool) -> Iterator[Conclusion]:
    people, where = condition.people, "" if alone else f" of '{condition.name}'"
    if (found := agreement(all_pairs(people))) is None:
        recordings = counted(len(recordings_of(people)), "recording") + where
        advice = "" if people[0].played.results else "; play --ask takes them"
        text = f"There are no ratings with the {recordings}{advice}."
        if any(it.rated.ratings for it in people):
            text = f"The ratings of the {recordings} all come before the first deed."
        yield Conclusion("plain", "people", text)
        return
    if conclusion := against_chance(condition):
        yield conclusion
    yield from _off_target(condition)
    if alone:
        yield from _every_rating(people, found)
    if not condition.line:
        text = f"No rating{where} is from the end of a finished area, so none is compared with a target."
        yield Conclusion("plain", "people", text)


def _off_target(condition: Condition) -> Iterator[Conclusion]:
    gaps = [
        (abs(gap) - it.felt.margin, gap, it)
        for it in condition.line
        if it.target is not None and it.felt.margin and it.felt.people >= LEAST_TO_BEAT_CHANCE
        if abs(gap := it.felt.mean - it.target) >= max(CELL, _WORST_OF_MANY * it.felt.margin)
    ]
    if gaps and not condition.by_changes:
        _, gap, it = max(gaps)
        felt = f"{size_of(it.felt._replace(mean=gap))} {'more' if gap > 0 else 'less'} {FELT_WORDS[it.axis]}"
        text = f"'{condition.name}' misses most clearly in '{it.area}': people felt {felt} than the target."
        yield Conclusion("bad", "people", text)


def _every_rating(people: Sequence[Person], found: Agreement) -> Iterator[Conclusion]:
    raters = len({person.rated.rater for person in people if all_pairs([person])})
    text = f"{counted(found.ratings, 'rating')} by {counted(raters, 'player')}"
    if found.error is None:
        text += ", on no scale: only their changes are compared."
    else:
        text += f": the error is {found.error:.2f}, "
        text += f"or {found.adjusted:.2f} with each player's baseline taken off."
    yield Conclusion(
        "plain", "people-model", text + " So few players give only a hint." * (raters < _FEW_PLAYERS)
    )
    yield from _furthest(all_pairs(people))
    if scores := {AXES[axis]: it for axis, it in enumerate(found.direction or ()) if it is not None}:
        shares = (f"{shown((it + 1) / 2, 'share')} of the time in {axis}" for axis, it in scores.items())
        text, least = f"Felt and modelled went the same way {', and '.join(shares)}.", min(scores.values())
        yield Conclusion("good" if least >= 0.3 else "bad" if least < -0.2 else "plain", "people-model", text)


def _furthest(pairs: Sequence[Pair]) -> Iterator[Conclusion]:
    areas = dict.fromkeys(pair.area for pair in pairs)
    leans = {area: each.lean for area in areas if (each := agreement(p for p in pairs if p.area == area))}
    area = max(leans, key=lambda area: sum(lean**2 for lean in leans[area] if lean))
    phrases = [
        f"{abs(lean):.2f} {'more' if lean > 0 else 'less'} {word}"
        for lean, word in zip(leans[area], FELT_WORDS, strict=True)
        if lean and abs(lean) >= CELL
    ]
    if phrases:
        text = f"In '{area}' people felt {' and '.join(phrases)} than the model says."
        yield Conclusion("bad", "people-model", text)
