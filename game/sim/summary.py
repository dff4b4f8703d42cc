"""A run's hash, and the account of it that `--json` prints."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

from pydantic import TypeAdapter

from game.affect import plane
from game.sim.history import AreaVisit, Attention, Snapshot, Turn, shared_start

_CHAPTER = TypeAdapter(AreaVisit)
_TURN = TypeAdapter(Turn)
_SNAPSHOT = TypeAdapter(Snapshot)


class Hasher:
    """Remembers its state after each visit and each turn, as most hashes are of a history that has grown."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[AreaVisit, bytes]] = {}
        self._head, self._turns = b"", tuple[Turn, ...]()
        self._states = [sha256()]
        """After the head of the last visit that was hashed, and after each of its turns."""

    def digest(self, snapshot: Snapshot) -> str:
        # Defaults are left out, so that a field added later does not change the hash of runs that lack it.
        bare = replace(snapshot, story=(), attention=Attention())
        whole = sha256(_SNAPSHOT.dump_json(bare, exclude_defaults=True))
        for index, visit in enumerate(snapshot.story):
            if index not in self._known or self._known[index][0] is not visit:
                self._known[index] = visit, self._of_visit(visit)
            whole.update(self._known[index][1])
        return whole.hexdigest()[:16]

    def _of_visit(self, visit: AreaVisit) -> bytes:
        """The digest of its JSON."""
        bare = _CHAPTER.dump_json(replace(visit, beats=()), exclude_defaults=True)
        head, beats, tail = bare.partition(b'"beats":[')
        if head != self._head:
            self._head, self._turns, self._states = head, (), [sha256(head + beats)]
        del self._states[shared_start(self._turns, visit.beats) + 1 :]
        for turn in visit.beats[len(self._states) - 1 :]:
            state = self._states[-1].copy()
            state.update(b"," * (len(self._states) > 1) + _TURN.dump_json(turn, exclude_defaults=True))
            self._states.append(state)
        self._turns, state = visit.beats, self._states[-1].copy()
        state.update(tail)
        return state.digest()


def summarise(snapshot: Snapshot, state: str, moods: Sequence[Mapping[str, object]]) -> dict[str, object]:
    return {
        "seed": snapshot.seed,
        "finished": snapshot.finished,
        "ticks": snapshot.ticks,
        "state": state,
        "areas": [
            area_summary(visit, snapshot, characters)
            for visit, characters in zip(snapshot.story, moods, strict=True)
        ],
    }


def _event_share(visit: AreaVisit) -> float:
    """The events' share of the distance that rules moved the affect. Drift is in neither part."""
    lengths = [(move.event, plane.miss(move.before, move.after)) for move in visit.moves]
    return math.fsum(length for event, length in lengths if event) / (
        math.fsum(length for _, length in lengths) or 1
    )


def area_summary(visit: AreaVisit, run: Snapshot, characters: Mapping[str, object]) -> dict[str, object]:
    outcomes = [move.outcome for move in visit.moves if not move.event]
    return {
        "id": visit.id,
        "target": None if visit.target is None else visit.target.floats(),
        "reached": visit.reached.floats(),
        "miss": round(visit.miss, 6),
        "hit": plane.hits(visit.reached, visit.target, visit.tolerance),
        "rules": visit.rules,
        **({"outcomes": outcomes} if any(outcomes) else {}),
        "events": [move.rule for move in visit.moves if move.event],
        "repairs": sum(end.mended and end.area == visit.id for end in run.dead_ends),
        "rewinds": run.rewinds.get(visit.id, 0),
        "event_share": round(_event_share(visit), 6),
        "characters": characters,
    }
