"""Checking a merged tree against the schema, and turning each error into a located message."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from game.affect.names import EMOTIONS, SHAPES
from game.affect.plane import NEUTRAL, Point
from game.pack import biomes, field_types, scalars, schema
from game.pack.cue_spec import CueSpec
from game.pack.cues import item_named
from game.pack.diagnostics import Diagnostic, shown
from game.pack.exit_spec import ExitSpec
from game.pack.locks.specs import LockSpec
from game.pack.merge import Merged
from game.pack.prose_spec import PageSpec
from game.pack.symbols import Symbols, UnknownNameError
from game.pack.terms import PLAYER
from game.pack.tiled.floor_plan import FloorPlan
from game.pack.yaml_nodes import Keys, YamlNode

_S = TypeVar("_S", bound=schema.Spec)
_SPOT: TypeAdapter[Point] = TypeAdapter(field_types.Spot)
_ARC: TypeAdapter[Any] = TypeAdapter(field_types.Arc)


class Dangling(NamedTuple):
    """A reference to a name that the pack lacks, and the scalar that spells it."""

    what: str
    name: str
    node: YamlNode


class ValidatedPack:
    """Every entry of a pack as a spec. Keys that are wrong are reported and left out, so checks can go on."""

    def __init__(self, merged: Merged, scenery: Collection[str] = ()) -> None:
        """`scenery` names the pack's own pictures."""
        self.merged = merged
        self.floor_plans: dict[str, FloorPlan] = {}
        """For each area whose map is from Tiled."""
        self.dangling: list[Dangling] = []
        self.damaged: set[tuple[str, str]] = set()
        """The section and id of each entry that had a key left out."""
        self._reported: set[tuple[YamlNode, str]] = set()
        sections = merged.sections
        self._excuse_strays()
        ids: dict[str, Collection[str]] = {
            "item": {**sections["items"], PLAYER: None},
            "rule": sections["rules"],
            "area": sections["areas"],
            "arc": {**SHAPES, **sections["arcs"]},
            "wording": (),  # asking notes that a line or a cue names the arc
            "lock": sections["locks"],
            "biome": {**biomes.built_in(), **sections["biomes"]},
            "picture": {*biomes.pictures(), *scenery},
        }
        self._symbols = Symbols(ids, dict(EMOTIONS), merged.excused, {"biome": biomes.built_in()})
        self.emotions, self.worded_arcs = self._symbols.emotions, set[str]()
        self.emotions |= self._values("emotions", _SPOT, NEUTRAL)
        context = frozenset(self.emotions.items()), frozenset(ids["picture"]), frozenset(merged.excused)
        self._context = merged.reuse.get(context, object)
        """Stands for all that a spec depends on, besides what it asks about ids."""
        self.arcs = self._values("arcs", _ARC, {})
        self.biomes = self._specs("biomes", biomes.BiomeSpec)
        self.locks = self._specs("locks", LockSpec)
        self.items = self._specs("items", schema.ItemSpec)
        self.rules = self._specs("rules", schema.RuleSpec)
        self.areas = self._specs("areas", schema.AreaSpec)
        data = {key: node.data for key, node in merged.settings.items()}
        self._top = YamlNode(data, "", 1, 0, 0, fields=merged.settings)
        self.settings = self._spec("", "", self._top, schema.SettingsSpec)

    def node(self, section: str, name: str) -> YamlNode:
        """An entry's node. The settings are the entry "" of the section ""."""
        return self.merged.sections[section][name] if section else self._top

    def report(self, section: str, name: str, keys: Keys, message: str, line: int | None = None) -> None:
        place = self.node(section, name).nearest(keys).place
        place = place._replace(line=line or place.line)
        self.merged.problems.append(Diagnostic(place, _about(section, name, keys) + message))

    def _excuse_strays(self) -> None:
        """Excuse the names under a misspelt section or at a wrong indentation, so each is reported once."""
        for key, node in self.merged.settings.items():
            if key not in schema.PackSpec.model_fields and isinstance(node.data, dict):
                self.merged.mark_unreadable("\n".join([key, *node.data]))

    def _entries(self, section: str) -> Iterator[tuple[str, YamlNode]]:
        for name, node in self.merged.sections[section].items():
            try:
                scalars.name(name)
            except ValueError as error:
                self.report(section, name, (), str(error))
            yield name, node

    def _values(self, section: str, adapter: TypeAdapter[Any], fallback: Any) -> dict[str, Any]:
        values = {}
        for name, node in self._entries(section):
            try:
                values[name] = adapter.validate_python(node.data, context=self._symbols)
            except ValidationError as error:
                values[name] = fallback
                self._explain(section, name, error.errors(), schema.Spec)
        return values

    def _specs(self, section: str, model: type[_S]) -> dict[str, _S]:
        return {name: self._spec(section, name, node, model) for name, node in self._entries(section)}

    def _spec(self, section: str, name: str, node: YamlNode, model: type[_S]) -> _S:
        symbols = self._symbols

        def validated() -> tuple[_S, Mapping[tuple[str, str], bool]]:
            symbols.asked = {}
            spec = model.model_validate(node.data, context=symbols)
            asked, symbols.asked = symbols.asked, {}
            return spec, asked

        try:
            key = node, model, self._context
            spec, asked = self.merged.reuse.get(key, validated, lambda known: symbols.would_answer(known[1]))
            self.worded_arcs.update(arc for what, arc in asked if what == "wording")
            return spec
        except ValidationError as error:
            errors = error.errors()
        self.damaged.add((section, name))
        self._explain(section, name, errors, model if section else schema.PackSpec)
        wrong = {error["loc"][0] for error in errors if error["loc"]}
        written = node.data if isinstance(node.data, dict) else {}
        sound = {key: raw for key, raw in written.items() if key not in wrong}
        lost = [key for key, info in model.model_fields.items() if info.is_required() and key not in sound]
        spec = model.model_validate(sound | dict.fromkeys(lost, PLAYER), context=self._symbols)
        # Required keys are terms and may not be empty, so the player stood in for them.
        return spec.model_copy(update=dict.fromkeys(lost, ()))

    def _explain(self, section: str, name: str, errors: list[ErrorDetails], model: type[schema.Spec]) -> None:
        messages = [(error, self._message(error, model)) for error in errors]
        advice = " ".join(message for error, message in messages if error["type"] == "extra_forbidden")
        for error, message in messages:
            keys = error["loc"]
            if error["type"] == "missing" and f"did you mean '{keys[-1]}'" in advice:
                continue
            node = self.node(section, name).nearest(keys)
            if (node, message) in self._reported:
                continue  # it is merged into several entries, and written once
            self._reported.add((node, message))
            cause = error.get("ctx", {}).get("error")
            if isinstance(cause, UnknownNameError):
                self.dangling += [
                    Dangling(cause.what, cause.name, it) for it in _spellings(node, keys, cause.name)
                ]
            about = keys[:-1] if error["type"] in ("missing", "extra_forbidden") else keys
            self.merged.problems.append(Diagnostic(node.place, _about(section, name, about) + message))

    def _message(self, error: Mapping[str, Any], model: type[schema.Spec]) -> str:
        keys, raw = error["loc"], error["input"]
        if error["type"] == "value_error":
            return str(error["ctx"]["error"])
        if error["type"] == "missing":
            return f"`{keys[-1]}` is missing or empty; add it"
        if error["type"] != "extra_forbidden":
            return str(scalars.expected("keys with values, as in {key: value}", raw))
        key = str(keys[-1])
        if raw is None and key.isdigit():
            return scalars.DECIMAL_COMMA
        message = self._symbols.speller.unknown("key", key, _model_at(model, keys[:-1]).model_fields)
        if raw is None and ":" in key:
            return f"{message} (a key needs a space after its colon)"
        return f"{message} (inside braces, text with a comma needs quotes)" if raw is None else message


def _model_at(model: type[schema.Spec], keys: Keys) -> type[schema.Spec]:
    """The spec that holds the keys at that place: a group such as `personality`, or a line of prose."""
    if model is schema.RuleSpec and len(keys) > 1 and keys[0] == "outcomes":
        return _model_at(schema.OutcomeSpec, keys[2:])
    if keys[:1] == ("exits",):
        return ExitSpec
    if keys[:1] and keys[0] in schema.CUE_KEYS:
        return CueSpec
    for key in keys:
        if isinstance(key, int) or key == "guesses":
            return PageSpec if {"pages", "epilogue", "hints"} & {*keys} else schema.LineSpec
        groups = getattr(model.model_fields[key].annotation, "__args__", ())
        model = next((it for it in groups if isinstance(it, type) and issubclass(it, schema.Spec)), model)
    return model


def _spellings(node: YamlNode, keys: Keys, name: str) -> list[YamlNode]:
    """The scalars that spell the name which an error at `keys` is about: the node's key, or what it holds."""
    if keys[-1:] == ("[key]",) and node.key and node.key.data == name != node.data:
        return [node.key.original]
    inside = (part.original for part in node.original.walk())
    texts = (part for part in inside if isinstance(part.data, str))
    return [
        it
        for it in texts
        if name in (it.data, it.data.lower(), it.data.rpartition("/")[0], item_named(it.data))
    ]


def _about(section: str, name: str, keys: Keys) -> str:
    parts = [f"{section[:-1]} '{shown(name)}'"] if section else []
    if section == "rules" and len(keys) > 1 and keys[0] == "outcomes":
        parts, keys = [*parts, f"outcome '{shown(keys[1])}'"], keys[2:]
    parts += [shown(key) for key in keys[:1] if isinstance(key, str) and key != "[key]"]
    return f"{', '.join(parts)}: " if parts else ""
