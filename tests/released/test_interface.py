"""A program written against a released version's Python names keeps working."""

import enum
import importlib
import inspect
import json
from collections.abc import Mapping
from pathlib import Path

import pytest

from game.files import ASSETS, DEMO, ENDLESS
from game.pack.load import PackError, load_pack, load_sources
from game.playtest.bots import play_out
from game.playtest.personas import PERSONAS
from game.puzzle.search import plan_run
from game.sim.run import Run
from game.storage.session import Session

INTERFACE = Path(__file__).with_name("interface.json")


def returned():
    """Objects that the released functions give, by the names that the paths in interface.json start with."""
    demo, locked = load_pack(DEMO), load_pack(ASSETS / "examples" / "dry_well")
    runs = [Run(demo, seed=7), Run(locked, seed=3), Run(load_pack(ENDLESS), seed=4, endless=True)]
    for run in runs:
        play_out(run, PERSONAS["reckless"](7), 2400)
    with pytest.raises(PackError) as refusal:
        load_sources({"pack.yaml": "areas: 3"})
    return {
        "pack": [run.pack for run in runs],
        "error": [refusal.value],
        "planned": [next(plan_run(demo, seed=1))],
        "run": runs,
        "snapshot": [runs[0].snapshot()],
        "offer": [runs[0].offers(key) for key in runs[0].positions],
        "character": [list(runs[0].minds.values())],
        "session": [Session(demo)],
        "bot": [make(1) for make in PERSONAS.values()],
    }


def unpacked(values):
    for value in values:
        if type(value).__module__.startswith("game."):
            yield value
        elif isinstance(value, Mapping | list | tuple | frozenset):
            yield from unpacked(value.values() if isinstance(value, Mapping) else value)


def parameters(value):
    """Each as its name, after a * if it is given only by name, and before an = if it is optional."""
    code = value.__init__ if inspect.isclass(value) else value
    if not (inspect.isfunction(code) or inspect.ismethod(code)):
        return []
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(value).parameters.values()
    ]


def offers(owner, name, released):
    if not hasattr(owner, name):
        return False
    if isinstance(
        getattr(owner, name), enum.EnumType
    ):  # its parameters are Python's own, and vary by version
        return True
    now = parameters(getattr(owner, name))
    added = [each for each in now if each not in released]
    in_order = [each for each in released if each[0] != "*"]
    return (
        now[: len(in_order)] == in_order and {*released} <= {*now} and all(each[-1] == "=" for each in added)
    )


def test_names_and_parameters():
    lost = []
    for path, members in json.loads(INTERFACE.read_text())["names"].items():
        module, _, inner = path.partition(":")
        owner = importlib.import_module(module)
        owner = getattr(owner, inner) if inner else owner
        lost += [f"{path}.{name}" for name, released in members.items() if not offers(owner, name, released)]
    assert lost == []


def test_attributes_of_what_is_returned():
    roots, lost = returned(), []
    for path, members in json.loads(INTERFACE.read_text())["returned"].items():
        root, *steps = path.split(".")
        found = list(unpacked(roots[root]))
        for step in steps:
            found = list(unpacked(getattr(each, step, None) for each in found))
        for name, released in members.items():
            if not any(offers(each, name, released) for each in found):
                lost.append(f"{path}.{name}")
    assert lost == []
