"""Strannos, as the framework sees it."""

from __future__ import annotations

from typing import Any

from game.engine import Refusal
from game.framework.base_game import BaseGame
from game.framework.cards import Card, Reaction
from game.framework.phrases import phrases_in
from game.framework.state import Run, State, Step
from game.planets.strannos.rules import (
    arranging,
    burden,
    facing,
    leaping,
    messages,
    sliding,
    sticking,
    tempests,
    turning,
)
from game.planets.strannos.rules.world import MOST_MATERIALS, TEMPESTS, cards, world

_BANS = {
    "scan materials": messages.NO_MATERIALS_SCAN,
    "unearth": messages.NO_UNEARTH,
    "build-laboratory": messages.NO_LABORATORY,
}


class StrannosPlanet(BaseGame):
    gap_rule = "S2"
    pile_rule = "S7"
    watch = staticmethod(sticking.watch)
    free_abilities = staticmethod(burden.list_sheds)
    scans = ("data",)
    named = ("mystery",)
    decks = (TEMPESTS,)
    streams = (tempests.ReadMystery.of_stream,)
    reactions = {
        "node turned": Reaction(
            "When {on_node:a|this} node turns", (messages.NODE_TURNED, messages.NODES_TURNED)
        ),
        "node moved": Reaction("When {on_node:a|this} node moves", messages.NODE_MOVES),
        "tempest": Reaction("After a tempest", (messages.TEMPEST_DRAWN,)),
        "material stuck": Reaction("When materials stick to you", (messages.STUCK,)),
    }
    fixed = {**BaseGame.fixed, "node": messages.NODE_FIXED()}
    vocabulary = BaseGame.vocabulary + phrases_in(
        turning, sliding, leaping, burden, tempests, arranging, facing
    )

    def after_rest(self, state: State, seat: int) -> list[Step]:
        return [burden.ResolveSlots(seat)]

    def known_cards(self, state: State) -> dict[str, list[str]]:
        own = cards(state)
        return {
            "tempest": list(own.tempests),
            "burden": [slot.name for slot in own.slots],
            "mystery": list(world(state).mysteries),
        }

    def cards_in_play(self, state: State) -> list[tuple[Card, str]]:
        mysteries = cards(state).mysteries
        return [(mysteries[name], tempests.MYSTERIES) for name in world(state).mysteries]

    def room(self, state: State, node_id: int, resource: str) -> int | None:
        return MOST_MATERIALS - state.nodes[node_id].materials if resource == "materials" else None

    def carried(self, state: State, seat: int, resource: str) -> int:
        return world(state).burden[seat] if resource == "materials" else 0

    def spend_carried(self, run: Run, seat: int, resource: str, count: int) -> None:
        sticking.set_burden(run, seat, -count)

    def refuse_typed(self, state: State, words: list[str]) -> Refusal | None:
        ban = _BANS.get(" ".join(words)) or _BANS.get(words[0])
        return ban() if ban else super().refuse_typed(state, words)

    def describe(self, state: State, view: dict[str, Any]) -> None:
        super().describe(state, view)
        strannos = world(state)
        for shown, count in zip(view["explorers"], strannos.burden, strict=True):
            shown["burden"] = count
        for shown, node in zip(view["nodes"], state.laid, strict=True):
            shown["polarity"] = node.marker
        view["tempest"] = strannos.tempests[-1] if strannos.tempests else None
        view["mysteries"] = list(strannos.mysteries)
