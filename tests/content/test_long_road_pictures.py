"""What the Long Road's words say was taken does not stay in the picture."""

import pytest

from game.files import ASSETS
from game.pack.home import home_of
from game.pack.load import load_pack
from game.pack.resources import Resources

PACK = load_pack(ASSETS / "examples" / "endless")
ART = Resources(home_of(PACK))
NEEDS = {"rope", "firewood", "food", "coin"}
CREATURES = {"doe", "goat", "goose", "granny", "owls"}
WAYS = [rule for rule in PACK.variants() if NEEDS & {term.kind for term in rule.outputs}]


def picture(item, props):
    path = ART.for_item(PACK, item, {**PACK.items[item].props, **dict(props)})
    assert path is not None
    return path.read_bytes()


def unchanged(rule):
    """The things that are still there after a rule, and look as they did."""
    kept = [(rule.inputs[at], it) for it, at in zip(rule.outputs, rule.pairs, strict=True) if at is not None]
    return {
        was.kind
        for was, now in kept
        if was.kind != "player" and picture(was.kind, was.props) == picture(was.kind, was.props + now.props)
    }


@pytest.mark.parametrize("need", sorted(NEEDS))
def test_a_source_changes_its_picture_or_goes_once_used(need):
    ways = [rule for rule in WAYS if need in {term.kind for term in rule.outputs}]
    assert ways
    assert [rule.key for rule in ways if unchanged(rule) - CREATURES] == []


def test_the_well_changes_once_the_pup_is_out():
    assert picture("well", {"emptied": False}) != picture("well", {"emptied": True})


@pytest.mark.parametrize("lock", sorted(PACK.locks))
def test_a_gate_changes_once_opened(lock):
    thing = PACK.locks[lock].thing
    assert picture(thing, {}) != picture(thing, {"open": True})


def test_what_a_deed_is_done_to_changes_unless_it_only_listens():
    listeners = {"boy", "burner", "fiddler", "flower_seller", "gardener", "keeper", "midwife", "old_man"}
    listeners |= {"duck", "lamb", "noon_tree", "old_owl", "pedlar", "sentry", "sister", "waller"}
    same = {rule.inputs[0].kind for rule in PACK.variants() if rule.inputs[0].kind in unchanged(rule)}
    assert same - CREATURES - listeners == set()
