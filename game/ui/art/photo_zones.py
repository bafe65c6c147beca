"""The places on a node whose face is a photograph, which has its own words printed on it."""

from __future__ import annotations

from functools import cached_property, lru_cache

from pygame import FRect

from game.ui.art.zones import EAST, FRAME, NARROWEST, NORTH, SOUTH, WEST, Zones
from game.ui.kit.canvas import Point

_HEAD, _FOOT = 0.2, 0.34
"""The shares of a printed card that are taken to hold its name and its rule."""
_REACH = 0.7
"""How far across and down its card a mounted photograph reaches."""
_GAP = 0.015
_MARK = 17
"""The least height of a mark on a photograph, in layout units."""


class Photographed(Zones):
    """The photograph fills the card. Only marks lie on it, between its name and its rule."""

    @cached_property
    def picture(self) -> FRect:
        _, east, _, west = (max(FRAME, strip) for strip in self._strips)
        return FRect(west, _HEAD, 1 - west - east, 1 - _HEAD - _FOOT)

    @cached_property
    def name(self) -> FRect:
        return FRect(0, 0, 1, _HEAD)

    @cached_property
    def rule(self) -> FRect:
        return FRect(0, 1 - _FOOT, 1, _FOOT)

    @cached_property
    def marks(self) -> FRect:
        tall = min(self.picture.h / 2, max(0.13, self.share(_MARK)))
        return self.picture.move_to(y=self.picture.bottom - tall - _GAP, h=tall)

    @cached_property
    def _middle(self) -> FRect:
        return self.picture.move_to(h=self.marks.top - _HEAD).inflate(-2 * _GAP, -2 * _GAP)


class Mounted(Zones):
    """The photograph draws back to the top left, so that nothing need lie on it.

    The well and the figures are on the ledge below it, and all else in the column beside it.
    """

    @cached_property
    def photograph(self) -> FRect:
        left, top = self.picture.topleft
        side = _REACH - max(left, top)
        return FRect(left, top, side, side)

    @cached_property
    def name(self) -> FRect:
        return self.photograph

    @cached_property
    def marks(self) -> FRect:
        """The whole column, which the marks share with the tokens and the piles."""
        north = self.tab(NORTH).bottom * bool(self.edges[NORTH].symbols)
        top = max(self.picture.top, self._corners[1], north + _GAP)
        bottom = self.tab(EAST).top if self.edges[EAST].symbols else _REACH
        left = self.photograph.right + _GAP / 2
        return FRect(left, top, self.picture.right + _GAP / 2 - left, bottom - top)

    @cached_property
    def spare(self) -> FRect:
        """The photograph's right margin, for what a crowded column cannot hold."""
        photograph = self.photograph
        return photograph.move_to(w=photograph.w / 4).move_to(right=photograph.right)

    @cached_property
    def hub(self) -> Point:
        return 0.5, _REACH + _GAP * 2

    def tab(self, side: int) -> FRect:
        box = super().tab(side) if side in (NORTH, SOUTH) else self._side_tab(side)
        return box.move_to(y=_REACH + _GAP) if side == WEST else box

    def _side_tab(self, side: int) -> FRect:
        box = FRect(0, 0, min(2, self.edges[side].symbols) * self._symbol, self._symbol)
        left = self._strips[WEST] if side == WEST else 1 - self._strips[EAST] - box.w
        return box.move_to(bottomleft=(left, _REACH))

    @cached_property
    def _floor(self) -> FRect:
        row = FRect(0, _REACH + _GAP, 1, self.picture.bottom - _REACH - _GAP)
        right, left = self._corners[2:]
        return self._in_picture(row, max(left, self._tab(WEST)), max(right, self._tab(SOUTH)))


@lru_cache(maxsize=256)
def measured(bare: Zones, has_well: bool, is_clear: bool, width: int) -> Zones:
    """Returns a photographed card's zones. It `is_clear` if it is upright, with no piece on it.

    They have no `foot`, so that a note gives the rule, which is too small to read on a photograph.
    """
    is_overlaid = has_well or any(bare.covered) or any(edge.symbols for edge in bare.edges)
    # On a small card, a row of marks would hide most of the illustration.
    kind = Photographed if is_clear and not (is_overlaid or Zones(width).is_small) else Mounted
    return kind(max(NARROWEST, width), covered=bare.covered, edges=bare.edges, has_well=has_well)
