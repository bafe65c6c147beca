"""Moving along the energy (L6), and affinity (L7)."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from game.engine import Menu, Option, Refusal
from game.framework import pieces, verbs
from game.framework.effects.tokens import Spread
from game.framework.in_play import limited
from game.framework.moving import Move, Reveal, entry_effects, take_hop
from game.framework.phrases import Cause, Choice, Effect, tell
from game.framework.planet import Entering, Route
from game.framework.state import Node, Run, State, Step, set_world, swapped
from game.framework.words import At, spot
from game.planets.luna.rules import messages
from game.planets.luna.rules.network import Hop, hops_for, network
from game.planets.luna.rules.verbs import PICK_AFFINITY
from game.planets.luna.rules.world import (
    ENERGIES,
    ENERGY_NAMES,
    ENERGY_TERMS,
    OTHER,
    affinity_piece,
    world,
)

_MOST_TRIED = 400


def list_hops(state: State, move: Move, menu: Menu) -> None:
    hops = hops_for(state, move.seat)
    if hops:
        menu.options.extend(_hop_options(hops, state.nodes, move))
    if menu.wide:
        ends = [hop.to for hop in hops if hop.conduit not in move.used]
        for node in state.nodes:
            if ends.count(node.at) != 1:
                option = Option(verbs.MOVE(node.at), None, pieces.explorer(move.seat), node.piece)
                menu.add(option, _why_not(state, move, node, hops))


@lru_cache(maxsize=1024)
def _hop_options(hops: tuple[Hop, ...], nodes: tuple[Node, ...], move: Move) -> list[Option]:
    fresh = [hop for hop in hops if hop.conduit not in move.used]
    ends, options = [hop.to for hop in fresh], []
    for hop in fresh:
        node = next(node for node in nodes if node.at == hop.to)
        action, label = verbs.MOVE(hop.to), ""
        if ends.count(hop.to) > 1:
            action, label = verbs.MOVE_VIA(hop.to, hop.nexus.at), f"Over {hop.nexus.name}"
        step = TakeHop(move, node.id, hop.conduit)
        options.append(Option(action, step, pieces.explorer(move.seat), node.piece, label=label))
    return options


def _why_not(state: State, move: Move, node: Node, hops: tuple[Hop, ...]) -> Refusal:
    explorer, here = state.explorers[move.seat], state.node_of(move.seat)
    energy, net = world(state).affinity[move.seat], network(state)
    direct = [hop for hop in hops if hop.to == node.at]
    over = [hop.nexus.piece for hop in direct]
    if node.id == here.id:
        return messages.ALREADY_THERE(explorer=explorer, node=node)
    if sum(hop.conduit not in move.used for hop in direct) > 1:
        ways = " or ".join(f'"via {spot(hop.nexus.at)}"' for hop in direct)
        return messages.TWO_CONDUITS(*over, node=node, ways=ways)
    if direct:
        return messages.CONDUIT_USED(*over, explorer=explorer, node=node)
    for end in (here, node):
        if not net.charged(end.at, energy):
            other = OTHER[energy]
            why = messages.OTHER_ENERGY if net.charged(end.at, other) else messages.NO_ENERGY
            why = messages.STRANDED if end is here else why
            cards = (nexus.piece for nexus in world(state).nexus if nexus.touches(end.at))
            blamed = (affinity_piece(move.seat), *cards)
            return why(*blamed, explorer=explorer, energy=energy, other=other, node=end)
    face_down = [each.at for each in state.nodes if each.card is None]
    if node.at not in net.linked(here.at, energy):
        why = messages.NOT_LINKED
    elif refusal := limited(state, move.seat, "one hop"):
        return refusal
    elif node.at not in net.reach([here.at], energy, (), face_down):
        why = messages.FACE_DOWN_BETWEEN
    elif node.at not in net.reach([here.at], energy, move.used, face_down):
        why = messages.CONDUITS_USED
    elif node.at not in net.reach([here.at], energy, move.used, _with_entry_effects(state)):
        why = messages.ENTRY_BETWEEN
    else:
        why = messages.NOT_ONE_HOP
    return why(here.piece, node.piece, explorer=explorer, energy=energy, here=here, node=node)


def _with_entry_effects(state: State) -> list[At]:
    return [node.at for node in state.laid if entry_effects(state, node.id)]


class TakeHop(Step, frozen=True):
    move: Move
    node: int
    conduit: tuple[int, int]
    revealed: bool = False

    def perform(self, run: Run) -> None:
        move = self.move
        if run.state.nodes[self.node].card is None:
            run.push(Reveal(self.node), TakeHop(move, self.node, self.conduit, revealed=True))
        else:
            onward = replace(move, used=(*move.used, self.conduit))
            take_hop(run, onward, self.node, (), goes_on=not self.revealed)


def _set_affinity(run: Run, by: Cause, energy: str) -> None:
    set_world(run, affinity=swapped(world(run.state).affinity, by.seat, energy))
    explorer = run.state.explorers[by.seat]
    changed = (affinity_piece(by.seat), explorer.piece)
    tell(run, by, messages.AFFINITY_SET, *changed, explorer=explorer, energy=energy)


class SwapAffinity(Effect, frozen=True):
    phrase = "swap affinity"
    keywords = "energy"
    wording = "{who:swap|swaps} affinity"

    def apply(self, run: Run, by: Cause) -> None:
        _set_affinity(run, by, OTHER[world(run.state).affinity[by.seat]])


class PickAffinity(Choice, frozen=True):
    wording = "choose an affinity, the energy that you travel by"
    kind = "affinity"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        # The default comes first. It is their own energy, unless only the other allows a move.
        at, net = state.node_of(by.seat).at, network(state)
        own = world(state).affinity[by.seat]
        for energy in sorted((own, OTHER[own]), key=lambda energy: not net.hops(at, energy)):
            menu.add(Option(PICK_AFFINITY(energy), energy, label=ENERGY_NAMES[energy]))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        _set_affinity(run, by, option.value)


class SpreadBy(Spread, frozen=True):
    phrase = "spread the {token} by {energy}"
    wording = "each {token} spreads one hop by {energy}"
    words = {"energy": ENERGIES}
    terms = ENERGY_TERMS
    energy: str

    def beside(self, state: State, node: Node) -> list[Node]:
        ends = {hop.to for hop in network(state).hops(node.at, self.energy)}
        return [other for other in state.nodes if other.at in ends]


class _Trip(NamedTuple):
    """A move that has got some way."""

    table: State
    """The state after the last entry effect."""
    move: Move
    route: Route
    entered: tuple[int, ...]
    """The nodes passed that have entry effects."""
    passed: tuple[int, ...]
    """The nodes passed since the ways last changed. To go back to one would gain nothing."""


def far_routes(state: State, move: Move, enter: Entering) -> list[Route]:
    """For each node beyond one hop, the shortest route through each series of entry effects.

    Each hop follows the network and the affinity that those effects leave (L6).
    """
    start = state.explorers[move.seat].node
    found: dict[tuple[int, tuple[int, ...]], Route] = {}
    queue = [_Trip(state, move, Route(()), (), (start,))]
    for trip in islice(queue, _MOST_TRIED):
        here = trip.route.hops[-1].value.node if trip.route.hops else start
        standing = _standing(trip.table, move, here)
        for onward in _past_entry(trip._replace(table=standing), here, enter):
            list_hops(onward.table, trip.move, hops := Menu())
            for option in hops.options:
                hop: TakeHop = option.value
                if hop.node in onward.passed:
                    continue
                route = onward.route._replace(hops=(*trip.route.hops, option))
                found.setdefault((hop.node, onward.entered), route)
                if state.nodes[hop.node].card is not None:
                    used = replace(trip.move, used=(*trip.move.used, hop.conduit))
                    passed = (*onward.passed, hop.node)
                    queue.append(onward._replace(move=used, route=route, passed=passed))
    return _worth_offering(start, found.values())


def _standing(state: State, move: Move, node: int) -> State:
    explorers = state.explorers
    for seat in move.seats():
        explorers = swapped(explorers, seat, replace(explorers[seat], node=node))
    return replace(state, explorers=explorers)


def _past_entry(trip: _Trip, here: int, enter: Entering) -> list[_Trip]:
    """Returns a trip for each network and affinity that entering its last node can leave."""
    if not (trip.route.hops and entry_effects(trip.table, here)):
        return [trip]

    def ways(state: State) -> object:
        return world(state).nexus, world(state).affinity[trip.move.seat]

    ends, is_sure = enter(trip.table, here)
    tables, found = {ways(end): end for end in ends}, []
    for each in sorted(tables, key=lambda each: each != ways(trip.table)):
        is_same = each == ways(trip.table)
        is_certain = trip.route.is_sure and is_sure and (is_same or len(tables) == 1)
        route, passed = Route(trip.route.hops, is_certain), trip.passed if is_same else ()
        found.append(_Trip(tables[each], trip.move, route, (*trip.entered, here), passed))
    return found


def _worth_offering(start: int, routes: Iterable[Route]) -> list[Route]:
    """Drops the routes to a node one hop away. One that loops or may fail is a last resort."""
    by_end: dict[int, list[tuple[bool, bool, Route]]] = {}
    for route in routes:
        nodes = [start, *(hop.value.node for hop in route.hops)]
        loops = len(set(nodes)) < len(nodes)
        by_end.setdefault(nodes[-1], []).append((not route.is_sure, loops, route))
    found = []
    for end, ways in by_end.items():
        if end != start and all(route.hops[1:] for *_, route in ways):
            plain = [route for may_fail, loops, route in ways if not (may_fail or loops)]
            found += plain or [min(ways, key=lambda way: way[:2])[2]]
    return found
