"""Reading a history under a pack whose rules, outcomes or areas have been renamed: see `formerly`."""

from collections.abc import Iterable
from dataclasses import replace

from game.pack.model import Pack, SeededPack
from game.pack.rule import key_of
from game.puzzle.puzzle import Puzzle
from game.rules.apply import Step
from game.rules.state import RuleState
from game.sim.commands import Act
from game.sim.history import AreaVisit, Replan, Snapshot, TriggeredEvent, Turn


def with_present_names(pack: Pack, run: Snapshot) -> Snapshot:
    """The run with every former name replaced by the present one."""
    names = _Names(pack)
    if not names.rules and not names.areas:
        return run

    def place(name: str) -> str:
        area, at, tile = name.partition("@")
        return names.area(name) if name in names.areas else names.area(area) + at + tile

    return replace(
        run,
        story=tuple(map(names.visit, run.story)),
        avoid=names.ids(run.avoid),
        rewinds={place(name): count for name, count in run.rewinds.items()},
        dead_ends=tuple(replace(it, area=place(it.area), cause=names.id(it.cause)) for it in run.dead_ends),
        errands={key: replace(task, rule=names.id(task.rule)) for key, task in run.errands.items()},
    )


def present_key(pack: Pack, key: str) -> str:
    """What a rule's id, or `id/outcome`, is now."""
    names, (rule, _, outcome) = _Names(pack), key.rpartition("/")
    whole = not rule or key in pack.rules or key in names.rules
    return key_of(*(names.rule(key, None) if whole else names.rule(rule, outcome)))


class _Names:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        written = pack.written if isinstance(pack, SeededPack) else pack
        every = (each for rule in written.rules.values() for each in (rule, *rule.variants))
        self.rules = {old: (each.id, each.outcome) for each in every for old in each.formerly}
        self.areas = {old: area.id for area in pack.areas.values() for old in area.formerly}

    def area(self, name: str) -> str:
        return self.areas.get(name, name)

    def rule(self, name: str, outcome: str | None) -> tuple[str, str | None]:
        """The present id and outcome. In an area with locks, a rule may be a copy called `rule@area`."""
        stem, _, area = name.rpartition("@")
        if stem and name not in self.rules:
            name, outcome = self.rule(stem, outcome)
            copy = f"{name}@{self.area(area)}"
            return name if name in self._pack.rules and copy not in self._pack.rules else copy, outcome
        if key_of(name, outcome) in self.rules:
            return self.rules[key_of(name, outcome)]
        return self.rules.get(name, (name,))[0], outcome

    def id(self, name: str) -> str:
        return self.rule(name, None)[0]

    def ids(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(self.id, names))

    def _step(self, step: Step) -> Step:
        rule, outcome = self.rule(step.rule, step.outcome)
        return step._replace(rule=rule, outcome=outcome)

    def _puzzle(self, puzzle: Puzzle) -> Puzzle:
        steps = tuple(map(self._step, puzzle.steps))
        return replace(
            puzzle,
            area=self.area(puzzle.area),
            steps=steps,
            other_ways=self.ids(puzzle.other_ways),
            wants=tuple((self.area(to), wanted) for to, wanted in puzzle.wants),
        )

    def _state(self, was: RuleState) -> RuleState:
        return replace(
            was,
            done=self.ids(was.done),
            earlier=self.ids(was.earlier),
            outcomes=tuple(key_of(*self.rule(*key.rsplit("/", 1))) for key in was.outcomes),
            left_behind={self.area(place): things for place, things in was.left_behind.items()},
        )

    def _turn(self, turn: Turn) -> Turn:
        deed = turn.deed
        if isinstance(deed, Act | TriggeredEvent):
            deed = replace(deed, step=self._step(deed.step))
        elif isinstance(deed, Replan):
            deed = replace(deed, puzzle=self._puzzle(deed.puzzle), kept=self.ids(deed.kept))
        way = replace(turn.way, steps=tuple(map(self._step, turn.way.steps)))
        return replace(turn, situation=self._state(turn.situation), deed=deed, way=way)

    def visit(self, visit: AreaVisit) -> AreaVisit:
        turns = tuple(map(self._turn, visit.beats))
        return replace(
            visit,
            area=self.area(visit.area),
            puzzle=self._puzzle(visit.puzzle),
            beats=turns,
            shunned=tuple(map(self.area, visit.shunned)),
            brought=visit.brought and self._state(visit.brought),
        )
