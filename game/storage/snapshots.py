"""From a state to its snapshot and back, and the small checks that one must pass."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import astuple, replace

from game.content import problems
from game.content.documents import folded
from game.content.errors import Invalid, suggest
from game.content.problems import Problem
from game.content.section import shown
from game.content.structs import convert
from game.framework import state as live
from game.framework.box import Box
from game.framework.state import State, World, world
from game.framework.table import TableState
from game.manifest import part
from game.storage import save_format as saved
from game.storage.save_format import Snapshot

Twins = Mapping[type[Struct], type[Struct]]

_TWINS: Twins = {
    live.Distress: saved.SavedDistress,
    live.Discovery: saved.SavedDiscovery,
    live.Explorer: saved.SavedExplorer,
    live.Node: saved.SavedNode,
    live.Deck: saved.SavedDeck,
    live.Opportunity: saved.SavedOpportunity,
    live.Structure: saved.SavedStructure,
    live.Token: saved.SavedToken,
    live.Trigger: saved.SavedTrigger,
    live.LaidByHand: saved.SavedLaidByHand,
    live.Turn: saved.SavedTurn,
    live.Task: saved.SavedTask,
}
_KEPT = [name for name in TableState.__struct_fields__ if name not in ("box", "agenda", "steps")]


def holds(key: str, condition: object, otherwise: Problem) -> None:
    """Raises Invalid, naming the key, unless the condition holds. So do the checks below."""
    if not condition:
        raise Invalid(otherwise.under(key))


def within(key: str, values: Iterable[int | None], low: int, high: int) -> None:
    for value in values:
        if value is not None and not low <= value <= high:
            raise Invalid(problems.OUT_OF_RANGE(value=shown(value), low=low, high=high).under(key))


def known(key: str, names: Iterable[str], among: Collection[str]) -> None:
    for name in names:
        if name not in among:
            problem = problems.UNKNOWN(value=shown(name), suggestion=suggest(name, among))
            raise Invalid(problem.under(key))


def counted(key: str, items: Collection[object], due: int) -> None:
    holds(key, len(items) == due, problems.WRONG_COUNT(count=len(items), due=due))


def distinct(key: str, items: Collection[object]) -> None:
    holds(key, len(set(items)) == len(items), problems.NOT_DISTINCT())


class WorldFormat:
    """How a planet's share of the state is saved. This is the base game's."""

    twins: Twins = {World: saved.SavedWorld}
    """The saved type for each of its structs. The world's own comes first."""
    markers: tuple[object, ...] = ()
    """What a node can be marked with."""

    def check_fixed(self, state: State, opening: State) -> None:
        """Checks what no edit to a game may change, and assumes nothing about the rest."""

    def check(self, state: State, opening: State) -> None:
        within("world.luna", [world(state).luna], 0, len(state.nodes) - 1)
        # The dealer has a card for each of the level's nodes, and for no other.
        extra = sum(laid.is_extra for laid in state.laid_by_hand)
        left = world(opening).stack + len(opening.nodes) + extra - len(state.nodes)
        within("world.stack", [world(state).stack], max(0, left), left)


def format_for(box: Box) -> WorldFormat:
    return part(box.planet.name, "saves", WorldFormat)()


def _copied(value: Any, twins: Twins) -> Any:
    """Returns a value with each struct in it copied to its twin, field for field."""
    if isinstance(value, Struct):
        twin, fields = twins[type(value)], _copied(astuple(value), twins)
        return twin(**dict(zip(twin.__struct_fields__, fields, strict=True)))
    if isinstance(value, tuple):
        return tuple([_copied(item, twins) for item in value])
    if isinstance(value, dict):
        return {key: _copied(item, twins) for key, item in value.items()}
    return value


def snapshot(state: State) -> Snapshot[Any]:
    twins = {**_TWINS, **format_for(state.box).twins}
    values = (_copied(getattr(state, name), twins) for name in _KEPT)
    return Snapshot(**dict(zip(Snapshot.__struct_fields__, values, strict=True)))


def restore(raw: Any, box: Box, path: str) -> State:
    """Returns a snapshot's state, which has the right shape but may be unsound. Raises Invalid."""
    own = format_for(box).twins
    world_type: Any = next(iter(own.values()))
    twins = {twin: kind for kind, twin in {**_TWINS, **own}.items()}
    values = _copied(astuple(convert(raw, Snapshot[world_type], path)), twins)
    return State(box=box, **dict(zip(_KEPT, values, strict=True)))


def alike(one: State, other: State) -> bool:
    """Whether two states' snapshots differ in nothing but the spelling of names."""
    if replace(one, agenda=(), steps=0) == replace(other, agenda=(), steps=0):
        return True
    return folded(to_builtins(snapshot(one))) == folded(to_builtins(snapshot(other)))
