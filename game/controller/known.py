"""The cards that the players of a game may know (F20)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from game.controller.controller import Controller
from game.framework import task
from game.framework.cards import Card, Objective
from game.framework.decks import kind_in
from game.framework.phrase_trees import all_phrases
from game.framework.state import State

_OPEN = ("action", "trait", "structure", "ability")
_ONCE_MET = (
    *("trigger", "token", "node", "edge", "event"),
    *("opportunity", "distress", "breakthrough", "anomaly"),
)


def known_objectives(game: Controller) -> list[Objective]:
    """Returns the objectives that have been open. Those to come, and ways not taken, are secret."""
    opened = {entry.state.task.objective: task.current(entry.state) for entry in game.past}
    return [objective for objective in opened.values() if objective]


def known_cards(game: Controller) -> dict[str, list[str]]:
    """Returns the names of the known cards by their kind, in the order of the box.

    What a deck is made of is no secret, but its order is. A card that is in no deck is known once
    it has been on the table, or once a known card names it.
    """
    state, box, decks = game.state, game.state.box, game.level.decks
    always, once_met = ({kind: box.cards()[kind] for kind in kinds} for kinds in (_OPEN, _ONCE_MET))
    always["challenge"] = {card.name: card for card in box.in_force}
    met = {pair for entry in game.past for pair in _on_table(entry.state)}
    met |= {("node", name) for name in game.level.node_pool}
    for name, deck in decks.items():
        met |= {(kind_in(state, name), card) for card in (*deck.pool, *deck.under, deck.top)}
    printed = [box.nodes[name].edges for kind, name in met if kind == "node"]
    met |= {("edge", symbol) for sides in printed for side in sides for symbol in side}
    unread: list[Card] = [*known_objectives(game)]
    unread += [card for cards in always.values() for card in cards.values()]
    unread += _cards(met, once_met)
    while unread:
        phrases = list(all_phrases(unread.pop()))
        named = {(kind, getattr(each, kind, "")) for each in phrases for kind in once_met} - met
        met |= named
        unread += _cards(named, once_met)
    found = {kind: [n for n in cards if (kind, n) in met] for kind, cards in once_met.items()}
    found |= box.planet.known_cards(state) | {kind: list(cards) for kind, cards in always.items()}
    return {kind: names for kind, names in found.items() if names}


def _cards(pairs: Iterable[tuple[str, str]], kinds: Mapping[str, Mapping[str, Card]]) -> list[Card]:
    return [kinds[kind][name] for kind, name in pairs if name in kinds.get(kind, ())]


def _on_table(state: State) -> Iterator[tuple[str, str]]:
    yield from (("trigger", trigger.name) for trigger in state.triggers)
    yield from (("token", token.name) for token in state.tokens)
    yield from (("node", node.card) for node in state.nodes if node.card)
    if state.box.edges:
        yield from (("edge", name) for node in state.nodes for side in node.edges for name in side)
    yield from (("opportunity", lying.card) for lying in state.opportunities)
    for explorer in state.explorers:
        yield from (("distress", held.card) for held in explorer.distress)
        yield from (("breakthrough", name) for name in explorer.breakthroughs)
        yield from (("anomaly", found.anomaly) for found in explorer.discoveries)
