"""Where the focus can go on a table, and what a gamepad's buttons do there."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from game.framework import pieces
from game.ui.kit import commands
from game.ui.kit.gamepads import Prompts
from game.ui.kit.item import Item
from game.ui.kit.tree import Tree
from game.ui.layout.pages import PAGE
from game.ui.table.input.folding import is_tab
from game.ui.table.input.selection import Selection

_DUE = ("cube", pieces.DIE, "say")
_NEXT = (("shift+tab", ""), ("tab", "Next"))
_TURN = ((commands.TURN_LEFT.key, ""), (commands.TURN_RIGHT.key, "Turn"))


def tab_stops(selection: Selection, items: Sequence[Item], live: Collection[str]) -> list[Item]:
    """Returns the items that Tab visits. `live` has the ids of those in a legal gesture."""
    if selection.menu:
        return [item for item in items if item.id.startswith("menu:")]
    if selection.selected and selection.targets:
        # The open page's tab is a stop too, since the focus may have just opened it.
        stops = [item for item in items if item.id in live or (is_tab(item) and item.is_chosen)]
        return _by_page(stops, selection.stage.items)
    # What answers the question comes first, then every other button.
    first = [item for item in items if item.id in live or item.id.startswith("say:")]
    taken = {item.id for item in first}
    rest = [item for item in items if item.press and item.id not in taken]
    return _by_page(first + rest, selection.stage.items, taken)


def _by_page(stops: list[Item], tree: Tree, first: Collection[str] | None = None) -> list[Item]:
    """Puts any tabs after the `first` stops, with the open page's stops right after its tab."""
    tabs = sorted(filter(is_tab, stops), key=lambda tab: tab.box.x)
    paged: list[Item] = []
    for tab in tabs:
        page = tree.get(f"{PAGE}:{pieces.key(tab.id)}")
        on_page = {item.id for item in tree.branch(page)} if page else set()
        paged += [tab, *(item for item in stops if item.id in on_page)]
    placed = {item.id for item in paged}
    others = [item for item in stops if item.id not in placed]
    count = sum(first is None or item.id in first for item in others)
    return others[:count] + paged + others[count:]


def first_stop(stops: Sequence[Item]) -> str:
    """Returns the first stop that is not a tab, which would turn the page."""
    return min(stops, key=is_tab).id


def first_answer(stops: Sequence[Item], live: Collection[str]) -> str:
    """Returns the stop for a new question. What a turn still needs comes before a free action."""
    due = (item.id for item in stops if item.id in live and pieces.kind(item.id) in _DUE)
    return min(due, key=lambda name: _DUE.index(pieces.kind(name)), default=first_stop(stops))


def pad_prompts(selection: Selection, focus: str) -> Prompts:
    intents, held = selection.intents, selection.selected
    if selection.director.event:
        return [("enter", "Skip")]
    if selection.menu:
        return [("enter", "Choose"), ("escape", "Cancel"), *_NEXT]
    own = intents.of(held or focus)
    turns = [*_TURN] * any(intent.turn for intent in own)
    turns += [(commands.FLIP.key, "Flip")] * any(intent.flip for intent in own)
    if held:
        does = "Put here" if selection.pending() is None else "Confirm"
        return [("enter", does), ("escape", "Let go"), *(turns or _NEXT)]
    does = "Pick up" if any(intent.onto for intent in own) else "Choose"
    aid = ("space", "Suggested") if intents.suggestion else (commands.HINT.key, "Hint")
    return [("enter", does), *_NEXT, *(turns or [aid, (commands.UNDO.key, "Undo")])]
