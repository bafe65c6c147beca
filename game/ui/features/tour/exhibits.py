"""Takes the boards and pieces that a step shows, and sets them out as large as they will go."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect, Vector2

from game.framework.picture import Picture
from game.lessons.script import Prop
from game.ui.art import boards, cards
from game.ui.art.boards import WellFace
from game.ui.art.colours import CARDBOARD
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.magnify import magnified
from game.ui.kit.palette import NIGHT, PAPER, PRINT
from game.ui.kit.text import BODY, SMALL
from game.ui.kit.tree import Tree, lying_on

_ZOOM_STEPS = 20
"""How many zooms are tried between one whole number and the next."""
_GAP, _RIM = 18, 5
_LEAST_PIECE = 68
"""A lone piece that is smaller than this, in layout units, is first enlarged to it."""
_ON_CARDBOARD = ("well", "space", "card", "counter")
_CARD = 220
_PROP, _WIDE_PROP, _PICTURE, _TITLE = 150, 180, 96, 40
_NOTE_LINE, _NOTE_LETTERS = 18, 18
_SQUARE = ("icons/", "pieces/", "faces/")


class Cutout(NamedTuple):
    box: FRect
    items: list[Item]


def of_card(card: Item) -> Cutout:
    """Returns a bare copy of a card that lies on the planet."""
    box, radius = FRect(0, 0, _CARD, _CARD), card.radius * _CARD / card.box.w
    copy = replace(card, id=f"large:{card.id}", aliases=card.names, parent="", comes_from="")
    return Cutout(box, [replace(copy, box=box, radius=radius, layer=Layer.CARD)])


def of_board(tree: Tree, item: Item) -> Cutout:
    """Returns an item with all that lies on it. A board is trimmed to what is left on it."""
    root, *rest = tree.branch(item)
    if root.role == "well":
        cards_beside = (each for each in tree.children(root.parent) if each.role == "card")
        rest += [each for each in cards_beside if root.box.collidepoint(each.box.center)]
    seen = [each.box for each in rest if each.look]
    if root.role == "board" and root.look and seen:
        root = replace(root, box=seen[0].unionall(seen).inflate(2 * _RIM, 2 * _RIM).clip(root.box))
    found = [_as_printed(each) for each in (replace(root, parent=""), *rest)]
    if root.parent and root.role in _ON_CARDBOARD and not root.depth:
        under, box = look(_paint_cardboard), root.box.unionall(seen).inflate(_RIM, _RIM)
        found = lying_on(Item(f"under:{root.id}", under, box, Layer.HAND, "board"), found)
    found = magnified(found, max(1, _LEAST_PIECE / root.box.w))
    return Cutout(found[0].box, found)


def _paint_cardboard(c: Canvas) -> None:
    c.box(c.all, CARDBOARD)


def _as_printed(item: Item) -> Item:
    """Returns a well without the table's remarks on whether it can be used just now."""
    if (
        item.look
        and item.look.paint is boards.well
        and isinstance(face := item.look.args[0], WellFace)
    ):
        face = face._replace(ready=True, form=face.form._replace(ticks=()))
        return replace(item, look=look(boards.well, face), ring=None)
    return item


def of_props(props: Sequence[Prop]) -> list[Cutout]:
    is_wide = any(prop.picture.startswith("backdrops/") for prop in props)
    note = max((_NOTE_LINE * math.ceil(len(p.note) / _NOTE_LETTERS) for p in props), default=0)
    box = FRect(0, 0, _WIDE_PROP if is_wide else _PROP, _PICTURE + _TITLE + note + 10)
    return [
        Cutout(box, [Item(f"prop:{n}", look(_paint_prop, p), box, label=p.title, text=p.note)])
        for n, p in enumerate(props)
    ]


def _paint_prop(c: Canvas, prop: Prop) -> None:
    cards.blank(c, PAPER)
    window = FRect(4, 4, c.w - 8, _PICTURE)
    if prop.picture.startswith(_SQUARE):
        c.box(window, NIGHT, radius=5)
        c.art(prop.picture, window.center, _PICTURE - 20)
    else:
        c.picture(Picture(prop.picture), window, 5, top=prop.picture.startswith("nodes/"))
    head = FRect(5, window.bottom + 1, c.w - 10, _TITLE)
    cards.title(c, prop.title, head, 15)
    note = head.move_to(y=head.bottom - 2, h=c.h - head.bottom)
    if not c.first_fit([(prop.note, BODY)], note, PRINT, "centre"):
        c.excerpt(prop.note, note, SMALL, PRINT, "centre")


def arranged(exhibits: Sequence[Cutout], area: FRect, most_zoom: float) -> list[Item]:
    """Returns the exhibits in centred rows, at the greatest zoom at which they fit the area."""
    for zoom in (n / _ZOOM_STEPS for n in range(round(most_zoom * _ZOOM_STEPS), 0, -1)):
        rows = _even_rows(exhibits, area.w, zoom)
        heights = [max(each.box.h for each in row) * zoom + _GAP for row in rows]
        if sum(heights) - _GAP <= area.h and all(_width(row, zoom) <= area.w for row in rows):
            break
    found, y = [], area.centery - sum(heights) / 2
    for row, height in zip(rows, heights, strict=True):
        x = area.centerx - _width(row, zoom) / 2
        for box, items in row:
            place = centred(x + box.w * zoom / 2, y + height / 2, 0)
            shift = place.center - Vector2(box.center) * zoom
            found += [_moved(item, shift) for item in magnified(items, zoom)]
            x += box.w * zoom + _GAP
        y += height
    return found


def _width(row: Sequence[Cutout], zoom: float) -> float:
    return sum(each.box.w * zoom + _GAP for each in row) - _GAP


def _even_rows(exhibits: Sequence[Cutout], width: float, zoom: float) -> list[list[Cutout]]:
    """Breaks the exhibits into as few rows as the width allows, and makes those rows narrow."""
    rows = _rows(exhibits, width, zoom)
    while any(row[1:] for row in rows):
        narrower = _rows(exhibits, max(_width(row, zoom) for row in rows if row[1:]) - 1, zoom)
        if len(narrower) > len(rows):
            break
        rows = narrower
    return rows


def _rows(exhibits: Sequence[Cutout], width: float, zoom: float) -> list[list[Cutout]]:
    rows: list[list[Cutout]] = []
    for each in exhibits:
        if not rows or _width([*rows[-1], each], zoom) > width:
            rows.append([])
        rows[-1].append(each)
    return rows


def _moved(item: Item, shift: Vector2) -> Item:
    return replace(item, box=item.box.move(shift), ring=item.ring and item.ring.move(shift))
