"""Finding people's recordings and participants' files, and the sheets of ratings that go with each."""

import contextlib
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.files import BadInputError, read_limited
from game.playtest.ratings import store
from game.playtest.ratings.axis_labels import DIRECTIONS, Direction
from game.playtest.study import results
from game.playtest.study.results import Results

_SHEETS, _RECORDINGS = (".csv", ".tsv"), (".jsonl", ".zip")


class SheetFile(NamedTuple):
    """A sheet of ratings, and what its name says: `ann.bob.valence.csv` is Bob's valence for `ann.jsonl`."""

    path: Path
    rater: str | None
    axis: Direction | None


class FoundRecording(NamedTuple):
    """A recording or a participant's zip, the name that reports give it, and its sheets."""

    path: Path
    name: str
    sheets: list[SheetFile]


def find_recordings(paths: Sequence[Path], given: Sequence[Path], notes: list[str]) -> list[FoundRecording]:
    """`given` are the files and folders of `--ratings`. What is left out is added to `notes`."""
    found = _distinct([recording for path in paths for recording in _recordings(path, notes)], notes)
    if given and len(found) != 1:
        raise BadInputError(
            f"--ratings: {given[0]} can belong to one recording, but there are {len(found)}; "
            "put each sheet beside its recording, under the same name"
        )
    names = [path.absolute().parent.name if _answers_beside(path) else path.stem for path in found]
    return [
        FoundRecording(
            path, name if names.count(name) == 1 else str(path), _given(given, path) or _sheets_beside(path)
        )
        for path, name in zip(found, names, strict=True)
    ]


@contextlib.contextmanager
def opened(path: Path) -> Iterator[tuple[Results | None, Path]]:
    """A participant's answers, if it is a study's, and the recording. Their zip may have been unpacked."""
    if path.suffix.lower() == ".zip":
        with results.unpacked(path) as both:
            yield both
    else:
        answers = _answers_beside(path)
        yield results.FORMAT.load(answers)[0] if answers else None, path


def _answers_beside(recording: Path) -> Path | None:
    answers = recording.with_name(results.ANSWERS)
    return answers if recording.name == results.RECORDING and answers.is_file() else None


def _recordings(path: Path, notes: list[str]) -> Iterator[Path]:
    if not path.exists():
        raise BadInputError(f"{path}: no such file or folder; check the path")
    if not path.is_dir():
        _require_readable(path)
        yield path
        return
    for file in sorted(path.rglob("*")):
        *folders, name = file.relative_to(path).parts
        if "bots" in folders or any(part.startswith(".") for part in (*folders, name)) or not file.is_file():
            continue
        if file.suffix == ".jsonl" or file.suffix.lower() == ".zip":
            try:
                _require_readable(file)
            except BadInputError as error:
                notes.append(f"{error}; it is left out")
            else:
                yield file
        elif (name.endswith(store.SUFFIX) or _is_sheet(file)) and _recording_of(file) is None:
            notes.append(
                f"{file}: left out: there is no {file.stem.removesuffix('.ratings')}.jsonl beside it"
            )


def _require_readable(file: Path) -> None:
    """Check that a participant's file can be opened, zipped or not. Its recording is read later."""
    if file.suffix.lower() == ".zip" and not results.is_results(file):
        raise BadInputError(f"{file}: this zip is not a participant's file; if it holds some, unpack it")
    with opened(file):
        pass


def _distinct(recordings: Sequence[Path], notes: list[str]) -> list[Path]:
    """The recordings less their copies, which are not further players."""
    first: dict[bytes, Path] = {}
    for path in recordings:
        with opened(path) as (answers, recording):
            files = recording, store.ratings_path(recording), *(it.path for it in _sheets_beside(path))
            data = [read_limited(file, "recording") for file in files if file.exists()]
        digest = sha256(b"".join([*data, ascii(answers).encode()])).digest()
        if first.setdefault(digest, path).resolve() != path.resolve():
            notes.append(f"{path}: left out: it is a copy of {first[digest]}")
    return list(first.values())


def _is_sheet(file: Path) -> bool:
    ours = file.name.startswith(("report-", "."))
    return file.suffix.lower() in _SHEETS and file.is_file() and not (ours and _recording_of(file) is None)


def _recording_of(file: Path) -> Path | None:
    """The recording beside it that has the longest part of its name."""
    parts = file.name.split(".")
    stems = (".".join(parts[:count]) for count in range(len(parts) - 1, 0, -1))
    names = (file.with_name(stem + suffix) for stem in stems for suffix in _RECORDINGS)
    return next((path for path in names if path.is_file()), None)


def _sheets_beside(recording: Path) -> list[SheetFile]:
    """Of several sheets by one rater on one axis, as `ann.ratings.csv` and `ann.csv`, the first is used."""
    found: dict[tuple[str | None, Direction | None], SheetFile] = {}
    files = (it for it in recording.parent.iterdir() if it.name.startswith(f"{recording.stem}."))
    for file in sorted(files, key=lambda it: (".ratings." not in it.name, it.name)):
        if _is_sheet(file) and (_recording_of(file) or recording).stem == recording.stem:
            sheet = _named(file, recording)
            found.setdefault((sheet.rater, sheet.axis), sheet)
    return list(found.values())


def _given(paths: Sequence[Path], recording: Path) -> list[SheetFile]:
    """One sheet is the player's own. Several are each another rater's, who is named by the file."""
    files: list[Path] = []
    for path in paths:
        if not (inside := sorted(filter(_is_sheet, path.iterdir())) if path.is_dir() else [path]):
            raise BadInputError(f"--ratings: there is no CSV file in {path}")
        files += inside
    sheets = [_named(file, recording) for file in {file.resolve(): file for file in files}.values()]
    if len(sheets) == 1:
        return [sheets[0]._replace(rater=None)]
    clash = len({(it.rater, it.axis) for it in sheets}) < len(sheets)
    return [it._replace(rater=str(it.path)) for it in sheets] if clash else sheets


def _named(file: Path, recording: Path) -> SheetFile:
    parts = f"{file.stem}.".removeprefix(f"{recording.stem}.").split(".")
    axis = next((DIRECTIONS[it.lower()] for it in parts if it.lower() in DIRECTIONS), None)
    rater = ".".join(it for it in parts if it.lower() not in ("", "ratings", *DIRECTIONS))
    return SheetFile(file, rater or None, axis)
