"""A task's tokens, on nodes and in inventories, and trading them (F6)."""

from __future__ import annotations

from functools import lru_cache
from typing import ClassVar

from msgspec.structs import replace

from game.engine import EventType, Menu, Option, Refusal
from game.framework import events, pieces, refusals, verbs
from game.framework.phrases import Cause, Effect, tell
from game.framework.state import (
    Discovery,
    Explorer,
    Node,
    Run,
    State,
    Step,
    Token,
    set_explorer,
    without,
)
from game.framework.words import MOST_PIECES, At, slug


def relocate(run: Run, token: Token, node: int | None, holder: int | None) -> None:
    moved = replace(token, node=node, holder=holder)
    run.set(tokens=tuple(moved if other.id == token.id else other for other in run.state.tokens))


def put(run: Run, by: Cause, name: str, node: Node) -> None:
    tokens = run.state.tokens
    if len(tokens) >= MOST_PIECES:
        return
    token = Token(max([token.id for token in tokens], default=-1) + 1, name, node.id)
    run.set(tokens=(*tokens, token))
    tell(run, by, events.TOKEN_PUT, node.piece, pieces.token(token.id), token=name, node=node)


class PutTokenHere(Effect, frozen=True):
    phrase = "put token {token} here"
    keywords = "below"
    wording = "{who:put|puts} the {token} here"
    token: str

    def apply(self, run: Run, by: Cause) -> None:
        put(run, by, self.token, run.state.node_of(by.seat))


class PutTokenAt(Effect, frozen=True):
    phrase = "put token {token} at {at}"
    wording = "{who:put|puts} the {token} at {at[0]},{at[1]}"
    token: str
    at: At

    def apply(self, run: Run, by: Cause) -> None:
        if node := run.state.node_at(self.at):
            put(run, by, self.token, node)


class Spread(Effect, frozen=True):
    phrase = "spread the {token}"
    wording = "{who:put|puts} a {token} token on each node that has none and is next to one"
    token: str

    def beside(self, state: State, node: Node) -> list[Node]:
        return state.box.planet.neighbours(state, node)

    def apply(self, run: Run, by: Cause) -> None:
        state = run.state
        held = {t.node for t in state.tokens if t.name == self.token and t.node is not None}
        near = {n.id for node in held for n in self.beside(state, state.nodes[node])}
        for node in sorted(near - held):
            put(run, by, self.token, state.nodes[node])


class TokenEffect(Effect, frozen=True):
    """Handles a token: by default, it takes one that lies on your node out of the game."""

    event: ClassVar[EventType]
    token: str

    def find(self, state: State, seat: int) -> Token | None:
        here = state.explorers[seat].node
        return next((t for t in state.tokens if t.name == self.token and t.node == here), None)

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        if self.find(state, by.seat):
            return None
        node = state.node_of(by.seat)
        return refusals.NO_TOKEN_HERE(node.piece, token=self.token, node=node)

    def apply(self, run: Run, by: Cause) -> None:
        if token := self.find(run.state, by.seat):
            explorer = run.state.explorers[by.seat]
            self.handle(run, token, explorer)
            tell(run, by, self.event, pieces.token(token.id), explorer=explorer, token=token.name)

    def handle(self, run: Run, token: Token, explorer: Explorer) -> None:
        run.set(tokens=without(run.state.tokens, token))


class PickUp(TokenEffect, frozen=True):
    phrase = "pick up the {token}"
    wording = "{who:pick|picks} up the {token}"
    event = events.TOKEN_PICKED_UP

    def handle(self, run: Run, token: Token, explorer: Explorer) -> None:
        relocate(run, token, None, explorer.seat)


class Clear(TokenEffect, frozen=True):
    phrase = "clear the {token}"
    wording = "{who:clear|clears} the {token}"
    event = events.TOKEN_CLEARED


class SetDown(TokenEffect, frozen=True):
    phrase = "set down the {token}"
    wording = "{who:set|sets} down the {token}"
    event = events.TOKEN_SET_DOWN

    def find(self, state: State, seat: int) -> Token | None:
        return next((t for t in state.tokens if t.name == self.token and t.holder == seat), None)

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        if self.find(state, by.seat):
            return None
        explorer = state.explorers[by.seat]
        return refusals.TOKEN_NOT_CARRIED(explorer.piece, explorer=explorer, token=self.token)

    def handle(self, run: Run, token: Token, explorer: Explorer) -> None:
        relocate(run, token, explorer.node, None)


class HandIn(SetDown, frozen=True):
    phrase = "hand in the {token}"
    wording = "{who:hand|hands} in the {token}"
    event = events.TOKEN_HANDED_IN
    handle = TokenEffect.handle


def list_trades(state: State, holder: Explorer, menu: Menu) -> None:
    """Lists the trades of this explorer's items. If they are unconscious, a crewmate takes."""
    items: dict[str, Token | Discovery] = {}
    for token in state.tokens:
        if token.holder == holder.seat:
            items[token.name] = token
    for found in holder.discoveries:
        items[found.name] = found
    for item in items.values():
        for other in state.explorers:
            is_near = other.node == holder.node
            if other is holder or not (is_near or menu.wide):
                continue
            if not (holder.conscious or other.conscious):
                continue
            option = _trade(
                item, holder.seat, holder.name, other.seat, other.name, holder.conscious
            )
            if is_near:
                menu.add(option)
            else:
                menu.add(option, refusals.TOO_FAR_TO_TRADE(other.piece, giver=holder, taker=other))


@lru_cache(maxsize=512)
def _trade(
    item: Token | Discovery, giver: int, holder: str, taker: int, other: str, is_given: bool
) -> Option:
    name = item.name
    if is_given:
        action = verbs.GIVE(holder, slug(name), other, actor=giver)
        label = f"{holder} gives {name} to {other}"
    else:
        action = verbs.TAKE(other, slug(name), holder, actor=taker)
        label = f"{other} takes {name} from {holder}"
    piece = pieces.token(item.id) if isinstance(item, Token) else pieces.card(name)
    return Option(action, Trade(item, giver, taker), piece, pieces.explorer(taker), label=label)


class Trade(Step, frozen=True):
    item: Token | Discovery
    giver: int
    taker: int

    def perform(self, run: Run) -> None:
        giver, taker = run.state.explorers[self.giver], run.state.explorers[self.taker]
        if isinstance(self.item, Token):
            relocate(run, self.item, None, taker.seat)
        else:
            set_explorer(run, giver.seat, discoveries=without(giver.discoveries, self.item))
            set_explorer(run, taker.seat, discoveries=(*taker.discoveries, self.item))
        item = self.item.name
        run.tell(events.TRADED, giver.piece, taker.piece, item=item, giver=giver, taker=taker)
