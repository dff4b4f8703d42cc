"""A run that is put just after some moment, whatever it takes, so that its scene can be previewed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, product

from game.files import BadInputError
from game.pack.conditions import satisfies
from game.pack.model import Pack, Rule
from game.pack.terms import PLAYER, Comparison, Term, Value, Written
from game.rules.apply import NotApplicableError, matches, meets
from game.rules.state import RuleState, bind, spawn
from game.sim import actions, text
from game.sim import events as ev
from game.sim.area_setup import as_left
from game.sim.commands import Act
from game.sim.history import AreaVisit, TriggeredEvent
from game.sim.run import Run
from game.world.grid import TILE, Position, centre
from game.world.terrain import nearest_fit
from game.world.walker import Motion

Rehearsal = tuple[Run, list[ev.Event]]
"""The run as a moment leaves it, and the events that tell of that moment."""


def arrival(start: Run, given: Sequence[Term] = ()) -> Rehearsal:
    run = _resumed(
        start, _arranged(start.pack, start.chapter, _forced(start.pack, start.situation, given)[0])
    )
    return run, [ev.AreaEntered(run.area.id, run.intro)]


def deed(start: Run, rule: Rule, given: Sequence[Term] = ()) -> Rehearsal:
    """`rule` is a variant, and `start` a run that has just begun in one of its areas."""
    pack, state = start.pack, start.situation
    for attempt in (state, _before_last_step(start)):  # a last step comes after the rest of the plan
        state, inputs = _forced(pack, _forced(pack, attempt, given)[0], rule.conditions)
        state = _cleared(pack, state, rule, inputs)
        step = next(bind(pack, rule, inputs[: len(rule.inputs)], state.serials))
        with suppress(NotApplicableError):  # it is reported below
            if meets(pack, state.after(pack, step).things, start.area.alternatives):
                continue
        break
    visit = _arranged(pack, start.chapter, state, step.inputs)
    visit = replace(visit, puzzle=replace(visit.puzzle, other_ways=(rule.id,)))
    try:
        turn = actions.perform(pack, (visit,), Act(step) if rule.by_player else TriggeredEvent(step), 0)
    except actions.RefusalError as refusal:
        raise BadInputError(f"'{rule.key}' cannot be rehearsed in {start.area.name}. {refusal}") from None
    run = _resumed(start, actions.with_turn(visit, turn, actions.place_things(pack, visit, visit.now, turn)))
    did = actions.acted_event(run.context, visit.now, run.now)
    return run, [did if rule.by_player else ev.Happened(step, did.text, did.before, did.after, did.position)]


def departure(start: Run, last: Rule | None = None, given: Sequence[Term] = (), way: int = 0) -> Rehearsal:
    """Leaving by that exit after `last`, or else after the plan's last step. With the ending, if it ends."""
    steps = start.puzzle.steps
    last = last or (start.pack.rule(steps[-1].key) if steps else None)
    visit = (deed(start, last, given) if last else arrival(start, given))[0].chapter
    way = min(way, len(start.area.exits) - 1)
    at = nearest_fit(centre(visit.grid.exits[way]), visit.grid.ground() - {*visit.grid.exits})
    places = {**visit.now.places, **dict.fromkeys(actions.followers_of(visit.now), at)}
    visit = replace(
        visit, beats=(*visit.beats[:-1], replace(visit.now, at=at, places=places, exit_open=True))
    )
    run = _resumed(start, visit, finished=True)
    events: list[ev.Event] = [ev.AreaLeft(run.area.id, text.narrate(run.context, run.area.outro, run.now))]
    if run.area.exits[way].to is None:
        events.append(ev.Finished(text.ending(run.context, run.area, run.now)))
    return run, events


def _resumed(start: Run, visit: AreaVisit, *, finished: bool = False) -> Run:
    snapshot = replace(start.snapshot(), story=(visit,), motion=Motion(visit.now.at), finished=finished)
    return Run(start.pack, seed=start.seed, snapshot=snapshot)


def _before_last_step(start: Run) -> RuleState:
    state = start.situation
    with suppress(NotApplicableError):
        for step in start.puzzle.steps[:-1]:
            state = state.after(start.pack, step)
    return state


def _forced(pack: Pack, state: RuleState, terms: Iterable[Term]) -> tuple[RuleState, tuple[str, ...]]:
    """The state with a different thing that matches each term, and those things."""
    chosen: list[str] = []
    for term in terms:
        free = (it for it in state.things.values() if it.id not in chosen or it.id == PLAYER)
        kindred = [it for it in free if matches(pack, it, Term(term.kind))]
        if not kindred and not pack.concrete[term.kind]:
            raise BadInputError(f"Nothing is a kind of '{term.kind}', so there is nothing to show.")
        if not kindred:
            state = spawn(pack, state, [Term(pack.concrete[term.kind][0])])
            kindred = list(state.things.values())[-1:]
        thing = max(kindred, key=lambda it: matches(pack, it, term))
        props = {name: _passing(thing.props.get(name, False), test) for name, test in term.props}
        state = state.with_things([thing._replace(props={**thing.props, **props})])
        chosen.append(thing.id)
    return state, tuple(chosen)


def _passing(value: Value, test: Written) -> Value:
    near = (test.at_least, test.at_most, True, False, 2) if isinstance(test, Comparison) else (test,)
    return next((it for it in (value, *near) if isinstance(it, Value) and satisfies(it, test)), value)


def _cleared(pack: Pack, state: RuleState, rule: Rule, inputs: Sequence[str]) -> RuleState:
    """Without whatever would keep the rule from applying."""
    made = (Term(it.kind) for it in rule.outputs if pack.items[it.kind].unique)
    barred = list(chain(rule.unless, made))
    things = {
        key: thing
        for key, thing in state.things.items()
        if key in (PLAYER, *inputs) or not any(matches(pack, thing, term) for term in barred)
    }
    for key, term in product((PLAYER, *inputs), rule.unless):
        if term.props and matches(pack, things[key], term):
            name = term.props[0][0]
            things[key] = things[key]._replace(
                props={**things[key].props, name: not things[key].props.get(name)}
            )
    return replace(state, things=things, done=(), earlier=(), outcomes=())


def _arranged(pack: Pack, visit: AreaVisit, state: RuleState, inputs: Sequence[str] = ()) -> AreaVisit:
    """The visit with that state, and the player beside the first input with the others in the bag."""
    first, things = visit.now, state.things
    carried = (key for key in things if key not in first.places or key in inputs[1:])
    bag = tuple(key for key in carried if pack.items[things[key].item].carryable)
    turn = replace(first, situation=state, bag=bag, exit_open=False)
    grid, places = as_left(pack, turn, visit, first.places, visit.seed)
    visit = replace(visit, grid=grid, beats=(replace(turn, places=places),))
    if not inputs or inputs[0] not in places:
        return visit
    free = grid.ground() - actions.solids_of(pack, visit)
    x, y = places[inputs[0]]
    at: Position = nearest_fit((x - TILE, y + TILE // 4), free)
    behind = nearest_fit((at[0] - TILE, at[1]), free)
    places |= {key: behind for key in actions.followers_of(visit.now) if key != inputs[0]}
    return replace(visit, beats=(replace(turn, places=places, at=at),))
