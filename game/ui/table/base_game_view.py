"""The base game on the table: spaces, edges, LUNA, her scans and the stack."""

from __future__ import annotations

from pygame import FRect

from game.framework import grid, pieces
from game.framework.state import Explorer, Node, State
from game.framework.walking import LUNA_MOVE
from game.framework.words import SIDES, At, listing
from game.framework.world import world
from game.manifest import part
from game.ui.art import edges
from game.ui.art import pieces as figures
from game.ui.art.nodes import NodeFace
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import MUTED
from game.ui.kit.text import SMALL
from game.ui.table.overlay import Overlay, reach
from game.ui.table.panels import scanning
from game.ui.table.scene import PlanetView, Scene

_SIDE = 0.82
_SYMBOLS = {
    "time": "Crossing this edge costs 1 time.",
    "insight": "Crossing this edge gives an insight.",
}
_BARRIERS = {"impassable": "impassable to explorers", "impenetrable": "impenetrable, even to LUNA"}


class BaseGameView(PlanetView):
    node_side = _SIDE
    inset = 0.025
    margin = 0.04
    arc = 0.42
    overlays: tuple[Overlay, ...] = (
        Overlay("Reach", "The initials of those who are one step away.", "F15", reach),
    )

    def decorate(self, state: State, node: Node, face: NodeFace) -> NodeFace:
        return face._replace(foot=0.88, trim=look(edges.trim, node.edges, node.turned))

    def node_notes(self, state: State, node: Node) -> tuple[str, list[str]]:
        lines = []
        for side, name in enumerate(SIDES):
            if symbols := [_BARRIERS.get(symbol, symbol) for symbol in grid.edge(node, side)]:
                lines.append(f"{name.title()} edge: {listing(symbols)}.")
        return "", lines + [f"Turned {node.turned * 90}° clockwise."] * bool(node.turned)

    def felt(self, scene: Scene) -> list[Item]:
        state = scene.state
        spaces = {*grid.around(state), *self.extent(scene)}
        items = [_space(at, state.node_at(at) is None) for at in sorted(spaces)]
        return items + [symbol for node in state.nodes for symbol in _edge_symbols(node)]

    def panel(self, scene: Scene, box: FRect) -> list[Item]:
        return scanning.items(scene, box)

    def crew_line(self, scene: Scene, explorer: Explorer, box: FRect) -> list[Item]:
        where = f"On {scene.state.node_of(explorer.seat).name}"
        return [Item(f"where:{explorer.seat}", look(_where, where), box)]

    def extent(self, scene: Scene) -> list[At]:
        """The empty spaces that something could go to now."""
        wanted = {intent.onto for intent in scene.intents.legal} if scene.intents else set()
        keys = (pieces.key(piece) for piece in sorted(wanted) if pieces.kind(piece) == "space")
        return [(int(x), int(y)) for x, y in (key.split(",") for key in keys)]

    def standing_with(self, scene: Scene, node: Node) -> list[Item]:
        if node.id != world(scene.state).luna:
            return []
        about = "Once a turn she can move one step, past anything but an impenetrable edge."
        shown, detail = look(figures.figure, "luna"), Detail("LUNA", about, rule="F17")
        return [
            Item(pieces.LUNA, shown, FRect(), Layer.PAWN, detail=detail, loose=True, min_width=26)
        ]

    def move_hint(self, state: State) -> str:
        return f"drag your explorer{'' if LUNA_MOVE in state.turn.done else ' or LUNA'} one step"


def view_for(state: State) -> PlanetView:
    return part(state.box.planet.name, "view", BaseGameView)()


def _where(c: Canvas, words: str) -> None:
    c.name(words, (3, 0, c.w - 3, c.h), SMALL, MUTED)


def _space(at: At, empty: bool) -> Item:
    """A space lies under each node too, so that its place shows while the node is held."""
    piece = pieces.space(at)
    item_id, aliases = (piece, (piece,)) if empty else (f"under:{piece}", ())
    shown = look(edges.empty_space)
    return Item(item_id, shown, centred(*at, _SIDE), Layer.SPACE, aliases, radius=0.05)


def _edge_symbols(node: Node) -> list[Item]:
    """They straddle the edge, to one side of its middle, so that two facing ones both show."""
    found = []
    for printed, symbols in enumerate(node.edges):
        side = (printed + node.turned) % 4
        dx, dy = grid.STEPS[side]
        for index, name in enumerate(s for s in symbols if s in _SYMBOLS):
            # The east and south ones lie toward the lower corners, where the handles appear.
            first = 0.25 if side in (1, 2) else 0.33
            out, along = _SIDE / 2 + 0.035, first - index * 0.15
            x, y = node.at[0] + dx * out - dy * along, node.at[1] + dy * out + dx * along
            piece, shown = f"edge:{node.id}:{printed}:{index}", look(edges.symbol, name, side)
            item = Item(piece, shown, centred(x, y, 0.17), Layer.TOKEN, radius=0.085, min_width=22)
            item.detail = Detail(f"{name.title()} edge", _SYMBOLS[name], rule="F15")
            item.slides, item.parent = True, node.piece
            found.append(item)
    return found
