"""All that the layout of the table depends on: the scene, and its planet's view."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from pygame import FRect

from game.bot.suggestions import best_answer
from game.controller import referee
from game.controller.dealer import SeededDealer
from game.controller.foresight import Foresight
from game.controller.intents import Intent, list_intents
from game.controller.next_trigger import set_off_by_move
from game.controller.reach import fewest_hops, open_routes
from game.controller.referee import Prompt
from game.engine import Action
from game.framework import events
from game.framework.cards import Objective
from game.framework.own_dice import WhatCameUp
from game.framework.state import Event, Explorer, Node, State
from game.framework.words import At
from game.ui.art.cards import CardFace
from game.ui.art.nodes import NodeFace, Rim
from game.ui.art.standees import Suit
from game.ui.art.zones import Zones
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Look, Point
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item
from game.ui.kit.marks import Mark
from game.ui.kit.palette import Colour
from game.ui.kit.viewport import Viewport
from game.ui.layout.cues import CUES, Cue
from game.ui.layout.forecast import Forecast, Gist, scan_gists
from game.ui.layout.intents import Intents
from game.ui.layout.legend import Sign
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
    """Whether the turn cannot end without this roll."""
    why_not: str = ""
    """Why it is not ready, if its words do not say."""
    key: str = ""
    """What the icon on each face's forecast stands for."""


class Featured(NamedTuple):
    """A card that is held up large before it goes to its place."""

    id: str
    """The id of the card's item on the table, so that it flies there."""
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
    """The explorer whose dashboard and hand are out."""
    intents: Intents | None
    """The gestures on offer, or None while events are playing."""
    event: Event | None
    moment: Event | None
    """The event that is playing, which can bring a card up large. A replay keeps `event` longer."""
    suits: tuple[Suit, ...]
    say: Callable[[Action], None]
    """Performs the action that a button stands for."""
    view_explorer: Callable[[int], None]
    list_abilities: Callable[[], None]
    take_suggestion: Callable[[], None]
    sight: tuple[range, range] | None = None
    """The columns and rows in view, if the felt has too many spaces to lay them all out."""
    framed: FRect | None = None
    """What the camera fits, in spaces. A preview keeps it, so that nodes keep their zones."""
    dealer: SeededDealer | None = None
    """The dealer of a puzzle, where every roll and draw is shown (F30)."""
    by_pad: bool = False
    forecast: Forecast | None = None
    """What each face of the die would lead to, once that has been worked out."""

    def next_cards(self, deck: str) -> list[str]:
        """Returns the top cards that the players may know."""
        if self.dealer:
            return self.dealer.next_cards(self.state, deck, _CARDS_KNOWN)
        return [top] if (top := self.state.decks[deck].top) else []


_KINDS = {
    "ability": ("Ability", "The Scarab's abilities"),
    "action": ("Action", "Actions"),
    "anomaly": ("Anomaly", "Anomalies"),
    "breakthrough": ("Breakthrough", "Breakthroughs"),
    "challenge": ("Challenge", "Challenges"),
    "counter": ("Counter", "Counters"),
    "discovery": ("Discovery", "Discoveries"),
    "distress": ("Distress", "Distress"),
    "edge": ("Edge symbol", "Edge symbols"),
    "event": ("Event", "Events"),
    "node": ("Node", "Nodes"),
    "objective": ("Objective", "Objectives"),
    "opportunity": ("Opportunity", "Opportunities"),
    "structure": ("Structure", "Structures"),
    "token": ("Token", "Tokens"),
    "trait": ("Trait", "Traits"),
    "trigger": ("Trigger", "Triggers"),
}


class PlanetView(Protocol):
    """How a planet looks on the table. `BaseGameView` implements it for the base game."""

    node_side: float
    """A node's width, as a share of a space."""
    node_depth: float = 3
    """A node's thickness. A thicker one has a longer shadow, and seems to float."""
    margin: float
    """Spaces of felt to keep in view around the field."""
    arc: float
    """How far a piece bows out of its path when the rules move it."""
    flows: bool = False
    """Whether anything keeps moving when the table is at rest."""
    card_back: Colour
    rims: Mapping[str, Rim] = {}
    """The rim that each of the planet's threats puts on a node, by the threat's name."""
    minor: Collection[str] = ("focus", "order", "cover", "pay")
    """The kinds of question that come with a suggested answer."""
    overlays: tuple[Overlay, ...]
    signs: tuple[Sign, ...] = ()
    """The planet's own icons and marks, for the legend."""
    board_noun: str = ""
    """What a caption calls the planet's own board."""
    has_diagrams: bool = False
    """Whether the die can show a `diagram` for each face."""
    cues: Mapping[str, Cue] = {}
    """The cues for the planet's own kinds of event."""
    prize: tuple[str, str] = ("discovery", "Discoveries")
    """The kind of event that the ending counts as the crew's finds, and their name."""
    setup_help: Mapping[str, str] = {}
    """Why each of the planet's own setup choices matters, by kind of decision."""
    sandbox_hints: Mapping[str, str] = {}
    """What can be done with each kind of piece in the sandbox."""
    kinds: Mapping[str, tuple[str, str]] = {}
    """What one and several of the planet's own kinds of card are called, by their key in a file."""

    def kind_name(self, kind: str, several: bool = False) -> str:
        """Returns what a kind of card is called. One that nobody knows is shown as it was typed."""
        return {**_KINDS, **self.kinds}.get(kind, (kind, kind))[several]

    def decorate(self, state: State, node: Node, face: NodeFace) -> NodeFace:
        """Adds the planet's own marks to a node card."""

    def node_notes(self, state: State, node: Node) -> tuple[str, list[str]]:
        """Returns a node's status and further lines, for its enlarged card."""

    def ways_from(self, state: State, node: Node) -> list[str]:
        """Returns a sentence for each way that leads from a node, for a screen reader."""

    def spoken(self, state: State, piece: str) -> tuple[str, str] | None:
        """Returns the name of a planet's own piece and how it lies, for a screen reader."""
        return None

    def felt(self, scene: Scene, zones: Mapping[int, Zones]) -> list[Item]:
        """Lays out what lies between and across the nodes. `zones` are by the id of the node."""

    def reach(self, state: State) -> dict[At, int]:
        """Returns the fewest hops to each space that the active explorer can still move to."""
        return fewest_hops(open_routes(state))

    def on_the_way(self, state: State, at: At) -> list[str]:
        """Returns what a move to a space in reach would do, besides its entry effects."""
        return set_off_by_move(state, at)

    def shut_ways(self, state: State) -> list[str]:
        """Returns a sentence for each way from the active explorer's node that is barred."""
        return []

    def board_heights(self, scene: Scene, width: float) -> tuple[float, ...]:
        """Returns the heights that the planet's own components can use, from the least up."""

    def board(self, scene: Scene, box: FRect) -> list[Item]:
        """Lays out the planet's own components, at the top right."""

    def rolls(self, scene: Scene) -> list[RollButton]:
        """Returns a button for each thing that throwing the die can do."""

    def status(self, scene: Scene, explorer: Explorer, box: FRect) -> list[Item]:
        """Lays out what the planet adds to an explorer's badge or dashboard."""
        return []

    def on_standee(self, scene: Scene, standee: Item, seat: int) -> list[Item]:
        return []

    def featured(self, scene: Scene, event: Event) -> Featured | None:
        """Returns the planet's own card that an event brings up large, if there is one."""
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
        """Returns the icon and the text for an answer to one of the planet's setup choices."""
        return "objective", ""

    def sources(self, state: State, objective: Objective) -> list[str]:
        """Says how each token that an objective needs, and the table lacks, would appear."""
        return []

    def node_badge(self, node: Node) -> tuple[str, Colour, Detail] | None:
        """Returns the icon, the rim and the explanation of a node's marker."""
        return None

    def shows_investigated(self, node: Node) -> bool:
        return node.investigated

    def spare(self, state: State, name: str) -> tuple[Look, Detail] | None:
        """Returns one of the planet's own cards, as the sandbox's box shows it."""
        return None

    def sample(self, scene: Scene, kind: str, name: str) -> tuple[Look, Detail, float] | None:
        """Returns a card that the planet draws in its own way, with its aspect, for a gallery."""
        return None

    def came_up(
        self, state: State, question: WhatCameUp, outcome: Any
    ) -> tuple[Look, Detail, float] | None:
        """Returns an answer to what came up, with its aspect, if `sample` cannot show it."""
        return None

    def threat(self, state: State, name: str) -> Detail | None:
        """Returns the planet's own card of this name, for the report of a loss."""
        return None

    def drop_places(self, wanted: Collection[str]) -> list[Item]:
        """Returns items for the sandbox's `wanted` places that nothing else stands for."""
        return []

    def standing_with(self, scene: Scene, node: Node) -> list[Item]:
        """Returns the figures that take a place in the row of explorers on a node."""
        return []

    def pawn_icons(self, state: State, seat: int) -> tuple[str, str]:
        """Returns an explorer's badge, and the icon of a trigger that would hit them here."""
        return "", ""

    def extent(self, scene: Scene) -> list[At]:
        """Returns the spaces to keep in view besides those of the nodes."""
        return []

    def partial_answers(
        self, state: State, prompt: Prompt, placed: tuple[str, ...]
    ) -> list[Intent]:
        """Returns the next drops of an answer that takes several, after those onto `placed`."""
        return []

    def trail(self, state: State, intent: Intent) -> list[At]:
        """Returns the spaces to count out, one by one, for a jump or a route."""
        return []

    def path(self, state: State, intent: Intent) -> list[Point]:
        """Returns the way that a move goes over the felt, where several can lead to one node."""
        return []

    def related(self, state: State, piece: str) -> dict[str, Mark]:
        """Returns what to light while a piece is hovered."""
        return {}

    def warnings(self, before: State, after: State) -> list[str]:
        """Returns what a preview should say first."""
        return []

    def changed(self, before: State, after: State) -> dict[str, Mark]:
        """Returns what a preview should light."""
        return {}

    def changed_in_words(self, state: State, lit: Mapping[str, Mark]) -> list[str]:
        """Returns sentences that say what these marks from `changed` mean."""
        return []

    def die(self, state: State) -> tuple[int, ...]:
        """Returns the equally likely results of this turn's roll."""
        return state.box.numbers.die

    def gists(self, seen: Foresight) -> list[Gist]:
        """Returns what the die says, in a line or two, of what one of its faces leads to."""
        return scan_gists(seen)

    def diagram(self, seen: Foresight) -> Look | None:
        """Returns a small picture of the planet as one of the die's faces would leave it."""
        return None

    def flow(self, view: Viewport, at_rest: AtRest, state: State, now: float) -> list[Sprite]:
        """Returns what keeps moving on a planet that `flows`."""
        return []
