"""Slow work on a thread, so that the window stays smooth."""

from __future__ import annotations

import sys
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

T = TypeVar("T")
_SHOWN_EVERY = 500
Report = Callable[[str], None]
"""A callback by which work reports its progress. A cancelled job stops at its next report."""

_worker = ThreadPoolExecutor(1, "job")


def _switch_interval() -> float:
    """Returns the seconds that a thread may keep the GIL. At the usual 5 ms, each frame waits."""
    # Windows rounds a wait down to whole milliseconds, and at 0 the threads swap unceasingly.
    return 0.001 if sys.platform == "win32" else 0.0003


class BackgroundJob(Generic[T]):
    """Work that runs on a thread. Jobs run one at a time, in the order in which they are made."""

    def __init__(self, work: Callable[[Report], T]) -> None:
        self.progress = ""
        self._is_cancelled = False
        self._future = _worker.submit(self._run, work)

    def _run(self, work: Callable[[Report], T]) -> T:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_switch_interval())
        try:
            self._report("")
            return work(self._report)
        finally:
            sys.setswitchinterval(usual)

    def _report(self, progress: str) -> None:
        if self._is_cancelled:
            raise CancelledError
        self.progress = progress

    def cancel(self) -> None:
        self._is_cancelled = True

    def wait(self) -> None:
        wait([self._future])

    @property
    def done(self) -> bool:
        return self._future.done()

    def result(self) -> T:
        """Returns the work's result, or raises whatever the work raised."""
        return self._future.result()


def counted(report: Report) -> Callable[[int], None]:
    """Returns a callback for the solver, which reports how many positions it has searched."""
    total = 0

    def tick(positions: int) -> None:
        nonlocal total
        total += positions
        shown = total - total % _SHOWN_EVERY
        report(f"{shown:,} positions so far" if shown else "")

    return tick
