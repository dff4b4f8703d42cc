"""Saves: a snapshot that names content by id, and still opens after the pack was edited."""

from __future__ import annotations

import contextlib
import json
import os
import re
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from pydantic import TypeAdapter

from game.files import DEMO, user_folder, write_atomically
from game.pack.locks.deal import dealt
from game.pack.model import Pack
from game.puzzle.things import holds
from game.sim import deeds, rescore, stored, ways
from game.sim.endless.shelf import Shelf
from game.sim.log import Entry
from game.sim.state import RunState
from game.sim.story import Beat, Chapter, Recast, Retold, Snapshot
from game.streams import stream
from game.world.placement import place

_WHAT = "save"


@dataclass(frozen=True, slots=True)
class _Save:
    moodwright: str
    format: int
    content: str
    """A digest of the pack's text, to tell whether it has been edited."""
    run: Snapshot
    shelved: tuple[str, ...] = ()
    """The earlier chapters of an endless journey, which `run` then lacks."""


_SAVE = TypeAdapter(_Save)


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


def write_save(path: Path, run: RunState, shelf: Shelf | None = None) -> tuple[str, ...]:
    """Returns what it has put on the shelf."""
    shelved = shelf.put(run.history[:-1]) if shelf and run.atlas else ()
    snapshot = replace(run.snapshot(), story=run.history[len(shelved) :])
    write_atomically(
        path, _SAVE.dump_json(_Save(_WHAT, stored.VERSION, _content(run.pack), snapshot, shelved))
    )
    return shelved


class Autosave:
    """Saves whenever the story changes, and at the end."""

    def __init__(self, path: Path, run: RunState, *, resumed: bool) -> None:
        self._path, self._saved, self._failing = path, (run.history, run.finished), False
        self._ours = resumed or not os.path.exists(path)
        self._shelf = Shelf(path)
        if resumed and run.atlas:  # a long story is read through now, and not in some frame of play
            run.state_hash()
            with contextlib.suppress(OSError):
                self._shelf.put(run.history[:-1])

    def keep(self, run: RunState, entry: Entry) -> str | None:
        changed = run.history is not self._saved[0] or run.finished != self._saved[1]
        self._saved = run.history, run.finished
        self._ours = self._ours or run.can_undo  # a new game replaces the old save only at its first deed
        if not self._ours or not (changed or entry.end):
            return None
        try:
            shelved = write_save(self._path, run, self._shelf)
        except OSError as error:
            warned, self._failing = self._failing, True
            return None if warned else f"{self._path}: cannot save: {error.strerror or error}"
        self._failing = False
        if entry.end and run.atlas:
            self._shelf.tidy(shelved)
        return None


def read_save(path: Path, pack: Pack) -> tuple[Snapshot, list[str]]:
    """The run under the pack as it is now, and a note for each thing that is gone. Raises BadInputError."""
    data = stored.read(path, _WHAT)
    stored.check_header(path, data, _WHAT)
    save = stored.parse(_SAVE, data, str(path), _WHAT)
    old = replace(save.run, story=Shelf(path).get(save.shelved) + save.run.story)
    unchanged = save.content == _content(pack)
    pack = dealt(pack, old.seed)
    if flaw := stored.snapshot_flaw(old, pack if unchanged else None):
        raise stored.damaged(str(path), _WHAT, flaw)
    if unchanged:
        return old, []
    retold = rescore.reloaded(pack, old)
    notes = _gone(pack, old)
    if retold.note and not old.story[-1].site and any(chapter.area in pack.areas for chapter in old.story):
        # Stopping at an action that no longer applies would cost the player all that came after it.
        story = tuple(_salvaged(pack, old, chapter) for chapter in old.story if chapter.area in pack.areas)
        notes = notes or [retold.note]
        retold = Retold(0, story, deeds.standing_room(pack, story[-1], old.motion.position))
    return rescore.resumed(pack, old, retold), notes


def _gone(pack: Pack, old: Snapshot) -> list[str]:
    named = {
        "arc": ({old.arc} if old.arc else set(), pack.arcs.keys()),
        "area": ({chapter.area for chapter in old.story}, pack.areas.keys()),
        "rule": ({rule for c in old.story for rule in c.rules + c.plan.rules}, pack.rules.keys()),
        "item": (
            {t.item for c in old.story for beat in c.beats for t in beat.situation.things.values()},
            pack.items.keys(),
        ),
    }
    return [
        f"The {sort} '{name}' is no longer in the pack."
        for sort, (used, known) in named.items()
        for name in sorted(used - known)
    ]


def _salvaged(pack: Pack, run: Snapshot, old: Chapter) -> Chapter:
    """The chapter as it was played, less the things whose items are gone."""
    arc = run.arc if run.arc in pack.arcs else None
    spawned = tuple(thing for thing in old.puzzle.spawned if thing.item in pack.items)
    puzzle = rescore.retargeted(pack, arc, replace(old.puzzle, spawned=spawned), old.planned[0])
    chapter = replace(old, puzzle=puzzle, beats=(), take=(), shed=())
    for beat in old.beats:
        if isinstance(beat.deed, Recast):
            plan = rescore.retargeted(pack, arc, beat.deed.puzzle, beat.situation.affect)
            beat = replace(beat, deed=replace(beat.deed, puzzle=plan))
        chapter = _with_beat(pack, chapter, beat)
    return chapter


def _with_beat(pack: Pack, chapter: Chapter, old: Beat) -> Chapter:
    things = {key: thing for key, thing in old.situation.things.items() if thing.item in pack.items}
    bag = tuple(key for key in old.bag if key in things)
    beat = replace(old, situation=replace(old.situation, things=things), bag=bag)
    wants = [deeds.want(pack, thing, old.places[thing.id]) for thing in deeds.on_ground(beat)]
    grid, places = place(chapter.grid, wants, beat.at, stream(chapter.seed, "settle"))
    opened = beat.exit_open or holds(pack, things, pack.areas[chapter.area].goals)
    beat = replace(beat, places=places, exit_open=opened)
    beat = replace(beat, way=ways.way_from(pack, chapter, beat, old.way.steps, {}))
    return replace(chapter, grid=grid, beats=(*chapter.beats, beat))
