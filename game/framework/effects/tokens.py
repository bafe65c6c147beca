"""A task's tokens, on nodes and in inventories, and trading them (F6)."""

from __future__ import annotations

from msgspec.structs import replace

from game.engine import Menu, Option, Refusal
from game.framework import pieces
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
    text = f"The {name} appears on {node.name}."
    tell(run, by, "token", text, node.piece, pieces.token(token.id))


class PutTokenHere(Effect, frozen=True):
    phrase = "put token {token} here"
    token: str

    def text(self) -> str:
        return f"put the {self.token} here"

    def apply(self, run: Run, by: Cause) -> None:
        put_token(run, by, self.token, run.state.explorers[by.seat].node)


class PutTokenAt(Effect, frozen=True):
    phrase = "put token {token} at {at}"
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
        return Refusal("F5", "no {} lies on {}", (self.token, node.name), (node.piece,))

    def apply(self, run: Run, by: Cause) -> None:
        if token := self.find(run.state, by.seat):
            explorer = run.state.explorers[by.seat]
            verb = self.handle(run, token, explorer)
            text = f"{explorer.name} {verb} the {token.name}."
            tell(run, by, "token", text, pieces.token(token.id))

    def handle(self, run: Run, token: Token, explorer: Explorer) -> str:
        """Returns the verb for the journal."""
        raise NotImplementedError


class PickUp(TokenEffect, frozen=True):
    phrase = "pick up the {token}"

    def gist(self) -> str:
        return "pick up"

    def handle(self, run: Run, token: Token, explorer: Explorer) -> str:
        _relocate(run, token, None, explorer.seat)
        return "picks up"


class Clear(TokenEffect, frozen=True):
    phrase = "clear the {token}"

    def handle(self, run: Run, token: Token, explorer: Explorer) -> str:
        run.set(tokens=without(run.state.tokens, token))
        return "clears"


class SetDown(TokenEffect, frozen=True):
    phrase = "set down the {token}"

    def find(self, state: State, seat: int) -> Token | None:
        return carried(state, self.token, seat)

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        if self.find(state, by.seat):
            return None
        explorer = state.explorers[by.seat]
        return Refusal("F5", "{} carries no {}", (explorer.name, self.token), (explorer.piece,))

    def handle(self, run: Run, token: Token, explorer: Explorer) -> str:
        _relocate(run, token, explorer.node, None)
        return "sets down"


class HandIn(SetDown, frozen=True):
    phrase = "hand in the {token}"

    def handle(self, run: Run, token: Token, explorer: Explorer) -> str:
        run.set(tokens=without(run.state.tokens, token))
        return "hands in"


def list_trades(state: State, holder: Explorer, menu: Menu) -> None:
    """What can leave this explorer's hands. A crewmate does the taking from the unconscious."""
    items: dict[str, tuple[str, Token | Discovery]] = {
        token.name: (pieces.token(token.id), token)
        for token in state.tokens
        if token.holder == holder.seat
    }
    items.update((found.name, (pieces.card(found.name), found)) for found in holder.discoveries)
    for name, (piece, item) in items.items():
        for other in state.explorers:
            if other is holder or not (holder.conscious or other.conscious):
                continue
            if holder.conscious:
                said = f"{holder.name} gives {slug(name)} to {other.name}"
            else:
                said = f"{other.name} takes {slug(name)} from {holder.name}"
            refusal = None
            if other.node != holder.node:
                names = (holder.name, other.name)
                refusal = Refusal(
                    "F6", "{} and {} must share a node to trade", names, (other.piece,)
                )
            menu.add(
                Option(said, Trade(item, holder.seat, other.seat), piece, other.piece), refusal
            )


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
        text = f"The {self.item.name} passes from {giver.name} to {taker.name}."
        run.tell("trade", "F6", text, giver.piece, taker.piece)
