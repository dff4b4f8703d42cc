"""The form of the chosen entry. Its fields come from the schema; a kind with no widget is typed as YAML."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.affect.names import FEELINGS
from game.editor import entry_edits, personality_widget
from game.editor.column import FormColumn
from game.editor.context import EditorContext
from game.editor.entries import Ref, fields_of
from game.editor.field_text import from_text, to_text
from game.editor.form_widgets import NOTE
from game.editor.scene_preview import preview_scene
from game.editor.text_input import TextField
from game.pack.field_types import listed
from game.pack.forms import FormField
from game.pack.model import Item
from game.pack.terms import PLAYER
from game.pack.yaml_nodes import Keys
from game.view.palette import GOLD, MIST, ROSE
from game.view.ui.canvas import Canvas
from game.view.ui.menu import Scroll
from game.view.ui.text import HEADING, humanise

_SECTION_OF = {
    "terms": "items",
    "items": "items",
    "rules": "rules",
    "area": "areas",
    "areas": "areas",
    "arcs": "arcs",
    "legend": "items",
}
_A_CUE = "Add a cue, such as pose: player, how: jump"
_ONE_LINE = 36
"""A value of more characters than this is shown on several lines."""
_EXAMPLES = {"props": "locked: true, colour: red", "legend": "a: some_item", "feeling": "0.5, 0.3 or calm"}
_HINTS = {kind: f"such as {example}" for kind, example in _EXAMPLES.items()}


class Form:
    """Lays out the chosen entry's fields and errors, and writes changes to the document."""

    def __init__(self, context: EditorContext) -> None:
        self._context = context
        self._ref = Ref()
        self._personality = personality_widget.PersonalityWidget(context)
        self.column = FormColumn(context.keyboard)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        context = self._context
        ref, column = context.chosen, self.column
        if ref != self._ref:
            self._ref = ref
            column.scroll = Scroll()
        column.sought, context.sought = context.sought or column.sought, None
        with column.drawing(canvas, FRect(rect.x + 14, rect.y + 48, rect.width - 22, rect.height - 56)):
            self._faults("")
            if ref.section:
                column.label("Id")
                column.slot(TextField((ref, "id"), ref.id, partial(entry_edits.rename, context, ref)))
                column.note("Changing it changes every mention of it too.")
            for field in self._fields():
                self._field(field, (*ref.keys, field.key) if field.key else ref.keys)
                self._faults(field.key or None)
        what = canvas.text(ref.what.upper(), (rect.right - 16, rect.y + 27), NOTE, MIST, "midright")
        name = humanise(ref.id) or "Settings"
        canvas.text(name, (rect.x + 14, rect.y + 25), HEADING, GOLD, width=what.x - rect.x - 24)

    def _fields(self) -> Sequence[FormField]:
        """The entry's unknown keys, then its fields. An arc with targets by area has one for each area."""
        ref, worker = self._ref, self._context.worker
        if ref.section == "arcs" and isinstance(arc := worker.get(ref.keys, {}), dict):
            return [FormField(area, "feeling", "") for area in worker.ids("areas") | arc]
        fields = fields_of(ref.section)
        known = {field.key for field in fields}
        data = worker.get(ref.keys) if ref.section and "" not in known else None
        strays = [key for key in data if key not in known] if isinstance(data, dict) else []
        return [*(FormField(key, "yaml", "Not a known key.") for key in strays), *fields]

    def _faults(self, key: str | None) -> None:
        for fault in self._context.faults:
            if fault[:2] == (self._ref, key):
                self.column.note(fault.words, ROSE)

    def _field(self, field: FormField, keys: Keys) -> None:
        worker, column = self._context.worker, self.column
        value, put = worker.get(keys), partial(worker.set, keys)
        clear = partial(put, None) if value is not None and not field.required else None
        if field.kind == "flag":
            on = self._flag(field, keys, value)
            column.label(humanise(field.key), clear, tick=(on, partial(put, not on)))
        else:
            column.label(humanise(field.key) or "Value", clear)
            self._widget(field, keys, value)
        column.note(field.description)
        column.mark(field.key)

    def _flag(self, field: FormField, keys: Keys, value: Any) -> bool:
        """Whether a flag is on. An item that does not set it may inherit it."""
        if value is not None:
            return str(value).lower() in ("true", "yes", "on")
        item = self._context.pack.items.get(self._ref.id) if keys[0] == "items" and len(keys) == 3 else None
        return bool(getattr(item, field.key, field.default))

    def _widget(self, field: FormField, keys: Keys, value: Any) -> None:
        column, put = self.column, partial(self._context.worker.set, keys)
        match field.kind:
            case "choice":
                chosen = str(field.default if value is None else value).lower()
                column.choices({choice: partial(put, choice) for choice in field.choices}, chosen)
            case "terms" | "items" | "rules" | "areas" | "arcs":
                self._names(field, keys, listed(value))
            case "prose":
                self._prose(keys, listed(value))
            case "entries" if value is None or isinstance(value, dict):
                self._outcomes(field, keys, value or {})
            case "exits":
                self._exits(keys, value)
            case "cues" | "pages":
                self._list(field, keys, listed(value))
            case "map":
                column.link("Paint the map", "brush", partial(setattr, self._context, "on_map", True))
            case "group" if field.key == "personality" and (item := self._character()):
                column.block(personality_widget.HEIGHT, partial(self._personality.draw, item=item))
                hint = "inherited" if value is None else "such as openness: 0.5"
                self._slot(keys, "props", value, put, hint, [inner.key for inner in field.fields], wraps=True)
            case "group" if value is None or isinstance(value, dict):
                with column.indented():
                    for inner in field.fields if value is not None else ():
                        self._field(inner, (*keys, inner.key))
                if value is None:
                    column.link("Fill in", "plus", partial(put, {}))
            case kind:
                hint = to_text(kind, field.default) or _HINTS.get(kind, "")
                wraps = len(to_text(kind, value)) > _ONE_LINE or "\n" in to_text(kind, value)
                self._slot(keys, kind, value, put, hint, self._offers(field), wraps)

    def _outcomes(self, field: FormField, keys: Keys, outcomes: dict[str, Any]) -> None:
        """Lay out a row for each outcome, and the fields of the one that is open."""
        context, column = self._context, self.column
        for name in outcomes:
            is_open = name == context.outcome
            toggle = partial(setattr, context, "outcome", None if is_open else name)
            column.link(name, "down" if is_open else "right", toggle)
            if is_open:
                with column.indented():
                    rename = partial(entry_edits.rename_outcome, context, self._ref.id, name)
                    remove = partial(context.worker.set, keys if len(outcomes) == 1 else (*keys, name), None)
                    column.slot(TextField((*keys, name, "name"), name, rename), lead="name", remove=remove)
                    for inner in field.fields:
                        self._field(inner, (*keys, name, inner.key))
        column.link("Add an outcome", "plus", partial(entry_edits.add_outcome, context, self._ref.id))

    def _list(self, field: FormField, keys: Keys, values: list[Any]) -> None:
        """Lay out cues or pages, each as YAML in a field of its own."""
        for index, value in enumerate([*values, None]):
            splice = partial(self._splice, keys, index)
            remove = partial(splice, []) if index < len(values) else None
            put = partial(lambda splice, new: splice([] if new is None else [new]), splice)
            kind, hint = (
                ("props", _A_CUE) if field.kind == "cues" and value != "reveal" else ("yaml", "Add one…")
            )
            self._slot((*keys, index), kind, value, put, hint, wraps=True, remove=remove)
        if field.kind == "cues" and values:
            self.column.link("Preview", "play", partial(preview_scene, self._context, keys))

    def _exits(self, keys: Keys, value: Any) -> None:
        """Lay out where each exit leads, its condition and its name."""
        ways = listed(value)
        areas, items = (self._offers(FormField("", kind, "")) for kind in ("area", "terms"))

        def put(index: int, part: str, new: Any) -> None:
            way = _as_exit(ways[index] if index < len(ways) else None) | {part: new}
            self._splice(keys, index, [{key: it for key, it in way.items() if it is not None}])

        for index, way in enumerate(map(_as_exit, ways)):
            remove = partial(self._splice, keys, index, [])
            for part, kind, hint, offers in (
                ("to", "area", "the end", areas),
                ("when", "terms", "always", items),
                ("name", "text", "that of the area", ()),
            ):
                extras = {"lead": part, "remove": remove if part == "to" else None}
                self._slot(
                    (*keys, index, part),
                    kind,
                    way.get(part),
                    partial(put, index, part),
                    hint,
                    offers,
                    False,
                    **extras,
                )
            self.column.skip(5)
        hint = "The story ends here. Add an exit…" if value == [] else "Add an exit to…"
        self._slot(
            (*keys, len(ways), "to"),
            "area",
            None,
            lambda to: put(len(ways), "to", to) if to else None,
            hint,
            areas,
        )

    def _character(self) -> Item | None:
        item = self._context.pack.items.get(self._ref.id)
        return item if item and item.personality else None

    def _slot(
        self,
        name: object,
        kind: str,
        value: Any,
        put: Callable[[Any], object],
        hint: str = "",
        offers: Collection[str] = (),
        wraps: bool = False,
        **extras: Any,
    ) -> None:
        field = TextField(name, to_text(kind, value), lambda text: put(from_text(kind, text)), offers, wraps)
        self.column.slot(field, hint, **extras)

    def _offers(self, field: FormField) -> Collection[str]:
        context = self._context
        if field.kind in ("feeling", "path"):
            return [*field.choices, *context.pack.emotions]
        if field.key == "feeling":
            return [*FEELINGS, *context.pack.emotions]
        if section := _SECTION_OF.get(field.kind):
            ids = context.worker.ids(section)
            built_in = {"items": [PLAYER], "arcs": list(context.pack.arcs)}.get(section, [])
            return ids | dict.fromkeys(built_in) if built_in else ids
        return field.choices

    def _splice(self, keys: Keys, index: int, new: Any) -> None:
        """Replace one entry of a list by any number. A lone entry written without brackets stays so."""
        value = self._context.worker.get(keys)
        values = listed(value)
        values[index : index + 1] = listed(new)
        bare = len(values) == 1 and value is not None and not isinstance(value, list)
        self._context.worker.set(keys, values[0] if bare else values or None)

    def _names(self, field: FormField, keys: Keys, values: list[Any]) -> None:
        context, offers = self._context, self._offers(field)
        section = _SECTION_OF[field.kind]
        for index, value in enumerate([*values, None]):
            splice = partial(self._splice, keys, index)
            name = str(next(iter(value), "") if isinstance(value, dict) else value)
            pictured = section == "items" and value is not None and name in context.sprites.pack.items
            self._slot(
                (*keys, index),
                "terms",
                value,
                splice,
                f"Add {'a rule' if section == 'rules' else 'an ' + section[:-1]}…",
                offers,
                picture=partial(context.sprites.icon, name) if pictured else None,
                remove=partial(splice, []) if index < len(values) else None,
            )

    def _prose(self, keys: Keys, lines: list[Any]) -> None:
        """Lay out a text's alternative wordings, with their conditions if there is a choice between them."""
        varies = len(lines) > 1 or any(isinstance(line, dict) for line in lines)
        items = self._offers(FormField("", "terms", ""))
        for index, line in enumerate([*lines, None]):
            both = line if isinstance(line, dict) else {"say": line}
            word = partial(self._set_line_part, keys, index)
            if line is not None and varies:
                name, when = (*keys, index, "when"), partial(word, "when")
                self._slot(name, "terms", both.get("when"), when, "always", items, lead="when")
            for key in (key for key in both if key not in ("say", "when")):
                self._slot((*keys, index, key), "yaml", both[key], partial(word, key), wraps=True, lead=key)
            hint = "Add a wording for a certain state…" if lines else "Write…"
            remove = partial(self._splice, keys, index, []) if line is not None and varies else None
            say = partial(word, "say")
            self._slot((*keys, index, "say"), "text", both.get("say"), say, hint, wraps=True, remove=remove)
            self.column.skip(5 * varies)

    def _set_line_part(self, keys: Keys, index: int, part: str, value: Any) -> None:
        lines = listed(self._context.worker.get(keys))
        old = lines[index] if index < len(lines) else None
        both = (old if isinstance(old, dict) else {"when": None, "say": old}) | {part: value}
        both = {key: it for key, it in both.items() if it is not None}
        new = [both if both.keys() - {"say"} else both["say"]] if both.keys() & {"say", "pages"} else []
        if old is None and lines and not isinstance(lines[-1], dict):
            # The first line that applies is used, so a new one goes before the one that always does.
            self._splice(keys, len(lines) - 1, [*new, lines[-1]])
        else:
            self._splice(keys, index, new)


def _as_exit(way: Any) -> dict[str, Any]:
    return way if isinstance(way, dict) else {"to": way}
