"""Events and refusals as the table words them. It lights a place, so it gives no coordinates."""

from __future__ import annotations

from typing import TypeVar

from msgspec.structs import replace

from game.engine import Refusal
from game.framework.state import Event

T = TypeVar("T", Event, Refusal)


def plainly(fact: T) -> T:
    facts = {key: getattr(value, "plain_name", value) for key, value in fact.facts.items()}
    return replace(fact, facts=facts)
