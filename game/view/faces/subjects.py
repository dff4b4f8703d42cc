"""From a run to what a face needs: whose it is, how they feel, and what they could look at."""

import math
from collections.abc import Collection, Iterable

from game.affect.plane import NEUTRAL, UNIT, Point
from game.minds.character import Noticed
from game.pack.minds.pad import Pad
from game.pack.terms import PLAYER
from game.rules.apply import Step, Thing
from game.sim.feeling import point_of
from game.sim.state import RunState
from game.view.faces.expressions import EXPRESSIONS, Feeling, pose_at
from game.view.faces.idle_motion import LISTENER, Sight
from game.view.faces.portrait import PortraitSubject
from game.view.pictures import UNITS
from game.view.sprites import Sprites

_ASLEEP, LIFELESS = "asleep", "lifeless"
"""Sprite classes. They override a character's mood, which knows nothing of sleep and death."""
_STILLEST = -0.3
"""Below this arousal a face is bored or dozing, which grief and peace are not."""
_FROWN, _SMILE = -0.2, 0.7
"""How far a portrait's mouth turns down or up before the sprite's does."""
_REJOICING = 0.4
"""From this valence of the player's, figures with no mood of their own are glad too."""


def _shown(mood: Pad) -> Feeling:
    """The mood that a character shows, rounded so that a slow change is not blended anew at each update."""
    pleasure, arousal, dominance = mood.floats()
    return round(pleasure, 2), round(arousal, 2), round(dominance, 2)


def body_feeling(run: RunState, key: str, classes: Collection[str]) -> Feeling:
    """The feeling that a thing's body shows, given the classes of its sprite."""
    mood = None if _ASLEEP in classes or LIFELESS in classes else run.minds.shown(key)
    return _shown(mood) if mood else (0, 0, 0)


def body_face(run: RunState, key: str) -> str | None:
    """The `face` of a figure's sprite. It follows the portrait, but is not glad while the player is low."""
    valence = run.affect.floats()[0]
    if (mood := run.minds.shown(key)) is None:
        return "glad" if valence >= _REJOICING else None
    smile = pose_at(_shown(mood)).smile
    if smile <= _FROWN:
        return "troubled"
    return "glad" if smile >= _SMILE and valence > 0 else None


def portrait_candidates(run: RunState, step: Step) -> list[str]:
    """The things whose faces may illustrate a step: its object, then whoever it stirs, but no bystanders."""
    pack, rule = run.pack, run.pack.rule(step.key)
    stirred = [
        key
        for kind in (rule.stirs if rule else ())
        for key, thing in run.situation.things.items()
        if kind in pack.items[thing.item].kinds
    ]
    return [*step.inputs[:1], *sorted(stirred, key=lambda key: key not in step.inputs), *step.outputs[:1]]


def first_face(
    run: RunState, sprites: Sprites, among: Iterable[str], feeling: str | None = None
) -> Thing | None:
    """The first of these things that is a character, but not the player, nor one who belies the feeling."""
    things, named = run.situation.things, point_of(run.pack, feeling) or NEUTRAL
    for thing in (things[key] for key in among if key != PLAYER and key in things):
        if (subject := subject_of(run, sprites, thing)) and subject.feeling[0] * named.valence >= 0:
            return thing
    return None


def subject_of(
    run: RunState, sprites: Sprites, thing: Thing, change: Point = NEUTRAL, feeling: str | None = None
) -> PortraitSubject | None:
    """What a thing's portrait shows; None if it has no face.

    `change` is the latest change of the player's affect, and `feeling` the name that its rule gives it.
    """
    item = sprites.pack.items.get(thing.item)  # a reload may have taken it away
    if item is None or (head := sprites.heads.of(item, thing.props)) is None:
        return None
    classes = sprites.sprite(thing, UNITS).classes
    if LIFELESS in classes:
        return None
    if thing.id == PLAYER:
        shown = player_feeling(run.affect, change, point_of(run.pack, feeling))
        return PortraitSubject(PLAYER, head, shown, resources=sprites.resources)
    if character := run.minds.get(thing.id):
        others = (each for each in character.attending if each.thing in run.positions)
        sights = [LISTENER, *(_sight(run, thing.id, each) for each in others)]
        return PortraitSubject(
            thing.id, head, _shown(character.shown), sights, _ASLEEP in classes, sprites.resources
        )
    drawn = next((each.at for name, each in EXPRESSIONS.items() if name in classes), (0, 0, 0))
    return PortraitSubject(thing.id, head, drawn, asleep=_ASLEEP in classes, resources=sprites.resources)


def player_feeling(affect: Point, change: Point, named: Point | None = None) -> Feeling:
    """The player's expression: the named feeling, else the change more than the level.

    Dominance is taken from valence.
    """
    felt = (
        0.4 * level + 4 * step if any(change) else level
        for level, step in zip(affect.floats(), change.floats(), strict=True)
    )
    valence, arousal = (round(max(-0.8, min(0.8, part)), 2) for part in (named.floats() if named else felt))
    return valence, max(_STILLEST, arousal), valence / 2


def _sight(run: RunState, key: str, noticed: Noticed) -> Sight:
    (x, y), (to_x, to_y) = run.positions.get(key, run.position), run.positions[noticed.thing]
    angle = math.atan2(to_y - y, to_x - x)
    return Sight(round(math.cos(angle), 1), round(0.7 * math.sin(angle), 1), noticed.interest / UNIT)
