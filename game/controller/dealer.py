"""Holds all that is secret: the seed, and the cards of face-down nodes (F20)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Any, TypeVar, cast

from game import engine
from game.content.layout import face_of
from game.content.level import Level
from game.framework.cards import Face
from game.framework.decks import DIE, after_drawing, could_be_top
from game.framework.moving import Reveal
from game.framework.state import Chance, State
from game.framework.words import PLAIN

T = TypeVar("T")
PUZZLE_SEED = 0
"""Every puzzle's seed, so that what its file leaves to chance is the same for everyone (F30)."""


class SeededDealer(engine.Dealer[State]):
    """Every outcome is a function of the seed, the stream and the count, so undo cannot reroll."""

    def __init__(self, level: Level, seed: int) -> None:
        self._seed = PUZZLE_SEED if level.is_puzzle else seed
        self._script = level.script
        self._faces = self._lay_face_down(level)

    def deal(self, state: State, chance: Chance, count: int) -> Any:
        if isinstance(chance, Reveal):
            return self.face(state, chance.node)
        return self._outcome(chance.stream(), chance.outcomes(state), count)

    def next_rolls(self, state: State, most: int) -> list[int]:
        first = state.dealt.get(DIE, 0)
        return [self._outcome(DIE, state.box.numbers.die, first + n) for n in range(most)]

    def next_cards(self, state: State, name: str, most: int) -> list[str]:
        """Returns up to `most` of the next cards of a deck, stopping short of a reshuffle."""
        deck, first, cards = state.decks[name], state.dealt.get(name, 0), []
        for count in range(first, first + min(most, len(deck))):
            cards.append(self._outcome(name, could_be_top(deck), count))
            deck = after_drawing(deck, cards[-1])
        return cards

    def _outcome(self, stream: str, outcomes: Sequence[T], count: int) -> T:
        scripted = self._script.get(stream, ())
        if count < len(scripted) and scripted[count] in outcomes:
            return cast("T", scripted[count])
        return outcomes[self._number(stream, count) % len(outcomes)]

    def face(self, state: State, node: int) -> Face:
        """Returns what a node shows when it is turned up."""
        chosen = {laid.node: laid.card for laid in state.laid_by_hand}
        if node in chosen:
            return face_of(state.box, chosen[node])
        face = self._faces[node - sum(n.is_extra and n.node < node for n in state.laid_by_hand)]
        # There is one of each card, and the players have already taken this one from the box.
        is_taken = face.card != PLAIN and face.card in chosen.values()
        return face_of(state.box, PLAIN) if is_taken else face

    def cards_to_come(self, state: State) -> dict[int, str]:
        """Returns the card of each face-down node and each node in the stack, by node id."""
        extra = sum(laid.is_extra for laid in state.laid_by_hand)
        stack = range(len(state.nodes), len(self._faces) + extra)
        face_down = [node.id for node in state.laid if node.card is None]
        return {node: self.face(state, node).card for node in (*face_down, *stack)}

    def _number(self, stream: str, key: object) -> int:
        # This uses a hash, since Python does not promise to keep the sequences of `random`.
        digest = blake2b(f"{self._seed}/{stream}/{key}".encode(), digest_size=8).digest()
        return int.from_bytes(digest)

    def shuffled(self, stream: str, cards: Iterable[T]) -> list[T]:
        return sorted(cards, key=lambda card: self._number(stream, card))

    def _lay_face_down(self, level: Level) -> dict[int, Face]:
        """Deals every node's face at the start, so that the order of reveals changes nothing."""
        fixed = level.layout.hidden
        drawn = [n.id for n in level.layout.nodes if n.card is None and n.id not in fixed]
        # A node from the stack takes the next id as it is laid.
        drawn += range(len(level.layout.nodes), len(level.layout.nodes) + level.plan.stack)
        others = self.shuffled("pool", set(level.node_pool) - set(level.named_nodes))
        cards = self.shuffled("nodes", [*level.named_nodes, *others][: len(drawn)])
        dealt = {n: face_of(level.box, card) for n, card in zip(drawn, cards, strict=False)}
        # An effect can turn a node face down again.
        up = {n.id: Face(n.card, n.edges, n.marker) for n in level.layout.nodes if n.card}
        return {**up, **dealt, **fixed}
