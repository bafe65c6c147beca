"""Effects that move nodes between spaces, with everything on them (S2, S6)."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import ClassVar, NamedTuple

from game.engine import EventType, Menu, Option, Refusal, Verb
from game.engine.templates import say
from game.framework import grid, pieces, verbs
from game.framework.phrases import CardDecision, Cause, Choice, Effect, tell
from game.framework.state import Node, Run, State, set_node
from game.framework.wording import cargo
from game.framework.words import SIDES, At, listing, spot
from game.planets.strannos.rules import groups, messages
from game.planets.strannos.rules.verbs import PLACE_NODE, SWAP_NODE
from game.planets.strannos.rules.world import world

_MOST_PAIRS = 2_000
"""The most pairs of a node and a space that one question lists."""
_RIDERS = "{riders!c} {count:rides|ride} along."


class Riders(NamedTuple):
    """Whatever rides on moving nodes. It is worded only if shown, since a search moves so many."""

    state: State
    nodes: tuple[Node, ...]

    def __str__(self) -> str:
        state, luna = self.state, world(self.state).luna
        riders = [name for node in self.nodes for name in cargo(state, node, node.id == luna)]
        count = max(len(riders), sum(node.data + node.materials for node in self.nodes))
        return say(_RIDERS, riders=listing(riders), count=count) if riders else ""


def _bearing(start: At, end: At) -> str:
    dx, dy = end[0] - start[0], end[1] - start[1]
    ways = {"north": dy < 0, "south": dy > 0, "east": dx > 0, "west": dx < 0}
    return "-".join(way for way, is_so in ways.items() if is_so)


def swap(run: Run, by: Cause, node: Node, at: At, alone: EventType) -> None:
    """Moves a node, with its pieces, to a space. `alone` is the event if the space is empty."""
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

    def spaces(self, state: State, by: Cause, node: Node) -> Sequence[At]:
        raise NotImplementedError

    def why_not(self, state: State, by: Cause, node: Node, at: At) -> Refusal:
        raise NotImplementedError

    def _asks_in_two(self, state: State, by: Cause) -> bool:
        """Whether there are so many pairs that it asks for the node first, and then the space."""
        nodes = groups.members(state, by, self.which)
        totals = accumulate(len(self.spaces(state, by, node)) for node in nodes)
        return len(nodes) > 1 and any(total > _MOST_PAIRS for total in totals)

    def prompt(self, state: State, by: Cause) -> str:
        template = "{effect}; pick the node" if self._asks_in_two(state, by) else self.question
        return say(template, effect=self.text())

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        candidates = self.candidates(state, by, menu.wide)
        if self._asks_in_two(state, by):
            for node, refusal in candidates:
                then, begins = SlideTo(by, self, node.id), self.verb(node.at, "").spelling
                menu.add(Option(verbs.NODE(node.at), then, node.piece, begins=begins), refusal)
            return
        everywhere = grid.around(state) if menu.wide else []
        # On a large table, a refusal is worked out only for the spaces near each node.
        is_large = len(everywhere) * len(candidates) > _MOST_PAIRS
        for node, refusal in candidates:
            tried = grid.within(node.at, 3) if is_large else everywhere
            self.list_spaces(state, by, node, tried if menu.wide else (), menu, refusal)

    def list_spaces(
        self,
        state: State,
        by: Cause,
        node: Node,
        tried: Sequence[At],
        menu: Menu,
        refusal: Refusal | None = None,
    ) -> None:
        """Lists where one node can go, and the refusal for each other space in `tried`."""
        legal = {} if refusal else dict.fromkeys(self.spaces(state, by, node))
        for at in (*legal, *(at for at in tried if at not in legal and at != node.at)):
            option = Option(self.verb(node.at, at), (node, at), node.piece, pieces.space(at))
            menu.add(option, None if at in legal else refusal or self.why_not(state, by, node, at))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        if option.begins:
            run.push(option.value)
        else:
            node, at = option.value
            swap(run, by, node, at, self.event)


class SlideTo(CardDecision, frozen=True):
    """Asks where a node goes, once it has been picked."""

    slide: Slide
    node: int

    def kind(self) -> str:
        return self.slide.kind

    def prompt(self, state: State) -> str:
        return f"{self.by.name}: pick a space for {state.nodes[self.node]}"

    def answers(self, state: State, menu: Menu) -> None:
        tried = grid.around(state) if menu.wide else []
        self.slide.list_spaces(state, self.by, state.nodes[self.node], tried, menu)

    def choose(self, run: Run, option: Option) -> None:
        self.slide.choose(run, self.by, option)


class Swap(Slide, frozen=True):
    phrase = "swap {which} with a space up to {n} away"
    keywords = "places"
    wording = "{who:swap|swaps} {which} with a space {n:beside it|up to # away}"
    kind = "swap"
    verb = SWAP_NODE
    event = messages.CROSSED
    n: int

    def spaces(self, state: State, by: Cause, node: Node) -> Sequence[At]:
        return grid.within(node.at, self.n)

    def why_not(self, state: State, by: Cause, node: Node, at: At) -> Refusal:
        return messages.TOO_FAR_TO_SWAP(spaces=grid.distance(node.at, at), most=self.n)


class PlaceBeside(Slide, frozen=True):
    phrase = "place {which} beside yours"
    wording = "{who:place|places} {which} on an empty space beside {they:yours|theirs}"
    kind = "place"
    verb = PLACE_NODE
    event = messages.BROUGHT
    blocked = Choice.blocked

    def spaces(self, state: State, by: Cause, node: Node) -> Sequence[At]:
        here = state.node_of(by.seat)
        beside = () if node is here else grid.within(here.at, 1)
        return [at for at in beside if state.node_at(at) is None]

    def why_not(self, state: State, by: Cause, node: Node, at: At) -> Refusal:
        here = state.node_of(by.seat)
        return messages.NOT_BESIDE(here.piece, node=here)


class Drift(Effect, frozen=True):
    phrase = "slide {which} {side}"
    wording = "{who:slide|slides} {which} one space {side}, if that is empty"
    terms = groups.TERMS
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
