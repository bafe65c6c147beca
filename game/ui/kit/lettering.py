"""A record of the words that a canvas draws, kept only for pictures that list them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.ui.kit.palette import Colour
from game.ui.kit.text import Line


class Ink(NamedTuple):
    """The picture of a run of letters, and the pixel at which its corner was put."""

    letters: Surface
    at: tuple[int, int]

    @property
    def box(self) -> Rect:
        return self.letters.get_bounding_rect().move(self.at)


class Lettering(NamedTuple):
    """One block of words, placed in the pixels of the surface that it was drawn on."""

    text: str
    px: int
    """The size of its font, in pixels."""
    colour: Colour
    box: Rect
    inks: tuple[Ink, ...]
    """Its runs of letters and its icons. A block that has been turned has none."""
    overflows: bool
    """Whether it outgrew the room that it was given, or had a word split to fit."""

    def moved(self, x: int, y: int) -> Lettering:
        inks = tuple(Ink(ink.letters, (ink.at[0] + x, ink.at[1] + y)) for ink in self.inks)
        return self._replace(box=self.box.move(x, y), inks=inks)

    def turned(self, degrees: float, before: Rect, after: Rect) -> Lettering:
        """Returns the block as it lies once its surface is turned clockwise about its centre."""
        box = self.box
        corners = (box.topleft, box.topright, box.bottomleft, box.bottomright)
        points = [(Vector2(at) - before.center).rotate(degrees) + after.center for at in corners]
        first, *others = (Rect(point, (1, 1)) for point in points)
        return self._replace(box=first.unionall(others), inks=())


def spelled(lines: Iterable[Line]) -> str:
    """Returns the words of a formula, with each icon written as its name."""
    runs = (f"{run.icon} {run.text}" for line in lines for run in line)
    return " ".join(" ".join(runs).split())
