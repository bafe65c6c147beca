"""Edits to the nodes, and to what lies on them."""

from __future__ import annotations

from msgspec.structs import replace

from game.content.layout import MOST_PILE, face_of
from game.content.limits import MOST_COORDINATE
from game.controller.refused import Refused
from game.editor.planet_editor import editor_for
from game.editor.position import Position
from game.engine import Reason
from game.framework.grid import distance
from game.framework.state import Node, Opportunity, State, Structure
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


def flip(position: Position, node_id: int) -> Position:
    """An unknown node becomes the first card left in the box, so that no deal is given away."""
    node, box, laid = position.state.nodes[node_id], position.state.box, position.laid()
    left = (card for card in box.nodes if card not in (*laid, SCARAB, PLAIN))
    face = position.face(node) or face_of(box, next(left, PLAIN))
    return position.with_face(node_id, face, revealed=node.card is None)


def remove(position: Position, node_id: int) -> Position:
    """Figures move to the nearest node, face up if possible. Anything else on it is removed."""
    state = position.state
    gone, kept = state.nodes[node_id], [node for node in state.nodes if node.id != node_id]
    if not kept:
        raise Refused(_LAST_NODE)
    ids = {node.id: index for index, node in enumerate(kept)}
    nearest = min(kept, key=lambda node: (node.card is None, distance(node.at, gone.at)))
    moved_to = {**ids, node_id: ids[nearest.id]}
    hidden = {ids[old]: face for old, face in position.hidden.items() if old in ids}
    position = replace(position, hidden=hidden).with_state(
        nodes=tuple(replace(node, id=ids[node.id]) for node in kept),
        explorers=tuple(replace(e, node=moved_to[e.node]) for e in state.explorers),
        structures=tuple(replace(s, node=ids[s.node]) for s in state.structures if s.node in ids),
        opportunities=tuple(
            replace(o, node=moved_to[o.node])
            for o in state.opportunities
            if o.node in ids or o.engaged is not None
        ),
    )
    tokens = [
        token if token.node is None else replace(token, node=ids[token.node])
        for token in state.tokens
        if token.node != node_id
    ]
    return editor_for(position.state).renumber(position.with_tokens(tokens), moved_to)


def without_removed(position: Position) -> Position:
    """A position keeps no place in its list for a node that an effect has removed."""
    for node_id in sorted(position.state.removed, reverse=True):
        position = remove(position.with_state(removed=()), node_id)
    return position


def add_to_pile(position: Position, node_id: int, resource: str, more: int) -> Position:
    total = position.state.nodes[node_id].holds(resource) + more
    return position.with_node(node_id, **{resource: min(total, MOST_PILE)})


def build(position: Position, name: str, node_id: int | None) -> Position:
    """There is one of each structure, and room for one on a node. "" clears the node."""
    others = [s for s in position.state.structures if s.name != name and s.node != node_id]
    built = [Structure(name, node_id, "built")] if name and node_id is not None else []
    return position.with_state(structures=(*others, *built))


def open_opportunity(position: Position, card: str, node_id: int) -> Position:
    """Moves the card here from wherever it was open. "" clears the node."""
    others = [
        other
        for other in position.state.opportunities
        if other.card != card and (other.node != node_id or other.engaged is not None)
    ]
    opened = [Opportunity(card, node_id)] if card else []
    position = position.with_state(opportunities=(*others, *opened))
    return position.with_node(node_id, investigated=bool(card))
