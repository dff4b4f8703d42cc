"""What the past does to an action: repeats dull it, characters grow stale, and attachment deepens it.

All of it is read from the history, so Undo and scoring again need no care.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from game.affect.plane import NEUTRAL, UNIT, Point, to_units
from game.pack.memo import per_pack, rules_of
from game.pack.model import Pack, Rule
from game.pack.terms import DEAREST, PLAYER, Term
from game.rules.apply import Step, Thing, item_of, matches, rule_of
from game.rules.state import RuleState
from game.sim.clock import TICKS_PER_SECOND
from game.sim.commands import Act
from game.sim.history import History, recent
from game.world.grid import TILE, squared_gap

_FRESH_USES = 2
_USE = 30 * TICKS_PER_SECOND
"""One use counts for as much as this long together."""
_HALF_ATTACHED = 180 * TICKS_PER_SECOND
_CLOSE = 4 * TILE


def scaled(delta: Point, scale: int) -> Point:
    return Point(*((part * scale + UNIT // 2) // UNIT for part in delta))


def attachment(history: History, item: str) -> int:
    """The player's bond with an item, from 0 toward UNIT. It grows by use and by time spent near it."""
    bond = 0
    for visit in recent(history):
        ends = {**visit.beats[0].situation.things, **visit.now.situation.things}
        ids = [key for key, thing in ends.items() if thing.item == item]
        for turn, then in pairwise(visit.beats if ids else ()):
            if not (keys := [key for key in ids if key in turn.situation.things]):
                continue
            if any(
                key not in turn.places or squared_gap(turn.places[key], turn.at) <= _CLOSE**2 for key in keys
            ):
                bond += max(0, then.tick - turn.tick)
            if isinstance(then.deed, Act) and any(key in then.deed.step.inputs for key in keys):
                bond += _USE
    return UNIT * bond // (bond + _HALF_ATTACHED)


def _dear_terms(rule: Rule) -> list[Term]:
    return [term for term in rule.inputs if term.props and (DEAREST, True) in term.props]


@per_pack
def _dear_kinds(pack: Pack) -> frozenset[str]:
    return frozenset(term.kind for rule in pack.rules.values() for term in _dear_terms(rule))


def with_dearest(pack: Pack, history: History, situation: RuleState) -> RuleState:
    """Mark the dearest thing of each kind that a rule calls for. As a property, the search can see it."""
    if pack.memory is None or not _dear_kinds(pack):
        return situation
    dearest = set()
    for kind in _dear_kinds(pack):
        rivals = [t for t in situation.things.values() if t.id != PLAYER and matches(pack, t, Term(kind))]
        bond, key = max(((attachment(history, t.item), t.id) for t in rivals), default=(0, ""))
        if bond:
            dearest.add(key)
    things = {key: _marked(thing, key in dearest) for key, thing in situation.things.items()}
    return replace(situation, things=things)


def _marked(thing: Thing, dear: bool) -> Thing:
    if dear == (DEAREST in thing.props):
        return thing
    others = {name: value for name, value in thing.props.items() if name != DEAREST}
    return thing._replace(props=others | {DEAREST: True} if dear else others)


def _feeling(rule: Rule) -> tuple[bool, bool]:
    """Two rules are "the same thing" to a character when they lead into the same quadrant."""
    return rule.affect.valence >= 0, rule.affect.arousal >= 0


def _worn(scale: int, share: float, times: int) -> int:
    kept = to_units(share)
    for _ in range(times if kept != UNIT else 0):
        if not (scale := scale * kept // UNIT):
            break
    return scale


class Memory:
    """How the past scales each rule's effect, in a state that follows a history."""

    def __init__(self, pack: Pack, history: History, situation: RuleState) -> None:
        self._pack, self._story, self._situation = pack, recent(history), situation

    @cached_property
    def _done_to(self) -> Mapping[str, Mapping[Step, int]]:
        """How often the player has taken each step, by the item that it was done to."""
        found: dict[str, dict[Step, int]] = defaultdict(dict)
        deeds = [turn.deed for visit in self._story for turn in visit.beats]
        for step, count in Counter([deed.step for deed in deeds if type(deed) is Act]).items():
            found[item_of(step.inputs[0])][step] = count
        return found

    def _uses(self, item: str, feeling: tuple[bool, bool]) -> int:
        pack = self._pack
        steps = self._done_to.get(item, {})
        rules = ((rule_of(pack, step), count) for step, count in steps.items() if step.rule in pack.rules)
        return sum(count for rule, count in rules if rule.affect != NEUTRAL and _feeling(rule) == feeling)

    def scale(self, rule: Rule, step: Step | None = None) -> int:
        """What the rule's effect is multiplied by, in millionths. Without a step it is an estimate."""
        settings, scale = self._pack.memory, UNIT
        if settings is None:
            return scale
        now = self._situation
        scale = _worn(scale, settings.dulling, now.earlier.count(rule.id) + now.done.count(rule.id))
        item = self._pack.items[item_of(step.inputs[0]) if step else rule.inputs[0].kind]
        if item.id != PLAYER and (item.personality or item.talk):
            scale = _worn(scale, settings.staleness, self._uses(item.id, _feeling(rule)) + 1 - _FRESH_USES)
        for term in _dear_terms(rule):
            if dear := next((t for t in now.things.values() if matches(self._pack, t, term)), None):
                scale = scale * (UNIT // 2 + attachment(self._story, dear.item)) // UNIT
        return scale

    def delta(self, step: Step) -> Point:
        rule = rule_of(self._pack, step)
        return scaled(rule.affect, self.scale(rule, step))

    def as_felt(self, area: str) -> Pack:
        """The pack with the effects that an area's rules would have on this player, for the search."""
        pack, felt = self._pack, {}
        for rule in rules_of(pack, area) if pack.memory else ():
            if any(self.scale(variant) != UNIT for variant in rule.variants):
                felt[rule.id] = rule.with_affects(lambda it: scaled(it.affect, self.scale(it)))
        return replace(pack, rules={**pack.rules, **felt}, made_from=pack.made_from or pack) if felt else pack
