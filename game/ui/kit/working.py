"""A sheet that stays up while a thread does something slow."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from game.content.errors import BadFile
from game.content.files import cause_of
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message, Sheet
from game.ui.kit.file_problems import explain
from game.ui.kit.item import Item
from game.ui.kit.palette import MUTED, RED
from game.ui.kit.widgets import line

T = TypeVar("T")
_worker = ThreadPoolExecutor(1, "working")


class Working(Sheet, Generic[T]):
    def __init__(
        self,
        app: App,
        title: str,
        steps: Callable[[], Iterable[T]],
        done: Callable[[list[T]], None],
        describe: Callable[[T], str] | None = None,
    ) -> None:
        """With a way to `describe` each step, it shows its progress and can be cancelled."""
        super().__init__(app)
        self._title, self._done, self._describe = title, done, describe
        self._results: list[T] = []
        self._shown = 0
        self._cancelled = False
        self._future = _worker.submit(self._work, steps)

    def _work(self, steps: Callable[[], Iterable[T]]) -> None:
        for result in steps():
            self._results.append(result)
            if self._cancelled:
                return

    def build(self) -> list[Item]:
        choices = [Button("Cancel", self.back)] if self._describe else []
        items, body = self.frame(self._title, 560, 24, choices)
        last = self._describe(self._results[-1]) if self._describe and self._results else ""
        return [*items, line(last or "One moment…", body, colour=MUTED)]

    def back(self) -> None:
        if self._describe:
            self.dismissed()
            super().back()

    def dismissed(self) -> None:
        self._cancelled = True

    def tick(self, seconds: float) -> bool:
        if self._shown != len(self._results):
            self._shown = len(self._results)
            self.refresh()
        if self._future.done():
            self.app.close(self)
            self._finish()
        return True

    def _finish(self) -> None:
        try:
            self._future.result()
        except BadFile as bad:
            explain(self.app, "That cannot be used", bad)
        except OSError as error:
            words = f"{self._title} failed: {cause_of(error)}. Nothing has changed."
            self.app.open(Message(self.app, "That did not work", words, accent=RED))
        else:
            self._done(self._results)
