"""The JSON Schema, the forms, the reference page and the starter pack agree with the loader."""

import json
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

import game
from game.affect.names import EMOTIONS, SHAPES
from game.cli import main
from game.pack import limits, schema
from game.pack.forms import FormField, form_fields, json_schema
from game.pack.load import load_pack, load_sources
from game.pack.tiles import EXIT, SPAWN, START, Tile
from tests.sim.playing import PUZZLES, WARD, text_of

ROOT = Path(__file__).parents[2]
REFERENCE = "".join((ROOT / "docs" / page).read_text("utf-8") for page in ("reference.md", "maps.md"))
EXAMPLES = re.findall(r"```yaml\n(.*?)```", REFERENCE, re.DOTALL)
FOLDERS = ("tests/cases", "tests/pack", "content", "assets/starter")
FILES = [file for folder in FOLDERS for file in sorted((ROOT / folder).rglob("*.yaml"))]
SPECS = [it for it in vars(schema).values() if isinstance(it, type) and issubclass(it, schema.Spec)]
VALIDATOR = jsonschema.Draft202012Validator(json.loads(json_schema()))


def test_the_schema_command_runs_in_a_fresh_process():
    """Here the modules are loaded already, which would hide a cycle of imports."""
    done = subprocess.run([sys.executable, ROOT / "main.py", "schema"], capture_output=True, check=True)
    assert json.loads(done.stdout) == VALIDATOR.schema


def test_the_published_schema_is_current_and_sound(capsys):
    assert main(["schema"]) == 0
    published = (ROOT / "docs" / "pack.schema.json").read_text("utf-8")
    assert capsys.readouterr().out == published, "run: moodwright schema > docs/pack.schema.json"
    VALIDATOR.check_schema(VALIDATOR.schema)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_schema_accepts_real_files(file):
    VALIDATOR.validate(yaml.load(file.read_bytes(), yaml.CSafeLoader))


@pytest.mark.parametrize(
    "text",
    [
        "titel: x",
        "items: {a: {carryable: maybe}}",
        "rules: {r: {inputs: a}}",
        "rules: {r: {inputs: a, outputs: a, affect: [0, 4, 0, 25]}}",
        "areas: {g: {goal: a, target: [2, 0]}}",
        "areas: {g: {goal: a, steps: [1, 41]}}",
        "areas: {g: {goal: a, intro: [{sai: x}]}}",
    ],
)
def test_the_schema_refuses_mistakes(text):
    assert not VALIDATOR.is_valid(yaml.safe_load(text))


def test_forms_tell_the_kinds_of_value_apart():
    item, rule, area = (
        {field.key: field for field in form_fields(spec)}
        for spec in (schema.ItemSpec, schema.RuleSpec, schema.AreaSpec)
    )
    assert rule["affect"] == FormField("affect", "change", rule["affect"].description, False, [0, 0], -2, 2)
    assert [rule[key].kind for key in ("text", "areas", "excludes")] == ["prose", "areas", "rules"]
    assert [area[key].kind for key in ("goal", "target", "steps", "map")] == [
        "terms",
        "feeling",
        "range",
        "map",
    ]
    assert (area["goal"].required, area["scenery"].choices[:3]) == (True, ("wood", "marsh", "coast"))
    assert (item["isa"].kind, item["personality"].fields[0].key) == ("items", "openness")


def test_every_key_is_described_and_in_the_reference():
    fields = {key: info for spec in SPECS for key, info in spec.model_fields.items()}
    assert all(info.description for spec in SPECS for info in spec.model_fields.values())
    signs = [START, EXIT, SPAWN, *(tile.value for tile in Tile)]
    assert [name for name in [*fields, *signs, *SHAPES] if f"`{name}`" not in REFERENCE] == []


def test_the_references_numbers_are_true():
    for name, point in EMOTIONS.items():
        assert "`{}` | {:g}, {:g} |".format(name, *point.floats()) in REFERENCE
    for name, limit in vars(limits).items():
        if name.startswith("MAX_") and name != "MAX_BYTES":
            assert f"| {limit:,} |" in REFERENCE


def test_the_references_examples_make_one_pack():
    assert list(load_sources({"0.yaml": EXAMPLES[0]}).areas) == ["glade"]
    pack = load_sources({f"{index:02}.yaml": text for index, text in enumerate(EXAMPLES)})
    assert list(pack.areas) == ["glade", "shore", "ward"]
    for text in EXAMPLES:
        VALIDATOR.validate(yaml.safe_load(text))


def test_new_writes_a_pack_with_its_schema(tmp_path):
    folder = tmp_path / "my" / "pack"
    assert main(["new", str(folder)]) == 0
    assert load_pack(folder).areas["garden"].map
    named = re.match(r"# yaml-language-server: \$schema=(.*)", (folder / "pack.yaml").read_text())
    assert (folder / named[1]).read_text() == json_schema()


@pytest.mark.parametrize(
    ("target", "route"), [("[0.5, 0.3]", "beams"), ("fearful", "warns"), ("calm", "shares")]
)
def test_the_starter_pack_plays_the_routes_that_its_comments_promise(tmp_path, capsys, target, route):
    folder = tmp_path / "pack"
    main(["new", str(folder)])
    file = folder / "pack.yaml"
    file.write_text(file.read_text().replace("target: [0.5, 0.3]", f"target: {target}"))
    capsys.readouterr()
    assert main(["story", "--pack", str(folder), "--seed", "1", "--json"]) == 0
    run = json.loads(capsys.readouterr().out)
    assert run["finished"] and run["areas"][0]["hit"]
    assert route in [moment["outcome"] for moment in run["moments"]]


@pytest.mark.parametrize("name", ["pack.yaml", "pack.schema.json", "other.yml"])
def test_new_writes_nothing_where_something_is_in_the_way(tmp_path, capsys, name):
    (tmp_path / name).write_text("mine")
    assert main(["new", str(tmp_path)]) == 2
    assert name in capsys.readouterr().err
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {name: "mine"}


def test_the_example_of_routes_passes_check_and_the_new_keys_fit_the_json_schema():
    (example,) = re.findall(
        r"```yaml\n(.*?)```", (ROOT / "docs" / "routes.md").read_text(encoding="utf-8"), re.DOTALL
    )
    report = game.check(load_sources({"pack.yaml": example}))
    assert report["errors"] == report["warnings"] == []
    for text in (example, *map(text_of, (WARD, *PUZZLES.glob("*.yaml")))):
        VALIDATOR.validate(yaml.safe_load(text))
