"""Draws a stranger's SVG, in a process of its own.

The renderer keeps the interpreter's lock, and a small file can keep it busy for hours. In another
process it stalls no frame, and can be stopped.
"""

from __future__ import annotations

import atexit
import base64
import io
import multiprocessing
import re
import signal
import threading
from functools import cache
from multiprocessing.pool import Pool
from xml.etree import ElementTree

from game.content import problems
from game.content.errors import Invalid
from game.content.folders import shipped
from game.content.limits import MOST_SVG_SECONDS
from game.content.rasters import open_raster

_REFERENCE = re.compile(r"""url\(\s*["']?\s*([^"')]*)|@import\s*["']?([^"';]*)""", re.IGNORECASE)
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,(.*)", re.DOTALL)
_ONE_AT_A_TIME = threading.Lock()


@cache
def _worker() -> Pool:
    context = multiprocessing.get_context("spawn")
    pool = context.Pool(1, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    atexit.register(pool.terminate)
    return pool


def as_png(svg: bytes, side: int) -> bytes:
    """It fits a square of that side. Raises Invalid."""
    with _ONE_AT_A_TIME:
        try:
            png, kind, facts = _worker().apply_async(_try, (svg, side)).get(MOST_SVG_SECONDS)
        except multiprocessing.TimeoutError:
            _worker().terminate()
            _worker.cache_clear()
            raise Invalid(problems.SVG_TOO_SLOW(most=MOST_SVG_SECONDS)) from None
    if png is None:
        raise Invalid(problems.Problem(kind, facts))
    return png


def _try(svg: bytes, side: int) -> tuple[bytes | None, problems.ProblemType, dict[str, object]]:
    try:
        return _draw(svg, side), problems.NOT_A_PICTURE, {}
    except Invalid as invalid:
        return None, invalid.problem.type, dict(invalid.problem.facts)
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError):
        return None, problems.NOT_A_PICTURE, {}


def _draw(svg: bytes, side: int) -> bytes:
    import resvg_py

    root = ElementTree.fromstring(svg)
    for element in root.iter():
        _check(element)
    # It is written afresh, so the renderer sees only what was checked: no entity or stylesheet.
    return resvg_py.svg_to_bytes(
        ElementTree.tostring(root, encoding="unicode"),
        width=side,
        height=side,
        dpi=96,
        font_dirs=[str(shipped("assets") / "fonts")],
        font_family="Inter",
        serif_family="Inter",
        sans_serif_family="Inter",
    )


def _check(element: ElementTree.Element) -> None:
    """Only an element of the same file can be named, or a picture that is embedded in it."""
    tag = element.tag.rpartition("}")[2]
    styles = [*element.attrib.values(), *element.itertext()] if tag == "style" else []
    for text in styles or element.attrib.values():
        for target in map("".join, _REFERENCE.findall(text)):
            if not target.startswith(("#", "data:")):
                raise Invalid(problems.SVG_FETCHES(name=target[:60]))
    for name, target in element.attrib.items():
        if name.rpartition("}")[2] != "href" or tag == "a":
            continue
        if embedded := _EMBEDDED.fullmatch(target):
            open_raster(io.BytesIO(base64.b64decode(embedded[1])))
        # The renderer takes even "#x" on an <image> for a file's name.
        elif tag == "image" or not re.fullmatch(r"#[^/\\]*", target):
            raise Invalid(problems.SVG_FETCHES(name=target[:60]))
