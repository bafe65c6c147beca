"""The first screen."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.content.errors import BadFile
from game.controller import saves
from game.controller.autosave import last_game
from game.ui.art.palette import GOLD, INK, MUTED, RED
from game.ui.art.text import BODY, PROSE
from game.ui.item import Item
from game.ui.screen import Screen
from game.ui.screens.dialog import Choice, Message
from game.ui.screens.new_game import NewGameScreen
from game.ui.screens.preferences import PreferencesScreen
from game.ui.screens.seating import sit_down
from game.ui.widgets import button, heading, label

if TYPE_CHECKING:
    from game.ui.app import App


def open_save(app: App, path: Path) -> None:
    try:
        sit_down(app, saves.read(path))
    except BadFile as bad:
        app.open(Message(app, "That game cannot be opened", str(bad), accent=RED))


__all__ = ["TitleScreen", "sit_down"]


class TitleScreen(Screen):
    def entries(self) -> list[Choice]:
        app, last = self.app, last_game()
        resume = [Choice("Continue", lambda: open_save(app, last), True)] if last else []
        return [
            *resume,
            Choice("New game", lambda: app.open(NewGameScreen(app, sit_down)), main=not last),
            Choice("Settings", lambda: app.open(PreferencesScreen(app))),
            Choice("Quit", app.quit),
        ]

    def build(self) -> list[Item]:
        area, entries = self.app.view.area, self.entries()
        x, y = area.w * 0.08, max(24, (area.h - 210 - len(entries) * 54) / 2)
        about = "An unofficial tabletop for the cooperative board game by Orange Nebula."
        items = [
            heading("UNSETTLED", FRect(x, y, 620, 96), INK),
            label(
                "Two strange worlds, on a table that knows the rules.",
                FRect(x + 4, y + 100, 560, 24),
                PROSE,
                GOLD,
            ),
            label(about, FRect(x + 4, area.bottom - 36, 620, 20), BODY, MUTED),
        ]
        for index, entry in enumerate(entries):
            box = FRect(x + 4, y + 160 + index * 54, 300, 46)
            items.append(
                button(
                    f"choice:{entry.words}",
                    entry.words,
                    box,
                    entry.press,
                    "main" if entry.main else "plain",
                )
            )
            self.focus = self.focus or (items[-1].id if entry.main else "")
        return items

    def back(self) -> None:
        pass
