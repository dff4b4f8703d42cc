"""What an area with locks asks of its land, beyond what its things and its mood call for."""

from typing import NamedTuple

from game.world.land.noise import FULL


class LandShape(NamedTuple):
    """Land in which each lock is passed on the way to its key."""

    plots: tuple[int, ...]
    """The fewest plots for each region on the way."""
    lead_in: int = 0
    """How many of the first region's plots come before the one that has its lock."""
    tighter: int = 0
    """Added to the mood's tension where that sets how much is overgrown. It may be negative."""

    def plot_size(self) -> tuple[int, int]:
        """Half a plot's width, and its depth: about one view, or more for land that is to be more open."""
        wider = max(-self.tighter, 0)
        return 10 + 2 * wider // FULL, 11 + 4 * wider // FULL
