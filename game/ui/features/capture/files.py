"""Where pictures go."""

from __future__ import annotations

from pathlib import Path

from game.content.files import cause_of, stem_for, unused
from game.content.folders import home


def pictures_folder() -> Path:
    return home() / "pictures"


def fresh_path(title: str, suffix: str) -> Path:
    """Never that of another picture. Raises OSError."""
    pictures_folder().mkdir(parents=True, exist_ok=True)
    return unused(pictures_folder() / f"{stem_for(title) or 'table'}{suffix}")


def why_unsaved(error: OSError) -> str:
    return f"Nothing could be written in {pictures_folder()}: {cause_of(error)}."
