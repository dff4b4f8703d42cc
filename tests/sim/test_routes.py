"""Forks, returns, things needed later and the other puzzle keys, in play."""

import json
from random import Random

import pytest

import game
from game.affect.arcs import fit
from game.affect.names import SHAPES
from game.playtest.bots import play_out
from game.playtest.personas import PERSONAS
from game.playtest.trials.tally import tally
from game.playtest.trials.trial import outcome_of
from game.sim import commands as cmd
from game.sim import events as ev
from game.sim.run import Run
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.storage.session import Session
from game.world.grid import beside, centre, flood
from tests.sim.playing import (
    PUZZLES,
    act,
    acts,
    finish,
    leave,
    only,
    pack_of,
    pick_up,
    puzzle,
    text_of,
    wait,
    walk,
    ward,
)
from tests.sim.stories import random_story


def route(run):
    return [visit.area for visit in run.history]


def hint(run):
    return only(run.do(cmd.AskHint()), ev.Hinted).text


@pytest.mark.parametrize("path", sorted(PUZZLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_direct_bot_plays_each_classic_puzzle_with_no_rewind_or_repair(path):
    run = finish(Run(pack_of(text_of(path)), seed=2))
    assert run.finished and not run.rewinds and not run.dead_ends
    assert all(visit.rules == visit.puzzle.rules for visit in run.history)


@pytest.mark.parametrize(("rule", "which", "to"), [("offer_roof", 0, "roof"), ("offer_cellar", 1, "cellar")])
def test_the_deed_opens_one_exit_and_the_nurse_remembers(rule, which, to):
    run = Run(puzzle("fork_and_return"), seed=1)
    act(run, "nurse#1", rule)
    leave(run, 1 - which)
    assert route(run) == ["ward"] and [way.to for way in run.exits] == [to]
    leave(run, which)
    assert route(finish(run)) == ["ward", to, "ward_again"] and run.chapter.rules == ("report",)
    assert tally([outcome_of(run, "direct")])[:2] == (3, 3)


def test_a_counter_shows_its_new_total():
    run = Run(puzzle("fuses"), seed=1)
    for key in ("fuse#3", "fuse#1"):
        pick_up(run, key)
    assert [offer.label for offer in acts(run, "box#1")] == ["Fit"]
    assert [only(act(run, "box#1", "fit"), ev.Acted).text for _ in range(2)] == ["1 in.", "2 in."]
    assert [step.rule for step in run.way.steps] == ["fit", "throw_switch"]


def test_unless_looks_in_the_bag_and_putting_the_thing_down_will_do():
    run = Run(puzzle("wet_coat"), seed=1)
    assert not acts(run, "letter#1") and "not with coat" in run.lacks("letter#1")[0].label
    run.do(cmd.Drop("coat#1"))
    act(run, "letter#1", "read")
    assert not run.exit_open
    act(run, "clock#1", "wind")
    assert run.exit_open


def test_what_is_in_the_way_is_no_dead_end():
    play = game.Playthrough(
        pack_of(
            text_of(
                PUZZLES / "wet_coat.yaml",
                ("bag: [coat]", ""),
                ("[peg,", "[coat,"),
                ("inputs: [coat, coat]", "inputs: [peg, coat]"),
            )
        )
    )
    play.do(next(action for action in play.actions() if action.kind == "take"))
    kinds = []
    while not play.finished:
        kinds.append(play.actions()[0].kind)
        play.do(play.actions()[0])
    assert sorted(kinds) == ["drop", "leave", "rule", "rule"]


def test_the_player_is_told_what_later_areas_need_beyond_each_open_exit():
    run = Run(ward(), seed=1)
    act(run, "nurse#1", "meet")
    assert run.for_later == (("Take three fuses for the cellar", False),) and "Before you go" in run.objective
    assert hint(run) == "Take fuse ×3 along."
    act(run, "chart#1", "read_chart")
    assert run.for_later[1] == ("For later: get the spanner", False) and "locker" in hint(run)
    act(run, "locker#1", "search")
    for number in (1, 2, 3):
        pick_up(run, f"fuse#{number}")
    assert hint(run) == "The choice is yours: Cellar or The fire stairs."


def test_a_need_for_later_may_go_beyond_the_areas_steps():
    edits = (
        ("scene: [bell, key]", "scene: [bell], steps: 1"),
        ("rules:", "rules:\n  dig: {areas: [one], inputs: [bell], outputs: [key, bell]}"),
    )
    assert finish(Run(puzzle("key_for_later", *edits), seed=1)).history[0].rules == ("dig", "ring")


def test_a_place_is_as_it_was_left_and_each_ending_is_its_own():
    run = Run(ward(), seed=1)
    pick_up(run, "cape#1")
    walk(run, cmd.WalkTo(centre(run.grid.start)))
    run.do(cmd.Drop("cape#1"))
    while run.area.id != "ward_again":
        run.tick(PERSONAS["direct"](0).commands(run))
    first = run.history[0]
    assert run.grid == first.grid and run.positions == first.now.places
    act(run, "nurse#1", "report")
    assert only(leave(run, 1), ev.Finished).text == "You sleep in the chair."
    run.do(cmd.Undo())
    leave(run, 0)
    assert only(run.do(cmd.Look("nurse#2")), ev.Looked).text == "Nurse (met and glad)."
    act(run, "door#1", "go_home")
    assert only(leave(run), ev.Finished).text == "You walk her home."


def test_an_arc_fits_the_route_that_is_taken():
    pack, routes = ward(), set()
    for seed, persona in ((1, "direct"), (2, "direct"), *((seed, "explorer") for seed in range(4))):
        run = Run(pack, seed=seed, arc="icarus")
        play_out(run, PERSONAS[persona](seed))
        routes.add(route(run)[1])
        passed = route(run).index("ward_again")
        assert run.history[passed].target == fit(SHAPES["icarus"], passed + 2)[passed]
    assert routes == {"cellar", "stairs"}


def test_a_later_area_starts_with_what_a_planned_run_brings():
    run = Run(pack := ward(), seed=1, area="roof")
    assert run.bag == ("spanner#1",) and run.affect.floats() == (0.3, 0.4)
    before = finish(run).summary()["areas"]
    run.reload(pack)
    assert run.finished and run.summary()["areas"] == before


def test_a_branch_that_leads_nowhere_is_reported_and_a_rewind_takes_the_other():
    pack = puzzle(
        "fork_and_return", ("scene: [boiler]", "scene: []"), ("boiler: {}", "boiler: {spawnable: false}")
    )
    assert "'cellar' has no legal puzzle" in game.check(pack)["errors"][0]["message"]
    run = Run(pack, seed=1)
    act(run, "nurse#1", "offer_cellar")
    leave(run, 1)
    assert route(finish(run)) == ["ward", "roof", "ward_again"] and run.rewinds == {"cellar": 1}


def test_a_goal_that_leaves_every_exit_shut_is_a_dead_end():
    rule = "rules:\n  refuse: {inputs: [nurse: {sent: false}], outputs: [nurse: {sent: true}]}"
    run = Run(puzzle("fork_and_return", ("rules:", rule)), seed=1)
    act(run, "nurse#1", "refuse")
    wait(run, 3)
    assert run.stuck and not run.exits and finish(run).finished


def test_check_names_an_exit_that_never_opens_and_an_area_that_nothing_leads_to():
    edits = (
        ("when: [player: {route: down}]", "when: [tank: {full: true}]"),
        ("  roof: {", "  attic: {goal: tank}\n  roof: {"),
    )
    kinds = {warning["kind"] for warning in game.check(puzzle("fork_and_return", *edits))["warnings"]}
    assert {"unusable-exit", "unused-area"} <= kinds


@pytest.mark.parametrize(
    "drawn",
    [
        "",
        "TTTTTTT\n>..@..>\nT.....T\nTTTTTTT",
        "TTTTTTT\nT..@..>\nT.....T\nTTTTTTT",
        "@.....\n.....>\n......",
    ],
)
def test_every_exit_has_a_place_that_can_be_walked_to(drawn):
    rows = json.dumps(drawn.split()) if drawn else "[]"
    for seed in range(1 if drawn else 4):
        grid = Run(
            puzzle("fork_and_return", ("    exits:\n", f"    map: {rows}\n    exits:\n")), seed=seed
        ).grid
        reached = flood(grid.start, grid.ground())
        assert len(set(grid.exits)) == 2 and all(
            not reached.keys().isdisjoint(beside(it)) for it in grid.exits
        )


@pytest.mark.parametrize("seed", [1, 5, 11, 17])
def test_a_random_story_is_finished_saved_replayed_and_scored_again(seed):
    pack = pack_of(json.dumps(random_story(Random(seed))))
    whole, session = finish(Run(pack, seed=seed)), Session(pack, bot=True)
    assert whole.finished and not whole.rewinds and not whole.dead_ends
    finish(session.start(seed=seed), whole.history[-1].beats[0].tick + 1)
    run, _ = session.resume()
    assert finish(run).state_hash() == whole.state_hash()
    session.close()
    replay = Replay(read_recording(session.recording))
    replay.seek(replay.length)
    assert (replay.failure, replay.exact, replay.run.summary()) == (None, True, whole.summary())
    before = whole.summary()["areas"]
    whole.reload(pack)
    assert whole.finished and whole.summary()["areas"] == before
