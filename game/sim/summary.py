"""A run's hash, and the account of it that `--json` prints."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

from pydantic import TypeAdapter

from game.affect import plane
from game.sim.history import AreaVisit, Attention, Snapshot

_CHAPTER = TypeAdapter(AreaVisit)
_SNAPSHOT = TypeAdapter(Snapshot)


class Hasher:
    """Remembers the digest of each visit, since most hashes are taken with only the walking changed."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[AreaVisit, bytes]] = {}

    def digest(self, snapshot: Snapshot) -> str:
        # Defaults are left out, so that a field added later does not change the hash of runs that lack it.
        bare = replace(snapshot, story=(), attention=Attention())
        whole = sha256(_SNAPSHOT.dump_json(bare, exclude_defaults=True))
        for index, visit in enumerate(snapshot.story):
            if index not in self._known or self._known[index][0] is not visit:
                self._known[index] = (
                    visit,
                    sha256(_CHAPTER.dump_json(visit, exclude_defaults=True)).digest(),
                )
            whole.update(self._known[index][1])
        return whole.hexdigest()[:16]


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
