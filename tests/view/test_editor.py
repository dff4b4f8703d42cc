"""The editor, offscreen, used as a designer would: by clicks, drags and keys."""

import contextlib
import os
import random
from typing import Annotated

import pygame
import pytest
from pydantic import Field, create_model

from game.affect.plane import Point
from game.cli import main, window
from game.editor import entries, map_edits, saving
from game.editor.entries import Ref
from game.editor.preview import Preview
from game.files import ASSETS, DEMO
from game.pack import field_types, schema
from game.pack.load import load_pack
from game.puzzle.search import plan_run
from game.view.ui.controls import Action
from tests.sim.playing import FAWN
from tests.view.designer import STARTER, Designer

LANE = "  lane: {goal: key, target: calm}\n"


def test_the_puzzle_follows_a_dragged_target_and_the_drag_is_one_change(edit):
    me = edit()
    reach = me.context.preview.reach
    assert me.shows("On target") and me.shows("feed_gardener") and len(reach.puzzles) == 3
    me.drag(me.at(0.5, 0.3), me.at(-0.5, -0.8), drop=False)
    assert me.shows("Proved out of reach") and me.context.preview.reach is reach
    me.drag(me.at(-0.5, -0.8), me.at(-0.5, 0.6))
    assert me.shows("On target") and me.shows("rob_nest") and me.shows("Unsaved")
    assert me.file.read_text() == STARTER
    assert me.saved() == STARTER.replace("target: [0.5, 0.3]", "target: [-0.5, 0.6]")
    assert not me.shows("Unsaved")
    me.ctrl("z")
    assert me.pack.areas["garden"].target == Point.of(0.5, 0.3) and not me.context.worker.now.can_undo
    me.ctrl("y")
    assert me.pack.areas["garden"].target == Point.of(-0.5, 0.6)


def test_dragging_an_arrow_moves_the_region_and_later_areas(edit):
    me = edit(STARTER + LANE)
    me.click("Rules", "unlock_gate")
    me.drag(me.at(0.5, 0.3), me.at(0.5, 0.4), drop=False)
    preview = me.context.preview
    assert Point.of(-0.5, 0.7) in preview.reach.outline
    assert preview.puzzles["lane"].trace[0] == Point.of(0.5, 0.4)
    me.key("escape")
    assert preview.puzzles["lane"].trace[0] == Point.of(0.5, 0.3) and not me.shows("Unsaved")
    me.drag(me.at(0.5, 0.3), me.at(0.5, 0.4))
    old = "affect: [0.1, 0.1]\n    text: The gate"
    assert me.saved() == STARTER.replace(old, old.replace("0.1]", "0.2]")) + LANE


@pytest.mark.parametrize("arcs", ["", "arcs: {tragedy: {lane: sad}}\n", "arcs: {tragedy: [happy, sad]}\n"])
def test_a_target_is_dragged_in_the_chosen_arc(edit, arcs):
    me = edit(STARTER + LANE + arcs)
    me.click("As written")
    me.type("trag")
    before = me.pack
    me.drag(me.at(*before.target(before.areas["garden"], "tragedy").floats()), me.at(-0.2, 0.9))
    me.saved()
    after = load_pack(me.file)
    assert after.arcs["tragedy"] == {**before.arcs["tragedy"], "garden": Point.of(-0.2, 0.9)}
    assert after.areas["garden"].target == Point.of(0.5, 0.3)


def test_a_rules_outcomes_are_a_fan_of_arrows_and_each_can_be_dragged(edit):
    me = edit(FAWN.read_text(), arc="glad")
    me.click("Rules", "dose_fawn")
    assert me.shows("dose_fawn/springs_up") and me.shows("too_late")
    me.drag(me.at(-0.3, -0.25), me.at(-0.3, -0.05))
    assert me.saved() == FAWN.read_text().replace("[-0.4, -0.3]", "[-0.4, -0.1]")


def test_an_outcome_is_added_and_renamed(edit):
    me = edit()
    me.click("Rules", "unlock_gate")
    me.under("Outcomes")
    me.click("Add an outcome")
    me.fill(me.under("name", rows=0), "sticks")
    me.saved()
    was, new = load_pack(me.file).rules["unlock_gate"].variants
    assert (was.affect, new.key, new.affect.valence < 0) == (Point.of(0.1, 0.1), "unlock_gate/sticks", True)


def test_lists_are_searched_and_filtered_by_area(edit):
    me = edit(STARTER.replace("action: Sit a while", "action: Sit a while\n    areas: [lane]") + LANE)
    me.click("Rules")
    assert me.shows("rob_nest") and not me.shows(" rest ")
    me.click("Only in")
    me.ctrl("f")
    me.type("sit a", then=None)
    assert me.shows(" rest ") and not me.shows("rob_nest")


def test_each_kind_of_field_writes_its_value(edit):
    me = edit()
    me.fill(me.under("Name"), "Сад 庭 <b>&amp;</b>")
    me.fill(me.under("Steps"), "2, 5")
    me.fill(me.under("Target"), "calm")
    me.under("Scenery")
    me.click("marsh")
    me.click(me.under("Scene", 2))
    me.type("ben", then="down")
    me.key("return")
    me.click("Items", "bench")
    me.click(me.under("Carryable", 0))
    me.fill(me.under("Props"), "wet: true, legs: 4")
    me.fill(me.under("Description", 2), "<i>Soaked</i> &lt;")
    me.fill(me.under("Description"), "bench: {wet: true}")
    me.saved()
    pack = load_pack(me.file)
    area, bench = pack.areas["garden"], pack.items["bench"]
    assert (area.name, area.steps, area.scenery) == ("Сад 庭 <b>&amp;</b>", (2, 5), "marsh")
    assert area.target == pack.emotions["calm"] and [term.kind for term in area.scene] == ["gate", "bench"]
    assert bench.carryable and bench.props == {"wet": True, "legs": 4}
    wordings = [(line.say, list(map(str, line.when))) for line in bench.description]
    assert wordings == [("<i>Soaked</i> &lt;", ["bench {wet: true}"]), ("A good place to wait and see.", [])]


def test_opening_every_field_changes_nothing(edit):
    me = edit()
    for tab in ("Areas", "Rules", "Items", "Pack"):
        me.click(tab)
        for _ in range(12):
            me.key("tab")
            assert me.context.keyboard.field
        me.key("escape")
    assert not me.context.worker.now.can_undo


def test_a_key_added_to_the_schema_gets_a_field(edit, monkeypatch):
    odd = Annotated[str, field_types.form("unheard_of", {})]
    spec = create_model(
        "Later", __base__=schema.SettingsSpec, tides=(odd, Field("", description="Ebb and flow."))
    )
    monkeypatch.setattr(entries, "SettingsSpec", spec)
    monkeypatch.setattr("game.editor.form.fields_of", entries.fields_of.__wrapped__)
    me = edit()
    me.click("Pack")
    me.fill(me.under("Tides"), "{high: [1, 2]}")
    assert me.shows("Ebb and flow.") and me.context.worker.get(["tides"]) == {"high": [1, 2]}


def test_errors_show_at_once_over_the_last_good_pack(edit):
    me = edit()
    me.fill(me.under("Goal"), "gate: {locked")
    assert me.shows("cannot be read") and me.context.keyboard.text == "gate: {locked"
    me.ctrl("a")
    me.type("gaet")
    assert me.shows("did you mean 'gate'?") and me.shows("last good pack") and me.shows("feed_gardener")
    me.click("Items", "area garden (goal)")
    assert me.context.chosen == Ref("areas", "garden")
    me.click("Undo")
    assert not me.shows("did you mean")


def test_entries_are_created_duplicated_renamed_and_deleted(edit):
    me = edit()
    for tab, name in {"Rules": "whistle", "Items": "ключ", "Areas": "lane"}.items():
        me.click(tab, "New")
        me.type(name)
    assert me.shows("No puzzle") and not me.context.faults
    me.click("Pack", "New")
    me.type("arc")
    me.type("mine")
    me.click("Rules", "rest", "Duplicate")
    me.type("rob_nest")
    assert me.shows("Another rule has that id")
    me.ctrl("a")
    me.type("doze")
    me.click("Items", "key")
    me.fill(me.under("Id"), "latch")
    me.click("Rules", "rest", "Delete")
    me.saved()
    pack = load_pack(me.file)
    assert {"whistle", "doze"} <= set(pack.rules) and "rest" not in pack.rules and "ключ" in pack.items
    assert list(pack.arcs["mine"]) == list(pack.areas) == ["garden", "lane"]
    assert (pack.rules["doze"].action, pack.rules["doze"].outputs[0].kind) == ("Sit a while", "latch")


def test_deleting_what_is_in_use_says_what_uses_it(edit):
    me = edit()
    me.click("Items", "apple", "Delete")
    assert me.shows("rule pick_apple (outputs), rule feed_gardener (inputs).")
    me.click("Keep it")
    assert not me.shows("Unsaved")
    me.click("Delete", "Delete it anyway")
    assert me.shows("2 errors")


def test_painting_a_map(edit):
    me = edit()
    me.click("Map", "Water")
    me.drag(me.cell(10, 1), me.cell(10, 8))
    assert me.shows("cannot be walked to")
    me.click("Planks", me.cell(10, 4))
    me.click("Spawn point", me.cell(2, 2))
    me.click("Start", me.cell(3, 5))
    me.click("Exit", me.cell(19, 5))
    me.click("A place for an item")
    me.type("gardener")
    me.click(me.cell(6, 3))
    me.click((me.spot("20 wide")[0] + 50, me.spot("20 wide")[1]))
    me.saved()
    area = load_pack(me.file).areas["garden"]
    assert area.legend == {"g": "gate", "a": "gardener"}
    assert area.map[2:6] == (
        "T.*.*.....~...*.....T",
        "T.....a.,,~......g..T",
        "T..:::::::=::::::::::",
        "T..@...:..~.........>",
    )


def test_decor_is_a_brush(edit):
    me = edit(STARTER.replace("    map: |", "    decor: {F: fence}\n    map: |"))
    me.click("Map", "fence")
    me.drag(me.cell(9, 1), me.cell(10, 1))
    assert "FF" in me.saved()
    assert load_pack(me.file).areas["garden"].decor == (("fence", (9, 1)), ("fence", (10, 1)))


def test_an_area_with_no_map_starts_from_the_layout_that_is_played(edit):
    me = edit(STARTER.partition("    map: |")[0])
    me.key("f2")
    grid = me.game.run.grid
    me.key("f2")
    me.click("Map", "Sand")
    me.click(me.cell(grid.start[0] + 1, grid.start[1]))
    expected = map_edits.painted(map_edits.rows_of(grid), [(grid.start[0] + 1, grid.start[1])], "_")
    assert me.pack.areas["garden"].map == expected != map_edits.rows_of(grid)


def test_shrinking_a_map_keeps_its_markers():
    rows = ("TTTTT", "T@.*>", "T...T", "TTTTT")
    for axis in (0, 1) * 4:
        rows = map_edits.resized(rows, axis, -1)
    assert rows == ("TTTT", "T@*>", "TTTT")


def test_a_key_flips_to_the_edited_pack_with_the_player_in_place(edit):
    me = edit(edit=False)
    game = me.game.begin()
    game.press(Action.RIGHT, seconds=0.5)
    game.wait()
    run, position = game.run, game.run.position
    me.key("f2")
    me.fill(me.under("Objective"), "Get out")
    me.drag(me.at(0.5, 0.3), me.at(-0.5, 0.6))
    me.key("f2")
    game.wait(1)
    assert game.run is run and run.position == position and me.shows("Get out")
    assert "rob_nest" not in run.puzzle.rules and me.file.read_text() == STARTER
    me.key("f2")
    me.key("f5")
    assert "rob_nest" in run.puzzle.rules


@pytest.mark.parametrize(("answer", "written"), [("Save", True), ("Throw them away", False)])
def test_closing_the_window_asks_first_even_from_play(edit, answer, written):
    me = edit()
    me.fill(me.under("Name"), "Orchard")
    me.key("f2")
    for choice in ("Back", answer):
        assert me.game.app.stack
        me.game.send(pygame.QUIT)
        me.settle().click(choice)
    assert not me.game.app.stack and ("Orchard" in me.file.read_text()) == written


def outside(me, old, new):
    me.file.write_text(me.file.read_text().replace(old, new))
    me.game.wait(1)
    me.settle()


def test_an_outside_edit_is_merged(edit):
    me = edit()
    me.fill(me.under("Name"), "Orchard")
    outside(me, "tolerance: 0.15", "tolerance: 0.25")
    assert me.shows("0.25")
    assert me.saved() == STARTER.replace("The walled garden", "Orchard").replace("ce: 0.15", "ce: 0.25")


@pytest.mark.parametrize(("answer", "name"), [("Keep my values", "Orchard"), ("Take the file's", "Yard")])
def test_a_clash_with_an_outside_edit_is_the_designers_to_settle(edit, answer, name):
    me = edit()
    me.fill(me.under("Name"), "Orchard")
    outside(me, "The walled garden", "Yard")
    assert me.shows("areas.garden.name was also changed outside")
    assert "name: Yard" in me.saved()
    me.click(answer)
    assert load_pack(me.file).areas["garden"].name == name and not me.shows("Unsaved")


def test_an_installed_pack_is_saved_as_a_copy(edit, tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "PACKAGE", tmp_path / "garden")
    (tmp_path / "garden" / "sprites").mkdir(parents=True)
    (tmp_path / "garden" / "sprites" / "key.svg").write_bytes((ASSETS / "sprites" / "axe.svg").read_bytes())
    (tmp_path / "garden" / "theme.toml").write_text('sky = "night"')
    me = edit()
    assert me.shows("Read-only") and me.shows("Work on a copy")
    me.fill(me.under("Name"), "Orchard")
    assert me.saved() == STARTER
    me.type(str(tmp_path / "mine"))
    me.fill(me.under("Objective"), "Get out")
    assert me.saved() == STARTER and os.listdir(tmp_path / "mine" / "sprites") == ["key.svg"]
    assert (tmp_path / "mine" / "theme.toml").read_text() == 'sky = "night"'
    area = load_pack(tmp_path / "mine").areas["garden"]
    assert (area.name, area.objective[0].say) == ("Orchard", "Get out")


def test_a_pack_with_errors_opens_to_be_mended(tmp_path, monkeypatch, offscreen):
    file = tmp_path / "pack.yaml"
    file.write_text(STARTER.replace("scene: [gate]", "scene: [gaet]"))
    sessions = []
    monkeypatch.setattr(window, "show", lambda session, options: sessions.append(session))
    assert main(["edit", "--pack", str(file)]) == 0
    game = offscreen(ASSETS / "starter", size=(1280, 720))
    game.navigator.session = sessions[0]
    game.app.quit()
    game.navigator.edit()
    me = Designer(game, file).settle()
    me.click("area garden (scene)")
    me.fill(me.under("Scene"), "gate")
    assert me.shows("On target") and me.saved() == STARTER


def test_changes_pile_up_in_order_when_the_pack_is_too_big_to_wait_for(edit, monkeypatch):
    monkeypatch.setattr("game.editor.worker._WAIT_SECONDS", 0)
    rules = "".join(f"  r{n}: {{inputs: [bench], outputs: [stick]}}\n" for n in range(500))
    me = edit(STARTER.replace("  # The kind way.\n", rules))
    worker = me.context.worker
    for item in ("bench", "nest"):
        worker.set(("areas", "garden", "scene"), [*worker.get(("areas", "garden", "scene")), item])
    assert "scene: [gate, bench, nest]" in me.saved()
    me.click("Rules")
    assert me.shows("505") and len(me.game.texts) < 200


@pytest.mark.parametrize("unseen", ["\u200b", "\xad", "\u0301", "\u200d\ufeff"])
def test_a_field_may_hold_only_characters_with_no_width(edit, unseen):
    me = edit()
    me.click("Rules", "rest")
    for label in ("Action", "Text"):
        me.click(me.under(label))
        me.ctrl("a")
        me.type(unseen, then=None)
        me.ctrl("a")
        me.type(f"{unseen}\n{unseen} x" if label == "Text" else unseen)
    assert me.pack.rules["rest"].action == unseen


@pytest.mark.parametrize("size", [(1, 1), (40, 900), (1900, 30), (480, 300)])
def test_a_tiny_window_is_no_crash_while_typing_or_painting(edit, size):
    me = edit()
    for prepare in (lambda: me.click(me.under("Name")), lambda: me.click("Map")):
        prepare()
        me.game.app.draw(pygame.Surface(size))
        me.settle()
    assert me.shows("garden")


def test_an_input_method_shows_its_composition_and_keeps_the_keys_meanwhile(edit):
    me = edit()
    me.click(me.under("Name"))
    me.game.send(pygame.TEXTEDITING, text="niwa", start=4, length=0)
    me.key("return")
    assert me.shows("niwa") and me.context.keyboard.field
    me.type("庭")
    assert me.pack.areas["garden"].name == "庭" and not me.shows("niwa")


@pytest.mark.parametrize(("answer", "kept"), [("Bring them back", True), ("Throw them away", False)])
def test_edits_that_a_crash_cut_off_are_offered_at_the_next_start(edit, offscreen, answer, kept):
    me = edit()
    me.drag(me.at(0.5, 0.3), me.at(-0.5, 0.6))
    me.click(me.under("Name"))
    me.type("Orchard", then=None)
    with contextlib.suppress(ZeroDivisionError):
        try:
            raise ZeroDivisionError
        finally:
            me.game.app.quit()
    me.context.worker._thread.shutdown()
    outside(me, "Sit a while", "Sit down")
    me = Designer(offscreen(me.file, size=(1280, 720)), me.file).settle()
    me.click(answer)
    area = me.pack.areas["garden"]
    assert (area.name == "Orchard", area.target == Point.of(-0.5, 0.6)) == (kept, kept)
    assert "Sit down" in me.saved()
    assert offscreen(me.file).navigator.editor is None


def test_edits_that_were_thrown_away_are_not_offered_again(edit):
    me = edit()
    me.drag(me.at(0.5, 0.3), me.at(-0.5, 0.6))
    me.game.send(pygame.QUIT)
    me.settle().game.click("Throw them away")
    assert not edit().shows("Bring back")


def test_a_copy_has_the_packs_faces_and_other_art(edit, tmp_path):
    for name in ("faces/mam.svg", "sprites/axe.svg"):
        (tmp_path / "garden" / name).parent.mkdir(parents=True)
        (tmp_path / "garden" / name).write_bytes((ASSETS / name).read_bytes())
    me = edit()
    me.key("s", pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
    me.type(str(tmp_path / "copy"))
    assert {path.name for path in (tmp_path / "copy").rglob("*.svg")} == {"mam.svg", "axe.svg"}


def test_typing_survives_a_resize(edit):
    me = edit()
    me.click(me.under("Intro"))
    me.type(" Ещё", then=None)
    for size in ((640, 400), (1920, 1080), (200, 900)):
        me.game.resize(size)
        me.type("!", then=None)
    me.key("return")
    assert me.pack.areas["garden"].intro[0].say.endswith("locked the gate. Ещё!!!")


def test_wrapped_text_is_edited_as_any_text_would_be(edit):
    me = edit()
    me.click(me.under("Intro"))
    keyboard, chance = me.context.keyboard, random.Random(7)
    text = keyboard.text
    for _ in range(25):
        typed, back = chance.choice(["  ", "é庭", "<b>&lt;", " words enough to need another line "]), 4
        me.type(typed, then="left")
        for _ in range(back):
            me.key("backspace")
        me.key("right")
        text = (text + typed)[: -back - 1] + typed[-1]
        assert keyboard.text == text


def test_the_forecast_is_what_generate_plans():
    """This seed goes by the second road from the fork."""
    pack, preview, seed, shown = load_pack(DEMO), Preview(), 5, "market"
    preview.ask(pack, "tragedy", seed, shown, dragging=False)
    while preview.busy:
        preview.work()
    forecast = [preview.puzzles[area] for area in preview.route(pack, shown)]
    assert forecast == [puzzle for _, puzzle in plan_run(pack, seed=seed, arc="tragedy")]
    assert preview.puzzles.keys() == pack.areas.keys()


def test_a_group_of_keys_is_filled_in_and_cleared(edit):
    me = edit()
    me.click("Items", "gardener")
    me.click(me.under("Personality"))
    me.fill(me.under("Dominance"), "openness: 0.5")  # the field below the sliders and the mood
    assert "personality: {openness: 0.5}" in me.saved()
    me.click((583, me.under("Personality", 0)[1]))
    assert me.saved() == STARTER


def test_the_editor_opens_over_the_title_and_closes_again(edit):
    me = edit(edit=False)
    me.game.press(Action.EDIT)
    me.settle().click("Pack")
    me.fill(me.under("Title"), "Late home")
    me.key("escape")
    assert me.shows("New story") and me.shows("Late home")


@pytest.mark.parametrize("seed", [2, 3])
def test_the_forecast_has_the_locks_of_its_seed(seed):
    pack = load_pack(ASSETS / "examples" / "dry_well")
    preview = Preview()
    preview.ask(pack, None, seed, next(iter(pack.areas)), dragging=False)
    while preview.busy:
        preview.work()
    planned = {problem.area.id: puzzle.rules for problem, puzzle in plan_run(pack, seed=seed)}
    assert {area: puzzle.rules for area, puzzle in preview.puzzles.items()} == planned
