"""Whose colours and typeface the interface is drawn in."""

from game.pack.resources import LIBRARY, Resources
from game.view.fonts import use_typeface
from game.view.palette import use_colours
from game.view.ui import text

_in_use = [LIBRARY]


def current() -> Resources:
    """Part of the key of anything that is drawn once and kept."""
    return _in_use[0]


def use(resources: Resources) -> None:
    if resources is not current():
        _in_use[0] = resources
        use_colours(resources.theme.colours)
        use_typeface(resources)
        for cached in (text.measure, text.render, text.shorten, text.wrap):
            cached.cache_clear()
