"""LUNA, as the framework sees her."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from game.engine import Menu, Refusal
from game.framework import pieces
from game.framework.cards import Card, Reaction
from game.framework.moving import Move, may_move
from game.framework.phrases import Cause, phrases_in
from game.framework.planet import Planet, TurnPart
from game.framework.state import Node, Run, State, Step
from game.framework.walking import MoveFurther
from game.planets.luna.rules import (
    messages,
    movement,
    nexus,
    phrasing,
    program,
    repairs,
    scanning,
    wiring,
)
from game.planets.luna.rules.network import hops_for, network
from game.planets.luna.rules.world import (
    ENERGIES,
    Nexus,
    luna_nexus,
    repaired,
    showing,
    world,
)

_NOT_RUN = messages.NOT_RUN(pieces.DIE)


@lru_cache(maxsize=256)
def _nodes_under(card: Nexus, nodes: tuple[Node, ...]) -> tuple[int, ...]:
    return tuple([node.id for node in nodes if card.touches(node.at)])


class LunaPlanet(Planet[Move]):
    moments = {"program": "Each time you run the program, before the roll"}
    reactions = {
        "nexus turned": Reaction("When a nexus turns", (messages.NEXUS_TURNED,)),
        "nexus flipped": Reaction(
            "When a nexus flips", (messages.NEXUS_FLIPPED, messages.SEVERAL_FLIPPED)
        ),
        "tile glitched": Reaction("When a tile glitches", (messages.TILE_GLITCHED,)),
        "node repaired": Reaction("When you repair {on_node:a|this} node", (messages.REPAIRED,)),
    }
    mishaps = {messages.TILE_GLITCHED: "{count:# tile|# tiles} {sure:might|would} glitch"}
    move_rule = "L6"
    reinvestigates = True
    streams = ("nexus", "program")
    fixed = {
        "node": messages.NODE_FIXED(),
        "nexus": messages.NEXUS_FIXED(),
        "tile": messages.TILE_FIXED(),
        "luna": messages.LUNA_FIXED(),
    }
    vocabulary = phrases_in(movement, nexus, phrasing, program, scanning, repairs, wiring)
    lacks = {MoveFurther: "a move on LUNA already goes as far as its energy leads"}
    hops = staticmethod(movement.list_hops)
    routes = staticmethod(movement.far_routes)

    def setup(self, state: State) -> list[Step]:
        return [movement.PickAffinity().step(Cause(e.seat, "L1")) for e in state.explorers]

    def can_hop(self, state: State, seat: int) -> bool:
        return bool(hops_for(state, seat))

    def luna_nodes(self, state: State) -> Sequence[int]:
        return _nodes_under(luna_nexus(state), state.nodes)

    def neighbours(self, state: State, node: Node) -> list[Node]:
        """Nothing is adjacent here (L2), so a card means the nodes that one hop reaches."""
        ends = {hop.to for energy in ENERGIES for hop in network(state).hops(node.at, energy)}
        return [other for other in state.nodes if other.at in ends]

    def cards_in_play(self, state: State) -> list[tuple[Card, str]]:
        return [(showing(state, tile), tile.piece) for tile in world(state).program]

    def luna_aboard(self, state: State) -> bool:
        """The crew is inside her, so only the explorers need to board (L10)."""
        return True

    def discover(self, run: Run, by: Cause, name: str) -> None:
        repairs.repair(run, by.seat)

    def turn_options(self, state: State, menu: Menu) -> None:
        menu.add(program.RUN_OPTION, program.has_run(state))

    def unfinished(self, state: State) -> Refusal | None:
        return None if program.has_run(state) else _NOT_RUN

    def checklist(self, state: State) -> list[TurnPart]:
        return [TurnPart("run", "run the program", program.has_run(state) is not None)]

    def essence(self, state: State) -> Hashable:
        """Ignores a turn that leaves a nexus looking the same, except during a move."""
        if any(isinstance(step, Move) for step in state.agenda):
            return state.key()
        luna = world(state)
        lying = tuple(frozenset(nexus.conduits()) for nexus in luna.nexus)
        return lying, replace(state, world=replace(luna, nexus=())).key()

    def refuse_typed(self, state: State, words: list[str]) -> Refusal | None:
        if words == [program.RUN]:
            return messages.CANNOT_RUN_NOW()
        if words[0] == "move" and may_move(state):
            return messages.NO_CONDUIT(said=" ".join(words))
        if words[0] in ("luna", "scan") and not state.agenda:
            return messages.NO_MOVE_OR_SCAN(pieces.LUNA)
        return None

    def known_cards(self, state: State) -> dict[str, list[str]]:
        return {"tile": sorted({tile.card for tile in world(state).program})}

    def describe(self, state: State, view: dict[str, Any]) -> None:
        luna, net = world(state), network(state)
        for shown, energy in zip(view["explorers"], luna.affinity, strict=True):
            shown["affinity"] = energy
        for shown, node in zip(view["nodes"], state.nodes, strict=True):
            shown["repaired"] = repaired(node)
            shown["charges"] = [energy for energy in ENERGIES if net.charged(node.at, energy)]
            shown["linked"] = {
                energy: sorted(map(list, net.linked(node.at, energy))) for energy in ENERGIES
            }
        view["nexus"] = [
            {
                "at": list(card.at),
                **{energy: card.corner_names(energy) for energy in ENERGIES},
                "matches": list(card.matches),
                "luna": card.id == luna.luna,
            }
            for card in luna.nexus
        ]
        view["die_set"] = program.set_face(state) or None
        view["program"] = [showing(state, tile).name for tile in luna.program]
