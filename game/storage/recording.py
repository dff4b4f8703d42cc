"""Recordings on disk: a header with the pack and the first snapshot, then one JSON line for each entry."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.files import BadInputError, start_of, write_atomically
from game.pack.load import load_sources, with_art
from game.pack.model import Pack
from game.sim.clock import TICKS_PER_SECOND
from game.sim.commands import Reload
from game.sim.decision_records import DirectorDecision, HistoryRewrite
from game.sim.history import Snapshot
from game.sim.log import LogEntry
from game.sim.run import Run
from game.sim.state import RunState
from game.storage import consistency
from game.storage.format import Format
from game.storage.recorded_art import art_note, find_art
from game.storage.source_edits import edited, edits_between

_NOTES_ART = 5
"""The first format to say whether its pack has art."""
_LONGEST_SILENCE = TICKS_PER_SECOND * 60
"""A run writes a line every few seconds, so a longer gap is damage, and would take for ever to replay."""


@dataclass(frozen=True, slots=True)
class _Header:
    moodwright: str
    format: int
    sources: Mapping[str, str]
    start: Snapshot
    art: str = ""
    """Where the pack was, if it has files besides its text."""


HEADER, ENTRY = Format("recording", _Header), Format("recording", LogEntry)


@dataclass(frozen=True, slots=True)
class Recording:
    """A run's pack, its first snapshot, and every log entry after that."""

    pack: Pack
    start: Snapshot
    entries: tuple[LogEntry, ...] = ()
    lost_art: str = ""
    """Where the pack's other files were, if they cannot be found now."""

    @property
    def cut_short(self) -> bool:
        return not (self.entries and self.entries[-1].end)


class Recorder:
    """Appends to a file as the run goes. After a failure it warns once and writes no more."""

    def __init__(self, path: Path, so_far: Recording, *, private: bool = False) -> None:
        """Raises OSError if the file cannot be begun, and then leaves any old one as it was.

        A `private` one has only the name of its pack's place, as a whole path may name the user.
        """
        self._path, self._sources = path, so_far.pack.sources
        art = so_far.lost_art or art_note(so_far.pack)
        header = _Header(
            HEADER.kind,
            HEADER.version,
            so_far.pack.sources,
            so_far.start,
            Path(art).name if private else art,
        )
        begun = b"".join([HEADER.shape.dump_json(header), b"\n", *map(self._line, so_far.entries)])
        if path.exists() and not path.is_file():  # a device or a pipe is written to, never replaced
            path.write_bytes(begun)
        else:
            write_atomically(path, begun)
        self._file = path.open("ab")

    def _line(self, entry: LogEntry) -> bytes:
        if isinstance(entry.command, Reload):
            old, self._sources = self._sources, entry.command.sources
            entry = replace(entry, command=Reload({}, edits=edits_between(old, self._sources)))
        return ENTRY.shape.dump_json(entry, exclude=None if entry.end else {"end"}) + b"\n"

    def keep(self, run: RunState, entry: LogEntry) -> str | None:
        if self._file.closed:
            return None
        try:
            self._file.write(self._line(entry))
            self._file.flush()
            if entry.end:
                self._file.close()
        except OSError as error:
            with contextlib.suppress(OSError):
                self._file.close()
            return f"{self._path}: the recording stops here: {error.strerror or error}"
        return None


class MemoryRecorder:
    """Records a run in memory, from now on."""

    def __init__(self, run: Run) -> None:
        self._begun = Recording(run.pack, run.snapshot())
        self._entries: list[LogEntry] = []
        run.keepers.append(self)

    def keep(self, run: RunState, entry: LogEntry) -> None:
        self._entries.append(entry)

    def recording(self) -> Recording:
        return replace(self._begun, entries=tuple(self._entries))


def is_recording(path: Path) -> bool:
    return b'"recording"' in start_of(path, 32)


def read_recording(path: Path, art: Path | None = None) -> Recording:
    """Read and check a recording, less a last line that a crash left unfinished. Raises BadInputError.

    `art` is the folder or zip of its pack's other files, which is otherwise looked for.
    """
    first, *lines = HEADER.read(path).split(b"\n")
    version = HEADER.version_in(path, first)
    header = HEADER.parse(first, version, f"{path}:1")
    pack = now = _pack(header.sources, f"{path}:1")
    if flaw := consistency.snapshot_flaw(header.start, pack):
        raise HEADER.damaged(f"{path}:1", flaw)
    entries: list[LogEntry] = []
    sources = header.sources
    for number, line in enumerate(lines, 2):
        if not line.strip():
            continue
        place = f"{path}:{number}"
        try:
            entry = ENTRY.parse(line, version, place)
        except BadInputError:
            if number == len(lines) + 1:
                break
            raise
        if isinstance(entry.command, Reload):
            edits = entry.command.edits
            sources = entry.command.sources if edits is None else edited(sources, edits)
            entry, now = replace(entry, command=Reload(sources)), _pack(sources, place)
        if flaw := _flaw(entry, entries, header.start, now):
            raise HEADER.damaged(place, flaw)
        entries.append(entry)
    art = art or (find_art(pack, header.art, path) if header.art or version < _NOTES_ART else None)
    return Recording(with_art(pack, art), header.start, tuple(entries), "" if art else header.art)


def _flaw(entry: LogEntry, earlier: Sequence[LogEntry], start: Snapshot, pack: Pack) -> str | None:
    if not 0 <= entry.tick - (earlier[-1].tick if earlier else start.ticks) <= _LONGEST_SILENCE:
        return "its ticks are out of order, or lines are missing"
    decision = entry.decision
    if isinstance(decision, DirectorDecision):
        return consistency.decision_flaw(decision, pack)
    return (
        consistency.history_flaw(decision.chapters, decision.at, pack)
        if isinstance(decision, HistoryRewrite)
        else None
    )


def _pack(sources: Mapping[str, str], place: str) -> Pack:
    try:
        return load_sources(sources)
    except BadInputError as error:
        raise HEADER.damaged(place, f"its pack does not load:\n{error}") from None
