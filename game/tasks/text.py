"""Writes a made task as TOML, in the style of our own tasks.

A seed must give the same file everywhere, and the layout that tomlkit picks varies by its version.
"""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Iterator

from game.content.documents import Document
from game.editor.toml_text import is_rows

_WIDTH = 100


def task_toml(document: Document) -> str:
    return "\n".join(_lines(document, ())) + "\n"


def _lines(table: Document, path: tuple[str, ...]) -> Iterator[str]:
    """Yields a table's own keys, and then the tables within it, each under its heading."""
    headed = {key: value for key, value in table.items() if _has_heading(value)}
    yield from (_line(key, value) for key, value in table.items() if key not in headed)
    for key, value in headed.items():
        inner = (*path, _key(key))
        if isinstance(value, list):
            for row in value:
                yield from (f"\n[[{'.'.join(inner)}]]", *_lines(row, inner))
            continue
        if not value or not all(map(_has_heading, value.values())):
            yield f"\n[{'.'.join(inner)}]"
        yield from _lines(value, inner)


def _has_heading(value: object) -> bool:
    """Whether a value is a table or a list of them, other than pieces, which get a line each."""
    return isinstance(value, dict) or (is_rows(value) and "at" not in value[0])


def _line(key: str, value: object) -> str:
    start, short = f"{_key(key)} = ", _inline(value)
    if len(start + short) <= _WIDTH:
        return start + short
    if isinstance(value, list):
        return "\n".join([f"{start}[", *(f"  {_inline(each)}," for each in value), "]"])
    lines = (textwrap.wrap(line, _WIDTH - 4, break_on_hyphens=False) for line in _escaped(value))
    return start + '"""\n' + "\n".join(" \\\n".join(each) for each in lines) + '"""'


def _escaped(text: object) -> list[str]:
    """Returns the lines of a long text. Only a quote at its very end needs escaping."""
    return re.sub(r'\\|"$', r"\\\g<0>", str(text)).split("\n")


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(key)} = {_inline(each)}' for key, each in value.items())} }}"
    return json.dumps(value, ensure_ascii=False)


def _key(name: str) -> str:
    return name if re.fullmatch(r"[\w-]+", name, re.ASCII) else _inline(name)
