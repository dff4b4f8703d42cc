"""`play --ask`."""

import pygame
import pytest

from game.affect.plane import Point
from game.playtest.ratings.people import read_people
from game.playtest.ratings.store import ratings_path, read_ratings
from game.sim.commands import WalkTo
from game.view.ui.controls import Action
from game.world.grid import centre

QUESTION = "How do you feel"


def answers(game):
    return [
        (a.occasion, a.area, a.cell)
        for a in read_ratings(ratings_path(game.navigator.session.recording)).answers
    ]


def ring_the_bell(game):
    """From the opening to the bell's text."""
    game.press(Action.CONFIRM, Action.CONFIRM)
    game.press(Action.RIGHT, seconds=1)
    game.press(pygame.KSCAN_1)
    assert game.shows("It sings")


def test_a_baseline_then_each_area_between_its_outro_and_the_next_intro(offscreen, yard):
    game = offscreen(yard, ask="area", rater="ann")
    game.press(Action.CONFIRM)
    assert game.shows(QUESTION)  # nothing is marked yet
    game.press(Action.RIGHT, Action.DOWN, Action.CONFIRM)
    assert answers(game) == [("baseline", "yard", (6, 4))]
    ring_the_bell(game)
    game.press(Action.CONFIRM)
    game.run.do(WalkTo(centre(game.run.grid.exit)))
    game.wait(5)
    assert game.shows("The note fades")
    game.press(Action.CONFIRM)
    assert game.shows(QUESTION)
    corner = next(rect for line, rect in game.texts if line == "excited")
    game.click((corner.left - 25, corner.top + 22))
    game.click("That is how I feel")
    assert game.shows("The lane is dark")
    assert answers(game)[1] == ("area", "yard", (9, 9))

    (person,), notes = read_people(game.run.pack, [game.navigator.session.recording])
    assert (person.rated.rater, notes) == ("ann", [])
    assert person.rated.ratings[1][1:] == ("yard", Point.of(1, 1), Point.of(0.5, 0.5))


def test_each_action_is_asked_about_while_time_stands_still_and_may_be_skipped(offscreen, yard):
    game = offscreen(yard, ask="action")
    game.wait(0.5)
    game.press(Action.BACK)
    ring_the_bell(game)
    ticks = game.run.ticks
    game.press(Action.CONFIRM, seconds=1)
    assert game.shows(QUESTION)
    game.press(*[Action.LEFT] * 6, Action.CONFIRM)
    assert answers(game) == [("baseline", "yard", None), ("action", "yard", (1, 5))]
    assert read_ratings(ratings_path(game.navigator.session.recording)).answers[1].tick == ticks


@pytest.mark.parametrize("ask", [None, "area"])
def test_nothing_shows_the_model_while_asking(offscreen, yard, ask):
    game = offscreen(yard, ask=ask)
    game.wait(0.5)
    game.press(Action.BACK) if ask else game.click("New story")
    seen = [game.shows("The ring is where")]
    ring_the_bell(game)
    seen += [game.shows("You feel brighter"), game.shows("heading for")]
    game.press(Action.CONFIRM, Action.OVERLAY)
    seen += [game.shows("0.50")]
    game.press(Action.BACK)
    seen += [game.shows("Edit the pack")]
    game.press(Action.BACK, Action.JOURNEY)
    seen += [len(game.app.stack) > 1]
    assert seen == [not ask] * 6


def test_an_area_with_no_outro_is_rated_before_the_next_is_seen(offscreen, yard):
    yard.write_text(yard.read_text().replace("    outro: The note fades.\n", ""))
    game = offscreen(yard, ask="area")
    game.press(Action.UP, Action.CONFIRM)
    ring_the_bell(game)
    game.press(Action.CONFIRM)
    game.run.do(WalkTo(game.run.way_out))
    game.wait(3)
    assert game.shows(QUESTION)
    assert (game.run.area.id, game.app.stack[0].view.shown.area.id) == ("lane", "yard")
