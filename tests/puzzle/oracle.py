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


def _split(term):
    return (term, {}) if isinstance(term, str) else next(iter(term.items()))


class Oracle:
    """A thing is (item, props); a step is (rule, input ids, picks); a made thing's id is (rule, output)."""

    def __init__(self, data):
        self.data, self.rules, self.area = data, data["rules"], data["areas"]["here"]
        self.items = {"player": {"spawnable": False}, **data["items"]}
        self.goals = [_split(goal) for goal in self.area["goal"]]
        self.given = {"player": ("player", {})}
        for number, (item, props) in enumerate(map(_split, self.area["scene"])):
            self.given[number] = self.new(item, props)

    def new(self, item, props=()):
        return item, {**self.items[item].get("props", {}), **dict(props)}

    def concrete(self, kind):
        return [
            i
            for i, about in self.items.items()
            if kind in (i, about.get("isa")) and not about.get("abstract")
        ]

    def fits(self, thing, term):
        return thing[0] in self.concrete(term[0]) and all(
            thing[1].get(k, False) == v for k, v in term[1].items()
        )

    def solved(self, world):
        return any(self.fits(thing, goal) for thing in world.values() for goal in self.goals)

    def outputs(self, name, inputs):
        free = [(_split(term)[0], key) for term, key in zip(self.rules[name]["inputs"], inputs, strict=True)]
        for number, (kind, props) in enumerate(map(_split, self.rules[name]["outputs"])):
            pair = next((entry for entry in free if entry[0] == kind), None)
            if pair:
                free.remove(pair)
            yield pair[1] if pair else "player" if kind == "player" else (name, number), kind, props

    def picks(self, name, inputs):
        outputs = self.outputs(name, inputs)
        made = [self.concrete(kind) for key, kind, _ in outputs if key not in inputs and key != "player"]
        return itertools.product(*made)

    def apply(self, world, step):
        name, inputs, picked = step
        after, picked = (
            {k: thing for k, thing in world.items() if k not in inputs or k == "player"},
            iter(picked),
        )
        for key, _, props in self.outputs(name, inputs):
            item, old = world[key] if key in world else self.new(next(picked))
            after[key] = item, {**old, **props}
        return after

    def bindings(self, world, name):
        terms = map(_split, self.rules[name]["inputs"])
        options = ([key for key, thing in world.items() if self.fits(thing, term)] for term in terms)
        return [keys for keys in itertools.product(*options) if len(set(keys)) == len(keys)]

    def doubled(self, world):
        unique = [item for item, _ in world.values() if self.items[item].get("unique")]
        return len(unique) != len(set(unique))

    def allowed(self, name, names):
        clash = any(a in self.rules[b].get("excludes", ()) for o in names for a, b in ((name, o), (o, name)))
        return name not in names and not clash

    def ends(self):
        """The set of rules and the end of every legal puzzle."""
        found = set()

        def extend(spawned, world, steps):
            names = [step[0] for step in steps]
            if self.solved(world):
                if self.legal(spawned, steps):
                    found.add((frozenset(names), self.end(names)))
                return
            for name in self.rules if len(steps) < self.area["steps"][1] else ():
                if not self.allowed(name, names):
                    continue
                options = []
                for slot, term in enumerate(map(_split, self.rules[name]["inputs"])):
                    fresh = [
                        self.new(item) for item in self.concrete(term[0]) if self.items[item]["spawnable"]
                    ]
                    things = [*world.items(), *((f"{name}.{slot}", thing) for thing in fresh)]
                    options.append([entry for entry in things if self.fits(entry[1], term)])
                for chosen in itertools.product(*options):
                    inputs = tuple(key for key, _ in chosen)
                    more = {key: thing for key, thing in chosen if key not in world}
                    if len(set(inputs)) == len(inputs) and not self.doubled(self.given | spawned | more):
                        for picked in self.picks(name, inputs):
                            step = (name, inputs, picked)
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
        used = {key for _, inputs, _ in steps for key in inputs}
        idle = [thing for key, thing in self.given.items() if key not in used]
        world = initial = self.given | spawned
        if len(steps) < self.area["steps"][0] or any(thing in idle for thing in spawned.values()):
            return False
        authors, mains, needed, depths = {}, [], {len(steps) - 1}, []

        def sources(key, props):
            found = [authors[key, prop] for prop in (None, *props) if (key, prop) in authors]
            needed.update(index for index in found if mains[index] == key)
            return found

        for index, step in enumerate(steps):
            terms = map(_split, self.rules[step[0]]["inputs"])
            earlier = [i for key, (_, props) in zip(step[1], terms, strict=True) for i in sources(key, props)]
            depths.append(1 + max((depths[i] for i in earlier), default=0))
            outputs = list(self.outputs(*step[:2]))
            mains.append(outputs[0][0])
            for key, _, props in outputs:
                authors.update({(key, prop): index for prop in (*props, *([] if key in world else [None]))})
            world = self.apply(world, step)
            if self.doubled(world):
                return False
        met = [goal for goal in self.goals if self.fits(world[mains[-1]], goal)]
        if not met:
            return False
        sources(mains[-1], met[0][1])
        low, high = self.area.get("depth", (1, 99))
        return (
            len(needed) == len(steps)
            and low <= max(depths) <= high
            and not self.abridged(initial, steps, False)
        )

    def abridged(self, world, steps, skipped):
        if self.solved(world):
            return skipped or bool(steps)
        if not steps:
            return False
        (name, _, picked), rest = steps[0], steps[1:]
        return self.abridged(world, rest, True) or any(
            self.abridged(self.apply(world, (name, inputs, picked)), rest, skipped)
            for inputs in self.bindings(world, name)
        )

    def shortest_way(self, world):
        """The fewest actions of any kind that reach the goal, or None."""
        layer, length = [(world, [])], 0
        while layer:
            if any(self.solved(now) for now, _ in layer):
                return length
            moves = [
                (self.apply(now, (name, inputs, picked)), [*names, name])
                for now, names in layer
                for name in self.rules
                if self.allowed(name, names)
                for inputs in self.bindings(now, name)
                for picked in self.picks(name, inputs)
            ]
            distinct = {
                (repr(sorted(map(repr, now.values()))), frozenset(names)): (now, names)
                for now, names in moves
            }
            layer, length = [move for move in distinct.values() if not self.doubled(move[0])], length + 1
        return None
