"""The whole journal, as a drawer. Each line opens its rule."""

from __future__ import annotations

from pygame import FRect

from game.controller.controller import Controller
from game.ui.art import standees
from game.ui.art.colours import SUITS
from game.ui.destinations import ToRules
from game.ui.kit import commands
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas, Point, look, text_height
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.item import Item
from game.ui.kit.palette import INK, MUTED, Colour
from game.ui.kit.text import BODY, BOLD, SMALL, Style
from game.ui.kit.widgets import label

_PAGE = 12
_INDENT = 28
_LINE = "line:"


def _line(c: Canvas, words: str, style: Style, colour: Colour) -> None:
    c.icon("book", (_INDENT / 2, 11), 14, 150)
    c.text(words, (_INDENT, 2, c.w - _INDENT, c.h), style, colour)


class JournalScreen(Sheet):
    def __init__(self, app: App, controller: Controller) -> None:
        super().__init__(app)
        self._events = [event for entry in controller.past for event in entry.events]
        self._scrolled = 0.0
        """How many lines up from the newest it is scrolled."""

    def _scroll(self, lines: float) -> None:
        self._scrolled = max(0, min(len(self._events) - _PAGE, self._scrolled + lines))
        self.refresh()

    def wheel(self, steps: float) -> None:
        self._scroll(steps * 3)

    def key(self, name: str) -> None:
        if name in ("up", "down"):
            self._move_focus(1 if name == "down" else -1)
        elif name in ("page up", "page down"):
            self._scroll(_PAGE if name == "page up" else -_PAGE)
        elif name == commands.RULE.key:
            self._open(self.item(self.focus if self.focus.startswith(_LINE) else self.hover))
        elif name == commands.JOURNAL.key:
            self.back()
        else:
            super().key(name)

    def right_click(self, point: Point) -> None:
        self._open(self.item_at(point))

    def _open(self, item: Item | None) -> None:
        if item and item.id.startswith(_LINE):
            self.activate(item)

    def _move_focus(self, way: int) -> None:
        on_line = self.focus.startswith(_LINE) and self.item(self.focus)
        newest = len(self._events) - int(self._scrolled) - 1
        index = int(self.focus.removeprefix(_LINE)) + way if on_line else newest
        if 0 <= index < len(self._events):
            self.focus = f"{_LINE}{index}"
            if not self.item(self.focus):
                self._scroll(-way * _PAGE // 2)

    def tab_stops(self) -> list[Item]:
        """Returns the buttons but not the lines, which Up and Down go through."""
        return [item for item in super().tab_stops() if not item.id.startswith(_LINE)]

    def build(self) -> list[Item]:
        choices = [
            Button("Earlier", lambda: self._scroll(_PAGE)),
            Button("Later", (lambda: self._scroll(-_PAGE)) if self._scrolled else None),
            Button("Close", self.back, main=True),
        ]
        items, body = self.frame("Journal", 720, 640, choices)
        hint = "Click a line to read its rule, or use Up, Down and Enter."
        items.append(label(hint, body.move_to(y=body.y - 36, h=16), SMALL, MUTED, "right"))
        bottom, width = body.bottom, body.w - _INDENT - 1
        picks = standees.picks(self.app.settings.suits, len(SUITS))
        for index in reversed(range(len(self._events) - int(self._scrolled))):
            event = self._events[index]
            suit, _ = picks[event.state.turn.seat]
            style, colour = (BOLD, SUITS[suit]) if event.kind == "turn" else (BODY, INK)
            height = text_height(event.text, width, style, self.app.view.scale) + 5
            if (bottom := bottom - height) < body.y - 5:
                break
            shown = look(_line, event.text, style, colour)
            box = FRect(body.x, bottom, body.w, height)
            press = self.going(ToRules(event.rule))
            items.append(Item(f"{_LINE}{index}", shown, box, press=press))
        return items
