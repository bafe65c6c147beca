"""What the planner must be told about a planet. All costs are in spaces of the timeline."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from game.framework.phrases import Goal, Need
from game.framework.state import Node, State

if TYPE_CHECKING:
    from game.bot.costs import Costs


class Heuristics:
    asides: tuple[str, ...] = ()
    """Parts of the turn so slight that the search treats them as free actions, by first word."""

    def __init__(self, state: State) -> None:
        """A guide serves one search, from this state."""

    @staticmethod
    def conceal(planet_cards: Any) -> Any:
        """The planet's own cards, less whatever text the players may not read (F20)."""
        return planet_cards

    def distances(self, state: State, start: int) -> Sequence[float]:
        """The usual cost of going from a node to each node, on some later turn."""
        raise NotImplementedError

    def trips(self, state: State, seat: int) -> Sequence[float]:
        """The same for an explorer, who may be about to move over the table as it lies."""
        return self.distances(state, state.explorers[seat].node)

    def luna_trip(self, state: State, node_id: int) -> float:
        """The cost of having LUNA present on a node."""
        raise NotImplementedError

    def detour(self, state: State, seat: int, node_id: int, resource: str) -> float:
        """What it adds to a trip to pick up a resource on the way."""
        return 0.0

    def errands(self, costs: Costs, goal: Goal) -> float | None:
        """The whole cost of an unmet goal, if visiting its pieces is not the way to meet it."""
        return None

    def arranging(self, state: State, need: Need, node: Node) -> float | None:
        """The cost of meeting a need on a node, if the table can be changed to meet it there."""
        return None

    def work(self, costs: Costs, goal: Goal, node: Node) -> float:
        """What is left to do for a goal on one of its nodes, once somebody stands there."""
        return 0.0

    def source(self, state: State, token: str) -> Goal | None:
        """A goal whose meeting puts a token on the table, if the cards tell of one."""
        return None

    def troubles(self, state: State) -> dict[str, float]:
        """The costs to come of the planet's own hazards, each under the words for easing it."""
        raise NotImplementedError
