"""LUNA in the sandbox: nexus cards, tiles, affinities and repairs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import cycle

from msgspec.structs import replace

from game.controller.refused import Refused
from game.editor import controls
from game.editor.controls import Edit, Moves, Setting, Spare
from game.editor.effects import Resolvable, node_piece, resolvable
from game.editor.planet_editor import Named, PlanetEditor
from game.editor.position import Position, TomlTable, non_defaults
from game.engine import Reason
from game.framework import pieces
from game.framework.cards import Face
from game.framework.effects import tokens
from game.framework.phrases import Cause
from game.framework.state import Node, Run, State, swapped
from game.framework.words import SCARAB
from game.planets.luna.editor import nexus
from game.planets.luna.rules.program import RUN_OPTION, CastDie, RunProgram
from game.planets.luna.rules.world import (
    ENERGIES,
    ENERGY_NAMES,
    cards,
    node_cards,
    repaired,
    showing,
    world,
)

_NO_MORE_NODES = Reason("LUNA has no stack, so no node is added during a game", "L2")()


def _repair(position: Position, node: Node, done: bool) -> Position:
    """Marks a node repaired or not. In a game, it also lays any token that the repair brings."""
    position = position.with_node(node.id, marker=done or None)
    if not (done and position.game and node.card):
        return position
    run, in_play = Run(position.state), {token.name for token in position.state.tokens}
    for effect in node_cards(position.state)[node.card].on_repair:
        if isinstance(effect, tokens.PutTokenHere) and effect.token not in in_play:
            tokens.put(run, Cause(position.state.turn.seat, "F29"), effect.token, node)
    return position.with_tokens(run.state.tokens)


class LunaEditor(PlanetEditor):
    kinds = {
        **PlanetEditor.kinds,
        "nexus": "A card that joins four nodes with data streams and plasma channels.",
        "tile": "A step of LUNA's program, with a glitch on its back.",
    }

    def make_playable(self, level: TomlTable) -> None:
        places = [tuple(node["at"]) for node in level["node"]]
        corners = [[x, y] for x, y in places if x % 2 == 0 and (x + 1, y + 1) in places]
        level["nexus"] = [{"at": at, "card": "First Cross"} for at in corners]
        for explorer, energy in zip(level["explorer"], cycle(ENERGIES)):
            explorer["affinity"] = energy

    def write(self, position: Position, level: TomlTable) -> None:
        state, luna = position.state, world(position.state)
        level["program"] = [showing(state, tile).name for tile in luna.program]
        level["nexus"] = [nexus.written(state, laid) for laid in luna.nexus]
        for explorer, energy in zip(level["explorer"], luna.affinity, strict=True):
            explorer["affinity"] = energy
        for table, node in zip(level["node"], state.nodes, strict=True):
            table |= non_defaults(repaired=(repaired(node), False))

    def spares(self, position: Position) -> list[Spare]:
        return [Spare("nexus", name) for name in cards(position.state).nexus]

    def laid(self, state: State) -> Mapping[str, Sequence[Named]]:
        return {"nexus": world(state).nexus}

    def ordered_pieces(self, state: State) -> Sequence[str]:
        return [tile.piece for tile in world(state).program]

    def handling(self, position: Position, piece: str) -> Moves | None:
        state, luna = position.state, world(position.state)
        if pieces.kind(piece) == "nexus":
            return nexus.handling(state, luna.nexus[int(pieces.key(piece))])
        if pieces.kind(piece) == "tile":
            return _tile(state, piece)
        if piece == pieces.LUNA:
            return Moves({n.piece: partial(Position.with_world, luna=n.id) for n in luna.nexus})
        for spare in self.spares(position):
            if spare.piece == piece:
                lay, places = partial(nexus.lay, name=spare.name), nexus.corners(state)
                return Moves({place: partial(lay, at=at) for place, at in places.items()})
        return None

    def table_settings(self, position: Position) -> list[Setting]:
        return []

    def node_settings(self, position: Position, node: Node, face: Face) -> list[Setting]:
        switch = controls.switch("Repaired", repaired(node), partial(_repair, position, node))
        return [] if node.card in (None, SCARAB) else [switch]

    def explorer_settings(self, position: Position, seat: int) -> list[Setting]:
        affinity = world(position.state).affinity

        def choose(energy: str) -> Position:
            return position.with_world(affinity=swapped(affinity, seat, energy))

        return [controls.one("Affinity", ENERGY_NAMES, affinity[seat], choose)]

    def piece_settings(self, position: Position, piece: str) -> list[Setting]:
        laid = {card.piece: card for card in world(position.state).nexus}
        return nexus.settings(position, laid[piece]) if piece in laid else []

    def resolvables(self, state: State) -> list[Resolvable]:
        about = "Roll the die, and activate every tile in order, from the top."
        label, action = RUN_OPTION.label, RUN_OPTION.action
        found = [Resolvable("Program", label, about, (RunProgram(),), action=action)]
        for tile in world(state).program:
            printed = cards(state).tiles[tile.card]
            for face in (printed.front, printed.back):
                alone = resolvable(state, "Program", face, face.effects, piece=tile.piece)
                found.append(alone._replace(steps=(CastDie(), *alone.steps)))
        return found + [each for each in _repairs(state) if each.text]

    def reseat(self, position: Position, seats: Sequence[int]) -> Position:
        affinity = world(position.state).affinity
        affinity += (ENERGIES[len(affinity) % 2],)
        return position.with_world(affinity=tuple(affinity[seat] for seat in seats))

    def take_from_stack(self, position: Position) -> Position:
        raise Refused(_NO_MORE_NODES)

    def renumber(self, position: Position, ids: Mapping[int, int]) -> Position:
        return position


def _tile(state: State, piece: str) -> Moves:
    program = world(state).program
    place, tile = next((n, tile) for n, tile in enumerate(program) if tile.piece == piece)
    moves: dict[str, Edit] = {
        other.piece: partial(
            Position.with_world, program=swapped(swapped(program, place, other), there, tile)
        )
        for there, other in enumerate(program)
        if other is not tile
    }
    flipped = swapped(program, place, replace(tile, glitched=not tile.glitched))
    return Moves(moves, flip=partial(Position.with_world, program=flipped))


def _repairs(state: State) -> Iterator[Resolvable]:
    for card in node_cards(state).values():
        of_card = partial(resolvable, state, "Repaired nodes", card, piece=node_piece(state, card))
        yield of_card(card.on_repair, "on repair")
        yield of_card(card.repaired.entry, "repaired entry")
        if action := card.repaired.action:
            yield of_card(action.effects, action.name)
