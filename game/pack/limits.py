"""The limits on a pack's size, checked in one lean pass before anything is built."""

import contextlib
import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

import yaml

from game.pack.diagnostics import pack_error
from game.pack.reuse import Reuse
from game.pack.terms import SourceLocation

MAX_BYTES = 20_000_000
MAX_RULES = 50_000
MAX_NESTING = 32
MAX_VALUES = 1_000_000
MAX_STEPS = 40
MAX_COUNT = 40
MAX_ANSWER = 16
MAX_CHOICES = 9
MAX_EXITS = 8
MAX_WAYPOINTS = 64
MAX_MAP_SIDE = 256
MAX_INHERITED = 15_000_000

TOO_BIG = f"the pack is over the limit of {MAX_BYTES // 1_000_000} MB; make it smaller"
_TOO_MANY_RULES = f"the pack is over the limit of {MAX_RULES:,} rules; remove some"
TOO_DEEP = f"this is over the limit of {MAX_NESTING} levels of nesting; check the brackets and indentation"
_TOO_MANY_VALUES = f"the pack is over the limit of {MAX_VALUES:,} values after aliases expand; remove some"

_CHARS_PER_HALF = 200
"""A long text counts as several values, or aliases of it could expand to gigabytes."""
_RULES_BLOCK = re.compile(r"^rules: *(?:#.*)?\r?\n(?:\s*#.*\n)*+[\r\n]*( +)", re.MULTILINE)
_TOP_LEVEL = re.compile(r"\n[^\s#]")
_SEPARATING_TABS = re.compile(r"^[ \t]++(?=\r?$|#)|^ *+-[ \t]++", re.MULTILINE)
_TAB_OPENING_A_TEXT = re.compile(
    r"^( *+)[^\n#]*[:-] +[|>][+-]? *(?:#.*)?\r?\n(?: *\r?\n)*+\1 +\t", re.MULTILINE
)


def events(text: str) -> Iterator[Any]:
    """YAML's parser events. Unlike its composer, the parser does not recurse, so depth cannot crash it."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(_without_harmless_tabs(text))
    return iter(loader.get_event, None)


def _without_harmless_tabs(text: str) -> str:
    """YAML 1.2 allows tabs where libyaml does not. Each becomes one other character, so places are kept."""
    if "\t" not in text:
        return text
    text = _SEPARATING_TABS.sub(lambda found: found[0].replace("\t", " "), text)
    return _TAB_OPENING_A_TEXT.sub(lambda found: found[0][:-1] + "\N{NO-BREAK SPACE}", text)


def check_limits(texts: Mapping[str, str], reuse: Reuse | None = None) -> None:
    """Raise `PackError` at the first limit that the files, taken together, exceed."""
    size = rules = 0
    reuse = reuse or Reuse()
    for file, text in texts.items():
        size += len(text)
        if size > MAX_BYTES:
            raise pack_error(SourceLocation(file), TOO_BIG)
        for line, count in reuse.get(("rules", text), partial(_plainly_written_rules, text)):
            rules += count
            if rules > MAX_RULES:
                raise pack_error(SourceLocation(file, line), _TOO_MANY_RULES)
    tally = _Tally()
    for file, text in texts.items():
        tally.add(reuse.get(("size", text), partial(tally.size_of, file, text), tally.has_room))


def _plainly_written_rules(text: str) -> list[tuple[int, int]]:
    """The line of a block of rules, and how many it has at least: far quicker than parsing."""
    if block := _RULES_BLOCK.search(text):
        end = _TOP_LEVEL.search(text, block.end())
        rule = re.compile(f"\n{block[1]}[\\w-]+:")
        found = rule.findall(text, block.start(), end.start() if end else len(text))
        return [(text.count("\n", 0, block.start()) + 1, len(found))]
    return []


class _Tally:
    """Counts in half values: a mapping's key and value weigh one each, a list's entry two."""

    def __init__(self) -> None:
        self._halves = 0
        self._rules = 0

    def add(self, size: tuple[int, int]) -> None:
        self._halves, self._rules = self._halves + size[0], self._rules + size[1]

    def has_room(self, size: tuple[int, int]) -> bool:
        return self._halves + size[0] <= 2 * MAX_VALUES and self._rules + size[1] <= MAX_RULES

    def size_of(self, file: str, text: str) -> tuple[int, int]:
        """A file's halves and rules. Raises `PackError` at the place where there is no room for more."""
        with contextlib.suppress(yaml.YAMLError, UnicodeError):  # the second pass explains these
            return self._count(file, text)
        return 0, 0

    def _count(self, file: str, text: str) -> tuple[int, int]:
        # One flat loop over local names: it may see two million events, and has two seconds.
        scalar, alias = yaml.ScalarEvent, yaml.AliasEvent
        weights = {yaml.MappingStartEvent: 1, yaml.SequenceStartEvent: 2}
        ends = (yaml.MappingEndEvent, yaml.SequenceEndEvent)
        halves, rules, most = self._halves, self._rules, 2 * MAX_VALUES
        weight, depth, deepest, in_rules = 0, 0, 0, False
        opened: list[tuple[str | None, int, int, int]] = []
        anchored: dict[str, tuple[int, int]] = {}
        for event in events(text):
            kind = type(event)
            if kind is scalar:
                inside = len(event.value) // _CHARS_PER_HALF
                halves += weight + inside
                if event.anchor:
                    anchored[event.anchor] = inside, 0
                if depth == 1:
                    in_rules = event.value == "rules"
                elif in_rules and depth == 2 and event.value:
                    rules += 1
                    if rules > MAX_RULES:
                        raise pack_error(SourceLocation(file, event.start_mark.line + 1), _TOO_MANY_RULES)
            elif kind in weights:
                halves += weight
                opened.append((event.anchor, halves, weight, deepest))
                depth += 1
                weight, deepest = weights[kind], depth
            elif kind in ends:
                anchor, before, weight, outer = opened.pop()
                depth -= 1
                if anchor:
                    anchored[anchor] = halves - before, deepest - depth
                deepest = max(deepest, outer)
            elif kind is alias:
                inside, height = anchored.get(event.anchor, (0, 0))
                halves += weight + inside
                deepest = max(deepest, depth + height)
            if halves > most or deepest > MAX_NESTING:
                message = _TOO_MANY_VALUES if halves > most else TOO_DEEP
                raise pack_error(SourceLocation(file, event.start_mark.line + 1), message)
        return halves - self._halves, rules - self._rules
