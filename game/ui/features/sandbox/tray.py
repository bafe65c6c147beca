"""The box: spare pieces to take, and a place to put them away."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from itertools import product

from pygame import FRect

from game.editor.controls import BOX, Spare
from game.editor.handling import spares
from game.editor.planet_editor import editor_for
from game.editor.position import Position
from game.engine.templates import as_heading
from game.framework.picture import Picture
from game.framework.state import Node, State
from game.framework.words import slug
from game.ui.art import cards, nodes, standees
from game.ui.art import pieces as figures
from game.ui.kit import commands
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.item import Item, Layer, grid
from game.ui.kit.palette import CARD, GOLD, INK, LINE, MUTED, NIGHT, PANEL, PAPER, PRINT
from game.ui.kit.text import SMALL
from game.ui.layout.base_game_view import view_for
from game.ui.layout.components import cargo, details
from game.ui.layout.components.wells import board

_NODES, _OTHERS = "Nodes", "Pieces"
_SIDE, _ROW, _TAB = 70, 84, 26
_GAP = 4


class Tray:
    def __init__(self) -> None:
        self.tab = _NODES
        self._page = 0

    def _open(self, tab: str, page: int = 0) -> None:
        self.tab, self._page = tab, page

    def strip(self, position: Position, area: FRect) -> list[Item]:
        """Lays the box out as one row, between its tabs and the place to put pieces away."""
        tray = board("spares", "Spare pieces", area.inflate(0, -4), PANEL)
        area, by_tab = area.inflate(-12, -14), _by_tab(position)
        row = FRect(area.x + 76, area.y, area.w - 76 - _SIDE - 2, area.h)
        return [
            tray,
            *self._tabs(by_tab, grid(area.move_to(w=_SIDE), 1, len(by_tab), _GAP)),
            *self._spares(position, by_tab[self.tab], row),
            bin_item(area.move_to(x=area.right - _SIDE + 4, w=_SIDE - 4)),
        ]

    def page(self, position: Position, area: FRect) -> list[Item]:
        """Lays the box out in several rows under its tabs, for large text."""
        inside, by_tab = area.inflate(-10, -10), _by_tab(position)
        rows = inside.move_to(y=inside.y + _TAB + _GAP, h=inside.h - _TAB - _GAP)
        return [
            board("spares", "Spare pieces", area, PANEL),
            *self._tabs(by_tab, grid(inside.move_to(h=_TAB), len(by_tab), gap=_GAP)),
            *self._spares(position, by_tab[self.tab], rows),
        ]

    def _tabs(self, tabs: Iterable[str], cells: Iterable[FRect]) -> list[Item]:
        return [
            self._button(f"tray:{tab}", tab, cell, partial(self._open, tab))
            for tab, cell in zip(tabs, cells, strict=True)
        ]

    def _spares(self, position: Position, shown: list[Spare], area: FRect) -> list[Item]:
        """Lays out as many spares as fit. If there are more, the last place turns to them."""
        across, rows = int(area.w // (_SIDE + _GAP)), max(1, int(area.h // (_ROW + _GAP)))
        pitch, room = min(area.w / min(across, len(shown)), _ROW + 14), across * rows
        places = [
            FRect(area.x + column * pitch, area.y + row * (_ROW + _GAP), pitch - _GAP, _ROW)
            for row, column in product(range(rows), range(across))
        ]
        found = []
        if len(shown) > room:
            pages = -(-len(shown) // (room - 1))
            turn = partial(self._open, self.tab, (self._page + 1) % pages)
            shown = shown[self._page % pages * (room - 1) :][: room - 1]
            found.append(self._button("tray:more", "More", places[-1], turn))
        for spare, place in zip(shown, places, strict=False):
            found += _spare(position, spare, place)
        return found

    def _button(self, item_id: str, words: str, box: FRect, press: Callable[[], None]) -> Item:
        shown = look(_tab, words, words == self.tab)
        return Item(item_id, shown, box, role="button", label=words, press=press)


def _by_tab(position: Position) -> dict[str, list[Spare]]:
    state, found = position.state, dict[str, list[Spare]]()
    tabs = {kind: view_for(state).kind_name(kind) for kind in editor_for(state).laid(state)}
    tabs["node"] = _NODES
    for spare in spares(position):
        found.setdefault(tabs.get(spare.kind, _OTHERS), []).append(spare)
    return found


def bin_item(place: FRect) -> Item:
    words = "Drop a piece here to take it off the table."
    about = Detail("Remove", words, key=commands.REMOVE.key)
    return Item(BOX, look(_bin), place, role="space", aliases=(BOX,), detail=about)


def _tab(c: Canvas, words: str, chosen: bool) -> None:
    c.box(c.all, CARD, GOLD if chosen else LINE, width=2 if chosen else 1)
    c.first_fit([(words, SMALL)], c.all, GOLD if chosen else INK, "centre", True)


def _bin(c: Canvas) -> None:
    c.box(c.all, NIGHT, LINE)
    if c.w > c.h:
        c.name("Drop a piece here to remove it", c.all, SMALL, MUTED, "centre")
    else:
        c.icon("close", (c.w / 2, c.h / 2 - 10), 22, 170)
        c.first_fit([("Remove", SMALL)], (0, c.h / 2 + 8, c.w, 16), MUTED, "centre")


def _node(c: Canvas, picture: Picture, name: str, laid: bool) -> None:
    cards.blank(c, PAPER)
    height = max(30, min(45, c.height(name, c.w - 2, SMALL)))
    foot = FRect(1, c.h - 1 - height, c.w - 2, height)
    c.picture(picture, (2, 2, c.w - 4, foot.y - 2), 6, top=True)
    c.name(name, foot, SMALL, PRINT, "centre")
    if laid:
        c.disc((c.w - 11, 11), 9, NIGHT)
        c.icon("check", (c.w - 11, 11), 12)


def _spare(position: Position, spare: Spare, box: FRect) -> list[Item]:
    state, (kind, name), loose = position.state, spare, partial(Item, spare.piece, loose=True)
    if kind == "node":
        picture = nodes.back_of(state.box.planet.name)
        if name:
            picture = state.box.nodes[name].picture.among("nodes")
        shown = look(_node, picture, name or "Face down", name in position.laid())
        about = details.node(state, Node(0, (0, 0), name or None), "", [])
        return [loose(shown, box, Layer.PIECE, "card", detail=about, radius=7)]
    own = view_for(state).spare(state, name) if kind in editor_for(state).laid(state) else None
    shown, about = own or _figure(state, spare)
    side = box.h - 32
    place = FRect(box.centerx - side / 2, box.y, side, side)
    radius = side * (0.1 if own else 0.4)
    token = loose(shown, place, Layer.PIECE, "token", detail=about, radius=radius)
    under = box.move_to(y=place.bottom, h=32)
    return [token, Item(f"name:{spare.piece}", look(_name, as_heading(name)), under)]


def _name(c: Canvas, name: str) -> None:
    c.name(name, c.all, SMALL, MUTED, "centre")


def _figure(state: State, spare: Spare) -> tuple[Look, Detail]:
    kind, name = spare
    if kind == "explorer":
        seat = min(len(state.explorers), 3)
        about = Detail("Another explorer", "Put them on a node. A crew has two to four.", rule="F1")
        return look(standees.portrait, standees.suits("+" * (seat + 1))[seat]), about
    if kind == "resource":
        about = Detail(as_heading(name), "Each drop puts one more on a node.", rule="F5")
        return look(figures.figure, name), about
    if kind == "structure":
        return look(figures.badge, slug(name), GOLD), details.structure(state, name)
    return cargo.token_look(state, name), details.token(state, name)
