"""The base game on the table: spaces, edges, LUNA, her scans and the stack."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import product

from pygame import FRect

from game.controller.intents import Intent
from game.controller.next_trigger import set_off_by_move
from game.controller.reach import next_move, open_routes
from game.controller.routes import is_hop
from game.controller.walks import symbols_on
from game.engine.templates import join, say
from game.framework import grid, pieces, refusals, task
from game.framework.cards import paragraph, run_on
from game.framework.effects.science import GainInsight
from game.framework.effects.timeline import AdvanceTime
from game.framework.modifiers import closed_nodes
from game.framework.phrases import Effect
from game.framework.planet import Route
from game.framework.state import Node, State, world
from game.framework.walking import LUNA_MOVE, SCANS, cannot_scan, steps_left
from game.framework.words import SIDES, At, listing, name_for
from game.manifest import part
from game.ui.art import cards, edges, nodes
from game.ui.art.nodes import NodeFace
from game.ui.art.zones import Edge, Zones
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Point, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import MUTED
from game.ui.kit.text import BODY, display
from game.ui.kit.widgets import label
from game.ui.layout.components import cargo, edge_marks, field
from game.ui.layout.components.edge_marks import BARRIERS
from game.ui.layout.overlay import Overlay, reach
from game.ui.layout.scene import PlanetView, RollButton, Scene

_SIDE = 0.945
_SUMMED = (("time", AdvanceTime), ("insight", GainInsight))
_UNSEEN = "Entering one reveals it. Its own edge may bar the way."

_NO_SCAN = {
    refusals.LUNA_HAS_SCANNED: "LUNA has scanned this turn",
    refusals.SCARAB_NOT_SCANNED: "Not while LUNA is on the Scarab",
    refusals.ALREADY_SCANNED: "LUNA's node has some already",
}


class BaseGameView(PlanetView):
    node_side = _SIDE
    card_back = (86, 140, 104)
    margin = 0.0
    arc = 0.42
    overlays: tuple[Overlay, ...] = (
        Overlay("Reach", "The initials of those who are one move away.", "F15", reach),
    )

    def decorate(self, state: State, node: Node, face: NodeFace) -> NodeFace:
        barred = (not BARRIERS.keys().isdisjoint(grid.edge(node, side)) for side in range(4))
        sides = (
            Edge(is_barred, len(edge_marks.symbols(node, n))) for n, is_barred in enumerate(barred)
        )
        return face._replace(zones=Zones(edges=(*sides,)), trim=look(edges.top_mark, node.turned))

    def node_notes(self, state: State, node: Node) -> tuple[str, list[str]]:
        lines = []
        for side, name in enumerate(SIDES):
            if symbols := [BARRIERS.get(symbol, symbol) for symbol in grid.edge(node, side)]:
                lines.append(f"{name_for(name)} edge: {listing(symbols)}.")
        own = dict.fromkeys(name for side in node.edges for name in side if name in state.box.edges)
        lines += [edge_marks.meaning(state.box, name) for name in own]
        return "", lines + [f"Turned {node.turned * 90}° clockwise."] * bool(node.turned)

    def ways_from(self, state: State, node: Node) -> list[str]:
        ways = []
        for side, name in enumerate(SIDES):
            if other := state.node_at(grid.beyond(node.at, side)):
                is_barred = grid.barrier(node, other, side, grid.STOPS_EXPLORERS)
                facts = {"side": name, "node": other.plain_name, "barred": bool(is_barred)}
                ways.append(say("{side!c}: {node}{barred:|, barred}.", **facts))
        return ways or ["No node is beside it."]

    def on_the_way(self, state: State, at: At) -> list[str]:
        routes = (route for route in open_routes(state) if route.end == at)
        said = [*filter(None, (_crossing(state, route) for route in routes))]
        said += set_off_by_move(state, at)
        there = state.node_at(at)
        return [_UNSEEN, paragraph(*said)] if there and not there.card else said

    def trail(self, state: State, intent: Intent) -> list[At]:
        steps = [action.targets[0] for action in intent.actions if is_hop(action)]
        return steps if steps[1:] else []

    def path(self, state: State, intent: Intent) -> list[Point]:
        steps = BaseGameView.trail(self, state, intent)
        return [state.node_of(next_move(state).seat).at, *steps] if steps else []

    def shut_ways(self, state: State) -> list[str]:
        here, said = state.node_of(state.turn.seat), []
        closed = closed_nodes(state, state.turn.seat)
        for side, there in enumerate(map(state.node_at, grid.beside(here.at))):
            if not there and not world(state).stack:
                continue
            if stop := grid.barrier(here, there, side, grid.STOPS_EXPLORERS):
                said.append(say("{way!c}: {symbol} edge.", way=SIDES[side], **stop.facts))
            elif there and there.piece in closed:
                said.append(closed[there.piece].reason)
        return said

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
        for node in state.laid:
            items += edge_marks.items(state.box, node, zones[node.id], _SIDE)
        return items

    def board_heights(self, scene: Scene, width: float) -> tuple[float, ...]:
        return 76, 76, 76, 76, 76, 120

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
            scan, refusal = SCANS[resource], cannot_scan(state, resource)
            detail = Detail("Scan", about, rule="F17")
            roll = RollButton(scan.action, scan.label, not refusal, state.roll, detail)
            found.append(roll._replace(why_not=_NO_SCAN[refusal.why] if refusal else ""))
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
        if (steps := steps_left(state, next_move(state))) > 1:
            template = "drag your explorer up to {n} steps{moved:, or LUNA one|}"
            return say(template, n=steps, moved=has_moved)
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


def ways_of(route: Route) -> str:
    """Returns the directions of a route's steps, as in "east, then north"."""
    return join((SIDES[hop.value.side] for hop in route.hops), ", then ")


def _crossing(state: State, route: Route) -> str:
    """Says what the edge symbols along a route do, and which way a longer one goes."""
    symbols = symbols_on(state, state.turn.seat, route)
    counts = Counter(each.symbol for each in symbols)
    effects: list[Effect] = [kind(counts[name]) for name, kind in _SUMMED if counts[name]]
    if not counts.keys().isdisjoint(state.box.edges):
        # A level's own symbol can do anything, so the order may matter.
        effects = [effect for each in symbols for effect in each.effects]
    ways = ways_of(route)
    if effects:
        return say("Crossing {ways}: {effects}", ways=ways, effects=run_on(tuple(effects)))
    return say("Go {ways}.", ways=ways) if route.hops[1:] else ""
