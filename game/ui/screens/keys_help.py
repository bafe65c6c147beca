"""The list of keys."""

from __future__ import annotations

from pygame import FRect

from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import GOLD
from game.ui.kit.text import BODY, BOLD
from game.ui.kit.widgets import label

KEYS = (
    ("Tab", "Next thing that can be used"),
    ("Arrows", "Nearest thing that way"),
    ("Enter", "Pick up, put down or press"),
    ("Esc", "Let go; or open the menu"),
    ("1 2 3", "Pick up a cube"),
    ("M", "Pick up your explorer"),
    ("L", "Pick up LUNA"),
    ("Q E", "Turn the card; Enter commits"),
    ("F", "Flip the card; Enter commits"),
    ("R", "Roll the die"),
    ("Space", "Take the suggested answer"),
    ("P", "Pass, or stop a move"),
    ("T", "End the turn"),
    ("D", "Next explorer's dashboard"),
    ("Z Y", "Undo, redo"),
    ("H", "Hint"),
    ("C", "Pause the planner; check a puzzle"),
    ("Backspace", "Restart a puzzle"),
    ("J", "Journal"),
    ("K", "The rule for what is pointed at"),
    ("O", "Next overlay"),
    ("Ctrl+S", "Save as"),
    ("F12 F9", "Take a picture; record"),
    ("A V", "Draw; the menu for showing"),
    ("F5", "Presenting, for a projector"),
    ("Space N B", "Presenting: next, pin, boards"),
    ("+ − Home", "Zoom in, out, and to fit"),
    ("F1", "This list"),
    ("F11", "Full screen"),
)
_ROW = 28


class KeysScreen(Sheet):
    def build(self) -> list[Item]:
        rows = -(-len(KEYS) // 2)
        items, body = self.frame("Keys", 860, rows * _ROW, [Button("Close", self.back, main=True)])
        columns = grid(body, 2, gap=20)
        for index, (keys, does) in enumerate(KEYS):
            column = columns[index // rows]
            y = column.y + index % rows * _ROW
            items.append(label(keys, FRect(column.x, y, 100, 20), BOLD, GOLD))
            items.append(label(does, FRect(column.x + 104, y, column.w - 104, 20), BODY))
        return items
