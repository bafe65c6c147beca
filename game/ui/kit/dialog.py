"""A sheet over the screen before it: a title, a body and a row of buttons."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.content.errors import BadFile, plain
from game.framework.picture import Picture
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.magnify import magnified
from game.ui.kit.palette import GOLD, INK, RED, Colour
from game.ui.kit.screen import Screen
from game.ui.kit.text import BODY, PROSE, SMALL
from game.ui.kit.widgets import Tone, button, do_nothing, heading, label, sheet

PAD = 28
_TITLE = 46
_BUTTON = 44
_PICTURE = (320, 240)
_MOST_PROBLEMS = 8


class Button(NamedTuple):
    words: str
    press: Callable[[], None] | None = do_nothing
    """What the button does. None switches it off."""
    main: bool = False

    def item(self, box: FRect, item_id: str = "") -> Item:
        tone: Tone = "main" if self.main else "plain"
        return button(item_id or choice_id(self.words), self.words, box, self.press, tone)


def choice_id(words: str) -> str:
    return f"choice:{words}"


class Sheet(Screen):
    """A dialog with a title and a row of buttons. A subclass fills the body."""

    dialog = True
    accent: Colour = GOLD

    def at_size(self) -> list[Item]:
        """Builds the sheet, magnified for large text as far as it fits in the window."""
        app, view, items = self.app, self.app.view, self.build()
        box = next(item.box for item in items if item.layer == Layer.PANEL)
        room = min((view.area.w - 16) / box.w, (view.area.h - 48) / box.h)
        self.zoom = max(1, min(view.text_zoom, round(room - 0.005, 2)))
        if self.zoom == 1:
            return items
        app.view = replace(view, scale=view.scale * self.zoom)
        try:
            return magnified(self.build(), self.zoom)
        finally:
            app.view = view

    def frame(
        self, title: str, width: float, body_height: float, choices: Sequence[Button]
    ) -> tuple[list[Item], FRect]:
        """Returns the sheet's own items, and the area left for its body."""
        area = self.app.view.area
        foot = _BUTTON + 20 if choices else 0
        height = min(area.h - 24, body_height + _TITLE + foot + 2 * PAD)
        box = centred(*area.center, width, height)
        inside = box.inflate(-2 * PAD, -2 * PAD)
        items = [sheet(box, self.accent), heading(title, inside.move_to(h=34), self.accent)]
        row = FRect(inside.x, inside.bottom - _BUTTON, inside.w, _BUTTON)
        for choice, cell in zip(choices, grid(row, max(1, len(choices)), gap=10), strict=False):
            items.append(choice.item(cell))
            if choice.main and not self.focus:
                self.focus = choice_id(choice.words)
        return items, FRect(inside.x, inside.y + _TITLE, inside.w, inside.h - _TITLE - foot)

    def then(self, action: Callable[[], None]) -> Callable[[], None]:
        """Returns a callback that closes this sheet and then runs the action."""

        def close_and_act() -> None:
            self.app.close(self)
            action()

        return close_and_act

    def closing(self, choice: Button) -> Button:
        return choice._replace(press=self.then(choice.press)) if choice.press else choice


class Message(Sheet):
    """Says something, and closes on any of its choices."""

    delays_drops = True

    def __init__(
        self,
        app: App,
        title: str,
        words: str,
        choices: Sequence[Button] = (),
        accent: Colour = GOLD,
        picture: Picture | None = None,
    ) -> None:
        super().__init__(app)
        self._picture = picture
        self._title, self._words, self.accent = title, words, accent
        self._choices = choices or [Button("OK", main=True)]

    def build(self) -> list[Item]:
        view = self.app.view
        width = 760 if len(self._words) > 300 or len(self._choices) > 2 else 560
        beside = _PICTURE[0] + PAD if self._picture else 0
        inner, words = width - 2 * PAD, self._words
        room = view.area.h - 24 - 2 * PAD - _TITLE - _BUTTON - 20
        fitting = (s for s in (PROSE, BODY) if text_height(words, inner, s, view.scale) <= room)
        style = next(fitting, SMALL)
        while (height := text_height(words, inner, style, view.scale)) > room:
            words = f"{words[: len(words) * 9 // 10]}…"
        choices = [self.closing(choice) for choice in self._choices]
        height = max(height, _PICTURE[1] * bool(beside))
        items, body = self.frame(self._title, width + beside, height, choices)
        if self._picture:
            shown = look(_paint_picture, self._picture)
            items.append(Item("picture", shown, body.move_to(size=_PICTURE)))
        return [*items, label(words, body.move_to(x=body.x + beside, w=inner), style, INK)]


def _paint_picture(c: Canvas, picture: Picture) -> None:
    if not c.face(picture, c.all, 10):
        c.picture(picture, c.all, 10)


class MenuScreen(Sheet):
    """The menu over a game."""

    def __init__(self, app: App, choices: Sequence[Button], title: str = "Menu") -> None:
        super().__init__(app)
        self._choices, self._title = choices, title

    def build(self) -> list[Item]:
        columns = 1 if len(self._choices) < 8 else 2
        rows = -(-len(self._choices) // columns)
        resume = [Button("Back to the table", self.back, main=True)]
        items, body = self.frame(self._title, 80 + 320 * columns, rows * 48 - 8, resume)
        cells = zip(self._choices, grid(body, columns, rows, 8), strict=False)
        return items + [self.closing(choice).item(cell) for choice, cell in cells]


def explain(app: App, title: str, bad: BadFile) -> None:
    """Opens a message that says what is wrong with a file."""
    lines = [plain(Path(bad.file).name), "", *bad.problems[:_MOST_PROBLEMS]]
    if more := len(bad.problems[_MOST_PROBLEMS:]):
        lines += ["", f'"unsettled check" lists these and {more} more.']
    app.open(Message(app, title, "\n".join(lines), accent=RED))
