"""Everything that the players can see, as one immutable value."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.engine.run import Stateful
from game.framework import pieces
from game.framework.words import NO_EDGES, PLAIN, At, Edges, node_name, spot

T = TypeVar("T")
B = TypeVar("B", covariant=True)


class Distress(Struct, frozen=True, gc=False):
    card: str
    covers: str = ""
    """The id of the dashboard space that it covers, or "" until its owner has chosen one."""


class Discovery(Struct, frozen=True, gc=False):
    name: str
    anomaly: str


class Explorer(Struct, frozen=True, gc=False):
    seat: int
    name: str
    node: int
    focus: tuple[int, ...]
    endurance: int
    pursuit: str
    insight: int = 0
    trait: str = ""
    comprehension: tuple[str, ...] = ()
    breakthroughs: tuple[str, ...] = ()
    distress: tuple[Distress, ...] = ()
    discoveries: tuple[Discovery, ...] = ()

    @property
    def conscious(self) -> bool:
        return self.endurance > 0

    @property
    def piece(self) -> str:
        return pieces.explorer(self.seat)

    def __str__(self) -> str:
        return self.name


class Node(Struct, frozen=True, gc=False, cache_hash=True):
    id: int
    at: At
    card: str | None = None
    """The card's name, or None while it is face down and only the dealer knows it (F20)."""
    turned: int = 0
    """The quarters clockwise by which the card is turned."""
    data: int = 0
    materials: int = 0
    investigated: bool = False
    edges: Edges = NO_EDGES
    marker: Any = None
    """Whatever the planet's own rules mark a node with. It must be hashable."""

    @property
    def name(self) -> str:
        if self.card is None:
            return f"the face-down node at {spot(self.at)}"
        if self.card == PLAIN:
            return f"the plain node at {spot(self.at)}"
        return node_name(self.card)

    @property
    def noun(self) -> str:
        """What kind of node it is, if it has no name of its own."""
        return {None: "face-down node", PLAIN: "plain node"}.get(self.card, "")

    @property
    def plain_name(self) -> str:
        """The node's name without coordinates, for where it can be pointed at."""
        return f"a {self.noun}" if self.noun else self.name

    @property
    def piece(self) -> str:
        return pieces.node(self.id)

    def holds(self, resource: str) -> int:
        return self.data if resource == "data" else self.materials

    def __str__(self) -> str:
        return self.name


class Deck(Struct, frozen=True, gc=False):
    """A deck has no order but for the cards put under it, so the state holds no secret."""

    pool: tuple[str, ...]
    unseen: int
    """How many of the pool are really in the deck."""
    under: tuple[str, ...] = ()
    """Cards put at the bottom, the next to come up first."""
    top: str = ""

    def __len__(self) -> int:
        return bool(self.top) + self.unseen + len(self.under)


class Opportunity(Struct, frozen=True, gc=False):
    card: str
    node: int
    engaged: int | None = None


class Structure(Struct, frozen=True, gc=False):
    name: str
    node: int
    stage: Literal["rising", "built", "falling"]


class Token(Struct, frozen=True, gc=False):
    id: int
    name: str
    node: int | None = None
    holder: int | None = None


class Trigger(Struct, frozen=True, gc=False):
    space: int
    name: str


class Turn(Struct, frozen=True, gc=False):
    number: int = 0
    """The turn's number, which is 0 during setup."""
    seat: int = 0
    cubes: tuple[str, ...] = ("", "", "")
    done: tuple[str, ...] = ()
    """The once-a-turn things that have been used."""


class Task(Struct, frozen=True, gc=False):
    objective: int = 0
    open: bool = False
    """Whether the objective is laid out. Until then, its goals could hold by accident."""
    progress: int = 0
    done: tuple[int, ...] = ()
    """The indexes of the side objectives that are complete."""


class LaidByHand(Struct, frozen=True, gc=False):
    """A node card that the players chose themselves, in place of the dealer's (F29)."""

    node: int
    card: str
    is_extra: bool = False
    """Whether the node itself is theirs too, and did not come from the stack."""


class TableState(Stateful, Generic[B], frozen=True, kw_only=True):
    """A game at one moment.

    Its box holds cards, whose phrases read a state, so the box's type is a parameter here.
    `state.State` fills it in, and is the name that the rules use.
    """

    box: B
    world: Any
    explorers: tuple[Explorer, ...]
    nodes: tuple[Node, ...]
    decks: Mapping[str, Deck]
    comprehension: Mapping[str, int]
    turn: Turn = Turn()
    task: Task = Task()
    time: int = 1
    high_trust: bool = True
    data: int = 0
    materials: int = 0
    power: int = 0
    roll: int = 0
    triggers: tuple[Trigger, ...] = ()
    opportunities: tuple[Opportunity, ...] = ()
    forfeited: tuple[str, ...] = ()
    structures: tuple[Structure, ...] = ()
    tokens: tuple[Token, ...] = ()
    ability: str = ""
    """The name of the Scarab's ability, if the difficulty gives it one."""
    spent: tuple[str, ...] = ()
    """An entry for each thing that is used up, such as a limited action or a discarded card."""
    result: Literal["won", "lost"] | None = None
    counters: Mapping[str, int] = {}
    removed: tuple[int, ...] = ()
    """Nodes that have left the table. They stay in `nodes`, so that an id is always an index."""
    laid_by_hand: tuple[LaidByHand, ...] = ()

    @property
    def laid(self) -> tuple[Node, ...]:
        if not self.removed:
            return self.nodes
        return tuple(node for node in self.nodes if node.id not in self.removed)

    @property
    def active(self) -> Explorer:
        return self.explorers[self.turn.seat]

    def crew(self) -> tuple[Explorer, ...]:
        """Returns the explorers in seat order, from the active one (F19)."""
        seat = self.turn.seat
        return self.explorers[seat:] + self.explorers[:seat]

    def node_of(self, seat: int) -> Node:
        return self.nodes[self.explorers[seat].node]

    def node_at(self, at: At) -> Node | None:
        for node in self.nodes:
            if node.at == at and node.id not in self.removed:
                return node
        return None

    def node_named(self, card: str) -> Node | None:
        for node in self.nodes:
            if node.card == card and node.id not in self.removed:
                return node
        return None

    def on(self, node_id: int) -> list[Explorer]:
        return [explorer for explorer in self.crew() if explorer.node == node_id]

    def stocked(self, resource: str) -> int:
        count: int = getattr(self, resource)
        return count

    def key(self) -> Hashable:
        """Returns a key that is equal for two states of one level that play on alike."""
        return replace(
            self,
            box=None,
            steps=0,
            turn=replace(self.turn, done=tuple(sorted(self.turn.done))),
            spent=tuple(sorted(self.spent)),
            dealt=tuple(sorted(self.dealt.items())),
            decks=_by_name(self.decks),
            comprehension=_by_name(self.comprehension),
            counters=_by_name(self.counters),
        )


def _by_name(values: Mapping[str, T]) -> tuple[T, ...]:
    return tuple(map(values.__getitem__, sorted(values)))
