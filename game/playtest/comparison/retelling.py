"""One seed's story in both versions, passage beside passage, with the words that differ marked."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from typing import NamedTuple

from game.playtest.trials.story import ToldPassage

_TOKEN = re.compile(r"[^\W\u0e00-\u0eff\u2e80-\u9fff]+\s*|.\s*", re.DOTALL)
"""A word, or one character of a script that is written without spaces."""
_ALIKE = 0.5

Marked = list[tuple[str, bool]]
"""Stretches of a text, and whether each is missing from the other version."""


class PassagePair(NamedTuple):
    """What stands at the same place in both tellings. One may have nothing there."""

    before: ToldPassage | None
    after: ToldPassage | None

    @property
    def either(self) -> ToldPassage:
        found = self.after or self.before
        assert found
        return found

    @property
    def place(self) -> str:
        return "The ending" if self.either.kind == "ending" else f"In {self.either.area}"

    @property
    def differs(self) -> bool:
        return not (self.before and self.after and self.before.text == self.after.text)

    @property
    def marked(self) -> tuple[Marked, Marked]:
        """Texts that have little in common are not marked, as nearly every word would be."""
        old, new = (_TOKEN.findall(it.text) if it else [] for it in self)
        matcher = SequenceMatcher(None, old, new, autojunk=False)
        if matcher.ratio() < _ALIKE:
            return [("".join(old), False)], [("".join(new), False)]
        parts = matcher.get_opcodes()
        return (
            [("".join(old[start:end]), tag != "equal") for tag, start, end, _, _ in parts if end > start],
            [("".join(new[start:end]), tag != "equal") for tag, _, _, start, end in parts if end > start],
        )


def side_by_side(before: Sequence[ToldPassage], after: Sequence[ToldPassage]) -> dict[str, list[PassagePair]]:
    """By area, in the new order. A deed stands beside itself whenever it is done and however it turns out."""
    partners: dict[int, int] = {}
    for fields in (4, 3, 2):  # the very same passage, then the same rule, then any of its area and kind
        free: dict[object, list[int]] = {}
        for old in sorted(set(range(len(before))) - set(partners.values())):
            free.setdefault(before[old][:fields], []).append(old)
        for new, passage in enumerate(after):
            if new not in partners and (olds := free.get(passage[:fields])):
                partners[new] = olds.pop(0)
    taken = set(partners.values())

    def dropped_after(old: int) -> list[PassagePair]:
        gone = takewhile(lambda it: it not in taken, range(old + 1, len(before)))
        return [PassagePair(before[it], None) for it in gone]

    pairs = dropped_after(-1)
    for new, passage in enumerate(after):
        pairs.append(PassagePair(before[partners[new]] if new in partners else None, passage))
        pairs += dropped_after(partners[new]) if new in partners else ()
    by_area: dict[str, list[PassagePair]] = {}
    for pair in pairs:
        by_area.setdefault(pair.either.area, []).append(pair)
    return by_area
