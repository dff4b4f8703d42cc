"""Settings, keys, gamepads and the journal."""

import json
import random

import pygame
import pytest

from game.pack.load import load_pack
from game.playtest.bots import DirectBot
from game.sim.run import Run
from game.sim.text import checklist
from game.storage.settings import Settings, SettingsStore
from game.view.hud.affect_panel import AffectPanel
from game.view.hud.narrator import Passage
from game.view.ui import controls, gamepad
from game.view.ui.canvas import Canvas
from game.view.ui.controls import KEYS, Action


@pytest.fixture(autouse=True)
def default_keys():
    yield
    controls.bind({})
    controls.show_buttons({})


def push(game, *buttons):
    """Through SDL's own queue, as a pad's events come."""
    for name in buttons:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            post(game, kind, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))
        game.wait()


def post(game, kind, **details):
    pygame.event.post(pygame.Event(kind, instance_id=7, **details))
    for event in pygame.event.get(kind):
        game.app.handle(event)


def tilt(game, axis, *values, seconds=0):
    for value in values:
        post(game, pygame.CONTROLLERAXISMOTION, axis=axis, value=value)
        game.wait(seconds)


def test_settings_are_changed_from_the_title_and_remembered(offscreen, yard):
    game = offscreen(yard)
    game.click("Settings")
    game.press(Action.RIGHT, Action.RIGHT, Action.DOWN, Action.LEFT, Action.DOWN, Action.DOWN, Action.LEFT)
    for label in ("Reduced motion", "Fixed camera", "Fullscreen", "Show the HUD"):
        game.click(label)
    assert offscreen(yard).app.settings == Settings(
        text_size=130, speed=75, music=60, reduced_motion=True, fixed_camera=True, fullscreen=True, hud=False
    )


@pytest.mark.parametrize(
    "stored", [b"", b"\xff\xfe{", b"[]", b'{"format": 1, "speed": 0}', b'{"keys": {"up": "w"}}', b"[" * 9999]
)
def test_a_damaged_file_is_kept_aside(home, stored):
    home.mkdir()
    (home / "settings.json").write_bytes(stored)
    store = SettingsStore()
    assert store.settings == Settings() and "damaged" in store.trouble
    store.change(music=10)
    assert SettingsStore().settings.music == 10
    assert [path.read_bytes() for path in home.glob("settings-damaged-*")] == [stored]


def test_a_newer_file_is_left_alone_and_the_player_is_told(offscreen, yard, home):
    home.mkdir()
    (home / "settings.json").write_text(newer := '{"format": 9, "music": "loud"}')
    game = offscreen(yard)
    assert game.shows("newer Moodwright")
    game.press(Action.MUTE)
    assert not game.app.settings.sound and (home / "settings.json").read_text() == newer


def test_unknown_settings_survive_and_a_disk_that_refuses_is_not_fatal(home):
    home.write_text("not a folder")
    (store := SettingsStore()).change(music=10)
    assert store.settings.music == 10 and "cannot be saved" in store.trouble
    home.unlink()
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "rumble": 3}')
    SettingsStore().change(music=10)
    assert json.loads((home / "settings.json").read_text())["rumble"] == 3


def test_a_key_that_is_taken_is_swapped_remembered_and_reset(offscreen, yard):
    game = offscreen(yard)
    game.click("Settings")
    game.click("Keys")
    game.click("Right")
    game.press(pygame.KSCAN_3)
    assert game.shows("Press another")
    game.press(pygame.KSCAN_H)
    assert game.shows("“Hint” had that key, and is on D")
    game = offscreen(yard).begin()
    before = game.run.position
    game.press(pygame.KSCAN_H, seconds=0.2)
    assert game.run.position[0] > before[0] and game.shows("D Hint")
    game.press(Action.BACK)
    for label in ("Settings", "Keys", "Reset all keys"):
        game.click(label)
    assert KEYS[Action.HINT] == (pygame.KSCAN_H,) and SettingsStore().settings.keys == {}


def test_no_run_of_choices_leaves_a_key_doing_two_things_or_an_action_with_none():
    chance, keys = (
        random.Random(1),
        [key for row in KEYS.values() for key in row if not controls.reserved(key)],
    )
    for _ in range(300):
        action, key = chance.choice([each for each in KEYS if each is not Action.BACK]), chance.choice(keys)
        controls.bind(controls.with_key(action, key))
        bound = [key for row in KEYS.values() for key in row]
        assert KEYS[action][0] == key and all(KEYS.values()) and len(bound) == len(set(bound))


def test_speed_text_size_and_a_hidden_hud_take_effect(offscreen, yard):
    def walk_and_read(**settings):
        SettingsStore().change(**settings)
        game = offscreen(yard, (1280, 720)).begin()
        start = game.run.ticks
        game.wait(1)
        ticks, hud = game.run.ticks - start, game.shows("valence")
        game.press(Action.BAG, pygame.KSCAN_2)
        return ticks, hud, next(rect.width for line, rect in game.texts if line == "A good stick.")

    ticks, hud, width = walk_and_read()
    assert hud and walk_and_read(speed=50, hud=False, text_size=150) == (
        ticks // 2,
        False,
        pytest.approx(1.5 * width, rel=0.05),
    )


@pytest.mark.parametrize("settings", [{}, {"fixed_camera": True}, {"reduced_motion": True}])
def test_the_camera_answers_affect_unless_it_is_fixed(offscreen, yard, settings):
    SettingsStore().change(**settings)
    game = offscreen(yard).begin()
    game.press(Action.RIGHT, seconds=1)
    game.wait(9)
    stage = game.app.stack[-1].view.stage
    before = stage.to_screen((0, 0))
    game.press(pygame.KSCAN_1, seconds=9)
    moved = abs(stage.to_screen((0, 0))[1] - before[1])
    assert moved == 0 if settings else 3 < moved < 20


def test_a_gamepad_alone_plays_from_the_title_to_the_next_area(offscreen, yard):
    game = offscreen(yard)
    push(game, "A", "A", "A")
    assert game.shows("Y Hint LB Journal RB Feelings B Menu")
    before = game.run.position
    tilt(game, pygame.CONTROLLER_AXIS_LEFTX, 5000, seconds=0.2)
    assert game.run.position == before
    tilt(game, pygame.CONTROLLER_AXIS_LEFTX, 32767, 0, seconds=1)
    push(game, "A", "A", "A")
    assert game.run.chapter.rules == ("ring",)
    for axis, value, seconds in ((1, 32767, 0.5), (0, 32767, 2), (1, -32768, 0.25), (0, 32767, 1)):
        tilt(game, axis, value, seconds=seconds)
        tilt(game, axis, 0)
    assert game.run.area.id == "lane"


def test_a_gamepad_works_the_menus_and_a_held_stick_moves_one_row(offscreen, yard):
    game = offscreen(yard).begin()
    push(game, "START")
    labels = [entry.label for entry in game.app.stack[-1]._menu.entries]
    push(game, *["DPAD_DOWN"] * (labels.index("Settings") - 1))
    tilt(game, pygame.CONTROLLER_AXIS_LEFTY, 25000, 32767, 15000, 30000, 0)
    push(game, "A", "DPAD_RIGHT", "DPAD_UP", "A", "DPAD_DOWN", "A")
    assert game.app.settings.text_size == 115 and game.shows("press a key")
    push(game, "B", "B", "B", "B")
    assert len(game.app.stack) == 1


def test_a_pad_shows_its_own_buttons_and_unplugging_it_stops_the_walk(offscreen, yard, monkeypatch):
    class Pad:
        name = "PS5 Controller"
        as_joystick, get_instance_id = (lambda self: self), (lambda self: 7)

    game = offscreen(yard).begin()
    post(game, pygame.CONTROLLERDEVICEADDED, device_index=99)  # gone before it could be opened
    monkeypatch.setattr(gamepad.controller, "Controller", lambda index: Pad())
    post(game, pygame.CONTROLLERDEVICEADDED, device_index=0)
    tilt(game, pygame.CONTROLLER_AXIS_LEFTX, 32767, seconds=0.1)
    assert game.shows("Gamepad connected") and game.shows("L1 Journal")
    post(game, pygame.CONTROLLERDEVICEREMOVED)
    game.wait(0.1)
    assert not game.run.moving and game.shows("N Journal")


def test_the_journal_keeps_clues_through_undo_and_a_save_but_not_into_a_new_story(offscreen, yard):
    game = offscreen(yard).begin()
    game.press(Action.BAG, pygame.KSCAN_2, Action.CONFIRM, Action.HINT)
    hint = game.app.stack[-1].view.hint.text
    game.press(Action.CONFIRM, Action.BAG, pygame.KSCAN_1, Action.UNDO)
    game.navigator.title()
    game = offscreen(yard)
    game.click("Continue")
    game.click("Journal")
    for words in (game.run.objective, "A bell hangs here.", "A good stick.", hint):
        assert game.shows(words)
    game = offscreen(yard).begin()
    game.press(Action.JOURNAL)
    assert game.shows("A bell hangs here.") and not game.shows("A good stick.")


def test_the_goal_card_and_the_journal_list_the_parts_of_the_goal(offscreen, yard):
    parts = "    checklist: [{say: Hum first, when: [player: {humming: true}]}, Then ring]\n    scene:"
    yard.write_text(yard.read_text().replace("    scene:", parts))
    game = offscreen(yard).begin()
    assert game.shows("Hum first Then ring")
    game.app.stack[-1].view.react(game.run.do(game.run.offers("player")[0].command))
    assert checklist(game.run.context, game.run.area, game.run.now) == (
        ("Hum first", True),
        ("Then ring", False),
    )
    game.press(Action.JOURNAL)
    assert game.shows("Hum first Then ring Hum Hm.")


def test_a_press_meant_for_something_else_does_not_dismiss_a_sudden_text(offscreen, yard):
    game = offscreen(yard).begin()
    game.app.stack[-1].view.narrator.tell(Passage("Meanwhile", "An owl calls.", unasked=True))
    game.press(Action.CONFIRM, seconds=1)
    assert game.shows("An owl calls.")
    game.press(Action.CONFIRM)
    assert not game.shows("An owl calls.")


def test_a_damaged_journal_does_not_stop_a_save_from_opening(offscreen, yard, home):
    offscreen(yard).begin().navigator.title()
    next((home / "journals").iterdir()).write_bytes(b"\xff{")
    game = offscreen(yard)
    game.click("Continue")
    game.press(Action.JOURNAL)
    assert game.shows(game.run.objective)


def test_the_kept_plane_looks_as_if_drawn_afresh_and_follows_the_run(yard):
    pygame.display.init()
    pygame.display.set_mode((960, 620))
    run, bot = Run(load_pack(yard), seed=1), DirectBot()
    kept = AffectPanel(run.affect)

    def picture(mood):
        surface = pygame.Surface((960, 620))
        surface.fill("seagreen")
        mood.draw(Canvas(surface), run, detailed=False, click=None)
        return pygame.surfarray.array3d(surface).astype(int)

    for _ in range(2):
        assert all(abs(picture(kept) - picture(AffectPanel(run.affect))).max() <= 6 for _ in range(12))
        while not run.chapter.rules:
            run.tick(bot.commands(run))
        kept.update(9, run.affect)
