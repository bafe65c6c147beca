"""Slips of paper that say what is too long for a node. They lie on felt that nothing else needs."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from pygame import FRect

from game.engine.templates import say
from game.framework.cards import paragraph, run_on, standing_text
from game.framework.marks import threats
from game.framework.words import At
from game.ui.art import pieces as figures
from game.ui.art import standees
from game.ui.art.colours import CARDBOARD, WOUND
from game.ui.art.nodes import NodeFace
from game.ui.kit.canvas import Canvas, Look, look, text_height
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import NIGHT, PAPER, PRINT, Colour, mix
from game.ui.kit.text import SMALL, SMALL_BOLD, measure, wrap
from game.ui.layout.components import details, reading
from game.ui.layout.components.cargo import Loads
from game.ui.layout.scene import Scene

_WIDTHS = (216, 184, 152, 136, 120, 104, 94, 84)
_EDGE, _ICON, _GAP = 5, 18, 4
"""A note's sizes are in layout units."""


class Note(NamedTuple):
    id: str
    title: str
    words: str
    icon: Look | None
    paper: Colour
    near: At

    def head(self, width: float, scale: float) -> float:
        """Returns the height of the title, on a note of this width."""
        room = width - 2 * _EDGE - _ICON - _GAP
        return max(_ICON, text_height(self.title, room - 1, SMALL_BOLD, scale)) + 4

    def height(self, width: float, scale: float) -> float:
        body = text_height(self.words, width - 2 * _EDGE - 1, SMALL, scale)
        return self.head(width, scale) + body + 6 * bool(body)

    def is_whole(self, width: float, scale: float) -> bool:
        """Returns whether a note of this width splits no word."""
        room = width - 2 * _EDGE - 1
        title = wrap(self.title, SMALL_BOLD, scale, int((room - _ICON - _GAP) * scale))
        return title.whole and wrap(self.words, SMALL, scale, int(room * scale)).whole

    @property
    def said(self) -> str:
        return paragraph(f"{self.title}.", self.words)

    def item(self, box: FRect) -> Item:
        return Item(self.id, look(_paint, self), box, Layer.SPACE, text=self.said)


def _paint_row(c: Canvas, row: tuple[Note, ...]) -> None:
    for note, cell in zip(row, grid(c.all, len(row), gap=_GAP), strict=True):
        c.draw(look(_paint, note), cell)


def _paint(c: Canvas, note: Note) -> None:
    head = FRect(0, 0, c.w, min(c.h, note.head(c.w, c.scale)))
    c.box(c.all, CARDBOARD, radius=6)
    c.box(head, note.paper, radius=6)
    c.box(c.all, None, mix(note.paper, NIGHT, 0.4), 6)
    if note.icon:
        c.draw(note.icon, centred(_EDGE + _ICON / 2, head.centery, _ICON))
    left = _EDGE + _ICON + _GAP
    title = head.move_to(x=left, w=c.w - left - _EDGE - 1)
    c.first_fit([(note.title, SMALL_BOLD)], title, PRINT, middle=True)
    body = FRect(_EDGE, head.bottom + 2, c.w - 2 * _EDGE, c.h - head.h - 2)
    c.first_fit([(note.words, SMALL)], body, PRINT)


def wanted(
    scene: Scene,
    faces: Mapping[int, NodeFace],
    reach: Mapping[At, int],
    loads: Loads,
) -> list[Note]:
    """Returns notes, most needed first: the rules in reach and here, then the names of tokens."""
    state, suit = scene.state, scene.suits[scene.state.turn.seat]
    here, found = state.node_of(state.turn.seat), []
    near = sorted((n for n in state.laid if n.at in reach), key=lambda node: reach[node.at])
    for node in dict.fromkeys((*near, here)):
        face = faces[node.id]
        if face.rule and not face.zones.foot:
            icon = look(figures.way_in, suit.colour)
            if node is here:
                icon = look(standees.portrait, suit)
            found.append(
                Note(f"note:{node.piece}", face.name, face.rule, icon, suit.colour, node.at)
            )
    harmful = {name for names in threats(state).values() for name in names}
    for name, item in (loads.nearby | loads.unnamed).items():
        printed, words = state.box.tokens.get(name), ""
        if printed:
            entry = say("Enter: {effects}", effects=run_on(printed.effects))
            words = paragraph(entry if printed.effects else "", standing_text(printed.ongoing))
        if name in loads.nearby:
            words = paragraph(words, *details.rules_about(state, name))
        paper = WOUND if name in harmful else PAPER
        found.append(Note(f"note:token:{name}", name, words, item.look, paper, _space_of(item)))
    return found


def _space_of(item: Item) -> At:
    return round(item.box.centerx), round(item.box.centery)


def on_felt(
    scene: Scene, notes: list[Note], view: FRect, zoom: float
) -> tuple[list[Item], list[Note]]:
    """Lays each note in `view` as near to its node as it can, and returns those without room."""
    spaces = [*(node.at for node in scene.state.laid), *scene.planet.extent(scene)]
    spaces += scene.planet.reach(scene.state) if notes else ()
    taken = [cell for at in spaces if view.colliderect(cell := centred(*at, 1.08))]
    found, left_over = [], []
    for note in notes:
        places = _places(note, view, taken, zoom, scene.scale)
        box = min(places, key=lambda b: math.dist(b.center, note.near) + b.h, default=None)
        if box:
            taken.append(box.inflate(2 * _GAP / zoom, 2 * _GAP / zoom))
            found.append(note.item(box))
        else:
            left_over.append(note)
    return found, left_over


def in_reading_place(scene: Scene, left_over: list[Note]) -> list[Item]:
    """Lays out the notes that the felt has no room for, if they say more than that place does."""
    place, here = scene.regions.reading, scene.state.node_of(scene.state.turn.seat)
    needed = [note for note in left_over if note.words or note.paper == WOUND]
    if not place or all(note.id == f"note:{here.piece}" for note in needed):
        return []

    def fits(row: list[Note]) -> bool:
        width = grid(place, len(row), gap=_GAP)[0].w
        return all(note.height(width, scene.scale) <= place.h for note in row)

    while needed[1:] and not fits(needed):
        needed.pop()
    said = paragraph(*(note.said for note in needed))
    shown = look(_paint_row, tuple(needed))
    return [Item(reading.ID, shown, place, Layer.PANEL, "board", "Rules nearby", said)]


def _places(
    note: Note, view: FRect, taken: list[FRect], zoom: float, scale: float
) -> Iterator[FRect]:
    """Yields free boxes for a note that lie against something taken, or in line with its node."""
    clear, widths = 0.001, [float(width) for width in _WIDTHS if note.is_whole(width, scale)]
    if not note.words:
        snug = measure(note.title, SMALL_BOLD, scale) + _ICON + _GAP + 2 * _EDGE + 4
        widths = [snug, *(width for width in widths if width < snug)]
    for width in widths:
        w, h = width / zoom, note.height(width, scale) / zoom
        xs = {x for box in taken for x in (box.right + clear, box.left - w - clear)}
        ys = {y for box in taken for y in (box.bottom + clear, box.top - h - clear)}
        xs |= {note.near[0] - w / 2, view.left + clear, view.right - w - clear}
        ys |= {note.near[1] - h / 2, view.top + clear, view.bottom - h - clear}
        across = [x for x in sorted(xs) if view.left <= x <= view.right - w]
        down = [y for y in sorted(ys) if view.top <= y <= view.bottom - h]
        boxes = (FRect(x, y, w, h) for x, y in product(across, down))
        yield from (box for box in boxes if box.collidelist(taken) < 0)
