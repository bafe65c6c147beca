"""The fixed places on a node card, so that nothing on it lies on anything else or on a word.

From the top: the name, a row of marks, resources left and tokens right of the hub, the figures,
and the rule. An edge's barrier and symbols lie inside the card. Sizes are shares of its width.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import text
from game.ui.kit.canvas import Point
from game.ui.kit.item import centred
from game.ui.kit.text import SMALL, Style

FRAME = 0.03
NARROWEST = 60
"""A node that is drawn narrower than this, in layout units, is a scaled copy of one this wide."""
_LEAST_OVER_RULE = 62
_ROOMY = 140
_WELL, _LEAST_WELL = 24, (18, 13)
"""The usual side of a well, and the least width and height that hold its number."""
_MARK = 19
_BARRIER, _STRIPE = 7, 5
_NARROW = 110
_RING = 4
_PADDING = 3
"""These are in layout units. `_RING` is the room for a ring round a card that covers a corner."""
_MOST_NAME_LINES = 3
NORTH, EAST, SOUTH, WEST = range(4)

Corners = tuple[float, ...]
"""How much of each corner another card covers, clockwise from the top left."""


class Edge(NamedTuple):
    is_barred: bool = False
    symbols: int = 0


class _CloseSet(Style):
    @property
    def leading(self) -> float:
        return self.size + 0.5


SMALL_NAME = _CloseSet(SMALL.family, SMALL.size)
"""The style of a small node's name, whose lines are close together to leave room for pieces."""


@dataclass(frozen=True)
class Zones:
    """A card's zones. Their boxes are shared between layouts, so they must not be changed."""

    width: int = 160
    """The width in layout units that the zones were measured for."""
    head: float = 0
    foot: float = 0
    """The heights of the name and of the rule. A rule that cannot be whole has no height."""
    covered: Corners = (0, 0, 0, 0)
    edges: tuple[Edge, ...] = (Edge(),) * 4
    """The edges as they face now, clockwise from the north."""
    has_well: bool = False
    is_well_beside_rule: bool = False
    """A well lies beside the figures if the rule does not show, or needs the whole width."""
    is_tab_under_name: bool = False
    """The north edge's symbols lie in the row of marks if the name needs the whole width."""

    def share(self, units: float) -> float:
        return units / self.width

    @property
    def is_small(self) -> bool:
        return self.width < _NARROW

    @cached_property
    def picture(self) -> FRect:
        north, east, south, west = self._strips
        top, bottom = max(FRAME, north + self.head), 1 - max(FRAME, south + self.foot)
        return _between(FRect(0, top, 1, bottom - top), max(FRAME, west), max(FRAME, east))

    @cached_property
    def name(self) -> FRect:
        left, right = self._corners[:2]
        row = FRect(0, self._strips[NORTH], 1, self.head)
        margin = self.share(0 if self.width < 68 else 1 if self.width < 90 else 4)
        tab = self._tab(NORTH) * (not self.is_tab_under_name)
        return _between(row, max(margin, left), max(margin, right, tab))

    @cached_property
    def rule(self) -> FRect:
        return self._beside_well(self._foot) if self.is_well_beside_rule else self._foot

    @cached_property
    def well(self) -> FRect:
        side = self._well_side
        if self.is_well_beside_rule:
            return centred(self._foot.x + 0.015 + side / 2, self._foot.centery, side)
        floor, (w, h) = self._floor, (max(side, self.share(n)) for n in _LEAST_WELL)
        x = floor.right - 0.015 - w if self._is_well_at_right else floor.x + 0.015
        return FRect(x, floor.bottom - side, w, h)

    @cached_property
    def marks(self) -> FRect:
        picture = self.picture
        tall = max(min(self.share(_MARK), picture.h * 0.3), min(0.13, picture.h * 0.19))
        row = picture.move_to(y=picture.y + 0.01, h=tall)
        left, right = (c * (c > row.y) for c in self._corners[:2])
        return self._in_picture(row, left, max(right, self._tab(NORTH) * self.is_tab_under_name))

    @cached_property
    def figures(self) -> FRect:
        return self._floor if self.is_well_beside_rule else self._beside_well(self._floor)

    @cached_property
    def below_marks(self) -> FRect:
        """The figures' zone when they have the room of the resources and the tokens too."""
        low, top = self.figures, self.marks.bottom + 0.005
        left = max(low.left, self._tab(WEST))
        right = min(low.right, 1 - self._tab(EAST))
        return FRect(left, top, right - left, low.bottom - top)

    @cached_property
    def resources(self) -> FRect:
        row = self._middle
        return row.move_to(w=row.w * (0.62 if self.is_small else 0.45))

    @cached_property
    def tokens(self) -> FRect:
        row = self._middle
        return row.move_to(w=row.w * (0.36 if self.is_small else 0.43)).move_to(right=row.right)

    @cached_property
    def hub(self) -> Point:
        return 0.5, self._middle.centery

    def strip(self, side: int) -> FRect:
        """Returns the place of an edge's barrier, or else of the stripe that its symbols have."""
        thick = self._strips[side]
        if side in (NORTH, SOUTH):
            return FRect(0.06, (1 - thick) * (side == SOUTH), 0.88, thick)
        return self.picture.move_to(x=(1 - thick) * (side == EAST), w=thick)

    def tab(self, side: int) -> FRect:
        """Returns the place of an edge's symbols, which reaches in from its strip."""
        box = FRect(0, 0, min(2, self.edges[side].symbols) * self._symbol, self._symbol)
        strip, right = self.strip(side), min(0.94, self.picture.right)
        if side == NORTH:
            return box.move_to(topright=(right, strip.bottom + self.head * self.is_tab_under_name))
        if side == SOUTH:
            return box.move_to(bottomright=(right, strip.top))
        x = strip.right if side == WEST else strip.left - box.w
        return box.move_to(x=x, y=max(self._middle.top, self._middle.centery - box.h / 2))

    @cached_property
    def _symbol(self) -> float:
        return max(0.13, min(0.19, self.share(17)))

    def _tab(self, side: int) -> float:
        """Returns how far an edge's symbols reach across the card, from its left or its right."""
        count = min(2, self.edges[side].symbols)
        start = self._strips[side] if side in (EAST, WEST) else max(0.06, self._strips[EAST])
        return start + count * self._symbol if count else 0

    @cached_property
    def _strips(self) -> tuple[float, ...]:
        barrier, stripe = max(0.06, self.share(_BARRIER)), max(FRAME, self.share(_STRIPE))
        return tuple(barrier if e.is_barred else stripe * bool(e.symbols) for e in self.edges)

    @cached_property
    def _corners(self) -> Corners:
        return tuple(c and c + self.share(_RING) for c in self.covered)

    @cached_property
    def _middle(self) -> FRect:
        top = self.marks.bottom + 0.005
        row = FRect(0, top, 1, self._floor.top - top)
        return self._in_picture(row, self._tab(WEST), self._tab(EAST)).inflate(-0.02, 0)

    @cached_property
    def _floor(self) -> FRect:
        picture = self.picture
        below = picture.bottom - self.marks.bottom
        tall = min(0.36, picture.h * 0.48, max(below / 2, below - self.share(18)))
        row = picture.move_to(h=tall).move_to(bottom=picture.bottom)
        left, right = (c * (c > 1 - row.bottom) for c in self._corners[:1:-1])
        return self._in_picture(row, left, max(right, self._tab(SOUTH) * (not self.foot)))

    @cached_property
    def _foot(self) -> FRect:
        row = FRect(0, 1 - self._strips[SOUTH] - self.foot, 1, self.foot)
        left, right = self._corners[:1:-1]
        return _between(row, max(FRAME, left), max(FRAME, right, self._tab(SOUTH)))

    @cached_property
    def _well_side(self) -> float:
        usual = max(0.15, self.share(_WELL))
        return usual if self.is_well_beside_rule else min(usual, self._floor.h)

    @cached_property
    def _is_well_at_right(self) -> bool:
        """A well among the figures keeps away from a covered corner, whose lines run inward."""
        right, left = self.covered[2:]
        return left > right and not self.is_well_beside_rule

    def _beside_well(self, band: FRect) -> FRect:
        gap = 0.035 if self.is_well_beside_rule else 0.02
        taken = (max(self._well_side, self.share(_LEAST_WELL[0])) + gap) * self.has_well
        return band.move_to(x=band.x + taken * (not self._is_well_at_right), w=band.w - taken)

    def _in_picture(self, row: FRect, left: float, right: float) -> FRect:
        return _between(row, max(left, self.picture.left), max(right, 1 - self.picture.right))


def _between(row: FRect, left: float, right: float) -> FRect:
    return row.move_to(x=left, w=1 - left - right)


def rule_style(width: float) -> Style:
    return SMALL._replace(size=max(SMALL.size, round(width / 17)))


def _height(words: str, zone: FRect, style: Style, width: int, scale: float) -> float:
    """Returns the share of a card that some words need, or 1 if a word is wider than the zone."""
    block = text.wrap(words, style, scale, max(1, int(zone.w * width * scale) - 1))
    return (len(block.lines) * style.leading + _PADDING) / width if block.whole else 1


@lru_cache(maxsize=256)
def measured(bare: Zones, name: str, rule: str, has_well: bool, width: int, scale: float) -> Zones:
    """Returns a card's zones. Its rule gets one only if the pieces still have room above it."""
    zones = replace(bare, width=max(NARROWEST, width), has_well=has_well)
    if not name:
        return zones
    width = zones.width
    style = SMALL if width >= _ROOMY else SMALL_NAME
    most = zones.share(_MOST_NAME_LINES * style.leading + _PADDING)
    if _height(name, zones.name, style, width, scale) > most - zones.share(style.leading / 2):
        zones = replace(zones, is_tab_under_name=True)
    needed = _height(name, zones.name, style, width, scale)
    least = max(0.125, zones.share(18), zones.tab(NORTH).h * bool(zones.edges[NORTH].symbols))
    zones = replace(zones, head=max(least, min(needed, most)))
    for is_beside in dict.fromkeys((has_well, False)) if rule else ():
        whole = replace(zones, foot=0.19, is_well_beside_rule=is_beside)
        needed = _height(rule, whole.rule, rule_style(width), width, scale)
        with_well = (whole.well.h + zones.share(2 * _PADDING)) * is_beside
        whole = replace(whole, foot=max(whole.foot, with_well, needed))
        if whole.picture.h >= max(0.38, zones.share(_LEAST_OVER_RULE)):
            return whole
    return replace(zones, foot=0.19 * (not rule and width >= _ROOMY))
