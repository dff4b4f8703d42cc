"""YAML's syntax errors, put in plain words."""

import re

import yaml

from game.pack.limits import TOO_DEEP

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[^\t\n\r\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_TAB = re.compile(r" *(- +)*-?\t")
_ODD_SPACE = re.compile("(?: *|[^:#]*:)[\xa0\u2000-\u200b\u3000]")
_KEY = r"\s*(?:- +)*[^\s:#][^:#]*: +"
_COLON_IN_TEXT = re.compile(_KEY + r"[^\s\"'\[{].*:(\s|$)")
_COLON_IN_BRACES = re.compile(r": +[^\s\"'\[\]{},][^\[\]{},]*: ")
_SIGN_STARTS_TEXT = re.compile(
    _KEY + r"([@`%]|[*&!|>?-] |[*|>]\S.* |(\{[^:{}]*\}|\[[^\[\]]*\]|\".*\"|'.*') *[^\s#,\]}])"
)
_NO_SPACE = re.compile(r"\s*[\w-]+:\S")
_OPENS_TEXT = re.compile(r"\s*(- |[\w-]+:(\s|$))")
_SIGN_OPENS_VALUE = re.compile(r"\s*(- +)*([\w-]+: +)?[\"'\[{|>]")
_COMMENT = re.compile(r"(^|\s)#")
_ESCAPED_IN_SINGLE_QUOTES = re.compile(r"[:-] +'[^']*\\'\w")

NEEDS_QUOTES = 'text with a colon or a leading brace needs quotes, as in "She says: hello"'
_INDENTATION = "the indentation does not line up; indent this line like the others at its level"


def explain(error: Exception, text: str) -> tuple[int, str]:
    """The line and the cause of a parser's error."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        odd = _UNPRINTABLE.search(text)
        line = len(_LINE_END.findall(text, 0, odd.start() if odd else 0)) + 1
        code = f" (U+{ord(odd[0]):04X})" if odd else ""
        return line, f"a control character{code} is not allowed; delete it, and save the file as UTF-8 text"
    lines = _LINE_END.split(text)
    here = min(error.problem_mark.line, len(lines) - 1)
    began = min(error.context_mark.line, here) if error.context_mark else here
    index, cause = _cause(f"{error.context or ''} {error.problem}".strip(), lines, began, here)
    return index + 1, cause


def _comment_in_text(lines: list[str], here: int) -> int | None:
    """The line of a comment between some unquoted text and its continuation, which is `here`."""
    above = [index for index in range(max(0, here - 20), here) if lines[index].strip()]
    words = [index for index in above if not lines[index].lstrip().startswith("#")]
    keys = [index for index in words if _OPENS_TEXT.match(lines[index][:1000])]
    if not keys or _OPENS_TEXT.match(lines[here][:1000]) or _indent(lines[here]) <= _indent(lines[keys[-1]]):
        return None
    if _SIGN_OPENS_VALUE.match(lines[keys[-1]]):
        return None
    return next((index for index in above if index >= words[-1] and _COMMENT.search(lines[index])), None)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _cause(said: str, lines: list[str], began: int, here: int) -> tuple[int, str]:
    """The line to blame, and the cause. The parser gave up `here`, in a construct that `began` earlier."""
    line, first = lines[here][:1000], lines[began][:1000]
    if "nesting" in said or "depth" in said:  # the parser reads ahead, and may meet its own limit before ours
        return here, TOO_DEEP
    if _TAB.match(line) or "tab character" in said:
        return here, "a tab is used for indentation; indent with spaces"
    for index in (here, began, max(here - 1, 0)):
        if _ODD_SPACE.match(lines[index]):
            cause = "a non-breaking or wide space indents this line or follows its key; use plain spaces"
            return index, cause
    if line.startswith("```"):
        return here, "a Markdown code fence is not part of the pack; delete the ``` lines"
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")) or first.startswith(("<<<<<<<", "=======")):
        return here, "a merge conflict is left here; keep one side and delete the markers"
    if "escape" in said and "\\'" in line:
        return here, "an apostrophe needs no backslash in double quotes; delete the backslash"
    if "escape" in said or "hexdecimal" in said:
        return here, "a backslash in double quotes starts an escape; to show one, write it twice"
    for index in (here, began):
        if _ESCAPED_IN_SINGLE_QUOTES.search(lines[index][:1000]):
            return (
                index,
                "a backslash does not escape in single quotes; delete it, and write the apostrophe twice",
            )
    if (comment := _comment_in_text(lines, here)) is not None:
        return comment, "a comment ends the text; move it, or use quotes"
    if "quoted scalar" in said:
        return began, "this quote is never closed; add the closing quote"
    if "simple key" in said:
        return began, "this line needs a colon and a space after its key, or more indentation if it is text"
    if _COLON_IN_TEXT.match(line) and ("flow" not in said or began == here):
        return here, NEEDS_QUOTES
    if _SIGN_STARTS_TEXT.match(line):
        return here, "text that starts with a sign, a bracket or a quote needs quotes around all of it"
    if "flow" in said:
        if began == here and _COLON_IN_BRACES.search(line):
            return here, f"a comma is missing, or {NEEDS_QUOTES}"
        return began, "a bracket is never closed, a comma is missing, or text inside brackets needs quotes"
    if "mapping values" in said:
        if here and _NO_SPACE.match(lines[here - 1]):
            return here - 1, "a key needs a space after its colon"
        return here, f"this line is indented too far, the line above lacks a colon, or {NEEDS_QUOTES}"
    if "block mapping" in said or "block collection" in said:
        extra = line.count("]") + line.count("}") > line.count("[") + line.count("{")
        return here, "a bracket closes that was never opened; delete it" if extra else _INDENTATION
    return here, f"this is not valid YAML ({said}); check the indentation, and put quotes around text"
