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
from game.ui.layout.regions import GAP, spare, stack
from game.ui.layout.scene import Scene

_Column = dict[str, tuple[float, ...]]
"""The heights that each row of a column can use, by its name, from the top down."""
_DIE = (84,)
_AT_TOP = 2
"""How many boards keep to the top of each column. The opportunities lie below them."""


def layout(scene: Scene, like: Scene | None = None) -> list[Item]:
    """Lays out a scene. Its boards take the places that they have in `like`, if that is given."""
    wells = Wells(scene)
    boxes = _boards(like, Wells(like)) if like else _boards(scene, wells)
    aside = [boxes[name] for name in sorted(filter(str.isdigit, boxes), key=int)]
    felt, left_over = field.laid_out(scene, wells)
    items = [
        *felt,
        *objectives.items(scene, boxes["book"], wells),
        *timeline.items(scene, boxes["timeline"]),
        *crew.items(scene, boxes["crew"], scene.viewed.seat),
        *hand.items(scene, boxes["hand"]),
        *dashboard.items(scene, wells, boxes["dashboard"]),
    ]
    if scene.state.turn.number:
        items += scene.planet.board(scene, boxes["planet"]) + die.items(scene, boxes["die"])
        items += opportunities.items(scene, wells, aside)
        items += resources.items(scene, boxes["shared"], wells) + turn.items(scene, boxes["turn"])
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


def _boards(scene: Scene, wells: Wells) -> dict[str, FRect]:
    """Returns the box of each board, and of each opportunity by its place in their order."""
    left, right = scene.regions.left, scene.regions.right
    own = {
        "book": objectives.heights(scene, left.w, wells),
        "timeline": timeline.heights(scene, left.w),
        "crew": crew.heights(scene, left.w, scene.viewed.seat),
        "hand": hand.heights(scene, left.w),
        "dashboard": dashboard.heights(scene, wells, left.w),
    }
    shared = {
        "planet": scene.planet.board_heights(scene, right.w),
        "die": _DIE,
        "shared": resources.heights(scene, wells, right.w),
        "turn": turn.HEIGHT,
    }
    # A card leaves its usual column only if a needed rule would otherwise be hidden there.
    for place, tall in enumerate(opportunities.heights(scene, right.w)):
        if spare(right, shared.values()) >= min(tall + GAP, spare(left, own.values())):
            shared = _with_row(shared, str(place), (tall,), before="shared")
        else:
            own = _with_row(own, str(place), (tall,), before="crew")
    is_short = scene.state.turn.number and spare(left, own.values()) < 0
    if is_short and spare(right, [*shared.values(), own["hand"]]) >= 0:
        shared = _with_row(shared, "hand", own.pop("hand"), before="shared")
    boxes = stack(left, [*own.values()], _AT_TOP) + stack(right, [*shared.values()], _AT_TOP)
    return dict(zip([*own, *shared], boxes, strict=True))


def _with_row(column: _Column, name: str, heights: tuple[float, ...], before: str) -> _Column:
    rows = list(column.items())
    rows.insert(list(column).index(before), (name, heights))
    return dict(rows)
