"""Every position of a game, and what each way to a goal must do.

A deed is an event that changes the pieces, so idle cubes and the order of a turn leave no trace.
A goal has one way if some line to it does only the deeds that every line to it does.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Iterable
from functools import reduce
from operator import and_
from typing import NamedTuple

from game.engine import Action
from game.framework.state import Event, State
from game.solver.search import BreadthFirst
from game.solver.stepping import Transition

_MOST_REPEATS = 8


class Way(NamedTuple):
    """The line to a goal that has the fewest deeds."""

    deeds: tuple[Event, ...]
    moves: tuple[Event, ...]
    """The first deed of each choice on the line that has any."""
    turns: int
    """The fewest turns that any line to the goal takes."""
    is_only: bool
    """Whether every line to the goal does all of these deeds."""


class _Link(NamedTuple):
    start: int
    end: int
    actions: list[Action]
    deeds: list[Event]
    lowest_bits: list[int]


class Survey(BreadthFirst):
    """A search that goes on past every win, and keeps what it meets.

    A bag of deeds is an int with a few bits for each deed, filled from the lowest. So `&` gives
    what two bags have in common.
    """

    def begin(self) -> None:
        super().begin()
        self.states = [self.stepper.start]
        self._links: list[list[_Link]] = [[]]
        self._bits: dict[Hashable, int] = {}

    def on_edge(self, start: int, state: State, edge: Transition, end: int) -> bool:
        if end == len(self.states):
            self.states.append(edge.state)
            self._links.append([])
        # Two answers that come to the same, as turning a symmetrical card can, are one deed.
        if all(link.end != end for link in self._links[start]):
            deeds = self._deeds(state, edge)
            bits = [self._lowest_bit(deed) for deed in deeds]
            self._links[start].append(_Link(start, end, edge.actions, deeds, bits))
        return False

    def _deeds(self, state: State, edge: Transition) -> list[Event]:
        table, deeds = self.stepper.reduction.table, []
        before = table(state)
        if table(edge.state) != before:
            for event in edge.events:
                if (after := table(event.state)) != before:
                    deeds.append(event)
                    before = after
        return deeds

    def _lowest_bit(self, deed: Event) -> int:
        words = (fact for fact in deed.facts.values() if isinstance(fact, str))
        name = (deed.type, frozenset(deed.pieces), *words)
        return self._bits.setdefault(name, 1 << _MOST_REPEATS * len(self._bits))

    def complete(self) -> None:
        """Finds the deeds that all lines to each position share. Raises TooLarge."""
        self.run(self.stepper.start.box.turns)
        self._shared = {0: 0}
        self._fewest: dict[int, tuple[int, int, _Link | None]] = {0: (0, 0, None)}
        waiting = deque([0])
        while waiting:
            start = waiting.popleft()
            waiting += (link.end for link in self._links[start] if self._improves(link))

    def _improves(self, link: _Link) -> bool:
        bag, (deeds, actions, _) = self._shared[link.start], self._fewest[link.start]
        for lowest in link.lowest_bits:
            bag |= (bag << 1 | lowest) & lowest * (2**_MOST_REPEATS - 1)
        known = self._shared.get(link.end)
        self._shared[link.end] = bag if known is None else bag & known
        length = (deeds + len(link.deeds), actions + len(link.actions))
        if is_shorter := known is None or length < self._fewest[link.end][:2]:
            self._fewest[link.end] = (*length, link)
        return is_shorter or self._shared[link.end] != known

    def wins(self) -> list[int]:
        return [number for number, state in enumerate(self.states) if state.result == "won"]

    def way_to(self, positions: Iterable[int]) -> Way:
        """Returns the way to the nearest of these positions. There must be at least one."""
        ends = list(positions)
        shared = reduce(and_, (self._shared[end] for end in ends))
        links: list[_Link] = []
        link = min((self._fewest[end] for end in ends), key=lambda line: line[:2])[2]
        while link:
            links.insert(0, link)
            link = self._fewest[link.start][2]
        deeds = tuple(deed for link in links for deed in link.deeds)
        turns = min(self.states[end].turn.number for end in ends)
        moves = tuple(link.deeds[0] for link in links if link.deeds)
        return Way(deeds, moves, turns, len(deeds) == shared.bit_count())
