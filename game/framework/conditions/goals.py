"""The base game's goals (F18)."""

from __future__ import annotations

from game.framework import pieces
from game.framework.effects.structures import standing
from game.framework.phrases import Goal
from game.framework.state import State
from game.framework.words import SCARAB


class CrewAboard(Goal, frozen=True):
    phrase = "crew aboard"
    keywords = "everyone back return home"
    clause = "the whole crew {no:is|is not} aboard"
    wording = "bring the whole crew to the Scarab"

    def progress(self, state: State) -> tuple[int, int]:
        aboard = 0
        for explorer in state.explorers:
            aboard += state.nodes[explorer.node].card == SCARAB
        return aboard, len(state.explorers) + (not state.box.planet.luna_aboard(state))

    def pieces(self, state: State) -> list[str]:
        ship = [node.piece for node in state.laid if node.card == SCARAB]
        luna = [] if state.box.planet.luna_aboard(state) else [pieces.LUNA]
        return ship + [explorer.piece for explorer in state.explorers] + luna


class Revealed(Goal, frozen=True):
    phrase = "reveal {n} nodes"
    clause = "the crew {no:has|does not have} {n:# node|# nodes} revealed"
    wording = "reveal {n:# node|# nodes}"
    n: int

    def progress(self, state: State) -> tuple[int, int]:
        return sum(node.card not in (None, SCARAB) for node in state.laid), self.n

    def pieces(self, state: State) -> list[str]:
        return [node.piece for node in state.laid if node.card is None]


class Found(Goal, frozen=True):
    phrase = "find {node}"
    wording = "find {node}"
    clause = "{node} {no:is|is not} face up"
    node: str

    def progress(self, state: State) -> tuple[int, int]:
        return state.node_named(self.node) is not None, 1

    def pieces(self, state: State) -> list[str]:
        return nodes_to_search(state, self.node)


def nodes_to_search(state: State, card: str) -> list[str]:
    """Returns the node with this card or, until that is revealed, every face-down node."""
    node = state.node_named(card)
    return [node.piece] if node else [node.piece for node in state.laid if node.card is None]


class Stocked(Goal, frozen=True):
    phrase = "stock {n} {resource}"
    clause = "the stock {no:has|does not have} {amount}"
    wording = "stock {amount}"
    n: int
    resource: str

    def progress(self, state: State) -> tuple[int, int]:
        return getattr(state, self.resource), self.n

    def pieces(self, state: State) -> list[str]:
        return [pieces.stock(self.resource)]


class Built(Goal, frozen=True):
    phrase = "build the {structure}"
    wording = "build the {structure}"
    clause = "the {structure} {no:is|is not} built"
    structure: str

    def progress(self, state: State) -> tuple[int, int]:
        structure = standing(state, self.structure) if state.structures else None
        return structure is not None and structure.stage != "rising", 1

    def pieces(self, state: State) -> list[str]:
        nodes = state.box.nodes
        return [node.piece for node in state.laid if node.card and nodes[node.card].build_site]


class TokenGoal(Goal, frozen=True):
    token: str

    def pieces(self, state: State) -> list[str]:
        return [pieces.token(token.id) for token in state.tokens if token.name == self.token]


class Delivered(TokenGoal, frozen=True):
    phrase = "bring {n} {token} to {node}"
    wording = "bring {n:the|#} {token}{n:| tokens} to {node}"
    n: int
    node: str

    def progress(self, state: State) -> tuple[int, int]:
        done = 0
        for token in state.tokens:
            if token.name == self.token:
                at = token.node if token.holder is None else state.explorers[token.holder].node
                done += at is not None and state.nodes[at].card == self.node
        return done, self.n

    def pieces(self, state: State) -> list[str]:
        return super().pieces(state) + nodes_to_search(state, self.node)


class Cleared(TokenGoal, frozen=True):
    phrase = "clear all {n} {token}"
    wording = "clear {n:the|all #} {token} {n:token|tokens}"
    n: int

    def progress(self, state: State) -> tuple[int, int]:
        return self.n - [token.name for token in state.tokens].count(self.token), self.n


class Holding(Goal, frozen=True):
    phrase = "hold {n} discoveries"
    wording = "hold {n:a discovery|# discoveries}"
    clause = "the crew {no:has|does not have} {n} or more discoveries"
    n: int

    def progress(self, state: State) -> tuple[int, int]:
        held = 0
        for explorer in state.explorers:
            held += len(explorer.discoveries)
        return held, self.n

    def pieces(self, state: State) -> list[str]:
        cards = [pieces.card(opportunity.card) for opportunity in state.opportunities]
        return cards or [pieces.slot("investigate")]
