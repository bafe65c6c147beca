"""Arrows, rings and notes, drawn wherever their pieces are seen now."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import FRect, Vector2

from game.content.drawings import Drawing
from game.ui.kit import text
from game.ui.kit.canvas import Canvas, Look, Point, look, text_height
from game.ui.kit.item import Item, centred
from game.ui.kit.palette import MAGENTA, NIGHT, PAPER, PRINT, css
from game.ui.kit.viewport import Viewport
from game.ui.table.api import NO_EMPHASIS, Emphasis, Feature, Sketch, Table

_HEAD, _SHAFT, _RIM = 24, 8, 4
_NOTE = text.bold(15)
_WIDEST_NOTE, _TAIL = 190, 9
_Placed = tuple[Look, FRect]


class Drawings(Feature):
    """Keeps a table's drawings for as long as it is open, starting from the level's own."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._kept = table.game.level.drawings

    @property
    def drawn(self) -> tuple[Drawing, ...]:
        return self._kept

    def keep(self, drawn: tuple[Drawing, ...]) -> None:
        self._kept = drawn

    def emphasis(self) -> Emphasis:
        if not self.drawn:
            return NO_EMPHASIS
        subjects = [piece for drawing in self.drawn for piece in drawing.pieces]
        return Emphasis(subjects=subjects, drawings=list(self._placed()))

    def _placed(self) -> Iterator[Sketch]:
        """Yields each drawing whose pieces are all on the table."""
        table, view = self.table, self.table.app.view
        notes: list[FRect] = []
        for drawing in sorted(self.drawn, key=lambda drawing: drawing.kind == "note"):
            found = list(filter(None, map(table.seen, drawing.pieces)))
            if len(found) == len(drawing.pieces):
                on_felt = all(item.on_felt and not table.is_lifted(item) for item, _ in found)
                item, box = found[0]
                if drawing.kind == "arrow":
                    yield Sketch(*arrow(box, found[1][1]), on_felt)
                elif drawing.kind == "ring":
                    yield Sketch(*_ring(box, table.radius_of(item)), on_felt)
                else:
                    room = table.regions().felt if on_felt else view.area
                    note = _note(drawing.text, item, box, room, view, notes)
                    notes.append(note[1])
                    yield Sketch(*note, on_felt)


def _ring(around: FRect, radius: float) -> _Placed:
    return look(_paint_ring, round(radius) + 9), around.inflate(18, 18)


def _paint_ring(c: Canvas, radius: float) -> None:
    radius = min(radius, c.w / 2, c.h / 2)
    c.box(c.all, None, NIGHT, radius, 8)
    c.box(c.all.inflate(-3, -3), None, MAGENTA, radius - 1.5, 5)


def arrow(start: FRect, end: FRect) -> _Placed:
    """Returns an arrow between two boxes. It stops short of each middle, to hide neither piece."""
    way = Vector2(end.center) - start.center
    tail, tip = (min(min(box.size) * 0.42, 30, way.length() / 4) for box in (start, end))
    first = Vector2(start.center).move_towards(end.center, tail)
    last = Vector2(end.center).move_towards(start.center, tip)
    dx, dy = map(round, last - first)
    x, y = (first + last) / 2
    return look(_paint_arrow, (dx, dy)), centred(x, y, abs(dx) + 2 * _HEAD, abs(dy) + 2 * _HEAD)


def _paint_arrow(c: Canvas, way: Point) -> None:
    length, angle = Vector2(way).as_polar()
    tip, half = length / 2, _SHAFT / 2
    neck, barb = tip - min(_HEAD, length * 0.7), _HEAD * 0.55
    outline = f"M{-tip} {-half}H{neck}V{-barb}L{tip} 0L{neck} {barb}V{half}H{-tip}Z"
    placed = f'd="{outline}" transform="translate({c.w / 2} {c.h / 2}) rotate({angle})"'
    c.markup(
        f'<path {placed} stroke="{css(NIGHT)}" stroke-width="{_RIM}" stroke-linejoin="round"/>'
        f'<path {placed} fill="{css(MAGENTA)}"/>',
        (c.w, c.h),
    )


def _note(
    words: str, item: Item, on: FRect, room: FRect, view: Viewport, others: list[FRect]
) -> _Placed:
    """Returns a note above a piece on the felt, or below it if it is crowded or on a board."""
    width = min(_WIDEST_NOTE, text.measure(words, _NOTE, view.scale) + 22)
    box = FRect(0, 0, width, text_height(words, width - 20, _NOTE, view.scale) + 12 + _TAIL)
    box.midbottom = (on.centerx, on.top + (on.h * 0.24 if item.role in ("node", "space") else 2))
    hangs = box.top < room.top or not item.on_felt or box.collidelist(others) >= 0
    hangs &= on.bottom + box.h < room.bottom
    if hangs:
        box.top = on.centery + on.h * 0.3 if item.role in ("node", "space") else on.bottom - 2
    box.centerx = box.clamp(room).centerx
    while (index := box.collidelist(others)) >= 0:
        box.top = others[index].bottom + 1 if hangs else others[index].top - box.h - 1
    tail = round(max(16, min(width - 16, on.centerx - box.x)))
    return look(_paint_note, words, tail, hangs), box


def _paint_note(c: Canvas, words: str, tail: int, hangs: bool) -> None:
    paper = c.all.move_to(y=_TAIL * hangs, h=c.h - _TAIL)
    base, tip = (paper.top + 1, 0) if hangs else (paper.bottom - 1, c.h)
    point = f'<path d="M{tail - 9} {base}H{tail + 9}L{tail} {tip}Z" fill="{css(MAGENTA)}"/>'
    c.markup(point, (c.w, c.h))
    c.box(paper, PAPER, MAGENTA, 8, 2.5)
    c.text(words, paper.inflate(-19, -4), _NOTE, PRINT, "centre", middle=True)
