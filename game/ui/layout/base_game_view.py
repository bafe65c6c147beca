"""The base game on the table: spaces, edges, LUNA, her scans and the stack."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import product

from pygame import FRect

from game.engine.templates import say
from game.framework import grid, pieces, task
from game.framework.state import Node, State
from game.framework.walking import LUNA_MOVE, SCANS, cannot_scan
from game.framework.words import SIDES, At, listing
from game.framework.world import world
from game.manifest import part
from game.ui.art import cards, edges, nodes
from game.ui.art.nodes import NodeFace
from game.ui.art.zones import Zones
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import MUTED
from game.ui.kit.text import BODY, display
from game.ui.kit.widgets import label
from game.ui.layout.components import cargo, field
from game.ui.layout.overlay import Overlay, reach
from game.ui.layout.scene import PlanetView, RollButton, Scene

_SIDE = 0.89
_SYMBOL = 0.14
_SYMBOLS = {
    "time": "Crossing this edge costs 1 [time].",
    "insight": "Crossing this edge gives an [insight].",
}
_BARRIERS = {"impassable": "impassable to explorers", "impenetrable": "impenetrable, even to LUNA"}


class BaseGameView(PlanetView):
    node_side = _SIDE
    card_back = (86, 140, 104)
    margin = 0.01
    arc = 0.42
    overlays: tuple[Overlay, ...] = (
        Overlay("Reach", "The initials of those who are one step away.", "F15", reach),
    )

    def decorate(self, state: State, node: Node, face: NodeFace) -> NodeFace:
        return face._replace(trim=look(edges.top_mark, node.turned))

    def node_notes(self, state: State, node: Node) -> tuple[str, list[str]]:
        lines = []
        for side, name in enumerate(SIDES):
            if symbols := [_BARRIERS.get(symbol, symbol) for symbol in grid.edge(node, side)]:
                lines.append(f"{name.title()} edge: {listing(symbols)}.")
        return "", lines + [f"Turned {node.turned * 90}° clockwise."] * bool(node.turned)

    def ways_from(self, state: State, node: Node) -> list[str]:
        ways = []
        for side, name in enumerate(SIDES):
            if other := state.node_at(grid.beyond(node.at, side)):
                is_barred = grid.barrier(node, other, side, grid.STOPS_EXPLORERS)
                facts = {"side": name, "node": other.plain_name, "barred": bool(is_barred)}
                ways.append(say("{side!c}: {node}{barred:|, barred}.", **facts))
        return ways or ["No node is beside it."]

    def felt(self, scene: Scene, zones: Mapping[int, Zones]) -> list[Item]:
        state = scene.state
        xs, ys = zip(*(node.at for node in state.laid), strict=True)
        columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
        wanted = set(self.extent(scene))
        if scene.sight:
            seen = product(*scene.sight)
            drawn = {(x, y) for x, y in seen if (x in columns and y in rows) or (x, y) in wanted}
        else:
            drawn = {*product(columns, rows), *wanted}
        items = [_space(at, state.node_at(at) is None, at in wanted) for at in sorted(drawn)]
        # The spaces around are not drawn, but a drop on one can still be refused with a reason.
        items += [
            replace(_space(at, True, False), look=None)
            for at in grid.around(state)
            if at not in drawn
        ]
        return items + [symbol for node in state.laid for symbol in _edge_symbols(node)]

    def board_heights(self, scene: Scene, width: float) -> tuple[float, ...]:
        return 76, 76, 76, 120

    def board(self, scene: Scene, box: FRect) -> list[Item]:
        left, side = world(scene.state).stack, box.h - 4
        how = "Step into an empty space to draw one." if left else "There is no more to explore."
        about = "While it has cards, stepping into an empty space draws a node for that space."
        shown = look(nodes.node, field.back(scene)) if left else look(cards.empty_place)
        stack = Item(
            "stack", shown, box.move_to(size=(side, side)), role="deck", depth=min(6, left)
        )
        words = box.move_to(x=box.x + side + 14, w=box.w - side - 14)
        return [
            replace(stack, detail=Detail("The stack", about, rule="F15")),
            label(
                say("{n:# node|# nodes} in the stack", n=left),
                words.move_to(y=box.centery - 32, h=22),
                display(15),
            ),
            label(how, words.move_to(y=box.centery - 8, h=40), BODY, MUTED),
        ]

    def rolls(self, scene: Scene) -> list[RollButton]:
        state, found = scene.state, []
        for resource in state.box.planet.scans:
            about = f"Once a turn, LUNA can put the roll in {resource} on her node, if it has none."
            scan, ready = SCANS[resource], not cannot_scan(state, resource)
            found.append(
                RollButton(
                    scan.action, scan.label, ready, state.roll, Detail("Scan", about, rule="F17")
                )
            )
        return found

    def extent(self, scene: Scene) -> list[At]:
        """Returns the empty spaces that something could go to now, or that a goal is about."""
        goals = set(task.concerned(scene.state))
        wanted = [at for at in grid.around(scene.state) if pieces.space(at) in goals]
        return wanted + (scene.intents.spaces if scene.intents else [])

    def standing_with(self, scene: Scene, node: Node) -> list[Item]:
        if node.id != world(scene.state).luna:
            return []
        about = "Once a turn she can move one step, past anything but an impenetrable edge."
        return [cargo.figure(pieces.LUNA, "luna", Detail("LUNA", about, rule="F17"))]

    def move_hint(self, state: State) -> str:
        has_moved = LUNA_MOVE in state.turn.done
        return "drag your explorer one step" if has_moved else "drag your explorer or LUNA one step"


def view_for(state: State) -> PlanetView:
    return part(state.box.planet.name, "view", BaseGameView)()


def _space(at: At, empty: bool, wanted: bool) -> Item:
    """A space lies under each node too, so that its place shows while the node is held."""
    piece = pieces.space(at)
    item_id, aliases = (piece, (piece,)) if empty else (f"under:{piece}", ())
    shown, box = look(cards.empty_place if wanted else edges.vacancy), centred(*at, _SIDE)
    name = "An empty space" if empty else ""
    return Item(item_id, shown, box, Layer.SPACE, "space", name, aliases=aliases, radius=0.05)


def _barrier(node: Node, printed: int, name: str) -> Item:
    side = (printed + node.turned) % 4
    (dx, dy), (length, thickness) = grid.STEPS[side], (_SIDE * n for n in edges.BARRIER)
    out = _SIDE / 2 + thickness * 0.25
    size = (thickness, length) if dx else (length, thickness)
    box = centred(node.at[0] + dx * out, node.at[1] + dy * out, *size)
    piece, shown = f"edge:{node.id}:{printed}:{name}", look(edges.barrier, name, side)
    return Item(piece, shown, box, Layer.LYING, "marker", f"{name.title()} edge", parent=node.piece)


def _edge_symbols(node: Node) -> list[Item]:
    """Lays out a node's edge symbols off the edge's middle, so that two facing ones both show."""
    found = []
    for printed, symbols in enumerate(node.edges):
        side = (printed + node.turned) % 4
        dx, dy = grid.STEPS[side]
        found += [_barrier(node, printed, name) for name in symbols if name in _BARRIERS]
        for index, name in enumerate(s for s in symbols if s in _SYMBOLS):
            # The east and south ones lie toward the lower corners, where the handles appear.
            # A lone west one lies below the row of names.
            first = 0.25 if side in (1, 2) else 0.1 if side == 3 and len(symbols) == 1 else 0.33
            out, along = 0.5, first - index * _SYMBOL
            x, y = node.at[0] + dx * out - dy * along, node.at[1] + dy * out + dx * along
            piece, shown = f"edge:{node.id}:{printed}:{index}", look(edges.symbol, name, side)
            item = Item(piece, shown, centred(x, y, _SYMBOL), Layer.TOKEN, "marker")
            item.radius, item.min_width = _SYMBOL / 2, 18
            item.detail = Detail(f"{name.title()} edge", say(_SYMBOLS[name]), rule="F15")
            item.parent = node.piece
            found.append(item)
    return found
