"""The base game's needs (F5)."""

from __future__ import annotations

from game.framework.effects.science import present
from game.framework.effects.structures import standing
from game.framework.phrases import Need
from game.framework.state import State
from game.framework.words import SCARAB


class Comprehension(Need, frozen=True):
    phrase = "{discipline}"
    discipline: str

    def met(self, state: State, seat: int) -> bool:
        return present(state, state.explorers[seat].node, self.discipline) > 0


class Company(Need, frozen=True):
    phrase = "{n} explorers"
    wording = "{n:explorers} here"
    n: int

    def met(self, state: State, seat: int) -> bool:
        return len(state.on(state.explorers[seat].node)) >= self.n


class Property(Need, frozen=True):
    phrase = "property {property}"
    wording = "a {property} discovery"
    property: str

    def met(self, state: State, seat: int) -> bool:
        anomalies = state.box.anomalies
        held = state.explorers[seat].discoveries
        return any(anomalies[found.anomaly].property == self.property for found in held)


class Somewhere(Need, frozen=True):
    def places(self, state: State) -> list[int]:
        raise NotImplementedError

    def met(self, state: State, seat: int) -> bool:
        return state.explorers[seat].node in self.places(state)


class WithLuna(Somewhere, frozen=True):
    phrase = "LUNA"
    wording = "LUNA present"

    def places(self, state: State) -> list[int]:
        return list(state.box.planet.luna_nodes(state))


class AtNode(Somewhere, frozen=True):
    phrase = "at {node}"
    node: str

    def text(self) -> str:
        return "you aboard" if self.node == SCARAB else f"you at {self.node}"

    def places(self, state: State) -> list[int]:
        return [node.id for node in state.nodes if node.card == self.node]


class AtStructure(Somewhere, frozen=True):
    phrase = "structure {structure}"
    wording = "the {structure} here"
    structure: str

    def places(self, state: State) -> list[int]:
        structure = standing(state, self.structure)
        return [structure.node] if structure and structure.stage != "rising" else []


class AtToken(Somewhere, frozen=True):
    phrase = "token {token}"
    wording = "the {token} here"
    token: str

    def places(self, state: State) -> list[int]:
        return [t.node for t in state.tokens if t.name == self.token and t.node is not None]
