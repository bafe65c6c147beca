"""Drawing on the table. While it is open, a press on a piece draws on it and moves nothing."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.content.drawings import MOST_DRAWINGS, MOST_NOTE, Drawing
from game.ui.features.drawing.drawings import Drawings, arrow
from game.ui.kit import commands, marks
from game.ui.kit.canvas import Point
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.keys import DIRECTIONS
from game.ui.kit.palette import MAGENTA
from game.ui.kit.screen import Screen
from game.ui.kit.sheets import NameSheet
from game.ui.kit.text import SMALL
from game.ui.kit.viewport import Viewport
from game.ui.kit.widgets import button, choices, do_nothing, label, sheet
from game.ui.layout.components import reading

_TOOLS = {
    "ring": "Click a piece to ring it, or drag for an arrow. The same again rubs it out.",
    "arrow": "Click where the arrow starts, and then where it ends. Delete clears a piece.",
    "note": "Click a piece to write on it. Drag a note to move it, or press Enter on it.",
}
_LABELS = {"ring": "Ring", "arrow": "Arrow", "note": "Note"}
_KEYS = dict(zip("123", _TOOLS, strict=True))
_DRAWN_ON = ("node", "space", "standee", "token", "card", "cube", "die", "pile", "deck", "well")
_MOVING = "The arrows move the note. Enter puts it down, and Esc puts it back."
_NOTE = "pen-note"
_A_DRAG, _NUDGE = 12, 12
_CAPTIONS = (reading.BANNER, reading.ADVICE, "prompt", "caption")
_LEAVING = {each.key: each for each in (commands.DRAW, commands.RECORD, commands.PICTURE)}


def _can_draw_on(item: Item) -> bool:
    is_piece = item.role in _DRAWN_ON and not item.id.startswith("spare:")
    return is_piece and item.touchable and bool(item.title)


class PenScreen(Screen):
    dialog = True

    def __init__(self, drawings: Drawings) -> None:
        super().__init__(drawings.table.app)
        self._drawings, self._table = drawings, drawings.table
        self._tool, self._tail = "ring", ""
        self._down: Point | None = None
        self._bar: tuple[Viewport, FRect] | None = None
        self._grip = Vector2()
        """From the pointer to the middle of the note that it is on."""
        self.focus = self._table.game.state.active.piece

    def build(self) -> list[Item]:
        table = self._table
        pieces = [self._stand_in(item) for item in table.tree.values() if _can_draw_on(item)]
        if self._bar is None or self._bar[0] is not self.app.view:
            self._bar = (self.app.view, self._bar_box(pieces))
        bar = self._bar[1]
        row = bar.inflate(-16, 0).move_to(y=bar.y + 7, h=32)
        tools = list(_LABELS.items())
        clear, done = grid(row.move_to(x=row.right - 200, w=200), 2)
        rub_out = partial(self._keep, ()) if self._drawings.drawn else None
        hint = _MOVING if self._drawings.held and not self._down else _TOOLS[self._tool]
        return [
            *pieces,
            *(self._note_item(*each) for each in self._drawings.notes().items()),
            sheet(bar, MAGENTA),
            *choices("pen", row.move_to(w=row.w - 224), tools, self._tool, self._choose),
            button("pen:clear", "Clear all", clear, rub_out),
            button("pen:done", "Done", done, self.back, "main"),
            label(hint, row.move_to(y=row.bottom + 4, h=18), SMALL, align="centre"),
        ]

    def _bar_box(self, pieces: list[Item]) -> FRect:
        """Returns the place for the tools that hides no caption, and least of the pieces."""
        regions, tree = self._table.regions(), self._table.tree
        felt, captions = regions.felt, filter(None, map(tree.get, _CAPTIONS))
        bar = centred(felt.centerx, 38, min(felt.w, 560), 66)
        said = [item.box for item in captions if item.id != "prompt" or regions.is_captioned]
        said += [message.box] if (message := self._table.message()) else []
        floors = (regions.foot.bottom, *(box.top - 2 for box in said if box.top > felt.top))
        places = [bar, *(bar.move_to(bottom=y) for y in floors), bar.move_to(top=felt.top)]
        groups = (said, [*self._drawings.notes().values(), *(piece.box for piece in pieces)])
        return min(places, key=lambda at: [marks.covered(at, boxes) for boxes in groups])

    def _stand_in(self, piece: Item) -> Item:
        """Returns an unseen item that lies over a piece of the table, and takes its presses."""
        item = Item(piece.id, None, self._table.home_of(piece), Layer.HAND, piece.role, piece.title)
        return replace(item, press=do_nothing, radius=self._table.radius_of(piece))

    def _note_item(self, note: Drawing, box: FRect) -> Item:
        name = f"Note: {note.text}"
        return Item(f"{_NOTE}:{note.on}", None, box, Layer.HAND, label=name, press=do_nothing)

    def _note_of(self, item_id: str) -> Drawing | None:
        return next((n for n in self._drawings.notes() if item_id == f"{_NOTE}:{n.on}"), None)

    def item_at(self, point: Point) -> Item | None:
        item = super().item_at(point)
        if item and (item.role == "button" or self._note_of(item.id)):
            return item
        under = (self.item(each.id) for each in self._table.under(point))
        return next(filter(None, under), None)

    def tick(self, seconds: float) -> bool:
        if not self._table.is_at_rest:
            self.refresh()
        return False

    # Drawing

    def _choose(self, tool: str) -> None:
        self._tool, self._tail = tool, ""
        self.refresh()

    def _keep(self, drawn: tuple[Drawing, ...]) -> None:
        if len(drawn) > MOST_DRAWINGS:
            self.app.notify(f"A table holds {MOST_DRAWINGS} drawings. Rub one out first.")
        else:
            self._drawings.keep(drawn)
        self._table.refresh()
        self.refresh()

    def _toggle(self, drawing: Drawing) -> None:
        drawn = self._drawings.drawn
        others = tuple(each for each in drawn if each != drawing)
        self._keep(others if drawing in drawn else (*drawn, drawing))

    def _write(self, was: Drawing, words: str) -> None:
        others = (each for each in self._drawings.drawn if each != was)
        self._keep((*others, *[was._replace(text=words)] * bool(words)))

    def _ask_words(self, piece: str) -> None:
        note = self._note_of(f"{_NOTE}:{piece}") or Drawing("note", piece)
        item = self._table.tree.named(piece)
        title, write = f"A note on {item.title if item else piece}", partial(self._write, note)
        app, hint = self.app, ("Leave it empty for no note.", True)
        app.open(NameSheet(app, title, note.text, MOST_NOTE, "Write", write, lambda words: hint))

    def _hold(self, note: Drawing, middle: Vector2) -> None:
        if (box := self._drawings.notes().get(note)) is None:
            # Play goes on under the pen, and has taken the note's piece away.
            self.interrupt()
            return
        box = box.move_to(center=middle)
        self._drawings.held = (note, Vector2(box.clamp(self._drawings.room_for(note)).center))
        self.refresh()

    def _put_down(self) -> None:
        drawings = self._drawings
        if held := drawings.held:
            moved, drawings.held = drawings.moved(*held), None
            self._keep(tuple(moved if each == held[0] else each for each in drawings.drawn))

    def interrupt(self) -> None:
        super().interrupt()
        self._drawings.held = self._down = None
        self.refresh()

    def back(self) -> None:
        self._put_down()
        super().back()

    def activate(self, item: Item) -> None:
        if item.role == "button":
            super().activate(item)
        elif (note := self._note_of(item.id)) and self.app.by_keys:
            self._hold(note, Vector2(item.box.center))
        elif note or self._tool == "note":
            self._ask_words(note.on if note else item.id)
        elif self._tool == "ring":
            self._toggle(Drawing("ring", item.id))
        else:
            tail, self._tail = self._tail, "" if self._tail else item.id
            if tail and tail != item.id:
                self._toggle(Drawing("arrow", tail, item.id))

    # Input

    def pointer_down(self, point: Point) -> None:
        self._put_down()
        super().pointer_down(point)
        pressed = self.item(self._pressed)
        self._down = point if pressed and pressed.role != "button" else None
        self._grip = Vector2(pressed.box.center) - point if pressed else Vector2()

    def pointer_move(self, point: Point) -> None:
        super().pointer_move(point)
        note = self._note_of(self._pressed)
        if note and (self._drawings.held or self._is_dragging(point)):
            self._hold(note, self._grip + point)

    def _is_dragging(self, point: Point) -> bool:
        return self._down is not None and math.dist(self._down, point) > _A_DRAG

    def pointer_up(self, point: Point) -> None:
        over = self.item_at(point)
        is_piece = over and over.role != "button" and not self._note_of(over.id)
        if self._drawings.held:
            self._put_down()
            self._pressed = ""
        elif self._is_dragging(point) and over and is_piece and over.id != self._pressed:
            self._toggle(Drawing("arrow", self._pressed, over.id))
        self._down = None
        super().pointer_up(point)

    def key(self, name: str) -> None:
        if held := self._drawings.held:
            self._move_by_key(name, *held)
        elif name in _KEYS:
            self._choose(_KEYS[name])
        elif name in ("delete", "backspace"):
            piece = self.hover or self.focus
            note = self._note_of(piece)
            self._keep(
                tuple(d for d in self._drawings.drawn if piece not in d.pieces and d != note)
            )
        elif name == "escape" and self._tail:
            self._tail = ""
        elif name in _LEAVING:
            self.back()
            if name != commands.DRAW.key:
                self._table.run(_LEAVING[name])
        else:
            self.hover = ""
            super().key(name)

    def _move_by_key(self, name: str, note: Drawing, middle: Vector2) -> None:
        if name in DIRECTIONS:
            self._hold(note, middle + Vector2(DIRECTIONS[name]) * _NUDGE)
        elif name in ("enter", "space"):
            self._put_down()
        elif name == "escape":
            self.interrupt()

    def tab_stops(self) -> list[Item]:
        return sorted(
            super().tab_stops(), key=lambda item: (item.role != "button", item.role != "text")
        )

    def sprites(self) -> list[Sprite]:
        """Returns the tools, with no dimming, and the arrow that is being drawn."""
        app, sprites = self.app, super().sprites()[1:]
        tail = self.item(self._pressed if self._is_dragging(app.pointer) else self._tail)
        if tail and not self._note_of(tail.id):
            focused = self.item(self.focus) if app.by_keys else None
            sprites.append(marks.ring(app.view, tail.box, tail.radius, marks.CAUSE))
            if focused is not tail:
                tip = focused.box if focused else FRect(app.pointer, (0, 0))
                sprites.append(app.view.show(*arrow(tail.box, tip)))
        return sprites
