"""The costs of travel, goals and hazards on LUNA."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import permutations

from msgspec.structs import replace

from game.bot.costs import ACTION, OUT_OF_REACH, UNIT, WRONG_PLACE, Costs, Job
from game.bot.heuristics import INVESTIGATING, Heuristics
from game.bot.travel import shortest
from game.controller.next_trigger import time_until
from game.engine import Action
from game.framework import task
from game.framework.conditions.counts import Counter
from game.framework.conditions.goals import Cleared
from game.framework.conditions.logic import AtLeast
from game.framework.effects.focus import LoseFocus, LoseTrust
from game.framework.effects.tokens import PutTokenHere
from game.framework.moving import MOVE
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import Condition, Effect, Phrase
from game.framework.state import Node, State
from game.framework.words import SCARAB, At
from game.planets.luna.bot import aiming
from game.planets.luna.bot.aiming import Cards, Wish
from game.planets.luna.rules import repairs
from game.planets.luna.rules.network import Network, exposed, network
from game.planets.luna.rules.program import RUN
from game.planets.luna.rules.verbs import RUN_PROGRAM
from game.planets.luna.rules.wiring import LinkedNodes, MixedNodes, SingleCharges
from game.planets.luna.rules.world import Nexus, node_cards, repaired, world
from game.planets.luna.rules.world import cards as luna_cards

_UNKNOWN_OPPORTUNITY = 1.3
_GLITCHED_TILE = 1.1
_DRAINS: dict[type[Phrase], float] = {LoseTrust: 1.6, LoseFocus: 0.8}
"""The further cost of a glitched tile with such an effect, which comes again in every run."""
_LOST_TURN = 1.5
"""The further cost of a glitch in the tile that turns a nexus, while the objective needs that."""
_AIMED = 5.0
"""The worth of a run that is sure to leave the cards as the objective needs them."""
_PROMISE = 2.0
"""The worth of leaving them so that any roll, in a later run, would do."""
_UNMIXED = 1.5
"""The worth of no node having both charges, while an explorer waits for that."""
_MIXED = (0.9, 0.15)
"""The cost of each such node, by spaces left before a trigger that counts them."""
_SWEEPING = 0.4
"""The share of each link's cost that counts, where one link can clear several tokens."""
_HELD = 2 * UNIT
_PERSISTENT = 1.5
_REPAIRED = 0.5
_LYING = 0.04
_REPAIRS = (repairs.RepairedCount, repairs.RepairedNode)
_EXPOSED = (1.1, 0.25)
"""An exposed explorer's cost by spaces left before a glitch. By a later one, energy has moved."""
_SKIPPED = 0.4
"""The worth of skipping a glitched tile in the run that is still to come."""
_SETTING_OUT = 0.7
_HOP = 0.8
_TURN = 0.6
"""The cost of each quarter turn that a nexus needs before a hop."""
_FLIP = 0.8
_RELINK = 1.4
"""The cost of a quarter turn for a link. It is higher, as every nexus must lie right at once."""
_OPEN_NOW = 0.35
_NO_WAY = 4.5
"""The cost of a hop with no conduit. It is finite, since a card can place an explorer there."""

Spots = tuple[At, ...]


@lru_cache(maxsize=1024)
def _joins(nexus: Nexus, energy: str | None) -> dict[tuple[At, At], float]:
    """Returns the cost of a hop between each two corners or, given an energy, of linking them."""
    joins: dict[tuple[At, At], float] = {}
    for quarters in (0, 1, -1, 2):
        for conduit in replace(nexus, turned=(nexus.turned + quarters) % 4).conduits():
            cost = _HOP + _TURN * abs(quarters)
            if energy:
                cost = _RELINK * abs(quarters) + _FLIP * (conduit.energy != energy)
            for a, b in permutations(map(nexus.under, conduit.corners), 2):
                joins[a, b] = min(cost, joins.get((a, b), cost))
    return joins


@lru_cache(maxsize=2048)
def _hops(cards: Cards, spots: Spots, energy: str | None) -> list[list[float]]:
    index = {at: node for node, at in enumerate(spots)}
    rows = [[_NO_WAY] * len(spots) for _ in spots]
    for nexus in cards:
        for (a, b), cost in _joins(nexus, energy).items():
            rows[index[a]][index[b]] = min(cost, rows[index[a]][index[b]])
    return rows


@lru_cache(maxsize=4096)
def unflipped(cards: Cards) -> Cards:
    """Returns the cards unflipped. The program keeps flipping them, so later trips ignore flips."""
    return tuple(replace(nexus, flipped=False) for nexus in cards)


@lru_cache(maxsize=8192)
def later_trips(cards: Cards, spots: Spots, start: int) -> Sequence[float]:
    costs = shortest(start, _hops(cards, spots, None))
    return [cost and _SETTING_OUT + cost for cost in costs]


@lru_cache(maxsize=8192)
def trips_now(
    net: Network, cards: Cards, spots: Spots, face_down: Spots, start: int, energy: str
) -> Sequence[float]:
    """Like `later_trips`, for an explorer who can move along the energy as it lies now."""
    reached = net.reach([spots[start]], energy, (), face_down) - {spots[start]}
    rows = ([_OPEN_NOW + c for c in later_trips(cards, spots, spots.index(at))] for at in reached)
    return [min(costs) for costs in zip(later_trips(cards, spots, start), *rows, strict=True)]


@lru_cache(maxsize=4096)
def linking(cards: Cards, spots: Spots, start: int, energy: str) -> Sequence[float]:
    """Returns the cost of the turns and flips that would link a node to each node."""
    return shortest(start, _hops(cards, spots, energy))


@lru_cache(maxsize=512)
def _repaired_and_lying(nodes: tuple[Node, ...]) -> tuple[int, int]:
    """Counts the repaired nodes, and the resources on them that one action could take."""
    lying = sum([min(node.data, 2) + min(node.materials, 2) for node in nodes])
    return sum(map(repaired, nodes)), lying


@lru_cache(maxsize=512)
def _face_down(nodes: tuple[Node, ...]) -> Spots:
    return tuple([node.at for node in nodes if node.card is None])


class LunaHeuristics(Heuristics):
    automatic = (*Heuristics.automatic, "tile")
    own_triggers = (repairs.Glitch,)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._spots = tuple(node.at for node in state.nodes)
        self._weights: dict[Hashable, tuple[float, float]] = {}

    def distances(self, state: State, start: int) -> Sequence[float]:
        return later_trips(unflipped(world(state).nexus), self._spots, start)

    def trips(self, state: State, seat: int) -> Sequence[float]:
        start = state.explorers[seat].node
        if seat != state.turn.seat or MOVE in state.turn.done:
            return self.distances(state, start)
        cards, energy = unflipped(world(state).nexus), world(state).affinity[seat]
        return trips_now(network(state), cards, self._spots, _face_down(state.nodes), start, energy)

    def luna_trip(self, state: State, node_id: int) -> float:
        return WRONG_PLACE * (node_id not in state.box.planet.luna_nodes(state))

    def arrangements(self, state: State) -> tuple[Hashable, ...]:
        """Returns no keys, since the program never lets the table stand still."""
        return ()

    def nodes_in_stack(self, state: State) -> int:
        return 0

    def spared(self, state: State) -> float:
        """Counts a skip only once the cubes are set, since one of them may restore the tile."""
        if "" in state.turn.cubes or RUN in (done := state.turn.done):
            return 0.0
        return _SKIPPED * sum([t.glitched and t.piece in done for t in world(state).program])

    def turn_reason(self, action: Action, after: State) -> str:
        if action.verb is not RUN_PROGRAM:
            return ""
        if "" in after.turn.cubes:
            return "it must run once a turn, and you can set a cube after seeing what it does"
        return "it must run before the turn can end"

    def job(self, costs: Costs, goal: Condition, node: Node) -> Job:
        return _repairing(costs, node) if type(goal) in _REPAIRS else super().job(costs, goal, node)

    def goal_cost(self, costs: Costs, goal: Condition) -> float | None:
        if isinstance(goal, Cleared):
            return self._sweeping(costs, goal.token)
        if isinstance(goal, AtLeast) and isinstance(goal.count, Counter):
            return _holding(costs, goal)
        if not isinstance(goal, repairs.Linked):
            return None
        node = costs.state.node_named(goal.node)
        if node is None:
            return UNIT + OUT_OF_REACH + costs.search()
        return UNIT + self._linking(costs.state, node, goal.energy)

    def _sweeping(self, costs: Costs, token: str) -> float | None:
        """Returns the cost of clearing tokens along links, if that is how the objective does it."""
        state = costs.state
        for action in costs.objective_actions():
            clear = aiming.sweep(action)
            if clear and clear.token == token and isinstance(clear.nodes, LinkedNodes):
                nodes = [state.nodes[t.node] for t in clear.lying(state) if t.node is not None]
                links = sum([self._linking(state, node, clear.nodes.energy) for node in nodes])
                price = costs.preparing(action, state.nodes[state.active.node])
                return len(nodes) * (UNIT + ACTION) + _SWEEPING * links + price
        return None

    def arranging(self, state: State, need: Condition, node: Node) -> float | None:
        if isinstance(need, repairs.LinkedHere):
            return self._linking(state, node, need.energy)
        if isinstance(need, repairs.Charged):
            return WRONG_PLACE * (not network(state).charged(node.at, need.energy))
        if isinstance(need, SingleCharges):
            return 0.0  # `hazards` counts it once, however many jobs wait for it.
        return None

    def _linking(self, state: State, node: Node, energy: str) -> float:
        ship = state.node_named(SCARAB)
        return linking(world(state).nexus, self._spots, ship.id, energy)[node.id] if ship else 0.0

    def source(self, state: State, token: str) -> Condition | None:
        for card in node_cards(state).values():
            if card.on_repair and PutTokenHere(token) in card.on_repair:
                return repairs.RepairedNode(card.name)
        return None

    def hazards(self, state: State) -> dict[str, float]:
        persistent, (fixed, lying) = 0, _repaired_and_lying(state.nodes)
        for opportunity in state.opportunities:
            if not repaired(state.nodes[opportunity.node]):
                persistent += state.box.opportunities[opportunity.card].persistent
        for underfoot in {explorer.node for explorer in state.explorers}:
            lying += state.nodes[underfoot].data + state.nodes[underfoot].materials
        wish = aiming.wish(state)
        exposure, mixed = self._charges(state, wish)
        return {
            "leaves fewer tiles of the program glitched": _glitched_tiles(state, wish),
            "helps the program to leave the conduits as the objective needs": -_aim(state, wish),
            "ends a persistent opportunity": _PERSISTENT * persistent,
            "repairs a node, which stops its broken text": -_REPAIRED * fixed,
            "lays resources where Analyze or Unearth can take them": -_LYING * lying,
            "leaves fewer explorers exposed to the next glitch": exposure,
            "leaves fewer nodes with both charges": mixed,
        }

    def _charges(self, state: State, wish: Wish | None) -> tuple[float, float]:
        """Returns the costs of the exposed explorers, and of the nodes with both charges."""
        if (weights := self._weights.get(key := (state.triggers, state.time))) is None:
            weights = (
                _nearness(state, repairs.Glitch(), _EXPOSED),
                _nearness(state, MixedNodes(), _MIXED),
            )
            self._weights[key] = weights
        caught = weights[0] and sum([exposed(state, each.seat) for each in state.explorers])
        mixed = len(network(state).mixed)
        is_ready = not mixed and isinstance(wish, aiming.Unmixed)
        return weights[0] * caught, weights[1] * mixed - _UNMIXED * is_ready


def _nearness(state: State, phrase: Phrase, weights: Sequence[float]) -> float:
    """Adds up a weight for each trigger that has the phrase, by how soon it comes."""
    cards = state.box.triggers
    found = (each for each in state.triggers if phrase in _phrases(cards[each.name].effects))
    waits = (time_until(state, each.space) - 1 for each in found)
    return sum([weights[wait] for wait in waits if wait < len(weights)])


@lru_cache(maxsize=256)
def _phrases(effects: tuple[Effect, ...]) -> frozenset[Phrase]:
    return frozenset(all_phrases(effects))


def _aim(state: State, wish: Wish | None) -> float:
    if wish is None:
        return 0.0
    return _PROMISE * aiming.promise(state, wish) + _AIMED * aiming.gain_from_setting(state, wish)


def _glitched_tiles(state: State, wish: Wish | None) -> float:
    cost = 0.0
    for tile in world(state).program:
        if tile.glitched:
            card = luna_cards(state).tiles[tile.card]
            drains = [_DRAINS.get(type(each), 0.0) for each in _phrases(card.back.effects)]
            is_needed = aiming.FREE_TURN in card.front.effects and wish is not None
            cost += _GLITCHED_TILE + max(drains, default=0.0) + _LOST_TURN * is_needed
    return cost


def _holding(costs: Costs, goal: AtLeast) -> float | None:
    """Returns the cost of a count that a link raises by itself, so that no action is a must."""
    objective = task.current(costs.state)
    if not (objective and objective.ongoing and aiming.wish(costs.state)):
        return None
    done, due = goal.progress(costs.state)
    jobs = [job for action in objective.actions for job in costs.ways(action)]
    return (due - done) * _HELD + costs.share_out(jobs)


def _repairing(costs: Costs, node: Node) -> Job:
    state = costs.state
    for opportunity in state.opportunities:
        if opportunity.node == node.id:
            action = state.box.opportunities[opportunity.card].action
            # A corner belongs to one conduit, so each charge takes a nexus of its own (L3).
            charges = {need for need in action.needs if isinstance(need, repairs.Charged)}
            if charges and len(charges) > sum(n.touches(node.at) for n in world(state).nexus):
                aim = "to look for another way to repair it"
                return Job(node.id, ACTION + OUT_OF_REACH, aim=aim)
            return costs.job(action, node)
    return Job(node.id, costs.investigating(_UNKNOWN_OPPORTUNITY), aim=INVESTIGATING)
