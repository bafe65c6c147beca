"""Finds the words in a frame, and the items that they are drawn on."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Rect

from game.ui.kit.canvas import Look
from game.ui.kit.compositor import Sprite
from game.ui.kit.depth import raised
from game.ui.kit.lettering import Lettering
from game.ui.kit.viewport import Viewport
from game.ui.table.api import Table


class DrawnText(NamedTuple):
    block: Lettering
    """The words, placed in the window's pixels."""
    of: str
    """The id of the item that they are on, or "" for a note that is no item."""
    sprite: int
    """The place of their sprite among the frame's."""


Placed = tuple[str, Look | None, FRect]
"""An item's id, its look, and its box in layout units."""


def texts_in(view: Viewport, sprites: Sequence[Sprite], items: Sequence[Placed]) -> list[DrawnText]:
    """Returns every block of words in the sprites. The view's images must keep their lettering."""
    assert view.images.lettering is not None
    found = []
    for index, sprite in enumerate(sprites):
        if sprite.surface not in view.images.lettering:
            continue
        shown, blocks = view.images.lettering[sprite.surface]
        flat = shown.args[0] if shown.paint is raised else shown
        centre = Rect(sprite.at, sprite.surface.size).center
        alike = [
            (math.dist(view.rect_of(box).center, centre), name)
            for name, look, box in items
            if look in (shown, flat)
        ]
        of = min(alike)[1] if alike else ""
        found += [DrawnText(block.moved(*sprite.at), of, index) for block in blocks]
    return found


def drawn_texts(table: Table, sprites: Sequence[Sprite]) -> list[DrawnText]:
    items = [(item.id, item.look, table.home_of(item)) for item in table.tree.values()]
    if message := table.message():
        items.append((message.id, message.look, message.box))
    return texts_in(table.app.view, sprites, items)
