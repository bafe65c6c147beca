"""Action spaces as wells, wherever they lie, each with what the rules say of it now."""

from __future__ import annotations

from pygame import FRect

from game.engine.templates import as_heading
from game.framework import pieces
from game.framework.cards import ActionSpace
from game.framework.spaces import barred, in_play, pips
from game.framework.words import CUBES
from game.ui.art import boards, cards
from game.ui.art.boards import WellFace
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer
from game.ui.kit.palette import Colour
from game.ui.layout.components import details
from game.ui.layout.scene import Scene


class Wells:
    def __init__(self, scene: Scene) -> None:
        self._scene, state = scene, scene.state
        self.placed = in_play(state, state.turn.seat)
        self._refusals = {placed.space.id: barred(state, placed) for placed in self.placed}

    def face(self, space: ActionSpace, seat: int | None = None) -> WellFace:
        """Returns a well's face. `seat` is given for a dashboard, whose owner may be waiting."""
        state = self._scene.state
        seat = state.turn.seat if seat is None else seat
        open_now = "" in state.turn.cubes and self._refusals.get(space.id) is None
        change = pips(state, seat, space)
        return WellFace(
            space.name,
            as_heading(space.id) if space.id.isalpha() else space.id.replace("-", " ").title(),
            change,
            self._scene.formula(space.effects),
            ready=seat != state.turn.seat or open_now,
            bonuses=tuple(CUBES[cube] for cube in space.bonus_cubes),
            strained=change != space.cube,
        )

    def why_not(self, space: ActionSpace, face: WellFace) -> str:
        # A well with a cube in it is plainly taken, so it needs no reason.
        evident = face.ready or space.id in self._scene.state.turn.cubes
        refusal = None if evident else self._refusals.get(space.id)
        return f"Not now: {refusal.reason}" if refusal else ""

    def item(self, space: ActionSpace, face: WellFace, box: FRect) -> Item:
        about = details.space(space, face.pips, self.why_not(space, face))
        item = Item(pieces.slot(space.id), look(boards.well, face), box, role="well", detail=about)
        item.ring = boards.socket_in(box)
        return item

    def on_node(self, space: ActionSpace, box: FRect) -> Item:
        """A node's action is a bare hollow, since the node's own text says what it does."""
        face = self.face(space)
        item = self.item(space, face, box)
        item.look, item.layer, item.radius = look(boards.socket, face), Layer.LYING, box.w * 0.22
        item.min_width, item.ring = 24, None
        return item


def hollow_of(slot: Item) -> FRect:
    if slot.role == "card":
        return cards.socket_on(slot.box).scale_by(1.05)
    return slot.box.scale_by(1.05) if slot.on_felt else boards.socket_in(slot.box)


def board(item_id: str, name: str, box: FRect, colour: Colour) -> Item:
    shown = look(boards.board, colour)
    return Item(item_id, shown, box, Layer.PANEL, "board", name, radius=boards.RADIUS, depth=3)
