"""The ongoing text of every card in play, and whom it applies to (F27)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct

from game.engine import Refusal
from game.framework import pieces, refusals
from game.framework.cards import LIMITS, ActionSpace, Card, Ongoing
from game.framework.phrases import Cause, Modifier
from game.framework.state import State

M = TypeVar("M", bound=Modifier)


class Lasting(Struct, frozen=True, gc=False):
    """A card in play. It applies to its holder, or else to those on its node, or else to all."""

    card: Card
    texts: tuple[Ongoing, ...]
    piece: str
    holder: int | None = None
    node: int | None = None

    def covers(self, state: State, seat: int) -> bool:
        return self.holder in (None, seat) and self.node in (None, state.explorers[seat].node)

    def acts_at(self, when: str) -> bool:
        return when in [text.when for text in self.texts]

    def cause(self, seat: int) -> Cause:
        return Cause(seat, self.card.rule, self.card.name, self.piece, node=self.node)


@lru_cache(maxsize=1024)
def _held(card: Card, seat: int | None, piece: str = "") -> Lasting:
    return Lasting(card, card.ongoing, piece or pieces.card(card.name), seat)


def lasting(state: State, seats: Iterable[int]) -> list[Lasting]:
    """Returns the cards in play. To save time, it includes only the distress of `seats`."""
    box, found = state.box, []
    for seat in seats:
        for distress in state.explorers[seat].distress:
            if (held := box.distress[distress.card]).ongoing:
                found.append(_held(held, seat))
    for opportunity in state.opportunities:
        if (card := box.opportunities[opportunity.card]).ongoing:
            found.append(_held(card, opportunity.engaged))
    if box.has_ongoing:
        found += [each for each in _others(state) if each.texts]
    if state.task.open:
        for part in box.objectives[state.task.objective].open_parts(state.task.done):
            if part.ongoing:
                found.append(_held(part, None, pieces.OBJECTIVE))
    if box.has_ongoing:
        own = box.planet.cards_in_play(state)
        found += [_held(card, None, piece) for card, piece in own if card.ongoing]
    if box.in_force:
        found += [_held(card, None, pieces.CHALLENGES) for card in box.in_force if card.ongoing]
    return found


def _others(state: State) -> Iterator[Lasting]:
    box = state.box
    for explorer in state.explorers:
        seat = explorer.seat
        if explorer.trait:
            yield _held(box.traits[explorer.trait], seat, explorer.piece)
        yield from (_held(box.breakthroughs[name], seat) for name in explorer.breakthroughs)
        for found in explorer.discoveries:
            yield _held(box.anomalies[found.anomaly], seat, pieces.card(found.name))
    for node in state.laid:
        if node.card and (text := state.box.text_of(node)):
            yield Lasting(box.nodes[node.card], text.ongoing, node.piece, node=node.id)
    for token in state.tokens:
        card = box.tokens[token.name]
        yield Lasting(card, card.ongoing, pieces.token(token.id), token.holder, token.node)
    for name in (each.name for each in state.structures if each.stage != "rising"):
        yield _held(box.structures[name].ability, None, pieces.structure(name))
    for name in dict.fromkeys(trigger.name for trigger in state.triggers):
        yield _held(box.triggers[name], None, pieces.TIME)


def is_used_up(state: State, space: ActionSpace) -> bool:
    uses = space.uses * (len(state.explorers) if space.uses_per_explorer else 1)
    return 0 < uses <= state.spent.count(space.id)


def limited(state: State, seat: int, limit: str) -> Refusal | None:
    for each in lasting(state, (seat,)):
        for text in each.texts:
            if text.limit == limit and each.covers(state, seat):
                card, explorer = each.card, state.explorers[seat]
                facts = {"card": card, "explorer": explorer, "limit": LIMITS[limit]}
                return refusals.LIMITED(each.piece, rule=card.rule, **facts)
    return None


def modifiers(state: State, seat: int, kind: type[M]) -> Iterator[tuple[M, Cause]]:
    """Yields the modifiers of a kind that apply to an explorer now, each with its card."""
    for each in lasting(state, (seat,)) if state.box.has_modifiers else ():
        if each.covers(state, seat) or (kind.reaches_everyone and each.holder is None):
            for written in (modifier for text in each.texts for modifier in text.modifiers):
                if isinstance(modifier := written.now(state, seat), kind):
                    yield modifier, each.cause(seat)
