"""Needs and goals about how the field lies."""

from __future__ import annotations

from functools import lru_cache
from typing import ClassVar

from game.framework import grid, pieces
from game.framework.conditions.goals import nodes_to_search
from game.framework.conditions.needs import OnNodeThat
from game.framework.phrases import Goal
from game.framework.state import Node, State
from game.framework.words import SCARAB, SIDES
from game.planets.strannos.rules.facing import is_open
from game.planets.strannos.rules.world import POLARITIES, polarity


class OnPolarity(OnNodeThat, frozen=True):
    phrase = "{polarity} node"
    wording = "you to be on a {polarity} node"
    clause = "{they:you|they} {no:are|are not} on a {polarity} node"
    words = {"polarity": tuple(POLARITIES)}
    polarity: str

    def as_deed(self) -> str:
        return self.fill("be on a {polarity} node")

    as_check = as_deed

    def suits(self, state: State, node: Node) -> bool:
        return polarity(node) == POLARITIES[self.polarity]


class Docked(Goal, frozen=True):
    phrase = "dock {node} {side} of the Scarab"
    wording = "put {node} just {side} of the Scarab, with no barrier between"
    words = {"side": SIDES}
    node: str
    side: str

    def as_goal(self) -> str:
        return self.fill("put {node} just {side} of the Scarab, then turn any barrier aside")

    def progress(self, state: State) -> tuple[int, int]:
        node, ship = state.node_named(self.node), state.node_named(SCARAB)
        side = SIDES.index(self.side)
        if node is None or ship is None or node.at != grid.beyond(ship.at, side):
            return 0, 2
        return 1 + (grid.barrier(ship, node, side, grid.STOPS_EXPLORERS) is None), 2

    def pieces(self, state: State) -> list[str]:
        ship = state.node_named(SCARAB)
        space = [pieces.space(grid.beyond(ship.at, SIDES.index(self.side)))] if ship else []
        return nodes_to_search(state, self.node) + space


@lru_cache(maxsize=256)
def _longest_line(
    nodes: tuple[Node, ...], removed: tuple[int, ...], is_wired: bool
) -> tuple[Node, ...]:
    charged = {node.at: node for node in nodes if node.marker and node.id not in removed}
    best: tuple[Node, ...] = ()
    for start in charged.values():
        for side in (1, 2):
            line: tuple[Node, ...] = (start,)
            last = start
            while after := charged.get(grid.beyond(last.at, side)):
                if after.marker == last.marker or (is_wired and not is_open(last, after, side)):
                    break
                line, last = (*line, after), after
            if len(line) > len(best):
                best = line
    return best


class LinedUp(Goal, frozen=True):
    phrase = "line up {n} nodes of alternating polarity"
    wording = "line up {n:# node|# nodes} of alternating polarity, with no gap"
    is_wired: ClassVar[bool] = False
    """Whether a barrier breaks the line, as a gap does."""
    n: int

    def progress(self, state: State) -> tuple[int, int]:
        return len(_longest_line(state.nodes, state.removed, self.is_wired)), self.n

    def pieces(self, state: State) -> list[str]:
        return [node.piece for node in _longest_line(state.nodes, state.removed, self.is_wired)]


class WiredUp(LinedUp, frozen=True):
    phrase = "wire up {n} nodes of alternating polarity"
    wording = "line up {n:# node|# nodes} of alternating polarity, with no gap or barrier"
    is_wired = True
