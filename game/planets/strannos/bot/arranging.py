"""How much towing and turning it takes to make the field lie as a goal wants."""

from __future__ import annotations

from functools import lru_cache

from game.bot.costs import ACTION, OUT_OF_REACH, REVEAL, UNIT, Costs, find
from game.framework import grid
from game.framework.state import Node
from game.framework.words import SCARAB, SIDES, At
from game.planets.strannos.rules.arranging import Docked, LinedUp
from game.planets.strannos.rules.turning import TurnNode
from game.planets.strannos.rules.world import polarity, world

TOW = 2.4
"""The cost of moving a node by one space."""
_SHIFT = TOW + 1.0
"""The cost of each space that a node is out of place. A tow must outweigh the gap it leaves."""
_TURN = ACTION + UNIT
_MISSING = 4
"""A node that has yet to be found counts as this many spaces away."""
_PLANS = 3

Poles = tuple[tuple[int, At, str], ...]
"""Each polarised node's id, place and polarity."""


def docking(costs: Costs, goal: Docked) -> float:
    state = costs.state
    ship, node = state.node_named(SCARAB), state.node_named(goal.node)
    if ship is None:
        return OUT_OF_REACH
    side = SIDES.index(goal.side)
    dock = grid.beyond(ship.at, side)
    if node is None:
        # Assume that it is the farthest face-down node, so that finding it lowers the cost.
        spaces = [grid.distance(n.at, dock) for n in state.laid if n.card is None]
        return _SHIFT * max(spaces, default=0) + _TURN + OUT_OF_REACH + _exploring(costs)
    cost = UNIT
    if spaces_off := grid.distance(node.at, dock):
        cost += _SHIFT * spaces_off + costs.travel.luna_trip(state, node.id)
    if grid.barrier(ship, node, side, grid.STOPS_EXPLORERS):
        cost += _TURN + _turning(costs, node)
    return cost


def _exploring(costs: Costs) -> float:
    state = costs.state
    hidden = [node.id for node in state.laid if node.card is None]
    return costs.search() + min([costs.travel.luna_trip(state, n) for n in hidden], default=0.0)


def _turning(costs: Costs, node: Node) -> float:
    """Returns the cost of getting within reach of some means to turn a node."""
    state = costs.state
    ways = [OUT_OF_REACH]
    for other in state.laid:
        text = state.box.text_of(other)
        if text and text.action and find(text.action.effects, TurnNode):
            ways.append(costs.reach(other.id))
    for action in costs.objective_actions():
        if find(action.effects, TurnNode):
            ways.append(costs.preparing(action, node) + costs.travel.luna_trip(state, node.id))
    if any(world(state).burden):
        ways.append(costs.reach(node.id) + ACTION)  # A burdened rest turns the node underfoot.
    return min(ways)


def lining_up(costs: Costs, goal: LinedUp) -> float:
    state = costs.state
    poles = tuple([(node.id, node.at, polarity(node)) for node in state.laid if polarity(node)])
    best = _SHIFT * _MISSING * goal.n + _exploring(costs) if not poles else float("inf")
    for spaces, towed in _lines(poles, goal.n):
        start = min([costs.travel.luna_trip(state, node) for node in towed], default=None)
        best = min(best, _SHIFT * spaces + (_exploring(costs) if start is None else start))
    hidden = sum([node.card is None for node in state.laid])
    return UNIT + best + REVEAL / 3 * hidden


@lru_cache(maxsize=1024)
def _lines(poles: Poles, length: int) -> list[tuple[int, list[int]]]:
    """Returns the lines nearest to complete, each as its spaces of towing and the nodes to tow."""
    other, places = {"+": "-", "-": "+"}, range(length)
    lines = {
        (grid.beyond(at, side, -place), side, other[sign] if place % 2 else sign)
        for _, at, sign in poles
        for side in (1, 2)
        for place in places
    }
    standing = {(at, sign): node for node, at, sign in poles}
    gaps = []
    for start, side, sign in lines:
        cells = [(grid.beyond(start, side, n), other[sign] if n % 2 else sign) for n in places]
        gaps.append(([cell for cell in cells if cell not in standing], cells))
    fewest = min((len(empty) for empty, _ in gaps), default=0)
    plans = [
        _filling(empty, {cell: node for cell, node in standing.items() if cell not in cells})
        for empty, cells in gaps
        if len(empty) <= fewest + 1
    ]
    return sorted(plans)[:_PLANS]


def _filling(
    empty: list[tuple[At, str]], spare: dict[tuple[At, str], int]
) -> tuple[int, list[int]]:
    spaces, towed = 0, []
    for at, sign in empty:
        fitting = [(grid.distance(at, cell[0]), cell) for cell in spare if cell[1] == sign]
        if fitting:
            distance, cell = min(fitting)
            towed.append(spare.pop(cell))
        spaces += distance if fitting else _MISSING
    return spaces, towed
