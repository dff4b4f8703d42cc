"""Editing a pack changes what was asked for, and nothing else."""

import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from game.affect.plane import Point
from game.authoring import document, values
from game.authoring.document import ConflictError, EditError, PackDocument
from game.authoring.sources import SECTIONS, with_value
from game.files import BadInputError
from game.pack.load import load_pack

EVERYTHING = Path(__file__).with_name("everything.yaml").read_text("utf-8")
TARGET = ("areas", "glade", "target")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "p.yaml"
    path.write_bytes(EVERYTHING.encode())
    return path


def edit_outside(file, old, new):
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))


@pytest.mark.parametrize(
    ("keys", "value", "old", "new"),
    [
        (TARGET, (0.5, -0.25), "[0.5, 0.3]", "[0.5, -0.25]"),
        (TARGET, "sad", "[0.5, 0.3]", "sad"),
        (("start",), [0.2, -0.1], "[0, -.1]", "[0.2, -.1]"),
        (("title",), "It's", "'The fawn''s wood'", "'It''s'"),
        (("items", "herb", "unique"), True, "herb: {}", "herb: {unique: true}"),
        (("items", "bush", "name"), "no", "  bush:\n", '  bush: {name: "no"}\n'),
        (("items", "axe", "sprite"), values.ABSENT, ", sprite: hatchet", ""),
        (("rules", "heal_fawn", "hint"), "A: b", "Try a herb.", '"A: b"'),
        (("rules", "heal_fawn", "hint"), "A\nb", "Try a herb.  # short", "|-  # short\n      A\n      b"),
        (("rules", "heal_fawn", "inputs", 1), values.ABSENT, "      - herb\n", ""),
        (("rules", "pick_again", "inputs"), "herb", "planned\n", "planned\n    inputs: herb\n"),
        (("areas", "glade", "scene"), ["fawn", "herb", "bush"], "[fawn, bush]", "[fawn, herb, bush]"),
        (("areas", "glade", "map"), "TTTTTT\nT@.f*>\nT*~\n", "T#~", "T*~"),
        (("areas", "end"), {"goal": "axe"}, "zig-zag}\n", "zig-zag}\n  end: {goal: axe}\n"),
    ],
)
def test_an_edit_touches_only_its_own_characters(file, keys, value, old, new):
    doc = PackDocument(file)
    doc.set(keys, value)
    assert doc.save() == [file]
    assert file.read_bytes().decode() == EVERYTHING.replace(old, new, 1)


def test_other_users_of_an_anchor_keep_their_values(file):
    doc = PackDocument(file)
    doc.set(("rules", "pick_herb", "affect"), [0.9, 0.05])
    doc.delete(("items", "fawn", "unique"))
    pack = doc.pack()
    assert pack.rules["pick_herb"].affect == Point.of(0.9, 0.05)
    assert pack.rules["pick_again"].affect == Point.of(0.1, 0.05)
    assert (pack.items["fawn"].unique, pack.items["fawn"].props["sick"]) == (False, True)


def test_a_map_painted_on_a_one_line_area_becomes_a_block(file):
    doc = PackDocument(file)
    doc.set(("areas", "ford", "map"), "#@.\n#.>\n")
    assert "    map: |\n      #@.\n      #.>\narcs:" in doc.sources["p.yaml"]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_saving_keeps_the_encoding_and_the_line_ends(file, encoding, newline):
    text = EVERYTHING.replace("鹿, 🦌", "€")
    file.write_bytes(text.replace("\n", newline).encode(encoding))
    doc = PackDocument(file)
    doc.set(("arcs", "é"), ["sad"])
    doc.save()
    assert file.read_bytes() == (text + "  é: [sad]\n").replace("\n", newline).encode(encoding)


def test_text_that_the_old_encoding_lacks_is_not_lost(file):
    file.write_bytes(EVERYTHING.replace("鹿, 🦌", "€").encode("cp1252"))
    doc = PackDocument(file)
    doc.set(("title",), "鹿")
    doc.save()
    assert load_pack(file).title == "鹿"


def test_undo_and_redo_with_gestures_and_groups(file):
    doc = PackDocument(file)
    for valence in (0.1, 0.2, 0.3):
        doc.set((*TARGET, 0), valence, gesture="drag")
    with doc.together():
        doc.add(("items", "rope"), {})
        doc.add(("bag", 0), "rope")
    with pytest.raises(EditError, match="exists already"), doc.together():
        doc.set(("title",), "Lost")
        doc.add(("items", "rope"), {})
    assert (doc.get(("title",)), doc.get(("bag", 0))) == ("The fawn's wood", "rope")
    doc.undo()
    assert (doc.get(("items", "rope")), doc.get(TARGET)) == (None, [0.3, 0.3])
    doc.undo()
    assert (doc.dirty, doc.can_undo, doc.save()) == (False, False, [])
    doc.redo()
    assert doc.get(TARGET) == [0.3, 0.3]


@pytest.mark.parametrize(("keys", "value"), [(TARGET, float("nan")), ((*TARGET, 5), 0), (("title", "x"), 1)])
def test_impossible_edits_are_refused(file, keys, value):
    doc = PackDocument(file)
    with pytest.raises(EditError):
        doc.set(keys, value)
    assert not doc.dirty


@pytest.mark.parametrize(
    ("section", "old", "kept"),
    [
        ("items", "fawn", "The fawn''s"),
        ("items", "bush", ""),
        ("rules", "pick_again", ""),
        ("areas", "glade", "The glade"),
        ("emotions", "wistful", ""),
    ],
)
def test_renaming_follows_references_and_leaves_other_words(file, section, old, kept):
    doc = PackDocument(file)
    doc.rename(section, old, "other")
    expected = re.sub(rf"(?i)(?<!The )\b{old}\b", "other", EVERYTHING)
    assert doc.sources["p.yaml"] == expected
    assert kept in expected
    assert "other" in getattr(doc.pack(), section)


def test_renaming_to_a_taken_id_is_refused(file):
    with pytest.raises(EditError, match="free"):
        PackDocument(file).rename("items", "axe", "herb")


def test_an_outside_edit_elsewhere_is_kept_and_undo_cannot_wipe_it(file):
    doc = PackDocument(file)
    doc.set((*TARGET, 0), 0.7)
    doc.rename("areas", "ford", "bridge")
    edit_outside(file, "[0.5, 0.3]", "[0.5, 0.9]  # new")
    edit_outside(file, "{glade: sad}", "{ford: sad}")
    doc.save()
    doc.undo()
    doc.save()
    expected = EVERYTHING.replace("[0.5, 0.3]", "[0.7, 0.9]  # new").replace("{glade: sad}", "{ford: sad}")
    assert file.read_text("utf-8") == expected.replace("ford", "bridge")


@pytest.mark.parametrize("outside", ["[0.6, 0.3]", "sad", "[0.5"])
def test_a_clash_loses_neither_side(file, outside):
    doc = PackDocument(file)
    doc.set((*TARGET, 0), 0.7)
    edit_outside(file, "[0.5, 0.3]", outside)
    with pytest.raises(ConflictError, match=r"(?s)p\.yaml.*changed outside"):
        doc.save()
    assert file.read_text("utf-8") == EVERYTHING.replace("[0.5, 0.3]", outside)
    assert doc.get(TARGET) == [0.7, 0.3]


@pytest.mark.parametrize(("prefer", "valence"), [("mine", 0.7), ("theirs", 0.6)])
def test_a_clash_can_be_settled(file, prefer, valence):
    doc = PackDocument(file)
    doc.set((*TARGET, 0), 0.7)
    doc.set(("title",), "Mine")
    edit_outside(file, "[0.5, 0.3]", "[0.6, 0.3]")
    assert doc.refresh(prefer)
    doc.save()
    pack = load_pack(file)
    assert (pack.areas["glade"].target, pack.title) == (Point.of(valence, 0.3), "Mine")


def test_in_a_folder_entries_find_their_file_and_a_failed_save_changes_none(tmp_path, monkeypatch):
    before = {"a.yaml": "areas: {g: {goal: x}}\n", "b.yaml": "items:\n  x: {}\n", "c.yaml": "# empty"}
    for name, text in before.items():
        (tmp_path / name).write_text(text, newline="\n")
    doc = PackDocument(tmp_path)
    doc.add(("items", "y"), {})
    doc.add(("rules", "r"), {"inputs": ["y"], "outputs": ["x"]}, file="c.yaml")
    write = document.write_atomically

    def fill_up(path, data):
        if path.name == "c.yaml":
            raise OSError(28, "No space left on device")
        write(path, data)

    with monkeypatch.context() as patch, pytest.raises(BadInputError, match=r"c\.yaml: not saved"):
        patch.setattr(document, "write_atomically", fill_up)
        doc.save()
    assert load_pack(tmp_path).sources == before
    assert doc.save() == [tmp_path / "b.yaml", tmp_path / "c.yaml"]
    assert (tmp_path / "b.yaml").read_text() == "items:\n  x: {}\n  y: {}\n"
    assert (tmp_path / "c.yaml").read_text().startswith("# empty\nrules:\n  r:")


def places(data, keys=()):
    parts = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, part in parts:
        yield from [(*keys, key), *places(part, (*keys, key))]
    if isinstance(data, dict):
        yield (*keys, "fresh")


WORDS = st.sampled_from(["axe", "no", "1984", "null", "", "a: b", "a, b", "#.\n.#\n", "a\n\n b"]) | st.text(
    "ab :#-'\"\n\t{}[],&*?é🦌\x85\\", max_size=6
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | st.floats(-2, 2) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)
PLAIN = (
    EVERYTHING.replace("-.1", "-0.1").replace(" .4", " 0.4").replace(" .25", " 0.25").replace("yes", "true")
)
PLAIN = PLAIN.replace("True", "true")
STYLES = [
    PLAIN,
    PLAIN.replace("\n", "\r\n").rstrip(),
    yaml.safe_dump(yaml.safe_load(PLAIN), default_flow_style=False),
    yaml.safe_dump(yaml.safe_load(PLAIN), default_flow_style=True),
]


@settings(max_examples=120)
@given(st.sampled_from(STYLES), st.data())
def test_after_any_edits_an_ordinary_yaml_reader_finds_the_expected_data(text, data):
    expected, sources = yaml.load(text, yaml.CSafeLoader), {"p.yaml": text}
    for _ in range(3):
        choices = [keys for keys in places(expected) if len(keys) > 1 or keys[0] not in SECTIONS]
        keys = data.draw(st.sampled_from(choices))
        old = values.at(expected, keys)
        value = data.draw(st.just(values.ABSENT) | VALUES)
        if isinstance(old, list) and value is not values.ABSENT and data.draw(st.booleans()):
            index = data.draw(st.integers(0, len(old)))
            value = [*old[:index], value, *old[index:]]
        sources, expected = with_value(sources, keys, value), values.changed(expected, keys, value)
        assert yaml.load(sources["p.yaml"], yaml.CSafeLoader) == expected
    assert "\r" not in text or "\n" not in sources["p.yaml"].replace("\r\n", "")
