"""The table as it is played on, with its tools, its menu and its keys."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import FRect

from game.controller.controller import Controller
from game.controller.session import Session
from game.controller.setup import fresh_seed
from game.framework import pieces
from game.storage.records import record_win
from game.ui.advice.crewmates import Crewmates
from game.ui.advice.hint import Hint
from game.ui.kit.bubbles import Detail
from game.ui.kit.dialog import Button, Message
from game.ui.kit.item import Item, grid
from game.ui.kit.menu import MenuScreen
from game.ui.kit.widgets import button
from game.ui.screens.announcer import Announcer
from game.ui.screens.ending import EndingScreen
from game.ui.screens.journal import JournalScreen
from game.ui.screens.keys_help import KeysScreen
from game.ui.screens.new_game import begin
from game.ui.screens.preferences import PreferencesScreen
from game.ui.screens.saves import TableAutosaver, open_saves, save_as
from game.ui.screens.seating import sit_down
from game.ui.screens.title import TitleScreen
from game.ui.showing.export import open_pictures
from game.ui.showing.links import RuleLinks
from game.ui.showing.overlays import Overlays
from game.ui.showing.presenting import Presenter
from game.ui.showing.reference import open_rule
from game.ui.showing.replay import open_replay
from game.ui.table.ghost import GhostHand
from game.ui.table.panels.topbar import TOOLS_WIDTH
from game.ui.table.regions import Regions
from game.ui.table.screen import TableScreen

if TYPE_CHECKING:
    from game.ui.kit.app import App


class PlayScreen(TableScreen):
    def __init__(self, app: App, controller: Controller, leave: Button | None = None) -> None:
        """With a way to `leave`, it is a trial over another screen, and saves nothing."""
        keep = (lambda: None) if leave else TableAutosaver(app, controller).changed
        super().__init__(app, Session(controller, app.settings, keep))
        self.controller = controller
        self._trial = leave
        ghost = GhostHand(self)
        self.hint, self.crewmates = Hint(self, ghost), Crewmates(self, ghost)
        self.presenter = Presenter(self)
        self._announcer = Announcer(self, self._end, lambda seat: seat not in self.crewmates.seats)
        self.plugins += [self._announcer, self.crewmates, ghost, self.hint]
        self.plugins += [RuleLinks(self), Overlays(self), self.presenter]

    def tools(self, regions: Regions) -> list[Item]:
        controller = self.controller
        tools = [
            ("undo", "Undo", "Z", None if controller.undo_target() is None else self.undo),
            ("redo", "Redo", "Y", self.redo if controller.can_redo else None),
            ("hint", "Hint", "H", self.hint.ask),
            ("book", "Rules", "K", partial(open_rule, self.app)),
            ("journal", "Journal", "J", self._journal),
            ("menu", "Menu", "Esc", self.back),
        ]
        row = FRect(regions.top.right - TOOLS_WIDTH, 9, TOOLS_WIDTH - 8, 34)
        cells = grid(row, len(tools), gap=3)
        items = [
            button(f"tool:{icon}", "", cell, press, icon=icon, tip=Detail(words, f"Key: {key}"))
            for (icon, words, key, press), cell in zip(tools, cells, strict=True)
        ]
        if self._trial:
            corner = FRect(regions.felt.x + 6, regions.felt.y + 6, 170, 28)
            items.append(button("tool:leave", self._trial.words, corner, self._trial.press))
        return items

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        interaction, state = self.interaction, self.session.state
        return {
            **super().shortcuts(),
            **{
                str(n + 1): partial(self._reach_for, pieces.cube(interaction.viewed, n))
                for n in range(3)
            },
            "m": partial(self._reach_for, state.active.piece),
            "l": partial(self._reach_for, pieces.LUNA),
            "r": partial(self._reach_for, pieces.DIE),
            "p": partial(self._reach_for, "say:pass", "say:stop"),
            "t": partial(self._reach_for, "say:end"),
            "d": partial(
                interaction.view_explorer, (interaction.viewed + 1) % len(state.explorers)
            ),
            **dict.fromkeys(("z", "ctrl+z"), self.undo),
            **dict.fromkeys(("y", "ctrl+y", "ctrl+shift+z"), self.redo),
            "ctrl+s": partial(save_as, self.app, self.controller),
            "j": self._journal,
            "f1": self._keys,
        }

    def _reach_for(self, *wanted: str) -> None:
        self.interaction.select("")
        if item := next(filter(None, map(self.item, wanted)), None):
            self.focus = item.id
            self.activate(item)

    # The menu

    def back(self) -> None:
        app, controller, level = self.app, self.controller, self.controller.level
        story = Message(app, level.title, level.story)
        choices = [
            Button("Save as…", partial(save_as, app, controller)),
            Button("Saved games", partial(open_saves, app)),
            Button("The story", partial(app.open, story) if level.story else None),
            Button("Replay", partial(open_replay, app, controller)),
            Button("Take a picture", partial(open_pictures, app, controller)),
            Button("Open a copy in the sandbox", self._sandbox),
            Button("Presenting (F5)", self.presenter.toggle),
            Button("Keys", self._keys),
            Button("Settings", lambda: app.open(PreferencesScreen(app))),
            self._way_out(),
            Button("Quit", app.quit),
        ]
        app.open(MenuScreen(app, choices))

    def _journal(self) -> None:
        self.app.open(JournalScreen(self.app, self.controller))

    def _keys(self) -> None:
        self.app.open(KeysScreen(self.app))

    def _sandbox(self) -> None:
        # The sandbox opens tables of this kind, so one of the two imports has to wait.
        from game.ui.sandbox.screen import open_copy

        open_copy(self.app, self.controller)

    def _way_out(self) -> Button:
        return self._trial or Button("Title screen", lambda: self.app.show(TitleScreen(self.app)))

    # Undo

    def undo(self) -> None:
        seat, undo = self.session.undo_enters(), partial(self._rewind, self.session.undo)
        if seat is None or seat in self.crewmates.seats or not self.controller.setup.hot_seat:
            undo()
            return
        words = f"That goes back into {self.session.state.explorers[seat].name}'s turn."
        choices = [Button("Keep it", lambda: None, main=True), Button("Undo", undo)]
        self.app.open(Message(self.app, "Undo another player's turn?", words, choices))

    def redo(self) -> None:
        self._rewind(self.session.redo)

    def _rewind(self, move: Callable[[], None]) -> None:
        self.gestures.cancel()
        self.interaction.rewind(move)
        self._announcer.rewound()
        if self.crewmates.deciding is not None:
            # Or it would do again at once what has just been undone.
            self.crewmates.pause()

    # The end

    def _end(self) -> None:
        app, controller = self.app, self.controller
        choices = [
            Button("See the table", lambda: app.close(app.top)),
            Button("Replay", partial(open_replay, app, controller)),
        ]
        if not self._trial:
            record_win(controller)
            choices.append(Button("Same seed", partial(self._again, controller.setup.seed)))
            choices.append(Button("New seed", lambda: self._again(fresh_seed()), main=True))
        app.open(EndingScreen(app, controller, [*choices, self._way_out()]))

    def _again(self, seed: int) -> None:
        controller = Controller(self.controller.level, replace(self.controller.setup, seed=seed))
        begin(self.app, controller, sit_down)
