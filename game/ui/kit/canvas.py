"""What a painter draws on: a surface addressed in layout units, whatever the screen's scale."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain, product
from typing import Concatenate, Literal, NamedTuple, ParamSpec

import pygame
from pygame import FRect, Rect, Surface
from pygame.typing import RectLike

from game.framework.picture import PackFile, Picture
from game.ui.kit import photos, shapes, svg, text
from game.ui.kit.lettering import Ink, Lettering, spelled
from game.ui.kit.palette import INK, Colour
from game.ui.kit.text import Line, Style

Align = Literal["left", "centre", "right"]
Point = tuple[float, float]
P = ParamSpec("P")
_MOST_LETTERS = 40
_MOST_WORDS = 60
_STRETCH = 0.85
"""The share of its card that a face must fill, to be stretched over the rest."""
_ALIGN = {"left": 0, "centre": 0.5, "right": 1}


class Look(NamedTuple):
    """A painter and its arguments. Equal looks paint equal pictures, so they key the cache."""

    paint: Callable[..., None]
    args: tuple[Hashable, ...]


def look(paint: Callable[Concatenate[Canvas, P], None], *args: P.args, **_: P.kwargs) -> Look:
    return Look(paint, args)


class Canvas:
    def __init__(
        self, size: svg.Size, scale: float, wait: bool = True, waits_for_photos: bool = True
    ) -> None:
        """A canvas can `wait` for one of our drawings, and for the photos of packs."""
        self.surface = Surface(size, pygame.SRCALPHA)
        self.scale, self._wait, self._waits_for_photos = scale, wait, waits_for_photos
        self.w, self.h = size[0] / scale, size[1] / scale
        self.clipped: list[str] = []
        """Text that did not fit. Tests check that there is none."""
        self.awaited: set[PackFile] = set()
        """The pictures that were not ready, so that something else stood in for them."""
        self.shortened: list[str] = []
        """Names that were cut short with "…". Only a user's very long name should be."""
        self.lettering: list[Lettering] | None = None
        """The words that have been drawn, or None if nobody has asked for them."""

    @property
    def all(self) -> FRect:
        return FRect(0, 0, self.w, self.h)

    def px(self, area: RectLike) -> Rect:
        box, scale = FRect(area), self.scale
        left, top = round(box.left * scale), round(box.top * scale)
        width, height = round(box.right * scale) - left, round(box.bottom * scale) - top
        return Rect(left, top, max(1, width), max(1, height))

    def box(
        self,
        area: RectLike,
        fill: Colour | None,
        border: Colour | None = None,
        radius: float = 8,
        width: float = 1,
    ) -> None:
        rect, line = self.px(area), max(1, round(width * self.scale))
        shape = shapes.rounded(rect.size, round(radius * self.scale), fill, border, line)
        self.surface.blit(shape, rect)

    def fill(self, area: RectLike, colour: Colour) -> None:
        self.surface.fill(colour, self.px(area))

    def disc(self, centre: Point, radius: float, colour: Colour, width: float = 0) -> None:
        line = max(1, round(width * self.scale)) if width else 0
        self._blit(shapes.disc(max(2, round(2 * radius * self.scale)), colour, line), centre)

    def art(self, name: str, centre: Point, side: float, alpha: int = 255) -> None:
        image = svg.drawing(name, round(side * self.scale))
        if alpha < 255:
            image = image.copy()
            image.set_alpha(alpha)
        self._blit(image, centre)

    def _blit(self, image: Surface, centre: Point) -> None:
        x, y = centre[0] * self.scale, centre[1] * self.scale
        self.surface.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))

    def icon(self, name: str, centre: Point, side: float = 16, alpha: int = 255) -> None:
        self.art(f"icons/{name}", centre, side, alpha)

    def picture(self, shown: Picture, area: RectLike, radius: float = 0, top: bool = False) -> None:
        rect = self.px(area)
        if photo := self._photo(shown, rect):
            image = svg.cropped(photo, rect.size)
        else:
            image = svg.picture(shown.drawing, rect.size, top, self._wait)
        if radius:
            _round_off(image, round(radius * self.scale))
        self.surface.blit(image, rect)

    def face(self, shown: Picture, area: RectLike, radius: float = 0, quarters: int = 0) -> bool:
        """Draws a picture that is a whole card, uncropped. Returns whether there was one."""
        rect = self.px(area)
        photo = self._photo(shown, rect) if shown.is_face else None
        if photo:
            photo = pygame.transform.rotate(photo, -90 * quarters) if quarters else photo
            place = photo.get_rect().fit(rect)
            if min(place.w / rect.w, place.h / rect.h) > _STRETCH:
                place = rect
            image = pygame.transform.smoothscale(photo, (max(1, place.w), max(1, place.h)))
            _round_off(image, min(round(radius * self.scale), *(n // 2 for n in image.size)))
            self.surface.blit(image, place)
        return bool(photo)

    def _photo(self, shown: Picture, rect: Rect) -> Surface | None:
        if shown.file is None:
            return None
        photo, better_to_come = photos.photo(shown.file, rect.size, self._waits_for_photos)
        if better_to_come:
            self.awaited.add(shown.file)
        return photo

    def draw(self, shown: Look, area: RectLike, zoom: float = 1) -> None:
        """Paints another look into part of this canvas. One that outgrows it is centred on it."""
        rect = self.px(area)
        part = Canvas(rect.size, self.scale * zoom, self._wait, self._waits_for_photos)
        part.clipped, part.shortened, part.awaited = self.clipped, self.shortened, self.awaited
        part.lettering = None if self.lettering is None else []
        shown.paint(part, *shown.args)
        self.surface.blit(part.surface, place := part.surface.get_rect(center=rect.center))
        if self.lettering is not None and part.lettering:
            self.lettering += [block.moved(*place.topleft) for block in part.lettering]

    def markup(self, body: str, view: Point = (100, 100)) -> None:
        self.surface.blit(svg.markup(body, view, self.surface.size))

    def round_off(self, radius: float) -> None:
        _round_off(self.surface, round(radius * self.scale))

    def height(self, words: str, width: float, style: Style) -> float:
        return text_height(words, width, style, self.scale)

    def fits(self, words: str, area: RectLike, style: Style) -> bool:
        box = FRect(area)
        block = _wrap(words, box.w, style, self.scale)
        return block.whole and len(block.lines) * style.leading <= box.h + 1

    def text(
        self,
        words: str,
        area: RectLike,
        style: Style,
        colour: Colour = INK,
        align: Align = "left",
        middle: bool = False,
    ) -> float:
        """Draws wrapped text, and returns the height that it used."""
        box = FRect(area)
        lines, whole = _wrap(words, box.w, style, self.scale)
        height = len(lines) * style.leading
        if height > box.h + 1:
            self.clipped.append(words)
        overflows = height > box.h + 1 or not whole
        box.y += (box.h - height) / 2 if middle else 0
        self._write(lines, box, style, colour, align, words, overflows)
        return height

    def _write(
        self,
        lines: Sequence[Line],
        box: FRect,
        style: Style,
        colour: Colour,
        align: Align,
        words: str = "",
        overflows: bool = False,
    ) -> None:
        """Draws lines down from the top of the box, and records them if that was asked for."""
        scale, inks = self.scale, list[Ink]()
        for row, line in enumerate(lines):
            spare = box.w * scale - text.line_width(line, style, scale)
            x = round(box.x * scale + spare * _ALIGN[align])
            middle = (box.y + (row + 0.5) * style.leading) * scale
            drawn = text.draw_line(self.surface, line, x, middle, style, scale, colour)
            if self.lettering is not None:
                inks += [ink for each in drawn if (ink := Ink(*each)).box]
        if self.lettering is not None and inks:
            said, px = " ".join(words.split()) or spelled(lines), round(style.size * scale)
            around = inks[0].box.unionall([ink.box for ink in inks])
            self.lettering.append(Lettering(said, px, colour, around, tuple(inks), overflows))

    def first_fit(
        self,
        versions: Iterable[tuple[str, Style]],
        area: RectLike,
        colour: Colour = INK,
        align: Align = "left",
        middle: bool = False,
    ) -> float:
        """Draws the first version that fits and returns its height, or returns 0 if none fits."""
        for words, style in versions:
            if words and self.fits(words, area, style):
                return self.text(words, area, style, colour, align, middle)
        return 0

    def name(
        self, words: str, area: RectLike, style: Style, colour: Colour = INK, align: Align = "left"
    ) -> None:
        """Draws text that must always show. If it is too long it is made small, then shortened."""
        versions = [(words, style), (words, text.SMALL_BOLD)]
        if words and not self.first_fit(versions, area, colour, align, True):
            self.shortened.append(words)
            self.first_fit(
                ((start, text.SMALL_BOLD) for start in _starts(words)), area, colour, align, True
            )

    def excerpt(
        self, words: str, area: RectLike, style: Style, colour: Colour = INK, align: Align = "left"
    ) -> float:
        """Draws as many whole words as fit, for text that is shown in full elsewhere."""
        parts = words.split()[:_MOST_WORDS]
        starts = (f"{' '.join(parts[:n]).rstrip(',.;:')}…" for n in range(len(parts) - 1, 0, -1))
        # Even the first word can be too long.
        forms = chain([words], starts, _starts(words))
        return self.first_fit(((form, style) for form in forms), area, colour, align)

    def formula(
        self, runs: Line, area: RectLike, style: Style, colour: Colour = INK, align: Align = "left"
    ) -> None:
        """Draws words and icons, ending in "…" if they do not all fit."""
        box, scale = FRect(area), self.scale
        rows = max(1, int((box.h + 2) / style.leading))
        lines = text.flow(runs, style, scale, round(box.w * scale), rows)
        self._write(lines, box, style, colour, align)


def _starts(words: str) -> Iterator[str]:
    return (f"{words[:n].rstrip()}…" for n in range(min(len(words), _MOST_LETTERS) - 1, 0, -1))


def _round_off(surface: Surface, radius: int) -> None:
    side = min(radius + 1, min(surface.size) // 2)
    mask = shapes.rounded((2 * side, 2 * side), radius, (255,) * 3, None, 1)
    for x, y in product((0, 1), repeat=2):
        corner = (x * (surface.width - side), y * (surface.height - side))
        surface.blit(mask, corner, (x * side, y * side, side, side), pygame.BLEND_RGBA_MIN)


def _wrap(words: str, width: float, style: Style, scale: float) -> text.Block:
    return text.wrap(words, style, scale, int(width * scale) + 1)


def text_height(words: str, width: float, style: Style, scale: float) -> float:
    return len(_wrap(words, width, style, scale).lines) * style.leading if words else 0
