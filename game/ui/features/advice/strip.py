"""A strip of advice, with a few buttons, in the prompt's place. Its words are always whole."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item, Layer
from game.ui.kit.magnify import magnified, magnify, scaled
from game.ui.kit.palette import GOLD, NIGHT
from game.ui.kit.text import BODY, SMALL
from game.ui.kit.tree import Tree, lying_on
from game.ui.kit.widgets import button_width
from game.ui.layout.components import reading
from game.ui.layout.components.prompt import SUGGESTED
from game.ui.layout.scene import Scene

_LEFT, _RIGHT = 34, 6
_LOWEST = 32
_LAST_EVENT = 2 * SMALL.leading
_REPLACED = ("hint", "planner", "status", "advice", reading.ADVICE)


def _paint(c: Canvas, icon: str, words: str, taken: float) -> None:
    c.box(c.all, NIGHT, GOLD, 10)
    c.icon(icon, (18, c.h / 2), 20)
    area = FRect(_LEFT, 1, c.w - _LEFT - _RIGHT - taken, c.h - 2)
    c.first_fit([(words, BODY), (words, SMALL)], area, middle=True)


def _height(words: str, width: float, scale: float) -> float:
    return text_height(words, width - _LEFT - _RIGHT - 1, SMALL, scale) + 4


def _aside(scene: Scene, laid: list[Item], icon: str, words: str) -> Item:
    """Lays out words that the foot has no room for: in the reading place, or over a column."""
    regions, zoom = scene.regions, scene.regions.text_zoom
    shown = look(magnify, look(_paint, icon, words, 0), zoom)
    place = regions.reading
    is_free = place and reading.is_free({item.id for item in laid})
    if is_free and zoom == 1 and _height(words, place.w, scene.scale) <= place.h:
        return Item(reading.ADVICE, shown, place, Layer.PANEL, label=words, radius=10)

    def height(width: float) -> float:
        return (_height(words, width / zoom, scene.scale * zoom) + 8) * zoom

    asked = scene.intents.glowing() | scene.intents.to_carry if scene.intents else set()

    def is_answer(item: Item) -> bool:
        return item.id.startswith(("say:", SUGGESTED)) or not asked.isdisjoint(item.names)

    boards = [item for item in laid if not item.on_felt]
    kept = [
        [regions.prompt, regions.status, *(item.box for item in boards if is_answer(item))],
        [item.box for item in boards if item.press or item.role == "well"],
        reading.goal_boards(boards),
    ]
    box = reading.clearest(regions, height, FRect(), kept)
    return Item("advice", shown, box, Layer.POPUP, label=words, radius=10)


def _in_foot(scene: Scene, icon: str, words: str, place: FRect) -> Item | None:
    """Lays out words in a part of the foot, as large as is whole there."""
    for px in range(round(SMALL.size * scene.regions.text_zoom), SMALL.size - 1, -1):
        zoom = px / SMALL.size
        if _height(words, place.w / zoom, scene.scale * zoom) * zoom <= place.h:
            shown = look(magnify, look(_paint, icon, words, 0), zoom)
            return Item("advice", shown, place, Layer.PANEL, label=words, radius=10)
    return None


def _buttons(scene: Scene, choices: Sequence[Button], row: FRect) -> tuple[list[Item], float]:
    """Lays out the buttons at the end of the row, and returns the width that they take."""
    buttons, right = [], row.right
    for choice in reversed(choices):
        width = button_width(choice.words, scene.scale * scene.regions.text_zoom) - 8
        right -= width + 4
        place = FRect(right, row.centery - 14, width, 28)
        buttons.append(choice.item(place, f"advice:{choice.words}"))
    return buttons, row.right - right


def with_strip(
    scene: Scene, laid: list[Item], name: str, icon: str, words: str, choices: Sequence[Button]
) -> list[Item]:
    regions, zoom = scene.regions, scene.regions.text_zoom
    laid = [*Tree(laid).without(lambda item: item.id in _REPLACED)]
    box = scaled(regions.prompt, 1 / zoom).inflate(0, -2)
    answers = [i.box for i in laid if (i.press or i.loose) and not i.on_felt]
    # Large words need the whole strip, so their buttons take the status's place if no answer has.
    is_free = regions.status and regions.status.inflate(0, -8).collidelist(answers) < 0
    row = scaled(regions.status, 1 / zoom) if is_free else box
    buttons, wide = _buttons(scene, choices, row)
    said, aside, taken = words, [], wide * (row is box)
    if (tall := _height(words, box.w - taken, scene.scale * zoom)) > box.h:
        # Long advice grows upward, but never over an answer, and leaves room for the last event.
        grown = box.move_to(h=tall + 2).move_to(bottom=box.bottom)
        is_low = grown.y >= regions.foot.y + _LAST_EVENT
        if zoom == 1 and is_low and grown.collidelist(answers) < 0:
            box = grown
        else:
            # The buttons keep their place, beside the question.
            said = next((item.label for item in laid if item.id == "prompt"), "")
            aside = [_aside(scene, laid, icon, words)]
    spoken = [item.box for item in laid if item.id.startswith("say:")]
    if aside and zoom > 1 and aside[0].box.collidelist([regions.prompt, *spoken]) >= 0:
        # The answers fill the column, so the advice takes the foot, above a lower strip.
        tall = max(_LOWEST, _height(said, box.w - wide, scene.scale * zoom))
        low = box.move_to(h=tall).move_to(bottom=box.bottom)
        place = regions.foot.move_to(w=regions.prompt.w, h=low.y * zoom - regions.foot.y - 2)
        if place.collidelist(answers) < 0 and (above := _in_foot(scene, icon, words, place)):
            box, aside, (buttons, taken) = low, [above], _buttons(scene, choices, low)
    shown = look(_paint, icon, said, taken)
    strip = Item(name, shown, box, Layer.PANEL, label=words, detail=Detail("", words))
    kept = [replace(i, look=None, detail=None) if i.id == "prompt" else i for i in laid]
    return kept + magnified(lying_on(strip, buttons), zoom) + aside
