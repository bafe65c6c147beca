"""The middle of the ending after a win: the score, line by line."""

from __future__ import annotations

from pygame import FRect

from game.controller.controller import Controller
from game.controller.score import score
from game.engine.templates import as_heading, say
from game.storage.past_games import win_of
from game.storage.records import best, rank, wins_of
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item
from game.ui.kit.palette import BAR, GOLD, GREEN, INK, LINE, MUTED, RED, Colour
from game.ui.kit.text import BODY, BOLD, SMALL_BOLD, display
from game.ui.kit.widgets import caption

HEIGHT = 220
_CAPTION = 26
_ROW = 32
_LONGEST = 46


def items(controller: Controller, area: FRect, recorded: bool) -> list[Item]:
    scored = score(controller)
    rows = [(each.name, f"{each.points:+}".replace("-", "−")) for each in scored.lines]
    if scored.percent != 100:
        rows.append((as_heading(controller.setup.difficulty), f"×{scored.percent / 100:g}"))
    if names := controller.setup.challenges:
        rows.append((_challenges(names), f"×{1 + scored.bonus / 100:g}"))
    body = area.move_to(y=area.y + _CAPTION, h=area.h - _CAPTION)
    total = body.move_to(w=220)
    row = FRect(
        total.right + 20, body.y, body.w - total.w - 20, min(body.h / len(rows), 1.5 * _ROW)
    )
    verdict = _against_the_record(controller) if recorded else ("", MUTED)
    lines = [
        Item(f"score:{index}", look(_paint_row, *words), row.move(0, index * row.h))
        for index, words in enumerate(rows)
    ]
    if names:
        each = (f"{card.name}: +{card.score}%" for card in controller.state.box.in_force)
        lines[-1].detail = Detail("Challenges", "\n".join(each))
    return [
        caption("Your score", area.move_to(h=_CAPTION - 4)),
        Item("score", look(_paint_total, f"{scored.total:,}", *verdict), total),
        *lines,
    ]


def _challenges(names: tuple[str, ...]) -> str:
    """Names the challenges, or counts them if their names would not fit on a line."""
    template = "{n:Challenge|Challenges}: {names}"
    named = say(template, n=len(names), names=", ".join(names))
    return named if len(named) <= _LONGEST else say("{n:# challenge|# challenges}", n=len(names))


def _against_the_record(controller: Controller) -> tuple[str, Colour]:
    won = win_of(controller)
    recorded = wins_of(won.level)
    before = best(win for win in recorded if win.game != won.game)
    if won.has_own_dice:
        return "Won with your own dice", MUTED
    if won.helped:
        return "Won with help", MUTED
    if any(win.game == won.game and rank(win) > rank(won) for win in recorded):
        return "This game has scored more", MUTED
    if before is None:
        return "Your first win of this task", GREEN
    if before.is_marked:
        return "Your first unaided win", GREEN
    if rank(won) > rank(before):
        return "A new best", GREEN
    return f"Your best is {before.score:,}", MUTED


def _paint_total(c: Canvas, points: str, verdict: str, colour: Colour) -> None:
    c.box(c.all, BAR, GOLD, 12, 2)
    c.name(points, FRect(8, c.h / 2 - 56, c.w - 16, 80), display(62), GOLD, "centre")
    c.name("POINTS", FRect(8, c.h / 2 + 20, c.w - 16, 18), SMALL_BOLD, MUTED, "centre")
    c.name(verdict, FRect(8, c.h - 38, c.w - 16, 22), BOLD, colour, "centre")


def _paint_row(c: Canvas, name: str, points: str) -> None:
    c.name(name, c.all.move_to(w=c.w - 76), BODY)
    colour = RED if points.startswith("−") else INK
    c.name(points, c.all.move_to(x=c.w - 72, w=72), display(18), colour, "right")
    c.fill((0, c.h - 1, c.w, 1), LINE)
