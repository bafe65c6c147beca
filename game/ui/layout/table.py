"""Lays out every component of the table, at the place where it comes to rest."""

from __future__ import annotations

from game.framework.by_hand import waiting
from game.ui.kit.item import Item
from game.ui.layout.components import (
    by_hand,
    crew,
    dashboard,
    decks,
    die,
    featured,
    field,
    hand,
    objectives,
    opportunities,
    prompt,
    resources,
    setup,
    status,
    timeline,
    turn,
)
from game.ui.layout.components.wells import Wells
from game.ui.layout.regions import stack
from game.ui.layout.scene import Scene

_DIE = (84, 84)


def layout(scene: Scene) -> list[Item]:
    wells = Wells(scene)

    lying = opportunities.height(scene, scene.regions.left.w)
    wants = [objectives.HEIGHT, timeline.HEIGHT, (lying, lying), crew.HEIGHT, hand.HEIGHT]
    book, track, aside, badges, cards, own = stack(scene.regions.left, [*wants, dashboard.HEIGHT])
    items = [
        *field.items(scene, wells),
        *objectives.items(scene, book),
        *timeline.items(scene, track),
        *opportunities.items(scene, wells, aside),
        *crew.items(scene, badges, scene.viewed.seat),
        *hand.items(scene, cards, own),
        *dashboard.items(scene, wells, own),
        *(_right(scene, wells) if scene.state.turn.number else setup.items(scene)),
        *prompt.items(scene),
        *status.items(scene),
    ]
    if scene.intents and (card := waiting(scene.state)):
        items.append(by_hand.item(scene, card, scene.regions.felt))
    items += dashboard.cubes(scene, items)
    items = setup.with_new_pursuit(scene, items)
    return featured.over(scene, items + objectives.markers(scene, items))


def _right(scene: Scene, wells: Wells) -> list[Item]:
    shared = [placed for placed in wells.placed if placed.home in ("shared", "objective")]
    wants = [scene.planet.board_height, _DIE, resources.height(len(shared)), decks.HEIGHT]
    own, rolling, board, piles, tracker = stack(scene.regions.right, [*wants, turn.HEIGHT])
    return [
        *scene.planet.board(scene, own),
        *die.items(scene, rolling),
        *resources.items(scene, board, wells, shared),
        *decks.items(scene, wells, piles),
        *turn.items(scene, tracker),
    ]
