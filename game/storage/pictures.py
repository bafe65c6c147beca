"""The folder that pictures, GIFs and pages to print are saved in."""

from __future__ import annotations

from pathlib import Path

from game.content.files import cause_of, stem_for, unused
from game.content.folders import home


def _folder() -> Path:
    return home() / "pictures"


def unused_path(title: str, suffix: str) -> Path:
    """Returns a path in the pictures folder that no file has yet. Raises OSError."""
    _folder().mkdir(parents=True, exist_ok=True)
    return unused(_folder() / f"{stem_for(title) or 'table'}{suffix}")


def why_unsaved(error: OSError) -> str:
    return f"Nothing could be written in {_folder()}: {cause_of(error)}."
