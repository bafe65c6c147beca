"""One step from a node: where it can go, why not elsewhere, and what it finds there (F15)."""

from __future__ import annotations

from functools import lru_cache
from typing import ClassVar

from msgspec.structs import replace

from game.engine import Menu, Option, Refusal
from game.framework import events, grid, pieces, refusals
from game.framework.grid import Stops
from game.framework.moving import Reveal
from game.framework.state import Node, Run, State, Step, set_world, world
from game.framework.words import SCARAB, At


class Crossing(Step, frozen=True, kw_only=True, cache_hash=True):
    """A step across an edge. It reveals whatever lies ahead, and only then looks for a barrier."""

    stops: ClassVar[Stops]
    side: int = 0
    has_revealed: bool = False

    def start(self, state: State) -> Node:
        raise NotImplementedError

    def option(self, at: At, onto: str) -> Option:
        raise NotImplementedError

    def arrive(self, run: Run, here: Node, there: Node) -> None:
        raise NotImplementedError

    def turn_back(self, run: Run, there: Node, barrier: Refusal) -> None:
        run.tell(events.BLOCKED, there.piece, **barrier.facts)

    def too_far(self, state: State, there: Node, spaces: int) -> Refusal:
        return refusals.NOT_ONE_STEP(there.piece, node=there, spaces=spaces)

    def list_ways(self, state: State, menu: Menu, explores: bool = True) -> None:
        """Lists this step by each side. If it `explores`, the stack can fill an empty space."""
        here, draws = self.start(state), explores and state.world.stack > 0
        ways = open_ways(state.laid, here, self.stops, draws)
        menu.options.extend(_options(self, here.at, ways))
        if menu.wide:
            for side, at in enumerate(grid.beside(here.at)):
                if not ways[side]:
                    there, gap = state.node_at(at), grid.empty(at, state.box.planet.gap_rule)
                    refusal = grid.barrier(here, there, side, self.stops) if there or draws else gap
                    menu.add(self.option(at, grid.place_piece(state, at)), refusal)
            for at in grid.around(state):
                if grid.distance(at, here.at) > 1:
                    option = self.option(at, grid.place_piece(state, at))
                    menu.add(option, _out_of_step(self, state, here, at))

    def perform(self, run: Run) -> None:
        here = self.start(run.state)
        at = grid.beyond(here.at, self.side)
        if (there := run.state.node_at(at)) is None and not world(run.state).stack:
            # The reveal met an objective, whose reward has moved the piece or the node.
            return
        there = there or _lay_from_stack(run, at)
        if there.card is None:
            run.push(Reveal(there.id), replace(self, has_revealed=True))
        elif refusal := grid.barrier(here, there, self.side, self.stops):
            self.turn_back(run, there, refusal)
        else:
            self.arrive(run, here, there)


@lru_cache(maxsize=256)
def open_ways(nodes: tuple[Node, ...], here: Node, stops: Stops, draws: bool) -> tuple[str, ...]:
    """Returns, for each side, the node or space that a step reaches, or "" if there is none."""
    by_place, ways = {node.at: node for node in nodes}, []
    for side, at in enumerate(grid.beside(here.at)):
        there = by_place.get(at)
        is_open = (there or draws) and not grid.barrier(here, there, side, stops)
        ways.append((there.piece if there else pieces.space(at)) if is_open else "")
    return tuple(ways)


@lru_cache(maxsize=4096)
def _options(step: Crossing, start: At, ways: tuple[str, ...]) -> list[Option]:
    beside = enumerate(grid.beside(start))
    return [replace(step, side=side).option(at, ways[side]) for side, at in beside if ways[side]]


def _out_of_step(step: Crossing, state: State, here: Node, at: At) -> Refusal:
    there, spaces = state.node_at(at), grid.distance(here.at, at)
    rule = state.box.planet.gap_rule
    if there is None:
        return grid.empty(at, rule)
    for side in range(4):
        if grid.beyond(here.at, side, spaces) == at:
            for gap in (grid.beyond(here.at, side, n) for n in range(1, spaces)):
                if state.node_at(gap) is None:
                    space = pieces.space(gap)
                    return refusals.ACROSS_A_GAP(space, rule=rule, here=here, there=there)
    return step.too_far(state, there, spaces)


def _lay_from_stack(run: Run, at: At) -> Node:
    state = run.state
    ship = state.node_named(SCARAB)
    node = Node(len(state.nodes), at, turned=ship.turned if ship else 0)
    run.set(nodes=(*state.nodes, node))
    set_world(run, stack=world(state).stack - 1)
    run.tell(events.NODE_DRAWN, node.piece)
    return node
