"""The crew's badges, and the parts that a badge shares with a dashboard."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from msgspec import structs
from pygame import FRect

from game.engine.templates import after_icon, join, say
from game.framework import pieces
from game.framework.state import Explorer, State
from game.framework.table import Token
from game.framework.words import CUBES, WORDS, name_for
from game.ui.art import pieces as figures
from game.ui.art import standees
from game.ui.art.colours import CARDBOARD, DANGER
from game.ui.art.standees import Suit
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import Canvas, Look, look, text_height
from game.ui.kit.item import Item, Layer, centred
from game.ui.kit.palette import LINE, PRINT, mix
from game.ui.kit.text import CARD_TEXT, SMALL, SMALL_BOLD, TextRun, bold, display
from game.ui.kit.tree import lying_on
from game.ui.layout.components import cargo, details
from game.ui.layout.scene import Scene

_ROW = 24
_GAP = 3
_TAB = 88
"""The width of the coloured tab that has the portrait and the name."""
_TOKEN = 22
_ALL, _NAMED, _COUNTED = _FORMS = range(3)
"""How much a badge lists: everything, all but comprehension, or only how many cards."""
_OTHERS = 458
"""The height that the badges leave for the rest of their column, however much they list."""


def _badge(c: Canvas, suit: Suit, name: str, conscious: bool, active: bool) -> None:
    c.box(c.all, CARDBOARD, radius=9)
    tall, colour = min(_ROW, c.h), suit.colour if conscious else mix(suit.colour, LINE, 0.4)
    c.box((0, 0, _TAB, tall), colour, radius=9)
    c.draw(look(standees.portrait, suit, conscious), (2, 0, tall, tall))
    area = FRect(tall + 5, 2, _TAB - tall - 7, tall - 4)
    if not c.first_fit([(name, display(14)), (name, SMALL_BOLD)], area, PRINT, middle=True):
        # The whole name is on the dashboard and in the reading place.
        c.excerpt(name, area.move(0, 2), SMALL_BOLD, PRINT)
    if active:
        c.box(c.all, None, PRINT, 9, 2)


def _number(c: Canvas, icon: str, value: int) -> None:
    c.formula((TextRun(icon, str(value)),), c.all, bold(13), PRINT)


def _focus(c: Canvas, cube: str, pips: int, is_set: bool) -> None:
    """Paints a cube that is too small for pips, as its sign and a number."""
    figures.cube_face(c, cube, is_set)
    c.icon(f"{cube}-dark", (9, c.h / 2), 13)
    c.text(str(pips), (15, 0, c.w - 17, c.h), bold(13), PRINT if pips else DANGER, "centre", True)


def _holdings(c: Canvas, *forms: str) -> None:
    c.first_fit(product(forms, (CARD_TEXT, SMALL)), c.all, PRINT, middle=True)


def _carried(state: State, explorer: Explorer) -> list[Token]:
    return [token for token in state.tokens if token.holder == explorer.seat]


def _holds(state: State, explorer: Explorer, has_cards: bool, form: int = _ALL) -> str:
    """Says what an explorer suffers from, holds, carries and comprehends."""
    distress = [after_icon("distress", held.card) for held in explorer.distress]
    cards = [after_icon("breakthrough", name) for name in explorer.breakthroughs]
    cards += [after_icon("discovery", found.name) for found in explorer.discoveries]
    if form == _COUNTED:
        distress = [say("{n} [distress]", n=len(distress))] * bool(distress)
        cards = [say("{n:# card|# cards}", n=len(cards))] * bool(cards)
    known = [
        after_icon(name, say("{name}{n:| ×#}", name=name, n=count))
        for name, count in Counter(explorer.comprehension).items()
    ]
    lists = (
        ("Suffers {names}.", distress * has_cards),
        ("Holds {names}.", cards * has_cards),
        ("Carries {names}.", [token.name for token in _carried(state, explorer)]),
        ("Knows {names}.", known * (form == _ALL or not has_cards)),
    )
    said = (say(template, names=join(names, ", ")) for template, names in lists if names)
    return join(("Unconscious." * (has_cards and not explorer.conscious), *said))


def _words_width(state: State, explorer: Explorer, width: float) -> float:
    return width - 6 - min(width / 3, _TOKEN * len(_carried(state, explorer)))


def card(scene: Scene, explorer: Explorer, shown: Look, box: FRect) -> Item:
    """Returns the item that stands for an explorer off the planet."""
    view, about = (
        partial(scene.view_explorer, explorer.seat),
        details.explorer(scene.state, explorer),
    )
    item = Item(f"crew:{explorer.seat}", shown, box, Layer.PANEL, "card", press=view, detail=about)
    item.aliases, item.radius = (explorer.piece,), 9
    return item


def changed_crew(before: State, after: State) -> Iterator[str]:
    """Yields the id of each badge or dashboard whose explorer differs between two states."""
    for was, now in zip(before.explorers, after.explorers, strict=False):
        # A figure shows where its explorer is, and an event names a cube that it changes.
        if structs.replace(was, node=now.node, focus=now.focus) != now:
            yield f"crew:{now.seat}"


def gauges(explorer: Explorer, looks: Sequence[Look], boxes: Sequence[FRect]) -> list[Item]:
    """Lays out the endurance gauge and then the insight gauge."""
    seat = explorer.seat
    body = "A full track gives a comprehension and a breakthrough. Click to change pursuit."
    tip = Detail(f"{name_for(explorer.pursuit)}: {explorer.insight} insight", body, rule="F11")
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


def belongings_height(
    scene: Scene, explorer: Explorer, width: float, has_cards: bool = True, form: int = _ALL
) -> float:
    words = _holds(scene.state, explorer, has_cards, form)
    room = _words_width(scene.state, explorer, width) - 1
    tall = text_height(words, room, SMALL, scene.scale)
    return max(tall + bool(tall), _TOKEN * bool(_carried(scene.state, explorer)))


def belongings(scene: Scene, explorer: Explorer, row: FRect, has_cards: bool = True) -> list[Item]:
    state, carried = scene.state, _carried(scene.state, explorer)
    line = row.move_to(x=row.x + 3, w=_words_width(state, explorer, row.w), h=max(1, row.h))
    forms = [_holds(state, explorer, has_cards, form) for form in _FORMS]
    if has_cards and state.turn.number:
        pursuit = say("Pursues {name}.", name=after_icon(explorer.pursuit, explorer.pursuit))
        forms.insert(0, join((forms[0], pursuit)))
    shown = look(_holdings, *forms)
    found = [Item(f"holdings:{explorer.seat}", shown, line, role="counter", label="Holdings")]
    for index, token in enumerate(carried):
        x = row.right - _TOKEN / 2 - index * min(_TOKEN, row.w / 3 / len(carried))
        item, place = cargo.token(state, token.id, token.name), centred(x, row.centery, _TOKEN)
        found.append(replace(item, box=place, layer=Layer.PIECE, radius=10))
    return found


def _rows(scene: Scene, width: float, leaving_out: int | None) -> dict[int, tuple[float, ...]]:
    """Returns each badge's height in each form, from the briefest up."""
    return {
        each.seat: tuple(
            _ROW + belongings_height(scene, each, width - 6, form=form) for form in _FORMS[::-1]
        )
        for each in scene.state.explorers
        if each.seat != leaving_out
    }


def heights(scene: Scene, width: float, leaving_out: int | None = None) -> tuple[float, ...]:
    rows = _rows(scene, width, leaving_out).values()
    named, whole = (sum(row[n] + _GAP for row in rows) - _GAP * bool(rows) for n in (1, 2))
    return min(named, scene.regions.left.h - _OTHERS), named, whole, whole + 4 * len(rows)


def items(scene: Scene, area: FRect, leaving_out: int | None = None) -> list[Item]:
    rows, found = _rows(scene, area.w, leaving_out), []
    talls = {seat: row[0] for seat, row in rows.items()}
    spare = area.h + _GAP - sum(tall + _GAP for tall in talls.values())
    for form, seat in product((1, 2), rows):
        if (more := rows[seat][form] - talls[seat]) <= spare:
            talls[seat], spare = talls[seat] + more, spare - more
    y = area.y
    for seat, need in talls.items():
        tall = need + spare / len(talls) if spare >= 0 else (area.h + _GAP) / len(talls) - _GAP
        box = FRect(area.x, round(y), area.w, int(tall))
        found += _items(scene, scene.state.explorers[seat], box)
        y += tall + _GAP
    return found


def _items(scene: Scene, explorer: Explorer, box: FRect) -> list[Item]:
    state, seat = scene.state, explorer.seat
    active = seat == state.turn.seat and state.turn.number > 0
    shown = look(_badge, scene.suits[seat], explorer.name, explorer.conscious, active)
    x, y = box.x + _TAB + 5, box.y + min(_ROW, box.h) / 2
    looks = (
        look(_number, "endurance", explorer.endurance),
        look(_number, "insight", explorer.insight),
    )
    found = gauges(explorer, looks, [FRect(x + n * 33, y - 8, 35, 17) for n in range(2)])
    for index, pips in enumerate(explorer.focus):
        place = centred(x + 82 + index * 29, y, 27, 19)
        face = look(_focus, CUBES[index], pips, active and bool(state.turn.cubes[index]))
        tip = Detail(f"{explorer.name}'s {WORDS[CUBES[index]]}: {pips}", rule="F4")
        cube = Item(f"focus:{seat}:{index}", face, place, role="cube", detail=tip, radius=5)
        found.append(replace(cube, aliases=(pieces.cube(seat, index),), ring=place))
    status = FRect(x + 158, y - 10, box.right - x - 161, 20)
    rest = FRect(box.x + 3, box.y + _ROW - 1, box.w - 6, box.h - _ROW)
    found += scene.planet.status(scene, explorer, status) + belongings(scene, explorer, rest)
    return lying_on(replace(card(scene, explorer, shown, box), depth=2, slides=True), found)
