"""The clues that the player has met. They are knowledge, not state: undo keeps them, and so does a save."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel

from game.files import BadInputError
from game.sim import events as ev
from game.sim.history import AreaVisit
from game.sim.state import RunState
from game.sim.text import heading
from game.storage.format import Format
from game.storage.slots import autosave_path, journal_path


class Clue(NamedTuple):
    """Something that the player read, and where."""

    area: str
    seed: int
    """Of the area's puzzle, as the clues to one would mislead in another."""
    kind: Literal["look", "talk", "hint", "spark"]
    """Also the name of its icon."""
    heading: str
    words: str


class _JournalFile(BaseModel):
    format: Literal[1] = 1
    seed: int
    arc: str | None
    clues: list[Clue]


FORMAT = Format("journal", _JournalFile, tagged=False)


class Journal:
    """The clues of one run. The autosave writes them."""

    def __init__(self, run: RunState, save: Path | None = None) -> None:
        """With the `save` that the run continues, it begins with that one's clues."""
        self._run = run
        self._clues = self._read(save) if save else []
        self.on_change: Callable[[], object] = lambda: None

    def moved_to(self, run: RunState) -> "Journal":
        """The same clues, for a run that goes on from this one."""
        journal = Journal(run)
        journal._clues = self._clues
        return journal

    def of(self, visit: AreaVisit) -> list[Clue]:
        """The clues of a visit, the latest first."""
        area = self._run.pack.areas.get(visit.area)
        names = visit.area, *(area.formerly if area else ())
        return [clue for clue in self._clues[::-1] if clue.area in names and clue.seed == visit.seed]

    def note(self, event: ev.Event) -> None:
        run, place = self._run, (self._run.chapter.area, self._run.chapter.seed)
        match event:
            case ev.AreaEntered(_, words):
                clue = Clue(*place, "look", "On arriving", words)
            case ev.Looked(thing, words):
                clue = Clue(*place, "look", heading(run.pack, thing), words)
            case ev.Talked(thing, words):
                clue = Clue(*place, "talk", heading(run.pack, thing), words)
            case ev.Tried(target, words, thing):
                used = f"{heading(run.pack, thing)} on {run.name(target)}" if thing else "A wrong answer"
                clue = Clue(*place, "look", used, words)
            case ev.Happened(_, words) | ev.Mended(words) | ev.GateMarked(words):
                clue = Clue(*place, "look", "Meanwhile", words)
            case ev.Acted():
                clue = Clue(*place, "spark", event.label, event.text)
            case ev.Hinted(words):
                clue = Clue(*place, "hint", "A hint", words)
            case _:
                return
        if clue.words.strip():
            self._clues = [*(old for old in self._clues if old != clue), clue]
            self.on_change()

    def _read(self, save: Path) -> list[Clue]:
        """The story can go on without its clues, so an unreadable journal is an empty one."""
        # A format 1 save of the endless journey shares the story's file.
        for path in (journal_path(save), journal_path(autosave_path(self._run.pack))):
            with contextlib.suppress(BadInputError):
                stored = FORMAT.load(path)[0]
                if stored.seed == self._run.seed:
                    return stored.clues
        return []

    def write(self, path: Path) -> None:
        with contextlib.suppress(OSError, ValueError):  # the autosave tells of trouble with the disk
            FORMAT.write(path, _JournalFile(seed=self._run.seed, arc=self._run.arc, clues=self._clues))
