"""The named saves, beside the autosaves."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.errors import plain
from game.content.files import cause_of, delete
from game.storage.autosave_files import autosaves, delete_line, is_autosave
from game.storage.named_saves import Listed, listed, named_saves
from game.storage.save_format import SaveCover
from game.ui.kit import pages
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.dialog import Button, Message, Sheet, choice_id
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import CARD, GOLD, INK, LINE, MUTED, RED
from game.ui.kit.text import BODY, BOLD, SMALL
from game.ui.kit.widgets import button, caption, label
from game.ui.screens.thumbnails import paint_picture

_ROWS = 4
_ROW = 104
_HEAD = 40
_COLUMNS = (
    ("Named saves", "None yet. At the table, open the menu to save a game."),
    ("Autosaves", "None yet. Every action that you take is saved here."),
)
"""Each column's title, and what it says when it is empty."""


def _name(save: Listed) -> str:
    if save.cover:
        return save.cover.name or save.cover.title
    return "Autosave" if is_autosave(save.path) else plain(save.path.name)


def _date(cover: SaveCover) -> str:
    when = cover.saved
    with suppress(OverflowError, OSError, ValueError):
        when = when.astimezone()
    return f"{when.day} {when:%b %Y, %H:%M}"


def _paint_save(c: Canvas, save: Listed) -> None:
    c.box(c.all, CARD, LINE)
    cover, width = save.cover, (c.h - 16) * 16 / 9
    picture = (cover.picture, cover.planet) if cover else (b"", "")
    paint_picture(c, *picture, (8, 8, width, c.h - 16))
    line = FRect(width + 20, 8, c.w - width - 28, 20)
    c.name(_name(save), line, BOLD)
    if cover is None:
        versions = [(f"Cannot be opened: {save.problem}", SMALL), ("Open to see why.", SMALL)]
        c.first_fit(versions, line.move_to(y=30, h=c.h - 36), RED)
        return
    crew = ", ".join(save.crew)
    about = f"{cover.title} · {crew}" if cover.name not in ("", cover.title) else crew
    lines = ((cover.progress, GOLD), (about, INK), (_date(cover), MUTED))
    for row, (words, colour) in enumerate(lines):
        c.name(words, line.move_to(y=30 + row * 20, h=18), SMALL, colour)


class SavedGamesScreen(Sheet):
    def __init__(self, app: App, open_save: Callable[[Path], None]) -> None:
        super().__init__(app)
        self._open = open_save
        self._pages = [pages.Pages(f"page:{n}", _ROWS) for n in range(len(_COLUMNS))]
        self._reload()

    def _reload(self) -> None:
        self._covers = {save.path: save for save in named_saves()}
        self.saves = [list(self._covers), autosaves()]
        shown = (each.of(saves) for each, saves in zip(self._pages, self.saves, strict=True))
        first = next((page[0] for page in shown if page), None)
        self.focus = f"open:{first.name}" if first else choice_id("Back")
        self.refresh()

    def _listed(self, path: Path) -> Listed:
        """Returns a save's listing. Autosaves can be many, so each is read only when shown."""
        if path not in self._covers:
            self._covers[path] = listed(path)
        return self._covers[path]

    def build(self) -> list[Item]:
        choices = [Button("Back", self.back)]
        items, body = self.frame("Saved games", 1160, _HEAD + _ROWS * _ROW, choices)
        for index, column in enumerate(grid(body, len(_COLUMNS), gap=28)):
            items += self._column(index, column)
        return items

    def _column(self, index: int, area: FRect) -> list[Item]:
        (title, when_empty), paging = _COLUMNS[index], self._pages[index]
        shown = [self._listed(path) for path in paging.of(self.saves[index])]
        items = [caption(title, area.move_to(w=200, h=32))]
        rows = area.move_to(y=area.y + _HEAD, h=area.h - _HEAD)
        if not shown:
            items.append(label(when_empty, rows.move_to(h=40), BODY, MUTED))
        for save, row in zip(shown, grid(rows, 1, _ROWS, 8), strict=False):
            key, card = save.path.name, row.move_to(w=row.w - 42)
            cross = FRect(row.right - 36, row.centery - 18, 36, 36)
            ask = partial(self._ask_to_delete, save)
            items += [
                Item(f"open:{key}", look(_paint_save, save), card, press=partial(self._pick, save)),
                button(f"delete:{key}", "", cross, ask, icon="close", tip=Detail("Delete")),
            ]
        return items + paging.items(FRect(area.right - pages.WIDTH, area.y, pages.WIDTH, 32))

    def _pick(self, save: Listed) -> None:
        self._open(save.path)
        if not save.path.exists():
            self._reload()

    def _ask_to_delete(self, save: Listed) -> None:
        choices = [Button("Keep it", main=True), Button("Delete", partial(self._delete, save))]
        words = f"“{_name(save)}” will be gone for good."
        self.app.open(Message(self.app, "Delete this save?", words, choices, RED))

    def _delete(self, save: Listed) -> None:
        try:
            if is_autosave(save.path):
                delete_line(save.path)
            else:
                delete(save.path)
        except OSError as error:
            self.app.notify(f"It could not be deleted: {cause_of(error)}.")
        self._reload()

    def wheel(self, steps: float) -> None:
        self._pages[self.app.pointer[0] > self.app.view.area.centerx].roll(steps)
        self.refresh()

    def key(self, name: str) -> None:
        if name not in pages.KEYS:
            super().key(name)
            return
        item = self.item(self.focus)
        index = int(bool(item and item.box.left > self.app.view.area.centerx))
        self._pages[index].turn(pages.KEYS[name])
        if shown := self._pages[index].of(self.saves[index]):
            self.focus = f"open:{shown[0].name}"
        self.refresh()
