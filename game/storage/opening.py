"""Opens whatever a user names: a built-in level, a level file or a save."""

from __future__ import annotations

import os
from pathlib import Path

from game.content.files import read_text
from game.content.library import load_level
from game.controller.controller import Controller
from game.controller.setup import BASIC, make_setup
from game.storage import saves


def is_save(source: str | Path) -> bool:
    path = Path(source)
    if path.suffix.lower() in (".json", ".toml"):
        return path.suffix.lower() == ".json"
    # Unlike Path.is_file, this does not raise on a name that is too long.
    return os.path.isfile(path) and read_text(path).lstrip().startswith("{")  # noqa: PTH113


def open_game(
    source: str | Path, players: int = 2, seed: int | None = None, difficulty: str = BASIC
) -> Controller:
    """Opens a save as it was left, or starts a level with its default setup choices."""
    if is_save(source):
        return saves.read(Path(source))
    level = load_level(source)
    controller = Controller(level, make_setup(level, players, seed, difficulty))
    controller.take_defaults()
    return controller
