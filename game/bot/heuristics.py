"""What the planner must be told about a planet. All costs are in spaces of the timeline."""

from __future__ import annotations

from functools import partial
from typing import Any

from game.bot.costs import ACTION, UNIT, WRONG_PLACE, Costs, Job, find
from game.bot.threats import Threats
from game.bot.travel import Travel
from game.engine import Action
from game.framework import verbs
from game.framework.conditions.goals import Holding, Stocked
from game.framework.effects.discoveries import GainDiscovery, GainNamed
from game.framework.effects.opportunities import site, under_cube
from game.framework.phrases import Cause, Condition, Effect
from game.framework.state import Node, State, luna_node
from game.framework.words import SCARAB
from game.manifest import part

INVESTIGATING = "to investigate it"
_ENGAGED = 0.8
_UNKNOWN_OPPORTUNITY = 2.0
_DISCOVERY = 2 * UNIT
_SCANNED = 0.05
_FROM_HOME = 0.1
"""The weight of the way back to the Scarab, since every task ends aboard (F18)."""
_UNSCANNED = 0.8
_DISCOVERS = (GainDiscovery, GainNamed)


class Heuristics(Travel):
    """The estimates for the base game. A planet overrides those that it changes."""

    chances = {
        "reveal": "turns up a face-down node, so that the crew can plan around it",
        "opportunity": "turns up an opportunity here, to complete afterwards",
        "discovery": "earns a discovery, whose anomaly can be used later",
        "breakthrough": "earns a breakthrough",
    }
    """What a hint says of a chance event, by its kind."""
    automatic: tuple[str, ...] = ("trigger",)
    """The kinds of event that follow any answer, and so earn no credit in a hint."""

    own_triggers: tuple[type[Effect], ...] = ()
    """The effects of the planet's triggers, which `hazards` weighs in its own way."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._threats = Threats(self.own_triggers)

    def dangers(self, state: State) -> dict[str, float]:
        """Returns the costs of the planet's hazards and of the task's threats together."""
        return self.hazards(state) | self._threats.costs(state)

    @staticmethod
    def conceal(planet_cards: Any) -> Any:
        """Returns the planet's own cards without the text that players may not read (F20)."""
        return planet_cards

    def job(self, costs: Costs, goal: Condition, node: Node) -> Job:
        """Returns the job that advances a goal on one of the goal's nodes."""
        return Job(node.id, 0, aim=f"to {goal.as_goal()}" if node.card else "to see what it is")

    def source(self, state: State, token: str) -> Condition | None:
        """Returns a goal that puts the token on the table when it is met, if a card has one."""
        return None

    def goal_cost(self, costs: Costs, goal: Condition) -> float | None:
        """Returns an unmet goal's whole cost, or None if it is met by visiting its pieces."""
        done, due = goal.progress(costs.state)
        if isinstance(goal, Holding):
            return (due - done) * _DISCOVERY + costs.share_out(_discoveries(costs), due - done)
        if isinstance(goal, Stocked) and goal.resource in costs.state.box.planet.scans:
            return (due - done) * UNIT + _gathering(costs, goal.resource, due - done)
        return None

    def hazards(self, state: State) -> dict[str, float]:
        """Returns each hazard's future cost, keyed by the words that a hint has for easing it."""
        engaged = [not under_cube(state, o) for o in state.opportunities if o.engaged is not None]
        ship = state.node_named(SCARAB)
        home = self.distances(state, ship.id) if ship else None
        way_back = sum([home[explorer.node] for explorer in state.explorers if home])
        way_back += self.luna_trip(state, ship.id) if ship else 0
        scanned = state.data < 2 and luna_node(state).data > 0
        return {
            "gets rid of an engaged opportunity": _ENGAGED * sum(engaged),
            "keeps the way back to the Scarab short": _FROM_HOME * way_back,
            "gives LUNA data to analyze": -_SCANNED * scanned,
        }

    def spared(self, state: State) -> float:
        """Returns the harm that was still to come in this turn, but is headed off."""
        return 0.0

    def turn_reason(self, action: Action, after: State) -> str:
        """Returns a hint's reason for an action that is the planet's own part of a turn, or ""."""
        if action.verb is not verbs.SCAN:
            return ""
        taker = "Analyze Data" if action.targets == ("data",) else "Unearth"
        return f"it costs no cube, and puts {action.targets[0]} where {taker} can take it"


def heuristics_for(state: State) -> Heuristics:
    return part(state.box.planet.name, "heuristics", Heuristics)(state)


def _gathering(costs: Costs, resource: str, wanted: int) -> float:
    """Returns the cost of scanning enough of a resource, and of getting to the nearest pile."""
    state = costs.state
    piles = [node for node in state.laid if node.holds(resource)]
    trip = partial(costs.travel.luna_trip, state) if resource == "data" else costs.reach
    unscanned = max(0, wanted - sum([node.holds(resource) for node in piles]))
    return _UNSCANNED * unscanned + min([WRONG_PLACE, *(trip(node.id) / 2 for node in piles)])


def _discoveries(costs: Costs) -> list[Job]:
    """Returns a job for each discovery that the crew might gain."""
    state = costs.state
    found = []
    for opportunity in state.opportunities:
        action = state.box.opportunities[opportunity.card].action
        if find(action.effects, *_DISCOVERS) and not under_cube(state, opportunity):
            found.append(costs.job(action, state.nodes[site(state, opportunity)]))
    unknown = costs.investigating(_UNKNOWN_OPPORTUNITY)
    for node in state.laid:
        if not node.investigated and node.card != SCARAB:
            found.append(Job(node.id, unknown, aim=INVESTIGATING))
        if _offers_discovery(state, node):
            found.append(Job(node.id, ACTION, aim="for a discovery"))
    return found


def _offers_discovery(state: State, node: Node) -> bool:
    text = state.box.text_of(node)
    effect = find(text.action.effects, *_DISCOVERS) if text and text.action else None
    return effect is not None and effect.blocked(state, Cause(state.turn.seat, "F14")) is None
