"""Reads a picture in a pack."""

from __future__ import annotations

import io

from PIL import Image

from game.content import problems, svg_files
from game.content.errors import Invalid
from game.content.limits import MEGABYTE, MOST_PICTURE_BYTES
from game.content.pack_files import opened
from game.content.rasters import open_raster, shrunk
from game.framework.picture import PackFile


def _is_svg(file: PackFile) -> bool:
    return file.stored.lower().endswith(".svg")


def check_limits(file: PackFile) -> None:
    """As much as can be told without decoding it. Raises BadFile."""
    with opened(file, file.stored) as stream:
        if file.size > MOST_PICTURE_BYTES:
            raise Invalid(problems.TOO_BIG(most=MOST_PICTURE_BYTES // MEGABYTE))
        if not _is_svg(file):
            open_raster(stream)


def read_picture(file: PackFile, side: int) -> Image.Image:
    """It fits a square of that side. This is slow. Raises BadFile."""
    check_limits(file)
    with opened(file, file.stored) as stream:
        data = stream.read(MOST_PICTURE_BYTES)
        raster = svg_files.as_png(data, side) if _is_svg(file) else data
        return shrunk(open_raster(io.BytesIO(raster)), side)
