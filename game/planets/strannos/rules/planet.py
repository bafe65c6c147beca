"""Strannos, as the framework sees it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from game.engine import Menu, Refusal
from game.framework import grid, walking
from game.framework.effects.discoveries import draw_discovery
from game.framework.moving import Move, may_move
from game.framework.phrases import Cause
from game.framework.planet import Planet
from game.framework.state import Run, State, Step
from game.framework.words import SCARAB, SIDES
from game.planets.strannos.rules import (
    arranging,
    burden,
    leaping,
    sliding,
    sticking,
    tempests,
    turning,
)
from game.planets.strannos.rules.world import MOST_MATERIALS, Strannos, cards, her_node, world

_BANS = {
    "scan materials": "LUNA cannot scan for materials here",
    "unearth": "there is no Unearth action here",
    "build-laboratory": "there is no laboratory here",
}


class StrannosPlanet(Planet):
    name = "strannos"
    title = "Strannos"
    world_type = Strannos
    move_rule = "F15"
    named = ("mystery",)
    fixed = {
        "node": Refusal(
            "S6", "a node turns or changes space only by an effect, such as LUNA's Tow"
        ),
        "luna": Refusal("F17", "LUNA moves one step, once a turn"),
    }
    vocabulary = (
        walking.MoveLuna,
        walking.CallLuna,
        turning.TurnNodes,
        turning.TurnNode,
        turning.Reverse,
        sliding.Swap,
        sliding.PlaceBeside,
        sliding.Drift,
        leaping.Leap,
        leaping.LeapExactly,
        leaping.Hurtle,
        leaping.Arc,
        leaping.Pull,
        leaping.Sling,
        burden.Stick,
        burden.Shed,
        burden.Bank,
        burden.Scatter,
        burden.Harvest,
        burden.Burdened,
        tempests.Tempest,
        tempests.Uncover,
        tempests.Uncovered,
        arranging.OnPolarity,
        arranging.Docked,
        arranging.LinedUp,
    )

    def hops(self, state: State, move: Move, menu: Menu) -> None:
        walking.list_steps(state, move, menu)

    def luna_nodes(self, state: State) -> Sequence[int]:
        return (world(state).luna,)

    def luna_aboard(self, state: State) -> bool:
        return her_node(state).card == SCARAB

    def discover(self, run: Run, by: Cause, name: str) -> None:
        draw_discovery(run, by, name)

    def turn_options(self, state: State, menu: Menu) -> None:
        walking.list_luna(state, menu)

    def checklist(self, state: State) -> list[tuple[str, bool]]:
        used = sum(part in state.turn.done for part in (walking.LUNA_MOVE, walking.SCAN))
        return [("LUNA (optional)", used > 0)]

    def free_abilities(self, state: State, menu: Menu) -> None:
        burden.list_sheds(state, menu)

    def after_rest(self, state: State, seat: int) -> list[Step]:
        return [burden.ResolveSlot(seat, slot) for slot in range(len(cards(state).slots))]

    def watch(self, run: Run) -> None:
        sticking.watch(run)

    def room(self, state: State, node_id: int, resource: str) -> int | None:
        return MOST_MATERIALS - state.nodes[node_id].materials if resource == "materials" else None

    def pocket(self, state: State, seat: int, resource: str) -> int:
        return world(state).burden[seat] if resource == "materials" else 0

    def spend_pocket(self, run: Run, seat: int, resource: str, count: int) -> None:
        sticking.set_burden(run, seat, -count)

    def stray(self, state: State, words: list[str]) -> Refusal | None:
        said = " ".join(words)
        if ban := _BANS.get(said) or _BANS.get(words[0]):
            return Refusal("S15", ban)
        match = re.fullmatch(r"(?:move|luna) (-?\d{1,9}),(-?\d{1,9})", said)
        if match and may_move(state):
            at = (int(match[1]), int(match[2]))
            if state.node_at(at) is None:
                return grid.empty(at)
        return None

    def describe(self, state: State, view: dict[str, Any]) -> None:
        strannos = world(state)
        for shown, count in zip(view["explorers"], strannos.burden, strict=True):
            shown["burden"] = count
        for shown, node in zip(view["nodes"], state.nodes, strict=True):
            shown["polarity"] = node.polarity or None
            shown["edges"] = {name: list(grid.edge(node, side)) for side, name in enumerate(SIDES)}
            shown["luna"] = node.id == strannos.luna
        view["stack"] = strannos.stack
        view["tempest"] = strannos.tempests[-1] if strannos.tempests else None
        view["mysteries"] = list(strannos.mysteries)


STRANNOS = StrannosPlanet()
