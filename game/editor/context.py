"""The state that the editor's panels share."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.affect.arcs import fit
from game.affect.plane import Point
from game.editor.entries import Fault, Ref, fault_of, set_target
from game.editor.preview import Preview
from game.editor.text_input import TextInput
from game.editor.worker import DocumentWorker
from game.files import BadInputError
from game.pack.drawn_arcs import spelled
from game.pack.limits import MAX_WAYPOINTS
from game.pack.locks.compile import compile_locks
from game.pack.model import Area, Pack
from game.puzzle.puzzle import Puzzle
from game.view.app import App
from game.view.screens.dialog import Dialog
from game.view.sprites import Sprites
from game.view.ui.canvas import Click, Spot
from game.view.ui.menu import Entry


class Drag(NamedTuple):
    """A drag under way: what to call when the pointer moves, and when it is released."""

    move: Callable[[Spot], object]
    drop: Click


class EditorContext:
    """The document, its preview, the selection, the text input and any drag under way."""

    def __init__(self, app: App, path: Path, pack: Pack, seed: int) -> None:
        self.app = app
        self.worker = DocumentWorker(path, pack, self.show_error)
        self.keyboard = TextInput()
        self.preview = Preview()
        self.sprites = Sprites(self.worker.pack)
        self.chosen = Ref()
        self.outcome: str | None = None
        """The chosen rule's outcome whose fields are open."""
        self.area_id: str | None = None
        self.arc: str | None = None
        self.seed = seed
        self.on_map = False
        self.view = "Plane"
        """What is beside the form while the map is not in view: the Plane, the Story or the Chart."""
        self.sought: str | None = None
        """A field of the chosen entry to bring into view."""
        self.pointer: Spot = (0, 0)
        self.drag: Drag | None = None
        self.trial: Pack | None = None
        """The pack with the value that is being dragged, which is written only when it is dropped."""
        self.faults: list[Fault] = []
        self._problems: object = None

    @property
    def pack(self) -> Pack:
        return self.trial or compile_locks(self.worker.pack, self.seed)

    @property
    def area(self) -> Area | None:
        """The area in view. None only if the pack has never been valid."""
        return self.pack.areas.get(self.area_id or "") or next(iter(self.pack.areas.values()), None)

    @property
    def puzzle(self) -> Puzzle | None:
        return self.preview.puzzles.get(self.area.id) if self.area else None

    def choose(self, ref: Ref) -> None:
        """Open an entry's form, and bring into view the area or arc that it concerns."""
        self.chosen = ref
        self.on_map &= ref.section == "areas"
        if ref.section == "areas":
            self.area_id = ref.id
        elif ref.section == "arcs":
            self.arc = ref.id
        elif ref.section == "rules" and (rule := self.pack.rules.get(ref.id)) and rule.areas and self.area:
            self.area_id = self.area.id if self.area.id in rule.areas else rule.areas[0]

    def look_at(self, area: str) -> None:
        self.area_id = area
        if self.chosen.section == "areas":
            self.chosen = Ref("areas", area)

    def show_error(self, error: BadInputError) -> None:
        back = [Entry("Back", "left", self.app.pop)]
        self.app.push(Dialog(self.app, "That did not work", str(error), back))

    def catch_up(self) -> None:
        """Collect the worker's finished edits, and update the errors, sprites and selection to match."""
        worker = self.worker
        worker.collect()
        if self.drag is None and not worker.busy:
            self.trial = None
        if worker.now.problems is not self._problems:
            self._problems, self.faults = worker.now.problems, list(map(fault_of, worker.now.problems))
        if self.sprites.pack is not worker.pack:
            self.sprites.pack = worker.pack
            self.sprites.clear()
        if self.chosen.section and self.chosen.id not in worker.ids(self.chosen.section) and not worker.busy:
            self.keyboard.cancel()
            section = self.chosen.section
            self.chosen = next((Ref(section, name) for name in worker.ids(section)), Ref())

    @property
    def shown_arc(self) -> str | None:
        return self.arc if self.pack.has_arc(self.arc) else None

    def set_target(self, area: str, point: Point) -> None:
        """In the arc in view. A drawn arc is not in the pack, so the pack stays as it is."""
        pack, arc = self.worker.pack, self.shown_arc
        if arc is None or not pack.drawn_shape(arc):
            set_target(self.worker, area, arc, point)
            return
        depth, left = pack.routes.depth[area], pack.routes.left[area]
        targets = list(fit(pack.drawn_shape(arc), min(MAX_WAYPOINTS, depth + 1 + left)))
        targets[round((len(targets) - 1) * depth / (depth + left or 1))] = point
        self.arc = spelled(targets)

    def update_preview(self) -> None:
        area = self.area.id if self.area else None
        self.preview.ask(self.pack, self.shown_arc, self.seed, area, dragging=self.trial is not None)
        self.preview.work()
