"""The items that come and go with a gesture: a card's handles, and the menu of meanings."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

import pygame

from game.controller.intents import Intent
from game.engine.facts import capital
from game.framework import pieces, verbs
from game.framework.state import State
from game.framework.words import CUBES, TURNED
from game.ui.kit import marks
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import GOLD, LINE, NIGHT
from game.ui.kit.viewport import Viewport
from game.ui.kit.widgets import Tone, button, button_width, sheet
from game.ui.table.intents import wording
from game.ui.table.interaction import IntentMenu, Interaction

_ROW = 32
_MOST_ROWS = 12


def _handle(c: Canvas, icon: str, mirrored: bool, legal: bool) -> None:
    c.box(c.all, NIGHT, GOLD if legal else LINE, c.w / 2, 2 if legal else 1.5)
    c.icon(icon, c.all.center, c.w * 0.62)
    if mirrored:
        c.surface = pygame.transform.flip(c.surface, True, False)


def with_handles(interaction: Interaction, laid: list[Item], held: bool) -> list[Item]:
    """Adds handles to each card that may be turned, and to the selected one unless `held`."""
    found = []
    for item in laid:
        chosen = item.id == interaction.selected
        if chosen and interaction.flipped and item.back:
            item = replace(item, look=item.back, side=not item.side)
        found.append(item)
        if (item.turn is None and item.side is None) or (chosen and held):
            continue
        own = interaction.intents.of(item.id)
        turns = {intent.turn for intent in own if intent.turn}
        if item.turn is not None and (turns or chosen):
            found += [_handle_of(interaction, item, way, bool(turns)) for way in (-1, 1)]
        if chosen and item.back:
            found.append(_handle_of(interaction, item, 0, any(intent.flip for intent in own)))
    return found


def _handle_of(interaction: Interaction, card: Item, way: int, legal: bool) -> Item:
    side = 0.14 if card.on_felt else 26
    box = centred(card.box.centerx + way * card.box.w / 2, card.box.bottom, side)
    words = f"Turn it {TURNED[way]}" if way else "Flip it"
    return Item(
        f"turn:{way}:{card.id}" if way else f"flip:{card.id}",
        look(_handle, "turn" if way else "flip", way < 0, legal),
        box,
        Layer.HANDLE if card.on_felt else Layer.PIECE,
        press=partial(interaction.handle, card.id, way, not way),
        detail=Detail(words, "Click, or drag it round." if way else ""),
        radius=side / 2,
        parent=card.id,
        min_width=24,
    )


def _words(state: State, intent: Intent) -> str:
    if intent.turn:
        return capital(TURNED[intent.turn])
    if pieces.kind(intent.piece) == "cube" and intent.onto:
        index = int(intent.piece[-1])
        return f"Set {CUBES[index]} ({state.active.focus[index]})"
    if intent.verb is verbs.MOVE and not intent.label:
        return f"Move {state.active.name} here"
    return wording(intent)


def menu_items(interaction: Interaction, menu: IntentMenu, view: Viewport) -> list[Item]:
    labels = [_words(interaction.session.state, intent) for intent in menu.intents]
    columns = math.ceil(len(labels) / _MOST_ROWS)
    rows = math.ceil(len(labels) / columns)
    width = min(max(button_width(words, view.scale) for words in labels), 1200 / columns, 620)
    size = (columns * (width + 4) + 8, rows * (_ROW + 4) + 8)
    box = marks.beside(size, menu.anchor, view.area)
    found = [replace(sheet(box, GOLD), id="menu", layer=Layer.POPUP, press=lambda: None)]
    cells = grid(box.inflate(-12, -12), columns, rows, 4)
    for intent, words, cell in zip(menu.intents, labels, cells, strict=False):
        press = partial(interaction.send, intent, menu.anchor)
        tone: Tone = "off" if intent.refusal else "plain"
        found.append(button(menu_id(intent), words, cell, press, tone, layer=Layer.POPUP))
    return found


def menu_id(intent: Intent) -> str:
    return f"menu:{'; '.join(action.spelling for action in intent.actions) or intent.piece}"
