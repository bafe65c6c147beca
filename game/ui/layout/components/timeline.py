"""The timeline board, with its triggers and the time marker."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.engine.templates import say
from game.framework import pieces
from game.framework.effects.timeline import turns_left
from game.framework.words import slug
from game.ui.art import pieces as figures
from game.ui.art.colours import RECESS, SLATE
from game.ui.kit import svg
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import MUTED, NIGHT, RED
from game.ui.kit.text import SMALL_BOLD, bold
from game.ui.kit.tree import lying_on
from game.ui.layout.components import details
from game.ui.layout.components.wells import board
from game.ui.layout.scene import Scene

HEIGHT = (58, 72)
_ABOUT = Detail(
    "Time",
    say(
        "When [time] passes the last space it wraps to the first, "
        "and everyone loses 1 [endurance].\nEvery turn's Rest costs 1 [time]."
    ),
    rule="F7",
)


def _space(c: Canvas, number: int, triggers: tuple[str, ...]) -> None:
    c.disc(c.all.center, c.w / 2, RECESS)
    if not triggers:
        c.first_fit([(str(number), bold(c.w * 0.4))], c.all.inflate(6, 6), MUTED, "centre", True)
    for index, name in enumerate(triggers[:3]):
        shift = (index - (min(3, len(triggers)) - 1) / 2) * 7
        icon = slug(name) if svg.exists(f"icons/{slug(name)}") else "trigger"
        c.icon(icon, (c.w / 2 + shift, c.h / 2), c.w * 0.68)


def _outlook(c: Canvas, turns: int) -> None:
    words = say("At most {n:# turn|# turns} left", n=turns)
    c.first_fit([(words, SMALL_BOLD)], c.all, RED if turns <= 6 else MUTED, "centre", True)


def _wrap(c: Canvas) -> None:
    c.icon("endurance", c.all.center, c.w * 0.9)
    c.first_fit([("−1", SMALL_BOLD)], c.all.move(0, -1), NIGHT, "centre", True)


def items(scene: Scene, box: FRect) -> list[Item]:
    state, count = scene.state, scene.state.box.numbers.timeline
    *cells, end = grid(FRect(box.x + 8, box.y + 4, box.w - 16, box.h - 22), count + 1, gap=0)
    side = min(end.h, end.w - 2)
    found = []
    for number, cell in enumerate(cells, 1):
        names = tuple(trigger.name for trigger in state.triggers if trigger.space == number)
        about = details.triggers(state, names, number) if names else _ABOUT
        shown, place = look(_space, number, names), centred(*cell.center, side)
        found.append(
            Item(f"time:{number}", shown, place, role="space", detail=about, radius=side / 2)
        )
    now = found[state.time - 1]
    marker = Item(
        pieces.TIME, look(figures.figure, "time"), now.box.scale_by(1.12), Layer.PIECE, "token"
    )
    line = FRect(box.x + 8, box.bottom - 19, box.w - 16, 17)
    found += [
        Item(
            "wrap", look(_wrap), centred(*end.center, min(30, end.h)), role="marker", detail=_ABOUT
        ),
        Item(
            "outlook",
            None if state.result else look(_outlook, turns_left(state)),
            line,
            detail=_ABOUT,
        ),
        replace(marker, label="Time", detail=now.detail, radius=side, depth=2, loose=True),
    ]
    return lying_on(board("timeline", "Timeline", box, SLATE), found)
