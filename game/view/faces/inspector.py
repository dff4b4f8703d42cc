"""The overlay's card for one character: their mood, what stirs it, and why they did what they did."""

from collections.abc import Sequence

from pygame import FRect

from game.affect.plane import UNIT
from game.minds import mood
from game.minds.character import Character, Level
from game.pack.minds.pad import Pad
from game.pack.terms import PLAYER
from game.sim.clock import TICKS_PER_SECOND
from game.sim.state import RunState
from game.view.faces import subjects
from game.view.faces.portrait import Portrait
from game.view.palette import CREAM, EDGE, GOLD, MIST, NIGHT, SKY
from game.view.sprites import Sprites
from game.view.stage.stage import Stage
from game.view.ui import widgets
from game.view.ui.canvas import Canvas
from game.view.ui.shapes import Skin
from game.view.ui.text import LABEL, SMALL, humanise
from game.world.grid import squared_gap

_LINE, _FACE, _NAMES = 19, 92, 72
_WIDEST, _NARROWEST = 540, 200


def signed(value: float) -> str:
    return f"{value:+.2f}".replace("-", "−")


def draw_axes(canvas: Canvas, rect: FRect, now: Pad, resting: Pad | None = None) -> None:
    """A row for each axis: a dot for the mood, and a ring for the resting mood."""
    for index, name in enumerate(Pad._fields):
        y = rect.y + (index + 0.5) * rect.height / 3
        track = FRect(rect.x + _NAMES + 6, y - 2, rect.width - _NAMES - 54, 4)
        canvas.text(humanise(name), (rect.x, y), SMALL, MIST)
        canvas.box(track, Skin(EDGE, None, 2))
        canvas.box(FRect(track.centerx - 1, y - 5, 2, 10), Skin(EDGE, None, 0))
        if resting is not None:
            canvas.circle((track.centerx + resting[index] / UNIT * track.width / 2, y), 6.5, NIGHT, SKY)
        canvas.circle((track.centerx + now[index] / UNIT * track.width / 2, y), 4, GOLD)
        canvas.text(signed(now[index] / UNIT), (rect.right, y), SMALL, CREAM, "midright")


class Inspector:
    """Draws the card of the character that is pointed at, or else of the nearest."""

    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self._portrait = Portrait()
        self._dt = 0.0

    def update(self, dt: float) -> None:
        self._dt = dt

    def draw(self, canvas: Canvas, run: RunState, stage: Stage, room: FRect) -> FRect | None:
        """Draw the card at the top of `room`, and return what it covers."""
        pointer = canvas.pointer
        pointed = pointer and stage.thing_at((canvas.px(pointer[0]), canvas.px(pointer[1])))
        character = _chosen(run, pointed)
        if character is None or room.width < _NARROWEST:
            return None
        width = min(_WIDEST, room.width)
        rows = _rows(canvas, run, character, width - 28 - _NAMES)[: max(0, int((room.height - 128) // _LINE))]
        rect = FRect(room.x, room.y, width, 128 + _LINE * len(rows))
        widgets.panel(canvas, rect)
        top = FRect(rect.x + 14, rect.y + 10, width - 28, 0)
        subject = subjects.subject_of(run, self._sprites, run.situation.things[character.id])
        if subject and width > 360:
            self._portrait.draw(canvas, FRect(top.x, top.y + 4, _FACE, _FACE), subject, self._dt)
            top.update(top.x + _FACE + 18, top.y, top.width - _FACE - 18, 0)
        canvas.text(humanise(run.name(character.id)), (top.x, top.y + 12), LABEL, width=top.width)
        _draw_moods(canvas, run, character, top.move(0, 34))
        draw_axes(canvas, FRect(top.x, top.y + 46, top.width, 3 * _LINE), character.mood, character.resting)
        for index, (name, words) in enumerate(rows):
            y = rect.y + 126 + _LINE * index
            canvas.text(name, (rect.x + 14, y), SMALL, MIST)
            canvas.text(words, (rect.x + 14 + _NAMES, y), SMALL)
        return rect


def _chosen(run: RunState, pointed: str | None) -> Character | None:
    minds = run.minds
    near = sorted(minds, key=lambda key: squared_gap(run.positions.get(key, run.position), run.position))
    return next((minds[key] for key in (pointed, run.focus, *near) if key is not None and key in minds), None)


def _draw_moods(canvas: Canvas, run: RunState, character: Character, row: FRect) -> None:
    """The two moods in words, each after its mark."""
    canvas.circle((row.x + 5, row.y), 4, GOLD)
    now = f"{character.word.replace('_', ' ')} now"
    x = canvas.text(now, (row.x + 15, row.y), SMALL, GOLD, width=row.width / 2 - 15).right + 16
    canvas.circle((x, row.y), 5.5, NIGHT, SKY)
    rest = f"{mood.mood_name(run.pack.minds, character.resting).replace('_', ' ')} at rest"
    canvas.text(rest, (x + 12, row.y), SMALL, SKY, width=row.right - x - 12)


def _levels(levels: Sequence[Level]) -> str:
    return ", ".join(f"{name.replace('_', ' ')} {strength / UNIT:.0%}" for name, strength in levels)


def _rows(canvas: Canvas, run: RunState, character: Character, width: float) -> list[tuple[str, str]]:
    choice = character.choice
    noticed = (
        f"{'the player' if each.thing == PLAYER else run.name(each.thing)} ({each.stance})"
        for each in character.attending
    )
    facts = [
        ("Emotions", _levels(character.emotions) or "none", 2),
        ("Influences", _levels(character.influences), 2),
        ("Regard", f"{signed(character.regard / UNIT)} for the player", 1),
        ("Notices", ", ".join(noticed), 1),
    ]
    if choice:
        ago = (run.ticks - choice.tick) // TICKS_PER_SECOND
        facts += [("Chose", f"{choice.rule} ({choice.goal}), {ago} s ago", 2), ("Why", choice.reason, 5)]
    return [
        ("" if index else name, line)
        for name, words, most in facts
        if words
        for index, line in enumerate(canvas.wrap(words, SMALL, width, most))
    ]
