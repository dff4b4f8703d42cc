"""The title, the ending and the replay, and how every screen copes with odd packs and windows."""

import json
from itertools import combinations

import pygame
import pytest
import yaml

from game.affect.names import GISTS, SHAPES
from game.pack.load import load_pack
from game.playtest.bots import DirectBot, play_out
from game.storage.finished_arcs import finished_arcs, note_finished
from game.storage.recent_packs import recent_packs
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.storage.settings import SettingsStore
from game.view import fonts
from game.view.screens.replay import ReplayScreen
from game.view.ui import text
from game.view.ui.controls import Action

LONG = "The quite unreasonably long name of something that its designer was fond of, and then some"


def test_the_title_takes_an_arc_and_a_typed_seed(offscreen, yard):
    game = offscreen(yard)
    game.press(Action.RIGHT, Action.RIGHT, pygame.KSCAN_4, pygame.KSCAN_0, pygame.KSCAN_9)
    game.press(pygame.KSCAN_BACKSPACE, Action.CONFIRM, Action.CONFIRM)
    assert (game.run.arc, game.run.seed) == ("tragedy", 40)


def test_a_recent_pack_can_be_opened_and_a_broken_one_says_why(offscreen, yard, tmp_path):
    other = tmp_path / "other.yaml"
    other.write_text(good := yard.read_text().replace("The yard", "Another"))
    offscreen(other)
    game = offscreen(yard)
    other.write_text("title: [")
    game.click("Recent packs")
    game.click("Another")
    assert game.shows("cannot be opened")
    other.write_text(good)
    game.press(Action.BACK, Action.CONFIRM)
    assert game.navigator.session.pack.title == "Another"


@pytest.mark.parametrize(
    "stored",
    [
        "",
        "[]",
        '{"format": 1, "packs": [3]}',
        json.dumps({"format": 2, "packs": [{"path": ".", "title": "x"}]}),
    ],
)
def test_an_unreadable_list_of_recent_packs_is_empty(home, stored):
    home.mkdir()
    (home / "recent.json").write_text(stored)
    assert recent_packs() == {}


def test_the_ending_tells_its_text_then_the_journey_and_plays_again(offscreen, yard):
    game = offscreen(yard).begin()
    first, bot = game.run, DirectBot()
    while not first.finished:
        events = first.tick(bot.commands(first))
    game.app.stack[-1].view.react(events)
    game.wait()
    assert game.shows("And so to bed.")
    game.press(Action.CONFIRM)
    assert game.shows("The way you came") and game.shows("Yard triumphant triumphant")
    game.click("Play again")
    assert game.run is not first and game.shows("It is late.")
    assert finished_arcs(first.pack) == [None]


def test_the_title_says_what_an_arc_is(offscreen, yard):
    game = offscreen(yard)
    game.press(Action.RIGHT, Action.RIGHT)
    assert game.shows(GISTS["tragedy"]) and GISTS.keys() == SHAPES.keys()


def test_a_list_of_finished_arcs_from_a_newer_version_is_left_alone(yard, home):
    home.mkdir(exist_ok=True)
    (home / "finished.json").write_text('{"format": 2}')
    note_finished(load_pack(yard), "tragedy")
    assert finished_arcs(load_pack(yard)) == []
    assert (home / "finished.json").read_text() == '{"format": 2}'


def test_a_replay_pauses_scrubs_and_is_taken_over(offscreen, yard):
    game = offscreen(yard).begin()
    play_out(game.run, DirectBot())
    game.navigator.session.close()
    replay = Replay(read_recording(game.navigator.session.recording))
    game.app.switch(ReplayScreen(game.navigator, replay))
    game.press(Action.UP, seconds=0.8)
    game.press(Action.CONFIRM)
    paused_at = replay.tick
    game.wait(1)
    assert replay.tick == paused_at > 0 and game.shows("2×")
    game.click((400, 438))
    assert replay.tick == pytest.approx(replay.length / 2, abs=2)
    game.press(Action.LEFT, Action.LEFT, Action.LEFT, Action.LEFT, Action.RIGHT, Action.TAKE_OVER)
    assert game.run.chapter.rules == ("ring",) and not game.run.finished
    before = game.run.position
    game.press(Action.DOWN, seconds=0.2)
    assert game.run.position != before


@pytest.fixture
def crowded(tmp_path):
    """Long names and texts, 30 things in the bag, 20 offers, a chain of 40 steps and 20 areas."""
    items = {f"thing{n}": {"carryable": True, "name": LONG} for n in range(30)}
    items["dial"] = {"props": {"at": 0}, "spawnable": False, "name": LONG}
    rules = {
        f"turn_the_dial_with_the_greatest_of_care_{n}": {
            "inputs": [{"dial": {"at": n}}],
            "outputs": [{"dial": {"at": n + 1}}],
            "affect": [0.01, -0.01],
        }
        for n in range(40)
    }
    for n in range(20):
        rules[f"fiddle{n}"] = {
            "action": f"{n} {LONG}",
            "inputs": ["thing29"],
            "outputs": ["thing29"],
            "text": "x" * 200 + LONG * 9,
        }
    area = {
        "name": LONG,
        "objective": LONG * 3,
        "goal": {"dial": {"at": 40}},
        "scene": ["dial"],
        "steps": [1, 40],
    }
    pack = {
        "title": LONG * 2,
        "opening": LONG * 30,
        "items": items,
        "rules": rules,
        "bag": list(items)[:30],
        "areas": {f"area{n}": area | {"goal": {"dial": {"at": 1 if n else 40}}} for n in range(20)},
    }
    (tmp_path / "crowded.yaml").write_text(yaml.safe_dump(pack, sort_keys=False))
    return tmp_path / "crowded.yaml"


def assert_tidy(game):
    game.wait(4)
    assert game.texts
    for line, rect in game.texts:
        assert game.window.get_rect().contains(rect), line
    for (one, a), (other, b) in combinations(game.texts, 2):
        assert one == other or not a.inflate(-2, -a.height // 3).colliderect(b.inflate(-2, -b.height // 3)), (
            one,
            other,
        )


@pytest.mark.parametrize(
    ("size", "text_size"), [((800, 500), 150), ((1280, 720), 100), ((1920, 1080), 150), ((600, 1000), 100)]
)
def test_no_text_leaves_the_window_or_runs_into_another(offscreen, crowded, size, text_size):
    SettingsStore().change(text_size=text_size)
    game = offscreen(crowded, size)
    assert_tidy(game)
    for action in (Action.CONFIRM, Action.BACK, Action.BAG, Action.CONFIRM, Action.OVERLAY, Action.JOURNEY):
        game.press(action)
        assert_tidy(game)
    game.press(Action.BACK, Action.JOURNAL)
    assert_tidy(game)
    game.press(Action.BACK, Action.BACK)
    assert_tidy(game)
    game.navigator.finish(game.run, "")
    assert_tidy(game)


def test_the_last_of_many_offers_and_the_first_of_many_slots_are_within_reach(offscreen, crowded):
    game = offscreen(crowded).begin()
    game.press(Action.BAG, Action.RIGHT, Action.UP, Action.CONFIRM)
    assert "thing0#1" not in game.run.bag
    game.press(Action.BAG, Action.UP, Action.UP, Action.UP)
    assert game.shows(f"19 {LONG}")
    game.click(next(rect.center for line, rect in game.texts if line.startswith("19 ")))
    assert game.run.chapter.rules == ("fiddle19",)


def test_wrapping_loses_nothing_and_keeps_to_its_width():
    prose = f"{LONG}\n{'ж' * 300} \u200b end"
    lines = text.wrap(prose, text.BODY, 200)
    assert "".join("".join(lines).split()) == "".join(prose.split())
    assert max(text.measure(line, text.BODY) for line in lines) <= 200


def test_a_script_that_the_typeface_lacks_is_drawn_with_a_system_font():
    assert fonts.font_for("Ёлка café", 20).name == fonts.font(20).name
    if not pygame.font.match_font("dejavusans"):
        pytest.skip("DejaVu Sans is not installed")
    assert len(set(fonts.font_for("שלום", 20).metrics("שלום"))) == 4


@pytest.mark.parametrize(("name", "word"), [("droidsansfallback", "物語"), ("dejavusans", "שלום")])
def test_a_line_that_no_one_font_has_is_drawn_in_several(offscreen, yard, name, word):
    offscreen(yard)
    if not pygame.font.match_font(name):
        pytest.skip(f"{name} is not installed")
    line = f"A tale, {word}, with a letter that no font has: \u0378"
    face = dict(fonts.stretches(line, 20))[word]
    assert face.metrics("\u0378")[0] not in face.metrics(word)
    assert text.render(line, text.BODY, (0, 0, 0)).width == text.measure(line, text.BODY)
