"""Checking a map drawn as text."""

from __future__ import annotations

import string
from collections.abc import Collection, Iterator, Sequence

from game.pack.diagnostics import shown
from game.pack.limits import MAX_MAP_SIDE
from game.pack.tiles import DECOR, EXIT, SPAWN, START, Tile

Fault = tuple[int | None, str]
"""The index of the row at fault, or None for the whole map, and the message."""
_Cell = tuple[int, int]

_SOLID = frozenset(tile.value for tile in Tile if tile.solid) | DECOR
_SIGNS = [*(tile.value for tile in Tile), START, EXIT, SPAWN]
_PIECE = 24, 16
_MARKERS = {START: "start", EXIT: "exit", SPAWN: "spawn point"}


def squared(rows: Sequence[str], padding: Tile = Tile.TREE) -> tuple[str, ...]:
    """The map without blank rows at either end, and with short rows padded."""
    drawn = [index for index, row in enumerate(rows) if row]
    if not drawn:
        return ()
    width = max(map(len, rows))
    return tuple(row.ljust(width, padding.value) for row in rows[drawn[0] : drawn[-1] + 1])


def decorated(rows: Sequence[str]) -> list[tuple[_Cell, str]]:
    return [((x, y), sign) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign in DECOR]


def undecorated(rows: Sequence[str]) -> tuple[str, ...]:
    """With rocks for the capital letters: to all but the eye they are only solid."""
    rocks = str.maketrans(dict.fromkeys(DECOR, Tile.ROCK.value))
    return tuple(row.translate(rocks) for row in rows)


def faults(rows: Sequence[str], letters: Collection[str]) -> list[Fault]:
    if not any(rows):
        return []
    if max(len(rows) - (not rows[-1]), *map(len, rows)) > MAX_MAP_SIDE:
        return [(None, f"this is over the limit of {MAX_MAP_SIDE} by {MAX_MAP_SIDE} signs; make it smaller")]
    cells = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    starts, exits = ([cell for cell, sign in cells.items() if sign == marker] for marker in (START, EXIT))
    found = [*_unknown_signs(rows, letters), *_not_one(starts, START), *_not_one(exits, EXIT)]
    if len(starts) == 1:
        found += _cut_off(cells, starts[0], letters)
    return found


def piece_faults(rows: Sequence[str], letters: Collection[str]) -> list[Fault]:
    """A set piece is walked into from the grass all round it."""
    if not any(rows):
        return []
    piece = squared(rows, Tile.GRASS)
    if len(piece[0]) > _PIECE[0] or len(piece) > _PIECE[1]:
        return [(None, "this is over {} by {} signs; make it smaller, or make it the `map`".format(*_PIECE))]
    drawn = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    found = [*_unknown_signs(rows, letters)]
    found += [
        (y, f"the game places the {_MARKERS[sign]}; remove the '{sign}' in column {x + 1}")
        for (x, y), sign in drawn.items()
        if sign in (START, EXIT)
    ]
    grass = {(x, y): Tile.GRASS.value for y in range(-1, len(rows) + 1) for x in range(-1, len(piece[0]) + 1)}
    return found or [*_cut_off(grass | drawn, (-1, -1), letters)]


def _unknown_signs(rows: Sequence[str], letters: Collection[str]) -> Iterator[Fault]:
    allowed = {*_SIGNS, *letters}
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            if sign in allowed:
                continue
            allowed.add(sign)  # once is enough
            if sign in string.ascii_lowercase:
                yield (
                    y,
                    f"the letter '{sign}' is not in `legend`; add it, as in legend: {{{sign}: some_item}}",
                )
            elif sign in DECOR:
                yield (
                    y,
                    f"unknown sign '{sign}' in column {x + 1}; use one of {' '.join(_SIGNS)},"
                    f" or give it a picture, as in decor: {{{sign}: house}}",
                )
            elif sign == " ":
                yield y, f"a space in column {x + 1}; draw grass as '.', and start the map with `map: |`"
            else:
                yield y, f"unknown sign '{shown(sign)}' in column {x + 1}; use one of {' '.join(_SIGNS)}"


def _not_one(cells: list[_Cell], sign: str) -> Iterator[Fault]:
    if not cells:
        yield None, f"there is no {_MARKERS[sign]}; draw one '{sign}'"
    for x, y in cells[1:2]:
        yield y, f"a second {_MARKERS[sign]} in column {x + 1}; keep only one '{sign}'"


def _cut_off(cells: dict[_Cell, str], start: _Cell, letters: Collection[str]) -> Iterator[Fault]:
    reached, waiting = {start}, [start]
    while waiting:
        x, y = waiting.pop()
        for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if cell in cells and cell not in reached and cells[cell] not in _SOLID:
                reached.add(cell)
                if cells[cell] != EXIT:  # stepping on the exit leaves the area
                    waiting.append(cell)
    for (x, y), sign in cells.items():
        if (sign in _MARKERS or sign in letters) and sign not in DECOR and (x, y) not in reached:
            what = f"the {_MARKERS.get(sign, 'place')} '{sign}' in column {x + 1}"
            yield y, f"{what} cannot be walked to from the start; open a way to it (corners do not count)"
