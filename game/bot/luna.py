"""The planner's guide to LUNA."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from game.bot.costs import ACTION, OUT_OF_REACH, WRONG_PLACE, Costs
from game.bot.guide import Guide
from game.framework.effect import Goal
from game.framework.moving import MOVE
from game.framework.state import Node, State
from game.framework.tokens import PutTokenHere
from game.framework.words import At
from game.planets.luna.network import Network, network
from game.planets.luna.repairs import Charged, Glitch, Linked, RepairedCount, RepairedNode
from game.planets.luna.world import world

_SETTING_OUT = 0.9
_PER_NEXUS = 0.6
_RIDE = 0.35
"""A trip that the energy offers right now."""
_UNKNOWN_OPPORTUNITY = 1.3
_NO_ROOM = 0.6
_UNLINKED = 0.5
_GLITCHED_TILE = 0.8
_PERSISTENT = 1.5
_REPAIRED = 0.5
_LYING = 0.04
_EXPOSED = (1.1, 0.25)
"""By the spaces before a trigger. The program reshuffles the energy, so only the near counts."""

Spots = tuple[At, ...]


@lru_cache(maxsize=256)
def _usual(spots: Spots, start: int) -> tuple[float, ...]:
    """Every run of the program redraws the conduits, so a later trip is judged by the grid."""
    x, y = spots[start]
    crossings = (max(abs(x - a), abs(y - b)) for a, b in spots)
    return tuple(_SETTING_OUT + _PER_NEXUS * n if n else 0.0 for n in crossings)


@lru_cache(maxsize=8192)
def _riding(
    net: Network, spots: Spots, face_down: tuple[bool, ...], start: int, energy: str
) -> tuple[float, ...]:
    reached = [start]
    for node in reached:
        if not face_down[node]:
            ends = (spots.index(hop.to) for hop in net.hops(spots[node], energy))
            reached += [end for end in ends if end not in reached]
    rows = ([_RIDE + cost for cost in _usual(spots, node)] for node in reached[1:])
    return tuple(map(min, zip(_usual(spots, start), *rows, strict=True)))


class LunaGuide(Guide):
    def __init__(self, state: State) -> None:
        self._spots = tuple(node.at for node in state.nodes)

    def distances(self, state: State, start: int) -> Sequence[float]:
        return _usual(self._spots, start)

    def trips(self, state: State, seat: int) -> Sequence[float]:
        start = state.explorers[seat].node
        if seat != state.turn.seat or MOVE in state.turn.done:
            return _usual(self._spots, start)
        face_down = tuple([node.card is None for node in state.nodes])
        return _riding(network(state), self._spots, face_down, start, world(state).affinity[seat])

    def luna_trip(self, state: State, node_id: int) -> float:
        return WRONG_PLACE * (node_id not in state.box.planet.luna_nodes(state))

    def work(self, costs: Costs, goal: Goal, node: Node) -> float:
        state = costs.state
        if isinstance(goal, RepairedCount | RepairedNode):
            return _repairing(costs, node)
        if isinstance(goal, Linked):
            return _UNLINKED * (not network(state).charged(node.at, goal.energy))
        return 0.0

    def source(self, state: State, token: str) -> Goal | None:
        for card in state.box.nodes.values():
            if card.on_repair and PutTokenHere(token) in card.on_repair:
                return RepairedNode(card.name)
        return None

    def troubles(self, state: State) -> dict[str, float]:
        persistent = repaired = lying = 0
        for opportunity in state.opportunities:
            if not state.nodes[opportunity.node].repaired:
                persistent += state.box.opportunities[opportunity.card].persistent
        for node in state.nodes:
            repaired += node.repaired
            if node.data or node.materials:
                lying += min(node.data, 2) + min(node.materials, 2)
        glitched = sum([tile.glitched for tile in world(state).program])
        return {
            "leaves fewer tiles of the program glitched": _GLITCHED_TILE * glitched,
            "ends a persistent opportunity": _PERSISTENT * persistent,
            "repairs a node, which stops its broken text": -_REPAIRED * repaired,
            "leaves resources on nodes, to collect later": -_LYING * lying,
            "leaves fewer explorers exposed to the next glitch": self._exposure(state),
        }

    def _exposure(self, state: State) -> float:
        cost = 0.0
        for trigger in state.triggers:
            wait = (trigger.space - state.time - 1) % state.box.numbers.timeline
            if wait < len(_EXPOSED) and Glitch() in state.box.triggers[trigger.name].effects:
                net = network(state)
                for explorer, energy in zip(state.explorers, world(state).affinity, strict=True):
                    cost += _EXPOSED[wait] * (not net.charged(self._spots[explorer.node], energy))
        return cost


def _repairing(costs: Costs, node: Node) -> float:
    state = costs.state
    for opportunity in state.opportunities:
        if opportunity.node == node.id:
            action = state.box.opportunities[opportunity.card].action
            # A corner belongs to one conduit, so each charge takes a nexus of its own (L3).
            charges = {need for need in action.needs if isinstance(need, Charged)}
            if charges and len(charges) > sum(n.touches(node.at) for n in world(state).nexus):
                return ACTION + OUT_OF_REACH
            return ACTION + costs.hindrance(action, node)
    full = len(state.opportunities) >= state.box.numbers.opportunities
    return 2 * ACTION + _UNKNOWN_OPPORTUNITY + _NO_ROOM * full
