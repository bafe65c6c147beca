"""The little book of objectives, and the markers on whatever the open one is about."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.engine.templates import as_heading, say
from game.framework import pieces, task
from game.framework.cards import Objective, Ongoing
from game.framework.phrase_trees import mentions
from game.framework.picture import Picture
from game.framework.state import State
from game.puzzles.maker import maker_for
from game.ui.art import boards, cards
from game.ui.art import pieces as figures
from game.ui.art.colours import CARDBOARD, DONE
from game.ui.kit import text
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import FAINT_PRINT, GOLD, NIGHT, PAPER, PRINT, mix
from game.ui.kit.text import BODY, BOLD, SMALL, SMALL_BOLD
from game.ui.kit.tree import Tree
from game.ui.layout.components import details
from game.ui.layout.scene import Scene

HEIGHT = (106, 140)
_MARKER = 0.135
_MOST_DOTS = 8
_MOST_COUNTERS = 4


class Tally(NamedTuple):
    words: str
    done: int
    due: int


def tallies(state: State, objective: Objective) -> tuple[Tally, ...]:
    """Returns a tally for each goal, since the sum of unlike things means nothing."""
    if objective.is_story:
        return ()
    found = [Tally(objective.text(), state.task.progress, objective.times)] * bool(objective.times)
    found += _goals(state, objective)
    for index, side in enumerate(objective.sides):
        for goal in _goals(state, side):
            words = f"Optional: {goal.words}" if side.optional else goal.words
            found.append(
                Tally(words, goal.due if index in state.task.done else goal.done, goal.due)
            )
    return tuple(found)


def _goals(state: State, objective: Objective) -> list[Tally]:
    counts = ((as_heading(goal.as_goal()), goal.progress(state)) for goal in objective.goals)
    return [Tally(words, max(0, min(int(n), due)), due) for words, (n, due) in counts]


def _restriction(state: State, text: Ongoing) -> str:
    """Words a puzzle's restriction. The usual ones are short, since the card has little room."""
    ban = maker_for(state.box.planet.name).ban_in(text)
    return f"Without {ban.name}" if ban else text.text()


def _about(state: State, objective: Objective, goals: tuple[Tally, ...]) -> str:
    waits = any(action.id in state.turn.cubes for action in objective.actions)
    is_met = waits and all(goal.done >= goal.due for goal in goals)
    own = goals[: len(objective.goals) + bool(objective.times)]
    return details.lines(
        *(say("{words} ({done} of {due}).", **goal._asdict()) for goal in own),
        details.objective_rules(objective),
        "It is complete at the end of the turn." * is_met,
    )


def _in_use(state: State) -> list[tuple[str, int]]:
    """Returns the counters to show. Another objective's stays hidden until something changes it."""
    box, now = state.box, task.current(state)
    return [
        (name, value)
        for name, value in state.counters.items()
        if value != box.counters[name]
        or mentions(now, name)
        or not any(mentions(objective, name) for objective in box.objectives)
    ]


def _counters(state: State, book: FRect) -> list[Item]:
    """Lays out the counters on the book's picture, where they are always in view."""
    found = []
    for index, (name, value) in enumerate(_in_use(state)[:_MOST_COUNTERS]):
        box = FRect(book.x + 3, book.bottom - 25 - 24 * index, _picture_width(book) + 4, 22)
        about = Detail(f"{name}: {value}", _all_counters(state), "Counter", rule="F27")
        item = Item(f"counter:{name}", look(_counter, name, value), box, Layer.PIECE, "counter")
        found.append(replace(item, detail=about, parent=pieces.OBJECTIVE, depth=1))
    return found


def _all_counters(state: State) -> str:
    return details.lines(*(f"{name}: {value}" for name, value in _in_use(state)))


def _counter(c: Canvas, name: str, value: int) -> None:
    c.box(c.all, NIGHT, GOLD, c.h / 2)
    width = text.measure(str(value), BOLD, c.scale) + 10
    c.excerpt(name, (8, 3, c.w - width - 10, 16), SMALL)
    c.text(str(value), (c.w - width - 2, 0, width - 6, c.h), BOLD, GOLD, "right", True)


def _count(c: Canvas, tally: Tally, right: float, y: float) -> float:
    """Paints a tally's count, and returns the width that it took."""
    met = tally.done >= tally.due
    if tally.due == 1 or met:
        c.disc((right - 8, y), 8, DONE if met else FAINT_PRINT, 0 if met else 1.5)
        c.icon("check", (right - 8, y), 11, 255 * met)
        return 19
    words = f"{tally.done}/{tally.due}"
    width = text.measure(words, BOLD, c.scale) + 2
    c.text(words, (right - width, y - 9, width, 18), BOLD, PRINT, "right", True)
    return width + 3


def _picture_width(book: FRect) -> float:
    return min(book.h * 0.8, book.w * 0.24 + max(0, book.w - 296) * 0.4)


def page(
    c: Canvas, picture: Picture, kicker: str, name: str, goals: tuple[Tally, ...], story: str = ""
) -> None:
    cards.blank(c, PAPER)
    window = FRect(5, 5, _picture_width(c.all), c.h - 10)
    c.picture(picture, window, 6)
    area = FRect(window.right + 9, 6, c.w - window.right - 17, c.h - 10)
    c.excerpt(kicker.upper(), area.move_to(h=15), SMALL_BOLD, (128, 84, 20))
    head = area.move_to(y=area.y + 14, h=22 if c.h < 120 else 27)
    cards.title(c, name, head, head.h / 1.35, "left")
    y = head.bottom + 1
    style = BODY if c.h >= 120 and sum(len(goal.words) for goal in goals) < 70 else SMALL
    for index, goal in enumerate(goals):
        if area.bottom - y < style.leading - 1:
            break
        room = max(style.leading, area.bottom - y - (len(goals) - 1 - index) * style.leading)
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
    met = scene.moment.facts.get("objective") if scene.moment else None
    if met in state.box.objectives:
        # The page stays while it is celebrated, and then turns.
        index, objective = state.box.objectives.index(met), met
        goals = tuple(goal._replace(done=goal.due) for goal in tallies(state, met))
    elif objective:
        goals = tallies(state, objective)
    else:
        complete = "Solved." if scene.dealer else "Task complete."
        words = complete if state.result == "won" else "This position has no objectives."
        kicker = "Well done" if state.result == "won" else "Free play"
        shown = look(page, cards.plain("objective"), kicker, scene.title, (Tally(words, 0, 0),))
        return book(box, shown, Detail(scene.title, words, rule="F18")) + _counters(state, box)
    body, kicker = _about(state, objective, goals), as_heading(task.stage(state.box, index))
    if scene.dealer:
        kicker = f"Puzzle · turn {max(1, state.turn.number)} of {state.box.turns}"
        goals += tuple(Tally(_restriction(state, text), 0, 0) for text in objective.ongoing)
    picture = cards.picture_of("objective", objective)
    about = details.card(objective, f"{scene.title} · {kicker}", body)._replace(picture=picture)
    found = book(
        box,
        look(page, picture, kicker, objective.name, goals, objective.flavour),
        about,
        count - index - 1,
    )
    found[-1].side, found[-1].concerns = index, tuple(task.concerned(state))
    return found + _counters(state, box)


def markers(scene: Scene, laid: list[Item]) -> list[Item]:
    if not scene.state.task.open:
        return []
    tree, found = Tree(laid), []
    for item in {i.id: i for i in map(tree.named, task.concerned(scene.state)) if i}.values():
        if item.on_felt and item.role in ("node", "token", "standee") and item.id != pieces.LUNA:
            # A node has the marker in its row of marks, for itself and for what is on it.
            continue
        box, side = item.box, _MARKER if item.on_felt else 20
        x, y = (box.right - side * 0.3, box.top + side * 0.3)
        shown, name = look(figures.badge, "objective", GOLD), "Objective"
        if item.role == "space":
            x, y, side = *box.center, side * 1.5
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
