"""A planet's panel, headed by the die and the buttons that roll it."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine import Action
from game.framework import pieces
from game.ui.art import pieces as figures
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.widgets import Tone, button
from game.ui.table.panels.actions import section
from game.ui.table.scene import Scene


class Roller(NamedTuple):
    action: Action
    words: str
    ready: bool
    face: int
    about: Detail
    tone: Tone = "main"


def with_die(scene: Scene, heading: str, box: FRect, *rollers: Roller) -> tuple[list[Item], FRect]:
    """The items, and the area left under them."""
    panel, inside = section(heading, box)
    asked = scene.intents is not None and scene.intents.kind not in ("turn", "move")
    found, place = [panel], FRect(box.right, box.y + 4, 0, 25)
    for index, roller in reversed(list(enumerate(rollers))):
        width = 146 if index else 120
        place = place.move_to(x=place.x - width - 6, w=width)
        tip = roller.about._replace(body=f"{roller.about.body}\nClick the die, or throw it.")
        tone = roller.tone if roller.ready and not asked else "off"
        item_id, press = f"run:{index}" if index else "run", partial(scene.say, roller.action)
        found.append(button(item_id, roller.words, place, press, tone, tip=tip))
    shown, spot = look(figures.die, rollers[0].face), centred(place.x - 22, place.centery, 32)
    found.append(Item(pieces.DIE, shown, spot, Layer.PIECE, detail=tip, radius=14, loose=True))
    return found, FRect(inside.x, inside.y + 10, inside.w, inside.h - 10)
