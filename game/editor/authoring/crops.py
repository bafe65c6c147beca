"""The part of a photograph that is kept: four free corners, and its quarter turns.

A point is a complex number, with y downward. The photograph's longer side is 1.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from PIL import Image

_LEAST_SIDE = 0.03
"""The least length of an edge, as a share of the photograph's shorter side."""
_SHARPEST = math.sin(math.radians(20))
_HALVINGS = 14


def cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag


class Crop(NamedTuple):
    size: complex
    """The width and the height of the photograph, once it is turned."""
    corners: tuple[complex, ...]
    """Clockwise from the top left."""
    quarters: int = 0

    @classmethod
    def whole(cls, pixels: tuple[float, float]) -> Crop:
        size = complex(*pixels) / max(pixels)
        return cls(size, (0j, complex(size.real), size, size.imag * 1j))

    def uncropped(self) -> Crop:
        return Crop.whole((self.size.real, self.size.imag))._replace(quarters=self.quarters)

    @property
    def edges(self) -> list[complex]:
        """Each edge as the step from its corner to the next."""
        return [self.corners[(n + 1) % 4] - self.corners[n] for n in range(4)]

    @property
    def middle(self) -> complex:
        return sum(self.corners) / 4

    @property
    def tilt(self) -> float:
        """The degrees by which it leans clockwise."""
        return math.degrees(cmath.phase(sum(e / 1j**n for n, e in enumerate(self.edges))))

    @property
    def lengths(self) -> tuple[float, float]:
        """Its width and its height, once its perspective is corrected."""
        top, right, bottom, left = map(abs, self.edges)
        return (top + bottom) / 2, (left + right) / 2

    @property
    def is_sound(self) -> bool:
        """Whether it lies on the photograph, and is neither tiny nor folded over."""
        edges, least = self.edges, _LEAST_SIDE * min(self.size.real, self.size.imag)
        bends = ((edges[n - 1], edges[n]) for n in range(4))
        return all(abs(self._inside(c) - c) < 1e-9 for c in self.corners) and all(
            abs(a) >= least and cross(a, b) > _SHARPEST * abs(a) * abs(b) for a, b in bends
        )

    def holds(self, point: complex) -> bool:
        return all(cross(e, point - c) >= 0 for e, c in zip(self.edges, self.corners, strict=True))

    def _inside(self, point: complex) -> complex:
        x, y = min(point.real, self.size.real), min(point.imag, self.size.imag)
        return complex(max(0, x), max(0, y))

    def _furthest(self, corners_at: Callable[[float], Iterable[complex]]) -> Crop:
        """Makes a change, which runs from 0 to 1, as far as it leaves the crop sound."""
        best, done, step = self, 0.0, 1.0
        for _ in range(_HALVINGS):
            tried = self._replace(corners=tuple(corners_at(done + step)))
            if done < 1 and tried.is_sound:
                best, done = tried, done + step
            step /= 2
        return best

    def with_corner_moved(self, index: int, by: complex) -> Crop:
        steps = [by * (n == index) for n in range(4)]
        return self._shifted(steps)

    def with_edge_moved(self, index: int, by: complex) -> Crop:
        """Slides an edge along the two beside it, so that the perspective is kept."""
        edges, steps = self.edges, [0j] * 4
        for corner, rail in ((index, edges[index - 1]), ((index + 1) % 4, edges[(index + 1) % 4])):
            steps[corner] = rail * cross(edges[index], by) / cross(edges[index], rail)
        return self._shifted(steps)

    def _shifted(self, steps: list[complex]) -> Crop:
        pairs = list(zip(self.corners, steps, strict=True))
        return self._furthest(lambda share: (self._inside(c + step * share) for c, step in pairs))

    def moved(self, by: complex) -> Crop:
        for corner in self.corners:
            by = self._inside(corner + by) - corner
        return self._replace(corners=tuple(corner + by for corner in self.corners))

    def tilted(self, degrees: float) -> Crop:
        """Leans it by this much in all, and shrinks it as far as it must to stay in the picture."""
        middle, turn = self.middle, cmath.rect(1, math.radians(degrees - self.tilt))
        arms = [(corner - middle) * turn for corner in self.corners]

        def fitting() -> Iterator[float]:
            for arm in arms:
                kept = self._inside(middle + arm) - middle
                pairs = ((kept.real, arm.real), (kept.imag, arm.imag))
                yield from (part / whole for part, whole in pairs if abs(whole) > 1e-9)

        tried = self._replace(corners=tuple(middle + arm * min(fitting()) for arm in arms))
        return tried if tried.is_sound else self

    def turned(self, quarters: int) -> Crop:
        """Turns the photograph clockwise, and the corners with it."""
        crop = self
        for _ in range(quarters % 4):
            size, (*rest, last) = crop.size, crop.corners
            corners = tuple(corner * 1j + size.imag for corner in (last, *rest))
            crop = Crop(complex(size.imag, size.real), corners, (crop.quarters + 1) % 4)
        return crop

    def cut_from(self, image: Image.Image, resample: Image.Resampling) -> Image.Image:
        """Returns the part of the unturned photograph, made square on, at the scale that it has."""
        back, scale = self.turned(-self.quarters), max(image.size)
        a, b, c, d = (back.corners[(n - self.quarters) % 4] * scale for n in range(4))
        width, height = (max(1, round(length * scale)) for length in self.lengths)
        # This is the projection that takes the unit square to the four corners.
        skew, area = a - b + c - d, cross(b - c, d - c)
        g, h = cross(skew, d - c) / area, cross(b - c, skew) / area
        across, down = (b - a + g * b) / width, (d - a + h * d) / height
        terms = (across.real, down.real, a.real, across.imag, down.imag, a.imag)
        return image.transform(
            (width, height), Image.Transform.PERSPECTIVE, (*terms, g / width, h / height), resample
        )
