import textwrap
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.pack.biomes import built_in
from game.pack.load import load_sources
from game.pack.model import Area
from game.pack.resources import LIBRARY
from game.pack.tiles import Tile
from game.sim import commands as cmd
from game.sim.run import Run
from game.view.sprites import Sprites
from game.view.stage.biome_style import style_of
from game.view.stage.camera import Camera
from game.view.stage.exit_gate import ExitGate
from game.view.stage.land import Land
from game.view.stage.stage import Stage
from game.world.grid import TILE, Grid, centre

MAP = """
TTTTTTTTTTTTTTTT~~~~
T%.....,,.....__~~~~
T..a...+++....__~~~~
T......+++..T.__~~~~
T.@::::::::::::====>
T.......#.....__~~~~
T...b...........~~~~
TTTTTTTTTTTTTTTT~~~~
"""

PACK = """
format: 1
clock: {{start: {hour}, stop: {hour}}}
start: [{start}]
items:
  beacon: {{spawnable: false}}
  flint: {{carryable: true, spawnable: false}}
rules:
  kindle: {{inputs: [beacon], outputs: [beacon: {{{state}: true}}], affect: [{change}]}}
areas:
  shore:
    goal: {{beacon: {{{state}: true}}}}
    scene: [beacon, flint]
    legend: {{a: beacon, b: flint}}
    map: |{map}
  beyond: {{goal: {{beacon: {{{state}: true}}}}, scene: [beacon], scenery: {scenery}}}
"""


class Show:
    """A run on a stage."""

    def __init__(self, size=(640, 360), area=None, **words):
        words = {"start": "0, 0", "change": "0, 0", "state": "lit", "scenery": "marsh", "hour": 0, **words}
        pack = load_sources({"pack.yaml": PACK.format(map=textwrap.indent(MAP, " " * 6), **words)})
        self.run = Run(pack, seed=1, area=area)
        self.stage = Stage(Sprites(pack))
        self.surface = pygame.Surface(size)
        self.frame(0)

    def frame(self, dt):
        self.stage.draw(self.surface, self.run, dt)
        return pygame.surfarray.array3d(self.surface).astype(float)

    def settled(self):
        self.frame(30)
        return self.frame(0)

    def obey(self, command):
        self.stage.react(self.run, self.run.tick([command]))
        for _ in range(900):
            if not self.run.moving:
                break
            self.stage.react(self.run, self.run.tick())

    def kindle(self):
        self.obey(cmd.Approach("beacon#1"))
        self.obey(self.run.offers("beacon#1")[0].command)

    def around(self, position, reach=12):
        x, y = self.stage.to_screen(position)
        return self.frame(0)[x - reach : x + reach, y - reach : y + reach].mean(axis=(0, 1))


@pytest.mark.parametrize("size", [(1, 1), (200, 700), (1500, 300), (1280, 720)])
def test_every_pixel_is_painted_at_any_size(size):
    show = Show(size)
    first = show.settled()
    show.surface.fill("magenta")
    assert np.abs(show.frame(0) - first).mean() < 1
    assert first.sum(axis=2).min() > 20


def test_a_window_shows_about_twenty_tiles_whatever_its_size():
    show = Show()
    for size in ((1280, 720), (800, 450), (1920, 1080)):
        show.surface = pygame.Surface(size)
        show.frame(0)
        assert (show.stage.to_world(size)[0] - show.stage.to_world((0, 0))[0]) / TILE == pytest.approx(
            20, abs=1
        )


def test_pixels_and_positions_convert_both_ways():
    stage = Show().stage
    for pixel in ((0, 0), (333, 77), (639, 359)):
        assert stage.to_screen(stage.to_world(pixel)) == pixel


def test_things_are_found_where_they_stand_until_they_are_picked_up():
    show = Show()
    for thing, position in show.run.positions.items():
        assert show.stage.thing_at(show.stage.to_screen(position)) == thing
    assert show.stage.thing_at(show.stage.to_screen(show.run.position)) is None
    place = show.run.positions["flint#1"]
    show.obey(cmd.Approach("flint#1"))
    show.obey(cmd.PickUp("flint#1"))
    show.frame(0.01)
    assert show.stage.thing_at(show.stage.to_screen(place)) is None


def test_water_is_drawn_where_it_is_and_carries_on_past_the_edge():
    show = Show()
    show.obey(cmd.WalkTo(centre((17, 4))))
    show.settled()
    for cell in ((18, 1), (21, 1)):
        red, green, blue = show.around(centre(cell))
        assert blue > green > red
    red, _, blue = show.around(centre((14, 4)), 5)
    assert red > blue


def test_valence_brings_brightness_and_warmth_and_gloom_has_a_floor():
    sad, glad = (Show(start=start).settled().mean(axis=(0, 1)) for start in ("-1, 0", "1, 0"))
    assert 45 < sad.mean() < glad.mean()
    assert sad[0] / sad[2] < glad[0] / glad[2]


@pytest.mark.parametrize("hour", [0, 12])
def test_each_quadrant_has_a_look_of_its_own_and_sadness_is_grey(hour):
    starts = ("0.6, 0.6", "0.6, -0.6", "-0.6, -0.6", "-0.6, 0.6")
    glad, calm, sad, tense = (Show(start=start, hour=hour).settled().mean(axis=(0, 1)) for start in starts)
    assert min(np.abs(a - b).sum() for a, b in combinations((glad, calm, sad, tense), 2)) > 15
    assert np.ptp(sad) < np.ptp(calm) * 0.6
    assert min(sad.mean(), tense.mean()) > 45


def test_the_light_catches_up_with_a_change_of_feeling_gradually():
    show = Show(start="-0.9, 0", change="1, 0", state="mended", hour=12)
    show.obey(cmd.Approach("beacon#1"))
    before = show.settled().mean()
    show.kindle()
    at_once, later = show.frame(1 / 60).mean(), show.settled().mean()
    assert abs(at_once - before) < (later - before) / 3


def test_a_lit_thing_lights_the_ground():
    def ground(state):
        show = Show(state=state)
        show.kindle()
        show.obey(cmd.WalkTo(centre((11, 4))))
        show.settled()
        return show.around(centre((4, 2)))[0]

    assert ground("lit") > ground("mended") * 1.3


def test_the_exit_lights_up_and_the_next_area_fades_in():
    show = Show()
    show.obey(cmd.WalkTo(centre((11, 4))))
    show.settled()
    shut = show.around(centre(show.run.grid.exit), 30)
    show.kindle()
    show.obey(cmd.WalkTo(centre((11, 4))))
    show.settled()
    assert show.around(centre(show.run.grid.exit), 30)[0] > shut[0] * 1.2

    show.obey(cmd.WalkTo(centre((18, 4))))
    last = show.settled()
    show.obey(cmd.WalkTo(centre(show.run.grid.exit)))
    assert show.run.area.id == "beyond"
    assert np.abs(show.frame(1 / 60) - last).mean() < 2
    assert np.abs(show.settled() - last).mean() > 10


def test_a_barrier_at_the_exit_stays_until_the_player_comes_to_it():
    land = Land(Grid(("......",), (0, 0), (5, 0)), style_of(built_in()["wood"]), "field")
    gate = ExitGate(LIBRARY, land, land.grid.exit, False, Area("field", "", (), exit_barrier="thorn_tree"))

    def opacity(is_open, player):
        gate.update(is_open, player, 5)
        image = gate.cutouts(Camera())[-1][1]
        return int(pygame.surfarray.array_alpha(image).max()) * image.get_alpha() / 255

    assert opacity(False, (4.5, 0.5)) == opacity(True, (0.5, 0.5)) == 255
    assert opacity(True, (4.5, 0.5)) < 5


def test_the_biomes_differ_at_a_glance():
    means = [Show((320, 180), "beyond", scenery=name).settled().mean(axis=(0, 1)) for name in built_in()]
    assert len(means) >= 6
    assert min(np.abs(a - b).sum() for a, b in combinations(means, 2)) > 10


def test_reduced_motion_stills_the_world():
    def change(reduced):
        show = Show(start="-0.8, 0.9")
        show.stage.reduced_motion = reduced
        for _ in range(60):  # the pictures of leaning plants are drawn one a frame
            show.frame(0)
        return (show.settled() != show.frame(0.5)).any(axis=2).mean()

    assert change(True) < 0.02 < change(False)


def test_drawing_leaves_the_run_alone():
    watched, unwatched = Show(), Show()
    for show in (watched, unwatched):
        show.kindle()
    watched.settled()
    assert watched.run.state_hash() == unwatched.run.state_hash()


def test_an_open_edge_is_hedged_but_for_the_way_out():
    land = Land(Grid(("...", "...", "..."), (0, 1), (2, 1)), style_of(built_in()["wood"]), "field")
    assert [land.tile(x, 1) for x in (3, 4, 9)] == [Tile.PATH] * 3
    assert all(land.tile(*cell).solid for cell in ((-1, 1), (1, -1), (1, 3), (3, 0)))


def test_chunks_meet_without_a_seam():
    land = Land(Grid(("..",), (0, 0), (1, 0)), style_of(built_in()["wood"]), "field")
    west, east = land.noise((-1, 0), 32, 2), land.noise((0, 0), 32, 2)
    assert np.abs(west[-1] - east[0]).max() <= np.abs(np.diff(west, axis=0)).max() * 1.5
