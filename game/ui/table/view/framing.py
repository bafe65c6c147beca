"""Keeps the nodes in view, and lets the player look elsewhere."""

from __future__ import annotations

from collections.abc import Iterable

from pygame import FRect

from game.ui.kit.canvas import Point
from game.ui.kit.item import Item
from game.ui.kit.screen import Screen
from game.ui.kit.viewport import Viewport
from game.ui.layout.regions import fitted, window_on
from game.ui.layout.scene import Scene
from game.ui.table.view.stage import Stage

_ZOOM_STEP = 1.15
_ZOOM_SETTLES = 0.12
"""Seconds after the last step of a zoom, from which cards are painted sharp again."""

_MOST_SPACES = 600
_BLOCK = 3
"""The spaces in sight come and go this many at a time, so that a pan seldom needs a new layout."""


def _span(middle: float, length: float) -> range:
    first, last = (middle - length / 2 - 1) // _BLOCK, (middle + length / 2 + 1) // _BLOCK
    return range(int(first) * _BLOCK, int(last + 1) * _BLOCK)


class Framing:
    def __init__(self, table: Screen, stage: Stage) -> None:
        self._table, self._stage, self._camera = table, stage, stage.camera
        self._view: Viewport | None = None
        self._zoomed_at = -1.0

    def follow(self, scene: Scene, bounds: FRect) -> bool:
        """Refits the camera to new bounds, and returns whether the window has been resized."""
        table, camera, felt = self._table, self._camera, scene.regions.felt
        resized, self._view = table.app.view is not self._view, table.app.view
        self._stage.felt = felt
        window = window_on(felt)
        changed = (window, bounds) != (camera.window, camera.bounds)
        grown = not camera.bounds.contains(bounds)
        camera.set_window(window)
        camera.bounds = bounds
        camera.least_rows = scene.regions.least_rows
        # In a recording the camera stands still, unless something would be out of sight.
        is_held = table.app.recorder and not resized and camera.shows_all
        if changed and (camera.following or grown) and not is_held:
            camera.fit(resized or not table.app.animated)
        return resized

    def sight(self, felt: FRect, bounds: FRect) -> tuple[range, range] | None:
        """Returns the columns and rows near the view, or None if the whole felt can be laid out."""
        camera = self._camera
        if camera.whole.w * camera.whole.h <= _MOST_SPACES:
            return None
        fit = fitted(felt, bounds, camera.least_rows)
        centre, zoom = fit if camera.following else (camera.centre, camera.zoom)
        return _span(centre.x, felt.w / zoom), _span(centre.y, felt.h / zoom)

    def fit(self) -> None:
        self._camera.fit(not self._table.app.animated)

    def zoom(self, steps: float, at: Point | None = None) -> None:
        self._camera.zoom_at(at or self._camera.window.center, _ZOOM_STEP**steps)
        self._zoomed_at = self._table.app.now

    @property
    def zooming(self) -> bool:
        return self._camera.gliding or self._table.app.now - self._zoomed_at < _ZOOM_SETTLES

    def show(self, item: Item) -> None:
        stage = self._stage
        if item.on_felt and not stage.felt.collidepoint(stage.home(item).centre):
            self.fit()

    def keep_in_view(self, names: Iterable[str]) -> None:
        """Fits the view to the nodes if any of these pieces is partly out of sight."""
        stage = self._stage
        items = filter(None, map(stage.named, names))
        if any(item.on_felt and not stage.felt.contains(stage.home(item).box) for item in items):
            self.fit()
