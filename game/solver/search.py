"""A breadth-first search, a whole turn at a time, so that the first win has the fewest turns."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress

from game.engine import Action
from game.framework.state import State
from game.solver.stepping import MoreMatters, Stepper, Transition

MOST_POSITIONS = 200_000
_TICK = 100

Tick = Callable[[int], None]
"""A progress callback, given the count of new positions. It can stop a search by raising."""


def ignore_progress(positions: int) -> None:
    """The tick of a search that shows no progress."""


class TooLarge(Exception):
    """The search has reached its limit of positions."""


class BreadthFirst:
    """A search that numbers positions from 0 as it meets them, and keeps the way to each."""

    def __init__(self, stepper: Stepper, tick: Tick, most: int = MOST_POSITIONS) -> None:
        self.stepper, self._tick, self._most = stepper, tick, most
        self.came_from: list[tuple[int, list[Action]]] = []

    def run(self, last_turn: int) -> tuple[int, State] | None:
        """Returns the number and state of the first win, or None. Raises TooLarge."""
        while True:
            self.begin()
            with suppress(MoreMatters):
                return self._run(last_turn)

    def begin(self) -> None:
        self.came_from = [(0, [])]

    def on_edge(self, start: int, state: State, edge: Transition, end: int) -> bool:
        """Is called for each edge that does not lose. Returns whether to stop there."""
        return edge.state.result == "won"

    def line_to(self, position: int) -> list[Action]:
        line: list[Action] = []
        while position:
            position, actions = self.came_from[position]
            line[:0] = actions
        return line

    def _run(self, last_turn: int) -> tuple[int, State] | None:
        start, key = self.stepper.start, self.stepper.reduction.key
        numbers = {key(start): 0}
        by_turn = defaultdict(deque, {start.turn.number: deque([(0, start)])})
        win = None
        while by_turn and (turn := min(by_turn)) <= last_turn:
            number, state = by_turn[turn].popleft()
            for edge in self.stepper.edges(state):
                after = edge.state
                if after.result == "lost" or after.turn.number > last_turn:
                    continue
                end = numbers.setdefault(key(after), len(self.came_from))
                if end == len(self.came_from):
                    self._meet(number, edge)
                    by_turn[after.turn.number].append((end, after))
                if self.on_edge(number, state, edge, end):
                    if after.turn.number == turn:
                        return end, after
                    # This win comes as a later turn begins, so look on for one in this turn.
                    win, last_turn = (end, after), after.turn.number - 1
            if not by_turn[turn]:
                del by_turn[turn]
        return win

    def _meet(self, parent: int, edge: Transition) -> None:
        self.came_from.append((parent, edge.actions))
        if len(self.came_from) % _TICK == 0:
            self._tick(_TICK)
        if len(self.came_from) > self._most:
            raise TooLarge
