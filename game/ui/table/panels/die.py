"""A planet's panel, headed by the die and the button that rolls it."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.framework import pieces
from game.ui.art import pieces as figures
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.widgets import Tone, button
from game.ui.table.panels.actions import section
from game.ui.table.scene import Scene


class Roller(NamedTuple):
    action: str
    words: str
    ready: bool
    face: int
    about: Detail
    tone: Tone = "main"


def with_die(scene: Scene, heading: str, box: FRect, roller: Roller) -> tuple[list[Item], FRect]:
    """The items, and the area left under them."""
    panel, inside = section(heading, box)
    place = FRect(box.right - 126, box.y + 4, 120, 25)
    tip = roller.about._replace(body=f"{roller.about.body}\nClick the die, or throw it.")
    press = partial(scene.say, roller.action)
    asked = scene.intents is not None and scene.intents.kind not in ("turn", "move")
    tone = roller.tone if roller.ready and not asked else "off"
    roll = button("run", roller.words, place, press, tone, tip=tip)
    die = Item(
        pieces.DIE,
        look(figures.die, roller.face),
        centred(place.x - 22, place.centery, 32),
        Layer.PIECE,
        detail=tip,
        radius=14,
        loose=True,
    )
    return [panel, roll, die], FRect(inside.x, inside.y + 10, inside.w, inside.h - 10)
