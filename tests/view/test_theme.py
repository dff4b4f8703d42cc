"""A pack's own look and sound, and that none of the demo's reaches another pack."""

import re
import shutil

import numpy as np
import pygame
import pytest

import game
from game.files import ASSETS, DEMO
from game.pack.home import home_of
from game.pack.load import load_pack, load_sources
from game.pack.resources import FOLDERS, LIBRARY, Resources
from game.pack.theme import default_theme
from game.sim.run import Run
from game.view.backdrop import draw_backdrop
from game.view.pictures import Picture, image_of
from game.view.player_sprite import held_light, player_image
from game.view.sprites import Sprites
from game.view.stage.ambience import daylight
from game.view.ui.controls import Action

GREEN = '<?xml version="1.0"?>\n<svg viewBox="0 0 64 64"><rect width="64" height="64" fill="#00ff00"/></svg>'


def put(yard, name, text):
    (yard.parent / name).parent.mkdir(parents=True, exist_ok=True)
    (yard.parent / name).write_text(text)


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def green_share(surface):
    red, green, blue = pixels(surface).T
    return ((green > 150) & (red < 60) & (blue < 60)).mean()


def test_another_pack_opens_no_file_of_the_demo_and_has_no_lantern_or_dawn(offscreen, yard, monkeypatch):
    opened, read = [], Picture.__init__
    monkeypatch.setattr(
        Picture, "__init__", lambda self, *given: opened.append(given[0]) or read(self, *given)
    )
    played = offscreen(yard).begin()
    assert {path.parent.name for path in opened} >= {"backdrop", "player", "scenery"}
    assert all(path.is_relative_to(ASSETS) for path in opened)
    resources = played.navigator.sprites.resources
    assert held_light(resources, "down") is None
    assert daylight(Run(load_pack(yard), seed=1, area="lane"), resources.theme) == (1, 0)
    assert resources.theme.music.phrases.keys().isdisjoint(dict(Resources(DEMO).theme.music.form))


def test_the_demo_and_its_recordings_have_the_lantern_the_night_and_the_dawn():
    demo = load_pack(DEMO)
    resources = Resources(home_of(load_sources(demo.sources)))
    assert resources.home == DEMO and held_light(resources, "down")
    first, last = (
        daylight(Run(demo, seed=1, area=area), resources.theme) for area in ("glade", "lighthouse")
    )
    assert first == (0, 0) and last[0] == 0 < last[1] < 1
    renamed = {
        name: text.replace("title: The Last Flame", "title: Mine") for name, text in demo.sources.items()
    }
    assert home_of(load_sources(renamed)) is None


@pytest.mark.parametrize(("hour", "theme", "day"), [(12, "night", 1), (0, "day", 0)])
def test_a_clock_sets_the_light_whatever_the_sky(yard, hour, theme, day):
    yard.write_text(f"clock: {{start: {hour}}}\n{yard.read_text()}")
    put(yard, "theme.toml", f'sky = "{theme}"')
    assert daylight(Run(load_pack(yard), seed=1), Resources(yard.parent).theme) == (day, 0)


def test_night_is_darker_and_a_saved_theme_is_taken_up_in_play(offscreen, yard):
    played = offscreen(yard).begin()
    played.wait(1)
    by_day = pixels(played.surface).mean()
    put(yard, "theme.toml", 'sky = "night"\n[music]\ntonic = 50')
    played.wait(1)
    assert pixels(played.surface).mean() < by_day - 8
    assert played.app.sounds._score.tonic == 50


@pytest.mark.parametrize("folder", [name for name in FOLDERS if ".svg" in FOLDERS[name]])
def test_any_picture_is_the_packs_first_and_the_librarys_if_that_is_broken(yard, folder):
    name = f"{folder}/{LIBRARY.files(folder)[0].stem}"
    put(yard, f"{name}.svg", GREEN)
    assert green_share(image_of(Resources(yard.parent), name, 64)) == 1
    put(yard, f"{name}.svg", "<svg")
    resources = Resources(yard.parent)
    assert np.array_equal(pixels(image_of(resources, name, 64)), pixels(image_of(LIBRARY, name, 64)))
    assert "not a valid SVG" in resources.problems[0]


def test_a_held_picture_of_any_size_is_drawn_whole(yard):
    put(yard, "player/held.svg", GREEN)
    image = player_image(Resources(yard.parent), "down", 64)
    assert green_share(image) * image.width * image.height == pytest.approx(26 * 26, rel=0.15)


def test_a_packs_title_picture_and_swaying_scenery_are_drawn(offscreen, yard):
    put(yard, "backdrop/title.svg", GREEN)
    for tree in load_pack(yard).biomes["wood"].trees:
        put(yard, f"scenery/{tree}.svg", GREEN)
    played = offscreen(yard)
    assert green_share(played.surface) > 0.5
    played.begin().press(Action.LEFT, seconds=0.5)
    assert 0.05 < green_share(played.surface) < 0.9


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format = 1\nsky = night", r"2: this cannot be read as TOML"),
        ('format = 1\nsky = "noon"', r"2: sky: .*'day', 'dusk', 'night' or 'dawn'"),
        ("format = 2", r"1: format: "),
        ('sky = "noon"\n[music]\nsky = "day"', r"\d: music.sky: there is no such key here"),
        (
            '[music]\nform = [["resting", "flut"]]',
            r"1: music: unknown instrument 'flut'; did you mean 'flute'",
        ),
        ("[music]\ntempo = 90", r"2: music.tempo: write a list"),
        ("[music]\ntempo = [0, 9]", r"2: music.tempo: .*30"),
        ('backdrop = [{ picture = "../../x" }]', r"1: backdrop/ has no picture '../../x'"),
    ],
)
def test_check_names_what_is_wrong_with_a_theme_and_the_game_goes_on(offscreen, yard, text, message):
    put(yard, "theme.toml", text)
    warnings = game.check(load_pack(yard))["warnings"]
    told = [
        f"{it['line']}: {it['message']}"
        for it in warnings
        if it["kind"] == "theme" and "theme.toml" in it["file"]
    ]
    assert any(re.match(message, line) for line in told), warnings
    played = offscreen(yard)
    played.wait(0.5)
    assert played.shows("theme.toml") == ("picture" not in text)
    assert played.begin().navigator.sprites.resources.theme.music == default_theme().music


@pytest.mark.parametrize("size", [(640, 360), (300, 500), (900, 200)])
@pytest.mark.parametrize("home", [DEMO, None], ids=["demo", "default"])
def test_the_backdrop_covers_any_window_moves_and_shows_how_the_story_ended(yard, size, home):
    if home:
        shutil.copytree(home, yard.parent, dirs_exist_ok=True)
    sprites = Sprites(load_pack(yard))

    def picture(seconds, start=None):
        surface = pygame.Surface(size)
        ended = start and Run(load_sources({"p.yaml": f"start: [{start}]\n{yard.read_text()}"}), seed=1)
        draw_backdrop(surface, sprites, seconds, ended)
        return pixels(surface)

    title, glad, bleak = picture(0), picture(0, "0.6, 0"), picture(0, "-0.6, 0")
    assert glad[..., 0].min(axis=0).max() > 20 and glad[..., 0].max(axis=1).min() > 20
    assert (title != picture(1)).any() and np.abs(title - bleak).mean() > 8
    assert bleak[..., 0].mean() < glad[..., 0].mean() - 10
