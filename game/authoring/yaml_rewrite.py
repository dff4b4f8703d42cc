"""Rewriting one file's text until it holds the wanted data.

Each round parses the text, finds the first place that differs, and splices that. So the result is always
checked by reading it back, and an alias or merge key that a change has dragged along is put right in a
later round, by writing out the value that it had.
"""

from typing import Any

from game.authoring import yaml_emit
from game.authoring.values import same, typed
from game.authoring.yaml_patch import Splice, Splicer
from game.files import BadInputError
from game.pack.diagnostics import PackError
from game.pack.yaml_nodes import MERGE, YamlNode, parse

_MOST_ROUNDS = 5000


class EditError(BadInputError):
    """A change cannot be made. The document is as it was."""


def rewrite(file: str, text: str, wanted: dict[str, Any]) -> str:
    for _ in range(_MOST_ROUNDS):
        try:
            root = parse(file, text, [])
        except PackError:
            break
        if same(root.data if root else {}, wanted):
            return text
        splicer = Splicer(text)
        splices = _Round(splicer, root).splices(wanted) if root else [splicer.first_key(wanted)]
        before, text = text, splicer.applied(*splices)
        if text == before:
            break
    raise EditError(
        f"{file}: this change does not fit the way that the file is written; make it in a text editor"
    )


class _Round:
    def __init__(self, splicer: Splicer, root: YamlNode) -> None:
        self._splicer = splicer
        self._root = root

    def splices(self, wanted: dict[str, Any]) -> list[Splice]:
        if self._root.children:
            splices = self._mapping(self._root, None, wanted)
        else:
            splices = [Splice(self._root.start, self._root.end, yaml_emit.inline(wanted))]
        return self._expand_orphaned_aliases(splices) or splices

    def _expand_orphaned_aliases(self, splices: list[Splice]) -> list[Splice]:
        """Splices that write out in full any alias whose anchor or value these splices would cut out."""

        def cut(node: YamlNode) -> bool:
            starts = node.start, self._splicer.body(node)
            return any(splice.start <= start < splice.end for splice in splices for start in starts)

        return [
            Splice(node.start, node.end, yaml_emit.inline(typed(node.data), flow=True))
            for node in self._root.walk()
            if node.alias_of and cut(node.alias_of) and not cut(node)
        ]

    def _value(self, node: YamlNode, parent: YamlNode, wanted: Any) -> list[Splice]:
        """One step towards `wanted`, for a node that differs from it."""
        if node.children and isinstance(wanted, dict) and node.fields is not None:
            return self._mapping(node, parent, wanted)
        if node.children and isinstance(wanted, list) and node.fields is None:
            return self._list(node, parent, wanted)
        return [self._splicer.replace(node, parent, wanted, spread=int(parent is self._root))]

    def _mapping(self, node: YamlNode, parent: YamlNode | None, wanted: dict[str, Any]) -> list[Splice]:
        entries, fields = node.children or [], node.fields or {}
        own = {entry.key.data: entry for entry in entries if entry.key and isinstance(entry.key.data, str)}
        differing = {
            key: part for key, part in wanted.items() if key not in fields or not same(fields[key].data, part)
        }
        if parent and self._must_replace(node, parent, wanted, differing):
            return [self._splicer.replace(node, parent, wanted)]
        for key, part in differing.items():
            if key in own:
                return self._value(own[key], node, part)
            return [self._splicer.add_key(node, key, part, self._spread(node, parent))]
        unwanted = next(key for key in fields if key not in wanted)
        if unwanted in own and len(entries) == 1 and parent and node.style == "block":
            return [self._splicer.replace(node, parent, wanted)]
        if unwanted in own:
            return self._splicer.remove(node, entries.index(own[unwanted]))
        # A merged key cannot be taken away, so the others are written out and the merge key goes.
        for key, part in wanted.items():
            if key not in own:
                return [self._splicer.add_key(node, key, part, 0)]
        if len(entries) == 1 and parent:
            return [self._splicer.replace(node, parent, wanted)]
        return self._splicer.remove(node, entries.index(own[MERGE]))

    def _must_replace(
        self, node: YamlNode, parent: YamlNode, wanted: dict[str, Any], differing: dict[str, Any]
    ) -> bool:
        """Whether a mapping in flow style must be replaced whole.

        A pair in a list has no braces to hold another key, and braces cannot hold a drawn map.
        """
        if node.style != "flow":
            return False
        written = self._splicer.text[self._splicer.body(node) : node.end]
        if not written.startswith("{"):
            return wanted.keys() != (node.fields or {}).keys()
        return (
            parent.style == "block"
            and bool(node.key)
            and yaml_emit.has_lines(differing)
            and "#" not in written
        )

    def _spread(self, node: YamlNode, parent: YamlNode | None) -> int:
        """A new section is a block, and a new entry of a section follows the style of the last one."""
        last = (node.children or [])[-1]
        return int(parent is None or (parent is self._root and last.style == "block"))

    def _list(self, node: YamlNode, parent: YamlNode, wanted: list[Any]) -> list[Splice]:
        entries = node.children or []
        pairs = enumerate(zip(entries, wanted, strict=False))
        index = next(
            (i for i, (old, new) in pairs if not same(old.data, new)), min(len(entries), len(wanted))
        )
        if len(wanted) > len(entries):
            return [self._splicer.insert(node, index, wanted[index])]
        if len(wanted) == len(entries):
            return self._value(entries[index], node, wanted[index])
        if len(entries) == 1 and node.style == "block":
            return [self._splicer.replace(node, parent, wanted)]
        return self._splicer.remove(node, index)
