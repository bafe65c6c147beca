"""The settings."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.ui.destinations import ToKeys
from game.ui.kit.dialog import Button, Sheet
from game.ui.kit.item import Item
from game.ui.kit.widgets import caption, choices

_ROW = 52
_STOPS = [("triggers", "Before triggers"), ("all", "At every chance"), ("none", "Never")]
_ROWS: Sequence[tuple[str, str, Sequence[tuple[Any, str]]]] = (
    ("Interface scale", "scale", [(n, f"{n}%") for n in (100, 125, 150, 175, 200)]),
    ("Window", "full_screen", [(False, "Windowed"), (True, "Full screen")]),
    ("Motion", "reduced_motion", [(False, "Full"), (True, "Reduced")]),
    ("Sound", "muted", [(False, "On"), (True, "Muted")]),
    ("Volume", "volume", [(n, f"{n}%") for n in (10, 25, 50, 75, 100)]),
    ("Animation speed", "speed", [(50, "Slow"), (100, "Normal"), (200, "Fast"), (400, "Fastest")]),
    ("Stop for free actions", "windows", _STOPS),
)


class PreferencesScreen(Sheet):
    def build(self) -> list[Item]:
        buttons = [Button("Keys", self.going(ToKeys())), Button("Done", self.back, main=True)]
        items, body = self.frame("Settings", 820, len(_ROWS) * _ROW, buttons)
        for index, (words, name, options) in enumerate(_ROWS):
            row = FRect(body.x + 190, body.y + index * _ROW, body.w - 190, 38)
            items.append(caption(words, FRect(body.x, row.y, 184, row.h)))
            current = getattr(self.app.settings, name)
            items += choices(name, row, options, current, partial(self._set, name))
        return items

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.apply_settings()
        self.app.keep_settings()
        self.app.sound("snap")
