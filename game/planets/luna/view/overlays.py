"""LUNA's overlays: each energy's charges and links, and reach."""

from __future__ import annotations

from functools import partial
from itertools import count

from game.framework.state import State
from game.framework.words import At
from game.planets.luna.rules.network import network
from game.planets.luna.rules.world import ENERGIES, ENERGY_NAMES, world
from game.planets.luna.view.nexus import ENERGY, ICONS
from game.ui.layout.overlay import Link, Overlay, OverlayMarks, Tag, reach


def _energy(energy: str, state: State, _: At) -> OverlayMarks:
    net, places = network(state), {node.at for node in state.nodes}
    tags: dict[At, tuple[Tag, ...]] = {}
    runs = count(ord("A"))
    for at in sorted(places, key=lambda at: at[::-1]):
        if net.charged(at, energy) and at not in tags:
            run = net.reach([at], energy) & places
            name = chr(next(runs)) if len(run) > 1 else "alone"
            tags |= dict.fromkeys(run, (Tag(name, ENERGY[energy], f"icons/{ICONS[energy]}"),))
    pairs = {(at, hop.to) for at in tags for hop in net.hops(at, energy) if hop.to in tags}
    links = (Link(a, b, ENERGY[energy], energy == "data") for a, b in sorted(pairs) if a < b)
    return OverlayMarks(tags, tuple(links))


def is_playable(state: State) -> bool:
    """Returns whether moves are defined. The sandbox can have a nexus over an empty space."""
    corners = (nexus.under(corner) for nexus in world(state).nexus for corner in range(4))
    return all(map(state.node_at, corners))


def _reach_by_conduit(state: State, pointed: At) -> OverlayMarks:
    return reach(state, pointed) if is_playable(state) else OverlayMarks({})


_LINKS = "Bright nodes are charged. Those with the same letter are linked."
_HOPS = "Each explorer's initial, and the hops that it takes to get there."
OVERLAYS = (
    *(Overlay(ENERGY_NAMES[energy], _LINKS, "L5", partial(_energy, energy)) for energy in ENERGIES),
    Overlay("Reach", _HOPS, "L6", _reach_by_conduit),
)
