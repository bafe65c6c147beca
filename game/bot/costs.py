"""What stands between the crew and an action, in spaces of the timeline."""

from __future__ import annotations

from game.bot.guide import Trips
from game.framework.cards import ActionSpace
from game.framework.compound import Both, Either
from game.framework.conditions import Company, Comprehension
from game.framework.effect import Effect, Need
from game.framework.resources import Spend
from game.framework.state import Node, State

ACTION = 1.6
"""Far more than the cube costs, so that a step toward the objective beats any housekeeping."""
_LACK = {"power": 0.6, "data": 0.8, "materials": 1.3}
_LACK_AT_HAND = 0.7
_WRONG_PLACE = 1.2
OUT_OF_REACH = 5.0


def hindrance(state: State, action: ActionSpace, node: Node, trips: Trips) -> float:
    """The cost of making an action legal on a node, beyond one explorer's getting there."""
    cost = 0.0
    for effect in action.effects:
        cost += _shortfall(state, effect, node)
    for need in action.needs:
        cost += _arranging(state, need, node, trips)
    return cost


def _shortfall(state: State, effect: Effect, node: Node) -> float:
    if isinstance(effect, Spend):
        resource = effect.resource
        lack = max(0, effect.n - state.stocked(resource))
        at_hand = 0 if resource == "power" else min(lack, node.holds(resource))
        return at_hand * _LACK_AT_HAND + (lack - at_hand) * _LACK[resource]
    if isinstance(effect, Both | Either):
        parts = _shortfall(state, effect.first, node), _shortfall(state, effect.second, node)
        return sum(parts) if isinstance(effect, Both) else min(parts)
    return 0.0


def _arranging(state: State, need: Need, node: Node, trips: Trips) -> float:
    if isinstance(need, Company):
        return sum(sorted(row[node.id] for row in trips)[1 : need.n])
    if isinstance(need, Comprehension):
        learned = (e for e in state.explorers if need.discipline in e.comprehension)
        return min((trips[e.seat][node.id] for e in learned), default=OUT_OF_REACH)
    places = need.places(state)
    if places is not None:
        return 0.0 if node.id in places else _WRONG_PLACE
    return 0.0 if any(need.met(state, e.seat) for e in state.explorers) else OUT_OF_REACH
