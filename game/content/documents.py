"""From text to plain data, with messages that say where the text went wrong and why."""

from __future__ import annotations

import json
import re
import tomllib
from collections import Counter
from collections.abc import Callable, Container, Iterator
from functools import cache, partial
from typing import Any, TypeVar

from game.content import problems
from game.content.errors import BadFile, Invalid, fold
from game.content.files import read_text
from game.content.folders import shipped
from game.content.limits import MOST_DEPTH, MOST_SAVE_BYTES, MOST_VALUES
from game.content.problems import Key, Problem
from game.content.toml_mistakes import Mistake, Stop, matching, mistake_at

T = TypeVar("T")
Document = dict[str, Any]
_WHERE = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
# The TOML parser's time grows with the square of a dotted key's length.
_LONG_KEY = re.compile(rf"^[ \t\[]*(?:[\w\"'-]+ ?\. ?){{{MOST_DEPTH},}}", re.MULTILINE)
_QUOTED = 60
_SLIPS = (
    (
        ".*[\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb]",
        'it has curly quotes; type straight ones (")',
    ),
    (".*[\u00a0\u2000-\u200b\u202f\u3000\ufeff]", "it has a special space; type a plain one"),
    (".*[\u2010-\u2015\u2212]", "it has a dash in place of a minus; type -"),
)
_FENCE = (r"^```", "remove the ``` lines that it was pasted with")
_JSON_SLIPS = (
    _FENCE,
    (r"^(//|/\*|#)", "JSON has no comments"),
    (r"^,?\s*[\]}]", "a comma or a value is out of place before this bracket"),
)


@cache
def shipped_toml(*parts: str) -> dict[str, Any]:
    """Reads a file under the built-in `levels`. A missing file counts as empty."""
    path = shipped("levels").joinpath(*parts)
    return parse_toml(read_text(path), str(path)) if path.exists() else {}


def value_at(document: object, *key: str | int) -> Any:
    """Returns the value at a path, or None. Names match in any case, and positions count from 1."""
    for part in key:
        if isinstance(document, dict) and isinstance(part, str):
            document = next((v for k, v in document.items() if fold(k) == fold(part)), None)
        elif isinstance(document, list) and isinstance(part, int) and part <= len(document):
            document = document[part - 1]
        else:
            return None
    return document


def as_written(table: Document, key: str) -> str:
    """Returns a key in the letter case that a table has it in, if the table has it."""
    return next((written for written in table if fold(written) == fold(key)), key)


def walk(value: object, path: Key = ()) -> Iterator[tuple[Key, Any]]:
    """Yields every value within a document, in the order written, with its path."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield (*path, key), inner
            yield from walk(inner, (*path, key))


def folded(value: object, without: Container[str] = ()) -> object:
    """Returns a document with its keys and its texts folded, and without the keys given."""
    if isinstance(value, dict):
        return {fold(k): folded(v, without) for k, v in value.items() if fold(k) not in without}
    if isinstance(value, list | tuple):
        return [folded(each, without) for each in value]
    return fold(value) if isinstance(value, str) else value


def changes(base: Document, changed: Document) -> Document:
    """Returns the keys of `changed`, at any depth, that are new or differ from those of `base`."""
    found = {}
    for key, value in changed.items():
        old = base.get(key)
        # A picture's pack and file are one value.
        if isinstance(old, dict) and isinstance(value, dict) and value.keys() != {"pack", "file"}:
            if inner := changes(old, value):
                found[key] = inner
        elif value != old:
            found[key] = value
    return found


def parse_toml(text: str, file: str) -> dict[str, Any]:
    if _LONG_KEY.search(text):
        raise BadFile(file, [problems.TOO_DEEP(most=MOST_DEPTH)])
    return _parse(tomllib.loads, text, file, MOST_VALUES)


def parse_json(text: str, file: str) -> Any:
    loads = partial(json.loads, object_pairs_hook=_table, parse_float=_number)
    return _parse(loads, text, file, MOST_SAVE_BYTES)


def _parse(loads: Callable[[str], T], text: str, file: str, most_values: int) -> T:
    try:
        document = loads(text)
        if not (problem := excess(document, most_values)):
            return document
    except tomllib.TOMLDecodeError as error:
        problem = _toml_problem(text, str(error))
    except json.JSONDecodeError as error:
        problem = _json_problem(text, error)
    except Invalid as invalid:
        problem = invalid.problem
    except RecursionError:
        problem = problems.TOO_DEEP(most=MOST_DEPTH)
    except ValueError:
        problem = problems.TOO_MANY_DIGITS()
    raise BadFile(file, [problem])


def _toml_problem(text: str, message: str) -> Problem:
    where, lines = _WHERE.fullmatch(message), text.split("\n")
    if not where:
        return problems.UNFINISHED_TOML(cause=message)
    number, column = int(where[2] or len(lines)), int(where[3] or len(lines[-1]) + 1)
    line = lines[number - 1]
    if cause := _slip(line, column) or matching([_FENCE], line):
        mistake = Mistake(number, cause)
    elif found := mistake_at(Stop(lines, number, column, where[1])):
        mistake = found
    elif where[2]:
        mistake = Mistake(number, f"{where[1]}; correct that line")
    else:
        return problems.UNFINISHED_TOML(cause=where[1])
    quoted = lines[mistake.line - 1].strip()[:_QUOTED]
    return problems.BAD_TOML(line=mistake.line, cause=mistake.cause, quoted=quoted)


def _json_problem(text: str, error: json.JSONDecodeError) -> Problem:
    line = text.split("\n")[error.lineno - 1]
    cause = _slip(line, error.colno) or matching(_JSON_SLIPS, text[error.pos :]) or error.msg
    if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
        cause = "the file stops short" if text.strip() else "the file is empty"
    return problems.BAD_JSON(line=error.lineno, column=error.colno, cause=cause)


def _slip(line: str, column: int) -> str:
    """Returns what a word processor has done at the place where the parser stopped."""
    near = line[max(0, column - 2) : column + 1]
    return matching(_SLIPS, line if column > len(line) else near)


def _number(text: str) -> float:
    """JSON does not tell 1.0 from 1, and some tools write every number with a point."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table = dict(pairs)
    if len(table) < len(pairs):
        repeated, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        raise Invalid(problems.REPEATED_KEY().under(repeated))
    return table


def excess(value: object, most_values: int) -> Problem | None:
    """Returns the problem if a parsed document is too deep or too large."""
    level, count = [value], 0
    for _ in range(MOST_DEPTH + 1):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
        count += len(level)
        if count > most_values:
            return problems.TOO_MANY_VALUES(most=most_values)
        if not level:
            return None
    return problems.TOO_DEEP(most=MOST_DEPTH)
