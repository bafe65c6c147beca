"""All that the layout of the table depends on: the scene, and its planet's view."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from pygame import FRect

from game.controller import referee
from game.controller.intents import Intent, list_intents
from game.controller.referee import Prompt
from game.engine import Action
from game.framework.state import Event, Explorer, Node, State
from game.framework.words import At
from game.ui.art.nodes import NodeFace
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Look
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item
from game.ui.kit.marks import Mark
from game.ui.kit.palette import Colour
from game.ui.kit.viewport import Viewport
from game.ui.table.cues import CUES, Cue
from game.ui.table.intents import Intents
from game.ui.table.overlay import Overlay
from game.ui.table.regions import Regions
from game.ui.table.stage import Stage


@dataclass(frozen=True)
class Scene:
    state: State
    title: str
    planet: PlanetView
    regions: Regions
    scale: float
    viewed: Explorer
    """Whose dashboard and hand are open."""
    intents: Intents | None
    """None while events are playing."""
    event: Event | None
    journal: Sequence[Event]
    """The latest events, newest first."""
    say: Callable[[Action], None]
    """Performs the action that a button stands for."""
    view_explorer: Callable[[int], None]
    list_abilities: Callable[[], None]


class PlanetView(Protocol):
    """How a planet looks on the table. `BaseGameView` implements it for the base game."""

    node_side: float
    """A node's width, as a share of a space."""
    inset: float
    """How far a node's piles and badges are from its top and foot, as a share of its height."""
    margin: float
    """Spaces of felt to keep in view around the field."""
    arc: float
    """How far a piece bows out of its path when the rules move it."""
    flows: bool = False
    """Whether anything keeps moving when the table is at rest."""
    panel_height: tuple[float, float] = (112, 176)
    """The least height of its panel, and the ideal one."""
    overlays: tuple[Overlay, ...]
    cues: Mapping[str, Cue] = {}
    """The cues for its own kinds of event."""
    prize: tuple[str, str] = ("discovery", "Discoveries")
    """The kind of event that the ending counts as the crew's finds, and their name."""
    setup_help: Mapping[str, str] = {}
    """By kind of decision: why its own setup choices matter."""
    sandbox_hints: Mapping[str, str] = {}
    """By kind of piece: what can be done with one in the sandbox."""

    def decorate(self, state: State, node: Node, face: NodeFace) -> NodeFace:
        """Add the planet's own marks to a node card."""

    def node_notes(self, state: State, node: Node) -> tuple[str, list[str]]:
        """A status, and more lines, for the enlarged card."""

    def felt(self, scene: Scene) -> list[Item]: ...

    def panel(self, scene: Scene, box: FRect) -> list[Item]: ...

    def crew_line(self, scene: Scene, explorer: Explorer, box: FRect) -> list[Item]: ...

    def move_hint(self, state: State) -> str: ...

    def cue(self, event: Event) -> Cue:
        return self.cues.get(event.kind) or CUES.get(event.kind) or Cue()

    def intents(self, state: State, placed: tuple[str, ...] = ()) -> Intents:
        if (wide := referee.ask(state, wide=True)) is None:
            return Intents([])
        found = list_intents(state, wide) + self.partial_answers(state, wide, placed)
        return Intents(found, wide, placed)

    def setup_choice(self, action: Action) -> tuple[str, str]:
        """The icon and the text for an answer to one of its own setup choices."""
        return "objective", ""

    def node_badge(self, node: Node) -> tuple[str, Colour, Detail] | None:
        """The icon, the rim and the explanation of a node's marker."""
        return None

    def shows_investigated(self, node: Node) -> bool:
        return node.investigated

    def spare(self, state: State, name: str) -> tuple[Look, Detail] | None:
        """One of its own cards, as the sandbox's box shows it."""
        return None

    def drop_places(self, wanted: Collection[str]) -> list[Item]:
        """Items for those of these places in the sandbox that nothing else stands for."""
        return []

    def standing_with(self, scene: Scene, node: Node) -> list[Item]:
        """Figures that take a place in the row of explorers on a node."""
        return []

    def pawn_icons(self, state: State, seat: int) -> tuple[str, str]:
        """An explorer's badge, and the icon of a trigger that would hit them where they stand."""
        return "", ""

    def extent(self, scene: Scene) -> list[At]:
        """Spaces to keep in view besides those of the nodes."""
        return []

    def partial_answers(
        self, state: State, prompt: Prompt, placed: tuple[str, ...]
    ) -> list[Intent]:
        """For an answer that takes several drops: the next ones, after those onto `placed`."""
        return []

    def trail(self, state: State, intent: Intent) -> list[At]:
        """The spaces to count out, one by one, for a jump or a route."""
        return []

    def related(self, state: State, piece: str) -> dict[str, Mark]:
        """What to light while a piece is hovered."""
        return {}

    def changes(self, before: State, after: State) -> list[str]:
        """More lines for the preview of an action."""
        return []

    def flow(self, view: Viewport, stage: Stage, state: State, now: float) -> list[Sprite]:
        """What keeps moving, if it `flows`."""
        return []
