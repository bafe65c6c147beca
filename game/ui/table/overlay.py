"""What each overlay says about a state. It asks the rules, and sees only what players see."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from game.engine import Menu
from game.framework import grid
from game.framework.limits import limited
from game.framework.moving import Move
from game.framework.state import State
from game.framework.words import At
from game.planets.luna.rules.network import network
from game.planets.luna.rules.world import ENERGIES, world
from game.planets.luna.view.nexus import ICONS
from game.ui.kit.palette import ENERGY, GOLD, INK, MUTED, NIGHT, SEATS, Colour
from game.ui.table.views import VIEWS


class Tag(NamedTuple):
    """Its words or its picture carry the meaning, so that the colour need not."""

    words: str
    colour: Colour
    picture: str = ""
    ground: Colour = NIGHT


class Link(NamedTuple):
    start: At
    end: At
    energy: str


class OverlayMarks(NamedTuple):
    tags: dict[At, tuple[Tag, ...]]
    """A node that is not among them is dimmed."""
    links: tuple[Link, ...] = ()


class Overlay(NamedTuple):
    name: str
    legend: str
    rule: str
    make: Callable[[State, At], OverlayMarks]
    """From the state, and the space that is pointed at."""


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
    return OverlayMarks(tags, tuple(Link(a, b, energy) for a, b in sorted(pairs) if a < b))


def hops_to(state: State, seat: int) -> dict[At, int]:
    """The fewest hops to each space that the move under way, or else a new one, can reach."""
    under_way = (step for step in state.agenda if isinstance(step, Move) and step.seat == seat)
    move, first = next(under_way, Move(seat)), Menu()
    move.answers(state, first)
    routes = [(1, option) for option in first.options]
    if routes and not limited(state, seat, "one hop"):
        routes += [(len(r), r[-1]) for r in VIEWS[state.box.planet.name].routes(state, move)]
    spaces = {grid.place_piece(state, at): at for at in grid.around(state)}
    routes.sort(key=lambda route: -route[0])
    return {spaces[option.onto]: hops for hops, option in routes if option.onto}


def _reach(state: State, _: At) -> OverlayMarks:
    tags: dict[At, tuple[Tag, ...]] = {state.nodes[e.node].at: () for e in state.explorers}
    for explorer in state.explorers:
        seat, initial = explorer.seat, explorer.name[:1].upper()
        for at, hops in hops_to(state, seat).items():
            tag = Tag(f"{initial}{hops}", SEATS[seat], f"pieces/explorer-{seat}")
            tags[at] = (*tags.get(at, ()), tag)
    return OverlayMarks(tags)


def _reach_by_conduit(state: State, pointed: At) -> OverlayMarks:
    """The sandbox can leave a nexus over an empty space, and the rules know no move there."""
    corners = (nexus.under(corner) for nexus in world(state).nexus for corner in range(4))
    return _reach(state, pointed) if all(map(state.node_at, corners)) else OverlayMarks({})


def _distance(state: State, origin: At) -> OverlayMarks:
    xs, ys = zip(*(node.at for node in state.nodes), strict=True)
    spaces = ((x, y) for x in range(min(xs), max(xs) + 1) for y in range(min(ys), max(ys) + 1))
    tags: dict[At, tuple[Tag, ...]] = {
        at: (Tag(str(grid.distance(origin, at)), INK if state.node_at(at) else MUTED),)
        for at in spaces
    }
    return OverlayMarks({**tags, origin: (Tag("From here", NIGHT, ground=GOLD),)})


def _polarity(state: State, _: At) -> OverlayMarks:
    signs = {"+": Tag("+ Positive", NIGHT, ground=INK), "-": Tag("− Negative", INK)}
    return OverlayMarks({node.at: (signs[node.polarity],) for node in state.nodes if node.polarity})


SURVEYS: dict[str, tuple[Overlay, ...]] = {
    "luna": (
        *(
            Overlay(
                energy.title(),
                "Bright nodes are charged. Those with the same letter are linked.",
                "L5",
                partial(_energy, energy),
            )
            for energy in ENERGIES
        ),
        Overlay(
            "Reach",
            "Each explorer's initial, and the hops that it takes to get there.",
            "L6",
            _reach_by_conduit,
        ),
    ),
    "strannos": (
        Overlay("Reach", "The initials of those who are one step away.", "F15", _reach),
        Overlay("Distance", "In spaces. Point at a node to count from it.", "S3", _distance),
        Overlay("Polarity", "A dim node has none, or is face down.", "S9", _polarity),
    ),
}
