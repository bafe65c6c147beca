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
    begins: str = ""
    """If it only picks up `piece`: how each action that then puts the piece down begins."""


class Menu(Struct, gc=False):
    """Collects options, so that one check yields the legal ones and the reasons for the rest.

    Only a wide menu keeps refusals, and only it lists options that are far from legal.
    """

    wide: bool = False
    options: list[Option] = []
    refused: list[tuple[Option, Refusal]] = []

    def add(self, option: Option, refusal: Refusal | None = None) -> None:
        if refusal is None:
            self.options.append(option)
        elif self.wide:
            self.refused.append((option, refusal))

    def refuse(self, other: Menu, refusal: Refusal) -> None:
        """Takes in everything on another menu, refused for one reason."""
        if self.wide:
            listed = other.options + [option for option, _ in other.refused]
            self.refused += [(option, refusal) for option in listed]
