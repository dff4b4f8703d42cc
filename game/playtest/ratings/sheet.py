"""What a file of ratings holds, and the splitting of its text into rows, which every layout shares."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game.affect.plane import to_units
from game.encoding import decode
from game.files import read_limited
from game.playtest.ratings import cells
from game.playtest.ratings.rated_run import Felt

DELIMITERS = ";\t,|"
MOST_TITLE_ROWS = 50
NO_ANSWER = ("", "-", "na", "n/a", "#n/a")


class Reading(NamedTuple):
    """One rating in a sheet: its line, the feeling, and the time or else the area that it is of."""

    line: int
    felt: Felt
    seconds: float = 0
    area: str | None = None


class Trace(NamedTuple):
    """One person's ratings of one run, in order."""

    readings: list[Reading]
    rater: str | None = None
    """None unless the file names them."""
    unbounded: bool = False
    video: str | None = None
    """What an annotation tool says was watched."""


class RatingSheet(NamedTuple):
    """A file's traces, and what its user should know of how it was read."""

    traces: list[Trace]
    notes: Sequence[str] = ()


class SheetRow(NamedTuple):
    """A row's cells, and its line in the file."""

    line: int
    cells: list[str]


class LineError(Exception):
    """Its arguments are a line and what is wrong there."""


@contextmanager
def on_line(line: int, column: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise LineError(line, f"{column}: {error}") from None


def felt_of(values: dict[int, float]) -> Felt:
    """From the value on each axis that was rated."""
    valence, arousal = (to_units(values[axis]) if axis in values else None for axis in (0, 1))
    return valence, arousal


def text_of(path: Path) -> str:
    data = read_limited(path, "sheet of ratings")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise LineError(1, "this is a workbook; save the sheet as CSV")
    try:
        return unicodedata.normalize("NFKC", decode(data, path).text)  # full-width digits and marks
    except UnicodeDecodeError:
        raise LineError(1, "this is not readable text; save it as CSV in UTF-8") from None


def rows_of(text: str, delimiter: str) -> Iterator[SheetRow]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            if any(found := [cell.strip() for cell in row]):
                yield SheetRow(reader.line_num, found)
    except csv.Error as error:
        raise LineError(reader.line_num, f"this is not CSV: {error}") from None


def picked(header: SheetRow, rows: Sequence[SheetRow], columns: Sequence[int]) -> Iterator[SheetRow]:
    """These columns of each row, less comments and repeats of the header."""
    for line, row in rows:
        if row[0].startswith("# ") or row == header.cells:
            continue
        if any(row[len(header.cells) :]):
            raise LineError(
                line,
                "this row has more cells than the header; a decimal comma needs semicolons between cells",
            )
        yield SheetRow(line, [row[column] if column < len(row) else "" for column in columns])


def append_in_order(readings: list[Reading], reading: Reading, written: str) -> None:
    if readings and reading.seconds < readings[-1].seconds:
        raise LineError(
            reading.line, f"time: {written} is earlier than the row above; sort one player's rows by time"
        )
    readings.append(reading)


def require_one_decimal_mark(answers: Sequence[SheetRow]) -> None:
    """1,500 is one and a half only if some other number shows that the comma is the decimal mark."""
    marked = [(line, cell) for line, row in answers for cell in row if cells.decimal_mark(cell)]
    marked = [(line, cell) for line, cell in marked if re.fullmatch(r"[^:]*\d", cell)]
    plain = next((cell for _, cell in marked if not cells.may_be_thousands(cell)), None)
    for line, cell in marked:
        if plain is None:
            raise LineError(
                line, f"'{cell}' could be thousands or a fraction; write no separator, or two decimals"
            )
        if cells.decimal_mark(cell) != cells.decimal_mark(plain):
            raise LineError(line, f"'{cell}' and '{plain}' have different decimal marks; use one throughout")
