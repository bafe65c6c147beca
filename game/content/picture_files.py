"""Reads a picture in a pack."""

from __future__ import annotations

import io

from PIL import Image

from game.content import problems, svg_files
from game.content.errors import Invalid
from game.content.limits import MEGABYTE, MOST_PICTURE_BYTES
from game.content.pack_files import opened
from game.content.problems import Problem
from game.content.rasters import has_bad_profile, open_raster, shrunk
from game.framework.picture import PackFile

_TRIAL_SIDE = 64


def _is_svg(file: PackFile) -> bool:
    return file.stored.lower().endswith(".svg")


def check_limits(file: PackFile) -> None:
    """Checks a picture's limits, as far as can be told without decoding it. Raises BadFile."""
    with opened(file, file.stored) as stream:
        if file.size > MOST_PICTURE_BYTES:
            raise Invalid(problems.TOO_BIG(most=MOST_PICTURE_BYTES // MEGABYTE))
        if not _is_svg(file):
            open_raster(stream)


def read_picture(file: PackFile, side: int) -> Image.Image:
    """Returns the picture within a square of that side. This is slow. Raises BadFile."""
    return _read(file, side)[0]


def picture_warnings(file: PackFile) -> list[Problem]:
    """Reads the picture through, and returns what will not look as meant. Raises BadFile."""
    return _read(file, _TRIAL_SIDE)[1]


def _read(file: PackFile, side: int) -> tuple[Image.Image, list[Problem]]:
    check_limits(file)
    with opened(file, file.stored) as stream:
        data = stream.read(MOST_PICTURE_BYTES)
        raster, gaps = svg_files.drawn(data, side) if _is_svg(file) else (data, [])
        image = open_raster(io.BytesIO(raster))
        return shrunk(image, side), [problems.BAD_PROFILE()] if has_bad_profile(image) else gaps
