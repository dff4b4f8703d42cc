"""The editor in a real window, with a real pointer and real keys."""

import numpy as np

from game.files import ASSETS

# At 1280x720: the middle of the editor's plane, and the pixels from there to 1.0.
ORIGIN, REACH = np.array([825, 288]), 176.5
CREAM = (252, 244, 224)


def pixel(valence, arousal):
    return (ORIGIN + REACH * np.array([valence, -arousal])).round().astype(int)


def target_is_at(desktop, valence, arousal):
    x, y = pixel(valence, arousal)
    return (abs(desktop.pixels()[y - 1 : y + 2, x - 1 : x + 2].astype(int) - CREAM) < 12).all(axis=2).any()


def test_a_dragged_target_is_all_that_changes_in_the_file(desktop, tmp_path):
    before = (ASSETS / "starter" / "pack.yaml").read_bytes().replace(b"\n", b"\r\n")
    file = tmp_path / "pack.yaml"
    file.write_bytes(before)
    desktop.launch("edit", "--pack", file)
    desktop.until(lambda: target_is_at(desktop, 0.5, 0.3), "the target")

    desktop.tool("xdotool", "mousemove", *pixel(0.5, 0.3), "mousedown", 1, "mousemove", *pixel(-0.3, 0.7))
    desktop.until(lambda: target_is_at(desktop, -0.3, 0.7), "the target follow the pointer")
    desktop.tool("xdotool", "mouseup", 1)
    assert file.read_bytes() == before
    desktop.keys("ctrl+s")
    desktop.until(lambda: file.read_bytes() != before, "the file saved")
    assert file.read_bytes() == before.replace(b"target: [0.5, 0.3]", b"target: [-0.3, 0.7]")
