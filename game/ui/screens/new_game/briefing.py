"""What is said of the chosen task: its story, and the best results so far."""

from __future__ import annotations

from pygame import FRect

from game.content.level import Level
from game.controller.help import in_words
from game.engine.templates import as_heading, join, say
from game.framework import task
from game.storage.records import Win
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item
from game.ui.kit.palette import BAR, GOLD, INK, MUTED
from game.ui.kit.text import BODY, BOLD, PROSE, SMALL, display
from game.ui.kit.widgets import caption, excerpt, heading, label, line
from game.ui.screens.tasks import TaskOffer

_ROW = 40
_MOST_ROWS = 4
_ROOMY = 330
"""The width beyond which the story is set larger, and difficulties not yet won are listed."""


def items(offer: TaskOffer, level: Level, area: FRect) -> list[Item]:
    results = [] if level.is_position else _results(offer, level, area)
    foot = min((item.box.y for item in results), default=area.bottom)
    story = FRect(area.x, area.y + 60, area.w, foot - area.y - 66)
    return [
        heading(level.title, area.move_to(h=32), GOLD),
        line(_outline(level), area.move_to(y=area.y + 32, h=20), SMALL, MUTED),
        excerpt(level.story.strip(), story, PROSE if area.w > _ROOMY else BODY),
        *results,
    ]


def _outline(level: Level) -> str:
    box = level.box
    count = sum(not objective.is_story for objective in box.objectives)
    length = (
        say("{n:# objective|# objectives}", n=count) if task.has_no_fork(box) else "The way forks"
    )
    return f"{box.planet.title} · {length if count else 'No objectives'}"


def _results(offer: TaskOffer, level: Level, area: FRect) -> list[Item]:
    """Lays out the best result at each difficulty, at the foot of the area."""
    names = [*offer.bests]
    if area.w > _ROOMY:
        names += [name for name in level.box.difficulties if name not in names]
    order = [*level.box.difficulties, *names]
    names = sorted(names[:_MOST_ROWS], key=order.index)
    row = area.move_to(y=area.bottom - max(1, len(names)) * _ROW + 4, h=_ROW - 4)
    found = [caption("Your best", row.move_to(y=row.y - 24, h=22))]
    if not names:
        return [*found, label("Win it to set a score.", row, BODY, MUTED)]
    for index, name in enumerate(names):
        shown, about = look(_paint_not_won, as_heading(name)), None
        if win := offer.bests.get(name):
            title = say("{name!c} · won {n:once|twice|# times}", name=name, n=offer.wins[name])
            points = "" if win.score is None else f"{win.score:,}"
            shown = look(_paint_result, title, _facts(win), points)
            about = Detail(title, _marks(win)) if win.is_marked else None
        found.append(Item(f"best:{name}", shown, row.move(0, index * _ROW), detail=about))
    return found


def _facts(win: Win) -> str:
    template = "{crew} explorers, {turns:# turn|# turns}{own:|, own dice}{helped:|, helped}"
    marks = {"own": win.has_own_dice, "helped": bool(win.helped) and not win.has_own_dice}
    return say(template, crew=win.explorers, turns=win.turns, **marks)


def _marks(win: Win) -> str:
    own = "Played with your own dice and cards." * win.has_own_dice
    return join([own, f"Helped by {in_words(win.helped)}." * bool(win.helped)])


def _paint_result(c: Canvas, title: str, facts: str, points: str) -> None:
    c.box(c.all, BAR)
    words = FRect(10, 1, c.w - 76, 18)
    c.name(title, words, BOLD, INK)
    c.name(facts, words.move_to(y=18, h=16), SMALL, MUTED)
    c.name(points, FRect(words.right, 0, 58, c.h), display(20), GOLD, "right")


def _paint_not_won(c: Canvas, title: str) -> None:
    c.box(c.all, BAR)
    words = c.all.inflate(-20, -2)
    c.name(title, words.move_to(w=words.w - 80), BODY, MUTED)
    c.name("Not won yet", words, SMALL, MUTED, "right")
