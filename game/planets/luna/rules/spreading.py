"""Tokens that travel along one energy."""

from __future__ import annotations

from game.framework.effects.tokens import Spread
from game.framework.state import Node, State
from game.planets.luna.rules.network import network
from game.planets.luna.rules.world import ENERGIES


class SpreadBy(Spread, frozen=True):
    phrase = "spread the {token} by {energy}"
    wording = "each {token} spreads one hop by {energy}"
    words = {"energy": ENERGIES}
    energy: str

    def beside(self, state: State, node: Node) -> list[Node]:
        ends = {hop.to for hop in network(state).hops(node.at, self.energy)}
        return [other for other in state.nodes if other.at in ends]
