"""The geometry of the table: spaces, distance, edges and adjacency (F15)."""

from __future__ import annotations

from functools import lru_cache

from game.engine import Refusal
from game.framework import pieces, refusals
from game.framework.state import Node, State
from game.framework.words import SIDES, At, spot

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""By side: north, east, south, west."""
STOPS_EXPLORERS = ("impenetrable", "impassable")
STOPS_LUNA = ("impenetrable",)


def beyond(at: At, side: int, spaces: int = 1) -> At:
    dx, dy = STEPS[side]
    return at[0] + dx * spaces, at[1] + dy * spaces


def distance(a: At, b: At) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


@lru_cache(maxsize=512)
def within(at: At, spaces: int) -> tuple[At, ...]:
    """Every space from 1 to `spaces` away."""
    reach = range(-spaces, spaces + 1)
    return tuple(
        (at[0] + x, at[1] + y) for y in reach for x in reach if 0 < abs(x) + abs(y) <= spaces
    )


def edge(node: Node, side: int) -> tuple[str, ...]:
    """The symbols that face that way now. A face-down node has none (F20)."""
    return node.edges[(side - node.turned) % 4]


def barrier(here: Node, there: Node | None, side: int, stops: tuple[str, ...]) -> Refusal | None:
    """Only the two facing edges count."""
    for node, facing in ((here, side), (there, (side + 2) % 4)):
        for symbol in edge(node, facing) if node else ():
            if node and symbol in stops:
                return refusals.BARRIER(node.piece, side=SIDES[facing], node=node, symbol=symbol)
    return None


def adjacent(state: State, node: Node, stops: tuple[str, ...] = STOPS_LUNA) -> list[Node]:
    """An impenetrable edge breaks adjacency, and so does an empty space."""
    return [
        other
        for side in range(4)
        if (other := state.node_at(beyond(node.at, side))) and not barrier(node, other, side, stops)
    ]


def place_piece(state: State, at: At) -> str:
    node = state.node_at(at)
    return node.piece if node else pieces.space(at)


def empty(at: At, rule: str) -> Refusal:
    return refusals.EMPTY_SPACE(pieces.space(at), rule=rule, space=spot(at))


def around(state: State) -> list[At]:
    """The nodes' spaces and those beside them. A refusal is worked out for each of these."""
    return sorted({at for node in state.nodes for at in (node.at, *within(node.at, 1))})
