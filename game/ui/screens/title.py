"""The first screen. It imports the others only when they are chosen, so that it is up at once."""

from __future__ import annotations

from pygame import FRect

from game.storage.autosave_files import last_game
from game.ui.kit.dialog import Button, choice_id
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import GOLD, INK, MUTED
from game.ui.kit.screen import Screen
from game.ui.kit.text import BODY, PROSE
from game.ui.kit.widgets import Tone, button, heading, label
from game.ui.screens.preferences import PreferencesScreen
from game.ui.screens.seating import sit_down

_MOTTO = "Two strange worlds, on a table that knows the rules."
_CREDIT = "An unofficial tabletop for the cooperative board game by Orange Nebula."


class TitleScreen(Screen):
    def build(self) -> list[Item]:
        app, area = self.app, self.app.view.area
        resume = Button("Continue", self._continue, main=True)
        first = Button("First game", self._first_game, main=True)
        large = [
            resume if last_game() else first,
            Button("New game", self._new_game),
            Button("Lessons", self._lessons),
        ]
        small = [
            Button("Saved games", self._saved_games),
            Button("Sandbox", self._sandbox),
            Button("Rules", self._rules),
            Button("Settings", lambda: app.open(PreferencesScreen(app))),
            *([first._replace(main=False)] if last_game() else []),
            Button("Quit", app.quit),
        ]
        x, y = area.w * 0.08, (area.h - 500) / 2
        boxes = grid(FRect(x + 4, y + 160, 340, 3 * 56 - 8), 1, 3, 8)
        boxes += grid(FRect(x + 4, y + 344, 340, 3 * 44 - 8), 2, 3, 8)
        items = [
            heading("UNSETTLED", FRect(x, y, 620, 96), INK),
            label(_MOTTO, FRect(x + 4, y + 100, 560, 24), PROSE, GOLD),
            label(_CREDIT, FRect(x + 4, area.bottom - 36, 620, 20), BODY, MUTED),
        ]
        for entry, box in zip(large + small, boxes, strict=False):
            tone: Tone = "main" if entry.main else "plain"
            items.append(button(choice_id(entry.words), entry.words, box, entry.press, tone))
        self.focus = self.focus or choice_id(large[0].words)
        return items

    def _continue(self) -> None:
        from game.ui.screens.saves import continue_last

        continue_last(self.app)

    def _saved_games(self) -> None:
        from game.ui.screens.saves import open_saves

        open_saves(self.app)

    def _first_game(self) -> None:
        from game.ui.teaching.coach import first_game

        first_game(self.app)

    def _new_game(self) -> None:
        from game.ui.screens.new_game import NewGameScreen

        self.app.open(NewGameScreen(self.app, sit_down))

    def _lessons(self) -> None:
        from game.ui.teaching.courses import CoursesScreen

        self.app.open(CoursesScreen(self.app))

    def _sandbox(self) -> None:
        from game.ui.sandbox.screen import open_sandbox

        open_sandbox(self.app)

    def _rules(self) -> None:
        from game.ui.showing.reference import open_rule

        open_rule(self.app)

    def back(self) -> None:
        pass
