"""The search and the outlook against brute force, on small random packs with every kind of state."""

from random import Random

import pytest
from oracle import Oracle, counting_pack, pack_of, random_pack

from game.pack.terms import Term
from game.puzzle.expressive_range import survey_job
from game.puzzle.jobs import Job
from game.puzzle.problem import Problem
from game.puzzle.puzzle import NoPuzzleError
from game.puzzle.search import plan_run
from game.puzzle.solvability import find_solution
from game.rules.apply import meets
from game.rules.state import spawn


def cases(make, block):
    for seed in range(block * 30, block * 30 + 30):
        data = make(Random(seed))
        oracle = Oracle(data)
        if not oracle.solved(oracle.given):
            pack = pack_of(data)
            yield seed, oracle, pack, Problem.first(pack, pack.areas["here"])


def signature(puzzle):
    return tuple(sorted(puzzle.rules)), puzzle.predicted.floats()


@pytest.mark.parametrize("make", [random_pack, counting_pack])
@pytest.mark.parametrize("block", range(3))
@pytest.mark.usefixtures("brief_diagnosis")
def test_the_search_finds_just_what_brute_force_finds(make, block):
    with_puzzles = 0
    for seed, oracle, pack, problem in cases(make, block):
        legal = oracle.ends()
        assert {signature(puzzle) for puzzle in Job(survey_job(problem)).outcome().puzzles} == legal, seed
        if not legal:
            with pytest.raises(NoPuzzleError, match=r"pack.yaml:\d+: area 'here' has no legal puzzle: "):
                list(plan_run(pack, seed=seed))
            continue
        with_puzzles += 1
        for strategy in ("random", "greedy", "search"):
            ((_, puzzle),) = plan_run(pack, seed=seed, strategy=strategy)
            assert signature(puzzle) in legal, seed
        least = min(oracle.miss(end) for _, end in legal)
        if least <= oracle.area["tolerance"] + 1e-9:
            assert puzzle.verdict == "hit", seed
        else:
            assert (puzzle.verdict, puzzle.miss) == ("out_of_reach", pytest.approx(least)), seed
    assert with_puzzles >= 3


@pytest.mark.parametrize("make", [random_pack, counting_pack])
@pytest.mark.parametrize("block", range(3))
def test_the_outlook_gives_a_shortest_way_or_proves_that_there_is_none(make, block):
    for seed, oracle, pack, problem in cases(make, block):
        extra = [name for name, item in oracle.items.items() if item.get("spawnable") and not item["unique"]]
        situation = spawn(pack, problem.situation, map(Term, extra))
        shortest = oracle.shortest_way(
            oracle.given | {name: oracle.new(name) for name in extra}, 4 if make is counting_pack else 99
        )
        answer, steps = Job(
            find_solution(pack, problem.area, situation, (), most=4 if make is counting_pack else None)
        ).outcome()
        assert (answer, len(steps)) == (("no", 0) if shortest is None else ("yes", shortest)), seed
        for step in steps:
            situation = situation.after(pack, step)
        assert meets(pack, situation.things, problem.area.aims) == (answer == "yes")
