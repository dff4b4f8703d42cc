"""Laying out a graph in layers, and a view of it that can be moved about."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import pairwise
from statistics import fmean
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect, Vector2

from game.editor import form_widgets
from game.editor.context import Drag, EditorContext
from game.view.palette import Colour
from game.view.ui.canvas import Canvas, Spot

_N = TypeVar("_N", bound=Hashable)
_GAP, _LANE = 14, 6


class GraphLayout(NamedTuple, Generic[_N]):
    """Each node's box, and the points at which each edge passes through the layers between its ends."""

    boxes: Mapping[_N, FRect]
    bends: Mapping[tuple[_N, _N], Sequence[Spot]]

    @property
    def bounds(self) -> FRect:
        first, *others = self.boxes.values()
        return first.unionall([*others, *(FRect(at, (1, 1)) for it in self.bends.values() for at in it)])


def layered(
    layers: Mapping[_N, int],
    edges: Iterable[tuple[_N, _N]],
    size: Callable[[_N], Spot],
    step: float,
    axis: int,
) -> GraphLayout[_N]:
    """Layers follow each other along an axis, `step` apart. In each, a node is put near its neighbours."""
    rows: list[list[Hashable]] = [[] for _ in range(max(layers.values()) + 1)]
    before: dict[Hashable, list[Hashable]] = {node: [] for node in layers}
    sizes: dict[Hashable, Spot] = {node: size(node) for node in layers}
    lanes: dict[tuple[_N, _N], list[Hashable]] = {}
    for node, layer in layers.items():
        rows[layer].append(node)
    for a, b in edges:
        lanes[a, b] = [(a, b, layer) for layer in range(layers[a] + 1, layers[b])]
        for layer, lane in enumerate(lanes[a, b], layers[a] + 1):
            rows[layer].append(lane)
            sizes[lane], before[lane] = (sizes[a][0], _LANE) if axis == 0 else (_LANE, sizes[a][1]), []
        for earlier, later in pairwise([a, *lanes[a, b], b]):
            before[later].append(earlier)
    boxes: dict[Hashable, FRect] = {}
    for layer, row in enumerate(rows):
        row.sort(key=lambda it: fmean([boxes[other].center[1 - axis] for other in before[it]] or [0]))
        across = -(sum(sizes[it][1 - axis] + _GAP for it in row) - _GAP) / 2
        for each in row:
            boxes[each] = FRect((layer * step, across) if axis == 0 else (across, layer * step), sizes[each])
            across += sizes[each][1 - axis] + _GAP
    ends = ("midleft", "midright") if axis == 0 else ("midtop", "midbottom")
    bends = {
        edge: [getattr(boxes[it], end) for it in passed for end in ends] for edge, passed in lanes.items()
    }
    return GraphLayout({node: boxes[node] for node in layers}, bends)


def draw_edge(
    canvas: Canvas, view: FRect, points: Sequence[Spot], axis: int, colour: Colour, width: float
) -> None:
    """A line that leaves and meets each point along the axis, with an arrowhead."""
    for a, b in pairwise(points):
        if not view.colliderect(FRect(a, Vector2(b) - a).inflate(1, 1)) and not view.clipline(a, b):
            continue
        parts = [(part / 10, part**2 * (30 - 2 * part) / 1000) for part in range(11)]
        shares = parts if axis == 0 else [(eased, even) for even, eased in parts]
        canvas.path([(a[0] + (b[0] - a[0]) * x, a[1] + (b[1] - a[1]) * y) for x, y in shares], colour, width)
    canvas.arrowhead(points[-1], math.pi / 2 * axis, 8, colour)


class GraphViewport:
    """Centres a graph that fits its room. A larger one is moved by the wheel, or by dragging the ground."""

    def __init__(self, context: EditorContext) -> None:
        self._context = context
        self._moved = Vector2()
        self._shown: object = None

    def move(self, rows: int) -> None:
        self._moved.y -= 16 * rows

    def _grab(self) -> None:
        start = self._moved - self._context.pointer

        def move(spot: Spot) -> None:
            self._moved = start + spot

        self._context.drag = Drag(move, lambda: None)

    @contextmanager
    def drawing(self, canvas: Canvas, room: FRect, bounds: FRect, shown: object) -> Iterator[Vector2]:
        """Gives what to add to the graph's points. The view starts afresh when `shown` changes."""
        if shown != self._shown:
            self._shown, self._moved = shown, Vector2()
        spare = Vector2(room.size) - bounds.inflate(24, 24).size
        for axis in (0, 1):
            self._moved[axis] = max(min(spare[axis], 0), min(self._moved[axis], 0))
        centred = Vector2(max(spare.x, 0), max(spare.y, 0)) / 2
        canvas.hotspot(room, self._grab)
        with form_widgets.clipped(canvas, room):
            yield centred + self._moved + room.topleft - bounds.inflate(24, 24).topleft
