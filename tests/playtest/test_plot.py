from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.cli import main
from game.pack.load import load_pack, load_sources
from game.playtest.plot import reach_plot
from game.puzzle import expressive_range
from game.puzzle.search import plan_run

CASES = Path(__file__).parent.parent / "cases"
PACK = """
items: {ore: {}, key: {spawnable: false}, door: {spawnable: false}}
rules:
  dig: {inputs: [ore], outputs: [key], affect: [0.5, 0]}
  beg: {inputs: [ore], outputs: [key], affect: [-0.5, 0]}
  open: {inputs: [door, key], outputs: [door: {open: true}], affect: [0, 0.5]}
areas:
  hall: {goal: {door: {open: true}}, scene: [door], %s}
"""


def plot(pack, **options):
    return ElementTree.fromstring(reach_plot(list(plan_run(pack, seed=1, **options)), 1))


def hall(keys, **options):
    return plot(load_sources({"p.yaml": PACK % keys}), **options)


def marks(svg, name):
    return svg.findall(f".//*[@class='area']//*[@class='{name}']")


def words(svg):
    return " ".join(" ".join(svg.itertext()).split())


def test_marks_stand_where_their_affect_is():
    svg = hall("target: [0.5, 0.5], tolerance: 0.2")
    ring = marks(svg, "target")[0][0]
    assert [float(ring.get(name)) for name in ("cx", "cy", "r")] == [360, 120, 48]
    assert marks(svg, "trail")[0].get("points") == "240,240 360,240 360,120"
    assert marks(svg, "ends")[0].get("d") == "M120 120h.01M360 120h.01"
    assert [rule.text for rule in marks(svg, "rule")] == ["open", "dig"]
    assert "complete: 2 puzzles, covering 6% of the plane" in words(svg)
    assert not marks(svg, "miss")
    assert not marks(svg, "asked")


def test_a_miss_says_what_would_help():
    svg = hall("target: [0.5, -0.5]")
    assert marks(svg, "miss")
    assert "proved out of reach" in words(svg)
    assert "no rule here lowers arousal enough; 1.00 short" in words(svg)


def test_a_baseline_that_misses_does_not_blame_the_pack():
    assert "Another puzzle hits" in words(plot(load_pack(CASES / "greedy_trap.yaml"), strategy="greedy"))


@pytest.mark.parametrize("path", ["direct", "curve", "zigzag", "{through: [calm]}"])
def test_an_asked_path_is_drawn_with_its_fit(path):
    svg = hall(f"target: [0.5, 0.5], path: {path}")
    spots = marks(svg, "asked")[0].get("points").split()
    assert (spots[0], spots[-1]) == ("240,240", "360,120")
    assert (len(spots) == 2) == (path == "direct")
    assert ": fit " in words(svg)


def test_a_bounded_survey_is_called_a_sample(monkeypatch):
    survey_job = expressive_range.survey_job
    monkeypatch.setattr(expressive_range, "survey_job", lambda problem, _limit: survey_job(problem, 2))
    assert "sampled: 2 puzzles, covering at least" in words(hall("target: [0.5, 0.5]"))


def test_no_target_and_no_steps():
    svg = plot(load_sources({"p.yaml": "items: {key: {}}\nareas: {hall: {goal: key, scene: [key]}}"}))
    assert not marks(svg, "target")
    assert "no target" in words(svg)
    assert "The goal holds on arrival" in words(svg)


def test_a_designers_text_stays_text():
    source = (PACK % 'name: "<b>Hall</b> & \\x01 зал"').replace("dig:", '"<script>":')
    svg = plot(load_sources({"p.yaml": source.replace("beg:", '"<script/>":') + 'title: "]]></title>"'}))
    assert "<b>Hall</b> & зал" in words(svg)
    assert "]]></title>" in words(svg)
    assert marks(svg, "rule")[1].text.startswith("<script")


def test_generate_draws_every_area(tmp_path):
    file = tmp_path / "plots" / "reach.svg"
    assert main(["generate", "--pack", str(CASES / "carried.yaml"), "--plot", str(file)]) == 0
    assert len(marks(ElementTree.parse(file).getroot(), "trail")) == 2
