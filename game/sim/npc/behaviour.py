"""What a character does next: choose something, see it through, or stop for the player.

Nothing here changes the run. It gives the run a task to record, and a replay only reads those.
"""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from game.affect.plane import NEUTRAL
from game.minds.decision import Option, actor_index
from game.pack.minds.tables import Move
from game.pack.model import Rule
from game.pack.terms import PLAYER, Line
from game.rules.apply import NotApplicableError, Step
from game.rules.state import bind, open_rules
from game.rules.text import Wordings
from game.sim import actions, solution
from game.sim.clock import TICKS_PER_SECOND, to_ticks
from game.sim.history import TriggeredEvent
from game.sim.npc import movement
from game.sim.npc.task import NpcTask
from game.sim.state import RunState
from game.streams import stream
from game.world.grid import TILE, Position, cell_of, squared_gap
from game.world.terrain import Terrain

_PAUSE = TICKS_PER_SECOND
"""The wait after arriving in an area, between two tasks, and between a turn and a character's rule."""
_PERSISTENCE = 12 * TICKS_PER_SECOND
_REACH = 2 * TILE


class NpcChoice(NamedTuple):
    """A character's new task, and the step to apply if it has just done a rule."""

    errand: NpcTask
    step: Step | None = None
    """To be applied as a turn of the history. None also for a rule that changes nothing."""


def _is_gesture(rule: Rule) -> bool:
    """Whether a rule changes nothing. Such a rule leaves no turn, so pacing about adds nothing to a save."""
    return (
        rule.repeatable
        and not (rule.stirs or rule.influences or rule.excludes or rule.affect != NEUTRAL)
        and not rule.changes_things
    )


def gesture_text(run: RunState, task: NpcTask) -> str:
    """A gesture's words. A rule that leaves a turn is told as any event is."""
    rule, things = run.pack.rules[task.rule], run.minds.things
    involved = [things[key] for key in task.inputs]
    return Wordings(run.context, things, involved).of(rule.text) if _is_gesture(rule) else ""


class NpcBehaviour:
    """Chooses characters' tasks. It holds for one turn, at any tick until the next."""

    def __init__(self, run: RunState) -> None:
        self._run, self.story = run, run.history
        pack = run.pack
        events = open_rules(pack, run.area, run.situation, events=True)
        rules = [rule for rule in events if rule.actor and rule.id not in run.chapter.spared]
        self._rules = {
            key: own
            for key in (run.now.places if rules else ())
            if (item := pack.items[run.situation.things[key].item]).personality
            and (own := [rule for rule in rules if rule.actor and rule.actor.who in item.kinds])
        }
        self.actors = tuple(key for key in run.now.places if key in self._rules or key in run.errands)

    @cached_property
    def _terrain(self) -> Terrain:
        """The ground of this area alone, even where the player could walk on into the next."""
        run = self._run
        return Terrain(run.grid, actions.solids_of(run.pack, run.chapter))

    def choice(self, key: str, wanted: bool) -> NpcChoice | None:
        """What a character does now, if anything new. One who is `wanted` by the player stays put."""
        tick, task = self._run.ticks, self._run.errands.get(key)
        if task is None:
            settled_in = tick >= self._run.chapter.beats[0].tick + _PAUSE
            return self._choose(key, None, wanted) if settled_in else None
        if tick < task.arrival():
            halts = wanted and tick >= task.since + _PAUSE // 2
            return NpcChoice(self._walking(task, (self._run.positions[key],))) if halts else None
        if task.stage == "going":
            return self._go_on(key, task, wanted)
        if trailing := None if wanted else self._trailing(key, task):
            return trailing
        return self._choose(key, task, wanted) if tick >= task.arrival() + _PAUSE else None

    def _choose(self, key: str, last: NpcTask | None, wanted: bool) -> NpcChoice | None:
        run = self._run
        earlier = {**last.earlier, last.rule: last.chosen} if last else {}
        rules = [rule for rule in self._rules.get(key, ()) if self._rested(rule, earlier.get(rule.id))]
        if not rules:
            return None
        thought = run.cast().thought(key)
        options = [option for option in thought.options(rules) if self._may(key, option, wanted)]
        if not options:
            return None
        rule, inputs = options[0].rule, options[0].inputs
        assert rule.actor is not None
        reason = thought.reason(options[0], options[1:])
        task = NpcTask(rule.id, inputs, rule.actor.goal, reason, run.ticks, earlier=earlier)
        standing = (run.positions[key],) if self._walks(key) else ()
        return self._go_on(key, self._walking(task, standing), wanted)

    def _rested(self, rule: Rule, last: int | None) -> bool:
        assert rule.actor is not None
        return last is None or self._run.ticks >= last + to_ticks(rule.actor.pause)

    def _may(self, key: str, option: Option, wanted: bool) -> bool:
        run, actor = self._run, option.rule.actor
        assert actor is not None
        move = run.pack.minds.goals[actor.goal].move
        if move == "toward" and (wanted or not self._walks(key)):
            free = self._near(key, option.rule, option.inputs)
        elif move in ("away", "about", "after"):
            free = self._walks(key) and not wanted
        else:
            free = True
        if not free or not actor.when:
            return free
        things = run.minds.things
        involved = [things[each] for each in (key, *option.inputs)]
        return Wordings(run.context, things, involved).applies(Line("", tuple(actor.when)))

    def _go_on(self, key: str, task: NpcTask, wanted: bool) -> NpcChoice | None:
        """Do the rule, after walking up to what it concerns if its goal says so."""
        run = self._run
        rule = next((rule for rule in self._rules.get(key, ()) if rule.id == task.rule), None)
        if rule is None or (step := self._step(rule, task.inputs)) is None:
            return self._dropped(task, "It could no longer be done.")
        if self._move(task) == "toward" and not self._near(key, rule, task.inputs):
            route = () if wanted else self._up_to(key, rule, task)
            if not route:
                return self._dropped(task, "They never got there.")
            return NpcChoice(self._walking(task, route))
        done = self._walking(replace(task, stage="done"), self._afterwards(key, rule, task, wanted))
        if _is_gesture(rule):
            return NpcChoice(done)
        if run.way.answer != "yes" or run.attention.thinking or run.ticks < run.now.tick + _PAUSE:
            return None if task.chosen < run.ticks else NpcChoice(task)
        turn = actions.perform(run.pack, run.history, TriggeredEvent(step), run.ticks)
        if solution.solution_after(run.pack, run.chapter, turn).answer != "yes":
            return self._dropped(task, "Not done, as it would have left the player no way on.")
        return NpcChoice(done, step)

    def _step(self, rule: Rule, inputs: tuple[str, ...]) -> Step | None:
        """The rule bound to those things, if it applies. A character never takes what is in the bag."""
        run = self._run
        if len(inputs) != len(rule.inputs) or any(
            key != PLAYER and key not in run.positions for key in inputs
        ):
            return None
        for step in bind(run.pack, rule, inputs, run.situation.serials):
            try:
                run.situation.after(run.pack, step, run.bag)
            except NotApplicableError:
                continue
            return step
        return None

    def _afterwards(self, key: str, rule: Rule, task: NpcTask, wanted: bool) -> tuple[Position, ...]:
        run, move = self._run, self._move(task)
        if not self._walks(key):
            return ()
        here, subject = run.positions[key], self._subject(rule, task.inputs) or run.position
        taken = {cell_of(at) for other, at in run.positions.items() if other != key} | {cell_of(run.position)}
        taken.update(cell_of(other.route[-1]) for other in run.errands.values() if other.route)
        if move == "away" or (move == "back" and not wanted):
            return movement.away(self._terrain, here, subject, move, taken)
        if move == "about":
            home = next(turn.places[key] for turn in run.chapter.beats if key in turn.places)
            chance = stream(run.seed, "stroll", key, run.ticks)
            return movement.about(self._terrain, here, home, taken, chance)
        return (self._up_to(key, rule, task) if move == "after" else ()) or (here,)

    def _trailing(self, key: str, task: NpcTask) -> NpcChoice | None:
        if task.stage != "done" or self._move(task) != "after":
            return None
        route = self._up_to(key, self._run.pack.rules[task.rule], task)
        return NpcChoice(self._walking(task, route)) if route else None

    def _up_to(self, key: str, rule: Rule, task: NpcTask) -> tuple[Position, ...]:
        """A route to what a rule concerns. Empty if they are there, cannot get there, or have given up."""
        run, subject = self._run, self._subject(rule, task.inputs)
        if subject is None or not self._walks(key) or run.ticks >= task.chosen + _PERSISTENCE:
            return ()
        if self._near(key, rule, task.inputs):
            return ()
        route = movement.up_to(self._terrain, run.positions[key], subject)
        return route if route[1:] else ()

    def _subject(self, rule: Rule, inputs: tuple[str, ...]) -> Position | None:
        place = actor_index(rule)
        key = next(iter(inputs[:place] + inputs[place + 1 :]), "")
        return self._run.position if key == PLAYER else self._run.positions.get(key)

    def _near(self, key: str, rule: Rule, inputs: tuple[str, ...]) -> bool:
        subject = self._subject(rule, inputs)
        return subject is None or squared_gap(self._run.positions[key], subject) <= _REACH**2

    def _walks(self, key: str) -> bool:
        return actions.wanders(self._run.pack, self._run.situation.things[key])

    def _move(self, task: NpcTask) -> Move:
        return self._run.pack.minds.goals[task.goal].move

    def _walking(self, task: NpcTask, route: tuple[Position, ...]) -> NpcTask:
        return replace(task, route=route, since=self._run.ticks, pace=movement.PACES[self._move(task)])

    def _dropped(self, task: NpcTask, why: str) -> NpcChoice:
        stopped = self._walking(task, task.route[-1:])
        return NpcChoice(replace(stopped, stage="dropped", reason=f"{task.reason} {why}"))
