"""The version of each stored format, and the steps that bring an older file up to it.

To change a stored class, append a step to each format that holds it, and pin the new shape in
tests/released/shapes. A step works on plain JSON and imports none of the classes, as they will change again.
"""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from game.encoding import normal


def _composed(stored: Any) -> Any:
    """Format 2 has ids in NFC, as packs are read. All else that it adds has a default."""
    if isinstance(stored, dict):
        return {_composed(key): _composed(value) for key, value in stored.items()}
    if isinstance(stored, list):
        return list(map(_composed, stored))
    return normal(stored) if isinstance(stored, str) else stored


def _only_defaults(stored: Any) -> Any:
    """Format 3 adds forks, returns and needs for later, and format 4 guesses and what was examined.

    Format 5 of recordings adds where the pack's art was, and a digest of it among the sources.
    Format 6 of recordings and 5 of saves add the barriers, gates and keys of the endless world.
    Format 7 of recordings has a reload as what it changed, and 6 of saves keeps early turns in other files.
    """
    return stored


def _numbered(version: int, stored: Any) -> Any:
    return stored | {"format": version}


STEPS: dict[str, list[Callable[[Any], Any]]] = {
    "save": [_composed, *[_only_defaults] * 4],  # a step is given the save, and each of its other files
    "recording": [_composed, *[_only_defaults] * 5],  # a step is given each line
    "history": [],
    "video": [],
    "ratings": [],
    "journal": [],
    "settings": [partial(_numbered, number) for number in (2, 3, 4)],
    "finished": [],
    "recent": [],
    "draft": [],
    "results": [],
}
"""For each format, the step from version 1 to 2, then from 2 to 3, and so on."""


def version(kind: str) -> int:
    """The version that is written today."""
    return 1 + len(STEPS[kind])


def upgraded(kind: str, written_in: int, data: bytes) -> bytes:
    """A JSON document of that version, as today's. Raises ValueError if it is not what a step expects."""
    for step in STEPS[kind][written_in - 1 :]:
        try:
            data = json.dumps(step(json.loads(data))).encode()
        except (LookupError, TypeError, AttributeError, RecursionError) as error:
            raise ValueError(f"it is not as format {written_in} was written ({error!r})") from error
    return data
