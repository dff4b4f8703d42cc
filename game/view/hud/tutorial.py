"""The first minute: one small lesson at a time, each ended by doing it."""

from pygame import FRect

from game.sim.state import RunState
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Spot
from game.view.ui.controls import WALKING, Action
from game.view.ui.motion import ease
from game.view.ui.widgets import Tip
from game.world.grid import TILE, squared_gap

_LESSONS = {
    "walk": Tip(tuple(WALKING), "Walk, or click where you want to go", for_pad="Walk, or use the stick"),
    "do": Tip((Action.CONFIRM,), "Walk up to someone or something, and choose what to do"),
    "bag": Tip((Action.BAG,), "Open your bag to look at what you carry, or to use it"),
    "journey": Tip((Action.JOURNEY,), "What you did moved the dot, top right. See the whole journey"),
    "hint": Tip((Action.HINT,), "Unsure what to try? Ask for a hint, and again for a plainer one"),
    "journal": Tip((Action.JOURNAL,), "Your journal keeps all that you have seen and been told"),
}
_OPTIONAL_SECONDS = 10
"""How long a lesson that the player can do without is shown before the next."""


class Tutorial:
    """Shows the first lesson that applies and has not been learnt."""

    def __init__(self, run: RunState, *, wanted: bool) -> None:
        self._left = list(_LESSONS) if wanted else []
        self._start = run.position
        self._lesson: str | None = None
        self._age = 0.0

    def dismiss(self) -> None:
        self._left.clear()

    def learnt(self, lesson: str) -> None:
        if lesson in self._left:
            self._left.remove(lesson)

    def update(self, dt: float, run: RunState) -> None:
        if squared_gap(run.position, self._start) > (1.5 * TILE) ** 2:
            self.learnt("walk")
        if len(run.history) > 1:
            self.dismiss()
        if self._lesson in ("bag", "journey", "hint", "journal") and self._age > _OPTIONAL_SECONDS:
            self.learnt(self._lesson)
        ready = {"bag": bool(run.bag), "journey": len(set(run.chapter.lived)) > 1, "hint": not run.exit_open}
        lesson = next((name for name in self._left if ready.get(name, True)), None)
        self._age = self._age + dt if lesson == self._lesson else 0
        self._lesson = lesson

    def draw(self, canvas: Canvas, midbottom: Spot) -> list[FRect]:
        if self._lesson is None:
            return []
        with canvas.fading(ease((self._age - 0.4) / 0.5)):
            return [widgets.tip_bar(canvas, [_LESSONS[self._lesson]], midbottom, "midbottom", bright=True)]
