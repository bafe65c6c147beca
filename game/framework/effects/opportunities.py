"""Opportunities (F13)."""

from __future__ import annotations

from functools import lru_cache

from game.engine import Menu, Option, Refusal
from game.framework import events, pieces, refusals, verbs
from game.framework.decks import Draw, full_deck, set_deck
from game.framework.phrases import Cause, Effect, steps, tell
from game.framework.state import Explorer, Opportunity, Run, State, Step, set_node, without
from game.framework.window import before_effect
from game.framework.words import SCARAB, slug

DECK = "opportunity"


def site(state: State, opportunity: Opportunity) -> int:
    """Returns an opportunity's node. An engaged one travels with its explorer."""
    engaged = opportunity.engaged
    return opportunity.node if engaged is None else state.explorers[engaged].node


def under_cube(state: State, opportunity: Opportunity) -> bool:
    return state.box.opportunities[opportunity.card].action.id in state.turn.cubes


class Investigate(Effect, frozen=True):
    phrase = "investigate"
    wording = "{who:reveal|reveals} an opportunity here"

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        node = state.node_of(by.seat)
        if node.card == SCARAB:
            return refusals.SCARAB_NOT_INVESTIGATED(node.piece)
        if node.investigated:
            return refusals.INVESTIGATED(node.piece, node=node)
        if len(state.opportunities) >= state.box.numbers.opportunities:
            cards = tuple(pieces.card(opportunity.card) for opportunity in state.opportunities)
            return refusals.TOO_MANY_OPPORTUNITIES(*cards)
        if not state.decks[DECK] and not state.forfeited:
            return refusals.NO_OPPORTUNITY_LEFT()
        return None

    def apply(self, run: Run, by: Cause) -> None:
        state = run.state
        if self.blocked(state, by):
            return
        if not state.decks[DECK]:
            set_deck(run, DECK, full_deck(state.forfeited))
            run.set(forfeited=())
        run.push(DrawOpportunity(DECK, by))


class DrawOpportunity(Draw, frozen=True):
    def drawn(self, run: Run, card: str) -> None:
        seat = self.by.seat
        node = run.state.node_of(seat)
        printed = run.state.box.opportunities[card]
        opportunity = Opportunity(card, node.id, seat if printed.engaged else None)
        set_node(run, node.id, investigated=True)
        run.set(opportunities=(*run.state.opportunities, opportunity))
        by = Cause(seat, "F13", card, pieces.card(card))
        tell(run, by, events.OPPORTUNITY_FOUND, node.piece, by.piece, node=node, card=card)
        if printed.immediate:
            run.push(before_effect(card), *steps(printed.immediate, by))


def complete_opportunities(run: Run) -> None:
    for opportunity in run.state.opportunities:
        if under_cube(run.state, opportunity):
            run.set(opportunities=without(run.state.opportunities, opportunity))
            run.tell(events.COMPLETED, card=opportunity.card)


def list_forfeits(state: State, explorer: Explorer, menu: Menu) -> None:
    for opportunity in state.opportunities:
        card = state.box.opportunities[opportunity.card]
        if card.can_forfeit(state.turn.cubes):
            menu.add(_forfeit(explorer.seat, explorer.name, opportunity))
        elif menu.wide:
            option = _forfeit(explorer.seat, explorer.name, opportunity)
            why = refusals.PERSISTENT if card.persistent else refusals.ENGAGED
            stays = card.persistent or card.engaged
            lasting = why(option.piece, rule=card.rule, card=card)
            menu.add(option, lasting if stays else refusals.UNDER_A_CUBE(option.piece, card=card))


@lru_cache(maxsize=256)
def _forfeit(seat: int, who: str, opportunity: Opportunity) -> Option:
    name = opportunity.card
    action = verbs.FORFEIT(who, slug(name), actor=seat)
    return Option(action, Forfeit(seat, opportunity), pieces.card(name), label=f"Forfeit {name}")


class Forfeit(Step, frozen=True):
    seat: int
    opportunity: Opportunity

    def perform(self, run: Run) -> None:
        state, card = run.state, self.opportunity.card
        left = without(state.opportunities, self.opportunity)
        run.set(opportunities=left)
        if state.box.planet.reinvestigates:
            run.set(forfeited=(*state.forfeited, card))
            set_node(run, self.opportunity.node, investigated=False)
        node = pieces.node(self.opportunity.node)
        run.tell(events.FORFEITED, node, explorer=state.explorers[self.seat], card=card)
