"""Joins an outline's parts into one level, and fills in the blanks."""

from __future__ import annotations

from functools import reduce
from typing import Any

from game.content.documents import Document
from game.puzzles.maker import Dice
from game.tasks.outline import TaskOutline
from game.tasks.parts import TaskPart


def task_document(common: Document, outline: TaskOutline, dice: Dice) -> Document:
    level = reduce(_joined, (part.level for part in outline.parts), common)
    words = {
        blank: word if isinstance(word, str) else dice.pick(word)
        for part in outline.parts
        for blank, word in part.words.items()
    }
    filled: Document = _filled(level | {"objective": _objectives(outline)}, words)
    return filled


def _objectives(outline: TaskOutline) -> list[Document]:
    def keys(part: TaskPart) -> Document:
        lead = outline.premise.leads.get(part.name)
        joined: Document = _joined({"flavour": lead} if lead else {}, part.objective)
        return joined

    opener, middle, *finales, escape = (
        {"name": part.name} | keys(part)
        for part in (outline.opener, outline.middle, *outline.finales, outline.escape)
    )
    threat = keys(outline.threat)
    middle["flavour"] = f"{threat['flavour']}\n\n{middle['flavour']}"
    middle["setup"] = [*threat["setup"], *middle.get("setup", ())]
    if sides := [*middle.get("side", ()), *outline.sides]:
        middle["side"] = sides
    if finales[1:]:
        middle["next"] = [way["name"] for way in finales]
        finales[0]["next"] = [escape["name"]]
    return [opener, middle, *finales, escape]


def _joined(first: Any, second: Any) -> Any:
    """Tables merge key by key, and lists and texts run on."""
    if isinstance(first, dict):
        shared = {key: _joined(first[key], second[key]) for key in second if key in first}
        return first | second | shared
    return f"{first} {second}" if isinstance(first, str) else first + second


def _filled(value: Any, words: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(inner, words) for key, inner in value.items()}
    if isinstance(value, list):
        return [_filled(inner, words) for inner in value]
    return value.format_map(words) if isinstance(value, str) else value
