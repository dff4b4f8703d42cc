"""What the command line asks of the window."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.playtest.bots import Bot
from game.sim.state import RunState


@dataclass(frozen=True)
class Options:
    """How the window starts, who plays, and when it closes."""

    seed: int | None = None
    """None has one shuffled."""
    arc: str | None = None
    area: str | None = None
    resume: bool = False
    """Go on from the save, without the title."""
    edit: bool = False
    """Open the editor, without the title."""
    ask: Literal["area", "action"] | None = None
    """After each of these, have the player rate their feeling. There is no title, which shows the arc."""
    rater: str | None = None
    bot: Bot | None = None
    ticks: int | None = None
    shots: Path | None = None
    timing: bool = False
    headless: bool = False
    """Draw offscreen, and only the shots."""
    for_players: bool = False
    """As in an exported app: there is one pack, and nothing of the designer's."""
    blind: bool = False
    """A replay is for a rater: it shows nothing of the model, and leaves time to read every word."""
    notice: str = ""
    """A warning to show as the window opens."""

    def over(self, run: RunState) -> bool:
        """Whether `--ticks` have passed, or the bot has given up."""
        timed_out = self.ticks is not None and run.ticks >= self.ticks
        return timed_out or (self.bot is not None and self.bot.done(run))

    @property
    def unattended(self) -> bool:
        """Nobody is there to press a key: there is no title, texts go on by themselves and the end exits."""
        return self.bot is not None or self.ticks is not None or self.headless

    @property
    def hurried(self) -> bool:
        """Nobody is watching either: each frame is one tick, however long it took."""
        return self.headless or (self.timing and self.unattended)

    @property
    def patience(self) -> float | None:
        """The most seconds that a text stays, or None if it waits for the player."""
        return 1 if self.hurried else 4 if self.unattended else None
