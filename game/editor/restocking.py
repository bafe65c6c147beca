"""Keeps a game's decks, supplies and needed nodes in step with what the players adjust (F29)."""

from __future__ import annotations

from msgspec.structs import replace

from game.content.level import Level
from game.editor.planet_editor import editor_for
from game.editor.position import Position
from game.framework import pieces, setup
from game.framework.cards import Objective
from game.framework.effects import distress, opportunities
from game.framework.phrase_trees import mentions
from game.framework.state import Deck, LaidByHand, State
from game.framework.words import DISCIPLINES, PLAIN, SCARAB


def cards_out(state: State) -> dict[str, set[str]]:
    """Returns the cards in play, by the deck that they come from."""
    crew, breakthroughs = state.explorers, state.box.breakthroughs
    learned = [breakthroughs[name] for explorer in crew for name in explorer.breakthroughs]
    found = [held for explorer in crew for held in explorer.discoveries]
    return {
        opportunities.DECK: {opportunity.card for opportunity in state.opportunities},
        distress.DECK: {held.card for explorer in crew for held in explorer.distress},
        setup.TRAITS: {explorer.trait for explorer in crew if explorer.trait},
        "discovery": {held.name for held in found},
        "anomaly": {held.anomaly for held in found},
        **{name: {c.name for c in learned if c.discipline == name} for name in DISCIPLINES},
        # An event is discarded at once, and no adjustment moves it.
        **{name: set() for name in state.box.own_decks},
        **{name: set(cards) for name, cards in editor_for(state).drawn(state).items()},
    }


def restocked(before: State, after: State) -> State:
    """Returns `after` with new cards taken from their decks, and returned ones put under them."""
    was, now = cards_out(before), cards_out(after)
    decks = {
        name: _restocked(deck, now[name] - was[name], was[name] - now[name])
        for name, deck in after.decks.items()
    }
    supply = {
        name: max(0, left + _comprehended(before, name) - _comprehended(after, name))
        for name, left in after.comprehension.items()
    }
    # A discovery that goes back can be found again, by a card that names it too.
    returned = set(map(pieces.card, was["discovery"] - now["discovery"]))
    spent = tuple(each for each in after.spent if each not in returned)
    return replace(after, decks=decks, comprehension=supply, spent=spent)


def _restocked(deck: Deck, taken: set[str], returned: set[str]) -> Deck:
    pool = tuple(card for card in deck.pool if card not in taken)
    unseen = max(0, deck.unseen - (len(deck.pool) - len(pool)))
    under = (*(card for card in deck.under if card not in taken), *sorted(returned - set(pool)))
    return Deck(pool, unseen, under, "" if deck.top in taken else deck.top)


def _comprehended(state: State, discipline: str) -> int:
    return sum(explorer.comprehension.count(discipline) for explorer in state.explorers)


def redealt(level: Level, position: Position) -> State:
    """Returns the position's state with the face-down cards put right.

    A card that was laid from the box and has gone again is dealt as if it had never been laid.
    A face-down card that the task needs, and that was removed or replaced, goes under another
    face-down node.
    """
    assert position.game is not None
    state, before, dealer = position.state, position.game.stocked, position.game.dealer
    showing = _showing(state)

    def is_stale(laid: LaidByHand) -> bool:
        is_double = state.nodes[laid.node].card is None and laid.card in showing
        return is_double or laid.node in state.removed

    chosen = {laid.node: laid for laid in state.laid_by_hand}
    chosen |= {n: replace(laid, card=PLAIN) for n, laid in chosen.items() if is_stale(laid)}
    state = replace(state, laid_by_hand=tuple(chosen.values()))
    wanted = {*level.named_nodes, *_needed(state), SCARAB}
    hidden = dealer.cards_to_come(state)
    gone = set(dealer.cards_to_come(before).values()) - set(hidden.values()) - showing
    spare = [
        node.id
        for node in state.laid
        if node.card is None and node.id not in position.hidden and hidden[node.id] not in wanted
    ]
    for node, card in zip(dealer.shuffled("redeal", spare), sorted(gone & wanted), strict=False):
        chosen[node] = LaidByHand(node, card, node in chosen and chosen[node].is_extra)
    return replace(state, laid_by_hand=tuple(chosen.values()))


def lost_nodes(level: Level, position: Position, table: State) -> list[str]:
    """Returns the node cards that the task needs, which were in the game and are not in `table`."""
    assert position.game is not None
    before, to_come = position.game.stocked, position.game.dealer.cards_to_come
    needed, hidden = _needed(table), set(to_come(before).values())
    wanted = (_showing(before) & needed) | (hidden & {*needed, *level.named_nodes})
    return sorted(wanted - _showing(table) - set(to_come(table).values()))


def _showing(state: State) -> set[str]:
    return {node.card for node in state.laid if node.card}


def _needed(state: State) -> set[str]:
    """Returns the node cards that an objective ahead names, or that give something it names."""
    box, ahead = state.box, _objectives_ahead(state)
    in_play = {token.name for token in state.tokens}
    in_play |= {found.name for explorer in state.explorers for found in explorer.discoveries}
    items = [
        name
        for name in (*box.tokens, *box.discoveries)
        if name not in in_play and mentions(ahead, name)
    ]
    return {
        name
        for name, card in box.nodes.items()
        if name not in (PLAIN, SCARAB)
        if mentions(ahead, name) or any(mentions(card, item) for item in items)
    }


def _objectives_ahead(state: State) -> tuple[Objective, ...]:
    """Returns the open objective, and every one that can follow it."""
    objectives = state.box.objectives
    reached = [state.task.objective] if state.task.objective < len(objectives) else []
    for index in reached:
        reached += [later for later, _ in objectives[index].next if later not in reached]
    return tuple(objectives[index] for index in reached)
