"""What differs between two versions of a pack, in the keys that its designer wrote."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from game.affect.plane import Point
from game.pack import scalars
from game.pack.digest import DIGEST
from game.pack.merge import merge
from game.pack.model import Pack
from game.playtest.comparison.names import PresentNames

Reach = Literal["play", "words", "staging", "name"]
"""What an edit can alter. Only `play` can alter what happens."""

_WORDS = frozenset(
    {
        *(
            "text",
            "hint",
            "hints",
            "action",
            "reply",
            "not_yet",
            "name",
            "description",
            "talk",
            "intro",
            "outro",
        ),
        *(
            "opening",
            "ending",
            "epilogue",
            "objective",
            "checklist",
            "title",
            "mending",
            "no_use",
            "for_later",
        ),
        *("guesses", "feeling", "plane_words"),
    }
)
_STAGING = frozenset({"cues", "intro_cues", "outro_cues", "ending_cues", "dressing", "sound", "sky"})
_NAMING = frozenset(["after", "before", "excludes", "shown_after", "areas", "to", "place", "first_area"])
"""The keys whose values may name a rule or an area."""
_TOLD_APART = {("rule", "affect"), ("rule", "formerly"), ("area", "target"), ("area", "formerly")}
"""These are compared as the loaded packs have them, and not as they are written."""
_LEAD_IN = 20


class Edit(NamedTuple):
    """One key that differs, or one entry that was added, removed or renamed."""

    kind: str
    """Such as `rule`, `item`, `area`, `arc` or `setting`."""
    owner: str
    """The id of that entry. An outcome's edit belongs to its rule."""
    id: str
    changed: str
    before: Point | str | None = None
    after: Point | str | None = None
    reach: Reach = "play"


class _WrittenEntry(NamedTuple):
    owner: str
    fields: dict[str, Any]


def edits_between(old: Pack, new: Pack, arcs: Sequence[str | None]) -> list[Edit]:
    """`arcs` are those that were played in both."""
    names, before, after = PresentNames(new), _entries(old), _entries(new)
    found, kept, arcs = list[Edit](), set(), [None, *arcs]
    for (kind, name), was in before.items():
        present, owner = name, was.owner
        if kind == "rule":
            present, owner = names.key(name), names.rule(owner)
        elif kind == "area":
            present = owner = names.area(name)
        if (now := after.get((kind, present))) is None:
            found.append(
                Edit(kind, owner, name, f"{kind} removed", _affect(old, kind, name), None, _reach(kind, name))
            )
            continue
        kept.add((kind, present))
        if present != name and (name == was.owner or present != owner + name.removeprefix(was.owner)):
            found.append(Edit(kind, now.owner, present, "renamed", name, present, "name"))
        if (affects := (_affect(old, kind, name), _affect(new, kind, present)))[0] != affects[1]:
            found += [Edit(kind, now.owner, present, "affect", *affects)] * all(affects)
        for key in now.fields | was.fields:
            values = _plain(was.fields.get(key), names, key), _plain(now.fields.get(key), names, key)
            if values[0] == values[1] or (kind, key) in _TOLD_APART:
                continue
            if kind == "arc":
                arcs.append(name)
            else:
                found.append(
                    Edit(kind, now.owner, present, key, *_shown(*values), reach=_reach(kind, name, key))
                )
    found += (
        Edit(kind, now.owner, name, f"{kind} added", None, _affect(new, kind, name), _reach(kind, name))
        for (kind, name), now in after.items()
        if (kind, name) not in kept
    )
    found += (edit for arc in dict.fromkeys(arcs) for edit in _targets(old, new, arc, names))
    if old.sources.get(DIGEST) != new.sources.get(DIGEST):
        found.append(Edit("file", "maps", "maps", "files"))
    return found


def _entries(pack: Pack) -> dict[tuple[str, str], _WrittenEntry]:
    """Each entry by its kind and id. An outcome is an entry of its own, and so is each setting."""
    merged = merge({name: text for name, text in pack.sources.items() if name != DIGEST})
    entries = {}
    for section, nodes in {**merged.sections, "settings": merged.settings}.items():
        for name, node in nodes.items():
            fields = dict(node.data or {}) if isinstance(node.data, dict | None) else {name: node.data}
            outcomes = (fields.pop("outcomes", None) if section == "rules" else None) or {}
            entries[section.removesuffix("s"), name] = _WrittenEntry(name, fields)
            entries |= {
                ("rule", f"{name}/{it}"): _WrittenEntry(name, own or {}) for it, own in outcomes.items()
            }
    entries.pop(("setting", "format"), None)
    return entries


def _targets(old: Pack, new: Pack, arc: str | None, names: PresentNames) -> Iterator[Edit]:
    """The areas' own targets, or those in which an arc departs from them."""
    for was in old.areas.values():
        if now := new.areas.get(names.area(was.id)):
            targets = old.target(was, arc), new.target(now, arc)
            if targets[0] != targets[1] and (arc is None or targets != (was.target, now.target)):
                yield Edit("arc" if arc else "area", arc or now.id, now.id, "target", *targets)


def _affect(pack: Pack, kind: str, key: str) -> Point | None:
    rule = pack.rule(key) if kind == "rule" else None
    return rule.affect if rule and not rule.outcomes else None


def _reach(kind: str, name: str, key: str = "") -> Reach:
    key = name if kind == "setting" else key
    return "words" if key in _WORDS else "staging" if key in _STAGING else "play"


def _plain(value: Any, names: PresentNames, key: str) -> Any:
    """YAML with its numbers read, and the rules and areas that it names called as they are now."""
    if isinstance(value, dict):
        return {name: _plain(each, names, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_plain(each, names, key) for each in value]
    if (number := scalars.as_number(value)) is not None:
        return f"{number:.12g}"
    return names.key(names.area(value)) if value and key in _NAMING else value


def _shown(before: Any, after: Any) -> tuple[str | None, str | None]:
    """Both values on one line each, from a little before the place where they first differ."""
    old, new = _written(before), _written(after)
    same = next((at for at, pair in enumerate(zip_longest(old, new)) if pair[0] != pair[1]), 0)
    start = old.rfind(" ", 0, same - _LEAD_IN) + 1 if same > 2 * _LEAD_IN else 0
    return "…" * bool(start) + old[start:] or None, "…" * bool(start) + new[start:] or None


def _written(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_written(each)}" for key, each in value.items()) + "}"
    return f"[{', '.join(map(_written, value))}]" if isinstance(value, list) else str(value or "")
