"""A level's document as TOML, with one line for each piece, so that it reads like the table."""

from __future__ import annotations

from typing import Any, TypeGuard

import tomlkit
from tomlkit.items import Table

from game.editor.position import TomlTable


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
