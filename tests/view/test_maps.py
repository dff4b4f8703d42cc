from itertools import product

import numpy as np
import pygame
import pytest

from game.affect.plane import NEUTRAL
from game.cli.map_export import require_writable, write_map
from game.files import BadInputError
from game.pack.load import load_pack
from game.pack.resources import LIBRARY
from game.playtest.bots import DirectBot, play_out
from game.puzzle.jobs import Job
from game.sim.run import Run
from game.streams import stream
from game.view.maps.area_map import seen_map
from game.view.maps.explored import Explored
from game.view.palette import PARCHMENT, RUST
from game.view.screens.map import MapScreen
from game.view.sprites import Sprites
from game.view.stage.barriers import Barriers
from game.view.stage.camera import Camera
from game.view.ui.controls import Action
from game.world.grid import cell_of
from game.world.land import generate
from game.world.regions import Gate, RegionGraph
from tests.sim.playing import errand
from tests.world.maps import land_pack


def explored(run):
    seen = Explored()
    seen.note(run)
    return seen


def test_the_map_shows_only_what_has_been_seen(yard):
    run = Run(load_pack(yard), seed=1, area="lane")
    seen = explored(run).cells()
    assert run.grid.start in seen
    assert run.grid.exit not in seen
    frame = {(-12, -12), (run.grid.width + 12, run.grid.height + 12)}

    def painted(cells):
        picture = seen_map(run, Sprites(run.pack), cells | frame, (400, 400), 6)
        return (np.abs(pygame.surfarray.array3d(picture) - np.array(PARCHMENT)).max(axis=2) > 30).sum()

    assert 0 < 2 * painted(seen) < painted(set(product(range(run.grid.width), range(run.grid.height))))


def test_a_resumed_run_remembers_the_way_to_what_was_done():
    run = Run(errand(), seed=1)
    while len(run.chapter.deeds) < 2:
        play_out(run, DirectBot(), run.ticks + 60)
    assert {run.grid.start, *(cell_of(beat.at) for beat in run.chapter.beats)} <= explored(run).cells()


def test_the_map_opens_from_its_key_and_from_the_menu(offscreen, yard):
    game = offscreen(yard).begin()
    game.press(Action.MAP)
    assert isinstance(game.app.stack[-1], MapScreen)
    game.press(Action.MAP, Action.BACK)
    game.press(Action.DOWN, Action.DOWN, Action.CONFIRM)
    assert isinstance(game.app.stack[-1], MapScreen)


def test_generate_draws_the_route(yard, tmp_path):
    write_map(tmp_path / "map.png", load_pack(yard), 1, None, None)
    pixels = pygame.surfarray.array3d(pygame.image.load(tmp_path / "map.png"))
    assert (pixels == RUST).all(axis=2).sum() > 200
    with pytest.raises(BadInputError, match="PNG"):
        require_writable(yard)


@pytest.mark.parametrize("barrier", ["river", "wall", "flame", "dark"])
def test_a_barrier_looks_different_once_opened(barrier):
    pack, graph = land_pack(), RegionGraph(2, 1, (Gate(0, 1, "lock", barrier),))
    grid = Job(generate(pack, pack.areas["a"], graph, stream(1), NEUTRAL)).outcome()
    camera = Camera()
    camera.size, camera.corner = (384, 384), tuple(64 * (at - 2) for at in grid.gates[0].post)

    def picture(opened):
        surface, barriers = pygame.Surface(camera.size), Barriers(LIBRARY, grid, opened)
        surface.fill("grey50")
        barriers.update(opened, camera, 0)
        barriers.draw_ground(surface, camera, 0)
        surface.fblits([(image, corner) for _, image, corner in barriers.cutouts(camera, 0)])
        barriers.draw_dark(surface, camera, 0)
        return pygame.surfarray.array3d(surface)

    assert (picture(()) != picture({0})).any(axis=2).mean() > 0.02
