"""The files in maps/ were saved by Tiled 1.8, and the pictures rendered by its tmxrasterizer."""

import base64
import json
import shutil
import zlib
from pathlib import Path

import pygame
import pytest

import game
from bench.tiled import difference
from game.cli import main
from game.pack.load import PackError, load_pack, load_sources
from game.pack.tiled.floor_plan import floor_plan
from game.pack.tiled.map import TiledMap
from game.sim.run import Run
from game.storage.file_watcher import FileWatcher
from game.view.sprites import Sprites
from game.view.stage.stage import Stage

MAPS = Path(__file__).parent / "maps"
PACK = """\
items: {bell: {spawnable: false}}
rules: {ring: {inputs: [bell], outputs: [bell: {rung: true}]}}
areas:
  hall: {goal: {bell: {rung: true}}, scene: [bell], indoors: true, tiled: maps/csv.tmx}
"""
START = '<object id="1" type="start" x="24" y="24">'


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(MAPS, tmp_path / "pack" / "maps")
    (tmp_path / "pack" / "pack.yaml").write_text(PACK)
    return tmp_path / "pack"


def change(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new, 1))


def frame(pack, seconds=0.0):
    pygame.display.init()
    stage, run, surface = Stage(Sprites(pack)), Run(pack, seed=1), pygame.display.set_mode((1280, 720))
    stage.draw(surface, run, seconds)
    return surface, stage, run


@pytest.mark.parametrize("file", sorted(MAPS.glob("*.tm[xj]")), ids=lambda file: file.name)
def test_each_form_draws_as_tiled_does_and_has_the_same_floor_plan(file):
    assert difference(file) <= 1
    rows = floor_plan(TiledMap(MAPS, file.name)).rows
    assert [row[-9:] for row in rows[-7:-3]] == ["W" * 9, "W@++\u4e00+++W", "W+++++++W", "W+++++++>"]


def test_a_bot_plays_it_and_the_text_alone_loads_again(folder):
    pack = load_pack(folder)
    play = game.Playthrough(pack, seed=1)
    while not play.finished:
        play.do(play.actions()[0])
    assert Run(pack, seed=1).positions["bell#1"] == (4 * 256 + 128, 256 + 128)
    assert load_sources(pack.sources).areas["hall"].map == pack.areas["hall"].map


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("orthogonal", "isometric", "isometric maps are not supported"),
        ("orthogonal", "hexagonal", "hexagonal maps are not supported"),
        ('tileheight="16"', 'tileheight="24"', "16x24 are not supported"),
        ("<layer ", '<layer parallaxx="0.5" ', "parallax"),
        ("art/sheet.tsx", "../../sheet.tsx", "outside the pack's folder"),
        ("art/sheet.tsx", "C:/Users/me/sheet.tsx", "outside the pack's folder"),
        ("art/sheet.tsx", "art/gone.tsx", "no file 'maps/art/gone.tsx'"),
        ('type="start"', 'type="strat"', "has no start"),
        (START, START.replace('x="24"', 'x="4"'), "the start (object 1) is on a solid tile"),
        (START, START.replace('x="24"', 'x="-400"'), "off the map"),
        ('name="bell"', 'name="bel"', "did you mean 'bell'"),
        ("2,1,1,1,1,1,1,1,2,\n2,1,", "2,1,2,1,1,1,1,1,2,\n2,2,", "cannot be walked to"),
        ("2,1,1,", "2,99,1,", "tile 99, which no tileset has"),
        ("2,1,1,", "2,", "does not hold its 9 by 7 tiles"),
        ("</map>", "", "damaged"),
    ],
)
def test_what_cannot_be_played_is_refused_by_name_at_the_areas_line(folder, old, new, cause):
    change(folder / "maps" / "csv.tmx", old, new)
    with pytest.raises(PackError) as refusal:
        load_pack(folder)
    (problem,) = refusal.value.problems
    assert problem.place.line == 4 and "csv.tmx" in problem.message and cause in problem.message


def test_a_layer_unpacks_to_no_more_than_its_size(folder):
    drawn = json.loads((file := folder / "maps" / "zlib.tmj").read_text())
    drawn["layers"][0]["data"] = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()
    file.write_text(json.dumps(drawn))
    change(folder / "pack.yaml", "csv.tmx", "zlib.tmj")
    with pytest.raises(PackError, match="does not hold its 9 by 7"):
        load_pack(folder)


def test_files_as_newer_tiled_and_windows_save_them_give_the_same_map(folder):
    before, file = load_pack(folder).areas["hall"].map, folder / "maps" / "csv.tmx"
    text = file.read_text().replace(' type="', ' class="').replace("art/sheet.tsx", "Art\\SHEET.tsx")
    file.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").replace('"bell"', '"Bell"').encode())
    assert load_pack(folder).areas["hall"].map == before


def test_a_template_gives_an_object_its_picture_and_its_properties(folder):
    solid = '<properties><property name="solid" type="bool" value="true"/></properties>'
    crate = f'<object gid="4" width="16" height="16">{solid}</object>'
    (folder / "maps/art/crate.tx").write_text(
        f'<template><tileset firstgid="1" source="sheet.tsx"/>{crate}</template>'
    )
    plain = '<object id="8" gid="4" x="100" y="90" width="16" height="16"/>'
    change(
        file := folder / "maps" / "objects.tmx",
        plain,
        '<object id="8" template="art/crate.tx" x="100" y="90"/>',
    )
    assert difference(file) == 0
    assert floor_plan(TiledMap(folder, "maps/objects.tmx")).rows[5] == "W+++++W+W"


def test_exits_lead_where_their_names_say(folder):
    change(folder / "maps/csv.tmx", START, f'<object id="7" name="cellar" type="exit" x="40" y="8"/>{START}')
    change(folder / "pack.yaml", "csv.tmx}", "csv.tmx, exits: [roof, cellar]}")
    with (folder / "pack.yaml").open("a") as file:
        file.write("  roof: {goal: bell, scene: [bell], exits: []}\n  cellar: {goal: bell, scene: [bell]}\n")
    assert Run(load_pack(folder), seed=1).grid.exits == ((8, 3), (2, 0))


def test_saving_the_map_or_its_tileset_changes_the_running_game(folder):
    run = Run(load_pack(folder), seed=1)
    watcher = FileWatcher(run.pack)
    assert watcher.poll() is None
    change(folder / "maps" / "csv.tmx", 'x="72" y="24"', 'x="72" y="72"')
    saved = watcher.poll() or watcher.poll()
    run.reload(saved.pack)
    assert saved.sprites and run.positions["bell#1"][1] // 256 == 4
    change(folder / "maps/art/sheet.tsx", 'value="true"', 'value="false"')
    run.reload((watcher.poll() or watcher.poll()).pack)
    assert not run.grid.tile(0, 0).solid
    change(folder / "maps" / "csv.tmx", "orthogonal", "staggered")
    assert "staggered" in (watcher.poll() or watcher.poll()).errors[0]


def test_pixel_art_stays_crisp_and_its_animation_plays(folder):
    _, stage, _ = frame(load_pack(folder))
    surface, layers, camera = pygame.Surface((1280, 720)), stage._layers, stage._camera
    pictures = []
    for seconds in (0, 0.15):
        layers.draw_ground(surface, camera, 0, seconds)
        pictures.append(
            pygame.surfarray.array3d(surface.subsurface(stage.to_screen((0, 0)), (9 * 64, 7 * 64)))
        )
    assert (pictures[0] == pictures[0][::4, ::4].repeat(4, 0).repeat(4, 1)).all()
    assert (pictures[0] != pictures[1]).any()


@pytest.mark.parametrize("name", ["Above", "Rug"])
def test_a_layer_above_hides_the_player(folder, name):
    cover = f'<layer name="{name}" width="9" height="7"><data encoding="csv">{"1," * 62}1</data></layer>'
    change(folder / "maps" / "csv.tmx", "<objectgroup", f"{cover}<objectgroup")
    surface, stage, _ = frame(load_pack(folder))
    body = pygame.surfarray.array3d(surface.subsurface(stage.box_of("player").scale_by(0.5))).astype(int)
    hood = (body[..., 0] > 150) & (abs(body[..., 1] - 75) < 25) & (abs(body[..., 2] - 55) < 20)
    assert (hood.mean() > 0.15) == (name == "Rug")


def test_a_map_with_too_few_exits_or_too_little_room_still_plays_and_draws(folder, capsys):
    change(folder / "pack.yaml", "scene: [bell]", "scene: [bell: 40], exits: [{to: roof}, {to: roof2}]")
    with (folder / "pack.yaml").open("a") as file:
        file.write("  roof: {goal: bell, scene: [bell], exits: []}\n  roof2: {goal: bell, scene: [bell]}\n")
    run = frame(load_pack(folder))[2]
    assert run.grid.height > 7 and len(run.grid.exits) == 2
    assert main(["play", "--pack", str(folder), "--autoplay", "--headless", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["finished"]


@pytest.mark.parametrize("name", ["embedded.tmx", "embedded.tmj"])
def test_a_tile_with_collision_shapes_blocks(folder, name):
    shapes = {
        "tmx": (
            '<tile id="1">',
            '<tile id="2"><objectgroup><object x="1"/></objectgroup></tile><tile id="1">',
        ),
        "tmj": ('"tiles":[', '"tiles":[{"id": 2, "objectgroup": {"objects": [{"x": 1}]}},'),
    }
    change(folder / "maps" / name, *shapes[name[-3:]])
    drawn = TiledMap(folder, f"maps/{name}")
    assert {tile.node.id for tile, _ in drawn.layers[1].cells.values() if tile.node.solid} == {2}
