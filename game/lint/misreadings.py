"""Warnings about YAML that is valid, but is read otherwise than a person would read it."""

import re
from collections.abc import Iterator

from game.lint.findings import Finding, labelled_sources, quoted
from game.pack import scalars
from game.pack.diagnostics import shown
from game.pack.model import Pack
from game.pack.schema import SECTIONS
from game.pack.terms import value_text
from game.pack.yaml_nodes import Quoted, YamlNode, parse

_PROSE = {"opening", "ending", "mending", "description", "talk", "text", "hint", "again", "objective"}
_PROSE |= {"intro", "outro", "for_later", "no_use", "not_yet", "question", "wrong"}
_TEXT = _PROSE | {"checklist", "say", "name", "title", "action", "reply"}
_TERMS = {"bag", "inputs", "outputs", "when", "unless", "goal", "scene", "finds", "key", "show"}
_BY_NAME = {*SECTIONS, "outcomes", "props", "stirs", "likes", "guesses", "words", "order"}
"""Keys whose own keys are the designer's ids, which may be any word."""
_CUT = re.compile(r"[ \t]*(#(?!check:)(?:[^\s#]| \d)[^\r\n]*)")
_LEADING_ZERO = re.compile(r"[-+]?0\d")


def misreading_warnings(pack: Pack) -> Iterator[Finding]:
    texts = labelled_sources(pack)
    displayed = set(re.findall(r"\.([^.{}]+)\}", "".join(texts.values())))
    for file, text in texts.items():
        if root := parse(file, text, []):
            for key, node in _keyed(root):
                yield from _cut_text(key, node, text)
                if key in _PROSE:
                    yield from _hidden_lines(node)
                for name, value in _properties(key, node):
                    if fault := _misread(name, str(value.data), name in displayed, key == "outputs"):
                        yield Finding(value.place, "misread", fault)


def _keyed(node: YamlNode, by_name: bool = False) -> Iterator[tuple[str, YamlNode]]:
    """Each value that is written under one of the format's own keys."""
    for child in node.children or ():
        key = str(child.key.data) if child.key and not by_name else ""
        if key:
            yield key, child
        if key not in _TERMS:
            yield from _keyed(child, key in _BY_NAME)


def _entries(node: YamlNode) -> list[YamlNode]:
    return node.children or [] if isinstance(node.data, list) else [node]


def _cut_text(key: str, node: YamlNode, text: str) -> Iterator[Finding]:
    for entry in _entries(node):
        plain = entry.data is None or (key in _TEXT and type(entry.data) is str)
        if plain and (cut := _CUT.match(text, entry.end)):
            message = (
                f"{quoted(cut[1])} is read as a comment, and is no part of `{key}`; put quotes around the "
                "whole text, or if it is a comment, begin it with a space and a word"
            )
            yield Finding(entry.place, "misread", message)


def _hidden_lines(node: YamlNode) -> Iterator[Finding]:
    """A line is never shown if an earlier one asks for nothing more than it does."""
    earlier: list[list[object]] = []
    for line in _entries(node):
        when = line.data.get("when") if isinstance(line.data, dict) else None
        terms = when if isinstance(when, list) else [when] if when else []
        terms = [
            *terms,
            *((key, line.data[key]) for key in ("arc", "after", "before") if key in (line.fields or ())),
        ]
        if any(all(term in terms for term in before) for before in earlier):
            message = (
                "this line is never shown: only the first line of a list that applies is used, and an "
                "earlier one always does. Give that one a `when`, or list pages under `pages`, or write one "
                "text under `|` with a line for each paragraph"
            )
            yield Finding(line.place, "hidden-line", message)
            return
        earlier.append(terms)


def _properties(key: str, node: YamlNode) -> Iterator[tuple[str, YamlNode]]:
    """The unquoted values of properties, in an item's `props` or in terms."""
    terms = (props for term in _entries(node) for props in term.children or ()) if key in _TERMS else ()
    for props in [node] if key == "props" else terms:
        for value in props.children or ():
            if value.key and isinstance(value.data, str) and not isinstance(value.data, Quoted):
                yield str(value.key.data), value


def _misread(name: str, typed: str, displayed: bool, is_output: bool) -> str | None:
    value = scalars.guessed(typed)
    read, written = value_text(value), f"{shown(name)}: {shown(typed)}"
    if is_output and typed.startswith("+") and not isinstance(value, str):
        return (
            f"`{written}` sets it to {read}, and adds nothing. To add, write "
            f"`{shown(name)}: {{add: {read}}}`; to set it, write {read}"
        )
    if read != typed and (displayed or _LEADING_ZERO.match(typed)):
        return f'`{written}` is read as {read}; to keep it as typed, write "{shown(typed)}", with the quotes'
    return None
