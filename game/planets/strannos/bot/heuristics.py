"""Strannos's trips, errands and hazards."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.bot.costs import ACTION, OUT_OF_REACH, UNIT, Costs, cheapest, parts
from game.bot.heuristics import Heuristics
from game.framework import task
from game.framework.box import Box
from game.framework.conditions.goals import Holding
from game.framework.effects.discoveries import GainDiscovery, GainNamed
from game.framework.effects.opportunities import site, under_cube
from game.framework.effects.resources import Gain
from game.framework.phrases import Cause, Effect, Goal
from game.framework.state import Node, State
from game.framework.walking import SCAN
from game.framework.words import SCARAB
from game.planets.strannos.bot.arranging import docking, lining_up
from game.planets.strannos.bot.routes import Routes, routes
from game.planets.strannos.rules.arranging import Docked, LinedUp
from game.planets.strannos.rules.burden import Stick
from game.planets.strannos.rules.tempests import Uncover, Uncovered
from game.planets.strannos.rules.world import StrannosCards, her_node, world

_BURDEN = (0.0, -0.1, 0.6, 1.8)
"""By filled slots. One material is worth having; each more is paid for at every rest (S13)."""
_ENGAGED = 0.8
_UNKNOWN_OPPORTUNITY = 2.0
_NO_ROOM = 0.6
_DISCOVERY = 2 * UNIT
_MYSTERY = 4 * UNIT
_SCANNED = 0.05
_FROM_HOME = 0.1
"""Every task ends aboard (F18), so a way back is worth keeping."""


@lru_cache(maxsize=256)
def _discovers(effects: tuple[Effect, ...]) -> Effect | None:
    return next((e for e in parts(effects) if isinstance(e, GainDiscovery | GainNamed)), None)


@lru_cache(maxsize=256)
def _yields_materials(box: Box, card: str | None) -> bool:
    if card is None:
        return False
    text = box.nodes[card].text
    return any(
        isinstance(effect, Stick) or (isinstance(effect, Gain) and effect.resource == "materials")
        for effect in parts((*text.entry, *(text.action.effects if text.action else ())))
    )


class StrannosHeuristics(Heuristics):
    asides = (SCAN,)

    def __init__(self, state: State) -> None:
        self._nodes, self._luna = state.nodes, world(state).luna
        self._known = routes(state.box, self._nodes, self._luna)

    def _routes(self, state: State) -> Routes:
        if state.nodes is not self._nodes or world(state).luna != self._luna:
            self._nodes, self._luna = state.nodes, world(state).luna
            self._known = routes(state.box, self._nodes, self._luna)
        return self._known

    @staticmethod
    def conceal(planet_cards: StrannosCards) -> StrannosCards:
        blank = {name: replace(card, effects=()) for name, card in planet_cards.mysteries.items()}
        return replace(planet_cards, mysteries=blank)

    def distances(self, state: State, start: int) -> Sequence[float]:
        return self._routes(state).explorer(start)

    def luna_trip(self, state: State, node_id: int) -> float:
        return self._routes(state).luna[node_id]

    def detour(self, state: State, seat: int, node_id: int, resource: str) -> float:
        if resource != "materials":
            return 0.0
        trips = self.trips(state, seat)
        by_way_of = [
            trips[node.id] + self.distances(state, node.id)[node_id] + ACTION * (not node.materials)
            for node in state.nodes
            if node.materials or _yields_materials(state.box, node.card)
        ]
        return min(by_way_of) - trips[node_id] if by_way_of else OUT_OF_REACH

    def errands(self, costs: Costs, goal: Goal) -> float | None:
        if isinstance(goal, Docked):
            return docking(costs, goal)
        if isinstance(goal, LinedUp):
            return lining_up(costs, goal)
        if isinstance(goal, Holding | Uncovered):
            done, due = goal.progress(costs.state)
            if isinstance(goal, Holding):
                return (due - done) * _DISCOVERY + cheapest(_finds(costs), due - done)
            return (due - done) * _MYSTERY + cheapest(_mysteries(costs), due - done)
        return None

    def troubles(self, state: State) -> dict[str, float]:
        burden = sum([_BURDEN[min(slots, 3)] for slots in world(state).burden])
        engaged = [o for o in state.opportunities if o.engaged is not None]
        ship = state.node_named(SCARAB)
        home = self.distances(state, ship.id) if ship else None
        return {
            "keeps the burden light for the next rest": burden,
            "gets rid of an engaged opportunity": _ENGAGED
            * sum([not under_cube(state, opportunity) for opportunity in engaged]),
            "keeps the way back to the Scarab short": _FROM_HOME
            * sum([home[explorer.node] for explorer in state.explorers if home]),
            "gives LUNA data to analyze": -_SCANNED * (state.data < 2 and her_node(state).data > 0),
        }


def _finds(costs: Costs) -> list[float]:
    """The cost of each discovery that might be had."""
    state = costs.state
    found = []
    for opportunity in state.opportunities:
        action = state.box.opportunities[opportunity.card].action
        if _discovers(action.effects) and not under_cube(state, opportunity):
            found.append(costs.doing_at(action, state.nodes[site(state, opportunity)]))
    full = len(state.opportunities) >= state.box.numbers.opportunities
    unknown = 2 * ACTION + _UNKNOWN_OPPORTUNITY + _NO_ROOM * full
    for node in state.nodes:
        if not node.investigated and node.card != SCARAB:
            found.append(costs.reach(node.id) + unknown)
        if _offers_discovery(state, node):
            found.append(costs.reach(node.id) + ACTION)
    return found


def _offers_discovery(state: State, node: Node) -> bool:
    text = state.text_of(node)
    effect = _discovers(text.action.effects) if text and text.action else None
    return effect is not None and effect.blocked(state, Cause(state.turn.seat, "F14")) is None


def _mysteries(costs: Costs) -> list[float]:
    """The cost of each action of the objective that would uncover a new one."""
    objective, known = task.current(costs.state), world(costs.state).mysteries
    return [
        costs.doing(action)
        for action in (objective.actions if objective else ())
        if any(isinstance(e, Uncover) and e.mystery not in known for e in action.effects)
    ]
