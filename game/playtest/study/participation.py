"""One person's part in a study. All that is kept of it lies in one folder, so that it can be withdrawn."""

import contextlib
import re
import shutil
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from game.files import BadInputError, user_folder, write_atomically
from game.pack.home import home_of
from game.playtest.ratings.store import RatingStore
from game.playtest.study import results
from game.playtest.study.codes import Assignment, plain
from game.playtest.study.results import Response, Results, When
from game.playtest.study.study import Study
from game.sim import events as ev
from game.sim.commands import Steer
from game.sim.run import Run
from game.storage.journal import Journal
from game.storage.recording import Recorder, Recording, read_recording
from game.storage.replay import Replay
from game.storage.slots import digest


class Sitting(NamedTuple):
    """A participant's run, ready to be played."""

    run: Run
    journal: Journal
    unfinished: list[ev.Event]
    """What was being told or asked about when they stopped, and is to be told again."""
    told_at: int = 0
    """The tick at which that happened."""


def _file_name(words: str) -> str:
    return re.sub(r"\W+", "-", words)[:40].strip("-")


class Participation:
    """Nothing is written until `consent`. Methods raise BadInputError and OSError."""

    def __init__(self, study: Study, assignment: Assignment, outbox: Path) -> None:
        """`outbox` is the folder for the file that they send back."""
        spec, code = study.spec, assignment.code
        self.study, self.code, self._assignment = study, code, assignment
        own = digest(f"{spec.title}/{spec.shuffle}/{plain(code)}".encode())[:8]
        self.folder = user_folder() / "studies" / f"{_file_name(code)}-{own}"
        self._answers, self._recording = self.folder / results.ANSWERS, self.folder / results.RECORDING
        self._to_send = outbox.absolute() / f"{_file_name(spec.title) or 'study'}-{_file_name(code)}.zip"
        self._zip = self.folder / self._to_send.name
        self._latest: tuple[int, list[ev.Event]] = 0, []

    @property
    def has_consented(self) -> bool:
        return self._answers.exists()

    @property
    def has_ended(self) -> bool:
        return self._zip.exists()

    def consent(self) -> None:
        study, (code, condition, seed) = self.study, self._assignment
        names, control = tuple(study.spec.conditions), study.pack.is_control(study.spec.conditions[condition])
        which = results.FORMAT.version, study.spec.title, study.digest
        self._keep(Results("results", *which, code, condition, names, control, seed, sittings=0))

    def _keep(self, kept: Results) -> None:
        self._results = kept
        results.FORMAT.write(self._answers, kept)

    def sit(self) -> Sitting:
        """Begin the run, or go on with it. It stays one recording, however often they stop."""
        kept = results.FORMAT.load(self._answers)[0]
        self.ratings = RatingStore(self._recording, self.code)
        if self._recording.exists():
            sitting, so_far = self._replayed()
        else:
            if kept.condition not in self.study.spec.conditions:
                raise BadInputError(
                    "The study has changed since you began. Please tell the people who run it."
                )
            run = Run(self.study.pack, seed=kept.seed, arc=self.study.spec.conditions[kept.condition])
            sitting, so_far = Sitting(run, Journal(run), []), Recording(run.pack, run.snapshot())
        self._keep(replace(kept, sittings=kept.sittings + 1))
        sitting.run.keepers.append(Recorder(self._recording, so_far, private=True))
        sitting.run.do(Steer(0, 0))  # a key that was held when they stopped is not held now
        return sitting

    def _replayed(self) -> tuple[Sitting, Recording]:
        replay = Replay(read_recording(self._recording, home_of(self.study.pack)), watch=self._listen)
        replay.seek(replay.length)
        if replay.failure:
            raise BadInputError(f"{self._recording}: {replay.failure}")
        run = replay.take_over()
        stopped_at, told = self._latest
        unfinished = told if run.ticks <= stopped_at + 1 else []
        return Sitting(run, self._journal.moved_to(run), unfinished, stopped_at), replay.so_far()

    def _listen(self, run: Run) -> None:
        """Fill the journal, and note the latest deed or crossing with the events that followed it."""

        def hear(event: ev.Event) -> None:
            self._journal.note(event)
            if isinstance(event, ev.Acted | ev.AreaLeft | ev.WentBack):
                self._latest = run.ticks, [] if isinstance(event, ev.WentBack) else [event]
            elif isinstance(event, ev.AreaEntered | ev.Finished) and self._latest[0] == run.ticks:
                self._latest[1].append(event)

        self._journal = Journal(run)
        self._journal.note(ev.AreaEntered(run.area.id, run.intro))
        run.listeners.append(hear)

    def unanswered(self, when: When, area: str | None = None) -> list[str]:
        """The questions that are due. Someone who leaves an area twice is asked about it once."""
        asked = {it.question for it in self._results.responses if (it.when, it.area) == (when, area)}
        return [name for name in self.study.questions(when, area) if name not in asked]

    def respond(self, name: str, when: When, area: str | None, tick: int, value: int | str | None) -> None:
        """If this cannot be written, the next answer writes it too."""
        question = self.study.spec.questions[name]
        response = Response(
            name, question.text, when, area, tick, value, question.kind, tuple(question.choices)
        )
        self._keep(replace(self._results, responses=(*self._results.responses, response)))

    def end(self, *, finished: bool) -> None:
        if finished:
            self._keep(replace(self._results, finished=True))
        results.write_results(self.folder, self._zip)

    def file_to_send(self) -> Path:
        """A copy in the outbox, or if none can be made there, the file in their own folder.

        It replaces nothing, as another study may have the same codes and a title that begins alike.
        """
        with contextlib.suppress(OSError, BadInputError):
            if copies := self._copies():
                return copies[0]
            numbered = (self._to_send.with_stem(f"{self._to_send.stem}-{number}") for number in count(2))
            free = next(path for path in chain([self._to_send], numbered) if not path.exists())
            write_atomically(free, self._zip.read_bytes())
            return free
        return self._zip

    def _copies(self) -> list[Path]:
        """Of their file, in the outbox."""
        named = sorted(self._to_send.parent.glob(f"{self._to_send.stem}*.zip"), key=lambda it: it.stem)
        return [path for path in named if path.is_file() and path.read_bytes() == self._zip.read_bytes()]

    def withdraw(self) -> None:
        for copy in self._copies() if self.has_ended else ():
            copy.unlink()
        if self.folder.exists():
            shutil.rmtree(self.folder)
