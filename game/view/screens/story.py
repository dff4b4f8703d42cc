"""A page of the story over the backdrop: the opening, and the last words."""

from collections.abc import Callable

from pygame import FRect

from game.affect.plane import Point
from game.pack.terms import PLAYER, Term
from game.rules.text import Page, pages_of
from game.sim.state import RunState
from game.sim.text import heading
from game.view.app import Screen
from game.view.backdrop import draw_backdrop
from game.view.navigator_interface import Navigation
from game.view.palette import CREAM, GOLD, INK, MIST, RUST, SKY, faded
from game.view.plane import Plane
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Spot, placed
from game.view.ui.controls import Action
from game.view.ui.motion import ease
from game.view.ui.text import BODY, LABEL, STORY, TITLE
from game.view.vignette import draw_vignette

_WIDTH = 700
_GUIDE = 232
_PICTURE = 230
_LESSONS = (
    ("The dot is how you feel.", "What you do moves it. It is a model of a feeling, not a reading of yours."),
    ("The ring is where the story is heading.", "It is not a score, and a miss costs you nothing."),
)


class StoryScreen(Screen):
    """Shows a text a page at a time, and then calls `then`."""

    def __init__(
        self,
        navigator: Navigation,
        title: str,
        words: str,
        then: Callable[[], object],
        *,
        ended: RunState | None = None,
        guide: RunState | None = None,
    ) -> None:
        """With a run as `guide`, it also says how to read the plane."""
        super().__init__(navigator.app)
        self._heading, self._then, self._guide = title, then, guide
        self._pages = list(pages_of(words)) or [Page("")]
        self._turned = 0.0
        self._navigator, self._ended = navigator, ended
        self._line = 0
        self._next_line: int | None = None

    def act(self, action: Action) -> None:
        if action is Action.CONFIRM:
            self._turn()
        elif action is Action.BACK:
            self._then()

    def click(self, pixel: Spot) -> None:
        self._turn()

    def _turn(self) -> None:
        self.app.sounds.play("page")
        if self._next_line is not None:
            self._line = self._next_line
        elif self._pages[1:]:
            self._pages, self._line, self._turned = self._pages[1:], 0, self.age
        else:
            self._then()

    def draw(self, canvas: Canvas) -> None:
        with self.app.resolution.reduced(canvas.surface) as behind:
            draw_backdrop(behind, self._navigator.sprites, self.clock, self._ended)
        (words, who, show), last = self._pages[0], not self._pages[1:]
        pack, age = self._navigator.sprites.pack, self.age - self._turned
        show = tuple(it for it in show or ([Term(who)] if who else []) if it.kind in pack.items)
        guide, style = _GUIDE + 14 if self._guide and last else 0, canvas.reading(STORY)
        spare = canvas.rect.height - guide - 190 - 2 * style.leading
        picture = min(_PICTURE, spare) if show and spare >= _PICTURE / 2 else 0
        lines = canvas.wrap(words, style, _WIDTH - 80)
        room = max(2, min(14, int((canvas.rect.height - guide - picture - 190) // style.leading)))
        self._next_line = self._line + room if self._line + room < len(lines) else None
        height = 112 + picture + min(room, len(lines)) * style.leading if lines else 92
        whole = placed((_WIDTH, height + guide + 52), center=canvas.rect.center)
        whole.x = min(whole.x, canvas.rect.width * 0.07 + 20)  # clear of the backdrop's subject
        whole.y += canvas.slide(16, age / 0.6)
        with canvas.fading(ease(age / 0.5)):
            page = FRect(whole.topleft, (_WIDTH, height))
            canvas.box(page, widgets.PAGE)
            title = heading(pack, who) if who and who != PLAYER else self._heading
            canvas.text(title, (page.x + 40, page.y + 46), TITLE, RUST, width=_WIDTH - 80)
            if picture:
                frame = FRect(page.x + 40, page.y + 76, _WIDTH - 80, picture - 14)
                draw_vignette(canvas, self._navigator.sprites, show, frame, self.clock)
            canvas.lines(lines[self._line :][:room], (page.x + 40, page.y + 80 + picture), style, INK)
            if self._guide and last:
                _draw_guide(canvas, self._guide, FRect(page.x, page.bottom + 14, _WIDTH, _GUIDE))
            label = "More" if self._next_line or not last else "Begin" if self._guide else "Go on"
            tip = widgets.Tip((Action.CONFIRM,), label, self._turn)
            widgets.tip_bar(canvas, [tip], whole.bottomright, "bottomright", bright=True)


def _draw_guide(canvas: Canvas, run: RunState, rect: FRect) -> None:
    canvas.box(rect, widgets.PANEL)
    plane = Plane(canvas, FRect(rect.x + 10, rect.y + 10, _GUIDE - 20, _GUIDE - 20))
    plane.ground(run.pack.words)
    plane.target(run.chapter.target or Point.of(0.5, 0.3), run.chapter.tolerance)
    plane.dot(run.affect)
    x, y = plane.rect.right + 58, rect.y + 50
    canvas.circle((x - 24, y), 6, CREAM, GOLD, 2.2)
    canvas.circle((x - 24, y + 98), 9, faded(SKY, 0.2), SKY)
    for index, (lesson, words) in enumerate(_LESSONS):
        canvas.text(lesson, (x, y + index * 98), LABEL)
        canvas.lines(canvas.wrap(words, BODY, rect.right - x - 30), (x, y + index * 98 + 15), BODY, MIST)
