"""The right column's settings: those of the table, or of the piece last touched."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.controller.sandbox.controls import BOX, Count, Select, Setting, Text
from game.controller.sandbox.position import Position
from game.controller.sandbox.settings import TABLE, settings
from game.framework.words import capital
from game.ui.art import cards
from game.ui.art.bubbles import Detail
from game.ui.art.canvas import Canvas, look
from game.ui.art.palette import CARD, INK, LINE, MUTED, NIGHT
from game.ui.art.text import BOLD, SMALL
from game.ui.item import Item, Layer, grid
from game.ui.sandbox.desk import SandboxDesk
from game.ui.sandbox.sheets import Naming, Offer, Picker
from game.ui.widgets import Tone, button

if TYPE_CHECKING:
    from game.ui.app import App

_COLUMNS = 3
_HEAD = 30
_CAPTION = 16
_TALLEST = 54


class Inspector:
    def __init__(self, app: App, desk: SandboxDesk) -> None:
        self._app, self._desk = app, desk
        self._area = FRect()

    def items(self, area: FRect) -> list[Item]:
        desk, position = self._desk, self._desk.sandbox.position
        names = _names(position)
        if desk.subject not in names:
            desk.subject = TABLE
        self._area, inside = area, area.inflate(-14, -12)
        found = [Item("inspector", look(cards.section, ""), area, Layer.PANEL)]
        found += self._head(names[desk.subject], inside.move_to(h=_HEAD))
        shown = settings(position, desk.subject)
        rows = -(-len(shown) // _COLUMNS)
        body = inside.move_to(y=inside.y + _HEAD + 4, h=min(inside.h - _HEAD - 4, rows * _TALLEST))
        for setting, cell in zip(shown, grid(body, _COLUMNS, rows, 4), strict=False):
            title = cell.move_to(h=_CAPTION)
            found.append(Item(f"caption:{setting.name}", look(_caption, setting.name), title))
            found += self._control(setting, cell.move_to(y=title.bottom, h=cell.h - _CAPTION))
        if desk.subject == TABLE:
            hint = "Click a node, a card or an explorer's panel to set it up."
            foot = inside.move_to(y=inside.bottom - _CAPTION, h=_CAPTION)
            found += [Item("inspector:hint", look(_caption, hint), foot)] * (body.bottom < foot.y)
        return found

    def _head(self, name: str, row: FRect) -> list[Item]:
        desk = self._desk
        table = partial(desk.inspect, TABLE)
        if desk.subject == TABLE:
            return [Item("inspector:name", look(_heading, "The table"), row)]
        back, move, remove = grid(row.move_to(x=row.right - 222, w=222), 3, gap=4)
        carry = Detail("Move", "Then click where it goes. Two cards change places.")
        return [
            Item(
                "inspector:name",
                look(_heading, capital(name.removeprefix("the "))),
                row.move_to(w=row.w - 226),
            ),
            button("edit:table", "Table", back, table, tip=Detail("", "Time, stock, trust, dice.")),
            button("edit:move", "Move", move, partial(desk.select, desk.subject), tip=carry),
            button(f"edit:{BOX}", "Remove", remove, partial(desk.remove, desk.subject)),
        ]

    def _control(self, setting: Setting, box: FRect) -> list[Item]:
        name = f"set:{setting.name}"
        if not isinstance(setting, Count):
            shown = look(_value, setting.value, CARD)
            return [Item(name, shown, box, press=partial(self._change, setting))]
        found = [Item(name, look(_value, str(setting.value), NIGHT), box.inflate(-76, 0))]
        for icon, step, x in (("minus", -1, box.x), ("plus", 1, box.right - 36)):
            value = setting.value + step
            # One that is switched off stays a tab stop, or the focus would be lost at a limit.
            edit = partial(setting.set, value if value in setting.allowed else setting.value)
            place, press = box.move_to(x=x, w=36), partial(self._apply, edit)
            tone: Tone = "plain" if value in setting.allowed else "off"
            found.append(button(f"{name}:{icon}", "", place, press, tone, icon))
        return found

    def _apply(self, edit: Callable[[], Position]) -> None:
        self._desk.apply(edit, self._area)

    def _change(self, setting: Select | Text) -> None:
        app = self._app
        if isinstance(setting, Text):

            def done(words: str) -> None:
                self._apply(partial(setting.set, words))

            app.open(Naming(app, setting.name, setting.value, setting.most, "Rename", done))
        elif len(setting.picks) == 2 and not setting.several:
            self._apply(next(pick.take for pick in setting.picks if not pick.chosen))
        else:
            offers = partial(self._offers, setting.name)
            app.open(Picker(app, setting.name, offers, stays=setting.several))

    def _offers(self, name: str) -> list[Offer]:
        """Read afresh, since a picker of several stays open while they change."""
        desk = self._desk
        return [
            Offer(pick.words, pick.about, partial(self._apply, pick.take), pick.chosen)
            for setting in settings(desk.sandbox.position, desk.subject)
            if isinstance(setting, Select) and setting.name == name
            for pick in setting.picks
        ]


def _names(position: Position) -> dict[str, str]:
    """Of every piece that has settings."""
    named = position.named().values()
    return {TABLE: TABLE} | {each.piece: each.name for kind in named for each in kind}


def _heading(c: Canvas, name: str) -> None:
    c.name(name, (2, 0, c.w - 2, c.h), BOLD)


def _caption(c: Canvas, words: str) -> None:
    if not c.fold([(words, SMALL)], (2, 0, c.w - 2, c.h), MUTED):
        c.name(words, c.all, SMALL, MUTED)


def _value(c: Canvas, words: str, fill: tuple[int, ...]) -> None:
    c.box(c.all, fill, LINE if fill == CARD else None)
    c.name(words, c.all.inflate(-8, -2), BOLD, INK, "centre")
