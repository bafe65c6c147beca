"""Opens a message between actions for a new objective, a new turn or the end of the game."""

from __future__ import annotations

from collections.abc import Callable

from game.framework import task
from game.ui.art.colours import SEATS
from game.ui.kit.dialog import Button, Message
from game.ui.screens import recap
from game.ui.table.plugin import Plugin
from game.ui.table.screen import TableScreen


class Announcer(Plugin):
    def __init__(
        self, table: TableScreen, end: Callable[[], None], is_player: Callable[[int], bool]
    ) -> None:
        self.table = table
        self._end, self._is_player = end, is_player
        state = table.session.state
        self._greeted = state.turn.number
        """The last turn whose player has been handed the table."""
        self._briefed = state.task.objective if state.turn.number else -1
        self._ended = False

    def rewound(self) -> None:
        self._greeted, self._ended = self.table.session.state.turn.number, False

    def tick(self, seconds: float) -> bool:
        table, state = self.table, self.table.session.state
        if table.interaction.playback.busy or table.gestures.flight or table.gestures.doing:
            return False
        if state.result:
            if not self._ended:
                self._ended = True
                self._end()
        elif state.task.open and state.turn.number and self._briefed != state.task.objective:
            self._briefed = state.task.objective
            self._brief()
        elif state.turn.number != self._greeted:
            self._greeted = state.turn.number
            if table.session.controller.setup.hot_seat and self._is_player(state.turn.seat):
                self._hand_over()
        return False

    def _brief(self) -> None:
        app, state = self.table.app, self.table.session.state
        if objective := task.current(state):
            title = f"Objective {state.task.objective + 1}: {objective.name}"
            app.open(Message(app, title, f"{objective.text()}.\n\n{objective.flavour}".strip()))

    def _hand_over(self) -> None:
        app, controller = self.table.app, self.table.session.controller
        active = controller.state.active
        ready = [Button("Take the table", main=True)]
        news = recap.since_last_turn(controller)
        app.open(Message(app, f"{active.name}'s turn", news, ready, SEATS[active.seat]))
