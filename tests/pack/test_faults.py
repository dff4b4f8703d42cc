"""Slips that people make in packs: each is read rightly or named, and the advice works when followed."""

import re
import shutil
import unicodedata

import pygame
import pytest

import game
from game.cli import main
from game.files import ASSETS
from game.pack.load import PackError, load_pack
from game.pack.resources import Resources
from game.sim import commands as cmd
from game.sim.run import Run
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.storage.session import Session
from game.world.grid import cell_of, centre
from tests.sim.playing import FAULTS, finish, pack_of, text_of, walk


def fault(name, *edits):
    return text_of(FAULTS / f"{name}.yaml", *edits)


def said(text):
    """Every error and warning, with its line."""
    try:
        report = game.check(pack_of(text))
    except PackError as error:
        return [f"{problem.place.line}: {problem.message}" for problem in error.problems]
    return [f"{it['line']}: {it['message']}" for it in (*report["errors"], *report["warnings"])]


ADVICE = {
    "advice_misleads": (
        [r"another way to battery: a rule like '\w+', but with an affect near \[-0.25, -0.3\]"],
        [("affect: [-0.1, 0.2]}", "affect: [-0.25, -0.3]}")],
    ),
    "both_goals_advice": (
        [r"write `goal: \{all: \[...\]\}`; a plain list in \[ \] means any one"],
        [
            (
                "      lamp: {lit: true}\n      bell: {rung: true}",
                "      all: [lamp: {lit: true}, bell: {rung: true}]",
            )
        ],
    ),
    "check_locks": ([], []),
    "code_loses_zeros": (
        ['^5: .*read as 451.*"0451"', '^5: .*read as 10.3.*"10.30"'],
        [("0451, time: 10.30", '"0451", time: "10.30"')],
    ),
    "comment_inside_text": (
        ["^9: a comment ends the text; move it, or use quotes"],
        [("  # reword this", "")],
    ),
    "counts_and_not": (
        ["write `coin: 3`", r"`unless: \[cape\]`"],
        [("3 coin, not cape]", "coin: 3], unless: [cape]"), ("quay: {", "quay: {scene: [cape], ")],
    ),
    "escaped_apostrophe_advice": (["^9: .*delete the backslash"], [("\\'", "'")]),
    "hash_cuts_text": (
        ["^9: '#7 is yours to cut.' is read as a comment", "^10: '#1 rule"],
        [
            ("text: The", 'text: "The'),
            ("to cut.\n", 'to cut."\n'),
            ("hint: #", 'hint: "#'),
            ("up\n", 'up"\n'),
        ],
    ),
    "later_lines_never_shown": (
        ["^8: this line is never shown.*pages", "^11: "],
        [("talk:\n", "talk: |\n"), ("[First page., Second page.]", "Both pages.")],
    ),
    "letter_ignored": (["row 3, column 5 .* 'bed' would box in 'sign'"], [("W+++b++++W", "W+++++b++W")]),
    "nook_eats_key_advice": (
        ["^11: the nook 'door' in 'yard' can use up the only key.*add a key .*or drop `uses_up`"],
        [("outputs: [key, smith]", "outputs: [key, smith], repeatable: true")],
    ),
    "plus_one_sets": (["^8: `gold: [+]1` sets it to 1.*`gold: {add: 1}`"], [("gold: +1", "gold: {add: 1}")]),
    "quoted_value_message": (
        ["no legal puzzle", "'turn'", 'the word "2", .* the number 2'],
        [('at: "2"', "at: 2")],
    ),
    "side_room_key_moved": ([], []),
    "spawn_above_tree": ([], []),
    "suggestions": (
        ["'music'; the known keys are", "'dialogue'; did you mean 'talk'", "'ceiling'; the known keys are"],
        [("music: theme.ogg\n", ""), ("dialogue: hi", "talk: hi"), (", ceiling: true", "")],
    ),
    "unchosen_branch": (
        ["^7: whoever chooses 'stairs' in 'plant' cannot finish.*'next'"],
        [("rules:", "rules:\n  pry: {inputs: [drawer, player: {route: roof}], outputs: [battery, drawer]}")],
    ),
}


@pytest.mark.parametrize("name", ADVICE)
def test_a_slip_is_named_and_the_advice_mends_it(name):
    expected, edits = ADVICE[name]
    messages = said(fault(name))
    assert len(messages) == len(expected) and all(map(re.search, expected, messages)), messages
    assert said(fault(name, *edits)) == []


@pytest.mark.parametrize(
    ("name", "edit", "message"),
    [
        (
            "comment_inside_text",
            (",  # reword this", ",\n      # reword this"),
            "^10: a comment ends the text",
        ),
        ("escaped_apostrophe_advice", ('"It\\\'s loud."', "'It\\'s loud.'"), "^9: .*the apostrophe twice"),
        ("counts_and_not", ("3 coin, not cape]", "coin x2]"), "write `coin: 2`"),
        ("counts_and_not", ("3 coin, not cape]", "four coins]"), "write `coin: 4`"),
        ("counts_and_not", ("3 coin, not cape]", "not: cape]"), "unless: .cape."),
        ("code_loses_zeros", ("code: 0451, time: 10.30", "code: on, time: 1"), "read as true"),
        (
            "hash_cuts_text",
            ("areas:", "biomes:\n  wood:\n    grass: #51976a\nareas:"),
            "'#51976a' is read as",
        ),
        ("check_locks", ("  learn:", "  x: {inputs: [drum], outputs: [drum]}\n  learn:"), "rule 'x':"),
        ("side_room_key_moved", ("#.j.#", "#kj.#"), "'blue_key' may be needed before the lock"),
        (
            "unchosen_branch",
            ("  stairs: {inputs: [door, player: {route: false}]", "  stairs: {text: Up., inputs: [door]"),
            "whoever chooses 'stairs'",
        ),
    ],
)
def test_so_are_others_of_its_kind(name, edit, message):
    edits = [edit, ("#.k.*#", "#...*#")] if name == "side_room_key_moved" else [edit]
    assert any(re.search(message, each) for each in said(fault(name, *edits))), said(fault(name, *edits))


@pytest.mark.parametrize("more", ["", "\t# a comment\nbag:\n  -\tbell\n"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_harmless_tabs_load(more, end):
    assert pack_of((fault("harmless_tabs") + more).replace("\n", end)).opening[0].say == "It was late."


def test_doubled_braces_are_shown_as_braces():
    play = game.Playthrough(pack_of(fault("no_literal_braces", ("{{bell}}.'", "{{bell}} {bell} {{x}}.'"))))
    assert play.do(play.actions()[0])[0]["text"] == "The blank form reads {bell} brass bell {{x}}."


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_key_lies_on_its_letter_behind_another_door_and_a_spawn_point_is_used(seed):
    run = Run(pack_of(fault("side_room_key_moved")), seed=seed)
    assert cell_of(run.positions["blue_key#1"]) == (2, 6)
    assert finish(run).chapter.rules == ("red@crypt", "blue@crypt", "pray")
    assert cell_of(Run(pack_of(fault("spawn_above_tree")), seed=seed).positions["locker#1"]) == (4, 5)


def apart(text):
    return unicodedata.normalize("NFD", text)


def folder_with(tmp_path, text, **sprites):
    (tmp_path / "pack" / "sprites").mkdir(parents=True)
    (tmp_path / "pack" / "pack.yaml").write_text(text, encoding="utf-8")
    for name, data in sprites.items():
        (tmp_path / "pack" / "sprites" / name).write_bytes(data)
    return tmp_path / "pack"


AXE = (ASSETS / "sprites" / "axe.svg").read_bytes()
SCENE = "items: {{{0}: {{props: {{lit: true}}}}}}\nareas: {{yard: {{goal: {0}, scene: [{0}]}}}}"


def test_ids_compare_however_their_accents_are_encoded():
    pack = pack_of(
        f"items: {{café: {{}}}}\nareas: {{{apart('été')}: {{goal: {apart('café')}, scene: [café]}}}}"
    )
    assert [game.generate(pack, area=name)["areas"][0]["id"] for name in ("été", apart("été"))] == ["été"] * 2


@pytest.mark.parametrize(
    ("item", "file"),
    [
        ("café", apart("café.svg")),
        ("axe", "Axe.SVG"),
        ("Nurse", "nurse.LIT.svg"),
        ("dr.who", "dr.who.svg"),
        ("nurse", "nurse.svg.svg"),
        ("nurse", "nurse..svg"),
    ],
)
def test_a_sprite_is_found_if_its_name_is_off_by_case_accents_or_a_dot(tmp_path, item, file):
    folder = folder_with(tmp_path, SCENE.format(item), **{file: AXE})
    assert Resources(folder).for_item(load_pack(folder), item).parent == folder / "sprites"
    assert game.check(load_pack(folder))["warnings"] == []


def test_check_opens_every_picture_and_names_those_that_are_never_shown(tmp_path, capsys):
    pygame.image.save(pygame.Surface((8, 8)), tmp_path / "whole.png")
    files = {
        "nurse.svg": AXE,
        "nurse.litt.svg": AXE,
        "nurse_lit.svg": AXE,
        "cut.png": (tmp_path / "whole.png").read_bytes()[:-20],
        "broken.svg": AXE[:-30],
        "empty.svg": b'<svg viewBox="0 0 64 64"/>',
        "._nurse.svg": b"\0",
    }
    folder = folder_with(tmp_path, SCENE.format("nurse"), **files)
    (folder / "faces").mkdir()
    shutil.copy(folder / "sprites" / "nurse.svg", folder / "faces")
    assert main(["check", "--strict", "--pack", str(folder)]) == 1
    named = re.findall(r"(\w+.[\w.]+):1: .*\[bad-picture\]", capsys.readouterr().err.replace("\\", "/"))
    bad = ("broken.svg", "cut.png", "empty.svg", "nurse.litt.svg", "nurse_lit.svg")
    assert named == [f"sprites/{name}" for name in bad]


def test_a_flat_sprite_is_walked_over_also_in_a_replay_that_has_no_pictures(tmp_path):
    text = "items: {puddle: {}}\nareas: {lane: {goal: puddle, scene: [puddle], legend: {p: puddle}, "
    text += "map: ['######', '#@.p.>', '######']}}"
    flat = b'<svg class="flat" viewBox="0 0 64 64"><circle cx="32" cy="32" r="30"/></svg>'
    session = Session(load_pack(folder_with(tmp_path, text, **{"puddle.svg": flat})))
    run = session.start(seed=1)
    walk(run, cmd.WalkTo(centre((3, 1))))
    assert cell_of(run.position) == cell_of(run.positions["puddle#1"]) == (3, 1)
    finish(run).close()
    replay = Replay(read_recording(session.recording))
    replay.seek(replay.length)
    assert replay.exact and replay.run.finished
