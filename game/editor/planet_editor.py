"""How a planet's own pieces are edited and written."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Protocol

from game.editor.controls import Moves, Setting, Spare
from game.editor.document import Table
from game.editor.effects import Resolvable
from game.editor.position import Position
from game.framework.state import State


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def piece(self) -> str: ...


class PlanetEditor(Protocol):
    small: Table
    """What it puts on the four nodes that a new position starts with."""

    def write(self, position: Position, level: Table) -> None:
        """Add the planet's keys to the level's document."""

    def handling(self, position: Position, piece: str) -> Moves | None: ...

    def settings(self, position: Position, piece: str) -> list[Setting]: ...

    def resolvables(self, state: State) -> list[Resolvable]:
        """The first is what throwing the die does."""

    def reseat(self, position: Position, seats: Sequence[int]) -> Position:
        """The crew has changed. `seats` gives each one's old seat, or a new one past the last."""

    def renumber(self, position: Position, ids: Mapping[int, int]) -> Position:
        """A node has gone. `ids` says where whatever stood on each node stands now."""
        return position

    def spares(self, position: Position) -> list[Spare]:
        return []

    def laid(self, state: State) -> Mapping[str, Sequence[Named]]:
        """Its pieces, by the list that a level has them in."""
        return {}

    def drawn(self, state: State) -> Sequence[str]:
        """The cards that are out of its own decks."""
        return ()
