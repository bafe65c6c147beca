"""From text to plain data, with messages that say where the text went wrong and why."""

from __future__ import annotations

import json
import re
import tomllib
from typing import Any

from game.content import problems
from game.content.errors import BadFile
from game.content.limits import MOST_DEPTH, MOST_SAVE_BYTES, MOST_VALUES, excess
from game.content.problems import Problem

_WHERE = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
# The TOML parser's time grows with the square of a dotted key's length.
_LONG_KEY = re.compile(rf"^[ \t\[]*(?:[\w\"'-]+ ?\. ?){{{MOST_DEPTH},}}", re.MULTILINE)
_QUOTED = 60
_SLIPS = (
    ("[\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb]", 'it has curly quotes; type straight ones (")'),
    ("[\u00a0\u2000-\u200b\u202f\u3000\ufeff]", "it has a special space; type a plain one"),
    ("[\u2010-\u2015\u2212]", "it has a dash in place of a minus; type -"),
)
_FENCE = (r"^```", "remove the ``` lines that it was pasted with")
_JSON_SLIPS = (
    _FENCE,
    (r"^(//|/\*|#)", "JSON has no comments"),
    (r"^,?\s*[\]}]", "a comma or a value is out of place before this bracket"),
)
_TOML_SLIPS = (
    _FENCE,
    (
        r"=\s*(?!true|false)(?i:true|false|yes|no)\s*(#.*)?$",
        "write true or false, in small letters",
    ),
    (r"^\s*[\w-]+\s*:", "put = between a key and its value"),
    (r"^\s*(//|;)", "start a comment with #"),
    (r"^\s*\[[^\"'=\]]*\w +\w[^\"'=]*\]", "put a name with spaces in straight quotes"),
    (r"=\s*(?!true|false)[^\W\d][^\"']*$", "put text in straight quotes"),
)


def parse_toml(text: str, file: str) -> dict[str, Any]:
    if _LONG_KEY.search(text):
        raise BadFile(file, [problems.TOO_DEEP(most=MOST_DEPTH)])
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadFile(file, [_toml_problem(text, str(error))]) from None
    except (RecursionError, ValueError) as error:
        raise BadFile(file, [_past_parsing(error)]) from None
    if problem := excess(document, MOST_VALUES):
        raise BadFile(file, [problem])
    return document


def _toml_problem(text: str, message: str) -> Problem:
    where = _WHERE.fullmatch(message)
    if not where or not where[2]:
        cause = where[1] if where else message
        return problems.UNFINISHED_TOML(cause=cause)
    number, column = int(where[2]), int(where[3])
    line = text.split("\n")[number - 1]
    slips = (advice for pattern, advice in _TOML_SLIPS if re.search(pattern, line))
    cause = _slip(line, column) or next(slips, f"{where[1]}; correct that line")
    return problems.BAD_TOML(line=number, cause=cause, quoted=line.strip()[:_QUOTED])


def _slip(line: str, column: int) -> str:
    """What a word processor has done at the place where the parser stopped."""
    near = line[max(0, column - 2) : column + 1]
    unclosed = line if column > len(line) else ""
    return next((advice for pattern, advice in _SLIPS if re.search(pattern, near + unclosed)), "")


def _past_parsing(error: Exception) -> Problem:
    too_deep = isinstance(error, RecursionError)
    return problems.TOO_DEEP(most=MOST_DEPTH) if too_deep else problems.TOO_MANY_DIGITS()


def _number(text: str) -> float:
    """JSON does not tell 1.0 from 1, and some tools write every number with a point."""
    value = float(text)
    return int(value) if value.is_integer() else value


def parse_json(text: str, file: str) -> Any:
    def table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if len(found) < len(pairs):
            keys = [key for key, _ in pairs]
            twice = next(
                key for key, first in zip(keys, [*found, None], strict=False) if key != first
            )
            raise BadFile(file, [problems.REPEATED_KEY().under(twice)])
        return found

    try:
        document = json.loads(text, object_pairs_hook=table, parse_float=_number)
    except json.JSONDecodeError as error:
        slips = (advice for pattern, advice in _JSON_SLIPS if re.search(pattern, text[error.pos :]))
        cause = _slip(text.split("\n")[error.lineno - 1], error.colno) or next(slips, error.msg)
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            cause = "the file stops short" if text.strip() else "the file is empty"
        problem = problems.BAD_JSON(line=error.lineno, column=error.colno, cause=cause)
        raise BadFile(file, [problem]) from None
    except (RecursionError, ValueError) as error:
        raise BadFile(file, [_past_parsing(error)]) from None
    if too_much := excess(document, MOST_SAVE_BYTES):
        raise BadFile(file, [too_much])
    return document
