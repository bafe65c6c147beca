"""Draws the live table at a size that its window does not have."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.controller.intents import Intent
from game.ui.kit.image_cache import ImageCache
from game.ui.kit.svg import Size
from game.ui.kit.viewport import Viewport
from game.ui.table.shown import ShownTable


class Attention(NamedTuple):
    """What the player has in hand, aims at and points at."""

    selected: str
    aimed: list[Intent]
    hover: str
    by_keys: bool
    is_enlarged: bool


def attention_of(screen: ShownTable) -> Attention:
    selected, is_enlarged = screen.selection.selected, screen.display.is_enlarged
    return Attention(selected, screen.aimed(), screen.hover, screen.app.by_keys, is_enlarged)


@contextmanager
def posed(screen: ShownTable, attention: Attention, size: Size) -> Iterator[None]:
    """A piece that was in mid-drag is shown chosen, with the preview of where it was held."""
    app, camera = screen.app, screen.stage.camera
    view, by_keys, display = app.view, app.by_keys, screen.display
    place = camera.centre.copy(), camera.zoom, camera.following
    try:
        app.view = Viewport.of(size, ImageCache(), app.settings.scale / 100)
        app.by_keys, screen.hover, screen.is_posing = attention.by_keys, attention.hover, True
        screen.display = display.holding(attention.aimed, attention.is_enlarged)
        screen.selection.select(attention.selected)
        screen.sync()
        camera.arrive()
        yield
    finally:
        app.view, app.by_keys, screen.display, screen.is_posing = view, by_keys, display, False
        screen.interrupt()
        screen.sync()
        camera.centre, camera.zoom, camera.following = place
