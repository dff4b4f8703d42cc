"""Saves: a snapshot that names content by id, and still opens after the pack was edited."""

import contextlib
import json
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from game.files import DEMO, user_folder
from game.pack.locks.compile import compile_locks
from game.pack.model import Pack
from game.rules.apply import item_of
from game.sim import rescore
from game.sim.former_names import with_present_names
from game.sim.history import Snapshot
from game.sim.log import LogEntry
from game.sim.salvage import salvaged
from game.sim.state import RunState, progression_for
from game.storage.consistency import snapshot_flaw
from game.storage.format import Format
from game.storage.save_chunks import ChunkStore


@dataclass(frozen=True, slots=True)
class _Save:
    moodwright: str
    format: int
    content: str
    """A digest of the pack's text, to tell whether it has been edited."""
    run: Snapshot
    shelved: tuple[str, ...] = ()
    """The files of an endless journey's earlier visits, which `run` then lacks."""


FORMAT = Format("save", _Save)


def _content(pack: Pack) -> str:
    return sha256(json.dumps(sorted(pack.sources.items())).encode()).hexdigest()[:16]


def pack_name(pack: Pack) -> str:
    """A name for a pack's files that stays the same when it is edited, and differs between packs."""
    if pack.path is None:
        return f"recorded-{_content(pack)[:8]}"
    path = pack.path.resolve()
    if path == DEMO:
        return "demo"
    return f"{re.sub(r'[^A-Za-z0-9]+', '_', path.stem)[:32]}-{sha256(bytes(path)).hexdigest()[:8]}"


def autosave_path(pack: Pack, bot: bool = False, endless: bool = False) -> Path:
    name = pack_name(pack) + "-endless" * endless
    return user_folder() / "saves" / ("bots" if bot else "") / f"{name}.json"


def write_save(path: Path, run: RunState, chunks: ChunkStore | None = None) -> tuple[str, ...]:
    """Write a save atomically. Returns the names of the files that hold its earlier visits."""
    shelved = chunks.put(run.progression.archive(run.history)) if chunks else ()
    snapshot = replace(run.snapshot(), story=run.history[len(shelved) :])
    FORMAT.write(path, _Save(FORMAT.kind, FORMAT.version, _content(run.pack), snapshot, shelved))
    return shelved


class Autosave:
    """Saves whenever the history changes, and at the end."""

    def __init__(self, path: Path, run: RunState, *, resumed: bool) -> None:
        self._path, self._saved, self._failing = path, (run.history, run.finished), False
        self._ours = resumed or not os.path.exists(path)
        self._chunks = ChunkStore(path)
        if resumed:  # a long history is read through now, and not in some frame of play
            run.state_hash()
            with contextlib.suppress(OSError):
                self._chunks.put(run.progression.archive(run.history))

    def keep(self, run: RunState, entry: LogEntry) -> str | None:
        changed = run.history is not self._saved[0] or run.finished != self._saved[1]
        self._saved = run.history, run.finished
        self._ours = self._ours or run.can_undo  # a new game replaces the old save only at its first action
        if not self._ours or not (changed or entry.end):
            return None
        try:
            shelved = write_save(self._path, run, self._chunks)
        except OSError as error:
            warned, self._failing = self._failing, True
            return None if warned else f"{self._path}: cannot save: {error.strerror or error}"
        self._failing = False
        if entry.end:
            self._chunks.tidy(shelved)
        return None


def read_save(path: Path, pack: Pack) -> tuple[Snapshot, list[str]]:
    """The run under the pack as it is now, and a note for each thing that is gone. Raises BadInputError."""
    save, version = FORMAT.load(path)
    old = replace(save.run, story=ChunkStore(path).get(save.shelved, version) + save.run.story)
    unchanged = save.content == _content(pack)
    pack = compile_locks(pack, old.seed)
    if flaw := snapshot_flaw(old, pack if unchanged else None):
        raise FORMAT.damaged(str(path), flaw)
    if unchanged:
        return old, []
    as_saved, old = old, with_present_names(pack, old)
    progression = progression_for(old.story)
    rewrite = progression.rescore(pack, old, salvage=True)
    if old.story != as_saved.story and not progression.seamless:
        # A renamed rule may now take and give other things. The player keeps what they had, without ado.
        same_bag = _items(rewrite.chapters[-1].now.bag) == _items(old.story[-1].now.bag)
        rewrite = replace(rewrite if same_bag else salvaged(pack, old, rewrite), note=None)
    return rescore.resumed(pack, old, rewrite), _gone(pack, old) or ([rewrite.note] if rewrite.note else [])


def _items(things: Iterable[str]) -> list[str]:
    return sorted(map(item_of, things))


def _gone(pack: Pack, old: Snapshot) -> list[str]:
    named = {
        "arc": ({old.arc} if old.arc else set(), pack.arcs.keys()),
        "area": ({visit.area for visit in old.story}, pack.areas.keys()),
        "rule": ({rule for c in old.story for rule in c.rules + c.plan.rules}, pack.rules.keys()),
        "item": (
            {t.item for c in old.story for turn in c.beats for t in turn.situation.things.values()},
            pack.items.keys(),
        ),
    }
    return [
        f"The {sort} '{name}' is no longer in the pack."
        for sort, (used, known) in named.items()
        for name in sorted(used - known)
    ]
