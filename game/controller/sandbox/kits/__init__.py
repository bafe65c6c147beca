"""Each planet's share of the sandbox."""

from game.controller.sandbox.kits.kit import Kit
from game.controller.sandbox.kits.luna import LunaKit
from game.controller.sandbox.kits.strannos import StrannosKit

KITS: dict[str, Kit] = {"luna": LunaKit(), "strannos": StrannosKit()}
