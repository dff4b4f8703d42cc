"""The story's texts, one page at a time, on parchment."""

import math
from collections import deque
from dataclasses import dataclass, replace
from unicodedata import east_asian_width

from pygame import FRect

from game.affect.plane import NEUTRAL, Point
from game.pack.terms import PLAYER
from game.rules.apply import Thing, new_thing
from game.rules.text import Wordings, pages_of
from game.sim.state import RunState
from game.sim.text import heading
from game.view.faces import subjects
from game.view.faces.portrait import Portrait, PortraitSubject
from game.view.hud.replies import Replies
from game.view.palette import INK, PARCHMENT, PARCHMENT_EDGE, RUST, SEPIA, faded
from game.view.sprites import Sprites
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Spot, placed
from game.view.ui.controls import Action
from game.view.ui.motion import bob, ease
from game.view.ui.text import LABEL, STORY

_LINES_A_PAGE = 4
_REACTION = 0.6
_FACE = 136
_LETTERS_A_SECOND = 45
UNHURRIED = math.inf
"""The patience with which a page stays for as long as it takes to read every word."""


@dataclass(frozen=True)
class Passage:
    """A text for the narrator to show, with its picture and any change of affect."""

    heading: str
    words: str
    picture: Thing | str = "book"
    """A thing, or the name of an icon."""
    change: Point | None = None
    who: Thing | None = None
    """A character whom it concerns, besides any in the picture."""
    spoken: bool = False
    unasked: bool = False
    feeling: str | None = None
    """The feeling that its rule names."""
    replies: Replies | None = None
    last: bool = True


def paged(run: RunState, passage: Passage) -> list[Passage]:
    """A passage for each page of its text. The last names the feeling and has the replies."""
    pack, pages = run.pack, list[Passage]()
    for page in pages_of(passage.words):
        shown = replace(passage, words=page.words, replies=None, last=False)
        shown = replace(shown, unasked=passage.unasked and not pages)
        if pages and passage.change is not None:  # by now the story has gone on from the deed
            shown = replace(shown, heading=run.area.name)
        if page.show:
            kind, props = page.show[0]
            shown = replace(shown, picture=new_thing(pack, kind, kind, props), who=None)
        if page.who:
            present = Wordings(run.context, run.situation.things).referents(page.who)
            props = next((it.props for it in page.show if it.kind == page.who), ())
            who = present[0] if present else new_thing(pack, page.who, page.who, props)
            name = "You" if who.id == PLAYER else heading(pack, who.id)
            shown = replace(
                shown, heading=name, picture=shown.picture if page.show else who, who=who, spoken=True
            )
        pages.append(shown)
    if pages:
        pages[-1] = replace(pages[-1], replies=passage.replies, last=True)
    return pages


def reading_seconds(words: str) -> float:
    """At about 170 words a minute. A wide character, as in Chinese, takes as long as three letters."""
    return 1.5 + sum(3 if east_asian_width(letter) == "W" else 1 for letter in words) / 16


def change_in_words(change: Point) -> str:
    valence, arousal = change.floats()
    parts = [
        more if amount > 0 else less
        for amount, more, less in ((valence, "brighter", "darker"), (arousal, "more stirred", "stiller"))
        if abs(amount) >= 0.03
    ]
    return f"You feel {' and '.join(parts)}" if parts else ""


class Narrator:
    """Shows passages in turn. Each waits for the player, or for its reading time up to `patience` seconds."""

    def __init__(self, patience: float | None, *, own_face: bool = True) -> None:
        """Without `own_face` the player has no portrait, as its expression would give away the affect."""
        self._patience, self._own_face = patience, own_face
        self._queue: deque[Passage] = deque()
        self._line = 0
        self._more = False
        self._share = 1.0
        """How much of the passage has been shown, if it is too long to be shown at once."""
        self._age = self._read = self._undrawn = 0.0
        self._portrait = Portrait()
        self._page = FRect()

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def words(self) -> str:
        """Of the passage that is being shown."""
        return self._queue[0].words if self._queue else ""

    @property
    def just_appeared(self) -> bool:
        """Whether a text or its replies have only just come up, so that a press was meant for another."""
        if self.replies:
            return self._age < _REACTION / 2
        return bool(self._queue) and self._queue[0].unasked and not self._line and self._age < _REACTION

    @property
    def replies(self) -> Replies | None:
        """Those that are waiting to be chosen from."""
        return self._queue[0].replies if self._queue and not self._more else None

    def covers(self, pixel: Spot) -> bool:
        """Whether the page was last drawn there."""
        return self.busy and self._page.collidepoint(pixel)

    def tell(self, page: Passage) -> None:
        self._queue.append(page)

    def clear(self) -> None:
        self._queue.clear()
        self._line, self._more, self._age, self._read = 0, False, 0, 0

    def advance(self) -> None:
        self._line = self._line + _LINES_A_PAGE if self._more else 0
        if self._queue and not self._more:
            self._queue.popleft()
        self._read = self._read if self._more and self._patience == UNHURRIED else 0
        self._more, self._age, self._share = False, 0, 1

    def update(self, dt: float, *, reading: bool) -> None:
        if self._queue:
            self._age += dt
            self._undrawn += dt
            self._read += dt * reading
            if self._read > self._stay():
                self.advance()

    def _stay(self) -> float:
        """An unhurried passage takes the same time in all, however its lines are broken."""
        if self._patience == UNHURRIED:
            return self._share * reading_seconds(self.words)
        return min(self._patience, 1 + len(self.words) / 40) if self._patience else math.inf

    def draw(self, canvas: Canvas, run: RunState, sprites: Sprites, room: FRect) -> FRect:
        """Draw the current page at the bottom of `room`, and return what it covers."""
        if not self._queue:
            return FRect(room.midbottom, (0, 0))
        passage = self._queue[0]
        style = canvas.reading(STORY)
        width = min(800 * style.size / STORY.size, room.width)
        thing, change = passage.who or passage.picture, passage.change or NEUTRAL
        subject = (
            None
            if isinstance(thing, str)
            else subjects.subject_of(run, sprites, thing, change, passage.feeling)
        )
        if subject and subject.name == PLAYER and passage.spoken and not any(change):
            subject = subject._replace(feeling=(0, 0, 0))  # a line may be sad on a glad night
        if subject and subject.name == PLAYER and not self._own_face:
            subject = None
        indent = _FACE + 36 if subject else 126
        lines = canvas.wrap(passage.words, style, width - indent - 30)
        self._line = min(self._line, len(lines) - 1)
        self._more = self._line + _LINES_A_PAGE < len(lines)
        self._share = (self._line + _LINES_A_PAGE) / len(lines) if self._more else 1
        lines = lines[self._line :][:_LINES_A_PAGE]
        height = max(2 if subject else 1.5, len(lines)) * style.leading + 88
        answers = FRect(indent - 10, height - 38, width - indent - 10, 0)
        if self.replies:
            answers.height = self.replies.height(canvas, answers.width, room.height - height - 20)
        rect = placed((width, height + answers.height), midbottom=room.midbottom)
        rect.y += canvas.slide(10, self._age / 0.25)
        canvas.box(rect, widgets.PAGE)
        self._page = FRect([canvas.px(length) for length in rect])
        if subject:
            self._draw_face(canvas, sprites, subject, rect, sum(map(len, lines)))
        else:
            _draw_picture(canvas, sprites, passage.picture, FRect(rect.x + 20, rect.y + 21, 88, 88))
        x = rect.x + indent
        canvas.text(passage.heading, (x, rect.y + 29), LABEL, RUST, width=width - indent - 30)
        for index, line in enumerate(lines):
            with canvas.fading(ease((self._age - index * 0.07) / 0.3)):
                canvas.lines([line], (x, rect.y + 44 + index * style.leading), style, INK)
        foot = rect.bottom - 23
        if passage.change and passage.last:
            named = passage.feeling and f"You feel {passage.feeling.replace('_', ' ')}"
            words = named or change_in_words(passage.change)
            canvas.text(words, (x, foot), LABEL._replace(size=15, italic=True), SEPIA)
        if self.replies:
            self.replies.draw(canvas, answers.move(rect.topleft))
            choosing = [
                widgets.Tip((Action.UP, Action.DOWN), "Choose"),
                widgets.Tip((Action.CONFIRM,), self.replies.verb),
            ]
            widgets.tips(canvas, choosing, (rect.right - 24, foot), "midright", SEPIA)
        elif self._patience is None:
            tip = widgets.Tip((Action.CONFIRM,), "More" if self._more else "Go on")
            widgets.tips(canvas, [tip], (rect.right - 42, foot), "midright", SEPIA)
            canvas.icon("right", (rect.right - 28 + bob(self._age, 2 * (not canvas.still)), foot), 16, RUST)
        return rect

    def _draw_face(
        self, canvas: Canvas, sprites: Sprites, subject: PortraitSubject, page: FRect, letters: int
    ) -> None:
        """Draw the portrait, with the passage's picture as a badge if that shows something else."""
        passage, rect = self._queue[0], FRect(page.x + 14, page.y + 3, _FACE, _FACE)
        speaking = passage.spoken and self._age < min(3, letters / _LETTERS_A_SECOND)
        self._portrait.draw(canvas, rect, subject, self._undrawn, speaking)
        self._undrawn = 0
        if isinstance(passage.picture, Thing) and passage.picture.id not in (subject.name, PLAYER):
            badge = placed((44, 44), bottomright=(rect.right + 10, rect.bottom))
            canvas.circle(badge.center, badge.width / 2, PARCHMENT)
            _draw_picture(canvas, sprites, passage.picture, badge)


def _draw_picture(canvas: Canvas, sprites: Sprites, picture: Thing | str, rect: FRect) -> None:
    canvas.circle(rect.center, rect.width / 2, faded(PARCHMENT_EDGE, 0.35), PARCHMENT_EDGE)
    if isinstance(picture, str):
        canvas.icon(picture, rect.center, 42, SEPIA)
    elif picture.item in sprites.pack.items:  # a reload may have taken it away
        canvas.image(sprites.icon(picture, canvas.px(0.75 * rect.width)), rect.center)
