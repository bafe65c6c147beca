"""The resource board: the stock as piles of tokens, and the wells that anyone can use."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.framework import pieces
from game.framework.spaces import Placed
from game.framework.words import RESOURCES, name_for
from game.ui.art import boards
from game.ui.art import pieces as figures
from game.ui.art.colours import CARDBOARD, SLATE
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import INK, MUTED
from game.ui.kit.text import SMALL, bold
from game.ui.kit.tree import lying_on
from game.ui.layout.components import decks, objectives, structures
from game.ui.layout.components.wells import Wells, board
from game.ui.layout.regions import GAP
from game.ui.layout.scene import Scene
from game.ui.layout.strips import Strips

BOARD = "section:Shared actions"
_STOCK, _LOW_STOCK = 44, 36
_DECKS = 60
"""The height of the decks' own row, which they have if the column has the room."""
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
    item = Item(item_id, shown, box, Layer.PIECE, "token", name_for(resource), radius=box.w / 2)
    return replace(item, depth=1, slides=True, min_width=16)


def _tray(c: Canvas, name: str, value: str) -> None:
    boards.recess(c, c.all, SLATE)
    c.first_fit([(value, bold(16))], (0, c.h - 22, c.w - 5, 21), INK, "right", True)
    if c.w > 100:
        c.first_fit([(name, SMALL)], (0, 4, c.w - 5, 16), MUTED, "right")


def _shared(scene: Scene, wells: Wells, width: float) -> tuple[list[Placed], Strips]:
    """Returns the wells of this board, with the structures last, and their strips."""
    state, on_book = scene.state, objectives.own_actions(scene.state)
    homes = ("shared", "objective", "structure")
    shared = [
        p for home in homes for p in wells.placed if p.home == home and p.space not in on_book
    ]
    strips = [wells.strip(each.space) for each in shared]
    for index, each in enumerate(shared):
        if each.home == "structure":
            strips[index] = structures.strip(state, each, strips[index])
    return shared, Strips(tuple(strips), width - 2 * _MARGIN, scene.scale)


def heights(
    scene: Scene, wells: Wells, width: float, is_squeezed: bool = True
) -> tuple[float, ...]:
    talls = _shared(scene, wells, width)[1].heights(is_squeezed)
    bare, needed, whole, titled, eased = (tall + 2 * _MARGIN + 2 for tall in talls)
    lows = (tall + _LOW_STOCK for tall in (bare, needed, whole))
    apart = _STOCK + _DECKS + GAP
    return *lows, titled + _STOCK, titled + apart, eased + apart


def items(scene: Scene, box: FRect, wells: Wells) -> list[Item]:
    shared, strips = _shared(scene, wells, box.w)
    talls, found, apart = heights(scene, wells, box.w), [], []
    if box.h >= talls[-2]:
        apart = decks.labelled(scene, box.move_to(h=_DECKS))
        box = box.move_to(h=box.h - _DECKS - GAP).move_to(bottom=box.bottom)
    tall = min(_STOCK, _LOW_STOCK + max(0, box.h - talls[2]))
    trays = box.inflate(-2 * _MARGIN, -2 * _MARGIN).move_to(h=tall)
    if not apart:
        trays.w -= decks.WIDTH + 6
        found = decks.items(scene, trays.move_to(x=trays.right + 6, w=decks.WIDTH))
    found = stock(scene, trays) + found
    top = trays.bottom + 2
    cells = strips.cells(FRect(trays.x, top, strips.width, box.bottom - _MARGIN - top))
    for placed, strip, cell in zip(shared, strips.strips, cells, strict=True):
        well, *symbols = wells.laid(placed.space, strip.name, cell)
        if placed.home == "structure":
            well = structures.described(scene.state, placed, well)
        found += [well, *symbols]
    if sites := [c[0] for p, c in zip(shared, cells, strict=True) if p.home == "structure"]:
        around = sites[0].unionall(sites)
        found.append(Item(decks.STRUCTURES, None, around, Layer.PANEL, "board", "Structures"))
    return apart + lying_on(board(BOARD, "The resource board", box, CARDBOARD), found)


def stock(scene: Scene, row: FRect) -> list[Item]:
    state, event, found = scene.state, scene.moment, []
    taken_from = [piece for piece in event.pieces if pieces.kind(piece) != "stock"] if event else []
    source = next(iter(taken_from), event.cause if event else "")
    for resource, cell in zip(RESOURCES, grid(row, 3, gap=3), strict=True):
        count, piece = state.stocked(resource), pieces.stock(resource)
        value = f"{count}/{state.box.numbers.power}" if resource == "power" else str(count)
        about = Detail(f"{name_for(resource)}: {count}", _ABOUT[resource], rule="F12")
        side, pile = min(cell.h * 0.44, cell.w * 0.22), []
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
        found += lying_on(
            Item(piece, look(_tray, name_for(resource), value), cell, role="pile", detail=about),
            pile,
        )
    return found
