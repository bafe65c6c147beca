"""The top bar: the objective, the timeline, trust and the stock."""

from __future__ import annotations

from pygame import FRect

from game.framework import pieces, task
from game.framework.effects.timeline import turns_left
from game.framework.state import State
from game.framework.words import RESOURCES, amount, slug
from game.ui.art.colours import RESOURCE
from game.ui.kit import svg
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import CARD, GOLD, INK, LINE, MUTED, RED, Colour
from game.ui.kit.text import BODY, SMALL, display
from game.ui.table import details
from game.ui.table.scene import Scene

TOOLS_WIDTH = 222
"""Left free on the right, for the screen's buttons."""
_ABOUT = {
    "data": "Shared. LUNA gathers it from nodes.",
    "materials": "Shared. They are gathered from nodes.",
    "power": "Shared. Charge gains it.",
}


def _objective(c: Canvas, title: str, forms: tuple[str, ...]) -> None:
    if not c.fits(forms[0], (0, 0, c.w, 16), SMALL) and c.fits(forms[0], (0, 0, c.w, 30), SMALL):
        c.name(title, (0, 0, c.w, 17), display(14))
        c.text(forms[0], (0, 17, c.w, 30), SMALL, GOLD)
        return
    c.name(title, (0, 1, c.w, 22), display(16))
    versions = [(form, style) for form in forms for style in (BODY, SMALL)]
    c.first_fit(versions, (0, 24, c.w, 19), GOLD, middle=True)


def _counter(c: Canvas, icon: str, name: str, value: str, colour: Colour) -> None:
    c.first_fit([(name, SMALL)], (2, 3, c.w, 15), MUTED)
    c.icon(icon, (10, 31), 16)
    c.first_fit([(value, display(17)), (value, SMALL)], (22, 20, c.w - 22, 23), colour, middle=True)


def _space(c: Canvas, number: int, triggers: tuple[str, ...]) -> None:
    c.box(c.all, CARD, LINE, c.w / 2)
    if not triggers:
        c.first_fit([(str(number), SMALL)], c.all, MUTED, "centre", True)
    for index, name in enumerate(triggers[:3]):
        shift = (index - (min(3, len(triggers)) - 1) / 2) * 7
        c.icon(_trigger_icon(name), (c.w / 2 + shift, c.h / 2), min(17, c.w - 6))


def _trigger_icon(name: str) -> str:
    """A trigger has the icon that is named after its card, if there is one."""
    return slug(name) if svg.exists(f"icons/{slug(name)}") else "trigger"


def _marker(c: Canvas) -> None:
    c.box(c.all, (255, 255, 255, 46), INK, c.w / 2, 3)


def _outlook(c: Canvas, turns: int, last: int) -> None:
    c.icon("endurance", (8, 14), 14)
    forms = [(f"−1 after space {last}", SMALL), (f"−1 after {last}", SMALL)]
    c.first_fit(forms, (19, 6, c.w - 19, 16), MUTED, middle=True)
    left = amount(turns, "turns")
    forms = [(f"At most {left} left", SMALL), (f"≤ {left} left", SMALL)]
    c.first_fit(forms, (1, 24, c.w, 16), RED if turns <= 6 else INK, middle=True)


def items(scene: Scene) -> list[Item]:
    state, bar = scene.state, scene.regions.top
    roomy = bar.w >= 1500
    counters = FRect(0, 3, 312 if roomy else 268, 46).move_to(right=bar.right - TOOLS_WIDTH - 4)
    outlook = FRect(0, 3, 136 if roomy else 104, 46).move_to(right=counters.x - 8)
    spaces = state.box.numbers.timeline
    track = FRect(0, 3, min(250, spaces * (36 if roomy else 31)), 46).move_to(right=outlook.x - 8)
    about = "When time passes the last space it wraps to the first, and everyone loses 1 endurance."
    detail = Detail("Time", f"{about}\nEvery turn's Rest costs 1 time.", rule="F7")
    return [
        _task(scene, FRect(12, 3, track.x - 22, 47)),
        *_timeline(state, track, detail),
        Item("outlook", look(_outlook, turns_left(state), spaces), outlook, detail=detail),
        *_stock(state, counters),
    ]


def _task(scene: Scene, box: FRect) -> Item:
    state = scene.state
    if objective := task.current(state):
        done, due = map(int, task.progress(state))
        count = f"{state.task.objective + 1} of {len(state.box.objectives)}"
        waiting = ": complete at the end of the turn" * (0 < objective.times <= done)
        tally = f"({done} of {due}{waiting})"
        words = f"{objective.text()} {tally}"
        detail = details.card(objective, f"{scene.title} · objective {count}", f"{words}.")
        title = f"Objective {count}: {objective.name}"
        shown = look(_objective, title, (words, f"{objective.name} {tally}"))
    else:
        free = "Free play: this position has no objectives."
        detail = Detail(scene.title, free, rule="F18")
        words = "Task complete." if state.result == "won" else free
        shown = look(_objective, scene.title, (words,))
    return Item(pieces.OBJECTIVE, shown, box, detail=detail, concerns=tuple(task.concerned(state)))


def _timeline(state: State, track: FRect, about: Detail) -> list[Item]:
    found = []
    cells = grid(track, state.box.numbers.timeline, gap=0)
    side = min(28, cells[0].w - 2)
    for number, cell in enumerate(cells, 1):
        names = tuple(trigger.name for trigger in state.triggers if trigger.space == number)
        detail = about
        if names:
            printed = [state.box.triggers[name] for name in names]
            body = details.lines(*(card.text() for card in printed))
            detail = details.card(printed[0], f"Trigger on space {number}", body)
        shown, box = look(_space, number, names), centred(*cell.center, side)
        found.append(Item(f"time:{number}", shown, box, detail=detail, radius=15))
    now = found[state.time - 1]
    marker = Item(pieces.TIME, look(_marker), now.box.inflate(6, 6), Layer.PIECE, detail=now.detail)
    marker.radius, marker.loose = 18, True
    return [*found, marker]


def _stock(state: State, area: FRect) -> list[Item]:
    trust, *cells = grid(area, 4, gap=2)
    points = state.box.numbers.trust_focus
    about = (
        "Each trait changes with it. Gaining it while high shares "
        f"+{points} focus among the crew; losing it while low shares −{points}."
    )
    level, colour = ("High", INK) if state.high_trust else ("Low", RED)
    shown = look(_counter, "trust", "Trust", level, colour)
    found = [Item(pieces.TRUST, shown, trust, detail=Detail("Trust", about, rule="F10"))]
    for resource, cell in zip(RESOURCES, cells, strict=True):
        value = str(state.stocked(resource))
        value += f"/{state.box.numbers.power}" if resource == "power" else ""
        shown = look(_counter, resource, resource.title(), value, RESOURCE[resource])
        detail = Detail(resource.title(), _ABOUT[resource], rule="F12")
        found.append(Item(pieces.stock(resource), shown, cell, detail=detail))
    return found
