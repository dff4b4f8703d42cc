"""The world as the player sees it. Inside this package, places are in tiles unless they say pixels."""

from game.view.stage.stage import Stage

__all__ = ["Stage"]
