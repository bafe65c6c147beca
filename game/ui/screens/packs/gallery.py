"""All of a pack's cards as they will look, and the ways into the editor. It follows the files."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import takewhile
from pathlib import Path
from threading import Event
from typing import NamedTuple

from pygame import FRect

from game.checking.packs import Findings, pack_findings, text_findings
from game.content.errors import BadFile, fold, plain
from game.content.installing import is_installed
from game.content.pack_files import CARDS_FILE
from game.content.packs import Pack, open_pack
from game.editor.authoring.draft import can_edit
from game.editor.authoring.forms import PackForm
from game.editor.authoring.values import Address, Documents
from game.engine.templates import say
from game.ui.destinations import ToGallery, ToNewGame
from game.ui.kit import commands, pages, unsaved
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.dialog import Button, Message, choice_id, explain
from game.ui.kit.fields import TextField
from game.ui.kit.file_picking import open_folder
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import GOLD, GREEN, INK, MUTED, NIGHT, RED
from game.ui.kit.sheets import Offer
from game.ui.kit.stack import Unsaved
from game.ui.kit.text import BODY, BOLD, PROSE, SMALL, SMALL_BOLD
from game.ui.kit.widgets import button_cells, heading, label, line, sheet
from game.ui.kit.working import Working
from game.ui.screens.packs import adding, managing
from game.ui.screens.packs.editor.controls import history_tools
from game.ui.screens.packs.editor.photos.taking import CardPicker, Taking, can_take
from game.ui.screens.packs.editor.screen import EditorScreen
from game.ui.screens.packs.exhibits import Exhibit, exhibits
from game.ui.screens.packs.keeping import Keeper
from game.ui.screens.packs.remarks import Remark

_LOOK_EVERY = 0.4
"""Seconds between two looks at the files."""
_CELL = (200, 250)
_CAPTION = 20
_HEAD = 96
_FIND = "find"
_EMPTY = (
    "Nothing is in this pack yet, so it plays with the built-in cards.\n"
    "Add the cards from your box, and then a task that uses them."
)
_READ_ONLY = "This pack is zipped, or is in a folder that cannot be changed."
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


def _form_at(keeper: Keeper, place: Address) -> PackForm:
    """Raises BadFile."""
    draft = keeper.draft
    for file in {CARDS_FILE, place.file} - draft.documents.keys():
        raise BadFile(file, [draft.troubles.get(file, "It has gone from the pack")])
    return PackForm(draft.pack, draft.documents, place)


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
    has_notices_below = True

    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self._path = path
        self._pages = pages.Pages("gallery", 1)
        self.reading: Reading | None = None
        self.exhibits: list[Exhibit] = []
        self._next: Future[Reading | None] | None = None
        self._looked = -_LOOK_EVERY
        self._closed = Event()
        self._keeper: Keeper | None = None
        """What holds and saves the edits, once there are any."""
        self._sought: Address | None = None
        """The card to turn to when the pack has next been read."""
        self._blank: Documents | None = None
        """The pack with a card just added, which goes again if nothing is put on it."""
        self._turn_to: Address | None = None
        self.focus = choice_id("Add a card")
        self.fields[_FIND] = TextField("Find a card")

    def dismissed(self) -> None:
        self._closed.set()

    def back(self) -> None:
        unsaved.settle(self.app, self.unsaved(), self._close)

    def _close(self) -> None:
        self.dismissed()
        self.app.close(self)

    def unsaved(self) -> Unsaved | None:
        return self._keeper.unsaved() if self._keeper else None

    def _editable(self) -> Keeper | None:
        """Returns the pack's keeper. If it cannot be edited, it says why and offers what it can."""
        try:
            pack = open_pack(self._path)
        except BadFile as bad:
            explain(self.app, "That pack cannot be edited", bad)
            return None
        if not can_edit(pack):
            copy = Button("Make an editable copy", partial(self._copy, pack), main=True)
            self.app.open(Message(self.app, "Edit a copy?", _READ_ONLY, [Button("Cancel"), copy]))
            return None
        self._keeper = self._keeper or Keeper(self.app, pack)
        self._keeper.save()
        return self._keeper

    def _form(self, place: Address) -> PackForm | None:
        try:
            return _form_at(keeper, place) if (keeper := self._editable()) else None
        except BadFile as bad:
            explain(self.app, "Mend that file first", bad)
            return None

    def _zip(self) -> None:
        if self._keeper:
            self._keeper.save()
        managing.zip_up(self.app, self._path)

    def _copy(self, pack: Pack) -> None:
        def show(path: Path) -> None:
            self._close()
            self.app.go(ToGallery(path))
            self.app.notify(f"This copy is among your packs, as {path.name}.")

        managing.make_editable(self.app, pack, show)

    def _edit_at(self, place: Address) -> None:
        if (form := self._form(place)) and self._keeper and form.exists:
            self.app.open(EditorScreen(self.app, self._keeper, form, self._come_back))

    def _add(self, ask: Callable[[App, PackForm, adding.Start], None]) -> None:
        def start(documents: Documents, place: Address) -> None:
            assert self._keeper is not None
            is_new_card = place.card and documents != self._keeper.draft.documents
            self._keeper.draft.change(documents)
            self._blank = documents if is_new_card else None
            self._edit_at(place)

        if form := self._form(Address(CARDS_FILE)):
            ask(self.app, form, start)

    def take_picture(self, path: Path) -> None:
        """Puts a picture on the card that it was dropped on, or else asks which it is for."""
        point, self.app.dropped_at = self.app.dropped_at, None
        under = self.item_at(point) if point else None
        offers = [
            Offer(
                each.sample.detail.title,
                "",
                partial(self._photograph, each.place, path),
                key=each.id,
            )
            for each in self.exhibits
            if each.sample and each.place and each.place.key
        ]
        if aimed := next((o for o in offers if under and under.id == f"card:{o.key}"), None):
            aimed.press()
        elif offers:
            self.app.open(CardPicker(self.app, path, offers))
        else:
            self.app.notify("Add a card, and then drop its picture on it.")

    def _photograph(self, place: Address, path: Path) -> None:
        if not (keeper := self._editable()):
            return

        def apply(documents: Documents) -> None:
            keeper.draft.change(documents)
            self._come_back(place)

        def take(form: PackForm) -> None:
            if can_take(form):
                Taking(self.app, keeper, form, apply).take(path)
            else:
                self.app.notify("That kind of card has no picture.")

        title = f"Reading {plain(path.name)}"
        self.app.open(Working(self.app, title, lambda _: _form_at(keeper, place), take, True))

    def _come_back(self, place: Address) -> None:
        if self._keeper and self._keeper.draft.documents is self._blank:
            self._keeper.draft.undo()
            self._keeper.save()
        self._blank = None
        self._sought, self._next, self._looked = place.whole, None, -_LOOK_EVERY

    def _history(self) -> list[Callable[[], None] | None]:
        """Returns what undoes and what redoes, or None for one that has nothing to do."""
        if not (keeper := self._keeper):
            return [None, None]

        def turn(step: Callable[[], None]) -> None:
            step()
            keeper.save()
            self._looked = -_LOOK_EVERY

        steps = (
            (keeper.draft.undo, keeper.draft.can_undo),
            (keeper.draft.redo, keeper.draft.can_redo),
        )
        return [partial(turn, step) if can else None for step, can in steps]

    def key(self, name: str) -> None:
        for command, step in zip((commands.UNDO, commands.REDO), self._history(), strict=True):
            if name in command.also and step:
                step()
                self.refresh()
                return
        super().key(name)

    def edited(self) -> None:
        self._pages.show(0)

    def tick(self, seconds: float) -> bool:
        if self._keeper and self._keeper.draft.unsaved and self.app.top is self:
            self._keeper.tick()
        if self._next and self._next.done():
            reading, self._next, self._looked = self._next.result(), None, self.app.now
            if reading and reading != self.reading:
                self._show(reading)
            self._turn_to, self._sought = self._sought, None
            if self._turn_to:
                self.refresh()
        elif not self._next and self.app.now - self._looked >= _LOOK_EVERY:
            self._next = _worker.submit(_read, self._path, self.reading, self._closed)
        return self.reading is None or bool(self._sought and self._next)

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
        paged = self._paged(columns, rows)
        for number, exhibits_on_page in enumerate(paged if self._turn_to else ()):
            if any(exhibit.place == self._turn_to for _, exhibit in exhibits_on_page):
                self._pages.show(number)
        self._turn_to, cards = None, []
        for cell, exhibit in self._pages.of(paged)[0]:
            cards += self._exhibit(exhibit, cells[cell : cell + sum(_span(exhibit))])
        if self.reading and not self.exhibits:
            cards.append(label(_EMPTY, body.inflate(-200, 0), PROSE, MUTED, "centre", middle=True))
        return items + self._head(inside) + cards

    def _paged(self, columns: int, rows: int) -> list[list[tuple[int, Exhibit]]]:
        """Splits the exhibits into pages, each with its first cell. None spans two rows."""
        paged: list[list[tuple[int, Exhibit]]] = [[]]
        cell, sought = 0, fold(self.fields[_FIND].words).split()
        for exhibit in self.exhibits:
            about = exhibit.sample.detail if exhibit.sample else Detail("")
            said = fold(f"{exhibit.caption} {about.title} {about.body}")
            if not all(word in said for word in sought):
                continue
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
            card.press = partial(self._edit_at, exhibit.place) if exhibit.place else None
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
        folder = self._path if self._path.is_dir() else self._path.parent
        choices = [
            Button("Play", self.going(ToNewGame(first)) if first else None),
            Button("Zip", self._zip),
            Button("Open folder", partial(open_folder, self.app, folder)),
            Button("Back", self.back),
        ]
        row = FRect(inside.right - 380, inside.y, 380, 38)
        title = pack.title if pack else self._path.name
        adds = [
            Button("Add a card", partial(self._add, adding.add_card), main=True),
            Button("Add a task", partial(self._add, adding.add_task)),
            Button("Change a built-in card", partial(self._add, adding.change_built_in)),
            Button("Decks", partial(self._edit_at, Address(CARDS_FILE, ("decks",)))),
            Button("Settings", partial(self._edit_at, Address(CARDS_FILE))),
        ]
        if pack and not can_edit(pack):
            adds = [Button("Make an editable copy", partial(self._copy, pack), main=True)]
        below = FRect(inside.x, inside.y + 48, 600 if adds[1:] else 220, 34)
        scale = self.app.view.scale
        cells = button_cells([each.words for each in adds], below, scale)
        find = FRect(below.right + 14, below.y, 170, below.h)
        tools = FRect(row.x - 90, row.y + 1, 76, row.h)
        return [
            heading(title, inside.move_to(w=inside.w - 650, h=40)),
            *map(Button.item, adds, cells),
            *([self.field(_FIND, find, "Find a card")] if self.exhibits else []),
            self._status(FRect(find.right + 10, below.y, inside.right - find.right - 10, below.h)),
            *self._pages.items(FRect(tools.x - pages.WIDTH - 14, row.y + 3, pages.WIDTH, 32)),
            *history_tools(tools, *self._history()),
            *map(Button.item, choices, button_cells([c.words for c in choices], row, scale)),
        ]

    def _status(self, box: FRect) -> Item:
        if self.reading is None:
            return line("Reading…", box, BOLD, MUTED, "right")
        if trouble := self._keeper and self._keeper.trouble:
            return line(f"Not saved: {trouble}", box, SMALL_BOLD, RED, "right")
        notes = [note for exhibit in self.exhibits for note in exhibit.notes]
        warnings = sum(note.is_warning for note in notes)
        counts = [
            (len(notes) - warnings, "{n:# problem|# problems}"),
            (warnings, "{n:# warning|# warnings}"),
        ]
        cards = say(
            "{n:# card|# cards}", n=sum(bool(e.place and e.place.key) for e in self.exhibits)
        )
        found = ", ".join(say(template, n=n) for n, template in counts if n) or "no problems"
        colour = RED if counts[0][0] else GOLD if warnings else GREEN
        return line(f"{cards}, {found}", box, BOLD, colour, "right")
