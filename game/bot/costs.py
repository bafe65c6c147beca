"""What stands between the crew and an action, in spaces of the timeline."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from game.bot.travel import Travel
from game.framework import task
from game.framework.cards import ActionSpace
from game.framework.conditions.needs import Company, Comprehension, WithLuna
from game.framework.effects.compound import Both, Either
from game.framework.effects.resources import Spend
from game.framework.phrases import Condition, Effect
from game.framework.state import Node, State

ACTION = 1.6
"""This is far more than a cube costs, so that progress outweighs any small gain."""
UNIT = 2.0
"""Each step of a goal's progress costs this, on top of the work that leads to it."""
REVEAL = 1.5
OUT_OF_REACH = 5.0
WRONG_PLACE = 1.2
LACK = {"power": 0.6, "data": 0.8, "materials": 1.3}
_LACK_AT_HAND = 0.7
_LATER_STEP = 0.7
_BACKUP = 0.3
"""The rest of the crew's share in a trip. Without it, all but the nearest would stand idle."""
_UNSEEN_PLACE = 8.0
_NO_ROOM = 0.6


def parts(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Flattens compound effects."""
    for effect in effects:
        if isinstance(effect, Both | Either):
            yield from parts((effect.first, effect.second))
        else:
            yield effect


@lru_cache(maxsize=512)
def find(effects: tuple[Effect, ...], *kinds: type[Effect]) -> Effect | None:
    return next((effect for effect in parts(effects) if isinstance(effect, kinds)), None)


@lru_cache(maxsize=256)
def price(effects: tuple[Effect, ...]) -> tuple[Spend, ...]:
    """The payments that no choice avoids."""
    found: list[Spend] = []
    for effect in effects:
        if isinstance(effect, Spend):
            found.append(effect)
        elif isinstance(effect, Both):
            found += price((effect.first, effect.second))
    return tuple(found)


def cheapest(steps: Iterable[float], count: int) -> float:
    """Steps after the first count for less, so that the crew finishes what it starts."""
    costs = sorted(steps)[:count]
    return costs[0] + _LATER_STEP * sum(costs[1:]) if costs else 0.0


class Costs:
    """Estimates for one position."""

    def __init__(self, state: State, travel: Travel) -> None:
        self.state = state
        self.travel = travel
        self.trips: list[Sequence[float]] = [travel.trips(state, e.seat) for e in state.explorers]
        """By seat, and then by node."""
        self._seats = [e.seat for e in state.explorers if e.endurance > 0] or [0]
        self._awake = [self.trips[seat] for seat in self._seats]

    def reach(self, node_id: int) -> float:
        return min([row[node_id] for row in self._awake])

    def objective_actions(self) -> Sequence[ActionSpace]:
        return task.actions(self.state)

    def investigating(self, unknown: float) -> float:
        """The cost of drawing an opportunity and completing it, given a guess at its needs."""
        full = len(self.state.opportunities) >= self.state.box.numbers.opportunities
        return 2 * ACTION + unknown + _NO_ROOM * full

    def search(self) -> float:
        """The cost of turning up face-down nodes until a certain one is found."""
        hidden = [node.id for node in self.state.laid if node.card is None]
        nearest = min(map(self.reach, hidden), default=0.0)
        return REVEAL * (len(hidden) + self.travel.undrawn(self.state)) + nearest

    def doing(self, action: ActionSpace) -> float:
        """The cost of having somebody take an action, wherever it is best taken."""
        state = self.state
        fixed = [need for need in action.needs if not self._can_be_brought(need)]
        wanted = [places for need in fixed if (places := need.places(state)) is not None]
        if not all(wanted):
            return ACTION + _UNSEEN_PLACE + self.search()
        nodes = [state.nodes[node] for node in min(wanted, key=len)] if wanted else state.laid
        return min([self.doing_at(action, node) for node in nodes])

    def _can_be_brought(self, need: Condition) -> bool:
        cost = self.travel.arranging(self.state, need, self.state.nodes[0])
        return cost is not None or isinstance(need, WithLuna)

    def doing_at(self, action: ActionSpace, node: Node) -> float:
        trips = [self._trip_with_price(action, seat, node.id) for seat in self._seats]
        trip = (1 - _BACKUP) * min(trips) + _BACKUP * sum(trips) / len(trips)
        return trip + ACTION + self.preparing(action, node)

    def _trip_with_price(self, action: ActionSpace, seat: int, node_id: int) -> float:
        state, cost = self.state, self.trips[seat][node_id]
        for spend in price(action.effects):
            carried = state.box.planet.carried(state, seat, spend.resource)
            if state.stocked(spend.resource) + carried < spend.n:
                cost += self.travel.detour(state, seat, node_id, spend.resource)
        return cost

    def preparing(self, action: ActionSpace, node: Node) -> float:
        """The cost of making an action legal on a node, beyond one explorer's getting there."""
        cost = 0.0
        for spend in price(action.effects):
            resource = spend.resource
            if (lack := spend.n - self.held(resource, by_one=True)) > 0:
                at_hand = 0 if resource == "power" else min(lack, node.holds(resource))
                cost += at_hand * _LACK_AT_HAND + (lack - at_hand) * LACK[resource]
        for need in action.needs:
            cost += self._meeting(need, node)
        return cost

    def held(self, resource: str, by_one: bool = False) -> int:
        """The stock plus what the crew carries, or `by_one`, the most that one explorer does."""
        state = self.state
        carried = [state.box.planet.carried(state, seat, resource) for seat in self._seats]
        return state.stocked(resource) + (max(carried) if by_one else sum(carried))

    def _meeting(self, need: Condition, node: Node) -> float:
        state, trips = self.state, self.trips
        if isinstance(need, Company):
            return sum(sorted(row[node.id] for row in trips)[1 : need.n])
        if isinstance(need, Comprehension):
            learned = (e for e in state.explorers if need.discipline in e.comprehension)
            return min((trips[e.seat][node.id] for e in learned), default=OUT_OF_REACH)
        if isinstance(need, WithLuna):
            return self.travel.luna_trip(state, node.id)
        if (cost := self.travel.arranging(state, need, node)) is not None:
            return cost
        places = need.places(state)
        if places is not None:
            return 0.0 if node.id in places else WRONG_PLACE
        return 0.0 if any(need.met(state, seat) for seat in self._seats) else OUT_OF_REACH
