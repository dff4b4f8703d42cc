"""Conditions, participants' files and annotation tools' exports in the report. The ratings are made up."""

import csv
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from game.cli import main
from game.pack.load import load_pack
from game.playtest.analysis.intervals import difference_interval, mean_interval, t_quantile
from game.playtest.analysis.permutation import holm, lines_test, sign_flip_test
from game.playtest.bots import DirectBot, play_out
from game.playtest.ratings.people import read_people
from game.playtest.ratings.rated_run import RuleApplied
from game.playtest.ratings.store import Answer, RatingStore
from game.playtest.ratings.video_clock import write_clock
from game.playtest.study import results
from game.playtest.study.results import Response, Results
from game.sim.events import AreaLeft
from game.storage.session import Session

EXPORTS = Path(__file__).parents[1] / "faults" / "ratings"
WALK = """\
title: Walk
items: {bell: {spawnable: false}, oar: {spawnable: false}}
rules:
  ring: {inputs: [bell], outputs: [bell: {rung: true}], affect: [0.5, 0.25], text: "=Ding"}
  row: {inputs: [oar], outputs: [oar: {wet: true}], affect: [-0.75, 0.25], text: Splash}
areas:
  glade: {goal: {bell: {rung: true}}, scene: [bell], map: "TTTTTTT\\nT@...*T\\nT.....>\\nTTTTTTT"}
  ferry: {goal: {oar: {wet: true}}, scene: [oar], map: "TTTTTTT\\nT@...*T\\nT.....>\\nTTTTTTT"}
arcs:
  fall: {glade: [0.5, 0], ferry: [-0.5, 0]}
  rise: {glade: [-0.5, 0], ferry: [0.5, 0]}
"""
HOSTILE = "=1+1 <script>alert(1)</script>\x1b[2J"


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """A folder with the pack and a recording of each arc, and the moments at which each would be rated."""
    folder, moments = tmp_path_factory.mktemp("walk"), {}
    (folder / "walk.yaml").write_text(WALK)
    for arc in ("fall", "rise", "no_targets"):
        session = Session(load_pack(folder / "walk.yaml"), folder / f"{arc}.jsonl")
        run = session.start(seed=1, arc=arc)
        asked = moments[arc] = [(0, "baseline", "glade", run.affect)]
        run.listeners.append(
            lambda it, run=run, asked=asked: (
                isinstance(it, AreaLeft) and asked.append((run.ticks, "area", it.area, run.affect))
            )
        )
        play_out(run, DirectBot())
        session.close()
    return folder, moments


@pytest.fixture
def rated(runs, tmp_path):
    def write(name, arc, valences=(), rater=None):
        path = tmp_path / f"{name}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        book = RatingStore(shutil.copy(runs[0] / f"{arc}.jsonl", path), rater)
        for moment, valence in zip(runs[1][arc], valences, strict=False):
            book.note(Answer(*moment, (valence, 5)))
        return path

    return write


@pytest.fixture
def sent(rated, tmp_path):
    def write(code, condition, arc, valences, *, name=None, study="Study", digest="d", **more):
        folder = rated(f".parts/{name or code}/run", arc, valences, code).parent
        head = (
            "results",
            1,
            study,
            digest,
            code,
            condition,
            ("sad", "glad", "control"),
            arc == "no_targets",
            1,
        )
        results.FORMAT.write(folder / results.ANSWERS, Results(*head, **{"finished": True} | more))
        results.write_results(folder, tmp_path / f"{name or code}.zip")

    return write


@pytest.fixture
def report(runs, tmp_path, capsys):
    def run(*words, status=0, command=("playtest", "--out", tmp_path / ".out", "--humans")):
        words = *command, tmp_path, *words, "--pack", runs[0] / "walk.yaml", "--jobs", 1
        assert main(list(map(str, words))) == status
        return capsys.readouterr()

    return run


def sheet(folder, name):
    with (folder / ".out" / f"report-{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_intervals_and_tests_give_the_textbook_figures():
    assert [t_quantile(it) for it in (1, 4, 29)] == pytest.approx([12.706, 2.776, 2.045], abs=2e-3)
    a, b, gap = np.array([1.0, 2, 3, 4, 5]), np.array([2.0, 2, 5, 5, 6]), np.full(5, np.nan)
    assert mean_interval(a) == pytest.approx((3, 1.963, 5), abs=1e-3)
    assert difference_interval(a, b) == pytest.approx((-1, 0.878, 5), abs=1e-3)
    assert difference_interval(np.r_[a, gap], np.r_[gap, b]) == pytest.approx((-1, 2.54, 10), abs=0.01)
    assert sign_flip_test(a) == pytest.approx(2 / 32, abs=0.006)
    assert holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


def test_people_in_both_conditions_are_compared_with_themselves():
    rng = np.random.default_rng(1)
    first = rng.normal(0, 1, (10, 1)) + rng.normal(0, 0.02, (10, 4))
    second, nobody = first + 0.1 + rng.normal(0, 0.02, (10, 4)), np.full((10, 4), np.nan)
    assert lines_test(first, second, np.ones(4)) < 0.01
    assert lines_test(np.r_[first, nobody], np.r_[nobody, second], np.ones(4)) > 0.5


def test_a_rise_and_a_fall_with_one_mean_are_kept_apart_and_found_to_differ(sent, report, tmp_path):
    for n in range(6):
        answers = (
            Response("moved", "Moved?", "after", None, 999, 2 + n % 2, "scale"),
            Response("again", "Again?", "area", "glade", 9, "yes" if n else None, "choice", ("yes", "no")),
            Response("why", "Why?", "after", None, 999, HOSTILE, "words"),
        )
        sent(f"S{n}", "sad", "fall", (5, 7 + n % 2, 3 - n % 2), responses=answers)
        sent(f"G{n}", "glad", "rise", (5, 3 - n % 2, 7 + n % 2))
    sent("C0", "control", "no_targets", (5, 5), finished=False)
    out = report().out
    assert "'sad' and 'glad' differ (p = 0.0" in out
    assert "corrected for 3 comparisons" in out
    assert "In 'sad' (6 people) what was felt follows the target" in out
    assert "did not finish: C0 (control)" in out
    assert "\x1b" not in out
    lines = {(it["condition"], it["area"]): it for it in sheet(tmp_path, "lines") if it["axis"] == "valence"}
    assert [(lines[it, "ferry"]["felt"], lines[it, "ferry"]["target"]) for it in ("sad", "glad")] == [
        ("-0.625", "-0.5"),
        ("0.625", "0.5"),
    ]
    assert (lines["control", "glade"]["target"], lines["control", "glade"]["felt_low"]) == ("", "")
    assert [it["verdict"] for it in sheet(tmp_path, "comparisons")] == ["differ", "too few", "too few"]
    moved, again, _ = sheet(tmp_path, "answers")
    assert (moved["mean"], again["answer"], again["people"], again["skipped"]) == ("2.5", "yes", "5", "1")
    rows = [it for it in sheet(tmp_path, "tidy") if it["participant"] == "S0"]
    assert [(it["kind"], it["area"]) for it in rows if it["kind"] in ("action", "rating")] == [
        ("rating", "glade"),
        *((kind, area) for area in ("glade", "ferry") for kind in ("action", "rating")),
    ]
    assert {"'=Ding", "Splash"} <= {it["text"] for it in rows}
    assert rows[-1]["answer"] == f"'{HOSTILE}"
    page = (tmp_path / ".out" / "report.html").read_text(encoding="utf-8")
    assert "<script" not in page
    assert "&lt;script&gt;alert" in page


def test_an_open_question_says_how_many_more_people_and_one_rater_is_one_person(rated, report, tmp_path):
    for n, valence in enumerate((3, 5, 6, 8, 4)):
        rated(f"f{n}", "fall", (5, valence, valence), f"f{min(n, 3)}")
        rated(f"r{n}", "rise", (4, valence, 10 - valence))
    assert "may or may not differ" in report().out
    (pair,) = sheet(tmp_path, "comparisons")
    assert (pair["people_in_first"], pair["people_in_second"], pair["to_find"]) == ("4", "5", "0.25")
    assert 20 < int(pair["more_in_each"]) < 500


def test_mixed_files_are_noted_and_never_pooled_across_studies(sent, rated, report, tmp_path):
    sent("A", "sad", "fall", (5, 7, 3))
    sent("A", "sad", "fall", (5, 7), name="A again", finished=False)
    sent("B", "sad", "fall", (5, 6, 3), digest="later")
    sent("A", "sad", "rise", (5, 3, 7), name="other", study="Other")
    rated("ann", "fall", (5, 6, 4))
    shutil.copytree(tmp_path / ".parts" / "B", tmp_path / "unzipped")
    (tmp_path / "cut.zip").write_bytes(b"PK")
    out, err = report()
    for words in ("of 2 studies", "2 versions", "more than one file: A (Study)", "not of a study"):
        assert words in out
    assert "it is a copy of" in err
    assert "cut.zip" in err
    assert {(it["condition"], it["people"]) for it in sheet(tmp_path, "lines")} == {
        ("sad (Other)", "1"),
        ("sad (Study)", "2"),
        ("fall", "1"),
    }
    assert json.loads(report("--json", "--arc", "fall", command=["calibrate"]).out)["players"] == 3


def test_filters_are_obeyed(sent, rated, report):
    sent("A", "sad", "fall", (5, 7, 3))
    rated("ann", "rise", (5, 3, 7))
    for words, kept in ((("--arc", "rise"), ("rise", "rise")), (("--condition", "sad"), ("fall", "sad"))):
        out, err = report("--json", *words)
        assert [(it["arc"], it["condition"]) for it in map(json.loads, out.splitlines())] == [kept]
        assert f"{words[0]}: left out 1 of 2 recordings" in err
    assert "No recording is left" in report("--seed", 2, status=2).err
    assert "begun in 'glade'" in report("--area", "ferry", status=2).err
    assert "There are: sad; rise" in report("--condition", "happy", status=2).err


def test_one_axis_is_never_padded_and_unbounded_ratings_have_no_level(rated, report, tmp_path):
    rated("run", "fall")
    for name in ("carma", "pagan"):
        shutil.copy(EXPORTS / f"{name}.csv", tmp_path / f"run.{name}.csv")
    assert "--axis" in report(status=2).err
    carma, p1, p2 = map(json.loads, report("--json", "--axis", "valence").out.splitlines())
    assert [it["participant"] for it in (carma, p1, p2)] == ["carma", "P1", "P2"]
    assert (carma["ratings"]["lean"][1], carma["ratings"]["direction"][1]) == (None, None)
    assert (p1["ratings"]["error"], p1["ratings"]["lean"]) == (None, [None, None])
    rows = [it for it in sheet(tmp_path, "tidy") if it["kind"] == "rating"]
    assert (len(rows), sum(bool(it["felt_valence"]) for it in rows)) == (96, 16)
    assert not any(it["felt_arousal"] for it in rows + sheet(tmp_path, "ratings"))
    assert ">arousal<" not in (tmp_path / ".out" / "report.html").read_text(encoding="utf-8")


def test_calibration_leaves_an_unrated_axis_alone(rated, report, tmp_path):
    rated("run", "fall")
    for n in range(5):
        (tmp_path / f"run.{n}.csv").write_text("area,valence (1-9)\nbaseline,5\nGlade,3\nferry,1\n")
    shutil.copy(EXPORTS / "pagan.csv", tmp_path / "run.arousal.csv")
    out, err = report("--json", command=["calibrate"])
    ring = json.loads(out)["rules"][0]
    assert (ring["players"], ring["fitted"][1], ring["margin"][1]) == (5, None, None)
    assert ring["fitted"][0] < 0
    assert "unbounded ratings cannot size a delta: P1, P2" in err


def test_a_rating_made_while_a_video_shows_a_deed_comes_after_that_deed(runs, rated, tmp_path):
    path, pack = rated("run", "fall"), load_pack(runs[0] / "walk.yaml")
    deed = next(
        it.tick for it in read_people(pack, [path])[0][0].rated.moments if isinstance(it, RuleApplied)
    )
    write_clock(path, Path("run.mp4"), [(0, 0), (60, 0), (61, deed), (70, deed), (71, deed + 5)])
    (tmp_path / "run.csv").write_text("time,valence\n30,-0.5\n60.99,0\n61,0.5\n69,1\n")
    (person,), notes = read_people(pack, [path])
    assert [(it.rating.tick, it.rating.modelled.valence) for it in person.rated.samples] == [
        (0, 0),
        (deed - 1, 0),
        (deed, 500_000),
        (deed, 500_000),
    ]
    assert "those of the video run.mp4" in notes[-1]


def test_a_sentence_counts_only_the_people_behind_its_figures(rated, report, tmp_path):
    rated("run", "fall", (5, 7, 3))
    rows = (f"run,P,P1,S1,0,{ms},{ms // 100}" for ms in range(100, 2000, 100))
    header = (EXPORTS / "pagan.csv").read_text().splitlines()[0]
    (tmp_path / "run.x.valence.csv").write_text("\n".join([header, *rows]))
    assert "In 'fall' (1 person) what was felt lies" in report().out


def test_a_participants_file_that_cannot_be_opened_is_left_out_with_a_note(sent, report, tmp_path):
    for code in "ABC":
        sent(code, "sad", "fall", (5, 7, 3))
    data = (tmp_path / "B.zip").read_bytes()
    (tmp_path / "B.zip").write_bytes(data[:60] + bytes(20) + data[80:])
    shutil.make_archive(tmp_path / "download", "zip", tmp_path, "C.zip")
    (tmp_path / "C.zip").unlink()
    (shutil.copytree(tmp_path / ".parts" / "C", tmp_path / "C") / results.ANSWERS).write_text("{")
    out, err = report()
    assert "Walk: 1 recording" in out
    assert err.count("it is left out") == 3
    assert "download.zip: this zip is not a participant's file; if it holds some, unpack it" in err


def test_a_pilots_file_among_the_participants_is_pointed_out(sent, report):
    sent("pilot-7", "sad", "fall", (5, 7, 3))
    sent("pilot-sad", "sad", "fall", (5, 6, 3))
    assert "made with --pilot: pilot-sad." in report().out
