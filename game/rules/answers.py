"""The answers that a seed draws: numbers, words and orders of things."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from game.encoding import normal
from game.pack.answer_spec import AnswerSpec
from game.pack.model import Pack
from game.pack.terms import Value
from game.streams import stream


class Solved(NamedTuple):
    """An item's answer in one run."""

    kind: Literal["number", "word", "order"]
    entry: tuple[str, ...]
    """What the player must enter: digits, letters, or the ids of items."""
    parts: tuple[Value, ...]
    """What clues can give away one at a time: the same, or the parts of a sum."""
    clues: tuple[str, ...] = ()
    """The pack's clue for the word, or for each item."""

    def accepts(self, given: tuple[str, ...]) -> bool:
        if self.kind == "order":
            return given == self.entry
        typed, right = (normal("".join(it)).strip().casefold() for it in (given, self.entry))
        return bool(typed) and (
            typed.lstrip("0") == right.lstrip("0") if self.kind == "number" else typed == right
        )

    def properties(self) -> Mapping[str, Value]:
        """As prose and cues test them."""
        whole: Value = int("".join(self.entry)) if self.kind == "number" else "".join(self.entry)
        numbered = {f"answer_{n}": part for n, part in enumerate(self.parts, 1)}
        numbered |= {f"clue_{n}": clue for n, clue in enumerate(self.clues, 1)}
        return {"answer": whole, "clue": ", ".join(self.clues), **numbered}

    def in_words(self, pack: Pack) -> str:
        if self.kind == "order":
            return ", then ".join(pack.items[item].name for item in self.entry)
        return "".join(self.entry)


def _drawn(item: str, spec: AnswerSpec, seed: int) -> Solved:
    rng = stream(seed, "answer", item)
    if spec.words:
        word = rng.choice(list(spec.words))
        return Solved("word", tuple(word), tuple(word), (spec.words[word] or word,))
    if spec.order:
        listed, length = tuple(spec.order), spec.length or len(spec.order)
        items = tuple(rng.sample(listed, length))
        while length > 1 and items == listed[:length]:  # that would look like no puzzle
            items = tuple(rng.sample(listed, length))
        return Solved("order", items, items, tuple(spec.order[it] for it in items))
    parts = [rng.randint(*bounds) for bounds in spec.sum or [(1, 9)] * (spec.digits or 0)]
    entry = str(sum(parts)) if spec.sum else "".join(map(str, parts))
    return Solved("number", tuple(entry), tuple(map(abs, parts)))


@lru_cache(maxsize=64)
def answer_of(pack: Pack, item: str, seed: int) -> Solved:
    spec = pack.items[item].answer
    assert spec is not None, item
    return _drawn(item, spec, seed)


def property_names(spec: AnswerSpec) -> set[str]:
    """All that some seed gives."""
    most = max(len(spec.sum), spec.digits or 0, spec.length or len(spec.order), *map(len, spec.words), 0)
    return {"answer", "clue", *(f"{name}_{n}" for name in ("answer", "clue") for n in range(1, most + 1))}
