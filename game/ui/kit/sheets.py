"""Two dialogs: one to pick from cards, and one to type a name."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import pages
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.dialog import PAD, Button, Sheet, choice_id
from game.ui.kit.fields import TextField
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import CARD, GOLD, INK, LINE, MUTED, RAISED
from game.ui.kit.text import BOLD, CARD_TEXT, SMALL, measure
from game.ui.kit.widgets import Tone, button, label

_COLUMNS, _LONG_NAME = 4, 34
_WIDE, _NARROW, _NARROWEST = 250, 150, 364
"""The widths of an offer with a text and without one, and the least for all of them."""
_TALLEST, _FRAME = 440, 166
"""The most height that the offers take, and the height of the rest of the sheet."""
_SHORT, _GAP, _MARGIN, _TICK = 46, 6, 8, 16
_TABS, _NARROW_TABS, _LOWEST_TAB = 156, 130, 30


class Offer(NamedTuple):
    words: str
    about: str
    press: Callable[[], None]
    chosen: bool = False
    group: str = ""
    key: str = ""
    """Tells this offer from others that have the same words."""

    @property
    def id(self) -> str:
        return f"offer:{self.key or self.words}"


def _heights(words: str, about: str, width: float, scale: float) -> tuple[float, float]:
    """Returns the heights of a card's name and of its text."""
    name = 20 if measure(words, BOLD, scale) <= width - 2 * _MARGIN - _TICK - 2 else 32
    return name, text_height(about, width - 2 * _MARGIN - 2, CARD_TEXT, scale)


def _card(c: Canvas, words: str, about: str, chosen: bool) -> None:
    """Paints an offer with its whole text, or else with only its name."""
    c.box(c.all, RAISED if chosen else CARD, GOLD if chosen else LINE, width=2 if chosen else 1)
    colour, name = GOLD if chosen else INK, _heights(words, about, c.w, c.scale)[0]
    if chosen:
        c.icon("check", (c.w - 15, 15), 14)
    below = (_MARGIN, name + 5, c.w - 2 * _MARGIN, c.h - name - 7)
    if about and c.first_fit([(about, CARD_TEXT)], below, MUTED):
        c.name(words, (_MARGIN, 4, c.w - 2 * _MARGIN - _TICK * chosen, name), BOLD, colour)
    else:
        area = c.all.inflate(-12, -4)
        c.name(words, area.move_to(w=area.w - _TICK * chosen), BOLD, colour, "centre")


_Placed = tuple[Offer, FRect]


def _dealt(
    offers: list[Offer], columns: int, size: tuple[float, float], scale: float
) -> list[list[_Placed]]:
    """Deals the offers onto pages of this size, in rows as tall as their texts need."""
    found, y = [list[_Placed]()], 0.0
    for start in range(0, len(offers), columns):
        row, cells = offers[start : start + columns], grid(FRect(0, 0, size[0], 1), columns)
        needs = (sum(_heights(o.words, o.about, cells[0].w, scale)) + 12 for o in row if o.about)
        tall = min(size[1], max(needs, default=_SHORT - _GAP))
        if y + tall > size[1]:
            found.append([])
            y = 0
        found[-1] += zip(row, (cell.move_to(y=y, h=tall) for cell in cells), strict=False)
        y += tall + _GAP
    return found


class Picker(pages.PagedScreen, Sheet):
    """A dialog that shows offers in pages, and under tabs if they come in groups."""

    def __init__(
        self, app: App, title: str, offers: Callable[[], list[Offer]], stays: bool = False
    ) -> None:
        super().__init__(app)
        self._title, self._offers, self._stays = title, offers, stays
        listed = offers()
        first = next((offer for offer in listed if offer.chosen), listed[0])
        self._group, self._pages = first.group, pages.Pages("offers", 1)
        self.focus = self._sought = first.id
        """The offer whose page is to be shown at the next layout."""
        self._view = app.view
        """The window's view, which `at_size` magnifies while it builds."""

    def _open(self, group: str) -> None:
        self._group = group
        self._pages.show(0)

    def at_size(self) -> list[Item]:
        self._view = self.app.view
        return super().at_size()

    def build(self) -> list[Item]:
        offers, zoom, area = self._offers(), self._view.text_zoom, self._view.area
        groups = list(dict.fromkeys(offer.group for offer in offers))
        shown = [offer for offer in offers if offer.group == self._group]
        # In large text the sheet is laid out smaller, so that it fits once it is magnified.
        tall = min(_TALLEST, (area.h - 56) / zoom - _FRAME)
        across = -(-len(groups) // int(tall // _LOWEST_TAB)) * bool(groups[1:])
        tabs = _TABS if across == 1 else _NARROW_TABS * across
        widest = (area.w - 24) / zoom - 2 * PAD - tabs
        each = _WIDE if any(o.about or len(o.words) > _LONG_NAME for o in offers) else _NARROW
        columns = min(_COLUMNS, round(widest / each), _COLUMNS if tabs else len(shown))
        wide = max(_NARROWEST, min(widest, columns * each))
        dealt = _dealt(shown, columns, (wide, tall), self._view.scale * zoom)
        if not (tabs or dealt[1:]):
            tall = dealt[0][-1][1].bottom
        choices = [Button("Done" if self._stays else "Cancel", self.back)]
        items, body = self.frame(self._title, 2 * PAD + tabs + wide, tall, choices)
        if tabs:
            items += self._tabs(groups, across, body.move_to(w=tabs - 10))
        for number, page in enumerate(dealt):
            if any(offer.id == self._sought for offer, _ in page):
                self._pages.show(number)
        self._sought, (page,) = "", self._pages.of(dealt)
        items += self._pages.items(FRect(body.right - pages.WIDTH, body.y - 44, pages.WIDTH, 32))
        return items + [self._item(offer, box.move(body.x + tabs, body.y)) for offer, box in page]

    def _tabs(self, groups: list[str], across: int, area: FRect) -> list[Item]:
        rows, found = -(-len(groups) // across), []
        cells = grid(area.move_to(h=min(area.h, _SHORT * rows)), across, rows, 3)
        for group, cell in zip(groups, cells, strict=False):
            tone: Tone = "chosen" if group == self._group else "plain"
            found.append(button(f"group:{group}", group, cell, partial(self._open, group), tone))
        return found

    def _item(self, offer: Offer, box: FRect) -> Item:
        long = len(offer.about) > 80
        return Item(
            offer.id,
            look(_card, offer.words, offer.about, offer.chosen),
            box,
            role="button",
            label=offer.words,
            press=offer.press if self._stays else self.then(offer.press),
            detail=Detail(offer.words, offer.about) if long else None,
        )


class NameSheet(Sheet):
    """A dialog that asks for a name. The first thing typed replaces the name that is offered."""

    def __init__(
        self,
        app: App,
        title: str,
        words: str,
        most: int,
        verb: str,
        done: Callable[[str], None],
        note: Callable[[str], tuple[str, bool]] = lambda words: ("", bool(words.strip())),
    ) -> None:
        """`note` gives a line to show under a name, and whether that name will do."""
        super().__init__(app)
        self._title, self.fields["name"] = title, TextField(title, words, most)
        self._verb, self._done, self._note = verb, done, note
        self.focus = "name"

    def build(self) -> list[Item]:
        words = " ".join(self.fields["name"].words.split())
        note, valid = self._note(words)
        finish = self.then(partial(self._done, words)) if valid else None
        choices = [Button("Cancel", self.back), Button(self._verb, finish, main=True)]
        items, body = self.frame(self._title, 620, 82, choices)
        return [
            *items,
            self.field("name", body.move_to(h=40)),
            label(note, body.move_to(y=body.y + 48, h=34), SMALL, MUTED),
        ]

    def key(self, name: str) -> None:
        if self.focus == "name" and name == "enter":
            self.focus = choice_id(self._verb)
            super().key(name)
            self.focus = "name"
        else:
            super().key(name)
