"""All of a pack's cards as they will look. It follows the files as they are saved."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import takewhile
from pathlib import Path
from threading import Event
from typing import NamedTuple

from pygame import FRect

from game.checking.packs import Findings, pack_findings, text_findings
from game.content.errors import BadFile, plain
from game.content.installing import is_installed
from game.content.packs import Pack, open_pack
from game.engine.templates import say
from game.ui.destinations import ToNewGame
from game.ui.kit import pages
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import GOLD, GREEN, INK, MUTED, NIGHT, RED
from game.ui.kit.text import BODY, BOLD, SMALL, SMALL_BOLD
from game.ui.kit.widgets import do_nothing, heading, line, sheet
from game.ui.screens.packs import managing
from game.ui.screens.packs.exhibits import Exhibit, Remark, exhibits

_LOOK_EVERY = 0.4
"""Seconds between two looks at the files."""
_CELL = (200, 250)
_CAPTION = 20
_HEAD = 84
_worker = ThreadPoolExecutor(1, "gallery")


class Reading(NamedTuple):
    pack: Pack | None
    checked: list[Findings]
    has_art: bool = True
    """Whether the pictures have been checked too, which is slower than the cards."""


def _read(path: Path, last: Reading | None, closed: Event) -> Reading | None:
    """Reads the pack, or returns None if nothing is new. It stops early once the gallery closes."""

    def until_closed(checked: Iterator[Findings]) -> list[Findings]:
        return list(takewhile(lambda _: not closed.is_set(), checked))

    try:
        pack = open_pack(path)
    except BadFile as bad:
        return Reading(None, [Findings(path.name, bad.found)])
    if last and last.pack and last.pack.files == pack.files:
        return None if last.has_art else Reading(pack, until_closed(pack_findings(pack)))
    return Reading(pack, until_closed(text_findings(pack)), has_art=False)


def _paint_notes(c: Canvas, notes: tuple[Remark, ...]) -> None:
    c.box(c.all, NIGHT, GOLD if all(note.is_warning for note in notes) else RED, 10, 2)
    area = c.all.inflate(-24, -20)
    for note in notes:
        words, colour = str(note), GOLD if note.is_warning else INK
        taken = c.first_fit([(words, BODY)], area, colour) or c.excerpt(words, area, SMALL, colour)
        area = area.move_to(y=area.y + taken + 8, h=area.h - taken - 8)


def _first_level(pack: Pack) -> str | Path | None:
    name = next(iter(pack.levels), None)
    if name is None or is_installed(pack):
        return name and f"{pack.name}/{name}"
    file = pack.files[pack.levels[name]]
    return file.pack / file.stored if file.pack.is_dir() else None


def _span(exhibit: Exhibit) -> tuple[int, int]:
    """Returns how many cells an exhibit's card takes, and how many its notes take."""
    return (1 + (exhibit.sample.aspect > 2) if exhibit.sample else 0), 2 * bool(exhibit.notes)


class GalleryScreen(pages.PagedScreen):
    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self._path = path
        self._pages = pages.Pages("gallery", 1)
        self.reading: Reading | None = None
        self.exhibits: list[Exhibit] = []
        self._next: Future[Reading | None] | None = None
        self._looked = -_LOOK_EVERY
        self._closed = Event()

    def dismissed(self) -> None:
        self._closed.set()

    def back(self) -> None:
        self.dismissed()
        super().back()

    def tick(self, seconds: float) -> bool:
        if self._next and self._next.done():
            reading, self._next, self._looked = self._next.result(), None, self.app.now
            if reading and reading != self.reading:
                self._show(reading)
        elif not self._next and self.app.now - self._looked >= _LOOK_EVERY:
            self._next = _worker.submit(_read, self._path, self.reading, self._closed)
        return self.reading is None

    def _show(self, reading: Reading) -> None:
        noted = [each for each in self.exhibits if each.notes]
        found = exhibits(reading.pack, reading.checked)
        if not any(findings.level for findings in reading.checked):
            # While a typo makes the whole pack unreadable, its last cards stay on show.
            found += [each._replace(notes=[]) for each in self.exhibits if each.sample]
        self.reading, self.exhibits = reading, found
        if {each.id for each in found if each.notes} - {each.id for each in noted}:
            self._pages.show(0)
        self.refresh()

    def build(self) -> list[Item]:
        page = self.app.view.area.inflate(-24, -24)
        inside = page.inflate(-36, -28)
        body = inside.move_to(y=inside.y + _HEAD, h=inside.h - _HEAD)
        columns, rows = int(body.w // _CELL[0]), int(body.h // _CELL[1])
        cells, items = grid(body, columns, rows, 14), [sheet(page)]
        for cell, exhibit in self._pages.of(self._paged(columns, rows))[0]:
            items += self._exhibit(exhibit, cells[cell : cell + sum(_span(exhibit))])
        return items + self._head(inside)

    def _paged(self, columns: int, rows: int) -> list[list[tuple[int, Exhibit]]]:
        """Splits the exhibits into pages, each with its first cell. None spans two rows."""
        paged: list[list[tuple[int, Exhibit]]] = [[]]
        cell = 0
        for exhibit in self.exhibits:
            if cell % columns + (wide := sum(_span(exhibit))) > columns:
                cell += columns - cell % columns
            if cell >= columns * rows:
                paged.append([])
                cell = 0
            paged[-1].append((cell, exhibit))
            cell += wide
        return paged

    def _exhibit(self, exhibit: Exhibit, cells: list[FRect]) -> list[Item]:
        own, _ = _span(exhibit)
        items = []
        if sample := exhibit.sample:
            whole = cells[0].union(cells[own - 1])
            foot = whole.move_to(h=_CAPTION, bottom=whole.bottom)
            items.append(line(exhibit.caption, foot, SMALL_BOLD, MUTED, "centre"))
            box = FRect(0, 0, sample.aspect, 1).fit(whole.move_to(h=whole.h - _CAPTION - 4))
            card = Item(f"card:{exhibit.id}", sample.look, box, role="card", detail=sample.detail)
            card.press = do_nothing
            items.append(card)
        if exhibit.notes:
            box = cells[own].union(cells[-1])
            words = "\n".join(map(str, exhibit.notes))
            scale = self.app.view.scale
            tall = sum(text_height(str(n), box.w - 24, BODY, scale) + 8 for n in exhibit.notes)
            shown, box.h = look(_paint_notes, tuple(exhibit.notes)), min(tall + 14, box.h - 24)
            items.append(Item(f"notes:{exhibit.id}", shown, box, label=words))
        return items

    def _head(self, inside: FRect) -> list[Item]:
        pack = self.reading.pack if self.reading else None
        first = _first_level(pack) if pack else None
        choices = [
            Button("Play", self.going(ToNewGame(first)) if first else None),
            Button("Zip", partial(managing.zip_up, self.app, self._path)),
            Button("Back", self.back),
        ]
        row = FRect(inside.right - 330, inside.y, 330, 38)
        where = f"Edit the files in {plain(str(self._path))}, and these cards follow as you save."
        below = FRect(inside.x, inside.y + 46, inside.w - 500, 22)
        title = pack.title if pack else self._path.name
        tip = where if self._path.is_dir() else "Point at a card to enlarge it."
        return [
            heading(title, inside.move_to(w=inside.w - 500, h=40)),
            line(tip, below, SMALL, MUTED),
            self._status(below.move_to(x=row.x - 160, w=490)),
            *self._pages.items(FRect(row.x - pages.WIDTH - 14, row.y + 3, pages.WIDTH, 32)),
            *map(Button.item, choices, grid(row, len(choices))),
        ]

    def _status(self, box: FRect) -> Item:
        if self.reading is None:
            return line("Reading…", box, BOLD, MUTED, "right")
        notes = [note for exhibit in self.exhibits for note in exhibit.notes]
        warnings = sum(note.is_warning for note in notes)
        counts = [
            (len(notes) - warnings, "{n:# problem|# problems}"),
            (warnings, "{n:# warning|# warnings}"),
        ]
        cards = say("{n:# card|# cards}", n=sum(bool(exhibit.sample) for exhibit in self.exhibits))
        found = ", ".join(say(template, n=n) for n, template in counts if n) or "no problems"
        colour = RED if counts[0][0] else GOLD if warnings else GREEN
        return line(f"{cards}, {found}", box, BOLD, colour, "right")
