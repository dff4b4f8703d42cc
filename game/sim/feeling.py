"""The word for how the player feels. The scene has the first say, and the place on the plane the second."""

from game.affect import names, tone
from game.affect.plane import NEUTRAL, Point, miss
from game.pack.model import Pack
from game.sim.clock import TICKS_PER_SECOND
from game.sim.history import AffectChange
from game.sim.state import RunState

_LINGERS = 40 * TICKS_PER_SECOND
"""How long a moment names the feeling. An area's last step does so until the player leaves."""
_FAINTEST = 0.15


def word_at(pack: Pack, point: Point) -> str:
    """The nearest of the pack's words. Few lie near the middle, so there it is "a little" one."""
    words = pack.words
    name, others = names.feeling(point, words), {key: at for key, at in words.items() if at != NEUTRAL}
    if others and words[name] == NEUTRAL and miss(point, NEUTRAL) > _FAINTEST:
        name = "a little " + names.feeling(point, others)
    return name.replace("_", " ")


def point_of(pack: Pack, feeling: str | None) -> Point | None:
    """Where a rule's `feeling` lies on the plane, if it is a word that the pack or the game knows."""
    name = (feeling or "").strip().lower()
    return pack.emotions.get(name) or names.FEELINGS.get(name)


def word_now(run: RunState, shown: Point) -> str:
    """The feeling that the latest moment names, or else a word for the affect that does not belie it."""
    pack = run.pack
    for move in reversed(run.chapter.moves):
        if not run.exit_open and run.ticks - move.tick > _LINGERS:
            break
        if named := _named(pack, move):
            return named.replace("_", " ")
        if abs(move.delta.valence) >= tone.JOLT:
            agrees = move.delta.valence * pack.words[names.feeling(shown, pack.words)].valence > 0
            return word_at(pack, shown if agrees else move.delta.moved(move.delta))
        if not move.event:
            break
    return word_at(pack, shown)


def _named(pack: Pack, move: AffectChange) -> str | None:
    rule = pack.rule(move.key)
    return rule.feeling if rule else None
