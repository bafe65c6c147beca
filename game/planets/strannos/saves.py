"""Strannos's share of a save."""

from __future__ import annotations

from game.framework.state import State
from game.planets.strannos.rules.world import POLARITIES, TEMPESTS, Strannos, cards, world
from game.storage.checks import Problems, counted, known, within
from game.storage.save_format import SavedWorld
from game.storage.snapshots import WorldFormat


class SavedStrannos(SavedWorld, kw_only=True):
    burden: tuple[int, ...]
    tempests: tuple[str, ...] = ()
    mysteries: tuple[str, ...] = ()


class StrannosFormat(WorldFormat):
    twins = {Strannos: SavedStrannos}
    markers = tuple(POLARITIES.values())

    def check(self, state: State, opening: State) -> Problems:
        strannos, own, deck = world(state), cards(state), state.decks[TEMPESTS]
        yield from super().check(state, opening)
        yield from counted("world.burden", strannos.burden, len(state.explorers))
        yield from within("world.burden", strannos.burden, 0, len(own.slots))
        yield from known("decks.tempest", deck.pool + deck.under, own.tempests)
        yield from known("world.tempests", strannos.tempests, own.tempests)
        yield from known("world.mysteries", strannos.mysteries, own.mysteries)
