"""A run's hash, and the account of it that `--json` prints."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

from pydantic import TypeAdapter

from game.affect import plane
from game.sim.story import Attention, Chapter, Snapshot

_CHAPTER = TypeAdapter(Chapter)
_SNAPSHOT = TypeAdapter(Snapshot)


class Hasher:
    """Remembers the digest of each chapter, since most hashes are taken with only the walking changed."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[Chapter, bytes]] = {}

    def digest(self, snapshot: Snapshot) -> str:
        # Defaults are left out, so that a field added later does not change the hash of runs that lack it.
        bare = replace(snapshot, story=(), attention=Attention())
        whole = sha256(_SNAPSHOT.dump_json(bare, exclude_defaults=True))
        for index, chapter in enumerate(snapshot.story):
            if index not in self._known or self._known[index][0] is not chapter:
                self._known[index] = (
                    chapter,
                    sha256(_CHAPTER.dump_json(chapter, exclude_defaults=True)).digest(),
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
            area_summary(chapter, snapshot, characters)
            for chapter, characters in zip(snapshot.story, moods, strict=True)
        ],
    }


def _event_share(chapter: Chapter) -> float:
    """Of the distance that rules moved the affect. Drift is in neither part."""
    lengths = [(move.event, plane.miss(move.before, move.after)) for move in chapter.moves]
    return sum(length for event, length in lengths if event) / (sum(length for _, length in lengths) or 1)


def area_summary(chapter: Chapter, run: Snapshot, characters: Mapping[str, object]) -> dict[str, object]:
    return {
        "id": chapter.id,
        "target": None if chapter.target is None else chapter.target.floats(),
        "reached": chapter.reached.floats(),
        "miss": round(chapter.miss, 6),
        "hit": plane.hits(chapter.reached, chapter.target, chapter.tolerance),
        "rules": chapter.rules,
        "events": [move.rule for move in chapter.moves if move.event],
        "repairs": sum(end.mended and end.area == chapter.id for end in run.dead_ends),
        "rewinds": run.rewinds.get(chapter.id, 0),
        "event_share": round(_event_share(chapter), 6),
        "characters": characters,
    }
