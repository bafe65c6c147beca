"""Takes the camera's own moves out of a recording.

A live camera cannot know where nodes will go, so it pulls back when one would leave the view. The
frames before that are afterwards given the wider view too.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import groupby

import pygame
from pygame import Rect, Vector2

from game.ui.features.capture.frames import Box, FeltView, Frame
from game.ui.kit.compositor import Sprite

_SLACK = 4
"""The pixels by which rounding can put the nodes outside the felt."""


class _Reframing:
    """Moves and shrinks what is on the felt, from one view to another."""

    def __init__(self, was: FeltView, now: FeltView) -> None:
        self._now, self._zoom = now, now.zoom / was.zoom
        self._shift = now.origin - Vector2(was.origin) * self._zoom
        self._sprite, self._scaled = cache(self._moved), cache(pygame.transform.smoothscale)
        fits = now.window.inflate(2 * _SLACK, 2 * _SLACK).contains(self._rect(was.nodes))
        self._is_possible = was.window == now.window and self._zoom <= 1 and fits

    def _rect(self, box: Box | Rect) -> Rect:
        x, y, w, h = (side * self._zoom for side in box)
        at = round(x + self._shift.x), round(y + self._shift.y)
        return Rect(at, (max(1, round(w)), max(1, round(h))))

    def _moved(self, sprite: Sprite) -> Sprite:
        seen = self._rect(sprite.visible)
        whole = seen if sprite.stretched else self._rect(Rect(sprite.at, sprite.surface.size))
        x, y, w, h = seen.clip(whole)
        return Sprite(self._scaled(sprite.surface, whole.size), whole.topleft, (x, y, w, h))

    def frame(self, frame: Frame) -> Frame:
        if not self._is_possible or frame.view == self._now:
            return frame
        boards = frame.shadows

        def stays(box: Box) -> bool:
            """Returns whether this is the backdrop, or is on a board."""
            return box[2] >= frame.window.w or any(board.contains(box) for board in boards)

        sprites = tuple(s if stays(s.visible) else self._sprite(s) for s in frame.sprites)
        loose = [Rect(box) if stays(box) else self._rect(box) for box in frame.loose]
        planet = self._rect(frame.planet).clip(self._now.window)
        return frame._replace(
            sprites=sprites,
            planet=planet,
            fit=planet.unionall([*map(Rect, frame.kept), *loose]).clip(frame.window),
            loose=tuple((box.x, box.y, box.w, box.h) for box in loose),
            view=self._now,
        )


def steadied(frames: Sequence[Frame]) -> list[Frame]:
    """Returns the frames, each with the latest view that holds it. A player's own pan stays."""
    found: list[Frame] = []
    for view, same in groupby(reversed(frames), lambda frame: frame.view):
        goal = found[-1].view if found else None
        reframing = _Reframing(view, goal) if view and goal else None
        found += (reframing.frame(frame) if reframing else frame for frame in same)
    return found[::-1]
