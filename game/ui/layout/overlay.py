"""What an overlay says about a state. It asks the rules, and sees only what players see."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.controller.reach import hops_to
from game.framework.state import State
from game.framework.words import At
from game.ui.art import standees
from game.ui.kit.palette import INK, NIGHT, Colour


class Tag(NamedTuple):
    """A label on a node. Its words or its picture carry the meaning, so that colour need not."""

    words: str
    colour: Colour
    picture: str = ""
    background: Colour = NIGHT
    seat: int | None = None
    """The seat that the tag is about, which gives it their colour."""


class Link(NamedTuple):
    start: At
    end: At
    colour: Colour
    dashed: bool


class OverlayMarks(NamedTuple):
    tags: dict[At, tuple[Tag, ...]]
    """The tags at each place. A node that has none is dimmed."""
    links: tuple[Link, ...] = ()


class Overlay(NamedTuple):
    name: str
    legend: str
    rule: str
    make: Callable[[State, At], OverlayMarks]
    """A function that makes the marks from the state and the space that is pointed at."""


def reach(state: State, _: At) -> OverlayMarks:
    tags: dict[At, tuple[Tag, ...]] = {state.nodes[e.node].at: () for e in state.explorers}
    marks = standees.initials([explorer.name for explorer in state.explorers])
    for explorer in state.explorers:
        for at, hops in hops_to(state, explorer.seat).items():
            tag = Tag(f"{marks[explorer.seat]}{hops}", INK, seat=explorer.seat)
            tags[at] = (*tags.get(at, ()), tag)
    return OverlayMarks(tags)
