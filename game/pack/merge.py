"""A pack's files joined into one tree, by top-level key."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from game.pack import scalars
from game.pack.diagnostics import Diagnostic, PackError, pack_error, shown
from game.pack.limits import check_limits
from game.pack.reuse import Reuse
from game.pack.schema import FORMAT, SCRATCH, SECTIONS
from game.pack.terms import SourceLocation
from game.pack.yaml_nodes import YamlNode, parse


@dataclass
class Merged:
    """The top-level nodes of all of a pack's files, and the problems found so far."""

    settings: dict[str, YamlNode] = field(default_factory=dict)
    sections: dict[str, dict[str, YamlNode]] = field(default_factory=lambda: {name: {} for name in SECTIONS})
    problems: list[Diagnostic] = field(default_factory=list)
    complete: bool = True
    """False if a part could not be read, so that something may only seem to be missing."""
    excused: set[str] = field(default_factory=set)
    """The names that those parts may define."""
    reuse: Reuse = field(default_factory=Reuse)

    def mark_unreadable(self, text: str) -> None:
        """Note that this text could not be read, and excuse every name that it might define."""
        self.complete = False
        self.excused.update(re.findall(r"[\w-]+", text))
        self.excused.update(line.partition(":")[0].strip(" \t\"'") for line in text.splitlines())


def merge(texts: Mapping[str, str], reuse: Reuse | None = None) -> Merged:
    """Join the texts, each under the name that messages give it. Raises only at a limit or a newer format."""
    merged = Merged(reuse=reuse or Reuse())
    check_limits(texts, merged.reuse)
    for file, text in texts.items():
        root, problems, readable = merged.reuse.get(("tree", file, text), partial(_parsed, file, text))
        merged.problems += problems
        if not readable:
            merged.mark_unreadable(text)
        elif root is not None:
            _add_file(merged, root, text)
    return merged


def _parsed(file: str, text: str) -> tuple[YamlNode | None, list[Diagnostic], bool]:
    problems: list[Diagnostic] = []
    try:
        return parse(file, text, problems), problems, True
    except PackError as error:
        return None, [*problems, *error.problems], False


def _add_file(merged: Merged, root: YamlNode, text: str) -> None:
    if root.fields is None:
        message = "a pack's file holds keys such as `items:`, `rules:` and `areas:`, each with a colon"
        merged.problems.append(
            Diagnostic(root.place, f"{message}, but this holds {scalars.described(root.data)}")
        )
        merged.mark_unreadable(text)
        return
    for node in root.children or ():
        if node.key and str(node.key.data) in SECTIONS and root.fields[node.key.data] is not node:
            merged.mark_unreadable(
                text[node.start : node.end]
            )  # a repeated section, which the parser has reported
    for key, node in root.fields.items():
        if key == "format":
            _check_format(node)
        if key in SECTIONS:
            _add_section(merged, key, node, text)
        elif not key.startswith(SCRATCH):
            first = merged.settings.setdefault(key, node)
            if first.data != node.data and key != "format":
                merged.problems.append(_twice(f"'{shown(key)}'", node, first.place))


def _check_format(node: YamlNode) -> None:
    version = scalars.as_number(node.data)
    if version is not None and version > FORMAT:
        message = (
            f"format {shown(node.data)} is newer than the {FORMAT} that this version reads; update Moodwright"
        )
        raise pack_error(node.place, message)
    if version is not None and version != FORMAT:
        raise pack_error(node.place, f"there is no format {shown(node.data)}; write `format: {FORMAT}`")


def _add_section(merged: Merged, section: str, node: YamlNode, text: str) -> None:
    fields = node.original.fields
    if fields is None and node.data:
        message = (
            f"{section}: expected `id: ...` entries with no dashes, but found {scalars.described(node.data)}"
        )
        merged.problems.append(Diagnostic(node.place, message))
        merged.mark_unreadable(text[node.start : node.end])
    for name, entry in (fields or {}).items():
        first = merged.sections[section].setdefault(name.lower() if section == "emotions" else name, entry)
        if first is not entry:
            merged.problems.append(_twice(f"the {section[:-1]} '{shown(name)}'", entry, first.place))


def _twice(what: str, node: YamlNode, first: SourceLocation) -> Diagnostic:
    return Diagnostic(node.place, f"{what} is defined twice, here and at {first}; remove or rename one")
