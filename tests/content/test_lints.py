"""What the demo's files must keep to, whatever the search does with them."""

import math
from statistics import median

import pytest

from bench.demo import ROUTES, is_side_action
from game.files import ASSETS, DEMO
from game.pack.home import home_of
from game.pack.load import load_pack
from game.pack.minds.tables import STANCES
from game.pack.resources import Resources
from game.pack.terms import PLAYER
from game.pack.tiles import SPAWN, Tile
from game.sim.feeling import point_of
from tests.sim.playing import case

PACK = load_pack(DEMO)
ACTIONS = [rule for rule in PACK.variants() if rule.by_player]
each_area = pytest.mark.parametrize("area", PACK.areas.values(), ids=list(PACK.areas))


def length(rule):
    return math.hypot(*rule.affect.floats())


def always_says_something(prose):
    return bool(prose) and not (prose[-1].when or prose[-1].arc or prose[-1].after or prose[-1].before)


def states_of(pack, item):
    """Each set of properties that rules could give one thing of this item, whatever else they need."""
    rules = pack.variants()
    made = [term for area in pack.areas.values() for term in area.scene]
    made += [
        term for rule in rules for term, pair in zip(rule.outputs, rule.pairs, strict=True) if pair is None
    ]
    changes = [
        (rule.inputs[pair].props, term.props)
        for rule in rules
        for term, pair in zip(rule.outputs, rule.pairs, strict=True)
        if pair is not None and term.kind in item.kinds
    ]
    states = [dict(item.props), *({**item.props, **dict(t.props)} for t in made if t.kind in item.kinds)]
    for state in states:  # grows as it goes
        for needs, gives in changes:
            after = {**state, **dict(gives)}
            if after not in states and all(state.get(name, False) == value for name, value in needs):
                states.append(after)
    return states


def test_no_state_sprite_of_a_demo_item_is_dead():
    """The examples share the bundled pictures, so a state that only one of them reaches is alive too."""
    shown = set()
    for pack in (PACK, case("glade"), *map(load_pack, sorted((ASSETS / "examples").iterdir()))):
        art = Resources(home_of(pack))
        items = [item for item in pack.items.values() if item.id != "player"]  # all its flags would combine
        shown |= {
            art.for_item(pack, item.id, {**state, **face})
            for item in items
            for state in states_of(pack, item)
            for face in ({}, {"face": "glad"}, {"face": "troubled"})
        }
    drawn = [path for item in PACK.items for path in sorted((ASSETS / "sprites").glob(f"{item}.*.svg"))]
    assert drawn
    assert [path.name for path in drawn if path not in shown] == []


def test_the_story_is_full_size():
    speakers = [item for item in PACK.items.values() if item.talk]
    assert [len(route) for route in ROUTES] == [6, 6]
    assert len(speakers) >= 6
    assert len(ACTIONS) >= 200
    assert always_says_something(PACK.opening)
    assert always_says_something(PACK.ending)


@pytest.mark.parametrize("arc", [None, *PACK.arcs])
def test_both_routes_have_the_same_targets(arc):
    high, low = ([PACK.target(PACK.areas[name], arc) for name in route] for route in ROUTES)
    assert high == low


def test_every_ending_can_be_told_without_the_song():
    def but_for_the_song(line):
        return {(term.kind, prop) for term in line.when for prop in term.props if prop[0] != "song"}

    sung = [line for line in PACK.ending if any(("song", True) in term.props for term in line.when)]
    plain = [but_for_the_song(line) for line in PACK.ending if line not in sung]
    assert sung
    assert [line.say for line in sung if but_for_the_song(line) not in plain] == []


def test_steps_are_about_a_quarter_long():
    lengths = [length(rule) for rule in ACTIONS if not is_side_action(PACK, rule)]
    assert 0.2 <= median(lengths) <= 0.32
    assert max(lengths) <= 0.5


def test_every_rule_has_a_hint_and_words_of_its_own():
    rules = PACK.variants()
    assert [r.id for r in rules if not always_says_something(r.text)] == []
    assert [r.id for r in rules if r.by_player and not always_says_something(r.hint)] == []
    assert len({rule.text for rule in rules}) == len(rules)


def test_every_deed_can_turn_out_well_or_ill_and_names_its_feeling():
    deeds = [rule for rule in PACK.rules.values() if rule.by_player and PACK.may_force(rule)]
    assert [rule.id for rule in deeds if len({it.affect.valence > 0 for it in rule.outcomes}) < 2] == []
    steps = [rule for rule in ACTIONS if not is_side_action(PACK, rule)]
    assert [rule.key for rule in steps if point_of(PACK, rule.feeling) is None] == []
    assert [r.key for r in steps if r.affect.valence * point_of(PACK, r.feeling).valence < -0.02e12] == []


def test_everything_can_be_looked_at_in_any_state():
    seen = [item for item in PACK.items.values() if not item.abstract and item.id != PLAYER]
    assert [item.id for item in seen if not always_says_something(item.description)] == []
    assert [item.id for item in seen if item.talk and not always_says_something(item.talk)] == []


def test_words_wait_only_for_properties_that_can_be_set():
    """A misspelt property reads as false, so its line would silently never be told."""
    settable = {prop for rule in PACK.variants() for term in rule.outputs for prop in term.props}
    settable |= {prop for item in PACK.items.values() for prop in item.props.items()}
    settable |= {("mood", name) for name in PACK.minds.moods} | {("regard", name) for name in STANCES}
    stirred = [name for rule in PACK.variants() for names in rule.stirs.values() for name in names]
    settable |= {("emotion", name) for name in (*stirred, *PACK.minds.witness.values())}
    texts = [PACK.opening, PACK.ending]
    texts += [prose for item in PACK.items.values() for prose in (item.description, item.talk)]
    texts += [prose for rule in PACK.variants() for prose in (rule.text, rule.hint)]
    texts += [prose for area in PACK.areas.values() for prose in (area.intro, area.outro)]
    asked = {prop for prose in texts for line in prose for term in line.when for prop in term.props}
    unset = {(name, value) for name, value in asked - settable if value is not False}
    assert {it for it in unset if not it[0].startswith(("answer", "clue"))} == set()


@each_area
def test_an_area_is_introduced(area):
    assert area.objective
    assert always_says_something(area.intro)
    assert always_says_something(area.outro)


@each_area
def test_side_actions_are_small_harmless_and_go_every_way(area):
    sides = [rule for rule in ACTIONS if rule.areas == (area.id,) and is_side_action(PACK, rule)]
    assert len({rule.id for rule in sides}) >= 3
    assert all(0.05 <= length(rule) <= 0.16 for rule in sides)
    used_up = [it for rule in sides for at, it in enumerate(rule.inputs) if at not in rule.pairs]
    assert [term.kind for term in used_up if term.kind != PLAYER] == []
    assert len({(rule.affect.valence > 0, rule.affect.arousal > 0) for rule in sides}) == 4


@each_area
def test_the_director_has_an_event_for_every_direction(area):
    events = [rule for rule in PACK.rules.values() if rule.trigger == "director" and rule.areas == (area.id,)]
    octants = {round(math.atan2(*rule.affect) / math.tau * 8) % 8 for rule in events}
    assert len(octants) == 8


@each_area
def test_a_map_has_room_and_hides_nothing_behind_a_tree(area):
    rows = area.map
    marked = [
        (x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == SPAWN or sign.islower()
    ]
    assert "".join(rows).count(SPAWN) >= 8
    assert [(x, y) for x, y in marked if rows[y + 1][x] == Tile.TREE.value] == []
    assert {term.kind for term in area.scene} <= set(area.legend.values())
