"""The headline and conclusions with which a report on bots opens."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.playtest.report.conclusion import Conclusion
from game.playtest.report.table import counted, listed, shown
from game.playtest.trials.playtest import Playtest
from game.playtest.trials.tally import change_of_miss, played_by, tally, tone_of, visits
from game.playtest.trials.trial import TrialResult

SIMULATION = "Bots are a simulation. They show where the model's affect goes, not what people feel."
NO_AIM = "The control has no targets, so it can neither hit nor miss."
_ENOUGH_VISITS = 8
_MOST_JOLTS, _MOST_AGAINST = 0.2, 0.05


def _rate(runs: Sequence[TrialResult], area: str | None = None) -> float:
    return tally(runs, area).hit_rate or 0


def _passes(playtest: Playtest, least: float) -> bool:
    return _rate(playtest.runs) >= least - 1e-9


def headline(playtests: Sequence[Playtest]) -> str:
    runs = [run for each in playtests if not each.design.aimless for run in each.runs]
    return f"Bots ended {shown(_rate(runs), 'share')} of areas on target." if runs else NO_AIM


def shortfalls(playtests: Sequence[Playtest], least: float) -> list[str]:
    """Why `--strict` fails. Each arc is held to the rate, so that a good one cannot hide a bad one."""
    return [
        f"arc {each.design.arc}: " * (len(playtests) > 1)
        + f"{tally(each.runs).hits} of {tally(each.runs).areas} areas on target is below {least * 100:g}%"
        for each in playtests
        if not _passes(each, least)
    ]


def verdict(playtests: Sequence[Playtest], least: float) -> Conclusion:
    failed, asked = [it for it in playtests if not _passes(it, least)], f"the {least * 100:g}% asked for"
    if len(playtests) == 1:
        counts = tally(playtests[0].runs)
        text = f"{counts.hits} of {counts.areas} areas {'is below' if failed else 'meets'} {asked}."
    elif failed:
        rates = [f"{it.design.arc} ({shown(_rate(it.runs), 'share')})" for it in failed]
        text = f"Below {asked}: {listed(rates)}."
    else:
        text = f"Every arc meets {asked}."
    return Conclusion("bad" if failed else "good", "story", text)


def findings(playtest: Playtest, of_one_arc: bool) -> list[Conclusion]:
    """Several arcs have their ranking in place of a weakest area."""
    finders = (
        _finishing,
        _unentered,
        *[_weakest] * of_one_arc,
        _drift,
        _tone,
        _director,
        _dead_ends,
        _low_variety,
    )
    return [found for finder in finders for found in finder(playtest)]


def _finishing(playtest: Playtest) -> Iterator[Conclusion]:
    if stopped := Counter(run.visits[-1].area for run in playtest.runs if not run.finished):
        text = f"{stopped.total()} of {counted(len(playtest.runs), 'run')} did not finish"
        yield Conclusion("bad", "worst", f"{text}, most often in '{stopped.most_common(1)[0][0]}'.")
    else:
        yield Conclusion("good", "personas", "Every run reached the end.")


def _unentered(playtest: Playtest) -> Iterator[Conclusion]:
    """A branch that no run took is no miss, but nor has it been tested."""
    if untried := [
        f"'{area.id}'" for area in playtest.design.areas if not tally(playtest.runs, area.id).areas
    ]:
        text = f"No run entered {' or '.join(untried)}. Try more runs, or the explorer, who seeks every exit."
        yield Conclusion("plain", "areas", text)


def _weakest(playtest: Playtest) -> Iterator[Conclusion]:
    visited = [area.id for area in playtest.design.areas if visits(playtest.runs, area.id)]
    area = min(visited, key=lambda area: _rate(playtest.runs, area))
    if not (missed := [visit for visit in visits(playtest.runs, area) if not visit.hit]):
        return
    text = f"The weakest area is '{area}', with {shown(_rate(playtest.runs, area), 'share')} on target"
    if 2 * sum(not visit.puzzle_hit for visit in missed) > len(missed):
        text += ". Mostly its puzzle was off target already: look at its rules and its target."
    elif len(playtest.personas) > 1:
        rates = {name: _rate(played_by(playtest.runs, name), area) for name in playtest.personas}
        text += f"; it is missed most by {' and '.join(n for n in rates if rates[n] == min(rates.values()))}."
    else:
        text += "."
    yield Conclusion("bad" if _rate(playtest.runs, area) < 0.8 else "plain", "areas", text)


def _drift(playtest: Playtest) -> Iterator[Conclusion]:
    drift = playtest.design.pack.drift
    if drift and not all(visit.hit and visit.puzzle_hit for visit in visits(playtest.runs)):
        text = (
            f"Feeling drifts in play, by half in {drift.half_life:g} s. `generate` and `check` leave that "
            "out, so they may show a hit where these runs miss."
        )
        yield Conclusion("plain", "areas", text)


def _tone(playtest: Playtest) -> Iterator[Conclusion]:
    jolts, against, follows, _ = tone_of(visits(playtest.runs))
    text = f"{shown(jolts or 0, 'share')} of areas have a jolt"
    if against is not None:
        text += f", and {shown(against, 'share')} of those with a clear target end on a step against it"
    text += "." if follows is None else f". Their tone follows the target at r = {follows:.2f}."
    yield Conclusion(
        "bad" if (jolts or 0) > _MOST_JOLTS or (against or 0) > _MOST_AGAINST else "plain", "tone", text
    )


def effect(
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


def _director(playtest: Playtest) -> Iterator[Conclusion]:
    if playtest.undirected:
        yield effect("director", "The director", playtest.undirected, playtest.runs)


def _dead_ends(playtest: Playtest) -> Iterator[Conclusion]:
    if not (dead_ends := [end for run in playtest.runs for end in run.dead_ends]):
        yield Conclusion("good", "dead-ends", "No bot met a dead end.")
        return
    lasting = [end for end in dead_ends if not end.mended]
    area, cause, _ = Counter(lasting or dead_ends).most_common(1)[0][0]
    fate = f"{len(lasting)} could not be mended" if lasting else "the game mended all"
    why = f"'{cause}' in '{area}'" if cause else f"arriving in '{area}' with no way on"
    text = f"Bots met {counted(len(dead_ends), 'dead end')}, and {fate}. The commonest cause: {why}."
    yield Conclusion("bad" if lasting else "plain", "dead-ends", text)


def _low_variety(playtest: Playtest) -> Iterator[Conclusion]:
    seen = {
        area.id: Counter(frozenset(visit.puzzle) for visit in visits(playtest.runs, area.id))
        for area in playtest.design.areas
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
