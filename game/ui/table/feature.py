"""The hooks by which a feature joins a table, and the mode in which a table treats its game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from pygame import FRect

from game.controller.routes import Stops
from game.engine import Action
from game.framework.state import Event, State
from game.ui.kit.canvas import Look
from game.ui.kit.commands import Handlers
from game.ui.kit.item import Item
from game.ui.kit.marks import Mark
from game.ui.kit.widgets import do_nothing
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene

Signal = Literal["sent", "refused", "strayed", "rewound", "arrived", "locked", "closed"]
"""Something that the table has done.

An action is "sent", "refused" by the rules, or has "strayed" from what the mode allows. The game
is "rewound" by undo or redo, and playback has "arrived" at its end. A press on a piece finds the
table "locked". The screen is "closed".
"""
Pressed = Item | str | None
"""The item under a press of the pointer, the name of a key, or None for the bare felt."""


class Mode(NamedTuple):
    """How a table treats its game."""

    changed: Callable[[], None] = do_nothing
    """Called after each action, undo and redo."""
    allows: Callable[[tuple[Action, ...]], bool] = lambda actions: True
    """Whether to take the actions of a gesture, if they are legal."""
    stops_at: Stops | None = None
    """The pauses at which play waits. With None, the player's settings say which."""
    asks_everything: bool = False
    """Whether to ask even a question whose answers all come to the same."""
    suggests: bool = False
    """Whether the table marks a suggested answer to each question."""
    is_history: bool = False
    """Whether the table only shows past play, so that nothing is asked and no answer glows."""


class Sketch(NamedTuple):
    look: Look
    box: FRect
    on_felt: bool
    """Whether the sketch is clipped to the felt, so that it covers no board."""


class Emphasis(NamedTuple):
    """What a feature is drawing attention to."""

    rings: Mapping[str, Mark] = {}
    """The ring to draw round each piece, by the piece's id."""
    subjects: Collection[str] = ()
    """Pieces that must stay on a bare table, and in a cropped picture."""
    drawings: Sequence[Sketch] = ()
    ghosts: State | None = None
    """A table to show as ghosts, while no gesture has a preview of its own."""
    words: str = ""
    """A caption for a picture, in place of the table's own."""


NO_EMPHASIS = Emphasis()


class Feature:
    """Something that joins a table. Each hook does nothing until it is overridden."""

    def regions(self, regions: Regions) -> Regions:
        return regions

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        """Returns the table's items, with whatever this adds or takes away."""
        return laid

    def emphasis(self) -> Emphasis:
        return NO_EMPHASIS

    def commands(self) -> Handlers:
        """Returns this feature's commands. Where two features use one key, the earlier has it."""
        return {}

    def takes(self, pressed: Pressed) -> bool:
        """Returns whether this feature uses up a player's press, so the table never sees it."""
        return False

    def cue(self, what: Event | Signal) -> None:
        """Called as each event comes up, and with each signal."""

    def holds(self) -> bool:
        """Returns whether playback and the ghost hand must wait."""
        return False

    def tick(self, seconds: float) -> bool:
        """Returns whether anything has moved."""
        return False


def emphasis_of(features: Iterable[Feature]) -> Emphasis:
    """Returns what all of the features draw attention to, as one."""
    total = NO_EMPHASIS
    for feature in features:
        if (each := feature.emphasis()) is not NO_EMPHASIS:
            total = Emphasis(
                {**total.rings, **each.rings},
                (*total.subjects, *each.subjects),
                (*total.drawings, *each.drawings),
                total.ghosts or each.ghosts,
                total.words or each.words,
            )
    return total
