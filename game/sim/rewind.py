"""Going back: one action for Undo, or as far as it takes for Rewind."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from game.pack.model import Pack
from game.puzzle.jobs import Job
from game.puzzle.problem import Problem
from game.puzzle.puzzle import NoPuzzleError
from game.puzzle.search import BUDGET, planning
from game.rules.apply import Step
from game.rules.state import RuleState, enter, go_on
from game.sim import clock, solution, text
from game.sim.actions import carryable, standing_room
from game.sim.commands import Deed
from game.sim.decision_records import HistoryRewrite
from game.sim.director.player_model import usual_step
from game.sim.history import AreaVisit, Snapshot, TriggeredEvent
from game.sim.progression import Progression

_NODES_EACH, _NODES_IN_ALL = BUDGET // 4, BUDGET * 4
"""Each trial may search every area up to the present one, so a hopeless rewind must stop somewhere."""


def undo(pack: Pack, run: Snapshot, progression: Progression) -> HistoryRewrite:
    index, count = len(run.story) - 1, _last_action(run.story[-1])
    if not run.finished and count:
        return _back_to(pack, run, progression, index, count, f"Undone: {run.story[-1].beats[count].label}.")
    index -= 0 if run.finished else 1
    visit = run.story[index]
    return _back_to(
        pack, run, progression, index, len(visit.beats), f"Back in {pack.areas[visit.area].name}."
    )


def _last_action(visit: AreaVisit) -> int:
    """The index of the player's last action, or 0. What the director did after it is undone with it."""
    return max((index for index, turn in enumerate(visit.beats) if isinstance(turn.deed, Deed)), default=0)


def rewind(pack: Pack, run: Snapshot, progression: Progression) -> HistoryRewrite:
    last = run.story[-1]
    for count in range(len(last.beats), 0, -1):
        if last.beats[count - 1].way.answer == "yes":
            back = _back_to(pack, run, progression, len(run.story) - 1, count, _before(pack, last, count))
            fatal = last.beats[count].deed if count < len(last.beats) else None
            return _past_event(pack, run, back, fatal.step) if isinstance(fatal, TriggeredEvent) else back
    afresh = progression.restart(pack, run, None)  # the content may have changed since the area was entered
    if afresh.chapters[0].now.way.answer != "no":
        return replace(afresh, note=f"{pack.areas[last.area].name} begins again.")
    trials = _Lookahead(pack, run)
    for index, count in _earlier_moments(run):
        if visit := trials.packed(run.story[index].until(count)):
            note = _before(pack, run.story[index], count) + _advice(pack, visit)
            return replace(_back_to(pack, run, progression, index, count, note), chapters=(visit,))
        if visit := _by_another_exit(pack, run.story[index].until(count), run.story[index + 1].area):
            note = f"{_before(pack, run.story[index], count)} This time, go another way."
            return replace(_back_to(pack, run, progression, index, count, note), chapters=(visit,))
    return _back_to(pack, run, progression, 0, 1, "Back to the very beginning. Try another way.")


def _by_another_exit(pack: Pack, visit: AreaVisit, taken: str) -> AreaVisit | None:
    """The visit with a way to some exit that has not been found to lead nowhere, if there is one."""
    visit = replace(visit, shunned=(*visit.shunned, taken))
    if visit.site or all(way.to in visit.shunned for way in pack.areas[visit.area].exits):
        return None
    way = solution.solution_from(pack, visit, visit.now, visit.now.way.steps, {})
    return visit.with_way(way) if way.answer == "yes" else None


def _past_event(pack: Pack, run: Snapshot, back: HistoryRewrite, event: Step) -> HistoryRewrite:
    """Going back is not enough after an event, as it would only happen again.

    A missed hour gets one more try, with the clock set back, if that leaves time. Otherwise it is spared.
    """
    (visit,), rule = back.chapters, pack.rules.get(event.rule)
    now = visit.now
    needed = usual_step(pack) * (len(now.way.steps) + 1)
    hour = rule.hour if rule and not run.rewinds.get(visit.id) else None
    if hour is not None and not clock.has_struck(pack, hour, now.tick - now.lag + needed):
        turn = replace(now, lag=now.lag + run.ticks - now.tick)
        visit = replace(visit, beats=(*visit.beats[:-1], turn))
        return replace(back, chapters=(visit,), note=f"{back.note} The clock goes back too.")
    visit = replace(visit, spared=(*visit.spared, event.rule))
    return replace(back, chapters=(visit,), note=f"{back.note} This time it will not happen.")


def _earlier_moments(run: Snapshot) -> Iterator[tuple[int, int]]:
    for index in range(len(run.story) - 2, -1, -1):
        turns = run.story[index].beats
        yield from (
            (index, count) for count in range(len(turns), 0, -1) if turns[count - 1].way.answer == "yes"
        )


def _before(pack: Pack, visit: AreaVisit, count: int) -> str:
    if count < len(visit.beats):
        return f"Back to the moment before: {visit.beats[count].label}."
    return f"Back in {pack.areas[visit.area].name}."


def _advice(pack: Pack, visit: AreaVisit) -> str:
    if visit.take:
        return f" This time, take {text.listing(pack, visit.take)} along."
    return f" This time, leave {text.listing(pack, visit.shed)} behind." if visit.shed else ""


def _back_to(
    pack: Pack, run: Snapshot, progression: Progression, index: int, count: int, note: str
) -> HistoryRewrite:
    """Keep `count` turns of a visit. The player stands where they did the next thing."""
    whole = run.story[index]
    visit = whole.until(count)
    at = whole.beats[count].at if count < len(whole.beats) else progression.left_at(pack, run.story, index)
    return HistoryRewrite(index, (visit,), standing_room(pack, visit, at), note)


def _fewest(keys: Sequence[str], works: Callable[[Sequence[str]], bool]) -> tuple[str, ...]:
    for key in keys:
        fewer = [other for other in keys if other != key]
        keys = fewer if works(fewer) else keys
    return tuple(keys)


class _Lookahead:
    """Plays on by the plan from an earlier moment, to see if the present area then has a puzzle."""

    def __init__(self, pack: Pack, run: Snapshot) -> None:
        self._pack, self._run = pack, run
        self._known: dict[str, bool] = {}
        self._spent = 0

    def packed(self, visit: AreaVisit) -> AreaVisit | None:
        """The visit with what to take or to shed to get through from its last turn, if anything helps."""
        now, visit = visit.now, replace(visit, take=(), shed=())
        end, bag = self._played(now.situation, now.bag, now.way.steps)

        def works(changes: Sequence[str]) -> bool:
            going = go_on(
                self._pack, self._pack.areas[visit.area], end, set(bag).symmetric_difference(changes)
            )
            return self._gets_through(visit.area, going)

        if works(()):
            return visit
        lying = [k for k in now.places if k in end.things and k not in bag and carryable(self._pack, now, k)]
        if works(lying):
            return replace(visit, take=_fewest(lying, works))
        # Only a unique thing can be in the way, by standing in for one that an area would provide.
        items = {key: self._pack.items[end.things[key].item] for key in bag}
        unique = [key for key, item in items.items() if item.unique and not item.kept]
        shed = next((keys for keys in (*([key] for key in unique), unique) if works(keys)), None)
        return replace(visit, shed=_fewest(shed, works)) if shed else None

    def _played(
        self, situation: RuleState, bag: tuple[str, ...], steps: tuple[Step, ...]
    ) -> tuple[RuleState, tuple[str, ...]]:
        for step in steps:
            situation = situation.after(self._pack, step)
            bag += tuple(
                key for key in step.outputs if self._pack.items[situation.things[key].item].carryable
            )
        return situation, tuple(key for key in bag if key in situation.things)

    def _gets_through(self, left: str, arriving: RuleState) -> bool:
        key = repr(
            (
                left,
                sorted(arriving.things.items()),
                arriving.earlier,
                arriving.left_behind,
                arriving.remembered,
            )
        )
        if key not in self._known:
            self._known[key] = self._spent < _NODES_IN_ALL and self._plays_on(left, arriving)
        return self._known[key]

    def _plays_on(self, left: str, arriving: RuleState) -> bool:
        """By the route that the player took. The endless journey has none, so there it is the one step."""
        run, passed = self._run, [visit.area for visit in self._run.story]
        route = passed[-1:] if run.story[-1].site else passed[passed.index(left) + 1 :]
        pack = self._pack.along(route)
        area = pack.areas[route[0]]
        problem = Problem(pack, area, enter(pack, area, arriving), frozenset(arriving.things), run.arc)
        for following in (*route[1:], None):
            search = Job(planning(problem, run.seed, lenient=True, budget=_NODES_EACH))
            try:
                puzzle = search.outcome()
            except NoPuzzleError:
                return False
            finally:
                self._spent += search.spent
            if following is not None:
                problem = problem.following(puzzle, pack.areas[following])
        return True
