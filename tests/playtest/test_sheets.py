"""Ratings from CSV: the same ratings however a spreadsheet saved them, and refusals where it is unclear."""

from pathlib import Path

import pytest

from game.affect.plane import Point
from game.files import BadInputError
from game.playtest.ratings.axis_labels import DIRECTIONS
from game.playtest.ratings.cells import Scale
from game.playtest.ratings.csv_import import read_sheet

EXPORTS = Path(__file__).parents[1] / "faults" / "ratings"
PLAIN = "time,valence,arousal\n0,0,0.25\n12.5,-0.5,1\n90,0.75,-1\n"
MEANT = [(0, Point.of(0, 0.25)), (12.5, Point.of(-0.5, 1)), (90, Point.of(0.75, -1))]
NINE = "time,valence,arousal\n0,5,6\n12.5,3,9\n90,8,1\n"


def read(tmp_path, data, scale=None):
    path = tmp_path / "ann.csv"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return [(reading.seconds, reading.felt) for reading in read_sheet(path, scale).traces[0].readings]


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        PLAIN.replace(",", ";").replace(".", ","),
        PLAIN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        PLAIN.replace("\n", "\r").encode("utf-8-sig"),
        "sep=;\n" + PLAIN.replace(",", ";"),
        ("Zoë, players 1-9, 2024-03-05,,\n,,\n" + PLAIN + ",,\n95,,\n").encode("cp1252"),
        'Arousal , "Time (ms)",Note,Pleasure\n"0,25",0,calm,0\n1,12500,"a, b","−0,5"\n-1,90000,,"0,75"\n',
        "time;valence;arousal\n0:00;0;0,25\n00:12,5;-0,5;1\n0:01:30;0,75;-1\n",
        "Scale: 1 to 9\n" + NINE,
        "Affect Grid (1-9 scale)\n" + NINE,
        "Valence and arousal, on a scale from 1 to 9\n" + NINE,
        "scale,1,9\n" + NINE,
        "valence 1..9, arousal 1..9\n" + NINE,
        NINE.replace("valence,arousal", "Valence (1–9),Arousal [1-9]"),
        "t,valence (-4 to +4),arousal (0..100)\n0,0,62.5\n12.5,-2,100\n90,3,0\n",
    ],
)
def test_reads_what_was_meant(tmp_path, data):
    assert read(tmp_path, data) == MEANT


def test_the_scale_may_come_from_a_flag_but_not_contradict_the_file(tmp_path):
    assert read(tmp_path, NINE, Scale(1, 9)) == MEANT
    with pytest.raises(BadInputError, match=r"ann.csv:1: .*0\.\.10.*--scale says 1\.\.9"):
        read(tmp_path, "scale 0-10\n" + NINE, Scale(1, 9))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (NINE, ":2: .*what scale"),
        ("time,valence,arousal\n0,0.2,0.9\n", ":2: .*what scale"),
        ("scale 1-7\n" + NINE, ":4: arousal: 9 is outside the scale 1..7"),
        ("scale 9 to 1\n" + NINE, ":1: .*low to high"),
        (NINE.replace("valence", "valence (1-9)"), ":1: only one"),
        (PLAIN + "95,0,5,0,25\n", ":5: .*decimal comma"),
        ("time;valence;arousal\n1;-0,5;0\n1.200;0;0\n", ":3: .*different decimal marks"),
        ("scale 1-9\ntime;valence;arousal\n1,200;5;5\n", ":3: .*thousands"),
        (PLAIN + "30,0,0\n", ":5: time: 30 is earlier"),
        (PLAIN + "#REF!,0,0\n", ":5: time: expected seconds"),
        (PLAIN + "1:75,0,0\n", ":5: time: expected seconds"),
        (PLAIN + "95,nan,0\n", ":5: valence: expected a number"),
        (PLAIN + "95,0.5,\n", ":5: arousal: the cell is empty"),
        ("time,valence,arousal,valence 2\n0,0,0,0\n", ":1: .*could each be the valence"),
        ("0,0,0.25\n", ":1: no row names the columns"),
        ("time,valence,arousal\n", ":1: there are no ratings"),
        (b"PK\x03\x04...", ":1: this is a workbook"),
    ],
)
def test_refuses_with_the_line(tmp_path, data, message):
    with pytest.raises(BadInputError, match="ann.csv" + message):
        read(tmp_path, data)


def test_a_sheet_in_a_legacy_encoding_is_read_and_the_encoding_named(tmp_path, caplog):
    path = tmp_path / "sheet.csv"
    path.write_bytes(f"Оценки первого игрока после прохождения истории\n{PLAIN}".encode("cp1251"))
    assert [reading.seconds for reading in read_sheet(path).traces[0].readings] == [0, 12.5, 90]
    assert caplog.messages == [f"{path}: read as windows-1251; if its letters look wrong, save it as UTF-8"]


def exported(tmp_path, name, *edits, axis=None):
    text = (EXPORTS / f"{name}.csv").read_text()
    for old, new in edits:
        text = text.replace(old, new)
    (tmp_path / "run.csv").write_text(text)
    return read_sheet(tmp_path / "run.csv", axis=DIRECTIONS.get(axis)).traces


def test_darma_has_two_axes_by_name_on_the_scale_of_its_magnitude(tmp_path):
    (trace,) = exported(tmp_path, "darma")
    assert (len(trace.readings), trace.video) == (20, "run.mp4")
    assert trace.readings[0][1:3] == (Point.of(0.0699, 0.4987), 0.5)
    (swapped,) = exported(tmp_path, "darma", ('"Valence","Arousal"', '"Arousal","Valence"'))
    assert swapped.readings[0].felt == Point.of(0.4987, 0.0699)
    (one,) = exported(tmp_path, "darma", ("Arousal", "Dominance"), ("1,139.1", "1,NaN"))
    assert (one.readings[0].felt, len(one.readings)) == ((69_900, None), 19)
    (german,) = exported(tmp_path, "darma", (",", ";"), (".", ","), ('"', ""))
    assert german.readings == trace.readings
    with pytest.raises(BadInputError, match=r"run\.csv:4: which of 'X' and 'Y'"):
        exported(tmp_path, "darma", ("Valence", "X"), ("Arousal", "Y"))


@pytest.mark.parametrize(
    ("lower", "upper", "axis", "felt"),
    [
        ("very negative", "very positive", None, (70_000, None)),
        ("very negative", "very positive", "arousal", (70_000, None)),
        ("Pleasant", "Unpleasant", None, (-70_000, None)),
        ("calm", "excited", None, (None, 70_000)),
        ("High arousal", "Low arousal", None, (None, -70_000)),
        ("not at all", "very unpleasant", "valence", (-70_000, None)),
        ("low", "high", "arousal", (None, 70_000)),
        ("wach", "müde", "reversed-arousal", (None, -70_000)),
        ("low", "high", None, None),
        ("sad", "excited", None, None),
        ("not happy", "happy", None, None),
    ],
)
def test_carma_has_the_axis_that_its_labels_say_or_else_asks(tmp_path, lower, upper, axis, felt):
    edits = ("very negative", lower), ("very positive", upper)
    if felt is None:
        with pytest.raises(BadInputError, match=r"run\.csv:3: .*valence or arousal.*--axis"):
            exported(tmp_path, "carma", *edits)
    else:
        assert exported(tmp_path, "carma", *edits, axis=axis)[0].readings[0].felt == felt


def test_pagan_has_an_unbounded_trace_for_each_participant(tmp_path):
    with pytest.raises(BadInputError, match=r"run\.csv:1: .*--axis"):
        exported(tmp_path, "pagan")
    traces = exported(tmp_path, "pagan", axis="arousal")
    assert [(it.rater, it.unbounded, len(it.readings)) for it in traces] == [
        ("P1", True, 40),
        ("P2", True, 40),
    ]
    assert traces[0].readings[0][1:3] == ((None, 24_000_000), 0.5)


def test_a_sheet_may_be_by_area_of_one_axis_or_by_several_people(tmp_path):
    (trace,) = exported(tmp_path, "by_area")
    assert [(it.area, it.felt) for it in trace.readings] == [
        ("glade", Point.of(0.25, -0.25)),
        ("ferry", Point.of(-0.5, 0.5)),
    ]
    assert read(tmp_path, "time,arousal (1-9)\n3,9\n") == [(3, (None, 1_000_000))]
    assert read(tmp_path, "time,valence,arousal\n3,-0.5,\n") == [(3, (-500_000, None))]
    (tmp_path / "all.csv").write_text("Participant,time,valence\nann,5,-0.5\n,6,0\nbob,1,1\n")
    assert [(it.rater, len(it.readings)) for it in read_sheet(tmp_path / "all.csv").traces] == [
        ("ann", 2),
        ("bob", 1),
    ]
