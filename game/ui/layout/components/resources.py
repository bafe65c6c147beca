"""The resource board: the stock as piles of tokens, and the wells that anyone can use."""

from __future__ import annotations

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
from game.ui.layout.components import decks, objectives, structures
from game.ui.layout.components.wells import Wells, board
from game.ui.layout.scene import Scene
from game.ui.layout.strips import Strips

BOARD = "section:Shared actions"
_STOCK = 42
_MARGIN = 5
_PILE = ((0, 0.2), (0.72, 0.26), (1.44, 0.2), (0.36, -0.26), (1.08, -0.22), (0.72, -0.62))
"""Where each token of the stock lies, in its own widths."""
_ABOUT = {
    "data": "Shared. LUNA gathers it from nodes.",
    "materials": "Shared. They are gathered from nodes.",
    "power": "Shared. Charge gains it.",
}


def token(item_id: str, resource: str, box: FRect) -> Item:
    shown = look(figures.figure, resource)
    item = Item(item_id, shown, box, Layer.PIECE, "token", as_heading(resource), radius=box.w / 2)
    return replace(item, depth=1, slides=True, min_width=16)


def _tray(c: Canvas, value: str) -> None:
    boards.recess(c, c.all, SLATE)
    c.first_fit([(value, bold(14))], (0, c.h - 21, c.w - 4, 20), INK, "right", True)


def _shared(scene: Scene, wells: Wells, width: float) -> tuple[list[Placed], Strips]:
    """Returns the wells of this board, with the structures last, and their strips."""
    state, on_book = scene.state, objectives.own_actions(scene.state)
    homes = ("shared", "objective", "structure")
    shared = [
        p for home in homes for p in wells.placed if p.home == home and p.space not in on_book
    ]
    strips = [
        structures.strip(state, each) if each.home == "structure" else wells.strip(each.space)
        for each in shared
    ]
    for index, each in enumerate(shared):
        if each.home == "objective":
            strips[index] = strips[index]._replace(is_needed=True)
    return shared, Strips(tuple(strips), width - 2 * _MARGIN, scene.scale)


def heights(scene: Scene, wells: Wells, width: float) -> tuple[float, ...]:
    strips = _shared(scene, wells, width)[1]
    return tuple(tall + _STOCK + 2 * _MARGIN + 2 for tall in strips.heights())


def items(scene: Scene, box: FRect, wells: Wells) -> list[Item]:
    inside, (shared, strips) = box.inflate(-2 * _MARGIN, -2 * _MARGIN), _shared(scene, wells, box.w)
    trays = inside.move_to(w=inside.w - decks.WIDTH - 6, h=_STOCK)
    found = stock(scene, trays)
    found += decks.items(scene, trays.move_to(x=trays.right + 6, w=decks.WIDTH))
    cells = strips.cells(inside.move_to(y=trays.bottom + 2, h=inside.h - _STOCK - 2))
    for placed, strip, cell in zip(shared, strips.strips, cells, strict=True):
        well, *symbols = wells.laid(placed.space, strip, cell)
        if placed.home == "structure":
            well = structures.described(scene.state, placed, well)
        found += [well, *symbols]
    if sites := [c[0] for p, c in zip(shared, cells, strict=True) if p.home == "structure"]:
        around = sites[0].unionall(sites)
        found.append(Item(decks.STRUCTURES, None, around, Layer.PANEL, "board", "Structures"))
    return lying_on(board(BOARD, "The resource board", box, CARDBOARD), found)


def stock(scene: Scene, row: FRect) -> list[Item]:
    state, event, found = scene.state, scene.moment, []
    taken_from = [piece for piece in event.pieces if pieces.kind(piece) != "stock"] if event else []
    source = next(iter(taken_from), event.cause if event else "")
    for resource, cell in zip(RESOURCES, grid(row, 3, gap=3), strict=True):
        count, piece = state.stocked(resource), pieces.stock(resource)
        value = f"{count}/{state.box.numbers.power}" if resource == "power" else str(count)
        about = Detail(f"{resource.title()}: {count}", _ABOUT[resource], rule="F12")
        side, pile = min(cell.h * 0.46, cell.w * 0.21), []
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
