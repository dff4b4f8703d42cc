"""Participants' codes, and the condition and seed that each one gets."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from game.streams import stream

MOST_CODES = 10_000
_SIGNS = "BCDFGHJKMNPQRSTVWXZ23456789"
"""No vowels, so that no code is a word or a date, and nothing that looks like 0 or 1."""


def pilot_code(condition: str) -> str:
    return f"pilot-{condition}"


class Assignment(NamedTuple):
    """What the holder of one code plays."""

    code: str
    condition: str
    seed: int


def plain(code: str) -> str:
    """A code as it is compared: without case, spaces or dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code).casefold()))


def made_codes(count: int, shuffle: int) -> list[str]:
    """Asking for more keeps the earlier ones. They are so sparse that a slip gives no other code."""
    chance, codes = stream(shuffle, "codes"), dict[str, None]()
    while len(codes) < count:
        signs = "".join(chance.choice(_SIGNS) for _ in range(6))
        if signs[0].isalpha():
            codes[f"{signs[:3]}-{signs[3:]}"] = None
    return list(codes)


def assigned(
    codes: Sequence[str], conditions: Sequence[str], shuffle: int, seeds: Sequence[int]
) -> list[Assignment]:
    """Permuted blocks: each has every condition once, in a random order, and all on one seed."""
    found = []
    for block, first in enumerate(range(0, len(codes), len(conditions))):
        chance = stream(shuffle, "block", block)
        order = chance.sample(conditions, len(conditions))
        seed = seeds[block % len(seeds)] if seeds else chance.randrange(1, 1_000_000)
        found += [
            Assignment(codes[first + at], it, seed) for at, it in enumerate(order[: len(codes) - first])
        ]
    return found
