"""Random stories that fork, join and go back, and whose areas need things that only earlier ones have."""

from game.pack.routes import AreaExit, Routes


def random_story(rng):
    """Every route can be finished, by a player who brings along what is needed."""
    names = [f"a{number}" for number in range(rng.randint(3, 6))]
    leads = {name: set() for name in names}
    for at, name in enumerate(names[1:], 1):
        for earlier in rng.sample(names[max(0, at - 2) : at], rng.choice((1, 1, min(at, 2)))):
            leads[earlier].add(name)
    routes = Routes({name: [AreaExit(to) for to in ends] for name, ends in leads.items()})
    items, rules, areas = {"friend": {"remembers": True}}, {}, {}

    def rule(name, area, inputs, outputs, **more):
        affect = [rng.randint(-3, 3) / 10, rng.randint(-3, 3) / 10]
        rules[name] = {"areas": [area], "inputs": inputs, "outputs": outputs, "affect": affect, **more}

    def fixture(name, area, **more):
        items[name] = {"spawnable": False, **more}
        areas[area]["scene"].append(name)
        return name

    for name in names:
        areas[name] = {"goal": {f"{name}_end": {"done": True}}, "scene": [], "exits": []}
        passed = [set(route) for route in routes.between(names[0], name)]
        always = sorted(set.intersection(*passed) - {name})
        if always and rng.random() < 0.25:
            areas[name]["place"] = rng.choice(always)
        inputs, outputs = [fixture(f"{name}_end", name)], [areas[name]["goal"]]
        for need in (
            rng.sample(["lying", "given", "flag", "count", "friend"], rng.randint(0, 2)) if always else ()
        ):
            source, thing = rng.choice(always), f"{name}_{need}"
            if need == "lying":
                inputs.append({fixture(thing, source, carryable=True): 2})
                areas[source]["scene"].append(thing)
            elif need == "given":
                items[thing] = {"spawnable": False, "carryable": True}
                rule(thing, source, [giver := fixture(f"{thing}_giver", source)], [thing, giver])
                inputs.append(thing)
            elif need == "friend":
                for area in (source, name):
                    areas[area]["scene"] += ["friend"] * ("friend" not in areas[area]["scene"])
                rule(thing, source, ["friend"], [{"friend": {thing: True}}])
                inputs.append({"friend": {thing: True}})
                outputs.append("friend")
            elif not any("player" in term for term in inputs if isinstance(term, dict)):
                effect, test = (True, True) if need == "flag" else ({"add": 1}, {"at_least": 2})
                rule(
                    thing,
                    source,
                    [fixture(thing, source)],
                    [{"player": {thing: effect}}, thing],
                    repeatable=True,
                )
                inputs.append({"player": {thing: test}})
        rule(f"{name}_finish", name, inputs, outputs)
        for to in sorted(leads[name]):
            areas[name]["exits"].append(way := {"to": to})
            if rng.random() < 0.3:
                way["when"] = [fixture(f"{name}_pass_{to}", name, carryable=True)]
            elif rng.random() < 0.3:
                way["when"] = [{fixture(lever := f"{name}_lever_{to}", name): {"pulled": True}}]
                rule(lever, name, [lever], way["when"])
    areas[names[-1]]["scene"] += ["friend"] * ("friend" not in areas[names[-1]]["scene"])
    return {"items": items, "rules": rules, "areas": areas}
