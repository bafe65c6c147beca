"""The die, and a button for each thing that throwing it can do."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.templates import as_heading
from game.framework import pieces
from game.framework.setup import TRAITS
from game.ui.art import pieces as figures
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import GOLD
from game.ui.kit.text import SMALL_BOLD
from game.ui.kit.widgets import Tone, button, line
from game.ui.layout.components import details
from game.ui.layout.scene import Scene

_FORECAST = 18
_ROLLS_SHOWN = 8


def items(scene: Scene, row: FRect) -> list[Item]:
    rolls, state = scene.planet.rolls(scene), scene.state
    intents = scene.intents
    asked = intents and intents.prompt and intents.kind not in ("turn", "move")
    side = row.h - 2
    buttons = FRect(row.x + side + 34, 0, row.w - side - 44, min(row.h, 32 * len(rolls) + 4))
    found = []
    buttons.h = min(buttons.h, row.h - _FORECAST * bool(scene.dealer))
    buttons.centery = row.centery - _FORECAST / 2 * bool(scene.dealer)
    cells = grid(buttons, 1, len(rolls), gap=3)
    for index, (roll, cell) in enumerate(zip(rolls, cells, strict=True)):
        tip = roll.about._replace(
            body=details.lines(roll.about.body, "Click the die, or throw it.")
        )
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
    return [*found, *_forecast(scene, buttons.move_to(y=buttons.bottom + 2, h=_FORECAST - 2)), die]


def _forecast(scene: Scene, box: FRect) -> list[Item]:
    if scene.dealer is None:
        return []
    state = scene.state
    rolls = [str(roll) for roll in scene.dealer.next_rolls(state, _ROLLS_SHOWN)]
    decks = ((name, scene.next_cards(name)) for name in state.decks if name != TRAITS)
    body = details.lines(
        f"Rolls: {', '.join(rolls)}.",
        *(f"{as_heading(name)}: {', '.join(cards)}." for name, cards in decks if cards),
    )
    soon = rolls[: max(1, state.box.turns + 1 - state.turn.number)]
    words = f"Next roll: {', then '.join(soon)}"
    shown = line(words, box, SMALL_BOLD, GOLD, "centre")
    return [replace(shown, id="forecast", detail=Detail("What comes next", body, rule="F30"))]
