"""LUNA's share of a save."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain

from msgspec import Struct

from game.content.problems import ProblemType
from game.framework.state import Node, State
from game.framework.words import At
from game.planets.luna.rules.world import ENERGIES, Conduit, Luna, Nexus, Tile, cards, world
from game.storage.snapshots import WorldFormat, counted, holds, known, within

_MOVED = ProblemType("in a game, LUNA's nodes never move, come or go; undo that", "L2")
_NEXUS_MOVED = ProblemType(
    "in a game, nexus cards lie only where the level put them; undo that", "L2"
)
_NOT_THE_LEVELS = ProblemType("these are not the level's")
_BAD_CORNERS = ProblemType("every corner belongs to one conduit")


class SavedConduit(Struct):
    energy: str
    corners: tuple[int, ...]


class SavedNexus(Struct):
    id: int
    at: tuple[int, int]
    diagram: tuple[SavedConduit, ...]
    matches: tuple[int, ...]
    turned: int = 0
    flipped: bool = False


class SavedTile(Struct):
    id: int
    card: str
    glitched: bool = False


class SavedLuna(Struct):
    nexus: tuple[SavedNexus, ...]
    luna: int
    affinity: tuple[str, ...]
    program: tuple[SavedTile, ...]
    die_set: tuple[int, int] = (0, 0)


class LunaFormat(WorldFormat):
    twins = {Luna: SavedLuna, Nexus: SavedNexus, Conduit: SavedConduit, Tile: SavedTile}
    markers = (True,)

    def check_fixed(self, state: State, opening: State) -> None:
        luna, first = world(state), world(opening)
        holds("nodes.at", _places(state.laid) == _places(opening.nodes), _MOVED())
        # The players can swap two by hand, so only the places are fixed.
        fixed = [
            ([nexus.id for nexus in laid], {nexus.at for nexus in laid})
            for laid in (luna.nexus, first.nexus)
        ]
        holds("world.nexus", fixed[0] == fixed[1], _NEXUS_MOVED())

    def check(self, state: State, opening: State) -> None:
        luna, first = world(state), world(opening)
        for nexus in luna.nexus:
            within("world.nexus.turned", [nexus.turned], 0, 3)
            within("world.nexus.matches", nexus.matches, 1, 9)
            known("world.nexus.diagram", (c.energy for c in nexus.diagram), ENERGIES)
            corners = [conduit.corners for conduit in nexus.diagram]
            whole = all(corners) and sorted(chain(*corners)) == [0, 1, 2, 3]
            holds("world.nexus.diagram", whole, _BAD_CORNERS())
        within("world.luna", [luna.luna], 0, len(luna.nexus) - 1)
        counted("world.affinity", luna.affinity, len(state.explorers))
        known("world.affinity", luna.affinity, ENERGIES)
        known("world.program", (tile.card for tile in luna.program), cards(state).tiles)
        same = sorted(t.id for t in luna.program) == sorted(t.id for t in first.program)
        holds("world.program", same, _NOT_THE_LEVELS())
        within("world.die_set", luna.die_set[1:], 0, 9)


def _places(laid: Iterable[Node]) -> list[tuple[int, At]]:
    return [(card.id, card.at) for card in laid]
