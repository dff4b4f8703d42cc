"""Saves: a snapshot that names content by id, and still opens after the pack was edited."""

import os
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, replace
from pathlib import Path
from typing import NamedTuple

from game.pack.locks.world import compile_for
from game.pack.model import Pack
from game.rules.apply import item_of
from game.sim import rescore
from game.sim.commands import Act
from game.sim.former_names import with_present_names
from game.sim.history import Snapshot
from game.sim.salvage import salvaged
from game.sim.state import RunState, progression_for
from game.storage.consistency import snapshot_flaw
from game.storage.format import Format
from game.storage.save_chunks import ChunkStore, Shelved
from game.storage.slots import content_of


@dataclass(frozen=True, slots=True)
class _Save:
    moodwright: str
    format: int
    content: str
    _: KW_ONLY
    pack: str = ""
    """Where the pack was, so that the save is found again when it has moved."""
    title: str = ""
    caption: str = ""
    run: Snapshot
    shelved: tuple[str, ...] = ()
    """The files of the earlier visits, which `run` then lacks."""
    turns: tuple[str, ...] = ()
    """Likewise, those of the last visit's early turns."""


FORMAT = Format("save", _Save)


def as_bytes(run: RunState, chunks: ChunkStore | None = None) -> bytes:
    """A save's file. The early part of a long run is written to `chunks`. Raises OSError."""
    pack, deeds = run.pack, [type(turn.deed) for visit in run.history for turn in visit.beats].count(Act)
    shelved = chunks.put(run.history) if chunks else Shelved((), (), run.history)
    save = _Save(
        FORMAT.kind,
        FORMAT.version,
        content_of(pack),
        pack=os.fsencode(pack.path.resolve()).decode(errors="replace") if pack.path else "",
        title=pack.title,
        caption=f"{'The end' if run.finished else run.area.name}, {deeds} deed{'s' * (deeds != 1)}",
        run=replace(run.snapshot(), story=shelved.rest),
        shelved=shelved.visits,
        turns=shelved.turns,
    )
    return FORMAT.shape.dump_json(save)


class OpenedSave(NamedTuple):
    """A save under the pack as it is now."""

    run: Snapshot
    notes: list[str]
    """One for each thing that is gone."""
    as_played: Snapshot | None = None
    """The run as it was saved, if the pack cannot hold all of it."""


def read_save(path: Path, pack: Pack) -> OpenedSave:
    """Raises BadInputError."""
    save, version = FORMAT.load(path)
    old = replace(
        save.run, story=ChunkStore(path).get(Shelved(save.shelved, save.turns, save.run.story), version)
    )
    unchanged = save.content == content_of(pack)
    pack = compile_for(pack, old.seed, endless=old.endless)
    if flaw := snapshot_flaw(old, pack if unchanged else None):
        raise FORMAT.damaged(str(path), flaw)
    if unchanged:
        return OpenedSave(old, [])
    as_saved, old = old, with_present_names(pack, old)
    progression = progression_for(old.story)
    rewrite = progression.rescore(pack, old, salvage=True)
    if old.story != as_saved.story and not progression.seamless:
        # A renamed rule may now take and give other things. The player keeps what they had, without ado.
        same_bag = _items(rewrite.chapters[-1].now.bag) == _items(old.story[-1].now.bag)
        rewrite = replace(rewrite if same_bag else salvaged(pack, old, rewrite), note=None)
    notes = rescore.gone(pack, old) or ([rewrite.note] if rewrite.note else [])
    return OpenedSave(rescore.resumed(pack, old, rewrite), notes, old if notes else None)


def _items(things: Iterable[str]) -> list[str]:
    return sorted(map(item_of, things))
