"""Playing, a frame at a time, with the events that a keyboard and a mouse send."""

import pygame
import pytest

from game.affect.plane import Point
from game.view.hud.prompt import Prompt
from game.view.timestep import TICK, Timestep
from game.view.ui.controls import Action


def ring_the_bell(game):
    game.press(Action.RIGHT, seconds=1.5)
    game.press(Action.CONFIRM, Action.CONFIRM)


@pytest.fixture
def game(offscreen, yard):
    return offscreen(yard).begin()


def test_a_story_can_be_played_to_its_end_by_keys_alone(offscreen, yard):
    game = offscreen(yard)
    game.press(Action.CONFIRM)
    assert game.shows("It is late.") and game.shows("not a score") and game.shows("It is a model")
    game.press(Action.CONFIRM)
    assert game.shows("A bell hangs here.")
    game.press(Action.CONFIRM)
    ring_the_bell(game)
    assert game.shows("It sings.") and game.run.affect == Point.of(0.5, 0.5)
    game.press(Action.CONFIRM, seconds=1)
    assert game.shows("valence +0.50  ·  arousal +0.50") and game.shows("The way on")
    game.app.stack[-1].click(game.app.stack[-1].view.stage.to_screen((10 * 256 + 128, 2 * 256 + 128)))
    game.wait(5)
    assert game.shows("The note fades.") and game.shows("Yard") and not game.shows("Lane")
    game.press(Action.CONFIRM)
    assert game.shows("The lane is dark.")


def test_the_mouse_alone_walks_up_to_a_thing_and_acts(game):
    bell = next(iter(game.run.positions.values()))
    game.click(game.app.stack[-1].view.stage.to_screen(bell))
    game.wait(2)
    game.click("Ring")
    assert game.run.chapter.rules == ("ring",)
    game.click((400, 250))
    assert not game.shows("It sings.")


@pytest.mark.parametrize("opening", [Action.BACK, Action.JOURNEY, Action.BAG, Action.HINT])
def test_time_stands_still_in_menus_and_while_a_text_waits(game, opening):
    game.press(opening)
    ticks = game.run.ticks
    game.wait(10)
    assert game.run.ticks == ticks


def test_a_stall_is_not_followed_by_a_rush():
    pace = Timestep()
    assert sum(pace.ticks(1 / 144) for _ in range(144)) == 60
    assert pace.ticks(30) == 6
    assert [pace.ticks(TICK + jitter) for jitter in (0.002, -0.002) * 5] == [1] * 10


def test_losing_the_focus_lets_go_of_the_keys(game):
    game.send(pygame.KEYDOWN, scancode=pygame.KSCAN_D)
    game.wait(0.1)
    assert game.run.moving
    game.send(pygame.WINDOWFOCUSLOST)
    game.wait(0.1)
    assert not game.run.moving


def test_the_bag_offers_a_things_rules_and_the_players_own(game):
    game.press(Action.BAG)
    assert game.shows("Snap") and game.shows("Drop")
    game.press(Action.LEFT)
    assert game.shows("Yourself")
    game.press(pygame.KSCAN_1)
    assert game.run.chapter.rules == ("hum",)


def test_a_dead_end_offers_to_rewind(game):
    game.press(Action.BAG, Action.CONFIRM, Action.CONFIRM)
    game.wait(0.5)
    assert game.run.stuck and game.shows("The story cannot go on")
    game.click("Rewind")
    assert not game.run.stuck and game.run.bag == ("stick#1",)


def test_a_mended_dead_end_is_told(offscreen, yard):
    yard.write_text(yard.read_text().replace("carryable: true, spawnable: false", "carryable: true"))
    game = offscreen(yard).begin()
    game.press(Action.BAG, Action.CONFIRM, Action.CONFIRM)
    game.wait(0.5)
    assert game.shows("notice what you had missed: stick") and "stick#2" in game.run.positions


def test_a_player_who_stalls_is_offered_a_hint_under_the_clock(offscreen, yard):
    yard.write_text(yard.read_text() + "director: {hint_after: 2}\nclock: {start: 21}\n")
    game = offscreen(yard).begin()
    game.press(Action.OVERLAY)
    game.wait(2.5)
    assert game.shows("Not sure what to try?") and game.shows("is offered a hint")
    game.press(Action.OVERLAY)
    assert game.shows("21:02")


def test_undo_takes_back_the_action_and_its_text(game):
    ring_the_bell(game)
    game.press(Action.UNDO)
    assert game.run.affect == Point(0, 0) and not game.shows("It sings.")


def test_continue_goes_on_where_the_player_left(game, offscreen, yard):
    ring_the_bell(game)
    position = game.run.position
    game.press(Action.BACK)
    game.click("Save and go to the title")
    later = offscreen(yard)
    later.click("Continue")
    assert (later.run.chapter.rules, later.run.position) == (("ring",), position)


def test_the_overlay_gives_the_verdict_and_the_rule_that_fired(game):
    ring_the_bell(game)
    game.press(Action.OVERLAY)
    assert game.shows("On target") and game.shows("Fired: ring") and game.shows("yard.yaml:10")


def test_regenerating_keeps_the_seed_and_reseeding_does_not(game, monkeypatch):
    monkeypatch.setattr("game.view.screens.play.random_seed", lambda: 77)
    ring_the_bell(game)
    game.press(Action.REGENERATE)
    assert (game.run.chapter.rules, game.run.chapter.seed) == ((), 1)
    game.press(Action.RESEED)
    assert game.run.chapter.seed == 77


def test_a_saved_change_is_scored_within_a_second_beside_its_ghost(game, yard):
    ring_the_bell(game)
    yard.write_text(yard.read_text().replace("affect: [0.5, 0.5]", "affect: [-0.5, 0.25]"))
    game.wait(0.6)
    assert game.run.affect == Point.of(-0.5, 0.25)
    game.wait(1)
    assert game.shows("valence −0.50") and game.shows("before")


def test_a_broken_file_shows_its_errors_until_it_is_mended(game, yard):
    good = yard.read_text()
    yard.write_text(good.replace("scene: [bell]", "scene: [bel]"))
    game.wait(1)
    assert game.shows("could not be loaded") and game.shows("'bel'")
    ring_the_bell(game)
    assert game.run.chapter.rules == ("ring",)
    yard.write_text(good)
    game.wait(1)
    assert not game.shows("could not be loaded")


def test_an_action_that_no_longer_applies_is_named(game, yard):
    game.press(Action.BAG, Action.LEFT, Action.CONFIRM)
    yard.write_text(
        yard.read_text()
        .replace("player: {props: {humming: false}}", "player: {props: {humming: true}}")
        .replace("inputs: [player: {humming: false}]", "inputs: [bell: {rung: true}]")
    )
    game.wait(1)
    assert game.run.chapter.rules == () and game.shows("no longer")


def test_a_saved_sprite_is_drawn_at_once(game, yard):
    (yard.parent / "sprites").mkdir()
    picture = pygame.Surface((64, 64))
    picture.fill("magenta")
    pygame.image.save(picture, yard.parent / "sprites" / "stick.png")
    game.wait(2)
    assert pygame.mask.from_threshold(game.surface, "magenta", (9, 9, 9)).count() > 500


def test_the_prompt_stands_clear_of_a_wide_thing(offscreen, yard, monkeypatch):
    yard.write_text(yard.read_text().replace("bell: {props:", "bell: {sprite: cottage, props:"))
    drawn, draw = [], Prompt.draw

    def noting(prompt, canvas, *args):
        rect = draw(prompt, canvas, *args)
        drawn.append(pygame.Rect([canvas.px(length) for length in rect]))
        return rect

    monkeypatch.setattr(Prompt, "draw", noting)
    game = offscreen(yard, size=(1280, 720)).begin()
    game.press(Action.RIGHT, seconds=1.5)
    game.wait(1)
    assert game.shows("Ring")
    assert not drawn[-1].colliderect(game.app.stack[-1].view.stage.box_of("bell#1").inflate(-2, -2))


def test_an_event_is_headed_as_in_the_journal(offscreen, yard):
    gust = "  gust: {trigger: near, inputs: [bell], outputs: [bell], text: It sways.}\nareas:"
    yard.write_text(yard.read_text().replace("areas:", gust))
    game = offscreen(yard).begin()
    game.press(Action.RIGHT, seconds=1.5)
    assert game.shows("Meanwhile It sways.")


def test_a_house_turns_see_through_for_a_player_who_is_level_with_it(offscreen, yard):
    yard.write_text(yard.read_text().replace("bell: {props:", "bell: {sprite: cottage, props:"))
    game = offscreen(yard).begin()
    game.press(Action.RIGHT, seconds=1.5)
    game.wait(1)
    for _ in range(10):
        game.wait(0.1)
    assert game.run.position[1] == game.run.positions["bell#1"][1]
    assert game.app.stack[-1].view.stage._actors._actors["bell#1"].alpha < 0.9
