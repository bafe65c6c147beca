"""A level's document as TOML, with one line for each piece, so that it reads like the table."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any, TypeGuard

import tomlkit
from tomlkit.items import Table

from game.editor.position import TomlTable

TEXT_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?"{3,5}' r"|'''.*?'{3,5}" r'|"(?:\\.|[^"\\])*"' r"|'[^']*'|(#[^\n]*)",
    re.DOTALL,
)
_LEFT_OVER = "# These comments were on lines that {editor} has taken out."


def is_rows(value: object) -> TypeGuard[list[TomlTable]]:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def as_value(value: Any) -> Any:
    """Returns a value as it is written after an equals sign, with its tables in braces."""
    if is_rows(value):
        rows = tomlkit.array()
        rows.extend(map(as_value, value))
        return rows.multiline(True)
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update({key: as_value(inner) for key, inner in value.items()})
    return table


def as_table(row: TomlTable) -> Table:
    table = tomlkit.table()
    table.update({key: as_value(value) for key, value in row.items()})
    return table


def as_toml(level: TomlTable, long_rows: str = "") -> str:
    """Returns a document as TOML. Each row under the key `long_rows` is a table with a heading."""
    lines, lists, headed = tomlkit.document(), tomlkit.document(), tomlkit.document()
    for key, value in level.items():
        if isinstance(value, dict) and key not in ("stock", "draws"):
            headed[key] = value
        elif key == long_rows:
            headed[key] = rows = tomlkit.aot()
            rows.extend(map(as_table, value))
        else:
            (lists if is_rows(value) else lines)[key] = as_value(value)
    return "\n".join(part.as_string() for part in (lines, lists, headed) if part)


def _comments(text: str) -> Counter[str]:
    return Counter(found.rstrip() for found in TEXT_OR_COMMENT.findall(text) if found)


def with_comments(text: str, original: str, editor: str) -> str:
    """Returns an edited text, with any comments of the original that it has lost at its end."""
    lost = list((_comments(original) - _comments(text)).elements())
    heading = _LEFT_OVER.format(editor=editor)
    return "\n".join((text.rstrip("\n"), "", heading, *lost, "")) if lost else text
