"""Moving along the energy (L6), and affinity (L7)."""

from __future__ import annotations

from game.engine import Menu, Option, Refusal
from game.framework.moving import Move, Reveal, take_hop
from game.framework.phrases import Cause, Choice, Effect, tell
from game.framework.state import Node, Run, State, Step, set_world, swapped
from game.framework.words import spot
from game.planets.luna.rules.network import Hop, network
from game.planets.luna.rules.world import OTHER, affinity_piece, world


def list_hops(state: State, move: Move, menu: Menu) -> None:
    explorer = state.explorers[move.seat]
    here = state.nodes[explorer.node]
    hops = network(state).hops(here.at, world(state).affinity[move.seat])
    fresh = [hop for hop in hops if hop.conduit not in move.used]
    ends = [hop.to for hop in fresh]
    for hop in fresh:
        node = state.node_at(hop.to)
        assert node is not None
        via = f" via {spot(hop.nexus.at)}" if ends.count(hop.to) > 1 else ""
        step = TakeHop(move, node.id, hop.conduit)
        menu.add(Option(f"move {spot(hop.to)}{via}", step, explorer.piece, node.piece))
    if menu.wide:
        for node in state.nodes:
            if ends.count(node.at) != 1:
                option = Option(f"move {spot(node.at)}", None, explorer.piece, node.piece)
                menu.add(option, _why_not(state, move, node, hops))


def _why_not(state: State, move: Move, node: Node, hops: tuple[Hop, ...]) -> Refusal:
    name, here = state.explorers[move.seat].name, state.node_of(move.seat)
    energy = world(state).affinity[move.seat]
    net = network(state)
    direct = [hop for hop in hops if hop.to == node.at]
    over = tuple(hop.nexus.piece for hop in direct)
    args = (name, energy, OTHER[energy], node.name, here.name)
    if node.id == here.id:
        return Refusal("L6", "{0} is on {3} already", args)
    if sum(hop.conduit not in move.used for hop in direct) > 1:
        ways = " or ".join(f'"via {spot(hop.nexus.at)}"' for hop in direct)
        return Refusal("L6", "two conduits lead to {}: add {}", (node.name, ways), over)
    if direct:
        return Refusal("L6", "{0} has used the conduit to {3} in this move", args, over)
    for end, place in ((here, "{4}"), (node, "{3}")):
        if not net.charged(end.at, energy):
            reaches = "only {2} reaches" if net.charged(end.at, OTHER[energy]) else "none reaches"
            cards = (nexus.piece for nexus in world(state).nexus if nexus.touches(end.at))
            template = f"{{0}} travels by {{1}}, and {reaches} {place}"
            return Refusal("L6", template, args, (affinity_piece(move.seat), *cards))
    if node.at in net.linked(here.at, energy):
        why = "{3} is linked to {4}, but a move goes hop by hop and stops at a face-down node"
    else:
        why = "{0} travels by {1}, and no run of it links {4} to {3}"
    return Refusal("L6", why, args, (here.piece, node.piece))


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
            onward = Move(
                move.seat, move.extra, move.passenger, move.hops, (*move.used, self.conduit)
            )
            take_hop(run, onward, self.node, (), goes_on=not self.revealed)


def _set_affinity(run: Run, by: Cause, energy: str) -> None:
    set_world(run, affinity=swapped(world(run.state).affinity, by.seat, energy))
    explorer = run.state.explorers[by.seat]
    text = f"{explorer.name} now travels by {energy}."
    tell(run, by, "affinity", text, affinity_piece(by.seat), explorer.piece)


class SwapAffinity(Effect, frozen=True):
    phrase = "swap affinity"

    def apply(self, run: Run, by: Cause) -> None:
        _set_affinity(run, by, OTHER[world(run.state).affinity[by.seat]])


class PickAffinity(Choice, frozen=True):
    phrase = "choose an affinity, the energy that you travel by"
    kind = "affinity"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        # The default comes first: the one that they have, unless only the other leads anywhere.
        at, net = state.node_of(by.seat).at, network(state)
        own = world(state).affinity[by.seat]
        for energy in sorted((own, OTHER[own]), key=lambda energy: not net.hops(at, energy)):
            menu.add(Option(f"affinity {energy}", energy, label=energy.title()))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        _set_affinity(run, by, option.value)
