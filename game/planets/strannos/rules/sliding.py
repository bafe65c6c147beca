"""Effects that move nodes between spaces, with everything on them (S2, S6)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from game.engine import EventType, Menu, Option, Refusal, Verb
from game.engine.facts import capital
from game.framework import grid, pieces
from game.framework.cargo import cargo
from game.framework.phrases import Cause, Choice, Effect, tell
from game.framework.state import Node, Run, State, set_node
from game.framework.words import SIDES, At, amount, listing, spot
from game.planets.strannos.rules import groups, messages
from game.planets.strannos.rules.verbs import PLACE_NODE, SWAP_NODE
from game.planets.strannos.rules.world import world

_REFUSED_WITHIN = 6
"""How far out a node that cannot be picked has its refusal listed, so a long reach stays quick."""


class Riders(NamedTuple):
    """It is worded only if it is shown, since a search moves a great many nodes."""

    state: State
    nodes: tuple[Node, ...]

    def __str__(self) -> str:
        state, luna = self.state, world(self.state).luna
        riders = [name for node in self.nodes for name in cargo(state, node, node.id == luna)]
        is_one = len(riders) == 1 and not (
            riders[0][0].isdigit() and not riders[0].startswith("1 ")
        )
        return f"{capital(listing(riders))} ride{'s' * is_one} along." if riders else ""


def _bearing(start: At, end: At) -> str:
    dx, dy = end[0] - start[0], end[1] - start[1]
    ways = {"north": dy < 0, "south": dy > 0, "east": dx > 0, "west": dx < 0}
    return "-".join(way for way, is_so in ways.items() if is_so)


def swap(run: Run, by: Cause, node: Node, at: At, alone: EventType) -> None:
    """Pieces refer to their node by its id, so they move with it. `alone` is for an empty space."""
    other = run.state.node_at(at)
    set_node(run, node.id, at=at)
    if other:
        set_node(run, other.id, at=node.at)
        facts = {"node": node, "other": other, "riders": Riders(run.state, (node, other))}
        tell(run, by, messages.SWAPPED, node.piece, other.piece, **facts)
    else:
        riders, way = Riders(run.state, (node,)), _bearing(node.at, at)
        tell(run, by, alone, node.piece, node=node, space=spot(at), way=way, riders=riders)


class Slide(groups.OnOneNode, frozen=True):
    words = {"which": groups.ONE}
    verb: ClassVar[Verb]
    event: ClassVar[EventType]

    def spaces(self, state: State, by: Cause, node: Node) -> Iterable[At]:
        raise NotImplementedError

    def why_not(self, state: State, by: Cause, node: Node, at: At) -> Refusal:
        raise NotImplementedError

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        everywhere = grid.around(state) if menu.wide else []
        for node, refusal in self.candidates(state, by, menu.wide):
            reach = self.spaces(state, by, node)
            if refusal:
                reach = (at for at in reach if grid.distance(node.at, at) <= _REFUSED_WITHIN)
            legal = dict.fromkeys(reach)
            for at in (*legal, *(at for at in everywhere if at not in legal and at != node.at)):
                option = Option(self.verb(node.at, at), (node, at), node.piece, pieces.space(at))
                barred = None if at in legal else self.why_not(state, by, node, at)
                menu.add(option, refusal or barred)

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        node, at = option.value
        swap(run, by, node, at, self.event)


class Swap(Slide, frozen=True):
    phrase = "swap {which} with a space up to {n} away"
    wording_of_one = "swap {which} with a space beside it"
    reminder = "swap {which}"
    spelling_of_one = "swap-{which}-with-a-space-beside-it"
    kind = "swap"
    verb = SWAP_NODE
    event = messages.CROSSED
    n: int

    def spaces(self, state: State, by: Cause, node: Node) -> Iterable[At]:
        return grid.within(node.at, self.n)

    def why_not(self, state: State, by: Cause, node: Node, at: At) -> Refusal:
        distance = amount(grid.distance(node.at, at), "spaces")
        return messages.TOO_FAR_TO_SWAP(distance=distance, most=self.n)


class PlaceBeside(Slide, frozen=True):
    phrase = "place {which} beside yours"
    wording = "place {which} on an empty space beside yours"
    spelling = "place-{which}-on-an-empty-space-beside-yours"
    kind = "place"
    verb = PLACE_NODE
    event = messages.BROUGHT
    blocked = Choice.blocked

    def spaces(self, state: State, by: Cause, node: Node) -> Iterable[At]:
        here = state.node_of(by.seat)
        beside = () if node is here else grid.within(here.at, 1)
        return [at for at in beside if state.node_at(at) is None]

    def why_not(self, state: State, by: Cause, node: Node, at: At) -> Refusal:
        here = state.node_of(by.seat)
        return messages.NOT_BESIDE(here.piece, node=here)


class Drift(Effect, frozen=True):
    phrase = "slide {which} {side}"
    wording = "slide {which} one space {side}, if that is empty"
    spelling = "slide-{which}-one-space-{side}-if-that-is-empty"
    words = {"which": groups.ALL, "side": SIDES}
    which: str
    side: str

    def apply(self, run: Run, by: Cause) -> None:
        side = SIDES.index(self.side)
        dx, dy = grid.STEPS[side]
        # The front nodes move first, to make room for those behind.
        nodes = groups.members(run.state, by, self.which)
        for node in sorted(nodes, key=lambda node: -(node.at[0] * dx + node.at[1] * dy)):
            if other := run.state.node_at(at := grid.beyond(node.at, side)):
                tell(run, by, messages.SLIDE_BLOCKED, node.piece, node=node, other=other)
            else:
                swap(run, by, node, at, messages.SLID)
