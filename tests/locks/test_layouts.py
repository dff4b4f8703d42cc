from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from game.pack.load import load_sources
from game.pack.locks.compile import compile_locks
from game.pack.locks.evaluators import EVALUATORS, KeyFind, Tour, tuned
from game.puzzle.jobs import Job
from game.puzzle.search import plan_run
from game.sim.history import Turn
from game.sim.lock_layout import layout_request
from game.world.grid import beside, cell_of, shortest_path
from game.world.layout_score import Scorer, gap
from game.world.layout_search import best_layout
from game.world.paths import Paths

MEANS = Path(__file__).with_name("means.yaml").read_text("utf-8")


def requests(seed, layout="", text=MEANS):
    pack = load_sources({"pack.yaml": text.replace("layout:\n", f"layout:\n  {layout}\n")})
    for problem, puzzle in plan_run(compile_locks(pack, seed), seed=seed):
        turn = Turn(problem.situation.with_things(puzzle.spawned), tuple(problem.bag), {}, (0, 0), 0)
        yield layout_request(problem.pack, turn, puzzle)


def laid_out(request, seed=1):
    return Job(best_layout(request, Random(seed))).outcome()


def meadow(layout="", text=MEANS):
    return laid_out(next(requests(1, layout, text)))


def test_given_the_means_most_areas_reach_each_aim():
    tours = [laid_out(request, seed).tour for seed in range(4) for request in requests(seed)]
    shares = {name: fmean(not gap(each, tour) for tour in tours) for name, each in EVALUATORS.items()}
    assert min(shares.values()) >= 0.75, shares


@pytest.mark.parametrize("seed", range(2))
def test_moved_things_stay_in_their_regions_and_off_each_other(seed):
    for request in requests(seed, "candidates: 2"):
        grid, places, _ = laid_out(request, seed)
        cells = {key: cell_of(at) for key, at in places.items()}
        assert grid.gates and len(set(cells.values())) == len(cells)
        for key, cell in cells.items():
            homes = request.area.ward.homes.get(request.state.things[key].item)
            assert not homes or grid.region(*cell) in homes


def test_a_larger_aim_gets_more_room():
    near, far = (meadow(f"aims: {{key_distance: {aim}, key_delay: 0}}") for aim in (5, 40))
    assert min(key.to_lock for key in far.tour.keys) >= 40
    assert len(near.grid.ground()) < len(far.grid.ground())


def test_land_is_as_tight_as_the_aim_asks():
    assert meadow("aims: {arc_fit: 0.3}").tour.closeness > meadow().tour.closeness + 0.2


def test_the_only_guard_is_posted_even_with_one_candidate():
    tour = meadow("candidates: 1", MEANS.replace("goose, goose", "goose")).tour
    assert [key.guarded for key in tour.keys] == [True, False]


def test_a_layout_follows_the_seed_however_it_is_sliced():
    request = next(requests(1, "candidates: 2"))
    job = Job(best_layout(request, Random(1)))
    assert not job.advance(1)
    assert job.outcome() == laid_out(request) != laid_out(request, 2)


def test_what_an_area_lacks_the_means_for_costs_nothing():
    key = KeyFind("door", 30, 20, False)
    tour, scorer = Tour(100, 20, (("door", 5),), (key,), 0.5, 0.5), Scorer(tuned({}, {}), ["door"], [key])
    assert scorer.cost(tour) == 0 < scorer.cost(tour._replace(sightings=(("door", 40),)))


def test_remembered_paths_are_the_shortest_paths():
    grid, rng = meadow("candidates: 1").grid, Random(1)
    paths, goals = Paths(grid), [*rng.sample(sorted(grid.ground()), 4), grid.gates[0].post, grid.exit]
    for shut in (frozenset(), frozenset({0, 3})):
        ground = grid.ground().difference(*(grid.gates[index].cells for index in shut))
        for goal in goals:
            for start in rng.sample(sorted(ground), 6):
                plain = shortest_path(start, ends := (goal, *beside(goal)), ground)
                found = [*map(paths.cell, paths.between(paths.number(start), goal, shut))]
                assert found == (plain[1:] if plain[-1] in ends else [])
