"""Where a move of several steps on the grid can end, found by playing each step (F15)."""

from __future__ import annotations

from collections import deque
from itertools import pairwise
from typing import NamedTuple

from game.controller.foresight import Foresight, foresee_step
from game.controller.routes import is_hop
from game.controller.work import finish
from game.engine import Menu, Option
from game.framework import edges, events
from game.framework.edges import Crossed
from game.framework.moving import Move
from game.framework.planet import Route
from game.framework.state import State
from game.framework.walking import Walk
from game.framework.words import At

_MOST_TRIED = 160
_MOST_BRANCHES = 12
_MOST_WAYS = 3
"""The most routes that are offered to one space."""


class _Walked(NamedTuple):
    table: State
    """The state before the route's last step."""
    route: Route
    told: tuple[str, ...]
    """What happens on the way there, besides moving."""


def far_walks(state: State, move: Move) -> list[Route]:
    """For each space beyond one step, the shortest routes on which different things happen."""
    queue = deque(_Walked(state, Route((step,)), ()) for step in _steps(state, move))
    fewest = {state.node_of(move.seat).at: 0} | {trip.route.end: 1 for trip in queue}
    found: dict[At, dict[tuple[str, ...], Route]] = {}
    for _ in range(_MOST_TRIED):
        if not queue:
            break
        table, route, told = queue.popleft()
        seen = finish(foresee_step(table, route.hops[-1].value, _MOST_BRANCHES))
        told = tuple(sorted((*told, *_besides_moving(seen))))
        ways = found.setdefault(route.end, {})
        if told in ways or len(ways) == _MOST_WAYS:
            continue
        ways[told], count = route, len(route.hops) + 1
        for after, step, is_sure in _next_steps(seen, route.hops[-1].value.move):
            onward = Route((*route.hops, step), route.is_sure and is_sure)
            if fewest.setdefault(onward.end, count) == count:
                queue.append(_Walked(after, onward, told))
    return [route for ways in found.values() for route in ways.values() if route.hops[1:]]


def _steps(state: State, move: Move) -> list[Option]:
    move.answers(state, menu := Menu())
    return [option for option in menu.options if is_hop(option.action)]


def _besides_moving(seen: Foresight) -> list[str]:
    moves = (events.MOVED, events.CARRIED)
    return [event.text for event in (*seen.certain, *seen.possible) if event.type not in moves]


def _next_steps(seen: Foresight, move: Move) -> list[tuple[State, Option, bool]]:
    """Returns each step that could come next, with its table and whether it is sure to be open."""
    open_in: dict[str, list[tuple[State, Option]]] = {}
    for end in seen.ends:
        moves = (step for step in reversed(end.agenda) if isinstance(step, Move))
        onward = next((m for m in moves if (m.seat, m.hops) == (move.seat, move.hops + 1)), None)
        for step in _steps(end, onward) if onward else ():
            open_in.setdefault(step.onto, []).append((end, step))
    return [(*ends[0], seen.is_whole and len(ends) == len(seen.ends)) for ends in open_in.values()]


def symbols_on(state: State, seat: int, route: Route) -> list[Crossed]:
    """Returns the edge symbols along a route, as the table lies now."""
    nodes = [state.node_of(seat), *(state.node_at(hop.action.targets[0]) for hop in route.hops)]
    return [
        each
        for (here, there), hop in zip(pairwise(nodes), route.hops, strict=True)
        if here and isinstance(hop.value, Walk)
        for each in edges.crossed(state, seat, here, hop.value.side, there)
    ]
