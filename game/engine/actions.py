"""Actions: what a player does, as values that can be compared and stored."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from msgspec import Struct


class Action(Struct, frozen=True, gc=False):
    verb: Verb
    actor: int | None
    """The seat that takes a free action. It is None for an answer to a decision."""
    targets: tuple[Any, ...]
    """The ids, numbers and places that the action is about."""
    spelling: str


@dataclass(frozen=True, eq=False)
class Verb:
    """A kind of action. Call it with the targets to make one."""

    spelling: str
    """How an action is written, with a {} for each target."""
    instruction: str = ""
    """The template by which a hint words the action."""

    # Menus list the same actions again and again, and a lookup is quicker than spelling one.
    @lru_cache(maxsize=4096)  # noqa: B019
    def __call__(self, *targets: Hashable, actor: int | None = None) -> Action:
        ids = (",".join(map(str, t)) if isinstance(t, tuple) else t for t in targets)
        return Action(self, actor, targets, self.spelling.format(*ids))
