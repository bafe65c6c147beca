"""The list of keys, where each can be changed."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.ui.kit import keys
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import GOLD, MUTED
from game.ui.kit.text import BODY, BOLD
from game.ui.kit.widgets import Tone, button, label, line

KEYS = {
    "tab": "Next thing that can be used",
    "arrows": "Nearest thing that way",
    "enter": "Pick up, put down or press",
    "escape": "Let go; or open the menu",
    "space": "Take the suggested answer",
    "1": "Pick up awareness",
    "2": "Pick up wonder",
    "3": "Pick up energy",
    "m": "Pick up your explorer",
    "l": "Pick up LUNA",
    "q": "Turn the card anticlockwise",
    "e": "Turn the card clockwise",
    "f": "Flip the card",
    "r": "Roll; in the sandbox, resolve",
    "p": "Pass, or stop a move",
    "t": "End the turn",
    "d": "Next explorer's dashboard",
    "z": "Undo",
    "y": "Redo",
    "h": "Hint",
    "c": "Pause the planner; check a puzzle",
    "backspace": "Restart a puzzle",
    "j": "Journal",
    "k": "The rule for what is pointed at",
    "o": "Next overlay",
    "+": "Zoom in",
    "-": "Zoom out",
    "home": "Fit everything",
    "v": "The menu for showing",
    "f12": "Take a picture",
    "f9": "Record",
    "a": "Draw on the table",
    "f5": "Present",
    "n": "Presenting: pin",
    "b": "Presenting: boards",
    "s": "Replay: start the stretch",
    "w": "Lesson: watch",
    "f1": "This list",
    "f11": "Full screen",
    "ctrl+s": "Save as",
}
"""Each command, by its usual key."""
_CHANGEABLE = [key for key in KEYS if key not in (*keys.FIXED, "arrows", "ctrl+s")]
_COLUMNS, _ROW, _KEY = 3, 32, 92
_HOW = "Choose a key to change it. A command that has the new key takes the old one."


class KeysScreen(Sheet):
    _changing = ""

    def build(self) -> list[Item]:
        rows, changed = -(-len(KEYS) // _COLUMNS), self.app.settings.keys
        reset = Button("Use the usual keys", partial(self._keep, {}) if changed else None)
        items, body = self.frame(
            "Keys", 1200, rows * _ROW + 24, [reset, Button("Close", self.back, main=True)]
        )
        columns = grid(body, _COLUMNS, gap=14)
        for index, usual in enumerate(KEYS):
            column = columns[index // rows]
            items += self._row(usual, column.move_to(y=column.y + index % rows * _ROW, h=_ROW - 4))
        how = f"Press a key for “{KEYS[self._changing]}”, or Esc." if self._changing else _HOW
        foot = body.move_to(y=body.bottom - 18, h=18)
        return [*items, label(how, foot, BODY, GOLD if self._changing else MUTED)]

    def _row(self, usual: str, row: FRect) -> list[Item]:
        name, box = keys.key_label(self.app.settings.keys.get(usual, usual)), row.move_to(w=_KEY)
        key = label(name, box, BOLD, GOLD, "centre", middle=True)
        if usual in _CHANGEABLE:
            tone: Tone = "main" if usual == self._changing else "plain"
            key = button(f"key:{usual}", name, box, partial(self._change, usual), tone)
            key.label = f"{KEYS[usual]}: {name}"
        does = self.app.with_key(KEYS[usual], usual) if self.app.by_pad else KEYS[usual]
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
