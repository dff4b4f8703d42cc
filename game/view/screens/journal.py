"""The journal: the goal, and what was seen, said, done and hinted, with a page for each place."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect

from game.sim import text
from game.sim.endless.quest import Quest
from game.sim.state import RunState
from game.storage.journal import Journal
from game.view import quest_notes
from game.view.app import App
from game.view.palette import CREAM, GOLD, LEAF, MIST, SKY, Colour
from game.view.screens.dialog import Sheet
from game.view.ui import widgets
from game.view.ui.canvas import Canvas
from game.view.ui.controls import Action
from game.view.ui.menu import Scroll
from game.view.ui.text import BODY, LABEL, Style
from game.view.ui.widgets import Tip

_EMPTY = "Look at things and talk to people. What you learn is written here."
_INDENT = 36


class _Line(NamedTuple):
    words: str
    style: Style
    colour: Colour = CREAM
    icon: str = ""


class JournalScreen(Sheet):
    """Shows the journal's page for one visit at a time, the latest first."""

    def __init__(self, app: App, run: RunState, journal: Journal) -> None:
        super().__init__(app)
        self._run, self._journal = run, journal
        self._back = 0
        """How many visits before the present one the page is."""
        self._scroll = Scroll()
        self._quest_lines = lru_cache(maxsize=1)(_quest_lines)

    def act(self, action: Action) -> None:
        if action in (Action.JOURNAL, Action.CONFIRM, Action.BACK):
            self.app.pop()
        elif action in (Action.LEFT, Action.RIGHT):
            self._turn(1 if action is Action.LEFT else -1)
        elif action in (Action.UP, Action.DOWN):
            self._scroll.move(3 if action is Action.DOWN else -3)
        else:
            self._scroll.act(action)

    def _turn(self, pages: int) -> None:
        if 0 <= self._back + pages < len(self._run.history):
            self._back, self._scroll = self._back + pages, Scroll()
            self.app.sounds.play("page")

    def draw(self, canvas: Canvas) -> None:
        run = self._run
        self._back = min(self._back, len(run.history) - 1)  # a reload may have shortened the history
        visit = run.history[-1 - self._back]
        area = run.pack.areas[visit.area]
        room = self.draw_sheet(canvas, "Journal", (860, min(680, canvas.rect.height - 32)))
        self._draw_place(canvas, area.name, FRect(room.x + 170, room.y - 52, room.width - 230, 32))
        label, body, width = canvas.reading(LABEL), canvas.reading(BODY), room.width - _INDENT - 24
        icon, colour = ("tick", LEAF) if visit.now.exit_open else ("flag", GOLD)
        whole = text.objective(run.context, area, replace(visit.beats[0], exit_open=False))
        lines = _wrapped(canvas, _Line(whole, LABEL, colour, icon), width)
        for part, done in text.checklist(run.context, area, visit.now, whole=self.app.settings.plain_prompts):
            lines.append(_Line(part, body, LEAF if done else CREAM, "tick" if done else "circle"))
        clues, goals = self._journal.of(visit), len(lines)
        for clue in clues:
            lines += [_Line("", body), _Line(clue.heading, label, SKY, clue.kind)]
            lines += [_Line(line, body) for line in canvas.wrap(clue.words, body, width)]
        if len(clues) < 2 and not self._back:
            lines += [_Line(line, body, MIST) for line in ("", *canvas.wrap(_EMPTY, body, width))]
        if run.quest and not self._back:
            place = (
                goals if visit.now.exit_open else len(lines)
            )  # a puzzle's clues come first until it is done
            lines[place:place] = [
                part for line in self._quest_lines(run.quest) for part in _wrapped(canvas, line, width)
            ]
        page = FRect(room.topleft, (room.width, room.height - 34))
        for index, row in self._scroll.rows(canvas, page, len(lines), body.leading):
            line = lines[index]
            canvas.text(line.words, (row.x + _INDENT, row.centery), line.style, line.colour, width=width)
            if line.icon:
                canvas.icon(line.icon, (row.x + 13, row.centery), 20, line.colour)
        tips = [Tip((Action.UP, Action.DOWN), "Scroll"), Tip((Action.BACK,), "Close", self.app.pop)]
        tips[1:1] = [Tip((Action.LEFT, Action.RIGHT), "Other places")] * (len(run.history) > 1)
        widgets.tips(canvas, tips, (room.x, room.bottom - 10))

    def _draw_place(self, canvas: Canvas, name: str, row: FRect) -> None:
        label = canvas.text(name, row.center, LABEL, CREAM, "center", row.width - 90)
        if self._back < len(self._run.history) - 1:
            widgets.icon_button(canvas, "left", (label.left - 26, row.centery), partial(self._turn, 1))
        if self._back:
            widgets.icon_button(canvas, "right", (label.right + 26, row.centery), partial(self._turn, -1))


def _quest_lines(quest: Quest) -> list[_Line]:
    """The locks that were met, the keys that wait and the keys that are had. None until there are any."""
    lines = []
    for tally in quest_notes.tallies(quest):
        look = (GOLD, "spark") if tally.can_pass else (CREAM, "padlock") if tally.shut else (MIST, "tick")
        lines.append(_Line(quest_notes.tally_words(quest, tally), BODY, *look))
    lines += [
        _Line(quest_notes.waiting_words(quest, at), BODY, GOLD, "flag") for at in quest.traveller.waiting
    ]
    for heading, keys in quest_notes.keys_had(quest).items():
        lines.append(_Line(f"{heading} {', '.join(keys.values())}.", BODY, LEAF, "key"))
    return [_Line("", BODY), _Line("Locks and keys", LABEL, SKY, "map"), *lines] if lines else []


def _wrapped(canvas: Canvas, line: _Line, width: float) -> list[_Line]:
    style = canvas.reading(line.style)
    parts = canvas.wrap(line.words, style, width) or ("",)
    return [_Line(words, style, line.colour, line.icon * (index == 0)) for index, words in enumerate(parts)]
