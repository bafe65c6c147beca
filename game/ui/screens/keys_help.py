"""The list of keys, where each can be changed."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.ui.kit import commands, keys
from game.ui.kit.app import App
from game.ui.kit.commands import Command
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import GOLD, MUTED
from game.ui.kit.text import BODY, BOLD
from game.ui.kit.widgets import Tone, button, label, line

_USUAL = {command.key: command.label for command in commands.LISTED}
_CHANGEABLE = [key for key in _USUAL if key not in (*keys.FIXED, "arrows", commands.SAVE.key)]
_COLUMNS, _ROW, _KEY = 3, 32, 92
_HOW = "Choose a key to change it. A command that has the new key takes the old one."


class KeysScreen(Sheet):
    def __init__(self, app: App, in_use: Iterable[Command]) -> None:
        """A key that several commands share is described by the one that is `in_use`."""
        super().__init__(app)
        self._changing = ""
        own = {key: each.label for each in in_use for key in (each.key, *each.also)}
        self._labels = {key: own.get(key, label) for key, label in _USUAL.items()}

    def build(self) -> list[Item]:
        rows, changed = -(-len(self._labels) // _COLUMNS), self.app.settings.keys
        reset = Button("Use the usual keys", partial(self._keep, {}) if changed else None)
        close = Button("Close", self.back, main=True)
        items, body = self.frame("Keys", 1200, rows * _ROW + 24, [reset, close])
        columns = grid(body, _COLUMNS, gap=14)
        for index, usual in enumerate(self._labels):
            column = columns[index // rows]
            items += self._row(usual, column.move_to(y=column.y + index % rows * _ROW, h=_ROW - 4))
        changing = self._labels.get(self._changing)
        how = f"Press a key for “{changing}”, or Esc." if changing else _HOW
        foot = body.move_to(y=body.bottom - 18, h=18)
        return [*items, label(how, foot, BODY, GOLD if self._changing else MUTED)]

    def _row(self, usual: str, row: FRect) -> list[Item]:
        name, box = keys.key_label(self.app.settings.keys.get(usual, usual)), row.move_to(w=_KEY)
        key = label(name, box, BOLD, GOLD, "centre", middle=True)
        if usual in _CHANGEABLE:
            tone: Tone = "main" if usual == self._changing else "plain"
            key = button(f"key:{usual}", name, box, partial(self._change, usual), tone)
            key.label = f"{self._labels[usual]}: {name}"
        does = self._labels[usual]
        does = self.app.with_key(does, Command(usual, does)) if self.app.by_pad else does
        return [key, line(does, row.move_to(x=box.right + 8, w=row.right - box.right - 8))]

    def _change(self, usual: str) -> None:
        self._changing, self.wants_any_key = usual, bool(usual)
        self.refresh()

    def _keep(self, changed: dict[str, str]) -> None:
        self.app.settings.keys = changed
        self.app.keep_settings()
        self._change("")

    def key(self, name: str) -> None:
        if not self._changing:
            super().key(name)
        elif name == "escape" or self.app.by_pad:
            self._change("")
        elif name in keys.FIXED or "+" in name[:-1]:
            self.app.notify(f"{keys.key_label(name)} means the same everywhere. Press another key.")
        else:
            self._keep(keys.rebound(self.app.settings.keys, self._changing, name, _CHANGEABLE))
