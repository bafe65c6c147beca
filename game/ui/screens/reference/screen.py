"""The library, laid over whatever is on the screen: one searchable list, and what is open in it."""

from __future__ import annotations

import math
from functools import cached_property, partial

from pygame import FRect

from game.content.errors import fold
from game.content.rulebook import Rule
from game.lessons.library import lesson_for
from game.ui.destinations import ToLesson
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.fields import TextField
from game.ui.kit.item import Item, grid
from game.ui.kit.magnify import body_zoom, scaled
from game.ui.kit.palette import CARD, GOLD, MUTED, RAISED
from game.ui.kit.text import BODY, BOLD, PROSE, SMALL
from game.ui.kit.widgets import Tone, button, heading, label, sheet
from game.ui.screens.reference import pages
from game.ui.screens.reference.topics import (
    PARTS,
    Part,
    Topic,
    box_topics,
    game_topics,
    rule_topics,
    search,
)
from game.ui.table.api import Table

_SEARCH = "search"
_SIZE = (1240, 660)
_LIST_WIDTH, _ROW, _FOOT = 340, 28, 36
_ORIGINS = "Printed: in the box's rules. Ruling: print is unclear. House: our own content."
_SECRETS = "Objectives to come, and cards that are still hidden, are left out."


def open_cards(app: App) -> None:
    screen = ReferenceScreen(app)
    screen.open_part("Cards")
    app.open(screen)


class ReferenceScreen(Sheet):
    def __init__(self, app: App, rule_id: str = "") -> None:
        super().__init__(app)
        self.fields[_SEARCH] = TextField("Search the rules, the cards and the legend")
        self.found = rule_topics()
        self.topic: Topic | None = next((t for t in self.found if t.id == rule_id), self.found[0])
        self.focus = _SEARCH
        self._top: float | None = None
        """The first row of the list that shows; None centres it on the open topic."""
        self._page, self._rolled = 0, 0.0
        self._text_area = FRect()

    @cached_property
    def _topics(self) -> list[Topic]:
        """Every topic. The cards are slow to gather, so a rule opens without them."""
        games = Table.games_open(self.app)
        return rule_topics() + (game_topics(games[-1]) if games else box_topics())

    @property
    def rule(self) -> Rule | None:
        return self.topic.rule if self.topic else None

    @property
    def _query(self) -> str:
        return self.fields[_SEARCH].words.strip()

    def _choose(self, topic: Topic | None) -> None:
        self.topic, self._page = topic, 0
        self.refresh()

    def open_part(self, part: Part) -> None:
        """Lists one part or, during a search, goes to the first thing found in it."""
        if not self._query:
            self.found = [topic for topic in self._topics if topic.part == part]
        self._top = None
        self._choose(next(topic for topic in self.found if topic.part == part))

    def edited(self) -> None:
        if not self._query:
            self.open_part(self.topic.part if self.topic else "Rules")
            return
        self.found, self._top = search(self._topics, self._query), None
        self._choose(next(iter(self.found), None))

    def _scroll(self, rows: float) -> None:
        self._top = (self._top or 0) + rows
        self.refresh()

    def _turn_page(self, way: int) -> None:
        self._page += way
        self.refresh()

    # Input

    def typed(self, words: str) -> None:
        # Space also presses the button that has the focus.
        if words.strip() or self.focus == _SEARCH:
            self.focus = _SEARCH
            super().typed(words)

    def typing_at(self) -> FRect | None:
        """Returns the search field's box, since typing searches wherever the focus is."""
        return self.tree[_SEARCH].box

    def key(self, name: str) -> None:
        if name == "backspace":
            self.focus = _SEARCH
        if name in ("up", "down") and self.topic:
            index = self.found.index(self.topic) + (1 if name == "down" else -1)
            self._top, self.focus = None, _SEARCH
            self._choose(self.found[index % len(self.found)])
        elif name in ("page up", "page down"):
            self._turn_page(1 if name == "page down" else -1)
        else:
            super().key(name)

    def wheel(self, steps: float) -> None:
        if scaled(self._text_area, self.zoom).collidepoint(self.app.pointer):
            # A touchpad sends fractions of a step.
            self._rolled, whole = math.modf(self._rolled - steps)
            self._turn_page(int(whole))
        else:
            self._scroll(-3 * steps)

    def tab_stops(self) -> list[Item]:
        """Returns the buttons but not the list, which Up and Down go through."""
        return [item for item in super().tab_stops() if not item.id.startswith(("rule:", "list:"))]

    # Layout

    def build(self) -> list[Item]:
        area = self.app.view.area
        # A sheet is magnified as far as it fits, so large text starts from a smaller one.
        box = scaled(FRect((0, 0), _SIZE), 1 / body_zoom(self.app.view.text_zoom))
        box = box.move_to(center=area.center).clip(area.inflate(-16, -16))
        inside = box.inflate(-40, -32)
        side = inside.move_to(w=_LIST_WIDTH)
        self._text_area = pane = inside.move_to(x=side.right + 22, w=inside.w - side.w - 22)
        foot = pane.move_to(h=_FOOT).move_to(bottom=pane.bottom)
        close = Button("Close", self.back, main=True).item(foot.move_to(x=foot.right - 100, w=100))
        items = [sheet(box, self.accent), *self._list(side)]
        if self.topic is None:
            none = "No rule, card or icon has all of those words. Try fewer."
            return [*items, label(none, pane.move_to(h=60), PROSE, MUTED), close]
        return [*items, *self._open_topic(self.topic, pane, foot.move_to(w=foot.w - 108)), close]

    def _tab_button(self, part: Part, box: FRect) -> Item:
        has_any = not self._query or any(topic.part == part for topic in self.found)
        is_open = self.topic is not None and self.topic.part == part
        tone: Tone = "chosen" if is_open else "plain"
        press = partial(self.open_part, part) if has_any else None
        item = button(f"part:{part}", part, box, press, tone)
        item.is_chosen = is_open
        return item

    def _list(self, area: FRect) -> list[Item]:
        hint = "Type a word, a card, or an id such as F15"
        found = [self.field(_SEARCH, area.move_to(h=34), hint)]
        found += map(self._tab_button, PARTS, grid(area.move_to(y=area.y + 42, h=36), len(PARTS)))
        first = area.y + 86
        rows = int((area.bottom - 32 - first) // _ROW)
        if self._top is None:
            self._top = self.found.index(self.topic) - rows // 2 if self.topic else 0
        self._top = max(0, min(len(self.found) - rows, self._top))
        top = int(self._top)
        for index, topic in enumerate(self.found[top : top + rows]):
            box = FRect(area.x, first + index * _ROW, area.w, _ROW - 2)
            mark = topic.rule.id if topic.rule else str(len(topic.cards or topic.signs))
            shown, press = (
                look(_row, mark, topic.title, topic == self.topic),
                partial(self._choose, topic),
            )
            found.append(Item(f"rule:{topic.id}", shown, box, label=topic.title, press=press))
        ways = (("Earlier", -rows, top > 0), ("Later", rows, top + rows < len(self.found)))
        cells = grid(FRect(area.x, area.bottom - 28, area.w, 28), 2)
        return found + [
            button(f"list:{words}", words, cell, partial(self._scroll, by) if more else None)
            for (words, by, more), cell in zip(ways, cells, strict=True)
        ]

    def _pages(self, topic: Topic, area: FRect) -> list[pages.Page]:
        scale = self.app.view.scale
        if topic.rule:
            return pages.of_rule(topic.rule, area, scale, fold(self._query).split())
        if topic.cards:
            return pages.of_cards(topic.cards, area, scale)
        return pages.of_signs(topic.signs, area)

    def _open_topic(self, topic: Topic, pane: FRect, foot: FRect) -> list[Item]:
        title = f"{topic.rule.id}  {topic.title}" if topic.rule else topic.title
        paged = self._pages(topic, pane.move_to(y=pane.y + 42, h=pane.h - 42 - _FOOT - 10))
        self._page = max(0, min(len(paged) - 1, self._page))
        found, buttons = [heading(title, pane.move_to(h=32), self.accent), *paged[self._page]], []
        if paged[1:]:
            last = self._page == len(paged) - 1
            words = f"{'Start' if last else 'More'} ({self._page + 1} of {len(paged)})"
            buttons.append(
                ("page", Button(words, partial(self._turn_page, -self._page if last else 1)))
            )
        if name := topic.rule and lesson_for(topic.rule.id):
            buttons.append(("", Button("Open its lesson", self.going(ToLesson(name)))))
        for item_id, choice in buttons:
            found.append(choice.item(foot.move_to(x=foot.right - 150, w=150), item_id))
            foot = foot.move_to(w=foot.w - 158)
        note = {"Rules": _ORIGINS, "Cards": _SECRETS}.get(topic.part)
        if note and text_height(note, max(1, foot.w), SMALL, self.app.view.scale) <= foot.h:
            found.append(label(note, foot, SMALL, MUTED, middle=True))
        return found


def _row(c: Canvas, mark: str, title: str, chosen: bool) -> None:
    c.box(c.all, RAISED if chosen else CARD, GOLD if chosen else None, 6)
    c.name(mark, (10, 0, 40, c.h), BOLD, GOLD if chosen else MUTED)
    c.name(title, (52, 0, c.w - 58, c.h), BOLD if chosen else BODY)
