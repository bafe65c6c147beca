"""The gestures that perform an action. Tests post them to the loop, and a ghost hand shows them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from pygame import FRect, Vector2

from game.controller.intents import Intent
from game.engine import Action
from game.framework import pieces
from game.framework.state import State
from game.ui.kit.app import App
from game.ui.kit.canvas import Point
from game.ui.kit.item import Item
from game.ui.kit.tree import Tree
from game.ui.layout.intents import Intents
from game.ui.table.director import Director
from game.ui.table.input.folding import is_tab
from game.ui.table.input.gestures import Gestures
from game.ui.table.input.handles import handle_id
from game.ui.table.input.menus import menu_id
from game.ui.table.input.selection import Selection
from game.ui.table.view.stage import Stage

_SPOTS = sorted(
    ((x / 10, y / 10) for x in range(-4, 5) for y in range(-4, 5)),
    key=lambda spot: abs(spot[0]) + abs(spot[1]),
)
_PIXEL = ((-1, -1), (1, 1), (1, -1), (-1, 1))
"""A spot must be clear by a pixel at each corner, since a pointer lands on whole pixels."""


class Touchable(Protocol):
    """The part of the table's screen that the ghost hand and the tests' hand use."""

    app: App
    director: Director
    stage: Stage
    selection: Selection
    gestures: Gestures
    hover: str

    def sync(self) -> Tree: ...
    def box_of(self, item: Item) -> FRect: ...
    def item_at(self, point: Point) -> Item | None: ...
    def hand_down(self, point: Point) -> None: ...
    def hand_move(self, point: Point) -> None: ...
    def hand_up(self, point: Point) -> None: ...
    def interrupt(self) -> None: ...


class Stroke(NamedTuple):
    """A press at the first point of a path and a release at the last. One point is a click."""

    path: tuple[Point, ...]


class OutOfReach(Exception):
    """The window shows no way to perform the action."""


def spot_on(table: Touchable, item: Item) -> Point | None:
    """Returns a point at which the pointer lands on this item, or None if it is all covered."""
    box, area = table.box_of(item), table.app.view.area
    for dx, dy in _SPOTS:
        point = (box.centerx + dx * box.w, box.centery + dy * box.h)
        around = ((point[0] + x, point[1] + y) for x, y in _PIXEL)
        if all(area.collidepoint(at) and table.stage.under(at)[:1] == [item] for at in around):
            return point
    return None


def _spot(table: Touchable, piece: str, covered: bool = False) -> Point:
    table.sync()
    item = table.stage.named(piece)
    point = spot_on(table, item) if item else None
    if item and point is None and covered:
        return table.box_of(item).center
    if point is None:
        raise OutOfReach(piece)
    return point


def dashboard_for(state: State, intent: Intent) -> int | None:
    """Returns the seat whose dashboard must be shown for a gesture, if any."""
    piece = intent.piece
    if pieces.kind(piece) == "cube":
        # A cube can also be clicked on its explorer's card, which is always in view.
        return None if intent.touch else int(pieces.key(piece)[0])
    for explorer in state.explorers:
        names = [*explorer.breakthroughs, *(held.card for held in explorer.distress)]
        names += [found.name for found in explorer.discoveries]
        if piece in map(pieces.card, names):
            return explorer.seat
    return intent.actor


def intent_for(director: Director, action: Action) -> Intent:
    """Returns the gesture that takes just this action. If there is none, it handles no piece."""
    found = (intent for intent in director.intents.all if intent.actions == (action,))
    return next(found, Intent((action,), ""))


def next_gesture(director: Director, intents: Intents, owed: tuple[Action, ...]) -> Intent | None:
    """Returns the gesture that takes the most of these actions, preferring one on a piece."""
    fitting = [i for i in intents.all if i.actions and i.actions == owed[: len(i.actions)]]
    best = max(fitting, key=lambda i: (len(i.actions), not i.refusal, bool(i.piece)), default=None)
    if best is None or not best.piece:
        for part in (intent for intent in intents.all if not intent.actions):
            placed = (*intents.placed, part.onto)
            after = director.planet.intents(director.state, placed)
            if (rest := next_gesture(director, after, owed)) and rest.piece:
                return part
    return best


def strokes(table: Touchable, intent: Intent) -> Iterator[Stroke]:
    """Yields an intent's strokes. Make each, and let the table settle, before taking the next."""
    selection, before = table.selection, table.director.state
    if not (table.stage.camera.following or _is_in_view(table, intent)):
        yield Stroke((_spot(table, "view:fit"),))
    if (seat := dashboard_for(before, intent)) not in (None, selection.viewed):
        yield from _unfolding(table, f"crew:{seat}")
        yield Stroke((_spot(table, f"crew:{seat}"),))
    yield from _unfolding(table, intent.onto)
    yield from _unfolding(table, intent.piece)
    if _tab_of(table, intent.onto):
        # The piece and its target are on different pages, so it is carried by clicks.
        yield Stroke((_spot(table, intent.piece),))
        yield from _unfolding(table, intent.onto)
        yield Stroke((_spot(table, intent.onto, covered=True),))
    else:
        yield _main_stroke(table, intent)
    if selection.menu and table.director.state is before:
        yield Stroke((_spot(table, menu_id(intent)),))


def _is_in_view(table: Touchable, intent: Intent) -> bool:
    """Returns whether the felt shows the whole of a gesture's piece and its target."""
    stage, tree = table.stage, table.sync()
    items = map(tree.named, filter(None, (intent.piece, intent.onto)))
    return all(i and (not i.on_felt or stage.felt.contains(stage.home(i).box)) for i in items)


def _tab_of(table: Touchable, piece: str) -> Item | None:
    """Returns the tab that a piece is folded into, if it is."""
    item = table.sync().named(piece)
    return item if item and is_tab(item) else None


def _unfolding(table: Touchable, piece: str) -> Iterator[Stroke]:
    """Yields a click on the tab that a piece is folded into, if it is."""
    if tab := _tab_of(table, piece):
        yield Stroke((_spot(table, tab.id),))


def _main_stroke(table: Touchable, intent: Intent) -> Stroke:
    if not intent.piece:
        return Stroke((_spot(table, f"say:{intent.actions[-1].spelling}"),))
    if intent.onto:
        return Stroke((_spot(table, intent.piece), _spot(table, intent.onto, covered=True)))
    if intent.turn:
        card = table.sync()[intent.piece]
        box = table.box_of(card)
        centre = Vector2(box.center)
        # A node's handles come and go with the pointer, so it is taken by its corner.
        is_node = card.role == "node"
        grip = box.scale_by(0.8).topright if is_node else _spot(table, handle_id(card.id, 1))
        arm = grip - centre
        swept = (centre + arm.rotate(intent.turn * 15 * step) for step in range(7))
        return Stroke(tuple((point.x, point.y) for point in swept))
    return Stroke((_spot(table, intent.piece),))
