"""`playtest` with bots."""

import csv
import json
import os
import shlex
import signal
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

from game.cli import main

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests" / "cases"
LADDER = (CASES / "burnt_ladder.yaml").read_text()
DIRECTED = LADDER + "director: {}\ndrift: {half_life: 60}\narcs: {up high: {yard: [0.1, 0.5]}}\n"


@pytest.fixture
def playtest(tmp_path, capsys):
    def run(text, *words, status=0):
        pack = tmp_path / "my pack.yaml"
        pack.write_text(text)
        assert main(["playtest", "--jobs", "1", "--pack", str(pack), *map(str, words)]) == status
        return capsys.readouterr()

    return run


def sheet(folder, name):
    with (folder / f"report-{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


class Page(HTMLParser):
    def __init__(self, folder, name="report.html"):
        super().__init__()
        self.tags, self.links, self.ids, self.texts = set(), [], set(), []
        self.feed((folder / name).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]
        self.ids.update(value for name, value in attrs if name == "id")

    def handle_data(self, data):
        self.texts.append(data.strip())


def test_json_is_a_line_for_each_run_whatever_the_cores(playtest, tmp_path):
    one = playtest(DIRECTED, "--runs", 5, "--seed", 7, "--json", "--out", tmp_path / "one")
    two = playtest(DIRECTED, "--runs", 5, "--seed", 7, "--json", "--out", tmp_path / "two", "--jobs", 2)
    runs = [json.loads(line) for line in one.out.splitlines()]
    assert [(run["seed"], run["arc"]) for run in runs] == [(seed, None) for seed in range(7, 12)]
    assert [run["persona"] for run in runs] == ["direct", "explorer", "reckless", "idle", "direct"]
    assert two.out == one.out
    assert two.err == f"The report is in {tmp_path / 'two' / 'report.html'}\n"  # no bar in a pipe
    for file in (tmp_path / "one").iterdir():
        assert file.read_bytes() == (tmp_path / "two" / file.name).read_bytes()


@pytest.mark.parametrize("flags", [[], ["--no-director", "--arc", "up high", "--area", "yard"]])
def test_each_worst_seed_has_a_command_that_replays_it(playtest, tmp_path, capsys, flags):
    lines = playtest(DIRECTED, "--runs", 4, "--json", "--out", tmp_path, *flags).out.splitlines()
    states = {run["seed"]: run["state"] for run in map(json.loads, lines)}
    worst = sheet(tmp_path, "worst")
    assert len(worst) == 4
    assert float(worst[0]["miss"]) == max(float(row["miss"]) for row in worst)
    for row in worst:
        assert row["command"] in Page(tmp_path).texts
        assert main([*shlex.split(row["command"])[1:], "--headless", "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["state"] == states[int(row["seed"])]


def test_the_report_blames_dead_ends_and_stands_alone(playtest, tmp_path):
    lines = playtest(DIRECTED, "--runs", 8, "--persona", "reckless", "--json", "--out", tmp_path).out
    areas = [json.loads(line)["areas"][0] for line in lines.splitlines()]
    repairs = sum(area["repairs"] for area in areas)
    assert repairs
    assert [(row["cause"], int(row["mended"])) for row in sheet(tmp_path, "dead-ends")] == [
        ("burn_ladder", repairs)
    ]
    assert float(sheet(tmp_path, "areas")[0]["on_target"]) == sum(area["hit"] for area in areas) / 8
    used = {row["rule"]: float(row["runs_used"]) for row in sheet(tmp_path, "rules")}
    assert used["climb_rope"] == sum("climb_rope" in area["rules"] for area in areas) / 8
    assert [row["director"] for row in sheet(tmp_path, "runs")] == ["on"] * 8 + ["off"] * 8

    page = Page(tmp_path)
    assert page.tags.isdisjoint({"script", "link", "img", "iframe"})
    for name, _, place in (link.partition("#") for link in page.links):
        assert place in Page(tmp_path, name or "report.html").ids
    assert any("Bots are a simulation" in text for text in page.texts)


@pytest.mark.parametrize("name", ["<b>=1+1", "=1+1", "@x;=1+1", "-2+3"])
def test_names_stay_text(playtest, tmp_path, name):
    text = LADDER.replace("climb_ladder:", f"'{name}':").replace("yard:", f"'{name}':")
    playtest(text + f"title: '{name}'\n", "--runs", 1, "--out", tmp_path)
    page = Page(tmp_path)
    assert "b" not in page.tags
    assert name in page.texts
    assert sheet(tmp_path, "rules")[0]["rule"].replace("'", "") == name
    for file in tmp_path.glob("*.csv"):
        for delimiter in ",;":
            rows = csv.reader(file.read_text(encoding="utf-8-sig").splitlines(), delimiter=delimiter)
            assert not [cell for row in rows for cell in row if cell.startswith(("=", "@", "+", "-2+"))]


def test_a_characters_rule_that_changes_nothing_still_counts_as_used(playtest, tmp_path):
    text = LADDER.replace("fire: {spawnable: false}", "fire: {spawnable: false, personality: {}}").replace(
        "rules:\n",
        "rules:\n  hiss: {actor: {who: fire, goal: remark}, inputs: [fire], outputs: [fire], text: Ss.}\n",
    )
    playtest(text, "--runs", 1, "--persona", "idle", "--out", tmp_path)
    assert float(sheet(tmp_path, "rules")[0]["runs_used"]) == 1


def test_two_versions_side_by_side(playtest, tmp_path):
    (older := tmp_path / "older.yaml").write_text(LADDER.replace("affect: [0.3, 0.1]", "affect: [0.3, -0.1]"))
    out = playtest(LADDER, "--runs", 3, "--persona", "direct", "--compare", older, "--out", tmp_path).out
    assert "takes the hit rate from 0% to 100%, and the mean miss from 0.20 to 0.00." in out
    assert float(sheet(tmp_path, "versions")[0]["change_of_miss"]) == -0.2
    assert [row["id"] for row in sheet(tmp_path, "edits")] == ["climb_ladder"]
    playtest(LADDER, "--runs", 1, "--out", tmp_path)
    assert not (tmp_path / "report-versions.csv").exists()


def test_strict_fails_below_the_rate_that_was_set(playtest):
    half = LADDER + "  roof: {goal: {fire: {high: true}}, target: [-1, 1], scene: [fire]}\n"
    direct = ("--runs", 2, "--persona", "direct")
    playtest(half, *direct)
    playtest(half, *direct, "--strict", "--hit-rate", "50%")
    assert "2 of 4 areas on target is below 51%" in playtest(half, *direct, "--hit-rate", 0.51, status=1).err
    playtest(half, *direct, "--strict", status=1)


def test_areas_that_a_bot_never_finished_count_as_misses(playtest, tmp_path):
    blocked = LADDER + "  far: {goal: fire}\n  farther: {goal: rope}\n"
    out = playtest(blocked, "--runs", 1, "--out", tmp_path).out
    assert "Bots ended 33% of areas on target" in out
    assert "1 of 1 run did not finish, most often in 'far'" in out


def test_bad_input_is_told_from_a_worker_too(playtest, tmp_path):
    hopeless = LADDER.replace("scene: [wall, fire]", "scene: []")
    assert "my pack.yaml:14" in playtest(hopeless, "--runs", 2, "--jobs", 2, status=2).err
    assert "is a file" in playtest(LADDER, "--out", tmp_path / "my pack.yaml" / "x", status=2).err


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal to press Ctrl+C in")
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_ends_every_worker():
    import pty
    import termios

    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    words = ["playtest", "--pack", CASES / "burnt_ladder.yaml", "--runs", "5000", "--jobs", "2"]
    with subprocess.Popen(
        [sys.executable, ROOT / "main.py", *words],
        stdout=subprocess.PIPE,
        stderr=theirs,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(theirs)
        shown = b""
        while shown.count(b"/5000") < 2:
            shown += os.read(ours, 4096)
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=60)[0] == b""  # returns once no worker holds the pipe
    shown += os.read(ours, 65536)
    os.close(ours)
    assert process.returncode == 130
    assert b"Traceback" not in shown
    assert b"Warning" not in shown
