"""The rules that a player met in earlier runs of a pack, so that new puzzles can avoid them."""

import os
from dataclasses import dataclass
from pathlib import Path

from game.files import user_folder
from game.pack.model import Pack
from game.sim.log import LogEntry
from game.sim.state import RunState
from game.storage import slots
from game.storage.format import Format

_RUNS_KEPT = 2


@dataclass(frozen=True, slots=True)
class _SeenRulesFile:
    moodwright: str
    format: int
    areas: dict[str, tuple[tuple[str, ...], ...]]
    """For each area, what was done in its latest visits, oldest first."""


FORMAT = Format("history", _SeenRulesFile)


def history_path(pack: Pack) -> Path:
    return user_folder() / "history" / f"{slots.pack_name(pack)}.json"


class SeenRules:
    """Keeps the history file up to date as each area's goal is met."""

    def __init__(self, pack: Pack) -> None:
        """Raises BadInputError if the file is there and cannot be read. It is then left as it is."""
        self._path, self._visits = history_path(pack), {}
        if os.path.exists(self._path):
            self._visits = FORMAT.load(self._path)[0].areas
        self._noted: set[str] = set()

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(sorted({rule for visits in self._visits.values() for done in visits for rule in done}))

    def keep(self, run: RunState, entry: LogEntry) -> str | None:
        area = run.chapter.area
        if not run.exit_open or area in self._noted:
            return None
        self._noted.add(area)
        earlier = [done for done in self._visits.get(area, ()) if done != run.chapter.rules]
        self._visits[area] = (*earlier, run.chapter.rules)[-_RUNS_KEPT:]
        try:
            FORMAT.write(self._path, _SeenRulesFile(FORMAT.kind, FORMAT.version, self._visits))
        except OSError as error:
            return f"{self._path}: cannot note what you have met: {error.strerror or error}"
        return None
