"""Whole runs of the demo, played once for all the tests that read them."""

from itertools import count

import pytest

from bench.demo import PACK
from game.playtest.bots import play_out
from game.playtest.personas import PERSONAS
from game.puzzle.search import chosen_exit
from game.sim.run import Run

ROADS = {"tragedy": "sands", "rags_to_riches": "sands", "freytag": "cliffs"}


def kind_run(arc, road):
    """Played on the first seed whose hints lead down that road."""
    exits = PACK.areas["chapel"].exits
    seed = next(seed for seed in count(1) if chosen_exit(PACK, {}, exits, seed, "chapel").to == road)
    run = Run(PACK, seed=seed, arc=arc)
    play_out(run, PERSONAS["kind"](seed))
    return run


@pytest.fixture(scope="session")
def by_arc():
    return {arc: kind_run(arc, road) for arc, road in ROADS.items()}


@pytest.fixture(scope="session")
def runs(by_arc):
    """One by each road from the fork."""
    return {road: by_arc[arc] for arc, road in ROADS.items()}


@pytest.fixture(scope="session")
def chapters(runs):
    return {chapter.area: chapter for run in runs.values() for chapter in run.history}
