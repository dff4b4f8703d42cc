"""Drawing an arc, on the title screen and in the editor."""

import time
import zipfile

import pygame
import pytest

from game.affect.plane import Point
from game.affect.strokes import targets_along
from game.pack.load import load_pack
from game.sim.run import Run
from game.view.drawing.board import _PLANE
from game.view.ui.controls import Action

WALK = """\
title: A walk  # the title
offered_arcs: [tragedy]
opening: [{arc: tragedy, say: Dusk.}, Noon.]
rules:
  hum: {inputs: [player], outputs: [player: {out: true}], affect: [0.5, 0.5], areas: [gate]}
  sigh: {inputs: [player], outputs: [player: {out: true}], affect: [-0.5, 0], areas: [gate]}
  rest: {inputs: [player], outputs: [player: {home: true}], affect: [0, -0.5], areas: [lane]}
areas:
  # where it starts
  gate: {goal: {player: {out: true}}, target: [0.5, 0.5]}
  lane: {goal: {player: {home: true}}, target: [0.5, 0]}
"""
DRAWN = "(-0.5, 0), (-0.5, 0.5)"


@pytest.fixture
def walk(tmp_path):
    (path := tmp_path / "walk.yaml").write_text(WALK)
    return path


def stroke(game, *points, surface=_PLANE):
    screen = game.app.stack[-1]
    spots = [screen._board._spot(surface, step, Point.of(*it)) for step, it in enumerate(points)]
    pixels = [(x * screen._scale, y * screen._scale) for x, y in spots]
    game.send(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=pygame.BUTTON_LEFT)
    for pixel in pixels[1:]:
        game.send(pygame.MOUSEMOTION, pos=pixel, buttons=(1, 0, 0))
    game.send(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=pygame.BUTTON_LEFT)
    return planned(game)


def planned(game):
    screen = game.app.stack[-1]
    game.wait()
    while screen.forecast.busy:
        game.wait()
    return screen.sketch.arc


def drawing(offscreen, pack, **options):
    game = offscreen(pack, **options)
    game.click("Draw your own")
    assert stroke(game, (-0.5, 0), (-0.5, 0.5)) == DRAWN
    return game


def name_it(game, name):
    game.send(pygame.TEXTINPUT, text=name)
    game.send(pygame.KEYDOWN, scancode=pygame.KSCAN_RETURN, mod=0)
    while (worker := game.navigator.editor.context.worker).busy:
        time.sleep(0.001)
        worker.collect()
    game.wait()


def test_a_line_keeps_its_ends_and_its_corner():
    assert targets_along([(-1, 0), (1, 0)], 5) == tuple(Point.of(x, 0) for x in (-1, -0.5, 0, 0.5, 1))
    assert targets_along([(-0.8, 0), (0, 0), (0, 0.4)], 3)[1] == Point.of(0, 0)
    assert targets_along([(0.3, 0.3)] * 2, 2) == (Point.of(0.3, 0.3),) * 2


def test_it_says_what_is_missed_and_can_pull_that_within_reach(offscreen, walk):
    game = drawing(offscreen, walk)
    assert game.shows("1 of 2 places is within reach") and game.shows("Too far: 1.00 away")
    game.click("Lane")
    assert game.shows("ends 1.00 away, and is less stirred")
    game.click("Pull within reach")
    assert planned(game) == "(-0.5, 0), (-0.5, -0.5)" and game.shows("All 2 places")
    game.click("Undo")
    assert stroke(game, (-0.5, 0.5), (0.2, 0.2)) == "(-0.5, 0), (0.2, 0.2)"
    assert stroke(game, (0, 0.9), (0, -0.7), surface=1) == "(-0.5, 0.9), (0.2, -0.7)"


def test_keys_move_a_target_and_play_it(offscreen, walk):
    game = offscreen(walk)
    game.press(Action.DOWN, Action.DOWN, Action.CONFIRM, Action.CONFIRM, Action.LEFT, Action.BACK)
    game.press(Action.DOWN, Action.CONFIRM, Action.UP, Action.UP, Action.CONFIRM, Action.CONFIRM)
    assert game.run.arc == "(0.5, 0.5), (0.5, 0.1)"


def test_a_gamepad_can_do_the_same(offscreen, walk):
    game = offscreen(walk)
    for name in ("DPAD_DOWN", "DPAD_DOWN", "A", "A", "DPAD_LEFT", "A", "DPAD_RIGHT", "A"):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            game.send(kind, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"), instance_id=0)
    assert game.run.arc == "(0.45, 0.5), (0.5, 0)"


def test_a_drawn_story_is_saved_and_goes_on_after_the_pack_changes(offscreen, walk):
    game = drawing(offscreen, walk)
    game.click("Play it")
    assert game.run.opening == "Dusk."
    game.navigator.title()
    walk.write_text(WALK.replace("Noon", "Midday"))
    again = offscreen(walk, resume=True)
    assert (again.run.arc, again.run.chapter.target) == (DRAWN, Point.of(-0.5, 0))


def test_saving_keeps_comments_replaces_nothing_and_plays_the_same(offscreen, walk):
    game = drawing(offscreen, walk)
    game.click("Save to the pack")
    name_it(game, "Tragedy")
    assert game.shows("That name is taken") and walk.read_text() == WALK
    name_it(game, " of mine")
    pack, name = load_pack(walk), "Tragedy_of_mine"
    assert "# the title" in walk.read_text() and "# where it starts" in walk.read_text()
    assert pack.offered_arcs == ("tragedy", name) and pack.arcs[name] == pack.targets(DRAWN)
    assert Run(pack, seed=1, arc=name).opening == "Dusk."
    assert game.navigator.arc == name and game.shows("New story")


def test_a_zip_says_that_it_cannot_be_changed(offscreen, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "walk.zip", "w") as archive:
        archive.writestr("walk.yaml", WALK)
    game = drawing(offscreen, path)
    game.click("Save to the pack")
    assert game.shows("walk.zip is a zip") and game.shows("in a copy")


def test_an_app_cannot_save_and_draws_only_if_it_shows_arcs(offscreen, walk):
    assert not drawing(offscreen, walk, for_players=True).shows("Save")
    game = offscreen(walk, for_players=True)
    game.navigator.shows_arc = False
    game.wait()
    assert game.shows("New story") and not game.shows("Draw")


def test_in_the_editor_it_is_one_edit_that_can_be_undone(edit):
    designer = edit(WALK)
    designer.click("As written", "Draw your own")
    stroke(designer.game, (-0.5, 0), (-0.5, 0.5))
    designer.click("Save to the pack")
    name_it(designer.game, "mine")
    assert designer.context.shown_arc == "mine" and designer.file.read_text() == WALK
    designer.ctrl("z")
    assert not designer.context.worker.now.dirty


def test_the_editor_drags_a_drawn_arc_without_changing_the_pack(edit):
    designer = edit(WALK, arc=DRAWN)
    designer.drag(designer.at(-0.5, 0), designer.at(-0.2, -0.4))
    assert designer.context.arc == "(-0.2, -0.4), (-0.5, 0.5)" and not designer.context.worker.now.dirty
