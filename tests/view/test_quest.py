"""The endless journey's locks on screen: on the stage, on the map and in the journal."""

import pygame
import pytest

from game.pack.resources import LIBRARY
from game.sim import commands as cmd
from game.sim.endless import select_tile
from game.sim.endless.traveller import Traveller
from game.view.maps.marks import Pen
from game.view.maps.quest_marks import QuestMarks
from game.view.maps.world_map import WorldMap
from game.view.stage.bands import Bands
from game.view.stage.camera import Camera
from game.view.ui.controls import Action
from game.world.endless_regions import Closure
from game.world.grid import centre
from game.world.land import chunks

EAST = 1, 0
PACK = """\
title: The river
items:
  ford: {name: deep water}
  teacher: {spawnable: false}
  player: {props: {swims: false, humming: false}}
rules:
  learn: {action: Learn, inputs: [teacher, player: {swims: false}], outputs: [teacher, player: {swims: true}]}
  hum: {action: Hum, inputs: [player: {humming: false}], outputs: [player: {humming: true}]}
locks:
  river: {barrier: river, thing: ford, key: {player: {swims: true}}, action: Swim across}
areas:
  bank: {name: Bank, goal: {player: {humming: true}}, scene: [teacher]}
"""


@pytest.fixture
def game(offscreen, tmp_path, monkeypatch):
    """A journey whose only barrier is a river east of the first tile, with its ford off that tile's map."""
    river = Closure("river", True)

    def choose_bars(_, at):
        yield 0
        return {(0, 0): {EAST: river}, EAST: {(-1, 0): river}}.get(at, {})

    monkeypatch.setattr(select_tile, "choose_bars", choose_bars)
    monkeypatch.setattr(Traveller, "leads_to_new_region", lambda it, pair: not it.entered.issuperset(pair))
    (path := tmp_path / "river.yaml").write_text(PACK)
    game = offscreen(path)
    game.navigator.session.endless = True
    game.navigator.title()
    game.wait()
    game.click("New journey")
    game.press(Action.BACK)
    read_on(game)
    return game


@pytest.fixture
def marks(monkeypatch):
    """The kinds of mark that maps have drawn outside their legends, and the labels."""
    drawn = []

    def noting(owner, name, note):
        draw = getattr(owner, name)
        monkeypatch.setattr(
            owner, name, lambda *args, **more: (drawn.append(note(args)), draw(*args, **more))[1]
        )

    for name in ("shut", "passable", "opened"):
        noting(QuestMarks, name, lambda _, name=name: name)
    noting(Pen, "arrow", lambda _: "arrow")
    noting(Pen, "label", lambda args: args[1])
    monkeypatch.setattr("game.view.maps.world_map.legend", lambda *_: pygame.Surface((0, 0)))
    return drawn


def view(game):
    return game.app.stack[-1].view


def read_on(game):
    game.wait(0.5)
    while view(game).busy:
        game.press(Action.CONFIRM, seconds=0.5)


def walk(game, command=None):
    if command:
        game.run.do(command)
    while game.run.destination:
        game.wait(0.5)
    game.wait(0.5)


def walk_to_ford(game, short=3):
    x, y = game.run.grid.edge_gates[EAST].post
    walk(game, cmd.WalkTo(centre((x - short, y))))
    return next(key for key in game.run.positions if key.startswith("ford"))


def use(game, item):
    thing = next(key for key in game.run.situation.things if key.startswith(item))
    if thing in game.run.positions:
        walk(game, cmd.Approach(thing))
    game.run.do(next(it.command for it in game.run.offers(thing) if isinstance(it.command, cmd.Act)))
    read_on(game)


def charted(game, marks):
    marks.clear()
    WorldMap(game.run, game.run.quest, view(game).sprites).picture((400, 200), 12)
    return set(marks)


def test_a_ford_off_the_map_is_clicked_swum_and_stays_one_thing(game):
    use(game, "teacher")
    ford, stage = walk_to_ford(game), view(game).stage
    game.click(stage.box_of(ford).center)
    walk(game)
    assert game.run.focus == ford and game.shows("Swim across")
    use(game, "ford")
    game.wait(1)
    sizes, dry = {stage.box_of(ford).size}, stage.box_of("player").height
    while game.run.atlas.here != EAST:
        game.press(Action.RIGHT)
        sizes.add(stage.box_of(ford).size)
    game.wait(0.3)
    assert len(sizes | {stage.box_of(ford).size}) == 1
    assert stage.box_of("player").height < 0.8 * dry


def test_the_map_and_the_journal_follow_a_lock_from_unmet_to_open(game, marks):
    def journal_says(words):
        game.press(Action.JOURNAL)
        shown = game.shows(words)
        game.press(Action.BACK)
        return shown

    states = {"shut", "passable", "opened"}
    assert not charted(game, marks) & states and not journal_says("Deep water:")
    walk_to_ford(game)
    assert charted(game, marks) & states == {"shut"} and journal_says("Deep water: shut. It lies east.")
    use(game, "teacher")
    assert {"passable", "Deep water: can pass"} <= charted(game, marks)
    assert journal_says("You can pass now") and journal_says("You can: Swim across.")
    use(game, "ford")
    assert charted(game, marks) & states == {"opened"} and journal_says("Deep water: open.")


def test_opening_the_map_meets_the_gates_that_it_shows(game, marks):
    assert game.run.quest.met() == []
    game.press(Action.MAP)
    assert [lock.gate.lock for lock in game.run.quest.met()] == ["river"] and "shut" in marks


def test_a_lock_to_go_back_to_is_pointed_at_and_the_map_zooms_out_to_it(game, marks):
    walk_to_ford(game)
    use(game, "teacher")
    use(game, "player")
    assert any(line == "Deep water" for line, _ in game.texts)
    while game.run.atlas.here != (-2, 0):
        x, y = chunks.port(game.run.seed, game.run.atlas.here, (-1, 0))
        walk(game, cmd.WalkTo(centre((x - 2, y))))
    read_on(game)
    game.press(Action.MAP)
    assert "arrow" in marks
    marks.clear()
    game.click("Zoom out")
    assert "passable" in marks and "arrow" not in marks


def test_the_marker_leads_on_through_a_gate_that_was_just_opened(game):
    walk_to_ford(game)
    for item in ("teacher", "player", "ford"):
        use(game, item)
    assert any(line == "The way on" for line, _ in game.texts)


def test_a_label_that_is_not_needed_gives_way():
    def ink(crowded):
        image = pygame.Surface((120, 40))
        pen = Pen(LIBRARY, image, 12)
        box = pen.badge((20, 20), (1, 1, 1), (1, 1, 1), 9 if crowded else 1)
        before = pygame.image.tobytes(image, "RGB")
        pen.label("Ford", box, needed=False)
        pen.finish()
        return pygame.image.tobytes(image, "RGB") != before

    pygame.font.init()
    assert ink(crowded=False) and not ink(crowded=True)


def test_only_the_flames_near_the_camera_are_drawn_and_few_are_lamps():
    bands = Bands({(x, y): "flame" for x in range(-500, 500) for y in (4, 5)})
    bands.update(Camera())
    assert {(x, 4) for x in range(20)} <= set(bands.near["flame"]) and len(bands.near["flame"]) < 70
    assert 4 <= len(bands.lamps()) <= 8


def test_a_key_that_waits_is_on_the_map_and_in_the_journal(game, marks):
    game.run.quest.traveller.waiting[0, 0] = "river"
    assert "A way past the deep water" in charted(game, marks)
    game.press(Action.JOURNAL)
    assert game.shows("A way past the deep water waits here.")
