"""The ratings that `play --ask` takes, in a file beside the recording."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from game.affect.plane import Point
from game.files import BadInputError
from game.storage.format import Format

CELLS = 9
"""Along each side of the Affect Grid."""
SUFFIX = ".ratings.json"

Occasion = Literal["baseline", "action", "area"]
_Mark = Annotated[int, Field(ge=1, le=CELLS)]
Cell = tuple[_Mark, _Mark]
"""Pleasure and arousal, each from 1 to 9."""


def point_of(cell: Cell) -> Point:
    return Point.of(*(2 * (mark - 1) / (CELLS - 1) - 1 for mark in cell))


@dataclass(frozen=True, slots=True)
class Answer:
    """One rating, and the moment at which it was given."""

    tick: int
    occasion: Occasion
    area: str
    modelled: Point
    """With the tick, this finds the moment in the recording, and shows that it is the right recording."""
    cell: Cell | None
    """None if the player skipped the question."""


@dataclass(frozen=True, slots=True)
class RatingsFile:
    """All of one player's answers in one run."""

    moodwright: Literal["ratings"]
    format: int
    rater: str | None
    answers: tuple[Answer, ...]


FORMAT = Format("ratings", RatingsFile, noun="file of ratings")


def ratings_path(recording: Path) -> Path:
    return recording.with_name(recording.stem + SUFFIX)


def require_unrated(recording: Path) -> None:
    """Refuse to replace a recording that has ratings, as they mean nothing without it."""
    if ratings_path(recording).exists():
        raise BadInputError(
            f"{recording}: a player's ratings in {ratings_path(recording).name} belong to this recording; "
            "choose another name"
        )


class RatingStore:
    """Writes a run's ratings beside its recording as they are given, after any that are there."""

    def __init__(self, recording: Path, rater: str | None) -> None:
        self._path = ratings_path(recording)
        earlier = read_ratings(self._path).answers if self._path.exists() else ()
        self._file = RatingsFile("ratings", FORMAT.version, rater, earlier)

    @property
    def answers(self) -> tuple[Answer, ...]:
        return self._file.answers

    def note(self, answer: Answer) -> str | None:
        """Save an answer. Returns why it could not be saved, if so; the next answer then tries again."""
        self._file = replace(self._file, answers=(*self._file.answers, answer))
        try:
            FORMAT.write(self._path, self._file)
        except OSError as error:
            return f"{self._path}: the rating is not saved: {error.strerror or error}"
        return None


def read_ratings(path: Path) -> RatingsFile:
    return FORMAT.load(path)[0]
