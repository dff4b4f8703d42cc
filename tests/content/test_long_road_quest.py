"""The Long Road has the content that its quest needs."""

import pytest

from game.files import ENDLESS
from game.pack.load import load_pack
from game.pack.locks.world import world_locks
from game.playtest.bots import DirectBot, Wayfarer, play_out
from game.sim.run import Run

PACK = load_pack(ENDLESS)
NEEDS = {"rope", "firewood", "food", "coin"}
KEY_AREAS = sorted({area for lock in world_locks(PACK).values() for area in lock.won_in})
WONDERS = sorted({area for lock in world_locks(PACK).values() for area in lock.behind})


def played(seed, stretches, area=None):
    run = Run(PACK, seed=seed, area=area, endless=True)
    play_out(run, Wayfarer(DirectBot(), stretches))
    return run


def kinds(terms):
    return {term.kind for term in terms}


def test_most_ordinary_stretches_are_not_errands():
    ordinary = set(PACK.areas) - {*KEY_AREAS, *WONDERS}
    errands = {area for rule in PACK.rules.values() if NEEDS & kinds(rule.inputs) for area in rule.areas}
    assert len(ordinary) >= 12
    assert len(ordinary - errands) > len(errands)


def test_the_first_ten_stretches_all_differ():
    firsts = [visit.area for visit in played(1, 24).history if not visit.site.again]
    assert len(set(firsts[:10])) == 10


@pytest.mark.parametrize("area", KEY_AREAS)
def test_a_key_is_won_by_getting_past_its_guard(area):
    run = played(1, 1, area)
    visit = run.history[0]
    acted_on = {PACK.rules[name].inputs[0].kind for name in visit.rules}
    assert visit.area == area
    assert 3 <= len(visit.rules) <= 5
    assert acted_on & set(PACK.concrete["watcher"])
    assert run.quest.counts()["keys"] == 1


@pytest.mark.parametrize("area", WONDERS)
def test_a_wonder_leaves_a_keepsake_and_a_note(area):
    things = played(1, 1, area).history[0].now.situation.things
    assert sum(PACK.items[thing.item].kept for thing in things.values()) == 1
    assert things["player"].props["tins"] == 1
