"""The text of the rules, by the ids that refusals and events cite."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from game.content.files import read_text
from game.content.folders import shipped

Origin = Literal["printed", "ruling", "house"]


class Statement(NamedTuple):
    origin: Origin
    text: str


class Rule(Struct, frozen=True):
    id: str
    title: str
    statements: tuple[Statement, ...]


class _Written(Struct, forbid_unknown_fields=True):
    title: str
    statements: list[dict[Origin, str]]

    def rule(self, rule_id: str) -> Rule:
        pairs = (pair for statement in self.statements for pair in statement.items())
        return Rule(rule_id, self.title, tuple(Statement(*pair) for pair in pairs))


@cache
def rules() -> Mapping[str, Rule]:
    """In the order of the manual."""
    document = tomllib.loads(read_text(shipped("levels") / "rules.toml"))
    written = msgspec.convert(document, dict[str, _Written])
    return MappingProxyType({rule_id: entry.rule(rule_id) for rule_id, entry in written.items()})
