"""The schema as editors need it: a JSON Schema for text editors, and lists of fields for forms."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from game.affect.plane import Point
from game.pack.cue_spec import CueSpec
from game.pack.exit_spec import ExitSpec
from game.pack.json_schema import REF, SHARED, Json
from game.pack.schema import SCRATCH, LineSpec, PackSpec, Spec

SCHEMA_FILE = "pack.schema.json"


class FormField(NamedTuple):
    """One key of a spec, as the editor's form needs it."""

    key: str
    kind: str
    """text, prose, flag, whole, number, choice, point, change, feeling, path, range, terms, props,
    items, rules, area, areas, arcs, exits, stirs, cues, pages,
    sprite, map, legend, words, yaml, group, or entries: groups by name."""
    description: str
    required: bool = False
    default: Any = None
    """The default, as a plain value."""
    low: float | None = None
    high: float | None = None
    choices: tuple[str, ...] = ()
    fields: tuple[FormField, ...] = ()
    """The fields of a group, or of each entry."""


class _Generator(GenerateJsonSchema):
    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])  # every kind of value may be left empty already

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        return super().model_schema(schema) | {"type": ["object", "null"]}

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        return super().dict_schema(schema) | {"type": ["object", "null"]}

    def encode_default(self, dft: Any) -> Any:
        return list(dft.floats()) if isinstance(dft, Point) else super().encode_default(dft)

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value


def _schema_of(spec: type[Spec]) -> Json:
    return spec.model_json_schema(schema_generator=_Generator)


def json_schema() -> str:
    """The JSON Schema of one file of a pack, as text."""
    schema = _schema_of(PackSpec)
    schema["$defs"] |= {spec.__name__: _schema_of(spec) for spec in (LineSpec, ExitSpec, CueSpec)} | SHARED
    line = schema["$defs"]["LineSpec"]
    line["anyOf"] = [{"required": line.pop("required")}, {"required": ["pages"]}]
    header = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "patternProperties": {f"^{SCRATCH}": {}},
    }
    text = json.dumps(header | schema | {"title": "Moodwright pack"}, indent=1)
    return text.replace(f'"{REF}"', '"$ref"') + "\n"


def form_fields(spec: type[Spec]) -> tuple[FormField, ...]:
    """The fields of a form for `ItemSpec`, `RuleSpec`, `AreaSpec`, `SettingsSpec` or `LineSpec`, in order."""
    schema = _schema_of(spec)
    return _fields(schema, schema.get("$defs", {}))


def _fields(schema: Json, groups: Json) -> tuple[FormField, ...]:
    fields = []
    for key, about in schema["properties"].items():
        if "x-form" in about:
            details = about["x-form"] | {"choices": tuple(about["x-form"].get("choices", ()))}
        elif entry := about.get("additionalProperties"):
            details = {"kind": "entries", "fields": _fields(groups[entry["$ref"].rpartition("/")[2]], groups)}
        else:
            details = {"kind": "group", "fields": _fields(groups[about["$ref"].rpartition("/")[2]], groups)}
        details |= {"required": key in schema.get("required", ()), "default": about.get("default")}
        fields.append(FormField(key, description=about["description"], **details))
    return tuple(fields)
