"""What a watched window does to keep its frames short."""

import pygame
import pytest

from game.puzzle.jobs import Job, meanwhile
from game.sim import commands as cmd
from game.view import resolution
from game.view.resolution import Resolution
from tests.sim.playing import ERRAND


def until_ready(game):
    frames = 0
    while not game.app.stack[-1].view.stage.ready:
        game.wait()
        frames += 1
    return frames


@pytest.fixture
def live(offscreen, monkeypatch):
    def start(size):
        game = offscreen(ERRAND, size).begin()
        game.app.live = True
        return game

    monkeypatch.setattr("game.view.stage.stage._PAINTING_SECONDS", 0)
    return start


def test_the_run_waits_while_a_new_map_is_painted(live):
    game = live((800, 500))
    game.resize((1000, 700))
    game.paint()
    ticks = game.run.ticks
    assert until_ready(game) > 3 and game.run.ticks == ticks
    game.wait(0.1)
    assert game.run.ticks > ticks and game.shows("Menu")


def test_a_large_window_has_a_coarser_world_that_clicks_still_find(live):
    game = live((3200, 1800))
    game.wait()
    until_ready(game)
    game.wait(1)
    stage, thing = game.app.stack[-1].view.stage, min(game.run.positions)
    assert game.app.resolution.zoom == 2 and stage.size == (3200, 1800)
    assert stage.thing_at(stage.box_of(thing).center) == thing
    assert (
        pygame.Vector2(stage.to_world(stage.to_screen(game.run.position))).distance_to(game.run.position) < 3
    )

    game.app.change(full_detail=True)
    game.wait()
    assert game.app.resolution.zoom == 1


def test_a_changed_run_is_not_drawn_before_its_scene_is_staged(live):
    game = live((800, 500))
    screen = game.app.stack[-1]
    assert screen.linger(0.1)
    game.run.do(cmd.Regenerate(None))
    assert not screen.linger(0.1)


@pytest.mark.parametrize(
    ("size", "seconds", "zooms"),
    [((1920, 1080), 1, [1, 1]), ((3840, 2160), 0.005, [2, 2]), ((3840, 2160), 0.02, [2, 3])],
)
def test_only_a_slow_and_large_world_gets_fewer_pixels(size, seconds, zooms):
    chooser, window, seen = Resolution(), pygame.Surface(size), []
    chooser.adapts = True
    for _ in zooms:
        with chooser.reduced(window):
            seen.append(chooser.zoom)
        for _ in range(1000):
            chooser.took(seconds)
    assert seen == zooms


@pytest.mark.parametrize("zoom", [2, 3])
def test_enlarging_fills_a_window_of_any_size(zoom):
    small, window = pygame.Surface((20, 37)), pygame.Surface((20 * zoom - 1, 37 * zoom - 1))
    for y in range(37):
        small.fill((y + 1, 5 * y, 9), (y % 20, y, 7, 1))
    resolution._enlarge(small, window, zoom)
    expected = pygame.transform.scale_by(small, zoom).subsurface(window.get_rect())
    assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(expected, "RGB")


def test_a_call_is_made_between_the_pieces_of_a_job():
    calls = []

    def work():
        yield 1
        yield 1
        return len(calls)

    with meanwhile(lambda: calls.append(None)):
        assert Job(work()).outcome() == 2
    assert Job(work()).outcome() == len(calls)
