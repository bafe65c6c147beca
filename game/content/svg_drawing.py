"""Checks and draws a stranger's SVG. This runs in the process that `picture_files` starts."""

from __future__ import annotations

import base64
import faulthandler
import io
import os
import re
import tempfile
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.content import problems
from game.content.errors import Invalid
from game.content.folders import shipped
from game.content.limits import MEGABYTE, MOST_SVG_SECONDS
from game.content.problems import Problem
from game.content.rasters import in_srgb, open_raster

_REFERENCE = re.compile(r"""url\(\s*["']?\s*([^"')]*)|@import\s*["']?([^"';]*)""", re.IGNORECASE)
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|webp);base64,(.*)", re.DOTALL)
_UNDRAWN = {"foreignObject": problems.SVG_HTML, "flowRoot": problems.SVG_FLOWED_TEXT}
"""The renderer leaves these elements out, and says nothing."""
_FAILURE = re.compile(
    r"^\w+ \(in [^)]*\): "
    r"((?:Failed to (?:decode|parse (?:fill|stroke|\S*color) )|Error|No fonts).*?)\.?$",
    re.MULTILINE,
)
"""A line of the renderer's log. Its other lines are about settings that change nothing visible."""
_MOST_GAPS = 3


class Drawn(NamedTuple):
    png: bytes
    gaps: list[Problem]


def draw(svg: bytes, side: int) -> Drawn | Problem:
    """Returns the picture within a square of that side, or the reason why there is none."""
    # The renderer keeps the interpreter's lock, so only this watchdog could end the process
    # if the game were killed meanwhile.
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        faulthandler.dump_traceback_later(MOST_SVG_SECONDS + 1, exit=True, file=nowhere)
        try:
            return _draw(svg, side)
        except Invalid as invalid:
            return invalid.problem
        except (ElementTree.ParseError, ValueError, LookupError, RecursionError):
            return problems.NOT_A_PICTURE()
        finally:
            faulthandler.cancel_dump_traceback_later()


def _draw(svg: bytes, side: int) -> Drawn:
    root = ElementTree.fromstring(svg)
    named = [target for element in root.iter() for target in _targets(element)]
    ids = {f"#{element.get('id')}" for element in root.iter()}
    gaps = [*_undrawn(root)]
    gaps += [problems.SVG_LACKS(name=name[:60]) for name in named if name.strip() not in ids]
    # It is written afresh, so the renderer sees only what was checked: no entity or stylesheet.
    png, log = _render(ElementTree.tostring(root, encoding="unicode"), side)
    gaps += [problems.SVG_PART_FAILS(cause=cause[:120]) for cause in _FAILURE.findall(log)]
    return Drawn(png, list({gap.text: gap for gap in gaps}.values())[:_MOST_GAPS])


def _render(svg: str, side: int) -> tuple[bytes, str]:
    """Returns a PNG and the renderer's log, which it can write only to standard output."""
    import resvg_py

    with tempfile.TemporaryFile() as log:
        os.dup2(log.fileno(), 1)
        png = resvg_py.svg_to_bytes(
            svg,
            width=side,
            height=side,
            dpi=96,
            log_information=True,
            font_dirs=[str(shipped("assets") / "fonts")],
            font_family="Inter",
            serif_family="Inter",
            sans_serif_family="Inter",
        )
        log.seek(0)
        return png, log.read(MEGABYTE).decode(errors="replace")


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _undrawn(root: Element) -> Iterator[Problem]:
    for parent in root.iter():
        # A switch draws the first of its children that it can.
        has_fallback = _tag(parent) == "switch" and any(_tag(e) not in _UNDRAWN for e in parent)
        for element in () if has_fallback else parent:
            # Inkscape leaves empty boxes of flowed text in many files.
            is_empty = _tag(element) == "flowRoot" and not "".join(element.itertext()).strip()
            if _tag(element) in _UNDRAWN and not is_empty:
                yield _UNDRAWN[_tag(element)]()


def _targets(element: Element) -> Iterator[str]:
    """Yields each "#id" that the element names, and readies any picture that it embeds.

    Raises Invalid if it names anything outside the file.
    """
    tag = _tag(element)
    styles = [*element.attrib.values(), *element.itertext()] if tag == "style" else []
    for text in styles or element.attrib.values():
        for target in map("".join, _REFERENCE.findall(text)):
            if not target.startswith(("#", "data:")):
                raise Invalid(problems.SVG_FETCHES(name=target[:60]))
            # A stylesheet's rule may apply to nothing.
            if target.startswith("#") and not styles:
                yield target
    for name, target in element.items():
        if name.rpartition("}")[2] != "href" or tag == "a":
            continue
        if embedded := _EMBEDDED.fullmatch(target):
            element.set(name, _embedding(embedded[1]))
        # The renderer takes even "#x" on an <image> for a file's name.
        elif tag == "image" or not re.fullmatch(r"#[^/\\]*", target):
            raise Invalid(problems.SVG_FETCHES(name=target[:60]))
        else:
            yield target


def _embedding(encoded: str) -> str:
    """Returns a picture's data URL. The renderer trusts its type, and ignores colour profiles."""
    image = open_raster(io.BytesIO(base64.b64decode(encoded)))
    kind = "jpeg" if image.format == "MPO" else str(image.format).lower()
    if image.info.get("icc_profile"):
        in_srgb(image).save(data := io.BytesIO(), kind := "png", compress_level=0)
        encoded = base64.b64encode(data.getvalue()).decode()
    return f"data:image/{kind};base64,{encoded}"
