"""Works a review out in another process, since a thread would make the table's frames late."""

from __future__ import annotations

from game.content.workers import Worker
from game.controller.controller import Controller
from game.review.remote import RemoteReview
from game.review.report import Review
from game.storage import saves
from game.ui.kit.jobs import BackgroundJob, Report


class BackgroundReview:
    def __init__(self, game: Controller) -> None:
        self.latest = Review()
        """The review so far."""
        self.has_failed = False
        self._job = BackgroundJob(lambda report: self._follow(game, report))

    def _follow(self, game: Controller, report: Report) -> None:
        try:
            worker = Worker(RemoteReview(saves.encode(game)))
            try:
                while not self.latest.is_done:
                    report("")
                    worker.send()
                    self.latest = worker.result()
            finally:
                worker.kill()
        except OSError:
            self.has_failed = True

    def cancel(self) -> None:
        self._job.cancel()
