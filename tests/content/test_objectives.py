"""The demo's goal card keeps up with the player."""

import pytest

from bench.demo import PACK
from game.sim import words
from game.sim.run import Run
from tests.sim.playing import finish

LAST = {
    "glade": "Find an axe",
    "ferry": "Launch the ferry",
    "market": "Get oil for your lantern from the chandler",
    "chapel": "Ring the fog bell",
    "cliffs": "Cross the gap",
    "lighthouse": "Light the great lamp",
}


@pytest.fixture(scope="module")
def chapters():
    return {chapter.area: chapter for chapter in finish(Run(PACK, seed=1)).history}


@pytest.mark.parametrize("name", PACK.areas)
def test_an_objective_shrinks_from_the_whole_task_to_its_last_part(chapters, name):
    area = PACK.areas[name]
    shown = [words.objective(PACK, area, beat) for beat in chapters[name].beats if not beat.exit_open]
    assert (shown[0], shown[-1]) == (area.objective[-1].say, LAST[name])
