"""A key to the edges and badges that are on the planet now, where the felt has room for one."""

from __future__ import annotations

from itertools import product

from pygame import FRect

from game.ui.art import edges
from game.ui.art import pieces as figures
from game.ui.art.nodes import NodeFace
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import MUTED, NIGHT
from game.ui.kit.text import SMALL, measure
from game.ui.layout import legend
from game.ui.layout.scene import Scene

ID = "key"
_LINE, _ICON, _PAD = 20, 16, 6
"""The key's sizes are in layout units."""
_COLUMNS = (320, 176)
"""The widths that the key can have in a corner."""
_CORNER = "Card's top left"
_Entry = tuple[Look, str]
_Placed = tuple[Look, str, tuple[float, ...]]


def _entries(scene: Scene, laid: list[Item]) -> list[_Entry]:
    """Returns each kind of edge and then each badge, with its name."""
    signs = (*scene.planet.signs, *legend.SIGNS["On the planet"])
    names = {sign.looks[0]: sign.name for sign in signs}
    barriers, symbols, badges, corners = (dict[str, Look]() for _ in range(4))
    for shown in (item.look for item in laid if item.look):
        first = shown.args[0] if shown.args else ""
        if shown.paint is edges.barrier:
            sample = look(legend.paint_barrier, str(first))
            barriers[names[sample]] = sample
        elif shown.paint is edges.tab and isinstance(first, tuple):
            symbols |= {
                legend.EDGE_SYMBOLS.get(each.name, each.name): look(edges.tab, (each,), 0)
                for each in first
            }
        elif shown.paint is figures.badge and (name := names.get(look(figures.icon, str(first)))):
            badges[name] = shown
        elif isinstance(first, NodeFace) and first.trim and first.trim.paint is edges.top_mark:
            corners[_CORNER] = look(legend.paint_corner)
    ordered = [(badges[name], name) for name in names.values() if name in badges]
    on_edges = [(kind[name], name) for kind in (barriers, symbols) for name in sorted(kind)]
    return on_edges + ordered + [(shown, name) for name, shown in corners.items()]


def _set(entries: list[_Entry], width: float, scale: float) -> list[tuple[_Placed, ...]]:
    """Sets the entries in lines of a width. Returns the first line, the first two, and so on."""
    found, ends, last = list[_Placed](), dict[float, int](), FRect(_PAD, 0, 0, _LINE)
    for shown, name in entries:
        last = last.move_to(x=last.right, w=_ICON + 3 + measure(name, SMALL, scale) + _PAD + 2)
        if last.right > width:
            last.topleft = _PAD, last.bottom
        found.append((shown, name, tuple(last)))
        ends[last.y] = len(found)
    return [tuple(found[:end]) for end in ends.values()]


def _paint(c: Canvas, placed: tuple[_Placed, ...]) -> None:
    c.box(c.all, (*NIGHT, 220), radius=5)
    for shown, name, (x, y, w, h) in placed:
        c.draw(shown, centred(x + _ICON / 2, y + h / 2, _ICON))
        c.text(name, FRect(x + _ICON + 3, y, w - _ICON - 3, h), SMALL, MUTED, middle=True)


def items(
    scene: Scene, laid: list[Item], view: FRect, zoom: float, covered: list[FRect]
) -> list[Item]:
    """Lays the key along the top or the bottom of the view, or down a side, if that is free."""
    entries = _entries(scene, laid) if scene.state.turn.number else []
    solid = (item for item in laid if item.look and item.look.paint is not edges.vacancy)
    taken = covered + [item.box.inflate(8 / zoom, 10 / zoom) for item in solid]
    widths = (view.w * zoom, *(width for width in _COLUMNS if width < view.w * zoom))
    forms = [form for width in widths for form in _set(entries, width, scene.scale)]
    for placed in sorted(forms, key=len, reverse=True):
        whole = FRect().unionall([FRect(*box) for *_, box in placed])
        box = centred(*view.center, whole.w / zoom, whole.h / zoom)
        for x, y in product((box.x, view.x, view.right - box.w), (view.y, view.bottom - box.h)):
            if (place := box.move_to(topleft=(x, y))).collidelist(taken) < 0:
                return [Item(ID, look(_paint, placed), place, Layer.LYING)]
    return []
