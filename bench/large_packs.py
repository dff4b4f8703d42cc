"""Packs for measuring growth. They use only released keys, so the first release loads them too."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import count, cycle
from pathlib import Path
from typing import Any

import yaml

Data = dict[str, Any]

_NOT_IDS = ("barrier", "exit_barrier", "scenery", "sprite", "name", "weather")
"""Keys whose values may be spelt like an id."""


def write_repeated(demo: Path, areas: int, folder: Path) -> Path:
    """The released demo, played again and again under new ids until it has so many areas."""
    files = {path.name: yaml.safe_load(path.read_text()) for path in sorted(demo.glob("*.yaml"))}
    story, land = files.pop("00_story.yaml"), files.pop("09_land.yaml")
    files["07_story.yaml"] = {"items": {"fawn": story["items"].pop("fawn")}, "rules": story.pop("rules")}
    places = [name for data in files.values() for name in data.get("areas", ())]
    ids = {name for data in files.values() for entries in data.values() for name in entries}
    played = [(lap, place) for (lap, place), _ in zip(_laps(places), range(areas), strict=False)]
    story["ending"] = story["ending"][-1]
    story["arcs"] = {
        arc: {f"{place}_{lap}": targets[place] for lap, place in played}
        for arc, targets in story["arcs"].items()
    }
    written = {"00_story.yaml": story | land}
    for lap in {lap for lap, _ in played}:
        here = {place for each, place in played if each == lap}
        for name, data in files.items():
            written[f"{lap:02}_{name}"] = _renamed(_only_in(here, data), ids, lap)
    folder.mkdir(parents=True)
    for name, data in written.items():
        (folder / name).write_text(yaml.safe_dump(data, sort_keys=False, default_flow_style=None))
    return folder


def _laps(places: list[str]) -> Iterator[tuple[int, str]]:
    return ((1 + index // len(places), place) for index, place in zip(count(), cycle(places)))


def _only_in(places: Collection[str], data: Data) -> Data:
    """A file with its rules kept to these places, and its items still drawn as they were."""
    rules = {
        name: rule | {"areas": areas}
        for name, rule in data.get("rules", {}).items()
        if (areas := [place for place in rule.get("areas", sorted(places)) if place in places])
    }
    items = {name: {"sprite": name, **item} for name, item in data.get("items", {}).items()}
    played = data if set(data.get("areas", ())) <= set(places) else {}
    return played | {"items": items, "rules": rules}


def _renamed(data: Any, ids: Collection[str], lap: int, parent: str = "") -> Any:
    if isinstance(data, list):
        return [_renamed(each, ids, lap) for each in data]
    if isinstance(data, dict) and parent == "player":  # or one lap's flags would hold in the next
        return {f"{flag}_{lap}": value for flag, value in data.items()}
    if isinstance(data, dict):
        return {
            _renamed(key, ids, lap): value if key in _NOT_IDS else _renamed(value, ids, lap, key)
            for key, value in data.items()
        }
    if not isinstance(data, str):
        return data
    if data in ids:
        return f"{data}_{lap}"
    return re.sub(r"(?<={)\w+", lambda word: f"{word[0]}_{lap}" if word[0] in ids else word[0], data)


def write_long_game(folder: Path) -> Path:
    """One area in which a bell can be rung for ever."""
    rules = {"ring": {"inputs": ["bell"], "outputs": ["bell"], "repeatable": True, "affect": [0.001, 0]}}
    rules["leave"] = {"inputs": ["bell", "pebble0"], "outputs": [{"bell": {"cracked": True}}]}
    pebbles = {f"pebble{number}": {"carryable": True} for number in range(8)}
    area = {"goal": {"bell": {"cracked": True}}, "scene": ["bell", *pebbles]}
    pack = {"items": {"bell": {}, **pebbles}, "rules": rules, "areas": {"belfry": area}}
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text(yaml.safe_dump(pack))
    return folder
