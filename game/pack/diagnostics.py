"""What is wrong with a pack, and where."""

import difflib
from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.files import BadInputError
from game.pack.terms import SourceLocation

_LONGEST_QUOTE = 60
_COMPARISONS = 30_000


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


class Speller:
    """Suggests the nearest known name. Its work is bounded, as a huge pack may have a typo on every line."""

    def __init__(self) -> None:
        self._left = _COMPARISONS
        self._advice: dict[tuple[str, str], str] = {}

    def unknown(self, what: str, name: str, known: Collection[str]) -> str:
        if (what, name) not in self._advice:
            self._advice[what, name] = self._advise(what, name, known)
        return f"unknown {what} '{shown(name)}'; {self._advice[what, name]}"

    def _advise(self, what: str, name: str, known: Collection[str]) -> str:
        if not known:
            return f"the pack has no {what}s yet"
        if self._left <= 0:
            return "check its spelling"
        self._left -= len(known)
        folded = {other[:_LONGEST_QUOTE].casefold(): other for other in known}
        typed = name[:_LONGEST_QUOTE].casefold()
        if close := difflib.get_close_matches(typed, folded, 1):
            return f"did you mean '{shown(folded[close[0]])}'?"
        nearest = difflib.get_close_matches(typed, folded, 1, 0)[0]
        return f"the nearest known {what} is '{shown(folded[nearest])}'"
