"""A table for an audience: only the boards that matter are out, enlarged, beside a large planet."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import combinations

from pygame import FRect

from game.controller.work import finish
from game.ui.kit.magnify import scaled
from game.ui.layout import columns
from game.ui.layout.components import dashboard
from game.ui.layout.components.wells import Wells
from game.ui.layout.pages import Rows
from game.ui.layout.regions import COLUMN, GAP, Column, Regions, stack
from game.ui.layout.scene import Scene

OPPORTUNITIES = "0"
"""The name of the first opportunity's board, which stands for all of them."""
CHOICES = "choices"
"""Stands for the answers that are dealt as cards, and take the whole right column."""
_LARGEST, _LARGEST_OF_TWO = 1.4, 1.1
_ROW_GAP = 8
_TRAY = (44.0,)
_ORDER = ("book", "timeline", "planet", "die", OPPORTUNITIES, "crew", "hand", "decks", "shared")
_ORDER_BELOW = ("dashboard", "tray", "turn")


def _rows(scene: Scene, zoom: float) -> Rows:
    large = replace(scene, scale=scene.scale * zoom)
    wells = Wells(large)
    rows = finish(columns.own_rows(large, wells, COLUMN))
    if scene.state.turn.number:
        rows |= columns.shared_rows(large, wells, COLUMN)
        rows |= columns.opportunity_rows(large, wells, COLUMN)
    return rows | {"tray": _TRAY}


def _of(rows: Rows, boards: Collection[str]) -> Rows:
    """Returns the rows of these boards, in the order in which they lie."""
    return {
        name: rows[name]
        for board in (*_ORDER, *_ORDER_BELOW)
        for name in (filter(str.isdigit, rows) if board == OPPORTUNITIES else [board])
        if board in boards and any(rows.get(name, ()))
    }


def _height(rows: Rows, forms: int | None = None) -> float:
    """Returns the height of the rows, in the fullest of their first forms."""
    return sum(max(heights[:forms]) + _ROW_GAP for heights in rows.values()) - _ROW_GAP


def columns_for(scenes: Sequence[Scene], boards: set[str], room: float) -> list[Column] | None:
    """Deals boards into the fewest columns, the right one first, that hold them in every scene.

    Returns None if two columns of this height are too few.
    """
    if "dashboard" in boards:
        boards = boards - {"tray"}
    rows = [_rows(scene, 1) for scene in scenes]

    def zoom(some: Collection[str]) -> float:
        tallest = max(1, *(_height(_of(each, some), 3) for each in rows))
        return math.floor(room / tallest * 20) / 20

    names = sorted(boards - {CHOICES})
    if CHOICES in boards:
        dealt = [Column((), 1), *[Column(tuple(names), 1)] * bool(names)]
        return dealt if zoom(names) >= 1 else None
    if zoom(names) >= 1:
        return [Column(tuple(names), min(_LARGEST, zoom(names)))] * bool(names)
    at_left = (some for n in range(1, len(names)) for some in combinations(names, n))
    ways = [(tuple(name for name in names if name not in left), left) for left in at_left]
    best = max(ways, key=lambda way: (min(map(zoom, way)), "dashboard" in way[1]), default=None)
    if best is None or min(map(zoom, best)) < 1:
        return None
    return [Column(some, min(_LARGEST_OF_TWO, zoom(some))) for some in best]


def with_columns(regions: Regions, top: float, dealt: Sequence[Column]) -> Regions:
    """Returns the regions below `top`, in which the planet has all that the columns leave."""
    inside = regions.area.inflate(-2 * GAP, -2 * GAP)
    inside = inside.move_to(y=top, h=inside.bottom - top)
    wide, narrow, *_ = [*(column.width for column in dealt), 0, 0]
    left, right = inside.move_to(w=narrow), inside.move_to(w=wide).move_to(right=inside.right)
    x, end = left.right + GAP * bool(narrow), right.x - GAP * bool(wide)
    foot = regions.foot.move_to(x=x, w=end - x)
    return regions._replace(
        left=left,
        right=right,
        foot=foot,
        felt=FRect(x, top, foot.w, foot.y - top),
        reading=FRect(x, top, foot.w, 0),
        spotlight=tuple(dealt),
    )


def boxes(scene: Scene, column: Column, area: FRect) -> dict[str, FRect]:
    """Returns the box of each of a column's boards, before that is magnified."""
    rows, area = _of(_rows(scene, column.zoom), column.boards), scaled(area, 1 / column.zoom)
    if not rows:
        return {}
    used = area.move_to(w=COLUMN, h=min(area.h, _height(rows))).move_to(centery=area.centery)
    return dict(zip(rows, stack(used, list(rows.values()), len(rows)), strict=True))


def board_of(item_id: str, board: str) -> str:
    """Returns the least that must be out to show an item of a board."""
    return "tray" if item_id == dashboard.TRAY else OPPORTUNITIES if board.isdigit() else board
