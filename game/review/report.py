"""What a review says. It is plain data, so that another process can work it out."""

from __future__ import annotations

from msgspec import Struct


class Luck(Struct, frozen=True):
    shift: float = 0
    """What a turn's rolls and draws added to the chance of winning, against their average."""
    cause: str = ""
    """The roll or draw that did most, as a clause."""


class Misplay(Struct, frozen=True):
    turn: int
    cost: float
    """What the turn's choices took from the chance of winning, whatever the luck."""
    why: str
    pieces: tuple[str, ...]
    """The pieces that `why` is about."""
    better: tuple[str, ...]
    """The actions of a better turn, from the turn's start."""


class Review(Struct, frozen=True):
    turns: tuple[int, ...] = ()
    """The number of each turn. One that was over as soon as it began is left out."""
    chances: tuple[float, ...] = ()
    """The chance of winning at the start of each turn."""
    luck: tuple[Luck, ...] = ()
    """The luck of each turn that has been judged so far."""
    costs: tuple[float | None, ...] = ()
    """What each of those turns cost. It is 0 for a sound turn, and None if it cannot be told."""
    mistakes: tuple[Misplay, ...] = ()
    """The worst first. They are listed only once the review is done."""
    is_done: bool = False
