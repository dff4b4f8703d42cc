"""A small seeded sample of what `python -m bench.demo` measures."""

from dataclasses import replace
from random import Random

import pytest

from bench.demo import PACK, gets_stuck, visit_areas
from game.affect.names import SHAPES
from game.pack.load import load_sources
from game.pack.terms import PLAYER
from game.puzzle.search import plan_run
from game.sim.run import Run
from game.world.grid import cell_of

GLADE_TARGET = "target: [0.5, 0.3]"


def glade_finishes(target):
    """The last steps of the glade over a few seeds, with its target rewritten in the YAML."""
    sources = dict(PACK.sources)
    assert GLADE_TARGET in sources["01_glade.yaml"]
    sources["01_glade.yaml"] = sources["01_glade.yaml"].replace(GLADE_TARGET, f"target: {target}")
    pack = load_sources(sources)
    puzzles = [next(plan_run(pack, seed=seed))[1] for seed in range(6)]
    assert all(puzzle.hit for puzzle in puzzles)
    return {puzzle.rules[-1] for puzzle in puzzles}


def test_the_glades_own_target_heals_the_fawn():
    assert glade_finishes("[0.5, 0.3]") == {"heal_fawn"}


def test_a_quiet_target_opens_the_chest():
    assert glade_finishes("[0.5, -0.55]") == {"unlock_chest"}


def test_a_fearful_target_never_helps_the_fawn():
    assert glade_finishes("fearful").isdisjoint({"heal_fawn", "return_fawn"})


@pytest.mark.parametrize("arc", [None, *SHAPES])
def test_an_arc_is_planned_on_target_with_no_short_cut_or_dead_end(arc):
    visits = visit_areas((arc, 1))
    assert [visit.puzzle.area for visit in visits if visit.puzzle.hit] == list(PACK.areas)
    assert [visit.puzzle.area for visit in visits if visit.has_shortcut or visit.dead_end] == []


@pytest.mark.parametrize(("arc", "all_home"), [("tragedy", False), ("rags_to_riches", True)])
def test_the_fate_of_the_boats_follows_the_arc(arc, all_home):
    *_, (_, last) = plan_run(PACK, seed=2, arc=arc)
    flags = next(term for term in PACK.rules[last.rules[-1]].outputs if term.kind == PLAYER)
    assert (("boats", "all") in flags.props) == all_home


@pytest.mark.parametrize("area", PACK.areas)
def test_an_area_can_be_finished_by_a_player_who_arrives_with_nothing(area):
    problem, puzzle = next(plan_run(replace(PACK, bag=()), seed=3, area=area))
    assert puzzle.steps
    assert not any(gets_stuck(problem, puzzle, Random(seed)) for seed in range(5))


@pytest.mark.parametrize("area", PACK.areas.values(), ids=list(PACK.areas))
def test_the_scene_stands_where_the_map_says(area):
    run = Run(PACK, seed=1, area=area.id)
    standing = {(run.situation.things[key].item, cell_of(at)) for key, at in run.positions.items()}
    scene = {term.kind for term in area.scene}
    assert {(kind, cell) for kind, cell in run.grid.legend if kind in scene} <= standing
