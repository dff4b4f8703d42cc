"""Repeats, counters, counts, `unless` and goals in parts: in plans, in errors, and in advice for a miss."""

import json
from random import Random

import pytest
from oracle import counting_pack, random_pack

import game
from bench import grammars
from game.authoring.sources import with_value
from game.pack.load import PackError, load_sources
from game.puzzle.search import plan_run
from tests.sim.playing import PUZZLES, pack_of, puzzle, text_of


def planned(pack, seed=1, **options):
    return [list(each.rules) for _, each in plan_run(pack, seed=seed, **options)]


@pytest.mark.parametrize("seed", range(4))
def test_each_classic_puzzle_gives_the_answer_in_its_header(seed):
    assert planned(puzzle("fuses"), seed) == [["fit", "fit", "fit", "throw_switch"]]
    (keys,) = planned(puzzle("small_keys"), seed)
    assert (
        sorted(keys[:-1]) == ["door@crypt", "door@crypt.2", "open_chest", "open_chest"] and keys[-1] == "pray"
    )
    (coat,) = planned(puzzle("wet_coat"), seed)
    assert sorted(coat) == ["hang", "read", "wind"] and coat.index("hang") < coat.index("read")
    one, two = game.generate(puzzle("key_for_later"), seed=seed)["areas"]
    assert one["take"] == ["key#1"] and two["steps"][0]["inputs"] == ["chest#1", "key#1"]


@pytest.mark.parametrize("path", sorted(PUZZLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_each_passes_check(path):
    report = game.check(pack_of(text_of(path)))
    assert report["errors"] == report["warnings"] == []


def test_a_large_count_is_planned_and_proved_in_few_nodes():
    edits = (
        ("at_most: 2", "at_most: 29"),
        ("at_least: 3", "at_least: 30"),
        ("[box]}", "[box], steps: [1, 40], target: sad}"),
    )
    ((_, found),) = plan_run(puzzle("fuses", *edits), seed=1)
    assert (len(found.steps), found.verdict) == (31, "out_of_reach")


SHOP = """
items: {coin: &made {carryable: true, spawnable: false}, well: {}, stall: {}, pie: *made}
rules:
  fish: {inputs: [well], outputs: [coin, well], repeatable: true}
  buy: {inputs: [stall, coin: 3], outputs: [pie, stall], repeatable: true}
areas: {green: {goal: {pie: 2}, scene: [well, stall, coin: 2]}}
"""


def test_a_count_stands_for_that_many_things():
    (rules,) = planned(pack_of(SHOP))
    assert (rules.count("fish"), rules.count("buy")) == (4, 2)


def test_a_word_can_be_told_from_others():
    text = """
items: {lamp: {props: {colour: red}, spawnable: false}, train: {}}
rules:
  amber: {inputs: [lamp], outputs: [lamp: {colour: amber}]}
  green: {inputs: [lamp], outputs: [lamp: {colour: green}]}
  go: {inputs: [train, lamp: {colour: {not: [red, amber]}}], outputs: [train: {gone: true}, lamp]}
areas: {halt: {goal: {train: {gone: true}}, scene: [lamp]}}
"""
    assert planned(pack_of(text)) == [["green", "go"]]


@pytest.mark.parametrize(
    ("name", "edit", "message"),
    [
        ("fuses", (" repeatable: true,", ""), "Give `repeatable: true` to fit"),
        ("fuses", ("at_most: 2", "at_most: 1"), "never add up"),
        (
            "wet_coat",
            ("[peg: {full: true}]", "[peg: {full: true}, coat]"),
            "not on offer while there is coat",
        ),
    ],
)
def test_an_area_with_no_puzzle_says_why(name, edit, message):
    with pytest.raises(game.BadInputError, match=message):
        planned(puzzle(name, edit))


@pytest.mark.parametrize(
    ("name", "edit", "message"),
    [
        ("fuses", ("{at_least: 3}", "{add: 3}"), ":8: .*`add` changes a number"),
        ("fuses", ("{add: 1}", "{at_least: 1}"), ":7: .*`at_least` tests a value"),
        ("fuses", ("{add: 1}", "{add: 0.5}"), "a whole number to add"),
        ("fuses", ("at_least: 3", "atleast: 3"), "did you mean 'at_least'"),
        ("fuses", ("at_least: 3", "at_least: 3, at_most: 1"), "swap them"),
        ("fuses", ("scene: [box]", "scene: [box: 0]"), "a count from 1 to 40"),
        ("wet_coat", ("unless: [coat]", "unless: [coat: 2]"), "a count has no meaning here"),
        ("wet_coat", ("clock: {going: true}]}, s", "clok]}, s"), ":14: .*did you mean 'clock'"),
        ("fork_and_return", ("place: ward,", "exits: [to: ward],"), r"a loop \(ward -> .*`place: ward`"),
        ("fork_and_return", ("cellar: {goal", "cellar: {place: roof, goal"), "no route leads from 'roof'"),
        ("fork_and_return", ("place: ward,", "place: ward, scenery: coast,"), "played on the map of 'ward'"),
        ("fork_and_return", ("{to: roof, when", "{to: roof, wen"), "did you mean 'when'"),
        ("fork_and_return", ("{to: roof,", "{to: rof,"), "did you mean 'roof'"),
    ],
)
def test_a_slip_in_the_new_keys_is_named(name, edit, message):
    with pytest.raises(PackError, match=message):
        puzzle(name, edit)


def test_a_planted_target_is_hit_in_a_large_grammar_with_counters():
    ((_, found),) = plan_run(grammars.load(grammars.counting(100, False, 3)), seed=1)
    assert found.hit


@pytest.mark.parametrize("make", [random_pack, counting_pack])
@pytest.mark.usefixtures("brief_diagnosis")
def test_the_advice_for_a_miss_gives_a_hit_in_random_packs(make):
    followed = 0
    for seed in range(30):
        pack = pack_of(json.dumps(make(Random(seed)) | {"drift": {"fade": seed % 2 / 5}}))
        try:
            (area,) = game.generate(pack)["areas"]
        except game.BadInputError:
            continue
        if area["steps"] and not area["hit"]:
            followed += 1
            mended = load_sources(with_value(pack.sources, area["fix"]["keys"], area["fix"]["value"]))
            assert game.generate(mended)["areas"][0]["hit"], seed
    assert followed >= 4


ARCS = """
items: {seed: {}, bud: {carryable: true, spawnable: false}, rose: {carryable: true, spawnable: false}}
rules:
  water: {inputs: [seed], outputs: [bud], affect: [0.3, 0]}
  neglect: {inputs: [seed], outputs: [bud], affect: [-0.3, 0]}
  wait: {inputs: [bud], outputs: [rose]}
areas: {bed: {goal: rose, tolerance: 0.05}}
arcs: {odd: {bed: [0, -0.9]}, glad: {bed: [0.3, 0.5]}, sad: {bed: [-0.3, 0.5]}}
"""


def test_check_names_the_one_addition_that_mends_most_arcs():
    pack = pack_of(ARCS)
    report = game.check(pack)
    fix = report["areas"][0]["fix"]
    assert (fix["need"], fix["arcs"], fix["value"]["affect"]) == ("rose", ["glad", "sad"], [0, 0.5])
    assert (
        "write `wait_2: {inputs: [bud], outputs: [rose], affect: [0, 0.5]}`"
        in report["warnings"][0]["message"]
    )
    mended = load_sources(with_value(pack.sources, fix["keys"], fix["value"]))
    assert [game.generate(mended, arc=arc)["areas"][0]["hit"] for arc in ("odd", "glad", "sad")] == [
        False,
        True,
        True,
    ]


def test_an_offered_arc_is_held_to_its_targets():
    text = ARCS.partition("arcs:")[0]
    assert game.check(pack_of(text))["warnings"] == []
    (warning,) = game.check(pack_of(f"{text}offered_arcs: [tragedy]"))["warnings"]
    assert "the arc 'tragedy'" in warning["message"]
