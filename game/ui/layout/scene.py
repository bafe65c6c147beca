"""All that the layout of the table depends on: the scene, and its planet's view."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from pygame import FRect

from game.bot.suggestions import best_answer
from game.controller import referee
from game.controller.dealer import SeededDealer
from game.controller.intents import Intent, list_intents
from game.controller.referee import Prompt
from game.engine import Action
from game.framework import events
from game.framework.phrases import Effect
from game.framework.state import Event, Explorer, Node, State
from game.framework.words import At
from game.ui.art.cards import CardFace
from game.ui.art.formulas import BASE, Templates, formula
from game.ui.art.nodes import NodeFace
from game.ui.art.standees import Suit
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Look, Point
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item
from game.ui.kit.marks import Mark
from game.ui.kit.palette import Colour
from game.ui.kit.text import Line
from game.ui.kit.viewport import Viewport
from game.ui.layout.cues import CUES, Cue
from game.ui.layout.intents import Intents
from game.ui.layout.overlay import Overlay
from game.ui.layout.regions import Regions

_CARDS_KNOWN = 4
AtRest = Callable[[str], FRect | None]
"""Gives where a piece is seen, or None if it is moving or is not on the table."""


class RollButton(NamedTuple):
    action: Action
    words: str
    ready: bool
    face: int
    about: Detail
    due: bool = False
    """Whether the turn cannot end without it."""


class Featured(NamedTuple):
    """A card that is held up large before it goes to its place."""

    id: str
    """That of its item on the table, so that it flies there."""
    kicker: str
    face: CardFace
    deck: str
    source: str


@dataclass(frozen=True)
class Scene:
    state: State
    title: str
    planet: PlanetView
    regions: Regions
    scale: float
    viewed: Explorer
    """Whose dashboard and hand are out."""
    intents: Intents | None
    """None while events are playing."""
    event: Event | None
    moment: Event | None
    """The event that is playing, which can bring a card up large. A replay keeps `event` longer."""
    suits: tuple[Suit, ...]
    structures_out: bool
    """Whether the structure cards are spread out."""
    say: Callable[[Action], None]
    """Performs the action that a button stands for."""
    view_explorer: Callable[[int], None]
    list_abilities: Callable[[], None]
    toggle_structures: Callable[[], None]
    take_suggestion: Callable[[], None]
    sight: tuple[range, range] | None = None
    """The columns and rows in view, if the felt has too many spaces to lay them all out."""
    dealer: SeededDealer | None = None
    """In a puzzle, where every roll and draw is shown (F30)."""
    by_pad: bool = False

    def next_cards(self, deck: str) -> list[str]:
        """The top cards that the players may know."""
        if self.dealer:
            return self.dealer.next_cards(self.state, deck, _CARDS_KNOWN)
        return [top] if (top := self.state.decks[deck].top) else []

    def formula(self, effects: Iterable[Effect]) -> Line:
        return formula(effects, self.planet.formulas)


class PlanetView(Protocol):
    """How a planet looks on the table. `BaseGameView` implements it for the base game."""

    node_side: float
    """A node's width, as a share of a space."""
    node_depth: float = 3
    """A thicker node has a longer shadow, and seems to float."""
    margin: float
    """Spaces of felt to keep in view around the field."""
    arc: float
    """How far a piece bows out of its path when the rules move it."""
    flows: bool = False
    """Whether anything keeps moving when the table is at rest."""
    board_height: tuple[float, float]
    """The least height of its own components, and the ideal one."""
    card_back: Colour
    """The frame of a face-down node."""
    formulas: Templates = BASE
    minor: Collection[str] = ("focus", "order", "cover", "pay")
    """The kinds of question that come with a suggested answer."""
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

    def ways_from(self, state: State, node: Node) -> list[str]:
        """For a screen reader: where a node leads, each as a sentence."""

    def spoken(self, state: State, piece: str) -> tuple[str, str] | None:
        """For a screen reader: the name of a piece of its own, and how it lies."""
        return None

    def felt(self, scene: Scene) -> list[Item]: ...

    def board(self, scene: Scene, box: FRect) -> list[Item]:
        """Its own components, at the top right."""

    def rolls(self, scene: Scene) -> list[RollButton]:
        """What throwing the die can do."""

    def status(self, scene: Scene, explorer: Explorer, box: FRect) -> list[Item]:
        """What it adds to an explorer's badge or dashboard."""
        return []

    def on_standee(self, scene: Scene, standee: Item, seat: int) -> list[Item]:
        return []

    def featured(self, scene: Scene, event: Event) -> Featured | None:
        """The card of its own that an event brings up large."""
        return None

    def move_hint(self, state: State) -> str: ...

    def cue(self, event: Event) -> Cue:
        cue = self.cues.get(event.kind) or CUES.get(event.kind) or Cue()
        # These kinds are shared by events that bring up a card, and by some that do not.
        has_card = (
            event.type in (events.DISCOVERED, events.TRIGGER_ADDED) and event.state.turn.number
        )
        return Cue(news=True) if event.kind in ("discovery", "timeline") and not has_card else cue

    def intents(self, state: State, placed: tuple[str, ...] = ()) -> Intents:
        if (wide := referee.ask(state, wide=True)) is None:
            return Intents([])
        found = list_intents(state, wide) + self.partial_answers(state, wide, placed)
        intents = Intents(found, wide, placed)
        if state.turn.number and intents.kind in self.minor:
            intents.suggestion = intents.saying(best_answer(state, wide))
        return intents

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

    def sample(self, scene: Scene, kind: str, name: str) -> tuple[Look, Detail, float] | None:
        """For a pack's gallery: a card that it draws in its own way, with its aspect."""
        return None

    def threat(self, state: State, name: str) -> Detail | None:
        """For the report of a loss: the card of its own that has this name."""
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

    def path(self, state: State, intent: Intent) -> list[Point]:
        """The way that a move goes over the felt, where several can lead to one node."""
        return []

    def related(self, state: State, piece: str) -> dict[str, Mark]:
        """What to light while a piece is hovered."""
        return {}

    def warnings(self, before: State, after: State) -> list[str]:
        """What a preview should say first."""
        return []

    def changed(self, before: State, after: State) -> dict[str, Mark]:
        """What a preview should light."""
        return {}

    def flow(self, view: Viewport, at_rest: AtRest, state: State, now: float) -> list[Sprite]:
        """Returns what keeps moving on a planet that `flows`."""
        return []
