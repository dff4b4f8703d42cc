"""How often the advice for a miss gives a hit, followed to the letter: `python -m bench.advice`."""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random

import game
from bench import grammars
from game.authoring.sources import Texts, with_value
from game.pack.load import load_sources
from game.pack.model import Pack

_FAMILIES = grammars.crafting, grammars.stateful, grammars.counting


def _pack(seed: int) -> Pack:
    """A small grammar with a target anywhere. Some fade, some have outcomes, and some have a second area."""
    rng = Random(f"advice/{seed}")
    data = rng.choice(_FAMILIES)(rng.choice((30, 60)), False, seed)

    def point(most: int) -> list[float]:
        return [rng.randint(-most, most) / 100, rng.randint(-most, most) / 100]

    data["areas"]["workshop"] |= {"target": point(100), "tolerance": rng.choice((0.02, 0.1)), "steps": [1, 6]}
    data["drift"] = {"fade": rng.choice((0, 0, 0.15))}
    for rule in data["rules"].values() if rng.random() < 0.3 else ():
        rule["outcomes"] = {"well": {}, "ill": {"affect": point(20)}}
    if rng.random() < 0.3:
        data["items"]["bell"] = {}
        data["rules"]["ring"] = {
            "inputs": ["bell"],
            "outputs": [{"bell": {"rung": True}}],
            "affect": point(30),
        }
        data["areas"]["tower"] = {"goal": {"bell": {"rung": True}}, "target": point(100)}
    return grammars.load(data)


def trials() -> Iterator[bool]:
    """For each pack that misses, whether it hits everywhere with the fixes of one `generate` added."""
    for seed in count():
        pack = _pack(seed)
        try:
            missed = [area for area in game.generate(pack)["areas"] if not area["hit"]]
        except game.BadInputError:
            continue
        texts: Texts = pack.sources
        for fix in filter(None, (area.get("fix") for area in missed)):
            texts = with_value(texts, fix["keys"], fix["value"])
        if missed:
            yield all(area["hit"] for area in game.generate(load_sources(texts))["areas"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--packs", type=int, default=200)
    results = list(islice(trials(), parser.parse_args().packs))
    print(f"The advice gave a hit in {sum(results)} of {len(results)} packs that missed.")
    return int(sum(results) < 0.95 * len(results))


if __name__ == "__main__":
    raise SystemExit(main())
