"""A state as a save holds it: without its box, which is stored once, and without its agenda."""

from __future__ import annotations

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import FieldInfo, asdict, fields, replace

from game.content.errors import fold
from game.content.structs import convert
from game.framework.box import Box
from game.framework.state import State

_LEFT_OUT = ("box", "agenda")


def snapshot(state: State) -> dict[str, Any]:
    return {name: value for name, value in asdict(state).items() if name not in _LEFT_OUT}


def restore(raw: Any, box: Box, path: str) -> State:
    """Of the right shape, but perhaps not sound. Raises Misfit."""
    world: Any = box.planet.world_type
    return State(box=box, **asdict(convert(raw, _schema(world), path)))


def alike(one: State, other: State) -> bool:
    """Whether their snapshots differ in nothing but the spelling of names."""
    return replace(one, agenda=()) == replace(other, agenda=()) or _folded(
        msgspec.to_builtins(snapshot(one))
    ) == _folded(msgspec.to_builtins(snapshot(other)))


def _folded(value: object) -> object:
    if isinstance(value, dict):
        return {fold(key): _folded(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_folded(inner) for inner in value]
    return fold(value) if isinstance(value, str) else value


@cache
def _schema(world: Any) -> type[Struct]:
    kept: list[Any] = [
        (field.name, field.type) if field.required else (field.name, field.type, _default(field))
        for field in fields(State)
        if field.name not in (*_LEFT_OUT, "world")
    ]
    return msgspec.defstruct("Snapshot", [("world", world), *kept], kw_only=True)


def _default(field: FieldInfo) -> Any:
    return field.default_factory() if field.default is msgspec.NODEFAULT else field.default
