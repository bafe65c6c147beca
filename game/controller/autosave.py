"""The game that Continue opens."""

from __future__ import annotations

from pathlib import Path

from game.content.folders import home
from game.controller import saves
from game.controller.controller import Controller


def _path() -> Path:
    return home() / "saves" / "autosave.json"


def last_game() -> Path | None:
    return _path() if _path().is_file() else None


def autosave(controller: Controller) -> None:
    """Raises OSError."""
    _path().parent.mkdir(parents=True, exist_ok=True)
    saves.write(controller, _path())
