"""Large text has room for only a few boards at once, so they lie on pages in one wide column."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.item import Item, Layer
from game.ui.kit.magnify import magnified, scaled
from game.ui.kit.tree import lying_on
from game.ui.layout.regions import GAP, Regions, stack

PAGE = "boards"
"""The kind of the unseen item that a page's boards lie on."""
CHOICES_PAGE = f"{PAGE}:Choices"
"""The page of answers that are cards, or that are too many for the foot."""
SETTINGS = "Settings"
"""The title of an editor's page of settings."""
Rows = dict[str, tuple[float, ...]]
"""The heights that each row of a column can use, by its name, from the top down."""
Groups = Mapping[str, list[str]]
"""The names of the rows on each page, by its title."""
NEARBY = ("nearby", "nearby-first", "nearby-last")
"""The board of the nodes' rules, and the halves that take its place if one page is too small."""
_TABS, _BAR = 24, 38
_TRAY = 168
_ZOOM_STEP = 0.04
_OVERFLOW = {"crew": "Crew", "hand": "Cards"}
"""The boards that get a page of their own, with this title, when their usual one is full."""


class Page(NamedTuple):
    title: str
    zoom: float
    boxes: Mapping[str, FRect]
    """The box of each of its boards, before that is magnified by `zoom`."""


def tab_row(regions: Regions) -> FRect:
    return regions.left.move_to(h=_TABS * regions.text_zoom)


def page_area(regions: Regions) -> FRect:
    top, bar = tab_row(regions).bottom + GAP, _BAR * regions.text_zoom + GAP
    return regions.left.move_to(y=top, h=regions.left.bottom - bar - top)


def sheet(regions: Regions, title: str, zoom: float, laid: list[Item]) -> list[Item]:
    """Puts items on a page of their own, and magnifies them."""
    area = scaled(regions.left, 1 / zoom)
    return magnified(
        lying_on(Item(f"{PAGE}:{title}", None, area, Layer.PANEL, "space"), laid), zoom
    )


def bar_row(regions: Regions) -> FRect:
    """Returns the row that is always out, before it is magnified."""
    column = scaled(regions.left, 1 / regions.text_zoom)
    return column.move_to(h=_BAR).move_to(bottom=column.bottom)


def bar(regions: Regions) -> Page:
    """Returns the row that is always out, with the cubes and the end of the turn."""
    row = bar_row(regions)
    turn = row.move_to(w=row.w - _TRAY - 4).move_to(right=row.right)
    return Page("", regions.text_zoom, {"tray": row.move_to(w=_TRAY), "turn": turn})


def _in_play(usual: Rows, fits: Callable[[str], bool]) -> Groups:
    whole, first, last = NEARBY
    is_split = whole in usual and any(usual[last]) and not fits(whole)
    return {
        "Goal": ["book", "timeline", "crew"],
        "Dashboard": ["dashboard", "hand"],
        "Shared": ["shared"],
        "Opportunities": [name for name in usual if name.isdigit()],
        "Die": ["planet", "decks", "die"],
        **({"Nodes": [first], "More": [last]} if is_split else {"Nodes": [whole]}),
    }


def pages(
    regions: Regions, rows_at: Callable[[float, float], Rows], groups: Groups | None = None
) -> list[Page]:
    """Deals the boards onto pages. `rows_at` gives their heights at a width and a zoom."""
    area, largest = page_area(regions), regions.text_zoom
    usual = rows_at(area.w / largest, largest)

    def height(rows: Rows, names: list[str]) -> float:
        return sum(max(rows[name][:3]) + GAP for name in names) - GAP

    def fit(*names: str) -> bool:
        return height(usual, list(names)) <= area.h / largest

    def page(title: str, names: list[str]) -> Page:
        zoom, rows = largest, usual
        # A board is magnified less, rather than leave out a rule.
        while zoom > 1 and height(rows, names) > area.h / zoom:
            zoom = max(1, round(zoom - _ZOOM_STEP, 2))
            rows = rows_at(area.w / zoom, zoom)
        boxes = stack(scaled(area, 1 / zoom), [rows[name] for name in names], len(names))
        return Page(title, zoom, dict(zip(names, boxes, strict=True)))

    found = []
    for title, group in (groups or _in_play(usual, fit)).items():
        names = [name for name in group if name in usual]
        if names[1:] and names[-1] in _OVERFLOW and not fit(*names):
            found += [page(title, names[:-1]), page(_OVERFLOW[names[-1]], names[-1:])]
        elif names:
            found.append(page(title, names))
    return found
