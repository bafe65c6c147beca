"""A sheet that stays up while a thread does something slow."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

import pygame

from game.content.errors import BadFile
from game.content.files import cause_of
from game.ui.kit.app import App
from game.ui.kit.compositor import Compositor, Sprite, veil
from game.ui.kit.dialog import Button, Message, Sheet, explain
from game.ui.kit.item import Item
from game.ui.kit.jobs import BackgroundJob, Report
from game.ui.kit.palette import DIMMED, MUTED, RED
from game.ui.kit.widgets import line

T = TypeVar("T")


class Working(Sheet, Generic[T]):
    delays_drops = True

    def __init__(
        self,
        app: App,
        title: str,
        work: Callable[[Report], T],
        done: Callable[[T], None],
        can_cancel: bool = False,
    ) -> None:
        super().__init__(app)
        self._title, self._done, self._can_cancel = title, done, can_cancel
        self._job = BackgroundJob(work)
        self._shown = ""

    def build(self) -> list[Item]:
        choices = [Button("Cancel", self.back)] if self._can_cancel else []
        items, body = self.frame(self._title, 560, 24, choices)
        return [*items, line(self._shown or "One moment…", body, colour=MUTED)]

    def back(self) -> None:
        if self._can_cancel:
            self.dismissed()
            super().back()

    def dismissed(self) -> None:
        self._job.cancel()

    def tick(self, seconds: float) -> bool:
        if self._shown != self._job.progress:
            self._shown = self._job.progress
            self.refresh()
        if self._job.done:
            self.app.close(self)
            self._finish()
        return True

    def _finish(self) -> None:
        try:
            result = self._job.result()
        except BadFile as bad:
            explain(self.app, "That cannot be used", bad)
        except OSError as error:
            words = f"{self._title} failed: {cause_of(error)}. Nothing has changed."
            self.app.open(Message(self.app, "That did not work", words, accent=RED))
        else:
            self._done(result)


class Rendering(Working[T]):
    """A `Working` sheet for work that draws, with a still in place of the screens under it.

    SDL will not blit a surface while another thread is scaling it.
    """

    dialog = False

    def __init__(
        self, app: App, title: str, work: Callable[[Report], T], done: Callable[[T], None]
    ) -> None:
        self._still = app.surface.copy()
        Compositor().draw(self._still, [veil(self._still.get_rect(), DIMMED)])
        super().__init__(app, title, work, done, can_cancel=True)

    def background(self) -> Sprite:
        if self._still.size != self.app.view.pixels:
            self._still = pygame.transform.scale(self._still, self.app.view.pixels)
        return Sprite(self._still, (0, 0), (0, 0, *self._still.size))

    def dismissed(self) -> None:
        super().dismissed()
        self._job.wait()
