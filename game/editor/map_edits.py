"""Edits of a map, as pure functions of its rows of characters."""

from collections.abc import Iterable

from game.pack.limits import MAX_MAP_SIDE
from game.pack.tiles import EXIT, SPAWN, START, Tile
from game.world.grid import Cell, Grid, beside, squared_gap

Rows = tuple[str, ...]

TILES = {tile.value: tile for tile in Tile}
_OPEN = {sign for sign, tile in TILES.items() if not tile.solid}
_ONLY_ONE = (START, EXIT)


def rows_of(grid: Grid) -> Rows:
    return _put(
        grid.rows, {**dict.fromkeys(grid.spawns, SPAWN), grid.start: START, **dict.fromkeys(grid.exits, EXIT)}
    )


def _put(rows: Rows, signs: dict[Cell, str]) -> Rows:
    changed = list(rows)
    for (x, y), sign in signs.items():
        changed[y] = changed[y][:x] + sign + changed[y][x + 1 :]
    return tuple(changed)


def inside(rows: Rows, cell: Cell) -> bool:
    return 0 <= cell[1] < len(rows) and 0 <= cell[0] < len(rows[0])


def ground(rows: Rows, cell: Cell) -> str:
    """The tile at a cell. Under a marker it is the commonest walkable tile beside it."""
    if (sign := rows[cell[1]][cell[0]]) in TILES:
        return sign
    near = [rows[y][x] for x, y in beside(cell) if inside(rows, (x, y)) and rows[y][x] in _OPEN]
    return max(near, key=near.count, default=Tile.GRASS.value)


def painted(rows: Rows, cells: Iterable[Cell], sign: str, exits: int = 1) -> Rows:
    """The rows with `sign` in these cells. The start and the exits are never painted over.

    Where there is no room for another, the nearest moves.
    """
    free = [(x, y) for x, y in cells if inside(rows, (x, y)) and rows[y][x] not in _ONLY_ONE]
    if sign in _ONLY_ONE and free:
        old = [(x, y) for y, row in enumerate(rows) for x, there in enumerate(row) if there == sign]
        old.sort(key=lambda cell: squared_gap(cell, free[-1]), reverse=True)
        surplus = old[(exits if sign == EXIT else 1) - 1 :]
        return _put(rows, {**{cell: ground(rows, cell) for cell in surplus}, free[-1]: sign})
    return _put(rows, dict.fromkeys(free, sign))


def line(start: Cell, end: Cell) -> list[Cell]:
    """A line of cells that join by their sides, so that a quick stroke leaves no gap."""
    (x, y), cells = start, [start]
    across, down = end[0] - x, end[1] - y
    while (x, y) != end:
        if y == end[1] or (x != end[0] and abs((x - start[0]) * down) <= abs((y - start[1]) * across)):
            x += 1 if across > 0 else -1
        else:
            y += 1 if down > 0 else -1
        cells.append((x, y))
    return cells


def resized(rows: Rows, axis: int, step: int) -> Rows:
    """Add or remove a column (axis 0) or row inside the far border. One with a marker is never removed."""
    if axis == 0:
        return _transposed(resized(_transposed(rows), 1, step))
    last = max(0, len(rows) - 2)
    if step > 0 and len(rows) < MAX_MAP_SIDE:
        twin = "".join(ground(rows, (x, last)) for x in range(len(rows[0])))
        return (*rows[: last + 1], twin, *rows[last + 1 :])
    spare = [y for y in range(1, last + 1) if set(rows[y]) <= TILES.keys()]
    return rows[: spare[-1]] + rows[spare[-1] + 1 :] if step < 0 and spare else rows


def _transposed(rows: Rows) -> Rows:
    return tuple(map("".join, zip(*rows, strict=True)))
