"""The text of the rules, by the ids that refusals and events cite."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from itertools import starmap
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from game.content.documents import shipped_toml
from game.manifest import manifests

Origin = Literal["printed", "ruling", "departure", "house"]


class Statement(NamedTuple):
    origin: Origin
    text: str


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    statements: tuple[Statement, ...]


@cache
def chapters() -> Mapping[str, tuple[Rule, ...]]:
    """Returns the base game's rules and then each planet's, by title."""
    folders = {"The Framework": "", **{m.title: name for name, m in manifests().items()}}
    books = {title: shipped_toml(folder, "rules.toml") for title, folder in folders.items()}
    return {title: tuple(starmap(_rule, book.items())) for title, book in books.items() if book}


def _rule(rule_id: str, written: dict[str, Any]) -> Rule:
    pairs = [pair for statement in written["statements"] for pair in statement.items()]
    return msgspec.convert({**written, "id": rule_id, "statements": pairs}, Rule)


@cache
def rules() -> Mapping[str, Rule]:
    return {rule.id: rule for chapter in chapters().values() for rule in chapter}
