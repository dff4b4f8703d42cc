"""`replay --blind` and `replay --video`."""

import json
import sys

import pytest

from game.cli import main
from game.pack.load import load_pack
from game.playtest.bots import DirectBot, play_out
from game.playtest.ratings.video_clock import clock_path, read_clock
from game.playtest.study import results
from game.sim.commands import Act, Approach, Talk
from game.sim.run import Run
from game.storage.recording import MemoryRecorder, read_recording
from game.storage.replay import Replay
from game.storage.session import Session
from game.view.hud.narrator import reading_seconds
from game.view.offscreen import video
from game.view.playback import Playback
from game.view.screens.replay import ReplayScreen
from game.view.screenshots import Screenshots
from game.view.ui.controls import Action

PACK = """\
title: The yard
opening: Late.
ending: To bed.
items: {bell: {props: {rung: false}, spawnable: false}}
rules:
  ring: {action: Ring, inputs: [bell: {rung: false}], outputs: [bell: {rung: true}], affect: [0.5, 0.5],
         text: TEXT, feeling: triumphant}
areas:
  yard: {goal: {bell: {rung: true}}, target: [0.5, 0.5], scene: [bell], legend: {a: bell},
         map: "TTTTT\\nT@a.>\\nTTTTT"}
"""
LONG = "It sings, on and on. " * 20 + "Then silence."
FFMPEG = """#!/bin/sh
case "$*" in -encoders) echo "Encoders: {encoders}"; exit;; esac
for last; do :; done
{body}
"""
WORKS = '{ echo "$*"; /usr/bin/wc -c; } > "$last"'
needs_sh = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for ffmpeg is a shell script")


def recorded(folder, text="It sings."):
    (pack := folder / "pack.yaml").write_text(PACK.replace("TEXT", json.dumps(text)))
    session = Session(load_pack(pack), folder / "run.jsonl", bot=True)
    play_out(session.start(seed=1), DirectBot())
    session.close()
    return folder / "run.jsonl"


@pytest.fixture
def ffmpeg(tmp_path, monkeypatch):
    """Call it to put a stand-in on the path, where there is none at first."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(video, "SIZE", (480, 300))
    monkeypatch.setattr(video, "FRAMES_A_SECOND", 10)

    def install(body, encoders="libx264"):
        (folder / "ffmpeg").write_text(FFMPEG.format(body=body, encoders=encoders))
        (folder / "ffmpeg").chmod(0o755)

    return install


def test_a_blind_replay_leaves_time_to_read_all_and_shows_nothing_of_the_model(offscreen, tmp_path):
    replay = Replay(read_recording(recorded(tmp_path, LONG)))
    game = offscreen(tmp_path / "pack.yaml", blind=True)
    game.app.switch(screen := ReplayScreen(game.navigator, replay))
    game.press(Action.OVERLAY, Action.JOURNEY, Action.TAKE_OVER)
    assert game.app.stack == [screen]
    seen = []
    for _ in range(40):
        game.wait(1)
        seen.append(" ".join(line for line, _ in game.texts).lower())
    assert "late." in seen[0] and "again" in seen[-1]
    assert all(any(words in frame for frame in seen) for words in ("then silence.", "to bed."))
    assert sum("on and on" in frame for frame in seen) == pytest.approx(reading_seconds(LONG), abs=1)
    assert not any(words in " ".join(seen) for words in ("you feel", "triumphant", "puzzle", "take over"))


def test_a_conversation_within_one_tick_is_shown_in_its_order(offscreen, tmp_path):
    text = PACK.replace("text: TEXT", "reply: Please., text: Gladly.").replace(
        "false}, sp", "false}, talk: Well., sp"
    )
    (pack := tmp_path / "pack.yaml").write_text(text)
    run = Run(load_pack(pack), seed=1)
    tape, step = MemoryRecorder(run), run.way.steps[0]
    run.tick([Approach(step.inputs[0])])
    while run.destination:
        run.tick()
    run.tick([Talk(step.inputs[0]), Act(step)])
    run.close()
    playback = Playback(
        offscreen(pack).app, Replay(tape.recording()), Screenshots(None), blind=True, in_full=True
    )
    shown = []
    while not playback.over:
        shown.append(playback.view.narrator.words)
        playback.update(0.1)
    assert [words for words in dict.fromkeys(shown) if words] == ["Late.", "Well.", "Please.", "Gladly."]


def test_a_blind_replay_prints_nothing_of_the_model(tmp_path, capsys):
    words = ["replay", str(recorded(tmp_path)), "--blind", "--headless"]
    assert main(words) == 0 and capsys.readouterr().out == "The yard: 0:02 of play\n"
    assert main([*words, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["areas"] == [{"id": "yard", "rules": ["ring"], "events": []}]


@needs_sh
def test_a_participants_zip_gives_a_video_whose_clock_stops_for_the_texts(tmp_path, ffmpeg, capsys):
    ffmpeg(WORKS)
    replay = Replay(read_recording(recorded(tmp_path)))
    answers = results.Results("results", results.FORMAT.version, "Study", "", "P1", "a", ("a",), False, 1)
    results.FORMAT.write(tmp_path / results.ANSWERS, answers)
    results.write_results(tmp_path, sent := tmp_path / "P1.zip")
    assert main(["story", str(sent)]) == 0 and "It sings." in capsys.readouterr().out
    out = tmp_path / "new" / "P1.mp4"
    assert main(["replay", str(sent), "--blind", "--video", str(out)]) == 0
    clock, (command, piped) = read_clock(sent), out.read_text().splitlines()
    assert "libx264" in command and "yuv420p" in command and list(out.parent.iterdir()) == [out]
    assert int(piped) == round(clock.seconds * 10) * 480 * 300 * 4
    assert clock.tick_at(1.5) == 0 and clock.tick_at(clock.seconds) == replay.length
    ring = next(mark.tick for mark in replay.marks if mark.kind == "action")
    held = [seconds for seconds, tick in clock.marks if tick == ring]
    assert held[-1] - held[0] == pytest.approx(reading_seconds("It sings."), abs=0.2)


@needs_sh
@pytest.mark.parametrize(
    ("script", "message"),
    [
        (None, "needs ffmpeg"),
        (('echo half > "$last"; echo No space left >&2; exit 1',), "No space left"),
        (("exit 1", "mpeg4"), "lacks the H.264 encoder"),
    ],
)
def test_trouble_with_ffmpeg_is_told_and_leaves_the_old_video(tmp_path, ffmpeg, capsys, script, message):
    if script:
        ffmpeg(*script)
    recording, out = recorded(tmp_path), tmp_path / "run.mp4"
    out.write_text("A Moodwright replay")
    assert main(["replay", str(recording), "--video", str(out)]) == 2 and message in capsys.readouterr().err
    assert out.read_text() == "A Moodwright replay"
    assert not clock_path(recording).exists() and not list(tmp_path.glob(".video*"))


def test_a_video_replaces_no_other_file(tmp_path, capsys):
    (out := tmp_path / "holiday.mp4").write_text("mine")
    assert main(["replay", str(recorded(tmp_path)), "--video", str(out)]) == 2
    assert "choose another name" in capsys.readouterr().err and out.read_text() == "mine"
