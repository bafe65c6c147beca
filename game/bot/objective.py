"""Estimates how far the current objective is from being met, by reading its goals."""

from __future__ import annotations

from functools import lru_cache

from game.bot import scarab
from game.bot.costs import ACTION, LACK, REVEAL, UNIT, Costs, Job, find, parts, price
from game.bot.heuristics import Heuristics
from game.framework import pieces, task
from game.framework.by_hand import JudgedByHand
from game.framework.cards import Objective
from game.framework.conditions.goals import Built, CrewAboard, Holding, TokenGoal
from game.framework.conditions.logic import Comparison, Or, Pair
from game.framework.conditions.needs import Comprehension
from game.framework.effects.discoveries import ForfeitDiscovery
from game.framework.effects.structures import standing
from game.framework.effects.tokens import TokenEffect
from game.framework.effects.travel import Fetch
from game.framework.phrases import Condition, Effect, Goal
from game.framework.state import Node, State, Token

_HAUL = 5.0
"""The allowance for carrying a token, where its trip is not counted."""
_CARRYING = 2.0
_WHILE_FETCHING = 0.2
"""The weight of deliveries while tokens are missing. It is low, or nobody would fetch those."""
_OPTIONAL = 0.4
REPEAT = 30.0
"""The cost of each use of an objective's action still due. It must exceed setting one up."""


class ObjectiveCosts(Costs):
    def __init__(self, state: State, heuristics: Heuristics) -> None:
        super().__init__(state, heuristics)
        self.heuristics = heuristics

    def remaining(self) -> float:
        return sum([cost for _, cost in self.shares()]) + self.backup_cost()

    def shares(self) -> list[tuple[Condition | Objective, float]]:
        """Returns the cost of each goal, of the action to repeat, and of each side objective."""
        objective = task.current(self.state)
        if objective is None:
            return []
        found: list[tuple[Condition | Objective, float]]
        found = [(goal, self.goal(goal)) for goal in objective.goals]
        if objective.times:
            found.append((objective, self._repeats(objective)))
        return found + [(side, self._side(side)) for side in task.open_parts(self.state)[1:]]

    def _side(self, side: Objective) -> float:
        if not side.optional:
            return UNIT + sum(map(self.goal, side.goals))
        if all(isinstance(g, Built) and standing(self.state, g.structure) for g in side.goals):
            return 0.0  # It only awaits the regroup.
        # Nobody is given a job for an optional objective, but progress toward it counts.
        counted = [goal.progress(self.state) for goal in side.goals if isinstance(goal, Goal)]
        return UNIT + _OPTIONAL * sum([max(0, due - done) for done, due in counted])

    def goal(self, goal: Condition) -> float:
        state = self.state
        done, due = goal.progress(state)
        left = due - done
        if left <= 0:
            return 0.0
        if isinstance(goal, JudgedByHand):
            return UNIT  # Only the players know what brings it nearer (F29).
        if (cost := self.heuristics.goal_cost(self, goal)) is not None:
            return cost
        if isinstance(goal, Pair):
            costs = (self.goal(goal.left), self.goal(goal.right))
            return min(costs) if isinstance(goal, Or) else sum(costs)
        if isinstance(goal, Comparison):
            # An objective's own actions are the likeliest way to change what it counts.
            jobs = [job for action in self.objective_actions() for job in self.ways(action)]
            return left * (REPEAT if jobs else 2 * UNIT) + self.share_out(jobs)
        if isinstance(goal, Comprehension):
            return UNIT + self.comprehending(goal, state.nodes[state.active.node])
        if isinstance(goal, Built) and standing(state, goal.structure):
            return 0.0  # It only awaits the regroup.
        named = goal.pieces(state)
        nodes = [state.nodes[int(pieces.key(p))] for p in named if pieces.kind(p) == "node"]
        if isinstance(goal, Built):
            taken = {structure.node for structure in state.structures}
            if not (nodes := [node for node in nodes if node.id not in taken]):
                return 2 * UNIT + self.search()
        if isinstance(goal, TokenGoal):
            return self._tokens(goal, nodes, due) + self._reveal_cost(nodes)
        if isinstance(goal, CrewAboard):
            cost = self._boarding(nodes[0])
        else:
            cost = self.share_out([self.heuristics.job(self, goal, node) for node in nodes], left)
        return left * UNIT + cost + (self._reveal_cost(nodes) if due == 1 else 0.0)

    def _boarding(self, ship: Node) -> float:
        state, cost = self.state, 0.0
        away = [each for each in state.explorers if each.node != ship.id]
        for each in away:
            if not each.conscious:
                haul = self.heuristics.distances(state, each.node)[ship.id]
                aim = f"to carry {each.name} home"
                carrying = Job(each.node, ACTION + _CARRYING * haul, aim=aim)
                cost += self.share_out([carrying, *self._fetching(ship)])
        rescuers = {seat for seat, _ in self.jobs}
        for seat in (each.seat for each in away if each.conscious):
            if seat in rescuers:
                # A rescuer gets the credit for being aboard, or they would never leave.
                cost -= UNIT
            else:
                cost += self.trips[seat][ship.id]
                self.jobs.append((seat, Job(ship.id, 0, aim="to go home")))
        if not state.box.planet.luna_aboard(state):
            cost += self.heuristics.luna_trip(state, ship.id)
        return cost

    def _fetching(self, ship: Node) -> list[Job]:
        """Returns the job of bringing a crewmate aboard, if the Scarab's ability does that."""
        ability = scarab.ability(self.state)
        return [self.job(ability, ship)] if ability and find(ability.effects, Fetch) else []

    def _reveal_cost(self, nodes: list[Node]) -> float:
        """Returns the cost of revealing the face-down nodes that could be the goal's place."""
        if not any(node.card for node in nodes):
            return REVEAL * (len(nodes) + self.travel.nodes_in_stack(self.state))
        return REVEAL * sum([node.card is None for node in nodes])

    def _carrier_trip(self, seat: int, nodes: list[Node]) -> float:
        explorer = self.state.explorers[seat]
        trip = min([self.trips[seat][node.id] for node in nodes])
        if trip and not explorer.conscious:
            return trip + ACTION + self.reach(explorer.node)
        return trip

    def _tokens(self, goal: TokenGoal, goals: list[Node], due: int) -> float:
        """Returns the cost of bringing tokens to one of `goals`, or if none, of clearing them."""
        state = self.state
        tokens = [token for token in state.tokens if token.name == goal.token]
        holders = [token.holder for token in tokens if token.holder is not None]
        places = {goal.id for goal in goals}
        lying = [token for token in tokens if token.node is not None and token.node not in places]
        jobs = [self._fetch(token, goals) for token in lying]
        if not goals:
            return self.share_out(jobs, len(jobs)) + UNIT * len(jobs) + len(holders) * ACTION / 2
        wanted = max(0, due - (len(tokens) - len(lying)))
        cost = self.share_out(jobs, wanted) + UNIT * min(wanted, len(jobs))
        if len(lying) < wanted and (source := self.heuristics.source(state, goal.token)):
            cost += self.goal(source) + UNIT + ACTION + _HAUL
        carrying = sum([self._carrier_trip(seat, goals) for seat in sorted(set(holders))])
        self.jobs += [(seat, Job(goals[0].id, 0, aim=f"with the {goal.token}")) for seat in holders]
        # The `_HAUL` allowance keeps the last pickup from looking like a loss.
        return cost + carrying * _WHILE_FETCHING + _HAUL * (due - 1) if cost else carrying

    def _fetch(self, token: Token, goals: list[Node]) -> Job:
        assert token.node is not None
        node = self.state.nodes[token.node]
        onward = self.heuristics.distances(self.state, node.id)
        haul = min([onward[goal.id] for goal in goals], default=0.0)
        actions = [a for a in self.objective_actions() if _handles(a.effects, token.name)]
        ways = [self.job(action, node, haul) for action in actions]
        return min(ways, key=lambda job: job.work, default=Job(node.id, ACTION + haul))

    def _repeats(self, objective: Objective) -> float:
        action = objective.actions[-1]
        left = objective.times - self.state.task.progress
        if left <= 0:
            return 0.0
        cost = left * REPEAT
        if find(action.effects, ForfeitDiscovery):
            cost += self.goal(Holding(left))
            if not any(explorer.discoveries for explorer in self.state.explorers):
                return cost + REPEAT / 2
        cost += self.share_out(self.ways(action))
        for spend in price(action.effects):
            # Resources for the later repeats are worth gathering now.
            spare = max(0, self.held(spend.resource) - spend.n)
            cost += LACK[spend.resource] * max(0, (left - 1) * spend.n - spare)
        return cost


@lru_cache(maxsize=256)
def _handles(effects: tuple[Effect, ...], token: str) -> bool:
    return any(isinstance(part, TokenEffect) and part.token == token for part in parts(effects))
