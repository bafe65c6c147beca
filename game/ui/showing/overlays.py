"""Overlays on the felt, one at a time."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from game.framework import pieces
from game.framework.words import At, listing
from game.ui.art import nodes
from game.ui.art.pieces import bold
from game.ui.kit import text
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import BAR, GOLD, INK, LINE, NIGHT, Colour, css
from game.ui.kit.text import SMALL, SMALL_BOLD
from game.ui.kit.widgets import Tone, button
from game.ui.table.overlay import Link, Overlay, OverlayMarks, Tag
from game.ui.table.plugin import Plugin
from game.ui.table.regions import Regions
from game.ui.table.scene import Scene
from game.ui.table.screen import TableScreen

_LEGEND = 22
_TAGS = (0.9, 0.19)
"""The room for a node's tags, in spaces."""
_LINK_MARGIN = 0.1


class Overlays(Plugin):
    def __init__(self, table: TableScreen) -> None:
        self.table = table
        self.shown: Overlay | None = None
        self._pointed: int | None = None
        """The node last pointed at, from which distance is counted."""

    @property
    def overlays(self) -> tuple[Overlay, ...]:
        return self.table.interaction.planet.overlays

    def show(self, name: str) -> None:
        """Shows the overlay of that name, or none if there is no such overlay."""
        self.shown = next((overlay for overlay in self.overlays if overlay.name == name), None)
        self.table.refresh()

    def cycle(self) -> None:
        names = ["", *(overlay.name for overlay in self.overlays), ""]
        self.show(names[names.index(self.shown.name if self.shown else "") + 1])

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        return {"o": self.cycle}

    def tick(self, seconds: float) -> bool:
        table = self.table
        item = table.pointed() or table.stage.items.get(table.interaction.selected)
        piece = (item.parent or item.id) if item else ""
        if pieces.kind(piece) == "node" and int(pieces.key(piece)) != self._pointed:
            self._pointed = int(pieces.key(piece))
            if self.shown:
                table.refresh()
        return False

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        state, added = scene.state, [self._button(scene.regions)]
        if self.shown and state.nodes and state.explorers:
            pointed = (node for node in state.nodes if node.id == self._pointed)
            origin = next(pointed, state.node_of(state.turn.seat))
            added += _on_felt(scene, self.shown.make(state, origin.at))
            added.append(_legend_item(scene, self.shown))
        return laid + added

    def _button(self, regions: Regions) -> Item:
        names = listing([overlay.name.lower() for overlay in self.overlays])
        tip = Detail("Overlays", f"Shows {names} in turn.\nKey: O")
        box = FRect(regions.felt.right - 34, regions.felt.y + 99, 28, 28)
        tone: Tone = "chosen" if self.shown else "plain"
        return button("view:overlay", "", box, self.cycle, tone, "layers", tip)


def _on_felt(scene: Scene, marks: OverlayMarks) -> list[Item]:
    state, side = scene.state, scene.planet.node_side
    found, dim = [], look(_dim)
    for n in state.nodes:
        if n.at not in marks.tags:
            box = centred(*n.at, side)
            found.append(Item(f"dim:{n.id}", dim, box, Layer.NODE, slides=True, parent=n.piece))
    found += map(_link_item, marks.links)
    # Lines meet in the middle of a node. Without them, tags keep clear of its name.
    drop = 0 if marks.links else side * 0.5
    for (x, y), tags in marks.tags.items():
        node = state.node_at((x, y))
        box, parent = centred(x, y + drop, *_TAGS), node.piece if node else ""
        shown = look(_tags, tags)
        found.append(Item(f"tags:{x},{y}", shown, box, Layer.PAWN, parent=parent, min_width=100))
    return found


def _dim(c: Canvas) -> None:
    c.box(c.all, (*NIGHT, 170), radius=c.w * nodes.RADIUS)


def _link_item(link: Link) -> Item:
    (x, y), (to_x, to_y) = link.start, link.end
    way = (to_x - x, to_y - y)
    size = (abs(way[0]) + _LINK_MARGIN, abs(way[1]) + _LINK_MARGIN)
    box = centred((x + to_x) / 2, (y + to_y) / 2, *size)
    shown = look(_link, way, link.colour, link.dashed)
    return Item(f"link:{x},{y}:{to_x},{to_y}", shown, box, Layer.NODE)


def _link(c: Canvas, way: At, colour: Colour, dashed: bool) -> None:
    w, h = (100 * (abs(part) + _LINK_MARGIN) for part in way)
    dx, dy = 50 * way[0], 50 * way[1]
    line = f'<path fill="none" d="M{w / 2 - dx} {h / 2 - dy}L{w / 2 + dx} {h / 2 + dy}"'
    dashes = 'stroke-dasharray="6 4"' if dashed else ""
    c.markup(
        f'{line} stroke="{css(NIGHT)}" stroke-width="7"/>'
        f'{line} stroke="{css(colour)}" stroke-width="4" {dashes}/>',
        (w, h),
    )


def _tags(c: Canvas, tags: tuple[Tag, ...]) -> None:
    # Four explorers can reach one node, and then their tags close up.
    if tags[2:]:
        tags = tuple(tag._replace(picture="") for tag in tags)
    tall = min(c.h, c.w / max(1, len(tags)) / 1.5)
    style, middle = bold(tall * 0.6), c.h / 2
    widths = [
        text.measure(tag.words, style, c.scale) + tall * (1.2 if tag.picture else 0.5)
        for tag in tags
    ]
    x = (c.w - sum(widths)) / 2
    for tag, width in zip(tags, widths, strict=True):
        pill = FRect(x, middle - tall / 2, width, tall)
        c.box(pill, tag.background, tag.colour, tall / 2, 1.5)
        if tag.picture:
            c.art(tag.picture, (x + tall * 0.55, middle), tall * 0.7)
        indent = tall * 0.65 * bool(tag.picture)
        area = (x + indent, -8, width - indent, c.h + 16)
        c.first_fit([(tag.words, style)], area, tag.colour, "centre", True)
        x += width


def _legend_item(scene: Scene, overlay: Overlay) -> Item:
    felt, scale = scene.regions.felt, scene.scale
    wanted = text.measure(overlay.name, SMALL_BOLD, scale)
    wanted += text.measure(overlay.legend, SMALL, scale)
    box = FRect(felt.x + 6, felt.y + 2, min(wanted + 34, felt.w - 46), _LEGEND)
    about = Detail(overlay.name, overlay.legend, rule=overlay.rule)
    return Item("legend", look(_legend, overlay.name, overlay.legend), box, detail=about)


def _legend(c: Canvas, name: str, words: str) -> None:
    c.box(c.all, BAR, LINE)
    indent = text.measure(name, SMALL_BOLD, c.scale) + 20
    c.name(name, (10, 0, indent, c.h), SMALL_BOLD, GOLD)
    c.first_fit([(words, SMALL)], (indent, 0, c.w - indent - 8, c.h), INK, middle=True)
