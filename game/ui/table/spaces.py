"""Action spaces as items, wherever they lie, each with what the rules say of it now."""

from __future__ import annotations

from pygame import FRect

from game.framework import pieces
from game.framework.cards import ActionSpace, gists
from game.framework.spaces import barred, in_play, pips
from game.framework.words import CUBES
from game.ui.art import cards
from game.ui.art import pieces as figures
from game.ui.art.cards import SpaceFace
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer
from game.ui.table import details
from game.ui.table.scene import Scene


class Spaces:
    def __init__(self, scene: Scene) -> None:
        state = self._state = scene.state
        self.placed = in_play(state, state.turn.seat)
        self._refusals = {placed.space.id: barred(state, placed) for placed in self.placed}

    def face(self, space: ActionSpace, seat: int | None = None) -> SpaceFace:
        """`seat` is given for a dashboard, which may be that of someone who is waiting."""
        state = self._state
        seat = state.turn.seat if seat is None else seat
        open_now = "" in state.turn.cubes and self._refusals.get(space.id) is None
        change = pips(state, seat, space)
        return SpaceFace(
            space.name,
            change,
            (space.text(), space.brief()),
            ready=seat != state.turn.seat or open_now,
            bonus="" if space.bonus_cube is None else CUBES[space.bonus_cube],
            strained=change != space.cube,
            short_name=space.id.replace("-", " ").title(),
            gists=gists(space.effects),
        )

    def why_not(self, space: ActionSpace, face: SpaceFace) -> str:
        # A space with a cube on it is plainly taken, so it needs no reason.
        evident = face.ready or space.id in self._state.turn.cubes
        refusal = None if evident else self._refusals.get(space.id)
        return f"Not now: {refusal.reason}" if refusal else ""

    def detail(self, space: ActionSpace, face: SpaceFace) -> Detail:
        return details.space(space, face.pips, self.why_not(space, face))

    def item(self, space: ActionSpace, face: SpaceFace, box: FRect) -> Item:
        shown = look(cards.action_space, face)
        return Item(pieces.slot(space.id), shown, box, detail=self.detail(space, face))

    def lone_socket(self, space: ActionSpace) -> Item:
        """A node's action as a bare socket, which the board then places."""
        face = self.face(space)
        shown = look(figures.lone_socket, face.pips, face.ready)
        piece, detail = pieces.slot(space.id), self.detail(space, face)
        return Item(piece, shown, FRect(), Layer.TOKEN, detail=detail, slides=True, min_width=20)


def socket_of(slot: Item) -> FRect:
    """Where a cube sits on an action space."""
    if slot.on_felt:
        return slot.box.scale_by(1.15)
    top = cards.socket_top(slot.box.h)
    return FRect(slot.box.x + cards.PAD, slot.box.y + top, cards.SOCKET, cards.SOCKET).inflate(2, 2)
