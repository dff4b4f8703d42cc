"""A character's five traits as sliders, beside a portrait in the resting mood that they give."""

from functools import partial

from pygame import FRect

from game.editor.context import Drag, EditorContext
from game.editor.form_widgets import NOTE, STRONG
from game.minds import mood
from game.pack.minds.tables import TRAITS
from game.pack.model import Item
from game.pack.schema import PersonalitySpec
from game.view.faces.inspector import draw_axes, signed
from game.view.faces.portrait import Portrait, PortraitSubject
from game.view.palette import CREAM, EDGE, GOLD, MIST, NIGHT
from game.view.timestep import TICK
from game.view.ui.canvas import Canvas, Spot
from game.view.ui.shapes import Skin
from game.view.ui.text import humanise

_ROW, _AXES = 35, 60
_STEPS = 20
"""Slider steps per unit of a trait."""
HEIGHT = _ROW * len(TRAITS) + _AXES + 14


class PersonalityWidget:
    """Draws the sliders, and writes a trait when its slider is dropped."""

    def __init__(self, context: EditorContext) -> None:
        self._context = context
        self._portrait = Portrait()
        self._dragged: dict[str, float] = {}

    def draw(self, canvas: Canvas, rect: FRect, item: Item) -> None:
        context = self._context
        if context.drag is None and not context.worker.busy:
            self._dragged = {}
        traits = {name: float(getattr(item.personality, name, 0)) for name in TRAITS} | self._dragged
        side = min(116, rect.width - 156)
        for index, name in enumerate(TRAITS):
            row = FRect(rect.x + side + 14, rect.y + _ROW * index, rect.width - side - 14, _ROW)
            self._draw_slider(canvas, row, item, name, traits)
        rest = mood.resting(context.pack.minds, PersonalitySpec.model_construct(None, **traits))
        if head := context.sprites.heads.of(item, item.props):
            face = FRect(rect.x, rect.y + 8, side, side)
            subject = PortraitSubject(item.id, head, rest.floats(), resources=self._context.sprites.resources)
            self._portrait.draw(canvas, face, subject, TICK)
            word = humanise(mood.mood_name(context.pack.minds, rest))
            canvas.text(word, (face.centerx, face.bottom + 16), STRONG, GOLD, "center", side + 8)
            canvas.text("at rest", (face.centerx, face.bottom + 34), NOTE, MIST, "center")
        draw_axes(canvas, FRect(rect.x, rect.bottom - _AXES - 6, rect.width, _AXES), rest)

    def _draw_slider(
        self, canvas: Canvas, row: FRect, item: Item, name: str, traits: dict[str, float]
    ) -> None:
        track, value = FRect(row.x + 7, row.y + 24, row.width - 14, 4), traits[name]
        pointed = canvas.hotspot(track.inflate(14, 18), partial(self._grab, track, item, name, traits))
        figure = canvas.text(signed(value), (row.right, row.y + 9), NOTE, CREAM, "midright")
        canvas.text(humanise(name), (row.x, row.y + 9), NOTE, MIST, width=figure.x - row.x - 2)
        x = track.centerx + value * track.width / 2
        canvas.box(track, Skin(EDGE, None, 2))
        canvas.box(FRect(min(x, track.centerx), track.y, abs(x - track.centerx), 4), Skin(GOLD, None, 2))
        canvas.circle((x, track.centery), 7, GOLD if pointed or name in self._dragged else CREAM, NIGHT, 1)

    def _grab(self, track: FRect, item: Item, name: str, traits: dict[str, float]) -> None:
        worker, keys = self._context.worker, ("items", item.id, "personality")

        def move(spot: Spot) -> None:
            value = max(-1.0, min(1.0, 2 * (spot[0] - track.centerx) / track.width))
            self._dragged = {name: round(value * _STEPS) / _STEPS}

        def drop() -> None:
            if isinstance(worker.get(keys), dict):
                worker.set((*keys, name), self._dragged[name])
            else:  # a personality of its own replaces the whole of an inherited one
                worker.set(keys, {trait: value for trait, value in traits.items() if value} | self._dragged)

        move(self._context.pointer)
        self._context.drag = Drag(move, drop)
