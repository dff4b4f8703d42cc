"""The earlier visits of an endless save, a file each, so that saving costs the same on any stretch."""

import contextlib
import json
import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from game.files import write_atomically
from game.sim.history import AreaVisit, History
from game.storage import slots
from game.storage.format import Format

_FORMAT = Format("save", AreaVisit)
_NAME = re.compile("[0-9a-f]{20}")


class ChunkStore:
    """Visits in a folder beside the save. A file is named for its content, so a crash spoils no save."""

    def __init__(self, save: Path) -> None:
        self._save, self._folder = save, slots.latest_of(save).with_suffix(".stretches")
        self._known: dict[int, tuple[AreaVisit, str]] = {}

    def put(self, visits: History) -> tuple[str, ...]:
        """Write the visits that are new, and return the names of all. Raises OSError."""
        there = {path.stem for path in self._folder.glob("*.json")} if visits else set()
        for index, visit in enumerate(visits):
            known, name = self._known.get(index, (None, ""))
            if known is not visit or name not in there:  # another game may have tidied it away
                data = _FORMAT.shape.dump_json(visit)
                if (name := sha256(data).hexdigest()[:20]) not in there:
                    write_atomically(self._folder / f"{name}.json", data)
                self._known[index] = visit, name
        return tuple(self._known[index][1] for index in range(len(visits)))

    def get(self, names: Iterable[str], version: int) -> History:
        """Read the visits of a save of that version. Raises BadInputError."""
        visits = []
        for name in names:
            if not _NAME.fullmatch(name):
                raise _FORMAT.damaged(str(self._save), "it names a stretch that it cannot have")
            path = self._folder / f"{name}.json"
            visits.append(_FORMAT.parse(_FORMAT.read(path), version, str(path)))
        return tuple(visits)

    def tidy(self) -> None:
        """Remove the files that no save of the slot names. If one cannot be read, all are kept."""
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
            if files := [path for path in self._folder.glob("*.json") if _NAME.fullmatch(path.stem)]:
                saves = (json.loads(path.read_bytes()) for path in slots.in_slot(self._save))
                wanted = {name for save in saves for name in save["shelved"]}
                for path in files:
                    if path.stem not in wanted:
                        path.unlink()
