"""The whole journal, as a drawer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.controller.controller import Controller
from game.ui.art.canvas import text_height
from game.ui.art.palette import INK, MUTED, SEATS
from game.ui.art.text import BODY, BOLD, SMALL
from game.ui.item import Item
from game.ui.screens.dialog import Choice, Sheet
from game.ui.widgets import label

if TYPE_CHECKING:
    from game.ui.app import App

_PAGE = 12


class JournalScreen(Sheet):
    def __init__(self, app: App, controller: Controller) -> None:
        super().__init__(app)
        self._events = [event for entry in controller.past for event in entry.events]
        self._back = 0.0
        """How many lines up from the newest it is scrolled."""

    def _scroll(self, lines: float) -> None:
        self._back = max(0, min(len(self._events) - _PAGE, self._back + lines))
        self.refresh()

    def wheel(self, steps: float) -> None:
        self._scroll(steps * 3)

    def key(self, name: str) -> None:
        lines = {"up": 1, "down": -1, "page up": _PAGE, "page down": -_PAGE}
        if name in lines:
            self._scroll(lines[name])
        elif name == "j":
            self.back()
        else:
            super().key(name)

    def build(self) -> list[Item]:
        choices = [
            Choice("Earlier", lambda: self._scroll(_PAGE)),
            Choice("Later", (lambda: self._scroll(-_PAGE)) if self._back else None),
            Choice("Close", self.back, main=True),
        ]
        items, body = self.frame("Journal", 720, 640, choices)
        bottom, width = body.bottom, body.w - 50
        for event in reversed(self._events[: len(self._events) - int(self._back)]):
            style, colour = (
                (BOLD, SEATS[event.state.turn.seat]) if event.kind == "turn" else (BODY, INK)
            )
            height = text_height(event.text, width, style, self.app.view.scale)
            if (bottom := bottom - height - 5) < body.y - 5:
                break
            items.append(label(event.rule, FRect(body.x, bottom + 1, 44, 16), SMALL, MUTED))
            items.append(
                label(event.text, FRect(body.x + 50, bottom, width, height), style, colour)
            )
        return items
