"""Finding the scale of a spreadsheet's ratings, in its titles, its header or the ratings themselves."""

import re
from collections.abc import Iterator, Sequence

from game.playtest.ratings import cells
from game.playtest.ratings.cells import PLANE, Scale
from game.playtest.ratings.rated_run import AXES
from game.playtest.ratings.sheet import LineError, SheetRow, on_line

_AXES_NAMED = {"scale": (0, 1), "range": (0, 1), "valence": (0,), "pleasure": (0,), "arousal": (1,)}
_WORD_THEN_RANGE = re.compile(
    rf"({'|'.join(_AXES_NAMED)})(?: scale| range)?(?:[\s:=(\[]|is|of|from)*({cells.RANGE})"
)
_RANGE_THEN_WORD = re.compile(rf"({cells.RANGE})\W*scale")


def stated_scales(
    titles: Sequence[SheetRow], headings: SheetRow, axes: Sequence[int], given: Scale | None
) -> list[Scale]:
    """For each of these axes, or none if none is stated. All that is said about an axis must agree."""
    said: list[list[tuple[int, Scale]]] = [[], []]
    for line, row in titles:
        for axis, scale in _stated_in(line, row):
            said[axis].append((line, scale))
    for axis, heading in zip(axes, headings.cells, strict=True):
        with on_line(headings.line, heading):
            said[axis] += [(headings.line, scale) for scale in cells.scales_in(heading.replace("_", " "))]
    scales = []
    for statements in (said[axis] for axis in axes):
        first = given or next((scale for _, scale in statements), None)
        for line, scale in statements:
            if scale != first:
                other = "--scale says" if given else "it is also given as"
                raise LineError(line, f"the scale here is {scale}, but {other} {first}; keep one")
        scales += [first] if first else []
    if 0 < len(scales) < len(axes):
        raise LineError(headings.line, "only one of valence and arousal has a scale; state it for both")
    return scales


def _stated_in(line: int, row: Sequence[str]) -> Iterator[tuple[int, Scale]]:
    """A range is a scale only next to a word that says so: 'players 1-9' is not one."""
    filled = [cell.casefold() for cell in row if cell]
    in_cells = len(filled) == 3 and cells.words(" ".join(filled)) == ["scale"]
    title = "{} {} to {}".format(*filled) if in_cells else " ".join(filled)
    for word, text in _WORD_THEN_RANGE.findall(title) + [
        ("scale", r) for r in _RANGE_THEN_WORD.findall(title)
    ]:
        with on_line(line, "scale"):
            for scale in cells.scales_in(text)[:1]:
                yield from ((axis, scale) for axis in _AXES_NAMED[word])


def unstated_scales(answers: Sequence[SheetRow], axes: Sequence[int]) -> list[Scale]:
    """The game's own scale needs no stating, if the ratings leave no doubt that they are on it."""
    values = []
    for line, row in answers:
        for axis, cell in zip(axes, row, strict=True):
            with on_line(line, AXES[axis]):
                values.append((line, cells.number(cell)))
    outside = next((line for line, value in values if abs(value) > 1), None)
    if outside is None and any(-1 < value < 0 for _, value in values):
        return [PLANE] * len(axes)
    raise LineError(
        outside or answers[0].line,
        "the ratings do not show what scale they are on; state it in a row above the header, "
        "as in 'scale: 1 to 9', or with --scale=1..9",
    )
