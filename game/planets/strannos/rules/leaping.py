"""Effects that place explorers some spaces away (S3, S16, F16)."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.engine import Action, Menu, Option, Refusal
from game.framework import grid, pieces, verbs
from game.framework.effects.travel import Fetch, Jump
from game.framework.moving import Place
from game.framework.phrases import Cause, Choice
from game.framework.state import Node, Run, State
from game.framework.words import At
from game.planets.strannos.rules import messages
from game.planets.strannos.rules.turning import TurnNode
from game.planets.strannos.rules.verbs import SLING
from game.planets.strannos.rules.world import polarity


def _out_of_range(here: Node, there: Node, least: int, most: int) -> Refusal | None:
    spaces = grid.distance(here.at, there.at)
    if least <= spaces <= most:
        return None
    why = messages.NOT_EXACTLY if least == most else messages.TOO_FAR
    return why(there.piece, node=there, spaces=spaces, most=most)


def _list_gaps(state: State, menu: Menu, action: Callable[[At], Action], piece: str) -> None:
    if menu.wide:
        for at in grid.around(state):
            if state.node_at(at) is None:
                refusal = messages.NO_NODE_THERE()
                menu.add(Option(action(at), None, piece, pieces.space(at)), refusal)


class FieldJump(Jump, frozen=True):
    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        super().answers(state, by, menu)
        _list_gaps(state, menu, verbs.JUMP, pieces.explorer(by.seat))


class Leap(FieldJump, frozen=True):
    phrase = "leap up to {n} spaces"
    keywords = "place yourself explorer away"
    wording = "{who:leap|leaps} {n:# space|up to # spaces}"
    n: int

    def barred(self, state: State, by: Cause, node: Node) -> Refusal | None:
        return _out_of_range(state.node_of(by.seat), node, 1, self.n)


class LeapExactly(FieldJump, frozen=True):
    phrase = "leap exactly {n} spaces"
    keywords = "place yourself explorer away"
    wording = "{who:leap|leaps} exactly {n:# space|# spaces}"
    n: int

    def barred(self, state: State, by: Cause, node: Node) -> Refusal | None:
        return _out_of_range(state.node_of(by.seat), node, self.n, self.n)


class Hurtle(Leap, frozen=True):
    phrase = "hurtle up to {n} spaces"
    keywords = "place yourself revealed or face-down away either way"
    wording = (
        "{who:leap|leaps} {n:# space|up to # spaces}, then "
        "{who.is_singular:turn|turns} {they:your|their} new node a quarter"
    )

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        turn = TurnNode("your node", "a quarter either way").step(by)
        run.push(replace(option.value, before_entry=(turn,)))


class Arc(FieldJump, frozen=True):
    phrase = "leap to a node of opposite polarity"
    wording = "{who:leap|leaps} to a node of opposite polarity"

    def barred(self, state: State, by: Cause, node: Node) -> Refusal | None:
        here = state.node_of(by.seat)
        if {polarity(here), polarity(node)} == {"+", "-"}:
            return None
        return messages.NOT_OPPOSITE(here.piece, node.piece, here=here, there=node)


class Pull(Fetch, frozen=True):
    phrase = "pull a crewmate from up to {n} spaces"
    keywords = "place node"
    wording = "{who:pull|pulls} a crewmate here from {n:# space|up to # spaces} away"
    lack = "No crewmate in range"
    n: int

    def barred(self, state: State, by: Cause, seat: int) -> Refusal | None:
        return _out_of_range(state.node_of(by.seat), state.node_of(seat), 1, self.n)


class Sling(Choice, frozen=True):
    phrase = "sling a local explorer up to {n} spaces"
    wording = (
        "{who:sling|slings} a local explorer {n:# space|up to # spaces}, even to a face-down node"
    )
    kind = "sling"
    lack = "No node in range"
    n: int

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        here = state.node_of(by.seat)
        for explorer in state.on(here.id):
            sling = partial(SLING.__call__, explorer.name)
            for node in state.laid:
                if node is not here and (menu.wide or grid.distance(here.at, node.at) <= self.n):
                    step = Place(explorer.seat, node.id, by)
                    option = Option(sling(node.at), step, explorer.piece, node.piece)
                    menu.add(option, _out_of_range(here, node, 1, self.n))
            _list_gaps(state, menu, sling, explorer.piece)
