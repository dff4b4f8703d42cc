"""Appraisal: the baseline mood that surroundings give a character, and the emotions that a step stirs."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from game.affect.plane import UNIT, to_units
from game.minds import mood
from game.minds.mood import Baseline, MoodState
from game.pack.minds.pad import Pad, bounded, part
from game.pack.minds.tables import SIGHT, Weights, folded, to_weights
from game.pack.model import Item, Pack, Rule
from game.pack.terms import PLAYER
from game.rules.apply import Step, Thing, Things, rule_of
from game.world.grid import TILE, Position, squared_gap

MOOD = "mood"
"""The property by which rules set a character's mood, and terms ask for it."""

Minds = Mapping[str, MoodState]
_SPREAD = 3 * TILE
_GOODWILL = UNIT * 3 // 20
"""How a character of middling agreeableness feels about someone they have no opinion of."""


class Surroundings(NamedTuple):
    """The things in an area and their positions. What is in the bag stands where the player does."""

    things: Things
    places: Mapping[str, Position]
    player: Position

    def at(self, key: str) -> Position:
        return self.places.get(key, self.player)

    def within(self, key: str, other: str, reach: int) -> bool:
        return squared_gap(self.at(key), self.at(other)) <= reach * reach


def characters(pack: Pack, things: Things) -> list[Thing]:
    return [thing for thing in things.values() if pack.items[thing.item].personality]


def is_being(item: Item) -> bool:
    return item.id == PLAYER or item.personality is not None


def rest_of(pack: Pack, thing: Thing) -> Pad:
    personality = pack.items[thing.item].personality
    assert personality is not None
    return mood.resting(pack.minds, personality)


def held_mood(pack: Pack, thing: Thing) -> Pad | None:
    """The mood that a rule has set in the thing's `mood` property, if the tables have that name."""
    name = thing.props.get(MOOD)
    if not isinstance(name, str):
        return None
    return pack.minds.moods.get(folded(name)) or pack.minds.emotions.get(folded(name))


def liking(item: Item, mind: MoodState, other: Item) -> int:
    """How a character feels about someone or something, from -1 to 1. For the player it is their regard."""
    if item.likes and (kind := next((kind for kind in other.kinds if kind in item.likes), None)):
        felt = to_units(item.likes[kind])
    elif item.personality and is_being(other):
        felt = _GOODWILL + to_units(item.personality.agreeableness) // 4
    else:
        return 0
    return bounded(felt + mind.memory) if other.id == PLAYER else felt


def baseline_of(pack: Pack, scene: Surroundings, thing: Thing, around: Iterable[Weights]) -> Baseline:
    """A character's baseline, where `around` is the influences of the area, the weather and the hour.

    Where several sources give the same influence, the strongest counts.
    """
    item = pack.items[thing.item]
    own = (to_weights(doses) for prop, doses in item.feels.items() if thing.props.get(prop))
    near = (
        to_weights(spreads)
        for other in scene.things.values()
        if (spreads := pack.items[other.item].spreads)
        and other is not thing
        and scene.within(thing.id, other.id, _SPREAD)
    )
    ambient: dict[str, int] = {}
    for source in (*around, *own, *near):
        ambient.update({name: max(level, ambient.get(name, 0)) for name, level in source.items()})
    return Baseline(rest_of(pack, thing), held_mood(pack, thing), ambient)


def initial_state(baseline: Baseline, memory: int = 0) -> MoodState:
    """The state of a character on first being met: already settled at their baseline."""
    return MoodState(baseline.held or baseline.rest, influences=baseline.ambient, memory=memory)


def after_step(
    pack: Pack, minds: Minds, step: Step, before: Surroundings, after: Things
) -> dict[str, MoodState]:
    """Everyone's state after a step, which stirs those whom its rule names and then those who saw it."""
    rule, things, changed = rule_of(pack, step), {**after, **before.things}, dict(minds)
    for thing, doses in _affected(pack, rule.influences, step, things):
        for name, dose in doses.items() if thing.id in changed else ():
            changed[thing.id] = mood.dosed(changed[thing.id], name, dose)
    fortunes: dict[str, int] = {}
    for thing, emotions in _affected(pack, rule.stirs, step, things):
        fortune = sum(part(pack.minds.emotions[name].pleasure, level) for name, level in emotions.items())
        fortunes[thing.id] = bounded(fortunes.get(thing.id, 0) + 2 * fortune)
        if thing.id in changed:
            for name, level in emotions.items():
                changed[thing.id] = mood.stirred(changed[thing.id], name, level)
            changed[thing.id] = _remembering(changed[thing.id], rule, fortune)
    for key in minds:
        if key in after and key not in fortunes:
            changed[key] = _witnessed(pack, changed[key], things[key], step, fortunes, before, after)
    return changed


def _affected(
    pack: Pack, by_kind: Mapping[str, Mapping[str, float]], step: Step, things: Things
) -> Iterator[tuple[Thing, Weights]]:
    """Each affected thing and its amounts. A kind means those in the step, or failing that all present."""
    for kind, amounts in by_kind.items():
        fitting = [thing for thing in things.values() if kind in pack.items[thing.item].kinds]
        involved = [thing for thing in fitting if thing.id in step.inputs or thing.id in step.outputs]
        yield from ((thing, to_weights(amounts)) for thing in involved or fitting)


def _remembering(mind: MoodState, rule: Rule, fortune: int) -> MoodState:
    memory = bounded(mind.memory + fortune, -2 * UNIT, 2 * UNIT)
    return mind._replace(memory=memory) if rule.by_player else mind


def _witnessed(
    pack: Pack,
    mind: MoodState,
    witness: Thing,
    step: Step,
    fortunes: Weights,
    before: Surroundings,
    after: Things,
) -> MoodState:
    """An onlooker's state after a step. Someone used up counts as lost, unless the rule did them good."""
    item, rule = pack.items[witness.item], rule_of(pack, step)
    gone = {key: -UNIT for key in step.inputs if key not in after}
    for key, fortune in {**gone, **fortunes}.items():
        thing = before.things.get(key) or after[key]
        if not fortune or not before.within(witness.id, key, SIGHT * TILE):
            continue
        care = liking(item, mind, pack.items[thing.item])
        what = "helped" if fortune > 0 else "lost" if key in gone and care > 0 else "harmed"
        emotion = pack.minds.witness[f"{'friend' if care > 0 else 'foe'}_{what}"]
        felt = part(fortune, care)
        mind = _remembering(mood.stirred(mind, emotion, abs(felt)), rule, felt // 2)
    return mind
