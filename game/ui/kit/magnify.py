"""Large text. The layout cannot grow past the window, so what must be read grows within it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from pygame import FRect

from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.item import Item
from game.ui.kit.text import BODY, SMALL


def body_zoom(text_zoom: float) -> float:
    """Returns the zoom that makes a sentence or a button as large as a card's magnified text."""
    return max(1, text_zoom * SMALL.size / BODY.size)


def magnify(c: Canvas, shown: Look, zoom: float) -> None:
    c.scale, c.w, c.h = c.scale * zoom, c.w / zoom, c.h / zoom
    shown.paint(c, *shown.args)


def repainted(item: Item, shown: Look) -> Item:
    """Returns the item with another look, which is magnified as much as its own was."""
    if item.look and item.look.paint is magnify:
        shown = item.look._replace(args=(shown, *item.look.args[1:]))
    return replace(item, look=shown)


def enlarged(item: Item, zoom: float) -> Item:
    """Returns the item with its look magnified within the box that it has."""
    return replace(item, look=look(magnify, item.look, zoom)) if item.look and zoom > 1 else item


def scaled(box: FRect, zoom: float) -> FRect:
    return FRect([side * zoom for side in box])


def magnified(items: Iterable[Item], zoom: float) -> list[Item]:
    """Returns the items enlarged by `zoom`. Lay them out in an area that much smaller."""
    if zoom == 1:
        return list(items)
    return [
        replace(
            item,
            box=scaled(item.box, zoom),
            look=item.look and look(magnify, item.look, zoom),
            radius=item.radius * zoom,
            ring=item.ring and scaled(item.ring, zoom),
            back=item.back and look(magnify, item.back, zoom),
            faces=tuple(look(magnify, face, zoom) for face in item.faces),
        )
        for item in items
    ]
