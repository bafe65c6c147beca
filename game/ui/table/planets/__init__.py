"""Each planet's look and handling."""

from game.ui.table.planets.luna import LunaView
from game.ui.table.planets.strannos import StrannosView
from game.ui.table.planets.view import PlanetView

VIEWS: dict[str, PlanetView] = {"luna": LunaView(), "strannos": StrannosView()}
