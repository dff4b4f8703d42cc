"""Which event happens now, if any: one whose trigger has come, or one that the director chooses."""

from collections.abc import Iterator
from functools import cached_property

from game.affect.plane import UNIT, to_units
from game.pack.model import Rule
from game.rules.apply import Step, blocking
from game.rules.follow import follow_steps
from game.rules.state import open_rules, steps_of
from game.sim import clock
from game.sim.clock import TICKS_PER_SECOND
from game.sim.director import pacing
from game.sim.director.forecast import Forecast, size
from game.sim.director.visibility import Viewport
from game.sim.exits import aim_of
from game.sim.history import AffectChange, DirectorNote
from game.sim.state import RunState
from game.streams import stream
from game.world.grid import TILE, squared_gap

_AFTER_A_TURN = TICKS_PER_SECOND // 2
"""The least time between any turn and an event."""
_AFTER_AN_ACTION = 2 * TICKS_PER_SECOND
"""The least time between the player's action and an event that the director chooses."""
_GAP = 8 * TICKS_PER_SECOND
"""The least time between events."""
_LULL = 40 * TICKS_PER_SECOND
_NEAR = 5 * TILE // 2


class EventPicker:
    """Picks the event that is due. It holds for one history, at any tick until its next turn."""

    def __init__(self, forecast: Forecast) -> None:
        self._forecast, self._pack, self._visit = forecast, forecast.pack, forecast.chapter

    @cached_property
    def _moves(self) -> tuple[AffectChange, ...]:
        return self._visit.moves

    @cached_property
    def _events(self) -> list[AffectChange]:
        return [move for move in self._moves if move.event]

    @cached_property
    def _possible(self) -> list[tuple[Rule, Step]]:
        """The events that could apply. One of the hour or the weather comes once a run, unless repeatable."""
        pack, situation = self._pack, self._visit.now.situation
        return [
            (rule, step)
            for rule in open_rules(pack, pack.areas[self._visit.area], situation, events=True)
            if rule.trigger is not None and rule.id not in self._visit.spared
            if rule.repeatable or rule.trigger not in ("hour", "weather") or rule.id not in situation.earlier
            for step, _ in steps_of(pack, rule, situation)
            if not blocking(pack, situation.things, step, self._visit.now.bag)
        ]

    def due(self, run: RunState) -> tuple[Step, DirectorNote] | None:
        if run.ticks - self._visit.now.tick < _AFTER_A_TURN or not self._possible:
            return None
        if self._visit.now.way.answer != "yes":
            return None
        return self._triggered(run) or (self._chosen(run) if self._pack.director else None)

    def _ready(self, run: RunState, chosen: bool) -> Iterator[tuple[Rule, Step]]:
        """The events whose conditions hold, and that the player would witness."""
        for rule, step in self._possible:
            if (rule.trigger == "director") != chosen or rule.weather not in (None, run.weather):
                continue
            if rule.hour is not None and not clock.has_struck(self._pack, rule.hour, run.ticks - run.now.lag):
                continue
            at = run.positions.get(step.inputs[0])
            if at is None or rule.trigger == "enter" or Viewport.around(run.grid, run.position).shows(at, 0):
                yield rule, step

    def _triggered(self, run: RunState) -> tuple[Step, DirectorNote] | None:
        for rule, step in self._ready(run, chosen=False):
            past = [move.tick for move in self._events if move.rule == rule.id]
            if past and (rule.trigger == "enter" or run.ticks - past[-1] < _LULL):
                continue
            if reason := self._trigger(run, rule, step):
                step = self._turned_out(run, step)
                ambient = run.directed and rule.trigger in ("hour", "weather") and not rule.changes_things
                if not (ambient and self._must_wait(run, step)):
                    return step, DirectorNote(run.ticks, "event", f"{step.key}: {reason}.")
        return None

    def _turned_out(self, run: RunState, step: Step) -> Step:
        """An event with its first outcome that applies, or with the one that suits a director best."""
        if not run.directed or step.outcome is None:
            return step

        def harm(option: Step) -> tuple[bool, bool, int]:
            miss = self._forecast.miss(run.ticks, first=self._forecast.memory.delta(option))
            return not self._harmless(run, option), self._must_wait(run, option), miss

        return min(
            (it for _, it in self._possible if (it.rule, it.inputs) == (step.rule, step.inputs)), key=harm
        )

    def _trigger(self, run: RunState, rule: Rule, step: Step) -> str | None:
        if rule.trigger == "enter":
            return None if self._visit.rules else "the player has arrived"
        if rule.trigger == "near":
            near = squared_gap(run.positions.get(step.inputs[0], run.position), run.position) <= _NEAR**2
            return f"the player came near {run.name(step.inputs[0])}" if near else None
        if self._quiet_for(run) < _GAP:
            return None
        return "its hour has come" if rule.trigger == "hour" else f"the weather is {run.weather}"

    def _quiet_for(self, run: RunState) -> int:
        return run.ticks - (self._events[-1].tick if self._events else self._visit.beats[0].tick)

    def _must_wait(self, run: RunState, step: Step) -> bool:
        """Whether an event would tread on the area's last step, or on a strong moment."""
        delta = self._forecast.memory.delta(step)
        return run.exit_open or pacing.against_the_grain(self._pack, run.history, run.ticks, delta)

    def _chosen(self, run: RunState) -> tuple[Step, DirectorNote] | None:
        """The event that brings the end nearest the target."""
        forecast, tolerance, tick = self._forecast, self._visit.tolerance, run.ticks
        if run.exit_open or self._quiet_for(run) < _GAP or tick - self._visit.last_action < _AFTER_AN_ACTION:
            return None
        if not run.moving and run.focus:
            return None  # the player is reading a prompt
        miss = forecast.miss(tick)
        if miss > tolerance:
            why, good_enough = f"Heading for a miss of {miss / UNIT:.2f}", miss - tolerance // 5
        elif self._quiet_for(run) >= _LULL:
            why, good_enough = "A lull", tolerance
        else:
            return None
        phase, allowance = pacing.phase(self._pack, self._visit, tick), self._allowance(tick)
        options = []
        for rule, step in self._ready(run, chosen=True):
            delta = forecast.memory.delta(step)
            welcome = size(delta) <= allowance and pacing.allows(phase, delta.arousal)
            if welcome and (after := forecast.miss(tick, first=delta)) <= good_enough:
                options.append((after, rule.key, step))
        options.sort()
        if self._visit.target is None:
            stream(run.seed, "events", tick).shuffle(options)
        for after, name, step in options:
            if not self._must_wait(run, step) and self._harmless(run, step):
                reason = f"{why}, in the {phase}: {name} makes it {after / UNIT:.2f}."
                return step, DirectorNote(tick, "event", reason)
        return None

    def _allowance(self, tick: int) -> int:
        """How far an event may still move the affect."""
        assert self._pack.director is not None
        share = min(to_units(self._pack.director.share), UNIT - 1)
        events = sum(size(move.delta) for move in self._events)
        actions = sum(size(move.delta) for move in self._moves) - events
        return (actions + sum(map(size, self._forecast.ahead(tick)))) * share // (UNIT - share) - events

    def _harmless(self, run: RunState, step: Step) -> bool:
        """Whether an event leaves the player's solution whole, neither breaking it nor doing a step of it."""
        way, after = run.way.steps, run.situation.after(self._pack, step)
        followed = follow_steps(
            self._pack, aim_of(self._pack, self._visit), after, self._visit.on_offer, way, {}
        )
        return len(followed or ()) == len(way)
