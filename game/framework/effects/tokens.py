"""A task's tokens, on nodes and in inventories, and trading them (F6)."""

from __future__ import annotations

from msgspec.structs import replace

from game.engine import EventType, Menu, Option, Refusal
from game.framework import events, pieces, refusals, verbs
from game.framework.phrases import Cause, Effect, tell
from game.framework.state import (
    Discovery,
    Explorer,
    Run,
    State,
    Step,
    Token,
    set_explorer,
    without,
)
from game.framework.words import At, slug, spot


def lying(state: State, name: str, node_id: int) -> Token | None:
    return next((t for t in state.tokens if t.name == name and t.node == node_id), None)


def carried(state: State, name: str, seat: int) -> Token | None:
    return next((t for t in state.tokens if t.name == name and t.holder == seat), None)


def _relocate(run: Run, token: Token, node: int | None, holder: int | None) -> None:
    moved = replace(token, node=node, holder=holder)
    run.set(tokens=tuple(moved if other.id == token.id else other for other in run.state.tokens))


def put_token(run: Run, by: Cause, name: str, node_id: int) -> None:
    state = run.state
    token = Token(max((token.id for token in state.tokens), default=-1) + 1, name, node_id)
    run.set(tokens=(*state.tokens, token))
    node = state.nodes[node_id]
    tell(run, by, events.TOKEN_PUT, node.piece, pieces.token(token.id), token=name, node=node)


class PutTokenHere(Effect, frozen=True):
    phrase = "put token {token} here"
    wording = "put the {token} here"
    spelling = "put-the-{token}-here"
    token: str

    def apply(self, run: Run, by: Cause) -> None:
        put_token(run, by, self.token, run.state.explorers[by.seat].node)


class PutTokenAt(Effect, frozen=True):
    phrase = "put token {token} at {at}"
    spelling = "put-the-{token}-at-{at}"
    token: str
    at: At

    def text(self) -> str:
        return f"put the {self.token} at {spot(self.at)}"

    def apply(self, run: Run, by: Cause) -> None:
        if node := run.state.node_at(self.at):
            put_token(run, by, self.token, node.id)


class TokenEffect(Effect, frozen=True):
    """Handles a token that lies on your node."""

    token: str

    def find(self, state: State, seat: int) -> Token | None:
        return lying(state, self.token, state.explorers[seat].node)

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        if self.find(state, by.seat):
            return None
        node = state.node_of(by.seat)
        return refusals.NO_TOKEN_HERE(node.piece, token=self.token, node=node)

    def apply(self, run: Run, by: Cause) -> None:
        if token := self.find(run.state, by.seat):
            explorer = run.state.explorers[by.seat]
            event = self.handle(run, token, explorer)
            tell(run, by, event, pieces.token(token.id), explorer=explorer, token=token.name)

    def handle(self, run: Run, token: Token, explorer: Explorer) -> EventType:
        raise NotImplementedError


class PickUp(TokenEffect, frozen=True):
    phrase = "pick up the {token}"
    reminder = "pick up"

    def handle(self, run: Run, token: Token, explorer: Explorer) -> EventType:
        _relocate(run, token, None, explorer.seat)
        return events.TOKEN_PICKED_UP


class Clear(TokenEffect, frozen=True):
    phrase = "clear the {token}"

    def handle(self, run: Run, token: Token, explorer: Explorer) -> EventType:
        run.set(tokens=without(run.state.tokens, token))
        return events.TOKEN_CLEARED


class SetDown(TokenEffect, frozen=True):
    phrase = "set down the {token}"

    def find(self, state: State, seat: int) -> Token | None:
        return carried(state, self.token, seat)

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        if self.find(state, by.seat):
            return None
        explorer = state.explorers[by.seat]
        return refusals.TOKEN_NOT_CARRIED(explorer.piece, explorer=explorer, token=self.token)

    def handle(self, run: Run, token: Token, explorer: Explorer) -> EventType:
        _relocate(run, token, explorer.node, None)
        return events.TOKEN_SET_DOWN


class HandIn(SetDown, frozen=True):
    phrase = "hand in the {token}"

    def handle(self, run: Run, token: Token, explorer: Explorer) -> EventType:
        run.set(tokens=without(run.state.tokens, token))
        return events.TOKEN_HANDED_IN


def list_trades(state: State, holder: Explorer, menu: Menu) -> None:
    """Lists the trades of this explorer's items. If they are unconscious, a crewmate takes."""
    items: dict[str, tuple[str, Token | Discovery]]
    items = {t.name: (pieces.token(t.id), t) for t in state.tokens if t.holder == holder.seat}
    items.update((found.name, (pieces.card(found.name), found)) for found in holder.discoveries)
    for name, (piece, item) in items.items():
        for other in state.explorers:
            if other is holder or not (holder.conscious or other.conscious):
                continue
            if holder.conscious:
                action = verbs.GIVE(holder.name, slug(name), other.name, actor=holder.seat)
            else:
                action = verbs.TAKE(other.name, slug(name), holder.name, actor=other.seat)
            refusal = None
            if other.node != holder.node:
                refusal = refusals.TOO_FAR_TO_TRADE(other.piece, giver=holder, taker=other)
            trade = Trade(item, holder.seat, other.seat)
            menu.add(Option(action, trade, piece, other.piece), refusal)


class Trade(Step, frozen=True):
    item: Token | Discovery
    giver: int
    taker: int

    def perform(self, run: Run) -> None:
        giver, taker = run.state.explorers[self.giver], run.state.explorers[self.taker]
        if isinstance(self.item, Token):
            _relocate(run, self.item, None, taker.seat)
        else:
            set_explorer(run, giver.seat, discoveries=without(giver.discoveries, self.item))
            set_explorer(run, taker.seat, discoveries=(*taker.discoveries, self.item))
        item = self.item.name
        run.tell(events.TRADED, giver.piece, taker.piece, item=item, giver=giver, taker=taker)
