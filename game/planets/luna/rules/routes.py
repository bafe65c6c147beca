"""The ways to a far node, as the network lies now (L6)."""

from __future__ import annotations

from collections import deque

from msgspec.structs import replace

from game.engine import Menu, Option
from game.framework.moving import Move, entry_effects
from game.framework.state import State, swapped
from game.planets.luna.rules.movement import TakeHop, list_hops

_MOST_TRIED = 400


def far_routes(state: State, move: Move) -> list[tuple[Option, ...]]:
    """For each node beyond one hop, the shortest route through each series of entry effects.

    Those effects may change the network on the way, so a route can still fail.
    """
    start = state.explorers[move.seat]
    found: dict[tuple[int, tuple[int, ...]], tuple[Option, ...]] = {}
    queue: deque[tuple[Move, tuple[Option, ...]]] = deque([(move, ())])
    for _ in range(_MOST_TRIED):
        if not queue:
            break
        so_far, route = queue.popleft()
        visited = [start.node, *(hop.value.node for hop in route)]
        standing = replace(start, node=visited[-1])
        moved = replace(state, explorers=swapped(state.explorers, move.seat, standing))
        list_hops(moved, so_far, hops := Menu())
        entered = tuple(node for node in visited[1:] if entry_effects(state, node))
        for option in hops.options:
            hop: TakeHop = option.value
            if hop.node not in visited:
                found.setdefault((hop.node, entered), (*route, option))
                if state.nodes[hop.node].card is not None:
                    onward = replace(so_far, used=(*so_far.used, hop.conduit))
                    queue.append((onward, (*route, option)))
    near = {node for (node, _), route in found.items() if len(route) == 1}
    return [route for (node, _), route in found.items() if node not in near]
