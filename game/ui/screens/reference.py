"""A searchable rules reference, laid over whatever is on the screen."""

from __future__ import annotations

import math
from functools import partial

from pygame import FRect

from game.content.errors import fold
from game.content.rulebook import Origin, Rule, Statement, rules
from game.lessons.library import lesson_for
from game.ui.destinations import ToLesson
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.fields import TextField
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import BLUE, CARD, GOLD, INK, MUTED, NIGHT, PURPLE, RAISED, RED, Colour
from game.ui.kit.text import BODY, BOLD, PROSE, SMALL, SMALL_BOLD
from game.ui.kit.widgets import button, heading, label

_SEARCH = "search"
_LIST_WIDTH, _ROW = 340, 28
_MARK_WIDTH, _GAP = 78, 9
_ORIGINS: dict[Origin, tuple[Colour, str]] = {
    "printed": (MUTED, "From the rulebook or a planet's booklet."),
    "ruling": (BLUE, "Our decision, where print is silent or unclear."),
    "departure": (RED, "Where we differ from print, and why."),
    "house": (PURPLE, "Our own content, in place of a component."),
}


def search(query: str) -> list[Rule]:
    """Returns the rules that contain every word. Matches by id come first, then by title."""
    words = fold(query).split()

    def holds(*parts: str) -> bool:
        text = fold(" ".join(parts))
        return all(word in text for word in words)

    found = (
        rule
        for rule in rules().values()
        if holds(rule.id, rule.title, *(" ".join(statement) for statement in rule.statements))
    )
    return sorted(found, key=lambda r: (fold(r.id) not in words, not holds(r.id, r.title)))


class ReferenceScreen(Sheet):
    def __init__(self, app: App, rule_id: str = "") -> None:
        super().__init__(app)
        self.fields[_SEARCH] = TextField("Search the rules")
        self.found = search("")
        self.rule: Rule | None = rules().get(rule_id, self.found[0])
        self.focus = _SEARCH
        self._top: float | None = None
        """The first row of the list that shows; None centres it on the open rule."""
        self._page, self._rolled = 0, 0.0
        self._text_area = FRect()

    def _choose(self, rule: Rule | None) -> None:
        self.rule, self._page = rule, 0
        self.refresh()

    def edited(self) -> None:
        self.found, self._top = search(self.fields[_SEARCH].words), None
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
        if name in ("up", "down") and self.rule:
            index = self.found.index(self.rule) + (1 if name == "down" else -1)
            self._top, self.focus = None, _SEARCH
            self._choose(self.found[index % len(self.found)])
        elif name in ("page up", "page down"):
            self._turn_page(1 if name == "page down" else -1)
        else:
            super().key(name)

    def wheel(self, steps: float) -> None:
        if self._text_area.collidepoint(self.app.pointer):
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
        name = lesson_for(self.rule.id) if self.rule else None
        lesson = self.going(ToLesson(name)) if name else None
        choices = [
            Button("Open its lesson" if lesson else "No lesson", lesson),
            Button("Close", self.back, main=True),
        ]
        items, body = self.frame("Rules", 1140, 600, choices)
        items += self._list(body.move_to(w=_LIST_WIDTH))
        area = FRect(body.x + _LIST_WIDTH + 28, body.y, body.w - _LIST_WIDTH - 28, body.h)
        self._text_area = area
        if self.rule is None:
            return [*items, label("No rule has all of those words. Try fewer.", area, PROSE, MUTED)]
        return items + self._text(self.rule, area)

    def _list(self, area: FRect) -> list[Item]:
        hint = "Type a word, or an id such as F15"
        found = [self.field(_SEARCH, area.move_to(h=34), hint)]
        rows = int((area.h - 42 - 32) // _ROW)
        if self._top is None:
            self._top = self.found.index(self.rule) - rows // 2 if self.rule else 0
        self._top = max(0, min(len(self.found) - rows, self._top))
        top = int(self._top)
        for index, rule in enumerate(self.found[top : top + rows]):
            box = FRect(area.x, area.y + 42 + index * _ROW, area.w, _ROW - 2)
            shown = look(_row, rule.id, rule.title, rule is self.rule)
            found.append(Item(f"rule:{rule.id}", shown, box, press=partial(self._choose, rule)))
        ways = (("Earlier", -rows, top > 0), ("Later", rows, top + rows < len(self.found)))
        cells = grid(FRect(area.x, area.bottom - 28, area.w, 28), 2)
        return found + [
            button(f"list:{words}", words, cell, partial(self._scroll, by) if more else None)
            for (words, by, more), cell in zip(ways, cells, strict=True)
        ]

    def _text(self, rule: Rule, area: FRect) -> list[Item]:
        found = [heading(f"{rule.id}  {rule.title}", area.move_to(h=32))]
        column = FRect(area.x, area.y + 42, area.w, area.h - 42 - 32)
        pages, words = self._pages(rule, column), fold(self.fields[_SEARCH].words).split()
        self._page = max(0, min(len(pages) - 1, self._page))
        for (origin, text), box in pages[self._page]:
            mark = FRect(area.x, box.y + 1, _MARK_WIDTH, 20)
            about = Detail(origin.title(), _ORIGINS[origin][1])
            found.append(Item(f"origin:{box.y:.0f}", look(_mark, origin), mark, detail=about))
            hit = words and all(word in fold(text) for word in words)
            found.append(label(text, box, PROSE, GOLD if hit else INK))
        foot = FRect(area.x, area.bottom - 28, area.w, 28)
        if pages[1:]:
            last = self._page == len(pages) - 1
            turn = partial(self._turn_page, -self._page if last else 1)
            box = foot.move_to(w=170).move_to(right=foot.right)
            words_on = f"{'Start' if last else 'More'} ({self._page + 1} of {len(pages)})"
            found.append(button("page", words_on, box, turn, "chosen"))
        legend = "Printed: in the box's rules. Ruling: print is unclear. House: our own content."
        return [*found, label(legend, foot.move_to(w=foot.w - 180), SMALL, MUTED, middle=True)]

    def _pages(self, rule: Rule, column: FRect) -> list[list[tuple[Statement, FRect]]]:
        pages: list[list[tuple[Statement, FRect]]] = [[]]
        y, width = column.y, column.w - _MARK_WIDTH - 12
        for statement in rule.statements:
            height = text_height(statement.text, width, PROSE, self.app.view.scale)
            if y + height > column.bottom and pages[-1]:
                pages.append([])
                y = column.y
            pages[-1].append((statement, FRect(column.right - width, y, width, height)))
            y += height + _GAP
        return pages


def _row(c: Canvas, rule_id: str, title: str, chosen: bool) -> None:
    c.box(c.all, RAISED if chosen else CARD, GOLD if chosen else None, 6)
    c.name(rule_id, (10, 0, 40, c.h), BOLD, GOLD if chosen else MUTED)
    c.name(title, (52, 0, c.w - 58, c.h), BOLD if chosen else BODY)


def _mark(c: Canvas, origin: Origin) -> None:
    """Paints a statement's origin. Ours are filled, to stand out from the printed rules."""
    colour, ours = _ORIGINS[origin][0], origin != "printed"
    c.box(c.all, colour if ours else None, colour, c.h / 2)
    c.name(origin.title(), c.all, SMALL_BOLD, NIGHT if ours else colour, "centre")
