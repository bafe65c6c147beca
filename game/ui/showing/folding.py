"""Folds the table's panels away, and brings each back for as long as it is needed."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.framework import pieces
from game.framework.state import State
from game.ui.kit.item import Item
from game.ui.table.interaction import Interaction
from game.ui.table.regions import Regions


def folded(regions: Regions, state: State) -> Regions:
    """The columns lie just outside the window, and the felt has their room and the prompt's."""
    left, right, felt = regions.left, regions.right, regions.felt
    xs, ys = zip(*(node.at for node in state.nodes), strict=True)
    # A field wider than it is tall would lose whole nodes under the column when that came back.
    edge = right.left if max(xs) - min(xs) > max(ys) - min(ys) else right.right
    return regions._replace(
        left=left.move(-left.w, 0),
        right=right.move(right.w, 0),
        felt=FRect(left.x, felt.y, edge - left.x, regions.dashboard.y - felt.y),
    )


def needed(interaction: Interaction) -> set[str]:
    """The pieces that the event, the piece in hand or the question is about."""
    if interaction.playback.busy:
        event = interaction.playback.current
        return {event.cause, *event.pieces} if event else set()
    intents = interaction.intents
    if interaction.selected:
        return {interaction.selected, *intents.targets(interaction.selected)}
    if intents.kind in ("turn", "move"):
        return set()
    answers = (intent for intent in intents.legal if not intent.free and not intent.actions[1:])
    return {piece for intent in answers for piece in (intent.piece, intent.onto)}


class Unfolded(NamedTuple):
    items: list[Item]
    buttons: list[Item] | None
    """The buttons of the folded panels, or None while the dashboard is in the caption's place."""


def _always_shown(item: Item) -> bool:
    """Whether it rolls the die, ends the turn or answers a question."""
    return pieces.kind(item.id) in ("run", "abilities", pieces.DIE, "say", "supply")


def unfold(regions: Regions, laid: list[Item], wanted: set[str], captioned: bool) -> Unfolded:
    """Picks which of the items laid out in folded regions to show.

    A panel comes back if a wanted piece is nowhere else. The dashboard stays away if `captioned`.
    """

    def lying_in(region: FRect) -> list[Item]:
        return [item for item in laid if not item.on_felt and region.collidepoint(item.box.center)]

    def is_needed(panel: list[Item]) -> bool:
        missing = wanted.difference(*(item.names for item in shown))
        return any(missing.intersection(i.names) for i in panel if not _always_shown(i))

    left, right = lying_in(regions.left), lying_in(regions.right)
    hand = [item for item in lying_in(regions.prompt) if pieces.kind(item.id) == "card"]
    tray = lying_in(next(item.box for item in laid if item.id == "tray"))
    foot = [i for i in lying_in(regions.prompt.union(regions.dashboard)) if i not in hand + tray]
    away = {item.id for item in left + right + foot}
    shown = [item for item in laid if item.id not in away]
    dashboard = not captioned and is_needed(foot)
    if dashboard:
        shown = [_moved(i, 0, -regions.prompt.h) if i in hand else i for i in shown] + foot
    buttons = list(filter(_always_shown, foot))
    for panel, column, way in ((right, regions.right, -1), (left, regions.left, 1)):
        if is_needed(panel):
            shown = _slide_in(panel, column, way, shown)
        else:
            buttons[:0] = filter(_always_shown, panel)
    return Unfolded(shown, None if dashboard else buttons)


def _slide_in(panel: list[Item], column: FRect, way: int, shown: list[Item]) -> list[Item]:
    """It pushes the felt's buttons ahead of it, and any pins to the felt's left side."""
    shift = way * column.w
    covered = column.move(shift, 0)
    found = [_moved(item, shift, 0) for item in panel]
    for item in shown:
        kind = pieces.kind(item.id) if covered.colliderect(item.box) else ""
        if kind == "pinned":
            item = replace(item, box=item.box.move_to(x=max(0, shift) + 8))
        elif kind in ("view", "present", "legend"):
            item = _moved(item, shift, 0)
        found.append(item)
    return found


def _moved(item: Item, dx: float, dy: float) -> Item:
    return replace(item, box=item.box.move(dx, dy))
