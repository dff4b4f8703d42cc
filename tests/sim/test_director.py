"""Mending, re-planning, events and adapting."""

import pytest

from game.affect.plane import Point
from game.files import BadInputError
from game.puzzle.search import plan_run
from game.sim import commands as cmd
from game.sim import events as ev
from game.sim.director import director, pacing
from game.sim.history import DeadEnd
from game.sim.run import Run
from tests.sim.playing import FIXTURES, act, acts, case, finish, only, pack_of, pick_up, text_of, wait, walk


def fair(*edits):
    return pack_of(text_of(FIXTURES / "fair.yaml", *edits))


def event(name, keys, inputs="player"):
    return "rules:\n", f"rules:\n  {name}: {{inputs: [{inputs}], outputs: [{inputs}], {keys}}}\n"


def kinds(run):
    return [note.kind for note in run.chapter.notes]


def burnt(*edits):
    run = Run(case("burnt_ladder", *edits), seed=1)
    pick_up(run, "ladder#1")
    act(run, "fire#1", "burn_ladder")
    return run


def test_a_dead_end_is_mended_in_the_packs_words_and_hints_follow():
    run = burnt(("format: 1", "mending: 'In the nettles: {things}.'"))
    assert only(wait(run), ev.Mended).text == "In the nettles: rope."
    assert run.puzzle.rules == ("climb_rope",)
    assert only(run.do(cmd.AskHint()), ev.Hinted).thing == "rope#1"
    assert run.dead_ends == (DeadEnd("yard", run.chapter.last_action, "burn_ladder", mended=True),)
    (area,) = finish(run).summary()["areas"]
    assert (area["rules"], area["repairs"], area["rewinds"]) == (("burn_ladder", "climb_rope"), 1, 0)


def test_undo_takes_a_mending_back_with_its_cause():
    run = burnt()
    wait(run)
    run.do(cmd.Undo())
    assert (run.bag, run.puzzle.rules, "rope#1" in run.positions) == (("ladder#1",), ("climb_ladder",), False)


def test_a_mending_survives_changed_content():
    run = burnt()
    wait(run)
    assert only(run.reload(case("burnt_ladder", ("[0.1, 0.5]", "[0.1, 0.4]"))), ev.Reloaded).stopped is None
    assert finish(run).affect == Point.of(0.3, 0)


def test_an_unknown_way_is_worked_out_over_later_ticks(monkeypatch):
    monkeypatch.setattr("game.sim.solution._AT_ONCE", 0)
    monkeypatch.setattr(director, "NODES_PER_TICK", 1)
    knot = "rules:\n  knot: {inputs: [twine], outputs: [rope]}\n"
    twine = ("rope: {carryable: true}", "rope: {carryable: true}\n  twine: {spawnable: false}")
    run = burnt(("rules:\n", knot), twine, ("[wall, fire]", "[wall, fire, twine]"))
    run.tick()
    assert run.way.answer == "unknown"
    wait(run)
    assert ([step.rule for step in run.way.steps], run.dead_ends) == (["knot", "climb_rope"], ())


def test_a_new_plan_adds_out_of_sight_and_takes_nothing_away():
    run = Run(fair(), seed=1)
    act(run, "stall#1", "kick")
    assert wait(run) == []
    assert set(run.positions) == {"gate#1", "stall#1", "coin#1", "stilts#1"}
    assert "After kick" in run.chapter.notes[0].reason
    assert finish(run).chapter.miss == 0


def test_a_planned_rule_stays_on_offer_though_it_was_never_shown():
    run = Run(fair((", coin]", "], offer: planned")), seed=1)
    act(run, "stall#1", "kick")
    wait(run)
    assert run.puzzle.rules == ("climb",)
    assert [offer.command.step.rule for offer in acts(run, "gate#1")] == ["pay"]


def test_what_was_fetched_for_a_plan_is_not_made_useless():
    run = Run(fair(), seed=1)
    pick_up(run, "coin#1")
    act(run, "stall#1", "kick")
    assert finish(run).chapter.rules == ("kick", "pay")


def test_a_better_plan_is_turned_down_if_its_things_would_appear_in_view():
    run = Run(fair(("c: coin", "c: coin, t: stilts"), ("#..s..", "#..s.t")), seed=1)
    act(run, "stall#1", "kick")
    assert (wait(run, 12), "stilts#1" in run.positions, kinds(run)) == ([], False, ["kept"])
    assert "stilts would appear in view" in run.chapter.notes[0].reason


def test_a_dead_end_is_mended_with_what_is_there_before_anything_appears():
    jump = "jump: {inputs: [wall], outputs: [wall: {climbed: true}], affect: [-0.9, 0], offer: planned}"
    run = burnt(("rules:\n", f"rules:\n  {jump}\n"))
    assert (only(wait(run), ev.Mended).things, run.puzzle.rules) == ((), ("jump",))


def test_with_no_director_the_miss_stands():
    run = Run(fair(event("gust", "trigger: enter")), seed=1, director=False)
    act(run, "stall#1", "kick")
    assert (finish(run).chapter.miss, kinds(run)) == (0.4, [])


def test_an_event_is_never_a_step_or_a_prompt():
    swing = "swing: {trigger: director, inputs: gate, outputs: {gate: {open: true}}}"
    pack = fair(("rules:\n", f"rules:\n  {swing}\n"), ("target: [0.4, 0]", ""))
    assert {next(plan_run(pack, seed=seed))[1].rules for seed in range(12)} == {("pay",), ("climb",)}
    assert acts(Run(pack, seed=1), "gate#1") == []


@pytest.mark.parametrize(
    ("keys", "edit", "second"),
    [
        ("trigger: enter", ("", ""), 0),
        ("trigger: hour, hour: 1", ("items:", "clock: {start: 23, seconds_per_hour: 5}\nitems:"), 10),
        ("trigger: weather, weather: rain", ("    goal:", "    weather: rain\n    goal:"), 8),
    ],
)
def test_the_world_sets_an_event_off_once(keys, edit, second):
    run = Run(fair(event("gust", f"{keys}, affect: [0, 0.05], text: Whoosh."), edit), seed=1)
    assert only(wait(run, 60), ev.Happened).text == "Whoosh."
    assert [move.tick // 60 for move in run.chapter.moves] == [second]
    assert (run.affect, run.can_undo, run.chapter.rules) == (Point.of(0, 0.05), False, ())


def test_coming_near_sets_an_event_off_without_stopping_the_walk():
    run = Run(fair(event("creak", "trigger: near", "gate")), seed=1)
    assert wait(run, 10) == []
    assert [type(each) for each in walk(run, cmd.Approach("gate#1"))] == [ev.Happened, ev.Arrived]


@pytest.mark.parametrize(("share", "events"), [(0.25, ["hush"]), (0.1, [])])
def test_the_director_steers_by_the_best_event_within_its_share(share, events):
    hush, drum = (
        event(n, f"trigger: director, affect: [0, {a}]") for n, a in (("hush", -0.12), ("drum", 0.1))
    )
    run = Run(fair(hush, drum, ("hint_after: 20", f"share: {share}")), seed=1)
    act(run, "stall#1", "nudge")
    (area,) = finish(run).summary()["areas"]
    assert (area["events"], area["hit"]) == (events, bool(events))
    assert area["event_share"] == (0.1875 if events else 0)


def test_no_event_comes_once_the_goal_holds():
    cheer = event("cheer", "trigger: director, affect: [0.05, 0]")
    chime = event("chime", "trigger: hour, hour: 1, affect: [0.05, 0]")
    clock = ("items:", "clock: {start: 0, seconds_per_hour: 30}\nitems:")
    run = Run(fair(cheer, chime, clock, ("[0.8, 0]", "[-0.8, 0]")), seed=1)
    pick_up(run, "coin#1")
    act(run, "gate#1", "pay")
    act(run, "stall#1", "kick")
    wait(run, 90)
    assert finish(run).summary()["areas"][0]["events"] == []


def test_an_event_against_a_strong_moment_waits_until_that_has_landed():
    cheer = event("cheer", "trigger: director, affect: [0.15, 0]")
    run = Run(fair(cheer, ("[0.8, 0]", "[-0.8, 0]")), seed=1)
    act(run, "stall#1", "kick")
    walk(run, cmd.WalkTo(run.chapter.beats[0].at))
    run.tick([cmd.Steer(0, 1)])
    wait(run, 40)
    kick, cheer = run.chapter.moves
    assert (cheer.rule, (cheer.tick - kick.tick) // 60) == ("cheer", 20)


def test_a_peak_is_followed_by_a_rest_and_then_a_build_up():
    run = Run(fair(("[0, 0.12]", "[0, 0.3]")), seed=1)
    act(run, "stall#1", "nudge")
    phases = [pacing.phase(run.pack, run.chapter, run.ticks + 60 * seconds) for seconds in (1, 10, 30)]
    assert phases == ["peak", "rest", "build-up"]
    assert [(pacing.allows(p, -1), pacing.allows(p, 1)) for p in phases] == [(0, 0), (1, 0), (1, 1)]


@pytest.mark.parametrize(("hints", "second"), [(0, 20), (3, 10)])
def test_a_hint_is_offered_once_and_sooner_to_a_player_who_struggles(hints, second):
    run = Run(fair(("[0, 0.12]", "[0, 0]")), seed=1)
    for _ in range(hints):
        run.do(cmd.AskHint())
    act(run, "stall#1", "nudge")
    only(wait(run, 40), ev.HintOffered)
    assert (run.chapter.notes[0].tick - run.chapter.last_action) // 60 == second


STAIRS = """
director: {}
drift: {step: 30}
items: {bell: {spawnable: false}, door: {spawnable: false}, key: {carryable: true, spawnable: false}}
rules:
  wipe: {inputs: [bell], outputs: [bell: {clean: true}]}
  ring: {inputs: [bell: {clean: true}], outputs: [bell: {rung: true}]}
  push: {inputs: [door], outputs: [door: {open: true}], offer: planned}
  beg: {inputs: [player], outputs: [key], offer: planned}
  unlock: {inputs: [door, key], outputs: [door: {open: true}], offer: planned}
areas:
  porch: {goal: {bell: {rung: true}}, scene: [bell]}
  hall: {goal: {door: {open: true}}, scene: [door]}
"""


@pytest.mark.parametrize(("dawdle", "steps"), [(0, 2), (200, 1)])
def test_puzzles_grow_for_one_who_races_and_shrink_for_one_who_struggles(dawdle, steps):
    pack = pack_of(STAIRS)
    for seed in range(4):
        run = Run(pack, seed=seed)
        wait(run, dawdle)
        assert len(finish(run).puzzle.steps) == steps


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("trigger: hour", "say which hour"),
        ("weather: fog", "only an event"),
        ("trigger: enter, hour: 3", "no clock"),
    ],
)
def test_an_event_that_could_never_come_is_refused(keys, cause):
    with pytest.raises(BadInputError, match=cause):
        fair(event("gust", keys))
