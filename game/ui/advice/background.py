"""Asks the planner on a thread, so that the table stays smooth while it thinks."""

from __future__ import annotations

import sys
from concurrent.futures import Future, ThreadPoolExecutor

from game.bot.planner import Advice, Planner
from game.framework.state import State

_EXECUTOR = ThreadPoolExecutor(max_workers=1, thread_name_prefix="planner")
_SWITCH_INTERVAL = 0.0003
"""Seconds that a thread may keep the interpreter. At the usual 5 ms, each frame would wait."""


def _advise(planner: Planner, state: State) -> Advice:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_INTERVAL)
    try:
        return planner.advise(state)
    finally:
        sys.setswitchinterval(usual)


class BackgroundPlanner:
    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self._asked: tuple[State, Future[Advice]] | None = None

    def poll(self, state: State) -> Advice | None:
        """Returns None until the advice is ready. Asking about another state starts afresh."""
        if self._asked is None or self._asked[0] is not state:
            self._asked = (state, _EXECUTOR.submit(_advise, self._planner, state))
        future = self._asked[1]
        return future.result() if future.done() else None
