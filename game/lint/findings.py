"""What a warning is, and how a designer waives one."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from game.pack.diagnostics import shown
from game.pack.folder import file_of
from game.pack.model import Pack
from game.pack.terms import SourceLocation

Kind = Literal[
    "unusable-rule",
    "unusable-outcome",
    "unknown-tag",
    "by-product",
    "consumes-character",
    "unusable-exit",
    "unused-area",
    "unwinnable-key",
    "unused-item",
    "unprovided-item",
    "unset-property",
    "unknown-name",
    "out-of-reach",
    "dead-end",
    "spawn-points",
    "ignored-place",
    "misread",
    "hidden-line",
    "no-clue",
    "bad-file",
    "missing-sprite",
    "bad-picture",
    "theme",
]

_NAMED = 8
_WAIVER = re.compile(r"# *check: *allow\b(.*)")


class Finding(NamedTuple):
    """One warning, and where it applies."""

    place: SourceLocation
    kind: Kind
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message} [{self.kind}]"


def quoted(*names: str) -> str:
    """Ids for a message; a long list is cut."""
    distinct = list(dict.fromkeys(names))
    words = [f"'{shown(name)}'" for name in distinct[:_NAMED]]
    if len(distinct) > _NAMED:
        words.append(f"{len(distinct) - _NAMED} more")
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def labelled_sources(pack: Pack) -> dict[str, str]:
    """The text of each file, by the name that messages give it."""
    return {
        name if pack.path is None else str(file_of(pack.path, name)): it for name, it in pack.sources.items()
    }


def lines(pack: Pack) -> Iterator[tuple[SourceLocation, str]]:
    """Each line of the pack as it was typed."""
    for file, text in labelled_sources(pack).items():
        for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
            yield SourceLocation(file, number), line


def not_waived(pack: Pack, findings: Iterable[Finding]) -> list[Finding]:
    """The findings, less those whose line has the comment `# check: allow KIND`."""
    waived = {
        (place, kind)
        for place, line in lines(pack)
        if (found := _WAIVER.search(line))
        for kind in re.findall(r"[\w-]+", found[1])
    }
    return [finding for finding in findings if (finding.place, finding.kind) not in waived]
