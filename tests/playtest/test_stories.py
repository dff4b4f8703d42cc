"""`playtest` over several arcs, and `--compare`."""

import json
import shlex

import pytest

from game.cli import main
from game.pack.load import load_sources
from game.playtest.comparison.changes import RunPair, changes_in
from game.playtest.comparison.retelling import side_by_side
from game.playtest.comparison.traits import Trait
from game.playtest.trials.playtest import every_arc
from game.playtest.trials.story import ToldPassage
from game.playtest.trials.trial import TrialResult
from game.streams import stream
from tests.playtest.test_playtest import ROOT, Page, playtest, sheet

__all__ = ["playtest"]

FAWN = (ROOT / "tests" / "puzzles" / "outcomes.yaml").read_text() + (
    "  '<b>/far': {glade: [0.5, -0.9]}\n"
    "offered_arcs: [glad]\n"
    "ending: [{when: [fawn: {dead: true}], say: You walk home alone.}, She follows you home.]\n"
)


@pytest.fixture
def compare(playtest, tmp_path):
    def run(new, *words, runs=1, arc="glad"):
        (older := tmp_path / "older.yaml").write_text(FAWN)
        options = "--compare", older, "--persona", "direct", "--runs", runs, "--arc", arc
        return playtest(new, *options, *words).out.splitlines()[2:]

    return run


def test_all_means_the_arcs_that_a_pack_writes_or_offers():
    def arcs(text):
        return every_arc(load_sources({"p.yaml": text}, None))

    assert arcs(FAWN.replace("[glad]", "[icarus]")) == ["glad", "grief", "<b>/far", "icarus"]
    assert len(arcs(FAWN.replace("offered_arcs: [glad]", ""))) == 3 + 9
    assert arcs(FAWN[: FAWN.index("\narcs:")] + "\noffered_arcs: []") == [None]


def test_arcs_are_ranked_and_a_weak_spot_leads_to_its_run(playtest, tmp_path, capsys):
    out, words = tmp_path / "out", ("--persona", "direct", "--runs", 1)
    text, errors = playtest(FAWN, "--arc", "all", *words, "--out", out, "--hit-rate", "60%", status=1)
    assert "The weakest of 3 arcs is <b>/far." in text and "(too unpleasant and stirred)" in text
    assert errors == "--strict: arc <b>/far: 0 of 1 areas on target is below 60%\n"
    assert [row["score"] for row in sheet(out, "ranking")] == ["0", "100", "100"]
    assert "b" not in Page(out).tags
    assert [row["arc"] for row in sheet(out, "areas")] == ["glad", "grief", "<b>/far"]
    assert [row["ending"] for row in sheet(out, "endings")][1] == "“You walk home alone.”"

    spot = sheet(out, "weak-spots")[0]
    assert main([*shlex.split(spot["command"])[1:], "--json"]) == 0
    story = json.loads(capsys.readouterr().out)
    assert (story["arc"], story["areas"][0]["hit"]) == ("<b>/far", False)
    name, _, place = next(link for link in Page(out).links if link[0] != "#").partition("#")
    assert place in Page(out, name).ids and story["moments"][-1]["text"] in Page(out, name).texts

    (mine := out / "report-story-of-mine.html").write_text("kept")
    playtest(FAWN, "--arc", "glad", *words, "--out", out)
    assert mine.exists() and not (out / name).exists()


def test_each_line_names_its_arc_and_an_arc_may_be_called_all(playtest):
    def arcs(text, *words):
        return [
            json.loads(it)["arc"] for it in playtest(text, "--runs", 1, "--json", *words).out.splitlines()
        ]

    assert arcs(FAWN, "--arc", "grief", "--arc", "glad", "--arc", "grief") == ["grief", "glad"]
    assert arcs(FAWN.replace("  grief:", "  all:"), "--arc", "all") == ["all"]
    assert "no arc is called 'greif'" in playtest(FAWN, "--arc", "all", "--arc", "greif", status=2).err


def test_movement_is_shared_between_deeds_and_drift(playtest, tmp_path):
    playtest(FAWN + "drift: {half_life: 3600, fade: 0.5}\n", "--arc", "glad", "--runs", 1, "--out", tmp_path)
    (row,) = sheet(tmp_path, "story")
    herb, dose = abs(0.1 + 0.05j), abs(0.4 + 0.25j)
    assert float(row["drift"]) == pytest.approx(herb / 2 / (1.5 * herb + dose), abs=0.005)


def test_an_edit_leads_the_comparison_with_what_it_did(compare, tmp_path):
    new = FAWN.replace("[0.4, 0.25]", "[-0.9, 0.25]").replace("You tip her", "You roll her")
    lines = compare(new, "--out", tmp_path / "out", runs=6)
    assert lines[0].startswith("The valence of dose_fawn/springs_up went from +0.40 to -0.90: ")
    assert "dose_fawn/springs_up happens in 0 of 6 stories, down from 6" in lines[0]
    assert "- The text of roll_fawn was changed, but no run met it." in lines
    assert {"  - She follows you home.", "  + You walk home alone."} <= set(lines)
    endings = [row for row in sheet(tmp_path / "out", "changes") if row["kind"] == "ending"]
    assert [(row["after"], row["real"], row["edit"]) for row in endings] == [
        ("0", "1", "dose_fawn"),
        ("6", "1", "dose_fawn"),
    ]
    assert "She cannot swallow." in Page(tmp_path / "out").texts


@pytest.mark.parametrize(
    ("old", "new", "headline"),
    [
        ("[0.4, 0.25]", "[0.40, .25]", "Nothing changed"),
        ("follows you home", "trots you home", "Only the words changed"),
        ("  dose_fawn:", "  cure:\n    formerly: [dose_fawn]", "No story changed"),
        ("springs_up: {", "rallies: {formerly: [dose_fawn/springs_up], ", "No story changed"),
        ("      fresh:", "      #", "The outcome pick_herb/fresh was removed: pick_herb/fresh happens in 0"),
        ("glad: {glade: [0.5, 0.3]}", "glad: {glade: sad}", "The target of glade in arc glad went from"),
    ],
)
def test_each_kind_of_edit_is_told_for_what_it_is(compare, old, new, headline):
    assert old in FAWN
    assert compare(FAWN.replace(old, new))[0].startswith(headline)


def test_an_arc_that_is_new_is_ranked_but_not_compared(compare):
    lines = compare(FAWN.replace("  grief:", "  fresh: {glade: calm}\n  grief:"), arc="all")
    assert "- The arc fresh was added, but it was not played in both versions." in lines
    assert any(line.startswith("The weakest of 4 arcs") for line in lines)


def _pair(arc, had, has):
    run = TrialResult(1, "direct", True, (), (), (), {}, arc=arc)
    return RunPair(run, run, *({Trait("deed", str(it)): "" for it in side} for side in (had, has)))


def test_among_hundreds_of_chance_differences_only_the_real_one_is_found():
    chance = stream(1, "test")

    def deeds():
        return [deed for deed in range(300) if chance.random() < 0.4]

    pairs = [_pair(None, [*deeds(), *["heal"] * (seed < 20)], deeds()) for seed in range(40)]
    assert [it.trait.id for it in changes_in(pairs, lambda trait: False) if it.real] == ["heal"]


def test_opposite_changes_in_two_arcs_do_not_cancel():
    pairs = [_pair(*each) for each in [("rise", ["heal"], []), ("fall", [], ["heal"])] for _ in range(8)]
    found = [(it.arc, it.net, it.real) for it in changes_in(pairs, lambda trait: True)]
    assert found == [("rise", -8, True), ("fall", 8, True)]


def test_a_deed_stands_beside_itself_though_its_turn_has_moved():
    def told(*deeds):
        return [ToldPassage("glade", "action", rule, text) for rule, text in deeds]

    before, after = (
        told(("a", "She is well."), ("b", "Rain."), ("c", "Gone.")),
        told(("b", "Rain."), ("a", "She is ill.")),
    )
    pairs = side_by_side(before, after)["glade"]
    assert [tuple(it and it.rule for it in pair) for pair in pairs] == [("b", "b"), ("c", None), ("a", "a")]
    assert pairs[-1].marked[1] == [("She is ", False), ("ill", True), (".", False)]


def test_the_control_has_no_score_and_does_not_raise_the_hit_rate(playtest, tmp_path):
    out, words = tmp_path / "out", ("--persona", "direct", "--runs", 1, "--arc", "no_targets")
    text = playtest(FAWN, *words, "--arc", "<b>/far", "--out", out).out
    assert "Beside the control, <b>/far scores 0 of 100." in text and "Bots ended 0% of areas" in text
    assert "could be weaker" not in text
    assert [(row["score"], row["on_target"]) for row in sheet(out, "ranking")] == [("0", "0.0"), ("", "")]
    assert "neither hit nor miss" in playtest(FAWN, *words, "--out", out).out
    assert "None" not in (out / "report.html").read_text(encoding="utf-8")


def test_offered_arcs_is_advised_only_to_a_pack_without_it(playtest):
    words = "--persona", "direct", "--runs", 1, "--arc", "glad", "--arc", "freytag"
    assert "set `offered_arcs`" not in playtest(FAWN, *words).out
    assert "set `offered_arcs`" in playtest(FAWN.replace("offered_arcs: [glad]", ""), *words).out
