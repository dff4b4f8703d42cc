import pytest

from game.affect.plane import Point
from game.pack.terms import PLAYER
from game.puzzle.puzzle import NoPuzzleError
from game.rules.apply import Step
from game.sim import commands as cmd
from game.sim import events as ev
from game.sim.run import Run
from game.world.grid import centre
from tests.sim.playing import act, acts, at, case, errand, finish, leave, only, pack_of, pick_up, wait, walk


@pytest.fixture
def run():
    return Run(errand(), seed=1)


def through_the_yard(run):
    pick_up(run, "bone#1")
    act(run, "dog#1", "feed_dog")
    act(run, "gate#1", "dig_under")
    return leave(run)


def labels(run, thing):
    return [offer.label for offer in run.offers(thing)]


def test_a_later_carryable_input_must_be_in_the_bag(run):
    assert labels(run, "dog#1") == ["Talk", "Look"]
    assert [lack.label for lack in run.lacks("dog#1")] == ["Feed (needs bone)"]
    walk(run, cmd.Approach("dog#1"))
    refused = only(run.do(cmd.Act(run.puzzle.steps[0])), ev.Refused)
    assert "bone in the bag" in refused.text
    pick_up(run, "bone#1")
    assert (labels(run, "dog#1"), run.lacks("dog#1")) == (["Feed", "Talk", "Look"], ())
    acted = only(act(run, "dog#1", "feed_dog"), ev.Acted)
    assert (acted.text, acted.after, run.bag) == ("The dog wags.", Point.of(0.3, 0.1), ("lantern#1",))


def test_an_action_is_headed_as_it_was_offered_and_undone_by_its_full_name(run):
    pick_up(run, "bone#1")
    assert only(act(run, "dog#1", "feed_dog"), ev.Acted).label == "Feed"
    assert "Feed (dog)" in only(run.do(cmd.Undo()), ev.WentBack).text


def test_looking_talking_and_dropping(run):
    assert only(at(run, "dog#1", cmd.Look("dog#1")), ev.Looked).text == "A thin dog."
    assert only(run.do(cmd.Talk("dog#1")), ev.Talked).text == "Woof."
    run.do(cmd.Drop("lantern#1"))
    assert (run.bag, labels(run, "lantern#1")) == ((), ["Pick up", "Look"])
    assert len(set(run.positions.values())) == len(run.positions)


@pytest.mark.parametrize(
    "command",
    [
        cmd.Act(Step("ring_bell", ("gate#1",), ("gate#1",))),
        cmd.Act(Step("nothing", (), ())),
        cmd.PickUp("dog#1"),
        cmd.PickUp("bone#1"),
        cmd.PickUp(PLAYER),
        cmd.Drop("bone#1"),
        cmd.Look("ghost#1"),
        cmd.Approach("lantern#1"),
        cmd.Leave(),
        cmd.Undo(),
        cmd.Rewind(),
    ],
)
def test_a_command_that_cannot_be_obeyed_changes_nothing(run, command):
    before = run.state_hash()
    assert only(run.do(command), ev.Refused).text
    assert run.state_hash() == before


def test_the_next_area_starts_from_what_really_happened(run):
    act(run, "bell#1", "ring_bell")
    assert only(through_the_yard(run), ev.AreaEntered).area == "hill"
    assert run.puzzle.trace[0] == run.affect == Point.of(0.4, 0.4)
    assert "dog#1" in run.positions
    assert "gate#1" not in run.situation.things
    assert finish(run).finished


def test_the_exit_stays_open_when_the_goal_is_undone_by_a_rule():
    eat = ("areas:", "  eat: {inputs: [supper], outputs: [player: {fed: true}]}\nareas:")
    run = Run(case("greedy_trap", eat), seed=1)
    assert run.objective == "Get the supper"
    act(run, "den#1", "find_pup")
    only(act(run, "pup#1", "drag_home"), ev.ExitOpened)
    act(run, "supper#1", "eat")
    assert not run.stuck
    only(leave(run), ev.Finished)


def test_an_objective_follows_the_state_and_falls_back_on_the_goal():
    line = ("goal:", "objective: {when: [pup], say: 'bring the {pup} home'}, goal:")
    run = Run(case("greedy_trap", line), seed=1)
    assert run.objective == "Get the supper"
    act(run, "den#1", "find_pup")
    assert run.objective == "Bring the pup home"


CHOICES = """
bag: [coin, coin, key: {colour: red}, key: {colour: blue}, saw]
items:
  coin: {carryable: true}
  key: {carryable: true}
  tool: {abstract: true, carryable: true}
  saw: {isa: tool}
  awl: {isa: tool}
  stall: {}
  log: {}
  bridge: {spawnable: false}
rules:
  buy: {inputs: [stall, coin], outputs: [tool, stall]}
  pawn: {inputs: [stall, key], outputs: [coin, stall]}
  hum: {inputs: [player], outputs: [player: {calm: true}]}
  build: {inputs: [log, awl], outputs: [bridge]}
areas:
  fair: {goal: bridge, scene: [stall, log], steps: [2, 2]}
"""


def test_bindings_are_listed_only_where_they_differ_and_the_planned_pick_wins():
    run = Run(pack_of(CHOICES), seed=1)
    assert [offer.label for offer in acts(run, "stall#1")] == [
        "Buy",
        "Pawn (with key (colour red))",
        "Pawn (with key (colour blue))",
    ]
    assert only(act(run, "stall#1", "buy"), ev.Acted).gained == ("awl#1",)


def test_a_rule_can_start_from_the_player():
    run = Run(pack_of(CHOICES), seed=1)
    act(run, PLAYER, "hum")
    assert run.situation.things[PLAYER].props == {"calm": True}


def test_a_new_fixture_takes_the_place_of_what_was_used_up():
    run = Run(pack_of(CHOICES), seed=1)
    place = run.positions["log#1"]
    assert finish(run).positions["bridge#1"] == place


def test_hints_go_from_a_nudge_to_the_answer_and_follow_the_state(run):
    nudge, where, answer = (only(run.do(cmd.AskHint()), ev.Hinted) for _ in range(3))
    assert (nudge.text, nudge.thing, where.thing) == ("Someone looks hungry.", None, "bone#1")
    assert answer.text == 'Pick up bone, then go to dog and choose "Feed".'
    pick_up(run, "bone#1")
    act(run, "dog#1", "feed_dog")
    assert only(run.do(cmd.AskHint()), ev.Hinted).thing == "gate#1"
    act(run, "gate#1", "dig_under")
    assert only(run.do(cmd.AskHint()), ev.Hinted).position == centre(run.grid.exit)


def burnt(pack):
    run = Run(pack, seed=1)
    pick_up(run, "ladder#1")
    return run, act(run, "fire#1", "burn_ladder")


def test_a_dead_end_is_told_and_rewinds_to_just_before_it():
    run, _ = burnt(
        case("burnt_ladder", ("rope: {carryable: true", "rope: {spawnable: false, carryable: true"))
    )
    assert "Feed (fire)" in only(wait(run), ev.GotStuck).text
    run.do(cmd.Rewind())
    assert (run.stuck, run.bag, run.affect) == (None, ("ladder#1",), Point(0, 0))
    (area,) = finish(run).summary()["areas"]
    assert (area["rules"], area["rewinds"]) == (("climb_ladder",), 1)


def test_off_the_plan_the_way_on_comes_from_the_outlook():
    run, _ = burnt(case("burnt_ladder", ("scene: [wall, fire]", "scene: [wall, fire, rope]")))
    assert only(run.do(cmd.AskHint()), ev.Hinted).thing == "rope#1"
    assert finish(run).chapter.rules == ("burn_ladder", "climb_rope")


def test_an_area_with_no_puzzle_rewinds_into_the_one_before(run):
    run.do(cmd.Drop("lantern#1"))
    only(through_the_yard(run), ev.GotStuck)
    assert run.area.id == "hill"
    assert "take lantern along" in only(run.do(cmd.Rewind()), ev.WentBack).text
    assert (run.area.id, run.exit_open) == ("yard", True)
    assert finish(run).finished
    assert [area["rewinds"] for area in run.summary()["areas"]] == [0, 1]


def test_rewind_goes_back_past_the_deed_that_spoiled_a_later_area():
    run = Run(
        errand(("rules:", "rules:\n  smash: {inputs: [lantern], outputs: [player: {cross: true}]}")), seed=1
    )
    act(run, "bell#1", "ring_bell")
    act(run, "lantern#1", "smash")
    through_the_yard(run)
    run.do(cmd.Rewind())
    assert (run.chapter.rules, run.bag) == (("ring_bell",), ("lantern#1",))


def test_rewind_finds_what_must_be_left_behind():
    unique = ("lantern: {carryable", "lantern: {unique: true, carryable")
    pack = errand(
        unique,
        ("scene: [cave]", "scene: [cave, lantern: {lit: true}]"),
        ("[lantern, flint]", "[lantern, bell]"),
        ("  light: {", "  light: {areas: [hill], "),
    )
    run = finish(Run(pack, seed=1))
    assert (run.finished, run.history[0].now.label, run.rewinds) == (True, "Drop lantern", {"hill": 1})


def test_the_bot_gives_up_on_a_pack_that_cannot_be_finished():
    run = finish(Run(errand(("bag: [lantern]", "bag: []")), seed=1))
    assert (run.finished, run.area.id, bool(run.stuck)) == (False, "hill", True)


def test_only_a_first_area_with_no_puzzle_is_bad_input():
    with pytest.raises(NoPuzzleError):
        Run(case("key_inside"), seed=1)


def test_undo_goes_back_through_every_deed_and_area(run):
    first = run.history
    finish(run)
    undone = 0
    while run.can_undo:
        only(run.do(cmd.Undo()), ev.WentBack)
        assert run.tick() == []  # not straight out through the exit again
        undone += 1
    assert (run.history, run.finished, undone) == (first, False, 8)
    assert finish(run).finished
