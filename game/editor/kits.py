"""Each planet's share of the sandbox."""

from game.editor.planet_editor import PlanetEditor
from game.planets.luna.editor.pieces import LunaEditor
from game.planets.strannos.editor import StrannosEditor

KITS: dict[str, PlanetEditor] = {"luna": LunaEditor(), "strannos": StrannosEditor()}
