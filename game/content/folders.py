"""Where things are kept: what ships with the game, and what belongs to the user."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path

from game.manifest import manifests

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: str) -> Path:
    """Returns the folder `assets` or `levels`, in the installed package or beside a checkout's."""
    installed = _PACKAGE / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder


def home() -> Path:
    """Returns the folder of the user's saves, settings and levels."""
    if override := os.environ.get("UNSETTLED_HOME"):
        return Path(override)
    import platformdirs

    return platformdirs.user_data_path("unsettled-tabletop", appauthor=False)


def first_task() -> str:
    """Returns a built-in level, for a message to give as an example."""
    return f"{next(iter(manifests()))}/a"


@cache
def art_folders() -> list[Path]:
    """Returns the folders of the base game's art and each planet's. A level can use any of them."""
    return [shipped("assets") / name for name in ("art", *manifests())]


def drawings_folder(kind: str) -> str:
    return "nodes" if kind == "node" else f"cards/{kind}"


def drawings_of(kind: str) -> list[str]:
    """Returns the drawings for a kind of card. The faces come first, as the ones to suggest."""
    inside = drawings_folder(kind)
    names = (path.stem for folder in art_folders() for path in (folder / inside).glob("*.svg"))
    return sorted(names, key=lambda name: (name.startswith("back-"), name))
