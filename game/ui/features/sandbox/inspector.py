"""The sandbox's settings: those of the table, or of the piece last touched."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.editor.controls import BOX, TABLE, Count, Select, Setting, Text
from game.editor.planet_editor import named_pieces
from game.editor.position import Position
from game.editor.settings import settings
from game.engine.templates import as_heading
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import CARD, INK, LINE, MUTED, NIGHT, PANEL
from game.ui.kit.sheets import NameSheet, Offer, Picker
from game.ui.kit.text import BOLD, SMALL
from game.ui.kit.widgets import Tone, button
from game.ui.layout.components.wells import board
from game.ui.table.editing import EditingTable

_COLUMNS = 3
_HEAD = 30
_CAPTION = 16
_LOWEST, _TALLEST = 42, 54
_ROOMY = 560
_BUTTONS = 222


class Inspector:
    def __init__(self, app: App, table: EditingTable) -> None:
        self._app, self._table = app, table

    def _shown(self) -> Sequence[Setting]:
        return settings(self._table.editing.position, self._table.subject)

    def heights(self) -> tuple[float, ...]:
        least = _HEAD + 16 + -(-len(self._shown()) // _COLUMNS) * _LOWEST
        return least, least, least, _ROOMY

    def items(self, area: FRect) -> list[Item]:
        shown, subject, inside = self._shown(), self._table.subject, area.inflate(-14, -12)
        found = [board("inspector", "Settings", area, PANEL)]
        found += self._head(_names(self._table.editing.position)[subject], inside.move_to(h=_HEAD))
        rows = -(-len(shown) // _COLUMNS)
        body = inside.move_to(y=inside.y + _HEAD + 4, h=min(inside.h - _HEAD - 4, rows * _TALLEST))
        for setting, cell in zip(shown, grid(body, _COLUMNS, rows, 4), strict=False):
            title = cell.move_to(h=_CAPTION)
            found.append(Item(f"caption:{setting.name}", look(_caption, setting.name), title))
            found += self._control(setting, cell.move_to(y=title.bottom, h=cell.h - _CAPTION))
        if subject == TABLE:
            hint = "Click a piece or a badge to set it up."
            foot = inside.move_to(y=inside.bottom - _CAPTION, h=_CAPTION)
            found += [Item("inspector:hint", look(_caption, hint), foot)] * (body.bottom < foot.y)
        return found

    def _head(self, name: str, row: FRect) -> list[Item]:
        table, subject = self._table, self._table.subject
        if subject == TABLE:
            return [Item("inspector:name", look(_heading, "The table"), row)]
        title = look(_heading, as_heading(name))
        buttons = FRect(0, 0, _BUTTONS, _HEAD).move_to(bottomright=row.bottomright)
        named = row.move_to(w=row.w - _BUTTONS - 4)
        back, move, remove = grid(buttons, 3, gap=4)
        back_tip = Detail("", "Time, stock, trust, dice.")
        move_tip = Detail("Move", "Then click where it goes. Two cards change places.")
        return [
            Item("inspector:name", title, named),
            button("edit:table", "Table", back, partial(table.inspect, TABLE), tip=back_tip),
            button("edit:move", "Move", move, partial(table.pick_up, subject), tip=move_tip),
            button(f"edit:{BOX}", "Remove", remove, partial(table.remove, subject)),
        ]

    def _control(self, setting: Setting, box: FRect) -> list[Item]:
        name = f"set:{setting.name}"
        if not isinstance(setting, Count):
            shown, press = look(_value, setting.value, CARD), partial(self._change, setting)
            return [Item(name, shown, box, role="button", label=setting.name, press=press)]
        found = [Item(name, look(_value, str(setting.value), NIGHT), box.inflate(-64, 0))]
        for icon, step, x in (("minus", -1, box.x), ("plus", 1, box.right - 30)):
            value = setting.value + step
            # A button at its limit can still be pressed, so that it keeps the keyboard's focus.
            edit = partial(setting.set, value if value in setting.allowed else setting.value)
            place, press = box.move_to(x=x, w=30), partial(self._apply, edit)
            tone: Tone = "plain" if value in setting.allowed else "off"
            found.append(button(f"{name}:{icon}", "", place, press, tone, icon))
        return found

    def _apply(self, edit: Callable[[], Position]) -> None:
        self._table.apply(edit)

    def _change(self, setting: Select | Text) -> None:
        app = self._app
        if isinstance(setting, Text):

            def done(words: str) -> None:
                self._apply(partial(setting.set, words))

            app.open(NameSheet(app, setting.name, setting.value, setting.most, "Rename", done))
        elif len(setting.picks) == 2 and not setting.several:
            self._apply(next(pick.take for pick in setting.picks if not pick.chosen))
        else:
            offers = partial(self._offers, setting.name)
            app.open(Picker(app, setting.name, offers, stays=setting.several))

    def _offers(self, name: str) -> list[Offer]:
        """Returns a setting's picks, read afresh since a picker can stay open as they change."""
        table = self._table
        return [
            Offer(pick.words, pick.about, partial(self._apply, pick.take), pick.chosen)
            for setting in settings(table.editing.position, table.subject)
            if isinstance(setting, Select) and setting.name == name
            for pick in setting.picks
        ]


def _names(position: Position) -> dict[str, str]:
    """Maps each piece that has settings to its name."""
    kinds = named_pieces(position.state).values()
    return {TABLE: TABLE} | {each.piece: each.name for kind in kinds for each in kind}


def _heading(c: Canvas, name: str) -> None:
    c.name(name, (2, 0, c.w - 2, c.h), BOLD)


def _caption(c: Canvas, words: str) -> None:
    if not c.first_fit([(words, SMALL)], (2, 0, c.w - 2, c.h), MUTED):
        c.name(words, c.all, SMALL, MUTED)


def _value(c: Canvas, words: str, fill: tuple[int, ...]) -> None:
    c.box(c.all, fill, LINE if fill == CARD else None)
    c.name(words, c.all.inflate(-8, -2), BOLD, INK, "centre")
