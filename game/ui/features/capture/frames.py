"""A moment of the table as it is seen, kept to be cropped and captioned later."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.ui.features.present import captions
from game.ui.features.present.captions import Caption, caption_of
from game.ui.kit.canvas import Canvas
from game.ui.kit.compositor import Compositor, Sprite
from game.ui.kit.item import Item, Layer
from game.ui.kit.palette import NIGHT
from game.ui.kit.svg import Size
from game.ui.table.screen import TableScreen

Crop = Literal["fit", "planet", "window"]
_MARGIN = 16
_LEAST_SCALE = 0.75
"""A caption stays legible, however far its picture is shrunk."""
_NARROWEST = 440
"""In layout units: what a caption needs."""


class Frame(NamedTuple):
    """A sprite is never changed, so keeping a frame copies no pixels."""

    sprites: tuple[Sprite, ...]
    caption: Caption
    scale: float
    window: Rect
    planet: Rect
    fit: Rect
    """The planet, and any board or note that the moment is about."""
    drawn_in: Rect | None = None
    """The window that the sprites were placed in, if that is not `window`."""

    def fitted_to(self, window: Rect) -> Frame:
        """Returns the frame as it would be if it were scaled to fit a window of another size."""
        if window == self.window:
            return self
        box = self.window.fit(window)
        zoom = box.w / self.window.w
        planet, fit = (
            Rect([side * zoom for side in area]).move(box.topleft).clip(window)
            for area in (self.planet, self.fit)
        )
        return self._replace(
            scale=self.scale * zoom, window=window, planet=planet, fit=fit, drawn_in=self.window
        )


def frame_of(table: TableScreen, extra: Sequence[Sprite] = ()) -> Frame:
    """The `extra` sprites go on top."""
    sprites, view = (*table.table_sprites(), *extra), table.app.view
    felt, stage = table.regions().felt, table.stage
    about = _subjects(table)
    on_felt = [stage.pose(item).box for item in stage.items.values() if _is_planet(item)]
    on_felt += [stage.pose(item).box for item in about if item.on_felt]
    on_felt += [stage.home(item).box for item in _arriving(table) if item.on_felt]
    loose = [box for plugin in table.plugins for box in plugin.boxes()]
    loose += [item.box for item in stage.items.values() if item.layer == Layer.POPUP]
    boards = [[item, *stage.items.ancestors(item)][-1].box for item in about if not item.on_felt]
    planet = _around(
        [*on_felt, *(box for box in loose if felt.inflate(_MARGIN, _MARGIN).contains(box))]
    )
    planet = planet.inflate(max(0, _NARROWEST - planet.w), 0).clip(felt) or felt
    held = [stage.pose(stage.items[name]).box for name in stage.lifted]
    fit = planet.unionall([*loose, *boards, *held])
    if boards:
        # A board is kept whole, or not at all.
        roots = (item.box for item in stage.items.children("") if not item.on_felt)
        fit.unionall_ip([box for box in roots if fit.colliderect(box)])
    fit = planet.union(fit.inflate(_MARGIN, _MARGIN).clip(view.area)) if fit != planet else planet
    window = Rect((0, 0), view.pixels)
    kept = view.rect_of(fit).unionall([sprite.visible for sprite in extra]).clip(window)
    return Frame(
        sprites, caption_of(table), view.scale, window, view.rect_of(planet).clip(window), kept
    )


def _is_planet(item: Item) -> bool:
    return item.on_felt and item.look is not None and item.layer != Layer.SPACE


def _subjects(table: TableScreen) -> list[Item]:
    """What is in hand, aimed at, blamed or pointed at."""
    stage, aimed = table.stage, table.display.aimed(table.pointed())
    names = [*stage.lifted, *(intent.onto for intent in aimed if table.interaction.selected)]
    names += [name for plugin in table.plugins for name in plugin.points_at()]
    if refusal := table.guidance.refusal(aimed):
        # A cause that shows on the planet needs no board beside it.
        blamed = [item for name in refusal.pieces if (item := stage.named(name))]
        names += [item.id for item in [each for each in blamed if each.on_felt] or blamed]
    return [item for name in names if (item := stage.named(name))]


def _arriving(table: TableScreen) -> Sequence[Item]:
    previewed = table.guidance.preview(table.display.aimed(table.pointed()))
    return table.ghosts(previewed.after).arriving if previewed else ()


def _around(boxes: list[FRect]) -> FRect:
    return boxes[0].unionall(boxes[1:]).inflate(2 * _MARGIN, 2 * _MARGIN) if boxes else FRect()


def area_of(frames: Iterable[Frame], crop: Crop) -> Rect:
    """One that holds its subject in every frame."""
    first, *others = (getattr(frame, crop) for frame in frames)
    return Rect(first).unionall(others)


class Cropper:
    """Turns frames into pictures of one size, drawing only what differs from the last."""

    def __init__(self, area: Rect, captioned: bool, zoom: float = 1) -> None:
        self._area, self._captioned, self._zoom = area, captioned, zoom
        self._window = Surface(area.bottomright, depth=32)
        self._compositor = Compositor()
        self._strip: tuple[Caption, Surface] | None = None

    def picture(self, frame: Frame) -> Surface:
        self._draw(frame)
        seen = self._window.subsurface(self._area)
        if self._zoom != 1:
            seen = pygame.transform.smoothscale_by(seen, self._zoom)
        if not self._captioned:
            return seen
        strip = self._captioned_strip(frame, seen.width)
        picture = Surface((strip.width, seen.height + strip.height + strip.height // 12), depth=32)
        picture.fill(NIGHT)
        picture.blit(seen, seen.get_rect(centerx=strip.width // 2))
        picture.blit(strip, (0, seen.height))
        return picture

    def _draw(self, frame: Frame) -> None:
        if frame.drawn_in is None:
            self._compositor.draw(self._window, list(frame.sprites))
            return
        Compositor().draw(whole := Surface(frame.drawn_in.size, depth=32), list(frame.sprites))
        box = frame.drawn_in.fit(frame.window)
        self._window.fill(NIGHT)
        self._window.blit(pygame.transform.smoothscale(whole, box.size), box)
        self._compositor.forget()

    def _captioned_strip(self, frame: Frame, width: int) -> Surface:
        if self._strip is None or self._strip[0] != frame.caption:
            scale = max(_LEAST_SCALE, frame.scale * self._zoom)
            size: Size = max(width, round(_NARROWEST * scale)), round(captions.HEIGHT * scale)
            captions.paint(canvas := Canvas(size, scale), frame.caption)
            self._strip = (frame.caption, canvas.surface)
        return self._strip[1]
