"""Warnings about `{names}` in prose that the player would see unfilled, or filled wrongly."""

import difflib
from collections.abc import Collection, Iterator

from game.lint.findings import Finding, quoted
from game.lint.references import References
from game.minds.appraisal import MOOD
from game.pack.terms import DEAREST
from game.rules.answers import property_names
from game.rules.text import PLACEHOLDER

_SUGGESTIONS = 50  # each compares a name with every item
_NEAR = 0.75
_FEELING_PROPS = (MOOD, "emotion", "regard")


def placeholder_warnings(refs: References) -> Iterator[Finding]:
    """Warn of unknown names in braces. Braces may be meant as typed, so only if near a known name."""
    pack, left = refs.pack, _SUGGESTIONS
    for text in refs.texts:
        for typed in dict.fromkeys(name for line in text.prose for name in PLACEHOLDER.findall(line.say)):
            if typed in pack.items or typed.startswith("{") or typed in text.names:
                continue
            kind, _, prop = typed.rpartition(".")
            said = f"{quoted(text.owner)} says {quoted('{' + typed + '}')}"
            if kind in pack.items:
                if prop not in (known := _properties(refs, kind)):
                    guess = _nearest(prop, known)
                    fix = f"did you mean {quoted(guess)}?" if guess else "set it in a rule or in `props`"
                    fault = f"nothing sets {quoted(prop)}, so it reads 'false'"
                    yield Finding(text.place, "unknown-name", f"{said}, but {fault}; {fix}")
            elif (left := left - 1) >= 0:
                names = [*pack.items, *text.names]
                if guess := _nearest(kind or typed, names):
                    fault = f"which names no item and is shown as typed; did you mean {quoted(guess)}?"
                    yield Finding(text.place, "unknown-name", f"{said}, {fault}")


def _properties(refs: References, kind: str) -> set[str]:
    pack = refs.pack
    items = [kind, *pack.concrete[kind]]
    known = {name for item in items for name in refs.values[item]}
    known.update(name for item in items if (spec := pack.items[item].answer) for name in property_names(spec))
    if any(pack.items[item].personality for item in items):
        known.update(_FEELING_PROPS)
    return known | {DEAREST} if pack.memory else known


def _nearest(typed: str, known: Collection[str]) -> str | None:
    close = difflib.get_close_matches(typed[:60].strip().casefold(), sorted(known), 1, _NEAR)
    return close[0] if close else None
