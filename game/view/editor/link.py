"""Between the editor and the game: the game plays the draft's last good pack."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.sim.commands import Regenerate
from game.view.app import Screen
from game.view.editor.ask import closing
from game.view.editor.studio import Studio
from game.view.screens.dialog import Dialog
from game.view.screens.play import PlayScreen
from game.view.ui.controls import Action, cap
from game.view.ui.menu import Entry
from game.world.grid import centre

if TYPE_CHECKING:
    from game.view.flow import Flow

_Whereabouts = tuple[str | None, str | None, int]
"""An area, an arc and a seed."""


class Link:
    def __init__(self, flow: Flow, studio: Studio, editor: Screen) -> None:
        self._flow, self._studio, self._editor = flow, studio, editor
        self._given = flow.session.pack
        self._left: _Whereabouts | None = None

    @property
    def _play(self) -> PlayScreen | None:
        return next((screen for screen in self._flow.app.stack if isinstance(screen, PlayScreen)), None)

    def _where(self) -> _Whereabouts:
        flow, play = self._flow, self._play
        if play is None:
            return flow.options.area, flow.arc, flow.seed
        return play.run.area.id, play.run.arc, play.run.chapter.seed

    def arrive(self) -> None:
        """Look at where the player is, if that has changed since the editor was last open."""
        if (where := self._where()) != self._left:
            self._studio.area_id, self._studio.arc, self._studio.seed = self._left = where

    def follow(self) -> None:
        """Each frame. The game is left alone while the editor covers it."""
        self._studio.catch_up()
        if self._editor not in self._flow.app.stack:
            self._hand_over()

    def _hand_over(self) -> bool:
        flow, desk, play = self._flow, self._studio.desk, self._play
        changed, self._given = desk.pack is not self._given, desk.pack
        if changed:
            flow.take_up(desk.pack, play.scene if play else None)
        if desk.now.dirty:  # the files' own errors are the watcher's to tell
            flow.errors = tuple(map(str, desk.now.problems))
        elif changed and not desk.now.problems:
            flow.errors = ()
        return changed

    def close(self) -> None:
        """Back to whatever the editor was opened over, or with nothing there to play."""
        if self._flow.app.stack[0] is self._editor or (self._play and not self._play.run.finished):
            self.play(afresh=False)
        else:
            self._flow.app.pop()

    def play(self, *, afresh: bool) -> None:
        """Where the player was, or `afresh` from the start of the area in view."""
        studio, app = self._studio, self._flow.app
        if studio.area is None or not self._editor.on_top:
            return
        changed, play = self._hand_over(), self._play
        wanted = studio.area.id, studio.shown_arc, studio.seed
        if play is None or play.run.finished or (afresh and wanted[:2] != self._where()[:2]):
            self._start(*wanted)
            return
        while not play.on_top:  # the ending too, if the changes have undone it
            app.pop()
        run = play.run
        untouched = not run.chapter.rules and run.position == centre(run.grid.start)
        if afresh or (changed and untouched):
            play.scene.cut()
            play.scene.react(run.do(Regenerate(studio.seed if afresh else None)))
        elif changed:
            words = f"You keep your place and your puzzle. {cap(Action.REGENERATE)} plans this area anew."
            app.notices.say(words, "brush")

    def _start(self, area: str, arc: str | None, seed: int) -> None:
        flow, app = self._flow, self._flow.app
        start = partial(flow.play_from, area, arc, seed)
        if flow.options.edit or not flow.session.has_save():
            start()
            return
        choices = [
            Entry("Keep my place", "left", app.pop),
            Entry("Begin there", "again", closing(app, start)),
        ]
        app.push(
            Dialog(app, "Begin a new story?", "It starts in that area, and replaces your save.", choices)
        )
