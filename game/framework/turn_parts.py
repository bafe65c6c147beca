"""What a turn is made of, for showing how far it has got."""

from __future__ import annotations

from typing import NamedTuple

from game.engine import Verb


class TurnPart(NamedTuple):
    id: str
    words: str
    done: bool
    verbs: tuple[Verb, ...] = ()
    """If it is worth a reminder when it is left unused: the kinds of action that use it."""
    unused: str = ""
    """How the reminder names it, after "without"."""
