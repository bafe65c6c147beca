"""Where the drawings are."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from game.content.folders import shipped
from game.manifest import manifests


@cache
def art_folders() -> list[Path]:
    """Returns the folders of the base game's art and each planet's. A level can use any of them."""
    return [shipped("assets") / name for name in ("art", *manifests())]


def drawings(kind: str) -> list[str]:
    """Returns the drawings for a kind of card. The faces come first, as the ones to suggest."""
    inside = "nodes" if kind == "node" else f"cards/{kind}"
    names = (path.stem for folder in art_folders() for path in (folder / inside).glob("*.svg"))
    return sorted(names, key=lambda name: (name.startswith("back-"), name))
