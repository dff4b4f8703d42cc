"""Ratings from a time, valence, arousal CSV, as spreadsheets save it. What is ambiguous is refused."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game.affect.plane import Point
from game.encoding import decode
from game.files import BadInputError, read_limited
from game.playtest.ratings import cells
from game.playtest.ratings.cells import PLANE, Scale

_DELIMITERS = ";\t,|"
_MOST_TITLE_ROWS = 50
_NO_ANSWER = ("", "-", "na", "n/a", "#n/a")
_AXES_NAMED = {"scale": (0, 1), "range": (0, 1), "valence": (0,), "pleasure": (0,), "arousal": (1,)}
_WORD_THEN_RANGE = re.compile(
    rf"({'|'.join(_AXES_NAMED)})(?: scale| range)?(?:[\s:=(\[]|is|of|from)*({cells.RANGE})"
)
_RANGE_THEN_WORD = re.compile(rf"({cells.RANGE})\W*scale")
_COLUMNS: dict[str, Callable[[str], bool]] = {
    "time": lambda cell: (
        not {"time", "timestamp"}.isdisjoint(cells.words(cell))
        or (len(cells.words(cell)) == 1 and cells.time_unit(cell) is not None)
        or cells.words(cell)[:1] == ["t"]
    ),
    "valence": lambda cell: not {"valence", "pleasure"}.isdisjoint(cells.words(cell)),
    "arousal": lambda cell: "arousal" in cells.words(cell),
}


class Reading(NamedTuple):
    """One rating in a sheet: its line, its time in the run, and the feeling."""

    line: int
    seconds: float
    felt: Point


class _Row(NamedTuple):
    line: int
    cells: list[str]


class _LineError(Exception):
    """Its arguments are a line and what is wrong there."""


@contextmanager
def _on(line: int, column: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise _LineError(line, f"{column}: {error}") from None


def read_sheet(path: Path, scale: Scale | None = None) -> list[Reading]:
    """The ratings in order of time. `scale` is for a file that states none. Raises BadInputError."""
    try:
        titles, header, rows = _table(_text(path))
        columns = _columns(header)
        answers = _answers(header, rows, columns)
        _require_one_decimal_mark(answers)
        headings = [header.cells[column] for column in columns]
        scales = _scales(titles, _Row(header.line, headings[1:]), scale) or _unstated(answers)
        return _readings(answers, cells.time_unit(headings[0]) or 1, scales)
    except _LineError as error:
        raise BadInputError("{}:{}: {}".format(path, *error.args)) from None


def _text(path: Path) -> str:
    data = read_limited(path, "sheet of ratings")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise _LineError(1, "this is a workbook; save the sheet as CSV")
    try:
        return unicodedata.normalize("NFKC", decode(data, path).text)  # full-width digits and marks
    except UnicodeDecodeError:
        raise _LineError(1, "this is not readable text; save it as CSV in UTF-8") from None


def _rows(text: str, delimiter: str) -> Iterator[_Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            if any(found := [cell.strip() for cell in row]):
                yield _Row(reader.line_num, found)
    except csv.Error as error:
        raise _LineError(reader.line_num, f"this is not CSV: {error}") from None


def _table(text: str) -> tuple[list[_Row], _Row, list[_Row]]:
    """The rows above the header, the header and those below. Its delimiter is the one that splits it."""
    for delimiter in _DELIMITERS:
        titles: list[_Row] = []
        for row in (rows := _rows(text, delimiter)):
            if _is_header(row):
                below = list(rows)
                if not below or not _is_header(below[0]):  # else it was a title that lists the columns
                    return titles, row, below
                return [*titles, row], below[0], below[1:]
            titles.append(row)
            if len(titles) > _MOST_TITLE_ROWS:
                break
    raise _LineError(1, "no row names the columns; put time, valence and arousal above the ratings")


def _is_header(row: _Row) -> bool:
    named = [[name for name, fits in _COLUMNS.items() if fits(cell)] for cell in row.cells]
    return all([name] in named for name in _COLUMNS)


def _columns(header: _Row) -> list[int]:
    columns = []
    for name, fits in _COLUMNS.items():
        found = [index for index, cell in enumerate(header.cells) if fits(cell)]
        if len(found) > 1:
            both = " and ".join(f"'{header.cells[index]}'" for index in found[:2])
            raise _LineError(header.line, f"{both} could each be the {name}; rename or remove one")
        columns += found
    return columns


def _answers(header: _Row, rows: Sequence[_Row], columns: Sequence[int]) -> list[_Row]:
    """Time, valence and arousal of each row that has an answer."""
    answers = []
    for line, row in rows:
        if row[0].startswith("# ") or row == header.cells:
            continue
        if any(row[len(header.cells) :]):
            raise _LineError(
                line,
                "this row has more cells than the header; a decimal comma needs semicolons between cells",
            )
        picked = [row[column] if column < len(row) else "" for column in columns]
        if any(cell.casefold() not in _NO_ANSWER for cell in picked[1:]):
            answers.append(_Row(line, picked))
    if not answers:
        raise _LineError(header.line, "there are no ratings under this header")
    return answers


def _require_one_decimal_mark(answers: Sequence[_Row]) -> None:
    """1,500 is one and a half only if some other number shows that the comma is the decimal mark."""
    marked = [(line, cell) for line, row in answers for cell in row if cells.decimal_mark(cell)]
    marked = [(line, cell) for line, cell in marked if re.fullmatch(r"[^:]*\d", cell)]
    plain = next((cell for _, cell in marked if not cells.may_be_thousands(cell)), None)
    for line, cell in marked:
        if plain is None:
            raise _LineError(
                line, f"'{cell}' could be thousands or a fraction; write no separator, or two decimals"
            )
        if cells.decimal_mark(cell) != cells.decimal_mark(plain):
            raise _LineError(line, f"'{cell}' and '{plain}' have different decimal marks; use one throughout")


def _scales(titles: Sequence[_Row], headings: _Row, given: Scale | None) -> list[Scale]:
    """For valence and for arousal, or none if none is stated. All that is said about an axis must agree."""
    said: list[list[tuple[int, Scale]]] = [[], []]
    for line, row in titles:
        for axis, scale in _stated_in(line, row):
            said[axis].append((line, scale))
    for axis, heading in enumerate(headings.cells):
        with _on(headings.line, heading):
            said[axis] += [(headings.line, scale) for scale in cells.scales_in(heading.replace("_", " "))]
    scales = []
    for statements in said:
        first = given or next((scale for _, scale in statements), None)
        for line, scale in statements:
            if scale != first:
                other = "--scale says" if given else "it is also given as"
                raise _LineError(line, f"the scale here is {scale}, but {other} {first}; keep one")
        scales += [first] if first else []
    if len(scales) == 1:
        raise _LineError(headings.line, "only one of valence and arousal has a scale; state it for both")
    return scales


def _stated_in(line: int, row: Sequence[str]) -> Iterator[tuple[int, Scale]]:
    """A range is a scale only next to a word that says so: 'players 1-9' is not one."""
    filled = [cell.casefold() for cell in row if cell]
    in_cells = len(filled) == 3 and cells.words(" ".join(filled)) == ["scale"]
    title = "{} {} to {}".format(*filled) if in_cells else " ".join(filled)
    for word, text in _WORD_THEN_RANGE.findall(title) + [
        ("scale", r) for r in _RANGE_THEN_WORD.findall(title)
    ]:
        with _on(line, "scale"):
            for scale in cells.scales_in(text)[:1]:
                yield from ((axis, scale) for axis in _AXES_NAMED[word])


def _unstated(answers: Sequence[_Row]) -> list[Scale]:
    """The game's own scale needs no stating, if the ratings leave no doubt that they are on it."""
    values = []
    for line, row in answers:
        for name, cell in zip(("valence", "arousal"), row[1:], strict=True):
            with _on(line, name):
                values.append((line, cells.number(cell)))
    outside = next((line for line, value in values if abs(value) > 1), None)
    if outside is None and any(-1 < value < 0 for _, value in values):
        return [PLANE, PLANE]
    raise _LineError(
        outside or answers[0].line,
        "the ratings do not show what scale they are on; state it in a row above the header, "
        "as in 'scale: 1 to 9', or with --scale=1..9",
    )


def _readings(answers: Sequence[_Row], unit: float, scales: Sequence[Scale]) -> list[Reading]:
    readings: list[Reading] = []
    for line, (time, *pair) in answers:
        with _on(line, "time"):
            seconds = cells.seconds(time, unit)
            if readings and seconds < readings[-1].seconds:
                raise ValueError(f"{time} is earlier than the row above; sort one player's rows by time")
        felt = []
        for name, cell, scale in zip(("valence", "arousal"), pair, scales, strict=True):
            with _on(line, name):
                felt.append(scale.on_plane(cells.number(cell)))
        readings.append(Reading(line, seconds, Point.of(*felt)))
    return readings
