"""Brings a save of an older format up to date, a format at a time.

A step changes the parsed JSON in place. It leaves anything unknown for the reader to refuse.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.content import migrations, problems, released
from game.content.errors import BadFile, fold
from game.content.structs import convert, format_of, value_of
from game.storage.save_format import FORMAT, Save


def _tables(table: object, key: str) -> list[dict[str, Any]]:
    """The objects in the list under a key."""
    listed = value_of(table, key)
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []


def _logged(save: dict[str, Any]) -> list[dict[str, Any]]:
    return [action for turn in _tables(save, "turns") for action in _tables(turn, "log")]


def _snapshots(save: dict[str, Any]) -> list[dict[str, Any]]:
    found = [value_of(turn, "snapshot") for turn in _tables(save, "turns")]
    found += [value_of(save, "end"), *(value_of(action, "table") for action in _logged(save))]
    return [snapshot for snapshot in found if isinstance(snapshot, dict)]


def _nodes(save: dict[str, Any]) -> Iterator[dict[str, Any]]:
    return (node for snapshot in _snapshots(save) for node in _tables(snapshot, "nodes"))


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


def _use_printed_names(save: dict[str, Any]) -> None:
    """The cards in `content` are renamed when it is read, so all that names them must follow."""
    if not isinstance(content := value_of(save, "content"), dict):
        return
    for tables, key, names in (
        (_snapshots(save), "ability", migrations.renamed_abilities(content)),
        (_logged(save), "action", migrations.fit_actions(content)),
    ):
        for table in tables:
            table |= {k: migrations.renamed(v, names) for k, v in table.items() if fold(k) == key}


def _to_format_5(save: dict[str, Any]) -> None:
    _mark_help(save)
    _use_printed_names(save)


STEPS = {1: _add_markers, 2: _keep, 3: _keep, 4: _to_format_5}
"""By the format that each starts from."""


def has_older_timing(raw: object) -> bool:
    """Logs before format 3 have fewer pauses, and answer some questions in another order."""
    return value_of(raw, "format") in (1, 2)


def lacks_minor_pauses(raw: object) -> bool:
    """Logs before format 5 have no pass for a pause at which nobody had an ability to use."""
    return value_of(raw, "format") in (1, 2, 3, 4)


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
