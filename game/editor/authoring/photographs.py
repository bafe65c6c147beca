"""Photographs for cards. A pack gets only the crop's pixels, and the user's folder the original.

An original is found again by the hash of its crop, so the pack can be renamed, copied or zipped.
"""

from __future__ import annotations

import io
import math
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from PIL import Image

from game.content import problems
from game.content.errors import BadFile, Invalid
from game.content.files import read_bytes, write_atomically
from game.content.folders import home
from game.content.limits import MEGABYTE, MOST_PICTURE_BYTES
from game.content.pack_files import opened
from game.content.picture_files import draw_in_worker
from game.content.rasters import open_raster, shrunk
from game.editor.authoring.crops import Crop
from game.framework.picture import PackFile

_VIEW_SIDE, _CROP_SIDE, _MOST_SIDE = 1400, 1536, 4096
"""The longer side of a photograph on screen, of a crop, and of a photograph as it is cut."""
_QUALITY = 92
_HEIC_BRANDS = (b"heic", b"heix", b"hevc")


class Photograph(NamedTuple):
    data: bytes
    """A PNG, JPEG or WebP file."""
    view: Image.Image
    """The picture upright and in sRGB, at a size for the screen."""
    crop: Crop | None = None
    """How it was cropped the last time."""


class _Record(msgspec.Struct):
    """How a crop was made. Its corners are on the photograph before it is turned."""

    original: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]+\.[a-z]+$")]
    corners: Annotated[list[tuple[float, float]], msgspec.Meta(min_length=4, max_length=4)]
    quarters: int


def _originals() -> Path:
    return home() / "originals"


def _hash(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()


def _record_of(crop: bytes) -> Path:
    return _originals() / f"{_hash(crop)}.json"


def has_original(picture: bytes) -> bool:
    """Returns whether a picture is a crop that was made in the editor, and is unchanged since."""
    return _record_of(picture).exists()


def _photograph(data: bytes, name: str) -> Photograph:
    try:
        if data[4:8] == b"ftyp" and any(brand in data[8:32] for brand in _HEIC_BRANDS):
            raise Invalid(problems.A_HEIC())
        if len(data) > MOST_PICTURE_BYTES:
            raise Invalid(problems.TOO_BIG(most=MOST_PICTURE_BYTES // MEGABYTE))
        if name.lower().endswith(".svg"):
            data = draw_in_worker(data, _CROP_SIDE)[0]
        return Photograph(data, shrunk(open_raster(io.BytesIO(data)), _VIEW_SIDE))
    except Invalid as invalid:
        raise BadFile(name, [invalid.problem]) from None


def read_photograph(path: Path) -> Photograph:
    """This is slow. Raises BadFile."""
    return _photograph(read_bytes(path, MOST_PICTURE_BYTES), path.name)


def original_of(file: PackFile) -> Photograph:
    """Returns what a pack's picture was cut from, or else the picture itself. Raises BadFile."""
    with opened(file, file.stored) as stream:
        data = stream.read(MOST_PICTURE_BYTES + 1)
    with suppress(BadFile, msgspec.DecodeError):
        record = msgspec.json.decode(read_bytes(_record_of(data)), type=_Record)
        original = read_photograph(_originals() / record.original)
        corners = tuple(complex(*corner) for corner in record.corners)
        crop = Crop.whole(original.view.size)._replace(corners=corners)
        return original._replace(crop=crop.turned(record.quarters) if crop.is_sound else None)
    return _photograph(data, file.stored)


def cropped(photograph: Photograph, crop: Crop) -> tuple[bytes, str]:
    """Returns the crop as a file with no metadata, and that file's ending. This is slow."""
    side = min(_MOST_SIDE, math.ceil(_CROP_SIDE / max(crop.lengths)))
    source = shrunk(open_raster(io.BytesIO(photograph.data)), side)
    is_opaque = source.getchannel("A").getextrema() == (255, 255)
    image = crop.cut_from(source.convert("RGB") if is_opaque else source, Image.Resampling.BICUBIC)
    image.info, file = {}, io.BytesIO()
    if is_opaque:
        image.save(file, "JPEG", quality=_QUALITY, subsampling=0)
    else:
        image.save(file, "PNG")
    return file.getvalue(), ".jpg" if is_opaque else ".png"


def keep_original(photograph: Photograph, crop: Crop, made: bytes) -> None:
    """Copies a photograph to the user's folder, with how `made` was cut. Raises OSError."""
    kind = str(open_raster(io.BytesIO(photograph.data)).format).lower().replace("mpo", "jpeg")
    _originals().mkdir(parents=True, exist_ok=True)
    if not (copy := _originals() / f"{_hash(photograph.data)}.{kind}").exists():
        write_atomically(copy, photograph.data)
    corners = [(corner.real, corner.imag) for corner in crop.turned(-crop.quarters).corners]
    record = _Record(copy.name, corners, crop.quarters)
    write_atomically(_record_of(made), msgspec.json.encode(record))
