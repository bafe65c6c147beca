"""The autosaves on disk, known by their names alone, so that listing them loads no rules."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from game.content.files import delete, files_in
from game.content.folders import home

_NAME = re.compile(r"(\d{19})-([0-9a-f]{12})-([0-9a-f]{8})\.json")


class Stored(NamedTuple):
    stamp: int
    game: str
    sitting: str
    path: Path


def autosave_folder() -> Path:
    return home() / "autosaves"


def stored_in(folder: Path) -> list[Stored]:
    """The newest first."""
    names = ((_NAME.fullmatch(path.name), path) for path in reversed(files_in(folder, ".json")))
    return [Stored(int(name[1]), name[2], name[3], path) for name, path in names if name]


def last_game() -> Path | None:
    return next((stored.path for stored in stored_in(autosave_folder())), None)


def autosaves() -> list[Path]:
    """The newest of each sitting, the newest first."""
    newest: dict[str, Path] = {}
    for stored in stored_in(autosave_folder()):
        newest.setdefault(stored.sitting, stored.path)
    return list(newest.values())


def is_autosave(path: Path) -> bool:
    return path.parent == autosave_folder() and bool(_NAME.fullmatch(path.name))


def delete_sitting(path: Path) -> None:
    """Deletes the sitting's older autosaves too, or they would be listed next. Raises OSError."""
    sitting = path.stem.rpartition("-")[2]
    for stored in stored_in(path.parent):
        if stored.sitting == sitting:
            delete(stored.path)
