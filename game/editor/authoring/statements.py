"""Writes a changed document into its file's text, and leaves every other line as it was.

The text is cut into statements, each a heading or a key with its value, and only those that change
go through tomlkit. Left to itself, it files a comment under the table above and not the one below.
"""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

import tomlkit

from game.content.documents import Document
from game.content.problems import Key
from game.editor.toml_text import TEXT_OR_COMMENT, as_toml, as_value, is_rows, with_comments

_TOKEN = re.compile(rf"{TEXT_OR_COMMENT.pattern}|[\[\]{{}}=\n]", re.DOTALL)
_HEADED = 3
"""The longest key whose table gets a heading, which is that of a card."""


@dataclass
class _Statement:
    lead: str
    """The blank lines and comments above it."""
    key: Key
    written: str
    """Its key as written, with a heading's brackets or a value's equals sign."""
    rest: str
    depth: int | None = None
    """How much of a value's key comes from the heading above it. A heading has None."""

    def is_within(self, key: Key) -> bool:
        return self.key[: len(key)] == key


def rewritten(text: str, document: Document) -> str:
    """Returns a text that reads as `document`, and is as like `text` as it can be."""
    file = _File(text if text.endswith("\n") or not text else f"{text}\n")
    file.revise((), tomllib.loads(text), document)
    try:
        is_true = tomllib.loads(file.text) == document
    except tomllib.TOMLDecodeError:
        is_true = False
    return with_comments(file.text if is_true else as_toml(document), text, "the editor")


def _pieces(text: str) -> Iterator[tuple[str, int]]:
    """Yields each line, with the lines that it runs on to, and where its key ends."""
    start = depth = split = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if not (depth or split) and token[0] in ("=", "]"):
            split = token.end() - start
        elif token[0] == "\n" and not depth:
            yield text[start : token.end()], split
            start, split = token.end(), 0


def _names(dotted: str) -> Iterator[str]:
    table = tomllib.loads(f"{dotted} = 0")
    while isinstance(table, dict):
        ((name, table),) = table.items()
        yield name


def _dotted(key: Key) -> str:
    return ".".join(tomlkit.key(part).as_string() for part in key if isinstance(part, str))


def _value(key: Key, depth: int, value: object) -> _Statement:
    written = tomlkit.item(as_value(value)).as_string()
    return _Statement("", key, f"{_dotted(key[depth:])} =", f" {written}\n", depth)


def _headed(key: Key, table: Document) -> list[_Statement]:
    """Returns a new table under its heading. One that holds only tables leaves that to them."""
    is_row = isinstance(key[-1], int)
    if (
        table
        and len(key) < _HEADED
        and not is_row
        and all(isinstance(v, dict) for v in table.values())
    ):
        return [each for name, inner in table.items() for each in _headed((*key, name), inner)]
    heading = _Statement("\n", key, f"[[{_dotted(key)}]]" if is_row else f"[{_dotted(key)}]", "\n")
    return [heading, *(_value((*key, name), len(key), value) for name, value in table.items())]


def _with_new_value(rest: str, old: object, new: object) -> str:
    """Changes the value after an equals sign."""
    line = tomlkit.parse(f"value ={rest}")
    _put(line, "value", old, new)
    return line.as_string().removeprefix("value =")


def _put(holder: Any, key: str | int, old: object, new: object) -> None:
    """Changes a value in place. Whatever stays the same within it stays as it was written."""
    if repr(old) == repr(new):
        return
    inner = holder[key]
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for name in old:
            _put(inner, name, old[name], new[name])
    elif isinstance(old, list) and isinstance(new, list) and old and new:
        matcher = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False)
        for _, start, end, first, last in reversed(matcher.get_opcodes()):
            paired = min(end - start, last - first)
            for n in range(paired):
                _put(inner, start + n, old[start + n], new[first + n])
            for index in reversed(range(start + paired, end)):
                del inner[index]
            for index, entry in enumerate(new[first + paired : last], end):
                inner.insert(index, as_value(entry))
    else:
        holder[key] = as_value(new)


def _origins(old: list[Document], new: list[Document]) -> list[int | None]:
    """Returns the old index of each new row: one that is equal, of its name, or in its place."""
    found: list[int | None] = [None] * len(new)
    for alike in (
        lambda was, now: old[was] == new[now],
        lambda was, now: old[was].get("name") == new[now].get("name"),
        lambda was, now: was == now,
    ):
        for now in (now for now, was in enumerate(found) if was is None):
            free = (was for was in range(len(old)) if was not in found)
            found[now] = next((was for was in free if alike(was, now)), None)  # type: ignore[no-untyped-call]
    return found


class _File:
    def __init__(self, text: str) -> None:
        self._lines: list[_Statement] = []
        rows: dict[Key, int] = {}
        table: Key = ()
        lead = ""
        for piece, split in _pieces(text):
            written, rest = piece[:split], piece[split:]
            if not split:
                lead += piece
                continue
            if written.endswith("="):
                key = (*table, *_names(written[:-1]))
                self._lines.append(_Statement(lead, key, written, rest, len(table)))
            else:
                names, table = list(_names(written.strip().strip("[]"))), ()
                for count, name in enumerate(names, 1):
                    table = (*table, name)
                    if count == len(names) and written.endswith("]]"):
                        rows[table] = rows.get(table, 0) + 1
                    table += (rows[table],) if table in rows else ()
                self._lines.append(_Statement(lead, table, written, rest))
            lead = ""
        self._tail = lead

    @property
    def text(self) -> str:
        return "".join(f"{s.lead}{s.written}{s.rest}" for s in self._lines) + self._tail

    def revise(self, key: Key, old: Any, new: Any) -> None:
        if repr(old) == repr(new):
            return
        own = next((line for line in self._lines if line.key == key), None)
        if own and own.depth is not None:
            own.rest = _with_new_value(own.rest, old, new)
        elif isinstance(old, dict) and isinstance(new, dict) and (new or own):
            self._revise_table(key, old, new)
        elif is_rows(old) and is_rows(new):
            self._revise_rows(key, old, new)
        else:
            self._remove(key)
            self._add(key, new)

    def _revise_table(self, key: Key, old: Document, new: Document) -> None:
        old = dict(old)
        for was, now in zip(list(old), new, strict=False):
            if was not in new and now not in old and type(old[was]) is type(new[now]):
                self._rename((*key, was), now)
                old[now] = old.pop(was)
        for name, value in new.items():
            if name in old:
                self.revise((*key, name), old[name], value)
            else:
                self._add((*key, name), value)
        for name in old.keys() - new.keys():
            self._remove((*key, name))

    def _revise_rows(self, key: Key, old: list[Document], new: list[Document]) -> None:
        origins = _origins(old, new)
        for was, row in zip(origins, new, strict=True):
            if was is not None:
                self.revise((*key, was + 1), old[was], row)
        if origins == list(range(len(old))):
            return
        rows: list[_Statement] = []
        for number, (was, row) in enumerate(zip(origins, new, strict=True), 1):
            if was is None:
                rows += _headed((*key, number), row)
            else:
                rows += [line for line in self._lines if line.is_within((*key, was + 1))]
        first = next(n for n, line in enumerate(self._lines) if line.is_within(key))
        self._lines[first:] = rows + [s for s in self._lines[first:] if not s.is_within(key)]

    def _rename(self, key: Key, name: str) -> None:
        for line in (line for line in self._lines if line.is_within(key)):
            line.key = (*key[:-1], name, *line.key[len(key) :])
            if line.depth is None:
                brackets = 1 + isinstance(line.key[-1], int)
                line.written = f"{'[' * brackets}{_dotted(line.key)}{']' * brackets}"
            elif line.depth < len(key):
                line.written = f"{_dotted(line.key[line.depth :])} ="

    def _remove(self, key: Key) -> None:
        """Takes out a key's statements. The comments above them stay where they are."""
        kept, lead = [], ""
        for line in self._lines:
            if line.is_within(key):
                lead += line.lead if line.lead.strip() else ""
            else:
                line.lead, lead = lead + line.lead, ""
                kept.append(line)
        self._lines, self._tail = kept, lead + self._tail

    def _add(self, key: Key, value: Any) -> None:
        parent = key[:-1]
        inside = [n for n, line in enumerate(self._lines) if line.is_within(parent)]
        beside = [n for n in inside if self._is_in_body(self._lines[n], parent)]
        after = self._end_of_table(inside[-1]) if inside else len(self._lines)
        if isinstance(value, dict) and len(key) <= _HEADED and not (beside and parent):
            self._lines[after:after] = _headed(key, value)
        elif key == ("objective",) and is_rows(value):
            self._lines += (s for n, row in enumerate(value, 1) for s in _headed((*key, n), row))
        elif beside or not parent:
            at = beside[-1] + 1 if beside else 0
            depth = self._lines[at - 1].depth if beside else 0
            self._lines.insert(at, _value(key, len(parent) if depth is None else depth, value))
        else:
            at = inside[0] if inside else after
            self._lines[at:at] = _headed(parent, {str(key[-1]): value})

    @staticmethod
    def _is_in_body(line: _Statement, table: Key) -> bool:
        """Whether a new key of this table can follow a statement that is within the table."""
        return line.key == table if line.depth is None else line.depth <= len(table)

    def _end_of_table(self, index: int) -> int:
        later = range(index + 1, len(self._lines))
        return next((n for n in later if self._lines[n].depth is None), len(self._lines))
