"""All that the layout of the table depends on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.framework.state import Event, Explorer, State
from game.ui.table.intents import Intents
from game.ui.table.regions import Regions

if TYPE_CHECKING:
    from game.ui.table.planet_view import PlanetView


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
    say: Callable[[str], None]
    """Send the action with this text."""
    view_explorer: Callable[[int], None]
    list_abilities: Callable[[], None]
