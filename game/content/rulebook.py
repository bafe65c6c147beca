"""The text of the rules, by the ids that refusals and events cite."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from game.content.files import read_text
from game.content.folders import shipped
from game.manifest import manifests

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
def chapters() -> Mapping[str, tuple[Rule, ...]]:
    """The base game's rules and then each planet's, by title."""
    folders = {"The Framework": "", **{m.title: name for name, m in manifests().items()}}
    paths = {title: shipped("levels") / name / "rules.toml" for title, name in folders.items()}
    return {title: _read(path) for title, path in paths.items() if path.exists()}


def _read(path: Path) -> tuple[Rule, ...]:
    written = msgspec.convert(tomllib.loads(read_text(path)), dict[str, _Written])
    return tuple(entry.rule(rule_id) for rule_id, entry in written.items())


@cache
def rules() -> Mapping[str, Rule]:
    return {rule.id: rule for chapter in chapters().values() for rule in chapter}
