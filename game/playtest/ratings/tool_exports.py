"""The files that the annotation tools DARMA, CARMA and PAGAN export."""

from collections.abc import Mapping, Sequence
from itertools import islice

from game.pack.diagnostics import shown
from game.playtest.ratings import cells, sheet
from game.playtest.ratings.axis_labels import Direction, axis_named, direction_of
from game.playtest.ratings.cells import Scale
from game.playtest.ratings.rated_run import AXES
from game.playtest.ratings.sheet import LineError, RatingSheet, Reading, SheetRow, Trace, on_line

_ASK = "say which with --axis valence or --axis arousal"
_PAGAN = ("videotime", "value", "participant", "sessionid", "originalname")
_NO_SAMPLE = (*sheet.NO_ANSWER, "nan")


def read_export(text: str, given: Direction | None) -> RatingSheet | None:
    """None if no tool wrote it. Raises LineError."""
    for delimiter in sheet.DELIMITERS:
        for index, row in enumerate(islice(sheet.rows_of(text, delimiter), sheet.MOST_TITLE_ROWS)):
            if set(_PAGAN[:3]) <= {cell.casefold() for cell in row.cells}:
                return _pagan(row, list(sheet.rows_of(text, delimiter))[index + 1 :], given)
            if index and len(row.cells) > 1 and set(row.cells[0]) == {"%"}:
                rows = list(sheet.rows_of(text, delimiter))
                return _slider(rows[: index - 1], rows[index - 1], rows[index + 1 :], given)
    return None


def _slider(
    titles: Sequence[SheetRow], header: SheetRow, rows: Sequence[SheetRow], given: Direction | None
) -> RatingSheet:
    """DARMA and CARMA have a row for each setting, the header, a row of percent signs and the samples."""
    settings = {row[0].casefold(): SheetRow(line, [*row[1:], ""]) for line, row in titles}
    if "magnitude" in settings:
        size = _setting(settings, "Magnitude", header)
        scale, (columns, notes) = Scale(-size, size), _darma_columns(header)
    else:
        scale = Scale(*(_setting(settings, name, header) for name in ("Minimum Value", "Maximum Value")))
        columns, notes = _carma_column(settings, header, given)
    if scale.low >= scale.high:
        raise LineError(header.line, f"the scale above, {scale}, must run from low to high")
    readings: list[Reading] = []
    for line, (time, *row) in _samples(header, rows, list(columns)):
        values = {}
        for (axis, sign), cell in zip(columns.values(), row, strict=True):
            with on_line(line, AXES[axis]):
                values[axis] = sign * scale.on_plane(cells.number(cell))
        with on_line(line, "time"):
            sheet.append_in_order(
                readings, Reading(line, sheet.felt_of(values), cells.seconds(time, 1)), time
            )
    video = settings["multimedia file"].cells[0] if "multimedia file" in settings else ""
    return RatingSheet([Trace(readings, video=video)], notes)


def _setting(settings: Mapping[str, SheetRow], name: str, header: SheetRow) -> float:
    if (row := settings.get(name.casefold())) is None:
        raise LineError(
            header.line,
            "no row above gives the scale: DARMA's Magnitude, or CARMA's Minimum and Maximum Value",
        )
    with on_line(row.line, name):
        return cells.number(row.cells[0])


def _darma_columns(header: SheetRow) -> tuple[dict[int, Direction], list[str]]:
    headings = dict(enumerate(header.cells[1:3], 1))
    columns = {at: Direction(axis) for at, it in headings.items() if (axis := axis_named(it)) is not None}
    if not columns or len(set(columns.values())) < len(columns):
        both = " and ".join(f"'{shown(it)}'" for it in headings.values())
        raise LineError(header.line, f"which of {both} is valence, and which arousal? Name them so here")
    unused = (it for at, it in headings.items() if at not in columns and it)
    return columns, [f"'{shown(it)}' is left out, as it is neither valence nor arousal" for it in unused]


def _carma_column(
    settings: Mapping[str, SheetRow], header: SheetRow, given: Direction | None
) -> tuple[dict[int, Direction], list[str]]:
    rows = [settings.get(name, SheetRow(header.line, [""])) for name in ("lower label", "upper label")]
    lower, upper = (row.cells[0] for row in rows)
    labels, named = f"'{shown(lower)}' to '{shown(upper)}'", axis_named(" ".join(header.cells[1:2]))
    direction = direction_of(lower, upper, given or (None if named is None else Direction(named)))
    if direction is None:
        raise LineError(rows[0].line, f"is {labels} valence or arousal? The labels do not tell; {_ASK}")
    despite = f", and not as {given}" if given and given != direction else ""
    return {1: direction}, [f"{labels} is read as {direction}{despite}"]


def _samples(
    header: SheetRow, rows: Sequence[SheetRow], columns: Sequence[int], time: int = 0
) -> list[SheetRow]:
    """The time and these columns. A tool writes NaN where it took no sample."""
    found = sheet.picked(header, rows, [time, *columns])
    samples = [row for row in found if any(cell.casefold() not in _NO_SAMPLE for cell in row.cells[1:])]
    if not samples:
        raise LineError(header.line, "there are no ratings under this header")
    sheet.require_one_decimal_mark(samples)
    return samples


def _pagan(header: SheetRow, rows: Sequence[SheetRow], given: Direction | None) -> RatingSheet:
    """A trace for each participant, session and video."""
    if given is None:
        raise LineError(header.line, f"is this valence or arousal? PAGAN's files do not tell; {_ASK}")
    names = [cell.casefold() for cell in header.cells]
    time, value, *others = (names.index(name) if name in names else len(names) for name in _PAGAN)
    about = dict(sheet.picked(header, rows, others))
    found: dict[tuple[str, ...], list[Reading]] = {}
    for line, (when, level) in _samples(header, rows, [value], time):
        if not about[line][0]:
            raise LineError(line, "Participant: the cell is empty")
        with on_line(line, "VideoTime"):
            seconds = cells.seconds(when, 0.001)
        with on_line(line, "Value"):
            felt = sheet.felt_of({given.axis: given.sign * cells.number(level)})
        found.setdefault(tuple(about[line]), []).append(Reading(line, felt, seconds))
    return RatingSheet(
        [
            Trace(sorted(readings, key=lambda it: it.seconds), rater, True, video)
            for (rater, _, video), readings in found.items()
        ]
    )
