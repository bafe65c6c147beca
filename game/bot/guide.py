"""What the planner must be told about a planet. All costs are in spaces of the timeline."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from game.framework.effect import Goal
from game.framework.state import Node, State

Trips = Sequence[Sequence[float]]
"""The cost of getting somewhere, by seat and then by node."""


class Guide(Protocol):
    def distances(self, state: State, start: int) -> Sequence[float]:
        """The usual cost of going from a node to each node, on some later turn."""

    def trips(self, state: State, seat: int) -> Sequence[float]:
        """The same for an explorer, who may be about to move over the table as it lies."""

    def work(self, state: State, goal: Goal, node: Node, trips: Trips) -> float:
        """What is left to do for a goal on one of its nodes, once somebody stands there."""

    def source(self, state: State, token: str) -> Goal | None:
        """A goal whose meeting puts a token on the table, if the cards tell of one."""

    def trouble(self, state: State) -> float:
        """The cost to come of the planet's own hazards, whatever the objective."""
