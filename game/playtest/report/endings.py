"""Naming a pack's endings, many of which begin alike."""

import re

from game.pack.model import Pack
from game.playtest.report.table import clipped
from game.playtest.trials.story import Ending, ending_lines

_SENTENCE = re.compile(r"(?<=[.!?。！？])\s+|(?<=[。！？])")
_LENGTH = 70


def ending_name(pack: Pack, ending: Ending) -> str:
    """Its first sentence that the fewest other endings have, and its area if the story can end in several."""
    written = [line.say for line in ending_lines(pack)]
    sentences = [it for line in ending.lines for it in _SENTENCE.split(line) if it.strip()]
    if not sentences:
        return f"in '{ending.area}'"
    beginnings = [it[: _LENGTH - 10] for it in sentences]
    rarest = min(range(len(sentences)), key=lambda at: sum(beginnings[at] in it for it in written))
    last_areas = sum(
        any(way.to is None for way in area.exits) or not area.exits for area in pack.areas.values()
    )
    words = "… " * bool(rarest) + clipped(" ".join(sentences[rarest:]), _LENGTH)
    return f"“{words}”" + f" in '{ending.area}'" * (last_areas > 1)
