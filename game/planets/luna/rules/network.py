"""What the nexus cards make of the table: charges, links and hops (L3, L5, L14)."""

from __future__ import annotations

from collections.abc import Container
from functools import lru_cache

from msgspec import Struct

from game.framework.state import State
from game.framework.words import At
from game.planets.luna.rules.world import ENERGIES, Luna, Nexus, luna_nexus, world


class Hop(Struct, frozen=True, gc=False, cache_hash=True):
    to: At
    nexus: Nexus
    conduit: tuple[int, int]
    """The nexus and the conduit's place in its diagram, which no turn or flip changes (L6)."""


class Network:
    __slots__ = ("_hops", "_links", "mixed")

    def __init__(self, cards: tuple[Nexus, ...]) -> None:
        self._hops: dict[tuple[At, str], tuple[Hop, ...]] = {}
        self._links: dict[tuple[At, str], frozenset[At]] = {}
        for nexus in cards:
            for key, hops in _hops_over(nexus):
                self._hops[key] = self._hops.get(key, ()) + hops
        data, plasma = ({at for at, each in self._hops if each == energy} for energy in ENERGIES)
        self.mixed = data & plasma
        """The places that have both charges."""

    def charged(self, at: At, energy: str) -> bool:
        return (at, energy) in self._hops

    def hops(self, at: At, energy: str) -> tuple[Hop, ...]:
        return self._hops.get((at, energy), ())

    def reach(
        self, starts: list[At], energy: str, used: Container[object] = (), stops: Container[At] = ()
    ) -> set[At]:
        """Returns the starts and where hops lead, by no `used` conduit and not on past `stops`."""
        found = set(starts)
        frontier = list(starts)
        while frontier:
            for hop in self.hops(frontier.pop(), energy):
                if hop.to not in found and hop.conduit not in used:
                    found.add(hop.to)
                    if hop.to not in stops:
                        frontier.append(hop.to)
        return found

    def linked(self, at: At, energy: str) -> frozenset[At]:
        if (found := self._links.get((at, energy))) is None:
            found = self._links[at, energy] = frozenset(self.reach([at], energy) - {at})
        return found


@lru_cache(maxsize=1024)
def _hops_over(nexus: Nexus) -> list[tuple[tuple[At, str], tuple[Hop, ...]]]:
    found = []
    for index, conduit in enumerate(nexus.conduits()):
        ends = [nexus.under(corner) for corner in conduit.corners]
        for start in ends:
            hops = tuple(Hop(end, nexus, (nexus.id, index)) for end in ends if end != start)
            found.append(((start, conduit.energy), hops))
    return found


network_of = lru_cache(maxsize=4096)(Network)


def network(state: State) -> Network:
    luna: Luna = state.world
    return network_of(luna.nexus)


def hops_for(state: State, seat: int) -> tuple[Hop, ...]:
    """Returns the hops from an explorer's node, by their energy."""
    luna: Luna = state.world
    at = state.nodes[state.explorers[seat].node].at
    return network_of(luna.nexus).hops(at, luna.affinity[seat])


def linked_to_luna(state: State, energy: str) -> set[At]:
    starts = [at for (at, carried), _ in _hops_over(luna_nexus(state)) if carried == energy]
    return network(state).reach(starts, energy)


def exposed(state: State, seat: int) -> bool:
    """Whether a glitch would hit this explorer where they stand (L15)."""
    return not network(state).charged(state.node_of(seat).at, world(state).affinity[seat])
