"""Events, refusals and what is on a node, as the table words them: with no coordinates."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from game.engine import Refusal
from game.engine.templates import say
from game.framework.effects.opportunities import site
from game.framework.state import Event, Node, State
from game.framework.words import LOOSE, amount, listing

T = TypeVar("T", Event, Refusal)


def with_node_names(fact: T) -> T:
    """Returns an event or a refusal that names its nodes and cards without their coordinates."""
    is_refusal = isinstance(fact, Refusal)
    facts = {key: _named(key, value, is_refusal) for key, value in fact.facts.items()}
    return replace(fact, facts=facts)


def _named(key: str, value: object, is_refusal: bool) -> object:
    """A refusal says "that face-down node", since "a face-down node" would sound like a rule."""
    if is_refusal and (noun := getattr(value, "noun", "")):
        return f"this {noun}" if key == "here" else f"that {noun}"
    return getattr(value, "plain_name", value)


def counted_listing(names: Sequence[str]) -> str:
    """Lists names, and counts those that repeat: "Dream Cache and a face-down node (×2)"."""
    return listing([say("{name}{n:| (×#)}", name=name, n=n) for name, n in Counter(names).items()])


def summary(events: Sequence[Event], most: int) -> str:
    """Returns the text of as many events as fit in `most` characters, and of at least one."""
    texts = [with_node_names(event).text for event in events]
    forms = (" ".join(texts[:n]) + " …" * (n < len(texts)) for n in range(len(texts), 0, -1))
    return next((form for form in forms if len(form) <= most), " ".join(texts[:1]))


def cargo(state: State, node: Node, has_luna: bool) -> list[str]:
    return [
        *(explorer.name for explorer in state.on(node.id)),
        *["LUNA"] * has_luna,
        *(amount(node.holds(each), each) for each in LOOSE if node.holds(each)),
        *(f"the {each.name}" for each in state.structures if each.node == node.id),
        *(f"the {each.name}" for each in state.tokens if each.node == node.id),
        *(each.card for each in state.opportunities if site(state, each) == node.id),
    ]
