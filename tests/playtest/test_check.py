"""Each warning is tested by one slip in a clean pack, next to the look-alike that must pass."""

import json
import math
import re
from pathlib import Path
from typing import get_args

import pytest

from game.cli import main
from game.files import DEMO
from game.lint.findings import Kind
from game.lint.report import check
from game.pack.load import load_pack, load_sources

ROOT = Path(__file__).parent.parent.parent
CLEAN = """\
items:
  door: {spawnable: false, props: {locked: true}}
  key: {carryable: true, spawnable: false}
  mat: {}
  cat: {spawnable: false, talk: Miaow.}
rules:
  lift_mat: {inputs: [mat], outputs: [key, mat], affect: [0.2, 0]}
  unlock: {inputs: [door: {locked: true}, key], outputs: [door: {locked: false}], affect: [0.1, 0.1]}
areas:
  hall:
    goal: {door: {locked: false}}
    scene: [door, cat]
    target: [0.3, 0.1]
"""
GEM = "gem: {carryable: true, spawnable: false}"
YARD = {
    "items": ["gate: {spawnable: false}"],
    "areas": ["yard: {goal: {gate: {open: true}}, scene: [gate]}"],
}


def text(items=(), rules=(), areas=(), hall=(), top=""):
    def lines(entries, indent="  "):
        return "".join(f"{indent}{entry}\n" for entry in entries)

    source = CLEAN.replace("rules:\n", lines(items) + "rules:\n").replace(
        "areas:\n", lines(rules) + "areas:\n"
    )
    return source + lines(hall, "    ") + lines(areas) + top


def checked(source, **options):
    return check(load_sources({"p.yaml": source}), **options)


def only_warning(source, **options):
    report = checked(source, **options)
    assert report.errors == []
    assert len(report.warnings) == 1, report.warnings
    return report.warnings[0]


def run(capsys, *words):
    status = main(["check", *map(str, words)])
    return status, *capsys.readouterr()


SLIPS = {
    "makes what nothing wants": (
        text(["toy: {description: A toy.}"], ["carve: {inputs: [door], outputs: [toy, door], text: Done.}"]),
        ("unusable-rule", "carve", "makes 'toy', which nothing wants"),
    ),
    "says nothing": (
        text(rules=["pet: {inputs: [cat], outputs: [cat]}"]),
        ("unusable-rule", "pet", "give it a `text`"),
    ),
    "sets what nothing reads": (
        text(rules=["pick: {inputs: [door], outputs: [door: {lockd: false}], text: Click.}"]),
        ("unusable-rule", "pick", "door {lockd: false}"),
    ),
    "its thing is never placed": (
        text(["bell: {}"], ["ring: {inputs: [bell], outputs: [bell], text: Ding.}"]),
        ("unusable-rule", "ring", "never comes on offer, as bell"),
    ),
    "planned side action": (
        text(rules=["pet: {inputs: [cat], outputs: [cat], text: Purr., offer: planned}"]),
        ("unusable-rule", "pet", "remove `offer`"),
    ),
    "wastes a needed thing": (
        text(rules=["toss: {inputs: [key], outputs: [player], text: Splash.}"]),
        ("unusable-rule", "toss", "uses up key, which 'unlock' needs"),
    ),
    "too short for steps": (
        text(rules=["kick: {inputs: [door], outputs: [door: {locked: false}]}"], hall=["steps: [2, 4]"]),
        ("unusable-rule", "kick", "in no legal puzzle (proved)"),
    ),
    "its thing is left behind": (
        text(
            rules=[
                "push: {inputs: [gate], outputs: [gate: {open: true}]}",
                "call: {inputs: [gate, cat], outputs: [gate: {open: true}, cat]}",
            ],
            **YARD,
        ),
        ("unusable-rule", "call", "can never apply"),
    ),
    "by-product, with its whole route": (
        text(
            [GEM, "dust: {description: Dust.}", "broom: {spawnable: false}"],
            [
                "fetch: {inputs: [cat], outputs: [broom, cat]}",
                "sweep: {inputs: [broom], outputs: [dust, gem]}",
                "bribe: {inputs: [cat, gem], outputs: [key, cat]}",
            ],
        ),
        ("by-product", "sweep", "gives gem to 'bribe' only as a by-product"),
    ),
    "a kept thing listed first": (
        text(rules=["ask: {inputs: [cat], outputs: [cat, key], text: Here.}"]),
        ("by-product", "ask", "put key first"),
    ),
    "consumes a talker": (
        text(rules=["ask: {inputs: [cat], outputs: [key]}"]),
        ("consumes-character", "ask", "'cat'"),
    ),
    "consumes a personality by its kind": (
        text(
            ["folk: {abstract: true}", "imp: {isa: folk, personality: {}}"],
            ["ask: {inputs: [folk], outputs: [key]}"],
        ),
        ("consumes-character", "ask", "'imp'"),
    ),
    "consumes a follower": (
        text(["dog: {props: {follows: true}}"], ["ask: {inputs: [dog], outputs: [key]}"]),
        ("consumes-character", "ask", "'dog'"),
    ),
    "unused item": (text(["vase: {description: Blue.}"]), ("unused-item", "vase", "nothing uses")),
    "unprovided item, with its whole route": (
        text(
            [GEM, "fish: {spawnable: false}", "rod: {spawnable: false}"],
            [
                "whittle: {inputs: [mat], outputs: [rod]}",
                "angle: {inputs: [rod, gem], outputs: [fish]}",
                "bribe: {inputs: [cat, fish], outputs: [key, cat]}",
            ],
        ),
        ("unprovided-item", "gem", "which 'angle' would use"),
    ),
    "kind with no item": (
        text(["tool: {abstract: true}"], ["pry: {inputs: [tool], outputs: [key]}"]),
        ("unprovided-item", "tool", "isa: tool"),
    ),
    "misspelt test": (
        text(rules=["pry: {inputs: [door: {lockd: true}], outputs: [key, door]}"]),
        ("unset-property", "pry", "never holds; did you mean 'locked'?"),
    ),
    "test that always holds": (
        text(rules=["ask: {inputs: [cat: {fed: false}], outputs: [key, cat]}"]),
        ("unset-property", "ask", "always holds"),
    ),
    "value never set": (
        text(["box: {props: {colour: green}}"], ["pry: {inputs: [box: {colour: gren}], outputs: [key]}"]),
        ("unset-property", "pry", "did you mean 'green'?"),
    ),
    "flag in prose": (
        text(top="ending: [{when: {player: {brave: true}}, say: Bravo.}]"),
        ("unset-property", "ending", "player {brave: true}"),
    ),
    "misspelt name in prose": (
        text(top='ending: "The {dorr} of {a far country} shuts on the {cat}."'),
        (
            "unknown-name",
            "ending",
            "'{dorr}', which names no item and is shown as typed; did you mean 'door'?",
        ),
    ),
    "misspelt property in prose": (
        text(top='opening: "Locked: {door.locked}, or {door.lockd}."'),
        ("unknown-name", "opening", "so it reads 'false'; did you mean 'locked'?"),
    ),
    "misspelt things in a mending": (
        text(top='mending: [{when: [cat], say: "You see {things}."}, "You see {thinsg}."]'),
        ("unknown-name", "mending", "did you mean 'things'?"),
    ),
    "own arcs, on one line": (
        text(top="arcs: {a: [sad], tragedy: [tense], fine: [[0.3, 0.1]]}"),
        ("out-of-reach", "hall", "'a' (-0.63, -0.27) by 1.00 (proved), and the target of the arc 'tragedy'"),
    ),
    "later area is not called proved": (
        text(
            YARD["items"],
            ["push: {inputs: [gate], outputs: [gate: {open: true}]}"],
            ["yard: {goal: {gate: {open: true}}, scene: [gate], target: [0, 0]}"],
        ),
        ("out-of-reach", "yard", "by 0.32 (no hit found in 16 planned runs)"),
    ),
    "some runs strand the player": (
        text(
            [*YARD["items"], "rug: {}"],
            [
                "lift_rug: {inputs: [rug], outputs: [key], affect: [-0.5, 0]}",
                "push: {inputs: [gate], outputs: [gate: {open: true}], excludes: lift_rug}",
            ],
            YARD["areas"],
            top="arcs: {low: {hall: [-0.4, 0.1]}}",
        ),
        ("dead-end", "yard", "after some planned runs, such as `generate --seed 1 --arc low`"),
    ),
    "spawn points": (
        text(hall=["legend: {d: door}", "map: '@.*.d..>'"]),
        ("spawn-points", "hall", "has 1, and one puzzle needs 2"),
    ),
    "named sprite": (
        text().replace("mat: {}", "mat: {sprite: no_such_rug}"),
        ("missing-sprite", "mat", "'no_such_rug'"),
    ),
}


@pytest.mark.parametrize(("source", "expected"), SLIPS.values(), ids=list(SLIPS))
def test_one_slip_gives_one_warning_at_its_line(source, expected):
    kind, entry, words = expected
    warning = only_warning(source)
    assert warning.kind == kind
    assert source.splitlines()[warning.place.line - 1].strip().startswith(f"{entry}:")
    assert words in warning.message


SOUND = {
    "as it is": text(),
    "side action": text(rules=["pet: {inputs: [cat], outputs: [cat], text: Purr.}"]),
    "side action on a puzzle's prop": text(rules=["wipe: {inputs: [mat], outputs: [mat], text: Clean.}"]),
    "sets what prose reads": text(
        rules=["pet: {inputs: [cat], outputs: [cat: {glad: true}], text: Purr.}"],
        hall=["outro: [{when: {cat: {glad: true}}, say: It purrs.}]"],
    ),
    "sets what a text names": text(
        rules=["pet: {inputs: [cat], outputs: [cat: {mood: x}], text: '{cat.mood}'}"]
    ),
    "undoes a step": text(rules=["lock: {inputs: [door], outputs: [door: {locked: true}], text: Click.}"]),
    "eats a keepsake": text(
        ["bun: {}"], ["eat: {inputs: [bun], outputs: [player], text: Mm.}"], top="bag: [bun]"
    ),
    "by-product that comes along": text(
        [GEM], ["bribe: {inputs: [door, key, gem], outputs: [door: {locked: false}]}"]
    )
    .replace("outputs: [key, mat]", "outputs: [key, gem]")
    .replace("  unlock:", "  #"),
    "helps only a later area": text(
        [*YARD["items"], GEM],
        [
            "pry: {inputs: [door], outputs: [gem, door]}",
            "push: {inputs: [gate], outputs: [gate: {open: true}]}",
            "pay: {inputs: [gate, gem], outputs: [gate: {open: true}]}",
        ],
        YARD["areas"],
    ),
    "target judged from the real arrival": text(
        YARD["items"],
        ["push: {inputs: [gate], outputs: [gate: {open: true}]}"],
        ["yard: {goal: {gate: {open: true}}, scene: [gate], target: [0.3, 0.1]}"],
    ),
    "waived": text(rules=["ask: {inputs: [cat], outputs: [key]}  # check: allow consumes-character"]),
    "enough places": text(hall=["legend: {d: door}", "map: '@.*.d.*>'"]),
}


@pytest.mark.parametrize("source", SOUND.values(), ids=list(SOUND))
def test_sound_content_draws_no_warning(source):
    report = checked(source.replace("target: [0.3, 0.1]\n", "target: [0.3, 0.1]\n    tolerance: 0.15\n", 1))
    assert (report.errors, report.warnings) == ([], [])


def test_a_waiver_covers_only_its_kind():
    source = text(rules=["ask: {inputs: [cat], outputs: [key]}  # check: allow by-product"])
    assert only_warning(source).kind == "consumes-character"


def test_a_built_in_arc_warns_only_when_asked_for():
    assert checked(text()).built_in_arcs["tragedy"] is False
    assert "the arc 'tragedy'" in only_warning(text(), arc="tragedy").message


def test_figures():
    source = text(
        rules=["kick: {inputs: [door, cat], outputs: [door: {locked: false}, cat], affect: [-1, 0]}"]
    )
    (hall,) = checked(source).areas
    assert (hall.puzzles, hall.complete) == (2, True)
    assert hall.cover == pytest.approx(1.5 * math.pi * 0.1**2 / 4, rel=0.02)  # one disc is half off the plane
    assert hall.shortcuts == (1, 0, 2)


def test_every_area_without_a_puzzle_is_an_error(tmp_path, capsys):
    pack = tmp_path / "p.yaml"
    areas = [
        "a: {goal: gem}",
        "b: {goal: {cat: {fed: true}}, scene: [cat]}",
        "c: {goal: {cat: {x: 1}}, scene: [cat]}",
    ]
    pack.write_text(text([GEM], ["feed: {inputs: [cat, gem], outputs: [cat: {fed: true}]}"], areas))
    status, out, err = run(capsys, "--pack", pack)
    assert status == 2
    assert re.findall(r"p\.yaml:\d+: area '(\w)' has no legal puzzle", err) == ["a", "c"]
    assert "2 errors" in out


def test_load_errors_come_all_at_once_also_as_json(tmp_path, capsys):
    pack = tmp_path / "p.yaml"
    pack.write_text(CLEAN.replace("[mat]", "[matt]").replace("scene", "sceen"))
    status, out, err = run(capsys, "--pack", pack, "--json")
    assert status == 2
    assert [error["line"] for error in json.loads(out)["errors"]] == [7, 12]
    assert len(err.splitlines()) == 2


def test_strict_fails_on_warnings_and_a_flood_is_cut(tmp_path, capsys):
    pack = tmp_path / "p.yaml"
    pack.write_text(text([f"vase{number}: {{}}" for number in range(40)]))
    assert run(capsys, "--pack", pack)[0] == 0
    status, out, err = run(capsys, "--pack", pack, "--strict", "--json")
    assert status == 1
    assert len(json.loads(out)["warnings"]) == 40
    assert err.startswith(f"{pack}:6: nothing uses the item 'vase0'")
    assert "and 15 more" in err.splitlines()[25]


def test_area_begins_there(capsys):
    status, out, _ = run(capsys, "--pack", ROOT / "tests/cases/companion.yaml", "--area", "ford", "--json")
    assert status == 0
    assert [(area["id"], area["start"]) for area in json.loads(out)["areas"]] == [("ford", [0, 0])]


def test_a_new_pack_passes_until_it_has_art_with_gaps(tmp_path, capsys):
    main(["new", str(tmp_path / "story")])
    assert run(capsys, "--pack", tmp_path / "story", "--strict")[::2] == (0, "")
    (tmp_path / "story" / "sprites").mkdir()
    (tmp_path / "story" / "sprites" / "zorb.svg").write_text("<svg/>")
    (tmp_path / "story" / "more.yaml").write_text(
        "bag: [zorb, quux]\nitems: {zorb: {talk: Z}, quux: {talk: Q}}"
    )
    status, _, err = run(capsys, "--pack", tmp_path / "story", "--strict")
    assert status == 1
    assert "more.yaml:2: there is no sprite for 'quux'," in err


def test_the_demo_passes_strictly(capsys):
    status, out, err = run(capsys, "--pack", DEMO, "--strict", "--arc", "tragedy")
    assert (status, err) == (0, "")
    assert "6 of 6" in out


def test_the_manual_lists_every_kind_of_warning():
    page = (ROOT / "docs" / "checking.md").read_text(encoding="utf-8")
    assert [kind for kind in get_args(Kind) if f"| `{kind}` |" not in page] == []


def test_the_report_is_the_same_on_several_cores():
    pack = load_pack(ROOT / "tests" / "puzzles" / "fork_and_return.yaml")
    assert check(pack, cores=2).as_json() == check(pack).as_json()
