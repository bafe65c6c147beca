"""The sheet that stays up while a stretch of a game's history is filmed."""

from __future__ import annotations

import time
from collections.abc import Generator
from copy import copy
from functools import partial

from game.controller.controller import Controller
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message, Sheet
from game.ui.kit.item import Item
from game.ui.kit.palette import MUTED, RED
from game.ui.kit.widgets import line
from game.ui.showing.files import fresh_path, why_unsaved
from game.ui.showing.film import GameFilm
from game.ui.showing.history import Span
from game.ui.showing.pictures import FILM_SIZE, record

_BUDGET = 0.012
"""The seconds in each frame that may be spent drawing a GIF, so that the window responds."""


class FilmingSheet(Sheet):
    def __init__(self, app: App, controller: Controller, span: Span, overlay: str) -> None:
        super().__init__(app)
        game = copy(controller)
        # A replay's cursor is wherever it is looking, and its stretch may lie beyond that.
        game.cursor = max(game.cursor, span.end)
        self._work, self._percent = self._film(game, span, overlay), 0

    def _film(self, game: Controller, span: Span, overlay: str) -> Generator[float, None, None]:
        path = fresh_path(game.level.title, ".gif")
        make_film = partial(GameFilm, controller=game, span=span, overlay=overlay)
        yield from record(make_film, FILM_SIZE, path, self.app.settings.suits)
        self.app.notify(f"Saved as {path}")

    def build(self) -> list[Item]:
        items, body = self.frame("Making the GIF", 560, 24, [Button("Cancel", self.back)])
        return [*items, line(f"{self._percent}%", body, colour=MUTED)]

    def dismissed(self) -> None:
        self._work.close()

    def back(self) -> None:
        self.dismissed()
        super().back()

    def tick(self, seconds: float) -> bool:
        until = time.perf_counter() + _BUDGET
        try:
            for done in self._work:
                if time.perf_counter() > until:
                    self._percent = int(done * 100)
                    self.refresh()
                    return True
        except OSError as error:
            self.app.open(Message(self.app, "It was not saved", why_unsaved(error), accent=RED))
        self.back()
        return True
