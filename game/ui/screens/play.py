"""The table as it is played on, with its tools, its menu and its keys."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import FRect

from game.controller.controller import Controller
from game.controller.records import record_win
from game.controller.setup import fresh_seed
from game.framework import pieces
from game.ui.advice.crewmates import Crewmates
from game.ui.advice.hint import Hint
from game.ui.art.bubbles import Detail
from game.ui.item import Item, grid
from game.ui.panels.topbar import TOOLS_WIDTH
from game.ui.screens.dialog import Choice, Message
from game.ui.screens.ending import EndingScreen
from game.ui.screens.host import Host
from game.ui.screens.journal import JournalScreen
from game.ui.screens.keys_help import KeysScreen
from game.ui.screens.menu import MenuScreen
from game.ui.screens.new_game import begin
from game.ui.screens.preferences import PreferencesScreen
from game.ui.screens.saves import Keeper, open_saves, save_as
from game.ui.screens.seating import sit_down
from game.ui.screens.title import TitleScreen
from game.ui.showing.camera import open_pictures
from game.ui.showing.links import RuleLinks
from game.ui.showing.overlays import Overlays
from game.ui.showing.presenting import Presenter
from game.ui.showing.reference import open_rule
from game.ui.showing.replay import open_replay
from game.ui.table.regions import Regions
from game.ui.table.screen import TableScreen
from game.ui.table.session import Session
from game.ui.teaching.ghost import GhostHand
from game.ui.widgets import button

if TYPE_CHECKING:
    from game.ui.app import App


class PlayScreen(TableScreen):
    def __init__(self, app: App, controller: Controller, leave: Choice | None = None) -> None:
        """With a way to `leave`, it is a trial over another screen, and saves nothing."""
        keep = (lambda: None) if leave else Keeper(app, controller).changed
        super().__init__(app, Session(controller, app.settings, keep))
        self.controller = controller
        self._trial = leave
        ghost = GhostHand(self)
        self.hint, self.crewmates = Hint(self, ghost), Crewmates(self, ghost)
        self.presenter = Presenter(self)
        self._host = Host(self, self._end, lambda seat: seat not in self.crewmates.seats)
        self.aids += [self._host, self.crewmates, ghost, self.hint]
        self.aids += [RuleLinks(self), Overlays(self), self.presenter]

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
        desk, state = self.desk, self.session.state
        return {
            **super().shortcuts(),
            **{str(n + 1): partial(self._reach_for, pieces.cube(desk.viewed, n)) for n in range(3)},
            "m": partial(self._reach_for, state.active.piece),
            "l": partial(self._reach_for, pieces.LUNA),
            "r": partial(self._reach_for, pieces.DIE),
            "p": partial(self._reach_for, "say:pass", "say:stop"),
            "t": partial(self._reach_for, "say:end"),
            "d": partial(desk.view_explorer, (desk.viewed + 1) % len(state.explorers)),
            **dict.fromkeys(("z", "ctrl+z"), self.undo),
            **dict.fromkeys(("y", "ctrl+y", "ctrl+shift+z"), self.redo),
            "ctrl+s": partial(save_as, self.app, self.controller),
            "j": self._journal,
            "f1": self._keys,
        }

    def _reach_for(self, *wanted: str) -> None:
        self.desk.select("")
        if item := next(filter(None, map(self.item, wanted)), None):
            self.focus = item.id
            self.activate(item)

    # The menu

    def back(self) -> None:
        app, controller, level = self.app, self.controller, self.controller.level
        story = Message(app, level.title, level.story)
        choices = [
            Choice("Save as…", partial(save_as, app, controller)),
            Choice("Saved games", partial(open_saves, app)),
            Choice("The story", partial(app.open, story) if level.story else None),
            Choice("Replay", partial(open_replay, app, controller)),
            Choice("Take a picture", partial(open_pictures, app, controller)),
            Choice("Open a copy in the sandbox", self._sandbox),
            Choice("Presenting (F5)", self.presenter.toggle),
            Choice("Keys", self._keys),
            Choice("Settings", lambda: app.open(PreferencesScreen(app))),
            self._way_out(),
            Choice("Quit", app.quit),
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

    def _way_out(self) -> Choice:
        return self._trial or Choice("Title screen", lambda: self.app.show(TitleScreen(self.app)))

    # Undo

    def undo(self) -> None:
        seat, undo = self.session.undo_enters(), partial(self._rewind, self.session.undo)
        if seat is None or seat in self.crewmates.seats or not self.controller.setup.hot_seat:
            undo()
            return
        words = f"That goes back into {self.session.state.explorers[seat].name}'s turn."
        choices = [Choice("Keep it", lambda: None, main=True), Choice("Undo", undo)]
        self.app.open(Message(self.app, "Undo another player's turn?", words, choices))

    def redo(self) -> None:
        self._rewind(self.session.redo)

    def _rewind(self, move: Callable[[], None]) -> None:
        self.gestures.cancel()
        self.desk.rewind(move)
        self._host.rewound()
        if self.crewmates.deciding is not None:
            # Or it would do again at once what has just been undone.
            self.crewmates.pause()

    # The end

    def _end(self) -> None:
        app, controller = self.app, self.controller
        choices = [
            Choice("See the table", lambda: app.close(app.top)),
            Choice("Replay", partial(open_replay, app, controller)),
        ]
        if not self._trial:
            record_win(controller)
            choices.append(Choice("Same seed", partial(self._again, controller.setup.seed)))
            choices.append(Choice("New seed", lambda: self._again(fresh_seed()), main=True))
        app.open(EndingScreen(app, controller, [*choices, self._way_out()]))

    def _again(self, seed: int) -> None:
        controller = Controller(self.controller.level, replace(self.controller.setup, seed=seed))
        begin(self.app, controller, sit_down)
