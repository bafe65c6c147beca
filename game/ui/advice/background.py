"""Asks the planner on a thread, so that the table stays smooth while it thinks."""

from __future__ import annotations

import sys
from concurrent.futures import Future, ThreadPoolExecutor

from game.bot.planner import Advice, Planner
from game.framework.state import State

_THINKER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="planner")
_SHORT_TURNS = 0.0003
"""Seconds that a thread may keep the interpreter. At the usual 5 ms, each frame would wait."""


def _advise(planner: Planner, state: State) -> Advice:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SHORT_TURNS)
    try:
        return planner.advise(state)
    finally:
        sys.setswitchinterval(usual)


class BackgroundPlanner:
    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self._asked: tuple[State, Future[Advice]] | None = None

    def on(self, state: State) -> Advice | None:
        """None until it is ready. Asking about another state drops the last question."""
        if self._asked is None or self._asked[0] is not state:
            self._asked = (state, _THINKER.submit(_advise, self._planner, state))
        future = self._asked[1]
        return future.result() if future.done() else None
