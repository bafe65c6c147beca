"""The table as it is played on: saving, undo, the hand-over, the menu and the ending."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import FRect

from game.controller.autosave import autosave
from game.controller.controller import Controller
from game.controller.setup import fresh_seed
from game.framework import pieces, task
from game.ui.art.bubbles import Detail
from game.ui.art.palette import SEATS
from game.ui.item import Item, grid
from game.ui.panels.topbar import TOOLS_WIDTH
from game.ui.screens import recap
from game.ui.screens.dialog import Choice, Message
from game.ui.screens.ending import EndingScreen
from game.ui.screens.journal import JournalScreen
from game.ui.screens.keys_help import KeysScreen
from game.ui.screens.menu import MenuScreen
from game.ui.screens.new_game import begin
from game.ui.screens.preferences import PreferencesScreen
from game.ui.screens.seating import sit_down
from game.ui.screens.title import TitleScreen
from game.ui.table.regions import Regions
from game.ui.table.screen import TableScreen
from game.ui.table.session import Session
from game.ui.widgets import button

if TYPE_CHECKING:
    from game.ui.app import App


class PlayScreen(TableScreen):
    def __init__(self, app: App, controller: Controller, leave: Choice | None = None) -> None:
        """With a way to `leave`, it is a trial over another screen, and saves nothing."""
        super().__init__(app, Session(controller, app.settings, self._save))
        self._trial = leave
        self.controller = controller
        self._greeted = controller.state.turn.number
        """The last turn whose player has been handed the table."""
        self._briefed = controller.state.task.objective if self._greeted else -1
        self._ended = False
        self._save_failed = False

    def _save(self) -> None:
        if self._trial:
            return
        try:
            autosave(self.controller)
            self._save_failed = False
        except OSError as error:
            if not self._save_failed:
                self.app.notify(f"The game could not be saved ({error.strerror}). Play goes on.")
            self._save_failed = True

    # Tools

    def tools(self, regions: Regions) -> list[Item]:
        controller = self.controller
        tools = [
            ("undo", "Undo", "Z", self.undo if controller.undo_target() is not None else None),
            ("redo", "Redo", "Y", self.redo if controller.can_redo else None),
            ("journal", "Journal", "J", self._journal),
            ("menu", "Menu", "Esc", self.back),
        ]
        row = FRect(regions.top.right - TOOLS_WIDTH, 9, TOOLS_WIDTH - 10, 34)
        corner = FRect(regions.felt.x + 6, regions.felt.y + 6, 170, 28)
        leave = (
            [button("tool:leave", self._trial.words, corner, self._trial.press)]
            if self._trial
            else []
        )
        return leave + [
            button(f"tool:{icon}", "", cell, press, icon=icon, tip=Detail(words, f"Key: {key}"))
            for (icon, words, key, press), cell in zip(
                tools, grid(row, len(tools), gap=4), strict=True
            )
        ]

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        desk, state = self.desk, self.session.state
        spoken = [intent.actions[0] for intent in desk.intents.spoken()]
        carry_on = next((word for word in ("pass", "stop") if word in spoken), "pass")
        return {
            **super().shortcuts(),
            **{str(n + 1): partial(self._reach_for, pieces.cube(desk.viewed, n)) for n in range(3)},
            "m": partial(self._reach_for, state.active.piece),
            "l": partial(self._reach_for, pieces.LUNA),
            "r": partial(self._reach_for, pieces.DIE),
            "p": partial(desk.say, carry_on),
            "t": self._end_turn,
            "d": partial(desk.view_explorer, (desk.viewed + 1) % len(state.explorers)),
            **dict.fromkeys(("z", "ctrl+z"), self.undo),
            **dict.fromkeys(("y", "ctrl+y", "ctrl+shift+z"), self.redo),
            "j": self._journal,
            "f1": lambda: self.app.open(KeysScreen(self.app)),
        }

    def _reach_for(self, piece: str) -> None:
        self.desk.select("")
        if item := self.item(piece):
            self.focus = piece
            self.activate(item)

    def _end_turn(self) -> None:
        self._reach_for("say:end")

    def _journal(self) -> None:
        self.app.open(JournalScreen(self.app, self.controller))

    def menu(self) -> list[Choice]:
        app, level = self.app, self.controller.level
        story = Message(app, level.title, level.story)
        return [
            Choice("The story", partial(app.open, story) if level.story else None),
            Choice("Keys", lambda: app.open(KeysScreen(app))),
            Choice("Settings", lambda: app.open(PreferencesScreen(app))),
            self._way_out(),
            Choice("Quit", app.quit),
        ]

    def back(self) -> None:
        self.app.open(MenuScreen(self.app, self.menu()))

    def _way_out(self) -> Choice:
        return self._trial or Choice("Title screen", lambda: self.app.show(TitleScreen(self.app)))

    # Undo

    def undo(self) -> None:
        seat = self.session.undo_enters()
        if seat is None or not self.controller.setup.hot_seat:
            self._rewind(self.session.undo)
            return
        name = self.session.state.explorers[seat].name
        choices = [
            Choice("Keep it", lambda: None, True),
            Choice("Undo", partial(self._rewind, self.session.undo)),
        ]
        words = f"That goes back into {name}'s turn. Is {name} happy with that?"
        self.app.open(Message(self.app, "Undo another player's turn?", words, choices))

    def redo(self) -> None:
        self._rewind(self.session.redo)

    def _rewind(self, move: Callable[[], None]) -> None:
        self.gestures.cancel()
        self.desk.rewind(move)
        self._greeted, self._ended = self.session.state.turn.number, False

    # What happens between actions

    def tick(self, seconds: float) -> bool:
        moved = super().tick(seconds)
        if self.app.top is self and not self.desk.playback.busy and not self.gestures.flight:
            self._between_actions()
        return moved

    def _between_actions(self) -> None:
        state, app = self.session.state, self.app
        if state.result and not self._ended:
            self._ended = True
            app.open(EndingScreen(app, self.controller, self.ending_choices()))
        elif state.task.open and state.turn.number and self._briefed != state.task.objective:
            self._briefed = state.task.objective
            self._brief()
        elif state.turn.number != self._greeted and not state.result:
            self._greeted = state.turn.number
            if self.controller.setup.hot_seat:
                words = recap.since_last_turn(self.controller)
                ready = [Choice("Take the table", lambda: None, main=True)]
                app.open(
                    Message(
                        app, f"{state.active.name}'s turn", words, ready, SEATS[state.turn.seat]
                    )
                )

    def _brief(self) -> None:
        state = self.session.state
        if objective := task.current(state):
            title = f"Objective {state.task.objective + 1}: {objective.name}"
            self.app.open(
                Message(self.app, title, f"{objective.text()}.\n\n{objective.flavour}".strip())
            )

    def ending_choices(self) -> list[Choice]:
        again = [
            Choice("Same seed", partial(self._again, self.controller.setup.seed)),
            Choice("New seed", lambda: self._again(fresh_seed()), main=True),
        ]
        return [
            Choice("See the table", lambda: self.app.close(self.app.top)),
            *([] if self._trial else again),
            self._way_out(),
        ]

    def _again(self, seed: int) -> None:
        controller = Controller(self.controller.level, replace(self.controller.setup, seed=seed))
        begin(self.app, controller, sit_down)
