"""A caption large enough for the back of a room, or for a small GIF."""

from __future__ import annotations

from pygame import FRect

from game.content.rulebook import rules
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item
from game.ui.kit.palette import GOLD, INK, MUTED, NIGHT, Colour
from game.ui.kit.text import PROSE, bold, display, measure
from game.ui.table.regions import Regions

FOOT = 130
"""The height of a table's foot with a caption in it."""
_KICKER = 24
_SIZES = (28, 24, 20, 17, 14, 12)


def rule_name(rule_id: str) -> str:
    rule = rules().get(rule_id)
    return f"Rule {rule_id}: {rule.title}" if rule else ""


def _caption(c: Canvas, kicker: str, colour: Colour, hint: str, words: str) -> None:
    c.box(c.all, NIGHT, radius=12)
    top = FRect(14, 4, c.w - 28, _KICKER)
    c.name(kicker, top, display(18), colour)
    after = measure(kicker, display(18), c.scale) + 20
    if top.w - after > 60:
        c.first_fit(
            [(hint, PROSE)], top.move_to(x=top.x + after, w=top.w - after), MUTED, middle=True
        )
    area = top.move_to(y=top.bottom, h=c.h - top.bottom - 3)
    c.first_fit([(words, bold(size)) for size in _SIZES], area, INK, middle=True)


def caption_box(regions: Regions) -> FRect:
    """All of the foot but the row of answers."""
    top = regions.answers.bottom
    return regions.prompt.move_to(y=top, h=regions.foot.bottom - top - 2)


def with_caption(
    laid: list[Item],
    box: FRect,
    kicker: str,
    words: str,
    rule: str,
    hint: str = "",
    colour: Colour = GOLD,
) -> list[Item]:
    """It takes the prompt's place."""
    shown = look(_caption, kicker, colour, hint, words)
    caption = Item("prompt", shown, box, detail=Detail("", words, rule=rule))
    return [caption if item.id == "prompt" else item for item in laid]
