"""What characters say and do of their own accord, in bubbles that do not stop play."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.pack.resources import Resources
from game.pack.terms import PLAYER
from game.view.faces.emotes import SIGNS, sign_image
from game.view.hud.covering import hidden_by
from game.view.palette import INK, PARCHMENT
from game.view.stage.stage import Stage
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, placed
from game.view.ui.motion import fade_in_out
from game.view.ui.text import BODY

_MOST = 4
_RESTLESS = 1500
"""How much less a bubble must hide elsewhere before it moves."""
_WIDTH, _LINES, _SIGN = 270, 5, 24
_BUBBLE = widgets.PAGE._replace(radius=12, shadow=6)


@dataclass
class _Bubble:
    sign: str | None
    words: str
    age: float = 0
    side: int | None = None
    """Which of the places around the speaker it last took."""

    @property
    def stay(self) -> float:
        return min(12, 2.5 + len(self.words) / 14)


class SpeechBubbles:
    """Each character's latest remark, until it has had time to be read."""

    def __init__(self) -> None:
        self._remarks: dict[str, _Bubble] = {}

    def add(self, speaker: str, goal: str, words: str) -> None:
        """Show a remark, in place of the speaker's last."""
        remark = _Bubble(goal if goal in SIGNS else None, words.strip())
        if remark.sign or remark.words:
            self._remarks.pop(speaker, None)
            self._remarks[speaker] = remark

    def clear(self) -> None:
        self._remarks.clear()

    def update(self, dt: float) -> None:
        for speaker, remark in list(self._remarks.items()):
            remark.age += dt
            if remark.age > remark.stay:
                del self._remarks[speaker]

    def draw(
        self, canvas: Canvas, stage: Stage, avoid: Sequence[FRect], things: Sequence[FRect] = ()
    ) -> list[FRect]:
        """Draw the newest few whose speakers are in view, clear of panels and things. Returns their rects."""
        taken, drawn = [*avoid, *things, _figure(canvas, stage, PLAYER)], list[FRect]()
        for speaker, remark in reversed(self._remarks.items()):
            figure = _figure(canvas, stage, speaker)
            hidden = not remark.words and any(panel.collidepoint(figure.center) for panel in avoid)
            if figure.colliderect(canvas.rect) and not hidden and len(drawn) < _MOST:
                with canvas.fading(fade_in_out(remark.age, remark.stay, 0.2)):
                    drawn.append(_draw_bubble(canvas, stage.sprites.resources, remark, figure, taken + drawn))
        return drawn


def draw_lines(canvas: Canvas, stage: Stage, avoid: Sequence[FRect]) -> None:
    """Draw what cues have figures say."""
    taken = list(avoid)
    for key, puppet in stage.tableau.puppets.items():
        if puppet.words:
            bubble, figure = _Bubble(None, puppet.words, side=puppet.words_side), _figure(canvas, stage, key)
            taken.append(_draw_bubble(canvas, stage.sprites.resources, bubble, figure, taken))
            puppet.words_side = bubble.side


def _figure(canvas: Canvas, stage: Stage, thing: str) -> FRect:
    """Where a thing is drawn, or an empty rect if it is not on the map."""
    box = stage.box_of(thing) or FRect()
    return FRect(canvas.from_pixel(box.topleft), canvas.from_pixel(box.size))


def _draw_bubble(
    canvas: Canvas, resources: Resources, remark: _Bubble, figure: FRect, taken: Sequence[FRect]
) -> FRect:
    lines = canvas.wrap(remark.words, BODY, _WIDTH, _LINES) if remark.words else ()
    lead = (_SIGN + 6 * bool(lines)) * bool(remark.sign)
    width = max((canvas.measure(line, BODY) for line in lines), default=0) + lead + 22
    rect = _clearest(canvas, (width, max(1, len(lines)) * BODY.leading + 14), figure, taken, remark)
    canvas.box(rect, _BUBBLE)
    x = max(rect.left + 18, min(figure.centerx, rect.right - 18))
    if rect.bottom <= figure.top or rect.top >= figure.bottom:
        y, tip = (rect.bottom - 2, 9) if rect.bottom <= figure.top else (rect.top + 2, -9)
        canvas.path([(x - 6, y), (x, y + tip), (x + 6, y)], PARCHMENT, 1, fill=True)
    elif rect.right <= figure.left or rect.left >= figure.right:
        x, tip = (rect.right - 2, 9) if rect.right <= figure.left else (rect.left + 2, -9)
        y = rect.centery
        canvas.path([(x, y - 6), (x + tip, y), (x, y + 6)], PARCHMENT, 1, fill=True)
    if remark.sign:
        canvas.image(
            sign_image(resources, remark.sign, canvas.px(_SIGN)), (rect.x + 11, rect.centery), "midleft"
        )
    canvas.lines(lines, (rect.x + 11 + lead, rect.y + 6), BODY, INK)
    return rect


def _clearest(
    canvas: Canvas, size: tuple[float, float], figure: FRect, taken: Sequence[FRect], remark: _Bubble
) -> FRect:
    """Wherever around the speaker it hides least: at first above them, and then where it already is."""
    x, room = figure.centerx, canvas.rect.inflate(-12, -12)
    places = [
        placed(size, **{anchor: (x + aside, y)}).clamp(room)
        for edge, y in (("bottom", figure.top - 14), ("top", figure.bottom + 12))
        for anchor, aside in ((f"mid{edge}", 0), (f"{edge}left", -22), (f"{edge}right", 22))
    ]
    head = figure.top + min(figure.height / 2, 24)
    places.append(placed(size, midleft=(figure.right + 12, head)).clamp(room))
    places.append(placed(size, midright=(figure.left - 12, head)).clamp(room))

    def cost(side: int) -> float:
        return hidden_by(places[side], [figure, *taken]) + _RESTLESS * (side != remark.side)

    remark.side = min(range(len(places)), key=cost)
    return places[remark.side]
