"""The released path of `game.storage.session.Session`."""

from game.storage.session import Session

__all__ = ["Session"]
