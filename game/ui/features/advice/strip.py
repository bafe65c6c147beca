"""A strip of advice, with a few buttons, that is shown in the prompt's place."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item, Layer
from game.ui.kit.magnify import magnified, scaled
from game.ui.kit.palette import GOLD, NIGHT
from game.ui.kit.text import BODY, SMALL
from game.ui.kit.tree import Tree, lying_on
from game.ui.kit.widgets import button_width
from game.ui.layout.scene import Scene


def _paint(c: Canvas, icon: str, words: str, taken: float) -> None:
    c.box(c.all, NIGHT, GOLD, 10)
    c.icon(icon, (18, c.h / 2), 20)
    area = FRect(34, 1, c.w - 38 - taken, c.h - 2)
    if not c.first_fit([(words, BODY), (words, SMALL)], area, middle=True):
        c.excerpt(words, area, SMALL)


def with_strip(
    scene: Scene, laid: list[Item], name: str, icon: str, words: str, choices: Sequence[Button]
) -> list[Item]:
    zoom = scene.regions.text_zoom
    box = scaled(scene.regions.prompt, 1 / zoom).inflate(0, -2)
    # Large words need the whole strip, so their buttons go in the status's place.
    row = box if zoom == 1 else scaled(scene.regions.status, 1 / zoom)
    buttons, right = [], row.right
    for choice in reversed(choices):
        width = button_width(choice.words, scene.scale * zoom) - 8
        right -= width + 4
        place = FRect(right, row.centery - 14, width, 28)
        buttons.append(choice.item(place, f"advice:{choice.words}"))
    taken = (box.right - right) * (row is box)
    tall = text_height(words, box.w - 38 - taken, SMALL, scene.scale * zoom) + 6
    if row is box and tall > box.h:
        # Long advice grows upward, over the last events but never over a button.
        grown = box.move_to(h=tall).move_to(bottom=box.bottom)
        if not any(i.press and not i.on_felt and i.box.colliderect(grown) for i in laid):
            box = grown
    shown = look(_paint, icon, words, taken)
    strip = Item(name, shown, box, Layer.PANEL, label=words, detail=Detail("", words))
    kept = Tree(laid).without(
        lambda item: (
            item.id in ("hint", "planner", "status")
            or (zoom == 1 and item.id.startswith("recent:") and item.box.colliderect(box))
        )
    )
    kept = [replace(i, look=None, detail=None) if i.id == "prompt" else i for i in kept]
    return kept + magnified(lying_on(strip, buttons), zoom)
