"""The menu over a game."""

from __future__ import annotations

from collections.abc import Sequence

from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.item import Item, grid


class MenuScreen(Sheet):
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
