"""What is wrong with a pack, and where."""

import difflib
from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.files import BadInputError
from game.pack.terms import SourceLocation

_LONGEST_QUOTE = 60
_COMPARISONS = 30_000
_LISTED = 50
_ALSO_CALLED = {
    "talk": "dialogue dialog says speech lines conversation",
    "description": "desc look examine",
    "props": "properties state attributes flags",
    "isa": "is_a type kind parent extends",
    "carryable": "portable pickup takeable",
    "sprite": "image picture icon art",
    "inputs": "requires needs preconditions",
    "outputs": "gives effects produces result results",
    "affect": "effect emotion mood delta",
    "text": "message narration",
    "action": "verb label",
    "target": "emotion mood feeling",
    "scene": "items things objects contents",
    "when": "if condition",
    "title": "name",
    "name": "title",
    "bag": "inventory",
    "items": "things objects characters",
    "rules": "actions",
    "areas": "rooms levels places locations",
}
"""For a key, what a newcomer may try in its place."""


class Diagnostic(NamedTuple):
    """One error in a pack, and where it is."""

    place: SourceLocation
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class PackError(BadInputError):
    """Everything that is wrong with a pack, in the order of its files and lines."""

    def __init__(self, problems: Iterable[Diagnostic]) -> None:
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.place))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def pack_error(place: SourceLocation, message: str) -> PackError:
    return PackError([Diagnostic(place, message)])


def shown(text: object) -> str:
    """A designer's text, made safe for one line of a message."""
    whole = str(text)
    short = whole if len(whole) <= _LONGEST_QUOTE else whole[:_LONGEST_QUOTE] + "..."
    return "".join(sign if sign.isprintable() else repr(sign)[1:-1] for sign in short)


def nearest(typed: str, known: Collection[str]) -> str | None:
    """The known name that `typed` is likely a slip for: a near spelling, or a longer or shorter form."""
    folded = {other[:_LONGEST_QUOTE].casefold(): other for other in known}
    typed = typed[:_LONGEST_QUOTE].casefold()
    for other in difflib.get_close_matches(typed, folded, 3, 0.5):
        likeness = difflib.SequenceMatcher(None, typed, other).ratio()
        short, long = sorted((typed, other), key=len)
        one_slip = likeness >= 0.6 and len(long) <= 5 and len(short) == len(long)
        if likeness >= 0.74 or one_slip or (len(short) > 2 and short in long):
            return folded[other]
    return None


class Speller:
    """Suggests a name that was meant. Its work is bounded, as a huge pack may have a typo on every line."""

    def __init__(self) -> None:
        self._left = _COMPARISONS
        self._advice: dict[tuple[str, str, int], str] = {}

    def unknown(self, what: str, name: str, known: Collection[str]) -> str:
        if (key := (what, name, len(known))) not in self._advice:
            self._advice[key] = self._advise(what, name, known)
        return f"unknown {what} '{shown(name)}'; {self._advice[key]}"

    def _advise(self, what: str, name: str, known: Collection[str]) -> str:
        if not known:
            return f"the pack has no {what}s yet"
        if self._left <= 0:
            return "check its spelling"
        self._left -= len(known)
        meant = (
            key for key, words in _ALSO_CALLED.items() if key in known and name.casefold() in words.split()
        )
        if close := next(meant, None) if what == "key" else None:
            return f"did you mean '{close}'?"
        if close := nearest(name, known):
            return f"did you mean '{shown(close)}'?"
        if len(known) > _LISTED:
            return f"no {what} has a name like it"
        return f"the known {what}s are {', '.join(map(shown, known))}"
