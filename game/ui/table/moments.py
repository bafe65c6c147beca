"""Sound and spectacle for the events that deserve them. None of it carries information alone."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.framework.state import Event
from game.ui.art.pieces import icon
from game.ui.kit import shapes
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.compositor import Sprite
from game.ui.kit.palette import GOLD, GREEN, NIGHT, ORANGE, PURPLE, RED, SEATS, Colour
from game.ui.kit.viewport import Viewport
from game.ui.table.plugin import Plugin

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

Painting = Callable[[Viewport, FRect, float, tuple[Colour, ...]], Iterator[Sprite]]
"""Draws a moment about a box, at a share of the way through it."""

_SOUNDS = {
    **dict.fromkeys(("reveal", "flip nexus", "glitch tile", "restore tile", "opportunity"), "flip"),
    **dict.fromkeys(("move node", "turn node", "turn nexus", "swap tiles", "place"), "slide"),
    **dict.fromkeys(("move", "luna", "stick", "put"), "snap"),
    **dict.fromkeys(("discovery", "breakthrough", "mystery"), "repair"),
    "unconscious": "refusal",
}
_STEPS = 8
"""Fades go in this many steps, so that their pictures can be cached."""


def _mote(c: Canvas, colour: Colour) -> None:
    c.disc(c.all.center, c.w / 2 - 1, colour)


def _sparks(
    view: Viewport, box: FRect, done: float, colours: tuple[Colour, ...]
) -> Iterator[Sprite]:
    scatter, flown = random.Random(1), 1 - (1 - done) ** 3
    for n in range(min(70, 14 + int(box.w / 8))):
        way = Vector2(scatter.uniform(0.3, 0.85) * max(box.w, 70), 0).rotate(
            scatter.uniform(0, 360)
        )
        x, y = box.center + way * flown + Vector2(0, 40 * done * done)
        side = 3 + round(scatter.uniform(5, 10) * (1 - done))
        yield view.place(view.paint(look(_mote, colours[n % len(colours)]), side, side), x, y)


def _static(
    view: Viewport, box: FRect, done: float, colours: tuple[Colour, ...]
) -> Iterator[Sprite]:
    """Thin bars, changing four times in all, which is too slow and too faint to be a flash."""
    scatter = random.Random(int(done * 4))
    for _ in range(9):
        size = view.size_of(box.w * scatter.choice((0.3, 0.6)), scatter.choice((3, 12)))
        x, y = scatter.uniform(box.left, box.right), scatter.uniform(box.top, box.bottom)
        yield view.place(shapes.veil(size, (*colours[0], 90)), x, y, view.rect_of(box))


def _sweep(
    view: Viewport, box: FRect, done: float, colours: tuple[Colour, ...]
) -> Iterator[Sprite]:
    scatter, clip = random.Random(2), view.rect_of(box)
    front = box.left - 100 + (box.w + 500) * done
    yield view.place(shapes.band(view.size_of(220, box.h), colours[0]), front, box.centery, clip)
    for _ in range(26):
        streak = shapes.band(view.size_of(scatter.choice((70, 130)), 3), colours[1])
        yield view.place(
            streak, front - scatter.uniform(-60, 300), scatter.uniform(box.top, box.bottom), clip
        )


def _magnet(
    view: Viewport, box: FRect, done: float, colours: tuple[Colour, ...]
) -> Iterator[Sprite]:
    """A material leaves the top of the node, and gathers speed until it hits the explorer."""
    start = Vector2(box.center) + Vector2(0.9, -1.3) * box.w
    x, y = start.lerp(box.center, done**3)
    yield view.place(view.paint(look(icon, "materials"), 22, 22), x, y)


def _dusk(view: Viewport, box: FRect, done: float, colours: tuple[Colour, ...]) -> Iterator[Sprite]:
    alpha = 200 * round(done * _STEPS) // _STEPS
    yield view.place(shapes.veil(view.size_of(*box.size), (*colours[0], alpha)), *box.center)


_SHOWS: dict[str, tuple[Painting, float, tuple[Colour, ...]]] = {
    "repair": (_sparks, 0.9, (GREEN, GOLD)),
    "discovery": (_sparks, 0.7, (GREEN, GOLD)),
    "breakthrough": (_sparks, 0.7, (GOLD,)),
    "mystery": (_sparks, 0.9, (PURPLE, GOLD)),
    "stick": (_magnet, 0.35, ()),
    "distress": (_sparks, 0.5, (RED,)),
    "glitch tile": (_static, 0.5, (PURPLE,)),
    "trigger": (_static, 0.9, (PURPLE,)),
    "tempest": (_sweep, 1.5, (ORANGE, GOLD)),
    "achieved": (_sparks, 1.1, (GOLD,)),
    "won": (_sparks, 1.3, SEATS),
    "lost": (_dusk, 1.3, (NIGHT,)),
}
_OVER_THE_FELT = ("trigger", "tempest", "achieved", "won", "lost")


@dataclass
class Animation:
    kind: str
    box: FRect
    done: float = 0.0


class Animations(Plugin):
    def __init__(self, table: TableScreen) -> None:
        super().__init__(table)
        self.playing: list[Animation] = []

    def cue(self, what: Event | str) -> None:
        table, kind = self.table, what if isinstance(what, str) else what.kind
        table.app.sound(_SOUNDS.get(kind, kind))
        if isinstance(what, str) or kind not in _SHOWS or not table.animated:
            return
        # A tempest has a moment of its own, just after its trigger.
        if kind == "trigger" and what.rule == "S8":
            return
        table.sync()
        subject = what.pieces[-1:] if kind == "stick" else what.pieces[:1]
        item = table.stage.named(subject[0]) if subject else None
        if kind in _OVER_THE_FELT:
            self.playing.append(Animation(kind, table.stage.felt))
        elif item:
            self.playing.append(Animation(kind, table.box_of(item)))

    def tick(self, seconds: float) -> bool:
        moving = bool(self.playing)
        for moment in self.playing:
            moment.done += seconds / _SHOWS[moment.kind][1]
        self.playing = [moment for moment in self.playing if moment.done < 1]
        return moving

    def sprites(self) -> list[Sprite]:
        found: list[Sprite] = []
        for moment in self.playing:
            painting, _, colours = _SHOWS[moment.kind]
            found += painting(self.table.app.view, moment.box, moment.done, colours)
        return found
