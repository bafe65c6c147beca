"""Lays out every component of the table, at the place where it comes to rest."""

from __future__ import annotations

from dataclasses import replace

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
    ]
    if scene.state.turn.number:
        items += scene.planet.board(scene, planet) + die.items(scene, rolling)
        items += opportunities.items(scene, wells, aside)
        items += resources.items(scene, shared, wells) + turn.items(scene, tracker)
    else:
        items += setup.items(scene)
    items += _middle(scene, left_over)
    if scene.intents and (card := waiting(scene.state)):
        items.append(by_hand.item(scene, card, scene.regions.felt))
    items += dashboard.cubes(scene, items)
    items = setup.with_new_pursuit(scene, items)
    return featured.over(scene, items + objectives.markers(scene, items))


def _is_clear(item: Item, others: list[Item]) -> bool:
    return item.box.collidelist([other.box for other in others]) < 0


def _middle(scene: Scene, left_over: list[notes.Note]) -> list[Item]:
    """Lays out the foot, and the reading place with the rules that the felt has no room for."""
    if not scene.regions.reading and any(note.words for note in left_over):
        # Large text must hide no rule, so they take the status's place unless the question does.
        roomy = replace(scene, regions=scene.regions.reading_in_foot())
        asked = prompt.items(roomy)
        rules = notes.in_reading_place(roomy, left_over) or reading.items(roomy)
        if rules and _is_clear(rules[0], asked):
            return asked + rules
    asked = prompt.items(scene)
    state = [item for item in status.items(scene) if _is_clear(item, asked)]
    return asked + state + (notes.in_reading_place(scene, left_over) or reading.items(scene))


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
