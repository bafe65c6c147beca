"""Two dialogs: one to pick from cards, and one to type a name."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import pages
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.dialog import Button, Sheet, choice_id
from game.ui.kit.fields import TextField
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import CARD, GOLD, INK, LINE, MUTED, RAISED
from game.ui.kit.text import BOLD, CARD_TEXT, SMALL
from game.ui.kit.widgets import Tone, button, label

_COLUMNS = 4
_ROWS = 5
_TALL, _SHORT = 88, 46
_TABS = 156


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


def _card(c: Canvas, words: str, about: str, chosen: bool) -> None:
    c.box(c.all, RAISED if chosen else CARD, GOLD if chosen else LINE, width=2 if chosen else 1)
    colour, width = GOLD if chosen else INK, c.w - 16 - 16 * chosen
    if chosen:
        c.icon("check", (c.w - 15, 15), 14)
    if not about:
        c.name(words, c.all.inflate(-12, -4), BOLD, colour, "centre")
        return
    name = 20 if c.fits(words, (0, 0, width, 20), BOLD) else 32
    c.name(words, (8, 4, width, name), BOLD, colour)
    below = (8, name + 5, c.w - 14, c.h - name - 7)
    if not c.first_fit([(about, CARD_TEXT)], below, MUTED):
        c.excerpt(about, below, SMALL, MUTED)


class Picker(pages.PagedScreen, Sheet):
    """A dialog that shows offers in pages, and under tabs if they come in groups."""

    def __init__(
        self, app: App, title: str, offers: Callable[[], list[Offer]], stays: bool = False
    ) -> None:
        super().__init__(app)
        self._title, self._offers, self._stays = title, offers, stays
        listed = offers()
        first = next((offer for offer in listed if offer.chosen), listed[0])
        self._group, self._pages = first.group, pages.Pages("offers", _ROWS * _COLUMNS)
        self._pages.show(listed.index(first))
        self.focus = first.id

    def _open(self, group: str) -> None:
        self._group = group
        self._pages.show(0)

    def build(self) -> list[Item]:
        offers = self._offers()
        groups = list(dict.fromkeys(offer.group for offer in offers))
        shown = [offer for offer in offers if offer.group == self._group]
        tabs, wordy = _TABS * bool(groups[1:]), any(offer.about for offer in offers)
        columns = _COLUMNS if tabs else min(_COLUMNS, len(shown))
        rows = _ROWS if tabs else min(_ROWS, -(-len(shown) // columns))
        choices = [Button("Done" if self._stays else "Cancel", self.back)]
        width = max(420, 56 + tabs + columns * (250 if wordy else 150))
        items, body = self.frame(self._title, width, rows * (_TALL if wordy else _SHORT), choices)
        if tabs:
            column = body.move_to(w=tabs - 10, h=min(body.h, _SHORT * len(groups)))
            for group, cell in zip(groups, grid(column, 1, len(groups), 3), strict=True):
                press = partial(self._open, group)
                tone: Tone = "chosen" if group == self._group else "plain"
                items.append(button(f"group:{group}", group, cell, press, tone))
        cells = grid(body.move_to(x=body.x + tabs, w=body.w - tabs), columns, rows)
        page = self._pages.of(shown)
        items += self._pages.items(FRect(body.right - pages.WIDTH, body.y - 44, pages.WIDTH, 32))
        return items + [self._item(offer, cell) for offer, cell in zip(page, cells, strict=False)]

    def _item(self, offer: Offer, box: FRect) -> Item:
        long = len(offer.about) > 80
        return Item(
            offer.id,
            look(_card, offer.words, offer.about, offer.chosen),
            box,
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
