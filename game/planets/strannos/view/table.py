"""Strannos on the table: spaces, nodes that turn and slide, leaps, and materials to share out."""

from __future__ import annotations

from pygame import FRect

from game.controller.referee import Prompt
from game.framework import grid, pieces
from game.framework.state import Explorer, Node, State
from game.framework.walking import LUNA_MOVE
from game.framework.words import SIDES, At, listing
from game.planets.strannos.rules.sticking import ShareOut
from game.planets.strannos.rules.world import world
from game.planets.strannos.view import tempests
from game.ui.art import edges
from game.ui.art import pieces as figures
from game.ui.art.nodes import NodeFace
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import GREEN
from game.ui.table.intents import Intent
from game.ui.table.panels import crew
from game.ui.table.planet_view import PlanetView
from game.ui.table.scene import Scene

_SIDE = 0.82
_LEAPS = ("jump", "sling", "fetch")
_SYMBOLS = {
    "time": "Crossing this edge costs 1 time.",
    "insight": "Crossing this edge gives an insight.",
}
_BARRIERS = {"impassable": "impassable to explorers", "impenetrable": "impenetrable, even to LUNA"}


class StrannosView(PlanetView):
    node_side = _SIDE
    inset = 0.025
    margin = 0.04
    arc = 0.42
    flows = False
    panel_height = (112, 176)

    def dress(self, state: State, node: Node, face: NodeFace) -> NodeFace:
        return face._replace(
            foot=0.88, trim=look(edges.trim, node.edges, node.turned, node.polarity)
        )

    def node_notes(self, state: State, node: Node) -> tuple[str, list[str]]:
        lines = []
        for side, name in enumerate(SIDES):
            if symbols := [_BARRIERS.get(symbol, symbol) for symbol in grid.edge(node, side)]:
                lines.append(f"{name.title()} edge: {listing(symbols)}.")
        turned = [f"Turned {node.turned * 90}° clockwise."] if node.turned else []
        return {"+": "Positive node", "-": "Negative node"}.get(node.polarity, ""), lines + turned

    def extent(self, scene: Scene) -> list[At]:
        """The empty spaces that something could go to now."""
        wanted = {intent.onto for intent in scene.intents.legal} if scene.intents else set()
        keys = (
            pieces.key(piece).split(",")
            for piece in sorted(wanted)
            if pieces.kind(piece) == "space"
        )
        return [(int(x), int(y)) for x, y in keys]

    def felt(self, scene: Scene) -> list[Item]:
        state = scene.state
        spaces = {*grid.around(state), *self.extent(scene)}
        items = [_space(at, state.node_at(at) is None) for at in sorted(spaces)]
        for node in state.nodes:
            items += _edge_symbols(node)
        return items + _loose_materials(scene)

    def standing_with(self, scene: Scene, node: Node) -> list[Item]:
        if node.id != world(scene.state).luna:
            return []
        about = "Once a turn she can move one step, past anything but an impenetrable edge."
        detail = Detail("LUNA", about, rule="F17")
        return [
            Item(
                pieces.LUNA,
                look(figures.figure, "luna"),
                FRect(),
                Layer.PAWN,
                detail=detail,
                loose=True,
                least=26,
            )
        ]

    def panel(self, scene: Scene, box: FRect) -> list[Item]:
        return tempests.items(scene, box)

    def crew_line(self, scene: Scene, explorer: Explorer, box: FRect) -> list[Item]:
        return tempests.burden(scene.state, explorer, box)

    def move_hint(self, state: State) -> str:
        return f"drag your explorer{'' if LUNA_MOVE in state.turn.done else ' or LUNA'} one step"

    def partial_answers(
        self, state: State, prompt: Prompt, placed: tuple[str, ...]
    ) -> list[Intent]:
        share = prompt.decision
        if not isinstance(share, ShareOut):
            return []
        verdicts = [(option, None) for option in prompt.answers.options] + prompt.answers.refused
        splits = {option.value: (option.text, refusal) for option, refusal in verdicts}
        found = []
        for explorer in state.on(share.node):
            split = tuple(sorted((*(int(pieces.key(piece)) for piece in placed), explorer.seat)))
            text, refusal = splits.get(split, ("", None))
            actions, label = (text,) if text else (), f"Stick one to {explorer.name}"
            found.append(
                Intent(
                    actions, _loose(len(placed)), explorer.piece, 0, False, label, False, refusal
                )
            )
        return found

    def trail(self, state: State, intent: Intent) -> list[At]:
        if (
            not intent.actions
            or intent.actions[-1].split()[0] not in _LEAPS
            or pieces.kind(intent.onto) != "node"
        ):
            return []
        x, y = state.node_of(int(pieces.key(intent.piece))).at
        end = state.nodes[int(pieces.key(intent.onto))].at
        spaces: list[At] = []
        while (x, y) != end and len(spaces) < 20:
            if abs(end[0] - x) >= abs(end[1] - y):
                x += 1 if end[0] > x else -1
            else:
                y += 1 if end[1] > y else -1
            spaces.append((x, y))
        return spaces


def _space(at: At, empty: bool) -> Item:
    """Under a node too, so that its place shows while the node is in the hand."""
    piece = pieces.space(at)
    aliases = (piece,) if empty else ()
    item_id = piece if empty else f"under:{piece}"
    return Item(
        item_id, look(edges.empty_space), centred(*at, _SIDE), Layer.SPACE, aliases, radius=0.05
    )


def _edge_symbols(node: Node) -> list[Item]:
    """They straddle the edge, to one side of its middle, so that two facing ones both show."""
    found = []
    for printed, symbols in enumerate(node.edges):
        side = (printed + node.turned) % 4
        dx, dy = grid.STEPS[side]
        for index, name in enumerate(s for s in symbols if s in _SYMBOLS):
            # The east and south ones lie toward the lower corners, where the handles come.
            first = 0.25 if side in (1, 2) else 0.33
            out, along = _SIDE / 2 + 0.035, first - index * 0.15
            box = centred(
                node.at[0] + dx * out - dy * along, node.at[1] + dy * out + dx * along, 0.17
            )
            detail = Detail(f"{name.title()} edge", _SYMBOLS[name], rule="F15")
            shown = look(edges.symbol, name, side)
            found.append(
                Item(
                    f"edge:{node.id}:{printed}:{index}",
                    shown,
                    box,
                    Layer.TOKEN,
                    detail=detail,
                    radius=0.085,
                    slides=True,
                    rides=node.piece,
                    least=22,
                )
            )
    return found


def _loose(index: int) -> str:
    return f"loose:{index}"


def _loose_materials(scene: Scene) -> list[Item]:
    """The batch being shared out: those placed wait on their explorer's card."""
    intents = scene.intents
    share = intents.prompt.decision if intents and intents.prompt else None
    if not intents or not isinstance(share, ShareOut):
        return []
    node, found = scene.state.nodes[share.node], []
    for index in range(share.count):
        shown = look(figures.badge, "materials", GREEN)
        box = centred(node.at[0] + (index - (share.count - 1) / 2) * 0.24, node.at[1] + 0.14, 0.21)
        item = Item(_loose(index), shown, box, Layer.HANDLE, radius=0.105, loose=True, least=28)
        if index < len(intents.placed):
            seat = int(pieces.key(intents.placed[index]))
            item.box, item.layer = (
                centred(*crew.card_box(scene, seat).move(-20, 20).topright, 28),
                Layer.PIECE,
            )
            item.radius, item.loose, item.slides = 14, False, True
        found.append(item)
    return found
