import pytest

import game
from game.files import ASSETS
from game.pack.home import home_of
from game.pack.resources import Resources

PACK = game.load_pack(ASSETS / "examples" / "sleepers")


def told(arc, way):
    play = game.Playthrough(PACK, seed=2, arc=arc)
    while not play.finished:
        actions = [it for it in play.actions() if "cruel" not in it.tags]
        leaving = [it for it in actions if it.kind == "leave"]
        play.do(leaving[way % len(leaving)] if leaving else actions[0])
    return play.story()


def test_it_has_no_warning():
    assert game.check(PACK)["warnings"] == []


def test_nothing_of_it_is_drawn_from_the_library():
    resources = Resources(home_of(PACK))
    pictured = (name for name, item in PACK.items.items() if name != "player" and not item.abstract)
    assert all(resources.is_own(resources.for_item(PACK, name)) for name in pictured)
    assert all(area.indoors and area.tiled for area in PACK.areas.values())


@pytest.mark.parametrize("way", [0, 1])
def test_its_arcs_turn_the_same_deeds_out_differently_on_either_route(way):
    stories = [told(arc, way) for arc in PACK.offered_arcs]
    outcomes = [
        {(it["rule"], it["outcome"]) for it in story["moments"] if it["outcome"]} for story in stories
    ]
    assert [len(story["areas"]) for story in stories] == [4, 4, 4]
    for one, other in ((0, 1), (0, 2), (1, 2)):
        assert len(outcomes[one] & outcomes[other]) < len(outcomes[one]) / 2
