"""Where one step can go from a node, and why not elsewhere (F15)."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from game.engine import Refusal
from game.framework import grid, pieces, refusals
from game.framework.state import Node, State
from game.framework.words import At
from game.framework.world import world


class Way(NamedTuple):
    """Where a step might go, by which side, and why it cannot."""

    at: At
    onto: str
    side: int
    refusal: Refusal | None


def ways(state: State, here: Node, stops: tuple[str, ...], wide: bool) -> list[Way]:
    """The open ways; and for a wide menu the barred ones and the long shots too."""
    beside = _beside(state.nodes, here, stops, world(state).stack > 0, state.box.planet.gap_rule)
    if not wide:
        return [way for way in beside if way.refusal is None]
    return list(beside) + [
        Way(at, grid.place_piece(state, at), 0, _too_far(state, here, at))
        for at in grid.around(state)
        if grid.distance(at, here.at) > 1
    ]


@lru_cache(maxsize=1024)
def _beside(
    nodes: tuple[Node, ...], here: Node, stops: tuple[str, ...], stack: bool, gap_rule: str
) -> tuple[Way, ...]:
    """Remembered, since every menu asks and the field seldom changes."""
    by_place = {node.at: node for node in nodes}
    found = []
    for side in range(4):
        at = grid.beyond(here.at, side)
        there = by_place.get(at)
        refusal = (
            grid.barrier(here, there, side, stops) if there or stack else grid.empty(at, gap_rule)
        )
        found.append(Way(at, there.piece if there else pieces.space(at), side, refusal))
    return tuple(found)


def _too_far(state: State, here: Node, at: At) -> Refusal:
    there, spaces = state.node_at(at), grid.distance(here.at, at)
    rule = state.box.planet.gap_rule
    if there is None:
        return grid.empty(at, rule)
    for side in range(4):
        if grid.beyond(here.at, side, spaces) == at:
            for gap in (grid.beyond(here.at, side, n) for n in range(1, spaces)):
                if state.node_at(gap) is None:
                    return refusals.ACROSS_A_GAP(
                        pieces.space(gap), rule=rule, here=here, there=there
                    )
    return refusals.NOT_ONE_STEP(there.piece, node=there, spaces=spaces)
