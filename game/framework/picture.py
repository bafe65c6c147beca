"""Which picture a card shows. No rule reads it."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple


class PackFile(NamedTuple):
    pack: Path
    """The pack's folder or zip."""
    stored: str
    """The file's name within its pack."""
    size: int
    stamp: int
    """A number that changes when the file does, so that nothing cached outlives it."""


class Picture(NamedTuple):
    drawing: str = ""
    """The name of a built-in drawing, shown where there is no file and until the file is read."""
    file: PackFile | None = None
    is_face: bool = False
    """Whether the file is the whole card, and not only its illustration."""

    def among(self, folder: str) -> Picture:
        return self._replace(drawing=f"{folder}/{self.drawing}")
