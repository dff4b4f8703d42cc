"""Ratings from a CSV file, as spreadsheets and annotation tools save it. What is ambiguous is refused."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.files import BadInputError
from game.playtest.ratings import cells, sheet
from game.playtest.ratings.axis_labels import Direction
from game.playtest.ratings.cells import Scale
from game.playtest.ratings.rated_run import AXES
from game.playtest.ratings.sheet import LineError, RatingSheet, Reading, SheetRow, Trace, on_line
from game.playtest.ratings.sheet_scales import stated_scales, unstated_scales
from game.playtest.ratings.tool_exports import read_export

_COLUMNS: dict[str, Callable[[str], bool]] = {
    "time": lambda cell: (
        not {"time", "timestamp"}.isdisjoint(cells.words(cell))
        or (len(cells.words(cell)) == 1 and cells.time_unit(cell) is not None)
        or cells.words(cell)[:1] == ["t"]
    ),
    "area": lambda cell: cells.words(cell) in (["area"], ["area", "id"], ["area", "name"], ["place"]),
    "valence": lambda cell: not {"valence", "pleasure"}.isdisjoint(cells.words(cell)),
    "arousal": lambda cell: "arousal" in cells.words(cell),
}
_LAYOUTS = [(when, *axes) for axes in (AXES, AXES[:1], AXES[1:]) for when in ("time", "area")]
"""The columns that make a header, the likeliest first."""
_RATER = ("participant", "rater")


def read_sheet(path: Path, scale: Scale | None = None, axis: Direction | None = None) -> RatingSheet:
    """`scale` and `axis` are for a file that does not state them. Raises BadInputError."""
    try:
        text = sheet.text_of(path)
        traces, notes = read_export(text, axis) or _spreadsheet(text, scale)
    except LineError as error:
        raise BadInputError("{}:{}: {}".format(path, *error.args)) from None
    return RatingSheet(traces, [f"{path}: {note}" for note in notes])


def _spreadsheet(text: str, scale: Scale | None) -> RatingSheet:
    (when, *names), titles, header, rows = _table(text)
    first, columns = _column(header, when), {AXES.index(name): _column(header, name) for name in names}
    columns = {axis: column for axis, column in columns.items() if _answers(header, rows, [column])}
    if not columns:
        raise LineError(header.line, "there are no ratings under this header")
    axes, answers = list(columns), _answers(header, rows, list(columns.values()))
    who = [index for index, cell in enumerate(header.cells) if cell.casefold() in _RATER][:1]
    about = dict(sheet.picked(header, rows, [first, *who]))
    sheet.require_one_decimal_mark(
        [SheetRow(line, about[line][: when == "time"] + row) for line, row in answers]
    )
    headings = SheetRow(header.line, [header.cells[column] for column in columns.values()])
    scales = stated_scales(titles, headings, axes, scale) or unstated_scales(answers, axes)
    unit = cells.time_unit(header.cells[first]) or 1
    by_rater: dict[str, list[Reading]] = {}
    rater = ""
    for line, row in answers:
        place, *named = about[line]
        rater = "".join(named) or rater  # a name is often written on its first row only
        with on_line(line, "time"):
            at = (cells.seconds(place, unit), None) if when == "time" else (0, place)
        values = {}
        for axis, cell, each in zip(axes, row, scales, strict=True):
            with on_line(line, AXES[axis]):
                values[axis] = each.on_plane(cells.number(cell))
        sheet.append_in_order(
            by_rater.setdefault(rater, []), Reading(line, sheet.felt_of(values), *at), place
        )
    traces = [Trace(it, rater if rater and len(by_rater) > 1 else None) for rater, it in by_rater.items()]
    return RatingSheet(traces, [f"only {AXES[axes[0]]} is rated here"] * (len(axes) == 1))


def _table(text: str) -> tuple[Sequence[str], list[SheetRow], SheetRow, list[SheetRow]]:
    """The layout, the rows above the header, the header and those below, by the delimiter that splits it."""
    for layout, delimiter in ((layout, it) for layout in _LAYOUTS for it in sheet.DELIMITERS):
        titles: list[SheetRow] = []
        for row in (rows := sheet.rows_of(text, delimiter)):
            if _is_header(row, layout):
                below = list(rows)
                if not below or not _is_header(
                    below[0], layout
                ):  # else it was a title that lists the columns
                    return layout, titles, row, below
                return layout, [*titles, row], below[0], below[1:]
            titles.append(row)
            if len(titles) > sheet.MOST_TITLE_ROWS:
                break
    raise LineError(1, "no row names the columns; put time (or area), valence and arousal above the ratings")


def _is_header(row: SheetRow, layout: Sequence[str]) -> bool:
    named = [[name for name, fits in _COLUMNS.items() if fits(cell)] for cell in row.cells]
    return all([name] in named for name in layout)


def _column(header: SheetRow, name: str) -> int:
    found = [index for index, cell in enumerate(header.cells) if _COLUMNS[name](cell)]
    if len(found) > 1:
        both = " and ".join(f"'{header.cells[index]}'" for index in found[:2])
        raise LineError(header.line, f"{both} could each be the {name}; rename or remove one")
    return found[0]


def _answers(header: SheetRow, rows: Sequence[SheetRow], columns: Sequence[int]) -> list[SheetRow]:
    """These columns of each row that has an answer in one of them."""
    found = sheet.picked(header, rows, columns)
    return [row for row in found if any(cell.casefold() not in sheet.NO_ANSWER for cell in row.cells)]
