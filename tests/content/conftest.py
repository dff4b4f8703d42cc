"""Whole runs of the demo, played once for all the tests that read them."""

import pytest

from bench.demo import PACK
from game.sim.run import Run
from tests.content.roads import FORK, seed_by
from tests.sim.playing import finish


@pytest.fixture(scope="session")
def runs():
    """A finished run by each road from the fork."""
    return {way.to: finish(Run(PACK, seed=seed_by(way.to))) for way in FORK.exits}


@pytest.fixture(scope="session")
def chapters(runs):
    return {chapter.area: chapter for run in runs.values() for chapter in run.history}
