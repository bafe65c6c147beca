"""How each piece can be moved, turned and flipped while the rules are off."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.editor import crew, nodes
from game.editor.controls import BOX, Edit, Moves, Spare
from game.editor.planet_editor import editor_for
from game.editor.position import Position
from game.framework import pieces
from game.framework.state import Node, State, Token, swapped, without
from game.framework.words import LOOSE


def spares(position: Position) -> list[Spare]:
    """Returns the pieces in the box. The node with no name is an unknown one, face down."""
    box = position.state.box
    # The nodes of a pack come before the planet's.
    nodes = sorted(
        box.nodes, key=lambda card: not position.packs or card in position.base.box.nodes
    )
    return [
        *(Spare("node", card) for card in ("", *nodes)),
        *editor_for(position.state).spares(position),
        *([] if position.game else [Spare("explorer", "Explorer")]),
        *(Spare("resource", resource) for resource in LOOSE),
        *(Spare("structure", name) for name in box.structures),
        *(Spare("token", name) for name in position.known(box.tokens)),
    ]


def handling(position: Position, piece: str) -> Moves:
    state, kind, key = position.state, pieces.kind(piece), pieces.key(piece)
    if own := editor_for(position.state).handling(position, piece):
        return own
    moves: dict[str, Edit] = {}
    match kind:
        case "spare":
            moves = _from_box(state, Spare(*key.split(":", 1)))
        case "node":
            return _node(state, state.nodes[int(key)])
        case "explorer":
            stand = partial(Position.with_explorer, seat=int(key))
            moves = {node.piece: partial(stand, node=node.id) for node in state.laid}
            moves[BOX] = partial(crew.remove, seat=int(key))
        case "pile":
            node_id, resource = key.split(":")
            shift = partial(_move_pile, source=int(node_id), resource=resource)
            moves = {node.piece: partial(shift, target=node.id) for node in state.laid}
            moves[BOX] = partial(shift, target=None)
        case "structure":
            name = next(s.name for s in state.structures if pieces.structure(s.name) == piece)
            moves = _from_box(state, Spare(kind, name))
            moves[BOX] = partial(nodes.build, name=name, node_id=None)
        case "token":
            token = next(token for token in state.tokens if token.id == int(key))
            moves = _token(state, token.name, state.tokens.index(token))
            moves[BOX] = partial(Position.with_tokens, tokens=without(state.tokens, token))
        case pieces.TIME:
            spaces = range(1, state.box.numbers.timeline + 1)
            moves = {f"{piece}:{n}": partial(Position.with_state, time=n) for n in spaces}
    return Moves(moves)


def _node(state: State, node: Node) -> Moves:
    free = (at for at in nodes.spaces(state) if at != node.at)
    moves = {pieces.space(at): partial(nodes.move, node_id=node.id, at=at) for at in free}
    return Moves(
        {**moves, BOX: partial(nodes.remove, node_id=node.id)},
        lambda position, quarters: position.with_node(node.id, turned=(node.turned + quarters) % 4),
        partial(nodes.flip, node_id=node.id),
    )


def _from_box(state: State, spare: Spare) -> dict[str, Edit]:
    kind, name = spare
    if kind == "node":
        lay = partial(nodes.lay, card=name)
        return {pieces.space(at): partial(lay, at=at) for at in nodes.spaces(state)}
    if kind == "token":
        return _token(state, name, len(state.tokens))
    puts: dict[str, Callable[..., Position]] = {
        "explorer": crew.add,
        "resource": partial(nodes.add_to_pile, resource=name, more=1),
        "structure": partial(nodes.build, name=name),
    }
    return {node.piece: partial(puts[kind], node_id=node.id) for node in state.laid}


def _token(state: State, name: str, index: int) -> dict[str, Edit]:
    """Returns the edits that place the token at `index`. An index past the last adds a token."""
    ids = [token.id for token in state.tokens]
    token_id = [*ids, max(ids, default=-1) + 1][index]
    places = {node.piece: Token(token_id, name, node.id) for node in state.laid}
    places |= {e.piece: Token(token_id, name, holder=e.seat) for e in state.explorers}
    return {
        piece: partial(Position.with_tokens, tokens=swapped(state.tokens, index, token))
        for piece, token in places.items()
    }


def _move_pile(position: Position, source: int, resource: str, target: int | None) -> Position:
    count = position.state.nodes[source].holds(resource)
    position = nodes.add_to_pile(position, source, resource, -count)
    return position if target is None else nodes.add_to_pile(position, target, resource, count)
