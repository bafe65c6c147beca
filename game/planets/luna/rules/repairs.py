"""Repairs (L8), the glitch (L15), and the needs and goals that only LUNA has."""

from __future__ import annotations

from game.engine.templates import as_heading
from game.framework import pieces
from game.framework.conditions.goals import Found, nodes_to_search
from game.framework.conditions.needs import OnNodeThat
from game.framework.effects.distress import GainDistress
from game.framework.phrases import Cause, Effect, Goal, steps, tell
from game.framework.state import Node, Run, State, set_node
from game.framework.window import before_effect
from game.framework.words import SCARAB
from game.planets.luna.rules import messages
from game.planets.luna.rules.network import exposed, network
from game.planets.luna.rules.world import ENERGIES, ENERGY_TERMS, node_cards, repaired, world


def broken(node: Node) -> bool:
    return not repaired(node) and node.card != SCARAB


def repair(run: Run, seat: int) -> None:
    node = run.state.node_of(seat)
    assert node.card is not None
    by = Cause(seat, "L8", as_heading(node.name), node.piece)
    if not broken(node):
        tell(run, by, messages.NOTHING_TO_REPAIR, node.piece, node=node)
        return
    set_node(run, node.id, marker=True)
    tell(run, by, messages.REPAIRED, node.piece, explorer=run.state.explorers[seat], node=node)
    if effects := node_cards(run.state)[node.card].on_repair:
        run.push(before_effect(f"the repair of {node.name}"), *steps(effects, by))


class Repair(Effect, frozen=True):
    """On LUNA this takes the place of gaining a discovery."""

    phrase = "repair the node"
    wording = "{who:repair|repairs} the node"

    def apply(self, run: Run, by: Cause) -> None:
        repair(run, by.seat)


class Glitch(Effect, frozen=True):
    phrase = "glitch"
    wording = "everyone whose energy does not reach their node gains a [distress]"

    def apply(self, run: Run, by: Cause) -> None:
        hit = [explorer for explorer in run.state.crew() if exposed(run.state, explorer.seat)]
        if not hit:
            tell(run, by, messages.ALL_SAFE)
        for explorer in run.state.crew() if hit else ():
            node, energy = (
                run.state.node_of(explorer.seat),
                world(run.state).affinity[explorer.seat],
            )
            event = messages.EXPOSED if explorer in hit else messages.SAFE
            tell(run, by, event, explorer.piece, node.piece, explorer=explorer, energy=energy)
        causes = (Cause(explorer.seat, by.rule, by.name, by.piece) for explorer in hit)
        run.push(*(GainDistress().step(cause) for cause in causes))


class Charged(OnNodeThat, frozen=True):
    phrase = "{energy} charge"
    wording = "a {energy} charge"
    terms = ENERGY_TERMS
    words = {"energy": ENERGIES}
    energy: str

    def suits(self, state: State, node: Node) -> bool:
        return network(state).charged(node.at, self.energy)


class LinkedHere(OnNodeThat, frozen=True):
    phrase = "{energy} link to the Scarab"
    wording = "a {energy} link to the Scarab"
    terms = ENERGY_TERMS
    words = {"energy": ENERGIES}
    energy: str

    def suits(self, state: State, node: Node) -> bool:
        ship = state.node_named(SCARAB)
        return ship is not None and node.at in network(state).linked(ship.at, self.energy)


class RepairedCount(Goal, frozen=True):
    phrase = "repair {n} nodes"
    wording = "repair {n:# node|# nodes}"
    n: int

    def progress(self, state: State) -> tuple[int, int]:
        done = 0
        for node in state.nodes:
            if node.marker:
                done += 1
        return done, self.n

    def pieces(self, state: State) -> list[str]:
        return [node.piece for node in state.nodes if broken(node)]


class RepairedNode(Found, frozen=True):
    phrase = "repair {node}"
    wording = "repair {node}"
    clause = "{node} {no:is|is not} repaired"

    def progress(self, state: State) -> tuple[int, int]:
        node = state.node_named(self.node)
        return node is not None and repaired(node), 1


class Unglitched(Goal, frozen=True):
    phrase = "restore every tile"
    wording = "restore every tile"
    clause = "{no:no|any} tile is glitched"

    def progress(self, state: State) -> tuple[int, int]:
        program = world(state).program
        return [tile.glitched for tile in program].count(False), len(program)

    def pieces(self, state: State) -> list[str]:
        glitched = [tile.piece for tile in world(state).program if tile.glitched]
        return [*glitched, pieces.slot("introspect")]


class Linked(Goal, frozen=True):
    phrase = "link {node} to the Scarab by {energy}"
    wording = "link {node} to the Scarab by {energy}"
    clause = "{energy} {no:links|does not link} {node} to the Scarab"
    terms = ENERGY_TERMS
    words = {"energy": ENERGIES}
    node: str
    energy: str

    def progress(self, state: State) -> tuple[int, int]:
        node, ship = state.node_named(self.node), state.node_named(SCARAB)
        return bool(node and ship and node.at in network(state).linked(ship.at, self.energy)), 1

    def pieces(self, state: State) -> list[str]:
        return nodes_to_search(state, self.node) + nodes_to_search(state, SCARAB)
