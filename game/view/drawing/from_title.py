"""Opening the drawing screen from the title."""

from functools import partial

from game.view.drawing.screen import ArcHost, DrawScreen
from game.view.navigator_interface import Navigation
from game.view.ui.canvas import Click


def draw_own_arc(navigator: Navigation) -> None:
    session, keep = navigator.session, partial(setattr, navigator, "arc")

    def play(arc: str) -> None:
        keep(arc)
        navigator.begin()

    def save(arc: str, close: Click) -> None:
        def saved(name: str) -> None:
            keep(name if session.pack.has_arc(name) else arc)
            close()

        navigator.save_arc(arc, saved)

    can_save = not navigator.options.for_players and session.pack.path is not None
    host = ArcHost(
        lambda: session.pack,
        lambda: navigator.sprites,
        navigator.seed,
        keep,
        play,
        save if can_save else None,
    )
    navigator.app.push(DrawScreen(navigator.app, host, navigator.arc))
