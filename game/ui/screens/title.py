"""The first screen."""

from __future__ import annotations

from pygame import FRect

from game.manifest import manifests
from game.storage.autosave_files import last_game
from game.ui import destinations as to
from game.ui.kit.dialog import Button, Message, choice_id
from game.ui.kit.item import Item, grid
from game.ui.kit.palette import GOLD, INK, MUTED
from game.ui.kit.screen import Screen
from game.ui.kit.text import BODY, PROSE
from game.ui.kit.widgets import heading, label

_MENU = 400
_MOTTO = "Strange worlds, on a table that knows the rules."
_COACHED = "A coach explains each thing as it comes up. Which planet would you like to learn?"
_CREDIT = "An unofficial tabletop for the cooperative board game by Orange Nebula."


class TitleScreen(Screen):
    def build(self) -> list[Item]:
        area = self.app.view.area
        starts = [Button("Continue", self.going(to.ToLastGame()))] if last_game() else []
        if any(manifest.first_game for manifest in manifests().values()):
            starts.append(Button("First game", self._ask_planet))
        large = [*starts[:1], Button("New game", self.going(to.ToNewGame()))]
        large.append(Button("Daily and new tasks", self.going(to.ToDays())))
        large.append(Button("Puzzles", self.going(to.ToPuzzles())))
        large.append(Button("Lessons", self.going(to.ToCourses())))
        large[0] = large[0]._replace(main=True)
        small = [
            Button("Saved games", self.going(to.ToSavedGames())),
            Button("Statistics", self.going(to.ToStatistics())),
            Button("Enter a code", self.going(to.ToCodeEntry())),
            Button("Sandbox", self.going(to.ToSandbox())),
            Button("Packs", self.going(to.ToPacks())),
            Button("Library", self.going(to.ToRules())),
            Button("Settings", self.going(to.ToSettings())),
            *starts[1:],
            Button("Quit", self.app.quit),
        ]
        x, y = area.w * 0.08, (area.h - 600) / 2
        boxes = grid(FRect(x + 4, y + 160, _MENU, 5 * 53 - 8), 1, len(large), 8)
        boxes += grid(FRect(x + 4, y + 440, _MENU, 3 * 44 - 8), 3, 3, 8)
        items = [
            heading("UNSETTLED", FRect(x, y, 620, 96), INK),
            label(_MOTTO, FRect(x + 4, y + 100, 560, 24), PROSE, GOLD),
            label(_CREDIT, FRect(x + 4, area.bottom - 36, 620, 20), BODY, MUTED),
        ]
        items += [entry.item(box) for entry, box in zip(large + small, boxes, strict=False)]
        self.focus = self.focus or choice_id(large[0].words)
        return items

    def _ask_planet(self) -> None:
        coached = [(name, each.title) for name, each in manifests().items() if each.first_game]
        choices = [
            Button(title, self.going(to.ToFirstGame(name)), main=not index)
            for index, (name, title) in enumerate(coached)
        ]
        self.app.open(Message(self.app, "First game", _COACHED, choices))

    def key(self, name: str) -> None:
        if name == "ctrl+v":
            self.app.go(to.ToCodeEntry(pastes=True))
        else:
            super().key(name)

    def back(self) -> None:
        pass
