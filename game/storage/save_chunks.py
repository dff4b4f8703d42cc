"""The earlier visits of an endless save, a file each, so that saving costs the same on any stretch."""

import contextlib
import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from game.files import write_atomically
from game.sim.history import AreaVisit, History
from game.storage.format import Format

_FORMAT = Format("save", AreaVisit)
_NAME = re.compile("[0-9a-f]{20}")


class ChunkStore:
    """Visits in a folder beside the save. A file is named for its content, so a crash spoils no save."""

    def __init__(self, save: Path) -> None:
        self._save, self._folder = save, save.with_suffix(".stretches")
        self._known: dict[int, tuple[AreaVisit, str]] = {}

    def put(self, visits: History) -> tuple[str, ...]:
        """Write the visits that are new, and return the names of all. Raises OSError."""
        for index, visit in enumerate(visits):
            if index not in self._known or self._known[index][0] is not visit:
                data = _FORMAT.shape.dump_json(visit)
                name = sha256(data).hexdigest()[:20]
                if not (path := self._folder / f"{name}.json").exists():
                    write_atomically(path, data)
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

    def tidy(self, names: Iterable[str]) -> None:
        """Remove what was undone, or belongs to an earlier journey."""
        wanted = set(names)
        with contextlib.suppress(OSError):
            for path in self._folder.glob("*.json"):
                if _NAME.fullmatch(path.stem) and path.stem not in wanted:
                    path.unlink()
