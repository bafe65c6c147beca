"""Edits to the nodes, and to what lies on them."""

from __future__ import annotations

from collections.abc import Mapping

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
    """Returns the places where a node can be put: on or around those that are there."""
    near = {(node.at[0] + dx, node.at[1] + dy) for node in state.laid for dx, dy in _AROUND}
    return sorted(at for at in near if max(map(abs, at)) <= MOST_COORDINATE)


def lay(position: Position, card: str, at: At) -> Position:
    """Lays a card from the box, or an unknown one for "", in place of any that is there."""
    state = position.state
    node = state.node_at(at)
    if node is None:
        node = Node(len(state.nodes), at)
        position = position.with_state(nodes=(*state.nodes, node))
    return position.with_face(node.id, face_of(state.box, card) if card else None, revealed=True)


def move(position: Position, node_id: int, at: At) -> Position:
    """Moves a node, which changes places with any node that is there."""
    state = position.state
    if other := state.node_at(at):
        position = position.with_node(other.id, at=state.nodes[node_id].at)
    return position.with_node(node_id, at=at)


def flip(position: Position, node_id: int) -> Position:
    """Turns a node over.

    An unknown node gets the dealer's card in a game. In the sandbox it gets the first card left in
    the box, so that no deal is given away.
    """
    node, box, laid = position.state.nodes[node_id], position.state.box, position.laid()
    left = (card for card in box.nodes if card not in (*laid, SCARAB, PLAIN))
    dealt = position.game.dealer.face(position.state, node_id) if position.game else None
    face = position.face(node) or dealt or face_of(box, next(left, PLAIN))
    return position.with_face(node_id, face, revealed=node.card is None)


def remove(position: Position, node_id: int) -> Position:
    """Removes a node, and moves its figures to the nearest, face up if possible.

    In a game its tokens move too. Anything else on it is removed.
    """
    state = position.state
    gone, kept = state.nodes[node_id], [node for node in state.laid if node.id != node_id]
    if not kept:
        raise Refused(_LAST_NODE)
    nearest = min(kept, key=lambda node: (node.card is None, distance(node.at, gone.at)))
    position = position.with_state(
        removed=(*state.removed, node_id),
        structures=tuple(each for each in state.structures if each.node != node_id),
        tokens=tuple(token for token in state.tokens if position.game or token.node != node_id),
        opportunities=tuple(
            each for each in state.opportunities if each.node != node_id or each.engaged is not None
        ),
    )
    moved = _moved(position, {node.id: node.id for node in kept} | {node_id: nearest.id})
    # A game's agenda refers to nodes by id, so in a game they are not renumbered.
    return moved if position.game else without_removed(moved)


def without_removed(position: Position) -> Position:
    """Closes the gaps that removed nodes leave in the list."""
    laid = position.state.laid
    ids = {node.id: index for index, node in enumerate(laid)}
    hidden = {ids[old]: face for old, face in position.hidden.items() if old in ids}
    nodes = tuple(replace(node, id=ids[node.id]) for node in laid)
    return _moved(replace(position, hidden=hidden).with_state(nodes=nodes, removed=()), ids)


def _moved(position: Position, ids: Mapping[int, int]) -> Position:
    """Moves whatever is on each node to the node that `ids` maps it to."""
    state = position.state
    position = position.with_state(
        explorers=tuple(replace(each, node=ids[each.node]) for each in state.explorers),
        structures=tuple(replace(each, node=ids[each.node]) for each in state.structures),
        opportunities=tuple(replace(each, node=ids[each.node]) for each in state.opportunities),
        tokens=tuple(t if t.node is None else replace(t, node=ids[t.node]) for t in state.tokens),
    )
    return editor_for(state).renumber(position, ids)


def add_to_pile(position: Position, node_id: int, resource: str, more: int) -> Position:
    total = position.state.nodes[node_id].holds(resource) + more
    return position.with_node(node_id, **{resource: min(total, MOST_PILE)})


def build(position: Position, name: str, node_id: int | None) -> Position:
    """Moves a structure to a node, in place of any there. "" clears it, and None is the box."""
    others = [s for s in position.state.structures if s.name != name and s.node != node_id]
    built = [Structure(name, node_id, "built")] if name and node_id is not None else []
    return position.with_state(structures=(*others, *built))


def open_opportunity(position: Position, card: str, node_id: int) -> Position:
    """Moves an opportunity to a node from wherever it was open. "" clears the node."""
    others = [
        other
        for other in position.state.opportunities
        if other.card != card and (other.node != node_id or other.engaged is not None)
    ]
    opened = [Opportunity(card, node_id)] if card else []
    position = position.with_state(opportunities=(*others, *opened))
    return position.with_node(node_id, investigated=bool(card))
