"""A table as someone has laid it out. Unlike a game's state, it may break the rules."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.content.drawings import Drawing
from game.content.level import Level
from game.content.packs import Pack
from game.controller.dealer import SeededDealer
from game.framework.cards import Face
from game.framework.state import Node, State, Token, swapped

TomlTable = dict[str, Any]


def non_defaults(**keys: tuple[object, object]) -> TomlTable:
    """Takes each key as (value, default), and returns those that differ from their defaults."""
    return {key: value for key, (value, default) in keys.items() if value != default}


@dataclass(frozen=True, eq=False)
class Origin:
    """The level file that a position was opened from."""

    level: Level
    written: TomlTable
    """The position's document as it was then, to tell what has changed since."""


@dataclass(frozen=True, eq=False)
class InGame:
    """What a position needs to know of the game whose table is being adjusted."""

    dealer: SeededDealer
    stocked: State
    """The last state whose decks matched the cards in play."""
    secret: Collection[str]
    """The triggers and tokens that a later objective has yet to bring in (F20)."""


class Position(Struct, frozen=True):
    base: Level
    """A level that changes nothing of its planet, so that only differences need be written."""
    content: Mapping[str, Any]
    """The keys that no piece stands for: a story, and the level's own cards and numbers."""
    title: str
    state: State
    """The table at the start of a turn. Its decks are stale until it is read as a level."""
    hidden: Mapping[int, Face] = {}
    """The face-down nodes whose cards are fixed. Any other is dealt when it is revealed."""
    deal: tuple[str, ...] = ()
    script: Mapping[str, tuple[Any, ...]] = {}
    """The next outcomes of each stream of chance."""
    drawings: tuple[Drawing, ...] = ()
    packs: tuple[Pack, ...] = ()
    origin: Origin | None = None
    game: InGame | None = None

    def face(self, node: Node) -> Face | None:
        if node.card is None:
            return self.hidden.get(node.id)
        return Face(node.card, node.edges, node.marker)

    def opportunity_on(self, node: Node) -> str:
        """Returns the opportunity that lies on a node and is not engaged, or ""."""
        lying = (each for each in self.state.opportunities if each.engaged is None)
        return next((each.card for each in lying if each.node == node.id), "")

    def structure_on(self, node: Node) -> str:
        return next((each.name for each in self.state.structures if each.node == node.id), "")

    def known(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if not (self.game and name in self.game.secret)]

    def laid(self) -> list[str]:
        """Returns the known node cards on the table, face up or down."""
        return [face.card for node in self.state.laid if (face := self.face(node))]

    def with_state(self, **changes: object) -> Position:
        return replace(self, state=replace(self.state, **changes))

    def with_world(self, **changes: object) -> Position:
        return self.with_state(world=replace(self.state.world, **changes))

    def with_node(self, node_id: int, **changes: object) -> Position:
        nodes = self.state.nodes
        return self.with_state(nodes=swapped(nodes, node_id, replace(nodes[node_id], **changes)))

    def with_face(self, node_id: int, face: Face | None, revealed: bool) -> Position:
        """Sets a node's face. With None, the node is face down and is dealt when revealed."""
        hidden = {other: kept for other, kept in self.hidden.items() if other != node_id}
        if face and not revealed:
            hidden[node_id] = face
        up = face if face and revealed else Face("")
        return replace(self, hidden=hidden).with_node(
            node_id, card=up.card or None, edges=up.edges, marker=up.marker
        )

    def with_explorer(self, seat: int, **changes: object) -> Position:
        crew = self.state.explorers
        return self.with_state(explorers=swapped(crew, seat, replace(crew[seat], **changes)))

    def with_tokens(self, tokens: Iterable[Token]) -> Position:
        return self.with_state(tokens=tuple(tokens))

    def with_next(self, stream: str, outcome: int | str) -> Position:
        """Sets a stream's next outcome. 0 or "" leaves the whole stream to chance."""
        later = self.script.get(stream, ())[1:]
        outcomes = (outcome, *later) if outcome else ()
        return replace(self, script={**self.script, stream: outcomes})
