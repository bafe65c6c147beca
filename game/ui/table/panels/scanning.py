"""The base game's panel: LUNA's scans, and the environment stack."""

from __future__ import annotations

from pygame import FRect

from game.framework.state import State
from game.framework.walking import SCANS, cannot_scan
from game.framework.words import amount
from game.framework.world import world
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look
from game.ui.kit.item import Item
from game.ui.kit.palette import CARD, LINE, MUTED, NIGHT
from game.ui.kit.text import SMALL, display
from game.ui.table.panels.die import Roller, with_die
from game.ui.table.scene import Scene


def scanner(state: State, resource: str) -> Roller:
    about = f"Once a turn, LUNA can put the roll in {resource} on her node, if it has none."
    scan, ready = SCANS[resource], not cannot_scan(state, resource)
    detail = Detail("Scan", about, rule="F17")
    return Roller(scan.action, scan.label, ready, state.roll, detail, "chosen")


def _stack(c: Canvas, back: str, left: int) -> None:
    c.box(c.all, CARD if left else NIGHT, LINE)
    side = min(c.h - 12, 84)
    c.art(back, (6 + side / 2, c.h / 2), side, 255 if left else 60)
    text = FRect(side + 16, c.h / 2 - 27, c.w - side - 20, 20)
    c.name(f"{amount(left, 'nodes')} in the stack", text, display(15))
    how = "Step into an empty space to draw one." if left else "There is no more to explore."
    c.first_fit([(how, SMALL)], text.move_to(y=text.bottom + 2, h=32), MUTED)


def items(scene: Scene, box: FRect) -> list[Item]:
    state = scene.state
    scans = [scanner(state, resource) for resource in state.box.planet.scans]
    found, inside = with_die(scene, "Scan", box, *scans)
    about = "While it has cards, stepping into an empty space draws a node for that space."
    shown = look(_stack, f"nodes/back-{state.box.planet.name}", world(state).stack)
    return [*found, Item("stack", shown, inside, detail=Detail("The stack", about, rule="F15"))]
