"""Strannos in the sandbox: polarity, burden, tempests and mysteries."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.editor import controls
from game.editor.controls import Count, Setting
from game.editor.effects import Resolvable, resolvable
from game.editor.planet_editor import PlanetEditor
from game.editor.position import Position, TomlTable, non_defaults
from game.framework.cards import Face
from game.framework.phrases import Cause
from game.framework.settle import SETTLE
from game.framework.state import Node, State, swapped
from game.planets.strannos.rules.tempests import Uncover
from game.planets.strannos.rules.world import TEMPESTS, cards, world


class StrannosEditor(PlanetEditor):
    kinds = {
        **PlanetEditor.kinds,
        "burden": "What a slot that holds a material does at each rest.",
        "mystery": "A secret that waits until another card uncovers it.",
        "tempest": "A storm that is drawn when the tempest trigger fires.",
    }

    def write(self, position: Position, level: TomlTable) -> None:
        state, strannos = position.state, world(position.state)
        level |= non_defaults(
            tempests=(list(strannos.tempests), []),
            mysteries=(list(strannos.mysteries), []),
        )
        for table, node in zip(level["node"], state.nodes, strict=True):
            if face := position.face(node):
                table |= non_defaults(polarity=(face.marker, state.box.nodes[face.card].marker))
        super().write(position, level)
        for table, burden in zip(level["explorer"], strannos.burden, strict=True):
            table |= non_defaults(burden=(burden, 0))

    def drawn(self, state: State) -> Mapping[str, Sequence[str]]:
        return {TEMPESTS: world(state).tempests}

    def table_settings(self, position: Position) -> list[Setting]:
        tempests, drawn = cards(position.state).tempests, world(position.state).tempests
        left = {name: card for name, card in tempests.items() if name not in drawn}
        edit = position.with_world
        return [
            *controls.upcoming(position, TEMPESTS, left),
            controls.hand("Tempests drawn", tempests, drawn, lambda now: edit(tempests=now)),
            *super().table_settings(position),
        ]

    def node_settings(self, position: Position, node: Node, face: Face) -> list[Setting]:
        def mark(sign: str | None) -> Position:
            return position.with_face(node.id, replace(face, marker=sign), node.card is not None)

        signs: dict[str | None, str] = {"+": "Positive", "-": "Negative"}
        if not position.state.box.nodes[face.card].marker:
            signs = {None: controls.NONE, **signs}
        polarity = controls.one("Polarity", signs, face.marker, mark)
        return [polarity, *super().node_settings(position, node, face)]

    def explorer_settings(self, position: Position, seat: int) -> list[Setting]:
        held, edit = world(position.state).burden, position.with_world
        slots = range(len(cards(position.state).slots) + 1)
        return [Count("Burden", held[seat], slots, lambda n: edit(burden=swapped(held, seat, n)))]

    def resolvables(self, state: State) -> list[Resolvable]:
        found, own = super().resolvables(state), cards(state)
        for group, deck in (("Tempests", own.tempests.values()), ("Burden", own.slots)):
            found += [resolvable(state, group, card, card.effects) for card in deck]
        for name, card in own.mysteries.items():
            if name in world(state).mysteries:
                found.append(resolvable(state, "Mysteries", card, card.effects))
            else:
                # A mystery's text stays unread until someone uncovers it (F20).
                uncover = Uncover(name).step(Cause(state.turn.seat, card.rule))
                found.append(Resolvable("Mysteries", name, "Uncover it.", (uncover, SETTLE)))
        return found

    def reseat(self, position: Position, seats: Sequence[int]) -> Position:
        burden = (*world(position.state).burden, 0)
        return position.with_world(burden=tuple(burden[seat] for seat in seats))
