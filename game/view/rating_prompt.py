"""`play --ask`: when the player is asked how they feel, and what they must not see meanwhile."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from game.playtest.ratings.store import Answer, Cell, Occasion, RatingStore
from game.sim import events as ev
from game.sim.run import Run
from game.storage.session import Session
from game.view.app import App
from game.view.screens.affect_grid import GridScreen
from game.view.ui.controls import Action

TELLTALES = (Action.JOURNEY, Action.OVERLAY, Action.EDIT, Action.REGENERATE, Action.RESEED)
"""What would show the model, or its plans."""

_WORDS: dict[Occasion, str] = {
    "baseline": "Before the story begins. There is no right answer, and yours stay on this machine.",
    "action": "After what you have just done. There is no right answer.",
    "area": "As you leave this place. There is no right answer.",
}


def without_affect(event: ev.Event) -> ev.Event:
    """The event without its change of affect, which words, a chime and a burst of sparks would give away."""
    if isinstance(event, ev.Acted | ev.Happened):
        return replace(event, after=event.before, feeling=None)
    return event


class RatingPrompt:
    """Asks for a rating when one is due, and stores the answer."""

    def __init__(
        self, app: App, session: Session, run: Run, each: Literal["area", "action"], rater: str | None
    ) -> None:
        self.run = run
        self._app, self._each = app, each
        self._store = RatingStore(session.recording, rater) if session.recording else None
        self._left: str | None = None
        self.due = False
        """Time must stand still until the question has been put."""

    @property
    def between_areas(self) -> bool:
        """The next area must not be told of yet."""
        return self._left is not None

    def hear(self, event: ev.Event) -> None:
        if self._each == "area" and isinstance(event, ev.AreaLeft):
            self.due, self._left = True, event.area
        elif self._each == "action" and isinstance(event, ev.Acted):
            self.due = True
        elif isinstance(event, ev.WentBack | ev.Reloaded):
            self.forget()

    def forget(self) -> None:
        self.due, self._left = False, None

    def ask_baseline(self, then: Callable[[], object]) -> None:
        def answered(cell: Cell | None) -> None:
            self._note("baseline", cell)
            then()

        self._app.switch(GridScreen(self._app, _WORDS["baseline"], answered, opaque=True))

    def ask(self) -> None:
        def answered(cell: Cell | None) -> None:
            self._note(self._each, cell)
            self.forget()

        self._app.push(GridScreen(self._app, _WORDS[self._each], answered))

    def _note(self, occasion: Occasion, cell: Cell | None) -> None:
        run = self.run
        left = next((visit for visit in run.history[-2:] if visit.area == self._left), None)
        area, affect = (left.area, left.reached) if left else (run.area.id, run.affect)
        if self._store is None:
            run.warn("The rating is not saved, as this run is not recorded.")
        elif trouble := self._store.note(Answer(run.ticks, occasion, area, affect, cell)):
            run.warn(trouble)
