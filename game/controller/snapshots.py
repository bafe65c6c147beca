"""A state as a save holds it: without its box, which is stored once, and without its agenda."""

from __future__ import annotations

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import FieldInfo, asdict, fields

from game.framework.box import Box
from game.framework.state import State

_LEFT_OUT = ("box", "agenda")


def snapshot(state: State) -> dict[str, Any]:
    return {name: value for name, value in asdict(state).items() if name not in _LEFT_OUT}


def restore(raw: Any, box: Box) -> State:
    """Raises msgspec.ValidationError."""
    values = asdict(msgspec.convert(raw, _schema()))
    values["world"] = msgspec.convert(values["world"], box.planet.world_type)
    return State(box=box, **values)


@cache
def _schema() -> type[Struct]:
    kept: list[Any] = [
        (field.name, field.type) if field.required else (field.name, field.type, _default(field))
        for field in fields(State)
        if field.name not in _LEFT_OUT
    ]
    return msgspec.defstruct("Snapshot", kept, kw_only=True, forbid_unknown_fields=True)


def _default(field: FieldInfo) -> Any:
    return field.default_factory() if field.default is msgspec.NODEFAULT else field.default
