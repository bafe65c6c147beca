"""The error for an action that is not allowed."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine import Refusal


class Refused(Exception):
    """An action that the rules don't allow now. Nothing has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.rule = refusal.rule
        self.reason = refusal.reason

    def __str__(self) -> str:
        return self.reason
