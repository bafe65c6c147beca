"""The die, and a button for each thing that throwing it can do."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.framework import pieces
from game.ui.art import pieces as figures
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.widgets import Tone, button
from game.ui.table.scene import Scene


def items(scene: Scene, row: FRect) -> list[Item]:
    rolls, state = scene.planet.rolls(scene), scene.state
    asked = scene.intents is not None and scene.intents.kind not in ("turn", "move")
    side = row.h - 2
    buttons = FRect(row.x + side + 34, 0, row.w - side - 44, min(row.h, 32 * len(rolls) + 4))
    found = []
    cells = grid(buttons.move_to(centery=row.centery), 1, len(rolls), gap=3)
    for index, (roll, cell) in enumerate(zip(rolls, cells, strict=True)):
        tip = roll.about._replace(body=f"{roll.about.body}\nClick the die, or throw it.")
        tone: Tone = "off" if asked or not roll.ready else "main" if roll.due else "chosen"
        item_id, press = f"run:{index}" if index else "run", partial(scene.say, roll.action)
        found.append(button(item_id, roll.words, cell, press, tone, tip=tip))
    die = Item(
        pieces.DIE,
        look(figures.die, rolls[0].face),
        centred(row.x + 18 + side / 2, row.centery, side),
        Layer.PIECE,
        "die",
        "The die",
        detail=found[0].detail,
        radius=side * 0.45,
        depth=2,
        loose=True,
        faces=tuple(look(figures.die, face) for face in dict.fromkeys(state.box.numbers.die)),
    )
    return [*found, die]
