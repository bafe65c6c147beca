"""Writes the sandbox's changes into the file that it opened, and leaves the rest as it was."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit import TOMLDocument
from tomlkit.items import AoT, Null, Table

from game.content.documents import as_written, changes, value_at
from game.content.errors import fold
from game.content.level import Level
from game.editor.document import document
from game.editor.position import Position, TomlTable
from game.editor.toml_text import as_table, as_value, is_rows, with_comments
from game.framework.words import SCARAB

_PLACING = ("at", "luna")
"""The keys that say where a card lies, and nothing of which card it is."""


def revised(position: Position, text: str, more: TomlTable) -> str:
    """Returns `text`, the position's file, with the edits and the keys of `more` written in."""
    assert position.origin is not None
    level, was, now = position.origin.level, dict(position.origin.written), document(position)
    file = tomlkit.parse(text)
    was["trigger"], now["trigger"] = _triggers(level, position)
    if level.has_setup:
        _settle_crew(level, position, was, now)
    with _first_comments_set_aside(file):
        _revise_table(file, _without(was, *more), now | more)
    return with_comments(file.as_string(), text, "the sandbox")


@contextmanager
def _first_comments_set_aside(file: TOMLDocument) -> Iterator[None]:
    """Lifts out the comments above the first table, or a new key would come in under them."""
    body = file.body
    end = next((n for n, (_, item) in enumerate(body) if isinstance(item, Table | AoT)), 0)
    leads = {}
    while end and body[end - 1][0] is None:
        end, blank = end - 1, Null()
        leads[id(blank)], body[end] = body[end], (None, blank)
    yield
    body[:] = [leads.get(id(item), (key, item)) for key, item in body]


def _triggers(level: Level, position: Position) -> tuple[list[TomlTable], list[TomlTable]]:
    """Returns the trigger rows before and after the edits. Rows for other crew sizes stay."""
    rows, crew = value_at(level.document, "trigger") or [], len(position.state.explorers)
    laid, kept = list(position.state.triggers), []
    for row in rows:
        key = (value_at(row, "space"), fold(value_at(row, "name")))
        if crew not in (value_at(row, "crews") or [crew]):
            kept.append(row)
        elif same := [each for each in laid if (each.space, fold(each.name)) == key]:
            kept.append(row)
            laid.remove(same[0])
    return rows, kept + [{"name": each.name, "space": each.space} for each in laid]


def _settle_crew(level: Level, position: Position, was: TomlTable, now: TomlTable) -> None:
    """Arranges that a task's file gains explorers only if they were edited or left the Scarab."""
    now["explorer"] = [_without(row, "starts") for row in now["explorer"]]
    ship = position.state.node_named(SCARAB)
    if ship and not level.layout.explorers:
        aboard = [row | {"at": list(ship.at)} for row in was["explorer"]]
        was["explorer"] = aboard if aboard == now["explorer"] else []
    elif not level.layout.explorers:
        was["explorer"] = []


def _without(table: TomlTable, *keys: str) -> TomlTable:
    return {key: value for key, value in table.items() if key not in keys}


def _revise_table(table: Any, was: TomlTable, now: TomlTable) -> None:
    for key in (key for key in was | now if was.get(key) != now.get(key)):
        spelt, old, new = as_written(table, key), was.get(key), now.get(key)
        if isinstance(table.get(spelt), dict) and isinstance(old or new, dict):
            _revise_table(table[spelt], old or {}, new or {})
        elif new is None:
            table.pop(spelt, None)
        elif spelt in table and is_rows(old) and is_rows(new):
            _revise_rows(table[spelt], old, new)
        else:
            # A list of [[tables]] gives way to a plain key only if it is taken out first.
            if isinstance(table.get(spelt), AoT):
                del table[spelt]
            # Only what differs goes in a table that the file lacks. Its packs have the rest.
            if isinstance(old, dict) and isinstance(new, dict):
                new = changes(old, new)
            # A table gets a heading, since one in braces could not have cards added later.
            is_headed = isinstance(new, dict) and key not in ("stock", "draws")
            table[spelt] = new if is_headed else as_value(new)


def _revise_rows(rows: Any, was: list[TomlTable], now: list[TomlTable]) -> None:
    """Edits a list of rows in place. Equal rows in the same order are taken to be one piece."""
    leads = [[], *map(_take_trailing_comments, rows)] if isinstance(rows, AoT) else []
    old, new = ([repr(_without(row, "luna", "starts")) for row in each] for each in (was, now))
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    for _, start, end, first, last in reversed(matcher.get_opcodes()):
        paired = min(end - start, last - first)
        for n in range(paired):
            _revise_row(rows[start + n], was[start + n], now[first + n])
        for index in reversed(range(start + paired, end)):
            del rows[index]
            if leads:
                del leads[index]
        for index, row in enumerate(now[first + paired : last], end):
            rows.insert(index, as_table(row) if leads else as_value(row))
            if leads:
                leads.insert(index, [(None, tomlkit.nl())])
    for row, lead in zip(rows, leads[1:], strict=False):
        _last_body(row).extend(lead)


def _last_body(table: Table) -> list[Any]:
    body = table.value.body
    last = body[-1][1] if body else None
    return _last_body(last) if isinstance(last, Table) else body


def _take_trailing_comments(row: Table) -> list[Any]:
    """Removes and returns the comments after a row, which belong to the row that follows."""
    body, tail = _last_body(row), []
    while body and body[-1][0] is None:
        tail.append(body.pop())
    return tail[::-1]


def _revise_row(row: Any, was: TomlTable, now: TomlTable) -> None:
    """Edits one row in place. A card that is dealt at random stays so if it is only moved."""
    if _without(was, *_PLACING) == _without(now, *_PLACING):
        stale = [key for key in row if fold(key) in _PLACING and fold(key) in was.keys() - now]
        now = {key: now[key] for key in _PLACING if key in now}
    else:
        stale = [key for key in row if fold(key) not in now]
    for key in stale:
        del row[key]
    for key, value in now.items():
        if as_written(row, key) not in row or value != was.get(key):
            row[as_written(row, key)] = as_value(value)
