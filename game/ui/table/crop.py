"""The parts of the window that a picture of the table should keep."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.framework import pieces
from game.framework.state import Event
from game.ui.kit.item import Item, Layer
from game.ui.layout.components.crew import changed_crew
from game.ui.table.feature import Emphasis, emphasis_of
from game.ui.table.shown import ShownTable

_MARGIN = 16
_MOST_PLAYING = 30
"""The most actions whose events can be playing at once."""


class Crops(NamedTuple):
    planet: FRect
    fit: FRect
    """The planet, and any board or note that the moment is about."""
    kept: list[FRect]
    """Those boards."""
    loose: list[FRect]
    """Notes, and whatever is held up or in hand."""
    boards: list[FRect]
    """Everything that lies beside the planet, kept or not."""


def crops_of(screen: ShownTable, narrowest: float) -> Crops:
    felt, stage, emphasis = screen.regions().felt, screen.stage, emphasis_of(screen.features)
    about = _subjects(screen, emphasis)
    on_felt = [stage.pose(item).box for item in stage.items.values() if _is_planet(item)]
    on_felt += [stage.pose(item).box for item in about if item.on_felt]
    on_felt += [stage.home(item).box for item in _arriving(screen) if item.on_felt]
    loose = [drawn.box for drawn in emphasis.drawings]
    loose += [item.box for item in stage.items.values() if item.layer == Layer.POPUP]
    boards = [item for item in stage.items.children("") if item.look and not item.on_felt]
    near = (box for box in loose if felt.inflate(_MARGIN, _MARGIN).contains(box))
    planet = _around([*on_felt, *near])
    planet = planet.inflate(max(0, narrowest - planet.w), 0).clip(felt) or felt
    held = [stage.pose(stage.items[name]).box for name in stage.lifted]
    kept = [item.box for item in _boards_of(screen, about, boards)]
    fit = planet.unionall([*kept, *loose, *held])
    if fit != planet:
        fit = planet.union(fit.inflate(_MARGIN, _MARGIN).clip(screen.app.view.area))
    regions = screen.regions()
    beside = [*(item.box for item in boards), regions.foot, regions.reading]
    return Crops(planet, fit, kept, loose + held, beside)


def _boards_of(screen: ShownTable, about: list[Item], boards: list[Item]) -> list[Item]:
    """Returns the boards that these items lie on. A card brings the rest of its row."""
    regions, tree = screen.regions(), screen.stage.items
    found = [[item, *tree.ancestors(item)][-1] for item in about if not item.on_felt]
    rows = {pieces.kind(item.id) for item in found if item.role == "card"}
    # In a spotlight, every board that is out has been brought out for a reason.
    columns = [regions.left, regions.right] if regions.spotlight else []
    return found + [
        item
        for item in boards
        if pieces.kind(item.id) in rows or item.box.collidelist(columns) >= 0
    ]


def _is_planet(item: Item) -> bool:
    return item.on_felt and item.look is not None and item.layer != Layer.SPACE


def _subjects(screen: ShownTable, emphasis: Emphasis) -> list[Item]:
    """Returns what is in hand, aimed at, blamed, ringed, or changed by the present effect."""
    stage, aimed = screen.stage, screen.aimed()
    names = [*stage.lifted, *(intent.onto for intent in aimed if screen.selection.selected)]
    names += emphasis.subjects
    if event := screen.director.event:
        names += (event.cause, *event.pieces, *_changed_by(event, screen))
    if refusal := screen.guidance.refusal(aimed):
        # A cause that shows on the planet needs no board beside it.
        blamed = [item for name in refusal.pieces if (item := stage.named(name))]
        names += [item.id for item in [each for each in blamed if each.on_felt] or blamed]
    return [item for name in names if (item := stage.named(name))]


def _changed_by(event: Event, screen: ShownTable) -> Iterator[str]:
    """Yields the badges of those whom an event has changed, which it names only as figures."""
    for before, entry in pairwise(screen.game.past[-_MOST_PLAYING:]):
        states = (before.state, *(each.state for each in entry.events))
        for was, now in zip(states, entry.events, strict=False):
            if now is event:
                yield from changed_crew(was, event.state)


def _arriving(screen: ShownTable) -> Sequence[Item]:
    previewed = screen.guidance.preview(screen.aimed())
    return screen.ghosts(previewed.after, previewed.in_doubt).arriving if previewed else ()


def _around(boxes: list[FRect]) -> FRect:
    return boxes[0].unionall(boxes[1:]).inflate(2 * _MARGIN, 2 * _MARGIN) if boxes else FRect()
