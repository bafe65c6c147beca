"""The base game as a planet: steps on a grid, a stack of nodes, and LUNA's move and scans."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.engine import Menu, Refusal
from game.framework import events, grid, pieces, refusals, verbs, walking
from game.framework.effects.discoveries import draw_discovery
from game.framework.effects.nodes import OnNodes, is_vacant
from game.framework.moving import Move, may_move
from game.framework.phrases import Cause, Phrase, phrases_in, tell
from game.framework.planet import Planet, TurnPart
from game.framework.state import Node, Run, State, luna_node, world
from game.framework.ways import open_ways
from game.framework.words import LOOSE, SCARAB, SIDES


class RemoveNode(OnNodes, frozen=True):
    """Takes a node off the table, which only a planet with a grid of spaces allows (F28)."""

    phrase = "remove {nodes}"
    wording = "{who:remove|removes} {nodes}, unless an explorer or LUNA is there"

    def can_take(self, state: State, by: Cause, node: Node) -> bool:
        return is_vacant(state, node)

    def act(self, run: Run, by: Cause, node: Node) -> None:
        state = run.state
        run.set(
            removed=(*state.removed, node.id),
            tokens=tuple(token for token in state.tokens if token.node != node.id),
            structures=tuple(each for each in state.structures if each.node != node.id),
            opportunities=tuple(
                each if each.engaged is None else replace(each, node=state.node_of(each.engaged).id)
                for each in state.opportunities
                if each.node != node.id or each.engaged is not None
            ),
        )
        tell(run, by, events.NODE_REMOVED, pieces.space(node.at), node=node)


class BaseGame(Planet[Move]):
    """The base game's rules as a planet. A planet with a grid overrides what it changes."""

    vocabulary: tuple[type[Phrase], ...] = (*phrases_in(walking), RemoveNode)
    move_rule = "F15"
    scans: tuple[str, ...] = LOOSE
    fixed = {"node": refusals.NODE_FIXED(), pieces.LUNA: refusals.LUNA_FIXED()}
    discover = staticmethod(draw_discovery)
    turn_options = staticmethod(walking.list_luna)

    def hops(self, state: State, move: Move, menu: Menu) -> None:
        walking.Walk(move).list_ways(state, menu)

    def can_hop(self, state: State, seat: int) -> bool:
        start, draws = state.node_of(seat), state.world.stack > 0
        return any(open_ways(state.laid, start, grid.STOPS_EXPLORERS, draws))

    def luna_nodes(self, state: State) -> Sequence[int]:
        return (world(state).luna,)

    def holds_luna(self, state: State, node: Node) -> bool:
        return node.id == world(state).luna

    def neighbours(self, state: State, node: Node) -> list[Node]:
        return grid.adjacent(state, node)

    def luna_aboard(self, state: State) -> bool:
        return luna_node(state).card == SCARAB

    def checklist(self, state: State) -> list[TurnPart]:
        moved, scanned = (part in state.turn.done for part in (walking.LUNA_MOVE, walking.SCAN))
        return [
            TurnPart("luna", "move LUNA, if you like", moved),
            TurnPart("scan", "scan, if you like", scanned, (verbs.SCAN,), "scanning"),
        ]

    def refuse_typed(self, state: State, words: list[str]) -> Refusal | None:
        match = re.fullmatch(r"(?:move|luna) (-?\d{1,9}),(-?\d{1,9})", " ".join(words))
        if match and may_move(state) and not state.node_at(at := (int(match[1]), int(match[2]))):
            return grid.empty(at, self.gap_rule)
        return None

    def describe(self, state: State, view: dict[str, Any]) -> None:
        for shown, node in zip(view["nodes"], state.laid, strict=True):
            shown["edges"] = {name: list(grid.edge(node, side)) for side, name in enumerate(SIDES)}
            shown["luna"] = node.id == world(state).luna
        view["stack"] = world(state).stack
