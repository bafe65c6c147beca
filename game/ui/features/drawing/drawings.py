"""Arrows, rings and notes, drawn wherever their pieces are seen now."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import FRect, Vector2

from game.content.drawings import MOST_OFFSET, Drawing
from game.ui.features.drawing.placing import Obstacles, clear_place, nearest_point, obstacles
from game.ui.kit import text
from game.ui.kit.canvas import Canvas, Look, Point, look, text_height
from game.ui.kit.item import Item, centred
from game.ui.kit.palette import MAGENTA, NIGHT, PAPER, PRINT, css
from game.ui.kit.tree import Tree
from game.ui.table.api import NO_EMPHASIS, Emphasis, Feature, Sketch, Table

_HEAD, _SHAFT, _RIM = 24, 8, 4
_NOTE = text.bold(15)
_NOTE_WIDTHS = (190, 124)
"""The widths that a note can wrap at. The narrower fits on the picture of a node."""
_Placed = tuple[Look, FRect]


class Drawings(Feature):
    """Keeps a table's drawings for as long as it is open, starting from the level's own."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._kept = table.game.level.drawings
        self.held: tuple[Drawing, Vector2] | None = None
        """The note that the pen is moving, and where its middle is."""
        self._places: dict[Drawing, FRect] = {}
        self._pieces: dict[Drawing, FRect] = {}
        """The box that each note's piece had when the note was placed."""
        self._placed_for: tuple[Tree | None, object] = (None, None)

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
        """Yields each drawing whose pieces are all on the table, with the notes on top."""
        table, notes = self.table, list[Sketch]()
        for drawing in self.drawn:
            found = list(filter(None, map(table.seen, drawing.pieces)))
            if len(found) == len(drawing.pieces):
                on_felt = all(item.on_felt and not table.is_lifted(item) for item, _ in found)
                item, box = found[0]
                if drawing.kind == "arrow":
                    yield Sketch(*arrow(box, found[1][1]), on_felt)
                elif drawing.kind == "ring":
                    yield Sketch(*_ring(box, table.radius_of(item)), on_felt)
                else:
                    paper = self.notes()[drawing]
                    notes.append(Sketch(look(_paint_note, drawing.text), paper, on_felt))
                    yield Sketch(*_leader(paper, box, item), on_felt)
        yield from notes

    def notes(self) -> dict[Drawing, FRect]:
        """Returns the box of each note whose piece is on the table."""
        table = self.table
        tree, rest = table.last_tree, (self.drawn, table.camera.arrived().view)
        if self._placed_for[0] is not tree or self._placed_for[1] != rest:
            self._placed_for, self._places = (tree, rest), self._place_notes()
        found = {}
        for note, box in self._places.items():
            if self.held and self.held[0] == note:
                found[note] = box.move_to(center=self.held[1])
            elif seen := table.seen(note.on):
                # A note rides along with a piece that is on its way.
                found[note] = box.move(Vector2(seen[1].center) - table.goal_of(seen[0]).center)
        return found

    def _place_notes(self) -> dict[Drawing, FRect]:
        """Places the notes that have been moved, and then finds room for the others."""
        table, found = self.table, dict[Drawing, FRect]()
        named = (
            (each, table.last_tree.named(each.on)) for each in self.drawn if each.kind == "note"
        )
        notes = {note: table.goal_of(item) for note, item in named if item}
        around = obstacles(table) if notes else Obstacles([], [])
        # A small piece has the least room beside it, so its note chooses first.
        for note in sorted(notes, key=lambda note: (note.offset is None, notes[note].w)):
            piece, room = notes[note], self.room_for(note)
            sizes = [_size(note.text, widest, table.app.view.scale) for widest in _NOTE_WIDTHS]
            if note.offset:
                middle = piece.center + Vector2(note.offset) * piece.w / 100
                box = centred(middle.x, middle.y, *sizes[0])
            else:
                was = self._was_clear(note, piece, around)
                box = was or clear_place(sizes, piece, room, around)
            # A piece that has been panned out of sight takes its note with it.
            away = box.move_to(midbottom=piece.midtop)
            found[note] = box.clamp(room) if room.colliderect(piece) else away
            self._pieces[note] = piece
            around.needed.append(found[note])
        return found

    def _was_clear(self, note: Drawing, piece: FRect, around: Obstacles) -> FRect | None:
        """Returns a note's last place beside its piece, if that is still clear."""
        if note not in self._places:
            return None
        box = self._places[note].move(Vector2(piece.center) - self._pieces[note].center)
        is_clear = self.room_for(note).contains(box) and box.collidelist(around.needed) < 0
        return box if is_clear else None

    def room_for(self, note: Drawing) -> FRect:
        item = self.table.last_tree.named(note.on)
        return self.table.regions().felt if item and item.on_felt else self.table.app.view.area

    def moved(self, note: Drawing, middle: Vector2) -> Drawing:
        """Returns the note with its middle at this point."""
        piece = self._pieces[note]
        x, y = (
            max(-MOST_OFFSET, min(MOST_OFFSET, round(part * 100 / piece.w)))
            for part in middle - piece.center
        )
        return note._replace(offset=(x, y))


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


def _size(words: str, widest: float, scale: float) -> Point:
    longest = max(text.measure(word, _NOTE, scale) for word in words.split(" "))
    width = min(
        max(widest, min(_NOTE_WIDTHS[0], longest + 24)), text.measure(words, _NOTE, scale) + 22
    )
    return width, text_height(words, width - 20, _NOTE, scale) + 12


def _paint_note(c: Canvas, words: str) -> None:
    c.box(c.all, PAPER, MAGENTA, 8, 2.5)
    c.text(words, c.all.inflate(-19, -4), _NOTE, PRINT, "centre", middle=True)


def _leader(paper: FRect, piece: FRect, item: Item) -> _Placed:
    """Returns the line from a note to its piece. On a card, it ends a little way inside."""
    inset = -0.05 * piece.w * (item.role in ("node", "space"))
    tip = nearest_point(piece.inflate(inset, inset), paper.center)
    start = nearest_point(paper.inflate(-16, -16), (tip.x, tip.y))
    dx, dy = map(round, tip - start)
    x, y = (start + tip) / 2
    return look(_paint_leader, (dx, dy)), centred(x, y, abs(dx) + 16, abs(dy) + 16)


def _paint_leader(c: Canvas, way: Point) -> None:
    (x, y), (to_x, to_y) = (c.all.center + Vector2(way) * side / 2 for side in (-1, 1))
    line = f'<path d="M{x} {y}L{to_x} {to_y}" stroke-linecap="round"'
    c.markup(
        f'{line} stroke="{css(NIGHT)}" stroke-width="6"/>'
        f'<circle cx="{to_x}" cy="{to_y}" r="5" fill="{css(MAGENTA)}" stroke="{css(NIGHT)}"/>'
        f'{line} stroke="{css(MAGENTA)}" stroke-width="3"/>',
        (c.w, c.h),
    )
