"""The earlier visits and turns of a long run, in files beside its save, so that saving stays as quick."""

import contextlib
import json
import os
import re
from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.files import write_atomically
from game.sim.history import AreaVisit, History, Turn, shared_start
from game.storage import slots
from game.storage.format import Format

_T = TypeVar("_T")
_VISIT, _TURNS = Format("save", AreaVisit), Format("save", tuple[Turn, ...])
_NAME = re.compile("[0-9a-f]{20}")
_SHORT = 64  # turns, up to which a story is kept in one file
_BLOCK = 8  # turns in a file


class Shelved(NamedTuple):
    """A history in three parts."""

    visits: tuple[str, ...]
    """The files of all but the last visit."""
    turns: tuple[str, ...]
    """Those of the last visit's early turns."""
    rest: History


class ChunkStore:
    """The parts in a folder beside the save. Each is named for its content, so a crash spoils none."""

    def __init__(self, save: Path) -> None:
        self._save, self._folder = save, slots.latest_of(save).with_suffix(".stretches")
        self._visits: dict[int, tuple[AreaVisit, str]] = {}
        self._turns: tuple[Turn, ...] = ()
        self._blocks: list[str] = []
        self._there: set[str] = set()

    def put(self, history: History) -> Shelved:
        """Write the parts that are new. Raises OSError."""
        last = history[-1]
        if not last.site and sum(len(visit.beats) for visit in history) <= _SHORT:
            return Shelved((), (), history)
        # Another game may have tidied some away.
        self._there = set(os.listdir(self._folder)) if os.path.isdir(self._folder) else set()
        for index, visit in enumerate(history[:-1]):
            known, name = self._visits.get(index, (None, ""))
            if known is not visit or f"{name}.json" not in self._there:
                self._visits[index] = visit, self._written(_VISIT, visit)
        count = (len(last.beats) - 1) // _BLOCK
        del self._blocks[min(count, shared_start(self._turns, last.beats) // _BLOCK) :]
        if not self._there.issuperset(f"{name}.json" for name in self._blocks):
            self._blocks.clear()
        self._turns = last.beats
        for start in range(len(self._blocks) * _BLOCK, count * _BLOCK, _BLOCK):
            self._blocks.append(self._written(_TURNS, last.beats[start : start + _BLOCK]))
        visits = tuple(self._visits[index][1] for index in range(len(history) - 1))
        return Shelved(visits, tuple(self._blocks), (replace(last, beats=last.beats[count * _BLOCK :]),))

    def _written(self, shape: Format[_T], part: _T) -> str:
        data = shape.shape.dump_json(part)
        if f"{(name := sha256(data).hexdigest()[:20])}.json" not in self._there:
            write_atomically(self._folder / f"{name}.json", data)
        return name

    def get(self, shelved: Shelved, version: int) -> History:
        """Read the history of a save of that version. Raises BadInputError."""
        early = tuple(turn for block in self._read(_TURNS, shelved.turns, version) for turn in block)
        last = replace(shelved.rest[-1], beats=early + shelved.rest[-1].beats)
        return (*self._read(_VISIT, shelved.visits, version), *shelved.rest[:-1], last)

    def _read(self, shape: Format[_T], names: Iterable[str], version: int) -> list[_T]:
        parts = []
        for name in names:
            if not _NAME.fullmatch(name):
                raise shape.damaged(str(self._save), "it names a file that it cannot have")
            path = self._folder / f"{name}.json"
            parts.append(shape.parse(shape.read(path), version, str(path)))
        return parts

    def tidy(self) -> None:
        """Remove the files that no save of the slot names. If one cannot be read, all are kept."""
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
            if files := [path for path in self._folder.glob("*.json") if _NAME.fullmatch(path.stem)]:
                saves = (json.loads(path.read_bytes()) for path in slots.in_slot(self._save))
                wanted = {name for save in saves for name in (*save["shelved"], *save.get("turns", ()))}
                for path in files:
                    if path.stem not in wanted:
                        path.unlink()
