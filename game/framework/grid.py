"""The geometry of the table: spaces, distance, edges and adjacency (F15)."""

from __future__ import annotations

from functools import lru_cache

from game.engine import Refusal
from game.framework import pieces, refusals
from game.framework.state import Node, State
from game.framework.words import SIDES, WORDS, At

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""The offsets of a step to the north, east, south and west."""
Stops = tuple[str, ...]
"""The edge symbols that something cannot cross."""
STOPS_EXPLORERS = ("impenetrable", "impassable")
STOPS_LUNA = ("impenetrable",)


def beyond(at: At, side: int, spaces: int = 1) -> At:
    dx, dy = STEPS[side]
    return at[0] + dx * spaces, at[1] + dy * spaces


@lru_cache(maxsize=512)
def beside(at: At) -> tuple[At, ...]:
    return tuple(beyond(at, side) for side in range(4))


def distance(a: At, b: At) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


# A long reach makes an entry of a few megabytes, so only a few are kept.
@lru_cache(maxsize=32)
def within(at: At, spaces: int) -> tuple[At, ...]:
    """Returns every space from 1 to `spaces` away."""
    reach = range(-spaces, spaces + 1)
    return tuple(
        (at[0] + x, at[1] + y) for y in reach for x in reach if 0 < abs(x) + abs(y) <= spaces
    )


def edge(node: Node, side: int) -> tuple[str, ...]:
    """Returns the symbols that face that way now. A face-down node has none (F20)."""
    return node.edges[(side - node.turned) % 4]


def barrier(here: Node, there: Node | None, side: int, stops: Stops) -> Refusal | None:
    """Returns what stops a step between two nodes. Only their facing edges count."""
    return _stop(here, side, stops) or (_stop(there, (side + 2) % 4, stops) if there else None)


def _stop(node: Node, side: int, stops: Stops) -> Refusal | None:
    for symbol in edge(node, side):
        if symbol in stops:
            way = WORDS[SIDES[side]]
            return refusals.BARRIER(node.piece, side=way, node=node, symbol=WORDS[symbol])
    return None


def adjacent(state: State, node: Node) -> list[Node]:
    """Returns the nodes beside one, except for those behind an impenetrable edge."""
    others = enumerate(map(state.node_at, beside(node.at)))
    return [other for side, other in others if other and not barrier(node, other, side, STOPS_LUNA)]


def place_piece(state: State, at: At) -> str:
    node = state.node_at(at)
    return node.piece if node else pieces.space(at)


def empty(at: At, rule: str) -> Refusal:
    return refusals.EMPTY_SPACE(pieces.space(at), rule=rule)


def around(state: State) -> list[At]:
    """Returns the nodes' spaces and those beside them. Each of these gets a refusal."""
    return sorted({at for node in state.laid for at in (node.at, *within(node.at, 1))})
