"""Phrases that read which way nodes face (S4)."""

from __future__ import annotations

from functools import lru_cache

from game.framework import grid
from game.framework.conditions.needs import OnNodeThat, Somewhere
from game.framework.phrases import Cause, Goal
from game.framework.places import Some
from game.framework.state import Node, State
from game.framework.words import SIDES


def is_barred(node: Node, side: int) -> bool:
    """Whether the node's own edge on that side is a barrier."""
    return not set(grid.STOPS_EXPLORERS).isdisjoint(grid.edge(node, side))


@lru_cache(maxsize=256)
def barred(nodes: tuple[Node, ...], side: str) -> tuple[Node, ...]:
    return tuple(node for node in nodes if is_barred(node, SIDES.index(side)))


@lru_cache(maxsize=256)
def joined(nodes: tuple[Node, ...], card: str) -> tuple[int, ...]:
    """Returns the ids of the nodes with an open way to the one that has this card."""
    face_up = {node.at: node for node in nodes if node.card}
    reached = [node for node in nodes if node.card == card]
    for here in reached:
        for side, there in enumerate(map(face_up.get, grid.beside(here.at))):
            if there and there not in reached and is_open(here, there, side):
                reached.append(there)
    return tuple(node.id for node in reached)


def is_open(here: Node, there: Node, side: int) -> bool:
    """Whether no barrier lies between a node and its neighbour on that side."""
    return not (is_barred(here, side) or is_barred(there, (side + 2) % 4))


class BehindBarrier(OnNodeThat, frozen=True):
    phrase = "barrier to the {side}"
    wording = "a barrier to the {side}"
    clause = "{they:your|their} node has {no:a|no} barrier to the {side}"
    words = {"side": SIDES}
    side: str

    def suits(self, state: State, node: Node) -> bool:
        return is_barred(node, SIDES.index(self.side))


class OpenWay(Somewhere, frozen=True):
    phrase = "open way to {node}"
    wording = "an open way to {node}"
    clause = "{they:you|they} have {no:an|no} open way to {node}"
    node: str

    def places(self, state: State) -> list[int]:
        return list(joined(state.laid, self.node))


class Facing(Goal, frozen=True):
    phrase = "face {n} barriers {side}"
    wording = "have {n:a node|# nodes} with a barrier to the {side}"
    clause = "the field {no:has|does not have} {n:a node|# nodes} with a barrier to the {side}"
    words = {"side": SIDES}
    n: int
    side: str

    def progress(self, state: State) -> tuple[int, int]:
        return len(barred(state.laid, self.side)), self.n

    def pieces(self, state: State) -> list[str]:
        return [node.piece for node in barred(state.laid, self.side)]


class WithBarrier(Some, frozen=True):
    phrase = "{some} node with a barrier to the {side}"
    wording = "{some} node with a barrier to the {side}"
    words = {**Some.words, "side": SIDES}
    side: str

    def members(self, state: State, by: Cause) -> list[Node]:
        return list(barred(state.laid, self.side))
