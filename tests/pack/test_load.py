"""What a valid pack means."""

from pathlib import Path

import pytest

from game.affect.names import EMOTIONS, SHAPES
from game.affect.plane import Point
from game.pack.load import load_pack, load_sources, pack_files
from game.pack.terms import Line, Term

EVERYTHING = Path(__file__).with_name("everything.yaml")
CASES = sorted((Path(__file__).parents[1] / "cases").glob("*.yaml"))


def small(items="", rule="", area="", top=""):
    rules = f"rules:\n  r:\n    inputs: a\n    outputs: a\n    {rule}\n"
    areas = f"areas:\n  g:\n    goal: a\n    {area}\n"
    return load_sources({"p.yaml": f"items:\n  a: {{}}\n  {items}\n{rules}{areas}{top}"})


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_pack_loads_again_from_its_own_sources(case):
    pack = load_pack(case)
    again = load_sources(pack.sources, pack.path)
    assert (again.items, again.rules, again.areas) == (pack.items, pack.rules, pack.areas)


def test_every_key_arrives():
    pack = load_pack(EVERYTHING)
    assert (pack.title, pack.start) == ("The fawn's wood", Point.of(0, -0.1))
    assert pack.bag == (Term("lantern", (("lit", True),)),)
    assert pack.opening == (Line("It is late, and getting dark."),)
    assert pack.ending == (Line("Home, and glad.", (Term("player", (("kind", True),)),)), Line("Home."))
    assert pack.items["fawn"].props == {"sick": True, "mood": "shy", "legs": 4}
    assert pack.items["axe"].sprite == "hatchet"
    heal, again = pack.rules["heal_fawn"], pack.rules["pick_again"]
    assert (heal.pairs, heal.areas, heal.affect) == ((None, 0, None), ("glade",), Point.of(0.4, 0.25))
    assert (heal.excludes, again.excludes) == (("pick_again",), ("heal_fawn",))
    assert (again.action, again.offer, again.repeatable, again.areas) == ("Pick again", "planned", True, None)
    glade, ford = pack.areas.values()
    assert (glade.tolerance, glade.steps, glade.depth) == (150_000, (1, 5), (2, 2))
    assert glade.map == ("TTTTTT", "T@.f*>", "T#~TTT")
    assert glade.path == (ford.target, Point.of(0.2, 0.2))
    assert (ford.target, ford.path, ford.name) == (Point.of(-0.1, -0.3), "zigzag", "Ford")
    assert EVERYTHING.read_text("utf-8").splitlines()[glade.place.line - 1] == "  glade:"


def test_a_packs_arcs_come_first_and_override_the_built_in_ones():
    arcs = load_pack(EVERYTHING).arcs
    assert list(arcs)[:2] == ["tragedy", "dip"]
    assert arcs["tragedy"] == {"glade": EMOTIONS["sad"]}
    assert arcs["dip"] == {"glade": EMOTIONS["happy"], "ford": Point.of(0.1, 0.1)}
    assert arcs["icarus"] == {"glade": SHAPES["icarus"][0], "ford": SHAPES["icarus"][-1]}


def test_inheritance_is_depth_first_and_own_values_win():
    pack = small(
        items="""child: {isa: [left, right], props: {own: 1}}
  left: {isa: root, abstract: true}
  right: {isa: root, carryable: false, unique: true, props: {x: right, y: right, own: 0}}
  root: {abstract: true, carryable: true, props: {x: root}}"""
    )
    child = pack.items["child"]
    assert child.kinds == ("child", "left", "root", "right")
    assert child.props == {"x": "root", "y": "right", "own": 1}
    assert (child.carryable, child.unique, child.abstract) == (True, True, False)
    assert pack.concrete["root"] == ("child", "right")


def test_a_long_chain_of_kinds_needs_no_recursion():
    chain = "\n  ".join(f"i{n}: {{isa: i{n + 1}}}" for n in range(1500))
    assert small(items=f"{chain}\n  i1500: {{unique: yes, carryable: yes}}").items["i0"].unique


@pytest.mark.parametrize("items", ["", "player: {carryable: true, spawnable: true, unique: false}"])
def test_the_player_is_always_one_fixed_thing(items):
    player = small(items=items).items["player"]
    assert (player.carryable, player.spawnable, player.unique) == (False, False, True)


@pytest.mark.parametrize(
    "typed",
    ["[-.5, +.5]", "[-5e-1, 5E-1]", "['-0.5', \"0.5\"]", "{valence: -.5, arousal: .5}", "[−0.5, 0.50]"],
)
def test_numbers_are_read_as_meant(typed):
    assert small(rule=f"affect: {typed}").rules["r"].affect == Point.of(-0.5, 0.5)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Curve", "curve"),
        ("SAD", (EMOTIONS["sad"],)),
        ("[0, .5]", (Point.of(0, 0.5),)),
        ("{valence: 0, arousal: .5}", (Point.of(0, 0.5),)),
        ("[sad, [0, .5]]", (EMOTIONS["sad"], Point.of(0, 0.5))),
        ("{through: sad}", (EMOTIONS["sad"],)),
    ],
)
def test_paths(typed, meant):
    assert small(area=f"path: {typed}").areas["g"].path == meant


def test_a_packs_emotion_overrides_the_built_in_one_in_any_case():
    assert small(area="target: sAd", top="emotions: {Sad: [0, 1]}").areas["g"].target == Point.of(0, 1)


@pytest.mark.parametrize("name", ["no", "on", "1984", "007", "1e3", "null", "ключ", "鍵", "2001-01-01"])
def test_ids_stay_text(name):
    pack = small(items=f"{name}: {{description: '{name}'}}", area=f"scene: [{name}]")
    assert pack.areas["g"].scene == (Term(name),)
    assert pack.items[name].description == (Line(name),)


def test_property_values():
    props = small(items="b: {props: {a: No, b: 'no', c: -.5, d: 3, e: red, no: True}}").items["b"].props
    assert repr(props) == repr({"a": False, "b": "no", "c": -0.5, "d": 3, "e": "red", "no": True})


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings_and_line_ends(tmp_path, encoding, newline):
    text = EVERYTHING.read_text("utf-8").replace("鹿, 🦌", "“€”")
    file = tmp_path / "p.yaml"
    file.write_bytes(text.replace("\n", newline).encode(encoding))
    pack, clean = load_pack(file), load_sources({"p.yaml": text}, file)
    assert (pack.items, pack.rules, pack.areas) == (clean.items, clean.rules, clean.areas)


def test_a_folder_is_merged_in_name_order_without_hidden_and_backup_files(tmp_path):
    files = {
        "a.yaml": "format: 1\nareas: {first: {goal: x}}",
        "b/c.yml": "format: 1\nareas: {second: {goal: x}}",
        "b-empty.yaml": "",
        "comments.yaml": "# nothing\n---\n",
        "z.YAML": "items: {x: }\nrules:\nareas: {third: {goal: x}}",
    }
    junk = dict.fromkeys([".a.yaml", "a.yaml~", "#a.yaml#", "a.bak.yaml", "a.yaml.orig", ".git/a.yaml"], "[")
    for name, text in (files | junk).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, newline="\n")
    pack = load_pack(tmp_path)
    assert list(pack.areas) == ["first", "second", "third"]
    assert pack.sources == files
    assert pack_files(tmp_path) == [tmp_path / name for name in files]
    assert list(load_sources(dict(reversed(files.items()))).areas) == list(pack.areas)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1251", "Старый маяк давно погас, и лодки всё ещё в море."),
        ("cp1250", "Żółta łódź płynie do źródła, gdzie śpią gęsi."),
        ("cp1252", "Le vieux phare s’est éteint, et les bateaux sont déjà en mer."),
        ("shift_jis", "古い灯台の火が消えて、船はまだ海にいる。"),
    ],
)
def test_a_legacy_encoding_is_read_and_named(tmp_path, caplog, encoding, words):
    file = tmp_path / "p.yaml"
    text = f"title: {words}\nitems: {{a: }}\nareas:\n  b:\n    goal: a\n    intro: {words}\n"
    file.write_bytes(text.encode())
    assert (load_pack(file).title, caplog.messages) == (words, [])
    file.write_bytes(text.encode(encoding))
    assert load_pack(file).title == load_pack(file).title == words
    (told,) = caplog.messages
    assert told.startswith(f"{file}: read as ")
    assert words.encode(encoding).decode(told.split("read as ")[1].split(";")[0]) == words
