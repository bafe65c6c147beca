"""Writes a GIF frame by frame, so that its length costs no memory."""

from __future__ import annotations

from collections.abc import Iterable
from typing import BinaryIO

import pygame
from PIL import GifImagePlugin, Image, ImageChops
from pygame import Surface

from game.ui.art.colours import SUITS
from game.ui.kit import marks, palette

_CLEAR = 255
"""The palette's last entry, which lets the frame before show through."""
_KEEP = 1
"""The disposal method that leaves a frame in place under the next."""
_LONGEST = 600_000
"""The most milliseconds that a frame can last, since GIF counts hundredths in 16 bits."""
_RESERVED = (
    *(palette.NIGHT, palette.BAR, palette.PANEL, palette.CARD, palette.LINE),
    *(palette.INK, palette.MUTED, palette.GOLD, palette.RED, palette.GREEN),
    *(palette.BLUE, palette.ORANGE, palette.PURPLE, palette.MAGENTA, *SUITS),
    *(mark.colour for mark in (marks.LEGAL, marks.BLAMED, marks.CAUSE)),
)
_SAMPLE = (480, 270)


def as_image(surface: Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def shared_palette(pictures: Iterable[Surface]) -> Image.Image:
    """Returns one palette for these pictures. Text has few pixels, so its colours are reserved."""
    width, height = _SAMPLE
    samples = [pygame.transform.scale(picture, _SAMPLE) for picture in pictures]
    sheet = Image.new("RGB", (width, height * len(samples)))
    for index, picture in enumerate(samples):
        sheet.paste(as_image(picture), (0, index * height))
    # Most of a table is dark background. Weighing it down leaves room for the cards' art.
    coarse = sheet.point(lambda level: level // 4 * 4 + 2)
    counted = coarse.getcolors(sheet.width * sheet.height) or []
    weighted = [colour for count, colour in counted for _ in range(round(count**0.5))]
    strip = Image.new("RGB", (len(weighted), 1))
    strip.putdata(weighted)
    found = strip.quantize(_CLEAR - len(_RESERVED), Image.Quantize.MEDIANCUT).getpalette() or []
    holder = Image.new("P", (1, 1))
    holder.putpalette([level for colour in _RESERVED for level in colour] + found)
    return holder


class GifWriter:
    """Writes only the pixels that each frame changes. An unchanged frame lengthens the last."""

    def __init__(self, file: BinaryIO, colours: Image.Image) -> None:
        self._file = file
        self._colours = colours
        self._pixels = b""
        self._shown: Image.Image | None = None
        self._waiting: tuple[Image.Image, tuple[int, int]] | None = None
        self._milliseconds = 0

    def add(self, surface: Surface, milliseconds: int) -> None:
        pixels = surface.get_buffer().raw
        if pixels != self._pixels:
            self._pixels = pixels
            self._change_to(surface)
        self._milliseconds += milliseconds

    def _change_to(self, surface: Surface) -> None:
        indexed = as_image(surface).quantize(palette=self._colours, dither=Image.Dither.NONE)
        # As grey levels, indices can be compared and pasted with no regard to their colours.
        frame = Image.frombytes("L", indexed.size, indexed.tobytes())
        before, self._shown = self._shown, frame
        if before is None:
            indexed.putpalette(((self._colours.getpalette() or []) + [0] * 768)[:768])
            self._file.writelines(GifImagePlugin.getheader(indexed, info={"loop": 0})[0])
            self._waiting = (frame, (0, 0))
        elif box := (changed := ImageChops.difference(frame, before)).getbbox():
            patch = frame.crop(box)
            patch.paste(_CLEAR, mask=changed.crop(box).point(lambda level: 0 if level else 255))
            self._flush()
            self._waiting = (patch, box[:2])

    def _flush(self) -> None:
        if self._waiting:
            duration = min(self._milliseconds, _LONGEST)
            chunks = GifImagePlugin.getdata(
                *self._waiting, duration=duration, transparency=_CLEAR, disposal=_KEEP
            )
            self._file.writelines(chunks)
        self._milliseconds = 0

    def finish(self) -> None:
        self._flush()
        self._file.write(b";")
