"""Joins an outline's parts into one level, fills in the blanks, and writes it as TOML."""

from __future__ import annotations

import textwrap
from collections.abc import Callable
from functools import reduce
from typing import Any

import tomlkit

from game.content.documents import Document
from game.editor.toml_text import as_toml
from game.puzzles.maker import Dice
from game.tasks.outline import TaskOutline
from game.tasks.parts import TaskPart

_WIDTH = 96
_LONGEST_LINE = 84
"""The longest text that still fits on the line of its key."""


def task_document(common: Document, outline: TaskOutline, dice: Dice) -> Document:
    level = reduce(_joined, (part.level for part in outline.parts), common)
    words = {
        blank: word if isinstance(word, str) else dice.pick(word)
        for part in outline.parts
        for blank, word in part.words.items()
    }
    # A word can have blanks of its own.
    words = {blank: word.format_map(words) for blank, word in words.items()}
    document = level | {"objective": _objectives(outline)}
    filled: Document = _with_texts(document, lambda text: text.format_map(words))
    return filled


def _objectives(outline: TaskOutline) -> list[Document]:
    def keys(part: TaskPart) -> Document:
        lead = outline.premise.leads.get(part.name)
        joined: Document = _joined({"flavour": lead} if lead else {}, part.objective)
        return joined

    threat = {key: value for key, value in keys(outline.threat).items() if key != "side"}
    opener, middle, *finales, escape = (
        _joined({"name": part.name} | (threat if part is outline.middle else {}), keys(part))
        for part in (outline.opener, outline.middle, *outline.finales, outline.escape)
    )
    if outline.sides:
        middle["side"] = outline.sides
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


def _with_texts(value: Any, change: Callable[[str], object]) -> Any:
    if isinstance(value, dict):
        return {key: _with_texts(inner, change) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_texts(inner, change) for inner in value]
    return change(value) if isinstance(value, str) else value


def task_toml(document: Document) -> str:
    """Returns a task as we would write it, with its prose wrapped and its objectives last."""
    top = _with_texts(document, _wrapped)
    objectives = tomlkit.dumps({"objective": top.pop("objective")})
    return f"{as_toml(top)}\n{objectives}"


def _wrapped(text: str) -> object:
    if len(text) <= _LONGEST_LINE:
        return text
    lines = (textwrap.wrap(line, _WIDTH, break_on_hyphens=False) for line in text.split("\n"))
    body = "\n".join(" \\\n".join(each) for each in lines)
    if body.endswith('"'):
        body = body[:-1] + '\\"'
    return tomlkit.value(f'"""\n{body}"""')
