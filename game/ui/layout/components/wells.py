"""Action spaces as wells, wherever they lie, each with what the rules say of it now."""

from __future__ import annotations

from msgspec.structs import replace
from pygame import FRect

from game.framework import pieces, refusals
from game.framework.cards import ActionSpace
from game.framework.contributing import cannot_take
from game.framework.spaces import Placed, barred, free_in_play, in_play, pips
from game.framework.state import State
from game.framework.wording import with_node_names
from game.framework.words import CUBES, REST
from game.ui.art import boards, opportunities
from game.ui.art.boards import WellFace
from game.ui.art.run_in import Tick
from game.ui.kit.canvas import look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import Colour
from game.ui.kit.tree import lying_on
from game.ui.layout.components import details, ticks
from game.ui.layout.scene import Scene
from game.ui.layout.strips import Cell, Strip

_last: dict[int, tuple[State, dict[str, Strip]]] = {}
"""The strips of the last few states, by identity. Holding a state keeps its id its own."""
_KEPT = 4
_LAST_CUBE = Tick("Last cube here", "met")


def _strip(state: State, placed: Placed) -> Strip:
    space, refusal = placed.space, barred(state, placed)
    idle = () if refusal else ticks.if_idle(state, placed)
    usual = (_LAST_CUBE,) if space.id == REST else ticks.usual(placed)
    if placed.home in ("objective", "opportunity") or space.needs:
        needs, rest = ticks.itemised(state, placed)
        return Strip(space.name, rest, ticks=needs, remarks=idle, room_for=usual)
    said = (ticks.why_closed(refusal),) if refusal else idle
    return Strip(space.name, details.rule_of(space), refusal is None, remarks=said, room_for=usual)


def _strips(state: State) -> dict[str, Strip]:
    """Returns each well off the map as a strip.

    They are judged as if no cube were set, so that a board keeps its shape as the cubes go down.
    """
    if id(state) not in _last:
        if len(_last) == _KEPT:
            del _last[next(iter(_last))]
        unset = replace(state, turn=replace(state.turn, cubes=("",) * len(CUBES)))
        placed = [each for each in in_play(state, state.turn.seat) if each.home != "node"]
        placed += free_in_play(state)
        _last[id(state)] = state, {each.space.id: _strip(unset, each) for each in placed}
    return _last[id(state)][1]


class Wells:
    def __init__(self, scene: Scene) -> None:
        self._scene, state = scene, scene.state
        self.placed = in_play(state, state.turn.seat)
        self._refusals = {placed.space.id: barred(state, placed) for placed in self.placed}
        for placed in free_in_play(state):
            self.placed.append(placed)
            self._refusals[placed.space.id] = cannot_take(state, placed.space, placed.by.seat)

    def face(self, space: ActionSpace, seat: int | None = None) -> WellFace:
        """Returns a well's face. `seat` is given for a dashboard, whose owner may be waiting."""
        state = self._scene.state
        seat = state.turn.seat if seat is None else seat
        open_now = (space.is_free or "" in state.turn.cubes) and not self._refusals.get(space.id)
        change = pips(state, seat, space)
        return WellFace(
            space.name,
            change,
            details.rule_of(space),
            ready=seat != state.turn.seat or open_now,
            bonuses=tuple(CUBES[cube] for cube in space.bonus_cubes),
            strained=change != space.cube,
            is_taken=seat == state.turn.seat and space.id in state.turn.cubes,
            is_free=space.is_free,
        )

    def why_not(self, space: ActionSpace, face: WellFace) -> str:
        # A well with a cube in it is plainly taken, so it needs no reason.
        evident = face.ready or space.id in self._scene.state.turn.cubes
        refusal = None if evident else self._refusals.get(space.id)
        return f"Not now: {with_node_names(refusal).reason}" if refusal else ""

    def item(self, space: ActionSpace, face: WellFace, box: FRect) -> Item:
        about = details.space(space, face.pips, self.why_not(space, face))
        item = Item(pieces.slot(space.id), look(boards.well, face), box, role="well", detail=about)
        item.ring = boards.socket_in(box, face.form.is_titled)
        return item

    def strip(self, space: ActionSpace) -> Strip:
        """Returns a well as a strip. Its rule is needed unless the action cannot be taken."""
        strip = _strips(self._scene.state)[space.id]
        is_due = (r and r.why is refusals.REST_IS_DUE for r in self._refusals.values())
        if space.id == REST and any(is_due):
            return strip._replace(remarks=(_LAST_CUBE,))
        return strip

    def laid(
        self, space: ActionSpace, name: str, cell: Cell, seat: int | None = None
    ) -> list[Item]:
        """Lays out a well on a board, and then its bonus symbols, which lie above any glow."""
        face = self.face(space, seat)._replace(name=name, words=cell.words, form=cell.form)
        well = self.item(space, face, cell.box)
        x, y = hollow_of(well).topright
        symbols = [
            Item(
                f"bonus:{space.id}:{cube}",
                look(boards.bonus, cube),
                centred(x - 3 - 12 * index, y + 0.5, 13),
                Layer.PIECE,
                "marker",
                f"Bonus with {cube}",
            )
            for index, cube in enumerate(face.bonuses)
        ]
        return lying_on(well, symbols)

    def on_node(self, space: ActionSpace, box: FRect) -> Item:
        """A node's action is a bare hollow, since the node's own text says what it does."""
        face = self.face(space)
        item = self.item(space, face, box)
        item.look, item.layer, item.radius = look(boards.socket, face), Layer.LYING, box.w * 0.22
        item.ring = None
        return item


def hollow_of(slot: Item) -> FRect:
    if slot.on_felt:
        # In a well that is too low for it, a cube stands out over the node's lower edge.
        return slot.box.move_to(h=slot.box.w).scale_by(1.05)
    if slot.look and slot.look.paint is opportunities.card:
        return opportunities.socket_on(slot.box)
    return slot.ring or boards.socket_in(slot.box)


def board(item_id: str, name: str, box: FRect, colour: Colour) -> Item:
    shown = look(boards.board, colour)
    return Item(item_id, shown, box, Layer.PANEL, "board", name, radius=boards.RADIUS, depth=3)
