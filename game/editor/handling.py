"""What a hand can do with each piece while the rules are off."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.editor import crew, nodes
from game.editor.controls import BOX, Edit, Moves, Spare
from game.editor.planet_editor import editor_for
from game.editor.position import Position
from game.framework import pieces
from game.framework.state import State, Token
from game.framework.words import LOOSE


def spares(position: Position) -> list[Spare]:
    """What the box holds. The node with no name is an unknown one, face down."""
    box = position.state.box
    return [
        *(Spare("node", card) for card in ("", *box.nodes)),
        *editor_for(position.state).spares(position),
        Spare("explorer", "Explorer"),
        *(Spare("resource", resource) for resource in LOOSE),
        *(Spare("structure", name) for name in box.structures),
        *(Spare("token", name) for name in box.tokens),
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
            return _node(state, int(key))
        case "explorer":
            moves = {n.piece: partial(_stand, seat=int(key), node_id=n.id) for n in state.nodes}
            moves[BOX] = partial(crew.remove, seat=int(key))
        case "pile":
            node_id, resource = key.split(":")
            shift = partial(_shift, source=int(node_id), resource=resource)
            moves = {node.piece: partial(shift, target=node.id) for node in state.nodes}
            moves[BOX] = partial(shift, target=None)
        case "structure":
            name = next(s.name for s in state.structures if pieces.structure(s.name) == piece)
            moves = _from_box(state, Spare(kind, name))
            moves[BOX] = partial(nodes.build, name=name, node_id=None)
        case "token":
            token = next(token for token in state.tokens if token.id == int(key))
            moves = _token(state, token.name, token.id)
            moves[BOX] = partial(_put_token, token=None, instead_of=token.id)
        case pieces.TIME:
            spaces = range(1, state.box.numbers.timeline + 1)
            moves = {f"{piece}:{n}": partial(Position.with_state, time=n) for n in spaces}
    return Moves(moves)


def _node(state: State, node_id: int) -> Moves:
    moves: dict[str, Edit] = {
        pieces.space(at): partial(nodes.move, node_id=node_id, at=at)
        for at in nodes.spaces(state)
        if at != state.nodes[node_id].at
    }
    moves[BOX] = partial(nodes.remove, node_id=node_id)
    return Moves(moves, partial(nodes.turn, node_id=node_id), partial(nodes.flip, node_id=node_id))


def _from_box(state: State, spare: Spare) -> dict[str, Edit]:
    kind, name = spare
    if kind == "node":
        return {
            pieces.space(at): partial(nodes.lay, card=name, at=at) for at in nodes.spaces(state)
        }
    if kind == "token":
        return _token(state, name, None)
    puts: dict[str, Callable[..., Position]] = {
        "explorer": crew.add,
        "resource": partial(nodes.heap, resource=name, more=1),
        "structure": partial(nodes.build, name=name),
    }
    return {node.piece: partial(puts[kind], node_id=node.id) for node in state.nodes}


def _token(state: State, name: str, instead_of: int | None) -> dict[str, Edit]:
    places = {node.piece: Token(0, name, node.id) for node in state.nodes}
    places |= {e.piece: Token(0, name, holder=e.seat) for e in state.explorers}
    return {
        piece: partial(_put_token, token=token, instead_of=instead_of)
        for piece, token in places.items()
    }


def _put_token(position: Position, token: Token | None, instead_of: int | None) -> Position:
    tokens = [token if old.id == instead_of else old for old in position.state.tokens]
    if instead_of is None:
        tokens.append(token)
    return nodes.with_tokens(position, [kept for kept in tokens if kept])


def _stand(position: Position, seat: int, node_id: int) -> Position:
    return position.with_explorer(seat, node=node_id)


def _shift(position: Position, source: int, resource: str, target: int | None) -> Position:
    count = position.state.nodes[source].holds(resource)
    position = nodes.heap(position, source, resource, -count)
    return position if target is None else nodes.heap(position, target, resource, count)
