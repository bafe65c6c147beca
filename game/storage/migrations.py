"""Brings a save of an older format up to date, a format at a time.

A step changes the parsed JSON in place. It leaves anything unknown for the reader to refuse.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.content import problems, released
from game.content.errors import BadFile, fold
from game.content.structs import convert, format_of, value_of
from game.storage.save_format import FORMAT, Save


def _nodes(save: dict[str, Any]) -> Iterator[dict[str, Any]]:
    turns = value_of(save, "turns")
    snapshots = [value_of(turn, "snapshot") for turn in turns] if isinstance(turns, list) else []
    for snapshot in (*snapshots, value_of(save, "end")):
        if isinstance(nodes := value_of(snapshot, "nodes"), list):
            yield from (node for node in nodes if isinstance(node, dict))


def _add_markers(save: dict[str, Any]) -> None:
    """Format 2 has one `marker` on a node, where format 1 had a key for each planet."""
    keys = released.MARKER_KEYS
    own = keys.get(fold(str(value_of(value_of(save, "content"), "planet"))), "")
    for node in _nodes(save):
        old = {fold(key): node.pop(key) for key in list(node) if fold(key) in keys.values()}
        marker = old.get(own)
        node["marker"] = (marker.strip() if isinstance(marker, str) else marker) or None


def _keep(save: dict[str, Any]) -> None:
    """Formats 3 and 4 only add keys, and each has a default."""


def _mark_help(save: dict[str, Any]) -> None:
    """Format 5 lists what has helped. Of that, format 4 shows only the planner and adjusting."""
    shown = {
        "planner": value_of(save, "crewmates"),
        "adjusting": value_of(value_of(save, "end"), "adjusted"),
    }
    save["helped"] = [kind for kind, has_helped in shown.items() if has_helped]


STEPS = {1: _add_markers, 2: _keep, 3: _keep, 4: _mark_help}
"""By the format that each starts from."""


def has_older_timing(raw: object) -> bool:
    """Logs before format 3 have fewer pauses, and answer some questions in another order."""
    return value_of(raw, "format") in (1, 2)


def upgraded(raw: object, file: str) -> Save:
    """Raises BadFile if it is no save or a newer one, and Invalid if it is damaged."""
    found = format_of(raw, FORMAT, file)
    if found is None or not isinstance(raw, dict):
        raise BadFile(file, [problems.NOT_A_SAVE()])
    if type(found) is int and found in STEPS:
        for number in range(found, FORMAT):
            STEPS[number](raw)
        raw |= {key: FORMAT for key in raw if fold(key) == "format"}
    return convert(raw, Save)
