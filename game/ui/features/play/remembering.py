"""Replays a long save's earlier turns while the table is idle, and tells the game's notices."""

from __future__ import annotations

import time

from game.storage.long_saves import replaying
from game.ui.table.api import Feature, Table

_SECONDS_A_TICK = 0.003


class Remembering(Feature):
    """Without it, the journal or the score would replay all of those turns in one frame."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._steps = replaying(table.game.history)
        self._told = 0

    def tick(self, seconds: float) -> bool:
        """Returns True while turns are left, since a loop with nothing to do seldom ticks."""
        until = time.perf_counter() + _SECONDS_A_TICK
        steps = self._steps if self.table.has_spare_time else ()
        is_unfinished = any(time.perf_counter() > until for _ in steps)
        self.tell()
        return is_unfinished

    def tell(self) -> None:
        """Shows each new notice. Damage in an earlier turn comes to light as it is replayed."""
        for notice in self.table.game.notices[self._told :]:
            self.table.app.notify(notice)
            self._told += 1
