"""Opportunities (F13)."""

from __future__ import annotations

from game.engine import Menu, Option, Refusal
from game.framework import pieces
from game.framework.decks import Draw, full_deck, set_deck
from game.framework.phrases import Cause, Effect, steps, tell
from game.framework.state import Explorer, Opportunity, Run, State, Step, set_node, without
from game.framework.words import SCARAB, slug

DECK = "opportunity"


def site(state: State, opportunity: Opportunity) -> int:
    """Its node. An engaged one travels with its explorer."""
    engaged = opportunity.engaged
    return opportunity.node if engaged is None else state.explorers[engaged].node


def under_cube(state: State, opportunity: Opportunity) -> bool:
    return state.box.opportunities[opportunity.card].action.id in state.turn.cubes


class Investigate(Effect, frozen=True):
    phrase = "investigate"

    def text(self) -> str:
        return "reveal an opportunity here"

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        node = state.node_of(by.seat)
        if node.card == SCARAB:
            return Refusal("F13", "the Scarab cannot be investigated", (), (node.piece,))
        if node.investigated:
            return Refusal("F13", "{} has been investigated", (node.name,), (node.piece,))
        if len(state.opportunities) >= state.box.numbers.opportunities:
            cards = tuple(pieces.card(opportunity.card) for opportunity in state.opportunities)
            return Refusal("F13", "no more opportunities can be open at once", (), cards)
        if not state.decks[DECK] and not state.forfeited:
            return Refusal("F13", "no opportunities are left")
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
        text = f"{node.name} holds an opportunity: {card}."
        tell(run, by, "opportunity", text, node.piece, by.piece)
        run.push(*steps(printed.immediate, by))


def complete_opportunities(run: Run) -> None:
    for opportunity in run.state.opportunities:
        if under_cube(run.state, opportunity):
            run.set(opportunities=without(run.state.opportunities, opportunity))
            run.tell("complete", "F13", f"{opportunity.card} is completed.")


def list_forfeits(state: State, explorer: Explorer, menu: Menu) -> None:
    for opportunity in state.opportunities:
        name = opportunity.card
        card, piece = state.box.opportunities[name], pieces.card(name)
        refusal = None
        if card.persistent or card.engaged:
            kind = "persistent" if card.persistent else "engaged"
            refusal = Refusal(card.rule, "{} is {}: it cannot be forfeited", (name, kind), (piece,))
        elif under_cube(state, opportunity):
            refusal = Refusal("F13", "{} is under a cube", (name,), (piece,))
        said = f"{explorer.name} forfeits {slug(name)}"
        forfeit = Forfeit(explorer.seat, opportunity)
        menu.add(Option(said, forfeit, piece, label=f"Forfeit {name}"), refusal)


class Forfeit(Step, frozen=True):
    seat: int
    opportunity: Opportunity

    def perform(self, run: Run) -> None:
        state, card = run.state, self.opportunity.card
        left = without(state.opportunities, self.opportunity)
        run.set(opportunities=left, forfeited=(*state.forfeited, card))
        if state.box.planet.reinvestigates:
            set_node(run, self.opportunity.node, investigated=False)
        text = f"{state.explorers[self.seat].name} forfeits {card}."
        run.tell("forfeit", "F13", text, pieces.node(self.opportunity.node))
