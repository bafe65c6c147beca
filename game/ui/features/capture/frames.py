"""A moment of the table as it is seen, kept to be cropped and captioned later."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import filterfalse
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from game.framework.state import State
from game.ui.kit.canvas import Canvas
from game.ui.kit.compositor import Compositor, Sprite
from game.ui.kit.lettering import Lettering
from game.ui.kit.palette import INK, NIGHT
from game.ui.kit.text import display
from game.ui.layout import captions
from game.ui.layout.captions import Caption
from game.ui.table.api import Table

Crop = Literal["fit", "planet", "window"]
Box = tuple[int, int, int, int]
_SHADOW = 36
_LEAST_SCALE = 0.75
"""The least scale at which a caption is drawn, so that it is legible under a small picture."""
_NARROWEST = 440
"""The least width of a captioned picture, in layout units."""
_TITLE = 44
_TITLE_SIZES = (26, 22, 19, 16, 13)


def _is_among(box: Box, others: Sequence[Box | Rect]) -> bool:
    """Returns whether the middle of the box lies in one of the others."""
    return Rect(Rect(box).center, (1, 1)).collidelist(others) >= 0


def _boxes(rects: Iterable[Rect]) -> tuple[Box, ...]:
    return tuple((rect.x, rect.y, rect.w, rect.h) for rect in rects)


class FeltView(NamedTuple):
    """Where a camera that follows the nodes has put the felt, in pixels."""

    window: Rect
    origin: tuple[float, float]
    zoom: float
    nodes: Rect


def view_of(table: Table) -> FeltView | None:
    """Returns the table's view of its felt, or None if the player has panned or zoomed."""
    camera, view = table.camera, table.app.view
    if not camera.following:
        return None
    (x, y), scale = camera.to_screen(0, 0), view.scale
    window, nodes = view.rect_of(table.regions().felt), view.rect_of(camera.bounds_on_screen)
    return FeltView(window, (x * scale, y * scale), camera.zoom * scale, nodes)


class Frame(NamedTuple):
    """One moment of the table. A sprite is never changed, so keeping a frame copies no pixels."""

    sprites: tuple[Sprite, ...]
    caption: Caption
    scale: float
    window: Rect
    planet: Rect
    fit: Rect
    """The planet, and any board or note that the moment is about."""
    kept: tuple[Box, ...] = ()
    """Those boards."""
    loose: tuple[Box, ...] = ()
    """Notes, bubbles, and whatever is held up or in hand."""
    boards: tuple[Box, ...] = ()
    """Everything that lies beside the planet, kept or not."""
    drawn_in: Rect | None = None
    """The window that the sprites were placed in, if that is not `window`."""
    view: FeltView | None = None
    glimpse: int = 0
    """In a recording, how far the draft of its lesson had got."""

    @property
    def shadows(self) -> list[Rect]:
        """The room that each board's sprites take."""
        shadow = round(_SHADOW * self.scale)
        return [Rect(box).inflate(shadow, shadow) for box in self.boards]

    def with_only(self, kept: Sequence[Box]) -> Frame:
        """Returns the frame without the boards that are not among those `kept`."""
        if self.drawn_in:
            return self
        shown: list[Box | Rect] = [
            self.planet,
            *self.loose,
            *(box for box in self.boards if _is_among(box, kept)),
        ]
        boards = self.shadows

        def is_idle(sprite: Sprite) -> bool:
            is_on_board = any(board.contains(sprite.visible) for board in boards)
            return is_on_board and not _is_among(sprite.visible, shown)

        return self._replace(sprites=tuple(filterfalse(is_idle, self.sprites)))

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


def frame_of(table: Table, with_bubble: bool = False, since: State | None = None) -> Frame:
    """Returns what is seen now. A film that began at `since` says nothing of what led there."""
    sprites, view = tuple(table.sprites()), table.app.view
    bubble = table.bubble() if with_bubble else []
    window = Rect((0, 0), view.pixels)
    crops, bubbles = table.crops(_NARROWEST), [Rect(sprite.visible) for sprite in bubble]
    return Frame(
        (*sprites, *bubble),
        _caption(table, since),
        view.scale,
        window,
        view.rect_of(crops.planet).clip(window),
        view.rect_of(crops.fit).unionall(bubbles).clip(window),
        _boxes(map(view.rect_of, crops.kept)),
        _boxes([*map(view.rect_of, crops.loose), *bubbles]),
        _boxes(map(view.rect_of, crops.boards)),
    )


def _caption(table: Table, since: State | None) -> Caption:
    """Returns what the table is showing just now, in words."""
    if message := table.message():
        return captions.of_message(message)
    if table.event:
        return captions.of_event(table.event)
    if words := table.emphasis().words:
        return Caption(table.title, words, is_recap=True)
    game, caption = table.game, captions.of_last_action(table.game, table.title)
    if since and (game.state is since or not caption.rule):
        caption = captions.of_opening(game.state)
    if game.prompt and game.state.agenda and not caption.rule:
        return captions.of_question(game.state, game.prompt.decision)
    if not caption.rule and (legend := table.tree.get("legend")) and (about := legend.detail):
        rule = captions.rule_name(about.rule)
        return Caption(about.title, about.body, about.rule, rule, is_recap=True)
    return caption


def area_of(frames: Sequence[Frame], crop: Crop) -> Rect:
    """Returns the smallest area that holds this crop of every frame."""
    first, *others = (getattr(frame, crop) for frame in frames)
    if kept := kept_in(frames, crop):
        # Boards move as others grow, and one that comes to lie in a kept place is shown whole.
        boards = {box for frame in frames if not frame.drawn_in for box in frame.boards}
        others += [box for box in boards if _is_among(box, kept)]
    return Rect(first).unionall(others).clip(frames[0].window)


class Cut(NamedTuple):
    """What a picture keeps of its frames."""

    area: Rect
    captioned: bool
    kept: Sequence[Box] | None


def kept_in(frames: Iterable[Frame], crop: Crop | None) -> list[Box] | None:
    """Returns the only boards that this crop of the frames shows, or None if it shows all."""
    return list({box for frame in frames for box in frame.kept}) if crop == "fit" else None


class Cropper:
    """Turns frames into pictures of one size, drawing only what differs from the last."""

    def __init__(
        self,
        area: Rect,
        captioned: bool,
        zoom: float = 1,
        title: str = "",
        said: Iterable[Caption] = (),
        kept: Sequence[Box] | None = None,
    ) -> None:
        """Below the picture there is room for the longest of the captions that are `said`."""
        self._area, self._captioned, self._zoom = area, captioned, zoom
        self._title, self._said, self._kept = title, set(said), kept
        self._window = Surface(area.bottomright, depth=32)
        self._compositor = Compositor()
        self._head: Surface | None = None
        self._strip: tuple[Caption, Surface] | None = None
        self.caption_words: list[Lettering] = []
        """The words of the last picture's caption, placed in that picture."""

    def picture(self, frame: Frame) -> Surface:
        self._draw(frame if self._kept is None else frame.with_only(self._kept))
        seen = self._window.subsurface(self._area)
        if self._zoom != 1:
            seen = pygame.transform.smoothscale_by(seen, self._zoom)
        if not (self._captioned or self._title):
            return seen
        scale = max(_LEAST_SCALE, frame.scale * self._zoom)
        width = max(seen.width, round(_NARROWEST * scale))
        parts = [self._titled_head(width, scale), seen] if self._title else [seen]
        if self._captioned:
            top = sum(part.height for part in parts)
            parts.append(self._captioned_strip(frame.caption.below(self._title), width, scale, top))
        margin = parts[-1].height // 12 * self._captioned
        width = max(part.width for part in parts)
        picture = Surface((width, sum(part.height for part in parts) + margin), depth=32)
        picture.fill(NIGHT)
        y = 0
        for part in parts:
            picture.blit(part, part.get_rect(centerx=picture.width // 2, y=y))
            y += part.height
        return picture

    def _titled_head(self, width: int, scale: float) -> Surface:
        if self._head is None:
            c = Canvas((width, round(_TITLE * scale)), scale)
            forms = [(self._title, display(size)) for size in _TITLE_SIZES]
            if not c.first_fit(forms, area := c.all.inflate(-28, -2), INK, middle=True):
                c.excerpt(self._title, area, forms[-1][1])
            self._head = c.surface
        return self._head

    def _draw(self, frame: Frame) -> None:
        if frame.drawn_in is None:
            self._compositor.draw(self._window, list(frame.sprites))
            return
        Compositor().draw(whole := Surface(frame.drawn_in.size, depth=32), list(frame.sprites))
        box = frame.drawn_in.fit(frame.window)
        self._window.fill(NIGHT)
        self._window.blit(pygame.transform.smoothscale(whole, box.size), box)
        self._compositor.forget()

    def _captioned_strip(self, caption: Caption, width: int, scale: float, top: int) -> Surface:
        if self._strip is None or self._strip[0] != caption:
            if self._strip:
                size = self._strip[1].size
            else:
                said = self._said or {caption}
                tallest = max(captions.height_for(each, width / scale, scale) for each in said)
                size = width, round(tallest * scale)
            canvas = Canvas(size, scale)
            canvas.lettering = []
            captions.paint(canvas, caption)
            self.caption_words = [block.moved(0, top) for block in canvas.lettering]
            self._strip = (caption, canvas.surface)
        return self._strip[1]
