"""The story's areas as a graph, where they can be reordered and joined."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import FRect, Vector2

from game.authoring.document import PackDocument
from game.editor.context import Drag, EditorContext
from game.editor.entries import Ref
from game.editor.form_widgets import NOTE, SLOT, STRONG
from game.editor.graph_layout import GraphLayout, GraphViewport, draw_edge, layered
from game.editor.route_edits import Link, RouteEdit
from game.pack.model import Pack
from game.pack.terms import goal_text
from game.view.palette import CREAM, EDGE, GOLD, LEAF, MIST, NIGHT, ON_GOLD, ROSE, SKY
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Spot, placed

_START, _END = "\0start", "\0end"  # no id has that character
_BOX, _PILL, _STEP = (170, 36), (76, 20), 68
_SNAP = 46
_STILL = 6


@lru_cache(maxsize=2)
def _layout(pack: Pack) -> GraphLayout[str]:
    layers = {_START: 0} | {area: depth + 1 for area, depth in pack.routes.depth.items()}
    layers[_END] = max(layers.values()) + 1
    edges = dict.fromkeys(_links(pack).values())
    return layered(layers, edges, lambda node: _BOX if node in pack.areas else _PILL, _STEP, 1)


def _links(pack: Pack) -> dict[Link, tuple[str, str]]:
    """The nodes that each link joins."""
    exits = ((area.id, *entry) for area in pack.areas.values() for entry in enumerate(area.exits))
    return {(None, 0): (_START, next(iter(pack.areas)))} | {
        (it, at): (it, way.to or _END) for it, at, way in exits
    }


class StoryGraph:
    """Drag an area onto a line to move it there, or its dot onto another area to add an exit."""

    def __init__(self, context: EditorContext) -> None:
        self._context = context
        self.scroll = GraphViewport(context)
        self._boxes: dict[str, FRect] = {}
        self._middles: dict[Link, Spot] = {}
        self._moving: str | None = None
        self._joining: str | None = None

    def _edit(self, change: Callable[[RouteEdit], object]) -> None:
        pack = self._context.worker.pack

        def work(document: PackDocument) -> None:
            change(edit := RouteEdit(document, pack))
            edit.write()

        self._context.worker.do(work)

    def _link_at(self, spot: Spot) -> Link | None:
        near = min(self._middles, key=lambda link: Vector2(spot).distance_to(self._middles[link]))
        return near if Vector2(spot).distance_to(self._middles[near]) < _SNAP else None

    def _node_at(self, spot: Spot) -> str | None:
        return next((it for it, box in self._boxes.items() if box.inflate(12, 12).collidepoint(spot)), None)

    def _grab(self, area: str) -> None:
        context, start = self._context, Vector2(self._context.pointer)
        context.choose(Ref("areas", area))
        self._moving = self._joining = None

        def move(spot: Spot) -> None:
            self._moving = area if self._moving or start.distance_to(spot) > _STILL else None

        def drop() -> None:
            if self._moving and (link := self._link_at(context.pointer)):
                self._edit(lambda edit: edit.move(area, link))

        context.drag = Drag(move, drop)

    def _grab_dot(self, area: str) -> None:
        self._moving, self._joining = None, area

        def drop() -> None:
            if (node := self._node_at(self._context.pointer)) not in (None, area, _START):
                self._edit(lambda edit: edit.join(area, None if node == _END else node))

        self._context.drag = Drag(lambda _: None, drop)

    def draw(self, canvas: Canvas, room: FRect) -> None:
        context, pack = self._context, self._context.worker.pack
        layout = _layout(pack)
        if context.drag is None:
            self._moving = self._joining = None
        with self.scroll.drawing(canvas, room, layout.bounds, None) as offset:
            self._boxes = {node: box.move(offset) for node, box in layout.boxes.items()}
            lines = {
                link: [
                    self._boxes[a].midbottom,
                    *((x + offset.x, y + offset.y) for x, y in layout.bends[a, b]),
                    self._boxes[b].midtop,
                ]
                for link, (a, b) in _links(pack).items()
            }
            self._middles = {
                link: ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for link, (a, b, *_) in lines.items()
            }
            aimed = self._link_at(context.pointer) if self._moving else None
            for link, line in lines.items():
                draw_edge(canvas, room, line, 1, GOLD if link == aimed else MIST, 3 if link == aimed else 1.5)
            for link in lines:
                self._draw_exit(canvas, room, link)
            for node, box in self._boxes.items():
                if room.colliderect(box):
                    self._draw_node(canvas, room, node, box)
            self._draw_drag(canvas)

    def _draw_exit(self, canvas: Canvas, room: FRect, link: Link) -> None:
        """Its condition, and a cross to remove it when it is pointed at."""
        (name, index), (x, y) = link, self._middles[link]
        if name is None or not room.collidepoint(x, y):
            return
        exits = self._context.worker.pack.areas[name].exits
        if when := exits[index].when:
            left = x < self._boxes[name].centerx - 1
            width = (x - room.left if left else room.right - x) - 16
            at = x + (-14 if left else 14), y
            size = min(width, canvas.measure(goal_text(when), NOTE) + 12), 18
            canvas.box(label := placed(size, **{"midright" if left else "midleft": at}), widgets.PILL)
            canvas.text(goal_text(when), label.center, NOTE, SKY, "center", label.width - 8)
        removable = exits[index].to or len(exits) > 1
        if removable and not self._context.drag and canvas.hotspot(placed((40, 26), center=(x, y))):
            canvas.circle((x, y), 11, NIGHT)
            widgets.icon_button(
                canvas, "close", (x, y), partial(self._edit, lambda it: it.cut(link)), small=True
            )

    def _draw_node(self, canvas: Canvas, room: FRect, node: str, box: FRect) -> None:
        context = self._context
        aimed = self._joining not in (None, node) and node == self._node_at(context.pointer)
        if (area := context.worker.pack.areas.get(node)) is None:
            canvas.box(box, widgets.POINTED if aimed and node == _END else widgets.PILL)
            canvas.text("Start" if node == _START else "The end", box.center, NOTE, MIST, "center")
            return
        pointed = canvas.hotspot(box.clip(room), partial(self._grab, node)) or aimed
        lit = context.area is not None and context.area.id == node
        canvas.box(box, widgets.LIT if lit else SLOT._replace(edge=GOLD if pointed else EDGE))
        puzzle = context.preview.puzzles.get(node)
        if puzzle or node in context.preview.failures:
            icon, colour = ("tick", LEAF) if puzzle and puzzle.hit else ("warning", ROSE)
            canvas.icon(icon, (box.x + 16, box.centery), 15, ON_GOLD if lit else colour)
        x, width, back = box.x + 30, box.width - 38, area.returns_to
        canvas.text(node, (x, box.centery - 7 * bool(back)), STRONG, ON_GOLD if lit else CREAM, width=width)
        if back:
            canvas.text(f"back in {back}", (x, box.centery + 8), NOTE, ON_GOLD if lit else MIST, width=width)
        dot = placed((18, 14), center=box.midbottom)
        pointed = room.contains(dot) and canvas.hotspot(dot, partial(self._grab_dot, node))
        canvas.circle(dot.center, 7 if pointed else 4.5, GOLD if pointed else MIST, NIGHT, 1)

    def _draw_drag(self, canvas: Canvas) -> None:
        pointer = self._context.pointer
        if self._joining in self._boxes:
            canvas.path([self._boxes[self._joining].midbottom, pointer], GOLD, 2)
        elif self._moving:
            box = placed(_BOX, midleft=(pointer[0] + 12, pointer[1]))
            with canvas.fading(0.8):
                canvas.box(box, widgets.POINTED)
                canvas.text(self._moving, box.center, STRONG, CREAM, "center", box.width - 16)
