"""A small seeded sample of what `python -m bench.demo` measures."""

from dataclasses import replace
from random import Random

import pytest

from bench.demo import PACK, gets_stuck, route_of
from game.affect.names import SHAPES
from game.pack.load import load_sources
from game.pack.terms import PLAYER
from game.playtest.trials.choices import choices_taken
from game.puzzle.search import plan_run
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
    return {puzzle.steps[-1].key for puzzle in puzzles}


def test_the_glades_own_target_heals_the_fawn():
    finishes = glade_finishes("[0.5, 0.3]")
    assert finishes & {"heal_fawn/springs_up", "heal_fawn/finds_her_feet"}
    assert all(PACK.rule(key).affect.valence > 0 for key in finishes)


def test_the_same_deed_goes_ill_in_a_sad_story():
    finishes = glade_finishes("sad")
    assert "heal_fawn" in {PACK.rule(key).id for key in finishes}
    assert all(PACK.rule(key).affect.valence < 0 for key in finishes)


@pytest.mark.parametrize(("seed", "arc"), list(enumerate([None, *SHAPES], 1)))
def test_an_arc_is_planned_on_target_with_no_cruelty_or_dead_end(seed, arc):
    planned, rng = list(plan_run(PACK.along(route_of(seed)), seed=seed, arc=arc)), Random(seed)
    assert [puzzle.area for _, puzzle in planned if puzzle.hit] == route_of(seed)
    assert [puzzle.area for problem, puzzle in planned if gets_stuck(problem, puzzle, rng)] == []
    assert [name for _, puzzle in planned for name in puzzle.rules if PACK.rules[name].tags] == []


@pytest.mark.parametrize(
    ("arc", "boats", "quiet"),
    [("tragedy", "lost", False), ("rags_to_riches", "all", False), ("freytag", "all", True)],
)
def test_a_kind_child_has_choices_all_the_way_to_the_arcs_own_ending(by_arc, arc, boats, quiet):
    run = by_arc[arc]
    flags = run.situation.things[PLAYER].props
    assert (run.finished, flags["boats"], flags.get("dawn") == "quiet") == (True, boats, quiet)
    assert [name for visit in run.history for name in visit.rules if PACK.rules[name].tags] == []
    assert min(choices_taken(run.pack, visit) for visit in run.history) >= 2


@pytest.mark.parametrize("area", PACK.areas)
def test_an_area_can_be_finished_by_a_player_who_arrives_with_nothing(area):
    problem, puzzle = next(plan_run(replace(PACK, bag=()), seed=3, area=area))
    assert puzzle.steps
    assert not any(gets_stuck(problem, puzzle, Random(seed)) for seed in range(5))


@pytest.mark.parametrize("area", PACK.areas.values(), ids=list(PACK.areas))
def test_the_scene_stands_where_the_map_says(chapters, area):
    visit = chapters[area.id]
    start = visit.beats[0]
    standing = {(start.situation.things[key].item, cell_of(at)) for key, at in start.places.items()}
    scene = {term.kind for term in area.scene}
    assert {(kind, cell) for kind, cell in visit.grid.legend if kind in scene} <= standing
