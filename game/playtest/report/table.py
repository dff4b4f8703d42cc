"""A table, written once and shown in the terminal, on the page and as CSV."""

import csv
import io
import re
import textwrap
import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple

Kind = Literal["text", "code", "count", "share", "number", "signed", "clock"]
Value = str | int | float | None

_LINE = 110
# A spreadsheet may split a line at any of these marks, whichever the file was written with.
_FORMULA = re.compile(r"(^|[,;\t\r\n])(?=[\s\"]*[-=+@＝＋－＠])")


class Column(NamedTuple):
    """A column's heading, and the kind of value that decides how its cells are formatted."""

    heading: str
    kind: Kind = "text"

    @property
    def numeric(self) -> bool:
        return self.kind not in ("text", "code")

    def show(self, value: Value) -> str:
        return "-" if value is None else value if isinstance(value, str) else shown(value, self.kind)


class Table(NamedTuple):
    """Rows of unformatted values under their columns, with an optional row of totals."""

    columns: Sequence[Column]
    rows: Sequence[Sequence[Value]]
    total: Sequence[Value] | None = None

    @property
    def every_row(self) -> list[Sequence[Value]]:
        return [*self.rows, *([self.total] if self.total else [])]


def columns(spec: str) -> list[Column]:
    """Parse columns from text like "Area, Runs:count"."""
    return [Column._make(part.split(":") if ":" in part else (part, "text")) for part in spec.split(", ")]


def shown(value: float, kind: Kind) -> str:
    match kind:
        case "share":  # neither 0% nor 100% comes of rounding
            return f"{min(max(value, 0.01), 0.99) if 0 < value < 1 else value:.0%}"
        case "number":
            return f"{value:z.2f}"
        case "signed":
            return f"{value:+z.2f}"
        case "clock":
            return "{}:{:02}".format(*divmod(round(value), 60))
        case _:
            return str(value)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def listed(names: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def clipped(text: str, most: int) -> str:
    """The text on one line, cut at a space if it has one near the limit."""
    line = " ".join(text.split())
    if len(line) <= most:
        return line
    space = line.rfind(" ", most // 2, most)
    return line[: space if space > 0 else most - 1].rstrip(",;:") + "…"


def wrapped(text: str, bullet: str) -> str:
    """For a terminal, with its later lines under the first."""
    indent = " " * len(bullet)
    return textwrap.fill(text, _LINE, initial_indent=bullet, subsequent_indent=indent, break_on_hyphens=False)


def as_text(table: Table) -> str:
    lines = [[column.heading for column in table.columns]]
    lines += [[c.show(value) for c, value in zip(table.columns, row, strict=True)] for row in table.every_row]
    widths = [max(map(_width, cells)) for cells in zip(*lines, strict=True)]

    def padded(cell: str, column: Column, width: int) -> str:
        room = " " * (width - _width(cell))
        return room + cell if column.numeric else cell + room

    return "\n".join("  ".join(map(padded, line, table.columns, widths)).rstrip() for line in lines)


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") - bool(unicodedata.combining(c)) for c in text)


def as_csv(table: Table) -> bytes:
    """The table as CSV, with a byte-order mark, without which Excel misreads every script but English."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_escape_formula(column.heading.lower().replace(" ", "_")) for column in table.columns)
    writer.writerows(map(_escape_formula, row) for row in table.rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _escape_formula(value: Value) -> Value:
    if isinstance(value, str):
        return _FORMULA.sub(r"\1'", value)
    return round(value, 4) + 0.0 if isinstance(value, float) else value
