"""The state as the rules know it, with its parts, its steps and the ways to change it."""

from __future__ import annotations

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game import engine
from game.framework.box import Box
from game.framework.table import (
    Deck,
    Discovery,
    Distress,
    Explorer,
    LaidByHand,
    Node,
    Opportunity,
    Structure,
    TableState,
    Task,
    Token,
    Trigger,
    Turn,
)

__all__ = [
    "Deck",
    "Discovery",
    "Distress",
    "Explorer",
    "LaidByHand",
    "Node",
    "Opportunity",
    "Structure",
    "Task",
    "Token",
    "Trigger",
    "Turn",
]

T = TypeVar("T")
State = TableState[Box]
Run = engine.Run[State]
Step = engine.Step[State]
Decision = engine.Decision[State]
Chance = engine.Chance[State]
Event = engine.Event[State]


class ActiveDecision(engine.Decision[State], frozen=True):
    def decider(self, state: State) -> int:
        return state.turn.seat


def swapped(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """Returns the items with this one at `index`. An index past the last adds it."""
    changed = list(items)
    changed[index : index + 1] = (item,)
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Returns the items without the first one that equals `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def set_explorer(run: Run, seat: int, **changes: object) -> Explorer:
    return put_explorer(run, replace(run.state.explorers[seat], **changes))


def put_explorer(run: Run, explorer: Explorer) -> Explorer:
    """Puts an explorer in place of the one in their seat."""
    explorers = list(run.state.explorers)
    explorers[explorer.seat] = explorer
    run.state = replace(run.state, explorers=tuple(explorers))
    return explorer


def set_node(run: Run, node_id: int, **changes: object) -> None:
    nodes = list(run.state.nodes)
    nodes[node_id] = replace(nodes[node_id], **changes)
    run.state = replace(run.state, nodes=tuple(nodes))


def set_turn(run: Run, **changes: object) -> None:
    run.state = replace(run.state, turn=replace(run.state.turn, **changes))


def set_world(run: Run, **changes: object) -> None:
    run.state = replace(run.state, world=replace(run.state.world, **changes))


def use_up(run: Run, what: str) -> None:
    turn = run.state.turn
    run.state = replace(run.state, turn=replace(turn, done=(*turn.done, what)))


class World(Struct, frozen=True, kw_only=True, gc=False):
    """The part of the state that a planet may replace or add to, as the base game has it."""

    luna: int
    stack: int = 0


def world(state: State) -> World:
    base: World = state.world
    return base


def luna_node(state: State) -> Node:
    base: World = state.world
    return state.nodes[base.luna]
