"""Reading people's recordings, each with the ratings that lie beside it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.files import BadInputError
from game.pack.model import Pack
from game.parallel import on_all_cores
from game.playtest.ratings import store
from game.playtest.ratings.align import RatingAligner
from game.playtest.ratings.axis_labels import Direction
from game.playtest.ratings.cells import Scale
from game.playtest.ratings.conditions import plain_condition, printable, told_apart
from game.playtest.ratings.csv_import import read_sheet
from game.playtest.ratings.finding import FoundRecording, find_recordings, opened
from game.playtest.ratings.placing import SheetPlacer
from game.playtest.ratings.played import Person, Played, stays_of, targets_of
from game.playtest.study.results import Results
from game.playtest.transcript import Transcript
from game.playtest.trials.trial import outcome_of
from game.sim.events import Event
from game.sim.former_names import present_key
from game.sim.state import RunState
from game.storage.recording import Recording, read_recording
from game.storage.replay import Replay


class _Source(NamedTuple):
    found: FoundRecording
    scale: Scale | None
    axis: Direction | None


class _Read(NamedTuple):
    people: list[Person]
    notes: list[str]
    error: str | None = None


class _Rater(NamedTuple):
    name: str | None
    """None for the player."""
    file: Path
    aligner: RatingAligner
    unbounded: bool = False


def read_people(
    pack: Pack,
    paths: Sequence[Path],
    sheets: Sequence[Path] | None = None,
    scale: Scale | None = None,
    cores: int | None = None,
    axis: Direction | None = None,
) -> tuple[list[Person], list[str]]:
    """The recordings of this pack among these files and folders, and notes on what was left out."""
    notes: list[str] = []
    sources = [_Source(found, scale, axis) for found in find_recordings(paths, sheets or (), notes)]
    reads = on_all_cores(_try_reading, sources, "recording", cores)
    if errors := [read.error for read in reads if read.error]:
        raise BadInputError("\n".join(errors))
    people = []
    for source, (raters, remarks, _) in zip(sources, reads, strict=True):
        notes += remarks
        raters = [it._replace(rated=it.rated.renamed(partial(present_key, pack))) for it in raters]
        if raters and _is_of(pack, raters[0]):
            people += raters
        elif raters:
            notes.append(f"{source.found.path}: left out: it is not a run of '{pack.title}'; see --pack")
    if not people:
        raise BadInputError("\n".join([*notes, f"{paths[0]}: there is no recording of '{pack.title}' here"]))
    return told_apart(people), list(dict.fromkeys(notes))


def _is_of(pack: Pack, person: Person) -> bool:
    """Whether a run is of some version of the pack: most of what was played is still in it."""
    areas = {name for area in pack.areas.values() for name in (area.id, *area.formerly)}
    known = [visit.area in areas for visit in person.outcome.visits]
    known += [bool(pack.rule(rule)) for rule in person.rated.deltas]
    return 2 * sum(known) > len(known)


def _try_reading(source: _Source) -> _Read:
    """Read one recording. An error is a result, so that all that is wrong with a folder is told at once."""
    try:
        with opened(source.found.path) as (results, path):
            if results and not path.exists():
                return _Read([], [f"{source.found.path}: left out: there is no recording in it"])
            recording, asked = read_recording(path), store.ratings_path(path)
            book = store.read_ratings(asked) if asked.exists() else None
        return _read(source, recording, book, results)
    except BadInputError as error:
        return _Read([], [], str(error))


def _read(
    source: _Source, recording: Recording, book: store.RatingsFile | None, results: Results | None
) -> _Read:
    found, transcript, notes = source.found, Transcript(), list[str]()
    replay = Replay(recording, watch=transcript.follow)
    raters = _from_sheets(source, recording, replay, notes) if found.sheets else []
    asked = found.path if results else store.ratings_path(found.path)
    own = next((it.file for it in raters if it.name is None), None)
    if book and own:
        notes.append(f"{asked}: its ratings are left out: those in {own} are used instead")
    elif book or not raters:
        raters.insert(0, _Rater(None, asked, RatingAligner(recording.pack, recording.start)))
        raters[0].aligner.expect_answers(book.answers if book else ())
    run, events = replay.run, list[Event]()
    while True:
        for rater in raters:
            rater.aligner.see(run, events)
        if replay.ended:
            break
        events = replay.step()
    if replay.failure:
        notes.append(f"{found.path}: only its first part is used. {replay.failure}")
    played = _played(found, run, transcript, results, book.rater if book else None)
    outcome, people = outcome_of(run, found.name), []
    for name, file, aligner, unbounded in raters:
        rated = aligner.rated(run, found.name, name or played.player, unbounded)
        people.append(Person(rated, outcome, played))
        if aligner.unmatched:
            notes.append(
                f"{file}: {aligner.unmatched} of its ratings fit no moment of the recording, and are left out"
            )
        notes += [f"{file}: '{it}' is left out: this run did not go there" for it in aligner.areas_missed]
    return _Read(people, notes)


def _from_sheets(source: _Source, recording: Recording, replay: Replay, notes: list[str]) -> list[_Rater]:
    placer, raters = SheetPlacer(source.found.path, replay), []
    for path, rater, axis in source.found.sheets:
        sheet = read_sheet(path, source.scale, axis or source.axis)
        notes += sheet.notes
        for trace in placer.of_this_run(path, sheet.traces, notes):
            aligner, name = RatingAligner(recording.pack, recording.start), trace.rater or rater
            placer.place(aligner, path, trace)
            notes += placer.remarks(path, trace)
            raters.append(_Rater(name and printable(name), path, aligner, trace.unbounded))
    return raters


def _played(
    found: FoundRecording, run: RunState, transcript: Transcript, results: Results | None, rater: str | None
) -> Played:
    player = printable(results.participant if results else rater or "")
    areas = {visit.id: visit.area for visit in run.history}
    turned_off = not run.director and run.pack.director is not None
    return Played(
        found.name,
        player or str(found.path),
        not player,
        printable(results.condition) if results else plain_condition(run.arc, turned_off),
        run.arc,
        not run.directed,
        stays_of(run),
        targets_of(run),
        [it | {"area": areas.get(it["area"], it["area"])} for it in transcript.moments()],
        results,
    )
