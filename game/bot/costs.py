"""What stands between the crew and an action, in spaces of the timeline."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.bot.travel import Travel
from game.framework import task
from game.framework.cards import ActionSpace
from game.framework.conditions.counts import LyingHere
from game.framework.conditions.logic import AtLeast
from game.framework.conditions.needs import AtStructure, Company, Comprehension, Property, WithLuna
from game.framework.effects.compound import Both, Either
from game.framework.effects.discoveries import ForfeitDiscovery
from game.framework.effects.resources import Spend
from game.framework.effects.structures import standing
from game.framework.phrases import Condition, Effect
from game.framework.state import Explorer, Node, State
from game.framework.words import SCARAB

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
_BACKUP = 0.25
"""What an explorer with no job pays of a trip to the nearest. Otherwise they would stand idle."""
_BUSY = 1.0
"""A second job has to wait for the explorer's next turn."""
_UNSEEN_PLACE = 8.0
_NO_ROOM = 0.6
_FAR_SITE = 1.5
_UNSCANNED = 0.9
_BUILDING = ACTION + 2 * UNIT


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


@lru_cache(maxsize=256)
def _is_personal(action: ActionSpace) -> bool:
    """Whether it asks for something that only its holder has (F14)."""
    needs = any(isinstance(need, Property) for need in action.needs)
    return needs or find(action.effects, ForfeitDiscovery) is not None


def _can(state: State, explorer: Explorer, action: ActionSpace) -> bool:
    needs = (need for need in action.needs if isinstance(need, Property))
    pays = bool(explorer.discoveries) or not find(action.effects, ForfeitDiscovery)
    return pays and all(need.met(state, explorer.seat) for need in needs)


class Job(NamedTuple):
    """Something for one explorer to go and do."""

    node: int
    work: float
    """Its cost once they are there."""
    action: ActionSpace | None = None
    detours: Sequence[float] = ()
    """By seat: what fetching its price adds to the trip."""
    aim: str = ""
    """What it is for, if not for an action."""


class Costs:
    """Estimates for one position."""

    def __init__(self, state: State, travel: Travel) -> None:
        self.state = state
        self.travel = travel
        self.trips: list[Sequence[float]] = [travel.trips(state, e.seat) for e in state.explorers]
        """By seat, and then by node."""
        self._seats = [e.seat for e in state.explorers if e.endurance > 0] or [0]
        self._awake = [self.trips[seat] for seat in self._seats]
        self.jobs: list[tuple[int, Job]] = []
        """Those that have been given out so far, each with its seat."""

    def share_out(self, jobs: Sequence[Job], count: int = 1) -> float:
        """Gives out the cheapest jobs, and returns their cost.

        Those after the first count for less, so that the crew finishes what it starts.
        """
        left, cost, weight = list(jobs), 0.0, 1.0
        prices = [
            [row[job.node] + job.work + (job.detours[seat] if job.detours else 0) for job in left]
            for seat, row in zip(self._seats, self._awake, strict=True)
        ]
        for _ in range(min(count, len(left))):
            busy = [seat for seat, _ in self.jobs]
            bids = [
                min(row) + _BUSY * busy.count(seat)
                for seat, row in zip(self._seats, prices, strict=True)
            ]
            winner = bids.index(price := min(bids))
            index = prices[winner].index(min(prices[winner]))
            self.jobs.append((self._seats[winner], left.pop(index)))
            for row in prices:
                del row[index]
            cost, weight = cost + weight * price, _LATER_STEP
        return cost

    def _trip(self, seat: int, job: Job) -> float:
        trip = self.trips[seat][job.node]
        return trip + job.detours[seat] if job.detours else trip

    def standing_by(self) -> float:
        """The cost of having the explorers who have no job follow those who have."""
        busy = {seat for seat, _ in self.jobs}
        idle = [seat for seat in self._seats if seat not in busy] if busy else []
        return _BACKUP * sum(
            [min([self._trip(seat, job) for _, job in self.jobs]) for seat in idle]
        )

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
        return self.share_out(self.searching(0))

    def searching(self, then: float) -> list[Job]:
        hidden = [node.id for node in self.state.laid if node.card is None]
        work = then + REVEAL * (len(hidden) + self.travel.undrawn(self.state))
        return [
            Job(node, work, aim="to see what it is") for node in hidden or [self.state.active.node]
        ]

    def doing(self, action: ActionSpace) -> float:
        """The cost of having somebody take an action, wherever it is best taken."""
        return self.share_out(self.ways(action))

    def ways(self, action: ActionSpace) -> list[Job]:
        """One for each node that it could be taken on."""
        state = self.state
        fixed = [need for need in action.needs if not self._can_be_brought(need)]
        wanted = [places for need in fixed if (places := need.places(state)) is not None]
        if unbuilt := [n for n in fixed if isinstance(n, AtStructure) and not n.places(state)]:
            return self._building(unbuilt[0].structure, action)
        if not all(wanted):
            return self.searching(ACTION + _UNSEEN_PLACE)
        nodes = [state.nodes[node] for node in min(wanted, key=len)] if wanted else state.laid
        return [self.job(action, node) for node in nodes]

    def _building(self, name: str, action: ActionSpace) -> list[Job]:
        """For an action that needs a structure which is not there yet."""
        state = self.state
        if rising := standing(state, name):
            return [self.job(action, state.nodes[rising.node])]
        taken = {structure.node for structure in state.structures}
        sites = [n for n in state.laid if n.card and state.box.nodes[n.card].build_site]
        jobs = [self.job(action, site, _BUILDING) for site in sites if site.id not in taken]
        jobs = [job._replace(action=None, aim=f"to build the {name}") for job in jobs]
        return jobs or self.searching(ACTION + _BUILDING + _UNSEEN_PLACE)

    def _can_be_brought(self, need: Condition) -> bool:
        cost = self.travel.arranging(self.state, need, self.state.nodes[0])
        return cost is not None or isinstance(need, WithLuna)

    def job(self, action: ActionSpace, node: Node, then: float = 0) -> Job:
        state, detours = self.state, []
        for spend in price(action.effects):
            if (lack := spend.n - state.stocked(spend.resource)) > 0:
                detours.append(
                    [
                        self._detour(seat, node, spend.resource, lack)
                        for seat in range(len(self.trips))
                    ]
                )
        if _is_personal(action):
            detours.append([OUT_OF_REACH * (not _can(state, e, action)) for e in state.explorers])
        work = ACTION + self.preparing(action, node) + then
        return Job(node.id, work, action, [*map(sum, zip(*detours, strict=True))])

    def _detour(self, seat: int, node: Node, resource: str, lack: int) -> float:
        if self.state.box.planet.carried(self.state, seat, resource) >= lack:
            return 0.0
        return self.travel.detour(self.state, seat, node.id, resource)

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
        if isinstance(need, AtLeast) and isinstance(need.count, LyingHere):
            lack = max(0, need.n - node.holds(need.count.loose))
            return _UNSCANNED * lack + (lack and self.travel.luna_trip(state, node.id))
        if isinstance(need, AtStructure):
            # Only its node, or a site, is asked about. The crew will go home from there (F18).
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
