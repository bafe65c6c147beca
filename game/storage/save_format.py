"""The types of a save, whose field names are its keys. docs/developing.md says how they change.

Each `Saved` type has the fields of its twin in the rules, in the same order. They are copied by
position, so a field of the rules can be renamed without touching a save.
"""

from __future__ import annotations

from datetime import datetime
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import Meta, Struct

from game.content.limits import MOST_TEXT
from game.controller.help import Help, Says

FORMAT = 7
Text = Annotated[str, Meta(max_length=MOST_TEXT)]


class SaveCover(Struct, frozen=True, omit_defaults=True):
    """What a list of saves shows. Nothing in the game depends on it."""

    saved: Annotated[datetime, Meta(tz=True)]
    title: Text
    planet: Text
    progress: Text
    name: Text = ""
    picture: bytes = b""


class SavedSetup(Struct):
    names: tuple[str, ...]
    seed: int
    difficulty: str = "basic"
    hot_seat: bool = False
    challenges: tuple[Text, ...] = ()
    is_fair: bool = False
    has_own_dice: bool = False


class SavedCoaching(Struct):
    says: Says = "advice"
    told: tuple[Text, ...] = ()


class LoggedAction(Struct, omit_defaults=True, gc=False):
    action: Text
    outcomes: tuple[str, ...] = ()
    joined: bool = False
    table: Any = None
    """For an adjustment: a snapshot of the table as the players left it."""


class TurnLog(Struct):
    """A turn. The first is the setup, which starts from the level and has no snapshot."""

    snapshot: Any
    log: list[LoggedAction]


class LogPosition(Struct):
    """A point in the history: an index into `turns`, and the actions taken from that log."""

    turn: Annotated[int, Meta(ge=0)]
    actions: Annotated[int, Meta(ge=0)]


class Save(Struct):
    format: Literal[7]
    game: Annotated[str, Meta(pattern=r"\A\s*[0-9a-fA-F]{12}\s*\Z")]
    """An id that is the same in every save of one game."""
    cover: SaveCover
    level: Text
    setup: SavedSetup
    turns: Annotated[list[TurnLog], Meta(min_length=1)]
    end: Any
    """The last state without its agenda, to tell whether the log still leads there."""
    content: dict[str, Any]
    crewmates: tuple[int, ...] = ()
    helped: tuple[Help, ...] = ()
    coach: SavedCoaching | None = None
    undone_to: LogPosition | None = None
    """Where the game stands, if undo has taken it back from `end`."""


W = TypeVar("W")


class SavedDistress(Struct):
    card: str
    covers: str = ""


class SavedDiscovery(Struct):
    name: str
    anomaly: str


class SavedExplorer(Struct):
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
    distress: tuple[SavedDistress, ...] = ()
    discoveries: tuple[SavedDiscovery, ...] = ()


class SavedNode(Struct):
    id: int
    at: tuple[int, int]
    card: str | None = None
    turned: int = 0
    data: int = 0
    materials: int = 0
    investigated: bool = False
    edges: tuple[tuple[str, ...], ...] = ((), (), (), ())
    marker: bool | str | None = None


class SavedDeck(Struct):
    pool: tuple[str, ...]
    unseen: int
    under: tuple[str, ...] = ()
    top: str = ""


class SavedOpportunity(Struct):
    card: str
    node: int
    engaged: int | None = None


class SavedStructure(Struct):
    name: str
    node: int
    stage: Literal["rising", "built", "falling"]


class SavedToken(Struct):
    id: int
    name: str
    node: int | None = None
    holder: int | None = None


class SavedTrigger(Struct):
    space: int
    name: str


class SavedTurn(Struct, frozen=True):
    number: int = 0
    seat: int = 0
    cubes: tuple[str, ...] = ("", "", "")
    done: tuple[str, ...] = ()


class SavedTask(Struct, frozen=True):
    objective: int = 0
    open: bool = False
    progress: int = 0
    done: tuple[int, ...] = ()


class SavedLaidByHand(Struct):
    node: int
    card: str
    is_extra: bool = False


class SavedWorld(Struct):
    luna: int
    stack: int = 0


class Snapshot(Struct, Generic[W], kw_only=True):
    """A state without its box, which is stored once, and without its agenda."""

    dealt: dict[str, int] = {}
    world: W
    explorers: tuple[SavedExplorer, ...]
    nodes: tuple[SavedNode, ...]
    decks: dict[str, SavedDeck]
    comprehension: dict[str, int]
    turn: SavedTurn = SavedTurn()
    task: SavedTask = SavedTask()
    time: int = 1
    high_trust: bool = True
    data: int = 0
    materials: int = 0
    power: int = 0
    roll: int = 0
    triggers: tuple[SavedTrigger, ...] = ()
    opportunities: tuple[SavedOpportunity, ...] = ()
    forfeited: tuple[str, ...] = ()
    structures: tuple[SavedStructure, ...] = ()
    tokens: tuple[SavedToken, ...] = ()
    ability: str = ""
    spent: tuple[str, ...] = ()
    result: Literal["won", "lost"] | None = None
    counters: dict[str, int] = {}
    removed: tuple[int, ...] = ()
    laid_by_hand: tuple[SavedLaidByHand, ...] = ()
