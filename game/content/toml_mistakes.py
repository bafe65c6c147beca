"""From the place where the TOML parser stopped, to the mistake that stopped it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

_TABLES = ("framework", "difficulty", "decks", "cards", "stock", "ending", "draws", "lesson")
"""The headings at the top of a file that come once. Any other is a list's, such as a planet's."""
_INNER_LIST = "objective.action"
_CODE = re.compile(r"""(?:"(?:\\.|[^"\\])*"|'[^']*'|[^#])*""")
"""The pattern of a line up to its comment."""
_HEADING = re.compile(r"\s*\[\[?\s*([^\W\d][^\[\]=,]*?)\s*\]\]?\s*$")
_KEY = re.compile(r"""\s*((?:[\w.-]|"[^"]*")+)\s*=""")
_ENDS = r"\s*($|[,}\]])"
_BAD_VALUES = (
    (rf"(?i:true|false|yes|no|on|off){_ENDS}", "write true or false, in small letters"),
    (rf"(?i:none|null|nil){_ENDS}", "TOML has no empty value; leave the key out"),
    (r"[^\W\d]", "put text in straight quotes"),
    (r"\(", "write a list in square brackets"),
    (r"=", "write one = between a key and its value"),
    (r"$|}", "a value is missing after the ="),
    (r",", "a value is missing before a comma; add it, or remove the comma"),
)
_BAD_LINES = (
    (r"""\s*[\w"-]+\s*:""", "put = between a key and its value"),
    (r"\s*(//|;)", "start a comment with #"),
    (r"""\s*\[[^"'=\]]*\w +\w[^"'=]*\]""", "put a name with spaces in straight quotes"),
)
_OPEN_LIST = "the list is not closed; add ] after its last entry"
_ONE_LINE = "a table in { } must close on the line where it opens; add the }, or join the lines"


class Mistake(NamedTuple):
    line: int
    cause: str
    """What is wrong, with its remedy."""


class Stop(NamedTuple):
    """Where the parser stopped, and what it said. Lines and columns count from 1."""

    lines: list[str]
    line: int
    column: int
    message: str

    def code(self, line: int) -> str:
        found = _CODE.match(self.lines[line - 1])
        return found[0].rstrip() if found else ""

    @property
    def before(self) -> str:
        return self.code(self.line)[: self.column - 1].strip()

    @property
    def after(self) -> str:
        return self.code(self.line)[self.column - 1 :].strip()

    @property
    def line_above(self) -> int:
        """The nearest earlier line that is more than a comment."""
        return next((n for n in range(self.line - 1, 0, -1) if self.code(n)), self.line)


def mistake_at(stop: Stop) -> Mistake | None:
    if found := _in_a_list(stop) or _repeated(stop):
        return found
    cause = _in_braces(stop) or _in_a_value(stop) or matching(_BAD_LINES, stop.code(stop.line))
    return Mistake(stop.line, cause) if cause else None


def matching(causes: Iterable[tuple[str, str]], text: str) -> str:
    """Returns the cause that goes with the first pattern to match the start of the text, or ""."""
    return next((cause for pattern, cause in causes if re.match(pattern, text)), "")


def _no_comma(stop: Stop) -> str:
    return f"a comma is missing before column {stop.column}; add it"


def _in_a_list(stop: Stop) -> Mistake | None:
    """Diagnoses a list. One can span lines, so the parser often stops a line after the mistake."""
    unclosed, code = stop.message == "Unclosed array", stop.code(stop.line)
    if not (unclosed or stop.message == "Invalid value"):
        return None
    if not stop.after:
        last = stop.line if code else stop.line_above
        return Mistake(last, _OPEN_LIST) if unclosed or not code else None
    if not stop.before.strip("[") and (_KEY.match(code) or _HEADING.match(code)):
        return Mistake(stop.line_above, _OPEN_LIST)
    if not unclosed:
        return None
    if stop.after.startswith("}"):
        return Mistake(stop.line, "the list is not closed; add ] before the }")
    if stop.before:
        return Mistake(stop.line, _no_comma(stop))
    return Mistake(stop.line_above, "a comma is missing at the end of the line; add it")


def _repeated(stop: Stop) -> Mistake | None:
    if not stop.message.startswith(("Cannot ", "Duplicate ")):
        return None
    if not (heading := _HEADING.match(stop.code(stop.line))):
        return Mistake(stop.line, "a key here has a value already; remove one of the two")
    name = heading[1]
    if name.lower() in _TABLES or ("." in name and name.lower() != _INNER_LIST):
        return Mistake(stop.line, f"{name} is given twice; put all its keys under one heading")
    single = (n for n in range(1, stop.line + 1) if stop.code(n).strip() == f"[{name}]")
    if line := next(single, 0):
        return Mistake(line, f"there are several, so write each as [[{name}]], in double brackets")
    return Mistake(stop.line, f"there is a {name} = [...] above; move this entry into that list")


def _in_braces(stop: Stop) -> str:
    if stop.message == "Unclosed inline table":
        if stop.after.startswith("]"):
            return "the table is not closed; add } before the ]"
        return _no_comma(stop) if stop.after else _ONE_LINE
    if stop.message.startswith("Invalid initial character") and stop.before.endswith((",", "{")):
        if stop.after.startswith("}"):
            return "a table in { } cannot end with a comma; remove the last one"
        if stop.after.startswith(","):
            return "there is a comma too many; remove it"
        return "" if stop.after else _ONE_LINE
    if stop.message.startswith("Expected '='") and stop.after.startswith(":"):
        return "put = between a key and its value"
    return ""


def _in_a_value(stop: Stop) -> str:
    if stop.message == "Invalid value":
        return matching(_BAD_VALUES, stop.after)
    if stop.message == r"Illegal character '\n'":
        return (
            'the closing quote is missing; add it, or put text of several lines between """ marks'
        )
    if stop.message.startswith(("Invalid hex value", "Unescaped '\\'")):
        return "a backslash cannot stand alone in quotes; write / in its place"
    if stop.message.startswith("Expected newline") and _KEY.match(stop.before):
        if stop.after == ",":
            return "only an entry of a list ends with a comma; remove it"
        if stop.after.startswith(","):
            more = "each key on a line of its own, and several values in square brackets"
            return f"a line holds one value; put {more}"
        if stop.after[:1].isalpha() and '"' not in stop.before:
            return "put text in straight quotes"
    return ""
