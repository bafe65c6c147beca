"""The resource board: the stock as piles of tokens, and the wells that anyone can use."""

from __future__ import annotations

import math
from dataclasses import replace

from pygame import FRect

from game.engine.templates import as_heading
from game.framework import pieces
from game.framework.spaces import Placed
from game.framework.words import RESOURCES
from game.ui.art import boards
from game.ui.art import pieces as figures
from game.ui.art.colours import CARDBOARD, SLATE
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import INK
from game.ui.kit.text import bold
from game.ui.kit.tree import lying_on
from game.ui.layout.components.wells import Wells, board
from game.ui.layout.scene import Scene

BOARD = "section:Shared actions"
_PILE = ((0, 0.2), (0.72, 0.26), (1.44, 0.2), (0.36, -0.26), (1.08, -0.22), (0.72, -0.62))
"""Where each token of the stock lies, in its own widths."""
_ABOUT = {
    "data": "Shared. LUNA gathers it from nodes.",
    "materials": "Shared. They are gathered from nodes.",
    "power": "Shared. Charge gains it.",
}


def height(wells: int) -> tuple[float, float]:
    rows = math.ceil(wells / 2)
    return 64 + rows * 40, 88 + rows * 56


def token(item_id: str, resource: str, box: FRect) -> Item:
    shown = look(figures.figure, resource)
    item = Item(item_id, shown, box, Layer.PIECE, "token", as_heading(resource), radius=box.w / 2)
    return replace(item, depth=1, slides=True, min_width=16)


def _tray(c: Canvas, value: str) -> None:
    boards.recess(c, c.all, SLATE)
    c.first_fit([(value, bold(14))], (0, c.h - 21, c.w - 4, 20), INK, "right", True)


def items(scene: Scene, box: FRect, wells: Wells, shared: list[Placed]) -> list[Item]:
    inside, rows = box.inflate(-16, -14), max(1, math.ceil(len(shared) / 2))
    trays = inside.move_to(h=min(68, max(46, inside.h - rows * 50)))
    found = stock(scene, trays)
    below = inside.move_to(y=trays.bottom + 3, h=inside.h - trays.h)
    for placed, cell in zip(shared, grid(below, 2, rows, gap=2), strict=False):
        found.append(wells.item(placed.space, wells.face(placed.space), cell))
    return lying_on(board(BOARD, "The resource board", box, CARDBOARD), found)


def stock(scene: Scene, row: FRect) -> list[Item]:
    state, event, found = scene.state, scene.moment, []
    taken_from = [piece for piece in event.pieces if pieces.kind(piece) != "stock"] if event else []
    source = next(iter(taken_from), event.cause if event else "")
    for resource, cell in zip(RESOURCES, grid(row, 3), strict=True):
        count, piece = state.stocked(resource), pieces.stock(resource)
        value = f"{count}/{state.box.numbers.power}" if resource == "power" else str(count)
        about = Detail(f"{resource.title()}: {count}", _ABOUT[resource], rule="F12")
        side, pile = min(cell.h * 0.46, cell.w * 0.25), []
        for index in range(max(0, count - len(_PILE)), count):
            x, y = _PILE[index % len(_PILE)]
            place = centred(cell.x + (0.7 + x) * side, cell.y + cell.h * 0.54 + y * side, side)
            each = token(f"{piece}:{index}", resource, place)
            pile.append(replace(each, detail=about, loose=True, comes_from=source))
        if not count:
            place = centred(cell.x + side, cell.y + cell.h * 0.45, side * 0.8)
            pile.append(
                Item(f"{piece}:none", look(figures.icon, resource, 70), place, role="marker")
            )
        found += lying_on(Item(piece, look(_tray, value), cell, role="pile", detail=about), pile)
    return found
