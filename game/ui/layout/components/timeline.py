"""The timeline board, with its triggers and the time marker."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.engine.templates import say
from game.framework import pieces
from game.framework.effects.timeline import turns_left
from game.ui.art import pieces as figures
from game.ui.art.colours import RECESS, SLATE
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import INK, MUTED, NIGHT, RED
from game.ui.kit.text import SMALL_BOLD, bold
from game.ui.kit.tree import lying_on
from game.ui.layout.components import details, triggers
from game.ui.layout.components.wells import board
from game.ui.layout.scene import Scene

TRACK = 36
"""The height of the board without its words about the triggers."""
_OUTLOOK = 92
_MARGIN = 4
_ABOUT = Detail(
    "Time",
    say(
        "When [time] passes the last space it wraps to the first, "
        "and everyone loses 1 [endurance].\nEvery turn's Rest costs 1 [time]."
    ),
    rule="F7",
)


def _space(c: Canvas, number: int, marks: tuple[Look, ...], is_now: bool) -> None:
    c.disc(c.all.center, c.w / 2, RECESS)
    if is_now:
        c.disc(c.all.center, c.w / 2, INK, 2)
    elif not marks:
        c.first_fit([(str(number), bold(c.w * 0.4))], c.all.inflate(6, 6), MUTED, "centre", True)
    side = c.w * (0.6 if marks[1:] else 0.84)
    for index, mark in enumerate(marks):
        shift = (index / (len(marks) - 1) - 0.5) * (c.w - side) if marks[1:] else 0
        c.draw(mark, centred(c.w / 2 + shift, c.h / 2 + shift, side))


def _outlook(c: Canvas, turns: int) -> None:
    words = say("At most {n:# turn|# turns} left", n=turns)
    c.first_fit([(words, SMALL_BOLD)], c.all, RED if turns <= 6 else MUTED, "centre", True)


def _wrap(c: Canvas) -> None:
    c.icon("endurance", c.all.center, c.w * 0.9)
    c.first_fit([("−1", SMALL_BOLD)], c.all.move(0, -1), NIGHT, "centre", True)


def heights(scene: Scene, width: float) -> tuple[float, ...]:
    tall = [TRACK + words + 4 for words in triggers.heights(scene, width - 2 * _MARGIN)]
    return (tall[0], *tall[:2], tall[2] + 4) if tall else (TRACK + 2,)


def items(scene: Scene, box: FRect) -> list[Item]:
    state, count = scene.state, scene.state.box.numbers.timeline
    track = FRect(box.x + 6, box.y + 4, box.w - 12 - _OUTLOOK, TRACK - 6)
    *cells, end = grid(track, count + 1, gap=0)
    side = min(end.h, end.w - 2)
    found = []
    for number, cell in enumerate(cells, 1):
        names = tuple(trigger.name for trigger in state.triggers if trigger.space == number)
        about = details.triggers(state, names, number) if names else _ABOUT
        marks = tuple(triggers.mark(state, name) for name in names[:3])
        shown = look(_space, number, marks, number == state.time)
        place = centred(*cell.center, side)
        found.append(
            Item(f"time:{number}", shown, place, role="space", detail=about, radius=side / 2)
        )
    now = found[state.time - 1]
    home = now.box.scale_by(1.12)
    if any(trigger.space == state.time for trigger in state.triggers):
        # The marker stands just past a trigger, so as not to hide it.
        home = centred(home.right - 2, home.y + side * 0.3, side * 0.62)
    marker = Item(pieces.TIME, look(figures.figure, "time"), home, Layer.PIECE, "token")
    words = FRect(box.x + _MARGIN, box.y + TRACK, box.w - 2 * _MARGIN, box.h - TRACK - 4)
    line = track.move_to(x=track.right + 2, w=_OUTLOOK - 2)
    found += [
        *triggers.items(scene, words),
        Item(
            "wrap",
            look(_wrap),
            centred(*end.center, min(30, end.h)),
            role="marker",
            detail=_ABOUT,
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
