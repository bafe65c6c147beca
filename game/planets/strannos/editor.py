"""Strannos in the sandbox: polarity, burden, tempests and mysteries."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from game.editor import controls
from game.editor.controls import TABLE, Count, Setting
from game.editor.effects import Resolvable, resolvable
from game.editor.planet_editor import PlanetEditor
from game.editor.position import Position, TomlTable, unusual
from game.framework import pieces
from game.framework.phrases import Cause
from game.framework.settle import SETTLE
from game.framework.state import Node, State, swapped
from game.planets.strannos.rules.tempests import Uncover
from game.planets.strannos.rules.world import POLARITIES, TEMPESTS, cards, world


class StrannosEditor(PlanetEditor):
    def write(self, position: Position, level: TomlTable) -> None:
        state, strannos = position.state, world(position.state)
        level |= unusual(
            tempests=(list(strannos.tempests), []),
            mysteries=(list(strannos.mysteries), []),
        )
        for table, node in zip(level["node"], state.nodes, strict=True):
            if face := position.face(node):
                table |= unusual(polarity=(face.marker, state.box.nodes[face.card].marker))
        super().write(position, level)
        for table, burden in zip(level["explorer"], strannos.burden, strict=True):
            table |= unusual(burden=(burden, 0))

    def drawn(self, state: State) -> Sequence[str]:
        return world(state).tempests

    def settings(self, position: Position, piece: str) -> list[Setting]:
        state, strannos, edit = position.state, world(position.state), position.with_world
        if pieces.kind(piece) == "node":
            node = state.nodes[int(pieces.key(piece))]
            return _polarity(position, node) + super().settings(position, piece)
        if pieces.kind(piece) == "explorer":
            seat, burden = int(pieces.key(piece)), strannos.burden
            slots = range(len(cards(state).slots) + 1)
            return [
                Count(
                    "Burden", burden[seat], slots, lambda n: edit(burden=swapped(burden, seat, n))
                )
            ]
        if piece != TABLE:
            return []
        tempests = cards(state).tempests
        left = {name: card for name, card in tempests.items() if name not in strannos.tempests}
        return [
            controls.upcoming(position, TEMPESTS, left),
            controls.hand(
                "Tempests drawn", tempests, strannos.tempests, lambda t: edit(tempests=t)
            ),
            *super().settings(position, piece),
        ]

    def resolvables(self, state: State) -> list[Resolvable]:
        found = super().resolvables(state)
        own = cards(state)
        found += [
            resolvable(state, "Tempests", card, card.effects) for card in own.tempests.values()
        ]
        found += [resolvable(state, "Burden", card, card.effects) for card in own.slots]
        for name, card in own.mysteries.items():
            if name in world(state).mysteries:
                found.append(resolvable(state, "Mysteries", card, card.effects))
            else:
                # Its text stays unread until someone asks for it (F20).
                uncover = Uncover(name).step(Cause(state.turn.seat, card.rule))
                found.append(Resolvable("Mysteries", name, "Uncover it.", (uncover, SETTLE)))
        return found

    def reseat(self, position: Position, seats: Sequence[int]) -> Position:
        burden = (*world(position.state).burden, 0)
        return position.with_world(burden=tuple(burden[seat] for seat in seats))


def _polarity(position: Position, node: Node) -> list[Setting]:
    face = position.face(node)
    if face is None:
        return []

    def mark(sign: str | None) -> Position:
        return position.with_face(node.id, replace(face, marker=sign), node.card is not None)

    signs: dict[str | None, str] = {sign: name.title() for name, sign in POLARITIES.items()}
    if not position.state.box.nodes[face.card].marker:
        signs = {None: controls.NONE, **signs}
    return [controls.one("Polarity", signs, face.marker, mark)]
