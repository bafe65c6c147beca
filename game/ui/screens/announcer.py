"""Opens a message between actions for a new objective, a new turn or the end of the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.engine.facts import capital
from game.framework import task
from game.framework.state import State
from game.ui.art import cards
from game.ui.kit.dialog import Button, Message
from game.ui.screens import recap
from game.ui.table.plugin import Plugin
from game.ui.table.screen import TableScreen


def _can_be_read(state: State) -> bool:
    objective = task.current(state)
    return bool(objective and (objective.is_story or (state.task.open and state.turn.number)))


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
        if table.interaction.playback.busy or table.stage.space.thrown or table.gestures.doing:
            return False
        if state.result:
            if not self._ended:
                self._ended = True
                self._end()
        elif _can_be_read(state) and self._briefed != state.task.objective:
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
            title, words = objective.name, objective.flavour
            if not objective.is_story:
                title = f"{capital(task.stage(state.box, state.task.objective))}: {title}"
                words = f"{objective.text()}.\n\n{words}".strip()
            app.open(Message(app, title, words, picture=cards.picture_of("objective", objective)))

    def _hand_over(self) -> None:
        app, controller = self.table.app, self.table.session.controller
        state, news = controller.state, recap.since_last_turn(controller)
        words = f"You are on {state.node_of(state.turn.seat).plain_name}."
        words += " The table will show what has changed since your last turn." * bool(news)
        ready = [Button("Take the table", partial(self.table.interaction.replay, news), main=True)]
        colour = self.table.scene().suits[state.turn.seat].colour
        app.open(Message(app, f"{state.active.name}'s turn", words, ready, colour))
