"""The fork at the chapel, and the song that is learnt in the glade and sung at the lighthouse."""

import pytest

from bench.demo import PACK
from game.puzzle.search import plan_run
from game.sim.exits import open_exits
from game.sim.text import narrate

each_road = pytest.mark.parametrize("road", ["cliffs", "sands"])


@each_road
def test_either_road_leads_to_the_end(runs, road):
    run = runs[road]
    assert [visit.area for visit in run.history] == ["glade", "ferry", "market", "chapel", road, "lighthouse"]
    assert run.finished


@each_road
def test_both_roads_are_open_and_told_of_before_one_is_taken(runs, road):
    chapel = runs[road].history[3]
    assert [way.to for way in open_exits(runs[road].pack, chapel).values()] == ["cliffs", "sands"]
    assert "road_forks" in [move.key for move in chapel.moves if move.event]


@each_road
def test_the_song_from_the_glade_is_sung_before_the_lamp_is_lit(runs, road):
    run = runs[road]
    assert "learn_song" in run.history[0].rules
    assert run.history[-1].rules[-2:] == ("sing_to_boats", "light_in_peace")
    sung = [line for line in PACK.ending if any(("song", True) in term.props for term in line.when)]
    assert narrate(run.context, PACK.ending, run.now) in [line.say for line in sung]


def test_a_player_who_never_learnt_the_song_shouts_instead():
    _, puzzle = next(plan_run(PACK, seed=1, area="lighthouse"))
    assert [step.rule for step in puzzle.steps[-2:]] == ["shout_to_boats", "light_in_peace"]
