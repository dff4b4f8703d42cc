"""Reading people's recordings, each with the ratings that lie beside it."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.files import BadInputError, read_limited
from game.pack.model import Pack
from game.playtest.parallel import on_all_cores
from game.playtest.ratings import store
from game.playtest.ratings.align import RatingAligner
from game.playtest.ratings.cells import Scale
from game.playtest.ratings.csv_import import read_sheet
from game.playtest.ratings.rated_run import RatedRun
from game.playtest.trials.trial import TrialResult, outcome_of
from game.sim.clock import TICKS_PER_SECOND
from game.sim.former_names import present_key
from game.storage.recording import read_recording
from game.storage.replay import Replay

_GRACE = 30
"""Seconds after a recording's end in which a rating is still of that end."""


class Person(NamedTuple):
    """One person's ratings, and the result of their run."""

    rated: RatedRun
    outcome: TrialResult


class _Source(NamedTuple):
    recording: Path
    name: str
    sheet: Path | None
    scale: Scale | None


class _Read(NamedTuple):
    person: Person | None
    notes: list[str]
    error: str | None = None


def read_people(
    pack: Pack,
    paths: Sequence[Path],
    sheet: Path | None = None,
    scale: Scale | None = None,
    cores: int | None = None,
) -> tuple[list[Person], list[str]]:
    """The recordings of this pack among these files and folders, and notes on what was left out."""
    notes: list[str] = []
    found = _distinct([recording for path in paths for recording in _recordings(path, notes)], notes)
    if sheet and len(found) != 1:
        raise BadInputError(
            f"--ratings: {sheet} can belong to one recording, but there are {len(found)}; "
            "put each sheet beside its recording, under the same name"
        )
    stems = [path.stem for path in found]
    sources = [
        _Source(path, path.stem if stems.count(path.stem) == 1 else str(path), sheet or _sheet(path), scale)
        for path in found
    ]
    reads = on_all_cores(_try_reading, sources, "recording", cores)
    if errors := [read.error for read in reads if read.error]:
        raise BadInputError("\n".join(errors))
    people = []
    for source, (person, remarks, _) in zip(sources, reads, strict=True):
        notes += remarks
        person = person and person._replace(rated=person.rated.renamed(partial(present_key, pack)))
        if person and _is_of(pack, person):
            people.append(person)
        elif person:
            notes.append(f"{source.recording}: left out: it is not a run of '{pack.title}'; see --pack")
    if not people:
        raise BadInputError("\n".join([*notes, f"{paths[0]}: there is no recording of '{pack.title}' here"]))
    return people, notes


def _is_of(pack: Pack, person: Person) -> bool:
    """Whether a run is of some version of the pack: most of what was played is still in it."""
    areas = {name for area in pack.areas.values() for name in (area.id, *area.formerly)}
    known = [visit.area in areas for visit in person.outcome.visits]
    known += [bool(pack.rule(rule)) for rule in person.rated.deltas]
    return 2 * sum(known) > len(known)


def _recordings(path: Path, notes: list[str]) -> Iterator[Path]:
    if not path.exists():
        raise BadInputError(f"{path}: no such file or folder; check the path")
    if not path.is_dir():
        yield path
        return
    for file in sorted(path.rglob("*")):
        *folders, name = file.relative_to(path).parts
        if "bots" in folders or any(part.startswith(".") for part in (*folders, name)) or not file.is_file():
            continue
        if file.suffix == ".jsonl":
            yield file
        elif name.endswith(store.SUFFIX) or (file.suffix == ".csv" and not name.startswith("report")):
            recording = file.with_name(file.stem.removesuffix(".ratings") + ".jsonl")
            if not recording.exists():
                notes.append(f"{file}: left out: there is no {recording.name} beside it")


def _distinct(recordings: Sequence[Path], notes: list[str]) -> list[Path]:
    """The recordings less their copies, which are not further players."""
    first: dict[bytes, Path] = {}
    for path in recordings:
        files = (file for file in (path, store.ratings_path(path), _sheet(path)) if file and file.exists())
        digest = sha256(b"".join(read_limited(file, "recording") for file in files)).digest()
        if first.setdefault(digest, path).resolve() != path.resolve():
            notes.append(f"{path}: left out: it is a copy of {first[digest]}")
    return list(first.values())


def _sheet(recording: Path) -> Path | None:
    names = (recording.with_suffix(ending) for ending in (".ratings.csv", ".csv", ".CSV", ".tsv"))
    return next((path for path in names if path.is_file()), None)


def _try_reading(source: _Source) -> _Read:
    """Read one recording. An error is a result, so that all that is wrong with a folder is told at once."""
    try:
        return _read(source)
    except BadInputError as error:
        return _Read(None, [], str(error))


def _read(source: _Source) -> _Read:
    recording, notes = read_recording(source.recording), []
    replay = Replay(recording)
    aligner, rater = RatingAligner(recording.pack, recording.start), str(source.recording)
    asked = store.ratings_path(source.recording)
    if asked.exists():
        book = store.read_ratings(asked)
        rater = book.rater or rater
        if source.sheet:
            notes.append(f"{asked}: left out: the ratings in {source.sheet} are used instead")
        else:
            aligner.expect_answers(book.answers)
    if source.sheet:
        _expect_sheet(aligner, source.sheet, source.scale, replay.length / TICKS_PER_SECOND)
    aligner.see(replay.run, [])
    while not replay.ended:
        aligner.see(replay.run, replay.step())
    rated = aligner.rated(replay.run, source.name, rater)
    if replay.failure:
        notes.append(f"{source.recording}: only its first part is used. {replay.failure}")
    if aligner.unmatched:
        notes.append(
            f"{asked}: {aligner.unmatched} of its ratings fit no moment of the recording, and are left out"
        )
    return _Read(Person(rated, outcome_of(replay.run, source.name)), notes)


def _expect_sheet(aligner: RatingAligner, path: Path, scale: Scale | None, length: float) -> None:
    readings = read_sheet(path, scale)
    if late := next((reading for reading in readings if reading.seconds > length + _GRACE), None):
        raise BadInputError(
            f"{path}:{late.line}: time: {late.seconds:g} s is after the recording's end at "
            f"{math.ceil(length)} s; write seconds or mm:ss on the replay's clock "
            "(a spreadsheet may have turned 1:30 into an hour and a half)"
        )
    aligner.expect_readings(readings)
