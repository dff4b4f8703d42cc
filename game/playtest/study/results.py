"""The one file that a participant sends back: a zip of their answers, their recording and its ratings."""

import contextlib
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.files import BadInputError, write_atomically
from game.pack.archive import Archive, zipped
from game.playtest.ratings.store import ratings_path
from game.storage.format import Format

ANSWERS, RECORDING = "results.json", "run.jsonl"
_PARTS = ANSWERS, RECORDING, ratings_path(Path(RECORDING)).name

When = Literal["before", "area", "after"]


@dataclass(frozen=True, slots=True)
class Response:
    """The answer to one of the study's own questions."""

    question: str
    """Its id."""
    text: str
    when: When
    area: str | None
    """The area that had just been left, if it is asked after each."""
    tick: int
    value: int | str | None
    """A mark on the scale, the choice or the typed words. None if it was skipped."""
    kind: Literal["scale", "choice", "words"]
    choices: tuple[str, ...] = ()
    """Those that were offered, in order."""


@dataclass(frozen=True, slots=True)
class Results:
    """Who took part, in which condition, and what they answered besides the ratings."""

    moodwright: Literal["results"]
    format: int
    study: str
    """Its title."""
    digest: str
    """Of the study's file and its pack's text. It differs between two versions of a study."""
    participant: str
    """Their code."""
    condition: str
    conditions: tuple[str, ...]
    """All of the study's, as it lists them."""
    control: bool
    """Whether the condition ignores the targets."""
    seed: int
    responses: tuple[Response, ...] = ()
    sittings: int = 1
    finished: bool = False
    """Whether they played to the end, and were asked everything."""


FORMAT = Format("results", Results, noun="participant's file")


def write_results(folder: Path, to: Path) -> None:
    """Zip the parts that lie in a folder."""
    files = {name: (folder / name).read_bytes() for name in _PARTS if (folder / name).exists()}
    write_atomically(to, zipped(files, to))


def is_results(path: Path) -> bool:
    """Raises BadInputError for a damaged zip."""
    return path.suffix.lower() == ".zip" and ANSWERS in Archive(path).files


@contextlib.contextmanager
def unpacked(path: Path) -> Iterator[tuple[Results, Path]]:
    """Its answers, and a copy of its recording with the ratings beside it. Raises BadInputError."""
    archive = Archive(path)
    try:
        parts = {name: archive.read(path / name, -1) for name in _PARTS if name in archive.files}
    except OSError as error:
        raise BadInputError(f"{error.filename}: {error.strerror}; copy it again") from None
    with tempfile.TemporaryDirectory() as folder:
        for name, data in parts.items():
            Path(folder, name).write_bytes(data)
        try:
            yield FORMAT.load(Path(folder, ANSWERS))[0], Path(folder, RECORDING)
        except BadInputError as error:
            raise BadInputError(str(error).replace(folder, str(path))) from None
