"""Planning with outcomes, tags, fade and tone."""

import json
from random import Random

import pytest
from oracle import Oracle, random_pack

import game
from game.affect import tone
from game.pack.load import PackError
from game.puzzle.expressive_range import survey
from game.puzzle.other_ways import with_other_ways
from game.puzzle.problem import Problem
from game.puzzle.puzzle import NoPuzzleError
from game.puzzle.search import plan_run
from game.puzzle.solvability import solvability
from tests.sim.playing import fawn, pack_of


def keys(pack, seed=1, arc=None):
    return [[step.key for step in puzzle.steps] for _, puzzle in plan_run(pack, seed=seed, arc=arc)]


@pytest.mark.parametrize(
    ("arc", "expected"),
    [
        ("glad", [("pick_herb", "fresh"), ("dose_fawn", "springs_up")]),
        ("grief", [("pick_herb", "trampled"), ("dose_fawn", "too_late")]),
    ],
)
def test_the_same_deeds_are_a_joy_or_a_grief(arc, expected):
    for seed in range(10):
        (area,) = game.generate(fawn(), seed=seed, arc=arc)["areas"]
        assert ([(step["rule"], step["outcome"]) for step in area["steps"]], area["hit"]) == (expected, True)


def test_a_goal_that_only_cruelty_reaches_is_an_error_that_says_so():
    with pytest.raises(NoPuzzleError, match=r"`never_forced` tag, such as roll_fawn \(pack.yaml:\d+\)"):
        keys(fawn(("scene: [fawn, bush]", "scene: [fawn]"), ("bush: {}", "bush: {spawnable: false}")))


def with_outcomes(data, rng):
    """The pack with two outcomes for some rules. For the oracle, those are rules that exclude each other."""
    grouped, flat = {}, {}
    for name, rule in data["rules"].items():
        rule.pop("excludes", None)
        if rng.random() < 0.5:
            grouped[name] = flat[name] = rule
            continue
        other = {"affect": [rng.randint(-7, 7) / 10, 0], "outputs": rule["outputs"][: rng.randint(1, 2)]}
        grouped[name] = rule | {"outcomes": {"a": {}, "b": other}}
        flat |= {f"{name}/a": rule, f"{name}/b": rule | other | {"excludes": [f"{name}/a"]}}
    return data | {"rules": grouped}, data | {"rules": flat}


def deeds_and_ends(puzzles):
    """At the plane's edge two tellings can come to the same, and the search lists one of them."""
    return {(frozenset(key.split("/")[0] for key in keys), end) for keys, end in puzzles}


@pytest.mark.parametrize("block", range(3))
def test_the_search_finds_just_the_tellings_that_brute_force_finds(block):
    compared = 0
    for seed in range(block * 30, block * 30 + 30):
        grouped, flat = with_outcomes(random_pack(Random(seed)), Random(seed))
        oracle, pack = Oracle(flat), pack_of(json.dumps(grouped))
        if oracle.solved(oracle.given):
            continue
        problem, legal = Problem.first(pack, pack.areas["here"]), oracle.ends()

        def signature(puzzle):
            return tuple(sorted(step.key for step in puzzle.steps)), puzzle.predicted.floats()

        found = set(map(signature, survey(pack, problem.area, problem.situation).puzzles))
        assert found <= legal and deeds_and_ends(found) == deeds_and_ends(legal), seed
        way, shortest = (
            solvability(pack, problem.area, problem.situation, ()),
            oracle.shortest_way(oracle.given),
        )
        assert (way.answer, len(way.steps)) == (("no", 0) if shortest is None else ("yes", shortest)), seed
        if legal:
            compared += 1
            ((_, puzzle),) = plan_run(pack, seed=seed)
            assert signature(puzzle) in legal, seed
            assert puzzle.hit == any(oracle.miss(end) <= oracle.area["tolerance"] + 1e-9 for _, end in legal)
    assert compared >= 4


DOOR = """
items: {door: {spawnable: false}, dog: {spawnable: false}, bell: {spawnable: false}}
rules:
  pat: {inputs: [dog], outputs: [dog: {calm: true}]}
  knock:
    inputs: [door]
    outcomes:
      opens: {when: [dog: {calm: true}], outputs: [door: {open: true}], affect: [0.3, 0]}
      barks: {outputs: [door]}
  ring: {inputs: [bell], outputs: [bell: {rung: true}], outcomes: {loud: {affect: [0.2, 0]}, soft: {}}}
areas:
  step: {goal: {door: {open: true}}, scene: [door, dog]}
  hall: {goal: {bell: {rung: true}}, scene: [bell], target: [0.5, 0]}
"""


def test_a_plan_meets_an_outcomes_when_without_making_it_an_input():
    step, _ = game.generate(pack_of(DOOR), seed=1)["areas"]
    assert [(it["rule"], it.get("outcome"), it["inputs"], it["outputs"]) for it in step["steps"]] == [
        ("pat", None, ["dog#1"], ["dog#1"]),
        ("knock", "opens", ["door#1"], ["door#1"]),
    ]


@pytest.mark.parametrize(
    "edit", [("opens: {", "opens: {excludes: ring/loud, "), ("loud: {", "loud: {excludes: pat, ")]
)
def test_an_outcome_excludes_and_is_excluded_across_areas(edit):
    assert keys(pack_of(DOOR))[1] == ["ring/loud"]
    assert keys(pack_of(DOOR.replace(*edit)))[1] == ["ring/soft"]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (("affect: [0.3", "afect: [0.3"), r":8: rule 'knock', outcome 'opens': .*did you mean 'affect'"),
        (("[dog: {calm: true}], out", "[dgo], out"), r":8: rule 'knock', outcome 'opens', when: .*'dog'"),
        (("barks: {outputs: [door]}", "barks: {}"), r"rule 'knock': `outputs` is missing"),
        (("opens: {", "opens: {excludes: ring/lod, "), r":8: .* in 'ring', .*did you mean 'loud'"),
        (("soft: {}", "soft: {formerly: pat}"), r":10: .*outcome 'soft', formerly: 'pat' is still in use"),
        (("soft: {}", "soft: {stirs: {dog: hapy}}"), r":10: .*outcome 'soft', stirs: .*'happy'"),
        (("items:", "plane_words: [greif]\nitems:"), r":2: plane_words: .*'greif'"),
    ],
)
def test_a_slip_is_named_with_its_place(edit, message):
    with pytest.raises(PackError, match=message):
        pack_of(DOOR.replace(*edit))


@pytest.mark.parametrize(
    ("edit", "kind"),
    [
        (("soft: {}", "soft: {when: [dog]}"), "unusable-outcome"),
        (("items:", "never_forced: [cruel]\nitems:"), "unknown-tag"),
    ],
)
def test_check_knows_outcomes_and_tags(edit, kind):
    assert game.check(pack_of(DOOR))["warnings"] == game.check(fawn(), arc="glad")["warnings"] == []
    assert [warning["kind"] for warning in game.check(pack_of(DOOR.replace(*edit)))["warnings"]] == [kind]


def test_a_plan_allows_for_fade():
    pack = pack_of(f"start: [0.8, 0.4]\ndrift: {{fade: 0.5, rest: [0, 0.2]}}\n{DOOR}")
    assert game.generate(pack, seed=1)["areas"][0]["predicted"] == [0.5, 0.25]


TONE = """
items: {a: {carryable: true, spawnable: false}, b: {carryable: true, spawnable: false}}
rules:
  lift: {inputs: [player], outputs: [a], affect: [0.7, 0]}
  drop: {inputs: [a], outputs: [b], affect: [-0.3, 0]}
  rise: {inputs: [player], outputs: [a], affect: [0.2, 0]}
  climb: {inputs: [a], outputs: [b], affect: [0.2, 0]}
areas:
  hill: {goal: b, target: [0.4, 0]}
"""


@pytest.mark.parametrize(("path", "jolts"), [("", range(8)), (", path: [[0.7, 0]]", range(30, 41))])
def test_a_jolt_is_seldom_planned_unless_the_path_asks_for_one(path, jolts):
    pack = pack_of(TONE.replace("[0.4, 0]", f"[0.4, 0]{path}"))
    assert sum(keys(pack, seed) == [["lift", "drop"]] for seed in range(40)) in jolts


def test_what_a_jolt_is():
    assert [
        tone.jolts([int(v * 1e6) for v in steps]) for steps in ((0.15, -0.15, 0.2), (0.14, -0.9, 0, 0.5))
    ] == [2, 0]


WAYS = """
never_forced: [cruel]
items: {gate: {spawnable: false}, key: {carryable: true, spawnable: false},
        mat: {}, pot: {}, nest: {}, coat: {}}
rules:
  lift_mat: {inputs: [mat], outputs: [key]}
  tip_pot: {inputs: [pot], outputs: [key]}
  feel_coat: {inputs: [coat], outputs: [key]}
  rob_nest: {inputs: [nest], outputs: [key], tags: [cruel]}
  unlock: {inputs: [gate, key], outputs: [gate: {open: true}], offer: planned}
  pick: {inputs: [gate, key], outputs: [gate: {open: true}], offer: planned}
areas:
  yard: {goal: {gate: {open: true}}, scene: [gate]}
"""


@pytest.mark.parametrize(("setting", "props"), [("ways: 1", 1), ("", 3), ("ways: 3", 4)])
def test_other_ways_are_set_out_with_a_cruel_one_on_top(setting, props):
    for seed in range(5):
        ((problem, plain),) = plan_run(pack_of(setting + WAYS), seed=seed)
        puzzle = with_other_ways(problem, plain, seed)
        assert (puzzle.steps, len({thing.item for thing in puzzle.spawned})) == (plain.steps, props)
        assert ({"rob_nest", "unlock", "pick"} <= {*puzzle.rules, *puzzle.other_ways}) == (props > 1)


def test_a_longer_way_is_set_out_where_no_single_step_will_do():
    lines = [
        line
        for line in WAYS.splitlines()
        if line.split(":")[0].strip() not in ("tip_pot", "feel_coat", "rob_nest", "pick")
    ]
    text = "\n".join(lines).replace(
        "rules:", "rules:\n  climb: {inputs: [gate, pot], outputs: [gate: {open: true}]}"
    )
    for seed in range(5):
        ((problem, plain),) = plan_run(pack_of(text), seed=seed)
        assert {thing.item for thing in with_other_ways(problem, plain, seed).spawned} == {"mat", "pot"}
