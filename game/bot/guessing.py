"""The planner must not see what is hidden from the players (F20), so it searches a guess."""

from __future__ import annotations

import dataclasses
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from msgspec.structs import replace

from game import engine
from game.bot.heuristics import Heuristics
from game.content.layout import face_of
from game.content.level import Level
from game.framework.box import Box
from game.framework.moving import Reveal
from game.framework.state import Chance, State
from game.framework.words import PLAIN
from game.manifest import part


def without_secrets(state: State) -> State:
    """Removes unread card text and later objectives, so meeting this objective wins a search."""
    return replace(state, box=_up_to(state.box, state.task.objective))


@lru_cache(maxsize=16)
def _up_to(box: Box, objective: int) -> Box:
    cards = part(box.planet.name, "heuristics", Heuristics).conceal(box.planet_cards)
    known = box.objectives[: objective + 1]
    return dataclasses.replace(box, objectives=known, planet_cards=cards, has_minor_pauses=False)


class Guesser(engine.Dealer[State]):
    """Deals one possible future, so that every line of a search has the same luck."""

    def __init__(self, level: Level, state: State, future: int = 0) -> None:
        self._salt = f"{state.turn.number}/{sum(state.dealt.values())}/{future}"
        self._cards = self._lay_face_down(level, state)

    def deal(self, state: State, chance: Chance, count: int) -> Any:
        if isinstance(chance, Reveal):
            return face_of(state.box, self._cards.get(chance.node, PLAIN))
        outcomes = chance.outcomes(state)
        return outcomes[self.number(f"{chance.stream()}/{count}") % len(outcomes)]

    def number(self, key: object) -> int:
        return int.from_bytes(blake2b(f"{self._salt}/{key}".encode(), digest_size=8).digest())

    def _lay_face_down(self, level: Level, state: State) -> dict[int, str]:
        """Guesses a card for each face-down node and each node in the stack.

        Cards that the level fixes face down are shuffled in too, so their places stay secret.
        """
        stack = range(len(state.nodes), len(level.layout.nodes) + level.plan.stack)
        face_down = sorted((n.id for n in state.laid if n.card is None), key=self.number)
        deck = {*level.node_pool, *(face.card for face in level.layout.hidden.values())}
        cards = sorted(deck - {node.card for node in state.laid}, key=self.number)
        return dict(zip([*face_down, *stack], cards, strict=False))
