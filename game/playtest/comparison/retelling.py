"""One seed's story in both versions, passage beside passage, with the words that differ marked."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from game.playtest.trials.story import Passage

_TOKEN = re.compile(r"[^\W\u0e00-\u0eff\u2e80-\u9fff]+\s*|.\s*", re.DOTALL)
"""A word, or one character of a script that is written without spaces."""
_ALIKE = 0.5

Marked = list[tuple[str, bool]]
"""Stretches of a text, and whether each is missing from the other version."""


class PassagePair(NamedTuple):
    """What stands at the same place in both tellings. One may have nothing there."""

    before: Passage | None
    after: Passage | None

    @property
    def either(self) -> Passage:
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


def side_by_side(before: Sequence[Passage], after: Sequence[Passage]) -> Iterator[PassagePair]:
    """Passages are matched by what they tell of, so that a deed stands beside itself however it turns out."""

    def subjects(passages: Sequence[Passage]) -> list[tuple[str, ...]]:
        return [(it.area, it.kind, it.rule or (it.text if it.kind == "talk" else "")) for it in passages]

    for _, start, end, first, last in SequenceMatcher(
        None, subjects(before), subjects(after), False
    ).get_opcodes():
        old, new = before[start:end], after[first:last]
        for area in dict.fromkeys(it.area for it in (*old, *new)):
            sides = ([it for it in side if it.area == area] for side in (old, new))
            yield from (PassagePair(*pair) for pair in zip_longest(*sides))
