"""How much towing and turning it takes to make the field lie as a goal wants."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from game.bot.costs import ACTION, OUT_OF_REACH, REVEAL, UNIT, Costs, Job, find
from game.bot.travel import shortest
from game.framework import grid
from game.framework.box import Box
from game.framework.state import Node
from game.framework.words import SCARAB, SIDES, At
from game.planets.strannos.rules.arranging import Docked, LinedUp
from game.planets.strannos.rules.facing import Facing, is_barred
from game.planets.strannos.rules.turning import TurnNode
from game.planets.strannos.rules.world import polarity, world

TOW = 2.4
"""The cost of moving a node by one space."""
_SHIFT = TOW + 1.0
"""The cost of each space that a node is out of place. A tow must outweigh the gap it leaves."""
_TURN = ACTION + UNIT
_OPEN = 2.4
"""The cost of a barrier in the way. It is less than a space's, so that a tow comes first."""
_FROM_BESIDE = 0.5
"""The share of the trip to a node that it takes to turn it, which can be done from next door."""
_MISSING = 4
"""A node that has yet to be found counts as this many spaces away."""
_PLANS, _WIRED_PLANS = 3, 8
"""How many lines are costed. Barriers can make any of the nearest few a poor choice."""

Cell = tuple[At, str]
"""A place in a line, with the polarity that belongs there."""
Poles = tuple[tuple[int, At, str], ...]
"""Each polarised node's id, place and polarity."""


class _Line(NamedTuple):
    spaces: int
    """How many spaces of towing would complete it."""
    towed: list[int]
    joints: list[tuple[int, tuple[int, ...]]]
    """Each of its nodes, with the sides on which that meets the next ones."""


@lru_cache(maxsize=16)
def can_twist(box: Box) -> bool:
    """Whether a shared action turns a node, so that any explorer can open a barrier."""
    return any(find(action.effects, TurnNode) for action in box.shared)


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
    if can_twist(state.box):
        ways.append(_FROM_BESIDE * costs.reach(node.id))
    if any(world(state).burden):
        ways.append(costs.reach(node.id) + ACTION)  # A burdened rest turns the node underfoot.
    return min(ways)


def lining_up(costs: Costs, goal: LinedUp) -> float:
    state = costs.state
    poles = tuple([(node.id, node.at, polarity(node)) for node in state.laid if polarity(node)])
    best = _SHIFT * _MISSING * goal.n + _exploring(costs) if not poles else float("inf")
    for line in _lines(poles, goal.n)[: _WIRED_PLANS if goal.is_wired else _PLANS]:
        cost = _SHIFT * line.spaces
        starts = [costs.travel.luna_trip(state, node) for node in line.towed]
        for node, inward in line.joints if goal.is_wired else ():
            if turning := _opening(state.nodes[node], inward):
                cost += turning
                starts.append(_FROM_BESIDE * costs.reach(node))
        best = min(best, cost + (min(starts) if starts else _exploring(costs)))
    hidden = sum([node.card is None for node in state.laid])
    return UNIT + best + REVEAL / 3 * hidden


@lru_cache(maxsize=1024)
def _opening(node: Node, sides: tuple[int, ...]) -> float:
    """Returns the cost of having no barrier on these sides. If no turn will do, it must go."""
    clear = [not any(is_barred(node, (side + n) % 4) for side in sides) for n in range(4)]
    return 0.0 if clear[0] else _OPEN if any(clear) else 2 * _SHIFT


def shielding(node: Node, side: str) -> float:
    """Returns the cost of having a barrier on one side of a node."""
    if node.card is None:
        return _TURN + REVEAL
    if is_barred(node, SIDES.index(side)):
        return 0.0
    return _TURN if any(is_barred(node, each) for each in range(4)) else _TURN + OUT_OF_REACH


def facing(costs: Costs, goal: Facing) -> float:
    done, due = goal.progress(costs.state)
    aim = f"to turn a barrier to the {goal.side}"
    works = ((node, shielding(node, goal.side)) for node in costs.state.laid)
    jobs = [Job(node.id, work, aim=aim) for node, work in works if work]
    return costs.share_out(jobs, due - done)


@lru_cache(maxsize=1024)
def joining(nodes: tuple[Node, ...], card: str) -> dict[int, float]:
    """Returns the cost of opening a way from each node to the one that has this card."""
    end = next((index for index, node in enumerate(nodes) if node.card == card), None)
    if end is None:
        return {node.id: OUT_OF_REACH for node in nodes}
    costs = shortest(end, [[_link(here, there) for there in nodes] for here in nodes])
    return {node.id: cost for node, cost in zip(nodes, costs, strict=True)}


def _link(here: Node, there: Node) -> float:
    cost = REVEAL * (there.card is None)
    if there.at not in (beside := grid.beside(here.at)):
        return cost + _SHIFT * (grid.distance(here.at, there.at) - 1) + _OPEN
    side = beside.index(there.at)
    return cost + _OPEN * (is_barred(here, side) + is_barred(there, (side + 2) % 4))


@lru_cache(maxsize=1024)
def _lines(poles: Poles, length: int) -> list[_Line]:
    """Returns the lines nearest to complete."""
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
        gaps.append((sum([cell not in standing for cell in cells]), cells, side))
    fewest = min((empty for empty, _, _ in gaps), default=0)
    plans = (_filling(cells, side, standing) for empty, cells, side in gaps if empty <= fewest + 1)
    return sorted(plans)


def _filling(cells: list[Cell], side: int, standing: dict[Cell, int]) -> _Line:
    """Plans a line that runs to one side, filling each empty cell from the nearest spare node."""
    spare = {cell: node for cell, node in standing.items() if cell not in cells}
    spaces, towed, joints = 0, [], []
    for place, (at, sign) in enumerate(cells):
        if (node := standing.get((at, sign))) is None:
            fitting = [(grid.distance(at, cell[0]), cell) for cell in spare if cell[1] == sign]
            if not fitting:
                spaces += _MISSING
                continue
            distance, cell = min(fitting)
            spaces += distance
            towed.append(node := spare.pop(cell))
        joints.append((node, (side,) * (place < len(cells) - 1) + ((side + 2) % 4,) * (place > 0)))
    return _Line(spaces, towed, joints)
