"""`play --ask`: when the player is asked how they feel, and what they must not see meanwhile."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.playtest.ratings.store import Answer, Cell, Occasion, RatingStore
from game.sim import events as ev
from game.sim.run import Run
from game.view.app import App, Screen
from game.view.screens.affect_grid import GridScreen
from game.view.ui.controls import Action

TELLTALES = (Action.JOURNEY, Action.OVERLAY, Action.EDIT, Action.REGENERATE, Action.RESEED)
"""What would show the model, or its plans."""

_WORDS: dict[Occasion, str] = {
    "baseline": "Across is how pleasant you feel, and up is how awake. There is no right answer.",
    "action": "After what you have just done. There is no right answer.",
    "area": "As you leave this place. There is no right answer.",
}

Question = Callable[[Callable[[], object]], Screen]
"""Makes a screen that stores its answer, closes, and calls what it was given."""


def without_affect(event: ev.Event) -> ev.Event:
    """The event without its change of affect, which words, a chime and a burst of sparks would give away."""
    if isinstance(event, ev.Acted | ev.Happened):
        return replace(event, after=event.before, feeling=None)
    return event


class RatingPrompt:
    """Asks for a rating when one is due, and stores the answer."""

    def __init__(self, app: App, run: Run, each: str, store: RatingStore | None) -> None:
        """`each` is the occasion after which to ask."""
        self.run = run
        self._app, self._each, self._store = app, each, store
        self._left: str | None = None
        self._due: list[Question] = []

    @property
    def due(self) -> bool:
        """Time must stand still until the questions have been put."""
        return bool(self._due)

    @property
    def between_areas(self) -> bool:
        """The next area must not be told of yet."""
        return self._left is not None

    def hear(self, event: ev.Event) -> None:
        if isinstance(event, ev.WentBack | ev.Reloaded):
            self.forget()
        elif questions := self._questions(event):
            self._due, self._left = questions, event.area if isinstance(event, ev.AreaLeft) else None

    def _questions(self, event: ev.Event) -> list[Question]:
        if self._each == "area" and isinstance(event, ev.AreaLeft):
            return [partial(self._grid, "area")]
        if self._each == "action" and isinstance(event, ev.Acted):
            return [partial(self._grid, "action")]
        return []

    def forget(self) -> None:
        self._due, self._left = [], None

    def ask_baseline(self, then: Callable[[], object]) -> None:
        self._app.switch(self._grid("baseline", then))

    def ask(self) -> None:
        def answered() -> None:
            del self._due[:1]
            if not self._due:
                self.forget()

        self._app.push(self._due[0](answered))

    def _grid(self, occasion: Occasion, then: Callable[[], object], words: str = "") -> Screen:
        def answered(cell: Cell | None) -> None:
            self._note(occasion, cell)
            then()

        return GridScreen(self._app, words or _WORDS[occasion], answered, opaque=not self._due)

    def _note(self, occasion: Occasion, cell: Cell | None) -> None:
        run = self.run
        left = next((visit for visit in run.history[-2:] if visit.area == self._left), None)
        area, affect = (left.area, left.reached) if left else (run.area.id, run.affect)
        if self._store is None:
            run.warn("The rating is not saved, as this run is not recorded.")
        elif trouble := self._store.note(Answer(run.ticks, occasion, area, affect, cell)):
            run.warn(trouble)
