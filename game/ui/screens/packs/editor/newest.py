"""Work on a thread, of which only the newest matters, as when each letter typed brings more."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from game.ui.kit.jobs import BackgroundJob

T = TypeVar("T")


class Newest(Generic[T]):
    def __init__(self, done: Callable[[T], None]) -> None:
        """`done` is called with each result, from `poll` or `finish`."""
        self._done = done
        self._job: BackgroundJob[T] | None = None
        self._next: Callable[[], T] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._job or self._next)

    def start(self, work: Callable[[], T]) -> None:
        """The work begins at the next `poll` that finds none running, unless newer has come."""
        self._next = work

    def poll(self) -> None:
        if (job := self._job) and job.done:
            self._job = None
            self._done(job.result())
        if not self._job and (work := self._next):
            self._job, self._next = BackgroundJob(lambda _: work()), None

    def finish(self) -> None:
        while self.is_busy:
            if self._job:
                self._job.wait()
            self.poll()
