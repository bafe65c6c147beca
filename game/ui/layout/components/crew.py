"""The crew's badges, and the parts that a badge shares with a dashboard."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.framework import pieces
from game.framework.state import Explorer
from game.framework.words import CUBES
from game.ui.art import pieces as figures
from game.ui.art import standees
from game.ui.art.colours import CARDBOARD
from game.ui.art.standees import Suit
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.item import Item, Layer, centred, grid
from game.ui.kit.palette import LINE, PRINT, mix
from game.ui.kit.text import SMALL_BOLD, TextRun, bold, display
from game.ui.kit.tree import lying_on
from game.ui.layout.components import cargo, details
from game.ui.layout.scene import Scene

HEIGHT = (88, 104)
_WIDEST = 150


def _badge(c: Canvas, suit: Suit, name: str, conscious: bool, active: bool) -> None:
    c.box(c.all, CARDBOARD, radius=9)
    c.box((0, 0, c.w, 28), suit.colour if conscious else mix(suit.colour, LINE, 0.4), radius=9)
    c.draw(look(standees.portrait, suit, conscious), (2, 1, 27, 27))
    area = FRect(31, 4, c.w - 43, 20)
    if not c.first_fit([(name, display(14)), (name, SMALL_BOLD)], area, PRINT, middle=True):
        # The whole name is on the dashboard and on the enlarged badge.
        starts = ((f"{name[:n]}…", SMALL_BOLD) for n in range(12, 0, -1))
        c.first_fit(starts, area, PRINT, middle=True)
    if active:
        c.box(c.all, None, PRINT, 9, 2)


def _number(c: Canvas, icon: str, value: int) -> None:
    c.formula((TextRun(icon, f" {value}"),), c.all, bold(13), PRINT)


def _holdings(c: Canvas, counts: tuple[tuple[str, int], ...]) -> None:
    runs = tuple(TextRun(icon, str(count) * (count > 1)) for icon, count in counts)
    c.formula(runs, c.all, SMALL_BOLD, PRINT)


def card(scene: Scene, explorer: Explorer, shown: Look, box: FRect) -> Item:
    """Returns the item that stands for an explorer off the planet."""
    view, about = (
        partial(scene.view_explorer, explorer.seat),
        details.explorer(scene.state, explorer),
    )
    item = Item(f"crew:{explorer.seat}", shown, box, Layer.PANEL, "card", press=view, detail=about)
    item.aliases, item.radius = (explorer.piece,), 9
    return item


def gauges(explorer: Explorer, looks: Sequence[Look], boxes: Sequence[FRect]) -> list[Item]:
    """Lays out the endurance gauge and then the insight gauge."""
    seat = explorer.seat
    body = "A full track gives a comprehension and a breakthrough. Click to change pursuit."
    tip = Detail(f"{explorer.pursuit.title()}: {explorer.insight} insight", body, rule="F11")
    return [
        Item(
            f"endurance:{seat}",
            looks[0],
            boxes[0],
            role="counter",
            label=f"{explorer.endurance} endurance",
        ),
        Item(pieces.pursuit(seat), looks[1], boxes[1], role="counter", detail=tip, radius=4),
    ]


def belongings(scene: Scene, explorer: Explorer, row: FRect) -> list[Item]:
    state = scene.state
    kinds = dict.fromkeys(explorer.comprehension)
    counts = (
        ("distress", len(explorer.distress)),
        *((discipline, explorer.comprehension.count(discipline)) for discipline in kinds),
        ("discovery", len(explorer.discoveries)),
    )
    carried = [token for token in state.tokens if token.holder == explorer.seat]
    shown = look(_holdings, tuple(pair for pair in counts if pair[1]))
    line = row.move_to(y=row.centery - 8, w=row.w - 20 * bool(carried), h=16)
    found = [Item(f"holdings:{explorer.seat}", shown, line, role="counter", label="Holdings")]
    for index, token in enumerate(carried):
        x = row.right - 10 - index * min(22, row.w * 0.6 / len(carried))
        item = cargo.token(state, token.id, token.name)
        found.append(replace(item, box=centred(x, row.centery, 24), layer=Layer.PIECE, radius=10))
    return found


def items(scene: Scene, row: FRect, leaving_out: int | None = None) -> list[Item]:
    crew = [explorer for explorer in scene.state.explorers if explorer.seat != leaving_out]
    cells = grid(row.move_to(w=min(row.w, len(crew) * _WIDEST)), max(1, len(crew)))
    return [i for each, box in zip(crew, cells, strict=False) for i in _items(scene, each, box)]


def _items(scene: Scene, explorer: Explorer, box: FRect) -> list[Item]:
    state, seat = scene.state, explorer.seat
    active = seat == state.turn.seat and state.turn.number > 0
    shown = look(_badge, scene.suits[seat], explorer.name, explorer.conscious, active)
    numbers, cubes, rest = grid(FRect(box.x + 4, box.y + 30, box.w - 8, box.h - 33), 1, 3, gap=0)
    third = min(44, numbers.w / 3 + 2)
    places = [FRect(numbers.x + n * third, numbers.centery - 8, third, 17) for n in range(2)]
    looks = (
        look(_number, "endurance", explorer.endurance),
        look(_number, explorer.pursuit, explorer.insight),
    )
    found = gauges(explorer, looks, places)
    side = min(22, cubes.h + 1)
    for index, pips in enumerate(explorer.focus):
        place = centred(cubes.x + side / 2 + index * (side + 3), cubes.centery, side)
        face = look(figures.cube, CUBES[index], pips, active and bool(state.turn.cubes[index]))
        tip = Detail(f"{explorer.name}'s {CUBES[index]}: {pips}", rule="F4")
        cube = Item(f"focus:{seat}:{index}", face, place, role="cube", detail=tip, radius=5)
        found.append(replace(cube, aliases=(pieces.cube(seat, index),)))
    corner = FRect(0, numbers.y, 22, cubes.bottom - numbers.y).move_to(right=box.right - 2)
    found += scene.planet.status(scene, explorer, corner) + belongings(scene, explorer, rest)
    return lying_on(replace(card(scene, explorer, shown, box), depth=2, slides=True), found)
