"""How a planet's own pieces are edited and written."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from game.content.layout import face_of
from game.controller.refused import Refused
from game.editor import controls
from game.editor.controls import Moves, Setting, Spare
from game.editor.effects import Resolvable
from game.editor.position import Position, TomlTable, non_defaults
from game.engine import Reason
from game.framework import pieces
from game.framework.cards import Face
from game.framework.settle import SETTLE
from game.framework.state import Node, State, swapped, world
from game.framework.walking import SCANS, cannot_scan
from game.framework.words import EDGE_SYMBOLS, SIDES, name_for
from game.manifest import part

_NO_STACK = Reason("the stack is empty; lay a face-up card from the box", "F15")()


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def piece(self) -> str: ...


class PlanetEditor:
    """Edits the base game's edges, LUNA and the stack. A planet overrides what it changes."""

    kinds: Mapping[str, str] = {
        "ability": "A special action of the Scarab's.",
        "action": "A shared action, which anyone can take with a cube.",
        "anomaly": "The property and the power that a discovery comes with.",
        "breakthrough": "A free action that is earned by filling the insight track.",
        "challenge": "An optional twist on any task, for a higher score.",
        "counter": "A number that cards change and test.",
        "discovery": "The name and the picture of a find.",
        "distress": "A lasting harm that covers one of an explorer's actions.",
        "edge": "A mark on a node's side, which acts on whoever crosses it.",
        "event": "A card in a deck of your own, which acts when it is drawn.",
        "node": "A place on the map.",
        "opportunity": "A job that Investigate turns up, with needs and a reward.",
        "structure": "A building for a build site, with a free action.",
        "token": "A thing that lies on a node, or is carried.",
        "trait": "An explorer's own action, which changes with trust.",
        "trigger": "What happens when time reaches its space on the timeline.",
    }
    """What each kind of card is, for an author who is choosing one."""

    def make_playable(self, level: TomlTable) -> None:
        """Add whatever a level of bare nodes and explorers needs to be playable."""

    def write(self, position: Position, level: TomlTable) -> None:
        """Add the planet's keys to the level's document."""
        state = position.state
        level |= non_defaults(stack=(world(state).stack, 0))
        for table, node in zip(level["node"], state.nodes, strict=True):
            if face := position.face(node):
                table |= non_defaults(edges=(_edges(face), _edges(face_of(state.box, face.card))))
        level["node"][world(state).luna]["luna"] = True

    def handling(self, position: Position, piece: str) -> Moves | None:
        if piece != pieces.LUNA:
            return None
        nodes = position.state.laid
        return Moves({node.piece: partial(Position.with_world, luna=node.id) for node in nodes})

    def table_settings(self, position: Position) -> list[Setting]:
        if position.game:
            return []
        stack, most = world(position.state).stack, len(position.state.box.nodes)
        return [controls.count("Nodes in the stack", stack, most, position.with_world, "stack")]

    def node_settings(self, position: Position, node: Node, face: Face) -> list[Setting]:
        """Returns the planet's settings for a node whose card is known."""

        def edge(name: str, side: int) -> Setting:
            def mark(symbols: tuple[str, ...]) -> Position:
                marked = replace(face, edges=swapped(face.edges, side, symbols))
                return position.with_face(node.id, marked, node.card is not None)

            names = {symbol: name_for(symbol) for symbol in EDGE_SYMBOLS}
            texts = {symbol: card.text() for symbol, card in position.state.box.edges.items()}
            names |= {symbol: symbol for symbol in texts}
            return controls.several(name, names, face.edges[side], mark, lambda s: texts.get(s, ""))

        return [edge(f"{name_for(way)} edge", (n - node.turned) % 4) for n, way in enumerate(SIDES)]

    def explorer_settings(self, position: Position, seat: int) -> list[Setting]:
        return []

    def piece_settings(self, position: Position, piece: str) -> list[Setting]:
        """Returns the settings for a piece of one of the planet's own kinds."""
        return []

    def resolvables(self, state: State) -> list[Resolvable]:
        """Returns the planet's own effects. Throwing the die resolves the first."""
        found = []
        for resource in state.box.planet.scans:
            scan, refusal = SCANS[resource], cannot_scan(state, resource)
            about = f"Roll the die, and put that amount of {resource} on LUNA's node."
            steps = (scan.value, SETTLE)
            found.append(Resolvable("Actions", scan.label, about, steps, "", refusal, scan.action))
        return found

    def reseat(self, position: Position, seats: Sequence[int]) -> Position:
        """Follows a change of crew. `seats` has each one's old seat, or one past the last."""
        return position

    def renumber(self, position: Position, ids: Mapping[int, int]) -> Position:
        """Follows a node's removal. `ids` maps each node to where its pieces now stand."""
        return position.with_world(luna=ids[world(position.state).luna])

    def spares(self, position: Position) -> list[Spare]:
        return []

    def laid(self, state: State) -> Mapping[str, Sequence[Named]]:
        """Returns the planet's own cards on the table, by their list's key in a level file."""
        return {}

    def ordered_pieces(self, state: State) -> Sequence[str]:
        """Returns the planet's pieces that can change order, and that a level numbers by it."""
        return ()

    def drawn(self, state: State) -> Mapping[str, Sequence[str]]:
        """Returns the cards that are out of each of the planet's own decks."""
        return {}

    def take_from_stack(self, position: Position) -> Position:
        """Takes a node off the stack, for one laid face down in a game. Raises Refused."""
        if not (left := world(position.state).stack):
            raise Refused(_NO_STACK)
        return position.with_world(stack=left - 1)


def editor_for(state: State) -> PlanetEditor:
    return part(state.box.planet.name, "editor", PlanetEditor)()


def named_pieces(state: State) -> dict[str, Sequence[Named]]:
    """Returns the pieces that have settings, by their list's key in a level file."""
    return {"node": state.laid, "explorer": state.explorers, **editor_for(state).laid(state)}


def _edges(face: Face) -> TomlTable:
    return {side: list(symbols) for side, symbols in zip(SIDES, face.edges, strict=True) if symbols}
