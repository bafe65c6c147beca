"""Follows a card's name into a lesson's steps, which only a rehearsal would read."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from game.content.documents import Document, value_at, walk
from game.content.errors import fold
from game.content.problems import Key
from game.editor.authoring.values import Documents, with_value
from game.framework.words import CUBES, slug

_NOT_IN_ACTIONS = ("node", "counter", "trigger", "edge", "event", "challenge")
_SPACES = ("action", "ability", "opportunity", "structure")
"""The kinds of card on which a cube is set."""
_KEYED = {"counter": "counters", "discovery": "discoveries"}
"""The part of a check's path that comes before the name of a card of each kind."""
_SHARED = ("format", "planet", "packs", "cards")


def is_recording(document: Document) -> bool:
    """Whether a file is a recorded lesson, which holds its own copy of every card."""
    return value_at(document, "lesson", "recorded") is not None


def with_tables_as_levels(
    documents: Documents, change: Callable[[Documents], Documents]
) -> Documents:
    """Changes the documents, and the table of each lesson's step as if that were a level too."""
    tables = {
        f"{file} {key[1]}": (file, key, table)
        for file, document in documents.items()
        for key, table in walk(document)
        if _folded(key[:1] + key[2:]) == ("step", "table") and isinstance(table, dict)
    }
    levels = {}
    for name, (file, _, table) in tables.items():
        shared = (k for k in documents[file] if fold(k) in _SHARED and value_at(table, k) is None)
        levels[name] = {key: documents[file][key] for key in shared} | table
    changed = dict(change({**documents, **levels}))
    for name, (file, key, table) in tables.items():
        level = changed.pop(name)
        if (kept := {each: level[each] for each in table if each in level}) != table:
            changed[file] = with_value(changed[file], key, kept, len(key))
    return changed


class _Renaming:
    def __init__(self, kind: str, old: str, new: str) -> None:
        self.kind, self.old, self.new = kind, old, new
        verbs = ("", "build", "destroy") if kind == "structure" else ("",)
        self.ids = {slug(f"{verb} {old}"): slug(f"{verb} {new}") for verb in verbs}

    def action(self, said: str) -> str:
        words = said.split()
        if len(words) == 2 and fold(words[1]) in CUBES:
            places = range(self.kind in _SPACES)
        else:
            places = range(1, len(words) * (self.kind not in _NOT_IN_ACTIONS))
        found = [self.ids.get(fold(w), w) if n in places else w for n, w in enumerate(words)]
        return said if found == words else " ".join(found)

    def piece(self, piece_id: str) -> str:
        start, _, key = piece_id.partition(":")
        is_named = start in ("card", "slot", "structure") and key in self.ids
        return f"{start}:{self.ids[key]}" if is_named else piece_id

    def effect(self, name: str) -> str:
        if fold(name) in (fold(self.old), fold(f"{self.old} trigger")):
            return self.new if fold(name) == fold(self.old) else f"{self.new} trigger"
        card, _, part = name.rpartition(": ")
        return f"{self.new}: {part}" if fold(card) == fold(self.old) else name

    def claim(self, path: str, value: Any) -> Any:
        if isinstance(value, list):
            return [self.claim(path, each) for each in value]
        if isinstance(value, dict):
            return {
                self.new if key == self.old else key: self.claim(path, value[key]) for key in value
            }
        if path.startswith("cubes") and isinstance(value, str):
            return self.ids.get(value, value)
        if path.startswith(("decision.options", "decision.free")) and isinstance(value, str):
            return self.action(value)
        return self.new if value == self.old else value

    def checks(self, claims: Document) -> Document:
        was, now = (f"{_KEYED.get(self.kind)}.{name}" for name in (self.old, self.new))
        return {
            path.removesuffix(was) + now if path.endswith(was) else path: self.claim(path, value)
            for path, value in claims.items()
        }


def with_steps_renamed(lesson: Document, kind: str, old: str, new: str) -> Document:
    """Renames a card in actions, ids, effects and checks. The captions stay as they are."""
    renaming = _Renaming(kind, old, new)
    for key, value in list(walk(lesson)):
        match _folded(key), value:
            case ("lesson", "before", int()) | ("step", int(), "do", int()), str():
                found: object = renaming.action(value)
            case ("lesson", "hide", int()) | ("step", int(), "look" | "show", int()), str():
                found = renaming.piece(value)
            case ("step", int(), "resolve"), str():
                found = renaming.effect(value)
            case ("step", int(), "check"), dict():
                found = renaming.checks(value)
            case _:
                continue
        if found != value:
            lesson = with_value(lesson, key, found, len(key))
    return lesson


def _folded(key: Key) -> Key:
    return tuple(fold(part) if isinstance(part, str) else part for part in key)
