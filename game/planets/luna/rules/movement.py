"""Moving along the energy (L6), and affinity (L7)."""

from __future__ import annotations

from functools import lru_cache
from itertools import islice

from msgspec.structs import replace

from game.engine import Menu, Option, Refusal
from game.framework import pieces, verbs
from game.framework.effects.tokens import Spread
from game.framework.in_play import limited
from game.framework.moving import Move, Reveal, entry_effects, take_hop
from game.framework.phrases import Cause, Choice, Effect, tell
from game.framework.state import Node, Run, State, Step, set_world, swapped
from game.framework.words import spot
from game.planets.luna.rules import messages
from game.planets.luna.rules.network import Hop, network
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
    explorer, luna = state.explorers[move.seat], world(state)
    hops = network(state).hops(state.nodes[explorer.node].at, luna.affinity[move.seat])
    if hops:
        menu.options += _hop_options(hops, state.nodes, move)
    if menu.wide:
        ends = [hop.to for hop in hops if hop.conduit not in move.used]
        for node in state.nodes:
            if ends.count(node.at) != 1:
                option = Option(verbs.MOVE(node.at), None, explorer.piece, node.piece)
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
    else:
        why = messages.NOT_ONE_HOP
    return why(here.piece, node.piece, explorer=explorer, energy=energy, here=here, node=node)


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


def far_routes(state: State, move: Move) -> list[tuple[Option, ...]]:
    """For each node beyond one hop, the shortest route through each series of entry effects.

    Those effects may change the network on the way, so a route can still fail.
    """
    start = state.explorers[move.seat]
    found: dict[tuple[int, tuple[int, ...]], tuple[Option, ...]] = {}
    queue: list[tuple[Move, tuple[Option, ...]]] = [(move, ())]
    for so_far, route in islice(queue, _MOST_TRIED):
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
