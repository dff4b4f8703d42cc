"""The window, the keys and the pointer, as Windows and macOS give them."""

import pygame
import pytest

from game.sim import commands as cmd
from game.view import fonts
from game.view.desktop import first_size
from game.view.ui import pointer
from game.view.ui.controls import Action


@pytest.mark.parametrize(
    ("desktop", "size"),
    [
        ((1920, 1080), (1280, 720)),
        ((1280, 720), (1109, 624)),
        ((1366, 768), (1195, 672)),
        ((1024, 768), (1008, 567)),
        ((3840, 2160), (2560, 1440)),
    ],
)
def test_the_first_window_fits_the_desktop_with_its_title_bar(desktop, size):
    assert first_size(desktop) == size


def test_a_click_lands_where_it_was_made_on_a_retina_display(offscreen, yard, monkeypatch):
    game = offscreen(yard, size=(1600, 1000))
    monkeypatch.setattr(pointer, "_density", 2.0)
    x, y = next(rect.center for line, rect in game.texts if line == "Settings")
    game.app.handle(pointer.with_pixels(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x // 2, y // 2), button=1)))
    game.wait()
    assert game.shows("Text size")


@pytest.mark.parametrize("mod", [pygame.KMOD_LGUI, pygame.KMOD_RCTRL, pygame.KMOD_LALT])
def test_the_systems_shortcuts_are_not_the_games_keys(offscreen, yard, mod):
    game = offscreen(yard).begin()
    was = game.run.position
    game.press(Action.MUTE, Action.RIGHT, Action.MAP, pygame.KSCAN_1, seconds=0.1, mod=mod)
    assert (game.app.settings.sound, game.run.position, len(game.app.stack)) == (True, was, 1)
    game.press(Action.MUTE, mod=pygame.KMOD_LSHIFT | pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert not game.app.settings.sound


def test_alt_enter_goes_fullscreen_and_confirms_nothing(offscreen, yard):
    game = offscreen(yard)
    game.press(pygame.KSCAN_RETURN, mod=pygame.KMOD_LALT)
    assert game.app.settings.fullscreen and game.run is None


def test_a_resting_pointer_leaves_the_settings_to_the_keyboard(offscreen, yard):
    game = offscreen(yard, size=(1280, 720))
    game.click("Settings")
    game.wait(1)
    music = next(rect.center for line, rect in game.texts if line == "Music")
    for at in ((5, 5), music):
        game.send(pygame.MOUSEMOTION, pos=at)
        game.wait()
    game.press(Action.UP, Action.UP, Action.UP, Action.RIGHT, Action.RIGHT, Action.RIGHT)
    assert (game.app.settings.text_size, game.app.settings.music) == (150, 70)


@pytest.mark.parametrize("name", ["arialunicode", "pingfang", "hiraginosansgb", "applesdgothicneo"])
def test_a_macs_fonts_are_tried_for_other_scripts(monkeypatch, name):
    asked = []
    monkeypatch.setattr("pygame.font.match_font", asked.append)
    fonts.font_for("庭", 20)
    assert name in asked


def test_a_save_that_a_new_story_replaced_is_under_other_saves(offscreen, yard):
    game = offscreen(yard)
    for seed in (1, 2):
        game.navigator.seed = seed
        game.begin()
        game.run.do(cmd.Approach("bell#1"))
        game.wait(2)
        game.run.do(game.run.offers("bell#1")[0].command)
        game.navigator.title()
        game.wait(1)
    game.click("Other saves")
    game.click("The Yard, 1 deed" if game.shows("The Yard,") else "Yard, 1 deed")
    assert (game.run.seed, len(game.run.chapter.rules)) == (1, 1)
