"""YAML text as a tree that remembers where everything is written.

Scalars stay text until the schema says what they are, so an item can be called `no` or `1984`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from game.encoding import normal
from game.pack.diagnostics import Diagnostic, pack_error, shown
from game.pack.limits import events
from game.pack.syntax import explain
from game.pack.terms import SourceLocation

Keys = Sequence[str | int]
"""The path to a value: keys of mappings and indexes of lists."""

MERGE = "<<"
NULLS = frozenset({"", "~", "null"})
_TAGS = {"!"} | {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")
}


class Quoted(str):
    """A scalar that was written as text beyond doubt."""

    __slots__ = ()


@dataclass(slots=True, eq=False)
class YamlNode:
    """A scalar, list, mapping or alias, with its data and its place in the text."""

    data: Any
    """Text, None, or a list or dict of these, with aliases and merge keys expanded."""
    file: str
    line: int
    start: int
    end: int
    style: str = ""
    """A scalar's quote or block sign, "flow" or "block" for a collection, or "" for plain text."""
    children: list[YamlNode] | None = None
    """What is written inside a collection. A mapping's values know their `key`."""
    fields: dict[str, YamlNode] | None = None
    """A mapping's values by key, merged ones included."""
    key: YamlNode | None = None
    alias_of: YamlNode | None = None

    @property
    def place(self) -> SourceLocation:
        """Where it is written; for a mapping's value, where its key is."""
        return SourceLocation(self.file, (self.key or self).line)

    @property
    def original(self) -> YamlNode:
        return self.alias_of or self

    def child(self, step: str | int) -> YamlNode | None:
        node = self.original
        if node.fields is not None:
            return node.fields.get(step) if isinstance(step, str) else None
        children = node.children or []
        return children[step] if isinstance(step, int) and 0 <= step < len(children) else None

    def nearest(self, keys: Keys) -> YamlNode:
        """The node at `keys`. Steps that are not written, as in one value for a list, are passed over."""
        node = self
        for step in keys:
            node = node.child(step) or node
        return node

    def walk(self) -> Iterator[YamlNode]:
        """This node and all that is written inside it, keys too."""
        yield self
        for child in self.children or ():
            if child.key:
                yield child.key
            yield from child.walk()


def parse(file: str, text: str, problems: list[Diagnostic]) -> YamlNode | None:
    """The file's tree, or None if it is empty. Raises if it is not YAML; lesser faults add to `problems`."""
    try:
        return _Builder(file, problems).build(text)
    except (yaml.YAMLError, UnicodeError) as error:
        line, cause = explain(error, text)
        raise pack_error(SourceLocation(file, line), cause) from None


class _Builder:
    def __init__(self, file: str, problems: list[Diagnostic]) -> None:
        self._file = file
        self._problems = problems
        self._anchors: dict[str, YamlNode] = {}

    def build(self, text: str) -> YamlNode | None:
        documents: list[YamlNode] = []
        siblings = documents
        opened: list[tuple[YamlNode, str | None, list[YamlNode]]] = []
        for event in events(text):
            kind = type(event)
            if kind is yaml.ScalarEvent:
                node, anchor = self._scalar(event), event.anchor
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                node = self._node(event, None, "flow" if event.flow_style else "block")
                opened.append((node, event.anchor, siblings))
                siblings = []
                continue
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                inside = siblings
                node, anchor, siblings = opened.pop()
                node.end = event.end_mark.index if node.style == "flow" else inside[-1].end
                if kind is yaml.MappingEndEvent:
                    self._fill_mapping(node, inside)
                else:
                    node.children, node.data = inside, [child.data for child in inside]
            elif kind is yaml.AliasEvent:
                node, anchor = self._alias(event), None
            else:
                continue
            if anchor:
                self._anchors[anchor] = node
            siblings.append(node)
        documents = [node for node in documents if node.data not in (None, *NULLS)]
        if len(documents) > 1:
            message = "a second document starts here; delete the --- above it, or move it to its own file"
            raise pack_error(documents[1].place, message)
        return documents[0] if documents else None

    def _node(self, event: Any, data: Any, style: str) -> YamlNode:
        mark = event.start_mark
        node = YamlNode(data, self._file, mark.line + 1, mark.index, event.end_mark.index, style)
        if event.tag and event.tag not in _TAGS:
            self._report(
                node, f"the tag '{shown(event.tag)}' is not allowed; text that starts with ! needs quotes"
            )
        return node

    def _scalar(self, event: Any) -> YamlNode:
        if event.style or event.tag == "tag:yaml.org,2002:str":
            return self._node(event, Quoted(normal(event.value)), event.style or "")
        return self._node(event, normal(event.value) or None, "")

    def _alias(self, event: Any) -> YamlNode:
        mark = event.start_mark
        original = self._anchors.get(event.anchor)
        if original is None:
            name = shown(event.anchor)
            message = (
                f"*{name} needs a finished anchor &{name} above it in this file, or quotes if it is text"
            )
            raise pack_error(SourceLocation(self._file, mark.line + 1), message)
        return YamlNode(
            original.data, self._file, mark.line + 1, mark.index, event.end_mark.index, alias_of=original
        )

    def _fill_mapping(self, node: YamlNode, inside: list[YamlNode]) -> None:
        node.children = inside[1::2]
        own: dict[str, YamlNode] = {}
        merged: dict[str, YamlNode] = {}
        for key, value in zip(inside[::2], node.children, strict=True):
            value.key = key
            if type(value.data) is str and value.data in NULLS:
                value.data = None
            if not isinstance(key.data, str):
                self._report(key, "a key must be a name; text with brackets or a colon in it needs quotes")
            elif key.data == MERGE and not key.style:
                merged = self._merged(value) | merged
            elif key.data in own:
                where = f"here and at {own[key.data].place}"
                self._report(key, f"the key '{shown(key.data)}' is repeated, {where}; remove or rename one")
            else:
                own[str(key.data)] = value
        node.fields = merged | own
        node.data = {name: value.data for name, value in node.fields.items()}

    def _merged(self, value: YamlNode) -> dict[str, YamlNode]:
        fields: dict[str, YamlNode] = {}
        parts = value.original.children if isinstance(value.data, list) else [value]
        for part in reversed(parts or []):
            if part.original.fields is None:
                self._report(value, "<< takes an alias of a mapping, such as *name, or a list of them")
            else:
                fields |= part.original.fields
        return fields

    def _report(self, node: YamlNode, message: str) -> None:
        self._problems.append(Diagnostic(node.place, message))
