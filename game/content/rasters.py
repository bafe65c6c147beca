"""PNG and JPEG files, as phones and scanners save them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from PIL import Image, ImageOps

from game.content import problems
from game.content.errors import Invalid
from game.content.limits import MOST_PIXELS

# Pillow's own limit is below ours, and warns where ours refuses.
Image.MAX_IMAGE_PIXELS = None


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except (OSError, SyntaxError, ValueError):
        raise Invalid(problems.NOT_A_PICTURE()) from None


def open_raster(stream: IO[bytes]) -> Image.Image:
    """Reads only the header, so that a refusal is quick. Raises Invalid."""
    with _decoding():
        image = Image.open(stream, formats=("PNG", "JPEG"))
    if image.width * image.height > MOST_PIXELS:
        most = MOST_PIXELS // 10**6
        raise Invalid(problems.TOO_MANY_PIXELS(width=image.width, height=image.height, most=most))
    return image


def shrunk(image: Image.Image, side: int) -> Image.Image:
    """The right way up, in RGBA, and within a square of that side. Raises Invalid."""
    with _decoding():
        if image.mode.startswith("I"):
            # A scanner's 16-bit grey would otherwise be clipped to white.
            image = image.convert("I").point(lambda grey: grey / 257).convert("L")
        if image.mode in ("1", "P") or "transparency" in image.info:
            image = image.convert("RGBA")
        image.thumbnail((side, side), Image.Resampling.LANCZOS)
        return ImageOps.exif_transpose(image).convert("RGBA")
