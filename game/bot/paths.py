"""The cheapest ways across a table of nodes."""

from __future__ import annotations

from collections.abc import Callable, Sequence


def shortest(start: int, hops: Callable[[int], Sequence[float]]) -> Sequence[float]:
    """Dijkstra's algorithm. `hops` gives the cost of one hop from a node to each node."""
    costs = list(hops(start))
    costs[start] = 0.0
    waiting = [node for node in range(len(costs)) if node != start]
    while waiting:
        nearest = min(waiting, key=costs.__getitem__)
        waiting.remove(nearest)
        so_far, onward = costs[nearest], hops(nearest)
        for node in waiting:
            if so_far + onward[node] < costs[node]:
                costs[node] = so_far + onward[node]
    return costs
