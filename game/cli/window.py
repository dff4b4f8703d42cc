"""Opening the game's window from a command. Importing this module loads pygame."""

from game.storage.replay import Replay
from game.storage.session import Session
from game.view import window
from game.view.navigator import Navigator
from game.view.navigator_interface import Editor, Navigation
from game.view.options import Options


def open_editor(navigator: Navigation) -> Editor:
    from game.editor.screen import EditorScreen  # only the editor pays for pygame_gui

    return EditorScreen(navigator)


def show(
    session: Session, options: Options, replay: Replay | None = None, navigate: window.Navigate = Navigator
) -> dict[str, float] | None:
    """Play, or watch a replay, until the window closes. Returns `frame_ms` if timing was asked for."""
    return window.run(session, options, open_editor, replay, navigate)
