"""Reads a TOML table key by key, noting every problem and carrying on with a default.

A validating decoder would stop at the first problem; a level's author wants them all at once.
"""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from typing import Any, TypeVar

from game.content import problems
from game.content.errors import BadFile, Invalid, fold, suggest
from game.content.limits import MOST_COORDINATE, MOST_ITEMS, MOST_KEY, MOST_PROBLEMS, MOST_TEXT
from game.content.problems import Key, Problem
from game.content.shapes import (
    ChoiceShape,
    FlagShape,
    ListShape,
    NumberShape,
    TableShape,
    TextShape,
    accepting,
    shape_of,
)
from game.framework.words import At

T = TypeVar("T")
# Terminal control codes, marks that reorder a line, and lone surrogates.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def shown(value: object) -> str:
    text = (
        "a table" if isinstance(value, dict) else json.dumps(value, ensure_ascii=False, default=str)
    )
    return text if len(text) <= 60 else f"{text[:57]}..."


def a_number(low: int, high: int) -> Callable[[object], int]:
    @accepting(NumberShape(low, high))
    def read(value: object) -> int:
        if type(value) is not int or not low <= value <= high:
            raise Invalid(problems.NOT_A_NUMBER(value=shown(value), low=low, high=high))
        return value

    return read


@accepting(TextShape(MOST_TEXT, has_lines=True))
def a_text(value: object) -> str:
    if not isinstance(value, str):
        raise Invalid(problems.NOT_A_TEXT(value=shown(value)))
    if len(value) > MOST_TEXT:
        raise Invalid(problems.TEXT_TOO_LONG(length=len(value), most=MOST_TEXT))
    text = value.replace("\r\n", "\n").strip()
    if control := _CONTROL.search(text):
        raise Invalid(problems.CONTROL_CHARACTER(code=ord(control[0])))
    return unicodedata.normalize("NFC", text)


@accepting(TextShape(MOST_KEY))
def a_line(value: object) -> str:
    """Reads a name or a title, as one short line."""
    text = " ".join(a_text(value).split())
    if len(text) > MOST_KEY:
        raise Invalid(problems.LINE_TOO_LONG(value=shown(text), most=MOST_KEY))
    return text


_a_key = lru_cache(maxsize=2048)(a_line)
"""Every level has the same keys, hundreds of times over."""


def a_caption(most: int) -> Callable[[object], str]:
    def read(value: object) -> str:
        text = " ".join(a_text(value).split())
        if len(text) > most:
            raise Invalid(problems.WILL_NOT_FIT(length=len(text), most=most))
        return text

    return read


@accepting(FlagShape())
def _a_flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise Invalid(problems.NOT_A_FLAG(value=shown(value)))
    return value


def one_of(
    known: Collection[str], wording: Callable[[str], str] | None = None
) -> Callable[[object], str]:
    @accepting(ChoiceShape(known, wording))
    def read(value: object) -> str:
        text = a_text(value)
        if text in known:
            return text
        folded = fold(text)
        for name in known:
            if fold(name) == folded:
                return name
        raise Invalid(problems.UNKNOWN(value=shown(text), suggestion=suggest(text, known)))

    return read


def a_place(value: object, most: int = MOST_COORDINATE) -> At:
    if not isinstance(value, list) or len(value) != 2 or any(type(n) is not int for n in value):
        raise Invalid(problems.NOT_A_PLACE(value=shown(value)))
    x, y = map(a_number(-most, most), value)
    return x, y


def a_turn(value: object) -> int:
    if type(value) is not int or value % 90:
        raise Invalid(problems.NOT_A_TURN(value=shown(value)))
    return value // 90 % 4


def a_list(read: Callable[[object], T]) -> Callable[[object], tuple[T, ...]]:
    return accepting(ListShape(shape_of(read)))(lambda value: tuple(map(read, _items(value))))


def _items(value: object) -> list[object]:
    if not isinstance(value, list):
        raise Invalid(problems.NOT_A_LIST(value=shown(value)))
    if len(value) > MOST_ITEMS:
        raise Invalid(problems.TOO_MANY(count=len(value), things="entries", most=MOST_ITEMS))
    return value


@accepting(TableShape())
def a_table(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Invalid(problems.NOT_A_TABLE(value=shown(value)))
    if len(value) > MOST_ITEMS:
        raise Invalid(problems.TOO_MANY(count=len(value), things="keys", most=MOST_ITEMS))
    return value


def _not_tables(key: Key, value: object) -> Problem:
    """Returns the remedy for a value that should be tables, which square brackets do not mend."""
    words = value[0] if isinstance(value, list) else value
    if key[-1] == "ongoing" and isinstance(words, str):
        return problems.NOT_ONGOING(value=shown(words))
    names = (part for part in key if isinstance(part, str))
    heading = ".".join(name if name.isidentifier() else shown(name) for name in names)
    return problems.NOT_TABLES(value=shown(value), heading=heading)


class Section:
    def __init__(
        self, raw: dict[str, Any], file: str, path: Key = (), found: list[Problem] | None = None
    ) -> None:
        self._file, self._path = file, path
        self.problems = [] if found is None else found
        """The problems of the whole file, which all of its sections share."""
        self._children: dict[Key, Section] = {}
        self._asked: dict[str, None] = {}
        self._raw: dict[str, tuple[str, Any]] = {}
        for key, value in raw.items():
            if (folded := fold(key)) in self._raw:
                self.report(key, problems.RESPELLED_KEY())
            try:
                self._raw[folded] = (_a_key(key), value)
            except Invalid as invalid:
                self.report(key[:MOST_KEY], invalid.problem)

    def __contains__(self, key: str) -> bool:
        return fold(key) in self._raw

    def keys(self) -> list[str]:
        return [key for key, _ in self._raw.values()]

    def report(self, key: str | Key, problem: Problem) -> None:
        """Notes a problem at a key, or at the table itself if the key is empty."""
        problem = problem.under(*self._path, *((key,) if isinstance(key, str) else key))
        if problem not in self.problems:
            self.problems.append(problem)
        if len(self.problems) >= MOST_PROBLEMS:
            self.problems.append(problems.TOO_MANY_PROBLEMS(most=MOST_PROBLEMS))
            self.raise_problems()

    def raise_problems(self) -> None:
        if self.problems:
            raise BadFile(self._file, self.problems)

    def allow(self, keys: Iterable[str]) -> None:
        self._asked |= dict.fromkeys(keys)

    def expect(self, key: str, read: Callable[[object], object], is_list: bool = False) -> None:
        """Tells a `RecordingSection` what a key holds, where reading it does not show that."""

    def get(self, key: str, read: Callable[[object], T], default: T) -> T:
        self._asked[key] = None
        if (found := self._raw.get(fold(key))) is None:
            return default
        try:
            return read(found[1])
        except Invalid as invalid:
            self.report(key, invalid.problem)
            return default

    def flag(self, key: str, default: bool = False) -> bool:
        return self.get(key, _a_flag, default)

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        return self.get(key, a_number(low, high), low if default is None else default)

    def choice(self, key: str, known: Collection[str], default: str = "") -> str:
        return self.get(key, one_of(known), default)

    def need(self, key: str, read: Callable[[object], T], example: str) -> T | None:
        if key not in self:
            self.report(key, problems.MISSING(key=key, example=example))
        return self.get(key, read, None)

    def each(self, key: str, read: Callable[[object], T]) -> tuple[T, ...]:
        found = []
        nothing: list[object] = []
        for index, value in enumerate(self.get(key, _items, nothing), 1):
            try:
                found.append(read(value))
            except Invalid as invalid:
                self.report((key, index), invalid.problem)
        return tuple(found)

    def table(self, key: str) -> Section:
        return self._child(self.get(key, a_table, {}), key)

    def tables(self, key: str) -> list[Section]:
        """Returns the tables under [[key]] headings. Messages count them from 1."""
        value = self._raw.get(fold(key), ("", []))[1]
        if not isinstance(value, list) or any(not isinstance(each, dict) for each in value[:1]):
            self.allow([key])
            self.report(key, _not_tables((*self._path, key), value))
            return []
        return [self._child(raw, key, n) for n, raw in enumerate(self.each(key, a_table), 1)]

    def is_table(self, key: str) -> bool:
        return key in self and isinstance(self._raw[fold(key)][1], dict)

    def one_or_more(self, key: str) -> list[Section]:
        """Returns the table under a key, or each of a list of tables."""
        self.expect(key, a_table, is_list=True)
        return [self.table(key)] if self.is_table(key) else self.tables(key)

    def named(self) -> dict[str, Section]:
        return {key: self.table(key) for key in self.keys()}

    def _child(self, raw: dict[str, Any], *key: str | int) -> Section:
        if key not in self._children:
            self._children[key] = self._section(raw, (*self._path, *key))
        return self._children[key]

    def _section(self, raw: dict[str, Any], path: Key) -> Section:
        return Section(raw, self._file, path, self.problems)

    def report_unknown_keys(self) -> None:
        """Reports every key, here or further in, that nothing has asked for."""
        asked = set(map(fold, self._asked)) if self._raw else ()
        for folded, (key, _) in self._raw.items():
            if folded not in asked:
                self.report(key, problems.UNKNOWN_KEY(suggestion=suggest(key, self._asked)))
        for child in self._children.values():
            child.report_unknown_keys()
