"""Saving a run as it goes, without ever losing another.

A run knows the save that it came from, or last wrote. While that is still the latest, it simply replaces
it. Otherwise it waits until its player acts, and then sets the other save aside first.
"""

import contextlib
from pathlib import Path

from game.files import write_atomically
from game.sim import commands as cmd
from game.sim.log import LogEntry
from game.sim.run import Run
from game.sim.state import RunState
from game.storage import saves, slots
from game.storage.journal import Journal
from game.storage.save_chunks import ChunkStore


class Autosave:
    """Saves whenever the history changes, and at the end. The journal is kept beside the save."""

    def __init__(
        self, run: Run, latest: Path, journal: Journal, *, source: Path | None, bot: bool, aside: bool
    ) -> None:
        """`source` is the save that the run continues. With `aside`, it never takes the latest's place."""
        self._run, self._latest, self._journal, self._bot = run, latest, journal, bot
        self._source, self._aside = source, aside
        self._ours = source.read_bytes() if source else None
        self._saved, self._failing, self._shortened = (run.history, run.finished), False, False
        self._acted = bot and source is not None
        """Whether the player has done anything that is not saved yet."""
        self._chunks = ChunkStore(latest)
        journal.on_change = self._keep_journal
        if source:  # a long history is read through now, and not in some frame of play
            run.state_hash()
            self._shortened = run.as_played is not None
            with contextlib.suppress(OSError):
                self._chunks.put(run.history)

    def keep(self, run: RunState, entry: LogEntry) -> str | None:
        changed = run.history is not self._saved[0] or run.finished != self._saved[1]
        self._saved = run.history, run.finished
        self._acted |= isinstance(entry.command, cmd.Choice) and (run.can_undo or self._source is not None)
        if self._run.as_played is not None:
            self._shortened = True
        elif self._shortened and isinstance(entry.command, cmd.Reload):  # all has come back
            self._shortened = False
        if self._run.as_played is not None or not (changed or entry.end):
            return None
        try:
            self._save(whole=entry.end and not run.progression.seamless)
        except OSError as error:
            warned, self._failing = self._failing, True
            return None if warned else f"{self._latest}: cannot save: {error.strerror or error}"
        self._failing = False
        if entry.end:
            self._chunks.tidy()
        return None

    def _save(self, *, whole: bool) -> None:
        """A `whole` save needs no other file."""
        there = _bytes_of(self._latest)
        in_place = there == self._ours and (there is not None or self._is_first())
        if not (in_place or self._acted):
            return
        data = saves.as_bytes(self._run, None if whole else self._chunks)
        beside = self._aside and there is not None and not in_place
        target = slots.other_path(self._latest, data) if beside else self._latest
        if there and target == self._latest and not self._bot and (self._shortened or not in_place):
            slots.set_aside(self._latest, there)
        write_atomically(target, data)
        if self._ours and not self._shortened and not self._bot:
            self._remove_outdated(self._ours, target)
        if not in_place or target != self._source:  # else the journal has been kept as it changed
            self._write_journal(target)
        self._source, self._ours, self._acted, self._shortened = target, data, False, False

    def _is_first(self) -> bool:
        """Whether there is no save at all, which an untouched new game would hide."""
        return not slots.saves_of(self._run.pack, self._bot, self._run.progression.seamless)

    def _remove_outdated(self, ours: bytes, target: Path) -> None:
        """Remove the save that this run has gone on from, wherever it has been put since."""
        places = {slots.other_path(self._latest, ours)}
        if self._source and slots.header_of(self._source).is_orphan:
            places.add(self._source)
        for place in places - {target, self._latest}:
            slots.remove(place)

    def _keep_journal(self) -> None:
        save = self._source or self._latest
        with contextlib.suppress(OSError):
            if _bytes_of(save) == self._ours and (self._source or self._is_first()):
                self._write_journal(save)

    def _write_journal(self, save: Path) -> None:
        if not self._bot:
            self._journal.write(slots.journal_path(save))


def _bytes_of(save: Path) -> bytes | None:
    """None if there is no such file. Raises OSError if there is one that cannot be read."""
    try:
        return save.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
