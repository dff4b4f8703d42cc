"""The ratings that `play --ask` takes, in a file beside the recording. They go nowhere else."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from game.affect.plane import Point
from game.files import BadInputError, write_atomically
from game.storage.format import parse, read

CELLS = 9
"""Along each side of the Affect Grid."""
SUFFIX = ".ratings.json"
_FORMAT = 1
_WHAT = "file of ratings"

Occasion = Literal["baseline", "action", "area"]
_Mark = Annotated[int, Field(ge=1, le=CELLS)]
Cell = tuple[_Mark, _Mark]
"""Pleasure and arousal, each from 1 to 9."""


def point_of(cell: Cell) -> Point:
    return Point.of(*(2 * (mark - 1) / (CELLS - 1) - 1 for mark in cell))


@dataclass(frozen=True, slots=True)
class Answer:
    tick: int
    occasion: Occasion
    area: str
    modelled: Point
    """With the tick, this finds the moment in the recording, and shows that it is the right recording."""
    cell: Cell | None
    """None if the player skipped the question."""


@dataclass(frozen=True, slots=True)
class RatingsFile:
    moodwright: Literal["ratings"]
    format: int
    rater: str | None
    answers: tuple[Answer, ...]


_NOTES = TypeAdapter(RatingsFile)


def ratings_path(recording: Path) -> Path:
    return recording.with_name(recording.stem + SUFFIX)


def require_unrated(recording: Path) -> None:
    """Ratings mean nothing without their recording, and a person's cannot be made again."""
    if ratings_path(recording).exists():
        raise BadInputError(
            f"{recording}: a player's ratings in {ratings_path(recording).name} belong to this recording; "
            "choose another name"
        )


class RatingStore:
    def __init__(self, recording: Path, rater: str | None) -> None:
        self._path = ratings_path(recording)
        self._notes = RatingsFile("ratings", _FORMAT, rater, ())

    def note(self, answer: Answer) -> str | None:
        """The answer is on disk when this returns. If not, it returns why, and the next one tries again."""
        self._notes = replace(self._notes, answers=(*self._notes.answers, answer))
        try:
            write_atomically(self._path, _NOTES.dump_json(self._notes) + b"\n")
        except OSError as error:
            return f"{self._path}: the rating is not saved: {error.strerror or error}"
        return None


def read_ratings(path: Path) -> RatingsFile:
    data = read(path, _WHAT)
    try:
        version = json.loads(data)["format"]
    except (ValueError, LookupError, TypeError, RecursionError):
        version = None  # parsing says what is wrong
    if isinstance(version, int) and version > _FORMAT:
        raise BadInputError(
            f"{path}: these ratings are from a newer Moodwright (format {version}; this one reads "
            f"{_FORMAT}). Update Moodwright to open them"
        )
    return parse(_NOTES, data, str(path), _WHAT)
