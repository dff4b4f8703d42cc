"""The whole program in its own process: in a real window with real key presses, and without one."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from game.cli import main

MAIN = Path(__file__).resolve().parents[2] / "main.py"

# At 1280x720: the middle of the HUD's plane, and the pixels from there to 1.0.
ORIGIN, REACH = np.array([1148, 132]), 97


def dot_is_at(desktop, valence, arousal):
    x, y = (ORIGIN + REACH * np.array([valence, -arousal])).round().astype(int)
    return (desktop.pixels()[y - 2 : y + 3, x - 2 : x + 3] > 235).all()


def text_is_open(desktop):
    return tuple(desktop.pixels()[696, 640]) == (248, 236, 208)


def entries(recording):
    lines = recording.read_text().split("\n")[1:-1] if recording.exists() else []
    return [json.loads(line) for line in lines]


def commands(recording, kind):
    return [entry["command"] for entry in entries(recording) if (entry["command"] or {}).get("kind") == kind]


def begin(desktop, yard, recording):
    game = desktop.launch("--pack", yard, "--seed", 1, "--record", recording, "--json")
    desktop.keys("Return", "Return")
    desktop.until(lambda: text_is_open(desktop), "the area's intro")
    desktop.keys("Return")
    desktop.until(lambda: not text_is_open(desktop), "the intro close")
    return game


def test_from_the_title_to_a_first_action_and_a_live_edit(desktop, yard, tmp_path):
    recording = tmp_path / "run.jsonl"
    game = begin(desktop, yard, recording)
    assert dot_is_at(desktop, 0, 0)

    def at_the_bell():
        return any(
            entry["motion"] and entry["motion"]["position"][0] > 4.2 * 256 for entry in entries(recording)
        )

    with desktop.holding("d"):
        desktop.until(at_the_bell, "the player reach the bell")
    desktop.keys("e", "e")
    desktop.until(lambda: dot_is_at(desktop, 0.5, 0.5), "the affect move")

    saved = yard.with_suffix(".new")
    saved.write_text(yard.read_text().replace("affect: [0.5, 0.5]", "affect: [-0.6, -0.4]"))
    saved.replace(yard)
    desktop.until(lambda: dot_is_at(desktop, -0.6, -0.4), "the edited affect")
    assert not dot_is_at(desktop, 0.5, 0.5)

    desktop.keys("Escape", "Up", "Return")
    assert json.loads(game.communicate(timeout=60)[0])["areas"][0]["reached"] == [-0.6, -0.4]
    acted = next(entry for entry in entries(recording) if (entry["command"] or {}).get("kind") == "act")
    assert entries(recording)[-1]["motion"]["position"] == acted["motion"]["position"]


def test_the_walking_keys_keep_their_place_on_azerty(desktop, yard, tmp_path):
    desktop.tool("setxkbmap", "fr")
    recording = tmp_path / "run.jsonl"
    begin(desktop, yard, recording)
    for letter, way in {"z": (0, -1), "q": (-1, 0), "s": (0, 1), "d": (1, 0)}.items():
        with desktop.holding(letter):
            desktop.until(
                lambda way=way: way in [(steer["dx"], steer["dy"]) for steer in commands(recording, "steer")],
                f"{letter} steer",
            )


def test_key_caps_show_the_layouts_letters(desktop):
    desktop.tool("setxkbmap", "fr")
    check = (
        "from game.view.ui.controls import WALKING, cap; import pygame; pygame.display.init();"
        "assert ''.join(map(cap, WALKING)) == 'ZQSD'"
    )
    desktop.tool(sys.executable, "-c", f"import sys; sys.path.insert(0, {str(MAIN.parent)!r}); {check}")


def play(*arguments, env=None):
    command = [sys.executable, MAIN, "play", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=env, timeout=120)


def test_shots_are_taken_offscreen_and_do_not_change_the_run(yard, tmp_path, capsys):
    bot = ("--pack", yard, "--autoplay", "--headless", "--json")
    shot = play(*bot, "--shots", tmp_path / "shots")
    assert main(["play", *map(str, bot)]) == 0
    assert json.loads(shot.stdout) == json.loads(capsys.readouterr().out)
    names = sorted(path.name for path in (tmp_path / "shots").iterdir())
    assert names == ["001-yard-start.png", "002-yard-ring.png", "003-lane-start.png", "004-lane-hum.png"]


def test_ticks_stop_the_game_and_timing_is_reported(yard):
    result = json.loads(play("--pack", yard, "--ticks", 20, "--timing", "--json").stdout)
    assert result["ticks"] == 20
    assert 0 < result["frame_ms"]["p50"] <= result["frame_ms"]["p99"] <= result["frame_ms"]["max"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so(yard):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    result = play("--pack", yard, env={key: value for key, value in os.environ.items() if key not in hidden})
    assert (result.returncode, result.stdout) == (2, "")
    assert "Cannot open a window" in result.stderr and "--headless" in result.stderr
