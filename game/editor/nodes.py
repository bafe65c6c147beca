"""Edits to the nodes, and to what lies on them."""

from __future__ import annotations

from msgspec.structs import replace

from game.content.layout import MOST_PILE, face_of
from game.content.limits import MOST_COORDINATE
from game.controller.refused import Refused
from game.editor.planet_editor import editor_for
from game.editor.position import Position
from game.engine import Reason
from game.framework.state import Node, Opportunity, State, Structure, Token
from game.framework.words import PLAIN, SCARAB, At

_AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
_LAST_NODE = Reason("the crew needs a node to stand on; add another first", "F1")()


def spaces(state: State) -> list[At]:
    """Where a node can be put: on or around those that are there."""
    near = {(node.at[0] + dx, node.at[1] + dy) for node in state.nodes for dx, dy in _AROUND}
    return sorted(at for at in near if max(map(abs, at)) <= MOST_COORDINATE)


def lay(position: Position, card: str, at: At) -> Position:
    """A card from the box, or "" for an unknown one. It replaces any that is there."""
    state = position.state
    node = state.node_at(at)
    if node is None:
        node = Node(len(state.nodes), at)
        position = position.with_state(nodes=(*state.nodes, node))
    return position.with_face(node.id, face_of(state.box, card) if card else None, revealed=True)


def move(position: Position, node_id: int, at: At) -> Position:
    """It changes places with any node that is there."""
    state = position.state
    if other := state.node_at(at):
        position = position.with_node(other.id, at=state.nodes[node_id].at)
    return position.with_node(node_id, at=at)


def turn(position: Position, quarters: int, node_id: int) -> Position:
    return position.with_node(node_id, turned=(position.state.nodes[node_id].turned + quarters) % 4)


def flip(position: Position, node_id: int) -> Position:
    """An unknown node turns up the first card left in the box, and so gives away no game's deal."""
    node, box, laid = position.state.nodes[node_id], position.state.box, position.laid()
    left = (card for card in box.nodes if card not in (*laid, SCARAB, PLAIN))
    face = position.face(node) or face_of(box, next(left, PLAIN))
    return position.with_face(node_id, face, revealed=node.card is None)


def remove(position: Position, node_id: int) -> Position:
    """Figures step to the nearest node, a revealed one if they can. All else goes with it."""
    state = position.state
    gone, kept = state.nodes[node_id], [node for node in state.nodes if node.id != node_id]
    if not kept:
        raise Refused(_LAST_NODE)
    ids = {node.id: index for index, node in enumerate(kept)}
    refuge = min(
        kept, key=lambda n: (n.card is None, abs(n.at[0] - gone.at[0]) + abs(n.at[1] - gone.at[1]))
    )
    steps = {**ids, node_id: ids[refuge.id]}
    hidden = {ids[old]: face for old, face in position.hidden.items() if old in ids}
    position = replace(position, hidden=hidden).with_state(
        nodes=tuple(replace(node, id=ids[node.id]) for node in kept),
        explorers=tuple(replace(e, node=steps[e.node]) for e in state.explorers),
        structures=tuple(replace(s, node=ids[s.node]) for s in state.structures if s.node in ids),
        opportunities=tuple(
            replace(o, node=steps[o.node])
            for o in state.opportunities
            if o.node in ids or o.engaged is not None
        ),
    )
    tokens = [
        token if token.node is None else replace(token, node=ids[token.node])
        for token in state.tokens
        if token.node != node_id
    ]
    return editor_for(position.state).renumber(with_tokens(position, tokens), steps)


def with_tokens(position: Position, tokens: list[Token]) -> Position:
    return position.with_state(tokens=tuple(replace(t, id=n) for n, t in enumerate(tokens)))


def heap(position: Position, node_id: int, resource: str, more: int) -> Position:
    total = position.state.nodes[node_id].holds(resource) + more
    return position.with_node(node_id, **{resource: min(total, MOST_PILE)})


def build(position: Position, name: str, node_id: int | None) -> Position:
    """There is one of each structure, and room for one on a node. "" clears the node."""
    others = [s for s in position.state.structures if s.name != name and s.node != node_id]
    built = [Structure(name, node_id, "built")] if name and node_id is not None else []
    return position.with_state(structures=(*others, *built))


def open_opportunity(position: Position, card: str, node_id: int) -> Position:
    """It leaves wherever else it was. "" clears the node."""
    others = [
        other
        for other in position.state.opportunities
        if other.card != card and (other.node != node_id or other.engaged is not None)
    ]
    opened = [Opportunity(card, node_id)] if card else []
    position = position.with_state(opportunities=(*others, *opened))
    return position.with_node(node_id, investigated=bool(card))
