"""The little book of objectives, and the markers on whatever the open one is about."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.engine.facts import capital
from game.framework import pieces, task
from game.framework.cards import Objective
from game.framework.state import State
from game.ui.art import boards, cards
from game.ui.art import pieces as figures
from game.ui.art.colours import CARDBOARD, DONE
from game.ui.kit import text
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import FAINT_PRINT, GOLD, PAPER, PRINT, mix
from game.ui.kit.text import BODY, BOLD, SMALL, SMALL_BOLD
from game.ui.kit.tree import Tree
from game.ui.table.components import details
from game.ui.table.scene import Scene

HEIGHT = (106, 140)
_MARKER = 0.135
_MOST_DOTS = 8


class Tally(NamedTuple):
    words: str
    done: int
    due: int


def tallies(state: State, objective: Objective) -> tuple[Tally, ...]:
    """One for each goal, since the sum of unlike things means nothing."""
    if objective.times:
        return (Tally(objective.text(), state.task.progress, objective.times),)
    counts = ((capital(goal.text()), goal.progress(state)) for goal in objective.goals)
    return tuple(Tally(words, max(0, min(int(n), due)), due) for words, (n, due) in counts)


def _count(c: Canvas, tally: Tally, right: float, y: float) -> float:
    """Returns the width taken."""
    met = tally.done >= tally.due
    if tally.due == 1 or met:
        c.disc((right - 8, y), 8, DONE if met else FAINT_PRINT, 0 if met else 1.5)
        c.icon("check", (right - 8, y), 11, 255 * met)
        return 19
    words = f"{tally.done}/{tally.due}"
    width = text.measure(words, BOLD, c.scale) + 2
    c.text(words, (right - width, y - 9, width, 18), BOLD, PRINT, "right", True)
    return width + 3


def page(
    c: Canvas, picture: str, kicker: str, name: str, goals: tuple[Tally, ...], story: str = ""
) -> None:
    cards.blank(c, PAPER)
    window = FRect(5, 5, min(c.h * 0.8, c.w * 0.24 + max(0, c.w - 296) * 0.4), c.h - 10)
    c.picture(picture, window, 6)
    area = FRect(window.right + 9, 6, c.w - window.right - 17, c.h - 10)
    c.excerpt(kicker.upper(), area.move_to(h=15), SMALL_BOLD, (128, 84, 20))
    head = area.move_to(y=area.y + 14, h=22 if c.h < 120 else 27)
    cards.title(c, name, head, head.h / 1.35, "left")
    y = head.bottom + 1
    style = BODY if c.h >= 120 and sum(len(goal.words) for goal in goals) < 70 else SMALL
    for index, goal in enumerate(goals):
        room = area.bottom - y - (len(goals) - 1 - index) * style.leading
        taken = _count(c, goal, area.right, y + style.leading / 2) if goal.due else 0
        y += c.excerpt(goal.words, (area.x, y, area.w - taken, room), style, PRINT) + 2
    if len(goals) == 1 and 1 < goals[0].due <= _MOST_DOTS and area.bottom - y >= 18:
        for index in range(goals[0].due):
            colour = DONE if index < goals[0].done else mix(PAPER, PRINT, 0.2)
            c.disc((area.x + 7 + index * 18, y + 9), 7, colour)
        y += 20
    c.excerpt(story, area.move_to(y=y + 1, h=area.bottom - y + 2), SMALL, FAINT_PRINT)


def book(box: FRect, shown: Look, about: Detail, pages_left: int = 0) -> list[Item]:
    top = Item(pieces.OBJECTIVE, shown, box, role="card", detail=about, depth=2, loose=True)
    pages = [
        Item(
            f"page:{n}",
            look(cards.blank, CARDBOARD),
            box.inflate(-6, -6).move(2, 3 + n),
            Layer.PANEL,
            "deck",
            angle=1.1 * (-1) ** n,
            depth=2,
        )
        for n in range(min(2, pages_left))
    ]
    return [*pages, top]


def items(scene: Scene, box: FRect) -> list[Item]:
    state, objective = scene.state, task.current(scene.state)
    index, count = state.task.objective, len(state.box.objectives)
    if scene.moment and scene.moment.kind == "achieved":
        # The page stays while it is celebrated, and then turns.
        index -= 1
        objective = state.box.objectives[index]
        goals = tuple(goal._replace(done=goal.due) for goal in tallies(state, objective))
    elif objective:
        goals = tallies(state, objective)
    else:
        words = "Task complete." if state.result == "won" else "This position has no objectives."
        kicker = "Well done" if state.result == "won" else "Free play"
        shown = look(page, "cards/objective/plain", kicker, scene.title, (Tally(words, 0, 0),))
        return book(box, shown, Detail(scene.title, words, rule="F18"))
    body = details.lines(*(f"{goal.words} ({goal.done} of {goal.due})." for goal in goals))
    body += "\nIt is complete at the end of the turn." * (0 < objective.times <= goals[0].done)
    kicker, picture = (
        f"Objective {index + 1} of {count}",
        cards.picture_of("objective", objective.name),
    )
    about = details.card(objective, f"{scene.title} · {kicker}", body)._replace(picture=picture)
    found = book(
        box,
        look(page, picture, kicker, objective.name, goals, objective.flavour),
        about,
        count - index - 1,
    )
    found[-1].side, found[-1].concerns = index, tuple(task.concerned(state))
    return found


def markers(scene: Scene, laid: list[Item]) -> list[Item]:
    if not scene.state.task.open:
        return []
    tree, found = Tree(laid), []
    for item in {i.id: i for i in map(tree.named, task.concerned(scene.state)) if i}.values():
        box, side = item.box, _MARKER if item.on_felt else 20
        x, y = (box.right - side * 0.3, box.top + side * 0.3)
        shown, name = look(figures.badge, "objective", GOLD), "Objective"
        if item.role == "node" and item.side is None:
            shown, name = look(figures.badge, "hint", GOLD), "The objective may need this node"
        if item.role == "node":
            x, y = box.left + box.w * 0.74, box.top + box.h * 0.05
        elif item.on_felt and item.role == "card" and item.layer == Layer.LYING:
            # Its name runs across the top.
            x, y, side = box.right - side * 0.2, box.top + box.h * 0.42, side * 0.8
        elif item.on_felt:
            side *= 0.7
        elif item.role == "well":
            x, y = boards.socket_in(box).bottomleft
            x, y, side = x + 4, y - 4, 17
        elif item.role == "token":
            side = 13
        layer = Layer.HANDLE if item.on_felt else Layer.PIECE
        marker = Item(
            f"target:{item.id}", shown, centred(x, y, side), layer, "marker", parent=item.id
        )
        found.append(replace(marker, label=name, depth=1, min_width=16))
    return found
