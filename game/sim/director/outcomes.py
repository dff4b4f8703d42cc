"""How the player's deed turns out: as planned, or as a director chooses from how they really feel."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.pack.model import Pack
from game.puzzle.jobs import Job
from game.puzzle.lookahead import Future, look_ahead
from game.puzzle.problem import Candidate, Problem
from game.puzzle.solvability import solvability
from game.puzzle.telling import WHIM, Telling, Tellings
from game.rules.apply import Step
from game.rules.follow import on_inputs, steps_left
from game.rules.state import RuleState, after_fade, offered_rules
from game.sim import drift
from game.sim.director import plans
from game.sim.exits import aim_of
from game.sim.history import AreaVisit, Snapshot
from game.sim.memory import Memory
from game.streams import stream

_NODES = 400
"""For finding a way on after an outcome that breaks the known one."""


def turn_out(pack: Pack, run: Snapshot, step: Step) -> Step:
    """The step with the outcome that it is to have. One that is not on offer is returned as it is."""
    visit = run.story[-1]
    options = dict(_options(pack, visit, step))
    if len(options) < 2:
        return next(iter(options), step)
    if plans.directs(pack, run):
        return _chosen(pack, run, options)
    again = step.rule in visit.rules  # then the way has the step that is due
    planned = [
        it.key for it in (*visit.plan.steps * (not again), *visit.now.way.steps) if it.rule == step.rule
    ]
    in_order = [it for key in planned for it in options if it.key == key] or list(options)[:1]
    return next((it for it in in_order if _way_on(pack, visit, it, options[it]) is not None), in_order[0])


def _options(pack: Pack, visit: AreaVisit, step: Step) -> Iterator[tuple[Step, RuleState]]:
    """The deed with each outcome that applies, and its result."""
    situation, picked = visit.now.situation, [item for _, item in step.picked]
    for rule in offered_rules(pack, pack.areas[visit.area], situation, visit.on_offer, step.rule):
        if found := on_inputs(pack, rule, situation, step.inputs):
            yield max(found, key=lambda option: [item for _, item in option[0].picked] == picked)


def _way_on(pack: Pack, visit: AreaVisit, step: Step, after: RuleState) -> Sequence[Step] | None:
    """The steps from after this one to the goal. None if none are known."""
    area = aim_of(pack, visit)
    left = steps_left(pack, area, after, visit.on_offer, visit.now.way.steps, step)
    if left is None and (found := solvability(pack, area, after, visit.on_offer, _NODES)).answer == "yes":
        return found.steps
    return left


def _chosen(pack: Pack, run: Snapshot, options: dict[Step, RuleState]) -> Step:
    """The outcome that begins the best telling of the rest of the area, of those that leave a way on."""
    visit, problem = run.story[-1], plans.problem_now(pack, run)
    by_way: dict[tuple[str, ...], list[Sequence[Step]]] = defaultdict(list)
    for step, after in options.items():
        if (left := _way_on(pack, visit, step, after)) is not None:
            by_way[tuple(it.rule for it in left)].append((step, *left))
    planned = {step.key for step in visit.plan.steps}

    def bias(step: Step) -> int:
        return 0 if step.key in planned else 1 + stream(visit.seed, "outcome", step.key).randrange(WHIM)

    rule, delta = pack.rules[next(iter(options)).rule], Memory(pack, run.story, problem.situation).delta
    start = after_fade(pack, rule, drift.since(pack, visit.now, run.ticks))
    tellings: list[Telling] = []
    for ways in by_way.values() or [[(step,) for step in options]]:
        found = Tellings(problem, ways[0], delta, [way[0] for way in ways], to_goal=len(ways[0]) > 1)
        tellings += found.best(start, visit.lived, visit.last_valence, bias)
    if visit.now.exit_open:  # nothing is worth undoing the area's last step for
        tellings = [telling for telling in tellings if not telling.faults] or tellings
    tellings.sort(key=lambda telling: telling.cost)
    outcome = _with_a_future(problem, tellings, visit.seed).steps[0].outcome if tellings else None
    return next((step for step in options if step.outcome == outcome), next(iter(options)))


def _with_a_future(problem: Problem, tellings: Sequence[Telling], seed: int) -> Telling:
    """The best telling that keeps later areas in reach. `tellings` has the cheapest first.

    Looking ahead is slow, so it is left to a later deed while that could still make the difference.
    """
    best = tellings[0]
    legacies: dict[str | None, set[object]] = defaultdict(set)
    for telling in tellings:
        legacies[telling.steps[0].outcome].add(telling.legacy)
    all_alike = all(each == legacies[best.steps[0].outcome] for each in legacies.values())
    if all_alike and any(step.outcome for step in best.steps[1:]):
        return best

    def merit(telling: Telling, future: Future) -> tuple[int, ...]:
        return future.strands, not problem.hits(telling.trace[-1]), telling.faults, future.misses

    least = None
    for telling in tellings:
        if least is None or (merit(telling, Future()) < least and (least[0] or not least[1])):
            found = Candidate((), telling.steps, (), telling.trace)
            score = merit(telling, Job(look_ahead(problem, found, stream(seed, "future"))).outcome())
            if least is None or score < least:
                best, least = telling, score
    return best
