"""The command line on the machines that people have, and with the files that they have open."""

import json
import os
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from game.affect.paths import path_fit
from game.affect.plane import Point
from game.cli import main
from game.files import ASSETS
from game.pack.load import load_pack
from game.storage.session import Session
from game.storage.slots import autosave_path
from tests.sim.playing import ERRAND, FAULTS, act, finish, text_of

ROOT = Path(__file__).parents[1]
PACK = ("--pack", str(ERRAND))


def started(*words, **details):
    return subprocess.Popen([sys.executable, ROOT / "main.py", *map(str, words)], **details)


@pytest.mark.parametrize(("name", "status"), [("suggestions", 2), ("plus_one_sets", 1)])
def test_check_keeps_its_status_if_its_pipe_is_closed(name, status):
    reader, writer = os.pipe()
    os.close(reader)
    check = started("check", "--strict", "--pack", FAULTS / f"{name}.yaml", stdout=writer, stderr=writer)
    os.close(writer)
    assert check.wait() == status


def test_redirected_output_is_utf_8_whatever_the_system_prefers(tmp_path):
    (tmp_path / "p.yaml").write_text(text_of(ERRAND, ("The errand", "Café 庭")), encoding="utf-8")
    windows = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    out, _ = started(
        "generate", "--pack", tmp_path / "p.yaml", stdout=subprocess.PIPE, env=windows
    ).communicate()
    assert out.startswith("Café 庭: seed 1\n".encode())


@pytest.mark.parametrize(
    ("words", "status", "shown"),
    [
        (("--autoplay", "--headless", *PACK), 0, ""),
        (("--pack", "nowhere"), 2, "nowhere"),
        (("--sed",), 2, "--sed"),
    ],
)
def test_with_no_console_an_error_is_shown_in_a_window(monkeypatch, words, status, shown):
    boxes = []
    monkeypatch.setattr("pygame.display.message_box", lambda _, words, **how: boxes.append(words))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        assert main(words) == status
    assert [shown in box for box in boxes] == [True] * bool(shown)


def test_ctrl_c_while_starting_gives_no_traceback(monkeypatch):
    def interrupted(name):
        raise KeyboardInterrupt

    monkeypatch.setattr("importlib.import_module", interrupted)
    assert main(["play"]) == 130


def test_new_prints_commands_that_work_where_it_did(tmp_path):
    out, _ = started("new", "story", cwd=tmp_path, stdout=subprocess.PIPE, text=True).communicate()
    assert subprocess.run(out.splitlines()[-1], shell=True, cwd=tmp_path, capture_output=True).returncode == 0


@pytest.mark.skipif(not shutil.which("make") or os.name == "nt", reason="needs make and a shell")
def test_make_says_which_python_is_needed_and_replaces_an_old_ones_venv(tmp_path):
    shutil.copy(ROOT / "Makefile", tmp_path)
    old = tmp_path / ".venv" / "bin" / "python"
    old.parent.mkdir(parents=True)
    (tmp_path / ".venv" / "pyvenv.cfg").touch()
    old.write_text('#!/bin/sh\n[ "$1" = -V ] && echo Python 3.9.6\nexit 1\n')
    old.chmod(0o755)

    def make(*words):
        return subprocess.run(
            ["make", *words, ".venv/pyvenv.cfg"], cwd=tmp_path, capture_output=True, text=True
        )

    assert "needs Python 3.11 or later, but" in make(f"PYTHON={old}").stderr
    assert "-m venv --clear" in make("-n", f"PYTHON={sys.executable}").stdout


def test_a_report_is_finished_though_a_spreadsheet_has_one_of_its_files_open(tmp_path, monkeypatch, capsys):
    out, replace = tmp_path / "out", Path.replace
    words = ["playtest", *PACK, "--runs", "1", "--jobs", "1", "--out", str(out)]

    def as_windows_does(path, target):
        if target.name == "report-areas.csv":
            raise PermissionError(13, "Access is denied", str(path), None, str(target))
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", as_windows_does)
        assert main(words) == 0
    printed, err = capsys.readouterr()
    assert "on target" in printed and "report-areas.csv: cannot be replaced" in err and ".tmp" not in err
    assert {"report.html", "report-areas-new.csv", "report-runs.csv"} <= {path.name for path in out.iterdir()}
    assert main(words) == 0 and not list(out.glob("*-new.*"))


@pytest.mark.parametrize(("option", "name"), [("--plot", "axe.svg"), ("--map", "axe.png")])
def test_a_plot_or_a_map_replaces_only_its_like(tmp_path, capsys, option, name):
    theirs = ASSETS / "sprites" / name if option == "--plot" else ROOT / "docs" / "images" / "title.png"
    shutil.copy(theirs, path := tmp_path / name)
    assert main(["generate", *PACK, option, str(path)]) == 2
    assert path.read_bytes() == theirs.read_bytes() and "choose another name" in capsys.readouterr().err
    path.unlink()
    assert [main(["generate", *PACK, option, str(path)]) for _ in range(2)] == [0, 0]


def test_generate_and_playtest_say_where_drift_parts_them(tmp_path, capsys):
    (pack := tmp_path / "p.yaml").write_text("drift: {half_life: 3}\n" + text_of(ERRAND))
    assert main(["generate", "--pack", str(pack), "--json"]) == 0
    assert "leave out drift" in (err := capsys.readouterr().err) and "'yard' would end at" in err
    assert main(["playtest", "--pack", str(pack), "--runs", "1", "--jobs", "1"]) == 0
    assert "Feeling drifts in play" in capsys.readouterr().out


def test_a_paths_fit_does_not_depend_on_how_python_sums_floats(monkeypatch):
    monkeypatch.setattr("game.affect.paths.sum", None, raising=False)
    trace = [Point.of(0, 0), Point.of(0.1, 0.3), Point.of(0.4, 0.4), Point.of(0.7, 0.1)]
    assert [round(path_fit(course, trace), 4) for course in ("direct", "curve")] == [0.6692, 1]


def test_a_format_1_save_with_decomposed_accents_in_its_ids_opens_whole(tmp_path):
    bell = unicodedata.normalize("NFD", "glöckchen")
    (path := tmp_path / "p.yaml").write_text(text_of(ERRAND, ("bell", bell)), encoding="utf-8")
    session = Session(load_pack(path))
    act(session.start(seed=1), "glöckchen#1", "ring_glöckchen")
    session.close()
    save = autosave_path(session.pack)
    old = json.loads(unicodedata.normalize("NFD", save.read_text(encoding="utf-8"))) | {"format": 1}
    save.write_text(json.dumps(old))
    run, notes = session.resume()
    assert (notes, run.chapter.rules, finish(run).finished) == ([], ("ring_glöckchen",), True)
    session.close()
