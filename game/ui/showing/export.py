"""The sheet that saves a PNG of the table, or a GIF of play, in the user's folder."""

from __future__ import annotations

import time
from collections.abc import Generator
from copy import copy
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.files import cause_of, unused
from game.content.folders import home
from game.controller.controller import Controller
from game.framework.words import slug
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.dialog import Button, Sheet, choice_id
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import GOLD, GREEN, INK, LINE, MUTED, NIGHT, RED, Colour
from game.ui.kit.text import BODY
from game.ui.kit.widgets import label
from game.ui.showing.film import GameFilm
from game.ui.showing.history import Span, copied, of_turns, whole
from game.ui.showing.pictures import FILM_SIZE, STILL_SIZE, record, render_table

_BUDGET = 0.012
"""The seconds in each frame that may be spent drawing a GIF, so that the window responds."""


def _bar(c: Canvas, percent: int) -> None:
    c.box(c.all, NIGHT, LINE, c.h / 2)
    c.box((0, 0, max(c.h, c.w * percent / 100), c.h), GOLD, radius=c.h / 2)


class PicturesScreen(Sheet):
    def __init__(self, app: App, controller: Controller, span: tuple[int, int] | None) -> None:
        super().__init__(app)
        self._table = copied(controller)
        self._game = copy(controller)
        turn = max(1, controller.state.turn.number)
        self._films = {"GIF of the whole game": whole(controller)}
        if span:
            # A replay's cursor is wherever it is looking, and its stretch may lie beyond that.
            self._game.cursor = len(controller.history) - 1
            self._films = {"GIF of the stretch": Span(*span)}
        elif controller.state.turn.number:
            recent = of_turns(controller, max(1, turn - 1), turn)
            self._films = {"GIF of the last two turns": recent, **self._films}
        self._job: tuple[Path, Generator[float, None, None]] | None = None
        self._percent = 0
        self._said: tuple[str, Colour] = (f"Pictures go to {home() / 'pictures'}", MUTED)
        self.focus = choice_id("PNG of the table")

    def _fresh_path(self, suffix: str) -> Path:
        folder = home() / "pictures"
        folder.mkdir(parents=True, exist_ok=True)
        title = "".join(c for c in slug(self._game.level.title) if c.isalnum() or c == "-")
        return unused(folder / f"{title[:40] or 'table'}{suffix}")

    def _still(self) -> None:
        try:
            path = self._fresh_path(".png")
            render_table(self._table, STILL_SIZE, path)
            self._saved(path)
        except OSError as error:
            self._failed(error)

    def _film(self, span: Span) -> None:
        try:
            path = self._fresh_path(".gif")
        except OSError as error:
            self._failed(error)
            return
        make_film = partial(GameFilm, controller=self._game, span=span)
        self._job, self._percent = (path, record(make_film, FILM_SIZE, path)), 0
        self.focus = choice_id("Stop")

    def _saved(self, path: Path) -> None:
        self._end(f"Saved as {path}", GREEN)

    def _failed(self, error: OSError) -> None:
        self._end(f"Nothing could be written in {home() / 'pictures'}: {cause_of(error)}.", RED)

    def _end(self, words: str, colour: Colour) -> None:
        if self._job:
            self._job[1].close()
        self._job, self._said, self.focus = None, (words, colour), choice_id("Close")
        self.refresh()

    def back(self) -> None:
        if self._job:
            self._end("Stopped. Nothing was saved.", INK)
        else:
            super().back()

    def tick(self, seconds: float) -> bool:
        if self._job is None:
            return False
        (path, frames), until = self._job, time.perf_counter() + _BUDGET
        try:
            for done in frames:
                if time.perf_counter() > until:
                    self._percent = int(done * 100)
                    self.refresh()
                    return True
            self._saved(path)
        except OSError as error:
            self._failed(error)
        return True

    def build(self) -> list[Item]:
        leave = Button("Stop" if self._job else "Close", self.back, main=True)
        items, body = self.frame("Pictures", 720, 150, [leave])
        offers = [Button("PNG of the table", self._still)] + [
            Button(words, partial(self._film, span) if span.end > span.start else None)
            for words, span in self._films.items()
        ]
        if self._job:
            offers = [Button(offer.words, None) for offer in offers]
        items += map(Button.item, offers, grid(body.move_to(h=40), len(offers), gap=10))
        below = FRect(body.x, body.y + 56, body.w, body.h - 56)
        if self._job is None:
            return [*items, label(self._said[0], below, BODY, self._said[1])]
        return [
            *items,
            label(f"Drawing {self._job[0].name}: {self._percent}%", below.move_to(h=20)),
            Item("progress", look(_bar, self._percent), below.move_to(y=below.y + 30, h=14)),
        ]
