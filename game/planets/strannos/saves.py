"""Strannos's share of a save."""

from __future__ import annotations

from game.framework.state import State
from game.planets.strannos.rules.world import POLARITIES, TEMPESTS, Strannos, cards, world
from game.storage.save_format import SavedWorld
from game.storage.snapshots import WorldFormat, counted, known, within


class SavedStrannos(SavedWorld, kw_only=True):
    burden: tuple[int, ...]
    tempests: tuple[str, ...] = ()
    mysteries: tuple[str, ...] = ()


class StrannosFormat(WorldFormat):
    twins = {Strannos: SavedStrannos}
    markers = tuple(POLARITIES.values())

    def check(self, state: State, opening: State) -> None:
        strannos, own, deck = world(state), cards(state), state.decks[TEMPESTS]
        super().check(state, opening)
        counted("world.burden", strannos.burden, len(state.explorers))
        within("world.burden", strannos.burden, 0, len(own.slots))
        known("decks.tempest", deck.pool + deck.under, own.tempests)
        known("world.tempests", strannos.tempests, own.tempests)
        known("world.mysteries", strannos.mysteries, own.mysteries)
