"""What a room sees of a tour: its chapters, the step's subjects, and one large caption."""

from __future__ import annotations

import math
from dataclasses import replace
from itertools import pairwise

from pygame import FRect

from game.lessons.script import PLANET
from game.ui.features.tour import exhibits
from game.ui.features.tour.guide import Guide
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer
from game.ui.kit.palette import BAR, GOLD, GREEN, INK, LINE, MUTED, NIGHT, RAISED
from game.ui.kit.text import BODY, PROSE, bold, display, measure
from game.ui.kit.tree import Tree
from game.ui.layout import captions, summary
from game.ui.layout.regions import VIEW_BUTTONS, Regions
from game.ui.layout.scene import Scene
from game.ui.table.api import Emphasis, Feature

_MARGIN, _BAR, _CAPTION = 8, 36, 144
_BESIDE = 0.42
"""The share of the width that boards and props take, beside the planet."""
_COLUMN = (330, 2000)
"""The boards are first laid out in columns of this size, where each has its fullest form."""
_ZOOM_BESIDE, _ZOOM_ALONE = 1.9, 3.2
_ROWS = 1.3
_SIZES = range(30, 17, -1)
_AIDS = ("key", "note", "thread", "mat", "reach", "spotlight", "outlook", "next-trigger")
"""The kinds of item that help someone to play at this table, and that no box has."""
_OURS = "The pictures are ours. For any number or card not given here, see your box."


def _paint_chapter(c: Canvas, name: str, done: float, is_open: bool) -> None:
    c.box(c.all, RAISED if is_open else BAR, GOLD if is_open else LINE, 8, 1 + is_open)
    c.name(name, c.all.inflate(-6, -8).move(0, -2), bold(16), GOLD if is_open else MUTED, "centre")
    if done:
        c.fill((8, c.h - 7, (c.w - 16) * done, 3), GREEN)


def _paint_caption(c: Canvas, title: str, status: str, words: str) -> None:
    c.box(c.all, NIGHT, LINE, 12)
    top = FRect(20, 6, c.w - 40, 24)
    c.name(title, top.move_to(w=top.w * 0.3), display(18), GOLD)
    c.text(status, top, bold(14), INK, "right", middle=True)
    c.text(_OURS, top.move_to(x=top.x + top.w * 0.3, w=top.w * 0.5), BODY, MUTED, middle=True)
    area = top.move_to(y=top.bottom, h=c.h - top.bottom).inflate(0, -14)
    c.first_fit([(words, PROSE._replace(size=size)) for size in _SIZES], area, INK, middle=True)


class TourSlide(Feature):
    """Lays out a tour with no controls, as a film needs. It comes after every other feature."""

    def __init__(self, guide: Guide) -> None:
        self.guide, self.walk = guide, guide.walk

    @property
    def shows_summary(self) -> bool:
        return self.walk.finished and bool(self.walk.lesson.topics)

    def emphasis(self) -> Emphasis:
        """Keeps the props, or the summary, in a cropped picture."""
        topics, props = self.walk.lesson.topics, self.walk.step.props
        kind, count = ("topic", len(topics)) if self.shows_summary else ("prop", len(props))
        return Emphasis(subjects=[f"{kind}:{n}" for n in range(count)])

    def _places(self, area: FRect) -> tuple[FRect, FRect, FRect]:
        """Returns the places of the planet, of the other exhibits and of the caption."""
        step, inside = self.walk.step, area.inflate(-2 * _MARGIN, -2 * _MARGIN)
        caption = inside.move_to(h=_CAPTION).move_to(bottom=inside.bottom)
        stage = inside.move_to(y=inside.y + _BAR, h=inside.h - _BAR - _CAPTION).inflate(-16, -24)
        stage.h -= captions.HEIGHT * bool(step.refused)
        if PLANET not in step.show or not (step.show[1:] or step.props):
            return stage, stage, caption
        beside = stage.move_to(w=stage.w * _BESIDE).move_to(right=stage.right)
        return stage.move_to(w=stage.w - beside.w - 16), beside, caption

    def regions(self, regions: Regions) -> Regions:
        area = regions.area
        if self.shows_summary:
            return Regions.of(area)._replace(reading=FRect())
        felt, _, caption = self._places(area)
        left = FRect((0, 0), _COLUMN)
        right, tools = left.move_to(right=area.right), Regions.of(area).tools
        regions = Regions(area, left, felt, right, caption, tools, felt.move_to(h=0), _ROWS)
        if not self.walk.step.refused:
            return regions
        # A refusal shows in the foot, so that lies above the caption. It has no view buttons.
        foot = caption.move_to(w=caption.w + VIEW_BUTTONS, h=captions.HEIGHT)
        return regions._replace(foot=foot.move_to(bottom=caption.y), is_captioned=True)

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        walk, area = self.walk, scene.regions.area
        bar = area.inflate(-2 * _MARGIN, -2 * _MARGIN).move_to(h=_BAR)
        if self.shows_summary:
            page = bar.move_to(y=bar.bottom + _MARGIN, h=area.h - bar.bottom - 2 * _MARGIN)
            return [*self.bar(bar, scene.scale), *summary.items(walk.lesson, page, scene.scale)]
        _, beside, foot = self._places(area)
        return [*self._on_show(laid, beside), *self.bar(bar, scene.scale), self._caption(foot)]

    def _on_show(self, laid: list[Item], beside: FRect) -> list[Item]:
        step, hidden = self.walk.step, (*self.walk.lesson.hide, *_AIDS)
        # Nothing here is played with, so nothing explains itself or can be pressed.
        still = (replace(item, label=item.title, detail=None, press=None) for item in laid)
        tree = Tree(Tree(still).without(lambda item: item.id.startswith(hidden)))
        held_up = [item for item in tree.values() if item.layer == Layer.POPUP]
        wanted = filter(None, map(tree.named, step.show))
        boards = [
            exhibits.of_card(item) if item.on_felt else exhibits.of_board(tree, item)
            for item in wanted
            if item not in held_up
        ]
        planet = [item for item in tree.values() if item.on_felt and PLANET in step.show]
        most_zoom = _ZOOM_BESIDE if planet else _ZOOM_ALONE
        shown = exhibits.arranged([*boards, *exhibits.of_props(step.props)], beside, most_zoom)
        return [*planet, *shown, *held_up]

    def _caption(self, box: FRect) -> Item:
        guide, lesson = self.guide, self.walk.lesson
        words, minutes = guide.emphasis().words, math.ceil(guide.seconds_left / 60)
        left = "Paused" if guide.paused else f"{minutes} min left"
        status = f"{self.walk.index + 1} of {len(lesson.steps)} · {left}" * (not self.walk.finished)
        shown = look(_paint_caption, lesson.title, status, words)
        return Item("caption", shown, box, Layer.PANEL, label=words)

    def bar(self, row: FRect, scale: float) -> list[Item]:
        """Lays out the chapters, each with a line that shows how much of it is over."""
        walk, end = self.walk, len(self.walk.lesson.steps)
        names = walk.lesson.chapters | ({end: "Summary"} if walk.lesson.topics else {})
        widths = {first: measure(name, bold(16), scale) + 24 for first, name in names.items()}
        found, x, stretch = [], row.x, (row.w + 4) / sum(widths.values())
        for first, after in pairwise([*names, end + (end in names)]):
            done = max(0, min(1, (walk.index + 1 - first) / (after - first)))
            is_open, box = (
                first <= walk.index < after,
                row.move_to(x=x, w=widths[first] * stretch - 4),
            )
            shown = look(_paint_chapter, names[first], done, is_open)
            found.append(
                Item(f"chapter:{first}", shown, box, label=names[first], is_chosen=is_open)
            )
            x = box.right + 4
        return found
