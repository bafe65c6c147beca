"""Where the keyboard's and the gamepad's focus can go on a table."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from game.framework import pieces
from game.ui.kit.item import Item
from game.ui.table.input.selection import Selection

_DUE = ("cube", pieces.DIE, "say")


def tab_stops(selection: Selection, items: Sequence[Item], live: Collection[str]) -> list[Item]:
    """`live` has the ids of the items that are part of a legal gesture."""
    if selection.menu:
        return [item for item in items if item.id.startswith("menu:")]
    if selection.selected and selection.targets:
        return [item for item in items if item.id in live]
    # What answers the question comes first, then every other button.
    first = [item for item in items if item.id in live or item.id.startswith("say:")]
    taken = {item.id for item in first}
    return first + [item for item in items if item.press and item.id not in taken]


def first_answer(stops: Sequence[Item], live: Collection[str]) -> str:
    """Returns the stop for a new question. What a turn still needs comes before a free action."""
    due = (item.id for item in stops if item.id in live and pieces.kind(item.id) in _DUE)
    return min(due, key=lambda name: _DUE.index(pieces.kind(name)), default=stops[0].id)
