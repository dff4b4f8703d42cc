"""Forks, counts and advice on screen: the editor's graphs and its one-click fix, the bag and the title."""

import pygame

from game.editor import entries
from game.editor.entries import Ref
from game.pack.load import load_pack
from game.view.hud import bag
from game.view.ui.controls import Action
from tests.sim.playing import FAWN, WARD, act, pick_up, text_of

LINE = """\
items: {bell: {}}
rules:
  ring: {inputs: [bell], outputs: [bell: {rung: true}]}
areas:
  a: {goal: {bell: {rung: true}}}  # kept
  b: {goal: {bell: {rung: true}}}
  c: {goal: {bell: {rung: true}}}
"""


def graph(me):
    return me.game.navigator.editor._story


def leads(me):
    return {area.id: [way.to for way in area.exits] for area in me.pack.areas_from(None)}


def test_areas_are_reordered_by_dragging_and_moving_back_leaves_the_file_as_it_was(edit):
    me = edit(LINE)
    me.click("Story")
    me.drag(graph(me)._boxes["c"].center, graph(me)._middles[None, 0])
    assert list(leads(me).items()) == [("c", ["a"]), ("a", ["b"]), ("b", [None])]
    assert "# kept" in me.saved() and next(iter(load_pack(me.file).areas)) == "c"
    me.drag(graph(me)._boxes["c"].center, graph(me)._middles["b", 0])
    assert me.saved() == LINE


def test_areas_are_joined_and_parted_but_never_into_a_loop(edit):
    me = edit(LINE)
    me.click("Story")
    me.drag(graph(me)._boxes["a"].midbottom, graph(me)._boxes["c"].center)
    assert leads(me)["a"] == ["b", "c"]
    me.game.send(pygame.MOUSEMOTION, pos=graph(me)._middles["a", 0], buttons=(0, 0, 0))
    me.settle().click(graph(me)._middles["a", 0])
    assert leads(me) == {"a": ["c"], "c": [None]}
    me.ctrl("z")
    me.drag(graph(me)._boxes["c"].midbottom, graph(me)._boxes["a"].center)
    assert me.shows("would make a loop") and leads(me)["c"] == [None]


def test_an_exits_condition_is_a_field_and_f5_brings_what_is_needed(edit):
    me = edit(text_of(WARD))
    me.fill(me.under("Exits", 2), "fuse: 3")
    assert "{to: cellar, when: {fuse: 3}}" in me.saved()
    me.click("Story", "cellar")
    me.game.press(Action.REGENERATE)
    assert me.settle().game.run.area.id == "cellar" and len(me.game.run.bag) == 3


def test_the_chart_shows_needs_and_their_ways_and_a_click_opens_a_rule(edit):
    me = edit(text_of(WARD), area="cellar")
    me.click("Chart")
    assert me.shows("player {done: true}") and me.shows("box {fuses: {at_least")
    me.click("fit")
    assert me.context.chosen == Ref("rules", "fit")


def test_one_click_adds_the_missing_rule(edit):
    me = edit(LINE.replace("b: {goal", "b: {target: sad, goal"), area="b")
    assert me.shows("Proved out of reach") and me.shows("wants another way")
    me.click("Add the rule")
    assert me.shows("On target") and me.context.chosen == Ref("rules", "ring_in_b")
    assert me.pack.rules["ring_in_b"].areas == ("b",) and not me.shows("Add the rule")


def test_one_click_adds_the_missing_outcome(edit):
    me = edit(text_of(FAWN, ("tolerance:", "target: terrified, tolerance:")))
    me.click("Add the outcome")
    assert me.shows("On target") and me.context.outcome == "otherwise"


def test_a_new_rule_goes_where_its_areas_rules_are():
    rule = "{inputs: [player], outputs: [player], areas: %s}"
    files = {
        "a.yaml": "areas: {one: {}, two: {}}",
        "b.yaml": f"rules: {{x: {rule % 'one'}}}",
        "c.yaml": f"rules: {{y: {rule % '[two]'}}}",
    }
    assert [entries.file_for_rules(files, area) for area in ("one", "two")] == ["b.yaml", "c.yaml"]


def test_twins_share_a_slot_and_the_goal_card_says_what_is_needed_later(offscreen):
    game = offscreen(WARD).begin()
    for key in ("fuse#1", "cape#1", "fuse#2"):
        pick_up(game.run, key)
    act(game.run, "nurse#1", "meet")
    game.wait()
    assert bag.slots(game.run) == ("fuse#1", "cape#1") and "2" in [line for line, _ in game.texts]
    assert game.shows("Take three fuses") and game.shows("Cellar")


def test_the_title_offers_only_the_arcs_that_the_pack_lists(offscreen, yard):
    yard.write_text(yard.read_text() + "offered_arcs: [tragedy]\n")
    game, seen = offscreen(yard), []
    for _ in range(3):
        game.press(Action.RIGHT)
        seen.append(game.navigator.arc)
    assert seen == ["tragedy", None, "tragedy"]
