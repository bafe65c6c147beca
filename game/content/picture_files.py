"""Reads a picture in a pack. An SVG is drawn in a process of its own.

The renderer keeps the interpreter's lock, and a small file can keep it busy for hours. In another
process it stalls no frame, and can be stopped.
"""

from __future__ import annotations

import io
import threading

from PIL import Image

from game.content import problems
from game.content.errors import Invalid
from game.content.limits import MEGABYTE, MOST_PICTURE_BYTES, MOST_SVG_SECONDS
from game.content.pack_files import opened
from game.content.problems import Problem
from game.content.rasters import has_bad_profile, open_raster, shrunk
from game.content.svg_drawing import Drawn, draw
from game.content.workers import Worker, ready
from game.framework.picture import PackFile

_TRIAL_SIDE = 64
_ONE_AT_A_TIME = threading.Lock()
_worker: Worker[Drawn | Problem] | None = None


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
        raster, gaps = draw_in_worker(data, side) if _is_svg(file) else (data, [])
        image = open_raster(io.BytesIO(raster))
        return shrunk(image, side), [problems.BAD_PROFILE()] if has_bad_profile(image) else gaps


def draw_in_worker(svg: bytes, side: int) -> Drawn:
    """Returns an SVG within a square of that side. Raises Invalid."""
    global _worker
    with _ONE_AT_A_TIME:
        if _worker is None or not _worker.is_alive:
            _worker = Worker(draw)
        try:
            _worker.send(svg, side)
            if not ready([_worker], MOST_SVG_SECONDS):
                raise Invalid(problems.SVG_TOO_SLOW(most=MOST_SVG_SECONDS))
            result = _worker.result()
        except ChildProcessError:
            _worker.kill()
            raise Invalid(problems.SVG_STOPPED()) from None
        except BaseException:
            # The worker's late answer must not be taken for the next picture.
            _worker.kill()
            raise
    if isinstance(result, Problem):
        raise Invalid(result)
    return result
