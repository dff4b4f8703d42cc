"""Synthetic one-area packs whose target is the end of a real puzzle.

A `typical` target is the end of a random puzzle. An `edge` target is the end that lies furthest in a
random direction, of many random puzzles.
"""

from __future__ import annotations

import json
import math
from collections.abc import Callable
from random import Random
from typing import Any

from game.pack.load import load_sources
from game.pack.model import Pack
from game.puzzle.backtracking import ANYWHERE, SearchSpace
from game.puzzle.jobs import Job
from game.puzzle.problem import Problem
from game.puzzle.restarts import RestartSearch, rank_randomly

Data = dict[str, Any]
End = tuple[float, float]

_TIERS = 6
_RECIPES = 5
_STEPS = (4, 12)


def load(data: Data) -> Pack:
    return load_sources({"pack.yaml": json.dumps(data, indent=1)})


def crafting(size: int, edge: bool, seed: int) -> Data:
    """Context-free: six tiers of items, five recipes each, from one or two items of the next two tiers."""
    rng = Random(f"crafting/{size}/{edge}/{seed}")
    while True:
        data = _tiers(rng, size, spread=0.09)
        ends = [end for _ in range(3000) if (end := _random_tree(rng, data))]
        if ends:
            return _aim(data, ends, edge, rng)


def stateful(size: int, edge: bool, seed: int) -> Data:
    """The same tiers with bigger steps, and state of every kind that the search has to cope with."""
    return _planted(Random(f"stateful/{size}/{edge}/{seed}"), size, edge, _add_state)


def counting(size: int, edge: bool, seed: int) -> Data:
    """The same tiers with repeats, counters, counts, `unless` and a goal in two parts."""
    return _planted(Random(f"counting/{size}/{edge}/{seed}"), size, edge, _add_counting)


def _planted(rng: Random, size: int, edge: bool, add: Callable[[Random, Data, int], None]) -> Data:
    while True:
        data = _tiers(rng, size * 9 // 10, spread=0.15)
        add(rng, data, size // 10)
        pack = load(data)
        legal = RestartSearch(
            SearchSpace(Problem.first(pack, pack.areas["workshop"])), rng, ANYWHERE, rank_randomly
        )
        drawn = (Job(legal.draw(2000)).outcome() for _ in range(100 if edge else 1))
        if ends := [found.trace[-1].floats() for found in drawn if found]:
            return _aim(data, ends, edge, rng)


def _affect(rng: Random, spread: float) -> list[float]:
    return [round(rng.gauss(0, spread), 2), round(rng.gauss(0, spread), 2)]


def _tiers(rng: Random, size: int, spread: float) -> Data:
    across = max(2, (size // _RECIPES - 1) // (_TIERS - 1))
    tier_of = {"prize": 0} | {f"t{tier}_{n}": tier for tier in range(1, _TIERS + 1) for n in range(across)}
    below = [[item for item, at in tier_of.items() if 0 < at - tier <= 2] for tier in range(_TIERS)]
    items = {
        item: {"carryable": True, "spawnable": tier == _TIERS or (tier >= 2 and rng.random() < 0.4)}
        for item, tier in tier_of.items()
    }
    rules = {
        f"{item}_by_{recipe}": {
            "inputs": rng.sample(below[tier], 1 if rng.random() < 1 / 3 else 2),
            "outputs": [item],
            "affect": _affect(rng, spread),
        }
        for item, tier in tier_of.items()
        if tier < _TIERS
        for recipe in range(_RECIPES)
    }
    return {"items": items, "rules": rules, "areas": {"workshop": {"goal": "prize", "steps": list(_STEPS)}}}


def _add_state(rng: Random, data: Data, setters: int) -> None:
    """Flags, a character whom several branches change, a kind, a scarce coin, by-products and cycles."""
    items, rules = data["items"], data["rules"]
    parts = [item for item in items if item != "prize"]
    raw = [item for item in parts if items[item]["spawnable"]]
    items |= {"smith": {"unique": True, "spawnable": False}, "coin": {"unique": True, "carryable": True}}
    items |= {"tool": {"abstract": True, "carryable": True, "unique": True}}
    items |= {name: {"isa": "tool"} for name in ("hammer", "tongs")}
    data["areas"]["workshop"]["scene"] = ["smith"]
    facts = [(rng.choice(("player", "smith")), f"f{number}") for number in range(max(2, setters // 3))]
    for rule in rules.values():
        (owner, flag), roll = rng.choice(facts), rng.random()
        if roll < 0.25:
            rule["inputs"].append({owner: {flag: roll < 0.2}})
            rule["outputs"].append({owner: {flag: False}} if roll < 0.05 else owner)
        elif roll < 0.35:
            rule["inputs"].append("coin")
        elif roll < 0.45:
            rule["inputs"].append("tool")
            rule["outputs"].append("tool")
        elif roll < 0.55:
            rule["outputs"].append(rng.choice([part for part in parts if part not in rule["inputs"]]))
        elif roll < 0.6:
            rule["inputs"][0] = rng.choice([part for part in parts if part not in rule["outputs"]])
    for number in range(setters):
        owner, flag = facts[number % len(facts)]
        rules[f"set_{number}"] = {
            "inputs": [owner, rng.choice(raw)],
            "outputs": [{owner: {flag: True}}],
            "affect": _affect(rng, 0.15),
        }


def _add_counting(rng: Random, data: Data, extra: int) -> None:
    """A boiler to stoke for the goal, coins to earn and spend, and a cloak that must come off."""
    items, rules, area = data["items"], data["rules"], data["areas"]["workshop"]
    raw = [item for item in items if items[item]["spawnable"]]
    items |= {
        "boiler": {"unique": True, "spawnable": False},
        "cloak": {"carryable": True, "spawnable": False},
    }
    data["bag"] = ["cloak"]
    area |= {"scene": ["boiler"], "goal": {"all": ["prize", {"boiler": {"heat": {"at_least": 2}}}]}}
    for rule in rules.values():
        roll, rule["repeatable"] = rng.random(), rng.random() < 0.3
        if roll < 0.15:
            price = rng.randint(1, 2)
            rule["inputs"].append({"player": {"coins": {"at_least": price}}})
            rule["outputs"].append({"player": {"coins": {"add": -price}}})
        elif roll < 0.3:
            rule["unless"] = ["cloak"]
        elif roll < 0.35:
            rule["unless"] = [{"boiler": {"heat": {"at_least": 1}}}]
        elif roll < 0.45:
            rule["inputs"][-1] = {rule["inputs"][-1]: 2}
    for number in range(extra):
        inputs, output = [
            ([{"boiler": {"heat": {"at_most": 2}}}, rng.choice(raw)], {"boiler": {"heat": {"add": 1}}}),
            ([rng.choice(raw)], {"player": {"coins": {"add": rng.randint(1, 2)}}}),
            ([rng.choice(raw), "cloak"], "player"),
        ][number % 3]
        affect = _affect(rng, 0.15)
        rules[f"more_{number}"] = {
            "inputs": inputs,
            "outputs": [output],
            "affect": affect,
            "repeatable": True,
        }


def _random_tree(rng: Random, data: Data) -> End | None:
    """The end of a random crafting tree, unless it is too small or large, or could touch the border."""
    used: dict[str, list[float]] = {}
    todo = ["prize"]
    for item in todo:
        name = f"{item}_by_{rng.randrange(_RECIPES)}"
        if name in data["rules"] and not (data["items"][item]["spawnable"] and rng.random() < 0.5):
            if name in used or len(used) == _STEPS[1]:
                return None
            used[name] = data["rules"][name]["affect"]
            todo += data["rules"][name]["inputs"]
    valences, arousals = zip(*used.values(), strict=True)
    swing = max((sum(map(abs, axis)) + abs(sum(axis))) / 2 for axis in (valences, arousals))
    return (sum(valences), sum(arousals)) if len(used) >= _STEPS[0] and swing < 1 else None


def _aim(data: Data, ends: list[End], edge: bool, rng: Random) -> Data:
    angle = rng.random() * math.tau
    end = max(ends, key=lambda at: at[0] * math.cos(angle) + at[1] * math.sin(angle)) if edge else ends[0]
    data["areas"]["workshop"] |= {"target": [round(value, 2) for value in end], "tolerance": 0.03}
    return data
