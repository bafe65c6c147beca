"""Discoveries, each with its anomaly (F14)."""

from __future__ import annotations

from game.engine import Refusal
from game.framework import events, pieces, refusals
from game.framework.decks import Draw, full_deck, set_deck
from game.framework.phrases import Cause, Effect, tell
from game.framework.state import Discovery, Run, State, set_explorer, without

NAMES, ANOMALIES = "discovery", "anomaly"


def draw_discovery(run: Run, by: Cause, name: str) -> None:
    """The base game's way to give one: the one named, or else any."""
    decks = run.state.decks
    if not decks[ANOMALIES] or not (name or decks[NAMES]):
        tell(run, by, events.NO_DISCOVERY_LEFT)
    elif name:
        if name in decks[NAMES].pool:
            set_deck(run, NAMES, full_deck(without(decks[NAMES].pool, name)))
        run.push(DrawAnomaly(ANOMALIES, by, name))
    else:
        run.push(DrawName(NAMES, by))


class DrawName(Draw, frozen=True):
    def drawn(self, run: Run, card: str) -> None:
        run.push(DrawAnomaly(ANOMALIES, self.by, card))


class DrawAnomaly(Draw, frozen=True):
    name: str

    def drawn(self, run: Run, card: str) -> None:
        by, explorer = self.by, run.state.explorers[self.by.seat]
        held = (*explorer.discoveries, Discovery(self.name, card))
        set_explorer(run, explorer.seat, discoveries=held)
        piece = pieces.card(self.name)
        run.set(spent=(*run.state.spent, piece))
        tell(run, by, events.DISCOVERED, piece, explorer=explorer, card=self.name, anomaly=card)


class GainDiscovery(Effect, frozen=True):
    phrase = "gain a discovery"

    def apply(self, run: Run, by: Cause) -> None:
        run.state.box.planet.discover(run, by, "")


class GainNamed(Effect, frozen=True):
    phrase = "discover the {discovery}"
    discovery: str

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        held = any(d.name == self.discovery for e in state.explorers for d in e.discoveries)
        if held or pieces.card(self.discovery) in state.spent:
            return refusals.ALREADY_FOUND(card=self.discovery)
        return None

    def apply(self, run: Run, by: Cause) -> None:
        if not self.blocked(run.state, by):
            run.state.box.planet.discover(run, by, self.discovery)
