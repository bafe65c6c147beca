"""How each kind of event is paced, sounded and shown. No cue carries information alone."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.art.colours import SUITS
from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.compositor import Sprite, veil
from game.ui.kit.palette import GOLD, GREEN, NIGHT, PURPLE, RED, Colour
from game.ui.kit.viewport import Viewport

Colours = tuple[Colour, ...]
Painting = Callable[[Viewport, FRect, float, Colours], Iterator[Sprite]]
"""A function that draws an animation around a box, given how much has played, from 0 to 1."""

_STEPS = 8
"""Fades go in this many steps, so that their pictures can be cached."""


class Show(NamedTuple):
    painting: Painting
    seconds: float
    colours: Colours = ()
    over: int | None = 0
    """Which of the event's pieces the animation is drawn on, or None for the whole felt."""


class Cue(NamedTuple):
    seconds: float = 0.42
    """How long the event stays before the next."""
    sound: str = ""
    show: Show | None = None
    news: bool = False
    """Whether a hot-seat player is told of it when their turn comes."""
    previewed: bool = True


def _spark(c: Canvas, colour: Colour) -> None:
    c.disc(c.all.center, c.w / 2 - 1, colour)


def sparks(view: Viewport, box: FRect, done: float, colours: Colours) -> Iterator[Sprite]:
    scatter, flown = random.Random(1), 1 - (1 - done) ** 3
    for n in range(min(70, 14 + int(box.w / 8))):
        length = scatter.uniform(0.3, 0.85) * max(box.w, 70)
        way = Vector2(length, 0).rotate(scatter.uniform(0, 360))
        x, y = box.center + way * flown + Vector2(0, 40 * done * done)
        side = 3 + round(scatter.uniform(5, 10) * (1 - done))
        yield view.place(view.paint(look(_spark, colours[n % len(colours)]), side, side), x, y)


def static(view: Viewport, box: FRect, done: float, colours: Colours) -> Iterator[Sprite]:
    """Draws static. Its bars change only four times, which is too slow to count as flashing."""
    scatter = random.Random(int(done * 4))
    for _ in range(9):
        size = view.size_of(box.w * scatter.choice((0.3, 0.6)), scatter.choice((3, 12)))
        x, y = scatter.uniform(box.left, box.right), scatter.uniform(box.top, box.bottom)
        yield view.place(shapes.tint(size, (*colours[0], 90)), x, y, view.rect_of(box))


def _fade_out(view: Viewport, box: FRect, done: float, colours: Colours) -> Iterator[Sprite]:
    alpha = 200 * round(done * _STEPS) // _STEPS
    yield veil(view.rect_of(box), (*colours[0], alpha))


CUES: Mapping[str, Cue] = {
    "action": Cue(0.25, previewed=False),
    **dict.fromkeys(("entry", "ability"), Cue(previewed=False)),
    **dict.fromkeys(("regroup", "turn"), Cue(0.2)),
    **dict.fromkeys(("setup", "pursuit"), Cue(0.1)),
    **dict.fromkeys(("move", "luna", "put"), Cue(sound="snap")),
    **dict.fromkeys(("forfeit", "objective", "relief", "endurance"), Cue(news=True)),
    **dict.fromkeys(("trust", "build", "token", "trade"), Cue(news=True)),
    "look": Cue(1.7, "flip", news=True),
    "event": Cue(2.2, "flip", news=True),
    "shuffle": Cue(sound="slide"),
    "counter": Cue(sound="snap", news=True),
    "adjust": Cue(0.6, "slide", news=True),
    "place": Cue(sound="slide"),
    "roll": Cue(0.75, "roll", previewed=False),
    "reveal": Cue(0.55, "flip", news=True),
    "opportunity": Cue(1.7, "flip", news=True),
    "timeline": Cue(3.2, "trigger", news=True),
    "unconscious": Cue(sound="refusal", news=True),
    "discovery": Cue(1.7, "chime", Show(sparks, 0.9, (GREEN, GOLD), None), news=True),
    "breakthrough": Cue(1.7, "chime", Show(sparks, 0.9, (GOLD,), None), news=True),
    "distress": Cue(1.7, "flip", Show(sparks, 0.5, (RED,)), news=True),
    "trigger": Cue(0.9, "trigger", Show(static, 0.9, (PURPLE,), None)),
    "achieved": Cue(1.8, "achieved", Show(sparks, 1.5, SUITS, None), news=True),
    "won": Cue(1.2, "won", Show(sparks, 1.3, SUITS, None)),
    "lost": Cue(1.2, "lost", Show(_fade_out, 1.3, (NIGHT,), None)),
}
