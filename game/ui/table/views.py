"""Each planet's look and handling."""

from game.planets.luna.view.table import LunaView
from game.planets.strannos.view.table import StrannosView
from game.ui.table.planet_view import PlanetView

VIEWS: dict[str, PlanetView] = {"luna": LunaView(), "strannos": StrannosView()}
