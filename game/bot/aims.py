"""How far the current objective is from being met, judged from its own data."""

from __future__ import annotations

from game.bot.costs import ACTION, hindrance
from game.bot.guide import Guide, Trips
from game.framework import pieces, task
from game.framework.cards import Objective
from game.framework.conditions import Built, TokenGoal
from game.framework.effect import Goal
from game.framework.state import Node, State, Token
from game.framework.structures import standing

_UNIT = 2.0
"""Each step of a goal's progress, on top of the errands that lead to it."""
_REVEAL = 1.5
_LATER_ERRAND = 0.7
"""Errands after the cheapest count for less, so that the crew finishes what it starts."""
_HAUL = 3.0
"""Allowed for carrying a token that has yet to appear."""


class Survey:
    """One position's errands."""

    def __init__(self, state: State, guide: Guide) -> None:
        self.state = state
        self.guide = guide
        self.trips: Trips = [guide.trips(state, e.seat) for e in state.explorers]
        self._awake = [self.trips[e.seat] for e in state.explorers if e.endurance > 0]

    def remaining(self) -> float:
        objective = task.current(self.state)
        if objective is None:
            return 0.0
        cost = sum(map(self._goal, objective.goals))
        return cost + self._actions(objective) if objective.times else cost

    def _reach(self, node_id: int) -> float:
        return min([row[node_id] for row in self._awake], default=0.0)

    def _goal(self, goal: Goal) -> float:
        state = self.state
        done, due = goal.progress(state)
        left = due - done
        if left <= 0:
            return 0.0
        if isinstance(goal, Built) and standing(state, goal.structure):
            return 0.0  # It only awaits the regroup.
        named: dict[str, list[str]] = {}
        for piece in goal.pieces(state):
            named.setdefault(pieces.kind(piece), []).append(pieces.key(piece))
        nodes = [state.nodes[int(key)] for key in named.get("node", ())]
        if isinstance(goal, TokenGoal):
            errands = self._tokens(goal.token, nodes, left)
        elif "explorer" in named and nodes:
            errands = sum(self._gather(int(seat), nodes) for seat in named["explorer"])
        else:
            errands = self._visits(goal, nodes, left, searching=due == 1)
        return left * _UNIT + errands

    def _gather(self, seat: int, nodes: list[Node]) -> float:
        explorer = self.state.explorers[seat]
        trip = min(self.trips[seat][node.id] for node in nodes)
        if trip and not explorer.conscious:
            return trip + ACTION + self._reach(explorer.node)
        return trip

    def _visits(self, goal: Goal, nodes: list[Node], left: int, searching: bool) -> float:
        state, work = self.state, self.guide.work
        costs = sorted(self._reach(n.id) + work(state, goal, n, self.trips) for n in nodes)
        if not costs:
            return 0.0
        cost = costs[0] + _LATER_ERRAND * sum(costs[1:left])
        if searching:
            # One thing to do, and face-down candidates for where: each reveal narrows them down.
            cost += _REVEAL * sum(node.card is None for node in nodes)
        return cost

    def _tokens(self, name: str, goals: list[Node], left: int) -> float:
        tokens = [token for token in self.state.tokens if token.name == name]
        costs = sorted(cost for token in tokens if (cost := self._fetch(token, goals)))
        cost = sum(costs[:left])
        if len(costs) < left and (source := self.guide.source(self.state, name)):
            cost += self._goal(source) + ACTION + _HAUL
        return cost

    def _fetch(self, token: Token, goals: list[Node]) -> float:
        """The cost of bringing a token to one of some nodes; with none, of dealing with it."""
        state = self.state
        if token.holder is not None:
            return self._gather(token.holder, goals) if goals else ACTION / 2
        assert token.node is not None
        onward = self.guide.distances(state, token.node)
        haul = min((onward[node.id] for node in goals), default=0.0)
        if goals and not haul:
            return 0.0
        return self._reach(token.node) + ACTION + haul + self._handling(token.node)

    def _handling(self, node_id: int) -> float:
        objective, node = task.current(self.state), self.state.nodes[node_id]
        actions = objective.actions if objective else ()
        return min((hindrance(self.state, a, node, self.trips) for a in actions), default=0.0)

    def _actions(self, objective: Objective) -> float:
        state, action = self.state, objective.actions[-1]
        left = objective.times - state.task.progress
        if left <= 0:
            return 0.0
        wanted = [places for need in action.needs if (places := need.places(state)) is not None]
        nearest = min(
            self._reach(node.id)
            + hindrance(state, action, node, self.trips)
            + sum(self._astray(node, places) for places in wanted)
            for node in state.nodes
        )
        # A repeat must be worth more than setting the next one up costs.
        return left * (ACTION + 3 * _UNIT) + nearest

    def _astray(self, node: Node, places: list[int]) -> float:
        """A need with no place yet may be waiting on a face-down node."""
        if places:
            return 0.0 if node.id in places else _HAUL
        return _HAUL + _REVEAL * sum(other.card is None for other in self.state.nodes)
