"""The left column: a card for each explorer, and the journal if there is room under them."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.framework import pieces
from game.framework.state import Explorer
from game.framework.words import CUBES
from game.ui.art import cards
from game.ui.art import pieces as figures
from game.ui.art.colours import SEATS
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, look, text_height
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import BAR, CARD, GOLD, INK, LINE, MUTED, PANEL, RED, Colour, mix
from game.ui.kit.text import SMALL, SMALL_BOLD, display
from game.ui.kit.widgets import label
from game.ui.table import board, details
from game.ui.table.regions import GAP
from game.ui.table.scene import Scene

_HEIGHT = 114
_CUBE = 24


def _card(
    c: Canvas, seat: int, name: str, line: str, active: bool, viewed: bool, awake: bool
) -> None:
    rim = SEATS[seat] if active else MUTED if viewed else mix(LINE, PANEL, 0.35)
    c.box(c.all, CARD if viewed else PANEL, rim, 10, 2 if active else 1)
    figures.stamp(c, seat, name, awake, FRect(7, 6, 32, 32))
    width, ink = c.w - 78, INK if awake else MUTED
    if not c.fits(name, (0, 0, width, 20), SMALL_BOLD) and c.height(name, width, SMALL) <= 30:
        # A long name takes both lines; the trait is on the enlarged card too.
        c.text(name, (45, 6, width, 32), SMALL, ink, middle=True)
    else:
        c.name(name, (45, 4, width, 20), display(15), ink)
        c.name(line, (45, 23, width, 15), SMALL, MUTED if awake else RED)


def _gauge(c: Canvas, icon: str, full: int, size: int, colour: Colour) -> None:
    c.icon(icon, (8, c.h / 2), 15)
    pitch = (c.w - 19) / size
    for index in range(size):
        area = (19 + index * pitch, c.h / 2 - 3.5, pitch - 2, 7)
        c.box(area, colour if index < full else BAR, None if index < full else LINE, 3)


def _holdings(c: Canvas, counts: tuple[tuple[str, int], ...]) -> None:
    x = c.w
    for icon, count in counts:
        wide = 17 + (9 if count > 1 else 0)
        if (x := x - wide) >= 0:
            c.icon(icon, (x + 8, c.h / 2), 15)
            c.first_fit(
                [(str(count) * (count > 1), SMALL_BOLD)], (x + 16, 0, 16, c.h), INK, middle=True
            )


def card_box(scene: Scene, seat: int) -> FRect:
    column = scene.regions.left.inflate(-2 * GAP - 2, -2 * GAP)
    return column.move_to(y=column.y + seat * (_HEIGHT + GAP), h=_HEIGHT)


def items(scene: Scene) -> list[Item]:
    found: list[Item] = []
    for explorer in scene.state.explorers:
        found += _explorer(scene, explorer, card_box(scene, explorer.seat))
    rest = card_box(scene, len(scene.state.explorers))
    rest.h = scene.regions.left.bottom - GAP - rest.y
    return found + (_journal(scene, rest) if rest.h >= 70 else [])


def _explorer(scene: Scene, explorer: Explorer, box: FRect) -> list[Item]:
    state, seat, numbers = scene.state, explorer.seat, scene.state.box.numbers
    active = seat == state.turn.seat and state.turn.number > 0
    line = (explorer.trait or "Explorer") if explorer.conscious else "Unconscious"
    viewed = seat == scene.viewed.seat
    shown = look(_card, seat, explorer.name, line, active, viewed, explorer.conscious)
    view, about = partial(scene.view_explorer, seat), details.explorer(state, explorer)
    card = Item(f"crew:{seat}", shown, box, Layer.PANEL, (explorer.piece,), view, about, radius=10)
    found = [card]
    for index, pips in enumerate(explorer.focus):
        cube = FRect(box.x + 8 + index * (_CUBE + 3), box.y + 43, _CUBE, _CUBE)
        shown = look(figures.cube, CUBES[index], pips, active and bool(state.turn.cubes[index]))
        tip = Detail(f"{explorer.name}'s {CUBES[index]}: {pips}", rule="F4")
        item_id, aliases = f"focus:{seat}:{index}", (pieces.cube(seat, index),)
        found.append(Item(item_id, shown, cube, aliases=aliases, detail=tip, radius=5))

    gauges = FRect(box.x + 92, box.y + 38, box.w - 98, 17)
    shown = look(_gauge, "endurance", explorer.endurance, numbers.endurance, RED)
    found.append(Item(f"endurance:{seat}", shown, gauges))
    shown = look(_gauge, explorer.pursuit, explorer.insight, numbers.insight, GOLD)
    body = "A full track gives a comprehension and a breakthrough. Click to change pursuit."
    tip = Detail(f"{explorer.pursuit.title()}: {explorer.insight} insight", body, rule="F11")
    found.append(Item(pieces.pursuit(seat), shown, gauges.move(0, 17), detail=tip, radius=4))

    found += scene.planet.crew_line(scene, explorer, FRect(box.x + 6, box.y + 72, box.w - 12, 19))
    return found + _belongings(scene, explorer, FRect(box.x + 7, box.y + 91, box.w - 14, 20))


def _belongings(scene: Scene, explorer: Explorer, row: FRect) -> list[Item]:
    state = scene.state
    kinds = dict.fromkeys(explorer.comprehension)
    counts = (
        ("distress", len(explorer.distress)),
        ("discovery", len(explorer.discoveries)),
        *((discipline, explorer.comprehension.count(discipline)) for discipline in kinds),
    )
    shown = look(_holdings, tuple(pair for pair in counts if pair[1]))
    found = [Item(f"holdings:{explorer.seat}", shown, row)]
    carried = [token for token in state.tokens if token.holder == explorer.seat]
    for index, token in enumerate(carried):
        x = row.x + 10 + index * min(22, 60 / len(carried))
        item = board.token(state, token.id, token.name)
        found.append(replace(item, box=centred(x, row.centery, 22), layer=Layer.PIECE))
    return found


def _journal(scene: Scene, box: FRect) -> list[Item]:
    found = [Item("journal", look(cards.section, "Journal"), box, Layer.PANEL)]
    width, bottom = box.w - 20, box.bottom - 4
    for age, event in enumerate(scene.journal):
        height = text_height(event.text, width, SMALL, scene.scale)
        if (bottom := bottom - height - 4) < box.y + 22:
            break
        colour = SEATS[event.state.turn.seat] if event.kind == "turn" else MUTED if age else INK
        line = label(event.text, FRect(box.x + 10, bottom, width, height), SMALL, colour)
        tip = Detail("", event.text, rule=event.rule)
        found.append(replace(line, detail=tip, concerns=event.pieces))
    return found
