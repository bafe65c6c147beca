"""The felt's items in the sandbox, with places to drop pieces and marks on any problems."""

from __future__ import annotations

from dataclasses import replace

from game.controller.setup import BASIC
from game.editor import nodes
from game.engine import Refusal
from game.framework import pieces
from game.ui.art import cards
from game.ui.art import nodes as nodes_art
from game.ui.art import pieces as figures
from game.ui.features.sandbox.interaction import SandboxInteraction
from game.ui.kit import marks
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.marks import Mark
from game.ui.kit.palette import RED
from game.ui.layout.components import field
from game.ui.layout.components.wells import Wells
from game.ui.layout.scene import Scene
from game.ui.table.plugin import Plugin
from game.ui.table.screen import TableScreen

_WARNING = 0.17


def items(scene: Scene, interaction: SandboxInteraction) -> list[Item]:
    state, side = scene.state, scene.planet.node_side
    back = look(nodes_art.node, field.back(scene))
    # The rules cannot be asked about an impossible table, so action spaces use a legal one.
    legal = replace(scene, state=interaction.sandbox.position.usual.opening((), BASIC))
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
    return laid + scene.planet.drop_places(interaction.intents.targets(interaction.selected))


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


class ProblemMarks(Plugin):
    """Rings each piece that has a problem, and shows the reason for a new one at once."""

    def __init__(self, table: TableScreen, interaction: SandboxInteraction) -> None:
        self.table = table
        self._interaction = interaction

    def _by_piece(self) -> dict[str, list[Refusal]]:
        found: dict[str, list[Refusal]] = {}
        for problem in self._interaction.sandbox.problems:
            found.setdefault(problem.pieces[0], []).append(problem)
        return found

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        problems = self._by_piece()
        marked = (item for item in laid if item.on_felt and item.id in problems)
        return laid + [_warning(item, problems[item.id]) for item in marked]

    def lit(self, lit: dict[str, Mark]) -> dict[str, Mark]:
        return dict.fromkeys(self._by_piece(), marks.BLAMED) | lit

    def tick(self, seconds: float) -> bool:
        interaction, stage = self._interaction, self.table.stage
        problem = interaction.unexplained
        if problem is None or stage.camera.gliding:
            return False
        interaction.shown_refusal = problem
        interaction.unexplained = None
        return True
