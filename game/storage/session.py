"""Live runs that are recorded and saved."""

import contextlib
import secrets
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from game.files import BadInputError, user_folder
from game.pack.model import Pack
from game.sim.commands import Steer
from game.sim.endless.progression import EndlessProgression
from game.sim.run import Run
from game.storage import saves, slots
from game.storage.autosave import Autosave
from game.storage.journal import Journal
from game.storage.recording import Recorder, Recording
from game.storage.replay import Replay
from game.storage.seen_rules import SeenRules

_BOT_RECORDINGS_KEPT = 50


def random_seed() -> int:
    return 1 + secrets.randbelow(999_999)


class Session:
    """Starts and resumes runs, one at a time. Trouble with the disk gives `Warned` events and `warnings`."""

    def __init__(
        self,
        pack: Pack,
        record: Path | None = None,
        bot: bool = False,
        director: bool = True,
        endless: bool = False,
    ) -> None:
        """`record` takes the first run; later ones go beside it, numbered. `director` is for new runs."""
        self._director = director
        self.pack = pack
        self.endless = endless
        """Whether new runs and the save are those of the endless journey."""
        self.run: Run | None = None
        self.journal: Journal | None = None
        self.recording: Path | None = None
        """Where the present run is being recorded."""
        self._record, self._bot, self._runs = record, bot, 0
        self._past_warnings: list[str] = []

    @property
    def warnings(self) -> list[str]:
        return self._past_warnings + (self.run.warnings if self.run else [])

    def start(
        self,
        *,
        seed: int,
        arc: str | None = None,
        area: str | None = None,
        director: bool | None = None,
        fresh: bool = False,
    ) -> Run:
        """Begin a run. `fresh` is for a seed that nobody chose: puzzles then avoid what was met lately."""
        recent = self._recent() if fresh else None
        avoid = recent.rules if isinstance(recent, SeenRules) else ()
        directed = self._director if director is None else director
        run = Run(
            self.pack, seed=seed, arc=arc, area=area, director=directed, avoid=avoid, endless=self.endless
        )
        return self._adopt(run, Recording(run.pack, run.snapshot()))

    def _recent(self) -> SeenRules | BadInputError | None:
        """The rules that this player met lately, or why they cannot be read. None for a bot."""
        try:
            return SeenRules(self.pack) if self.pack.memory and not self._bot else None
        except BadInputError as error:
            return error

    def has_save(self) -> bool:
        return bool(self.saves())

    def saves(self) -> list[slots.SaveHeader]:
        """What can be continued, the latest first. A bot may take a person's, but writes only its own."""
        return slots.saves_of(self.pack, self._bot, self.endless)

    def resume(self, save: Path | None = None) -> tuple[Run, list[str]]:
        """The latest save or another, and notes on what the pack has lost since. Raises BadInputError."""
        self.close()
        if (save := save or next((it.path for it in self.saves()), None)) is None:
            raise BadInputError(f"--continue: there is no saved game of '{self.pack.title}' yet")
        opened = saves.read_save(save, self.pack)
        run = Run(self.pack, seed=opened.run.seed, snapshot=opened.run)
        run.as_played = opened.as_played
        return self._adopt(run, Recording(self.pack, opened.run), source=save), opened.notes

    def take_over(self, replay: Replay) -> Run:
        """Play on from where a replay is, into a new recording that begins with the replayed part.

        It is saved beside the pack's latest save, and never in its place.
        """
        self.pack = replay.run.pack
        return self._adopt(replay.take_over(), replay.so_far(), aside=True)

    @contextlib.contextmanager
    def closing(self) -> Iterator[None]:
        """For a command: close at the end, and print the warnings on standard error."""
        try:
            yield
        finally:
            self.close()
            sys.stderr.writelines(f"{warning}\n" for warning in self.warnings)

    def close(self) -> None:
        if self.run is not None:
            self.run.close()

    def _adopt(self, run: Run, so_far: Recording, source: Path | None = None, aside: bool = False) -> Run:
        self.close()
        self._past_warnings = self.warnings
        self.run, self.recording, self.endless = run, None, isinstance(run.progression, EndlessProgression)
        try:
            path = self._recording_path(run)
            run.keepers.append(Recorder(path, so_far))
            self.recording = path
        except OSError as error:
            run.warn(f"{self._record or user_folder()}: this run is not recorded: {error.strerror or error}")
        latest = slots.autosave_path(self.pack, self._bot, self.endless)
        self.journal = Journal(run, source)
        run.keepers.append(Autosave(run, latest, self.journal, source=source, bot=self._bot, aside=aside))
        recent = self._recent()
        if isinstance(recent, SeenRules):
            run.keepers.append(recent)
        elif recent is not None:
            run.warn(f"{recent}. Puzzles will not avoid what you met lately until it is mended or deleted")
        self._runs += 1
        run.do(Steer(0, 0))  # a key that was held when it was saved or recorded is not held now
        return run

    def _recording_path(self, run: Run) -> Path:
        if self._record is not None:
            return _claim(self._record) if self._runs else self._record
        folder = user_folder() / "recordings"
        if self._bot:
            folder /= "bots"
            _prune(folder)
        return _claim(folder / f"{slots.pack_name(run.pack)}-seed{str(run.seed)[:20]}.jsonl")


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def _claim(path: Path) -> Path:
    """Create the first name like this that is free, so that two games at once never share a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    names = _numbered(path)
    while True:
        with contextlib.suppress(FileExistsError):
            path = next(names)
            path.touch(exist_ok=False)
            return path


def _prune(folder: Path) -> None:
    with contextlib.suppress(OSError):  # another bot may be pruning too
        newest_first = sorted(folder.glob("*-seed*.jsonl"), key=lambda path: -path.stat().st_mtime_ns)
        for path in newest_first[_BOT_RECORDINGS_KEPT - 1 :]:
            path.unlink()
