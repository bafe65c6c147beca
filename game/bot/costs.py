"""Estimates what it costs the crew to take an action, in spaces of the timeline."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.bot import learning
from game.bot.travel import Travel
from game.framework import task
from game.framework.cards import ActionSpace
from game.framework.conditions.counts import LyingHere
from game.framework.conditions.logic import AtLeast
from game.framework.conditions.needs import (
    AtStructure,
    Company,
    Comprehension,
    Comprehensions,
    Property,
    WithLuna,
)
from game.framework.effects.compound import Both, Either
from game.framework.effects.discoveries import ForfeitDiscovery
from game.framework.effects.resources import Spend
from game.framework.effects.structures import standing
from game.framework.phrases import Condition, Effect
from game.framework.state import Explorer, Node, State
from game.framework.words import SCARAB

ACTION = 1.6
"""The cost of an action still to take. It far exceeds a cube's, so progress beats small gains."""
UNIT = 2.0
"""Each step of a goal's progress costs this, on top of the work that leads to it."""
REVEAL = 1.5
OUT_OF_REACH = 5.0
WRONG_PLACE = 1.2
LACK = {"power": 0.6, "data": 0.8, "materials": 1.3}
_LACK_AT_HAND = 0.7
_LATER_STEP = 0.7
_BACKUP = 0.25
"""The share of the trip to the nearest job that an idle explorer pays, so that they follow."""
_BUSY = 1.0
"""The added cost of an explorer's second job, which has to wait for their next turn."""
_UNSEEN_PLACE = 8.0
_NO_ROOM = 0.6
_FAR_SITE = 1.5
_UNSCANNED = 0.9
_BUILDING = ACTION + 2 * UNIT


def parts(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Yields the effects, with each `Both` and `Either` replaced by its parts."""
    for effect in effects:
        if isinstance(effect, Both | Either):
            yield from parts((effect.first, effect.second))
        else:
            yield effect


@lru_cache(maxsize=512)
def find(effects: tuple[Effect, ...], *kinds: type[Effect]) -> Effect | None:
    """Returns the first effect of one of these kinds, looking inside compound effects too."""
    return next((effect for effect in parts(effects) if isinstance(effect, kinds)), None)


@lru_cache(maxsize=256)
def price(effects: tuple[Effect, ...]) -> tuple[Spend, ...]:
    """Returns the payments among the effects that no choice avoids."""
    found: list[Spend] = []
    for effect in effects:
        if isinstance(effect, Spend):
            found.append(effect)
        elif isinstance(effect, Both):
            found += price((effect.first, effect.second))
    return tuple(found)


@lru_cache(maxsize=256)
def _is_personal(action: ActionSpace) -> bool:
    """Whether the action needs a property or a discovery, which only its holder has (F14)."""
    needs = any(isinstance(need, Property) for need in action.needs)
    return needs or find(action.effects, ForfeitDiscovery) is not None


def _can_take(state: State, explorer: Explorer, action: ActionSpace) -> bool:
    needs = (need for need in action.needs if isinstance(need, Property))
    pays = bool(explorer.discoveries) or not find(action.effects, ForfeitDiscovery)
    return pays and all(need.met(state, explorer.seat) for need in needs)


class Job(Struct, frozen=True, gc=False):
    """Something for one explorer to go and do."""

    node: int
    work: float
    """The job's cost once the explorer is on its node."""
    action: ActionSpace | None = None
    detours: Sequence[float] = ()
    """What each seat adds to the trip, to fetch the price or because they cannot do the job."""
    aim: str = ""
    """The job's purpose in words, for a job that has no action."""


class Costs:
    """Estimates costs in one position, and gives out the jobs behind them to the explorers."""

    def __init__(self, state: State, travel: Travel) -> None:
        self.state = state
        self.travel = travel
        self.trips: list[Sequence[float]] = [travel.trips(state, e.seat) for e in state.explorers]
        """The cost of travel, indexed by seat and then by node."""
        self._seats = [e.seat for e in state.explorers if e.endurance > 0] or [0]
        self._awake = [self.trips[seat] for seat in self._seats]
        self.jobs: list[tuple[int, Job]] = []
        """The jobs given out so far, each with the seat that has it."""

    def share_out(self, jobs: Sequence[Job], count: int = 1) -> float:
        """Gives out the `count` cheapest jobs, and returns their cost.

        Those after the first count for less, so that the crew finishes what it starts.
        """
        if not jobs:
            return 0.0
        left, cost, weight = list(jobs), 0.0, 1.0
        prices = [
            [row[job.node] + job.work + (job.detours[seat] if job.detours else 0) for job in left]
            for seat, row in zip(self._seats, self._awake, strict=True)
        ]
        for _ in range(min(count, len(left))):
            bids = [*map(min, prices)]
            for seat, _ in self.jobs:
                if seat in self._seats:
                    bids[self._seats.index(seat)] += _BUSY
            winner = bids.index(price := min(bids))
            index = prices[winner].index(min(prices[winner]))
            self.jobs.append((self._seats[winner], left.pop(index)))
            for row in prices:
                del row[index]
            cost, weight = cost + weight * price, _LATER_STEP
        return cost

    def backup_cost(self) -> float:
        """Returns the cost of having the explorers without a job follow those with one."""
        cost, busy, jobs = 0.0, dict(self.jobs), [job for _, job in self.jobs]
        for seat in self._seats:
            if busy and seat not in busy:
                row = self.trips[seat]
                cost += min([row[j.node] + (j.detours[seat] if j.detours else 0) for j in jobs])
        return _BACKUP * cost

    def reach(self, node_id: int) -> float:
        """Returns the cost of the trip to a node for the nearest conscious explorer."""
        return min([row[node_id] for row in self._awake])

    def objective_actions(self) -> Sequence[ActionSpace]:
        return task.actions(self.state)

    def investigating(self, unknown: float) -> float:
        """Returns the cost of drawing and completing an opportunity whose needs cost `unknown`."""
        full = len(self.state.opportunities) >= self.state.box.numbers.opportunities
        return 2 * ACTION + unknown + _NO_ROOM * full

    def search(self) -> float:
        """Returns the cost of turning up face-down nodes until a certain one is found."""
        return self.share_out(self._search_jobs(0))

    def _search_jobs(self, then: float) -> list[Job]:
        hidden = [node.id for node in self.state.laid if node.card is None]
        work = then + REVEAL * (len(hidden) + self.travel.nodes_in_stack(self.state))
        return [
            Job(node, work, aim="to see what it is") for node in hidden or [self.state.active.node]
        ]

    def ways(self, action: ActionSpace) -> list[Job]:
        """Returns a job for each node on which the action could be taken."""
        state = self.state
        fixed = [need for need in action.needs if not self._can_be_brought(need)]
        wanted = [places for need in fixed if (places := need.places(state)) is not None]
        if unbuilt := [n for n in fixed if isinstance(n, AtStructure) and not n.places(state)]:
            return self._building_jobs(unbuilt[0].structure, action)
        if not all(wanted):
            return self._search_jobs(ACTION + _UNSEEN_PLACE)
        nodes = [state.nodes[node] for node in min(wanted, key=len)] if wanted else state.laid
        return self.jobs_on(nodes, action)

    def _building_jobs(self, name: str, action: ActionSpace) -> list[Job]:
        """Returns the jobs for an action that needs a structure which is not built yet."""
        state = self.state
        if rising := standing(state, name):
            return [self.job(action, state.nodes[rising.node])]
        taken = {structure.node for structure in state.structures}
        sites = [n for n in state.laid if n.card and state.box.nodes[n.card].build_site]
        jobs = self.jobs_on([site for site in sites if site.id not in taken], action, _BUILDING)
        jobs = [replace(job, action=None, aim=f"to build the {name}") for job in jobs]
        return jobs or self._search_jobs(ACTION + _BUILDING + _UNSEEN_PLACE)

    def _can_be_brought(self, need: Condition) -> bool:
        cost = self.travel.arranging(self.state, need, self.state.nodes[0])
        return cost is not None or isinstance(need, WithLuna)

    def job(self, action: ActionSpace, node: Node, then: float = 0) -> Job:
        return self.jobs_on([node], action, then)[0]

    def jobs_on(self, nodes: Sequence[Node], action: ActionSpace, then: float = 0) -> list[Job]:
        """Returns the job of taking an action on each node, with the cost `then` added."""
        state, seats, jobs = self.state, range(len(self.trips)), []
        short = [
            spend for spend in price(action.effects) if spend.n > state.stocked(spend.resource)
        ]
        lacks = self._lacks(short)
        unable = []
        if _is_personal(action):
            able = (_can_take(state, explorer, action) for explorer in state.explorers)
            unable.append([0.0 if is_able else OUT_OF_REACH for is_able in able])
        for node in nodes:
            totals: Sequence[float] = ()
            if short or unable:
                detours = [[self._detour(seat, node, spend) for seat in seats] for spend in short]
                totals = [*map(sum, zip(*detours, *unable, strict=True))]
            work = ACTION + self._preparing(action, node, lacks) + then
            jobs.append(Job(node.id, work, action, totals))
        return jobs

    def _detour(self, seat: int, node: Node, spend: Spend) -> float:
        state, resource = self.state, spend.resource
        if state.stocked(resource) + state.box.planet.carried(state, seat, resource) >= spend.n:
            return 0.0
        return self.travel.detour(state, seat, node.id, resource)

    def _lacks(self, spends: Sequence[Spend]) -> list[tuple[str, int]]:
        """Returns each resource that nobody could pay, and by how much they fall short."""
        found = []
        for spend in spends:
            if (lack := spend.n - self.held(spend.resource, by_one=True)) > 0:
                found.append((spend.resource, lack))
        return found

    def preparing(self, action: ActionSpace, node: Node) -> float:
        """Returns the cost of making an action legal on a node, apart from the trip there."""
        return self._preparing(action, node, self._lacks(price(action.effects)))

    def _preparing(self, action: ActionSpace, node: Node, lacks: list[tuple[str, int]]) -> float:
        cost = 0.0
        for resource, lack in lacks:
            at_hand = 0 if resource == "power" else min(lack, node.holds(resource))
            cost += at_hand * _LACK_AT_HAND + (lack - at_hand) * LACK[resource]
        for need in action.needs:
            cost += self._need_cost(need, node)
        return cost

    def held(self, resource: str, by_one: bool = False) -> int:
        """Returns the stock plus what the crew carries, or with `by_one`, the fullest load."""
        state = self.state
        carried = [state.box.planet.carried(state, seat, resource) for seat in self._seats]
        return state.stocked(resource) + (max(carried) if by_one else sum(carried))

    def comprehending(self, need: Comprehension, node: Node) -> float:
        """Returns the cost of having comprehension on a node, by bringing it or by learning it."""
        state, discipline = self.state, need.discipline
        count = need.n if isinstance(need, Comprehensions) else 1
        offers = []
        for seat in self._seats:
            explorer, trip = state.explorers[seat], self.trips[seat][node.id]
            offers += [trip] * explorer.comprehension.count(discipline)
            if state.comprehension[discipline]:
                offers.append(trip + learning.cost(state, explorer, discipline))
        return sum(sorted(offers)[:count]) + OUT_OF_REACH * max(0, count - len(offers))

    def _need_cost(self, need: Condition, node: Node) -> float:
        state, trips = self.state, self.trips
        if isinstance(need, Company):
            return sum(sorted(row[node.id] for row in trips)[1 : need.n])
        if isinstance(need, Comprehension):
            return self.comprehending(need, node)
        if isinstance(need, AtLeast) and isinstance(need.count, LyingHere):
            lack = max(0, need.n - node.holds(need.count.loose))
            return _UNSCANNED * lack + (lack and self.travel.luna_trip(state, node.id))
        if isinstance(need, AtStructure):
            # The node is the structure's or a build site. The crew goes home from there (F18).
            ship = state.node_named(SCARAB)
            return _FAR_SITE * self.travel.distances(state, node.id)[ship.id] if ship else 0.0
        if isinstance(need, WithLuna):
            return self.travel.luna_trip(state, node.id)
        if (cost := self.travel.arranging(state, need, node)) is not None:
            return cost
        places = need.places(state)
        if places is not None:
            return 0.0 if node.id in places else WRONG_PLACE
        return 0.0 if any(need.met(state, seat) for seat in self._seats) else OUT_OF_REACH
