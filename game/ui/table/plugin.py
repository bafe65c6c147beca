"""Something laid over a table, such as an overlay, a coach or a ghost hand."""

from __future__ import annotations

from collections.abc import Callable, Collection

from pygame import FRect

from game.framework.state import Event, State
from game.ui.kit.canvas import Point
from game.ui.kit.compositor import Sprite
from game.ui.kit.item import Item
from game.ui.kit.marks import Mark
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene


class Plugin:
    """Each hook does nothing until it is overridden. Plugins are asked in the table's order."""

    def regions(self, regions: Regions) -> Regions:
        return regions

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        """The table's items, with whatever this adds or takes away."""
        return laid

    def lit(self, lit: dict[str, Mark]) -> dict[str, Mark]:
        """The marks, by item id."""
        return lit

    def ghosted(self) -> State | None:
        """A table to show as ghosts, while no gesture has a preview of its own."""
        return None

    def sprites(self) -> list[Sprite]:
        """Drawn over the table, and under its bubble."""
        return []

    def message(self, message: Item, regions: Regions) -> Item:
        """The refusal or the preview that is in the prompt's place."""
        return message

    def points_at(self) -> Collection[str]:
        """Pieces that must stay on the table, and in a picture of it."""
        return ()

    def boxes(self) -> list[FRect]:
        """Whatever else it shows that a picture should keep."""
        return []

    def says(self) -> str:
        """Words to put under a picture, in place of the table's own."""
        return ""

    def has_pointer(self) -> bool:
        """Whether it is drawing a hand or a pointer."""
        return False

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        return {}

    def takes(self, pressed: Point | str) -> bool:
        """Whether it uses up this press of the pointer, or of a key, before the table sees it."""
        return False

    def right_click(self, point: Point) -> None:
        """The player has right-clicked here."""

    def cue(self, what: Event | str) -> None:
        """An event has come up, or a piece has been handled."""

    def holds(self) -> bool:
        """Whether the event now showing must stay."""
        return False

    def tick(self, seconds: float) -> bool:
        """Returns whether anything has moved."""
        return False
