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
from game.pack.locks.compile import compile_locks
from game.pack.model import Pack
from game.rules.apply import holds
from game.sim import actions, rescore, solution
from game.sim.history import AreaVisit, HistoryRewrite, Replan, Snapshot, Turn
from game.sim.log import LogEntry
from game.sim.state import RunState
from game.storage.format import VERSION, check_header, damaged, parse, read, snapshot_flaw
from game.storage.save_chunks import ChunkStore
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


def write_save(path: Path, run: RunState, shelf: ChunkStore | None = None) -> tuple[str, ...]:
    """Returns what it has put on the shelf."""
    shelved = shelf.put(run.history[:-1]) if shelf and run.atlas else ()
    snapshot = replace(run.snapshot(), story=run.history[len(shelved) :])
    write_atomically(path, _SAVE.dump_json(_Save(_WHAT, VERSION, _content(run.pack), snapshot, shelved)))
    return shelved


class Autosave:
    """Saves whenever the story changes, and at the end."""

    def __init__(self, path: Path, run: RunState, *, resumed: bool) -> None:
        self._path, self._saved, self._failing = path, (run.history, run.finished), False
        self._ours = resumed or not os.path.exists(path)
        self._shelf = ChunkStore(path)
        if resumed and run.atlas:  # a long story is read through now, and not in some frame of play
            run.state_hash()
            with contextlib.suppress(OSError):
                self._shelf.put(run.history[:-1])

    def keep(self, run: RunState, entry: LogEntry) -> str | None:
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
    data = read(path, _WHAT)
    check_header(path, data, _WHAT)
    save = parse(_SAVE, data, str(path), _WHAT)
    old = replace(save.run, story=ChunkStore(path).get(save.shelved) + save.run.story)
    unchanged = save.content == _content(pack)
    pack = compile_locks(pack, old.seed)
    if flaw := snapshot_flaw(old, pack if unchanged else None):
        raise damaged(str(path), _WHAT, flaw)
    if unchanged:
        return old, []
    rewrite = rescore.reloaded(pack, old)
    notes = _gone(pack, old)
    if rewrite.note and not old.story[-1].site and any(visit.area in pack.areas for visit in old.story):
        # Stopping at an action that no longer applies would cost the player all that came after it.
        history = tuple(_salvaged(pack, old, visit) for visit in old.story if visit.area in pack.areas)
        notes = notes or [rewrite.note]
        rewrite = HistoryRewrite(0, history, actions.standing_room(pack, history[-1], old.motion.position))
    return rescore.resumed(pack, old, rewrite), notes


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


def _salvaged(pack: Pack, run: Snapshot, old: AreaVisit) -> AreaVisit:
    """The chapter as it was played, less the things whose items are gone."""
    arc = run.arc if run.arc in pack.arcs else None
    spawned = tuple(thing for thing in old.puzzle.spawned if thing.item in pack.items)
    puzzle = rescore.retargeted(pack, arc, replace(old.puzzle, spawned=spawned), old.planned[0])
    visit = replace(old, puzzle=puzzle, beats=(), take=(), shed=())
    for turn in old.beats:
        if isinstance(turn.deed, Replan):
            plan = rescore.retargeted(pack, arc, turn.deed.puzzle, turn.situation.affect)
            turn = replace(turn, deed=replace(turn.deed, puzzle=plan))
        visit = _with_beat(pack, visit, turn)
    return visit


def _with_beat(pack: Pack, visit: AreaVisit, old: Turn) -> AreaVisit:
    things = {key: thing for key, thing in old.situation.things.items() if thing.item in pack.items}
    bag = tuple(key for key in old.bag if key in things)
    turn = replace(old, situation=replace(old.situation, things=things), bag=bag)
    wants = [
        actions.placement_request(pack, thing, old.places[thing.id]) for thing in actions.on_ground(turn)
    ]
    grid, places = place(visit.grid, wants, turn.at, stream(visit.seed, "settle"))
    opened = turn.exit_open or holds(pack, things, pack.areas[visit.area].goals)
    turn = replace(turn, places=places, exit_open=opened)
    turn = replace(turn, way=solution.solution_from(pack, visit, turn, old.way.steps, {}))
    return replace(visit, grid=grid, beats=(*visit.beats, turn))
