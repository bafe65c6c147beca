"""How Strannos's events are paced, sounded and shown."""

from __future__ import annotations

import random
from collections.abc import Iterator

from pygame import FRect, Vector2

from game.ui.art.pieces import icon
from game.ui.kit import shapes
from game.ui.kit.canvas import look
from game.ui.kit.compositor import Sprite
from game.ui.kit.palette import GOLD, ORANGE, PURPLE
from game.ui.kit.viewport import Viewport
from game.ui.table.cues import Colours, Cue, Show, sparks


def _sweep(view: Viewport, box: FRect, done: float, colours: Colours) -> Iterator[Sprite]:
    scatter, clip = random.Random(2), view.rect_of(box)
    front = box.left - 100 + (box.w + 500) * done
    yield view.place(shapes.band(view.size_of(220, box.h), colours[0]), front, box.centery, clip)
    for _ in range(26):
        streak = shapes.band(view.size_of(scatter.choice((70, 130)), 3), colours[1])
        x, y = front - scatter.uniform(-60, 300), scatter.uniform(box.top, box.bottom)
        yield view.place(streak, x, y, clip)


def _magnet(view: Viewport, box: FRect, done: float, colours: Colours) -> Iterator[Sprite]:
    """A material leaves the top of the node, and gathers speed until it hits the explorer."""
    start = Vector2(box.center) + Vector2(0.9, -1.3) * box.w
    x, y = start.lerp(box.center, done**3)
    yield view.place(view.paint(look(icon, "materials"), 22, 22), x, y)


STRANNOS_CUES = {
    "move node": Cue(sound="slide", news=True),
    "turn node": Cue(sound="slide"),
    "stick": Cue(sound="snap", show=Show(_magnet, 0.35, over=-1)),
    "mystery": Cue(sound="chime", show=Show(sparks, 0.9, (PURPLE, GOLD))),
    "tempest": Cue(1.6, "storm", Show(_sweep, 1.5, (ORANGE, GOLD), None), news=True),
}
