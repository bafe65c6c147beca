"""PNG, JPEG and WebP files, as phones and scanners save them."""

from __future__ import annotations

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

from PIL import ExifTags, Image, ImageCms
from PIL.JpegImagePlugin import get_sampling

from game.content import problems
from game.content.errors import Invalid
from game.content.limits import MOST_PIXELS

# Pillow's own limit is below ours, and warns where ours refuses.
Image.MAX_IMAGE_PIXELS = None
_UPRIGHT = ExifTags.Base.Orientation
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_OTHER_NOTES = ("xmp", "XML:com.adobe.xmp", "photoshop")
_SEEN = ("icc_profile", "transparency")
_FINE = {"quality": 95}


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except (OSError, SyntaxError, ValueError, struct.error):
        raise Invalid(problems.NOT_A_PICTURE()) from None


def open_raster(stream: IO[bytes]) -> Image.Image:
    """Reads only the header, so that a refusal is quick. Raises Invalid."""
    with _decoding():
        image = Image.open(stream, formats=("PNG", "JPEG", "WEBP"))
    if image.width * image.height > MOST_PIXELS:
        most = MOST_PIXELS // 10**6
        raise Invalid(problems.TOO_MANY_PIXELS(width=image.width, height=image.height, most=most))
    return image


def shrunk(image: Image.Image, side: int) -> Image.Image:
    """Returns the picture upright, in sRGB, and within a square of that side. Raises Invalid."""
    with _decoding():
        image = _in_eight_bits(image)
        image.thumbnail((side, side), Image.Resampling.LANCZOS)
        result = in_srgb(image)
        # Pillow's `exif_transpose` writes the notes back, and fails on one of an unusual type.
        with suppress(KeyError, SyntaxError, struct.error):
            return result.transpose(_TO_UPRIGHT[image.getexif()[_UPRIGHT]])
        return result


def without_metadata(data: bytes) -> bytes:
    """Returns a file without the camera's notes, such as where it stood, if it has any.

    Its orientation and its colour profile stay. Raises Invalid.
    """
    image, kept, file = open_raster(io.BytesIO(data)), Image.Exif(), io.BytesIO()
    with _decoding():
        notes = image.getexif()
        if notes.get(_UPRIGHT) in (1, *_TO_UPRIGHT):
            kept[_UPRIGHT] = notes[_UPRIGHT]
        if len(notes) == len(kept) and image.info.keys().isdisjoint(_OTHER_NOTES):
            return data
        seen = {key: image.info[key] for key in _SEEN if key in image.info}
        image.info = {}
        kind = "JPEG" if image.format == "MPO" else image.format
        # A JPEG that is saved with its own tables loses next to nothing.
        tables = getattr(image, "quantization", None)
        quality = {"qtables": tables, "subsampling": get_sampling(image)} if tables else _FINE
        image.save(file, kind, exif=kept, **seen, **quality)
    return file.getvalue()


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Returns the picture with a byte for each channel, and any transparency as a channel."""
    if image.mode.startswith("I"):
        # A scanner's 16-bit grey would otherwise be clipped to white.
        image = image.convert("I").point(lambda grey: grey / 257).convert("L")
    if image.mode in ("1", "P") or "transparency" in image.info:
        image = image.convert("LA" if image.mode in ("1", "L") else "RGBA")
    return image


def in_srgb(image: Image.Image) -> Image.Image:
    """Returns the picture as RGBA in sRGB, by its profile if it has one. Raises Invalid."""
    with _decoding():
        image = _in_eight_bits(image)
        result = image.convert("RGBA")
        if transform := _to_srgb(image):
            alpha = result.getchannel("A")
            result = transform.apply(image.convert(_colour_mode(image)))
            result.putalpha(alpha)
        return result


def has_bad_profile(image: Image.Image) -> bool:
    return bool(image.info.get("icc_profile")) and _to_srgb(image) is None


def _colour_mode(image: Image.Image) -> str:
    """Returns the mode that the picture's profile should describe."""
    if image.mode == "CMYK":
        return "CMYK"
    return "L" if image.mode[0] in "1LI" else "RGB"


def _to_srgb(image: Image.Image) -> ImageCms.ImageCmsTransform | None:
    """Returns None if the picture has no profile, or one that is damaged or does not fit it."""
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.buildTransform(io.BytesIO(profile), srgb, _colour_mode(image), "RGB")
    return None
