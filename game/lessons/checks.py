"""Compares a step's checks with what the players can see."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from typing import Any

from game.content import problems
from game.content.problems import Problem


def failed_checks(claims: Mapping[str, object], view: dict[str, Any]) -> Iterator[Problem]:
    """A path is keys and indexes joined by dots. It may start at an explorer, or at a place."""
    roots = {
        **{explorer["name"]: explorer for explorer in view["explorers"]},
        **{"{},{}".format(*node["at"]): node for node in view["nodes"]},
        **view,
    }
    for path, claimed in claims.items():
        found: Any = roots
        try:
            for key in path.split("."):
                found = found[int(key) if isinstance(found, list) else key]
        except (LookupError, ValueError, TypeError):
            found = None
        # TOML has no null, so false stands for nothing.
        if found != claimed and not (found is None and claimed is False):
            wanted = json.dumps(claimed, default=str)
            yield problems.UNTRUE(path=path, found=json.dumps(found), claimed=wanted)
