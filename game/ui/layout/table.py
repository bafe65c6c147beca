"""Lays out every component of the table, at the place where it comes to rest."""

from __future__ import annotations

from pygame import FRect

from game.framework.by_hand import waiting
from game.ui.kit.item import Item
from game.ui.layout.components import (
    by_hand,
    crew,
    dashboard,
    die,
    featured,
    field,
    hand,
    notes,
    objectives,
    opportunities,
    prompt,
    reading,
    resources,
    setup,
    status,
    timeline,
    turn,
)
from game.ui.layout.components.wells import Wells
from game.ui.layout.regions import GAP, stack
from game.ui.layout.scene import Scene

_DIE = (84,)
_AT_TOP = 2
"""How many boards keep to the top of each column. The opportunities lie below them."""


def layout(scene: Scene, like: Scene | None = None) -> list[Item]:
    """Lays out a scene. Its boards take the places that they have in `like`, if that is given."""
    wells = Wells(scene)
    boxes = _boards(like, Wells(like)) if like else _boards(scene, wells)
    book, track, badges, cards, own, planet, rolling, shared, tracker, *aside = boxes
    felt, left_over = field.laid_out(scene, wells)
    items = [
        *felt,
        *objectives.items(scene, book, wells),
        *timeline.items(scene, track),
        *crew.items(scene, badges, scene.viewed.seat),
        *hand.items(scene, cards),
        *dashboard.items(scene, wells, own),
        *(notes.in_reading_place(scene, left_over) or reading.items(scene)),
    ]
    if scene.state.turn.number:
        items += scene.planet.board(scene, planet) + die.items(scene, rolling)
        items += opportunities.items(scene, wells, aside)
        items += resources.items(scene, shared, wells) + turn.items(scene, tracker)
    else:
        items += setup.items(scene)
    asked = prompt.items(scene)
    items += asked + [
        item for item in status.items(scene) if not item.box.colliderect(asked[0].box)
    ]
    if scene.intents and (card := waiting(scene.state)):
        items.append(by_hand.item(scene, card, scene.regions.felt))
    items += dashboard.cubes(scene, items)
    items = setup.with_new_pursuit(scene, items)
    return featured.over(scene, items + objectives.markers(scene, items))


def _boards(scene: Scene, wells: Wells) -> list[FRect]:
    """Returns the left column's boxes from the top, the right's, and then the opportunities'."""
    left, right = scene.regions.left, scene.regions.right
    own = [
        objectives.heights(scene, left.w, wells),
        timeline.heights(scene, left.w),
        crew.heights(scene, left.w, scene.viewed.seat),
        hand.heights(scene, left.w),
        dashboard.heights(scene, wells, left.w),
    ]
    planet = scene.planet.board_heights(scene, right.w)
    shared = [planet, _DIE, resources.heights(scene, wells, right.w), turn.HEIGHT]
    columns, sides = (own, shared), list[int]()
    for tall in opportunities.heights(scene, right.w):
        # An opportunity lies at the left only if it would hide a needed rule at the right.
        side = int(_spare(right, shared) >= min(tall + GAP, _spare(left, own)))
        columns[side].insert(_AT_TOP + sides.count(side), (tall,))
        sides.append(side)
    boxes = stack(left, own, _AT_TOP), stack(right, shared, _AT_TOP)
    aside = [boxes[side].pop(_AT_TOP) for side in sides]
    return [*boxes[0], *boxes[1], *aside]


def _spare(column: FRect, wants: list[tuple[float, ...]]) -> float:
    """Returns the height that a column has left once every needed rule is whole."""
    return column.h - sum(max(want[:2]) + GAP for want in wants)
