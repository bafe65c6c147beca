"""Text that applies while its card is in play: distress and lasting opportunities (F9, F13)."""

from __future__ import annotations

from game.engine import Refusal
from game.framework import events, pieces, refusals
from game.framework.cards import LIMITS, DistressCard, OpportunityCard
from game.framework.ordering import InOrder
from game.framework.phrases import Announce, Cause, steps
from game.framework.settle import SETTLE
from game.framework.state import Run, State, Step

LastingCard = DistressCard | OpportunityCard


def in_force(state: State, seat: int) -> list[LastingCard]:
    found: list[LastingCard] = []
    for distress in state.explorers[seat].distress:
        found.append(state.box.distress[distress.card])
    for opportunity in state.opportunities:
        card = state.box.opportunities[opportunity.card]
        if card.persistent or opportunity.engaged == seat:
            found.append(card)
    return found


def limited(state: State, seat: int, limit: str) -> Refusal | None:
    explorer = state.explorers[seat]
    if not explorer.distress and not state.opportunities:
        return None
    for card in in_force(state, seat):
        if card.ongoing.limit == limit:
            piece, text = pieces.card(card.name), LIMITS[limit]
            return refusals.LIMITED(piece, rule=card.rule, card=card, explorer=explorer, limit=text)
    return None


class Moment(Step, frozen=True):
    """A point in an explorer's turn that cards can name."""

    when: str
    seat: int

    def perform(self, run: Run) -> None:
        due = []
        for card in in_force(run.state, self.seat):
            if card.ongoing.when == self.when:
                by = Cause(self.seat, card.rule, card.name, pieces.card(card.name))
                then = (*steps(card.ongoing.effects, by), SETTLE)
                due.append((card.name, Announce(events.TOOK_EFFECT, by, card.name, then)))
        if due:
            run.push(InOrder("F19", tuple(due)))
