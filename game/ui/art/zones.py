"""The fixed places on a node card, so that nothing on it lies on anything else or on a word.

From the top: the name, a row of marks, resources left and tokens right of the hub, the figures,
and the rule. Sizes are shares of the card's width.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pygame import FRect

from game.ui.kit import text
from game.ui.kit.canvas import Point
from game.ui.kit.item import centred
from game.ui.kit.text import SMALL, Style

FRAME = 0.03
NARROWEST = 68
"""A node that is drawn narrower than this, in layout units, is a scaled copy of one this wide."""
_LEAST_PICTURE = 48
_LEAST_OVER_RULE = 58
_ROOMY = 140
_WELL = 24
_PADDING = 3
"""These five are in layout units."""

Corners = tuple[float, float, float, float]
"""How much of each corner another card covers, clockwise from the top left."""


@dataclass(frozen=True)
class Zones:
    """A card's zones. Their boxes are shared between layouts, so they must not be changed."""

    width: int = 160
    """The width in layout units that the zones were measured for."""
    head: float = 0
    foot: float = 0
    """The heights of the name and of the rule. A rule that cannot be whole has no height."""
    covered: Corners = (0, 0, 0, 0)
    has_well: bool = False
    is_well_beside_rule: bool = False
    """A well lies beside the figures if the rule does not show, or needs the whole width."""
    is_brief: bool = False
    """Whether the card is so small that only the last word of its name is written."""

    def share(self, units: float) -> float:
        return units / self.width

    @cached_property
    def picture(self) -> FRect:
        top, bottom = max(FRAME, self.head), 1 - max(FRAME, self.foot)
        return FRect(FRAME, top, 1 - 2 * FRAME, bottom - top)

    @cached_property
    def name(self) -> FRect:
        return _between(FRect(0, 0, 1, self.head), *self.covered[:2])

    @cached_property
    def rule(self) -> FRect:
        return self._beside_well(self._foot) if self.is_well_beside_rule else self._foot

    @cached_property
    def well(self) -> FRect:
        side = self._well_side
        if self.is_well_beside_rule:
            return centred(self._foot.x + 0.015 + side / 2, self._foot.centery, side)
        return FRect(self._floor.x + 0.015, self._floor.bottom - side, side, side)

    @cached_property
    def marks(self) -> FRect:
        picture = self.picture
        row = picture.move_to(
            y=picture.y + 0.01, h=max(self.share(15), min(0.13, picture.h * 0.19))
        )
        return _between(row, *(c * (c > row.y) for c in self.covered[:2]))

    @cached_property
    def figures(self) -> FRect:
        return self._floor if self.is_well_beside_rule else self._beside_well(self._floor)

    @cached_property
    def _floor(self) -> FRect:
        picture = self.picture
        tall = min(0.36, picture.h * 0.48, picture.bottom - self.marks.bottom - self.share(15))
        row = picture.move_to(h=tall).move_to(bottom=picture.bottom)
        return _between(row, *(c * (c > 1 - row.bottom) for c in self.covered[:1:-1]))

    @cached_property
    def resources(self) -> FRect:
        top = self.marks.bottom + 0.005
        return FRect(FRAME + 0.01, top, 0.51 if self.width < 110 else 0.41, self.figures.top - top)

    @cached_property
    def tokens(self) -> FRect:
        return self.resources.move_to(x=0.56, w=0.43 - FRAME)

    @cached_property
    def hub(self) -> Point:
        return 0.5, self.resources.centery

    @cached_property
    def _foot(self) -> FRect:
        return _between(FRect(0, 1 - self.foot, 1, self.foot), *self.covered[:1:-1])

    @cached_property
    def _well_side(self) -> float:
        usual = max(0.15, self.share(_WELL))
        return usual if self.is_well_beside_rule else min(usual, self._floor.h)

    def _beside_well(self, band: FRect) -> FRect:
        taken = (self._well_side + 0.02) * self.has_well
        return band.move_to(x=band.x + taken, w=band.w - taken)


def _between(row: FRect, left: float, right: float) -> FRect:
    left, right = max(FRAME, left), max(FRAME, right)
    return row.move_to(x=left, w=1 - left - right)


def rule_style(width: float) -> Style:
    return SMALL._replace(size=max(SMALL.size, round(width / 17)))


def _height(words: str, zone: FRect, style: Style, width: int, scale: float) -> float:
    """Returns the share of a card that some words need, or 1 if a word is wider than the zone."""
    block = text.wrap(words, style, scale, max(1, int(zone.w * width * scale) - 1))
    return (len(block.lines) * style.leading + _PADDING) / width if block.whole else 1


@lru_cache(maxsize=256)
def measured(
    name: str, rule: str, covered: Corners, has_well: bool, width: int, scale: float
) -> Zones:
    """Returns a card's zones. Its rule gets one only if the pieces still have room above it."""
    zones = Zones(max(NARROWEST, width), 0, 0, covered, has_well)
    if not name:
        return zones
    width = zones.width

    def head(trial: Zones) -> float:
        needed = _height(name, trial.name, SMALL, width, scale)
        return min(max(0.125, needed), zones.share(2 * SMALL.leading + _PADDING))

    for is_beside in dict.fromkeys((has_well, False)) if rule else ():
        whole = replace(zones, foot=0.19, is_well_beside_rule=is_beside)
        needed = _height(rule, whole.rule, rule_style(width), width, scale)
        with_well = (whole.well.h + zones.share(2 * _PADDING)) * is_beside
        whole = replace(whole, foot=max(whole.foot, with_well, needed))
        whole = replace(whole, head=head(whole))
        if whole.picture.h >= max(0.38, zones.share(_LEAST_OVER_RULE)):
            return whole
    plain = replace(zones, head=head(zones), foot=0.19 * (not rule and width >= _ROOMY))
    is_named = _height(name, plain.name, SMALL, width, scale) <= plain.head
    if is_named and plain.picture.h >= zones.share(_LEAST_PICTURE):
        return plain
    return replace(zones, head=zones.share(SMALL.leading + _PADDING), is_brief=True)
