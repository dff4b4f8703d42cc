"""Reading and changing values in a pack's texts, whichever file holds them. Nothing here touches the disk."""

import functools
import math
import re
from collections.abc import Mapping
from typing import Any

from game.authoring import values, yaml_emit
from game.authoring.values import ABSENT
from game.authoring.yaml_patch import Splice, Splicer
from game.authoring.yaml_rewrite import EditError, rewrite
from game.pack.diagnostics import Diagnostic, PackError, pack_error, shown
from game.pack.limits import MAX_NESTING
from game.pack.merge import merge
from game.pack.schema import SECTIONS
from game.pack.terms import PLAYER
from game.pack.validate import ValidatedPack
from game.pack.yaml_nodes import MERGE, Keys, YamlNode, parse

Texts = Mapping[str, str]
"""Each file's text by its name within the pack, in the order read."""


def dotted(keys: Keys) -> str:
    return ".".join(map(shown, keys))


@functools.lru_cache(maxsize=64)
def _root(file: str, text: str) -> YamlNode | None:
    problems: list[Diagnostic] = []
    root = parse(file, text, problems)
    if problems:
        raise PackError(problems)
    if root and root.fields is None:
        raise pack_error(root.place, "a pack's file holds keys such as `items:`; mend it in a text editor")
    return root


def _data(file: str, text: str) -> dict[str, Any]:
    root = _root(file, text)
    return root.data if root else {}


def joined(texts: Texts) -> dict[str, Any]:
    """The data of all the files, by top-level key. Raises `PackError` if one is not sound YAML."""
    whole: dict[str, Any] = {}
    for file, text in texts.items():
        for key, value in _data(file, text).items():
            if key in SECTIONS and isinstance(whole.get(key), dict):
                whole[key] = whole[key] | (value if isinstance(value, dict) else {})
            else:
                whole[key] = value
    return whole


def _files_with(texts: Texts, keys: Keys) -> list[str]:
    return [file for file, text in texts.items() if values.at(_data(file, text), keys) is not ABSENT]


def with_value(texts: Texts, keys: Keys, value: Any, file: str | None = None) -> dict[str, str]:
    """The texts with `value` at `keys`, or nothing there if it is ABSENT.

    A new entry goes in `file`, or else in the last file that has its section.
    """
    if not keys or (keys[0] in SECTIONS and len(keys) == 1):
        raise EditError("change one entry at a time, such as rules.heal_fawn")
    if file is not None and file not in texts:
        raise EditError(f"{shown(file)} is not a file of this pack")
    if value is not ABSENT:
        value = _writable(value, keys)
    elif values.at(joined(texts), keys) is ABSENT:
        return dict(texts)
    files = _files_with(texts, keys[:2] if keys[0] in SECTIONS else keys[:1])
    after = dict(texts)
    for name in files or [file or [next(iter(texts)), *_files_with(texts, keys[:1])][-1]]:
        try:
            wanted = values.changed(values.typed(_data(name, texts[name])), keys, value)
        except LookupError:
            raise EditError(
                f"{dotted(keys)}: there is no such place; set the value that would hold it"
            ) from None
        after[name] = rewrite(name, texts[name], wanted)
    return after


def _writable(value: Any, keys: Keys) -> Any:
    """The value with tuples as lists. Refuses what YAML could not give back."""
    if len(keys) >= MAX_NESTING or MERGE in keys:
        raise EditError(f"{dotted(keys)}: a pack cannot hold this key")
    if isinstance(value, Mapping):
        return {str(key): _writable(part, [*keys, str(key)]) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_writable(part, [*keys, index]) for index, part in enumerate(value)]
    if isinstance(value, float) and math.isfinite(value):
        return float(value)
    if value is None or isinstance(value, int | str):
        return value
    raise EditError(f"{dotted(keys)}: {shown(value)} cannot be written in a pack")


_NAMING = ("excludes", "after", "before", "shown_after")
"""The keys that can name an outcome."""


def renamed(texts: Texts, section: str, old: str, new: str) -> dict[str, str]:
    """The texts with an id changed where it is defined and wherever it is used."""
    entries = joined(texts).get(section) or {}
    what = section[:-1]
    if section not in SECTIONS or old not in entries:
        raise EditError(f"there is no {what} '{shown(old)}'")
    if old == new:
        return dict(texts)
    if new in entries or not new.strip() or new == MERGE or (section == "items" and PLAYER in (old, new)):
        raise EditError(
            f"the {what} '{shown(old)}' cannot be called '{shown(new)}'; choose a name that is free"
        )
    name = old.lower() if section == "emotions" else old
    merged = merge(texts)
    definition = merged.sections[section].pop(name)
    # With the definition under another name, the schema itself finds every reference to the old one.
    merged.sections[section][new.lower() if section == "emotions" else new] = definition
    uses = ValidatedPack(merged).dangling
    nodes = [use.node for use in uses if use.name == name and what in use.what.split(" or ")]
    nodes += [definition.key.original] if definition.key else []
    # A rule may be named with one of its outcomes, as rule/outcome, and an item with a number, as boat#2.
    after = _respelt(texts, [(it, new + str(it.data)[len(old) :]) for it in nodes])
    if section == "items":
        after = {file: _rename_placeholders(file, text, old, new) for file, text in after.items()}
    return after


def with_outcome_renamed(texts: Texts, rule: str, old: str, new: str) -> dict[str, str]:
    """The texts with an outcome's name changed where it is defined, and wherever it is named."""
    outcomes = values.at(joined(texts), ("rules", rule, "outcomes"))
    if not isinstance(outcomes, dict) or old not in outcomes:
        raise EditError(f"the rule '{shown(rule)}' has no outcome '{shown(old)}'")
    if new in outcomes or not new.strip() or new == MERGE or "/" in new:
        raise EditError(f"the outcome '{shown(old)}' cannot be called '{shown(new)}'; choose a free name")
    rules = merge(texts).sections["rules"]
    definition = rules[rule].nearest(["outcomes", old]).key
    lists = (it for entry in rules.values() for it in entry.walk() if it.key and it.key.data in _NAMING)
    changes = [
        (it.original, f"{rule}/{new}") for each in lists for it in each.walk() if it.data == f"{rule}/{old}"
    ]
    return _respelt(texts, changes + ([(definition.original, new)] if definition else []))


def _respelt(texts: Texts, changes: list[tuple[YamlNode, str]]) -> dict[str, str]:
    after = {}
    for file, text in texts.items():
        splicer = Splicer(text)
        here = ((node, yaml_emit.scalar(new, flow=True)) for node, new in changes if node.file == file)
        after[file] = splicer.applied(*{Splice(splicer.body(it), splicer.end(it), new) for it, new in here})
    return after


def _rename_placeholders(file: str, text: str, old: str, new: str) -> str:
    """Prose names an item as {fawn} or {fawn.mood}."""
    placeholder = re.compile(r"\{" + re.escape(old) + r"(?=(\.[^{}.]+)?\})")

    def rename_in(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: rename_in(part) for key, part in value.items()}
        if isinstance(value, list):
            return [rename_in(part) for part in value]
        if isinstance(value, str) and placeholder.search(value):
            return placeholder.sub(lambda _: "{" + new, value)
        return value

    return rewrite(file, text, rename_in(values.typed(_data(file, text))))
