import struct

import pygame
import pytest

from game.files import ASSETS, DEMO
from game.pack.home import home_of
from game.pack.load import load_pack
from game.pack.resources import Resources
from game.rules.apply import new_thing
from game.view.pictures import Picture
from game.view.sprites import Sprites

PACK = """
format: 1
items:
  vessel: {abstract: true}
  skiff: {isa: vessel}
  axe: {carryable: true}
  gizmo: {name: "%s", carryable: true}
  gadget: {carryable: true, sprite: widget}
  gantry: {}
rules:
  launch: {inputs: [skiff], outputs: [skiff: {afloat: true}]}
areas:
  quay: {goal: {skiff: {afloat: true}}}
"""

PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


def square(colour="#00ff00", box="0 0 64 64"):
    return f'<svg viewBox="{box}"><rect width="999" height="999" fill="{colour}"/></svg>'.encode()


@pytest.fixture
def make(tmp_path):
    def make(files=(), name="Gizmo"):
        folder = tmp_path / "pack"
        (folder / "sprites").mkdir(parents=True, exist_ok=True)
        (folder / "pack.yaml").write_text(PACK % name, encoding="utf-8")
        for file, data in dict(files).items():
            (folder / "sprites" / file).write_bytes(data)
        return load_pack(folder / "pack.yaml")

    return make


def sprite_of(sprites, item, tile=64, **props):
    return sprites.sprite(new_thing(sprites.pack, f"{item}#1", item, props.items()), tile)


def file_of(pack, item, props=None):
    return Resources(home_of(pack)).for_item(pack, item, props)


def middle(image):
    return tuple(image.get_at(image.get_rect().center))


@pytest.mark.parametrize(
    ("props", "expected"),
    [
        ({}, "skiff.svg"),
        ({"caulked": False}, "skiff.svg"),
        ({"caulked": True}, "skiff.caulked.svg"),
        ({"afloat": True}, "skiff.svg"),
        ({"afloat": True, "caulked": True}, "skiff.caulked.afloat.svg"),
        ({"colour": "red"}, "skiff.colour-red.svg"),
        ({"moored": False}, "skiff.moored-false.svg"),
    ],
)
def test_the_most_specific_file_wins(make, props, expected):
    states = ("", ".caulked", ".caulked.afloat", ".colour-red", ".moored-false")
    pack = make({f"skiff{state}.svg": square() for state in states})
    assert file_of(pack, "skiff", props).name == expected


def test_an_item_falls_back_on_its_ancestors_and_then_on_nothing(make):
    pack = make({"vessel.svg": square()})
    assert file_of(pack, "skiff").name == "vessel.svg"
    assert file_of(pack, "gantry") is None


def test_sprite_names_another_file(make):
    assert file_of(make({"widget.svg": square()}), "gadget").name == "widget.svg"


def test_a_packs_own_art_comes_before_the_games(make):
    assert file_of(make(), "axe") == ASSETS / "sprites" / "axe.svg"
    assert middle(sprite_of(Sprites(make({"axe.svg": square()})), "axe").image) == (0, 255, 0, 255)


def test_a_sprite_never_comes_from_outside_the_pack(make, make_link, tmp_path):
    outside = tmp_path / "outside.svg"
    outside.write_bytes(square())
    pack = make()
    make_link(tmp_path / "pack" / "sprites" / "gizmo.svg", outside)
    art = Resources(home_of(pack))
    assert art.for_item(pack, "gizmo") is None
    assert "outside the pack" in art.problems[0]


@pytest.mark.parametrize(
    ("file", "data", "cause"),
    [
        ("gizmo.svg", b"", "not a valid SVG"),
        ("gizmo.svg", square()[:-9], "not a valid SVG"),
        ("gizmo.svg", square(box="0 0 nan 0"), "needs a size"),
        ("gizmo.svg", b'<svg viewBox="0 0 9 9"><title>hi</title></svg>', "nothing in it"),
        ("gizmo.svg", square() + b" " * 4_000_000, "larger than"),
        ("gizmo.png", b"GIF, or so it says", "not a PNG"),
        ("gizmo.png", PNG_START + struct.pack(">II", 30000, 30000) + bytes(9), "30000x30000"),
        ("gizmo.png", PNG_START + struct.pack(">II", 8, 8) + bytes(9), "cut short"),
        ("gizmo.png", PNG_START + struct.pack(">II", 8, 8) + b"IEND\xaeB`\x82", "cannot be drawn"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gives_a_stand_in_and_one_message(make, file, data, cause):
    sprites = Sprites(make({file: data}))
    assert sprite_of(sprites, "gizmo").tag
    assert sprite_of(sprites, "gizmo", tile=80).tag
    (problem,) = sprites.resources.problems
    assert file in problem and cause in problem


@pytest.mark.parametrize(("box", "size"), [("0 0 32 96", (64, 192)), ("0 0 900 450", (128, 64))])
def test_64_units_are_a_tile_unless_that_would_be_unusable(make, box, size):
    assert sprite_of(Sprites(make({"gizmo.svg": square(box=box)})), "gizmo", tile=128).image.size == size


def test_a_png_with_a_palette_is_scaled(make, tmp_path):
    pack = make()
    image = pygame.Surface((32, 32), depth=8)
    image.set_palette([(10, 20, 200)] * 256)
    pygame.image.save(image, tmp_path / "pack" / "sprites" / "gizmo.png")
    drawn = sprite_of(Sprites(pack), "gizmo", tile=128).image
    assert drawn.size == (64, 64)
    assert middle(drawn) == pytest.approx((10, 20, 200, 255), abs=3)


def test_clear_reads_changed_files_again(make):
    sprites = Sprites(make({"gizmo.svg": b"oops"}))
    assert sprite_of(sprites, "gizmo").tag
    (sprites.resources.home / "sprites" / "gizmo.svg").write_bytes(square("#0000ff"))
    sprites.clear()
    assert middle(sprite_of(sprites, "gizmo").image) == (0, 0, 255, 255)
    assert not sprites.resources.problems


def test_every_item_has_its_own_square_icon(make):
    sprites = Sprites(make())
    icons = [sprites.icon(item, 40) for item in sprites.pack.items]
    assert {icon.size for icon in icons} == {(40, 40)}
    assert len({pygame.image.tobytes(icon, "RGBA") for icon in icons}) == len(icons)


@pytest.mark.parametrize(
    "name", ["Ключ от маяка", "W" * 90, "the very long name of a thing " * 4, "!!", "\\u200b"]
)
def test_any_name_fits_on_a_tag(make, name):
    tag = sprite_of(Sprites(make(name=name)), "gizmo").tag
    assert 0 < tag.width <= 64 * 2.2 and tag.height <= 64


def test_a_stand_ins_tag_shows_its_state(make):
    sprites = Sprites(make())
    assert sprite_of(sprites, "gantry", raised=True).tag.height > sprite_of(sprites, "gantry").tag.height


def test_all_bundled_art_can_be_drawn():
    paths = sorted([*ASSETS.rglob("*.svg"), *DEMO.rglob("*.svg")])
    assert paths
    for path in paths:
        assert Picture(path).fitted(48).get_bounding_rect()


def test_a_face_is_worn_only_where_it_displaces_no_other_state(make):
    names = "gizmo", "gizmo.face-glad", "gizmo.wet", "gizmo.wet.face-troubled"
    sprites = Sprites(make({f"{name}.svg": square() for name in names}))

    def worn(asked, **props):
        thing = sprites.wearing(new_thing(sprites.pack, "gizmo#1", "gizmo", props.items()), asked)
        return file_of(sprites.pack, "gizmo", thing.props).stem

    assert worn("glad") == "gizmo.face-glad"
    assert worn("troubled") == worn(None) == worn("glad", face=False) == "gizmo"
    assert worn("glad", wet=True) == "gizmo.wet"
    assert worn("troubled", wet=True) == "gizmo.wet.face-troubled"
