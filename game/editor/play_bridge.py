"""Switching between the editor and the game."""

from functools import partial

from game.editor.context import EditorContext
from game.editor.dialogs import closing
from game.sim.commands import Regenerate
from game.view.app import Screen
from game.view.navigator_interface import Navigation
from game.view.screens.dialog import Dialog
from game.view.screens.play import PlayScreen
from game.view.ui.controls import Action, cap
from game.view.ui.menu import Entry
from game.world.grid import centre

_PlayPoint = tuple[str | None, str | None, int]
"""An area, an arc and a seed."""


class PlayBridge:
    """Gives the game the document's last valid pack, and points the editor at the player's area."""

    def __init__(self, navigator: Navigation, context: EditorContext, editor: Screen) -> None:
        self._navigator, self._context, self._editor = navigator, context, editor
        self._given = navigator.session.pack
        self._left: _PlayPoint | None = None

    @property
    def _play(self) -> PlayScreen | None:
        return next((screen for screen in self._navigator.app.stack if isinstance(screen, PlayScreen)), None)

    def _where(self) -> _PlayPoint:
        navigator, play = self._navigator, self._play
        if play is None:
            return navigator.options.area, navigator.arc, navigator.seed
        return play.run.area.id, play.run.arc, play.run.chapter.seed

    def arrive(self) -> None:
        """Look at where the player is, if that has changed since the editor was last open."""
        if (where := self._where()) != self._left:
            self._context.area_id, self._context.arc, self._context.seed = self._left = where

    def follow(self) -> None:
        """Pass edits on to the game, unless the editor covers it. Call it every frame."""
        self._context.catch_up()
        if self._editor not in self._navigator.app.stack:
            self._hand_over()

    def _hand_over(self) -> bool:
        navigator, worker, play = self._navigator, self._context.worker, self._play
        changed, self._given = worker.pack is not self._given, worker.pack
        if changed:
            navigator.take_up(worker.pack, play.view if play else None)
        if worker.now.dirty:  # the file watcher reports errors in saved files
            navigator.errors = tuple(map(str, worker.now.problems))
        elif changed and not worker.now.problems:
            navigator.errors = ()
        return changed

    def close(self) -> None:
        """Return to the screen under the editor, or start playing if there is none."""
        if self._navigator.app.stack[0] is self._editor or (self._play and not self._play.run.finished):
            self.play(afresh=False)
        else:
            self._navigator.app.pop()

    def play(self, *, afresh: bool) -> None:
        """Resume play where the player was, or `afresh` from the start of the area in view."""
        context, app = self._context, self._navigator.app
        if context.area is None or not self._editor.on_top:
            return
        changed, play = self._hand_over(), self._play
        wanted = context.area.id, context.shown_arc, context.seed
        if play is None or play.run.finished or (afresh and wanted[:2] != self._where()[:2]):
            self._start(*wanted)
            return
        while not play.on_top:  # the ending too, if the changes have undone it
            app.pop()
        run = play.run
        untouched = not (run.chapter.deeds or run.as_played) and run.position == centre(run.grid.start)
        if afresh or (changed and untouched):
            play.view.cut()
            play.view.react(run.do(Regenerate(context.seed if afresh else None)))
        elif changed:
            words = f"You keep your place and your puzzle. {cap(Action.REGENERATE)} plans this area anew."
            app.notices.say(words, "brush")

    def _start(self, area: str, arc: str | None, seed: int) -> None:
        navigator, app = self._navigator, self._navigator.app
        start = partial(navigator.play_from, area, arc, seed)
        if navigator.options.edit or not navigator.session.has_save():
            start()
            return
        choices = [
            Entry("Keep my place", "left", app.pop),
            Entry("Begin there", "again", closing(app, start)),
        ]
        words = "It starts in that area, and your save moves to Other saves."
        app.push(Dialog(app, "Begin a new story?", words, choices))
