"""Checking a map drawn as text."""

import string
from collections.abc import Collection, Iterable, Iterator, Sequence

from game.pack.diagnostics import shown
from game.pack.limits import MAX_MAP_SIDE
from game.pack.tiles import DECOR, EXIT, SPAWN, START, Tile

Fault = tuple[int | None, str]
"""The index of the row at fault, or None for the whole map, and the message."""
Cell = tuple[int, int]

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


def decorated(rows: Sequence[str]) -> list[tuple[Cell, str]]:
    """The cells that have a capital letter, each with its letter."""
    return [((x, y), sign) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign in DECOR]


def undecorated(rows: Sequence[str]) -> tuple[str, ...]:
    """The map with rocks for its capital letters, which are just solid tiles with a picture."""
    rocks = str.maketrans(dict.fromkeys(DECOR, Tile.ROCK.value))
    return tuple(row.translate(rocks) for row in rows)


def faults(rows: Sequence[str], letters: Collection[str], most_exits: int = 1) -> list[Fault]:
    if not any(rows):
        return []
    if max(len(rows) - (not rows[-1]), *map(len, rows)) > MAX_MAP_SIDE:
        return [(None, f"this is over the limit of {MAX_MAP_SIDE} by {MAX_MAP_SIDE} signs; make it smaller")]
    cells = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    starts, exits = ([cell for cell, sign in cells.items() if sign == marker] for marker in (START, EXIT))
    found = [
        *_unknown_signs(rows, letters),
        *_miscounted(starts, START, 1),
        *_miscounted(exits, EXIT, most_exits),
    ]
    if len(starts) == 1:
        found += _unreachable(cells, starts[0], letters)
    return found


def piece_faults(rows: Sequence[str], letters: Collection[str]) -> list[Fault]:
    """The faults of a set piece, which is entered from the grass all round it."""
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
    return found or [*_unreachable(grass | drawn, (-1, -1), letters)]


def _unknown_signs(rows: Sequence[str], letters: Collection[str]) -> Iterator[Fault]:
    allowed = {*_SIGNS, *letters}
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            if sign in allowed:
                continue
            allowed.add(sign)  # once is enough
            unknown = f"unknown sign '{shown(sign)}' in column {x + 1}; use one of {' '.join(_SIGNS)}"
            if sign in string.ascii_lowercase:
                example = f"legend: {{{sign}: some_item}}"
                yield y, f"the letter '{sign}' is not in `legend`; add it, as in {example}"
            elif sign in DECOR:
                yield y, f"{unknown}, or give it a picture, as in decor: {{{sign}: house}}"
            elif sign == " ":
                yield y, f"a space in column {x + 1}; draw grass as '.', and start the map with `map: |`"
            else:
                yield y, unknown


def _miscounted(cells: list[Cell], sign: str, most: int) -> Iterator[Fault]:
    if not cells:
        yield None, f"there is no {_MARKERS[sign]}; draw one '{sign}'"
    for x, y in cells[most : most + 1]:
        which, kept = ("a second", "one") if most == 1 else ("another", str(most))
        more = ", or list where each leads in `exits`" * (sign == EXIT)
        yield y, f"{which} {_MARKERS[sign]} in column {x + 1}; keep only {kept} '{sign}'{more}"


def _unreachable(cells: dict[Cell, str], start: Cell, letters: Collection[str]) -> Iterator[Fault]:
    # Stepping on the exit leaves the area, so it can be reached but not crossed.
    reached = flood(start, {cell for cell, sign in cells.items() if sign not in _SOLID and sign != EXIT})
    reached |= {cell for cell in neighbours(reached) if cells.get(cell) == EXIT}
    for (x, y), sign in cells.items():
        if (sign in _MARKERS or sign in letters) and sign not in DECOR and (x, y) not in reached:
            what = f"the {_MARKERS.get(sign, 'place')} '{sign}' in column {x + 1}"
            yield y, f"{what} cannot be walked to from the start; open a way to it (corners do not count)"


def neighbours(cells: Iterable[Cell]) -> set[Cell]:
    return {(x + dx, y + dy) for x, y in cells for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))}


def flood(origin: Cell, within: Collection[Cell]) -> set[Cell]:
    reached, edge = {origin}, {origin}
    while edge := {cell for cell in neighbours(edge) if cell in within} - reached:
        reached |= edge
    return reached
