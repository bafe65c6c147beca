"""What can help a crew to a win. A game keeps each mark through undo, and its record shows them."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from game.framework.state import State
from game.framework.words import listing

Help = Literal["planner", "hints", "coach", "undo", "adjusting", "peeking"]

_WORDS: dict[Help, str] = {
    "planner": "a planner's seat",
    "hints": "hints",
    "coach": "the coach",
    "undo": "undoing a roll or a reveal",
    "adjusting": "adjusting the table",
    "peeking": "peeking",
}

Says = Literal["advice", "notes", "nothing"]
"""How much a coach says: advice and its notes on the rules, only the notes, or nothing."""


class Coaching(Struct, frozen=True):
    says: Says = "advice"
    told: tuple[str, ...] = ()
    """The topics that the coach has explained, in order. Undo takes none of them back."""


def in_words(helped: Collection[Help]) -> str:
    """Lists the help, as in "hints and peeking". A crew that adjusted was entitled to peek."""
    said = set(helped) - ({"peeking"} if "adjusting" in helped else set())
    return listing([words for kind, words in _WORDS.items() if kind in said])


def shows_more(later: State, earlier: State) -> bool:
    """Whether a roll, a draw, a node or an objective has come to light between two states."""
    return later.dealt != earlier.dealt or later.task.objective != earlier.task.objective


def is_ahead(one: State, other: State) -> bool:
    """Whether more has come to light in one state of a game than in another."""
    first, second = ((sum(each.dealt.values()), each.task.objective) for each in (one, other))
    return first > second


def has_peeked(table: State, game: State) -> bool:
    """Whether a table that is being adjusted shows something that is still hidden in the game."""
    known = {node.id for node in game.nodes if node.card} | {n.node for n in table.laid_by_hand}
    return shows_more(table, game) or any(n.card and n.id not in known for n in table.laid)
