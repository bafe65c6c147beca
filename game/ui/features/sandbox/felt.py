"""The felt's items in the sandbox, with places to drop pieces and marks on any problems."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.controller.setup import BASIC
from game.editor import nodes
from game.engine import Refusal
from game.framework import pieces
from game.ui.art import cards
from game.ui.art import nodes as nodes_art
from game.ui.art import pieces as figures
from game.ui.kit import marks
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import RED
from game.ui.layout.components import field
from game.ui.layout.components.wells import Wells
from game.ui.layout.scene import Scene
from game.ui.table.api import Emphasis, Feature
from game.ui.table.editing import EditingTable

_WARNING = 0.17
_GLOW = 3
_LEAST_SEEN = 0.2
"""The least part of a space that is worth keeping as a target, in spaces."""


def items(scene: Scene, table: EditingTable) -> list[Item]:
    state, side = scene.state, scene.planet.node_side
    back = look(nodes_art.node, field.back(scene))
    # The rules cannot be asked about an impossible table, so action spaces use a legal one.
    legal = replace(scene, state=table.editing.position.base.opening((), BASIC))
    laid = [
        # Here a node can be flipped by hand, so it needs the back that earns it a flip handle.
        replace(item, back=back) if pieces.kind(item.id) == "node" else item
        for item in field.items(scene, Wells(legal))
    ]
    laid = [item for item in laid if item.look or item.role != "space"]
    shown = {name for item in laid for name in item.names}
    empty = look(cards.empty_place)
    for at in nodes.spaces(state):
        if (piece := pieces.space(at)) not in shown:
            space = Item(piece, empty, centred(*at, side), Layer.SPACE, "space", "An empty space")
            laid.append(replace(space, aliases=(piece,), radius=0.05))
    targets = scene.intents.targets(table.selected) if scene.intents else ()
    view, zoom = field.fitted_view(scene)
    view.inflate_ip(-2 * _GLOW / zoom, -2 * _GLOW / zoom)
    return [_within(item, view) for item in laid] + scene.planet.drop_places(targets)


def _within(item: Item, view: FRect) -> Item:
    """Trims an outer space to the part of it that is in view, so that it lies under no board."""
    is_trimmed = item.role == "space" and min((seen := item.box.clip(view)).size) >= _LEAST_SEEN
    return replace(item, box=seen) if is_trimmed else item


def _warning(item: Item, problems: list[Refusal]) -> Item:
    reasons = "\n".join(problem.reason for problem in problems)
    return Item(
        f"problem:{item.id}",
        look(figures.badge, "warning", RED),
        centred(*item.box.topright, _WARNING),
        Layer.HANDLE,
        "marker",
        detail=Detail("", reasons, rule=problems[0].rule, accent=RED),
        radius=_WARNING / 2,
        parent=item.id,
        min_width=22,
    )


class ProblemMarks(Feature):
    """Rings each piece that has a problem, and puts a warning on it."""

    def __init__(self, table: EditingTable) -> None:
        self._table = table

    def _by_piece(self) -> dict[str, list[Refusal]]:
        found: dict[str, list[Refusal]] = {}
        for problem in self._table.editing.problems:
            found.setdefault(problem.pieces[0], []).append(problem)
        return found

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        problems = self._by_piece()
        marked = (item for item in laid if item.on_felt and item.id in problems)
        return laid + [_warning(item, problems[item.id]) for item in marked]

    def emphasis(self) -> Emphasis:
        return Emphasis(dict.fromkeys(self._by_piece(), marks.BLAMED))
