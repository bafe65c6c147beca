"""The coach's banner: a headline with its buttons, over a few lines of words."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui.features import banner
from game.ui.kit import commands
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item, Layer
from game.ui.kit.magnify import magnified, scaled
from game.ui.kit.palette import GOLD, GREEN, LINE, MUTED, PANEL, Colour
from game.ui.kit.text import BOLD, CARD_TEXT, bold, display
from game.ui.kit.widgets import button, button_width
from game.ui.layout.components import reading
from game.ui.layout.regions import GAP, Regions
from game.ui.layout.scene import Scene

_HEIGHT, _HEAD, _PAD = 88, 24, 10
_SIZES = (15, 14, 13)


class CoachRemark(NamedTuple):
    headlines: tuple[str, ...]
    """The headline, and then shorter forms of it."""
    words: str
    icon: str
    rings: tuple[str, ...] = ()
    is_note: bool = False


def _height(regions: Regions) -> float:
    return round(_HEIGHT * banner.zoom_of(regions)) + GAP


def making_room(regions: Regions) -> Regions:
    """Large text leaves no room above the planet, so the boards make room in their column."""
    return regions if regions.reading else banner.in_column(regions, _height(regions))


def _paint_board(c: Canvas, is_note: bool) -> None:
    c.box(c.all, PANEL, GREEN if is_note else LINE, 12, 1.5)


def _paint_words(c: Canvas, remark: CoachRemark, taken: float, colour: Colour) -> None:
    c.icon(remark.icon, (9, _HEAD / 2), 18)
    styles = (display(17), BOLD) if remark.is_note else (BOLD, bold(13))
    forms = [(words, style) for words in remark.headlines for style in styles]
    head = FRect(24, 0, c.w - 24 - taken, _HEAD)
    c.first_fit(forms, head, colour, middle=True)
    body = FRect(0, _HEAD + 1, c.w, c.h - _HEAD - 1)
    sizes = (CARD_TEXT._replace(size=size) for size in _SIZES)
    c.text(remark.words, body, next((s for s in sizes if c.fits(remark.words, body, s)), CARD_TEXT))


def items(
    scene: Scene, remark: CoachRemark, choices: dict[str, Button], dismiss: Callable[[], None]
) -> list[Item]:
    """Lays the banner out. The last of the `choices` is the one that has a key."""
    regions, zoom = scene.regions, banner.zoom_of(scene.regions)
    box = scaled(regions.reading or banner.above_column(regions, _height(regions)), 1 / zoom)
    inside = FRect(box.x + _PAD, box.y + 3, box.w - 2 * _PAD, box.h - 4)
    place = FRect(inside.right - _HEAD + 4, inside.y, _HEAD, _HEAD)
    tip = Detail("Dismiss", "Or have the coach only explain.")
    buttons = [button("coach:dismiss", "", place, dismiss, icon="close", tip=tip)]
    for name, choice in reversed(choices.items()):
        width = button_width(choice.words, scene.scale * zoom) - 12
        place = place.move_to(x=place.x - width - 4, w=width)
        buttons.insert(0, choice.item(place, f"coach:{name}"))
    buttons[-2].detail = Detail(buttons[-2].label, key=commands.NEXT_STEP.key)
    # The headline is dim from the player's action until the coach has caught up.
    colour = (GREEN if remark.is_note else GOLD) if buttons[-2].press else MUTED
    shown = look(_paint_words, remark._replace(rings=()), inside.right - place.x + 4, colour)
    said = f"{remark.headlines[0]}. {remark.words}" if remark.words else ""
    board = Item(reading.BANNER, look(_paint_board, remark.is_note), box, Layer.PANEL, "board")
    board.label = "The coach"
    return magnified([board, Item("caption", shown, inside, label=said), *buttons], zoom)
