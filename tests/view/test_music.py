"""The music, judged from its audio by the measures in bench/music.py."""

import threading

import numpy as np
import pygame
import pytest

from bench import music as heard
from game.affect.plane import NEUTRAL, Point
from game.cli import window
from game.files import BadInputError
from game.pack.load import load_pack
from game.pack.theme import default_theme
from game.pack.tiles import Tile
from game.storage.session import Session
from game.view import sound
from game.view.music.arranger import Arranger
from game.view.music.player import Player
from game.view.music.synth import RATE, mixed
from game.view.options import Options
from game.view.ui.controls import Action

SCORE = heard.SCORE
BOTH = pytest.mark.parametrize("score", [SCORE, default_theme().music], ids=["demo", "default"])


@pytest.fixture(scope="module")
def quadrants():
    return {name: heard.render([affect] * 8) for name, affect in heard.QUADRANTS.items()}


def test_valence_is_heard_as_mode(quadrants):
    modes = {"glad": "ionian", "calm": "ionian", "tense": "phrygian", "sad": "aeolian"}
    assert {name: heard.key(audio) for name, audio in quadrants.items()} == {
        name: ("D", mode) for name, mode in modes.items()
    }


@pytest.mark.parametrize(("stirred", "still"), [("glad", "calm"), ("tense", "sad")])
def test_arousal_is_heard_as_tempo_and_density(quadrants, stirred, still):
    assert heard.tempo(quadrants[stirred]) == pytest.approx(SCORE.tempo_for(0.6), rel=0.02)
    assert heard.tempo(quadrants[still]) == pytest.approx(SCORE.tempo_for(-0.6), rel=0.02)
    assert heard.notes_a_second(quadrants[stirred]) > 1.6 * heard.notes_a_second(quadrants[still])


@BOTH
def test_nothing_clicks_or_clips_however_the_affect_jumps(score):
    corners = [Point.of(1, 1), Point.of(1, 1), Point.of(-1, -1), Point.of(-1, 1), Point.of(1, -1), NEUTRAL]
    audio = heard.render(corners * 2, score)
    assert heard.loudest_click(audio) < heard.CLICK and 0.2 < np.abs(audio).max() < 0.95
    assert heard.longest_gap(audio) < 0.002
    audio[RATE : RATE + 1024] = 0  # the measures do notice a dropout
    assert heard.loudest_click(audio) > heard.CLICK and heard.longest_gap(audio) > 0.02


@BOTH
def test_the_tune_keeps_its_shape_and_rhythm_in_every_mode(score):
    shapes = set()
    for mode in score.modes.values():
        arranger = Arranger(score)
        bars = [arranger.next_bar(Point.of(mode.valence, 0)) for _ in range(16)]
        tune = [note for bar in bars for note in bar.notes if note.instrument == score.instruments["flute"]]
        assert {(note.pitch - score.tonic) % 12 for bar in bars for note in bar.notes} == set(mode.scale)
        shapes.add((tuple(np.sign(np.diff([note.pitch for note in tune]))), tuple(n.start for n in tune)))
    assert len(shapes) == 1


@BOTH
def test_every_bar_opens_on_a_note_of_a_consonant_chord(score):
    for mode in score.modes.values():
        for role, tune in (bar for phrase in score.phrases.values() for bar in phrase):
            root = mode.chords[role]
            assert mode.semitones(root + 4) - mode.semitones(root) == 7
            assert (tune[0][0] - root) % 7 in (0, 2, 4)
            assert sum(beats for _, beats in tune) <= score.beats


def test_each_sound_is_audible_and_does_not_click():
    cues = [sound.cue_notes(SCORE, name, NEUTRAL) for name in SCORE.cues]
    steps = {sound.step_notes(SCORE, tile, 44) for tile in Tile}
    assert len(steps) == 5
    for notes in (*cues, *steps, sound.change_notes(SCORE, Point.of(-0.5, -1), NEUTRAL)):
        audio = np.pad(mixed(notes), 64)
        assert 0.02 < np.abs(audio).max() < 0.5 and heard.loudest_click(audio) < heard.CLICK, notes


def test_bars_keep_coming_with_no_frames_at_all():
    class Hungry:
        """A channel that finishes each bar at once."""

        bars, fed = 0, threading.Event()
        get_queue = get_busy = stop = set_volume = lambda *_: None

        def queue(self, bar):
            self.bars += 1
            if self.bars == 3:
                self.fed.set()

    pygame.mixer.init(RATE, -16, 1)
    player = Player(Hungry(), SCORE)
    player.volume = 0.1
    assert Hungry.fed.wait(60)
    player.close()
    pygame.mixer.quit()


@pytest.mark.parametrize("driver", ["dummy", "none"])
def test_sounds_work_with_a_sound_card_and_without(monkeypatch, driver):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    sounds = sound.Sounds(silent=False)
    sounds.set_volumes(music=1, effects=1, steps=1)
    sounds.feel(Point.of(1, 1))
    sounds.play("open")
    sounds.step(Tile.SAND)
    assert bool(pygame.mixer.get_init()) == (driver == "dummy")
    sounds.close()
    assert "music" not in [thread.name for thread in threading.enumerate()]


def test_the_game_tells_the_music_its_affect_and_treads_its_ground(offscreen, yard, monkeypatch):
    yard.write_text(yard.read_text().replace("T.@..a", "T.@==a"))
    game, felt, trodden = offscreen(yard).begin(), [], []
    monkeypatch.setattr(game.app.sounds, "feel", lambda affect, area: felt.append(affect))
    monkeypatch.setattr(game.app.sounds, "step", trodden.append)
    game.press(Action.RIGHT, seconds=1)
    game.press(pygame.KSCAN_1)
    assert set(trodden) == {Tile.PLANKS} and felt[-1] == Point.of(0.5, 0.5)


def test_the_music_stops_when_the_game_cannot_begin(yard):
    """Or its thread would outlive the mixer, and crash the exit."""
    with pytest.raises(BadInputError, match="no saved game"):
        window.show(Session(load_pack(yard)), Options(resume=True))
    assert "music" not in [thread.name for thread in threading.enumerate()]
