"""How Strannos's events are paced, sounded and shown."""

from __future__ import annotations

import random
from collections.abc import Iterator

from pygame import FRect

from game.ui.kit import shapes
from game.ui.kit.compositor import Sprite
from game.ui.kit.palette import GOLD, ORANGE, PURPLE
from game.ui.kit.viewport import Viewport
from game.ui.layout.cues import Colours, Cue, Show, sparks

_READING = 0.6
"""The share of a tempest's animation in which its card turns over and is read."""


def _sweep(view: Viewport, box: FRect, done: float, colours: Colours) -> Iterator[Sprite]:
    scatter, clip = random.Random(2), view.rect_of(box)
    front = box.left - 100 + (box.w + 500) * (done - _READING) / (1 - _READING)
    if done < _READING:
        return
    yield view.place(shapes.band(view.size_of(220, box.h), colours[0]), front, box.centery, clip)
    for _ in range(26):
        streak = shapes.band(view.size_of(scatter.choice((70, 130)), 3), colours[1])
        x, y = front - scatter.uniform(-60, 300), scatter.uniform(box.top, box.bottom)
        yield view.place(streak, x, y, clip)


STRANNOS_CUES = {
    "move node": Cue(sound="slide", news=True),
    "turn node": Cue(sound="slide"),
    "share": Cue(1.2),
    "stick": Cue(0.5, "snap"),
    "mystery": Cue(sound="chime", show=Show(sparks, 0.9, (PURPLE, GOLD))),
    "tempest": Cue(2.2, "storm", Show(_sweep, 3.0, (ORANGE, GOLD), None), news=True),
}
