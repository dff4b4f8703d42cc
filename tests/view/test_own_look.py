"""A pack's own rooms, hero, portraits, backdrop, colours, typeface and SVG files."""

from importlib.resources import files
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.cli import main
from game.files import BadInputError
from game.pack.load import load_pack
from game.pack.resources import Resources
from game.sim.run import Run
from game.view.faces.likeness import Likeness
from game.view.pictures import Picture
from game.view.player_sprite import player_image
from game.view.sprites import Sprites
from game.view.stage import weather
from game.view.stage.room_layers import pattern_of
from game.view.stage.stage import Stage
from game.view.ui import text
from game.view.ui.controls import Action

FAULTS = Path(__file__).parents[1] / "faults" / "svg"
GREEN, BLUE, BROWN = (0, 200, 0), (0, 0, 220), (90, 50, 30)


def put(yard, name, data, size=(64, 64)):
    """Text, or a picture of one colour."""
    (path := yard.parent / name).parent.mkdir(exist_ok=True)
    if isinstance(data, str):
        path.write_text(data)
    else:
        (image := pygame.Surface(size)).fill(data)
        pygame.image.save(image, path)
    return path


def edit(yard, old, new):
    yard.write_text(yard.read_text().replace(old, new, 1))


def share(image, colour, slack=30):
    return (abs(pygame.surfarray.array3d(image).astype(int) - colour).max(axis=2) < slack).mean()


def staged(yard, felt=(0, 0)):
    pygame.display.init()
    surface, run = pygame.display.set_mode((640, 360)), Run(load_pack(yard), seed=1)
    stage = Stage(Sprites(run.pack))
    stage._felt = lambda _: felt
    stage.draw(surface, run, 0.5)
    return surface


@pytest.fixture
def drops(monkeypatch):
    """How much rain and snow each frame had."""
    fallen = {"rain": 0, "cream": 0}
    monkeypatch.setattr(weather, "_draw_rain", lambda _, __, wet, *___: fallen.update(rain=wet))
    monkeypatch.setattr(weather, "_draw_specks", lambda _, __, count, kind, ___: fallen.update({kind: count}))
    return fallen


def test_indoors_feeling_shows_in_the_light_and_nothing_falls(yard, drops):
    edit(yard, "name: Yard", "name: Yard\n    indoors: true\n    weather: storm\n    floor: '#c0c0c0'")
    glad, sad, tense = (
        np.array(pygame.transform.average_color(staged(yard, felt), (300, 170, 150, 50))[:3])
        for felt in ((0.6, 0.5), (-0.6, -0.4), (-0.5, 0.6))
    )
    assert (
        glad.sum() > 1.2 * sad.sum() and glad[0] > glad[2] and sad[2] > sad[0] and tense[0] > 1.2 * tense[1]
    )
    assert drops["rain"] == 0


@pytest.mark.parametrize(
    ("theme", "rain", "snow"),
    [("", True, False), ("weather = false", False, False), ('feelings.sad.air = ["snow"]', False, True)],
)
def test_outdoors_the_theme_chooses_what_is_in_the_air(yard, drops, theme, rain, snow):
    put(yard, "theme.toml", theme)
    staged(yard, (-0.6, -0.5))
    assert (drops["rain"] > 0, drops["cream"] > 0) == (rain, snow)


def test_a_pack_adds_its_own_floor_scenery_and_exit(yard):
    (
        put(yard, "scenery/Lino.PNG", GREEN),
        put(yard, "scenery/safe.png", BLUE),
        put(yard, "scenery/hatch.jpg", BROWN),
    )
    keys = "indoors: true", "floor: lino.png", "decor: {S: safe}", "exit_barrier: hatch"
    edit(yard, "name: Yard", "\n    ".join(("name: Yard", *keys)))
    edit(yard, "T.........T", "T...S.....T")
    surface = staged(yard)
    assert (
        share(surface, GREEN, 60) > 0.05
        and share(surface, BLUE, 95) > 0.003
        and share(surface, BROWN, 20) > 0.002
    )


@pytest.mark.parametrize(("pixels", "tiles"), [(32, 0.5), (128, 2), (256, 4), (512, 4), (2000, 4)])
def test_a_floor_repeats_at_its_own_size_or_every_four_tiles(yard, pixels, tiles):
    put(yard, "scenery/lino.png", GREEN, (pixels, pixels))
    assert pattern_of(Resources(yard.parent), "lino", 64).width == 64 * tiles


def test_check_asks_for_the_size_of_a_sprite_that_would_be_squeezed(yard, capsys):
    put(yard, "sprites/bell.png", GREEN, (512, 512))
    main(["check", "--pack", str(yard)])
    assert "give 'bell' a `size`" in capsys.readouterr().err


def test_an_areas_sky_comes_before_the_themes(yard):
    by_day = pygame.transform.average_color(staged(yard))
    edit(yard, "name: Yard", "name: Yard\n    sky: night")
    assert pygame.transform.average_color(staged(yard))[1] < 0.8 * by_day[1]


def test_one_picture_is_the_whole_hero_and_frames_take_turns(yard):
    put(yard, "player/down.png", BROWN, (16, 20)), put(yard, "theme.toml", "tile_pixels = 16")
    put(yard, "player/side.walk-1.png", GREEN, (16, 20)), put(yard, "player/side.walk-2.png", BLUE, (16, 20))
    resources = Resources(yard.parent)
    assert player_image(resources, "up", 64).size == (64, 80)
    assert share(player_image(resources, "up", 64), BROWN, 1) == 1
    strides = [
        tuple(player_image(resources, "left", 64, stride).get_at((9, 9)))[:3] for stride in (None, 0, 6)
    ]
    assert strides == [GREEN, GREEN, BLUE]


def test_pictures_made_at_another_scale_are_brought_to_size(yard):
    put(yard, "player/down.png", BROWN, (224, 304)), put(yard, "sprites/bell.png", GREEN, (600, 900))
    edit(yard, "bell: {props", "bell: {size: 1.5, props")
    run = Run(load_pack(yard), seed=1)
    heights = [
        Sprites(run.pack).sprite(run.situation.things[key], 64).image.height for key in ("player", "bell#1")
    ]
    assert heights == [80, 96]
    edit(yard, "player: {props", "player: {size: 2, props")
    assert Sprites(load_pack(yard)).hero("left", 64, None, {}).height == 128


def test_a_character_is_shown_by_their_own_sprite_or_their_own_pictures(yard):
    edit(yard, "items:", "items:\n  nurse: {personality: {openness: 0.2}}\n  porter: {talk: Hello.}")
    put(yard, "sprites/nurse.png", BROWN, (50, 96)), put(yard, "player/down.png", GREEN, (50, 70))
    put(yard, "faces/porter.jpg", BLUE, (300, 400)), put(yard, "faces/porter.sad.png", GREEN)
    sprites = Sprites(load_pack(yard))
    nurse, porter, hero = (
        sprites.heads.of(sprites.pack.items[it], {}) for it in ("nurse", "porter", "player")
    )
    assert all(isinstance(it, Likeness) for it in (nurse, porter, hero))
    shown = [(nurse, 0, BROWN), (hero, 0, GREEN), (porter, 0.3, BLUE), (porter, -0.7, GREEN)]
    for who, pleasure, colour in shown:
        assert share(who.image((pleasure, -0.2, -0.2), 100), colour) > 0.6


def test_a_title_picture_of_any_shape_covers_the_title_and_the_ending(offscreen, yard):
    put(yard, "backdrop/title.jpg", GREEN, (300, 400))
    game = offscreen(yard)
    assert share(game.surface.subsurface(450, 0, 350, 500), GREEN) > 0.95
    assert not game.shows("Endless journey")
    game.begin().navigator.finish(game.run, "")
    game.wait()
    assert share(game.surface.subsurface(0, 0, 800, 6), GREEN, 90) > 0.9


def test_the_interface_takes_the_packs_colours_and_typeface_live(offscreen, yard):
    game = offscreen(yard).paint()
    usual = text.measure("illustration", text.STORY)
    (yard.parent / "fonts").mkdir()
    black = files("font_source_sans_pro") / "files" / "SourceSansPro-Black.ttf"
    (yard.parent / "fonts" / "Heavy.ttf").write_bytes(black.read_bytes())
    put(
        yard,
        "theme.toml",
        'subtitle = "By us"\ncolours.panel = "#5a321e"\ntypeface = {text = "heavy", size = 1.3}',
    )
    game.wait(0.8)
    assert share(game.surface, BROWN, 10) > 0.08 and game.shows("By us")
    assert text.measure("illustration", text.STORY) > 1.2 * usual
    game.press(Action.EDIT)
    assert share(game.surface, BROWN, 10) < 0.001 and text.measure("illustration", text.STORY) == usual


def test_an_app_has_nothing_of_the_designers_and_can_hide_the_arc_and_seed(offscreen, yard):
    assert all(map(offscreen(yard, for_players=True).shows, ("Arc", "Seed")))
    edit(yard, "title:", "offered_arcs: [tragedy]\ntitle:")
    put(yard, "theme.toml", "app = {show_arc = false, show_seed = false}")
    assert offscreen(yard).shows("Seed")
    game = offscreen(yard, for_players=True)
    assert not any(map(game.shows, ("Arc", "Seed", "Endless", "Recent")))
    game.press(Action.EDIT)
    game.begin().press(Action.OVERLAY, Action.EDIT, Action.JOURNEY)
    assert game.run.arc == "tragedy" and len(game.app.stack) == 1 and not game.shows("valence")
    game.press(Action.BACK)
    assert game.shows("Paused") and not any(map(game.shows, ("Edit", "puzzle", "seed", "journey")))


def test_svg_files_draw_as_in_a_browser():
    apple, small, worded = (
        Picture(FAULTS / f"{it}.svg").scaled(64) for it in ("figma_mask", "ink_mm", "use_text")
    )
    assert apple.get_at((22, 30))[:3] == (0xDC, 0x50, 0x40) and apple.get_at((45, 48))[:3] == (
        0x92,
        0x2F,
        0x4C,
    )
    assert apple.get_at((62, 62)).a == 0 and small.size == (64, 64)
    assert worded.get_at((46, 40)).a == 255 and worded.subsurface(0, 0, 64, 22).get_bounding_rect().width > 20


def test_an_svg_shows_a_linked_picture_only_from_inside_the_pack(yard, tmp_path):
    put(yard, "sprites/dot.png", GREEN), put(yard, "../secret.png", BLUE)
    for link, colour in (("dot.png", GREEN), (tmp_path / "secret.png", BROWN), ("../../secret.png", BROWN)):
        body = f'<rect width="9" height="9" fill="#5a321e"/><image href="{link}" width="9" height="9"/>'
        resources, path = (
            Resources(yard.parent),
            put(yard, "sprites/a.svg", f'<svg viewBox="0 0 9 9">{body}</svg>'),
        )
        assert share(Picture(path, resources).fitted(9), colour) == 1
        assert ("outside" in "".join(resources.problems)) == (colour == BROWN)


def test_an_svg_that_would_crash_the_renderer_is_refused(yard):
    masks = "".join(f'<mask id="m{it}"><rect class="c{(it + 1) % 3}"/></mask>' for it in range(3))
    style = "".join(f".c{it}{{mask:url(#m{it})}}" for it in range(3))
    with pytest.raises(BadInputError, match="loop"):
        Picture(put(yard, "a.svg", f'<svg viewBox="0 0 9 9"><style>{style}</style>{masks}</svg>'))


@pytest.mark.parametrize(
    ("name", "data", "warning"),
    [
        ("fonts/a.ttf", "junk", "not a font"),
        ("sounds/beep.wav", "junk", "cannot be played"),
        ("music/sad.ogg", "junk", "cannot be played"),
        ("music/sad.m4a", "junk", "takes only .ogg"),
        ("theme.toml", 'typeface.text = "Gone"', "no TTF or OTF file called 'Gone'"),
        ("theme.toml", 'colours.ink = "#e0e0e0"', "colours.ink is hard to read"),
        ("player/hero.png", GREEN, "never shown"),
        ("backdrop/titel.png", GREEN, "never shown"),
        ("title.jpg", GREEN, "move it into backdrop/"),
        ("hero/down.png", GREEN, "did you mean player/"),
        ("sound/beep.wav", "", "did you mean sounds/"),
        ("sprites/bell.jpg", GREEN, "drawn as a box"),
        ("sprites/bell.svg", '<svg width="210mm" height="297mm"><circle r="40"/></svg>', "a speck"),
        ("theme.toml", "sky = night", "need quotes"),
    ],
)
def test_check_covers_every_kind_of_file(yard, capsys, name, data, warning):
    put(yard, name, data)
    main(["check", "--pack", str(yard.parent)])
    assert warning in capsys.readouterr().err
