"""The headline and conclusions with which a playtest report opens."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.affect.plane import NEUTRAL, miss
from game.playtest.ratings.agreement import Pair, agreement
from game.playtest.ratings.people import Person
from game.playtest.report.people_tables import all_pairs
from game.playtest.report.table import counted, shown
from game.playtest.trials.study import Study
from game.playtest.trials.tally import change_of_miss, played_by, tally, tone_of, visits
from game.playtest.trials.trial import TrialResult

SIMULATION = "Bots are a simulation. They show where the model's affect goes, not what people feel."
_FEW_PLAYERS = 10
_ENOUGH_VISITS = 8
_ONE_CELL = 0.25
_MOST_JOLTS, _MOST_AGAINST = 0.2, 0.05


class Conclusion(NamedTuple):
    """One sentence of a report's summary, and whether it is good or bad news."""

    tone: Literal["good", "bad", "plain"]
    section: str
    """Where on the page the evidence is."""
    text: str


def _rate(runs: Sequence[TrialResult], area: str | None = None) -> float:
    return tally(runs, area).hit_rate or 0


def passes(study: Study, least: float) -> bool:
    return _rate(study.runs) >= least - 1e-9


def headline(study: Study | None, people: Sequence[Person]) -> str:
    if study:
        return f"Bots ended {shown(_rate(study.runs), 'share')} of areas on target."
    if found := agreement(all_pairs(people)):
        return f"People's ratings lie {found.error:.2f} from the model, on average."
    return f"People ended {shown(_rate([person.outcome for person in people]), 'share')} of areas on target."


def findings(study: Study | None, people: Sequence[Person], least: float | None) -> list[Conclusion]:
    found: list[Conclusion] = []
    if study:
        if least is not None:
            counts, good = tally(study.runs), passes(study, least)
            fate = "meets" if good else "is below"
            text = f"{counts.hits} of {counts.areas} areas {fate} the {least * 100:g}% asked for."
            found.append(Conclusion("good" if good else "bad", "personas", text))
        for finder in (
            _finishing,
            _unentered,
            _weakest,
            _drift,
            _tone,
            _comparisons,
            _dead_ends,
            _low_variety,
        ):
            found += finder(study)
    return [*found, *_people(people)] if people else found


def _finishing(study: Study) -> Iterator[Conclusion]:
    if stopped := Counter(run.visits[-1].area for run in study.runs if not run.finished):
        text = f"{stopped.total()} of {counted(len(study.runs), 'run')} did not finish"
        yield Conclusion("bad", "worst", f"{text}, most often in '{stopped.most_common(1)[0][0]}'.")
    else:
        yield Conclusion("good", "personas", "Every run reached the end.")


def _unentered(study: Study) -> Iterator[Conclusion]:
    """A branch that no run took is no miss, but nor has it been tested."""
    if untried := [f"'{area.id}'" for area in study.design.areas if not tally(study.runs, area.id).areas]:
        text = f"No run entered {' or '.join(untried)}. Try more runs, or the explorer, who seeks every exit."
        yield Conclusion("plain", "areas", text)


def _weakest(study: Study) -> Iterator[Conclusion]:
    visited = [area.id for area in study.design.areas if visits(study.runs, area.id)]
    area = min(visited, key=lambda area: _rate(study.runs, area))
    if not (missed := [visit for visit in visits(study.runs, area) if not visit.hit]):
        return
    text = f"The weakest area is '{area}', with {shown(_rate(study.runs, area), 'share')} on target"
    if 2 * sum(not visit.puzzle_hit for visit in missed) > len(missed):
        text += ". Mostly its puzzle was off target already: look at its rules and its target."
    elif len(study.personas) > 1:
        rates = {name: _rate(played_by(study.runs, name), area) for name in study.personas}
        text += f"; it is missed most by {' and '.join(n for n in rates if rates[n] == min(rates.values()))}."
    else:
        text += "."
    yield Conclusion("bad" if _rate(study.runs, area) < 0.8 else "plain", "areas", text)


def _drift(study: Study) -> Iterator[Conclusion]:
    drift = study.design.pack.drift
    if drift and not all(visit.hit and visit.puzzle_hit for visit in visits(study.runs)):
        text = (
            f"Feeling drifts in play, by half in {drift.half_life:g} s. `generate` and `check` leave that "
            "out, so they may show a hit where these runs miss."
        )
        yield Conclusion("plain", "areas", text)


def _tone(study: Study) -> Iterator[Conclusion]:
    jolts, against, follows, _ = tone_of(visits(study.runs))
    text = f"{shown(jolts or 0, 'share')} of areas have a jolt"
    if against is not None:
        text += f", and {shown(against, 'share')} of those with a clear target end on a step against it"
    text += "." if follows is None else f". Their tone follows the target at r = {follows:.2f}."
    yield Conclusion(
        "bad" if (jolts or 0) > _MOST_JOLTS or (against or 0) > _MOST_AGAINST else "plain", "tone", text
    )


def _effect(
    section: str, subject: str, before: Sequence[TrialResult], after: Sequence[TrialResult]
) -> Conclusion:
    change, margin = change_of_miss(before, after)
    rates = " to ".join(shown(_rate(runs), "share") for runs in (before, after))
    misses = " to ".join(shown(tally(runs).miss or 0, "number") for runs in (before, after))
    text = f"{subject} takes the hit rate from {rates}, and the mean miss from {misses}"
    if change == 0 and _rate(before) == _rate(after):
        return Conclusion("plain", section, f"{subject} changes neither the hit rate nor the mean miss.")
    if change is None or margin is None or abs(change) <= margin:
        return Conclusion("plain", section, f"{text}; over so few runs that may be chance.")
    return Conclusion("good" if change < 0 else "bad", section, f"{text}.")


def _comparisons(study: Study) -> Iterator[Conclusion]:
    if study.older:
        yield _effect("versions", "This version", study.older, study.runs)
    if study.undirected:
        yield _effect("director", "The director", study.undirected, study.runs)


def _dead_ends(study: Study) -> Iterator[Conclusion]:
    if not (dead_ends := [end for run in study.runs for end in run.dead_ends]):
        yield Conclusion("good", "dead-ends", "No bot met a dead end.")
        return
    lasting = [end for end in dead_ends if not end.mended]
    area, cause, _ = Counter(lasting or dead_ends).most_common(1)[0][0]
    fate = f"{len(lasting)} could not be mended" if lasting else "the game mended all"
    why = f"'{cause}' in '{area}'" if cause else f"arriving in '{area}' with no way on"
    text = f"Bots met {counted(len(dead_ends), 'dead end')}, and {fate}. The commonest cause: {why}."
    yield Conclusion("bad" if lasting else "plain", "dead-ends", text)


def _low_variety(study: Study) -> Iterator[Conclusion]:
    seen = {
        area.id: Counter(frozenset(visit.puzzle) for visit in visits(study.runs, area.id))
        for area in study.design.areas
    }
    same = [
        f"'{area}'"
        for area, each in seen.items()
        if each.total() >= _ENOUGH_VISITS and max(each.values()) >= 0.9 * each.total()
    ]
    if same:
        where = " and ".join(same) if len(same) < 3 else f"{len(same)} areas"
        text = f"Nine runs in ten, or more, opened with the same puzzle in {where}."
        yield Conclusion("plain", "variety", text)


def _furthest(pairs: Sequence[Pair]) -> Iterator[Conclusion]:
    areas = dict.fromkeys(pair.area for pair in pairs)
    leans = {area: each.lean for area in areas if (each := agreement(p for p in pairs if p.area == area))}
    area = max(leans, key=lambda area: miss(leans[area], NEUTRAL))
    phrases = [
        f"{abs(lean):.2f} {'more' if lean > 0 else 'less'} {word}"
        for lean, word in zip(leans[area].floats(), ("pleasant", "aroused"), strict=True)
        if abs(lean) >= _ONE_CELL
    ]
    if phrases:
        text = f"In '{area}' people felt {' and '.join(phrases)} than the model says."
        yield Conclusion("bad", "people", text)


def _people(people: Sequence[Person]) -> Iterator[Conclusion]:
    if (found := agreement(all_pairs(people))) is None:
        text = f"There are no ratings with the {counted(len(people), 'recording')}; play --ask takes them."
        yield Conclusion("plain", "people", text)
        return
    raters = len({person.rated.rater for person in people if all_pairs([person])})
    text = (
        f"{counted(found.ratings, 'rating')} by {counted(raters, 'player')}: the error is {found.error:.2f}, "
        f"or {found.adjusted:.2f} with each player's baseline taken off."
    )
    yield Conclusion("plain", "people", text + " So few players give only a hint." * (raters < _FEW_PLAYERS))
    yield from _furthest(all_pairs(people))
    if found.direction:
        valence, arousal = (shown((score + 1) / 2, "share") for score in found.direction)
        text = (
            f"Felt and modelled went the same way {valence} of the time in valence, and {arousal} in arousal."
        )
        least = min(found.direction)
        yield Conclusion("good" if least >= 0.3 else "bad" if least < -0.2 else "plain", "people", text)
