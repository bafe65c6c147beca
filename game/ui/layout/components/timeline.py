"""The timeline board, with its triggers and the time marker."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.controller.next_trigger import next_trigger, time_until
from game.engine.templates import join, say
from game.framework import pieces
from game.framework.effects.timeline import turns_left
from game.framework.state import State
from game.framework.words import listing, slug
from game.ui.art import pieces as figures
from game.ui.art import run_in
from game.ui.art.colours import RECESS, SLATE
from game.ui.kit import svg
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import INK, MUTED, NIGHT, RED
from game.ui.kit.text import SMALL, SMALL_BOLD, bold
from game.ui.kit.tree import lying_on
from game.ui.layout.components import details
from game.ui.layout.components.wells import board
from game.ui.layout.scene import Scene

TRACK = 36
"""The height of the board without its words about the triggers."""
_OUTLOOK = 92
_MARGIN = 9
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
    if number and not triggers:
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


class _Coming(NamedTuple):
    heading: str
    outcome: str
    """What the trigger would do to whom, on the table as it is."""
    rule: str
    later: str


def _outcome(c: Canvas, coming: _Coming) -> None:
    tall = min(c.h, run_in.height(coming.heading, coming.outcome, c.w, c.scale))
    run_in.paint(c, coming.heading, coming.outcome, c.all.move_to(h=tall), INK, RED)
    forms = [(words, SMALL) for words in (join((coming.rule, coming.later)), coming.later)]
    c.first_fit(forms, c.all.move_to(y=tall, h=c.h - tall), MUTED)


def _coming(state: State) -> _Coming | None:
    coming = None if state.result else next_trigger(state)
    if coming is None:
        return None
    order = sorted(state.triggers, key=lambda each: time_until(state, each))
    others = [f"{each.name} in {time_until(state, each)}" for each in order[1:]]
    return _Coming(
        f"{coming.name} in {coming.wait} time",
        say("As things stand: {words}", words=coming.words),
        state.box.triggers[coming.name].text(),
        say("Later: {others}.", others=listing(others)) if others else "",
    )


def heights(scene: Scene, width: float) -> tuple[float, ...]:
    if (coming := _coming(scene.state)) is None:
        return (TRACK + 2,)
    room = width - 2 * _MARGIN
    top = TRACK + run_in.height(coming.heading, coming.outcome, room, scene.scale) + 4
    brief, whole = (
        top + text_height(words, room - 1, SMALL, scene.scale)
        for words in (coming.later, join((coming.rule, coming.later)))
    )
    return brief, brief, whole, whole + 2


def _next(scene: Scene, box: FRect) -> list[Item]:
    state, coming = scene.state, _coming(scene.state)
    area = FRect(box.x + _MARGIN, box.y + TRACK, box.w - 2 * _MARGIN, box.h - TRACK - 4)
    if coming is None or area.h < run_in.LINE:
        return []
    first = next_trigger(state)
    assert first
    item = Item("next-trigger", look(_outcome, coming), area, role="counter", radius=5)
    item.detail = details.triggers(state, (first.name,), first.space)
    item.concerns = tuple(state.explorers[seat].piece for seat in (*first.hit, *first.at_risk))
    return [item]


def items(scene: Scene, box: FRect) -> list[Item]:
    state, count = scene.state, scene.state.box.numbers.timeline
    track = FRect(box.x + 6, box.y + 4, box.w - 12 - _OUTLOOK, TRACK - 6)
    *cells, end = grid(track, count + 1, gap=0)
    side = min(end.h, end.w - 2)
    found = []
    for number, cell in enumerate(cells, 1):
        names = tuple(trigger.name for trigger in state.triggers if trigger.space == number)
        about = details.triggers(state, names, number) if names else _ABOUT
        # The time marker would hide its own space's number.
        shown, place = (
            look(_space, number * (number != state.time), names),
            centred(*cell.center, side),
        )
        found.append(
            Item(f"time:{number}", shown, place, role="space", detail=about, radius=side / 2)
        )
    now = found[state.time - 1]
    marker = Item(
        pieces.TIME, look(figures.figure, "time"), now.box.scale_by(1.12), Layer.PIECE, "token"
    )
    line = track.move_to(x=track.right + 2, w=_OUTLOOK - 2)
    found += [
        *_next(scene, box),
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
