"""Finds the corners of a card that was photographed on a ground of another colour."""

from __future__ import annotations

from bisect import bisect_left
from functools import reduce
from itertools import accumulate
from statistics import linear_regression, median

from PIL import Image, ImageChops, ImageFilter, ImageStat

from game.editor.authoring.crops import Crop, cross

_SIDE = 240
_LEAST_CONTRAST = 18
_LEAST_AREA = 0.08
_MOST_STRAY = 1
"""Half of a straight edge's points lie within this many pixels of their line."""
Line = tuple[complex, complex]
"""A point, and a direction from it."""


def find_card(image: Image.Image) -> Crop | None:
    small = image.convert("RGBA")
    small.thumbnail((_SIDE, _SIDE))
    if min(small.size) < _SIDE / 4 or len(outline := _outline(_off_the_ground(small))) < _SIDE / 2:
        return None
    rough = [_farthest(outline, way) for way in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)]
    lines = [line for n in range(4) if (line := _edge(outline, rough[n], rough[(n + 1) % 4]))]
    if len(lines) < 4 or not all(cross(lines[n - 1][1], lines[n][1]) > 0 for n in range(4)):
        return None
    # A card's corners are rounded, so they are taken to be where its edges would meet.
    corners = tuple(_meeting(lines[n - 1], lines[n]) / max(small.size) for n in range(4))
    found = Crop.whole(image.size)._replace(corners=corners)
    return found if found.is_sound and found.lengths[0] * found.lengths[1] > _LEAST_AREA else None


def _off_the_ground(image: Image.Image) -> Image.Image:
    """Returns a mask of whatever is unlike the picture's rim."""
    rim = Image.new("L", image.size, 255)
    rim.paste(0, (3, 3, image.width - 3, image.height - 3))
    ground = tuple(ImageStat.Stat(image, rim).median)
    apart = ImageChops.difference(image, Image.new(image.mode, image.size, ground))
    contrast = reduce(ImageChops.lighter, apart.split())
    at_most = list(accumulate(contrast.histogram(rim)))
    # Nearly all of the rim is ground, however it is grained.
    least = bisect_left(at_most, 0.98 * at_most[-1]) + _LEAST_CONTRAST
    return contrast.point(lambda level: 255 * (level > least)).filter(ImageFilter.MedianFilter(3))


def _outline(mask: Image.Image) -> list[complex]:
    """Returns the first and the last point that is set, in each row and in each column."""
    found, (width, height), pixels = [], mask.size, mask.tobytes()
    for y in range(height):
        if 255 in (row := pixels[y * width : (y + 1) * width]):
            found += [complex(x, y + 0.5) for x in (row.index(255) + 1, row.rindex(255))]
    for x in range(width):
        if 255 in (column := pixels[x::width]):
            found += [complex(x + 0.5, y) for y in (column.index(255) + 1, column.rindex(255))]
    return found


def _farthest(points: list[complex], way: complex) -> complex:
    return max(points, key=lambda point: (point / way).real)


def _edge(outline: list[complex], start: complex, end: complex) -> Line | None:
    """Fits a line to the outline between two rough corners, unless it is not straight there."""
    if (length := abs(end - start)) < _SIDE / 8:
        return None
    way = (end - start) / length
    placed = ((point - start) / way for point in outline)
    near = [p for p in placed if 0.15 < p.real / length < 0.85 and abs(p.imag) < length / 6]
    if len(near) < length / 3:
        return None
    slope, offset = linear_regression([p.real for p in near], [p.imag for p in near])
    if median(abs(p.imag - slope * p.real - offset) for p in near) > _MOST_STRAY:
        return None
    return start + offset * 1j * way, complex(1, slope) * way


def _meeting(one: Line, other: Line) -> complex:
    return one[0] + one[1] * cross(other[0] - one[0], other[1]) / cross(one[1], other[1])
