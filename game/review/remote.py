"""The part of a review that runs in a worker, which then has no need to load the window."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from game.review.report import Review
from game.review.reviewing import reviewing
from game.storage import saves


@dataclass
class RemoteReview:
    """Takes the review of a save one step further at each call."""

    save: bytes

    @cached_property
    def _steps(self) -> Iterator[Review]:
        return reviewing(saves.decode(self.save.decode(), "the game"))

    def __call__(self) -> Review:
        return next(self._steps)
