"""Shuffling the nexus cards and the program onto the table (L1)."""

from __future__ import annotations

from collections.abc import Sequence

from game.framework.state import Chance, Run, State, set_world, swapped, without
from game.planets.luna.rules.world import Nexus, Tile, cards, world


class DealNexus(Chance, frozen=True):
    """Deals a card from the pool to the first of `places`, any way up and any way round."""

    of_stream = "nexus"
    places: tuple[int, ...]
    pool: tuple[str, ...]

    def outcomes(self, state: State) -> Sequence[tuple[str, int, bool]]:
        return [(card, q, up) for card in self.pool for q in range(4) for up in (False, True)]

    def resolve(self, run: Run, outcome: tuple[str, int, bool]) -> None:
        name, turned, flipped = outcome
        card, laid, place = cards(run.state).nexus[name], world(run.state).nexus, self.places[0]
        nexus = Nexus(place, laid[place].at, card.diagram, card.matches, turned, flipped)
        set_world(run, nexus=swapped(laid, place, nexus))
        if self.places[1:]:
            run.push(DealNexus(self.places[1:], without(self.pool, name)))


class DealTile(Chance, frozen=True):
    of_stream = "program"
    pool: tuple[str, ...]

    def outcomes(self, state: State) -> Sequence[str]:
        return self.pool

    def resolve(self, run: Run, outcome: str) -> None:
        program = world(run.state).program
        set_world(run, program=(*program, Tile(len(program), outcome)))
        if self.pool[1:]:
            run.push(DealTile(without(self.pool, outcome)))
