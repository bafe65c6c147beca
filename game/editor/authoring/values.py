"""Changes to a document. Each returns a new one, which shares whatever has not changed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.content.documents import Document, as_written
from game.content.errors import fold
from game.content.pack_files import CARDS_FILE
from game.content.problems import Key

Documents = Mapping[str, Document]
"""The documents of a pack, by their files' names within it."""


class Address(NamedTuple):
    """A table in one of a pack's files, such as a card or an objective."""

    file: str
    key: Key = ()

    @property
    def card(self) -> tuple[str, str] | None:
        """The kind and the name of the card that it is, or is a part of."""
        is_card = len(self.key) >= 3 and fold(str(self.key[0])) == "cards"
        return (fold(str(self.key[1])), str(self.key[2])) if is_card else None

    @property
    def objective(self) -> int:
        """The number of the objective that it is, or is a part of, or else 0."""
        return int(self.key[1]) if self.key[1:] and self.key[0] == "objective" else 0

    @property
    def is_setting(self) -> bool:
        """Whether it is about the whole pack, and not about a card or a task."""
        return self.file == CARDS_FILE and not self.card

    @property
    def whole(self) -> Address:
        """The card or the objective that it is a part of, or else the top of its file."""
        return Address(self.file, self.key[: 3 if self.card else 2 if self.objective else 0])

    def at(self, *key: str | int) -> Address:
        return Address(self.file, (*self.key, *key))


def is_under(key: Key, start: Key) -> bool:
    return [fold(str(part)) for part in key[: len(start)]] == [fold(str(part)) for part in start]


def with_value(holder: Any, key: Key, value: object, keep: int = 0) -> Any:
    """Sets the value at a key. None removes it, and any emptied table deeper than `keep`."""
    if not key:
        return value
    step, rest = key[0], key[1:]
    if isinstance(step, int):
        inner = with_value(holder[step - 1], rest, value, keep - 1)
        return [*holder[: step - 1], *([] if inner is None else [inner]), *holder[step:]]
    table = dict(holder) if isinstance(holder, dict) else {}
    step = as_written(table, step)
    if step not in table and value is None:
        return table
    table[step] = with_value(table.get(step), rest, value, keep - 1)
    if table[step] is None or (rest and keep <= 0 and table[step] == {}):
        del table[step]
    return table


def with_key(table: Document, old: str, new: str) -> Document:
    """Renames a key, which keeps its place."""
    return {new if fold(key) == fold(old) else key: value for key, value in table.items()}


def merged(base: Any, ours: Any, theirs: Any) -> Any:
    """Joins two versions of a value. Where both have changed the same thing, theirs wins."""
    if ours == base or theirs == base:
        return theirs if ours == base else ours
    if isinstance(ours, dict) and isinstance(theirs, dict):
        base = base if isinstance(base, dict) else {}
        both = {k: merged(base.get(k), ours.get(k), theirs.get(k)) for k in theirs | ours}
        return {key: value for key, value in both.items() if value is not None}
    versions = (base, ours, theirs)
    if all(isinstance(each, list) for each in versions):
        names = [[isinstance(r, dict) and r.get("name") for r in rows] for rows in versions]
        # Rows are joined one by one only while their names show that none has moved.
        if all(names[0]) and names[0] == names[1] == names[2]:
            return list(map(merged, *versions))
    return theirs
