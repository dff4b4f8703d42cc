"""An app that needs no display, and draws the same whoever runs it."""

from game.pack.home import home_of
from game.pack.model import Pack
from game.pack.resources import Resources
from game.storage.settings import Settings
from game.view.app import App
from game.view.desktop import GameWindow
from game.view.sound import Sounds
from game.view.ui import look
from game.view.ui.notices import Notices

_DEFAULTS = Settings()


class Studio(App):
    """It has a pack's look and the default settings, and makes no sound."""

    def __init__(self, pack: Pack) -> None:
        self._window = GameWindow("", headless=True)  # pictures are converted to its format
        super().__init__(Sounds(silent=True))
        self.notices = Notices()  # none about the user's own settings
        self.resources = Resources(home_of(pack))
        look.use(self.resources)

    @property
    def settings(self) -> Settings:
        return _DEFAULTS
