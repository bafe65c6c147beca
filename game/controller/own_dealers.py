"""The dealers of a game that is played with the crew's own dice and cards (F34)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from game.content.layout import face_of
from game.content.level import Level
from game.controller.dealer import SeededDealer
from game.controller.history import Entry
from game.framework import pieces
from game.framework.cards import Face
from game.framework.moving import Reveal
from game.framework.own_dice import LeftToGame, WhatCameUp
from game.framework.state import Chance, LaidByHand, Run, State


class AskingDealer(SeededDealer):
    """Passes each roll, draw and reveal on to the players, and deals only what they leave to it."""

    def __init__(self, level: Level, seed: int) -> None:
        super().__init__(level, seed)
        self._level = level
        self._fixed = {*level.layout.hidden, *(node.id for node in level.layout.nodes if node.card)}

    def deal(self, state: State, chance: Chance, count: int) -> Any:
        if isinstance(chance, LeftToGame):
            usual = super().deal(state, chance.question.chance, count)
            outcomes = chance.outcomes(state)
            return usual if usual in outcomes else self._outcome(chance.stream(), outcomes, count)
        if not isinstance(chance, Reveal):
            return WhatCameUp(chance)
        if self._is_known(state, chance.node) or not (faces := self._unseen(state)):
            return self.face(state, chance.node)
        return WhatCameUp(_RevealAmong(chance.node, faces))

    def _is_known(self, state: State, node: int) -> bool:
        """Whether the level or the players laid this card, or it has been face up before."""
        is_extra = any(laid.is_extra and laid.node == node for laid in state.laid_by_hand)
        is_seen = state.nodes[node].card is not None or pieces.node(node) in state.dealt
        return is_seen or is_extra or node in self._fixed

    def _unseen(self, state: State) -> tuple[Face, ...]:
        """Returns the faces that an unknown node can have. The task's own must all find a place."""
        level, hidden = self._level, self.cards_to_come(state)
        known = [n for n in state.nodes if self._is_known(state, n.id)]
        out = {node.card or self.face(state, node.id).card for node in known}
        places = len(hidden.keys() - {node.id for node in known})
        needed = set(level.named_nodes) - out
        cards = needed if len(needed) >= places else {*level.node_pool, *needed} - out
        return tuple(face_of(state.box, card) for card in sorted(cards))


class _RevealAmong(Reveal, frozen=True):
    faces: tuple[Face, ...]

    def possible(self, state: State) -> Sequence[Face]:
        # The players can adjust the table while the question is open.
        if state.nodes[self.node].card or self.node in state.removed:
            return ()
        return [face for face in self.faces if not state.node_named(face.card)] or self.faces

    def resolve(self, run: Run, outcome: Face) -> None:
        others = (laid for laid in run.state.laid_by_hand if laid.node != self.node)
        run.set(laid_by_hand=(*others, LaidByHand(self.node, outcome.card)))
        super().resolve(run, outcome)


class RepeatingDealer(SeededDealer):
    """Deals again what came up in a game, so that another way to play it meets the same luck."""

    def __init__(self, level: Level, seed: int, past: Sequence[Entry]) -> None:
        super().__init__(level, seed)
        self._laid = past[-1].state.laid_by_hand
        self._came_up: dict[tuple[str, int], str] = {}
        for before, entry in pairwise(past):
            counts = Counter(before.state.dealt)
            for outcome in entry.outcomes:
                stream, _, name = outcome.partition(": ")
                self._came_up[stream, counts[stream]] = name
                counts[stream] += 1

    def deal(self, state: State, chance: Chance, count: int) -> Any:
        if isinstance(chance, Reveal):
            return self.face(replace(state, laid_by_hand=self._laid), chance.node)
        name = self._came_up.get((chance.stream(), count))
        same = (outcome for outcome in chance.possible(state) if str(outcome) == name)
        return next(same, super().deal(state, chance, count))
