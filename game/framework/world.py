"""The part of the state that a planet may replace or add to, as the base game has it."""

from __future__ import annotations

from msgspec import Struct

from game.framework.state import Node, State


class World(Struct, frozen=True, kw_only=True, gc=False):
    luna: int
    stack: int = 0


def world(state: State) -> World:
    base: World = state.world
    return base


def luna_node(state: State) -> Node:
    base: World = state.world
    return state.nodes[base.luna]
