"""The little book of objectives, and the markers on whatever the open one is about."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import astuple
from pygame import FRect

from game.engine.templates import Subject, as_heading, say, sentence
from game.framework import pieces, task
from game.framework.box import Box
from game.framework.cards import ActionSpace, Objective, Ongoing, run_on, standing_text
from game.framework.effects.focus import TrustChange
from game.framework.effects.resources import Gain, Lose
from game.framework.phrase_trees import all_phrases, mentions
from game.framework.phrases import Effect, Person
from game.framework.picture import Picture
from game.framework.state import State
from game.framework.words import listing
from game.puzzles.maker import maker_for
from game.ui.art import cards
from game.ui.art import pieces as figures
from game.ui.art.colours import CARDBOARD, DONE
from game.ui.kit import text
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, look, text_height
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import FAINT_PRINT, GOLD, NIGHT, PAPER, PRINT
from game.ui.kit.text import BOLD, SMALL, SMALL_BOLD
from game.ui.kit.tree import Tree
from game.ui.layout.components import details, structures
from game.ui.layout.components.wells import Wells, hollow_of
from game.ui.layout.scene import Scene
from game.ui.layout.strips import Strips

_PICTURES = (58, 84, 112)
"""The widths that the picture can have. It is as wide as the words leave room for."""
_HEAD = 38
_TALLEST = 170
"""The most height that an objective's words keep when their column is short of room."""
_MOST_WELLS = 2
_WHOEVER = Person(Subject("whoever completes it", is_singular=True), they=True)
_MARKER = 0.135
_MOST_COUNTERS = 3
_COUNT = 38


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
            if index in state.task.done:
                found.append(Tally(say("Done: {goal}", goal=goal.words), goal.due, goal.due))
            else:
                words = f"Optional: {goal.words}" if side.optional else goal.words
                found.append(goal._replace(words=words))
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


@lru_cache(maxsize=64)
def _is_finished(box: Box, counter: str, index: int) -> bool:
    """Whether the only cards that use a counter are objectives before the one at `index`."""
    own = astuple(box.planet_cards) if box.planet_cards else ()
    kinds = [kind for kind in (*box.cards().values(), *own) if isinstance(kind, Mapping)]
    others = (*box.objectives[index:], *(card for kind in kinds for card in kind.values()))
    is_used = any(counter in astuple(phrase) for phrase in all_phrases(others))
    return mentions(box.objectives[:index], counter) and not is_used


def _in_use(state: State) -> list[tuple[str, int]]:
    """Returns the counters to show. A later objective's stays hidden until something changes it."""
    box, now = state.box, task.current(state)
    return [
        (name, value)
        for name, value in state.counters.items()
        if (value != box.counters[name] and not _is_finished(box, name, state.task.objective))
        or mentions(now, name)
        or not any(mentions(objective, name) for objective in box.objectives)
    ]


def _counters(state: State, row: FRect) -> list[Item]:
    """Lays out the counters in a row on the book, where they are always in view."""
    found, shown = [], _in_use(state)[:_MOST_COUNTERS]
    for (name, value), box in zip(shown, grid(row, max(2, len(shown)), gap=3), strict=False):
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


def _boxes(goals: tuple[Tally, ...], width: float, picture: float, scale: float) -> list[FRect]:
    """Returns a box for each line. They lie beside the picture, and then go on below it."""
    found, y = [], _HEAD + 1.0
    for goal in goals:
        x = picture + 12 if y < picture * 0.75 + 6 else 8
        room, style = width - x - 8 - _COUNT * bool(goal.due), SMALL_BOLD if goal.due else SMALL
        found.append(FRect(x, y, room, text_height(goal.words, room - 1, style, scale) + 1))
        y = found[-1].bottom
    return found


def _height(goals: tuple[Tally, ...], width: float, picture: float, scale: float) -> float:
    bottoms = (box.bottom for box in _boxes(goals, width, picture, scale))
    return max(picture * 0.75 + 6, _HEAD, *bottoms) + 4


def _widths(kicker: str, width: float, scale: float) -> list[int]:
    """Returns the widths of the picture that leave room for the heading beside it."""
    room = width - text.measure(kicker.upper(), SMALL_BOLD, scale) - 22
    return [wide for wide in _PICTURES if wide <= max(room, _PICTURES[0])]


def page(
    c: Canvas,
    picture: Picture,
    kicker: str,
    name: str,
    goals: tuple[Tally, ...],
    story: str = "",
    foot: float = 0,
) -> None:
    """Paints an objective. `foot` is the height to leave blank for its counters and wells."""
    cards.blank(c, PAPER)
    room, widths = c.h - foot, _widths(kicker, c.w, c.scale)
    wide = max((w for w in widths if _height(goals, c.w, w, c.scale) <= room), default=widths[0])
    c.picture(picture, (5, 5, wide, wide * 0.75), 6)
    area = FRect(wide + 12, 4, c.w - wide - 20, room - 7)
    c.name(kicker.upper(), area.move_to(h=15), SMALL_BOLD, (128, 84, 20))
    cards.title(c, name, area.move_to(y=area.y + 13, h=22), 17, "left")
    lines = (*goals, Tally(story, 0, 0))
    for goal, box in zip(lines, _boxes(lines, c.w, wide, c.scale), strict=True):
        style, box.h = SMALL_BOLD if goal.due else SMALL, min(box.h, area.bottom - box.y)
        forms = [(goal.words, style._replace(icons=True)), (goal.words, style)]
        if c.first_fit(forms, box, FAINT_PRINT if goal is lines[-1] else PRINT) and goal.due:
            _count(c, goal, area.right, box.y + style.leading / 2)


def book(box: FRect, shown: Look, about: Detail, pages_left: int = 0) -> list[Item]:
    top = Item(pieces.OBJECTIVE, shown, box, role="card", detail=about, depth=2, loose=True)
    pages = [
        Item(
            f"page:{n}",
            look(cards.blank, CARDBOARD),
            box.inflate(-6, -6).move(2, 1 + n),
            Layer.PANEL,
            "deck",
            angle=0.7 * (-1) ** n,
            depth=2,
        )
        for n in range(min(2, pages_left))
    ]
    return [*pages, top]


def own_actions(state: State) -> list[ActionSpace]:
    """Returns the objective's actions that lie on its card. More lie with the shared ones."""
    actions = task.actions(state) if state.task.open and state.turn.number else []
    return actions if len(actions) <= _MOST_WELLS else []


def _strips(scene: Scene, wells: Wells | None, width: float) -> Strips:
    strips = tuple(map(wells.strip, own_actions(scene.state))) if wells else ()
    return Strips(strips, width - 10, scene.scale, most_across=1)


def _foot(scene: Scene, wells: Wells | None, width: float, level: int) -> tuple[float, float]:
    """Returns the heights that the counters and the wells take, at the foot of the card."""
    tall = _strips(scene, wells, width).heights()[level]
    return 24 * bool(_in_use(scene.state)), tall + 3 * bool(tall)


def _reward(effects: tuple[Effect, ...]) -> str:
    """Words what completing an objective does, and to whom if it falls on one explorer."""
    first, *others = effects
    is_shared = isinstance(first, Gain | Lose | TrustChange)
    if first.takes_subject and first.is_simple and not (others or is_shared):
        return sentence(first.text(_WHOEVER))
    return say("Once complete: {reward}", reward=run_on(effects))


def _where_to_look(state: State, objective: Objective) -> str:
    """Explains the marks on face-down nodes, if a goal names a node that is yet to be found."""
    unseen = (name for name in state.box.nodes if not state.node_named(name))
    names, wanted = [n for n in unseen if mentions(objective.goals, n)], task.concerned(state)
    if names and any(node.card is None and node.piece in wanted for node in state.laid):
        return say("{names} may be any [objective-maybe=face-down] node.", names=listing(names))
    return ""


def _lines(scene: Scene, objective: Objective, goals: tuple[Tally, ...]) -> tuple[Tally, ...]:
    """Returns the goals, and then all else that bears on them as lines with no count."""
    if scene.dealer:
        rules = [_restriction(scene.state, text) for text in objective.ongoing]
    else:
        rules = [standing_text(objective.ongoing)]
    rules += structures.needs(scene.state, objective.goals)
    for index, side in enumerate(objective.sides):
        if index not in scene.state.task.done:
            rules += [*structures.needs(scene.state, side.goals), standing_text(side.ongoing)]
            if side.reward:
                template = "{optional:{side}|If you do}: {reward}"
                is_only = side.optional and len(objective.sides) == 1
                rules.append(say(template, optional=is_only, side=side, reward=run_on(side.reward)))
    rules += scene.planet.sources(scene.state, objective)
    rules.append(_where_to_look(scene.state, objective))
    if objective.reward:
        rules.append(_reward(objective.reward))
    return (*goals, *(Tally(words, 0, 0) for words in rules if words))


def _kicker(state: State, index: int) -> str:
    fewest, most = task.still_to_come(state.box, index)
    rest = say("{n:# more follows|# more follow}", n=most) if most else "the last"
    if fewest < most:
        rest = f"{fewest} to {most} more follow"
    return f"{as_heading(task.stage(state.box, index))} · {rest}"


def heights(scene: Scene, width: float, wells: Wells | None = None) -> tuple[float, ...]:
    objective = task.current(scene.state)
    tight, titled = (sum(_foot(scene, wells, width, level)) for level in (2, 3))
    if objective is None:
        return (_HEAD + 34 + tight,)
    lines = _lines(scene, objective, tallies(scene.state, objective))
    least, middling = (_height(lines, width, wide, scene.scale) for wide in _PICTURES[:2])
    widest = _widths(_kicker(scene.state, scene.state.task.objective), width, scene.scale)[-1]
    told = _height((*lines, Tally(objective.flavour, 0, 0)), width, widest, scene.scale)
    needed = least + tight
    return min(least, _TALLEST) + tight, needed, needed, middling + titled, told + titled


def items(scene: Scene, box: FRect, wells: Wells | None = None) -> list[Item]:
    """Lays out the book. With `wells`, the objective's own actions lie on it."""
    is_titled = box.h >= max(heights(scene, box.w, wells)[:4])
    state, (counters, hollows) = scene.state, _foot(scene, wells, box.w, 2 + is_titled)
    row = FRect(box.x + 5, box.bottom - counters - hollows - 2, box.w - 10, 22)
    found = _book(scene, box, counters + hollows) + _counters(state, row)
    if wells and hollows:
        strips = _strips(scene, wells, box.w)
        cells = strips.cells(row.move_to(y=box.bottom - hollows, h=hollows - 3))
        for space, strip, cell in zip(own_actions(state), strips.strips, cells, strict=True):
            well, *symbols = wells.laid(space, strip.name, cell)
            found += [replace(well, parent=pieces.OBJECTIVE), *symbols]
    return found


def _book(scene: Scene, box: FRect, foot: float) -> list[Item]:
    state, objective = scene.state, task.current(scene.state)
    index = state.task.objective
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
        lines = (Tally(words, 0, 0),)
        shown = look(page, cards.plain("objective"), kicker, scene.title, lines, "", foot)
        return book(box, shown, Detail(scene.title, words, rule="F18"))
    body, kicker = _about(state, objective, goals), _kicker(state, index)
    if scene.dealer:
        kicker = f"Puzzle · turn {max(1, state.turn.number)} of {state.box.turns}"
    picture, goals = cards.picture_of("objective", objective), _lines(scene, objective, goals)
    about = details.card(objective, f"{scene.title} · {kicker}", body)._replace(picture=picture)
    shown = look(page, picture, kicker, objective.name, goals, objective.flavour, foot)
    found = book(box, shown, about, task.still_to_come(state.box, index)[1])
    found[-1].side, found[-1].concerns = index, tuple(task.concerned(state))
    return found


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
            x, y = hollow_of(item).bottomleft
            x, y, side = x + 2, y - 3, 13
        elif item.role == "card" and not item.id.startswith("crew:"):
            # On a low card it is smaller and lower, to keep off a number in the corner above.
            side, inset = (16, 9) if box.h >= 36 else (13, 4)
            x, y = box.left + inset, box.bottom - inset
        elif item.role == "pile" and not item.on_felt:
            x, y, side = box.left + 6, box.top + 5, 16
        elif item.role == "token":
            side = 13
        layer = Layer.HANDLE if item.on_felt else Layer.PIECE
        marker = Item(
            f"target:{item.id}", shown, centred(x, y, side), layer, "marker", parent=item.id
        )
        found.append(replace(marker, label=name, depth=1, min_width=16))
    return found
