from dataclasses import replace
from itertools import combinations
from pathlib import Path
from statistics import mean

import pytest
from oracle import pack_of

from bench import grammars
from game.affect.drift import Drift
from game.affect.plane import Point
from game.pack.load import load_pack
from game.puzzle.expressive_range import survey
from game.puzzle.jobs import Job
from game.puzzle.problem import Problem
from game.puzzle.puzzle import NoPuzzleError
from game.puzzle.search import Search, plan, plan_run, planning
from game.puzzle.solvability import solvability
from game.rules.apply import holds
from game.rules.state import steps_of

CASES = Path(__file__).parents[1] / "cases"


def first_problem(pack):
    return Problem.first(pack, pack.areas_from(None)[0])


def chain(length, **area):
    items = {f"i{n}": {"spawnable": n == 0} for n in range(length + 1)}
    rules = {
        f"{way}{n}": {"inputs": [f"i{n}"], "outputs": [f"i{n + 1}"], "affect": affect}
        for n in range(length)
        for way, affect in (("up", [0, 0.03]), ("on", [0.03, 0]))
    }
    return {"items": items, "rules": rules, "areas": {"a": {"goal": f"i{length}", **area}}}


@pytest.mark.parametrize("make", [grammars.crafting, grammars.stateful])
@pytest.mark.parametrize("edge", [False, True])
def test_a_planted_target_is_hit_and_the_steps_play(make, edge):
    pack = grammars.load(make(300, edge, 0))
    ((problem, puzzle),) = plan_run(pack, seed=1)
    situation = problem.situation.with_things(puzzle.spawned)
    for step in puzzle.steps:
        situation = situation.after(pack, step)
    assert puzzle.hit
    assert situation.affect == puzzle.predicted
    assert holds(pack, situation.things, problem.area.goals)


def test_seeds_give_different_puzzles():
    pack = grammars.load(grammars.crafting(1000, False, 0))
    sets = [set(puzzle.rules) for seed in range(12) for _, puzzle in plan_run(pack, seed=seed)]
    assert mean(2 * len(a & b) / (len(a) + len(b)) for a, b in combinations(sets, 2)) < 0.15


def test_slicing_the_search_does_not_change_it():
    pack = grammars.load(grammars.crafting(300, True, 1))
    problem = first_problem(pack)
    search, slices = Search(pack, problem.area, problem.situation, seed=4), 0
    while not search.advance(7):
        slices += 1
    assert slices > 5
    assert search.result() == plan(pack, problem.area, problem.situation, seed=4)


def test_a_search_ended_by_its_bound_claims_no_proof():
    problem = first_problem(pack_of(chain(30, steps=[1, 40], target=[0.465, 0.435], tolerance=0.001)))
    puzzle = Job(planning(problem, 1, budget=1500)).outcome()
    assert puzzle.verdict == "best_found"
    assert puzzle.miss == pytest.approx(0.0212, abs=1e-4)


def test_forty_steps():
    ((_, puzzle),) = plan_run(pack_of(chain(40, steps=[1, 40], target=[0.9, 0.3], tolerance=0.01)), seed=1)
    assert puzzle.hit
    assert len(puzzle.steps) == 40


def test_with_no_target_any_puzzle_hits():
    ((_, puzzle),) = plan_run(pack_of(chain(2)), seed=1)
    assert (puzzle.target, puzzle.miss, puzzle.verdict, len(puzzle.steps)) == (None, 0, "hit", 2)


def test_a_goal_that_holds_on_arrival_needs_no_steps():
    ((_, puzzle),) = plan_run(pack_of(chain(2, scene=["i2"], target=[0.3, 0.4])), seed=1)
    assert (puzzle.steps, puzzle.miss) == ((), 0.5)


def test_steps_give_way_only_in_play():
    problem = first_problem(pack_of(chain(5, steps=[1, 3])))
    with pytest.raises(NoPuzzleError, match=r"fits `steps: \[1, 3\]`.* 5 steps"):
        plan(problem.pack, problem.area, problem.situation, seed=1)
    assert len(plan(problem.pack, problem.area, problem.situation, seed=1, lenient=True).steps) == 5


def test_no_puzzle_names_what_cannot_be_had_and_what_wanted_it():
    data = chain(3)
    data["items"]["i0"]["spawnable"] = False
    with pytest.raises(
        NoPuzzleError, match=r"i0 cannot be had.*up2 .* needs i2.*up1 .* needs i1.*up0 .* needs i0"
    ):
        list(plan_run(pack_of(data), seed=1))


def test_no_puzzle_names_a_scarce_thing():
    pack = load_pack(CASES / "one_coin.yaml")
    pack = replace(pack, rules={name: pack.rules[name] for name in ("buy_rope", "buy_hook", "tie")})
    with pytest.raises(NoPuzzleError, match=r"coin cannot be had.*tie .* needs hook.*buy_hook .* needs coin"):
        list(plan_run(pack, seed=1))


def test_the_search_and_the_outlook_start_from_any_state_of_play():
    pack = load_pack(CASES / "burnt_ladder.yaml")
    ((problem, puzzle),) = plan_run(pack, seed=1)
    situation = problem.situation.with_things(puzzle.spawned)
    assert solvability(pack, problem.area, situation, puzzle.rules).answer == "yes"
    _, burnt = next(steps_of(pack, pack.rules["burn_ladder"], situation))
    assert solvability(pack, problem.area, burnt, puzzle.rules).answer == "no"
    mended = plan(pack, problem.area, burnt, seed=1)
    assert mended.rules == ("climb_rope",)
    assert mended.trace[0] == Point.of(0.2, -0.4)


def test_the_outlook_says_unknown_when_its_budget_ends():
    problem = first_problem(pack_of(chain(9, scene=["i0"])))
    assert solvability(problem.pack, problem.area, problem.situation, (), budget=3).answer == "unknown"
    assert len(solvability(problem.pack, problem.area, problem.situation, ()).steps) == 9


@pytest.mark.parametrize("seed", range(4))
def test_plans_allow_for_drift(seed):
    pack = grammars.load(grammars.crafting(100, False, seed))
    problem = replace(first_problem(pack), drift=Drift(Point.of(0.3, -0.4), 950_000))
    known = Job(planning(problem, seed, "random")).outcome()
    problem = replace(problem, area=replace(problem.area, target=known.predicted))
    puzzle = Job(planning(problem, seed)).outcome()
    affect = problem.situation.affect
    for name in puzzle.rules:
        affect = problem.drift.settled(affect).moved(pack.rules[name].affect)
    assert puzzle.hit
    assert puzzle.predicted == affect


def test_a_survey_lists_every_puzzle_of_a_small_area():
    problem = first_problem(pack_of(chain(3)))
    reach = survey(problem.pack, problem.area, problem.situation)
    assert (len(reach.puzzles), reach.complete) == (8, True)
    assert set(reach.outline) == {Point.of(0.09, 0), Point.of(0, 0.09)}


def test_a_bounded_survey_still_finds_the_extremes():
    problem = first_problem(pack_of(chain(20, steps=[1, 20])))
    reach = survey(problem.pack, problem.area, problem.situation, limit=1000)
    assert not reach.complete
    assert set(reach.outline) == {Point.of(0.6, 0), Point.of(0, 0.6)}


def test_the_outlook_ends_although_a_rule_makes_things_without_end():
    items = {"well": {}, "drop": {}, "key": {}, "half": {}, "prize": {}}
    rules = {
        "draw": {"inputs": ["well"], "outputs": ["drop", "well"], "repeatable": True},
        "split": {"inputs": ["key", "drop"], "outputs": ["half"]},
        "join": {"inputs": ["half", "key"], "outputs": ["prize"]},
    }
    area = {"goal": "prize", "scene": ["well", "key"]}
    problem = first_problem(pack_of({"items": items, "rules": rules, "areas": {"a": area}}))
    assert solvability(problem.pack, problem.area, problem.situation, ()).answer == "no"


def test_rules_met_lately_are_avoided():
    problem = replace(first_problem(pack_of(chain(3))), avoid=frozenset({"up0", "up1", "up2"}))
    puzzles = [Job(planning(problem, seed)).outcome() for seed in range(40)]
    assert mean(len(problem.avoid.intersection(puzzle.rules)) for puzzle in puzzles) < 1.1


def test_greedy_finds_a_legal_puzzle_where_its_first_choices_lead_nowhere():
    ((_, puzzle),) = plan_run(grammars.load(grammars.crafting(100, True, 13)), seed=13, strategy="greedy")
    assert 4 <= len(puzzle.steps) <= 12
