"""A caption large enough for the back of a room, or for a small GIF."""

from __future__ import annotations

from pygame import FRect

from game.content.rulebook import rules
from game.ui.art.pieces import bold
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer
from game.ui.kit.palette import BAR, GOLD, INK, LINE, MUTED, Colour
from game.ui.kit.text import PROSE, display, measure
from game.ui.table.regions import Regions

_KICKER = 26
_SIZES = (30, 24, 20, 17, 14, 12)


def rule_name(rule_id: str) -> str:
    rule = rules().get(rule_id)
    return f"Rule {rule_id}: {rule.title}" if rule else ""


def _caption(c: Canvas, kicker: str, colour: Colour, hint: str, words: str) -> None:
    c.name(kicker, (0, 0, c.w, _KICKER), display(20), colour)
    after = measure(kicker, display(20), c.scale) + 20
    if c.w - after > 60:
        c.first_fit([(hint, PROSE)], (after, 0, c.w - after, _KICKER), MUTED, middle=True)
    area = (0, _KICKER, c.w, c.h - _KICKER)
    c.first_fit([(words, bold(size)) for size in _SIZES], area, INK, middle=True)


def caption(
    box: FRect, kicker: str, words: str, rule: str, hint: str = "", colour: Colour = GOLD
) -> Item:
    """It takes the prompt's place on a table."""
    shown = look(_caption, kicker, colour, hint, words)
    return Item("prompt", shown, box, detail=Detail("", words, rule=rule))


def _paint_background(c: Canvas) -> None:
    c.surface.fill(BAR)
    c.fill((0, 0, c.w, 1.5), LINE)
    c.make_opaque()


def background(box: FRect) -> Item:
    return Item("background:caption", look(_paint_background), box.inflate(1, 1), Layer.CHROME)


def instead_of_dashboard(regions: Regions, laid: list[Item]) -> tuple[list[Item], FRect]:
    """The table without its prompt and dashboard, and the room that this leaves for a caption."""
    foot = regions.prompt.union(regions.dashboard)
    kept = [item for item in laid if item.on_felt or not foot.collidepoint(item.box.center)]
    return [*kept, background(foot)], foot.inflate(-48, -28)
