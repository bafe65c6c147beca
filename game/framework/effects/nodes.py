"""Effects on whichever nodes a card names (F28)."""

from __future__ import annotations

from game.engine import Menu, Option, Refusal
from game.framework import events, pieces, refusals, verbs
from game.framework.effects import resources, tokens
from game.framework.moving import Reveal
from game.framework.phrases import Cause, Choice, Nodes, tell
from game.framework.state import Node, Run, State, Token, set_node, without
from game.framework.words import NO_EDGES, SCARAB


class OnNodes(Choice, frozen=True):
    """An effect on one node of the player's choice, or on each of a group."""

    kind = "node"
    question = "{effect}; pick the node"
    lack = "No such node"
    nodes: Nodes

    def can_take(self, state: State, by: Cause, node: Node) -> bool:
        return True

    def act(self, run: Run, by: Cause, node: Node) -> None:
        raise NotImplementedError

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        found = [node for node in self.nodes.members(state, by) if self.can_take(state, by, node)]
        if self.nodes.is_picked:
            for node in found:
                menu.add(Option(verbs.NODE(node.at), (node.id,), node.piece))
        elif found:
            menu.add(Option(verbs.PICK(self.id()), tuple(node.id for node in found)))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        for node in option.value:
            self.act(run, by, run.state.nodes[node])


def is_vacant(state: State, node: Node) -> bool:
    """Whether a node is neither the Scarab nor stood on, so that an effect may take it away."""
    stood_on = any(explorer.node == node.id for explorer in state.explorers)
    return not (stood_on or node.card == SCARAB or state.box.planet.holds_luna(state, node))


class TurnFaceDown(OnNodes, frozen=True):
    phrase = "turn {nodes} face down"
    wording = "{who:turn|turns} {nodes} face down"

    def can_take(self, state: State, by: Cause, node: Node) -> bool:
        built_on = node.id in [s.node for s in state.structures] + [
            o.node for o in state.opportunities
        ]
        return node.card is not None and is_vacant(state, node) and not built_on

    def act(self, run: Run, by: Cause, node: Node) -> None:
        set_node(run, node.id, card=None, edges=NO_EDGES, marker=None)
        tell(run, by, events.TURNED_DOWN, node.piece, node=node)


class RevealNodes(OnNodes, frozen=True):
    phrase = "reveal {nodes}"
    lack = "No face-down node"
    wording = "{who:reveal|reveals} {nodes}"

    def can_take(self, state: State, by: Cause, node: Node) -> bool:
        return node.card is None

    def act(self, run: Run, by: Cause, node: Node) -> None:
        run.push(Reveal(node.id))


class PutOn(OnNodes, frozen=True):
    phrase = "put {n} {loose} on {nodes}"
    wording = "{who:put|puts} {amount} on {nodes}"
    n: int
    loose: str

    def act(self, run: Run, by: Cause, node: Node) -> None:
        resources.put(run, by, node.id, self.loose, self.n)


class RemovePile(OnNodes, frozen=True):
    phrase = "remove the {loose} from {nodes}"
    wording = "{who:remove|removes} all {loose} from {nodes}"
    lack = "None there to remove"
    loose: str

    def can_take(self, state: State, by: Cause, node: Node) -> bool:
        return node.holds(self.loose) > 0

    def act(self, run: Run, by: Cause, node: Node) -> None:
        resources.discard(run, by, node, self.loose, node.holds(self.loose))


class PutTokenOn(OnNodes, frozen=True):
    phrase = "put token {token} on {nodes}"
    wording = "{who:put|puts} a {token} token on {nodes}"
    token: str

    def act(self, run: Run, by: Cause, node: Node) -> None:
        tokens.put(run, by, self.token, node)


class OnTokens(OnNodes, frozen=True):
    token: str

    def lying(self, state: State) -> list[Token]:
        return [t for t in state.tokens if t.name == self.token and t.node is not None]


class ClearFrom(OnTokens, frozen=True):
    phrase = "clear the {token} from {nodes}"
    wording = "{who:clear|clears} the {token} from {nodes}"

    def can_take(self, state: State, by: Cause, node: Node) -> bool:
        return any(token.node == node.id for token in self.lying(state))

    def impossible(self, state: State, by: Cause) -> Refusal:
        return refusals.NO_TOKEN_IN_REACH(by.piece, token=self.token, card=by.name)

    def act(self, run: Run, by: Cause, node: Node) -> None:
        token = next(token for token in self.lying(run.state) if token.node == node.id)
        run.set(tokens=without(run.state.tokens, token))
        tell(run, by, events.TOKEN_GONE, node.piece, token=token.name, node=node)


class MoveToken(OnTokens, frozen=True):
    """Moves the token on this node, or else the oldest one that is not yet at the target."""

    phrase = "move the {token} to {nodes}"
    wording = "{who:move|moves} the {token} to {nodes}"
    lack = "No token to move"

    def can_take(self, state: State, by: Cause, node: Node) -> bool:
        return any(token.node != node.id for token in self.lying(state))

    def act(self, run: Run, by: Cause, node: Node) -> None:
        here = run.state.explorers[by.seat].node if by.node is None else by.node
        if others := [token for token in self.lying(run.state) if token.node != node.id]:
            token = min(others, key=lambda token: token.node != here)
            tokens.relocate(run, token, node.id, None)
            moved = (node.piece, pieces.token(token.id))
            tell(run, by, events.TOKEN_MOVED, *moved, token=token.name, node=node)
