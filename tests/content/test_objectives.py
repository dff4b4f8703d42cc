"""The demo's goal card keeps up with the player."""

import pytest

from bench.demo import PACK
from game.rules.text import TextContext
from game.sim import text


@pytest.mark.parametrize("name", PACK.areas)
def test_a_checklist_starts_empty_and_is_ticked_off_one_part_at_a_time(chapters, name):
    area = PACK.areas[name]
    ticks = [
        sum(done for _, done in text.checklist(TextContext(PACK), area, beat))
        for beat in chapters[name].beats
    ]
    assert ticks == sorted(ticks)
    assert set(ticks) == set(range(len(area.checklist) + 1))
