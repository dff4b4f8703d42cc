"""Values as the text of a field, and back. It is YAML, but a field's outer brackets may be left out."""

from typing import Any

from game.authoring import yaml_emit
from game.authoring.values import typed
from game.files import BadInputError
from game.pack.diagnostics import Diagnostic, PackError
from game.pack.yaml_nodes import parse

_WORDS = ("text", "sprite", "area")
_LISTS = ("point", "change", "feeling", "range", "path", "terms", "biomes", "words")
_MAPPINGS = ("props", "legend", "stirs", "table")


def to_text(kind: str, value: Any) -> str:
    if value is None or value in ([], {}):
        return ""
    if kind in _WORDS and isinstance(value, str):
        return value
    if kind in _LISTS:
        return ", ".join(map(yaml_emit.listed, value if isinstance(value, list) else [value]))
    text = yaml_emit.inline(value)
    return text[1:-1] if kind in _MAPPINGS and isinstance(value, dict) else text


def from_text(kind: str, text: str) -> Any:
    """Parse a field's text; None if empty. Raises BadInputError for bad YAML. The loader checks the value."""
    if not (text := text.strip()):
        return None
    if kind in _WORDS:
        return text
    if kind in _LISTS:
        values = _read(f"[{text}]")
        return values[0] if len(values) == 1 else values
    return _read(f"{{{text}}}" if kind in _MAPPINGS and not text.startswith("{") else text)


def _read(text: str) -> Any:
    problems: list[Diagnostic] = []
    try:
        root = parse("", "value:\n " + text.replace("\n", "\n "), problems)
    except PackError:
        raise BadInputError(
            "This cannot be read: check that brackets and quotes are closed, "
            "and that a colon has a space after it."
        ) from None
    if problems:
        raise BadInputError(problems[0].message)
    return typed(root.data["value"]) if root else None
