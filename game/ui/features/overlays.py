"""Overlays on the felt, one at a time."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.framework import pieces
from game.framework.words import At, listing
from game.ui.art import nodes
from game.ui.art.standees import Suit
from game.ui.art.zones import Zones
from game.ui.kit import commands, text
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.commands import Handlers
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import BAR, NIGHT, Colour, css
from game.ui.kit.text import bold
from game.ui.kit.widgets import Tone, button
from game.ui.layout.components import prompt
from game.ui.layout.components.cargo import node_zones, words_on_cards
from game.ui.layout.overlay import Link, Overlay, OverlayMarks, Tag
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.table.api import Feature, Table

_TAGS = (0.86, 0.16)
"""The room for a node's tags, in spaces."""
_LEAST_TAG = 19
"""The least height of a tag, in layout units."""
_LINK_MARGIN = 0.1


class Overlays(Feature):
    def __init__(self, table: Table, name: str = "") -> None:
        self.table = table
        self.shown: Overlay | None = None
        self.show(name)
        self._pointed: int | None = None
        """The node last pointed at, from which distance is counted."""

    @property
    def overlays(self) -> tuple[Overlay, ...]:
        return self.table.planet.overlays

    def show(self, name: str) -> None:
        """Shows the overlay of that name, or none if there is no such overlay."""
        self.shown = next((overlay for overlay in self.overlays if overlay.name == name), None)
        self.table.refresh()

    def cycle(self) -> None:
        names = ["", *(overlay.name for overlay in self.overlays), ""]
        self.show(names[names.index(self.shown.name if self.shown else "") + 1])

    def commands(self) -> Handlers:
        return {commands.OVERLAY: self.cycle}

    def tick(self, seconds: float) -> bool:
        table = self.table
        item = table.pointed() or table.tree.get(table.selected)
        piece = (item.parent or item.id) if item else ""
        if pieces.kind(piece) == "node" and int(pieces.key(piece)) != self._pointed:
            self._pointed = int(pieces.key(piece))
            if self.shown:
                table.refresh()
        return False

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        state, added = scene.state, [self._button(scene.regions)]
        if self.shown and state.nodes and state.explorers:
            pointed = (node for node in state.laid if node.id == self._pointed)
            origin = next(pointed, state.node_of(state.turn.seat))
            added += _on_felt(scene, self.shown.make(state, origin.at), laid)
            legend = _legend_item(scene, self.shown)
            # The answers to a question come before it.
            if legend.box.collidelist([i.box for i in laid if i.touchable and not i.on_felt]) < 0:
                added.append(legend)
        return laid + added

    def _button(self, regions: Regions) -> Item:
        names = listing([overlay.name.lower() for overlay in self.overlays])
        tip = Detail("Overlays", f"Shows {names} in turn.", key=commands.OVERLAY.key)
        box = regions.view_button(3)
        tone: Tone = "chosen" if self.shown else "plain"
        return button("view:overlay", "", box, self.cycle, tone, "layers", tip)


def _below_name(zones: Zones) -> float:
    """Returns how far down a card the middle of a tag must be to clear its name."""
    return zones.picture.top + max(_TAGS[1], zones.share(_LEAST_TAG)) / 2 + 0.01


def _on_felt(scene: Scene, marks: OverlayMarks, laid: list[Item]) -> list[Item]:
    state, side = scene.state, scene.planet.node_side
    found, dim, cards = [], look(_dim), node_zones(laid)
    raised = side * (0.5 - max((_below_name(zones) for _, zones in cards), default=0.5))
    words = [box.inflate(0, _LINK_MARGIN / 4) for box in words_on_cards(laid)]
    notes = [item.box for item in laid if item.on_felt and pieces.kind(item.id) == "note"]
    for n in state.laid:
        if n.at not in marks.tags:
            box = centred(*n.at, side)
            found.append(Item(f"dim:{n.id}", dim, box, Layer.LINK, parent=n.piece))
    found += [_link_item(link, raised, words) for link in marks.links]
    for (x, y), tags in marks.tags.items():
        node = state.node_at((x, y))
        box, parent = centred(x, y - raised, *_TAGS), node.piece if node else ""
        if not node and box.collidelist(notes) >= 0:
            continue
        shown = look(_tags, tags, scene.suits)
        found.append(Item(f"tags:{x},{y}", shown, box, Layer.HANDLE, parent=parent, min_width=100))
    return found


def _dim(c: Canvas) -> None:
    c.box(c.all, (*NIGHT, 125), radius=c.w * nodes.RADIUS)


def _link_item(link: Link, raised: float, words: list[FRect]) -> Item:
    """Lays out a link, with a gap wherever it would cross these boxes of words."""
    (x, y), (to_x, to_y) = link.start, link.end
    way = (to_x - x, to_y - y)
    size = (abs(way[0]) + _LINK_MARGIN, abs(way[1]) + _LINK_MARGIN)
    box = centred((x + to_x) / 2, (y + to_y) / 2 - raised, *size)
    crossed = (each.clip(box).move(-box.x, -box.y) for each in words if each.colliderect(box))
    gaps = tuple(tuple(round(part / box.w, 3) for part in gap) for gap in crossed)
    shown = look(_link, way, link.colour, link.dashed, gaps)
    return Item(f"link:{x},{y}:{to_x},{to_y}", shown, box, Layer.LINK)


def _link(
    c: Canvas, way: At, colour: Colour, dashed: bool, gaps: tuple[tuple[float, ...], ...]
) -> None:
    """Paints a link. Its gaps are measured in shares of its width."""
    w, h = (100 * (abs(part) + _LINK_MARGIN) for part in way)
    dx, dy = 50 * way[0], 50 * way[1]
    line = f'<path fill="none" d="M{w / 2 - dx} {h / 2 - dy}L{w / 2 + dx} {h / 2 + dy}"'
    dashes = 'stroke-dasharray="6 4"' if dashed else ""
    c.markup(
        f'{line} stroke="{css(NIGHT)}" stroke-width="7"/>'
        f'{line} stroke="{css(colour)}" stroke-width="4" {dashes}/>',
        (w, h),
    )
    for gap in gaps:
        c.fill([part * c.w for part in gap], (0, 0, 0, 0))


def _tags(c: Canvas, tags: tuple[Tag, ...], suits: tuple[Suit, ...]) -> None:
    tall = min(c.h, c.w / max(1, len(tags)) / 1.5)
    style, middle = bold(tall * 0.6), c.h / 2
    widths = [
        text.measure(tag.words, style, c.scale) + tall * (1.2 if tag.picture else 0.4)
        for tag in tags
    ]
    x = (c.w - sum(widths)) / 2
    for tag, width in zip(tags, widths, strict=True):
        if tag.seat is not None:
            tag = tag._replace(colour=NIGHT, background=suits[tag.seat].colour)
        pill = FRect(x, middle - tall / 2, width, tall)
        c.box(pill, tag.background, tag.colour, tall / 2, 1.5)
        if tag.picture:
            c.art(tag.picture, (x + tall * 0.55, middle), tall * 0.66)
            pill = pill.move_to(x=x + tall * 0.75, w=width - tall * 0.75)
        c.first_fit([(tag.words, style)], pill.inflate(4, 6), tag.colour, "centre", True)
        x += width


def _legend_item(scene: Scene, overlay: Overlay) -> Item:
    row, zoom = scene.regions.answers, scene.regions.text_zoom
    plate = prompt.line(row, scene.scale, overlay.legend, overlay.name, fill=BAR, zoom=zoom)
    about = Detail(overlay.name, overlay.legend, rule=overlay.rule)
    return replace(plate, id="legend", detail=about)
