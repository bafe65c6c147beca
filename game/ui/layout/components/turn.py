"""What the turn still needs, and the button that ends it."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.engine.templates import say
from game.framework import verbs
from game.framework.turn import checklist
from game.ui.art.colours import DONE, RECESS, SLATE
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item
from game.ui.kit.tree import lying_on
from game.ui.kit.widgets import Tone, button
from game.ui.layout.components import details
from game.ui.layout.components.wells import board
from game.ui.layout.scene import Scene

HEIGHT = (32, 32, 36, 36, 42)
_END = 104


_ICONS = {"rest": "time", "action": "action", "luna": "luna", "move": "move"}
"""The icon of each part of a turn. A part that is not listed is a roll."""


def _checklist(c: Canvas, parts: tuple[tuple[str, bool], ...]) -> None:
    pitch = min(c.h - 6, c.w / len(parts))
    for index, (icon, done) in enumerate(parts):
        centre = ((index + 0.5) * pitch, c.h / 2)
        c.disc(centre, pitch * 0.45, DONE if done else RECESS)
        c.icon("check" if done else icon, centre, pitch * 0.56)


def items(scene: Scene, box: FRect) -> list[Item]:
    parts = checklist(scene.state)
    body = details.lines(*(say("{done:To do|Done}: {words}.", **part._asdict()) for part in parts))
    shown = look(_checklist, tuple((_ICONS.get(part.id, "die"), part.done) for part in parts))
    row = FRect(box.x + 6, box.y, box.w - _END - 14, box.h)
    ending = scene.intents.saying(verbs.END()) if scene.intents else None
    tone: Tone = "main" if ending and ending.refusal is None else "off"
    place = FRect(box.right - _END - 5, box.y + 3, _END, box.h - 6)
    found = [
        Item("checklist", shown, row, detail=Detail("This turn", body, rule="F3")),
        button("say:end", "End turn", place, partial(scene.say, verbs.END()), tone),
    ]
    return lying_on(board("turn", "This turn", box, SLATE), found)
