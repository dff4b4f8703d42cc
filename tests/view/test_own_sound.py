"""A pack's own tracks and sounds, through the real mixer."""

import wave
from contextlib import closing

import pygame
import pytest

from game.affect.plane import Point
from game.pack.load import load_pack
from game.pack.resources import Resources
from game.view.sound import Sounds
from game.view.ui.controls import Action


def record(yard, name, seconds=0.5):
    (path := yard.parent / name).parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(b"\0\1" * int(8000 * seconds))


@pytest.fixture
def sounds():
    with closing(Sounds(silent=False)) as sounds:
        sounds.set_volumes(music=1, effects=1, steps=1)
        yield sounds


def heard(sounds, affect, area):
    sounds.feel(Point.of(*affect), area)
    for _ in range(4):
        sounds.update(1)
    return sounds.tracks.playing and sounds.tracks.playing.stem


def test_the_track_follows_the_feeling_and_the_place_without_dithering(yard, sounds):
    for name in ("glad", "grief", "title", "lane.sad"):
        record(yard, f"music/{name}.wav")
    (yard.parent / "music" / "tense.ogg").write_text("junk")
    sounds.use(load_pack(yard), resources := Resources(yard.parent))
    assert heard(sounds, (0.5, 0.5), "title") == "title"
    assert heard(sounds, (0.5, 0.5), "yard") == "glad"
    assert (
        pygame.mixer.music.get_busy() and pygame.mixer.music.get_volume() == 1 and sounds._music.volume == 0
    )
    assert heard(sounds, (-0.7, -0.4), "yard") == "grief"
    assert heard(sounds, (0.5, 0.5), "lane") == "lane.sad"
    assert heard(sounds, (-0.3, 0.9), "yard") == "glad" and "tense.ogg" in resources.problems[0]
    glad, grief = (it.feeling.floats() for path, it in sounds.tracks._tracks.items() if path.stem[0] == "g")
    assert (
        heard(sounds, [0.49 * one + 0.51 * other for one, other in zip(glad, grief, strict=True)], "yard")
        == "glad"
    )


def test_the_score_plays_where_no_track_does(yard, sounds):
    record(yard, "music/title.wav")
    sounds.use(load_pack(yard), Resources(yard.parent))
    assert heard(sounds, (0, 0), "yard") is None and sounds._music.volume == 1


def test_files_replace_the_scores_sounds_and_take_turns(yard, sounds):
    (
        record(yard, "sounds/Step.1.wav", 2),
        record(yard, "sounds/step.2.wav", 3),
        record(yard, "sounds/take.wav", 4),
    )
    sounds.use(load_pack(yard), Resources(yard.parent))
    sounds.step(), sounds.step(), sounds.play("take")
    assert [round(pygame.mixer.Channel(it).get_sound().get_length()) for it in (1, 2, 3)] == [2, 3, 4]


def test_a_rule_plays_its_sound(offscreen, yard, monkeypatch):
    yard.write_text(yard.read_text().replace("text: It sings.", "text: It sings., sound: ding"))
    game, played = offscreen(yard).begin(), []
    monkeypatch.setattr(game.app.sounds, "play", played.append)
    game.press(Action.RIGHT, seconds=1)
    game.press(pygame.KSCAN_1, seconds=2)
    assert played.count("ding") == 1
