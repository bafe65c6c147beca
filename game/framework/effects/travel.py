"""The effects that move or place an explorer, or reveal a node."""

from __future__ import annotations

from game.engine import Menu, Option, Refusal
from game.framework import pieces, refusals, verbs
from game.framework.in_play import limited
from game.framework.modifiers import closed_nodes
from game.framework.moving import Move, Place, Reveal, list_hops
from game.framework.phrases import Cause, Choice, Effect, Nodes
from game.framework.state import Node, Run, State
from game.framework.words import SCARAB


class Jump(Choice, frozen=True):
    kind = "jump"

    def barred(self, state: State, by: Cause, node: Node) -> Refusal | None:
        raise NotImplementedError

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        here = state.node_of(by.seat)
        closed = closed_nodes(state, by.seat)
        others = (node for node in state.laid if node is not here and node.piece not in closed)
        if any(not self.barred(state, by, node) for node in others):
            return None
        return refusals.NOWHERE_TO_JUMP(explorer=state.explorers[by.seat])

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        explorer, closed = state.explorers[by.seat], closed_nodes(state, by.seat)
        for node in state.laid:
            if node.id != explorer.node:
                refusal = self.barred(state, by, node) or closed.get(node.piece)
                if refusal is None or menu.wide:
                    step = Place(by.seat, node.id, by)
                    menu.add(Option(verbs.JUMP(node.at), step, explorer.piece, node.piece), refusal)


class JumpToCrewmate(Jump, frozen=True):
    phrase = "jump to a crewmate"
    wording = "{who:jump|jumps} to a crewmate"

    def barred(self, state: State, by: Cause, node: Node) -> Refusal | None:
        if state.on(node.id):
            return None
        return refusals.NO_CREWMATE_THERE(node.piece, rule=by.rule, node=node)


class JumpToLuna(Jump, frozen=True):
    phrase = "jump to LUNA"
    wording = "{who:jump|jumps} to a node where LUNA is present"

    def barred(self, state: State, by: Cause, node: Node) -> Refusal | None:
        if node.id in state.box.planet.luna_nodes(state):
            return None
        return refusals.LUNA_NOT_THERE(pieces.LUNA, rule=by.rule, node=node)


class JumpHome(Jump, frozen=True):
    phrase = "jump to the Scarab"
    wording = "{who:jump|jumps} to the Scarab"

    def barred(self, state: State, by: Cause, node: Node) -> Refusal | None:
        if node.card == SCARAB:
            return None
        return refusals.NOT_THE_SCARAB(node.piece, rule=by.rule, node=node)


class JumpTo(Jump, frozen=True):
    phrase = "jump to {nodes}"
    wording = "{who:jump|jumps} to {nodes}"
    nodes: Nodes

    def barred(self, state: State, by: Cause, node: Node) -> Refusal | None:
        if node in self.nodes.members(state, by):
            return None
        return refusals.NOT_AMONG(node.piece, rule=by.rule, nodes=self.nodes)


class Fetch(Choice, frozen=True):
    phrase = "fetch a crewmate"
    wording = "{who:fetch|fetches} a crewmate to {they:your|their} node"
    kind = "fetch"
    lack = "No crewmate elsewhere"

    def barred(self, state: State, by: Cause, seat: int) -> Refusal | None:
        return None

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        here = state.node_of(by.seat)
        for other in state.crew():
            if other.node != here.id:
                step = Place(other.seat, here.id, by)
                option = Option(verbs.FETCH(other.name), step, other.piece, here.piece)
                menu.add(option, self.barred(state, by, other.seat))


class ExtraMove(Effect, frozen=True):
    def blocked(self, state: State, by: Cause) -> Refusal | None:
        explorer = state.explorers[by.seat]
        can_hop = explorer.endurance > 0 and state.box.planet.can_hop(state, by.seat)
        if can_hop and state.box.has_modifiers:
            list_hops(state, Move(by.seat), hops := Menu())
            can_hop = bool(hops.options)
        if can_hop:
            return None
        return refusals.NOWHERE_TO_MOVE(explorer.piece, explorer=explorer)


class MoveAgain(ExtraMove, frozen=True):
    phrase = "move again"
    wording = "{who:move|moves} again"

    def apply(self, run: Run, by: Cause) -> None:
        run.push(Move(by.seat, extra=True, entered=by.entered))


class Traverse(ExtraMove, Choice, frozen=True):
    phrase = "traverse"
    wording = "{who:move|moves} again, alone or carrying someone"
    kind = "carry"
    question = "pick someone to carry, or go alone"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        menu.add(Option(verbs.ALONE(), label="Go alone"))
        here = state.explorers[by.seat].node
        barred = limited(state, by.seat, "no carrying")
        for other in state.crew():
            if other.seat != by.seat and (other.node == here or menu.wide):
                away = refusals.NOT_LOCAL(other.piece, rule="F5", explorer=other)
                refusal = barred or (None if other.node == here else away)
                menu.add(Option(verbs.CARRY(other.name), other.seat, other.piece), refusal)

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        run.push(Move(by.seat, extra=True, passenger=option.value, entered=by.entered))


class RevealNode(Choice, frozen=True):
    phrase = "reveal a node"
    wording = "{who:reveal|reveals} any face-down node"
    kind = "reveal"
    lack = "No face-down node"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for node in state.laid:
            if node.card is None:
                menu.add(Option(verbs.REVEAL(node.at), Reveal(node.id), node.piece, flip=True))
