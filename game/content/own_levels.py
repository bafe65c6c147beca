"""The levels in the user's folder."""

from __future__ import annotations

from pathlib import Path

from game.content.errors import fold
from game.content.files import files_in, unused, write_atomically
from game.content.folders import home


def levels_folder() -> Path:
    return home() / "levels"


def own_levels() -> list[Path]:
    return sorted(files_in(levels_folder(), ".toml"), key=lambda path: fold(path.name))


def adopt(path: Path) -> Path:
    """Copy a level into the folder, unless it is there already. Raises OSError.

    A different level of the same name stays, and the copy gets a number.
    """
    data = path.read_bytes()
    for known in own_levels():
        if known.is_file() and known.stat().st_size == len(data) and known.read_bytes() == data:
            return known
    levels_folder().mkdir(parents=True, exist_ok=True)
    # Notepad is apt to save mine.toml as mine.toml.txt.
    stem = path.stem.removesuffix(".toml").lstrip(".") or "level"
    copy = unused(levels_folder() / f"{stem}.toml")
    write_atomically(copy, data)
    return copy
