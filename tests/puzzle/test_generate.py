import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"


def generate(capsys, pack, *flags):
    status = main(["generate", "--pack", str(CASES / pack), *flags])
    return status, *capsys.readouterr()


@pytest.mark.parametrize("case", sorted(path.name for path in CASES.glob("*.yaml")))
def test_each_case_gives_the_answer_in_its_header(case, capsys):
    verdict, rest = re.search(r"# expect: (\w+) (.*)", (CASES / case).read_text()).groups()
    status, out, err = generate(capsys, case, "--json", "--runs", "12")
    if verdict == "refused":
        assert (status, out) == (2, "")
        assert re.search(rf"{case}:\d+: .* {rest} cannot be had", err)
        return
    assert status == 0
    runs = [json.loads(line) for line in out.splitlines()]
    assert [run["seed"] for run in runs] == list(range(1, 13))
    for run in runs:
        rules = [{step["rule"] for step in area["steps"]} for area in run["areas"]]
        assert rules == [set(names.split(", ")) for names in re.findall(r"\[(.*?)\]", rest)]
        assert all(area["hit"] == (verdict == "hit") for area in run["areas"])
        if verdict == "miss":
            assert run["areas"][0]["miss"] == pytest.approx(float(rest.split()[0]))
    assert ("misses its target" in err) == (verdict == "miss")


def test_json_follows_things_into_the_next_area(capsys):
    _, out, _ = generate(capsys, "carried.yaml", "--json", "--timing")
    shrine, barn = json.loads(out)["areas"]
    assert barn["start"] == shrine["predicted"] == [0.4, 0.2]
    assert {(thing["id"], thing["source"]) for thing in barn["things"]} == {
        ("lantern#1", "carried"),
        ("owl#1", "scene"),
    }
    assert barn["steps"] == [
        {"rule": "calm_owl", "inputs": ["owl#1", "lantern#1", "player"], "outputs": ["owl#1", "lantern#1"]}
    ]
    assert barn["search_ms"] > 0


def test_a_miss_says_what_would_help_and_fails_strict(capsys):
    status, _, err = generate(capsys, "out_of_reach.yaml", "--strict")
    assert status == 1
    assert "proved out of reach" in err
    assert "no rule here lowers arousal enough; 0.40 short" in err


def test_a_plot_is_not_written_under_the_name_of_another_format(capsys, tmp_path):
    status, _, err = generate(capsys, "carried.yaml", "--plot", str(tmp_path / "reach.png"))
    assert status == 2
    assert "end its name with .svg" in err
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(("stray", "advised"), [(str(CASES / "carried.yaml"), True), ("--bogus", False)])
def test_a_pack_named_without_its_option_is_pointed_to_it(capsys, stray, advised):
    with pytest.raises(SystemExit, match="2"):
        main(["generate", stray])
    err = capsys.readouterr().err
    assert "usage: moodwright generate" in err
    assert (f"write --pack {stray}" in err) == advised


def test_greedy_falls_into_the_trap(capsys):
    _, out, err = generate(capsys, "greedy_trap.yaml", "--strategy", "greedy")
    assert re.search(r"2\. feast .*\n  `- 1\. empty_snare", out)
    assert "best found" in err


def test_an_unknown_arc_is_refused_with_the_nearest(capsys):
    status, _, err = generate(capsys, "glade.yaml", "--arc", "tragady")
    assert status == 2
    assert "did you mean 'tragedy'" in err


def test_a_seed_gives_the_same_bytes_under_any_hash_seed(tmp_path):
    command = [sys.executable, ROOT / "main.py", "generate", "--json", "--arc", "icarus", "--area", "chapel"]
    outputs = {
        subprocess.check_output(command, cwd=tmp_path, env={**os.environ, "PYTHONHASHSEED": salt})
        for salt in ("1", "2")
    }
    assert len(outputs) == 1
