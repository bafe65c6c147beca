"""Asks what a sandbox should start from: a planet, or one of the user's levels."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.errors import BadFile, plain
from game.content.level import Level
from game.content.library import pack_levels
from game.content.own_levels import own_levels
from game.editor.sources import level_to_edit, small_level
from game.manifest import manifests
from game.ui.kit.app import App
from game.ui.kit.dialog import explain
from game.ui.kit.sheets import Offer, Picker


def _title(path: Path | str) -> str:
    try:
        return level_to_edit(path).title
    except BadFile:
        return "A level with problems"


def ask_level(app: App, start: Callable[[Level], None]) -> None:
    def read(path: Path | str) -> None:
        try:
            start(level_to_edit(path))
        except BadFile as bad:
            explain(app, "That level cannot be opened", bad)

    small = "Four nodes and two explorers, to build on."
    offers = [
        Offer(f"New on {level.box.planet.title}", small, partial(start, level))
        for level in map(small_level, manifests())
    ]
    offers += [
        Offer(_title(path), plain(path.name), partial(read, path), key=path.name)
        for path in own_levels()
    ]
    offers += [Offer(_title(name), name, partial(read, name), key=name) for name in pack_levels()]
    app.open(Picker(app, "Sandbox", lambda: offers))
