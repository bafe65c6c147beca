"""A position as a file among the user's own levels."""

from __future__ import annotations

import os
import re
from pathlib import Path

from game.content.files import write_atomically
from game.content.own_levels import levels_folder
from game.editor.document import document
from game.editor.position import Position, TomlTable
from game.framework.words import slug

MOST_TITLE = 48
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
"""File names that Windows keeps for itself."""


def path_for(title: str) -> Path | None:
    """Only a title's letters and digits reach the name. None if it has neither."""
    stem = slug(title)[:MOST_TITLE]
    if _DEVICES.fullmatch(stem):
        stem += "-position"
    return levels_folder() / f"{stem}.toml" if stem else None


def is_taken(path: Path) -> bool:
    """A folder that cannot be read is left for the writing to report."""
    return os.path.lexists(path)


def write(position: Position, path: Path) -> None:
    """Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, as_toml(document(position)).encode())


def as_toml(level: TomlTable) -> str:
    """One line for each piece, so that the file reads like the table."""
    import tomlkit

    def inline(value: object) -> object:
        if not isinstance(value, dict):
            return value
        table = tomlkit.inline_table()
        table.update({key: inline(inner) for key, inner in value.items()})
        return table

    lines, lists, headed = tomlkit.document(), tomlkit.document(), tomlkit.document()
    for key, value in level.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            rows = tomlkit.array()
            rows.extend(map(inline, value))
            lists[key] = rows.multiline(True)
        elif isinstance(value, dict) and key not in ("stock", "draws"):
            headed[key] = value
        else:
            lines[key] = inline(value)
    return "\n".join(part.as_string() for part in (lines, lists, headed) if part)
