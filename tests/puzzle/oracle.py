"""Small random packs, and brute force over the definition of a legal puzzle, apart from the engine."""

import itertools
import json
import math

from game.pack.load import load_sources


def pack_of(data):
    return load_sources({"pack.yaml": json.dumps(data, indent=1)})


def random_pack(rng):
    """Kinds, flags, by-products, cycles, unique and scarce things, and steps big enough to hit the border."""
    names = [f"i{number}" for number in range(rng.randint(3, 5))]
    items = {"kind": {"abstract": True}}
    for name in names:
        items[name] = {
            "spawnable": rng.random() < 0.5,
            "unique": rng.random() < 0.3,
            "carryable": rng.random() < 0.5,
        }
        if name == "i1" or rng.random() < 0.25:
            items[name]["isa"] = "kind"
        if rng.random() < 0.2:
            items[name]["props"] = {"p": True}
    items["i0"]["spawnable"] = rng.random() < 0.3

    def term(kind, chance):
        props = {name: rng.random() < 0.75 for name in "pq" if rng.random() < chance}
        return {kind: props} if props else kind

    kinds = [*names[1:], *names[1:], "i0", "kind", "player"]
    goals = [term("i0", 0.4), *([term("i1", 0.9)] if rng.random() < 0.15 else [])]
    wanted, rules = [*goals, *goals], {}
    for number in range(rng.randint(4, 7)):
        main = _split(rng.choice(wanted))  # most rules give something that is asked for
        taken = [rng.choice(kinds) for _ in range(rng.choice((1, 1, 2)))]
        changes = main[1] and rng.random() < 0.75
        taken = list(dict.fromkeys([*taken, main[0]])) if changes or "player" in taken else taken
        others = [kind for kind in taken if kind != main[0] and rng.random() < 0.5]
        others += [
            kind for kind in [rng.choice(kinds)] if rng.random() < 0.3 and kind not in (*taken, main[0])
        ]
        props = dict([rng.choice(list(main[1].items()))]) if changes else main[1]
        outputs = [{main[0]: props} if props else main[0], *(term(kind, 0.3) for kind in others)]
        if rng.random() < 0.15:
            rng.shuffle(outputs)
        rules[f"r{number}"] = {
            "inputs": [term(kind, 0.6 if kind == "player" else 0.2) for kind in taken],
            "outputs": outputs,
            "affect": [rng.randint(-7, 7) / 10, rng.randint(-7, 7) / 10],
        }
        wanted += [
            needed
            for needed in rules[f"r{number}"]["inputs"]
            if _split(needed)[1] or not items.get(_split(needed)[0], {}).get("spawnable", True)
        ]
        if number and rng.random() < 0.1:
            rules[f"r{number}"]["excludes"] = [f"r{rng.randrange(number)}"]
    area = {
        "goal": goals,
        "target": [rng.randint(-10, 10) / 10, rng.randint(-10, 10) / 10],
        "tolerance": rng.choice((0.05, 0.25)),
        "steps": [rng.choice((1, 1, 2, 2)), 5],
        "scene": [term(name, 0.15) for name in names if rng.random() < 0.3],
    }
    if rng.random() < 0.15:
        area["depth"] = sorted((rng.randint(1, 3), rng.randint(1, 3)))
    start = [rng.choice((0, 0.7, -0.9)), rng.choice((0, 0.8, -0.6))]
    return {"start": start, "items": items, "rules": rules, "areas": {"here": area}}


def counting_pack(rng):
    """A random pack that also has repeats, counters, comparisons, counts, `unless` and goals in parts."""
    data = random_pack(rng)
    items, rules, area = data["items"], data["rules"], data["areas"]["here"]
    names = [name for name in items if name != "kind"]
    owner = rng.choice(["player", *names[1:]])
    for name in list(rules)[4:]:
        del rules[name]
    area["steps"][1] = 4
    area["scene"] += [owner] * (owner != "player" and all(_split(it)[0] != owner for it in area["scene"]))

    def test():
        bound = rng.randint(0, 2)
        return rng.choice([{"at_least": bound + 1}] * 3 + [{"at_most": bound}, {"not": bound}, bound + 1])

    def with_n(terms, value):
        at = next((at for at, term in enumerate(terms) if _split(term)[0] == owner), len(terms))
        terms[at : at + 1] = [{owner: {**_split([*terms, owner][at])[1], "n": value}}]

    for number in range(rng.randint(1, 2)):
        rules[f"c{number}"] = {
            "inputs": list(dict.fromkeys([owner, *rng.sample(names, rng.randint(0, 1))])),
            "outputs": [{owner: {"n": rng.choice([{"add": 1}, {"add": 1}, {"add": 2}, {"add": -1}, 1])}}],
            "affect": [rng.randint(-5, 5) / 10, rng.randint(-5, 5) / 10],
        }
    for name, rule in rules.items():
        rule["repeatable"] = rng.random() < (0.7 if name[0] == "c" else 0.2)
        if rng.random() < (0.2 if name[0] == "c" else 0.45):
            with_n(rule["inputs"], test())
            rule["outputs"] += [owner] * all(_split(it)[0] != owner for it in rule["outputs"])
        if rng.random() < 0.15 and any(_split(it)[0] == owner for it in rule["inputs"]):
            with_n(rule["outputs"], {"add": rng.choice((1, -1))})
        if rng.random() < 0.3:
            rule["unless"] = [
                rng.choice([*names, "kind", {rng.choice(names): {"p": True}}, {owner: {"n": test()}}])
            ]
        if rng.random() < 0.1 and (last := rule["inputs"][-1]) in names:
            rule["inputs"][-1] = {last: 2}
    data["bag"] = [
        name
        for name in names[1:]
        if items[name]["carryable"] and not items[name]["spawnable"] and not items[name]["unique"]
        if rng.random() < 0.6
    ]
    if rng.random() < 0.35:
        other = rng.choice([rng.choice(list(rules.values()))["outputs"][0], area["goal"][0]])
        other = {owner: {"n": test()}} if "n" in _split(other)[1] else other
        area["goal"] = {"all": [area["goal"][0], other]}
    return data


def _split(term):
    return (term, {}) if isinstance(term, str) else next(iter(term.items()))


def _terms(written):
    """Each term as (kind, props), as many times as its count."""
    pairs = map(_split, written)
    return [
        it
        for kind, props in pairs
        for it in ([(kind, {})] * props if type(props) is int else [(kind, props)])
    ]


def _passes(value, test):
    if not isinstance(test, dict):
        return value == test
    return test.get("at_least", -99) <= value <= test.get("at_most", 99) and value != test.get("not")


def _set(props, effects):
    return props | {k: props.get(k, 0) + v["add"] if isinstance(v, dict) else v for k, v in effects.items()}


class Oracle:
    """A thing is (item, props, whether it has been handled).

    A step is (rule, input ids, picks, number), and a made thing's id is (that number, output).
    """

    def __init__(self, data):
        self.data, self.rules, self.area = data, data["rules"], data["areas"]["here"]
        self.items = {"player": {"spawnable": False}, **data["items"]}
        self.inputs = {name: _terms(rule["inputs"]) for name, rule in self.rules.items()}
        goal = self.area["goal"]
        self.goals = [_terms(goal["all"])] if isinstance(goal, dict) else [[it] for it in _terms(goal)]
        self.given = {"player": ("player", {}, False)}
        for number, (item, props) in enumerate(map(_split, self.area["scene"])):
            self.given[number] = self.new(item, props)
        for number, item in enumerate(data.get("bag", ())):
            self.given[f"bag{number}"] = *self.new(item)[:2], True

    def new(self, item, props=None):
        return item, _set(self.items[item].get("props", {}), props or {}), False

    def concrete(self, kind):
        return [
            i
            for i, about in self.items.items()
            if kind in (i, about.get("isa")) and not about.get("abstract")
        ]

    def fits(self, thing, term):
        return thing[0] in self.concrete(term[0]) and all(
            _passes(thing[1].get(k, False), v) for k, v in term[1].items()
        )

    def meets(self, world, goal):
        return all(
            sum(self.fits(thing, term) for thing in world.values()) >= goal.count(term) for term in goal
        )

    def solved(self, world):
        return any(self.meets(world, goal) for goal in self.goals)

    def blocked(self, world, name, inputs, dropping=False):
        return any(
            self.fits(thing, term)
            for term in _terms(self.rules[name].get("unless", ()))
            for key, thing in world.items()
            if not self.items[thing[0]].get("carryable") or key in inputs[1:] or (thing[2] and not dropping)
        )

    def outputs(self, name, inputs, number=0):
        free = [(term[0], key) for term, key in zip(self.inputs[name], inputs, strict=True)]
        for output, (kind, props) in enumerate(_terms(self.rules[name]["outputs"])):
            pair = next((entry for entry in free if entry[0] == kind), None)
            if pair:
                free.remove(pair)
            yield pair[1] if pair else "player" if kind == "player" else (number, output), kind, props

    def picks(self, name, inputs):
        outputs = self.outputs(name, inputs, -1)
        made = [self.concrete(kind) for key, kind, _ in outputs if key not in inputs and key != "player"]
        return itertools.product(*made)

    def apply(self, world, step):
        name, inputs, picked, number = step
        after, picked = (
            {k: thing for k, thing in world.items() if k not in inputs or k == "player"},
            iter(picked),
        )
        for key, _, props in self.outputs(name, inputs, number):
            item, old, _ = world[key] if key in world else self.new(next(picked))
            after[key] = item, _set(old, props), True
        return after

    def bindings(self, world, name, dropping=False):
        options = (
            [key for key, thing in world.items() if self.fits(thing, term)] for term in self.inputs[name]
        )
        distinct = (keys for keys in itertools.product(*options) if len(set(keys)) == len(keys))
        return [keys for keys in distinct if not self.blocked(world, name, keys, dropping)]

    def doubled(self, world):
        unique = [item for item, *_ in world.values() if self.items[item].get("unique")]
        return len(unique) != len(set(unique))

    def allowed(self, name, names):
        clash = any(a in self.rules[b].get("excludes", ()) for o in names for a, b in ((name, o), (o, name)))
        return (name not in names or self.rules[name].get("repeatable")) and not clash

    def spawnable(self, term):
        fresh = [self.new(item) for item in self.concrete(term[0]) if self.items[item]["spawnable"]]
        return [it for it in fresh if not any(self.fits(it, part) for goal in self.goals for part in goal)]

    def ends(self):
        """The rules, in order of name, and the end of every legal puzzle."""
        found = set()

        def extend(spawned, world, steps):
            names = [step[0] for step in steps]
            if self.solved(world):
                if self.legal(spawned, steps):
                    found.add((tuple(sorted(names)), self.end(names)))
                return
            for name in self.rules if len(steps) < self.area["steps"][1] else ():
                if not self.allowed(name, names):
                    continue
                options = []
                for slot, term in enumerate(self.inputs[name]):
                    things = [*world.items(), *((f"{len(steps)}.{slot}", it) for it in self.spawnable(term))]
                    options.append([entry for entry in things if self.fits(entry[1], term)])
                for chosen in itertools.product(*options):
                    inputs = tuple(key for key, _ in chosen)
                    more = {key: thing for key, thing in chosen if key not in world}
                    if len(set(inputs)) < len(inputs) or self.blocked(world | more, name, inputs):
                        continue
                    for picked in (
                        () if self.doubled(self.given | spawned | more) else self.picks(name, inputs)
                    ):
                        step = (name, inputs, picked, len(steps))
                        extend(spawned | more, self.apply(world | more, step), [*steps, step])

        extend({}, self.given, [])
        return found

    def end(self, names):
        point = self.data["start"]
        for name in names:
            point = [
                round(max(-1, min(1, a + b)), 6)
                for a, b in zip(point, self.rules[name]["affect"], strict=True)
            ]
        return tuple(point)

    def miss(self, end):
        return math.dist(end, self.area["target"])

    def legal(self, spawned, steps):
        if not steps:
            return self.solved(self.given)
        used = {key for step in steps for key in step[1]}
        idle = [thing for key, thing in self.given.items() if key not in used]
        world = initial = self.given | spawned
        if len(steps) < self.area["steps"][0] or any(thing in idle for thing in spawned.values()):
            return False
        authors, mains, needed, depths, touches = {}, [], set(), [], []

        def sources(key, props):
            return [index for prop in (None, *props) for index in authors.get((key, prop), ())]

        def main_sources(key, props):
            return [index for index in sources(key, props) if mains[index] == key]

        for index, step in enumerate(steps):
            name, inputs = step[:2]
            if self.blocked(world, name, inputs):
                return False
            bound = [(key, props) for key, (_, props) in zip(inputs, self.inputs[name], strict=True)]
            cleared = [
                at
                for kind, props in _terms(self.rules[name].get("unless", ()))
                for at, item, changed in touches
                if item in self.concrete(kind) and (changed is None or changed.keys() & props.keys())
            ]
            needed.update(cleared, *itertools.starmap(main_sources, bound))
            earlier = [*cleared, *itertools.chain(*itertools.starmap(sources, bound))]
            depths.append(1 + max((depths[i] for i in earlier), default=0))
            outputs, after = list(self.outputs(name, inputs, index)), self.apply(world, step)
            mains.append(outputs[0][0])
            touches += [(index, world[key][0], None) for key in inputs if key not in after]
            touches += [(index, world[key][0], props) for key, _, props in outputs if key in world]
            for key, _, props in outputs:
                for prop, effect in (*props.items(), *([] if key in world else [(None, None)])):
                    authors[key, prop] = [*authors.get((key, prop), []) * isinstance(effect, dict), index]
            world = after
            if self.doubled(world):
                return False

        def for_goal(goal):
            for term in goal:
                keys = [key for key, thing in world.items() if self.fits(thing, term)]
                keys.sort(
                    key=lambda key: [max(it(key, term[1]), default=-1) for it in (sources, main_sources)]
                )
                yield from (
                    index for key in keys[-goal.count(term) :] for index in main_sources(key, term[1])
                )

        low, high = self.area.get("depth", (1, 99))
        return (
            any(len({*needed, *for_goal(it)}) == len(steps) for it in self.goals if self.meets(world, it))
            and low <= max(depths) <= high
            and not self.abridged(initial, steps, False)
        )

    def abridged(self, world, steps, skipped):
        if self.solved(world):
            return skipped or bool(steps)
        if not steps:
            return False
        (name, _, picked, number), rest = steps[0], steps[1:]
        return self.abridged(world, rest, True) or any(
            self.abridged(self.apply(world, (name, inputs, picked, number)), rest, skipped)
            for inputs in self.bindings(world, name)
        )

    def shortest_way(self, world, most=99):
        """The fewest actions of any kind that reach the goal, or None if `most` do not. Dropping is free."""
        layer, length = [(world, [])], 0
        while layer:
            if any(self.solved(now) for now, _ in layer):
                return length
            moves = [
                (self.apply(now, (name, inputs, picked, length)), [*names, name])
                for now, names in (layer if length < most else ())
                for name in self.rules
                if self.allowed(name, names)
                for inputs in self.bindings(now, name, dropping=True)
                for picked in self.picks(name, inputs)
            ]
            distinct = {
                (repr(sorted(map(repr, now.values()))), frozenset(names)): (now, names)
                for now, names in moves
            }
            layer, length = [move for move in distinct.values() if not self.doubled(move[0])], length + 1
        return None
