"""The base game's needs (F5) and goals (F18)."""

from __future__ import annotations

from game.framework import pieces
from game.framework.effect import Goal, Need
from game.framework.science import present
from game.framework.state import State
from game.framework.structures import standing
from game.framework.words import SCARAB, amount


def the(card: str) -> str:
    return "the Scarab" if card == SCARAB else card


class Comprehension(Need, frozen=True):
    phrase = "{discipline}"
    discipline: str

    def met(self, state: State, seat: int) -> bool:
        return present(state, state.explorers[seat].node, self.discipline) > 0


class Company(Need, frozen=True):
    phrase = "{n} explorers"
    n: int

    def text(self) -> str:
        return f"{amount(self.n, 'explorers')} here"

    def met(self, state: State, seat: int) -> bool:
        return len(state.on(state.explorers[seat].node)) >= self.n


class Property(Need, frozen=True):
    phrase = "property {property}"
    property: str

    def text(self) -> str:
        return f"a {self.property} discovery"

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

    def text(self) -> str:
        return "LUNA present"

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
    structure: str

    def text(self) -> str:
        return f"the {self.structure} here"

    def places(self, state: State) -> list[int]:
        structure = standing(state, self.structure)
        return [structure.node] if structure and structure.stage != "rising" else []


class AtToken(Somewhere, frozen=True):
    phrase = "token {token}"
    token: str

    def text(self) -> str:
        return f"the {self.token} here"

    def places(self, state: State) -> list[int]:
        return [t.node for t in state.tokens if t.name == self.token and t.node is not None]


class CrewAboard(Goal, frozen=True):
    phrase = "crew aboard"

    def text(self) -> str:
        return "bring the whole crew to the Scarab"

    def progress(self, state: State) -> tuple[int, int]:
        aboard = sum(state.nodes[explorer.node].card == SCARAB for explorer in state.explorers)
        return aboard, len(state.explorers) + (not state.box.planet.luna_aboard(state))

    def pieces(self, state: State) -> list[str]:
        ship = [node.piece for node in state.nodes if node.card == SCARAB]
        luna = [] if state.box.planet.luna_aboard(state) else [pieces.LUNA]
        return ship + [explorer.piece for explorer in state.explorers] + luna


class Revealed(Goal, frozen=True):
    phrase = "reveal {n} nodes"
    n: int

    def text(self) -> str:
        return f"reveal {amount(self.n, 'nodes')}"

    def progress(self, state: State) -> tuple[int, int]:
        return sum(node.card not in (None, SCARAB) for node in state.nodes), self.n

    def pieces(self, state: State) -> list[str]:
        return [node.piece for node in state.nodes if node.card is None]


class Found(Goal, frozen=True):
    phrase = "find {node}"
    node: str

    def progress(self, state: State) -> tuple[int, int]:
        return state.node_named(self.node) is not None, 1

    def pieces(self, state: State) -> list[str]:
        return sought(state, self.node)


def sought(state: State, card: str) -> list[str]:
    """A named node; until it is revealed, every node that it could be."""
    node = state.node_named(card)
    return [node.piece] if node else [node.piece for node in state.nodes if node.card is None]


class Stocked(Goal, frozen=True):
    phrase = "stock {n} {resource}"
    n: int
    resource: str

    def text(self) -> str:
        return f"stock {amount(self.n, self.resource)}"

    def progress(self, state: State) -> tuple[int, int]:
        return state.stocked(self.resource), self.n

    def pieces(self, state: State) -> list[str]:
        return [pieces.stock(self.resource)]


class Built(Goal, frozen=True):
    phrase = "build the {structure}"
    structure: str

    def progress(self, state: State) -> tuple[int, int]:
        structure = standing(state, self.structure)
        return structure is not None and structure.stage != "rising", 1

    def pieces(self, state: State) -> list[str]:
        nodes = state.box.nodes
        return [node.piece for node in state.nodes if node.card and nodes[node.card].build_site]


class TokenGoal(Goal, frozen=True):
    token: str

    def pieces(self, state: State) -> list[str]:
        return [pieces.token(token.id) for token in state.tokens if token.name == self.token]


class Delivered(TokenGoal, frozen=True):
    phrase = "bring {n} {token} to {node}"
    n: int
    node: str

    def text(self) -> str:
        return f"bring {'the' if self.n == 1 else self.n} {self.token} to {the(self.node)}"

    def progress(self, state: State) -> tuple[int, int]:
        places = [
            token.node if token.holder is None else state.explorers[token.holder].node
            for token in state.tokens
            if token.name == self.token
        ]
        return sum(at is not None and state.nodes[at].card == self.node for at in places), self.n

    def pieces(self, state: State) -> list[str]:
        return super().pieces(state) + sought(state, self.node)


class Cleared(TokenGoal, frozen=True):
    phrase = "clear all {n} {token}"
    n: int

    def progress(self, state: State) -> tuple[int, int]:
        return self.n - sum(token.name == self.token for token in state.tokens), self.n
