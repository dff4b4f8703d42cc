"""What a press or a click is taken to mean, and a picture that never looks broken."""

import math
from itertools import pairwise

import numpy as np
import pygame
import pytest

from game.pack.terms import PLAYER
from game.sim import events as ev
from game.view.faces import speech_bubbles
from game.view.hud import prompt
from game.view.screens.pause import PauseScreen
from game.view.stage.beams import Beam, draw_beam
from game.view.stage.camera import Camera, feet
from game.view.timestep import TICK
from game.view.ui.canvas import Canvas, placed
from game.view.ui.controls import Action
from game.world.grid import TILE
from tests.sim.office import OFFICE
from tests.view.conftest import YARD
from tests.view.test_staging import BELL, go_to, ringing

SHY = YARD.replace("{action: Ring,", "{action: Ring, shown_after: bell,")
STONE = "stone#1"
CROWDED = (
    YARD.replace("items:", "items:\n  stone: {spawnable: false}\n  ship: {}")
    .replace("scene: [bell]", "scene: [bell, stone]")
    .replace("{a: bell}", "{a: bell, b: stone}")
    .replace("a....>", "a..b.>")
)


@pytest.fixture
def play(offscreen, tmp_path):
    def start(text, at=BELL, **settings):
        (path := tmp_path / "pack.yaml").write_text(text)
        game = offscreen(path, (1280, 720))
        game.app.change(**settings)
        game.view = game.begin().app.stack[-1].view
        go_to(game, at)
        for _ in range(3):
            game.wait(0.7)
        return game

    return start


def dressed(cue):
    return CROWDED.replace("    legend:", f"    dressing: [{cue}]\n    legend:")


@pytest.mark.parametrize("verb", ["Look", "Talk"])
def test_a_deed_is_offered_under_the_text_that_reveals_it(play, verb):
    game = play(SHY.replace("bell: {props:", "bell: {talk: Dong., props:"))
    game.click(verb)
    game.wait(0.5)
    assert game.shows("Ring") and game.shows("Not now")
    game.press(Action.CONFIRM)
    assert game.shows("It sings") and not game.view.narrator.replies


def test_a_deed_offers_the_next_that_it_reveals(play):
    rule = "  mute: {action: Muffle, shown_after: ring, inputs: [bell], outputs: [bell: {mute: true}]}\n"
    game = play(YARD.replace("areas:", rule + "areas:"))
    game.click("Ring")
    assert game.shows("It sings") and game.shows("Muffle")


def test_a_click_beside_an_offered_deed_leaves_it_on_the_prompt(play):
    game = play(SHY)
    game.click("Look")
    game.wait(0.5)
    game.click(game.view.stage.box_of(BELL).center)
    game.wait(0.1)
    assert not game.view.busy and not game.run.exit_open and game.shows("Ring")


def test_reading_on_never_does_a_grave_deed(play):
    rule = "  crack: {tags: [cruel], shown_after: bell, inputs: [bell], outputs: [bell: {cracked: true}]}\n"
    game = play("never_forced: [cruel]\n" + YARD.replace("areas:", rule + "areas:"))
    assert not game.shows("A closer look")
    game.press(pygame.KSCAN_1, pygame.KSCAN_1)
    game.wait(0.5)
    assert [it.icon for it in game.view.narrator.replies.entries] == ["warning", ""]
    game.press(Action.CONFIRM)
    assert not game.view.busy and not game.run.can_undo


def test_the_prompt_leaves_other_things_to_be_clicked(play):
    game = play(CROWDED)
    game.click(game.view.stage.box_of(STONE).center)
    game.wait(2)
    assert game.run.focus == STONE


def test_a_prompt_that_has_just_come_up_over_a_thing_lets_a_click_through(play, monkeypatch):
    game = play(CROWDED)
    spot = game.view.stage.box_of(STONE).center
    monkeypatch.setattr(prompt, "_best_place", lambda canvas, size, *_: placed(size, center=spot))
    game.click("Look")
    game.press(Action.CONFIRM)
    game.click(spot)
    game.wait(2)
    assert game.run.focus == STONE


def test_a_click_on_a_things_dressing_means_the_thing(play):
    game = play(dressed("{appear: ship, at: stone, by: [0, -1.5]}"))
    assert game.view.stage.thing_at(game.view.stage.box_of("+ship").center) == STONE


def test_a_click_on_far_dressing_is_answered_and_sends_nobody_walking(play):
    game = play(dressed("{appear: ship, at: [3, -1]}"))
    game.click(game.view.stage.box_of("+ship").center)
    assert game.run.destination is None and game.shows("only part of the view")


def test_a_click_means_the_picture_in_front(play):
    game = play(dressed("{move: stone, to: bell, by: [0, 0.1]}"))
    stage = game.view.stage
    bell, stone = stage.box_of(BELL), stage.box_of(STONE)
    assert bell.collidepoint(stone.center) and stage.thing_at(stone.center) == STONE
    assert stage.thing_at(bell.center) == BELL


@pytest.mark.parametrize("skipped", [True, False])
def test_a_late_skip_does_not_pause(play, skipped):
    game = play(ringing("{wait: 1}"))
    game.click("Ring")
    game.press(Action.BACK) if skipped else game.wait(1.2)
    game.press(Action.BACK, seconds=1.1)
    assert game.shows("It sings")
    game.press(Action.BACK)
    assert isinstance(game.app.stack[-1], PauseScreen)


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize(("who", "far"), [("player", 2), ("player", 5), ("bell", 2), ("bell", 4)])
def test_nobody_is_seen_to_jump_back_after_a_scene(play, who, far, still):
    game = play(ringing(f"{{move: {who}, by: [{far}, 0], seconds: 0.1}}"), reduced_motion=still)
    key, stage = PLAYER if who == "player" else BELL, game.view.stage
    game.click("Ring")
    for _ in range(2):
        game.wait(1)
        game.wait(0.1)
        game.view.narrator.advance()
    actor, frames = stage._actors._actors[key], []
    for _ in range(100):
        frames.append((actor.spot, actor.seen * (1 - stage._veil)))
        game.wait()
    assert math.dist(frames[0][0], actor.spot) == pytest.approx(far)
    assert all(math.dist(a, b) < 4.5 * TICK or seen < 0.1 for (a, _), (b, seen) in pairwise(frames))
    assert actor.spot == feet(game.run.positions.get(key, game.run.position))
    assert not game.view.busy and frames[-1][1] == 1


def test_a_person_in_front_of_the_player_stays_solid(play):
    cue = "{move: stone, to: [4, 2.1]}, {move: stone, scale: 1.6}"
    game = play(dressed(cue).replace("stone: {", "stone: {sprite: ferryman, talk: Hm., "))
    odo = game.view.stage._actors._actors[STONE]
    assert odo.box.collidepoint(game.view.stage.box_of(PLAYER).center) and odo.alpha == 1


def test_a_bubble_keeps_off_other_things(play, monkeypatch):
    drawn, draw = [], speech_bubbles._draw_bubble
    monkeypatch.setattr(speech_bubbles, "_draw_bubble", lambda *it: drawn.append(draw(*it)) or drawn[-1])
    game = play(dressed("{move: bell, to: stone, by: [0, -1.2]}"))
    game.view.react([ev.Behaved(STONE, "hum", "", "A fine night for it.", game.run.positions[STONE])])
    game.wait(0.5)
    assert not drawn[-1].colliderect(game.view.stage.box_of(BELL).scale_by(0.8))


@pytest.mark.parametrize("aim", [(12, 6), (14, 1.3), (5, 12)])
def test_a_beams_edge_has_no_steps(aim):
    surface = pygame.Surface((1280, 720), depth=32)
    draw_beam(surface, Camera(), Beam((1, 1), 14, None, aim), 0)
    red = pygame.surfarray.array_red(surface).astype(int)[300:, :]
    assert red.max() > 20
    assert max(np.abs(np.diff(red, axis=axis)).max() for axis in (0, 1)) <= 8


@pytest.mark.parametrize("cues", ["", "{wait: 0.1}"])
def test_a_click_that_closes_the_last_page_also_does_what_it_points_at(play, cues):
    game = play(CROWDED.replace("It sings.", f"{{pages: [It sings., It stops.]}}, cues: [{cues}]"))
    game.click("Ring")
    for page in ("It sings", "It stops"):
        game.wait(0.8)
        assert game.shows(page) and game.run.destination is None
        game.click(game.view.stage.box_of(STONE).center)
    game.wait(2)
    assert game.run.focus == STONE


def test_a_click_on_the_page_only_closes_it(play):
    game = play(CROWDED)
    was = game.run.position
    game.click("Look")
    game.click("Go on")
    game.wait(1)
    assert not game.view.busy and game.run.position == was


@pytest.mark.parametrize("clicks", [1, 30])
@pytest.mark.parametrize("off", [(0, 0), (-0.4, -1.6), (3, 0), "label"])
def test_clicking_an_exit_takes_the_player_through(play, off, clicks):
    game = play(YARD.replace("    legend:", "    exits: [{to: lane, name: Onward}]\n    legend:"))
    game.click("Ring")
    game.wait(1)
    x, y = game.run.exits[0][0]
    if off == "label":
        pixel = next(rect.center for line, rect in game.texts if line == "Onward")
    else:
        pixel = game.view.stage.to_screen((x + round(off[0] * TILE), y + round(off[1] * TILE)))
    for _ in range(clicks):
        game.click(pixel)
        game.wait(0.05)
    game.wait(3)
    assert game.run.area.id == "lane"


def test_a_reply_is_on_the_prompt_once_the_talk_has_been_heard(play):
    game = play(OFFICE, at="porter#1")
    game.click("Look")
    game.press(Action.CONFIRM)
    assert game.shows("Talk") and not game.shows("My mother")
    game.click("Talk")
    game.press(Action.CONFIRM, Action.BACK)
    assert not game.view.busy
    game.click("My mother")
    assert game.shows("Ada's girl?")


def test_kept_things_keep_their_slots_as_the_bag_overflows(play):
    names = [f"pebble_{letter}" for letter in "abcdefghijkl"]
    items = "".join(f"\n  {name}: {{carryable: true, spawnable: false}}" for name in names)
    text = YARD.replace("items:", f"items:\n  lamp: {{carryable: true, kept: true}}{items}")
    places = []
    for count in (2, 12):
        game = play(text.replace("bag: [stick]", f"bag: [stick, lamp, {', '.join(names[:count])}]"))
        bag = game.app.stack[-1]._interaction.bag
        game.app.stack[-1]._interaction.open_bag(f"{names[count - 1]}#1")
        game.wait()
        assert f"{names[count - 1]}#1" in bag.places
        places.append(bag.places["lamp#1"])
        game.navigator.session.close()
    assert places[0] == places[1]


def test_reading_on_never_skips_a_scene(play):
    game = play(ringing("{wait: 5}"))
    game.click("Ring")
    game.press(*[Action.CONFIRM] * 4, seconds=0.9)
    game.click((640, 200))
    assert game.view.playing


def test_a_prompt_stays_beside_its_thing_in_a_crowd():
    thing, crowd = pygame.FRect(900, 300, 120, 120), pygame.FRect(420, 0, 860, 720)
    sides = [("midleft", thing.midright), ("midright", thing.midleft)]
    rect = prompt._best_place(Canvas(pygame.Surface((1280, 720))), (240, 150), sides, [crowd, thing], None)
    assert rect.colliderect(thing.inflate(80, 80)) and not rect.colliderect(thing)
