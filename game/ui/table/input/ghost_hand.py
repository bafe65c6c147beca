"""A hand that performs an action as a player would, through the table's own pointer."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from itertools import chain

from pygame import FRect, Vector2

from game.controller.intents import Intent
from game.ui.kit.canvas import Canvas, Point, look
from game.ui.kit.compositor import Sprite
from game.ui.kit.palette import GOLD, NIGHT, css
from game.ui.kit.viewport import Viewport
from game.ui.table.input import strokes
from game.ui.table.input.folding import is_tab
from game.ui.table.input.gestures import WOBBLE, Drag
from game.ui.table.input.strokes import Touchable
from game.ui.table.view.physics.throwing import PointerHistory

_SIDE = 56
_FINGERTIP = Vector2(22, 6) / 64
"""Where hand.svg points, as a share of its side."""
_SPEED = 900.0
_LINGER = 0.9
"""The seconds for which the hand waits over a target, so that its preview can be read."""
_PRESS = 0.18


def _paint_hand(c: Canvas, pressing: bool) -> None:
    """Paints the hand with its fingertip at the middle of the canvas."""
    side = _SIDE * (0.9 if pressing else 1)
    if pressing:
        c.disc(c.all.center, 15, GOLD, 3)
    x, y = c.all.center + (Vector2(0.5, 0.5) - _FINGERTIP) * side
    c.art("pieces/hand", (x, y), side)


def hand_sprite(view: Viewport, at: Point, pressing: bool) -> Sprite:
    return view.place(view.paint(look(_paint_hand, pressing), 2 * _SIDE, 2 * _SIDE), *at)


def _paint_pointer(c: Canvas) -> None:
    c.markup(
        f'<path d="M4 4V82L24 64L38 95L53 88L39 58H66Z" fill="{css(GOLD)}" '
        f'stroke="{css(NIGHT)}" stroke-width="6" stroke-linejoin="round"/>'
    )


def large_pointer(view: Viewport, at: Point) -> Sprite:
    return view.show(look(_paint_pointer), FRect(at, (_SIDE, _SIDE)))


class GhostHand:
    def __init__(self, table: Touchable) -> None:
        self.table = table
        self._at: Vector2 | None = None
        self._pressing = self._seen = self._is_misaimed = False
        self._script: Iterator[None] | None = None
        self._seconds, self._pace = 0.0, 1.0

    @property
    def busy(self) -> bool:
        """Whether a gesture is under way, or its events are still playing."""
        return self._script is not None

    def perform(self, intent: Intent, commit: bool = True, pace: float = 1) -> None:
        """Starts an intent's gesture. Without `commit` it is only shown, and takes no action."""
        self.stop()
        self._script, self._pace = self._perform(intent, commit), pace

    def stop(self) -> None:
        if self.busy:
            self._script, self._pressing = None, False
            self.table.interrupt()

    def start_again(self) -> None:
        """Has the hand begin its gesture anew, since the camera has moved what it aimed at."""
        self._is_misaimed = True

    def wait(self) -> None:
        """Keeps the pointer with the hand, since the preview of a held piece follows it."""
        if self._pressing and self._at:
            self.table.app.pointer = (self._at.x, self._at.y)

    def tick(self, seconds: float) -> bool:
        if (script := self._script) is None:
            return False
        self._seconds = seconds * self._pace
        try:
            next(script)
        except StopIteration:
            if self._script is script:
                self._script = None
        return True

    def sprites(self) -> list[Sprite]:
        if self._at is None or not (self.busy and self._seen):
            return []
        return [hand_sprite(self.table.app.view, (self._at.x, self._at.y), self._pressing)]

    # In the generators below, each `yield` waits for the next tick.

    def _perform(self, intent: Intent, commit: bool) -> Iterator[None]:
        table = self.table
        yield from self._settle()
        before, done = table.director.state, False
        # A resize or a dialog takes the piece out of the hand, and then it starts again.
        while not done and table.director.state is before:
            table.interrupt()
            table.director.refusal = None
            try:
                done = yield from self._strokes(intent, commit)
            except strokes.OutOfReach:
                done = True
                if commit:
                    table.director.send(intent)
        yield from self._settle()

    def _strokes(self, intent: Intent, commit: bool) -> Generator[None, None, bool]:
        for stroke in strokes.strokes(self.table, intent):
            start, view = stroke.path[0], self.table.app.view
            real = commit or self._only_looks(intent, start)
            self._is_misaimed = False
            yield from self._reach(start)
            if self._is_misaimed or self.table.app.view is not view:
                return False
            made = self._drag(stroke.path, real) if stroke.path[1:] else self._click(start, real)
            if not (yield from made):
                return False
            if not real:
                break
            # The hand hides while the events play, so that it covers nothing.
            self._seen = self.table.director.is_asking
            yield from self._settle()
        return True

    def _only_looks(self, intent: Intent, point: Point) -> bool:
        """Returns whether a click at this point only brings the intent's piece into view."""
        item = self.table.item_at(point)
        if item and is_tab(item):
            return True
        return bool(
            item and item.id.startswith(("view:", "crew:")) and intent.piece not in item.names
        )

    def _reach(self, point: Point) -> Iterator[None]:
        start = self._at or Vector2(self.table.stage.felt.midbottom)
        for share in self._eased(0.25 + start.distance_to(point) / _SPEED / 2):
            self._at, self._seen = start.lerp(point, share), True
            yield

    def _click(self, point: Point, real: bool) -> Generator[None, None, bool]:
        for _ in self._eased(_PRESS if real else _LINGER):
            self._point(point)
            yield
        self._pressing = True
        for _ in self._eased(_PRESS if real else _LINGER):
            yield
        self._pressing, self.table.hover = False, ""
        if self._is_misaimed:
            return False
        if real:
            # Both come in one tick, so that the real pointer cannot turn the click into a drag.
            self.table.hand_down(point)
            self.table.hand_up(point)
        return True

    def _drag(self, path: Sequence[Point], real: bool) -> Generator[None, None, bool]:
        table, start = self.table, Vector2(path[0])
        table.hand_down(path[0])
        self._point(start.move_towards(path[1], WOBBLE + 1))
        held, self._pressing = table.gestures.current, True
        shares = self._eased(0.55 + start.distance_to(path[-1]) / _SPEED)
        lingering = (1.0 for _ in self._eased(_LINGER if real else 2 * _LINGER))
        for share in chain(shares, lingering):
            if table.gestures.current is not held:
                self._pressing = False
                return False
            table.gestures.is_passing = share < 1
            self._point(_along(path, share))
            yield
        self._pressing = False
        if isinstance(held, Drag):
            # With no history the release has no speed, so it is never read as a throw.
            held.history = PointerHistory()
        if real:
            table.hand_up(path[-1])
        else:
            table.interrupt()
        return True

    def _point(self, at: Point | Vector2) -> None:
        self._at = Vector2(at)
        self.table.app.pointer = (at[0], at[1])
        self.table.hand_move(self.table.app.pointer)

    def _settle(self) -> Iterator[None]:
        director, stage = self.table.director, self.table.stage
        self.table.sync()
        while not (director.is_asking and (stage.at_rest or stage.lifted)):
            yield

    def _eased(self, seconds: float) -> Iterator[float]:
        """Yields the share of a movement that is done at each tick, eased. The last is 1."""
        done = 0.0
        while done < 1:
            done = min(1.0, done + self._seconds / seconds)
            yield done * done * (3 - 2 * done)


def _along(path: Sequence[Point], share: float) -> Vector2:
    reached = share * (len(path) - 1)
    leg = min(int(reached), len(path) - 2)
    return Vector2(path[leg]).lerp(path[leg + 1], min(1.0, reached - leg))
