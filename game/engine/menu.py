"""The answers to a decision, each with its verdict."""

from __future__ import annotations

from typing import Any

from msgspec import Struct

from game.engine.actions import Action
from game.engine.facts import Refusal


class Option(Struct, frozen=True, gc=False):
    """An action on offer, with the pieces that it handles."""

    action: Action
    value: Any = None
    """Whatever the decision needs to carry it out; by default, the step to take."""
    piece: str = ""
    onto: str = ""
    """Where `piece` goes, if it goes anywhere."""
    turn: int = 0
    """Quarters clockwise, if it turns `piece`."""
    flip: bool = False
    label: str = ""
    """A name for people, where no piece says it all."""


class Menu:
    """Collects options, so that one check yields the legal ones and the reasons for the rest.

    Only a wide menu keeps refusals. A decision lists its long shots only for a wide one.
    """

    __slots__ = ("options", "refused", "wide")

    def __init__(self, wide: bool = False) -> None:
        self.wide = wide
        self.options: list[Option] = []
        self.refused: list[tuple[Option, Refusal]] = []

    def add(self, option: Option, refusal: Refusal | None = None) -> None:
        if refusal is None:
            self.options.append(option)
        elif self.wide:
            self.refused.append((option, refusal))

    def extend(self, other: Menu) -> None:
        """Take in a menu of the same width, such as one that was worth remembering."""
        self.options += other.options
        self.refused += other.refused
