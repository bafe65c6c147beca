"""What a card can ask about the network as a whole (L3, L5)."""

from __future__ import annotations

from game.framework.phrases import Amount, Cause, Need, Nodes
from game.framework.state import Node, State
from game.framework.words import SCARAB
from game.planets.luna.rules.network import network
from game.planets.luna.rules.world import ENERGIES, ENERGY_TERMS


class LinkedNodes(Nodes, frozen=True):
    phrase = "every node linked by {energy}"
    wording = "every node with a {energy} link to the Scarab"
    terms = ENERGY_TERMS
    words = {"energy": ENERGIES}
    energy: str

    def members(self, state: State, by: Cause) -> list[Node]:
        ship = state.node_named(SCARAB)
        linked = network(state).linked(ship.at, self.energy) if ship else frozenset()
        return [node for node in state.laid if node.at in linked]


class MixedNodes(Amount, frozen=True):
    phrase = "mixed nodes"
    wording = "the number of nodes with both charges"
    each = "node with both charges"
    none = "no node has both charges"

    def value(self, state: State, seat: int) -> int:
        return len(network(state).mixed)

    def pieces(self, state: State) -> list[str]:
        return [node.piece for node in state.laid if node.at in network(state).mixed]


class SingleCharges(Need, frozen=True):
    phrase = "single charges"
    wording = "only one charge on each node"
    clause = "{no:no|some} node has both charges"

    def met(self, state: State, seat: int) -> bool:
        return not network(state).mixed

    def pieces(self, state: State) -> list[str]:
        return MixedNodes().pieces(state)
