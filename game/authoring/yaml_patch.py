"""Single changes to YAML text, each touching as few characters as it can."""

import re
from typing import Any, NamedTuple

from game.authoring import yaml_emit
from game.pack.yaml_nodes import YamlNode

_GAP = r"(?:\s|#[^\r\n]*)*+"
_PREFIX = re.compile(r"(?:[&!][^\s,\[\]{}]*\s*)*")
"""A node's anchor and tag."""
_COLON = re.compile(_GAP + ":")
_COMMA = re.compile(_GAP + ",")
_DASH = re.compile(rf"{_GAP}(?:[&!]\S*{_GAP})*-")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_LINE_END = re.compile(r"\r\n|\r|\n")
_COMMENT = re.compile(r"[ \t]+#.*")
_BLANK_OR_COMMENT_LINES = re.compile(r"(?:[ \t]*(?:#[^\r\n]*)?(?:[\r\n]|\Z))*")


class Splice(NamedTuple):
    """A replacement for the characters from `start` to `end`."""

    start: int
    end: int
    text: str = ""


class Splicer:
    """Works out splices for one text. `parent` is always the collection that a node is written in."""

    def __init__(self, text: str) -> None:
        self.text = text
        found = _LINE_END.search(text)
        self._newline = found[0] if found else "\n"

    def applied(self, *splices: Splice) -> str:
        parts, done = [], 0
        for start, end, new in sorted(splices):
            parts += [self.text[done:start], new.replace("\n", self._newline)]
            done = end
        return "".join([*parts, self.text[done:]])

    def body(self, node: YamlNode) -> int:
        """Where a node starts, after its anchor."""
        return min(self._past(_PREFIX, node.start), node.end)

    def end(self, node: YamlNode) -> int:
        """Where a node's last character is. A block of text would otherwise include the blank lines below."""
        if node.style == "block" and node.children:
            return self.end(node.children[-1])
        if node.style in ("|", ">"):
            return self._line_end(node.start + len(self.text[node.start : node.end].rstrip(" \t\r\n")))
        return node.end

    def replace(self, node: YamlNode, parent: YamlNode, value: Any, spread: int = 0) -> Splice:
        flow = parent.style == "flow"
        start, end = self.body(node), self.end(node)
        simple = not isinstance(value, dict | list)
        if node.key and not flow:
            one_line = start < end and node.style not in ("block", "|", ">")
            if not one_line or yaml_emit.has_lines(value) or (not simple and not node.data):
                return self._replace_in_block(node, node.key, value, spread)
        new = yaml_emit.scalar(value, flow=flow, quote=node.style) if simple else yaml_emit.inline(value)
        if node.key and node.start == node.end:
            return Splice(node.key.end, self._past(_COLON, node.key.end), f": {new}")
        if node.style == "block":
            start = node.start
        return Splice(start, end, new if start < end else f" {new}")

    def _replace_in_block(self, node: YamlNode, key: YamlNode, value: Any, spread: int) -> Splice:
        """Replace everything after the key's colon, except the comment on the key's line."""
        start = self._past(_COLON, key.end)
        end = self._line_end(self.end(node))
        hangs_below = node.style in ("block", "|", ">") or self._line_end(start) < node.start
        tail = start if hangs_below else node.end
        comment = _COMMENT.search(self.text, tail, self._line_end(tail))
        head, *rest = yaml_emit.after_key(
            value, self._indent(key.start), spread=spread, floor=self._floor(end)
        )
        return Splice(start, end, "\n".join([head + (comment[0] if comment else ""), *rest]))

    def add_key(self, node: YamlNode, key: str, value: Any, spread: int) -> Splice:
        """Append an entry to a mapping that has at least one, and has braces if it is in flow style."""
        last = (node.children or [])[-1]
        if node.style == "flow":
            return self._append_in_flow(last, yaml_emit.pair(key, value))
        end = self._line_end(self.end(last))
        indent = self._indent(self._start(last))
        lines = yaml_emit.entry(key, value, indent, spread=spread, floor=self._floor(end))
        return Splice(end, end, "\n".join(["", *lines]))

    def first_key(self, mapping: dict[str, Any]) -> Splice:
        """Add a mapping's first entry to a text that has only comments and document markers."""
        key, value = next(iter(mapping.items()))
        marker = re.search(r"^\.\.\.", self.text, re.MULTILINE)
        end = marker.start() if marker else len(self.text)
        gap = "" if self._line_start(end) == end else "\n"
        return Splice(end, end, gap + "\n".join([*yaml_emit.entry(key, value, "", spread=1), ""]))

    def insert(self, node: YamlNode, index: int, value: Any) -> Splice:
        """Insert an entry into a list that has at least one."""
        entries = node.children or []
        if node.style == "flow":
            if index:
                return self._append_in_flow(entries[index - 1], yaml_emit.listed(value))
            return Splice(entries[0].start, entries[0].start, f"{yaml_emit.listed(value)}, ")
        dash = self._dash(node, 0)
        if not index:
            return Splice(dash, dash, f"- {yaml_emit.inline(value)}\n{self._indent(dash)}")
        end = self._line_end(self.end(entries[index - 1]))
        return Splice(end, end, f"\n{self._indent(dash)}- {yaml_emit.inline(value)}")

    def _append_in_flow(self, after: YamlNode, new: str) -> Splice:
        if after.start == after.end:  # `{a: }`: a comma straight after the colon would not be read as one
            return Splice(after.end, after.end, f" , {new}")
        return Splice(after.end, after.end, f", {new}")

    def remove(self, node: YamlNode, index: int) -> list[Splice]:
        """Take out one entry. Comments on lines of their own stay."""
        entries = node.children or []
        end = self.end(entries[index])
        if node.style == "flow":
            return self._remove_in_flow(entries, index)
        start = self._start(entries[index]) if node.fields is not None else self._dash(node, index)
        if self.text[self._line_start(start) : start].strip():  # the first of several after a dash
            following = self._start(entries[1]) if node.fields is not None else self._dash(node, 1)
            return [Splice(start, following)]
        return [self._whole_lines(start, end)]

    def _remove_in_flow(self, entries: list[YamlNode], index: int) -> list[Splice]:
        start, end = self._start(entries[index]), entries[index].end
        after = self._past(_COMMA, end)
        if after > end:
            rest = self.text[after : self._line_end(after)]
            if not rest.strip() and not self.text[self._line_start(start) : start].strip():
                return [self._whole_lines(start, after)]
            return [Splice(start, after + (0 if "#" in rest else len(rest) - len(rest.lstrip())))]
        if not index:
            return [Splice(start, end)]
        comma = self._past(_COMMA, entries[index - 1].end) - 1
        if "#" in self.text[comma:start]:
            return [Splice(comma, comma + 1), Splice(start, end)]
        return [Splice(comma, end)]

    def _whole_lines(self, start: int, end: int) -> Splice:
        return Splice(self._line_start(start), self._past(_LINE_END, self._line_end(end)))

    def _start(self, entry: YamlNode) -> int:
        return (entry.key or entry).start

    def _dash(self, node: YamlNode, index: int) -> int:
        before = self.end((node.children or [])[index - 1]) if index else node.start
        return self._past(_DASH, before) - 1

    def _past(self, pattern: re.Pattern[str], index: int) -> int:
        found = pattern.match(self.text, index)
        return found.end() if found else index

    def _line_start(self, index: int) -> int:
        after_feed = self.text.rfind("\n", 0, index) + 1
        return max(after_feed, self.text.rfind("\r", after_feed, index) + 1)

    def _line_end(self, index: int) -> int:
        return self._past(_REST_OF_LINE, index)

    def _indent(self, index: int) -> str:
        return " " * (index - self._line_start(index))

    def _floor(self, end: int) -> int:
        """An indentation greater than that of any comment or blank line that comes next."""
        following = self.text[end : self._past(_BLANK_OR_COMMENT_LINES, end)]
        return max((len(line) - len(line.lstrip()) + 1 for line in following.splitlines()), default=0)
