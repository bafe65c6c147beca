"""Asks the planner on a thread, so that the table stays smooth while it thinks."""

from __future__ import annotations

from game.bot.catching_up import advise_after, positions_since_action
from game.bot.planner import Advice, Planner
from game.controller.history import History
from game.framework.state import State
from game.ui.kit.jobs import BackgroundJob


class BackgroundPlanner:
    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self._state: State | None = None
        self._job: BackgroundJob[Advice] | None = None

    def was_asked(self, state: State) -> bool:
        return self._state is state

    def poll(self, game: History) -> Advice | None:
        """Returns the advice for the game as it stands, or None until that is ready."""
        if self._job is None or not self.was_asked(game.state):
            if self._job:
                self._job.cancel()
            self._state, positions = game.state, positions_since_action(game)
            self._job = BackgroundJob(lambda report: advise_after(self._planner, positions))
        return self._job.result() if self._job.done else None
