"""Events and refusals as the table words them. It lights a place, so it gives no coordinates."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from game.engine import Refusal
from game.framework.state import Event

T = TypeVar("T", Event, Refusal)


def with_node_names(fact: T) -> T:
    facts = {key: getattr(value, "plain_name", value) for key, value in fact.facts.items()}
    return replace(fact, facts=facts)


def summary(events: Sequence[Event], most: int) -> str:
    """Returns the text of as many events as fit in `most` characters, and of at least one."""
    texts = [with_node_names(event).text for event in events]
    forms = (" ".join(texts[:n]) + " …" * (n < len(texts)) for n in range(len(texts), 0, -1))
    return next((form for form in forms if len(form) <= most), " ".join(texts[:1]))
