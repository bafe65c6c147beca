"""How a planet shows itself on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from pygame import FRect

from game.controller.referee import Prompt
from game.engine import Option
from game.framework.moving import Move
from game.framework.state import Explorer, Node, State
from game.framework.words import At
from game.ui.art.nodes import NodeFace
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item
from game.ui.kit.marks import Mark
from game.ui.kit.viewport import Viewport
from game.ui.table.intents import Intent
from game.ui.table.stage import Stage

if TYPE_CHECKING:
    from game.ui.table.scene import Scene


class PlanetView(Protocol):
    node_side: float
    """As a share of a space."""
    inset: float
    """How far in from its top and its foot a node's piles and badges stand, as a share of it."""
    margin: float
    """Spaces of felt to keep in view around the field."""
    arc: float
    """How far a piece bows out of its path when the rules move it."""
    flows: bool
    """Whether anything keeps moving when the table is at rest."""
    panel_height: tuple[float, float]
    """The least, and the ideal."""

    def dress(self, state: State, node: Node, face: NodeFace) -> NodeFace:
        """Add the planet's own marks to a node card."""

    def node_notes(self, state: State, node: Node) -> tuple[str, list[str]]:
        """A status, and more lines, for the enlarged card."""

    def felt(self, scene: Scene) -> list[Item]: ...

    def panel(self, scene: Scene, box: FRect) -> list[Item]: ...

    def crew_line(self, scene: Scene, explorer: Explorer, box: FRect) -> list[Item]: ...

    def move_hint(self, state: State) -> str: ...

    def node_badge(self, node: Node) -> str:
        return ""

    def standing_with(self, scene: Scene, node: Node) -> list[Item]:
        """Figures that take a place in the row of explorers on a node."""
        return []

    def pawn_badge(self, state: State, seat: int) -> str:
        return ""

    def pawn_warning(self, state: State, seat: int) -> str:
        """The icon of a trigger that would hit this explorer where they stand."""
        return ""

    def routes(self, state: State, move: Move) -> list[tuple[Option, ...]]:
        """Series of hops to nodes that one hop does not reach."""
        return []

    def extent(self, scene: Scene) -> list[At]:
        """Spaces to keep in view besides those of the nodes."""
        return []

    def partial_answers(
        self, state: State, prompt: Prompt, placed: tuple[str, ...]
    ) -> list[Intent]:
        """For an answer that takes several drops: the next ones, after those onto `placed`."""
        return []

    def trail(self, state: State, intent: Intent) -> list[At]:
        """The spaces to count out, one by one, for a leap or a route."""
        return []

    def related(self, state: State, piece: str) -> dict[str, Mark]:
        """What to light while a piece is hovered."""
        return {}

    def changes(self, before: State, after: State) -> list[str]:
        """Lines for a preview."""
        return []

    def flow(self, view: Viewport, stage: Stage, state: State, now: float) -> list[Sprite]:
        return []
