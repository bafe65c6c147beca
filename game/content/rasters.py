"""PNG, JPEG and WebP files, as phones and scanners save them."""

from __future__ import annotations

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

from PIL import ExifTags, Image, ImageCms, ImageOps
from PIL.JpegImagePlugin import get_sampling

from game.content import problems
from game.content.errors import Invalid
from game.content.limits import MOST_PIXELS

# Pillow's own limit is below ours, and warns where ours refuses.
Image.MAX_IMAGE_PIXELS = None
_UPRIGHT = ExifTags.Base.Orientation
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
        _take_notes(image)
        ImageOps.exif_transpose(image, in_place=True)
        return in_srgb(image)


def _take_notes(image: Image.Image) -> Image.Exif:
    """Takes the camera's notes off a picture, and returns those that can be read.

    The picture remembers its orientation, and nothing later tries to write an odd note back.
    """
    try:
        return image.getexif()
    except (SyntaxError, struct.error):
        return Image.Exif()
    finally:
        image.info = {key: image.info[key] for key in _SEEN if key in image.info}


def without_metadata(data: bytes) -> bytes:
    """Returns a file without the camera's notes, such as where it stood, if it has any.

    Its orientation and its colour profile stay. Raises Invalid.
    """
    image, kept, file = open_raster(io.BytesIO(data)), Image.Exif(), io.BytesIO()
    with _decoding():
        info, notes = image.info, _take_notes(image)
        if notes.get(_UPRIGHT) in range(1, 9):
            kept[_UPRIGHT] = notes[_UPRIGHT]
        # Notes that cannot be read here may still say where the camera stood.
        is_unread = "exif" in info and not notes
        if len(notes) == len(kept) and info.keys().isdisjoint(_OTHER_NOTES) and not is_unread:
            return data
        seen = {key: info[key] for key in _SEEN if key in info}
        kind = "JPEG" if image.format == "MPO" else image.format
        # A JPEG that is saved with its own tables loses next to nothing.
        tables = getattr(image, "quantization", None)
        quality = {"qtables": tables, "subsampling": get_sampling(image)} if tables else _FINE
        image.save(file, kind, exif=kept or b"", **seen, **quality)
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
