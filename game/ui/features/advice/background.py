"""Asks the planner on a thread, so that the table stays smooth while it thinks."""

from __future__ import annotations

from game.bot.planner import Advice, Planner
from game.framework.state import State
from game.ui.kit.jobs import BackgroundJob


class BackgroundPlanner:
    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self._asked: tuple[State, BackgroundJob[Advice]] | None = None

    def poll(self, state: State) -> Advice | None:
        """Returns the advice for a state, or None until it is ready. A new state starts afresh."""
        if self._asked is None or self._asked[0] is not state:
            self._asked = (state, BackgroundJob(lambda report: self._planner.advise(state)))
        job = self._asked[1]
        return job.result() if job.done else None
