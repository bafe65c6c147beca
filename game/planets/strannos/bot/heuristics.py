"""The costs of travel, goals and hazards on Strannos."""

from __future__ import annotations

from functools import lru_cache
from math import inf

from msgspec.structs import replace

from game.bot.costs import ACTION, OUT_OF_REACH, UNIT, Costs, Job, parts
from game.bot.heuristics import Heuristics
from game.bot.travel import Routes
from game.framework.box import Box
from game.framework.effects.resources import Gain
from game.framework.phrases import Condition
from game.framework.state import Node, State
from game.planets.strannos.bot.arranging import (
    TOW,
    can_twist,
    docking,
    facing,
    joining,
    lining_up,
    shielding,
)
from game.planets.strannos.rules.arranging import Docked, LinedUp
from game.planets.strannos.rules.burden import Stick
from game.planets.strannos.rules.facing import BehindBarrier, Facing, OpenWay
from game.planets.strannos.rules.leaping import Leap, Sling
from game.planets.strannos.rules.sliding import Swap
from game.planets.strannos.rules.tempests import Tempest, Uncover, Uncovered
from game.planets.strannos.rules.world import StrannosCards, world

_BURDEN = (0.0, 0.3, 0.9, 2.0)
"""A burden's cost by filled slots. Each slot acts at every rest (S13)."""
_MYSTERY = 4 * UNIT
_LEAP = 1.8
_TWIST = 2.8
"""The cost of turning a barrier aside, and then of the step."""
_RIDE = 3.4
"""The cost of moving one's own node beside another, and then of the step."""
_STICKY = 0.4


class StrannosRoutes(Routes):
    """LUNA closes a gap by towing a node, and gets round a barrier by swapping the two nodes."""

    gap = TOW

    @staticmethod
    @lru_cache(maxsize=256)
    def entering(box: Box, card: str | None) -> float:
        entry = parts(box.nodes[card].text.entry if card else ())
        return _STICKY * sum(effect.n for effect in entry if isinstance(effect, Stick))

    @staticmethod
    @lru_cache(maxsize=1024)
    def other_way(box: Box, card: str | None, spaces: int) -> float:
        action = box.nodes[card].text.action if card else None
        ways = [_TWIST if spaces == 1 and can_twist(box) else inf]
        for effect in parts(action.effects if action else ()):
            if isinstance(effect, Leap | Sling) and spaces <= effect.n:
                ways.append(_LEAP)
            elif isinstance(effect, Swap) and spaces <= effect.n + 1:
                ways.append(_RIDE)
        return min(ways)


@lru_cache(maxsize=256)
def _yields_materials(box: Box, card: str) -> bool:
    text = box.nodes[card].text
    return any(
        isinstance(effect, Stick) or (isinstance(effect, Gain) and effect.resource == "materials")
        for effect in parts((*text.entry, *(text.action.effects if text.action else ())))
    )


class StrannosHeuristics(Heuristics):
    routes = StrannosRoutes
    chances = {**Heuristics.chances, "mystery": "uncovers a mystery"}
    automatic = (*Heuristics.automatic, "burden")
    own_triggers = (Tempest,)

    @staticmethod
    def conceal(planet_cards: StrannosCards) -> StrannosCards:
        blank = {name: replace(card, effects=()) for name, card in planet_cards.mysteries.items()}
        return replace(planet_cards, mysteries=blank)

    def detour(self, state: State, seat: int, node_id: int, resource: str) -> float:
        if resource != "materials":
            return 0.0
        trips = self.trips(state, seat)
        by_way_of = [
            trips[node.id] + self.distances(state, node.id)[node_id] + ACTION * (not node.materials)
            for node in state.laid
            if node.materials or (node.card and _yields_materials(state.box, node.card))
        ]
        return min(by_way_of) - trips[node_id] if by_way_of else OUT_OF_REACH

    def arranging(self, state: State, need: Condition, node: Node) -> float | None:
        if isinstance(need, BehindBarrier):
            return shielding(node, need.side)
        if isinstance(need, OpenWay):
            return joining(state.laid, need.node).get(node.id, OUT_OF_REACH)
        return None

    def goal_cost(self, costs: Costs, goal: Condition) -> float | None:
        if isinstance(goal, Docked):
            return docking(costs, goal)
        if isinstance(goal, LinedUp):
            return lining_up(costs, goal)
        if isinstance(goal, Facing):
            return facing(costs, goal)
        if isinstance(goal, Uncovered):
            done, due = goal.progress(costs.state)
            return (due - done) * _MYSTERY + costs.share_out(_mysteries(costs), due - done)
        return super().goal_cost(costs, goal)

    def hazards(self, state: State) -> dict[str, float]:
        burden = sum([_BURDEN[min(slots, 3)] for slots in world(state).burden])
        return {"keeps the burden light for the next rest": burden, **super().hazards(state)}


def _mysteries(costs: Costs) -> list[Job]:
    """Returns the best job for each action of the objective that would uncover a new mystery."""
    known = world(costs.state).mysteries
    return [
        min(costs.ways(action), key=lambda job: job.work + costs.reach(job.node))
        for action in costs.objective_actions()
        if any(isinstance(e, Uncover) and e.mystery not in known for e in action.effects)
    ]
