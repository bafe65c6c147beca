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
        if self.table.is_at_rest and not self.table.is_gesturing:
            until = time.perf_counter() + _SECONDS_A_TICK
            for _ in self._steps:
                if time.perf_counter() > until:
                    break
        self.tell()
        return False

    def tell(self) -> None:
        """Shows each new notice. Damage in an earlier turn comes to light as it is replayed."""
        for notice in self.table.game.notices[self._told :]:
            self.table.app.notify(notice)
            self._told += 1
