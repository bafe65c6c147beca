"""A button that a feature offers in the row of answers, beside the game's own."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.ui.kit.bubbles import Detail
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item
from game.ui.kit.magnify import magnified, scaled
from game.ui.kit.widgets import button_width
from game.ui.layout.scene import Scene

_HEIGHT, _GAP = 30, 6


def offer(
    scene: Scene, laid: Sequence[Item], item_id: str, choice: Button, tip: Detail
) -> list[Item]:
    """Returns the button, left of any others in the row, or nothing if there is no room for it."""
    zoom, row = scene.regions.text_zoom, scene.regions.answers
    taken = [i.box for i in laid if i.look and not i.on_felt and row.collidepoint(i.box.center)]
    box = FRect(0, 0, button_width(choice.words, scene.scale * zoom) * zoom, _HEIGHT * zoom)
    box.center = row.center
    box.right = min((each.left - _GAP for each in taken), default=box.right)
    if box.left < row.left:
        return []
    item = choice.item(scaled(box, 1 / zoom), item_id)
    item.detail = tip
    return magnified([item], zoom)
