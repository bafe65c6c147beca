"""Lays out every item of the table, at the place where it comes to rest."""

from __future__ import annotations

from game.ui.kit.item import Item
from game.ui.table import board
from game.ui.table.panels import actions, chrome, crew, dashboard, prompt, setup, topbar
from game.ui.table.scene import Scene
from game.ui.table.spaces import Spaces


def layout(scene: Scene) -> list[Item]:
    spaces = Spaces(scene)
    in_setup = scene.state.turn.number == 0
    items = [
        *chrome.items(scene),
        *board.items(scene, spaces),
        *topbar.items(scene),
        *crew.items(scene),
        *(setup.items(scene) if in_setup else actions.items(scene, spaces)),
        *prompt.items(scene),
        *dashboard.items(scene, spaces),
    ]
    return items + dashboard.cubes(scene, items)
