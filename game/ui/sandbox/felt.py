"""The table's own items, fitted out for editing: places to put things, and what is at fault."""

from __future__ import annotations

from dataclasses import replace

from game.controller.setup import BASIC
from game.editor import nodes
from game.engine import Refusal
from game.framework import pieces
from game.ui.art import edges
from game.ui.art import nodes as cards
from game.ui.art import pieces as figures
from game.ui.kit import marks
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.marks import Mark
from game.ui.kit.palette import RED
from game.ui.sandbox.interaction import SandboxInteraction
from game.ui.table import board
from game.ui.table.interaction import ShownRefusal
from game.ui.table.plugin import Plugin
from game.ui.table.preview import refusal_detail
from game.ui.table.scene import Scene
from game.ui.table.screen import TableScreen
from game.ui.table.spaces import Spaces

_WARNING = 0.17


def items(scene: Scene, interaction: SandboxInteraction) -> list[Item]:
    state, side = scene.state, scene.planet.node_side
    back = look(cards.node, cards.NodeFace(f"back-{state.box.planet.name}"))
    # The rules cannot be asked about an impossible table, so a sound one speaks for its sockets.
    sound = replace(scene, state=interaction.sandbox.position.usual.opening((), BASIC))
    laid = [
        # Here a node can be flipped by hand, so it needs the back that earns it a flip handle.
        replace(item, back=back) if pieces.kind(item.id) == "node" else item
        for item in board.items(scene, Spaces(sound))
    ]
    shown = {name for item in laid for name in item.names}
    for at in nodes.spaces(state):
        if (piece := pieces.space(at)) not in shown:
            box = centred(*at, side)
            laid.append(
                Item(piece, look(edges.empty_space), box, Layer.SPACE, (piece,), radius=0.05)
            )
    return laid + scene.planet.drop_places(interaction.intents.targets(interaction.selected))


class ProblemMarks(Plugin):
    """Rings each piece at fault, pins the reason to it, and says a new one aloud."""

    def __init__(self, table: TableScreen, interaction: SandboxInteraction) -> None:
        self.table = table
        self._interaction = interaction

    def _by_piece(self) -> dict[str, list[Refusal]]:
        found: dict[str, list[Refusal]] = {}
        for problem in self._interaction.sandbox.problems:
            found.setdefault(problem.pieces[0], []).append(problem)
        return found

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        problems, pins = self._by_piece(), []
        for item in laid:
            if item.on_felt and (found := problems.get(item.id)):
                about = refusal_detail(
                    "\n".join(problem.reason for problem in found), found[0].rule
                )
                pins.append(
                    Item(
                        f"problem:{item.id}",
                        look(figures.badge, "warning", RED),
                        centred(*item.box.topright, _WARNING),
                        Layer.HANDLE,
                        detail=about,
                        radius=_WARNING / 2,
                        slides=True,
                        rides=item.rides or item.id,
                        least=22,
                    )
                )
        return laid + pins

    def lit(self, lit: dict[str, Mark]) -> dict[str, Mark]:
        return dict.fromkeys(self._by_piece(), marks.BLAMED) | lit

    def tick(self, seconds: float) -> bool:
        interaction, stage = self._interaction, self.table.stage
        problem = interaction.unexplained
        if problem is None or stage.camera.gliding:
            return False
        item = stage.items.get(problem.pieces[0]) or stage.items["prompt"]
        interaction.shown_refusal, interaction.unexplained = (
            ShownRefusal(problem, stage.home(item).box),
            None,
        )
        return True
