"""Strannos in the sandbox: edges, polarity, burden, tempests and LUNA's node."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.content.layout import face_of
from game.editor import controls, nodes
from game.editor.controls import Count, Moves, Setting
from game.editor.document import Table, unusual
from game.editor.effects import Resolvable, resolvable
from game.editor.planet_editor import PlanetEditor
from game.editor.position import Position
from game.editor.settings import TABLE
from game.framework import pieces
from game.framework.cards import Face
from game.framework.phrases import Cause
from game.framework.settle import SETTLE
from game.framework.state import Node, State, swapped
from game.framework.walking import SCAN_OPTION, cannot_scan
from game.framework.words import EDGE_SYMBOLS, SIDES
from game.planets.strannos.rules.tempests import Uncover
from game.planets.strannos.rules.world import POLARITIES, TEMPESTS, cards, world


class StrannosEditor(PlanetEditor):
    small = {
        "explorer": [{"name": "Ada", "at": [0, 0]}, {"name": "Kofi", "at": [1, 0]}],
    }

    def write(self, position: Position, level: Table) -> None:
        state, strannos = position.state, world(position.state)
        level |= unusual(
            stack=(strannos.stack, 0),
            tempests=(list(strannos.tempests), []),
            mysteries=(list(strannos.mysteries), []),
        )
        for table, node in zip(level["node"], state.nodes, strict=True):
            if face := position.face(node):
                printed = face_of(state.box, face.card)
                table |= unusual(
                    polarity=(face.polarity, printed.polarity),
                    edges=(_edges(face), _edges(printed)),
                )
        level["node"][strannos.luna]["luna"] = True
        for table, burden in zip(level["explorer"], strannos.burden, strict=True):
            table |= unusual(burden=(burden, 0))

    def drawn(self, state: State) -> Sequence[str]:
        return world(state).tempests

    def handling(self, position: Position, piece: str) -> Moves | None:
        if piece != pieces.LUNA:
            return None
        laid = position.state.nodes
        return Moves({node.piece: partial(Position.with_world, luna=node.id) for node in laid})

    def settings(self, position: Position, piece: str) -> list[Setting]:
        state, strannos, edit = position.state, world(position.state), position.with_world
        if pieces.kind(piece) == "node":
            return _node(position, state.nodes[int(pieces.key(piece))])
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
            controls.count(
                "Nodes in the stack", strannos.stack, len(state.box.nodes), edit, "stack"
            ),
        ]

    def resolvables(self, state: State) -> list[Resolvable]:
        about = "Roll the die, and put that much data on LUNA's node."
        scan = (SCAN_OPTION.value, SETTLE)
        found = [Resolvable("Actions", SCAN_OPTION.label, about, scan, refusal=cannot_scan(state))]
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

    def renumber(self, position: Position, ids: Mapping[int, int]) -> Position:
        return position.with_world(luna=ids[world(position.state).luna])


def _edges(face: Face) -> Table:
    return {side: list(symbols) for side, symbols in zip(SIDES, face.edges, strict=True) if symbols}


def _node(position: Position, node: Node) -> list[Setting]:
    face = position.face(node)
    if face is None:
        return []

    def edit(**changes: object) -> Position:
        return nodes.show(position, node.id, replace(face, **changes), node.card is not None)

    def mark(side: int, symbols: tuple[str, ...]) -> Position:
        return edit(edges=swapped(face.edges, side, symbols))

    signs = {sign: name.title() for name, sign in POLARITIES.items()}
    if not position.state.box.nodes[face.card].polarity:
        signs = {"": controls.NONE, **signs}
    found: list[Setting] = [
        controls.one("Polarity", signs, face.polarity, lambda sign: edit(polarity=sign))
    ]
    for facing, name in enumerate(SIDES):
        side = (facing - node.turned) % len(SIDES)
        symbols = controls.titled(EDGE_SYMBOLS)
        found.append(
            controls.several(f"{name.title()} edge", symbols, face.edges[side], partial(mark, side))
        )
    return found
