"""Discoveries, each with its anomaly (F14)."""

from __future__ import annotations

from game.engine import Menu, Option, Refusal
from game.framework import events, pieces, refusals, verbs
from game.framework.decks import Draw, set_deck
from game.framework.phrases import Cause, Choice, Effect, tell
from game.framework.state import Deck, Discovery, Run, State, set_explorer, without
from game.framework.words import slug

NAMES, ANOMALIES = "discovery", "anomaly"


def draw_discovery(run: Run, by: Cause, name: str) -> None:
    """Gives the discovery that is named, or else the top one, as the base game does."""
    decks = run.state.decks
    if not decks[ANOMALIES] or not (name or decks[NAMES]):
        tell(run, by, events.NO_DISCOVERY_LEFT)
    elif name:
        deck = decks[NAMES]
        pool, under = (tuple(c for c in cards if c != name) for cards in (deck.pool, deck.under))
        set_deck(run, NAMES, Deck(pool, len(pool), under, "" if deck.top == name else deck.top))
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
    wording = "{who:gain|gains} a discovery"

    def apply(self, run: Run, by: Cause) -> None:
        run.state.box.planet.discover(run, by, "")


class GainNamed(Effect, frozen=True):
    phrase = "discover the {discovery}"
    wording = "{who:discover|discovers} the {discovery}"
    discovery: str

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        held = any(d.name == self.discovery for e in state.explorers for d in e.discoveries)
        if held or pieces.card(self.discovery) in state.spent:
            return refusals.ALREADY_FOUND(card=self.discovery)
        return None

    def apply(self, run: Run, by: Cause) -> None:
        if not self.blocked(run.state, by):
            run.state.box.planet.discover(run, by, self.discovery)


class ForfeitDiscovery(Choice, frozen=True):
    phrase = "forfeit a discovery"
    wording = "{who:forfeit|forfeits} a discovery"
    kind = "discard"

    def accepts(self, state: State, found: Discovery) -> bool:
        return True

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        if state.explorers[by.seat].discoveries:
            return super().blocked(state, by)
        return refusals.NEEDS(by.piece, card=by.name, need="a discovery of your own")

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for found in state.explorers[by.seat].discoveries:
            if self.accepts(state, found):
                menu.add(Option(verbs.DISCARD(slug(found.name)), found, pieces.card(found.name)))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        left = without(run.state.explorers[by.seat].discoveries, option.value)
        explorer, card = set_explorer(run, by.seat, discoveries=left), option.value.name
        tell(run, by, events.DISCOVERY_FORFEITED, explorer.piece, explorer=explorer, card=card)


class ForfeitWithProperty(ForfeitDiscovery, frozen=True):
    phrase = "forfeit a {property} discovery"
    wording = "{who:forfeit|forfeits} a {property} discovery"
    property: str

    def accepts(self, state: State, found: Discovery) -> bool:
        return state.box.anomalies[found.anomaly].property == self.property
